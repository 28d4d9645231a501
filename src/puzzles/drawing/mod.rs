//! The drawing that kinds share: grids, rows of text, and the lists that stand beside them.
//!
//! A puzzle is drawn in its own unit, the cell, and a transform takes it to the page.

mod figure;
mod grid;
mod lettering;
mod list;
mod spill;
mod spread;
mod text_rows;

pub use figure::{Figure, View, cell_in, pattern};
pub use grid::{
    CellGrid, MAX_CAGE_LABEL, MIN_CAGED_CELL, cage_label_size, corner_number_size,
    max_corner_number,
};
pub use lettering::{KeptLettering, Lettering, add_text};
pub use list::{Lead, MANY_CLUES, MAX_COLUMNS, Row, word_bank};
pub use spread::{Demand, Spread, Wish};
pub use text_rows::{TextCell, TextRow, TextRows};

//! The drawing that kinds share: grids, rows of text, and the lists that stand beside them.
//!
//! A puzzle is drawn in its own unit, the cell, and a transform takes it to the page.

mod figure;
mod grid;
mod lettering;
mod panel;
mod text_rows;

pub use figure::{Figure, View, cell_in, pattern};
pub use grid::{CellGrid, MIN_CAGED_CELL};
pub use lettering::{KeptLettering, Lettering};
pub use panel::{Lead, Row, Spread, Wish, word_bank};
pub use text_rows::{TextCell, TextRow, TextRows};

//! The drawing that kinds share: grids, rows of text, and the lists that stand beside them.
//!
//! A puzzle is drawn in its own unit, the cell, and a transform takes it to the page.

mod figure;
mod grid;
mod label;
mod lessons;
mod lettering;
mod list;
mod list_columns;
mod list_rows;
mod marks;
mod numbered;
mod spill;
mod spread;
mod spread_search;
mod text_cells;
mod text_rows;
mod word_lines;

pub use figure::{Figure, View, cell_in, pattern};
pub use grid::{
    CellGrid, MAX_CAGE_LABEL, MIN_CAGED_CELL, cage_label_size, corner_number_size,
    max_corner_number,
};
pub use label::{Labeller, common_type, has_fraction};
pub use lessons::{Lesson, Sheet, lesson_pages, lesson_types};
pub use lettering::{KeptLettering, Lettering, digit_text};
pub use list::{MANY_CLUES, MAX_COLUMNS};
pub use list_rows::{Lead, Row, word_bank};
pub use marks::{Mark, Pencil};
pub use numbered::numbered_answers;
pub use spread::{Demand, Spread, Wish};
pub use text_cells::{MARKED_PITCH, PlacedCell, TextCell, mark_type, paint_cells, paint_marks};
pub use text_rows::{TextRow, TextRows};
pub use word_lines::wrap_words;

//! What all lists in files share, whether they hold words, questions, puzzles or pupils.
//!
//! A [`ListInput`] opens a file as a sheet of cells. The reader for its content then works out every
//! layout that is plausible, and reads the sheet in each of them. The input settles which reading
//! counts, and reports any doubt and all that was left out.

mod columns;
mod input;
pub mod keys;
mod passages;
mod reading;
mod tabs;
mod writing;

pub use super::groups::{ABILITIES, Groups};
pub use super::headings::{
    Headings, Meaning, NOTE_JOINT, heads_source, is_heading, simplified, without_number,
    without_remark,
};
pub use super::list_file::{LeftOut, ListFile, ReadList, ReadRow, Reading};
pub use columns::{Role, StatedColumns, column_keys};
pub use input::ListInput;
pub use passages::{Passages, whole_line};
pub use reading::{Candidate, Content, Standing};
pub use writing::{
    Case, count_words, has_digits, has_letters, is_sentence, is_written_like, repeated,
};

//! Reads what users write: a TOML document against its declared keys, and lists in files.
//!
//! The document is walked by hand to collect all its faults, where serde would stop at the first.

mod blanks;
mod clipart;
mod field;
mod groups;
mod headings;
pub mod keys;
pub mod list;
mod list_file;
mod pictures;
mod reader;
pub mod sheet;
mod spelling;
mod syntax;
mod table;
pub mod values;
mod word_use;

pub use blanks::{Blanks, blanks, fill, name_blanks};
pub use clipart::{Named, unsuitable_picture};
pub use field::Field;
pub use reader::Reader;
pub use spelling::plain;
pub use table::Table;
pub use word_use::{Bans, GroupUse, Taken, WordUse};

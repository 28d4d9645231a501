//! Reads what users write: a TOML document against its declared keys, and tables of rows.
//!
//! The document is walked by hand to collect all its faults, where serde would stop at the first.

mod blanks;
mod field;
pub mod keys;
mod pictures;
mod reader;
pub mod rows;
pub mod sheets;
mod spelling;
mod syntax;
mod table;
pub mod values;

pub use blanks::{blanks, fill, name_blanks};
pub use field::Field;
pub use reader::Reader;
pub use spelling::plain;
pub use table::Table;

//! The one way from a file to its cells, as the user saw them. Nothing here knows what they mean.

mod abreast;
mod anki;
mod cells;
mod ledger;
mod load;
mod marks;
mod ods;
mod omission;
mod row;
mod separator;
mod tab;
mod text;
mod workbook;
mod xlsx;
mod xml;

pub use cells::Sheet;
pub use ledger::Ledger;
pub use load::{Contents, EXTENSIONS, load, looks_like_file};
pub use marks::mend_marks;
pub use omission::{MAX_NAMED, Omission, Reason, TITLES, quoted, sentences};
pub use row::{Row, has_label, most, tidy, unnumbered};
pub use separator::{Separator, joint};
pub use tab::Tab;
pub use text::{Hints, split};

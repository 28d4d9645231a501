//! Reads what users write: a TOML document against its declared keys, and tables of rows.
//!
//! The document is walked by hand to collect all its faults, where serde would stop at the first.

mod blanks;
mod field;
pub mod keys;
mod pictures;
pub mod rows;
pub mod sheets;
mod syntax;
mod table;
pub mod values;

use std::cell::RefCell;
use std::sync::Arc;

use crate::assets::Assets;
use crate::diagnostic::{Diagnostic, Location, Source};
use crate::text::Face;
use keys::Key;

pub use blanks::{blanks, fill, name_blanks};
pub use field::Field;
pub use table::Table;

pub struct Reader<'a> {
    source: &'a Arc<Source>,
    pub assets: &'a Assets,
    /// The keys at the top of the document.
    root_keys: &'static [Key],
    found: RefCell<Vec<Diagnostic>>,
    /// Text that will be printed, kept until the fonts are known.
    printed: RefCell<Vec<(String, Location)>>,
    pictures: RefCell<pictures::Pictures>,
}

/// A key or keyword without its differences of case and of word separators.
pub fn plain(word: &str) -> String {
    word.trim().to_lowercase().replace(['_', ' '], "-").replace("color", "colour")
}

impl<'a> Reader<'a> {
    pub fn new(source: &'a Arc<Source>, assets: &'a Assets, root_keys: &'static [Key]) -> Self {
        Self {
            source,
            assets,
            root_keys,
            found: RefCell::default(),
            printed: RefCell::default(),
            pictures: RefCell::default(),
        }
    }

    pub fn report(&self, diagnostic: Diagnostic) {
        self.found.borrow_mut().push(diagnostic);
    }

    pub fn errors(&self) -> usize {
        self.found.borrow().iter().filter(|found| found.is_error()).count()
    }

    pub fn finish(&self) -> Vec<Diagnostic> {
        self.found.take()
    }

    pub fn will_print(&self, text: &str, at: Location) {
        self.printed.borrow_mut().push((text.to_owned(), at));
    }

    /// Reports each text that has a character that `face` lacks.
    pub fn check_printed(&self, face: &Face) {
        for (text, at) in self.printed.take() {
            if let Err(fault) = face.check(&text) {
                self.report(fault.at(&at));
            }
        }
    }
}

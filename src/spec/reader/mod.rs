//! Walks a TOML document and collects all its faults, where serde would stop at the first.

mod field;
mod table;

use std::cell::RefCell;
use std::sync::Arc;

use toml::de::DeTable;

use crate::assets::Assets;
use crate::diagnostic::{Diagnostic, Place, Source};
use crate::text::Face;

pub use field::Field;
pub use table::Table;

const CURLY: [char; 8] = ['“', '”', '„', '‘', '’', '‚', '«', '»'];

pub struct Reader<'a> {
    source: &'a Arc<Source>,
    pub assets: &'a Assets,
    found: RefCell<Vec<Diagnostic>>,
    /// Text that will be printed, kept until the fonts are known.
    printed: RefCell<Vec<(String, Place)>>,
}

/// A key or keyword without its differences of case and of word separators.
pub fn plain(word: &str) -> String {
    word.trim().to_lowercase().replace(['_', ' '], "-").replace("color", "colour")
}

impl<'a> Reader<'a> {
    pub fn new(source: &'a Arc<Source>, assets: &'a Assets) -> Self {
        Self { source, assets, found: RefCell::default(), printed: RefCell::default() }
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

    pub fn will_print(&self, text: &str, place: Place) {
        self.printed.borrow_mut().push((text.to_owned(), place));
    }

    pub fn check_printed(&self, face: &Face) {
        for (text, place) in self.printed.take() {
            face.check(&text).unwrap_or_else(|fault| self.report(fault.at(&place)));
        }
    }

    /// Reports each line that is not TOML, and returns the text with those lines blank.
    pub fn mended(&self) -> Option<String> {
        let mut text = self.source.text.clone();
        for _ in 0..50 {
            let Some(fault) = DeTable::parse(&text).err() else { return Some(text) };
            let span = fault.span().unwrap_or(0..0);
            let at = text.floor_char_boundary(span.start);
            let line = text[..at].rfind('\n').map_or(0, |end| end + 1)
                ..text[at..].find('\n').map_or(text.len(), |end| at + end);
            let typed = text[line.clone()].trim().to_owned();
            self.report(syntax_fault(fault.message(), &typed).at(&self.source.place(span)));
            // Past a broken heading, or a value of several lines, other faults would be made up.
            let is_alone = !typed.starts_with('[')
                && !typed.contains("\"\"\"")
                && !typed.ends_with(['[', ',']);
            if typed.is_empty() || !is_alone {
                return None;
            }
            text.replace_range(line.clone(), &" ".repeat(line.len()));
        }
        None
    }
}

fn syntax_fault(message: &str, line: &str) -> Diagnostic {
    let value = line.split_once('=').map_or("", |(_, value)| value.trim());
    let (cause, help) = if line.contains(CURLY) && value.matches('"').count() < 2 {
        (
            "this line has curly quotes, as a word processor makes them",
            "type straight quotes (\") instead, in a plain text editor",
        )
    } else if line.contains('\u{a0}') {
        (
            "this line has a no-break space, as web pages have them",
            "delete the spaces and type them again",
        )
    } else if message.contains("duplicate") {
        (
            "this is given twice",
            "keep one of the two; for several sections write [[section]], with two brackets",
        )
    } else if line.contains('\\') {
        (message, "write paths with / instead of \\")
    } else if value.starts_with(|c: char| c.is_ascii_digit()) && value.contains(',') {
        (message, "write a number with a point and no commas, like 0.5")
    } else {
        (
            message,
            "each line is a [heading] or key = value, with text in straight quotes: size = \"10x13\"",
        )
    };
    Diagnostic::error("syntax", cause).advise(help)
}

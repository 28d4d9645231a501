//! What all tables and fields of one document share while it is read.

use std::cell::{Cell, RefCell};
use std::collections::HashSet;
use std::sync::Arc;

use super::groups::Groups;
use super::keys::Key;
use super::list_file::ListFile;
use super::pictures::Pictures;
use super::word_use::WordUse;
use crate::assets::Assets;
use crate::diagnostic::{Diagnostic, Location, Source};
use crate::draw::Picture;
use crate::spec_format::SpecFormat;
use crate::text::Face;

/// Collects the diagnostics of one document, and whatever can be checked only at its end.
pub struct Reader<'a> {
    pub(super) source: &'a Arc<Source>,
    pub assets: &'a Assets,
    /// The keys at the top of the document.
    pub(super) root_keys: &'static [Key],
    diagnostics: RefCell<Vec<Diagnostic>>,
    /// Text that will be printed, kept until the fonts are known.
    printed: RefCell<Vec<(String, Location)>>,
    pub(super) pictures: RefCell<Pictures>,
    /// These two are set as soon as the document has given them.
    pub format: Cell<SpecFormat>,
    pub groups: RefCell<Groups>,
    pub word_use: RefCell<WordUse>,
    /// How each list in a file was read, if anyone wants to know.
    pub list_files: RefCell<Option<Vec<ListFile>>>,
}

impl<'a> Reader<'a> {
    pub fn new(source: &'a Arc<Source>, assets: &'a Assets, root_keys: &'static [Key]) -> Self {
        Self {
            source,
            assets,
            root_keys,
            diagnostics: RefCell::default(),
            printed: RefCell::default(),
            pictures: RefCell::default(),
            format: Cell::new(SpecFormat::FIRST),
            groups: RefCell::default(),
            word_use: RefCell::default(),
            list_files: RefCell::default(),
        }
    }

    pub fn report(&self, diagnostic: Diagnostic) {
        self.diagnostics.borrow_mut().push(diagnostic);
    }

    /// Counts the errors reported so far.
    pub fn errors(&self) -> usize {
        self.diagnostics.borrow().iter().filter(|diagnostic| diagnostic.is_error()).count()
    }

    /// Returns each diagnostic once, although several sections may have read one file.
    pub fn finish(&self) -> Vec<Diagnostic> {
        let mut seen = HashSet::new();
        let mut all = self.diagnostics.take();
        all.retain(|fault| {
            seen.insert((fault.message().to_owned(), fault.file().map(str::to_owned), fault.span()))
        });
        all
    }

    /// Notes a text for [`Self::check_printed`].
    pub fn will_print(&self, text: &str, location: Location) {
        self.printed.borrow_mut().push((text.to_owned(), location));
    }

    /// Reports each text that has a character that `face` lacks.
    pub fn check_printed(&self, face: &Face) {
        for (text, location) in self.printed.take() {
            if let Err(fault) = face.check(&text) {
                self.report(fault.at(&location));
            }
        }
    }

    /// Reports each photo that is damaged. Decoding waits until all are known to be within limits.
    /// If the book `is_rgb`, it also warns of those whose inks cannot be converted faithfully.
    pub fn check_pictures(&self, is_rgb: bool) {
        let pictures = self.pictures.take();
        if pictures.are_over_limit() {
            return;
        }
        for (picture, location) in pictures.loaded.values() {
            let Some(photo) = picture.as_ref().and_then(Picture::photo) else { continue };
            if let Err(fault) = photo.decode_without_profile() {
                self.report(fault.at(location));
            } else if is_rgb && let Some(warning) = photo.missing_profile() {
                self.report(warning.at(location));
            }
        }
    }
}

//! The pictures of one spec: each is loaded once, and all together have a limit.

use std::collections::BTreeMap;

use super::{Field, Reader};
use crate::assets::MEGABYTE;
use crate::diagnostic::{Diagnostic, Location};
use crate::draw::Picture;

/// About 120 letter pages at 300 dpi.
const MAX_PIXELS: f64 = 1_000_000_000.0;
const MAX_BYTES: usize = 500 * MEGABYTE;

#[derive(Default)]
pub struct Pictures {
    /// By name, with the place that first named it. One that is at fault is `None`.
    loaded: BTreeMap<String, (Option<Picture>, Location)>,
    pixels: f64,
    bytes: usize,
}

impl Pictures {
    fn are_too_many(&self) -> bool {
        self.pixels > MAX_PIXELS || self.bytes > MAX_BYTES
    }

    fn count(&mut self, picture: Picture) -> Result<Picture, Diagnostic> {
        self.bytes += picture.bytes;
        self.pixels += picture.photo().map_or(0.0, |_| picture.bounds.area());
        if !self.are_too_many() {
            return Ok(picture);
        }
        let cause = format!(
            "with {} the book's pictures pass the limit of {} million pixels or {} MB in all",
            picture.name,
            MAX_PIXELS / 1e6,
            MAX_BYTES / MEGABYTE
        );
        let help = "save smaller copies: a letter page needs 2550 x 3300 pixels";
        Err(Diagnostic::error("limit", cause).advise(help))
    }
}

impl Field<'_> {
    /// The picture in the file that this names.
    pub fn picture(&self) -> Option<Picture> {
        self.picture_named(self.file_name()?)
    }

    /// A picture that is named within this.
    pub fn picture_named(&self, name: String) -> Option<Picture> {
        let mut pictures = self.reader.pictures.borrow_mut();
        if let Some((known, _)) = pictures.loaded.get(&name) {
            return known.clone();
        }
        if pictures.are_too_many() {
            return None;
        }
        let picture = self.load_named(&name, |name, assets, warnings| {
            pictures.count(Picture::load(name, assets, warnings)?)
        });
        pictures.loaded.insert(name, (picture.clone(), self.location()));
        picture
    }
}

impl Reader<'_> {
    /// Reports each photo that is damaged. This is left until all are known to be within limits.
    pub fn check_pictures(&self) {
        let pictures = self.pictures.take();
        if pictures.are_too_many() {
            return;
        }
        for (picture, at) in pictures.loaded.values() {
            if let Some(Err(fault)) =
                picture.as_ref().and_then(Picture::photo).map(|photo| photo.decode())
            {
                self.report(fault.at(at));
            }
        }
    }
}

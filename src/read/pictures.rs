//! The pictures of one spec. Each is loaded once, and their total size is limited.

use std::collections::BTreeMap;

use crate::assets::MEGABYTE;
use crate::diagnostic::{Diagnostic, Location};
use crate::draw::Picture;

/// The limit on the pixels of all photos together: about 120 letter pages at 300 dpi.
const MAX_PIXELS: f64 = 1_000_000_000.0;
const MAX_BYTES: usize = 500 * MEGABYTE;

#[derive(Default)]
pub struct Pictures {
    /// Each picture by its name, with the place that first named it. A faulty one is `None`.
    pub loaded: BTreeMap<String, (Option<Picture>, Location)>,
    pixels: f64,
    bytes: usize,
}

impl Pictures {
    pub fn are_over_limit(&self) -> bool {
        self.pixels > MAX_PIXELS || self.bytes > MAX_BYTES
    }

    /// Adds a picture to the totals, and fails if they then pass a limit.
    pub fn add_to_totals(&mut self, picture: Picture) -> Result<Picture, Diagnostic> {
        self.bytes += picture.bytes;
        self.pixels += picture.photo().map_or(0.0, |_| picture.bounds.area());
        if !self.are_over_limit() {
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

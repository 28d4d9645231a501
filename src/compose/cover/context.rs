//! What all parts of the cover are drawn from.

use crate::compose::PageContext;
use crate::plan::CoverLayout;
use crate::spec::{Cover, Layout};
use crate::style::{Canvas, TextStyle};
use crate::text::{Align, Face};

/// All that a cover is made from.
pub(super) struct CoverContext<'a> {
    pub book: &'a PageContext<'a>,
    pub cover: &'a Cover,
    pub layout: &'a CoverLayout,
    /// The scale of this cover, which is 1 for a letter-sized front.
    pub unit: f64,
    /// The face of the cover's lettering, with lining figures.
    pub face: Face,
}

impl CoverContext<'_> {
    /// Returns a style in the title's colour. `size` is as it would be on a letter-sized front.
    pub fn lettering<'s>(&'s self, canvas: &Canvas<'s>, size: f64) -> TextStyle<'s> {
        TextStyle {
            face: &self.face,
            colour: canvas.style.theme.cover.title,
            align: if self.cover.layout == Layout::Modern { Align::Left } else { Align::Centre },
            ..canvas.body(size * self.unit)
        }
    }
}

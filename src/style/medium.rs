//! The printer, copier or screen that pages are for.

use crate::draw::{Colour, Item};

/// A photocopier turns a paler tint than this into blotches.
const COPIER_TINT: f64 = 0.5;

/// What the pages will be printed or shown on.
#[derive(Clone, Copy, Debug)]
pub struct Medium {
    /// Whether the printer wants all dark text in solid black.
    pub black_text: bool,
    /// The palest tint that the printer can print, from 0 to 1.
    pub min_tint: f64,
    /// A sheet that is copied thirty times gets less toner and no pale tints.
    pub for_copier: bool,
    pub for_screen: bool,
    /// Whether the printer has a rule for the resolution of photos.
    pub needs_sharp_photos: bool,
}

impl Medium {
    /// Leaves a picture with no tint that is too pale, and no line under `thinnest`.
    pub(super) fn suit(self, picture: &mut Item, thinnest: f64) {
        let ink = |colour: Colour| {
            let is_lost = self.for_copier && colour.coverage() < COPIER_TINT;
            if is_lost { Colour::WHITE } else { colour.at_least(self.min_tint) }
        };
        picture.restyle(&|shape| {
            shape.fill = shape.fill.map(ink);
            if let Some(stroke) = &mut shape.stroke {
                stroke.colour = ink(stroke.colour);
                stroke.width = stroke.width.max(thinnest);
            }
        });
    }
}

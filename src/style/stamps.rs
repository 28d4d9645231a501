//! The built-in pictures that a book shows many times, each of which is kept once.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};

use super::pairs::shared_icon;
use super::{Medium, THINNEST};
use crate::draw::{Item, Picture, Stamp, leaves};
use crate::geometry::{Rect, fit, scale_of};

/// A stamp is drawn in this frame. It is about as wide as a page, so that none needs finer points.
const FRAME: Rect = Rect::new(0.0, 0.0, 600.0, 600.0);
/// Thin lines are thickened in steps of this many of the frame's units, so that sizes share a stamp.
const PEN_STEP: f64 = 2.0;

#[derive(Debug, PartialEq, Eq, Hash)]
struct Look {
    name: String,
    is_grey: bool,
    for_copier: bool,
    min_tint_bits: u64,
    /// The thinnest line in steps, or 0 if none of the picture's lines is thinner.
    pen_steps: usize,
}

#[derive(Clone, Debug, Default)]
pub struct Stamps(Arc<Mutex<HashMap<Look, Stamp>>>);

impl Stamps {
    /// Returns the picture, as large as fits in the middle of `frame`.
    pub fn placed(&self, name: &str, is_grey: bool, medium: Medium, frame: Rect) -> Option<Item> {
        let picture = shared_icon(name, is_grey)?;
        let to_frame = fit(picture.bounds, FRAME);
        let transform = fit(picture.bounds, frame) * to_frame.inverse();
        let needed = THINNEST / scale_of(transform);
        let is_too_thin = thinnest_line(picture) * scale_of(to_frame) < needed;
        let pen_steps = if is_too_thin { (needed / PEN_STEP) as usize + 1 } else { 0 };
        let look = Look {
            name: name.to_owned(),
            is_grey,
            for_copier: medium.for_copier,
            min_tint_bits: medium.min_tint.to_bits(),
            pen_steps,
        };
        let new = || {
            let mut item = picture.placed(FRAME);
            medium.suit(&mut item, PEN_STEP * pen_steps as f64);
            Stamp::new(leaves(&[item]).cloned().collect())
        };
        let mut stamps = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        Some(Item::Stamp(Stamp { transform, ..stamps.entry(look).or_insert_with(new).clone() }))
    }
}

fn thinnest_line(picture: &Picture) -> f64 {
    let width = |item: &Item| if let Item::Shape(shape) = item { shape.stroke } else { None };
    let strokes = leaves(picture.vectors().unwrap_or_default()).filter_map(width);
    strokes.map(|stroke| stroke.width).fold(f64::INFINITY, f64::min)
}

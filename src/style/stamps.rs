//! The small pictures that a book shows many times, each of which is kept once.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};

use super::{Medium, THINNEST};
use crate::draw::{Item, Picture, Stamp, leaves};
use crate::geometry::{Affine, Rect, fit, scale_of};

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
    /// `transform` takes the picture's units to the page, and may rotate.
    pub fn placed(
        &self,
        picture: &Picture,
        is_grey: bool,
        medium: Medium,
        transform: Affine,
    ) -> Item {
        if let Some(stamp) = picture.stamp(is_grey || medium.for_copier) {
            return Item::Stamp(Stamp { transform, ..stamp.clone() });
        }
        let in_ink = || if is_grey { picture.to_grey() } else { picture.clone() };
        if picture.vectors().is_none() {
            let scale = scale_of(transform);
            let upright = in_ink().placed(picture.bounds.scale_from_origin(scale));
            return upright.transformed(transform * Affine::scale(1.0 / scale));
        }
        let to_frame = fit(picture.bounds, FRAME);
        let transform = transform * to_frame.inverse();
        let needed = THINNEST / scale_of(transform);
        let is_too_thin = picture.thinnest_line * scale_of(to_frame) < needed;
        let pen_steps = if is_too_thin { (needed / PEN_STEP) as usize + 1 } else { 0 };
        let look = Look {
            name: picture.name.clone(),
            is_grey,
            for_copier: medium.for_copier,
            min_tint_bits: medium.min_tint.to_bits(),
            pen_steps,
        };
        let new = || {
            let mut item = in_ink().placed(FRAME);
            medium.suit(&mut item, PEN_STEP * pen_steps as f64);
            Stamp::new(leaves(&[item]).cloned().collect())
        };
        let mut stamps = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        Item::Stamp(Stamp { transform, ..stamps.entry(look).or_insert_with(new).clone() })
    }
}

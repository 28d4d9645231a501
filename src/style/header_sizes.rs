//! The measures of the line above a puzzle, which both planning and drawing go by.

use super::{Header, Scale, Style};
use crate::geometry::Rect;

/// The type of a header on a letter page, in points.
const FULL_TYPE: f64 = 20.0;
/// A title shrinks to this share of that, or to this many points, before it takes a line of its own.
const MIN_SHARE: f64 = 0.62;
const MIN_TITLE_TYPE: f64 = 9.0;
/// Beside a title, the label is this much smaller.
const LABEL_SHARE: f64 = 0.72;
const SHRINK_FACTOR: f64 = 0.96;
/// The gap between a label and a title, in ems.
const GAP: f64 = 1.0;

#[derive(Clone, Copy)]
pub struct HeaderSizes<'a> {
    style: &'a Style,
    pub max_type: f64,
    pub min_type: f64,
    pub stars_width: f64,
    /// The room at each end of a badge or a bar.
    pub pad: f64,
    /// The width that is left for words.
    pub width: f64,
}

impl<'a> HeaderSizes<'a> {
    pub fn new(style: &'a Style, scale: Scale, frame: Rect) -> Self {
        let max_type = (FULL_TYPE * scale.text).max(1.12 * scale.least);
        let min_type = (MIN_SHARE * max_type).max(MIN_TITLE_TYPE).max(scale.least).min(max_type);
        let header = style.theme.header;
        let has_stars = style.stars && header != Header::Centred;
        let stars_width = (70.0 * scale.text).max(38.0).min(0.24 * frame.width());
        let pad = if matches!(header, Header::Badge | Header::Bar) { 0.5 * max_type } else { 0.0 };
        let width = frame.width() - 2.0 * pad - if has_stars { stars_width + 4.0 } else { 0.0 };
        Self { style, max_type, min_type, stars_width, pad, width }
    }

    pub fn width_of(&self, text: &str, size: f64) -> f64 {
        if text.is_empty() { 0.0 } else { (self.style.heading.line(text).advance + 0.15) * size }
    }

    /// Returns the label if it shares the line with the title, and otherwise only its number.
    pub fn label_beside<'l>(&self, label: &'l str, title: &str) -> &'l str {
        if self.fitting(label, title, 0.0).is_some() { label } else { Self::number_in(label) }
    }

    /// Returns a label's number, or the label if it has none.
    pub fn number_in(label: &str) -> &str {
        let mut numbers = label.split(|letter: char| !letter.is_ascii_digit());
        numbers.find(|number| !number.is_empty()).unwrap_or(label)
    }

    /// Returns the largest sizes at which a label and a title share the line with `other` points of
    /// pictures.
    pub fn fitting(&self, label: &str, title: &str, other: f64) -> Option<[f64; 2]> {
        let smaller =
            |&size: &f64| (size > self.min_type).then(|| (SHRINK_FACTOR * size).max(self.min_type));
        let with_label = |size: f64| [(LABEL_SHARE * size).max(self.min_type), size];
        let fits = |&[label_size, size]: &[f64; 2]| {
            let gap = if label.is_empty() { 0.0 } else { GAP * size };
            self.width_of(label, label_size) + gap + self.width_of(title, size) + other
                <= self.width
        };
        let mut sizes = std::iter::successors(Some(self.max_type), smaller).map(with_label);
        sizes.find(fits).filter(|_| !title.contains('\n'))
    }
}

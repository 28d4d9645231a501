//! Borders, dividers and cards.

use super::{Border, Canvas};
use crate::draw::{Colour, Path, Shape};
use crate::geometry::{Affine, Point, Rect, corners, distance, sides};

/// Returns a row of stars and dots along the sides of `frame`, with a star in each corner.
fn dotted(frame: Rect, unit: f64) -> Path {
    let mut dots = Path::default();
    for [from, to] in sides(&corners(frame)) {
        let count = 2 * (distance(from, to) / (44.0 * unit)).ceil() as u32;
        for step in 0..count {
            let centre = from.lerp(to, f64::from(step) / f64::from(count));
            let dot = if step.is_multiple_of(2) {
                Path::star(centre, 7.0 * unit, 5, 0.52)
            } else {
                Path::circle(centre, 2.4 * unit)
            };
            dots.append(&dot, Affine::IDENTITY);
        }
    }
    dots
}

impl Canvas<'_> {
    /// Draws a white card on the cover, with a rim in the theme's manner.
    pub fn card(&mut self, rect: Rect, unit: f64) {
        let theme = &self.style.theme;
        let is_plain = theme.border == Border::Double;
        let radius = if is_plain { 0.0 } else { 20.0 * unit };
        let rim = if is_plain { 2.5 * unit } else { 7.0 * unit };
        let path = Path::rounded_rect(rect.inflate(-rim / 2.0, -rim / 2.0), radius);
        self.add(Shape::new(path).filled(Colour::WHITE).stroked(theme.cover.accent, rim.max(1.0)));
    }

    /// Draws the theme's border just inside `frame`, and returns the room within.
    pub fn border(&mut self, frame: Rect, unit: f64) -> Rect {
        let colour = self.palette.accent;
        let inset = |by: f64| frame.inflate(-by * unit, -by * unit);
        match self.style.theme.border {
            Border::Line => self.outline(frame, 0.0, colour, 2.5 * unit),
            Border::Heavy => self.outline(frame, 14.0 * unit, colour, 9.0 * unit),
            Border::Double => {
                self.outline(frame, 0.0, colour, 1.6 * unit);
                self.outline(inset(6.0), 0.0, colour, 0.0);
            }
            Border::Dots => self.add(Shape::new(dotted(inset(7.0), unit)).filled(colour)),
        }
        inset(36.0)
    }

    /// Draws a short line with a diamond in it.
    pub fn divider(&mut self, centre: Point, unit: f64) {
        let colour = self.palette.accent;
        for (from, to) in [(-62.0, -10.0), (10.0, 62.0)] {
            self.rule(centre.x + from * unit, centre.x + to * unit, centre.y, colour, unit);
        }
        self.add(Shape::new(Path::star(centre, 5.5 * unit, 4, 0.5)).filled(colour));
    }
}

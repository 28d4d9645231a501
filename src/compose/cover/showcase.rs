//! The puzzles, or the user's picture, that a front shows.

use super::CoverContext;
use crate::diagnostic::Diagnostic;
use crate::draw::{Path, Picture, Shape};
use crate::geometry::{Rect, fit, squares};
use crate::puzzles::{GeneratedPuzzle, Kind};
use crate::style::Canvas;

impl CoverContext<'_> {
    pub(super) fn showcase(&self, canvas: &mut Canvas<'_>, art: Rect) {
        match (&self.cover.picture, self.book.spec.kinds().as_slice()) {
            (Some(picture), _) => self.own_art(canvas, picture, art),
            (None, kinds @ [_, _, ..]) if self.cover.puzzle.is_none() => {
                self.cards(canvas, kinds, art)
            }
            (None, _) => self.one_puzzle(canvas, art),
        }
    }

    pub(super) fn cards(&self, canvas: &mut Canvas<'_>, kinds: &[&dyn Kind], art: Rect) {
        for (kind, card) in kinds.iter().zip(squares(kinds.len(), art, 10.0 * self.unit)) {
            canvas.card(card, 0.7 * self.unit);
            let pad = 0.08 * card.width();
            if let Some(motif) = kind.motif(canvas.style) {
                motif.draw_vignette(canvas, card.inflate(-pad, -pad), true);
            }
        }
    }

    /// The user's picture, whole. A photo gets a rim, a drawing a card of its own proportions, and
    /// a photo that is cut out stands on the cover's ground.
    fn own_art(&self, canvas: &mut Canvas<'_>, picture: &Picture, art: Rect) {
        let photo = picture.photo();
        let rim = self.unit * if photo.is_some() { 7.0 } else { 24.0 };
        let frame =
            fit(picture.bounds, art.inflate(-rim, -rim)).transform_rect_bbox(picture.bounds);
        let card = frame.inflate(rim, rim);
        match photo.map(|photo| photo.decode().is_ok_and(|pixels| pixels.is_opaque())) {
            Some(false) => return canvas.picture_on_ground(picture, frame),
            Some(true) => {
                canvas.add(Shape::new(Path::rect(card)).filled(canvas.style.theme.cover.accent))
            }
            None => canvas.card(card, self.unit),
        }
        canvas.picture(picture, frame);
    }

    pub(super) fn chosen(&self) -> Option<&dyn GeneratedPuzzle> {
        let puzzles = self.book.puzzles;
        // Of those that are as good to a thousandth, the first is taken.
        let showiest = || puzzles.iter().min_by_key(|made| (1000.0 * made.cover_score()) as u64);
        self.cover
            .puzzle
            .map_or_else(showiest, |number| puzzles.get(number - 1))
            .map(|made| &**made)
    }

    fn one_puzzle(&self, canvas: &mut Canvas<'_>, art: Rect) {
        let spec = self.book.spec;
        if self.chosen().is_some_and(|made| made.draw_on_cover(canvas, art, self.unit)) {
            return;
        }
        if let Some(number) = self.cover.puzzle {
            let noun = spec.noun();
            let cause = format!("{noun} {number} is too fine to print on the cover");
            let fault =
                Diagnostic::error("too-fine", cause).advise(format!("choose a smaller {noun}"));
            canvas.report(fault.at(&self.cover.puzzle_location));
        }
        if let Some(motif) = spec.first_kind().motif(&spec.style) {
            motif.draw_on_cover(canvas, art, self.unit);
        }
    }
}

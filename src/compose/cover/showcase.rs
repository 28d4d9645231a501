//! The puzzles, or the user's picture, that a front shows.

use super::context::CoverContext;
use crate::diagnostic::Diagnostic;
use crate::draw::{Path, Picture, Shape};
use crate::geometry::{Rect, fit, squares};
use crate::puzzles::{GeneratedPuzzle, Kind};
use crate::style::Canvas;

impl CoverContext<'_> {
    pub(super) fn showcase(&self, canvas: &mut Canvas<'_>, art: Rect) {
        match (&self.cover.picture, self.book.spec.kinds().as_slice()) {
            (Some(picture), _) => self.user_picture(canvas, picture, art),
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

    /// Draws the user's picture without cropping it. A photo gets a rim, a drawing gets a card of
    /// its own proportions, and a photo that is cut out stands on the cover's ground.
    fn user_picture(&self, canvas: &mut Canvas<'_>, picture: &Picture, art: Rect) {
        let photo = picture.photo();
        let rim = self.unit * if photo.is_some() { 7.0 } else { 24.0 };
        let frame =
            fit(picture.bounds, art.inflate(-rim, -rim)).transform_rect_bbox(picture.bounds);
        let card = frame.inflate(rim, rim);
        match photo {
            Some(photo) if photo.decode().is_ok_and(|pixels| pixels.is_opaque()) => {
                canvas.add(Shape::new(Path::rect(card)).filled(canvas.style.theme.cover.accent))
            }
            Some(_) => return canvas.picture_on_ground(picture, frame),
            None => canvas.card(card, self.unit),
        }
        canvas.picture(picture, frame);
    }

    /// Returns the puzzle that the spec names for the front, or else the one that shows best.
    pub(super) fn chosen_puzzle(&self) -> Option<&dyn GeneratedPuzzle> {
        let puzzles = self.book.puzzles;
        let chosen = match self.cover.puzzle {
            Some(number) => puzzles.get(number - 1),
            // The lowest score is best. Of scores that agree to a thousandth, the first is taken.
            None => puzzles.iter().min_by_key(|puzzle| (1000.0 * puzzle.cover_score()) as u64),
        };
        chosen.map(|puzzle| &**puzzle)
    }

    fn one_puzzle(&self, canvas: &mut Canvas<'_>, art: Rect) {
        let spec = self.book.spec;
        if let Some(puzzle) = self.chosen_puzzle() {
            let was_drawn = puzzle.draw_on_cover(canvas, art, self.unit);
            if was_drawn {
                return;
            }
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

//! The puzzles, or the user's picture, that a front shows.

use super::context::CoverContext;
use crate::diagnostic::Diagnostic;
use crate::draw::{Path, Picture, Shape};
use crate::geometry::{Rect, fit, squares};
use crate::style::Canvas;

impl<'a> CoverContext<'a> {
    /// Returns the job that the spec names for the front, or else the showiest of each kind.
    pub(super) fn shown_jobs(&self) -> Vec<usize> {
        match self.cover.puzzle {
            Some(number) => vec![number - 1],
            None => self.book.showiest_of_each_kind(0..self.book.puzzles.len()),
        }
    }

    /// Returns two of the pictures that the spec asks for, or none.
    pub(super) fn characters(&self) -> Vec<&'a Picture> {
        let spec = self.book.spec;
        let by_section = spec.sections.iter().map(|section| section.chosen_pairs(&spec.style));
        match std::iter::once(spec.style.chosen_pairs())
            .chain(by_section)
            .find(|pairs| !pairs.is_empty())
        {
            Some([only]) => only.ornaments().map(|end| &only.in_colour[end]).into(),
            Some(pairs) => pairs.iter().take(2).map(|pair| &pair.in_colour[0]).collect(),
            None => Vec::new(),
        }
    }

    pub(super) fn showcase(&self, canvas: &mut Canvas<'a>, art: Rect) {
        match (&self.cover.picture, &self.shown_jobs()[..]) {
            (Some(picture), _) => self.user_picture(canvas, picture, art),
            (None, &[job]) => self.one_puzzle(canvas, job, art),
            (None, _) => self.cards(canvas, art),
        }
    }

    pub(super) fn vignette(&self, canvas: &mut Canvas<'a>, job: usize, frame: Rect) {
        self.book.vignette(canvas, job, frame, self.book.spec.matter.partly_solved);
    }

    pub(super) fn cards(&self, canvas: &mut Canvas<'a>, art: Rect) {
        let jobs = self.shown_jobs();
        for (&job, card) in jobs.iter().zip(squares(jobs.len(), art, 10.0 * self.unit)) {
            canvas.card(card, 0.7 * self.unit);
            let pad = 0.08 * card.width();
            self.vignette(canvas, job, card.inflate(-pad, -pad));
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

    fn one_puzzle(&self, canvas: &mut Canvas<'a>, job: usize, art: Rect) {
        let spec = self.book.spec;
        let section = self.book.section(&self.book.plan.jobs[job]);
        canvas.pairs = section.chosen_pairs(&spec.style);
        let is_solved = spec.matter.partly_solved;
        if self.book.puzzles[job].draw_on_cover(canvas, art, self.unit, is_solved) {
            return;
        }
        if let Some(number) = self.cover.puzzle {
            let noun = spec.noun();
            let cause = format!("{noun} {number} is too fine to print on the cover");
            let fault =
                Diagnostic::error("too-fine", cause).advise(format!("choose a smaller {noun}"));
            canvas.report(fault.at(&self.cover.puzzle_location));
        }
        if let Some(motif) = section.settings.motif(&spec.style) {
            motif.draw_on_cover(canvas, art, self.unit, is_solved);
        }
    }
}

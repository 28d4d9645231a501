//! Chooses the book's own puzzles to show on its cover, its title page and its openers.

use std::ops::Range;

use super::PageContext;
use crate::geometry::{Rect, squares};
use crate::style::Canvas;

/// No more kinds than this are shown side by side.
const MAX_KINDS: usize = 6;

impl<'a> PageContext<'a> {
    /// Returns the job among these that looks best. Of scores that agree to a thousandth, the first
    /// is taken.
    pub(super) fn showiest(&self, jobs: impl Iterator<Item = usize>) -> Option<usize> {
        jobs.min_by_key(|&job| (1000.0 * self.puzzles[job].cover_score()) as u64)
    }

    /// Returns the showiest job of each kind, in the order of the kinds' first use.
    pub(super) fn showiest_of_each_kind(&self, jobs: Range<usize>) -> Vec<usize> {
        let kind = |job: usize| self.section(&self.plan.jobs[job]).kind.name();
        let of_kind = |name: &str| self.showiest(jobs.clone().filter(|&job| kind(job) == name));
        self.spec
            .kinds()
            .into_iter()
            .filter_map(|kind| of_kind(kind.name()))
            .take(MAX_KINDS)
            .collect()
    }

    /// Draws a job's puzzle as an ornament, or a smaller one like it if it would be too fine.
    pub(super) fn vignette(
        &self,
        canvas: &mut Canvas<'a>,
        job: usize,
        frame: Rect,
        is_solved: bool,
    ) {
        let section = self.section(&self.plan.jobs[job]);
        let puzzle = &self.puzzles[job];
        let pairs = std::mem::replace(&mut canvas.pairs, section.chosen_pairs(&self.spec.style));
        if puzzle.fits_sample(canvas, frame) {
            puzzle.draw_vignette(canvas, frame, is_solved);
        } else if let Some(motif) = section.settings.motif(canvas.style) {
            motif.draw_vignette(canvas, frame, is_solved);
        }
        canvas.pairs = pairs;
    }

    /// Draws a puzzle of each kind among these jobs.
    pub(super) fn vignettes(
        &self,
        canvas: &mut Canvas<'a>,
        jobs: Range<usize>,
        frame: Rect,
        is_solved: bool,
    ) {
        let shown = self.showiest_of_each_kind(jobs);
        let places = if shown.len() == 1 {
            vec![frame]
        } else {
            squares(shown.len(), frame, 0.05 * frame.height())
        };
        for (job, place) in shown.into_iter().zip(places) {
            self.vignette(canvas, job, place, is_solved);
        }
    }
}

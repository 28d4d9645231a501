//! Chooses the book's own puzzles to show on its cover, its title page and its openers.

use std::ops::Range;

use super::PageContext;
use crate::geometry::{Rect, squares};
use crate::spec::Section;
use crate::style::Canvas;

/// No more kinds than this are shown side by side.
const MAX_KINDS: usize = 6;

impl<'a> PageContext<'a> {
    /// Returns the job among these that looks best. Of scores that agree to a thousandth, the first
    /// is taken.
    pub(super) fn showiest(&self, jobs: impl Iterator<Item = usize>) -> Option<usize> {
        jobs.min_by_key(|&job| (1000.0 * self.puzzles[job].cover_score()) as u64)
    }

    /// Returns those of these jobs that may be shown. Even unsolved, a puzzle of the user's own words
    /// gives some of them away, so a book that keeps its answers shows others if it has any.
    pub(super) fn showable(&self, jobs: Range<usize>) -> Vec<usize> {
        let is_personal = |section: &Section| {
            let vocabulary = section.settings.vocabulary();
            vocabulary.is_some_and(|words| words.source.all().any(|list| list.topic.is_none()))
        };
        let are_personal: Vec<_> = self.spec.sections.iter().map(is_personal).collect();
        let others: Vec<_> =
            jobs.clone().filter(|&job| !are_personal[self.plan.jobs[job].section]).collect();
        if self.spec.matter.partly_solved || others.is_empty() { jobs.collect() } else { others }
    }

    /// Returns the showiest job of each kind, in the order of the kinds' first use.
    pub(super) fn showiest_of_each_kind(&self, jobs: Range<usize>) -> Vec<usize> {
        let kind = |job: usize| self.section(&self.plan.jobs[job]).kind.name();
        let jobs = self.showable(jobs);
        let of_kind =
            |name: &str| self.showiest(jobs.iter().copied().filter(|&job| kind(job) == name));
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

//! Draws pages of puzzles and of solutions.

use std::ops::Range;

use super::{PageContext, header};
use crate::draw::Page;
use crate::geometry::{Affine, Rect, Vec2};
use crate::plan::Frames;
use crate::puzzles::{GeneratedPuzzle, Solved};
use crate::spec::Spec;
use crate::style::{Canvas, TextStyle, Tile};
use crate::text::Align;

impl PageContext<'_> {
    pub(super) fn puzzles(
        &self,
        canvas: &mut Canvas<'_>,
        frames: &Frames,
        jobs: Range<usize>,
    ) -> Vec<Affine> {
        self.sheet_head(canvas, frames, jobs.clone());
        let is_numbered = self.plan.is_numbered(self.spec);
        let mut placements = Vec::new();
        for (position, index) in jobs.enumerate() {
            let section = self.section(&self.plan.jobs[index]);
            let tile = frames.puzzle_tile(self.spec, section, is_numbered, position);
            placements.push(self.puzzle(canvas, index, &tile));
        }
        placements
    }

    fn puzzle(&self, canvas: &mut Canvas<'_>, index: usize, tile: &Tile) -> Affine {
        let job = &self.plan.jobs[index];
        let puzzle = &self.puzzles[index];
        let section = self.section(job);
        let style = &self.spec.style;

        header::draw(canvas, tile, &self.label(job), style.stars.then_some(self.stars[index]));
        let pair = section.pair(style, job.id.place, puzzle.subject());
        let heading = section.heading(job.id.place).or(puzzle.title()).unwrap_or("");
        let end_pictures = if section.kind.places_pictures() { None } else { pair };
        header::draw_heading(canvas, tile, &self.personalised(heading, job.id.set), end_pictures);
        let transform = canvas.blaming(section.settings.size_location(), |canvas| {
            puzzle.draw_puzzle(canvas, tile, pair)
        });
        let pupil = self.plan.sets[job.id.set].pupil.as_ref();
        if let Some(note) =
            section.note(pupil.map(|pupil| pupil.ability).unwrap_or_default(), job.id.place)
        {
            canvas.text(note, canvas.body(tile.scale.aside_type()), tile.note);
        }
        if tile.reference.height() > 0.0 {
            self.solution_reference(
                canvas,
                index,
                tile.reference,
                canvas.body(tile.scale.size(9.0)),
            );
        }
        transform
    }

    /// Says where a puzzle's solution is.
    pub(super) fn solution_reference(
        &self,
        canvas: &mut Canvas<'_>,
        job: usize,
        frame: Rect,
        style: TextStyle<'_>,
    ) {
        if self.spec.worksheet.is_some() || !self.spec.page.numbers {
            return;
        }
        let Some(spot) = self.plan.spots[job].solution else { return };
        let phrase = if spot.volume == 0 { "solution_on_page" } else { "solution_in_answers" };
        let style = style.aligned(Align::Right);
        let mut text = canvas.words.with(phrase, &[("page", &(spot.page + 1))]);
        // A narrow frame gets the page's number without the phrase.
        if style.set(&text, frame).is_none() {
            text = format!("» {}", spot.page + 1);
        }
        let area = canvas.text(&text, style, frame);
        if spot.volume == 0 {
            canvas.link(area, spot.page);
        }
    }

    pub(super) fn solutions(
        &self,
        canvas: &mut Canvas<'_>,
        frames: &Frames,
        jobs: &[usize],
        per_page: usize,
    ) -> Vec<Affine> {
        self.key_heading(canvas, frames);
        let mut placements = Vec::new();
        for (position, &index) in jobs.iter().enumerate() {
            let tile = frames.solution_tile(self.spec, per_page, position);
            placements.push(self.solution(canvas, index, &tile));
        }
        placements
    }

    fn solution(&self, canvas: &mut Canvas<'_>, index: usize, tile: &Tile) -> Affine {
        let job = &self.plan.jobs[index];
        let puzzle = &self.puzzles[index];
        let spots = self.plan.spots[index];
        let Solved { transform, ink } = puzzle.draw_solution(canvas, tile.stage);

        // The label and the boxes stay with a solution that does not fill its tile.
        let slack_above = Vec2::new(0.0, (ink.y0 - tile.stage.y0).max(0.0));
        let slack_below = Vec2::new(0.0, (tile.stage.y1 - ink.y1).max(0.0));
        let label =
            self.answer_label(job).unwrap_or_else(|| canvas.words.numbered("solution", job.number));
        let style = canvas.heading(tile.scale.size(15.0));
        let area = canvas.text(&label, style, tile.header + slack_above);
        if spots.solution.is_some_and(|spot| spot.volume == 0) {
            canvas.link(area, spots.puzzle.page);
        }
        puzzle.draw_answer(canvas, tile.boxes - slack_below);
        transform
    }
}

/// Draws a puzzle alone on a page of its own size.
pub fn bare(spec: &Spec, puzzle: &dyn GeneratedPuzzle, scale: f64, is_solved: bool) -> Page {
    let mut canvas = spec.canvas();
    let size = puzzle.draw_bare(&mut canvas, scale, is_solved);
    let (items, _) = canvas.finish();
    Page::new(size, items)
}

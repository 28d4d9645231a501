//! Draws pages of puzzles and of solutions.

use std::ops::Range;

use super::header::HeaderLine;
use super::stages::Stage;
use super::{PageContext, TypeSizes};
use crate::diagnostic::Diagnostic;
use crate::draw::Page;
use crate::geometry::{Affine, Rect, Vec2};
use crate::plan::{Frames, Job};
use crate::puzzles::{GeneratedPuzzle, Solved};
use crate::spec::Spec;
use crate::style::{Canvas, Facing, HeaderSizes, Pair, Scale, Style, TextStyle, Tile};
use crate::text::Align;

impl<'a> PageContext<'a> {
    /// Returns a job's tile, if it is at `position` on a page with these frames. Its facing page is
    /// the one with those frames if `is_facing`.
    fn tile(&self, frames: &Frames, job: &Job, position: usize, is_facing: bool) -> Tile {
        let first = &self.stage(job).tile;
        let origin = frames.puzzle_area(self.spec, self.section(job), position).origin();
        match first.facing {
            Some(facing) if is_facing => {
                let by = origin - facing.header.origin();
                let [header, room, note] =
                    [facing.header, facing.room, facing.note].map(|area| area + by);
                let facing = Facing { header, room, note, ..facing };
                Tile { facing: Some(facing), ..first.clone() }
            }
            _ => first.moved(origin - first.header.origin()),
        }
    }

    fn stage(&self, job: &Job) -> &'a Stage {
        self.stages.get(job.section, self.spec.needs(job.id.set))
    }

    /// Draws a page of puzzles, and returns where each stands.
    pub(super) fn puzzles(
        &self,
        canvas: &mut Canvas<'a>,
        frames: &Frames,
        jobs: Range<usize>,
        sizes: &mut TypeSizes,
    ) -> Vec<Affine> {
        let mut placements = Vec::new();
        for (position, index) in jobs.enumerate() {
            let job = &self.plan.jobs[index];
            let tile = self.tile(frames, job, position, false);
            canvas.pairs = self.section(job).chosen_pairs(canvas.style);
            if self.is_cut_apart(frames, index) {
                self.card_head(canvas, index, &tile);
            } else {
                self.header(canvas, index, &tile);
            }
            placements.push(self.puzzle(canvas, index, &tile));
            sizes.push((index, canvas.take_smallest_type()));
        }
        placements
    }

    fn pair(&self, style: &'a Style, index: usize) -> Option<&'a Pair> {
        let job = &self.plan.jobs[index];
        self.section(job).pair(style, job.id.place, self.puzzles[index].subject())
    }

    fn header(&self, canvas: &mut Canvas<'a>, index: usize, tile: &Tile) {
        let section = self.section(&self.plan.jobs[index]);
        let style = canvas.style;
        let pair = self.pair(style, index);
        let header = HeaderLine {
            frame: tile.header,
            second: tile.heading,
            scale: tile.scale,
            caption: &self.caption(index),
            is_numbered: self.plan.is_numbered(self.spec),
            stars: (style.stars && section.kind.has_solutions()).then_some(self.stars[index]),
            pair: if section.kind.places_pictures() { None } else { pair },
        };
        header.draw(canvas);
    }

    fn puzzle(&self, canvas: &mut Canvas<'a>, index: usize, tile: &Tile) -> Affine {
        let job = &self.plan.jobs[index];
        let section = self.section(job);
        let pair = self.pair(canvas.style, index);
        let transform = canvas.blaming(section.settings.size_location(), |canvas| {
            self.grid_and_list(canvas, index, tile, pair)
        });
        self.note(canvas, job, tile.note, tile.scale);
        let small = canvas.body(tile.scale.size(9.0)).at_least(tile.scale.least);
        if self.spec.worksheet.is_some() && tile.facing.is_some() {
            let style = small.aligned(Align::Right).dropped(1.0);
            canvas.shortened(canvas.words.get("continued"), style, tile.reference);
        } else if tile.reference.height() > 0.0 {
            self.solution_reference(canvas, index, tile.reference, small);
        }
        transform
    }

    /// Draws a puzzle's note, unless it has none or `frame` is not where it stands.
    fn note(&self, canvas: &mut Canvas<'_>, job: &Job, frame: Rect, scale: Scale) {
        let section = self.section(job);
        let ability = self.spec.pupil(job.id.set).map(|pupil| pupil.ability).unwrap_or_default();
        if let Some(note) = section.note(ability, job.id.place).filter(|_| frame.height() > 0.0) {
            let style = canvas.body(scale.aside_type()).dropped(0.55);
            canvas.blaming(&section.note_location, |canvas| canvas.text(note, style, frame));
        }
    }

    fn grid_and_list(
        &self,
        canvas: &mut Canvas<'_>,
        index: usize,
        tile: &Tile,
        pair: Option<&Pair>,
    ) -> Affine {
        let puzzle = &self.puzzles[index];
        let job = &self.plan.jobs[index];
        let Some(demand) = puzzle.demand(canvas.style, tile) else {
            return puzzle.draw_puzzle(canvas, tile, pair);
        };
        let stage = self.stage(job);
        let Some(spread) = stage.spread.map(|spread| spread.moved(&stage.tile, tile)) else {
            let cause =
                format!("there is no room for a {} with its words", self.section(job).kind.noun());
            canvas.report(
                Diagnostic::error("no-room", cause)
                    .advise("use a larger page, fewer words or shorter clues"),
            );
            return Affine::IDENTITY;
        };
        let for_grid =
            Tile { stage: spread.grid_box(&demand, self.stages.cell(index)), ..tile.clone() };
        let transform = puzzle.draw_puzzle(canvas, &for_grid, pair);
        spread.draw_with_grid(canvas, &demand.rows, tile);
        transform
    }

    /// Draws one page of the lists of those of these puzzles that have pages for them.
    pub(super) fn lists(
        &self,
        canvas: &mut Canvas<'_>,
        frames: &Frames,
        jobs: Range<usize>,
        page: usize,
        sizes: &mut TypeSizes,
    ) {
        self.back_head(canvas, frames, jobs.clone());
        for (position, index) in jobs.enumerate() {
            let job = &self.plan.jobs[index];
            let tile = self.tile(frames, job, position, true);
            let Some(facing) = tile.facing.filter(|facing| page < facing.pages) else { continue };
            let mut caption = self.caption(index);
            // Where both do not fit, the title says more than the number, which is on the next page.
            let line = HeaderSizes::new(canvas.style, tile.scale, facing.header);
            let fits = |label| line.fitting(label, &caption.title, 0.0).is_some();
            let is_numbered = fits(HeaderSizes::number_in(&caption.label))
                || !fits("")
                || caption.title.is_empty();
            if !fits("") {
                caption.title.clear();
            }
            let header = HeaderLine {
                frame: facing.header,
                second: Rect::ZERO,
                scale: tile.scale,
                caption: &caption,
                is_numbered,
                stars: None,
                pair: None,
            };
            header.draw(canvas);
            let puzzle = &self.puzzles[index];
            let stage = self.stage(job);
            match puzzle.demand(canvas.style, &tile).zip(stage.spread) {
                Some((demand, spread)) => {
                    spread.moved(&stage.tile, &tile).draw_facing(canvas, &demand.rows, &tile, page)
                }
                None => puzzle.draw_aside(canvas, facing.room, tile.scale),
            }
            if page + 1 == facing.pages {
                self.note(canvas, job, facing.note, tile.scale);
            }
            sizes.push((index, canvas.take_smallest_type()));
        }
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
        // A narrow frame gets the page's number with one word, or with none.
        for short in [format!("{} ", canvas.words.get("solutions")), String::new()] {
            if style.set(&text, frame).is_none() {
                text = format!("{short}» {}", spot.page + 1);
            }
        }
        let area = canvas.text(&text, style, frame);
        if spot.volume == 0 {
            canvas.link(area, spot.page);
        }
    }

    pub(super) fn solutions(
        &self,
        canvas: &mut Canvas<'a>,
        frames: &Frames,
        jobs: &[usize],
        per_page: usize,
    ) -> Vec<Affine> {
        self.key_heading(canvas, frames);
        let mut placements = Vec::new();
        for (position, &index) in jobs.iter().enumerate() {
            let tile = frames.solution_tile(self.spec, per_page, position);
            canvas.pairs = self.section(&self.plan.jobs[index]).chosen_pairs(canvas.style);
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
        let style = canvas.heading(tile.scale.size(15.0));
        let area = tile.header + slack_above;
        if !self.draw_answer_label(canvas, index, style, area) {
            let (label, title) = self.section(job).worded(
                canvas.words.get("solution"),
                canvas.style,
                self.naming(index),
            );
            let style = style.at_least(tile.scale.least);
            let mut text = if title.is_empty() { label } else { format!("{label} · {title}") };
            if !title.is_empty() && style.set(&text, area).is_none() {
                text = format!("{} · {title}", job.number);
            }
            canvas.shortened(&text, style, area);
        }
        if spots.solution.is_some_and(|spot| spot.volume == 0) {
            canvas.link(area, spots.puzzle.page);
        }
        puzzle.draw_answer(canvas, tile.boxes - slack_below);
        transform
    }
}

/// Draws a puzzle alone on a page of its own size.
pub fn bare(
    spec: &Spec,
    section: usize,
    puzzle: &dyn GeneratedPuzzle,
    scale: f64,
    is_solved: bool,
) -> Page {
    let mut canvas = spec.canvas();
    canvas.pairs = spec.sections[section].chosen_pairs(&spec.style);
    let size = puzzle.draw_bare(&mut canvas, scale, is_solved);
    let (items, _) = canvas.finish();
    Page::new(size, items)
}

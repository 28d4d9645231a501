//! Pages of puzzles and of solutions.

use std::ops::Range;

use super::Scene;
use super::canvas::{Canvas, Type};
use super::marks::{Marks, fit};
use super::worksheet::{answer_boxes, tokens};
use crate::draw::{Colour, Page, Path, Shape};
use crate::geometry::{Affine, Rect, Vec2, centre, cut_bottom, scale_of};
use crate::maze::{Maze, Trail};
use crate::plan::{Frames, Tile};
use crate::spec::{Header, Spec};
use crate::text::Align;

impl Scene<'_> {
    pub(super) fn puzzles(
        &self,
        canvas: &mut Canvas<'_>,
        frames: &Frames,
        jobs: Range<usize>,
    ) -> Vec<Affine> {
        let (spec, first) = (canvas.spec, &self.plan.jobs[jobs.start]);
        let section = &spec.sections[first.section];
        self.sheet_head(canvas, frames, first.set);
        let tiles = frames.puzzles(spec, section, self.plan.is_numbered(spec));
        let draw = |(index, tile): (usize, &Tile)| {
            let (job, maze) = (&self.plan.jobs[index], &self.mazes[index]);
            let stars = spec.style.stars.then(|| maze.score.stars());
            header(canvas, tile, &spec.words.numbered("maze", job.number), stars);
            let pair = spec.style.pairs.get((job.number - 1) % spec.style.pairs.len().max(1));
            let prompt = match &job.trail {
                Some(Trail::Word(_)) => Some(spec.words.get("trail_word").to_owned()),
                Some(Trail::Count { step, .. }) => {
                    Some(spec.words.with("trail_count", &[("step", &step.abs())]))
                }
                None => pair.and_then(|pair| pair.prompt.clone()),
            };
            prompt.inspect(|text| {
                _ = canvas.text(text, canvas.body((14.0 * tile.type_unit).max(9.5)), tile.prompt)
            });
            let marks = Marks {
                stage: tile.stage,
                room: tile.room(),
                arrow: tile.arrow,
                label: canvas.heading(12.0 * tile.type_unit),
                pictures: pair.map(|pair| (&pair.pictures, tile.picture)),
            };
            let look = canvas.puzzle_look();
            let at = marks.draw(canvas, &maze.figure, &look);
            if let Some(exercise) = &maze.exercise {
                let place = std::mem::replace(&mut canvas.place, &section.size_at);
                tokens(canvas, exercise, at, maze.figure.half_wall(&look, scale_of(at)));
                canvas.place = place;
                answer_boxes(canvas, exercise, tile.boxes, false);
            }
            if tile.note.height() > 0.0 {
                self.reference(canvas, index, tile.note, canvas.body(9.0 * tile.type_unit));
            }
            at
        };
        jobs.zip(&tiles).map(draw).collect()
    }

    /// Says where a puzzle's solution is.
    pub(super) fn reference(
        &self,
        canvas: &mut Canvas<'_>,
        job: usize,
        frame: Rect,
        style: Type<'_>,
    ) {
        let is_wanted = self.spec.worksheet.is_none() && self.spec.page.numbers;
        let Some(spot) = self.plan.spots[job].1.filter(|_| is_wanted) else { return };
        let phrase = if spot.volume == 0 { "solution_on_page" } else { "solution_in_answers" };
        let (text, style) = (
            self.spec.words.with(phrase, &[("page", &(spot.page + 1))]),
            style.aligned(Align::Right),
        );
        let text =
            if style.set(&text, frame).is_some() { text } else { format!("» {}", spot.page + 1) };
        let area = canvas.text(&text, style, frame);
        if spot.volume == 0 {
            canvas.link(area, spot.page);
        }
    }

    pub(super) fn solutions(
        &self,
        canvas: &mut Canvas<'_>,
        frames: &Frames,
        jobs: Range<usize>,
        per_page: usize,
    ) -> Vec<Affine> {
        let (spec, look) = (self.spec, canvas.solution_look());
        if spec.worksheet.is_some() {
            let style = canvas.heading(20.0 * frames.type_unit).aligned(Align::Start).dropped(0.0);
            canvas.text(spec.words.get("answer_key"), style, frames.head);
        }
        let tiles = frames.solutions(spec, per_page);
        let draw = |(index, tile): (usize, &Tile)| {
            let (job, maze) = (&self.plan.jobs[index], &self.mazes[index]);
            let at = fit(&maze.figure, tile.room(), &look);
            canvas.extend(maze.figure.paint(at, &look));
            let label = self
                .answer_label(job)
                .unwrap_or_else(|| spec.words.numbered("solution", job.number));
            // The label and the boxes stay with a maze that does not fill its tile.
            let (ends, pad) = maze.figure.route_ends(scale_of(at));
            let ink = at
                .transform_rect_bbox(maze.figure.bounds.union_pt(ends[0]).union_pt(ends[1]))
                .inflate(pad, pad);
            let slack = [ink.y0 - tile.stage.y0, tile.stage.y1 - ink.y1]
                .map(|gap| Vec2::new(0.0, gap.max(0.0)));
            let area =
                canvas.text(&label, canvas.heading(15.0 * tile.type_unit), tile.header + slack[0]);
            if self.plan.spots[index].1.is_some_and(|spot| spot.volume == 0) {
                canvas.link(area, self.plan.spots[index].0.page);
            }
            maze.exercise
                .as_ref()
                .inspect(|exercise| answer_boxes(canvas, exercise, tile.boxes - slack[1], true));
            at
        };
        jobs.zip(&tiles).map(draw).collect()
    }
}

/// A puzzle's number and level, in the theme's manner.
fn header(canvas: &mut Canvas<'_>, tile: &Tile, label: &str, stars: Option<usize>) {
    let (mut frame, unit, palette) = (tile.header, tile.type_unit, canvas.palette);
    if frame.height() == 0.0 {
        return;
    }
    let width = (70.0 * unit).max(38.0).min(0.36 * frame.width());
    let mut row = Rect { x0: frame.x1 - width, ..frame };
    let words = Rect { x1: if stars.is_some() { row.x0 - 4.0 } else { frame.x1 }, ..frame };
    let (title, mut ink) = (canvas.heading(20.0 * unit).aligned(Align::Left), palette.accent);
    let pad = 0.36 * frame.height();
    match canvas.spec.style.theme.header {
        Header::Left => {
            canvas.text(label, title, Rect { y1: frame.y1 - 2.5 * unit, ..words });
            canvas.rule(frame.x0, frame.x1, frame.y1 - 0.6 * unit - 0.4, palette.accent, unit);
        }
        Header::Badge => {
            let (title, inner) = (title.coloured(Colour::WHITE), words.inflate(-pad, -1.0));
            let wide = title.set(label, inner).map_or(inner.width(), |block| block.width());
            let badge = Path::rounded_rect(
                Rect { x1: frame.x0 + wide + 2.0 * pad, ..frame },
                frame.height(),
            );
            if canvas.spec.worksheet.is_some() {
                canvas.outline(badge.bounds(), frame.height(), palette.heading, 1.2);
                canvas.text(label, title.coloured(palette.heading), inner);
            } else {
                canvas.add(Shape::new(badge).filled(palette.heading));
                canvas.text(label, title, inner);
            }
        }
        Header::Bar if canvas.spec.worksheet.is_some() => _ = canvas.text(label, title, words),
        Header::Bar => {
            canvas.add(Shape::new(Path::rect(frame)).filled(palette.heading));
            canvas.text(
                label,
                title.coloured(Colour::WHITE),
                Rect { x0: frame.x0 + pad, x1: words.x1 - pad, ..frame },
            );
            (row, ink) = (row.with_origin((row.x0 - pad, row.y0)), Colour::WHITE);
        }
        Header::Centred => {
            let height = frame.height();
            let below = cut_bottom(&mut frame, 0.33 * height);
            row = Rect::from_center_size(
                below.center(),
                (5.0 * below.height().min(9.0 * unit + 2.0), below.height()),
            );
            let taken = canvas.text(label, title.aligned(Align::Centre), frame);
            for (x0, x1) in [(frame.x0, taken.x0 - 12.0 * unit), (taken.x1 + 12.0 * unit, frame.x1)]
            {
                canvas.rule(x0, x1, taken.center().y + unit, palette.accent, 0.0);
            }
        }
    }
    stars.inspect(|&level| canvas.stars(level, row, ink));
}

/// A maze alone on a page of its own size, `scale` points to the cell.
pub fn bare(spec: &Spec, maze: &Maze, scale: f64, solved: bool) -> Page {
    let (mut canvas, figure) = (Canvas::new(spec), &maze.figure);
    let look = if solved { canvas.solution_look() } else { canvas.puzzle_look() };
    // The same for a puzzle and its solution, so that one can be laid over the other.
    let pad = 0.5 * figure.corridor * scale + figure.route_ends(scale).1 + 1.0;
    let size = (figure.bounds.size() * scale).to_rect().inflate(pad, pad).size();
    let at = centre(figure.bounds, size.to_rect().center(), scale);
    canvas.extend(figure.paint(at, &look));
    if let Some(exercise) = maze.exercise.as_ref().filter(|_| !solved) {
        tokens(&mut canvas, exercise, at, figure.half_wall(&look, scale));
    }
    Page::new(size, canvas.finish().0)
}

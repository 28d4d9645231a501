//! Mazes. All that decides which maze comes out is in `v1`, and is frozen. The wording of the keys,
//! the proof, the advice and the drawing are here, and may improve.

mod advice;
mod draw;
mod generator;
mod legibility;
mod plan;
mod proof;
mod puzzle;
mod report;
mod review;
mod section;
mod spec;
mod trails;
mod v1;

#[cfg(test)]
mod tests;

use std::sync::Arc;

use super::report::{Placement, Puzzle};
use super::{Artwork, CommonKeys, GeneratedPuzzle, Kind, Level, Measure, SectionSpec, Solved};
use crate::diagnostic::{Diagnostic, Noun};
use crate::geometry::{Affine, Rect, Size};
use crate::read::Table;
use crate::read::keys::{Key, names};
use crate::shape::Shapes;
use crate::style::{Canvas, Pair, Scale, Theme, Tile, Words};
use puzzle::Maze;
use v1::Grid;

#[derive(Debug)]
pub struct Mazes;

impl Kind for Mazes {
    fn name(&self) -> &'static str {
        spec::NAME
    }

    fn noun(&self) -> Noun {
        spec::NOUN
    }

    fn places_pictures(&self) -> bool {
        true
    }

    fn keys(&self) -> &'static [Key] {
        spec::KEYS
    }

    fn read(
        &self,
        table: &Table<'_>,
        common: &CommonKeys,
        shapes: &mut Shapes,
    ) -> Arc<dyn SectionSpec> {
        Arc::new(spec::MazeSpec::read(table, common, shapes))
    }

    fn check_theme(&self, theme: &Theme) -> Result<(), Diagnostic> {
        theme.check_name(&theme.motif_grid, &names(&Grid::ALL))
    }

    fn draw_pattern(&self, canvas: &mut Canvas<'_>, spine: Rect, panel: Size, unit: f64) {
        draw::ornament::pattern(canvas, spine, panel, unit);
    }
}

impl GeneratedPuzzle for Maze {
    fn fingerprint(&self) -> u64 {
        self.fingerprint
    }

    fn difficulty(&self) -> f64 {
        self.score.value()
    }

    fn stars(&self) -> usize {
        self.level.map_or(self.score.stars(), Level::stars)
    }

    fn level(&self) -> Option<Level> {
        self.level
    }

    fn answer(&self, _: &Words) -> Option<String> {
        Some(draw::trail::written_answer(self.exercise.as_ref()?))
    }

    fn subject(&self) -> Option<&str> {
        self.shape
    }

    fn newly_blocked_word(&self) -> Option<String> {
        self.newly_blocked_word.clone()
    }

    fn draw_puzzle(&self, canvas: &mut Canvas<'_>, tile: &Tile, pair: Option<&Pair>) -> Affine {
        draw::page::puzzle(canvas, self, tile, pair)
    }

    fn draw_aside(&self, canvas: &mut Canvas<'_>, frame: Rect, scale: Scale) {
        draw::page::aside(canvas, self, frame, scale, true);
    }

    fn draw_answer(&self, canvas: &mut Canvas<'_>, boxes: Rect) {
        if let Some(exercise) = &self.exercise {
            draw::trail::answer_boxes(canvas, exercise, boxes, true);
        }
    }

    fn cover_score(&self) -> f64 {
        draw::cover::cover_score(self)
    }

    fn measures(&self, scale: f64) -> Vec<Measure> {
        report::measures(self, scale)
    }

    fn describe(&self, entry: &mut Puzzle) {
        report::describe(self, entry);
    }

    fn describe_placement(&self, transform: Affine, placement: &mut Placement) {
        report::describe_placement(&self.drawing, transform, placement);
    }
}

impl Artwork for Maze {
    fn bounds(&self, _: bool) -> Rect {
        self.drawing.bounds
    }

    fn draw_solution(&self, canvas: &mut Canvas<'_>, stage: Rect) -> Solved {
        draw::page::solution(canvas, self, stage)
    }

    fn draw_bare(&self, canvas: &mut Canvas<'_>, scale: f64, is_solved: bool) -> Size {
        draw::page::bare(canvas, self, scale, is_solved)
    }

    fn draw_vignette(&self, canvas: &mut Canvas<'_>, frame: Rect, is_solved: bool) {
        draw::ornament::vignette(canvas, &self.drawing, frame, is_solved);
    }

    /// A maze on a cover never shows its way through, so there is no answer to hide.
    fn draw_on_cover(&self, canvas: &mut Canvas<'_>, art: Rect, unit: f64, _: bool) -> bool {
        draw::cover::on_card(canvas, &self.drawing, art, unit)
    }

    fn fits_sample(&self, canvas: &Canvas<'_>, room: Rect) -> bool {
        draw::cover::is_legible(&self.drawing, room, &draw::Look::of_puzzle(canvas))
    }

    fn draw_sample(&self, canvas: &mut Canvas<'_>, room: Rect) {
        draw::cover::sample(canvas, &self.drawing, room);
    }
}

//! Judges whether corridors will be wide enough on paper, before any maze is made.

use super::draw::ends_in;
use super::section::{MazeSection, Printed};
use super::spec::NOUN;
use super::v1::{
    FINEST_CORRIDOR, Layout, OUTER_WALL, PENCIL_CORRIDOR, Params, Sizing, Trail, corridor_in,
    min_corridor,
};
use crate::diagnostic::{Diagnostic, numbered};
use crate::geometry::{MM, Size, decimal};
use crate::puzzles::legibility::broken_promise;
use crate::puzzles::{Legibility, PuzzleId};
use crate::style::{Style, Tile};

/// A solution with narrower corridors than this earns a warning.
const NARROW_SOLUTION: f64 = 1.0 * MM;
/// What the outer wall and the route's two ends add to a solution, in cells.
const BEYOND_SOLUTION: Size = Size::new(0.2, 2.0);
/// A key is read by a teacher, who wants few pages to leaf through, so it may be this much finer.
const KEY_SHARE: f64 = 0.8;
/// The smallest type in the boxes under a solution, in points.
const MIN_ANSWER_TYPE: f64 = 8.0;

/// A maze with the width that its corridors will have, in points.
struct Measured<'a> {
    maze: Printed<'a>,
    corridor: f64,
}

/// Mazes that are too narrow, in the words of a message.
struct Narrow {
    mazes: String,
    millimetres: String,
}

fn puzzle_corridor(layout: &Layout, tile: &Tile) -> f64 {
    corridor_in(layout, ends_in(tile).walls_within(tile.stage), OUTER_WALL)
}

fn solution_corridor(layout: &Layout, tile: &Tile) -> f64 {
    corridor_in(layout, tile.stage, BEYOND_SOLUTION)
}

/// Describes the mazes whose corridors are narrower than they need, if there are any.
fn narrower(measured: &[Measured<'_>], min_corridor: impl Fn(&Params) -> f64) -> Option<Narrow> {
    let is_narrow = |entry: &&Measured<'_>| entry.corridor < min_corridor(entry.maze.params);
    let narrow: Vec<_> = measured.iter().filter(is_narrow).collect();
    let narrowest = narrow.iter().map(|entry| entry.corridor).reduce(f64::min)?;
    Some(Narrow {
        mazes: numbered(NOUN, narrow.iter().map(|entry| entry.maze.number)),
        // Rounding up could show a width that looks sufficient.
        millimetres: decimal((narrowest.max(0.0) / MM * 10.0).floor() / 10.0, 1),
    })
}

impl MazeSection {
    fn too_fine(&self, measured: &[Measured<'_>], tile: &Tile) -> Option<Diagnostic> {
        let finest = |params: &Params| FINEST_CORRIDOR * params.layout.grid.fineness();
        let Narrow { mazes, millimetres } = narrower(measured, finest)?;
        let cause =
            format!("{mazes} would be too fine to print, with corridors of {millimetres} mm");
        let mut smaller = Vec::new();
        if self.spec.settings.is_sized() {
            let worst =
                measured.iter().min_by(|a, b| a.corridor.total_cmp(&b.corridor))?.maze.params;
            let is_wide = |layout: &Layout| puzzle_corridor(layout, tile) >= PENCIL_CORRIDOR;
            smaller.extend(worst.layout.shrinking().filter(is_wide));
        }
        let help = self.size_advice(smaller, &self.roomier());
        Some(Diagnostic::error("too-fine", cause).advise(help))
    }

    fn too_fine_for_questions(
        &self,
        measured: &[Measured<'_>],
        style: &Style,
    ) -> Option<Diagnostic> {
        let promised = style.promised_type?;
        let ems = |params: &Params| params.trail.as_ref().map_or(0.0, Trail::question_ems);
        let Narrow { mazes, .. } = narrower(measured, |params| promised * ems(params))?;
        let size = measured
            .iter()
            .map(|entry| entry.corridor / ems(entry.maze.params))
            .fold(promised, f64::min);
        let help = format!("use a smaller `size` or shorter answers, or {}", self.roomier());
        Some(broken_promise(&mazes, size, style).advise(help))
    }

    fn too_narrow(&self, measured: &[Measured<'_>]) -> Option<Diagnostic> {
        let settings = &self.spec.settings;
        let (min_corridor, whom) = match settings.sizing {
            Sizing::Ages([youngest, _]) => (min_corridor(youngest), format!("age {youngest}")),
            _ => (PENCIL_CORRIDOR, "a pencil".to_owned()),
        };
        let Narrow { mazes, millimetres } = narrower(measured, |_| min_corridor)?;
        let needed = decimal(min_corridor / MM, 1);
        let cause = format!(
            "in {mazes} corridors narrow to {millimetres} mm, and {whom} needs {needed} mm"
        );
        let smaller = if settings.is_sized() { "use a smaller size, or " } else { "" };
        let help = format!("{smaller}{}", self.roomier());
        Some(Diagnostic::warning("narrow-corridor", cause).advise(help))
    }
}

impl Legibility for MazeSection {
    fn check_puzzles(&self, ids: &[PuzzleId], style: &Style, tile: &Tile) -> Option<Diagnostic> {
        let mut measured = Vec::new();
        for maze in ids.iter().filter_map(|&id| self.printed(id)) {
            measured.push(Measured { corridor: puzzle_corridor(&maze.params.layout, tile), maze });
        }
        let diagnostic = self
            .too_fine(&measured, tile)
            .or_else(|| self.too_fine_for_questions(&measured, style))
            .or_else(|| self.too_narrow(&measured))?;
        Some(diagnostic.at(&self.spec.size_location))
    }

    fn is_solution_legible(&self, id: PuzzleId, tile: &Tile, style: &Style, is_key: bool) -> bool {
        let Params { layout, trail, .. } = self.schedule.params(id);
        let min_corridor = style.theme.legible_corridor() * if is_key { KEY_SHARE } else { 1.0 };
        let answer_width = trail
            .as_ref()
            .map_or(0.0, |trail| trail.width_in_ems() * MIN_ANSWER_TYPE.max(style.hard_min_type()));
        solution_corridor(layout, tile) >= min_corridor * layout.grid.fineness()
            && answer_width <= tile.boxes.width()
    }

    fn check_solutions(
        &self,
        tiles: &[(PuzzleId, &Tile)],
        _: &Style,
        is_crowded: bool,
    ) -> Option<Diagnostic> {
        let mut measured = Vec::new();
        for &(id, tile) in tiles {
            if let Some(maze) = self.printed(id) {
                measured.push(Measured {
                    corridor: solution_corridor(&maze.params.layout, tile),
                    maze,
                });
            }
        }
        if let Some(Narrow { mazes, millimetres }) = narrower(&measured, |_| FINEST_CORRIDOR) {
            let cause = format!(
                "the solution of {mazes} would be too fine to print, \
                 with corridors of {millimetres} mm"
            );
            return Some(Diagnostic::error("too-fine", cause));
        }
        let Narrow { mazes, millimetres } = narrower(&measured, |_| NARROW_SOLUTION)?;
        let cause = format!("in the solution of {mazes} corridors narrow to {millimetres} mm");
        is_crowded.then(|| Diagnostic::warning("narrow-corridor", cause))
    }
}

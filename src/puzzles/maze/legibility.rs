//! Whether mazes will be wide enough on paper, judged before any is made.

use super::NAME;
use super::draw::EndRoom;
use super::fitting::Page;
use super::orders::{MazePlan, Printed};
use super::v1::{Layout, Params, Sizing, least_corridor};
use crate::diagnostic::{Diagnostic, numbered};
use crate::geometry::{MM, Rect, Size, decimal};
use crate::style::{Theme, Tile};

/// Below this many points a corridor is mostly ink.
pub const FINEST_CORRIDOR: f64 = 2.0;
/// Narrower corridors than these earn a warning: one takes a pencil, the other only an eye.
pub const NARROW_PUZZLE: f64 = 2.0 * MM;
const NARROW_SOLUTION: f64 = 1.0 * MM;
/// In cells: what the outer wall adds to a maze, and what the route's two ends add as well.
const BEYOND_PUZZLE: Size = Size::new(0.2, 0.2);
const BEYOND_SOLUTION: Size = Size::new(0.2, 2.0);
/// A key is read by a teacher, who wants few pages to leaf through, so it may be this much finer.
const KEY_SHARE: f64 = 0.8;
/// The least type in the boxes under a solution, in points.
const ANSWER_TYPE: f64 = 8.0;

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

fn corridor(order: &Params, room: Rect, beyond: Size) -> f64 {
    let extent = order.layout.extent() + beyond;
    (room.width() / extent.width).min(room.height() / extent.height) * order.layout.grid.corridor()
}

fn narrower(all: &[Measured<'_>], least: impl Fn(&Params) -> f64) -> Option<Narrow> {
    let narrow = || all.iter().filter(|one| one.corridor < least(one.maze.order));
    let narrowest = narrow().map(|one| one.corridor).reduce(f64::min)?;
    Some(Narrow {
        mazes: numbered(NAME, narrow().map(|one| one.maze.number)),
        millimetres: decimal((narrowest.max(0.0) / MM * 10.0).floor() / 10.0, 1),
    })
}

pub fn is_solution_legible(order: &Params, tile: &Tile, theme: &Theme, is_key: bool) -> bool {
    let least = theme.legible_corridor() * if is_key { KEY_SHARE } else { 1.0 };
    let answer = order.trail.as_ref().map_or(0.0, |trail| trail.width_in_ems() * ANSWER_TYPE);
    corridor(order, tile.stage, BEYOND_SOLUTION) >= least * order.layout.grid.fineness()
        && answer <= tile.boxes.width()
}

pub fn puzzle_corridor(order: &Params, tile: &Tile) -> f64 {
    corridor(order, EndRoom::in_tile(tile).walls_within(tile.stage), BEYOND_PUZZLE)
}

pub fn check_puzzles(orders: &MazePlan, page: Page<'_>) -> Option<Diagnostic> {
    let settings = &orders.recipe.settings;
    let measured = orders
        .all_printed()
        .map(|maze| Measured { corridor: puzzle_corridor(maze.order, page.tile), maze });
    let all: Vec<_> = measured.collect();

    let finest = |order: &Params| FINEST_CORRIDOR * order.layout.grid.fineness();
    if let Some(Narrow { mazes, millimetres }) = narrower(&all, finest) {
        let cause =
            format!("{mazes} would be too fine to print, with corridors of {millimetres} mm");
        let worst = all.iter().min_by(|a, b| a.corridor.total_cmp(&b.corridor))?.maze.order;
        let is_wide = |layout: &Layout| {
            puzzle_corridor(&Params { layout: layout.clone(), ..worst.clone() }, page.tile)
                >= NARROW_PUZZLE
        };
        let smaller =
            worst.layout.shrinking().filter(|layout| settings.is_sized() && is_wide(layout));
        let help = match orders.size_that_builds(page, smaller.collect()) {
            Some(size) => format!("write size = \"{size}\"; or {}", orders.roomier()),
            None => orders.roomier(),
        };
        return Some(Diagnostic::error("too-fine", cause).advise(help));
    }

    let (least, whom) = match settings.sizing {
        Sizing::Ages([youngest, _]) => (least_corridor(youngest), format!("age {youngest}")),
        _ => (NARROW_PUZZLE, "a pencil".to_owned()),
    };
    let Narrow { mazes, millimetres } = narrower(&all, |_| least)?;
    let needed = decimal(least / MM, 1);
    let cause =
        format!("in {mazes} corridors narrow to {millimetres} mm, and {whom} needs {needed} mm");
    let smaller = if settings.is_sized() { "use a smaller size, or " } else { "" };
    let help = format!("{smaller}{}", orders.roomier());
    Some(Diagnostic::warning("narrow-corridor", cause).advise(help))
}

pub fn check_solutions<'a>(
    placed: impl Iterator<Item = (Printed<'a>, &'a Tile)>,
    is_crowded: bool,
) -> Option<Diagnostic> {
    let measure = |(maze, tile): (Printed<'a>, &Tile)| Measured {
        corridor: corridor(maze.order, tile.stage, BEYOND_SOLUTION),
        maze,
    };
    let all: Vec<_> = placed.map(measure).collect();
    if let Some(Narrow { mazes, millimetres }) = narrower(&all, |_| FINEST_CORRIDOR) {
        let cause = format!(
            "the solution of {mazes} would be too fine to print, with corridors of {millimetres} mm"
        );
        return Some(Diagnostic::error("too-fine", cause));
    }
    let Narrow { mazes, millimetres } = narrower(&all, |_| NARROW_SOLUTION)?;
    let cause = format!("in the solution of {mazes} corridors narrow to {millimetres} mm");
    is_crowded.then(|| Diagnostic::warning("narrow-corridor", cause))
}

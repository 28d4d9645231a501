//! Warns about mazes that did not come out as planned.

use super::draw::ends_in;
use super::puzzle::Maze;
use super::section::MazeSection;
use super::spec::NOUN;
use super::v1::{Aims, Algorithm, Sizing, min_corridor};
use crate::diagnostic::{Diagnostic, counted, numbered};
use crate::geometry::{MM, decimal, fit, scale_of};
use crate::puzzles::{Difficulty, PuzzleId};
use crate::style::Tile;

/// A miss of up to this many rungs earns no warning, if it leaves a rising section in order.
const NEAR_MISS: i32 = 4;
/// Mazes with fewer cells than this have hardly any range of difficulty.
const TINY_CELLS: usize = 20;

pub fn review(
    section: &MazeSection,
    aims: &Aims,
    mazes: &[(PuzzleId, &Maze)],
    tile: &Tile,
) -> Vec<Diagnostic> {
    let warnings = [
        missed_difficulty(section, aims, mazes),
        dropped_specks(section, mazes),
        shrunk(section, mazes),
        narrowed_by_growth(section, mazes, tile),
    ];
    let location = &section.spec.size_location;
    warnings.into_iter().flatten().map(|warning| warning.at(location)).collect()
}

/// Returns the numbers of the mazes that missed their difficulty by enough to matter.
fn missed_numbers(
    section: &MazeSection,
    aims: &Aims,
    mazes: &[(PuzzleId, &Maze)],
) -> Option<Vec<usize>> {
    let is_rising =
        section.spec.settings.difficulty == Difficulty::Rising && !section.schedule.is_class;
    let falls_at = |index: usize| {
        (1..mazes.len()).contains(&index) && mazes[index].1.score < mazes[index - 1].1.score
    };
    let mut missed = Vec::new();
    for (index, &(id, maze)) in mazes.iter().enumerate() {
        let miss = aims.of(section.schedule.params(id)).miss(maze.score);
        let is_in_order = !falls_at(index) && !falls_at(index + 1);
        let is_harmless = is_rising && miss <= NEAR_MISS && is_in_order;
        if miss > 0 && !is_harmless {
            missed.push(section.printed(id)?.number);
        }
    }
    Some(missed)
}

fn missed_difficulty(
    section: &MazeSection,
    aims: &Aims,
    mazes: &[(PuzzleId, &Maze)],
) -> Option<Diagnostic> {
    let missed = missed_numbers(section, aims, mazes)?;
    if missed.is_empty() {
        return None;
    }
    let total = if section.schedule.is_class {
        format!(" ({} in all sets)", missed.len())
    } else {
        String::new()
    };
    let cause = format!(
        "{}{total} could not be given the planned difficulty, and got the nearest that was found",
        numbered(NOUN, missed)
    );
    let largest = mazes.iter().map(|(_, maze)| maze).max_by_key(|maze| maze.cells)?;
    let warning = match section.spec.settings.sizing {
        Sizing::Ages([youngest, _]) if largest.cells < TINY_CELLS => {
            let corridor = decimal(min_corridor(youngest) / MM, 1);
            let cause = format!(
                "{cause}: age {youngest} needs corridors of {corridor} mm, \
                 so there is room for only {} cells",
                largest.size
            );
            Diagnostic::warning("difficulty-missed", cause).advise(section.roomier())
        }
        _ => Diagnostic::warning("difficulty-missed", cause).advise(difficulty_advice(section)),
    };
    Some(warning)
}

/// Says what would help the section's mazes to reach their difficulty.
fn difficulty_advice(section: &MazeSection) -> String {
    let settings = &section.spec.settings;
    let mut cures = vec!["use larger mazes"];
    if settings.algorithms != [Algorithm::Auto] {
        cures.push("remove `algorithm`");
    }
    if settings.grids.len().max(settings.shapes.len()) > 1 {
        cures.push("give each grid and shape a section of its own");
    }
    if settings.difficulty != Difficulty::Any && !section.schedule.is_class {
        cures.push("set difficulty = \"any\"");
    }
    cures.join(", or ")
}

/// Warns of mazes that had to grow until their corridors were too narrow for the section's age.
fn narrowed_by_growth(
    section: &MazeSection,
    mazes: &[(PuzzleId, &Maze)],
    tile: &Tile,
) -> Option<Diagnostic> {
    let Sizing::Ages([youngest, _]) = section.spec.settings.sizing else { return None };
    let is_narrow = |maze: &Maze| {
        let room = ends_in(tile).walls_within(tile.stage);
        maze.drawing.corridor * scale_of(fit(maze.drawing.bounds, room)) < min_corridor(youngest)
    };
    let grown = mazes.iter().filter(|(_, maze)| maze.has_grown && is_narrow(maze));
    let numbers: Vec<_> = grown.filter_map(|&(id, _)| Some(section.printed(id)?.number)).collect();
    if numbers.is_empty() {
        return None;
    }
    let cause = format!(
        "{} had to get more cells, and so narrower corridors than age {youngest} needs",
        numbered(NOUN, numbers)
    );
    Some(Diagnostic::warning("narrow-corridor", cause).advise(section.roomier()))
}

/// Warns of mazes that got fewer cells for the sake of the page's look, and so are other mazes.
fn shrunk(section: &MazeSection, mazes: &[(PuzzleId, &Maze)]) -> Option<Diagnostic> {
    if section.spec.settings.large_print.is_some() {
        return None;
    }
    let smaller = mazes.iter().filter(|(_, maze)| section.is_capped || maze.has_shrunk);
    let numbers: Vec<_> =
        smaller.filter_map(|&(id, _)| Some(section.printed(id)?.number)).collect();
    if numbers.is_empty() {
        return None;
    }
    let cause = format!(
        "{} had to get fewer cells to fit the page, so another theme, font or margin can give other mazes",
        numbered(NOUN, numbers)
    );
    Some(
        Diagnostic::warning("maze-shrunk", cause)
            .advise(format!("give a `size`; or {}", section.roomier())),
    )
}

/// Warns that parts of a shape from the user's file were too small to keep.
fn dropped_specks(section: &MazeSection, mazes: &[(PuzzleId, &Maze)]) -> Option<Diagnostic> {
    let has_user_shape =
        |id| section.schedule.params(id).layout.shape.as_ref().is_some_and(|shape| shape.is_own);
    let with_specks = || mazes.iter().filter(|&&(id, maze)| maze.specks > 0 && has_user_shape(id));
    let (_, first) = with_specks().next()?;
    let numbers = with_specks().filter_map(|&(id, _)| Some(section.printed(id)?.number));
    let cause = format!(
        "{} of the shape had to be left out of {}",
        counted(first.specks, "speck"),
        numbered(NOUN, numbers)
    );
    Some(Diagnostic::warning("specks-dropped", cause).advise("use a larger size, or erase them"))
}

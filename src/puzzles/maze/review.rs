//! Warnings about mazes that came out otherwise than planned.

use super::draw::ends_in;
use super::puzzle::Maze;
use super::section::MazeSection;
use super::spec::NOUN;
use super::v1::{Aims, Algorithm, Sizing, min_corridor};
use crate::diagnostic::{Diagnostic, counted, numbered};
use crate::geometry::{MM, decimal, fit, scale_of};
use crate::puzzles::{Difficulty, PuzzleId};
use crate::style::Tile;

/// A miss of up to this many rungs is no news, if it leaves a rising section in order.
const NEAR_MISS: i32 = 4;
/// Mazes with fewer cells than this have hardly any range of difficulty.
const TINY: usize = 20;

pub fn review(
    section: &MazeSection,
    aims: &Aims,
    mazes: &[(PuzzleId, &Maze)],
    tile: &Tile,
) -> Vec<Diagnostic> {
    let warnings = [
        missed_difficulty(section, aims, mazes),
        dropped_specks(section, mazes),
        grown(section, mazes, tile),
    ];
    let at = &section.spec.size_location;
    warnings.into_iter().flatten().map(|warning| warning.at(at)).collect()
}

fn missed_difficulty(
    section: &MazeSection,
    aims: &Aims,
    mazes: &[(PuzzleId, &Maze)],
) -> Option<Diagnostic> {
    let is_class = section.schedule.is_class;
    let is_rising = section.spec.settings.difficulty == Difficulty::Rising && !is_class;
    let falls =
        |at: usize| (1..mazes.len()).contains(&at) && mazes[at].1.score < mazes[at - 1].1.score;

    let mut missed = Vec::new();
    for (at, &(id, maze)) in mazes.iter().enumerate() {
        let miss = aims.of(section.schedule.params(id)).miss(maze.score);
        let is_harmless = is_rising && miss <= NEAR_MISS && !falls(at) && !falls(at + 1);
        if miss > 0 && !is_harmless {
            missed.push(section.printed(id)?.number);
        }
    }
    if missed.is_empty() {
        return None;
    }
    let whose = if is_class { format!(" ({} in all sets)", missed.len()) } else { String::new() };
    let cause = format!(
        "{}{whose} could not be given the planned difficulty, and got the nearest that was found",
        numbered(NOUN, missed)
    );
    let largest = mazes.iter().map(|(_, maze)| maze).max_by_key(|maze| maze.cells)?;
    let warning = match section.spec.settings.sizing {
        Sizing::Ages([youngest, _]) if largest.cells < TINY => {
            let corridor = decimal(min_corridor(youngest) / MM, 1);
            let cause = format!(
                "{cause}: age {youngest} needs corridors of {corridor} mm, \
                 so there is room for only {} cells",
                largest.size
            );
            Diagnostic::warning("difficulty-missed", cause).advise(section.roomier())
        }
        _ => Diagnostic::warning("difficulty-missed", cause).advise(steadier(section)),
    };
    Some(warning)
}

/// What would help the section's mazes to reach their difficulty.
fn steadier(section: &MazeSection) -> String {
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

/// A maze for an age that had to grow has narrower corridors than that age asks.
fn grown(section: &MazeSection, mazes: &[(PuzzleId, &Maze)], tile: &Tile) -> Option<Diagnostic> {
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

fn dropped_specks(section: &MazeSection, mazes: &[(PuzzleId, &Maze)]) -> Option<Diagnostic> {
    let is_own =
        |id| section.schedule.params(id).layout.shape.as_ref().is_some_and(|shape| shape.is_own);
    let specked = || mazes.iter().filter(|&&(id, maze)| maze.specks > 0 && is_own(id));
    let (_, first) = specked().next()?;
    let numbers = specked().filter_map(|&(id, _)| Some(section.printed(id)?.number));
    let cause = format!(
        "{} of the shape had to be left out of {}",
        counted(first.specks, "speck"),
        numbered(NOUN, numbers)
    );
    Some(Diagnostic::warning("specks-dropped", cause).advise("use a larger size, or erase them"))
}

//! What to tell the user about mazes that failed, or that came out otherwise than planned.

use std::collections::HashSet;

use super::NAME;
use super::generator::MazeGenerator;
use super::made::Maze;
use super::v1::{Aim, Layout, Order, Trail, Trouble};
use crate::diagnostic::{Diagnostic, counted, numbered};
use crate::puzzles::{Difficulty, PuzzleId, Request, Setback};
use crate::random::Digest;

const SHAPE_LOST: &str = "shape-lost";
const TRAIL_TOO_LONG: &str = "trail-too-long";
const TOO_FEW: &str = "too-few-mazes";
pub const UNPROVEN: &str = "unproven";

/// A size is advised only if this many seeds work at it, and the trail takes at most this share
/// of its cells. No larger boards than this are tried.
const TRIALS: u64 = 3;
const ROOMY_TRAIL: f64 = 0.4;
const LARGEST_TRIAL: f64 = 100_000.0;
/// A miss of up to this many rungs is no news, if it leaves a rising section in order.
const NEAR_MISS: i32 = 4;

pub fn setback(order: &Order, trouble: Trouble) -> Setback {
    match trouble {
        Trouble::ShapeLost => {
            let shape = order.layout.shape.as_ref();
            let subject = shape.map_or("the grid", |shape| &shape.name).to_owned();
            Setback { code: SHAPE_LOST, subject }
        }
        Trouble::TrailTooLong => Setback { code: TRAIL_TOO_LONG, subject: String::new() },
        Trouble::TooFew => Setback { code: TOO_FEW, subject: String::new() },
    }
}

/// The least larger size at which an order succeeds.
fn size_that_works(order: &Order, least_route: usize, seed: Digest) -> Option<String> {
    let aim = Aim { least_route, ..Aim::default() };
    let works = |layout: &Layout| {
        let larger = Order { layout: layout.clone(), ..order.clone() };
        least_route as f64 <= ROOMY_TRAIL * layout.cells()
            && (0..TRIALS)
                .all(|trial| larger.draft(&aim, seed.with(trial), &HashSet::new()).is_ok())
    };
    let larger = order.layout.growing().skip(1);
    let found = larger.take_while(|layout| layout.cells_needed() < LARGEST_TRIAL).find(works)?;
    Some(found.size())
}

pub fn explain(generator: &MazeGenerator<'_>, request: Request, setback: &Setback) -> Diagnostic {
    let recipe = &generator.orders.recipe;
    let order = generator.order(request.id);
    let maze = generator.orders.name(order.place);
    let size = order.layout.size();
    let subject = &setback.subject;
    let larger_or = |otherwise: &str| match size_that_works(
        order,
        generator.aims.of(order).least_route,
        request.seed,
    ) {
        Some(size) => format!("it needs size = \"{size}\" or more; or {otherwise}"),
        None => otherwise.to_owned(),
    };
    let fault = |cause: String| Diagnostic::error(setback.code, cause);
    match setback.code {
        SHAPE_LOST => fault(format!(
            "{subject} is lost at size {size}, in {maze}: too much of it is thinner than a corridor"
        ))
        .advise(larger_or("use a fatter shape or a shorter text"))
        .at(&recipe.size_at),
        TRAIL_TOO_LONG => {
            let trail = match &order.trail {
                Some(Trail::Word(word)) => format!("the word \"{word}\""),
                _ => "the count".to_owned(),
            };
            fault(format!("{trail} is too long for {maze}, at size {size}"))
                .advise(larger_or("use a shorter trail"))
                .at(&recipe.trail_at)
        }
        TOO_FEW => fault(format!(
            "size {size} has too few different mazes: none was left for {maze}, \
             and a book never holds one twice"
        ))
        .advise("use a larger size, or a lower count")
        .at(&recipe.count_at),
        _ => fault(format!("{maze} failed its proof ({subject})"))
            .advise(
                "this is a fault in puzzlebook: please report it with the spec and the seed, \
                 and use another seed meanwhile",
            )
            .at(&recipe.size_at),
    }
}

pub fn review(generator: &MazeGenerator<'_>, mazes: &[(PuzzleId, &Maze)]) -> Vec<Diagnostic> {
    let warnings = [missed_difficulty(generator, mazes), dropped_specks(generator, mazes)];
    let at = &generator.orders.recipe.size_at;
    warnings.into_iter().flatten().map(|warning| warning.at(at)).collect()
}

fn missed_difficulty(
    generator: &MazeGenerator<'_>,
    mazes: &[(PuzzleId, &Maze)],
) -> Option<Diagnostic> {
    let is_class = generator.orders.schedule.is_class;
    let is_rising = generator.orders.recipe.settings.difficulty == Difficulty::Rising && !is_class;
    let falls =
        |at: usize| (1..mazes.len()).contains(&at) && mazes[at].1.score < mazes[at - 1].1.score;

    let mut missed = Vec::new();
    for (at, &(id, maze)) in mazes.iter().enumerate() {
        let miss = generator.aims.of(generator.order(id)).miss(maze.score);
        let is_harmless = is_rising && miss <= NEAR_MISS && !falls(at) && !falls(at + 1);
        if miss > 0 && !is_harmless {
            missed.push(generator.orders.printed(id)?.number);
        }
    }
    if missed.is_empty() {
        return None;
    }
    let whose = if is_class { format!(" ({} in all sets)", missed.len()) } else { String::new() };
    let cause = format!(
        "{}{whose} could not be given the planned difficulty, and got the nearest that was found",
        numbered(NAME, missed)
    );
    let help = "use larger mazes or algorithm = \"auto\", keep a section's mazes more alike, \
                or set difficulty = \"any\"";
    Some(Diagnostic::warning("difficulty-missed", cause).advise(help))
}

fn dropped_specks(
    generator: &MazeGenerator<'_>,
    mazes: &[(PuzzleId, &Maze)],
) -> Option<Diagnostic> {
    let is_own = |id| generator.order(id).layout.shape.as_ref().is_some_and(|shape| shape.is_own);
    let specked = || mazes.iter().filter(|&&(id, maze)| maze.specks > 0 && is_own(id));
    let (_, first) = specked().next()?;
    let numbers = specked().filter_map(|&(id, _)| Some(generator.orders.printed(id)?.number));
    let cause = format!(
        "{} of the shape had to be left out of {}",
        counted(first.specks, "speck"),
        numbered(NAME, numbers)
    );
    Some(Diagnostic::warning("specks-dropped", cause).advise("use a larger size, or erase them"))
}

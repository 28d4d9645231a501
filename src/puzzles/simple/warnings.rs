//! What a user should know about a simple kind's finished puzzles.

use std::collections::{BTreeSet, HashSet};

use super::v1::Schedule;
use crate::diagnostic::{Diagnostic, Noun, numbered};
use crate::puzzles::pictures::PictureHands;
use crate::puzzles::{Ability, GeneratedPuzzle, Level, PuzzleId};

/// Warns if a set's pictures run out. Pages of many pictures soon use any set up, and do not count.
pub fn repeated_pictures(
    schedule: &Schedule,
    pictures: &PictureHands,
    puzzles: &[(PuzzleId, &dyn GeneratedPuzzle)],
) -> Option<Diagnostic> {
    let mut places = HashSet::new();
    for (id, _) in puzzles {
        let draws = pictures.get(&(schedule.context.ability(id.set), id.place));
        let first = draws.and_then(|draws| draws.first());
        if first.is_some_and(|draw| draw.is_repeat && draw.subjects.len() == 1) {
            places.insert(id.place);
        }
    }
    let cause = format!(
        "the pictures that suit this section run out, so {} of them come again",
        places.len()
    );
    let help = "choose a larger set or several sets, or make fewer puzzles";
    (!places.is_empty()).then(|| Diagnostic::warning("pictures-repeated", cause).advise(help))
}

/// Warns if a picture cannot have the level that the spec asks for.
pub fn other_levels(
    schedule: &Schedule,
    noun: Noun,
    puzzles: &[(PuzzleId, &dyn GeneratedPuzzle)],
) -> Option<Diagnostic> {
    let context = &schedule.context;
    let mut numbers = BTreeSet::new();
    let mut levels = BTreeSet::new();
    for &(id, puzzle) in puzzles {
        if context.ability(id.set) == Ability::Normal
            && puzzle.level() != Some(schedule.slot(id, None).grade.level)
        {
            numbers.extend(context.numbers[id.place]);
            levels.extend(puzzle.level());
        }
    }
    let cause = format!(
        "the level of {} is {}, the nearest to yours that the pictures and the page allow",
        numbered(noun, numbers.iter().copied()),
        Vec::from_iter(levels.into_iter().map(Level::name)).join(" or ")
    );
    let help =
        "remove `level` to let each picture have its own, or use other pictures or a larger page";
    (!numbers.is_empty()).then(|| Diagnostic::warning("other-level", cause).advise(help))
}

//! Orders the calls of each game, once all its cards are settled.

use std::collections::BTreeMap;

use crate::compose::{CalledGame, ClassPuzzle};
use crate::diagnostic::Diagnostic;
use crate::parallel;
use crate::plan::{Job, Plan};
use crate::puzzles::Generator;
use crate::spec::{Section, Spec};

/// Returns the games in the order of their sections. `puzzles` are those of the whole class.
pub fn call(
    spec: &Spec,
    plan: &Plan,
    generators: &[Box<dyn Generator + '_>],
    puzzles: &[ClassPuzzle],
) -> Result<Vec<CalledGame>, Diagnostic> {
    let mut games = BTreeMap::<_, Vec<_>>::new();
    for ClassPuzzle { section, id, puzzle } in puzzles {
        if let Some(game) = plan.sections[*section].game(*id) {
            games.entry((*section, game)).or_default().push((*id, &**puzzle));
        }
    }
    let numbers = plan.order.numbers(spec.sections.iter().map(Section::count));
    let games = parallel::map(&Vec::from_iter(games), |&((section, game), ref cards)| {
        let list = generators[section]
            .call(cards)
            .map_err(|error| error.as_unproven("a caller's list"))?;
        let id = cards[list.winner].0;
        let winner = Job { section, id, number: numbers[section][id.place].unwrap_or(0) };
        Ok(CalledGame { section, game, list, winner })
    });
    games.into_iter().collect()
}

//! Warns of what a book gives away: puzzles that an earlier volume has, and its neighbours' answers.

use std::collections::{BTreeMap, HashSet};
use std::sync::Arc;

use crate::diagnostic::{Diagnostic, numbered};
use crate::plan::Plan;
use crate::puzzles::GeneratedPuzzle;
use crate::spec::Spec;
use crate::spec_format::SpecFormat;

/// A puzzle spoils another if it lists at least this many of its answers.
const MIN_SPOILED_WORDS: usize = 2;

pub fn review(
    spec: &Spec,
    plan: &Plan,
    puzzles: &[Arc<dyn GeneratedPuzzle>],
    avoided: &HashSet<u64>,
) -> Vec<Diagnostic> {
    let mut repeated = BTreeMap::<usize, Vec<usize>>::new();
    let mut spoiled = BTreeMap::<usize, Vec<usize>>::new();
    for (index, job) in plan.jobs.iter().enumerate() {
        // Only the user's own puzzles are kept when another book has them.
        if avoided.contains(&puzzles[index].fingerprint()) {
            repeated.entry(job.section).or_default().push(job.number);
        }
        let is_neighbour = |&other: &usize| {
            plan.jobs
                .get(other)
                .is_some_and(|other| other.id.set == job.id.set && other.section != job.section)
        };
        let mut neighbours = [index.wrapping_sub(1), index + 1].into_iter().filter(is_neighbour);
        // A teacher sets one list in several ways on purpose.
        if spec.worksheet.is_none()
            && neighbours.any(|other| spoils(&*puzzles[other], &*puzzles[index], spec.format))
        {
            spoiled.entry(job.section).or_default().push(job.number);
        }
    }
    let mut warnings = Vec::new();
    for (section, numbers) in repeated {
        let section = &spec.sections[section];
        let cause = format!(
            "a book that this one avoids already has {}",
            numbered(section.kind.noun(), numbers)
        );
        let warning = Diagnostic::warning("repeated-puzzle", cause)
            .advise("give other puzzles, or leave these out with `skip`");
        warnings.push(warning.at(section.settings.size_location()));
    }
    for (section, numbers) in spoiled {
        let section = &spec.sections[section];
        let cause = format!(
            "the puzzle next to {} lists some of the answers",
            numbered(section.kind.noun(), numbers)
        );
        let warning = Diagnostic::warning("answers-given-away", cause)
            .advise("give the two sections different topics or lists under `words`");
        warnings.push(warning.at(section.settings.size_location()));
    }
    warnings
}

fn spoils(lister: &dyn GeneratedPuzzle, asker: &dyn GeneratedPuzzle, format: SpecFormat) -> bool {
    let Some((listed, asked)) = lister.words().zip(asker.words()) else { return false };
    if format == SpecFormat::FIRST && !(listed.are_built_in && asked.are_built_in) {
        return false;
    }
    let listed_keys: HashSet<_> = listed.words.iter().map(|word| word.key()).collect();
    let shared = asked.words.iter().filter(|word| listed_keys.contains(&word.key()));
    asked.are_secret && !listed.are_secret && shared.count() >= MIN_SPOILED_WORDS
}

//! Makes every puzzle of a plan: in parallel, each only once, and with the rerolls.
//!
//! Puzzles depend on the seeds and on the order of settling here, so neither may change.

mod generation;
mod settling;
mod warnings;

use std::sync::Arc;

use super::avoided::Avoided;
use super::cache::PuzzleCache;
use super::{dealing, games};
use crate::compose::{CalledGame, ClassPuzzle};
use crate::diagnostic::{Diagnostic, Error};
use crate::parallel;
use crate::plan::Plan;
use crate::puzzles::{Dealt, GeneratedPuzzle};
use crate::random::Digest;
use crate::spec::Spec;
use generation::{Generation, Task, tasks};

pub struct Generated {
    /// The puzzle of each of the plan's jobs.
    pub puzzles: Vec<Arc<dyn GeneratedPuzzle>>,
    /// What each section was dealt.
    pub dealt: Vec<Dealt>,
    /// The puzzles of every pupil, printed or not, which the pages are laid out for.
    pub whole_class: Vec<ClassPuzzle>,
    pub games: Vec<CalledGame>,
    /// For each set, the fingerprints of the puzzles that it got because its first ones were taken.
    pub replacements: Vec<Vec<u64>>,
    /// For each set, the fingerprints that its code depends on.
    pub coded: Vec<Vec<u64>>,
    pub warnings: Vec<Diagnostic>,
}

/// Makes a book's puzzles, and calls `progress` with the number done and the total.
pub fn make(
    spec: &Spec,
    plan: &Plan,
    seed: u64,
    avoided: &Avoided,
    cache: Option<&PuzzleCache>,
    progress: &(dyn Fn(usize, usize) + Sync),
) -> Result<Generated, Error> {
    let seed =
        spec.series.volume.map_or(seed, |volume| Digest(seed).with_text("volume").with(volume).0);
    let dealt = dealing::deal(spec, plan, seed, avoided);
    let generators = parallel::map_indices(plan.sections.len(), &|section| {
        let seed = spec.sections[section].digest().with(seed);
        plan.sections[section].generator(seed, &dealt[section])
    });
    let avoided = &avoided.fingerprints;
    let generation = Generation { spec, plan, avoided, generators, tasks: tasks(spec, plan, seed) };
    let mut puzzles = match cache {
        Some(cache) => generation.kept_or_first_tries(cache, seed, &dealt, progress)?,
        None => generation.first_tries(&generation.tasks, progress)?,
    };
    let settled = generation.settle(&mut puzzles)?;
    let coded = generation.coded_fingerprints(&puzzles, &settled);
    let blocked = generation.warn_of_blocked_words(&puzzles, &settled);
    let whole_class = generation.whole_class(&puzzles);
    let games = games::call(spec, plan, &generation.generators, &whole_class)?;
    let puzzles = generation.in_job_order(puzzles);
    let warnings =
        [generation.review(&puzzles), generation.warn_of_sharing(&puzzles), blocked].concat();
    drop(generation);
    Ok(Generated {
        puzzles,
        dealt,
        whole_class,
        games,
        warnings,
        coded,
        replacements: settled.replacements,
    })
}

impl Generation<'_> {
    fn whole_class(&self, puzzles: &[Arc<dyn GeneratedPuzzle>]) -> Vec<ClassPuzzle> {
        let mut all = Vec::with_capacity(puzzles.len());
        for (&Task { section, id, .. }, puzzle) in self.tasks.iter().zip(puzzles) {
            if !self.spec.sections[section].is_skipped(id.place) {
                all.push(ClassPuzzle { section, id, puzzle: puzzle.clone() });
            }
        }
        all
    }

    /// Moves the puzzles from the order of the tasks into that of the jobs, and drops the rest.
    fn in_job_order(
        &self,
        puzzles: Vec<Arc<dyn GeneratedPuzzle>>,
    ) -> Vec<Arc<dyn GeneratedPuzzle>> {
        let mut puzzles: Vec<_> = puzzles.into_iter().map(Some).collect();
        self.plan.jobs.iter().filter_map(|job| puzzles[self.task_of(job)].take()).collect()
    }
}

//! A book's tasks with their seeds, and the first try of each.

use std::collections::{BTreeSet, HashSet};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use crate::diagnostic::{Diagnostic, Error};
use crate::parallel;
use crate::pipeline::cache::{self, PuzzleCache};
use crate::plan::{Job, Plan};
use crate::puzzles::{Dealt, GeneratedPuzzle, Generator, Outcome, PuzzleId, Request};
use crate::random::Digest;
use crate::spec::Spec;

/// Puzzles are made in parallel up to this many cells, which bounds memory on many cores.
const BATCH_CELLS: usize = 1_500_000;

/// Each reason to make a puzzle has seeds of its own.
const FIRST_TRY: Digest = Digest(0);
pub const AFTER_REPEAT: Digest = Digest(1);
pub const AFTER_REROLL: Digest = Digest(2);

/// One puzzle to make. Skipped places are made too, so that leaving them out changes no other.
#[derive(Clone, Copy)]
pub struct Task {
    pub section: usize,
    pub id: PuzzleId,
    /// Everything that its seeds depend on, except the reason for making it.
    pub digest: Digest,
    pub set_seed: Digest,
    pub is_hurried: bool,
    pub rerolls: usize,
}

impl Task {
    pub fn request(&self, reason: Digest) -> Request {
        let Self { id, set_seed, is_hurried, rerolls, .. } = *self;
        Request { id, seed: self.digest.with(reason.0), set_seed, is_hurried, rerolls }
    }
}

pub struct Generation<'a> {
    pub spec: &'a Spec,
    pub plan: &'a Plan,
    /// The fingerprints of other books' puzzles.
    pub avoided: &'a HashSet<u64>,
    /// The generator of each section.
    pub generators: Vec<Box<dyn Generator + 'a>>,
    /// These are sorted by section, set and place.
    pub tasks: Vec<Task>,
}

pub fn tasks(spec: &Spec, plan: &Plan, seed: u64) -> Vec<Task> {
    let mut tasks = Vec::new();
    for (index, section) in spec.sections.iter().enumerate() {
        let section_digest = section.digest();
        for id in PuzzleId::all(plan.sets.len(), section.count()) {
            let set_digest = plan.sets[id.set].digest.0;
            let digest = section_digest.with(id.place as u64).with(set_digest).with(seed);
            let set_seed = section_digest.with(set_digest).with(seed);
            tasks.push(Task {
                section: index,
                id,
                digest,
                set_seed,
                is_hurried: false,
                rerolls: 0,
            });
        }
    }
    tasks
}

impl Generation<'_> {
    fn batches<'t>(&self, tasks: &'t [Task]) -> Vec<&'t [Task]> {
        let mut batches = Vec::new();
        let mut start = 0;
        let mut cells = 0;
        for (index, task) in tasks.iter().enumerate() {
            let task_cells = self.plan.sections[task.section].batched_cells(task.id);
            if cells + task_cells > BATCH_CELLS && index > start {
                batches.push(&tasks[start..index]);
                start = index;
                cells = 0;
            }
            cells += task_cells;
        }
        batches.push(&tasks[start..]);
        batches
    }

    /// Returns the first tries of all tasks, and makes only those of sections that are not kept.
    pub fn kept_or_first_tries(
        &self,
        cache: &PuzzleCache,
        seed: u64,
        dealt: &[Dealt],
        progress: &(dyn Fn(usize, usize) + Sync),
    ) -> Result<Vec<Arc<dyn GeneratedPuzzle>>, Error> {
        let sections = 0..self.spec.sections.len();
        let keys: Vec<_> = sections
            .map(|index| cache::key(self.spec, self.plan, index, seed, &dealt[index]))
            .collect();
        let kept: Vec<_> = keys.iter().map(|&key| cache.get(key)).collect();
        let missing: Vec<_> =
            self.tasks.iter().copied().filter(|task| kept[task.section].is_none()).collect();
        progress(0, missing.len());
        let mut made = self.first_tries(&missing, progress)?.into_iter();

        let mut puzzles = Vec::with_capacity(self.tasks.len());
        for ((section, key), kept) in self.spec.sections.iter().zip(keys).zip(kept) {
            let count = self.plan.sets.len() * section.count();
            let tries = kept.unwrap_or_else(|| made.by_ref().take(count).collect());
            cache.insert(key, tries.clone());
            puzzles.extend(tries);
        }
        Ok(puzzles)
    }

    /// Makes each puzzle as if it were alone in the book.
    pub fn first_tries(
        &self,
        tasks: &[Task],
        progress: &(dyn Fn(usize, usize) + Sync),
    ) -> Result<Vec<Arc<dyn GeneratedPuzzle>>, Error> {
        let count = AtomicUsize::new(0);
        let done = || progress(count.fetch_add(1, Ordering::Relaxed) + 1, tasks.len());
        let make_section = |tasks: &&[Task]| {
            let requests: Vec<_> = tasks.iter().map(|task| task.request(FIRST_TRY)).collect();
            self.generators[tasks[0].section].make(&requests, &done)
        };
        let mut outcomes = Vec::with_capacity(tasks.len());
        for batch in self.batches(tasks) {
            let sections: Vec<_> = batch.chunk_by(|a, b| a.section == b.section).collect();
            outcomes.extend(parallel::map(&sections, make_section).into_iter().flatten());
        }
        Error::unless_clean(self.explain(tasks, &outcomes))?;
        Ok(outcomes.into_iter().flatten().map(Arc::from).collect())
    }

    /// Explains each distinct error in a section once, for the first puzzle that has it.
    fn explain(&self, tasks: &[Task], outcomes: &[Outcome]) -> Vec<Diagnostic> {
        let mut reported = HashSet::new();
        let mut faults = Vec::new();
        for (task, outcome) in tasks.iter().zip(outcomes) {
            if let Err(error) = outcome
                && reported.insert((task.section, error))
            {
                let fault = self.generators[task.section].explain(task.request(FIRST_TRY), error);
                let has_it = |(other, outcome): &(&Task, &Outcome)| {
                    other.section == task.section && outcome.as_ref().err() == Some(error)
                };
                let sets = tasks.iter().zip(outcomes).filter(has_it).map(|(task, _)| task.id.set);
                faults.push(fault.for_pupils(&self.spec.names_unless_all(&sets.collect())));
            }
        }
        faults
    }

    /// Makes a puzzle whose fingerprint is not in `taken`, and adds it there.
    pub fn remake(
        &self,
        task: &Task,
        reason: Digest,
        like: Option<&dyn GeneratedPuzzle>,
        taken: &mut HashSet<u64>,
    ) -> Result<Arc<dyn GeneratedPuzzle>, Diagnostic> {
        let generator = &self.generators[task.section];
        let request = task.request(reason);
        let outcome = generator.remake(request, taken, like);
        let name = || self.spec.names_unless_all(&BTreeSet::from([task.id.set]));
        let puzzle =
            outcome.map_err(|error| generator.explain(request, &error).for_pupils(&name()))?;
        taken.insert(puzzle.fingerprint());
        Ok(puzzle.into())
    }

    /// Returns the index of the task that makes a job's puzzle.
    pub fn task_of(&self, job: &Job) -> usize {
        let first = self.tasks.partition_point(|task| task.section < job.section);
        first + job.id.set * self.spec.sections[job.section].count() + job.id.place
    }
}

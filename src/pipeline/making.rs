//! Makes every puzzle of a plan: in parallel, each only once, and with the rerolls.
//!
//! Puzzles depend on the seeds and on the order of settling here, so neither may change.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::sync::atomic::{AtomicUsize, Ordering};

use rayon::prelude::*;

use crate::diagnostic::{Diagnostic, Error};
use crate::plan::Plan;
use crate::puzzles::{GeneratedPuzzle, Generator, Outcome, PuzzleId, Request};
use crate::random::Digest;
use crate::spec::{Section, Spec};

/// Puzzles are made side by side up to this many cells, which bounds memory on many cores.
const BATCH_CELLS: usize = 1_500_000;

/// A book with more repeats than this gives each only a short search.
const MAX_PATIENT_REPEATS: usize = 4000;

/// Each reason to make a puzzle has seeds of its own.
const FIRST_TRY: Digest = Digest(0);
const AFTER_REPEAT: Digest = Digest(1);
const AFTER_REROLL: Digest = Digest(2);

/// One puzzle to make. Skipped places are made too, so that leaving them out changes no other.
#[derive(Clone, Copy)]
struct Task {
    section: usize,
    id: PuzzleId,
    /// All that its seeds depend on, but the reason.
    digest: Digest,
    set_seed: Digest,
    is_hurried: bool,
}

impl Task {
    fn request(&self, reason: Digest) -> Request {
        let Self { id, set_seed, is_hurried, .. } = *self;
        Request { id, seed: self.digest.with(reason.0), set_seed, is_hurried }
    }
}

struct Generation<'a> {
    spec: &'a Spec,
    plan: &'a Plan,
    /// The puzzles of other books.
    avoided: &'a HashSet<u64>,
    /// For each section.
    generators: Vec<Box<dyn Generator + 'a>>,
    /// By section, set and place.
    tasks: Vec<Task>,
}

pub struct Puzzles {
    /// In the order of the plan's jobs.
    pub made: Vec<Box<dyn GeneratedPuzzle>>,
    /// For each set, the fingerprints of the puzzles that it got because its own were taken.
    pub replacements: Vec<Vec<u64>>,
    pub warnings: Vec<Diagnostic>,
}

/// Calls `progress` with the number done, and of all.
pub fn make(
    spec: &Spec,
    plan: &Plan,
    seed: u64,
    avoided: &HashSet<u64>,
    progress: &(dyn Fn(usize, usize) + Sync),
) -> Result<Puzzles, Error> {
    let seed =
        spec.series.volume.map_or(seed, |volume| Digest(seed).with_text("volume").with(volume).0);
    let canvas = spec.canvas();
    let tiles = plan.tiles(spec);
    let sections = plan.sections.par_iter().zip(&tiles).zip(&spec.sections);
    let generators = sections
        .map(|((orders, tile), section)| {
            orders.generator(&canvas, tile, section.digest().with(seed))
        })
        .collect();
    let generation = Generation { spec, plan, avoided, generators, tasks: tasks(spec, plan, seed) };
    let mut made = generation.first_tries(progress)?;
    let replacements = generation.settle(&mut made)?;
    let made = generation.printed(made);
    let warnings = [generation.review(&made), generation.shared(&made)].concat();
    Ok(Puzzles { warnings, made, replacements })
}

fn tasks(spec: &Spec, plan: &Plan, seed: u64) -> Vec<Task> {
    let mut tasks = Vec::new();
    for (at, section) in spec.sections.iter().enumerate() {
        let own = section.digest();
        for id in PuzzleId::all(plan.sets.len(), section.count()) {
            let digest = own.with(id.place as u64).with(plan.sets[id.set].digest.0).with(seed);
            let set_seed = own.with(plan.sets[id.set].digest.0).with(seed);
            tasks.push(Task { section: at, id, digest, set_seed, is_hurried: false });
        }
    }
    tasks
}

impl Generation<'_> {
    fn batches(&self) -> Vec<&[Task]> {
        let mut batches = Vec::new();
        let mut start = 0;
        let mut cells = 0;
        for (at, task) in self.tasks.iter().enumerate() {
            let own = self.plan.sections[task.section].cells(task.id);
            if cells + own > BATCH_CELLS && at > start {
                batches.push(&self.tasks[start..at]);
                start = at;
                cells = 0;
            }
            cells += own;
        }
        batches.push(&self.tasks[start..]);
        batches
    }

    /// Each puzzle as it would be alone in the book.
    fn first_tries(
        &self,
        progress: &(dyn Fn(usize, usize) + Sync),
    ) -> Result<Vec<Box<dyn GeneratedPuzzle>>, Error> {
        let count = AtomicUsize::new(0);
        let done = || progress(count.fetch_add(1, Ordering::Relaxed) + 1, self.tasks.len());
        let make_section = |tasks: &[Task]| {
            let requests: Vec<_> = tasks.iter().map(|task| task.request(FIRST_TRY)).collect();
            self.generators[tasks[0].section].make(&requests, &done)
        };
        let mut outcomes = Vec::with_capacity(self.tasks.len());
        for batch in self.batches() {
            let sections: Vec<_> = batch.chunk_by(|a, b| a.section == b.section).collect();
            outcomes
                .par_extend(sections.into_par_iter().with_max_len(1).flat_map_iter(make_section));
        }
        Error::unless_clean(self.explain(&outcomes))?;
        Ok(outcomes.into_iter().flatten().collect())
    }

    /// One message for each kind of setback in a section, about the first puzzle that has it.
    fn explain(&self, outcomes: &[Outcome]) -> Vec<Diagnostic> {
        let mut told = HashSet::new();
        let mut faults = Vec::new();
        for (task, outcome) in self.tasks.iter().zip(outcomes) {
            if let Err(error) = outcome
                && told.insert((task.section, error))
            {
                faults.push(self.generators[task.section].explain(task.request(FIRST_TRY), error));
            }
        }
        faults
    }

    fn remake(
        &self,
        task: &Task,
        reason: Digest,
        like: Option<&dyn GeneratedPuzzle>,
        taken: &mut HashSet<u64>,
    ) -> Result<Box<dyn GeneratedPuzzle>, Diagnostic> {
        let generator = &self.generators[task.section];
        let request = task.request(reason);
        let outcome = generator.remake(request, taken, like);
        let made = outcome.map_err(|error| generator.explain(request, &error))?;
        taken.insert(made.fingerprint());
        Ok(made)
    }

    /// Replaces repeats, and only then the rerolled puzzles, so that a reroll changes no other.
    /// Returns the replacements.
    fn settle(&self, made: &mut [Box<dyn GeneratedPuzzle>]) -> Result<Vec<Vec<u64>>, Error> {
        // By name and not by row, so that a roster's order changes nothing.
        let mut order = Vec::from_iter(0..self.tasks.len());
        order.sort_by_key(|&at| self.plan.sets[self.tasks[at].id.set].digest);

        // All first tries are taken before any repeat is replaced, or it could displace one.
        let is_given = |at: &usize| self.plan.sections[self.tasks[*at].section].are_given();
        let (given, mut repeats): (Vec<_>, Vec<_>) = order.iter().copied().partition(is_given);
        let mut taken = self.avoided.clone();
        taken.extend(given.iter().map(|&at| made[at].fingerprint()));
        repeats.retain(|&at| !taken.insert(made[at].fingerprint()));
        self.replace(&repeats, made, &mut taken)?;

        let mut replaced = HashSet::<_>::from_iter(repeats);
        for at in order {
            if self.reroll(&self.tasks[at], &mut made[at], &mut taken)? {
                replaced.insert(at);
            }
        }
        let mut replacements = vec![Vec::new(); self.plan.sets.len()];
        for at in (0..made.len()).filter(|at| replaced.contains(at)) {
            replacements[self.tasks[at].id.set].push(made[at].fingerprint());
        }
        Ok(replacements)
    }

    fn replace(
        &self,
        repeats: &[usize],
        made: &mut [Box<dyn GeneratedPuzzle>],
        taken: &mut HashSet<u64>,
    ) -> Result<(), Error> {
        // Identical sections have identical seeds. Counting the repeats of each seed gives the
        // third such section other seeds than the second.
        let mut repeats_of_seed = HashMap::new();
        let mut faults = BTreeMap::new();
        for &at in repeats {
            let task = &Task { is_hurried: repeats.len() > MAX_PATIENT_REPEATS, ..self.tasks[at] };
            if faults.contains_key(&task.section) {
                continue;
            }
            let earlier = repeats_of_seed.entry(task.digest).or_insert(0);
            let like = self.avoided.contains(&made[at].fingerprint()).then_some(&*made[at]);
            let reason = AFTER_REPEAT.with(*earlier);
            let mut outcome = self.remake(task, reason, like, taken);
            if outcome.is_err() && self.plan.sections[task.section].may_run_out() {
                outcome = self.remake(task, reason, like, &mut self.held_beside(at, made));
            }
            match outcome {
                Ok(other) => made[at] = other,
                Err(fault) => _ = faults.insert(task.section, fault),
            }
            *earlier += 1;
        }
        Error::unless_clean(faults.into_values().collect()).map(drop)
    }

    /// What a puzzle must differ from if pupils may share: its own set's others, and other books'.
    fn held_beside(&self, at: usize, made: &[Box<dyn GeneratedPuzzle>]) -> HashSet<u64> {
        let set = self.tasks[at].id.set;
        let others =
            (0..made.len()).filter(|&other| other != at && self.tasks[other].id.set == set);
        others.map(|other| made[other].fingerprint()).chain(self.avoided.iter().copied()).collect()
    }

    fn shared(&self, printed: &[Box<dyn GeneratedPuzzle>]) -> Vec<Diagnostic> {
        let mut seen = HashSet::new();
        let mut warnings = BTreeMap::new();
        for (job, made) in self.plan.jobs.iter().zip(printed) {
            if self.plan.sections[job.section].may_run_out() && !seen.insert(made.fingerprint()) {
                let cause = "these words make too few different grids, so some pupils get the same";
                let warning = Diagnostic::warning("puzzle-shared", cause).advise("use more words");
                let at = self.spec.sections[job.section].settings.size_location();
                warnings.insert(job.section, warning.at(at));
            }
        }
        warnings.into_values().collect()
    }

    /// Returns whether, in a class set, another's puzzle kept it from the one that it would have got.
    fn reroll(
        &self,
        task: &Task,
        made: &mut Box<dyn GeneratedPuzzle>,
        taken: &mut HashSet<u64>,
    ) -> Result<bool, Diagnostic> {
        let mut own = HashSet::new();
        let mut latest = None;
        let mut is_displaced = false;
        for reroll in 0..self.spec.sections[task.section].rerolls_of(task.id.place) {
            let reason = AFTER_REROLL.with(reroll as u64);
            let next = self.remake(task, reason, Some(&**made), taken)?;
            if self.plan.sets.len() > 1 {
                own.insert(made.fingerprint());
                let alone = self.remake(task, reason, Some(&**made), &mut own)?;
                is_displaced |= alone.fingerprint() != next.fingerprint();
            }
            latest = Some(next);
        }
        if let Some(latest) = latest {
            *made = latest;
        }
        Ok(is_displaced)
    }

    /// From the order of the tasks to that of the jobs.
    fn printed(&self, made: Vec<Box<dyn GeneratedPuzzle>>) -> Vec<Box<dyn GeneratedPuzzle>> {
        let mut made: Vec<_> = made.into_iter().map(Some).collect();
        let counts: Vec<_> = self.spec.sections.iter().map(Section::count).collect();
        let mut printed = Vec::with_capacity(self.plan.jobs.len());
        for job in &self.plan.jobs {
            let first = self.tasks.partition_point(|task| task.section < job.section);
            printed.extend(made[first + job.id.set * counts[job.section] + job.id.place].take());
        }
        printed
    }

    fn review(&self, printed: &[Box<dyn GeneratedPuzzle>]) -> Vec<Diagnostic> {
        let mut by_section = vec![Vec::new(); self.generators.len()];
        for (job, made) in self.plan.jobs.iter().zip(printed) {
            by_section[job.section].push((job.id, &**made));
        }
        let sections = self.generators.iter().zip(by_section);
        sections.flat_map(|(generator, made)| generator.review(&made)).collect()
    }
}

//! Makes every puzzle of a plan: in parallel, each only once, and with the rerolls.
//!
//! Puzzles depend on the seeds and on the order of settling here, so neither may change.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use rayon::prelude::*;

use super::avoided::Avoided;
use super::blocked_words::{self, Finding};
use super::cache::{self, PuzzleCache};
use super::{dealing, games};
use crate::compose::{CalledGame, ClassPuzzle};
use crate::diagnostic::{Diagnostic, Error};
use crate::needs::Needs;
use crate::plan::{Job, Plan};
use crate::puzzles::{Dealt, GeneratedPuzzle, Generator, Outcome, PuzzleId, Request};
use crate::random::Digest;
use crate::spec::Spec;
use crate::spec_format::SpecFormat;

/// Puzzles are made in parallel up to this many cells, which bounds memory on many cores.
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
    /// Everything that its seeds depend on, except the reason for making it.
    digest: Digest,
    set_seed: Digest,
    is_hurried: bool,
    rerolls: usize,
}

impl Task {
    fn request(&self, reason: Digest) -> Request {
        let Self { id, set_seed, is_hurried, rerolls, .. } = *self;
        Request { id, seed: self.digest.with(reason.0), set_seed, is_hurried, rerolls }
    }
}

struct Generation<'a> {
    spec: &'a Spec,
    plan: &'a Plan,
    /// The fingerprints of other books' puzzles.
    avoided: &'a HashSet<u64>,
    /// The generator of each section.
    generators: Vec<Box<dyn Generator + 'a>>,
    /// These are sorted by section, set and place.
    tasks: Vec<Task>,
}

struct Rerolled {
    puzzle: Arc<dyn GeneratedPuzzle>,
    /// Whether, in a class set, another pupil's puzzle kept it from the one that it would have got.
    is_displaced: bool,
}

/// What later steps need to know once repeats and rerolls have been replaced.
struct Settled {
    /// The fingerprints that no further puzzle may have.
    taken: HashSet<u64>,
    /// What each rerolled task had before, by the task's index.
    before_rerolls: HashMap<usize, Arc<dyn GeneratedPuzzle>>,
    replacements: Vec<Vec<u64>>,
}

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
    let sections = plan.sections.par_iter().zip(&spec.sections).zip(&dealt);
    let generators = sections
        .map(|((plan, section), dealt)| plan.generator(section.digest().with(seed), dealt))
        .collect();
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

fn tasks(spec: &Spec, plan: &Plan, seed: u64) -> Vec<Task> {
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
    fn kept_or_first_tries(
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
    fn first_tries(
        &self,
        tasks: &[Task],
        progress: &(dyn Fn(usize, usize) + Sync),
    ) -> Result<Vec<Arc<dyn GeneratedPuzzle>>, Error> {
        let count = AtomicUsize::new(0);
        let done = || progress(count.fetch_add(1, Ordering::Relaxed) + 1, tasks.len());
        let make_section = |tasks: &[Task]| {
            let requests: Vec<_> = tasks.iter().map(|task| task.request(FIRST_TRY)).collect();
            self.generators[tasks[0].section].make(&requests, &done)
        };
        let mut outcomes = Vec::with_capacity(tasks.len());
        for batch in self.batches(tasks) {
            let sections: Vec<_> = batch.chunk_by(|a, b| a.section == b.section).collect();
            outcomes
                .par_extend(sections.into_par_iter().with_max_len(1).flat_map_iter(make_section));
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
    fn remake(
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

    /// Replaces repeats, and only then the rerolled puzzles, so that a reroll changes no other.
    fn settle(&self, puzzles: &mut [Arc<dyn GeneratedPuzzle>]) -> Result<Settled, Error> {
        // Sets go by their pupils' names and not by rows, so that a roster's order changes nothing.
        let mut order = Vec::from_iter(0..self.tasks.len());
        order.sort_by_key(|&index| self.plan.sets[self.tasks[index].id.set].digest);

        let mut taken = self.avoided.clone();
        let repeats = self.find_repeats(&order, puzzles, &mut taken);
        self.replace_repeats(&repeats, puzzles, &mut taken)?;

        let mut replaced = BTreeSet::from_iter(repeats);
        let mut before_rerolls = HashMap::new();
        for index in order {
            if let Some(rerolled) = self.reroll(&self.tasks[index], &*puzzles[index], &mut taken)? {
                let original = std::mem::replace(&mut puzzles[index], rerolled.puzzle);
                before_rerolls.insert(index, original);
                if rerolled.is_displaced {
                    replaced.insert(index);
                }
            }
        }
        let mut replacements = vec![Vec::new(); self.plan.sets.len()];
        for index in replaced {
            replacements[self.tasks[index].id.set].push(puzzles[index].fingerprint());
        }
        Ok(Settled { taken, before_rerolls, replacements })
    }

    /// Adds every first try to `taken`, and returns the tasks whose puzzles were there already.
    /// This comes before any repeat is replaced, or a replacement could displace a first try.
    fn find_repeats(
        &self,
        order: &[usize],
        puzzles: &[Arc<dyn GeneratedPuzzle>],
        taken: &mut HashSet<u64>,
    ) -> Vec<usize> {
        // Puzzles that the user gave are never replaced, so they are taken first.
        let is_given = |index: &usize| self.plan.sections[self.tasks[*index].section].are_given();
        let (given, generated): (Vec<_>, Vec<_>) = order.iter().copied().partition(is_given);
        taken.extend(given.iter().map(|&index| puzzles[index].fingerprint()));
        let mut repeats = Vec::new();
        for index in generated {
            if !taken.insert(puzzles[index].fingerprint()) {
                repeats.push(index);
            }
        }
        repeats
    }

    fn replace_repeats(
        &self,
        repeats: &[usize],
        puzzles: &mut [Arc<dyn GeneratedPuzzle>],
        taken: &mut HashSet<u64>,
    ) -> Result<(), Error> {
        // Identical sections have identical seeds. Counting the repeats of each seed gives the
        // third such section other seeds than the second.
        let mut repeats_of_seed = HashMap::new();
        let mut faults = BTreeMap::new();
        let is_hurried = repeats.len() > MAX_PATIENT_REPEATS;
        for &index in repeats {
            let task = &Task { is_hurried, ..self.tasks[index] };
            if faults.contains_key(&task.section) {
                continue;
            }
            let earlier_repeats = repeats_of_seed.entry(task.digest).or_insert(0);
            let reason = AFTER_REPEAT.with(*earlier_repeats);
            *earlier_repeats += 1;

            let repeat = &*puzzles[index];
            let like = self.avoided.contains(&repeat.fingerprint()).then_some(repeat);
            let mut outcome = self.remake(task, reason, like, taken);
            // If the section has too few distinct puzzles, its pupils may be allowed to share.
            if outcome.is_err() && self.plan.sections[task.section].sharing_warning().is_some() {
                let mut taken = self.taken_when_sharing(index, puzzles);
                outcome = self.remake(task, reason, like, &mut taken);
            }
            match outcome {
                Ok(replacement) => puzzles[index] = replacement,
                Err(fault) => {
                    faults.insert(task.section, fault);
                }
            }
        }
        Error::unless_clean(faults.into_values().collect()).map(drop)
    }

    /// Returns what a puzzle must differ from if pupils may share: the other puzzles of its set,
    /// and those of other books.
    fn taken_when_sharing(
        &self,
        index: usize,
        puzzles: &[Arc<dyn GeneratedPuzzle>],
    ) -> HashSet<u64> {
        let set = self.tasks[index].id.set;
        let others =
            (0..puzzles.len()).filter(|&other| other != index && self.tasks[other].id.set == set);
        others
            .map(|other| puzzles[other].fingerprint())
            .chain(self.avoided.iter().copied())
            .collect()
    }

    /// Warns of each section that prints a puzzle which is already printed earlier.
    fn warn_of_sharing(&self, printed: &[Arc<dyn GeneratedPuzzle>]) -> Vec<Diagnostic> {
        let mut seen = HashSet::new();
        let mut sharing = BTreeSet::new();
        for (job, puzzle) in self.plan.jobs.iter().zip(printed) {
            if !seen.insert(puzzle.fingerprint()) {
                sharing.insert(job.section);
            }
        }
        let warning = |section: usize| {
            let location = self.spec.sections[section].settings.size_location();
            Some(self.plan.sections[section].sharing_warning()?.at(location))
        };
        sharing.into_iter().filter_map(warning).collect()
    }

    /// Returns `None` if the spec does not reroll this place.
    fn reroll(
        &self,
        task: &Task,
        original: &dyn GeneratedPuzzle,
        taken: &mut HashSet<u64>,
    ) -> Result<Option<Rerolled>, Diagnostic> {
        let mut taken_if_alone = HashSet::from([original.fingerprint()]);
        let mut latest = None;
        let mut is_displaced = false;
        for reroll in 0..self.spec.sections[task.section].rerolls_of(task.id) {
            let task = &Task { rerolls: reroll + 1, ..*task };
            let reason = AFTER_REROLL.with(reroll as u64);
            let next = self.remake(task, reason, Some(original), taken)?;
            if self.plan.sets.len() > 1 {
                let alone = self.remake(task, reason, Some(original), &mut taken_if_alone)?;
                is_displaced |= alone.fingerprint() != next.fingerprint();
            }
            latest = Some(next);
        }
        Ok(latest.map(|puzzle| Rerolled { puzzle, is_displaced }))
    }

    /// Returns, for each set, the fingerprints that its code depends on. Format 1 has only those of
    /// puzzles that were replaced for that pupil alone.
    fn coded_fingerprints(
        &self,
        puzzles: &[Arc<dyn GeneratedPuzzle>],
        settled: &Settled,
    ) -> Vec<Vec<u64>> {
        let mut coded = settled.replacements.clone();
        for (task, puzzle) in self.tasks.iter().zip(puzzles) {
            let PuzzleId { set, place } = task.id;
            let section = &self.spec.sections[task.section];
            let counts = if self.spec.format == SpecFormat::FIRST {
                section
                    .rerolls
                    .iter()
                    .any(|reroll| reroll.place == place && reroll.set == Some(set))
            } else {
                !section.is_skipped(place)
            };
            if counts {
                coded[set].push(puzzle.fingerprint());
            }
        }
        coded
    }

    /// Returns the index of the task that makes a job's puzzle.
    fn task_of(&self, job: &Job) -> usize {
        let first = self.tasks.partition_point(|task| task.section < job.section);
        first + job.id.set * self.spec.sections[job.section].count() + job.id.place
    }

    /// Finds the printed puzzles that spell a word which only a later format blocks.
    fn warn_of_blocked_words(
        &self,
        puzzles: &[Arc<dyn GeneratedPuzzle>],
        settled: &Settled,
    ) -> Vec<Diagnostic> {
        let mut findings = Vec::new();
        for job in &self.plan.jobs {
            if let Some(word) = puzzles[self.task_of(job)].newly_blocked_word() {
                findings.push(Finding { job, word });
            }
        }
        let is_clean_after = |job: &Job, reroll: usize| {
            let index = self.task_of(job);
            let original = settled.before_rerolls.get(&index).unwrap_or(&puzzles[index]);
            let request = self.tasks[index].request(AFTER_REROLL.with(reroll as u64));
            let outcome =
                self.generators[job.section].remake(request, &settled.taken, Some(&**original));
            outcome.is_ok_and(|puzzle| puzzle.newly_blocked_word().is_none())
        };
        blocked_words::warnings(self.spec, self.plan, findings, &is_clean_after)
    }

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

    fn review(&self, printed: &[Arc<dyn GeneratedPuzzle>]) -> Vec<Diagnostic> {
        let mut by_section = vec![Vec::new(); self.generators.len()];
        for (job, puzzle) in self.plan.jobs.iter().zip(printed) {
            by_section[job.section].push((job.id, &**puzzle));
        }
        let mut warnings = Vec::new();
        for (section, generator) in self.generators.iter().enumerate() {
            let tile = &self.plan.tiles.get(Needs::NONE, section).tile;
            warnings.extend(generator.review(&by_section[section], tile));
        }
        warnings
    }
}

//! Replaces the puzzles that repeat another, and those that the spec rerolls.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};
use std::sync::Arc;

use super::generation::{AFTER_REPEAT, AFTER_REROLL, Generation, Task};
use crate::diagnostic::{Diagnostic, Error};
use crate::puzzles::{GeneratedPuzzle, PuzzleId};
use crate::sorting::Sort;
use crate::spec_format::SpecFormat;

/// A book with more repeats than this gives each only a short search.
const MAX_PATIENT_REPEATS: usize = 4000;

struct Rerolled {
    puzzle: Arc<dyn GeneratedPuzzle>,
    /// Whether, in a class set, another pupil's puzzle kept it from the one that it would have got.
    is_displaced: bool,
}

/// What later steps need to know once repeats and rerolls have been replaced.
pub struct Settled {
    /// The fingerprints that no further puzzle may have.
    pub taken: HashSet<u64>,
    /// What each rerolled task had before, by the task's index.
    pub before_rerolls: HashMap<usize, Arc<dyn GeneratedPuzzle>>,
    pub replacements: Vec<Vec<u64>>,
}

impl Generation<'_> {
    /// Replaces repeats, and only then the rerolled puzzles, so that a reroll changes no other.
    pub fn settle(&self, puzzles: &mut [Arc<dyn GeneratedPuzzle>]) -> Result<Settled, Error> {
        // Sets go by their pupils' names and not by rows, so that a roster's order changes nothing.
        let mut order = Vec::from_iter(0..self.tasks.len());
        order.order_by_key(|&index| self.plan.sets[self.tasks[index].id.set].digest);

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
    pub fn coded_fingerprints(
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
}

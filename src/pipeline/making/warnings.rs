//! The warnings that can be given only once the puzzles exist.

use std::collections::{BTreeSet, HashSet};
use std::sync::Arc;

use super::generation::{AFTER_REROLL, Generation};
use super::settling::Settled;
use crate::diagnostic::Diagnostic;
use crate::needs::Needs;
use crate::pipeline::blocked_words::{self, Finding};
use crate::plan::Job;
use crate::puzzles::GeneratedPuzzle;

impl Generation<'_> {
    pub fn review(&self, printed: &[Arc<dyn GeneratedPuzzle>]) -> Vec<Diagnostic> {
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

    /// Warns of each section that prints a puzzle which is already printed earlier.
    pub fn warn_of_sharing(&self, printed: &[Arc<dyn GeneratedPuzzle>]) -> Vec<Diagnostic> {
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

    /// Finds the printed puzzles that spell a word which only a later format blocks.
    pub fn warn_of_blocked_words(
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
}

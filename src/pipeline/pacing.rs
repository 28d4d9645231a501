//! Gives puzzles their stars, and checks that a book grows harder as its sections suggest.

use std::sync::Arc;

use crate::diagnostic::{Diagnostic, counted};
use crate::plan::Plan;
use crate::puzzles::{GeneratedPuzzle, Level, SectionPlan};
use crate::sorting::Sort;
use crate::spec::Spec;

/// A section is far easier than the one before if it begins below this share of where that ended.
const FAR_EASIER: f64 = 0.6;
/// Fewer puzzles than this make no pattern, in a section and in a book.
const MIN_IN_SECTION: usize = 10;
const MIN_IN_BOOK: usize = 24;
/// Stars say nothing if more than this share of the puzzles has one.
const MAX_WITH_ONE_STAR: f64 = 0.8;
const MAX_STARS: usize = 5;

/// How large and how hard a section's puzzles are.
struct Profile {
    median_cells: usize,
    first_score: f64,
    last_score: f64,
    level: Option<Level>,
}

impl Profile {
    /// Whether the section looks harder than the one before, by its size, but begins far easier.
    fn is_misleading_after(&self, before: &Self) -> bool {
        self.level.is_none()
            && self.median_cells > before.median_cells
            && self.first_score < FAR_EASIER * before.last_score
            && self.first_score < before.first_score
    }
}

/// Returns each section's profile, or `None` for a section that is too short to have one.
fn profiles(plan: &Plan, puzzles: &[Arc<dyn GeneratedPuzzle>]) -> Vec<Option<Profile>> {
    let mut by_section = vec![Vec::new(); plan.sections.len()];
    for (index, job) in plan.jobs.iter().enumerate() {
        by_section[job.section].push(index);
    }
    let profile = |(jobs, section): (Vec<usize>, &dyn SectionPlan)| {
        if jobs.len() < MIN_IN_SECTION {
            return None;
        }
        let mut cells: Vec<_> = jobs.iter().map(|&job| section.cells(plan.jobs[job].id)).collect();
        cells.sort_unstable();
        let [first, last] = [jobs[0], jobs[jobs.len() - 1]].map(|job| &puzzles[job]);
        Some(Profile {
            median_cells: cells[cells.len() / 2],
            first_score: first.difficulty(),
            last_score: last.difficulty(),
            level: first.level(),
        })
    };
    by_section.into_iter().zip(plan.sections.iter().map(Box::as_ref)).map(profile).collect()
}

/// Returns each job's stars. When stars are spread over the book, each fifth of a kind's puzzles
/// gets one more than the fifth below it.
pub fn stars(spec: &Spec, plan: &Plan, puzzles: &[Arc<dyn GeneratedPuzzle>]) -> Vec<usize> {
    let mut stars: Vec<_> = puzzles.iter().map(|puzzle| puzzle.stars()).collect();
    if !spec.style.spreads_stars {
        return stars;
    }
    for kind in spec.kinds() {
        let is_of_kind =
            |&job: &usize| spec.sections[plan.jobs[job].section].kind.name() == kind.name();
        let jobs: Vec<_> = (0..puzzles.len()).filter(is_of_kind).collect();
        let mut scores: Vec<_> = jobs.iter().map(|&job| puzzles[job].difficulty()).collect();
        scores.order_by(f64::total_cmp);
        for job in jobs {
            let score = puzzles[job].difficulty();
            // Equal scores share the middle of their ranks.
            let twice_rank = scores.partition_point(|&other| other < score)
                + scores.partition_point(|&other| other <= score);
            stars[job] = 1 + MAX_STARS * twice_rank / (2 * scores.len());
        }
    }
    stars
}

pub fn review(spec: &Spec, plan: &Plan, puzzles: &[Arc<dyn GeneratedPuzzle>]) -> Vec<Diagnostic> {
    if spec.worksheet.is_some() {
        return Vec::new();
    }
    let mut warnings = Vec::new();
    let profiles = profiles(plan, puzzles);
    for (index, pair) in spec.sections.windows(2).enumerate() {
        let [Some(before), Some(after)] = &profiles[index..index + 2] else { continue };
        if pair[0].kind.name() == pair[1].kind.name() && after.is_misleading_after(before) {
            let cause = format!(
                "section {} is larger than the one before, but begins far easier: at a score of {}, after {}",
                index + 2,
                after.first_score,
                before.last_score
            );
            let help = "give each a `level`, such as level = \"hard\", which finds the sizes that reach it";
            warnings.push(
                Diagnostic::warning("section-easier", cause)
                    .advise(help)
                    .at(pair[1].settings.size_location()),
            );
        }
    }
    warnings.extend(flat_stars(spec, puzzles));
    warnings
}

/// Warns if nearly every puzzle in a book of several sections has one star.
fn flat_stars(spec: &Spec, puzzles: &[Arc<dyn GeneratedPuzzle>]) -> Option<Diagnostic> {
    let [_, .., last] = spec.sections.as_slice() else { return None };
    let ones =
        puzzles.iter().filter(|puzzle| puzzle.stars() == 1 && puzzle.level().is_none()).count();
    let is_flat =
        puzzles.len() >= MIN_IN_BOOK && ones as f64 > MAX_WITH_ONE_STAR * puzzles.len() as f64;
    if !is_flat || !spec.style.stars || spec.style.spreads_stars {
        return None;
    }
    let cause = format!("{ones} of the {} have one star", counted(puzzles.len(), spec.noun()));
    let help = "give each section a `level`, and set stars = \"book\" under [style] to spread the stars over this book";
    Some(Diagnostic::warning("flat-stars", cause).advise(help).at(last.settings.size_location()))
}

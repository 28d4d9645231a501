//! Whether a book grows harder as its sections suggest.

use crate::diagnostic::{Diagnostic, counted};
use crate::plan::Plan;
use crate::puzzles::{GeneratedPuzzle, Level, SectionPlan};
use crate::spec::Spec;

/// A section is far easier than the one before if it begins below this share of where that ended.
const FAR_EASIER: f64 = 0.6;
/// Fewer puzzles than this make no pattern, in a section and in a book.
const MIN_IN_SECTION: usize = 10;
const MIN_IN_BOOK: usize = 24;
/// Stars say nothing if more than this share of the puzzles has one.
const MAX_WITH_ONE_STAR: f64 = 0.8;

struct Profile {
    /// Its median size, and its first and last score.
    cells: usize,
    first: f64,
    last: f64,
    level: Option<Level>,
}

fn profiles(plan: &Plan, puzzles: &[Box<dyn GeneratedPuzzle>]) -> Vec<Option<Profile>> {
    let mut by_section = vec![Vec::new(); plan.sections.len()];
    for (at, job) in plan.jobs.iter().enumerate() {
        by_section[job.section].push(at);
    }
    let profile = |(jobs, orders): (Vec<usize>, &dyn SectionPlan)| {
        let mut cells: Vec<_> = jobs.iter().map(|&at| orders.cells(plan.jobs[at].id)).collect();
        cells.sort_unstable();
        let [first, last] = [jobs[0], jobs[jobs.len() - 1]].map(|at| puzzles[at].difficulty());
        (jobs.len() >= MIN_IN_SECTION).then(|| Profile {
            cells: cells[cells.len() / 2],
            first,
            last,
            level: puzzles[jobs[0]].level(),
        })
    };
    by_section.into_iter().zip(plan.sections.iter().map(Box::as_ref)).map(profile).collect()
}

/// For each job. When they are spread over the book, each fifth of a kind's puzzles gets one more.
pub fn stars(spec: &Spec, plan: &Plan, puzzles: &[Box<dyn GeneratedPuzzle>]) -> Vec<usize> {
    let mut stars: Vec<_> = puzzles.iter().map(|made| made.stars()).collect();
    for kind in spec.kinds().into_iter().filter(|_| spec.style.spreads_stars) {
        let is_own =
            |&job: &usize| spec.sections[plan.jobs[job].section].kind.name() == kind.name();
        let jobs: Vec<_> = (0..puzzles.len()).filter(is_own).collect();
        let mut scores: Vec<_> = jobs.iter().map(|&job| puzzles[job].difficulty()).collect();
        scores.sort_by(f64::total_cmp);
        for job in jobs {
            let own = puzzles[job].difficulty();
            // Equal scores share the middle of their ranks.
            let ranks = scores.partition_point(|&score| score < own)
                + scores.partition_point(|&score| score <= own);
            stars[job] = 1 + 5 * ranks / (2 * scores.len());
        }
    }
    stars
}

pub fn review(spec: &Spec, plan: &Plan, puzzles: &[Box<dyn GeneratedPuzzle>]) -> Vec<Diagnostic> {
    if spec.worksheet.is_some() {
        return Vec::new();
    }
    let mut warnings = Vec::new();
    let profiles = profiles(plan, puzzles);
    for (at, pair) in spec.sections.windows(2).enumerate() {
        let [Some(before), Some(own)] = &profiles[at..at + 2] else { continue };
        if pair[0].kind.name() == pair[1].kind.name()
            && own.level.is_none()
            && own.cells > before.cells
            && own.first < FAR_EASIER * before.last
            && own.first < before.first
        {
            let cause = format!(
                "section {} is larger than the one before, but begins far easier: at a score of {}, after {}",
                at + 2,
                own.first,
                before.last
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

fn flat_stars(spec: &Spec, puzzles: &[Box<dyn GeneratedPuzzle>]) -> Option<Diagnostic> {
    let ones = puzzles.iter().filter(|made| made.stars() == 1 && made.level().is_none()).count();
    let is_flat =
        puzzles.len() >= MIN_IN_BOOK && ones as f64 > MAX_WITH_ONE_STAR * puzzles.len() as f64;
    let last = spec
        .sections
        .get(1..)?
        .last()
        .filter(|_| is_flat && spec.style.stars && !spec.style.spreads_stars)?;
    let cause = format!("{ones} of the {} have one star", counted(puzzles.len(), spec.noun()));
    let help = "give each section a `level`, and set stars = \"book\" under [style] to spread the stars over this book";
    Some(Diagnostic::warning("flat-stars", cause).advise(help).at(last.settings.size_location()))
}

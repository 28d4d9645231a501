//! Lists the puzzles that a spec asks for, and whom they are for.

use std::collections::HashMap;
use std::sync::Arc;

use super::{Job, handouts};
use crate::diagnostic::Diagnostic;
use crate::puzzles::{PlanContext, Pupil, PuzzleId, SectionPlan};
use crate::random::Digest;
use crate::spec::{MAX_PUZZLES, RunningOrder, Section, Spec};

const MAX_BOOK_CELLS: usize = 40_000_000;
/// What a book, or a sheet that all share, adds to its puzzles' seeds.
const NO_PUPIL: Digest = Digest(0);

/// One pupil's run through all sections.
#[derive(Debug)]
pub struct Set {
    /// This is `None` for a book, or for a worksheet that all share.
    pub pupil: Option<Pupil>,
    /// What the set adds to seeds. It comes from the pupil's name, and never from their row.
    pub digest: Digest,
}

pub struct Listing {
    pub sections: Vec<Box<dyn SectionPlan>>,
    pub sets: Vec<Set>,
    pub order: RunningOrder,
    pub jobs: Vec<Job>,
}

/// Puzzles depend on these digests, so they may not change.
fn sets(spec: &Spec) -> Vec<Set> {
    let mut sets = Vec::new();
    let mut namesakes = HashMap::new();
    for pupil in spec.worksheet.iter().flat_map(|sheet| &sheet.pupils) {
        // A list that is typed again, in capitals or with other apostrophes, keeps its puzzles.
        let name = pupil.name.to_uppercase().replace(|letter: char| !letter.is_alphanumeric(), "");
        let earlier_namesakes = namesakes.entry((name.clone(), pupil.ability)).or_insert(0);
        let digest = Digest(pupil.ability as u64).with_text(&name).with(*earlier_namesakes);
        *earlier_namesakes += 1;
        sets.push(Set { pupil: Some(pupil.clone()), digest });
    }
    if sets.is_empty() {
        sets.push(Set { pupil: None, digest: NO_PUPIL });
    }
    sets
}

fn check_count(spec: &Spec, sets: usize) -> Option<Diagnostic> {
    let per_set: u64 = spec.sections.iter().map(|section| section.count() as u64).sum();
    let total = per_set * sets as u64;
    if total <= MAX_PUZZLES as u64 {
        return None;
    }
    let last = spec.sections.last()?;
    let cause =
        format!("this makes {total} {}, and the limit is {MAX_PUZZLES}", spec.noun().plural());
    Some(
        Diagnostic::error("limit", cause)
            .advise("split it into several books")
            .at(&last.count_location),
    )
}

fn check_cells(spec: &Spec, sections: &[Box<dyn SectionPlan>], sets: usize) -> Option<Diagnostic> {
    let mut total = 0_usize;
    for (section, plan) in spec.sections.iter().zip(sections) {
        for id in PuzzleId::all(sets, section.count()) {
            total = total.saturating_add(plan.cells(id));
        }
        if total > MAX_BOOK_CELLS {
            let cause =
                format!("with this section the book passes the limit of {MAX_BOOK_CELLS} cells");
            let help = format!(
                "use fewer or smaller {}, or split it into several books",
                spec.noun().plural()
            );
            return Some(
                Diagnostic::error("limit", cause).advise(help).at(section.settings.size_location()),
            );
        }
    }
    None
}

/// Returns `None` if it added an error to `found`.
pub fn list(spec: &Spec, found: &mut Vec<Diagnostic>) -> Option<Listing> {
    let sets = sets(spec);
    if let Some(fault) = check_count(spec, sets.len()) {
        found.push(fault);
        return None;
    }
    let order = RunningOrder::new(&Vec::from_iter(spec.sections.iter().map(Section::hand)));
    let numbers = order.numbers(spec.sections.iter().map(Section::count));
    let pupils: Arc<[_]> = sets.iter().map(|set| set.pupil.clone()).collect();

    let mut sections = Vec::new();
    for (section, numbers) in spec.sections.iter().zip(numbers) {
        let context = PlanContext {
            page: spec.page.sized_for,
            per_page: section.per_page,
            pupils: pupils.clone(),
            numbers,
        };
        match section.settings.clone().plan(context) {
            Ok(planned) => sections.push(planned),
            Err(fault) => found.push(fault),
        }
    }
    if sections.len() < spec.sections.len() {
        return None;
    }
    if let Some(fault) = check_cells(spec, &sections, sets.len()) {
        found.push(fault);
        return None;
    }

    let jobs = handouts::jobs(&handouts::handouts(spec, &order));
    Some(Listing { sections, sets, order, jobs })
}

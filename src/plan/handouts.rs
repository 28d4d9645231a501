//! Orders the pupils' pages of a worksheet, and pairs those that share a sheet.

use super::Content;
use crate::puzzles::PuzzleId;
use crate::sorting::Sort;
use crate::spec::{PrintOrder, RunningOrder, Slot, Spec, chunks};

/// One printed puzzle.
#[derive(Clone, Copy, Debug)]
pub struct Job {
    pub section: usize,
    pub id: PuzzleId,
    pub number: usize,
}

/// One page of a handout, or the opener of a part.
pub enum Leaf {
    Opener(usize),
    Puzzles(Vec<Job>),
}

/// What one pupil is handed at one time, or the cards that are cut apart for the whole class.
pub type Handout = Vec<Leaf>;

/// Returns the handouts in the order of printing. A book is a single handout.
pub fn handouts(spec: &Spec, order: &RunningOrder) -> Vec<Handout> {
    let sheet = spec.worksheet.as_ref();
    let sets = sheet.map_or(vec![0], |sheet| sheet.printed.clone());
    let is_by_part = sheet.is_some_and(|sheet| sheet.order != PrintOrder::Pupil);
    let has_class = sheet.is_some_and(|sheet| sheet.has_class() && !sheet.has_halves);
    let is_shared =
        |slot: usize| has_class && spec.sections[order.slots[slot].section].is_cut_apart();
    let job = |set: usize, index: usize| {
        let Slot { section, place } = order.slots[index];
        // Advice on the page count tries longer sections, whose new puzzles are like the last.
        let place = place.min(spec.sections[section].count() - 1);
        Job { section, id: PuzzleId { set, place }, number: index + 1 }
    };
    let mut handouts = Vec::new();
    for parts in chunks(0..order.parts.len(), if is_by_part { 1 } else { order.parts.len().max(1) })
    {
        for &set in &sets {
            let mut handout = Vec::new();
            for part in parts.clone() {
                if spec.matter.section_openers {
                    handout.push(Leaf::Opener(part));
                }
                for slots in order.parts[part].pages.iter().filter(|slots| !is_shared(slots.start))
                {
                    let jobs: Vec<_> = slots.clone().map(|slot| job(set, slot)).collect();
                    let per_page = if spec.needs(set).has_large_print { 1 } else { jobs.len() };
                    handout.extend(jobs.chunks(per_page).map(|jobs| Leaf::Puzzles(jobs.to_vec())));
                }
            }
            handouts.push(handout);
        }
        for slot in order.parts[parts]
            .iter()
            .flat_map(|part| part.slots.clone())
            .filter(|&slot| is_shared(slot))
        {
            handouts.push(shared_pages(spec, sets.iter().map(|&set| job(set, slot)).collect()));
        }
    }
    handouts
}

/// Puts the cards of pupils who need the same type on one page.
fn shared_pages(spec: &Spec, mut cards: Vec<Job>) -> Handout {
    let needs = |card: &Job| spec.needs(card.id.set);
    cards.order_by_key(needs);
    let mut pages = Vec::new();
    for alike in cards.chunk_by(|one, other| needs(one) == needs(other)) {
        let per_page = if needs(&alike[0]).has_large_print {
            1
        } else {
            spec.sections[alike[0].section].per_page
        };
        pages.extend(alike.chunks(per_page).map(|jobs| Leaf::Puzzles(jobs.to_vec())));
    }
    pages
}

/// Returns every printed puzzle, in the order of the pages.
pub fn jobs(handouts: &[Handout]) -> Vec<Job> {
    let mut jobs = Vec::new();
    for leaf in handouts.iter().flatten() {
        if let Leaf::Puzzles(on_page) = leaf {
            jobs.extend(on_page);
        }
    }
    jobs
}

/// Puts two pupils' pages side by side, so that a cut stack keeps each pupil's together. On the
/// back of a sheet they change sides. A handout that all share fills both halves.
pub fn side_by_side(handouts: &[Vec<Content>], is_duplex: bool, is_shared: bool) -> Vec<Content> {
    let printed_sides = if is_duplex { 2 } else { 1 };
    let mut pages = Vec::new();
    for pair in handouts.chunks(if is_shared { 1 } else { 2 }) {
        let left = pair.first();
        let right = if is_shared { left } else { pair.get(1) };
        let longest = pair.iter().map(Vec::len).max().unwrap_or(0);
        for page in 0..longest.next_multiple_of(printed_sides) {
            let is_back = is_duplex && page % 2 == 1;
            for handout in if is_back { [right, left] } else { [left, right] } {
                let content = handout.and_then(|handout| handout.get(page));
                pages.push(content.cloned().unwrap_or(Content::Blank));
            }
        }
    }
    pages
}

//! Decides what each maze of a section aims for. That follows from the spec alone, never from the
//! seed or from another maze, so that mazes can be made in any order.

use super::board::{Board, Layout};
use super::score::Score;
use super::search::{Aim, Carving, Method, search};
use crate::parallel;
use crate::puzzles::Difficulty;
use crate::random::Digest;
use crate::sorting::Sort;

/// A band is at most this many rungs above its lowest, which keeps it well within 10%.
const MAX_BAND_RUNGS: i32 = 3;
/// A section of one size ends this much harder than it begins.
const MIN_RISE: f64 = 1.55;
/// The largest rise that a short section is made to take from one maze to the next, as a logarithm
/// of work.
const MAX_STEP: f64 = 0.09;
/// How far below a typical trial a maze aims, as a logarithm of work. This lets the search reach
/// its band readily.
const HEADROOM: f64 = 0.06;
/// The longest route that is tried, as a multiple of the planned one.
const MAX_ROUTE_LEEWAY: f64 = 1.06;
/// The least that this multiple shrinks to where the next maze's route is only a little longer.
const MIN_ROUTE_LEEWAY: f64 = 1.012;
/// The number of cells that the trials at one size carve in all, roughly.
const TRIAL_CELLS: usize = 6000;
/// The fewest trials at one size.
const MIN_TRIALS: usize = 5;
/// The most trials at one size.
const MAX_TRIALS: usize = 15;

/// One place in a section.
#[derive(Debug)]
pub struct Slot {
    pub layout: Layout,
    pub method: Method,
    pub min_route: usize,
    /// The area before the size is rounded to whole cells. It grows smoothly through the section,
    /// whereas the size grows in steps.
    pub smooth_area: f64,
    /// Slots of one family differ only in size.
    pub family: usize,
    /// The aim that follows from its level.
    pub by_level: Option<Aim>,
}

impl Slot {
    fn unsteered(&self) -> Aim {
        Aim { min_route: self.min_route, ..Aim::default() }
    }
}

/// What a family of mazes can readily reach at one size, as logarithms.
#[derive(Clone, Copy)]
struct Reach {
    area: f64,
    work: f64,
    /// The work for each cell of the route that `auto` lays out.
    pace: f64,
}

/// Returns the mean of the middle half of some numbers' logarithms.
fn typical_log(values: impl Iterator<Item = f64>) -> f64 {
    let mut logs: Vec<_> = values.map(libm::log).collect();
    logs.order_by(f64::total_cmp);
    let kept = &logs[logs.len() / 4..logs.len() - logs.len() / 4];
    kept.iter().sum::<f64>() / kept.len() as f64
}

/// Carves a few trial mazes from fixed seeds.
fn trial(slot: &Slot) -> Option<Reach> {
    let board = Board::new(&slot.layout)?;
    let aim = slot.unsteered();
    let count = (TRIAL_CELLS / board.graph.cells()).clamp(MIN_TRIALS, MAX_TRIALS);
    let carve = |seed| search(&board, slot.method, &aim, Digest(seed as u64), &|_| false);
    let carvings: Vec<_> = parallel::map_indices(count, &carve).into_iter().flatten().collect();
    if carvings.is_empty() {
        return None;
    }
    let work = |carving: &Carving| carving.score.work();
    let pace = |carving: &Carving| work(carving) / carving.planned.max(1) as f64;
    Some(Reach {
        area: libm::log(slot.smooth_area),
        work: typical_log(carvings.iter().map(work)),
        pace: typical_log(carvings.iter().map(pace)),
    })
}

/// Runs trials at a family's first size, its last, and a third of the way between. Returns what
/// they reach, sorted by area.
fn trials(family: &[&Slot]) -> Vec<Reach> {
    let mut tried = vec![family[0], family[family.len() / 3], family[family.len() - 1]];
    tried.dedup_by_key(|slot| (slot.layout.across, slot.layout.down));
    let mut reaches: Vec<_> =
        parallel::map(&tried, |slot| trial(slot)).into_iter().flatten().collect();
    reaches.order_by(|a, b| a.area.total_cmp(&b.area));
    reaches
}

/// Interpolates a slot's reach between the two nearest trials of its family.
fn interpolate(slot: &Slot, known: &[Reach]) -> Option<Reach> {
    let area = libm::log(slot.smooth_area);
    let above = known.iter().find(|reach| reach.area >= area).or(known.last())?;
    let below = known.iter().rfind(|reach| reach.area <= area).unwrap_or(above);
    let span = above.area - below.area;
    let share = if span > 0.0 { (area - below.area) / span } else { 0.0 };
    let mix = |low: f64, high: f64| low + (high - low) * share;
    Some(Reach { area, work: mix(below.work, above.work), pace: mix(below.pace, above.pace) })
}

/// Returns the reach of each slot, or `None` if all trials of some family fail.
fn reaches(slots: &[Slot]) -> Option<Vec<Reach>> {
    let count = slots.iter().map(|slot| slot.family + 1).max().unwrap_or(0);
    let mut families = vec![Vec::new(); count];
    for slot in slots {
        families[slot.family].push(slot);
    }
    let known = parallel::map(&families, |family| trials(family));
    slots.iter().map(|slot| interpolate(slot, &known[slot.family])).collect()
}

/// Returns the logarithm of the work that each slot aims for.
fn planned_works(reaches: &[Reach], difficulty: Difficulty) -> Vec<f64> {
    let mut works: Vec<_> = reaches.iter().map(|reach| reach.work - HEADROOM).collect();
    match difficulty {
        Difficulty::Any => {}
        Difficulty::Even => {
            let easiest = works.iter().copied().fold(f64::MAX, f64::min);
            works.fill(easiest);
        }
        Difficulty::Rising => {
            // No maze may aim above what a later one can reach, and each leaves room to rise.
            let last = works.len() - 1;
            let step = (libm::log(MIN_RISE) / last.max(1) as f64).min(MAX_STEP);
            for index in (0..last).rev() {
                works[index] = works[index].min(works[index + 1] - step);
            }
        }
    }
    works
}

/// Returns the aim of each slot. With `is_matched`, even unsteered mazes get a band, so that
/// pupils' sets are equally hard.
pub fn aims(slots: &[Slot], difficulty: Difficulty, is_matched: bool) -> Vec<Aim> {
    if let Some(aims) = slots.iter().map(|slot| slot.by_level.clone()).collect() {
        return aims;
    }
    let mut aims: Vec<_> = slots.iter().map(Slot::unsteered).collect();
    let is_steered = is_matched || (difficulty != Difficulty::Any && slots.len() > 1);
    if !is_steered {
        return aims;
    }
    // A trial fails only where the maze itself will, with a better message.
    let Some(reaches) = reaches(slots) else { return aims };

    let works = planned_works(&reaches, difficulty);
    let score = |index: usize| Score::of(libm::exp(works[index]));
    let route_length = |index: usize| libm::exp(works[index] - reaches[index].pace);
    for (index, aim) in aims.iter_mut().enumerate() {
        let bottom = score(index);
        let shortest = route_length(index);
        let mut top = bottom.0 + MAX_BAND_RUNGS;
        let mut longest = MAX_ROUTE_LEEWAY * shortest + 1.0;
        // In a rising section, each band ends below the next.
        if difficulty == Difficulty::Rising && index + 1 < slots.len() {
            top = top.min(score(index + 1).0 - 1).max(bottom.0);
            if slots[index + 1].family == slots[index].family {
                longest = longest.min(route_length(index + 1)).max(MIN_ROUTE_LEEWAY * shortest);
            }
        }
        aim.band = Some(bottom..=Score(top));
        aim.route = Some(shortest.round() as usize..=longest.round() as usize);
    }
    aims
}

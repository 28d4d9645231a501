//! What each maze of a section aims for. It follows from the spec alone, never from the seed or
//! from another maze, so that mazes can be made in any order.

use rayon::prelude::*;

use super::board::{Board, Layout};
use super::search::{Aim, Method, search};
use super::survey::Score;
use crate::random::Key;

/// A band is at most this many rungs above its lowest, which keeps it well within 10%.
const WIDEST: i32 = 3;
/// A section of one size ends this much harder than it begins.
const LEAST_RISE: f64 = 1.55;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Difficulty {
    Rising,
    Even,
    Any,
}

impl Difficulty {
    pub const ALL: [(&'static str, Self); 3] =
        [("rising", Self::Rising), ("even", Self::Even), ("any", Self::Any)];
}

/// One place in a section.
#[derive(Debug)]
pub struct Slot {
    pub layout: Layout,
    pub method: Method,
    pub least_route: usize,
    /// Grows smoothly through the section, where whole cells make the size grow in steps.
    pub smooth_area: f64,
    /// Slots of one kind differ only in size.
    pub kind: usize,
}

/// What a kind of maze can readily reach at one size, as logarithms.
#[derive(Clone, Copy)]
struct Reach {
    area: f64,
    work: f64,
    /// Work for each cell of the route that `auto` lays out.
    pace: f64,
}

/// Carves a few trial mazes from fixed seeds.
fn trial(slot: &Slot) -> Option<Reach> {
    let board = Board::new(&slot.layout)?;
    let aim = Aim { least_route: slot.least_route, ..Aim::default() };
    let count = (6000 / board.graph.cells()).clamp(5, 15) as u64;
    let carvings = (0..count)
        .into_par_iter()
        .filter_map(|seed| search(&board, slot.method, &aim, Key(seed), &|_| false));
    let samples: Vec<_> =
        carvings.map(|one| (one.score.work(), one.planned.max(1) as f64)).collect();
    let middle = |value: fn(&(f64, f64)) -> f64| {
        let mut values: Vec<_> = samples.iter().map(value).map(libm::log).collect();
        values.sort_by(f64::total_cmp);
        let kept = &values[values.len() / 4..values.len() - values.len() / 4];
        kept.iter().sum::<f64>() / kept.len() as f64
    };
    let (work, pace) = (middle(|sample| sample.0), middle(|sample| sample.0 / sample.1));
    (!samples.is_empty()).then_some(Reach { area: libm::log(slot.smooth_area), work, pace })
}

/// Each slot's reach, between trials at the first, middle and last size of its kind.
fn reaches(slots: &[Slot]) -> Vec<Option<Reach>> {
    let kinds = slots.iter().map(|slot| slot.kind + 1).max().unwrap_or(0);
    let mut by_kind = vec![Vec::new(); kinds];
    slots.iter().for_each(|slot| by_kind[slot.kind].push(slot));
    let trials = by_kind.into_par_iter().filter(|own| !own.is_empty()).map(|own| {
        let mut tried = vec![own[0], own[own.len() / 3], own[own.len() - 1]];
        tried.dedup_by_key(|slot| (slot.layout.across, slot.layout.down));
        let mut found: Vec<_> = tried.into_par_iter().filter_map(trial).collect();
        found.sort_by(|a, b| a.area.total_cmp(&b.area));
        (own[0].kind, found)
    });
    let mut by_kind = vec![Vec::new(); kinds];
    trials.collect::<Vec<_>>().into_iter().for_each(|(kind, found)| by_kind[kind] = found);
    let between = |slot: &Slot| {
        let (known, area) = (&by_kind[slot.kind], libm::log(slot.smooth_area));
        let above = known.iter().find(|reach| reach.area >= area).or(known.last())?;
        let below = known.iter().rfind(|reach| reach.area <= area).unwrap_or(above);
        let share = if above.area > below.area {
            (area - below.area) / (above.area - below.area)
        } else {
            0.0
        };
        let mix = |low: f64, high: f64| low + (high - low) * share;
        Some(Reach { area, work: mix(below.work, above.work), pace: mix(below.pace, above.pace) })
    };
    slots.iter().map(between).collect()
}

/// With `matched`, even unsteered mazes get a band, so that pupils' sets are equally hard.
pub fn aims(slots: &[Slot], difficulty: Difficulty, matched: bool) -> Vec<Aim> {
    let free = |slot: &Slot| Aim { least_route: slot.least_route, ..Aim::default() };
    let is_steered = matched || (difficulty != Difficulty::Any && slots.len() > 1);
    let reaches = is_steered.then(|| reaches(slots).into_iter().collect::<Option<Vec<_>>>());
    // A trial fails only where the maze itself will, with a better message.
    let Some(reaches) = reaches.flatten() else { return slots.iter().map(free).collect() };
    let mut works: Vec<_> = reaches.iter().map(|reach| reach.work - 0.06).collect();
    let last = works.len() - 1;
    match difficulty {
        Difficulty::Any => {}
        Difficulty::Even => {
            let easiest = works.iter().copied().fold(f64::MAX, f64::min);
            works.fill(easiest);
        }
        Difficulty::Rising => {
            // No maze may aim above what a later one can reach, and each leaves room to rise.
            let step = (libm::log(LEAST_RISE) / last.max(1) as f64).min(0.09);
            (0..last).rev().for_each(|at| works[at] = works[at].min(works[at + 1] - step));
        }
    }
    let scores: Vec<_> = works.iter().map(|&work| Score::of(libm::exp(work))).collect();
    let routes: Vec<_> =
        works.iter().zip(&reaches).map(|(work, reach)| libm::exp(work - reach.pace)).collect();
    let aim = |(at, slot): (usize, &Slot)| {
        let (score, route) = (scores[at], routes[at]);
        let (mut top, mut longest) = (score.0 + WIDEST, 1.06 * route + 1.0);
        if difficulty == Difficulty::Rising && at < last {
            top = top.min(scores[at + 1].0 - 1).max(score.0);
            if slots[at + 1].kind == slot.kind {
                longest = longest.min(routes[at + 1]).max(1.012 * route);
            }
        }
        let route = Some(route.round() as usize..=longest.round() as usize);
        Aim { band: Some(score..=Score(top)), route, ..free(slot) }
    };
    slots.iter().enumerate().map(aim).collect()
}

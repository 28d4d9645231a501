//! Tries sizes on the pinned page: the automatic ones, and those that advice would name.

use std::collections::HashSet;

use super::room::PinnedRoom;
use super::{Aim, DraftError, Params, Schedule, Settings, Terms};
use crate::geometry::MM;
use crate::puzzles::PlanContext;
use crate::random::Digest;
use crate::sorting::Sort;

/// Below this many points a corridor is mostly ink.
pub const FINEST_CORRIDOR: f64 = 2.0;
/// A narrower corridor than this is hard to follow with a pencil.
pub const PENCIL_CORRIDOR: f64 = 2.0 * MM;

/// The most different mazes of a section that are tried.
const MAX_SAMPLE: usize = 24;
/// A cap on the cells across begins at the largest automatic size, and falls step by step.
const FIRST_CAP: f64 = 44.0;
const CAP_STEP: f64 = 0.92;
const MIN_CAP: f64 = 3.0;

#[derive(Clone, Copy, PartialEq)]
enum Fit {
    /// The maze can just be printed.
    Tight,
    /// Its corridors suit a pencil, and its tokens have room to spare.
    Comfortable,
}

impl Fit {
    /// Returns the factor by which the tokens' room must exceed their minimum.
    fn token_margin(self) -> f64 {
        match self {
            Self::Tight => 1.0,
            Self::Comfortable => 1.35,
        }
    }
}

/// Picks one maze of each grid, shape, trail and course: the one with the lowest `rank`.
fn sample(schedule: &Schedule, rank: impl Fn(&Params) -> f64) -> Vec<&Params> {
    let mut ranked: Vec<_> = schedule.all().iter().collect();
    ranked.order_by(|a, b| rank(a).total_cmp(&rank(b)));
    let mut seen = HashSet::new();
    let mut sample = Vec::new();
    for params in ranked {
        let shape = params.layout.shape.as_ref().map(|shape| &shape.name);
        let is_new = seen.insert((params.layout.grid, shape, &params.trail, params.course));
        if is_new && sample.len() < MAX_SAMPLE {
            sample.push(params);
        }
    }
    sample
}

impl PinnedRoom {
    /// Calls `run` with fixed terms, so that a trial does not depend on the book's seed.
    fn with_trial<T>(&self, fit: Fit, run: impl FnOnce(Terms<'_>) -> T) -> T {
        run(Terms {
            aim: &Aim::default(),
            seed: Digest(0),
            taken: &HashSet::new(),
            token_room: &|board, carving, exercise| {
                fit.token_margin() * self.token_room(board, carving, exercise)
            },
        })
    }

    fn is_printable(&self, params: &Params) -> bool {
        self.corridor(&params.layout) >= FINEST_CORRIDOR * params.layout.grid.fineness()
    }

    fn holds(&self, params: &Params, fit: Fit) -> bool {
        let is_cramped = fit == Fit::Comfortable && self.corridor(&params.layout) < PENCIL_CORRIDOR;
        if is_cramped || !self.is_printable(params) {
            return false;
        }
        if params.trail.is_none() {
            return true;
        }
        let trial = self.with_trial(fit, |terms| params.draft_at(&params.layout, terms));
        !trial.is_err_and(DraftError::is_too_fine)
    }

    fn holds_all(&self, schedule: &Schedule, fit: Fit) -> bool {
        let finest_first = sample(schedule, |params| self.corridor(&params.layout));
        finest_first.into_iter().all(|params| self.holds(params, fit))
    }

    /// Returns a schedule with smaller sizes, if the automatic ones are too fine for the page.
    pub fn capped(
        &self,
        settings: &Settings,
        context: &PlanContext,
        schedule: &Schedule,
    ) -> Option<Schedule> {
        if settings.is_sized() || settings.levels.is_some() || self.holds_all(schedule, Fit::Tight)
        {
            return None;
        }
        // Large print has its own room to spare, and more would leave too few cells for a trail.
        let fits = [Fit::Comfortable, Fit::Tight];
        for fit in fits.into_iter().skip(usize::from(settings.large_print.is_some())) {
            let mut cap = FIRST_CAP;
            while cap >= MIN_CAP {
                let capped = Settings { cap: Some(cap), ..settings.clone() };
                if let Ok(schedule) = Schedule::new(&capped, context)
                    && self.holds_all(&schedule, fit)
                {
                    return Some(schedule);
                }
                cap *= CAP_STEP;
            }
        }
        None
    }

    /// Returns whether a section with these settings builds.
    pub fn builds(&self, settings: &Settings, context: &PlanContext) -> bool {
        let Ok(schedule) = Schedule::new(settings, context) else { return false };
        let longest_trail_first =
            |params: &Params| -(params.trail.as_ref().map_or(0, |trail| trail.min_tokens()) as f64);
        let drafts =
            |params: &&Params| self.with_trial(Fit::Tight, |terms| params.draft(terms).is_ok());
        schedule.all().iter().all(|params| self.is_printable(params))
            && sample(&schedule, longest_trail_first).iter().all(drafts)
    }
}

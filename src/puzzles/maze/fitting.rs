//! Tries sizes against the real page: those that nobody gave, and those that advice would name.

use std::collections::HashSet;

use super::draw::{self, MazeDrawing};
use super::legibility::{FINEST_CORRIDOR, NARROW_PUZZLE, puzzle_corridor};
use super::v1::{Aim, Board, Carving, DraftError, Exercise, Params, Schedule, Settings, Terms};
use crate::puzzles::PlanContext;
use crate::random::Digest;
use crate::style::{Canvas, Tile};

/// The most different mazes of a section that are tried.
const SAMPLE: usize = 24;
/// A cap begins at the largest size that nobody gives, and falls by this share each time.
const FIRST_CAP: f64 = 44.0;
const CAP_STEP: f64 = 0.92;
const MIN_CAP: f64 = 3.0;
/// Once a section is capped, its tokens get this many times their least room if the page allows.
const COMFORT: f64 = 1.35;

/// Where a section's mazes will be drawn.
#[derive(Clone, Copy)]
pub struct Page<'a> {
    pub canvas: &'a Canvas<'a>,
    pub tile: &'a Tile,
}

/// One maze of each grid, shape, trail and course. `rank` says which comes first.
fn sample(schedule: &Schedule, rank: impl Fn(&Params) -> f64) -> Vec<&Params> {
    let mut orders: Vec<_> = schedule.orders().iter().collect();
    orders.sort_by(|a, b| rank(a).total_cmp(&rank(b)));
    let mut seen = HashSet::new();
    orders.retain(|order| {
        let shape = order.layout.shape.as_ref().map(|shape| &shape.name);
        seen.insert((order.layout.grid, shape, &order.trail, order.course))
    });
    orders.truncate(SAMPLE);
    orders
}

impl Page<'_> {
    pub fn token_room(self, comfort: f64) -> impl Fn(&Board, &Carving, &Exercise) -> f64 + Sync {
        move |board, carving, exercise| {
            let drawing = MazeDrawing::new(board, carving, &draw::walls(board, carving));
            comfort * draw::page::token_room(self.canvas, self.tile, &drawing, exercise)
        }
    }

    fn with_trial<T>(self, comfort: f64, run: impl FnOnce(Terms<'_>) -> T) -> T {
        let token_room = self.token_room(comfort);
        run(Terms {
            aim: &Aim::default(),
            seed: Digest(0),
            taken: &HashSet::new(),
            token_room: &token_room,
        })
    }

    fn is_printable(self, order: &Params) -> bool {
        puzzle_corridor(order, self.tile) >= FINEST_CORRIDOR * order.layout.grid.fineness()
    }

    fn has_room_for(self, schedule: &Schedule, comfort: f64) -> bool {
        let fits = |order: &Params| {
            let error =
                || self.with_trial(comfort, |terms| order.draft_at(&order.layout, terms).err());
            self.is_printable(order)
                && (comfort == 1.0 || puzzle_corridor(order, self.tile) >= NARROW_PUZZLE)
                && (order.trail.is_none() || !error().is_some_and(DraftError::is_too_fine))
        };
        sample(schedule, |order| puzzle_corridor(order, self.tile)).into_iter().all(fits)
    }

    /// A section with smaller sizes, if nobody gave its own and they are too fine for the page.
    pub fn capped(
        self,
        settings: &Settings,
        context: &PlanContext,
        schedule: &Schedule,
    ) -> Option<Schedule> {
        if settings.is_sized() || settings.levels.is_some() || self.has_room_for(schedule, 1.0) {
            return None;
        }
        let caps = std::iter::successors(Some(FIRST_CAP), |cap| Some(cap * CAP_STEP));
        let with_cap =
            |cap| Schedule::new(&Settings { cap: Some(cap), ..settings.clone() }, context).ok();
        [COMFORT, 1.0].into_iter().find_map(|comfort| {
            let mut schedules = caps.clone().take_while(|&cap| cap >= MIN_CAP).filter_map(with_cap);
            schedules.find(|schedule| self.has_room_for(schedule, comfort))
        })
    }

    /// Whether a section with these settings builds.
    pub fn builds(self, settings: &Settings, context: &PlanContext) -> bool {
        let Ok(schedule) = Schedule::new(settings, context) else { return false };
        let longest_first =
            |order: &Params| -(order.trail.as_ref().map_or(0, |own| own.fewest_tokens()) as f64);
        schedule.orders().iter().all(|order| self.is_printable(order))
            && sample(&schedule, longest_first)
                .iter()
                .all(|order| self.with_trial(1.0, |terms| order.draft(terms).is_ok()))
    }
}

//! The bounded search for a maze of the difficulty that is asked for.

use std::ops::RangeInclusive;

use super::board::Board;
use super::carve::{Algorithm, Branches, Planner, Route, braid, good_length};
use super::paths::{ShortestPaths, Work};
use super::score::Score;
use crate::random::{Digest, Stream};

/// How often `auto` digs for one route before it settles for less.
const DIGS: usize = 8;
/// A search may solve about this many cells, in this many solvings.
const BUDGET_CELLS: usize = 20_000_000;
const MIN_BUDGET: usize = 30;
const MAX_BUDGET: usize = 800;
/// Only a board of up to this many cells can run out of mazes in its band.
const TINY: usize = 20;

/// How a board is carved.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Method {
    pub algorithm: Algorithm,
    pub straightness: Option<f64>,
    pub braid: f64,
}

/// What a maze is steered toward.
#[derive(Clone, Debug, Default)]
pub struct Aim {
    pub band: Option<RangeInclusive<Score>>,
    /// The lengths that `auto` tries for.
    pub route: Option<RangeInclusive<usize>>,
    /// A route with fewer cells is no use at all.
    pub least_route: usize,
    /// Whether the book has run through so many mazes that the band is a lost cause.
    pub is_hurried: bool,
}

impl Aim {
    /// By how many rungs a score misses.
    pub fn miss(&self, score: Score) -> i32 {
        self.band
            .as_ref()
            .map_or(0, |band| (band.start().0 - score.0).max(score.0 - band.end().0).max(0))
    }

    pub fn is_too_easy(&self, score: Score) -> bool {
        self.band.as_ref().is_some_and(|band| score < *band.start())
    }

    fn work(&self) -> Option<f64> {
        self.band.as_ref().map(|band| (band.start().work() * band.end().work()).sqrt())
    }
}

/// A board's open doors and chosen ends, solved and scored.
#[derive(Clone, Debug)]
pub struct Carving {
    pub open: Vec<bool>,
    /// Which of the board's starts and finishes.
    pub ends: [usize; 2],
    pub route: Vec<u32>,
    pub score: Score,
    pub fingerprint: u64,
    /// The length that `auto` laid out, before a weave or a braid changed it.
    pub planned: usize,
}

impl Carving {
    pub fn fingerprint(board: &Board, open: &[bool], ends: [usize; 2]) -> u64 {
        let words = open
            .chunks(64)
            .map(|bits| bits.iter().fold(0, |word, &bit| word << 1 | u64::from(bit)));
        words.chain(ends.map(|end| end as u64)).fold(board.digest, Digest::with).0
    }
}

struct Search<'a> {
    board: &'a Board,
    method: Method,
    aim: &'a Aim,
    is_taken: &'a dyn Fn(u64) -> bool,
    /// The work in the middle of the band.
    wanted: Option<f64>,
    stream: Stream,
    /// How many more times the board may be solved.
    budget: usize,
    takes_any: bool,
    best: Option<Carving>,
}

/// The first maze in the band that is not taken, or else the nearest. `None` if all that were
/// found are taken or too short.
pub fn search(
    board: &Board,
    method: Method,
    aim: &Aim,
    seed: Digest,
    is_taken: &dyn Fn(u64) -> bool,
) -> Option<Carving> {
    let cells = board.graph.cells();
    let is_hurried = aim.is_hurried && cells <= TINY;
    let budget = (BUDGET_CELLS / cells).clamp(MIN_BUDGET, MAX_BUDGET);
    let mut search = Search {
        board,
        method,
        aim,
        is_taken,
        wanted: aim.work(),
        stream: seed.stream(),
        budget,
        takes_any: false,
        best: None,
    };
    if is_hurried {
        search.budget = MIN_BUDGET;
    }
    if method.algorithm == Algorithm::Auto {
        search.route_first();
    }
    // `auto` makes only good mazes, and a tiny board may have run out of those.
    if search.best.is_none() {
        search.budget = budget;
        search.takes_any = is_hurried;
        search.carve_first();
    }
    search.best
}

impl Search<'_> {
    fn is_over(&self) -> bool {
        self.budget == 0
            || self
                .best
                .as_ref()
                .is_some_and(|best| self.takes_any || self.aim.miss(best.score) == 0)
    }

    fn solve(&mut self, open: &[bool], start: usize) -> ShortestPaths {
        self.budget = self.budget.saturating_sub(1);
        ShortestPaths::new(&self.board.graph, open, self.board.starts[start].cell)
    }

    /// Keeps this maze if it is the best so far, and returns its work.
    fn consider(
        &mut self,
        open: &[bool],
        paths: &ShortestPaths,
        route: &[u32],
        ends: [usize; 2],
        planned: usize,
    ) -> Work {
        let work = paths.work(&self.board.graph, route);
        let score = Score::of(work.easier());
        let is_better = |best: &Carving| self.aim.miss(score) < self.aim.miss(best.score);
        if route.len() >= self.aim.least_route.max(2) && self.best.as_ref().is_none_or(is_better) {
            let fingerprint = Carving::fingerprint(self.board, open, ends);
            if !(self.is_taken)(fingerprint) {
                let route = route.to_vec();
                self.best =
                    Some(Carving { open: open.to_vec(), ends, route, score, fingerprint, planned });
            }
        }
        work
    }

    /// The plain algorithms: carve, then look for ends that suit.
    fn carve_first(&mut self) {
        let board = self.board;
        let method = self.method;
        while !self.is_over() {
            let mut open = board.uncarved();
            method.algorithm.carve(
                board.carving(),
                method.straightness,
                &mut open,
                &mut self.stream,
            );
            braid(&board.graph, method.braid, &mut open, &mut self.stream);
            for _ in 0..3 {
                let start = self.stream.below(board.starts.len());
                self.try_finishes(&open, start, 0);
                if self.is_over() {
                    return;
                }
            }
        }
    }

    /// Tries a finish at random, then those whose routes look the right length. Returns the work
    /// of the last.
    fn try_finishes(&mut self, open: &[bool], start: usize, planned: usize) -> f64 {
        let board = self.board;
        let paths = self.solve(open, start);
        let length = |finish: usize| f64::from(paths.length[board.finishes[finish].cell as usize]);
        let mut finishes = Vec::from_iter(0..board.finishes.len());
        finishes
            .retain(|&finish| board.are_far_apart(&board.starts[start], &board.finishes[finish]));
        let mut next = self.stream.below(finishes.len());
        let mut work = 0.0;
        for _ in 0..finishes.len().min(6) {
            let finish = finishes.swap_remove(next);
            let route = paths.route(board.finishes[finish].cell);
            work = self.consider(open, &paths, &route, [start, finish], planned).easier();
            if self.is_over() {
                break;
            }
            let wanted = self.wanted.map_or(f64::from(u32::MAX), |aim| length(finish) * aim / work);
            let miss = |at: &usize| (length(finishes[*at]) - wanted).abs() as u64;
            next = (0..finishes.len()).min_by_key(miss).unwrap_or(0);
        }
        work
    }

    /// `auto`: lay a route of the right length, then grow its wrong turns again and again, more
    /// or less temptingly. Only when that fails does the length give way.
    fn route_first(&mut self) {
        let planner = Planner::new(self.board, self.method.straightness);
        let good = good_length(self.board);
        let wanted =
            self.aim.route.clone().unwrap_or((0.93 * good) as usize..=(1.07 * good) as usize);
        let mut stretch = 1.0;
        let mut routes = 0;
        while !self.is_over() {
            routes += 1;
            self.budget = self.budget.saturating_sub(2);
            let [shortest, longest] = [wanted.start(), wanted.end()]
                .map(|&length| (length as f64 * stretch).round() as usize);
            let shortest = shortest.max(self.aim.least_route).max(2);
            if let Some(route) =
                planner.route(&(shortest..=longest.max(shortest)), DIGS, &mut self.stream)
            {
                let shortfall = self.try_branches(&route);
                if routes >= 3 || self.method.braid > 0.0 {
                    stretch = (stretch * shortfall.clamp(0.8, 1.2)).clamp(0.1, 1.8);
                }
            }
        }
    }

    /// Returns by what factor the last try fell short of the band.
    fn try_branches(&mut self, route: &Route) -> f64 {
        let board = self.board;
        let method = self.method;
        let planned = route.cells.len();
        let branches = Branches::new(board.carving(), route);
        let fixed = board.uncarved();
        let mut lure = 0.7;
        let mut shortfall = 1.0;
        for growth in 0..8 {
            let mut open = fixed.clone();
            branches.grow(lure, method.straightness, &mut open, &mut self.stream);
            braid(&board.graph, method.braid, &mut open, &mut self.stream);
            let work = if method.braid > 0.0 && self.aim.band.is_some() {
                // Loops cut the route short anyway, so any finish is as good.
                self.try_finishes(&open, route.ends[0], planned)
            } else {
                let mut paths = self.solve(&open, route.ends[0]);
                let cells = paths.route(board.finishes[route.ends[1]].cell);
                let work = self.consider(&open, &paths, &cells, route.ends, planned);
                if let Some(wanted) = self.wanted.filter(|_| !self.is_over()) {
                    paths.tune(&board.graph, &cells, work, wanted, &mut open, &fixed);
                    self.consider(&open, &paths, &cells, route.ends, planned);
                }
                work.easier()
            };
            shortfall = self.wanted.map_or(1.0, |aim| aim / work);
            let next = lure + 2.0 * (shortfall - 1.0);
            if self.is_over() || (growth > 0 && next.abs() > 1.15) {
                break;
            }
            lure = next.clamp(-1.0, 1.0);
        }
        shortfall
    }
}

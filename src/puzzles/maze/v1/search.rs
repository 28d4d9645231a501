//! The bounded search for a maze of the difficulty that is asked for.

use std::ops::RangeInclusive;

use super::board::Board;
use super::carve::{Algorithm, Branches, Planner, Route, braid, good_length};
use super::paths::{ShortestPaths, Work};
use super::score::Score;
use crate::random::{Digest, Stream};

/// The most times that `auto` digs for one route before it settles for less.
const MAX_DIGS: usize = 8;
/// The number of cells that a search may solve in all, roughly.
const BUDGET_CELLS: usize = 20_000_000;
/// The smallest budget of a search, as a number of solvings.
const MIN_BUDGET: usize = 30;
/// The largest budget of a search, as a number of solvings.
const MAX_BUDGET: usize = 800;
/// The number of solvings that planning a route is charged as.
const ROUTE_COST: usize = 2;
/// Only a board of up to this many cells can run out of mazes in its band.
const MAX_TINY_CELLS: usize = 20;
/// The number of starts that are tried in each maze that a plain algorithm carves.
const STARTS_PER_CARVING: usize = 3;
/// The most finishes that are tried from one start.
const MAX_FINISHES: usize = 6;
/// The most times that `auto` grows wrong branches beside one route.
const MAX_GROWTHS: usize = 8;
/// How tempting `auto` makes the first wrong branches beside a route, from -1 to 1.
const FIRST_TEMPTATION: f64 = 0.7;

/// The way in which a board is carved.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Method {
    pub algorithm: Algorithm,
    pub straightness: Option<f64>,
    pub braid: f64,
}

/// The target that a maze is steered toward.
#[derive(Clone, Debug, Default)]
pub struct Aim {
    /// The scores that are wanted, or `None` if any will do.
    pub band: Option<RangeInclusive<Score>>,
    /// The lengths of route that `auto` tries for, in cells.
    pub route: Option<RangeInclusive<usize>>,
    /// A route with fewer cells is no use at all.
    pub min_route: usize,
    /// Whether the book has run through so many mazes that the band is a lost cause.
    pub is_hurried: bool,
}

impl Aim {
    /// Returns by how many rungs a score misses the band.
    pub fn miss(&self, score: Score) -> i32 {
        let Some(band) = &self.band else { return 0 };
        let below = band.start().0 - score.0;
        let above = score.0 - band.end().0;
        below.max(above).max(0)
    }

    pub fn is_too_easy(&self, score: Score) -> bool {
        self.band.as_ref().is_some_and(|band| score < *band.start())
    }

    /// Returns the work in the middle of the band.
    fn work(&self) -> Option<f64> {
        self.band.as_ref().map(|band| (band.start().work() * band.end().work()).sqrt())
    }
}

/// A board's open doors and chosen ends, solved and scored.
#[derive(Clone, Debug)]
pub struct Carving {
    /// Whether each link is open.
    pub open: Vec<bool>,
    /// The indices of its ends among the board's starts and finishes.
    pub ends: [usize; 2],
    pub route: Vec<u32>,
    pub score: Score,
    pub fingerprint: u64,
    /// The length that `auto` laid out, before a weave or a braid changed it.
    pub planned: usize,
}

impl Carving {
    /// Returns a hash that tells one maze from another.
    pub fn fingerprint(board: &Board, open: &[bool], ends: [usize; 2]) -> u64 {
        // The product gathers the lowest bits of eight bytes into its top byte, the first highest.
        const GATHER: u64 = 0x8040_2010_0804_0201;
        let byte =
            |bits: [bool; 8]| u64::from_le_bytes(bits.map(u8::from)).wrapping_mul(GATHER) >> 56;
        let words = open.chunks(64).map(|bits| {
            let (eights, rest) = bits.as_chunks();
            let word = eights.iter().fold(0, |word, &bits| word << 8 | byte(bits));
            rest.iter().fold(word, |word, &bit| word << 1 | u64::from(bit))
        });
        words.chain(ends.map(|end| end as u64)).fold(board.digest, Digest::with).0
    }
}

struct Search<'a> {
    board: &'a Board,
    method: Method,
    aim: &'a Aim,
    is_taken: &'a dyn Fn(u64) -> bool,
    /// The work in the middle of the band.
    wanted_work: Option<f64>,
    stream: Stream,
    /// How many more times the board may be solved.
    budget: usize,
    /// Whether the first usable maze ends the search, even if it is outside the band.
    takes_any: bool,
    best: Option<Carving>,
}

/// Returns the first maze in the band that is not taken, or else the nearest. Returns `None` if all
/// that were found are taken or too short.
pub fn search(
    board: &Board,
    method: Method,
    aim: &Aim,
    seed: Digest,
    is_taken: &dyn Fn(u64) -> bool,
) -> Option<Carving> {
    let cells = board.graph.cells();
    let is_hurried = aim.is_hurried && cells <= MAX_TINY_CELLS;
    let budget = (BUDGET_CELLS / cells).clamp(MIN_BUDGET, MAX_BUDGET);
    let mut search = Search {
        board,
        method,
        aim,
        is_taken,
        wanted_work: aim.work(),
        stream: seed.stream(),
        budget: if is_hurried { MIN_BUDGET } else { budget },
        takes_any: false,
        best: None,
    };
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
        let is_good_enough = |best: &Carving| self.takes_any || self.aim.miss(best.score) == 0;
        self.budget == 0 || self.best.as_ref().is_some_and(is_good_enough)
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
        if route.len() >= self.aim.min_route.max(2) && self.best.as_ref().is_none_or(is_better) {
            let fingerprint = Carving::fingerprint(self.board, open, ends);
            if !(self.is_taken)(fingerprint) {
                let route = route.to_vec();
                self.best =
                    Some(Carving { open: open.to_vec(), ends, route, score, fingerprint, planned });
            }
        }
        work
    }

    /// Searches with a plain algorithm, which carves first and then looks for ends that suit.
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
            for _ in 0..STARTS_PER_CARVING {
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
        for _ in 0..finishes.len().min(MAX_FINISHES) {
            let finish = finishes.swap_remove(next);
            let route = paths.route(board.finishes[finish].cell);
            work = self.consider(open, &paths, &route, [start, finish], planned).easier();
            if self.is_over() {
                break;
            }
            // Work is taken to grow in step with length. Without a band, the longest is the best.
            let wanted_length = match self.wanted_work {
                Some(wanted_work) => length(finish) * wanted_work / work,
                None => f64::from(u32::MAX),
            };
            let miss = |&index: &usize| (length(finishes[index]) - wanted_length).abs() as u64;
            next = (0..finishes.len()).min_by_key(miss).unwrap_or(0);
        }
        work
    }

    /// Searches with `auto`, which lays a route of the right length and then grows its wrong turns
    /// again and again, more or less temptingly. Only when that fails does the length give way.
    fn route_first(&mut self) {
        let planner = Planner::new(self.board, self.method.straightness);
        let good = good_length(self.board);
        let usual_lengths = (0.93 * good) as usize..=(1.07 * good) as usize;
        let wanted = self.aim.route.clone().unwrap_or(usual_lengths);
        let mut stretch = 1.0;
        let mut attempts = 0;
        while !self.is_over() {
            attempts += 1;
            self.budget = self.budget.saturating_sub(ROUTE_COST);
            let stretched = |length: usize| (length as f64 * stretch).round() as usize;
            let shortest = stretched(*wanted.start()).max(self.aim.min_route).max(2);
            let longest = stretched(*wanted.end()).max(shortest);
            if let Some(route) = planner.route(&(shortest..=longest), MAX_DIGS, &mut self.stream) {
                let shortfall = self.try_branches(&route);
                if attempts >= 3 || self.method.braid > 0.0 {
                    stretch = (stretch * shortfall.clamp(0.8, 1.2)).clamp(0.1, 1.8);
                }
            }
        }
    }

    /// Grows wrong branches beside a route several times, and steers how tempting they are. Returns
    /// by what factor the last try fell short of the middle of the band.
    fn try_branches(&mut self, route: &Route) -> f64 {
        let board = self.board;
        let method = self.method;
        let branches = Branches::new(board.carving(), route);
        let fixed = board.uncarved();
        let mut temptation = FIRST_TEMPTATION;
        let mut shortfall = 1.0;
        for growth in 0..MAX_GROWTHS {
            let mut open = fixed.clone();
            let grown = branches.grow(temptation, method.straightness, &mut open, &mut self.stream);
            braid(&board.graph, method.braid, &mut open, &mut self.stream);
            let work = if method.braid > 0.0 && self.aim.band.is_some() {
                // Loops cut the route short anyway, so any finish is as good.
                self.try_finishes(&open, route.ends[0], route.cells.len())
            } else {
                let paths = if board.weave.is_none() && method.braid == 0.0 {
                    self.budget = self.budget.saturating_sub(1);
                    grown
                } else {
                    self.solve(&open, route.ends[0])
                };
                self.try_planned_ends(route, paths, &mut open, &fixed)
            };
            shortfall = self.wanted_work.map_or(1.0, |wanted_work| wanted_work / work);
            let needed = temptation + 2.0 * (shortfall - 1.0);
            // A temptation far outside -1 to 1 means that this route cannot reach the band.
            if self.is_over() || (growth > 0 && needed.abs() > 1.15) {
                break;
            }
            temptation = needed.clamp(-1.0, 1.0);
        }
        shortfall
    }

    /// Tries the maze between the ends of `route`, and again with its doors tuned if the search is
    /// not over. Returns the work before tuning.
    fn try_planned_ends(
        &mut self,
        route: &Route,
        mut paths: ShortestPaths,
        open: &mut [bool],
        fixed: &[bool],
    ) -> f64 {
        let board = self.board;
        let planned = route.cells.len();
        let cells = paths.route(board.finishes[route.ends[1]].cell);
        let work = self.consider(open, &paths, &cells, route.ends, planned);
        if let Some(wanted_work) = self.wanted_work
            && !self.is_over()
        {
            paths.tune(&board.graph, &cells, work, wanted_work, open, fixed);
            self.consider(open, &paths, &cells, route.ends, planned);
        }
        work.easier()
    }
}

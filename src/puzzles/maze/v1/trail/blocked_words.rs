//! Finds the blocked words that a trail's letters spell, along walks and along straight lines.

use std::cell::Cell;
use std::collections::{HashMap, HashSet};

use super::super::board::Board;
use super::super::paths::ShortestPaths;
use super::super::search::Carving;
use super::Token;
use crate::geometry::{Point, Vec2, direction, length, unit};
use crate::puzzles::words::{Blocklist, Prefix, sound};

/// In cells. Letters this near are neighbours in any direction. Along a row, a column or a
/// diagonal the eye reads on over empty cells.
const NEIGHBOURING: f64 = 1.8;
const IN_SIGHT: f64 = 12.0;
/// How far a letter may stand beside a line and still be read in it.
const OFF_LINE: f64 = 0.4;
/// How many letters may be read in a maze with loops.
const MIN_STEPS: usize = 300_000;
const STEPS_PER_TOKEN: usize = 200;

/// The tokens that spell a blocked word, in its order.
pub type Offence = Vec<usize>;

/// Finds a word of `blocklist` that the tokens spell, and returns it in capitals.
pub fn spelled_blocked_word(
    board: &Board,
    carving: &Carving,
    tokens: &[Token],
    blocklist: &Blocklist,
) -> Option<String> {
    let paths = ShortestPaths::new(&board.graph, &carving.open, carving.route[0]);
    let offences = Reading::new(board, carving, &paths, tokens, blocklist).offences()?;
    Some(offences.first()?.iter().map(|&token| tokens[token].text.to_uppercase()).collect())
}

pub struct Reading<'a> {
    board: &'a Board,
    carving: &'a Carving,
    paths: &'a ShortestPaths,
    tokens: &'a [Token],
    blocklist: &'a Blocklist,
    /// For each token.
    sounds: Vec<String>,
    by_cell: HashMap<u32, usize>,
    /// The tokens in each square of the side `IN_SIGHT`.
    by_square: HashMap<[i32; 2], Vec<usize>>,
    has_loops: bool,
    /// How many letters have been read.
    steps: Cell<usize>,
}

fn square(point: Point) -> [i32; 2] {
    [point.x, point.y].map(|part| (part / IN_SIGHT).floor() as i32)
}

impl<'a> Reading<'a> {
    pub fn new(
        board: &'a Board,
        carving: &'a Carving,
        paths: &'a ShortestPaths,
        tokens: &'a [Token],
        blocklist: &'a Blocklist,
    ) -> Self {
        let mut by_square = HashMap::<_, Vec<_>>::new();
        for (at, token) in tokens.iter().enumerate() {
            by_square.entry(square(token.centre)).or_default().push(at);
        }
        Self {
            board,
            carving,
            paths,
            tokens,
            blocklist,
            sounds: tokens.iter().map(|token| sound(&token.text)).collect(),
            by_cell: tokens.iter().enumerate().map(|(at, token)| (token.cell, at)).collect(),
            by_square,
            steps: Cell::new(0),
            has_loops: carving.open.iter().filter(|&&open| open).count() >= board.graph.cells(),
        }
    }

    /// `None` if loops let the letters be read in too many orders to try them all.
    pub fn offences(&self) -> Option<Vec<Offence>> {
        let onward: Vec<_> = (0..self.tokens.len()).map(|at| self.met_after(at)).collect();
        let mut found = Vec::new();
        for first in 0..self.tokens.len() {
            self.read(&mut vec![first], Prefix::EMPTY, &|at| onward[at].clone(), &mut found);
            for way in self.ways_from(first) {
                let next = |at| Vec::from_iter(self.next_in_line(at, way));
                self.read(&mut vec![first], Prefix::EMPTY, &next, &mut found);
            }
        }
        (!self.is_exhausted()).then_some(found)
    }

    fn is_exhausted(&self) -> bool {
        self.has_loops && self.steps.get() > MIN_STEPS + STEPS_PER_TOKEN * self.tokens.len()
    }

    /// Reads the last of `run`, and on from there for as long as a blocked word could come of it.
    fn read(
        &self,
        run: &mut Vec<usize>,
        before: Prefix,
        next: &dyn Fn(usize) -> Vec<usize>,
        found: &mut Vec<Offence>,
    ) {
        self.steps.set(self.steps.get() + 1);
        let last = run[run.len() - 1];
        let Some(prefix) = self.blocklist.after(before, &self.sounds[last]) else { return };
        // A hyphen or an apostrophe is read over, but begins no word and is not one of a row.
        let is_silent = |at: &usize| self.sounds[*at].is_empty();
        if run.iter().rev().take(2).all(is_silent) || self.is_exhausted() {
            return;
        }
        if self.blocklist.is_word(prefix) && !self.is_inside_the_word(run) {
            return found.push(run.clone());
        }
        for at in next(last) {
            if !run.contains(&at) {
                run.push(at);
                self.read(run, prefix, next, found);
                run.pop();
            }
        }
    }

    /// Whether these are letters of the answer that follow each other, forwards or backwards.
    fn is_inside_the_word(&self, run: &[usize]) -> bool {
        run.iter().all(|&at| self.tokens[at].is_right)
            && run
                .windows(2)
                .all(|pair| self.tokens[pair[0]].place.abs_diff(self.tokens[pair[1]].place) == 1)
    }

    /// The tokens that a walk from the start can meet next. With loops it may come from any side.
    fn met_after(&self, token: usize) -> Vec<usize> {
        let mut met = Vec::new();
        let mut waiting = vec![self.tokens[token].cell];
        let mut seen = HashSet::from([waiting[0]]);
        while let Some(cell) = waiting.pop() {
            for exit in self.board.graph.exits(cell) {
                let is_onward = self.has_loops || self.paths.before(exit.to) == cell;
                if !self.carving.open[exit.link as usize] || !is_onward || !seen.insert(exit.to) {
                    continue;
                }
                match self.by_cell.get(&exit.to) {
                    Some(&at) => met.push(at),
                    None => waiting.push(exit.to),
                }
            }
        }
        met
    }

    /// The other tokens around one, each with the way to it.
    fn around(&self, token: usize) -> impl Iterator<Item = (usize, Vec2)> {
        let centre = self.tokens[token].centre;
        let [x, y] = square(centre);
        let squares =
            (0..9).filter_map(move |at| self.by_square.get(&[x + at % 3 - 1, y + at / 3 - 1]));
        let others = squares.flatten().filter(move |&&at| at != token);
        others.map(move |&at| (at, self.tokens[at].centre - centre))
    }

    fn ways_from(&self, token: usize) -> Vec<Vec2> {
        let mut ways = Vec::from_iter((0..8).map(|eighth| direction(f64::from(eighth) / 8.0)));
        for (_, step) in self.around(token).filter(|(_, step)| length(*step) <= NEIGHBOURING) {
            if ways.iter().all(|way| way.dot(unit(step)) < 0.9999) {
                ways.push(unit(step));
            }
        }
        ways
    }

    fn next_in_line(&self, token: usize, way: Vec2) -> Option<usize> {
        let is_ahead = |step: Vec2| {
            (OFF_LINE..=IN_SIGHT).contains(&step.dot(way)) && step.cross(way).abs() <= OFF_LINE
        };
        let ahead = self.around(token).filter(|(_, step)| is_ahead(*step));
        ahead.min_by(|a, b| a.1.dot(way).total_cmp(&b.1.dot(way))).map(|(at, _)| at)
    }
}

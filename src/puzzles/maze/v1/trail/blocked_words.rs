//! Finds the blocked words that a trail's letters spell, along walks and along straight lines.

use std::cell::Cell;
use std::collections::HashMap;

use super::super::board::Board;
use super::super::paths::ShortestPaths;
use super::super::search::Carving;
use super::Token;
use crate::geometry::{Point, Vec2, direction, length, unit};
use crate::puzzles::words::{Blocklist, Prefix, sound};

/// Letters within this many cells of each other are neighbours in any direction.
const NEIGHBOURING: f64 = 1.8;
/// Along a line, the eye reads on over empty cells for this many cells.
const IN_SIGHT: f64 = 12.0;
/// How far a letter may stand beside a line and still be read in it.
const OFF_LINE: f64 = 0.4;
/// Two directions count as one if the cosine of their angle is at least this.
const SAME_DIRECTION: f64 = 0.9999;
/// In a maze with loops, the search gives up after this many letters, and some more for each token.
const BASE_STEPS: usize = 300_000;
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

/// A search for blocked words among a maze's tokens.
pub struct Reading<'a> {
    board: &'a Board,
    carving: &'a Carving,
    paths: &'a ShortestPaths,
    tokens: &'a [Token],
    blocklist: &'a Blocklist,
    /// Each token in the form that the blocklist uses.
    sounds: Vec<String>,
    /// The token in each cell.
    by_cell: Vec<Option<usize>>,
    /// The tokens in each square of a coarse grid, whose squares are `IN_SIGHT` wide.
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
        let mut by_cell = vec![None; board.graph.cells()];
        for (index, token) in tokens.iter().enumerate() {
            by_cell[token.cell as usize] = Some(index);
            by_square.entry(square(token.centre)).or_default().push(index);
        }
        Self {
            board,
            carving,
            paths,
            tokens,
            blocklist,
            sounds: tokens.iter().map(|token| sound(&token.text)).collect(),
            by_cell,
            by_square,
            steps: Cell::new(0),
            has_loops: carving.open.iter().filter(|&&open| open).count() >= board.graph.cells(),
        }
    }

    /// Returns `None` if loops let the letters be read in too many orders to try them all.
    pub fn offences(&self) -> Option<Vec<Offence>> {
        let mut seen_from = vec![None; self.by_cell.len()];
        let onward: Vec<_> =
            (0..self.tokens.len()).map(|index| self.met_after(index, &mut seen_from)).collect();
        let mut found = Vec::new();
        for first in 0..self.tokens.len() {
            self.read(&mut vec![first], Prefix::EMPTY, &|index| onward[index].clone(), &mut found);
            for heading in self.headings_from(first) {
                let next = |index| Vec::from_iter(self.next_in_line(index, heading));
                self.read(&mut vec![first], Prefix::EMPTY, &next, &mut found);
            }
        }
        (!self.is_exhausted()).then_some(found)
    }

    fn is_exhausted(&self) -> bool {
        self.has_loops && self.steps.get() > BASE_STEPS + STEPS_PER_TOKEN * self.tokens.len()
    }

    /// Reads the last token of `run`, and goes on for as long as a blocked word could come of it.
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
        // A hyphen or an apostrophe is read over, unless it comes first or follows another.
        let is_silent = |index: &usize| self.sounds[*index].is_empty();
        if run.iter().rev().take(2).all(is_silent) || self.is_exhausted() {
            return;
        }
        if self.blocklist.is_word(prefix) && !self.is_inside_the_word(run) {
            found.push(run.clone());
            return;
        }
        for index in next(last) {
            if !run.contains(&index) {
                run.push(index);
                self.read(run, prefix, next, found);
                run.pop();
            }
        }
    }

    /// Returns whether these are letters of the answer that follow each other, forwards or backwards.
    fn is_inside_the_word(&self, run: &[usize]) -> bool {
        run.iter().all(|&index| self.tokens[index].is_right)
            && run
                .windows(2)
                .all(|pair| self.tokens[pair[0]].place.abs_diff(self.tokens[pair[1]].place) == 1)
    }

    /// Returns the tokens that a walk from the start can meet next. With loops, the walk may come
    /// from any side. `seen_from` has the last token from which each cell was reached.
    fn met_after(&self, token: usize, seen_from: &mut [Option<usize>]) -> Vec<usize> {
        let mut met = Vec::new();
        let mut waiting = vec![self.tokens[token].cell];
        seen_from[waiting[0] as usize] = Some(token);
        while let Some(cell) = waiting.pop() {
            for exit in self.board.graph.exits(cell) {
                let is_onward = self.has_loops || self.paths.before(exit.to) == cell;
                if !self.carving.open[exit.link as usize] || !is_onward {
                    continue;
                }
                if seen_from[exit.to as usize].replace(token) == Some(token) {
                    continue;
                }
                match self.by_cell[exit.to as usize] {
                    Some(index) => met.push(index),
                    None => waiting.push(exit.to),
                }
            }
        }
        met
    }

    /// Returns the other tokens near `token`, each with its offset from it.
    fn around(&self, token: usize) -> impl Iterator<Item = (usize, Vec2)> {
        let centre = self.tokens[token].centre;
        let [x, y] = square(centre);
        let squares = (y - 1..=y + 1).flat_map(move |row| {
            (x - 1..=x + 1).filter_map(move |column| self.by_square.get(&[column, row]))
        });
        let others = squares.flatten().filter(move |&&index| index != token);
        others.map(move |&index| (index, self.tokens[index].centre - centre))
    }

    /// Returns the eight points of the compass, and the direction of each neighbouring token.
    fn headings_from(&self, token: usize) -> Vec<Vec2> {
        let mut headings = Vec::from_iter((0..8).map(|eighth| direction(f64::from(eighth) / 8.0)));
        for (_, step) in self.around(token).filter(|(_, step)| length(*step) <= NEIGHBOURING) {
            if headings.iter().all(|heading| heading.dot(unit(step)) < SAME_DIRECTION) {
                headings.push(unit(step));
            }
        }
        headings
    }

    /// Returns the nearest token that is in sight along `heading`.
    fn next_in_line(&self, token: usize, heading: Vec2) -> Option<usize> {
        let is_ahead = |step: Vec2| {
            (OFF_LINE..=IN_SIGHT).contains(&step.dot(heading))
                && step.cross(heading).abs() <= OFF_LINE
        };
        let ahead = self.around(token).filter(|(_, step)| is_ahead(*step));
        ahead.min_by(|a, b| a.1.dot(heading).total_cmp(&b.1.dot(heading))).map(|(index, _)| index)
    }
}

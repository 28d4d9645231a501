//! What follows from the sums of a killer's cages.

use std::sync::LazyLock;

use super::board::{Board, Set, only};
use super::cages::Cage;
use super::logic::{Accept, Strikes};
use crate::puzzles::v1::bits;

const MAX_DIGITS: usize = 9;
const MAX_SUM: usize = 45;

/// Returns the sets of `count` different digits that add up to `sum`.
fn combinations(count: usize, sum: usize) -> &'static [Set] {
    static ALL: LazyLock<Vec<Vec<Vec<Set>>>> = LazyLock::new(|| {
        let mut all = vec![vec![Vec::new(); MAX_SUM + 1]; MAX_DIGITS + 1];
        for set in 0..Set::pow(2, MAX_DIGITS as u32) {
            let sum: usize = bits(set).map(|bit| bit + 1).sum();
            all[set.count_ones() as usize][sum].push(set);
        }
        all
    });
    &ALL[count][sum]
}

impl Board<'_> {
    fn sum_of(&self, cells: &[u8]) -> usize {
        cells.iter().map(|&cell| usize::from(self.digit(cell))).sum()
    }

    /// If just one of `cells` is empty, fills it so that they add up to `sum`, and returns it.
    fn place_rest(&mut self, cells: &[u8], sum: usize) -> Option<u8> {
        let mut empty = cells.iter().copied().filter(|&cell| self.digit(cell) == 0);
        let cell = empty.next()?;
        if empty.next().is_some() {
            return None;
        }
        self.place(cell, (sum - self.sum_of(cells)) as u8);
        Some(cell)
    }

    /// Completes each cage that has one empty cell. Returns the first cell filled.
    pub fn place_cage_rests(&mut self) -> Option<u8> {
        let mut first = None;
        for cage in &self.cages.list {
            if let Some(cell) = self.place_rest(&cage.cells, cage.sum) {
                first.get_or_insert(cell);
            }
        }
        first
    }

    /// Returns the sets of digits that a cage's empty cells could hold.
    fn cage_combinations(&self, cage: &Cage) -> impl Iterator<Item = Set> {
        let marks = || cage.cells.iter().map(|&cell| self.candidates(cell)).filter(|&set| set != 0);
        let marked = self.candidates_in(&cage.cells);
        let by_sum = combinations(marks().count(), cage.sum - self.sum_of(&cage.cells));
        by_sum.iter().copied().filter(move |&combination| {
            combination & !marked == 0 && marks().all(|set| set & combination != 0)
        })
    }

    /// Removes the candidates that no combination of their cage uses. Returns the first cell of
    /// the first cage that changed.
    pub fn strike_by_sums(&mut self) -> Option<u8> {
        let mut first = None;
        for cage in &self.cages.list {
            let marked = self.candidates_in(&cage.cells);
            if marked == 0 {
                continue;
            }
            let used = self.cage_combinations(cage).fold(0, |all, combination| all | combination);
            if marked & !used != 0 {
                for &cell in &cage.cells {
                    self.strike(cell, !used);
                }
                first.get_or_insert(cage.cells[0]);
            }
        }
        first
    }

    /// A digit that a cage must hold cannot be in a cell that sees all its places in the cage.
    pub fn find_cage_pointing(&self, accept: Accept<'_>) -> bool {
        for cage in &self.cages.list {
            let needed = self
                .cage_combinations(cage)
                .fold(self.candidates_in(&cage.cells), |all, combination| all & combination);
            for digit in bits(needed).map(|bit| only(bit as u8 + 1)) {
                let places =
                    cage.cells.iter().copied().filter(|&cell| self.candidates(cell) & digit != 0);
                let strikes: Strikes = self.seen_by_all(&Vec::from_iter(places), digit);
                if !strikes.is_empty() && accept(&strikes) {
                    return true;
                }
            }
        }
        false
    }

    /// Fills one cell that follows from the sum of a unit, and returns it.
    pub fn place_by_unit_sum(&mut self) -> Option<u8> {
        if self.cages.list.is_empty() {
            return None;
        }
        for unit in &self.layout.units {
            if let Some(cell) = self.place_by_sum_of(unit) {
                return Some(cell);
            }
        }
        None
    }

    /// Fills one cell that follows from the sum of adjacent rows or columns, and returns it.
    pub fn place_by_band_sum(&mut self) -> Option<u8> {
        if self.cages.list.is_empty() {
            return None;
        }
        let size = self.layout.size;
        for parallel_lines in self.layout.lines().chunks(size) {
            for count in 2..=size / 2 {
                for band in parallel_lines.windows(count) {
                    if let Some(cell) = self.place_by_sum_of(&band.concat()) {
                        return Some(cell);
                    }
                }
            }
        }
        None
    }

    /// `area` is made of whole units, so its sum is known. The cages that cross its edge therefore
    /// have a known sum inside it, and so outside it too. If either part has just one empty cell,
    /// this fills that cell.
    fn place_by_sum_of(&mut self, area: &[u8]) -> Option<u8> {
        // This counts how many of each cage's cells lie in the area.
        let mut counts = [0u8; MAX_DIGITS * MAX_DIGITS];
        for &cell in area {
            counts[usize::from(self.cages.of_cell[usize::from(cell)])] += 1;
        }
        let mut inside = Vec::new();
        let mut outside = Vec::new();
        let mut inside_sum = area.len() * (self.layout.size + 1) / 2;
        let mut crossing_sum = 0;
        for (cage, count) in self.cages.list.iter().zip(counts).filter(|(_, count)| *count > 0) {
            if usize::from(count) == cage.cells.len() {
                inside_sum -= cage.sum;
                continue;
            }
            crossing_sum += cage.sum;
            for &cell in &cage.cells {
                if area.contains(&cell) {
                    inside.push(cell);
                } else {
                    outside.push(cell);
                }
            }
        }
        if let Some(cell) = self.place_rest(&inside, inside_sum) {
            return Some(cell);
        }
        self.place_rest(&outside, crossing_sum - inside_sum)
    }
}

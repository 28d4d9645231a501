//! A killer's cages: how they are drawn up, and what follows from their sums.

use std::sync::LazyLock;

use super::board::{Board, Set, members, only};
use super::layout::neighbours;
use super::logic::{Accept, Strikes};
use crate::random::Stream;

const LARGEST_CAGE: usize = 5;
const MAX_DIGITS: usize = 9;
const LARGEST_SUM: usize = 45;

#[derive(Clone, Debug)]
pub struct Cage {
    pub sum: usize,
    /// In reading order.
    pub cells: Vec<u8>,
}

#[derive(Clone, Debug, Default)]
pub struct Cages {
    pub list: Vec<Cage>,
    /// Each cell's cage. Empty if there are none.
    pub of_cell: Vec<u8>,
}

impl Cages {
    /// Cages grow to a size picked from `sizes`, and a cell that is left alone joins a neighbour.
    pub fn random(size: usize, answer: &[u8], sizes: &[usize], stream: &mut Stream) -> Self {
        let mut groups: Vec<Vec<usize>> = (0..answer.len()).map(|cell| vec![cell]).collect();
        let mut group_of = Vec::from_iter(0..answer.len());
        let mut order = group_of.clone();
        stream.shuffle(&mut order);
        for start in order {
            if groups[start].len() != 1 {
                continue;
            }
            let wanted = *stream.pick(sizes);
            while groups[start].len() < wanted {
                let own = &groups[start];
                let is_new = |cell: &usize| own.iter().all(|&held| answer[held] != answer[*cell]);
                let beside = own.iter().flat_map(|&cell| neighbours(size, cell));
                let mut options: Vec<_> = beside.map(|cell| group_of[cell]).collect();
                options.retain(|&other| {
                    groups[other].len() < LARGEST_CAGE && groups[other].iter().all(is_new)
                });
                if own.len() > 1 || options.iter().any(|&other| groups[other].len() == 1) {
                    options.retain(|&other| groups[other].len() == 1);
                }
                if options.is_empty() {
                    break;
                }
                for cell in std::mem::take(&mut groups[*stream.pick(&options)]) {
                    group_of[cell] = start;
                    groups[start].push(cell);
                }
            }
        }
        Self::of_groups(groups, answer)
    }

    fn of_groups(mut groups: Vec<Vec<usize>>, answer: &[u8]) -> Self {
        groups.retain(|group| !group.is_empty());
        groups.iter_mut().for_each(|group| group.sort_unstable());
        groups.sort_unstable();
        let mut cages = Self { list: Vec::new(), of_cell: vec![0; answer.len()] };
        for group in groups {
            for &cell in &group {
                cages.of_cell[cell] = cages.list.len() as u8;
            }
            let sum = group.iter().map(|&cell| usize::from(answer[cell])).sum();
            cages.list.push(Cage { sum, cells: group.iter().map(|&cell| cell as u8).collect() });
        }
        cages
    }

    /// The cells of a cell's cage.
    pub fn around(&self, cell: u8) -> &[u8] {
        self.of_cell.get(usize::from(cell)).map_or(&[], |&cage| &self.list[usize::from(cage)].cells)
    }
}

/// The sets of `count` different digits that add up to `sum`.
fn combinations(count: usize, sum: usize) -> &'static [Set] {
    static ALL: LazyLock<Vec<Vec<Vec<Set>>>> = LazyLock::new(|| {
        let mut all = vec![vec![Vec::new(); LARGEST_SUM + 1]; MAX_DIGITS + 1];
        for set in 0..1 << MAX_DIGITS {
            let sum: usize = members(set).map(|bit| bit + 1).sum();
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

    /// Fills the one empty cell among those that add up to `sum`, if there is just one.
    fn place_rest(&mut self, cells: &[u8], sum: usize) -> Option<u8> {
        let mut empty = cells.iter().copied().filter(|&cell| self.digit(cell) == 0);
        let cell = empty.next().filter(|_| empty.next().is_none())?;
        self.place(cell, (sum - self.sum_of(cells)) as u8);
        Some(cell)
    }

    pub fn place_cage_rests(&mut self) -> Option<u8> {
        let mut first = None;
        for cage in &self.cages.list {
            first = first.or(self.place_rest(&cage.cells, cage.sum));
        }
        first
    }

    /// The sets of digits that a cage's empty cells could hold.
    fn ways(&self, cage: &Cage) -> impl Iterator<Item = Set> {
        let marks = || cage.cells.iter().map(|&cell| self.candidates(cell)).filter(|&set| set != 0);
        let all = self.candidates_in(&cage.cells);
        let ways = combinations(marks().count(), cage.sum - self.sum_of(&cage.cells));
        ways.iter()
            .copied()
            .filter(move |&way| way & !all == 0 && marks().all(|set| set & way != 0))
    }

    pub fn strike_by_sums(&mut self) -> Option<u8> {
        let mut first = None;
        for cage in &self.cages.list {
            let marked = self.candidates_in(&cage.cells);
            if marked == 0 {
                continue;
            }
            let used = self.ways(cage).fold(0, |all, way| all | way);
            if marked & !used != 0 {
                cage.cells.iter().for_each(|&cell| self.strike(cell, !used));
                first.get_or_insert(cage.cells[0]);
            }
        }
        first
    }

    /// A digit that a cage must hold is in no cell that sees all its places there.
    pub fn find_cage_pointing(&self, accept: Accept<'_>) -> bool {
        for cage in &self.cages.list {
            let needed =
                self.ways(cage).fold(self.candidates_in(&cage.cells), |all, way| all & way);
            for digit in members(needed).map(|bit| only(bit as u8 + 1)) {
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

    pub fn place_by_unit_sum(&mut self) -> Option<u8> {
        self.cages.list.first()?;
        self.layout.units.iter().find_map(|unit| self.place_by_sum_of(unit))
    }

    pub fn place_by_band_sum(&mut self) -> Option<u8> {
        self.cages.list.first()?;
        let size = self.layout.size;
        let lines = self.layout.lines().chunks(size);
        let mut bands =
            lines.flat_map(|lines| (2..=size / 2).flat_map(|count| lines.windows(count)));
        bands.find_map(|band| self.place_by_sum_of(&band.concat()))
    }

    /// The cages that cross the edge of some whole units have a known sum inside, and so outside.
    fn place_by_sum_of(&mut self, area: &[u8]) -> Option<u8> {
        let mut held = [0u8; MAX_DIGITS * MAX_DIGITS];
        area.iter().for_each(|&cell| held[usize::from(self.cages.of_cell[usize::from(cell)])] += 1);
        let mut inside = Vec::new();
        let mut outside = Vec::new();
        let mut inside_sum = area.len() * (self.layout.size + 1) / 2;
        let mut crossing_sum = 0;
        for (cage, held) in self.cages.list.iter().zip(held).filter(|(_, held)| *held > 0) {
            if usize::from(held) == cage.cells.len() {
                inside_sum -= cage.sum;
                continue;
            }
            crossing_sum += cage.sum;
            for &cell in &cage.cells {
                if area.contains(&cell) { &mut inside } else { &mut outside }.push(cell);
            }
        }
        self.place_rest(&inside, inside_sum)
            .or_else(|| self.place_rest(&outside, crossing_sum - inside_sum))
    }
}

//! The techniques that remove candidates: locked digits, sets, fish and wings.
//!
//! Each `find_` method offers its steps to `accept`, and returns whether one was accepted.

use super::board::{Board, Set};
use super::logic::{Accept, Strikes};
use crate::puzzles::v1::bits;

/// One set in each row, such as the candidates of each cell of a unit, or the places of each digit.
type Table = [Set; 16];

/// Finds each choice of `count` rows of the table that have only `count` members between them, and
/// calls `offer` with the rows and the members until it returns true. `count` is 2 or 3.
fn find_closed(table: &Table, count: u32, offer: &mut dyn FnMut(Set, Set) -> bool) -> bool {
    // Only a row with 2 to `count` members can take part.
    let mut small = 0;
    for (row, set) in table.iter().enumerate().filter(|(_, set)| **set != 0) {
        small |= Set::from((2..=count).contains(&set.count_ones())) << row;
    }
    let rows_after = |row: usize| bits(small & (Set::MAX << row << 1));
    for first in bits(small) {
        for second in rows_after(first) {
            let rows = 1 << first | 1 << second;
            let both = table[first] | table[second];
            if both.count_ones() > count {
                continue;
            }
            let is_accepted = match count {
                2 => offer(rows, both),
                _ => rows_after(second).any(|third| {
                    let all = both | table[third];
                    all.count_ones() == count && offer(rows | 1 << third, all)
                }),
            };
            if is_accepted {
                return true;
            }
        }
    }
    false
}

/// Offers a step, unless it would remove nothing. Returns whether it was accepted.
fn offer(strikes: &Strikes, accept: Accept<'_>) -> bool {
    !strikes.is_empty() && accept(strikes)
}

impl Board<'_> {
    /// Returns the strikes that remove `digits` from those of `cells` that still have any of them.
    fn strikes(&self, cells: impl Iterator<Item = u8>, digits: Set) -> Strikes {
        cells
            .map(|cell| (cell, self.candidates(cell) & digits))
            .filter(|(_, set)| *set != 0)
            .collect()
    }

    /// Returns the strikes that remove `digits` from every cell that sees all of `cells`.
    pub fn seen_by_all(&self, cells: &[u8], digits: Set) -> Strikes {
        let peers = self.layout.peers[usize::from(cells[0])].iter().copied();
        self.strikes(
            peers.filter(|&peer| cells[1..].iter().all(|&cell| self.layout.sees(cell, peer))),
            digits,
        )
    }

    /// A digit whose places in one unit all lie in a second is nowhere else in the second.
    pub fn find_locked(&self, is_from_box: bool, accept: Accept<'_>) -> bool {
        for overlap in &self.layout.overlaps {
            let (source_rest, target_rest) = if is_from_box {
                (&overlap.only_first, &overlap.only_second)
            } else {
                (&overlap.only_second, &overlap.only_first)
            };
            let locked = self.candidates_in(&overlap.shared) & !self.candidates_in(source_rest);
            if locked == 0 {
                continue;
            }
            for bit in bits(locked & self.candidates_in(target_rest)) {
                if offer(&self.strikes(target_rest.iter().copied(), 1 << bit), accept) {
                    return true;
                }
            }
        }
        false
    }

    /// Returns the units that are worth searching for a set of `count` cells. In a fuller unit, the
    /// empty cells outside such a set form a smaller set, which is found first.
    fn open_units(&self, count: u32) -> impl Iterator<Item = &Vec<u8>> {
        self.layout
            .units
            .iter()
            .filter(move |unit| self.candidates_in(unit).count_ones() >= 2 * count)
    }

    /// If `count` cells of a unit have only as many digits between them, no other cell has those.
    pub fn find_naked_set(&self, count: u32, accept: Accept<'_>) -> bool {
        self.open_units(count).any(|unit| {
            let mut digits = Table::default();
            for (place, &cell) in unit.iter().enumerate() {
                digits[place] = self.candidates(cell);
            }
            find_closed(&digits, count, &mut |places, digits| {
                let others = bits(!places).map_while(|place| unit.get(place).copied());
                offer(&self.strikes(others, digits), accept)
            })
        })
    }

    /// Returns, for each digit, the positions in `unit` at which it is a candidate.
    fn places_in(&self, unit: &[u8]) -> Table {
        let mut places = Table::default();
        for (place, &cell) in unit.iter().enumerate() {
            for digit in bits(self.candidates(cell)) {
                places[digit] |= 1 << place;
            }
        }
        places
    }

    /// If `count` digits have only as many cells in a unit, those cells hold no other digit.
    pub fn find_hidden_set(&self, count: u32, accept: Accept<'_>) -> bool {
        self.open_units(count).any(|unit| {
            find_closed(&self.places_in(unit), count, &mut |digits, places| {
                offer(&self.strikes(bits(places).map(|place| unit[place]), !digits), accept)
            })
        })
    }

    /// A digit that `count` rows hold in only as many columns is in no other row of those columns.
    /// The same holds with rows and columns swapped.
    pub fn find_fish(&self, count: u32, accept: Accept<'_>) -> bool {
        let size = self.layout.size;
        self.layout.lines().chunks(size).take(2).any(|lines| {
            let mut by_digit = [Table::default(); 16];
            for (index, line) in lines.iter().enumerate() {
                for (digit, places) in self.places_in(line).into_iter().enumerate() {
                    by_digit[digit][index] = places;
                }
            }
            (0..size).any(|digit| {
                find_closed(&by_digit[digit], count, &mut |base, places| {
                    let others = bits(!base).map_while(|line| lines.get(line));
                    let cells = others.flat_map(|line| bits(places).map(|place| line[place]));
                    offer(&self.strikes(cells, 1 << digit), accept)
                })
            })
        })
    }

    /// If a pivot cell with the candidates xy or xyz sees two cells with xz and yz, then one of the
    /// three is z. So z is in no cell that sees all those of the three that could hold it.
    pub fn find_wing(&self, pivot_count: u32, accept: Accept<'_>) -> bool {
        let has = |cell: u8, count: u32| self.candidates(cell).count_ones() == count;
        for pivot in self.cells().filter(|&cell| has(cell, pivot_count)) {
            let peers = &self.layout.peers[usize::from(pivot)];
            for (index, &first) in peers.iter().enumerate().filter(|(_, cell)| has(**cell, 2)) {
                for &second in peers[index + 1..].iter().filter(|&&cell| has(cell, 2)) {
                    let shared = self.candidates(first) & self.candidates(second);
                    let apart = self.candidates(first) ^ self.candidates(second);
                    let holders = &[first, second, pivot][..pivot_count as usize];
                    let is_wing =
                        shared.is_power_of_two() && self.candidates(pivot) & !shared == apart;
                    if is_wing && offer(&self.seen_by_all(holders, shared), accept) {
                        return true;
                    }
                }
            }
        }
        false
    }
}

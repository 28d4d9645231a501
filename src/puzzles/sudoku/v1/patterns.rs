//! The techniques that rub out candidates: locked digits, sets, fish and wings.

use super::board::{Board, Set, members};
use super::logic::{Accept, Strikes};

/// For each of a unit's cells its digits, or for each digit its places, or the like.
type Table = [Set; 16];

/// Offers each choice of `count` rows of the table that have only `count` members between them:
/// first the rows, then the members.
fn find_closed(table: &Table, count: u32, offer: &mut dyn FnMut(Set, Set) -> bool) -> bool {
    let mut small = 0;
    for (row, set) in table.iter().enumerate().filter(|(_, set)| **set != 0) {
        small |= Set::from((2..=count).contains(&set.count_ones())) << row;
    }
    let after = |row: usize| members(small & (Set::MAX << row << 1));
    for first in members(small) {
        for second in after(first) {
            let rows = 1 << first | 1 << second;
            let both = table[first] | table[second];
            if both.count_ones() > count {
                continue;
            }
            let is_taken = match count {
                2 => offer(rows, both),
                _ => after(second).any(|third| {
                    let all = both | table[third];
                    all.count_ones() == count && offer(rows | 1 << third, all)
                }),
            };
            if is_taken {
                return true;
            }
        }
    }
    false
}

fn offer(strikes: &Strikes, accept: Accept<'_>) -> bool {
    !strikes.is_empty() && accept(strikes)
}

impl Board<'_> {
    /// Those of `digits` that these cells still have.
    fn strikes(&self, cells: impl Iterator<Item = u8>, digits: Set) -> Strikes {
        cells
            .map(|cell| (cell, self.candidates(cell) & digits))
            .filter(|(_, set)| *set != 0)
            .collect()
    }

    pub fn seen_by_all(&self, cells: &[u8], digits: Set) -> Strikes {
        let peers = self.layout.peers[usize::from(cells[0])].iter().copied();
        self.strikes(
            peers.filter(|&peer| cells[1..].iter().all(|&cell| self.layout.sees(cell, peer))),
            digits,
        )
    }

    /// A digit whose places in one unit all lie in a second is nowhere else in the second.
    pub fn find_locked(&self, is_from_box: bool, accept: Accept<'_>) -> bool {
        self.layout.overlaps.iter().any(|overlap| {
            let mut rests = [&overlap.only_first, &overlap.only_second];
            if !is_from_box {
                rests.reverse();
            }
            let locked = self.candidates_in(&overlap.shared) & !self.candidates_in(rests[0]);
            let locked = if locked == 0 { 0 } else { locked & self.candidates_in(rests[1]) };
            members(locked)
                .any(|bit| offer(&self.strikes(rests[1].iter().copied(), 1 << bit), accept))
        })
    }

    /// In a fuller unit, the rest of a set's cells are a smaller set, which is found first.
    fn open_units(&self, count: u32) -> impl Iterator<Item = &Vec<u8>> {
        self.layout
            .units
            .iter()
            .filter(move |unit| self.candidates_in(unit).count_ones() >= 2 * count)
    }

    pub fn find_naked_set(&self, count: u32, accept: Accept<'_>) -> bool {
        self.open_units(count).any(|unit| {
            let mut digits = Table::default();
            for (place, &cell) in unit.iter().enumerate() {
                digits[place] = self.candidates(cell);
            }
            find_closed(&digits, count, &mut |places, digits| {
                let others = members(!places).map_while(|place| unit.get(place).copied());
                offer(&self.strikes(others, digits), accept)
            })
        })
    }

    /// For each digit.
    fn places_in(&self, unit: &[u8]) -> Table {
        let mut places = Table::default();
        for (place, &cell) in unit.iter().enumerate() {
            members(self.candidates(cell)).for_each(|digit| places[digit] |= 1 << place);
        }
        places
    }

    pub fn find_hidden_set(&self, count: u32, accept: Accept<'_>) -> bool {
        self.open_units(count).any(|unit| {
            find_closed(&self.places_in(unit), count, &mut |digits, places| {
                offer(&self.strikes(members(places).map(|place| unit[place]), !digits), accept)
            })
        })
    }

    /// A digit that `count` rows hold in only as many columns is in no other row of those columns;
    /// and the same with rows and columns swapped.
    pub fn find_fish(&self, count: u32, accept: Accept<'_>) -> bool {
        let size = self.layout.size;
        self.layout.lines().chunks(size).take(2).any(|lines| {
            let mut by_digit = [Table::default(); 16];
            for (at, line) in lines.iter().enumerate() {
                for (digit, places) in self.places_in(line).into_iter().enumerate() {
                    by_digit[digit][at] = places;
                }
            }
            (0..size).any(|digit| {
                find_closed(&by_digit[digit], count, &mut |base, places| {
                    let others = members(!base).map_while(|line| lines.get(line));
                    let cells = others.flat_map(|line| members(places).map(|place| line[place]));
                    offer(&self.strikes(cells, 1 << digit), accept)
                })
            })
        })
    }

    /// A pivot of xy or xyz sees pincers of xz and yz, so one of the three cells is z.
    pub fn find_wing(&self, pivot_count: u32, accept: Accept<'_>) -> bool {
        let has = |cell: u8, count: u32| self.candidates(cell).count_ones() == count;
        for pivot in self.cells().filter(|&cell| has(cell, pivot_count)) {
            let peers = &self.layout.peers[usize::from(pivot)];
            for (at, &first) in peers.iter().enumerate().filter(|(_, cell)| has(**cell, 2)) {
                for &second in peers[at + 1..].iter().filter(|&&cell| has(cell, 2)) {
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

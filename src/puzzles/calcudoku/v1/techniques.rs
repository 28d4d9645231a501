//! The ladder of techniques for calcudoku.

use std::rc::Rc;

use super::cage::{Cage, Filling};
use crate::puzzles::Level::{Beginner, Easy, Expert, Hard, Medium};
use crate::puzzles::logic::{
    Board, Digits, Marks, Rung, Span, Units, digits_in, digits_to, is_single,
};

/// The units are the rows and columns, the same again for their totals, the whole grid, and the
/// cages. The totals and the whole grid get another look after any change.
const MAX_LINES: usize = 18;
const FIRST_TOTAL: usize = MAX_LINES;
const WHOLE_GRID: usize = 2 * MAX_LINES;
const FIRST_CAGE: usize = WHOLE_GRID + 1;
const LINES: Units = (1 << MAX_LINES) - 1;
const CAGES: Units = Units::MAX << FIRST_CAGE;
/// A person uses a line's total only while this few of its cages have an unknown share in it.
const MAX_UNKNOWN_SHARES: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Technique {
    LastCell,
    NoRepeats,
    CageDigits,
    OnlyPlace,
    CageWays,
    Pair,
    Claim,
    Triple,
    LineTotal,
    XWing,
}

pub const LADDER: &[Rung<Technique>] = &[
    Rung::new(Technique::LastCell, "last-cell", Beginner, 2).on(CAGES),
    Rung::new(Technique::NoRepeats, "no-repeats", Beginner, 1).on(LINES),
    Rung::new(Technique::CageDigits, "cage-digits", Easy, 3).on(CAGES),
    Rung::new(Technique::OnlyPlace, "only-place", Easy, 4).on(LINES),
    Rung::new(Technique::CageWays, "cage-ways", Medium, 6).on(CAGES),
    Rung::new(Technique::Pair, "pair", Hard, 8).on(LINES),
    Rung::new(Technique::Claim, "claim", Hard, 12).on(CAGES),
    Rung::new(Technique::Triple, "triple", Expert, 18).on(LINES),
    Rung::new(Technique::LineTotal, "line-total", Expert, 25).on(LINES << FIRST_TOTAL),
    Rung::new(Technique::XWing, "x-wing", Expert, 30).on(1 << WHOLE_GRID),
];

/// A grid's cages, with what is needed to find them from a cell.
#[derive(Clone)]
pub struct Layout {
    pub size: usize,
    pub cages: Vec<Rc<Cage>>,
    units_of: Vec<Units>,
}

pub struct Solver<'a> {
    layout: &'a Layout,
    pub marks: Marks<'a>,
}

impl Layout {
    pub fn new(size: usize, cages: Vec<Rc<Cage>>) -> Self {
        let always = ((1 << (2 * size)) - 1) << FIRST_TOTAL | 1 << WHOLE_GRID;
        let mut units_of = Vec::with_capacity(size * size);
        for row in 0..size {
            units_of.extend((0..size).map(|column| always | 1 << row | 1 << (size + column)));
        }
        for (index, cage) in cages.iter().enumerate() {
            for &cell in cage.cells.iter() {
                units_of[cell] |= 1 << (FIRST_CAGE + index);
            }
        }
        Self { size, cages, units_of }
    }

    pub fn cage_of(&self, cell: usize) -> usize {
        (self.units_of[cell] >> FIRST_CAGE).trailing_zeros() as usize
    }

    pub fn solver(&self) -> Solver<'_> {
        let digits = vec![digits_to(self.size); self.size * self.size];
        Solver { layout: self, marks: Marks::new(digits, &self.units_of) }
    }

    /// The rows come first, and then the columns.
    fn line(&self, line: usize) -> Span {
        match line.checked_sub(self.size) {
            None => Span { first: line * self.size, step: 1, length: self.size },
            Some(column) => Span { first: column, step: self.size, length: self.size },
        }
    }
}

impl Board for Solver<'_> {
    type Technique = Technique;
    const LADDER: &'static [Rung<Technique>] = LADDER;

    fn units(&self) -> Units {
        self.layout.units_of.iter().fold(0, |all, units| all | units)
    }

    fn apply(&mut self, technique: Technique, unit: usize) -> Units {
        let layout = self.layout;
        let cage = || &*layout.cages[unit - FIRST_CAGE];
        match technique {
            Technique::LastCell => self.last_cell(cage()),
            Technique::NoRepeats => self.marks.strike_repeats(layout.line(unit)),
            Technique::CageDigits => self.cage_digits(cage()),
            Technique::OnlyPlace => self.marks.place_hidden(layout.line(unit), Digits::MAX),
            Technique::CageWays => self.cage_ways(cage()),
            Technique::Pair => self.marks.strike_by_set(layout.line(unit), 2),
            Technique::Claim => self.claim(cage()),
            Technique::Triple => self.marks.strike_by_set(layout.line(unit), 3),
            Technique::LineTotal => self.line_total(unit - FIRST_TOTAL),
            Technique::XWing => self.x_wing(),
        }
        self.marks.take_touched()
    }

    fn doubt(&self) -> usize {
        self.marks.doubt()
    }
}

fn joined(ways: impl Iterator<Item = Filling>) -> Filling {
    Filling(ways.fold(0, |all, way| all | way.0))
}

/// Returns the sum of a filling's digits in one part of its cage.
fn share(way: Filling, part: Filling) -> usize {
    digits_in(Filling(way.0 & part.0).digits()).sum()
}

impl Solver<'_> {
    /// Lists the ways of filling a cage that its marks still allow.
    fn ways<'c>(&self, cage: &'c Cage) -> impl Iterator<Item = Filling> + Clone + use<'c> {
        let mut marks = Filling::default();
        for (place, &cell) in cage.cells.iter().enumerate() {
            marks = marks.with(place, self.marks.digits[cell]);
        }
        cage.ways.iter().copied().filter(move |way| way.is_within(marks))
    }

    fn keep(&mut self, cage: &Cage, marks: Filling) {
        for (place, &cell) in cage.cells.iter().enumerate() {
            self.marks.keep(cell, marks.at(place));
        }
    }

    fn open_cells(&self, cage: &Cage) -> usize {
        cage.cells.iter().filter(|&&cell| !is_single(self.marks.digits[cell])).count()
    }

    fn last_cell(&mut self, cage: &Cage) {
        if self.open_cells(cage) == 1 {
            self.cage_ways(cage);
        }
    }

    /// Strikes the digits that are in no way of filling the cage, in whichever cell.
    fn cage_digits(&mut self, cage: &Cage) {
        if self.open_cells(cage) > 1 {
            let mut placed = Filling::default();
            for (place, &cell) in cage.cells.iter().enumerate() {
                let digits = self.marks.digits[cell];
                placed = placed.with(place, if is_single(digits) { digits } else { Digits::MAX });
            }
            let digits =
                joined(cage.ways.iter().copied().filter(|way| way.is_within(placed))).digits();
            for &cell in cage.cells.iter() {
                self.marks.keep(cell, digits);
            }
        }
    }

    fn cage_ways(&mut self, cage: &Cage) {
        self.keep(cage, joined(self.ways(cage)));
    }

    /// A digit that a cage must have in some line is in no other cell of that line.
    fn claim(&mut self, cage: &Cage) {
        if self.open_cells(cage) < 2 {
            return;
        }
        for &(line, part) in &cage.lines {
            let in_part = self.ways(cage).map(|way| Filling(way.0 & part.0).digits());
            let claimed = in_part.fold(Digits::MAX, |common, digits| common & digits);
            if claimed == 0 {
                continue;
            }
            for cell in self.layout.line(line).cells().filter(|cell| !cage.cells.contains(cell)) {
                self.marks.keep(cell, !claimed);
            }
        }
    }

    /// The cages' shares in a line add up to the sum of all the digits.
    fn line_total(&mut self, line: usize) {
        let layout = self.layout;
        let mut left = layout.size * (layout.size + 1) / 2;
        // Each of these has the shares that it may have, with a bit for each.
        let mut unknown: Vec<(&Cage, Filling, u64)> = Vec::new();
        for cage in &layout.cages {
            let Some(&(_, part)) = cage.lines.iter().find(|(own, _)| *own == line) else {
                continue;
            };
            let shares = self.ways(cage).fold(0u64, |shares, way| shares | 1 << share(way, part));
            if shares.is_power_of_two() {
                left -= shares.trailing_zeros() as usize;
            } else if unknown.len() == MAX_UNKNOWN_SHARES {
                return;
            } else {
                unknown.push((cage, part, shares));
            }
        }
        for (index, &(cage, part, _)) in unknown.iter().enumerate() {
            let other_shares = unknown.get(1 - index).map_or(1, |other| other.2);
            let adds_up = |&way: &Filling| {
                left.checked_sub(share(way, part)).is_some_and(|rest| other_shares & 1 << rest != 0)
            };
            self.keep(cage, joined(self.ways(cage).filter(adds_up)));
        }
    }

    /// If two rows have a digit only in the same two columns, no other row has it there. The same
    /// holds with rows and columns swapped.
    fn x_wing(&mut self) {
        let size = self.layout.size;
        for (digit, first_line) in (1..=size).flat_map(|digit| [(digit, 0), (digit, size)]) {
            let line = |index: usize| self.layout.line(first_line + index);
            let mut places = [0u16; MAX_LINES / 2];
            for (index, places) in places[..size].iter_mut().enumerate() {
                for (place, cell) in line(index).cells().enumerate() {
                    *places |= (self.marks.digits[cell] >> digit & 1) << place;
                }
            }
            for (index, &wing) in places.iter().enumerate() {
                if wing.count_ones() != 2 || !places[..index].contains(&wing) {
                    continue;
                }
                for other in (0..size).filter(|&other| places[other] != wing) {
                    let Span { first, step, .. } = line(other);
                    for place in digits_in(wing) {
                        self.marks.keep(first + place * step, !(1 << digit));
                    }
                }
            }
        }
    }
}

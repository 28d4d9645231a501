//! The ladder of techniques for kakuro. Each works on one run.

use super::combinations::{combinations, joined, sum_of};
use super::pattern::Runs;
use crate::puzzles::Level::{Beginner, Easy, Expert, Hard, Medium};
use crate::puzzles::logic::{Board, Digits, Marks, Rung, Span, Units, digits_in};

/// A person tries out each mark only in a run with at most this many empty cells.
const MAX_TRIED_CELLS: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Technique {
    Crossing,
    LastCell,
    NoRepeats,
    Remainder,
    Partner,
    OnlyPlace,
    Fit,
    Pair,
    TryOut,
}

pub const LADDER: &[Rung<Technique>] = &[
    Rung::new(Technique::Crossing, "crossing", Beginner, 1),
    Rung::new(Technique::LastCell, "last-cell", Beginner, 1),
    Rung::new(Technique::NoRepeats, "no-repeats", Beginner, 1),
    Rung::new(Technique::Remainder, "remainder", Easy, 3),
    Rung::new(Technique::Partner, "partner", Medium, 4),
    Rung::new(Technique::OnlyPlace, "only-place", Medium, 6),
    Rung::new(Technique::Fit, "fit", Hard, 10),
    Rung::new(Technique::Pair, "pair", Hard, 10),
    Rung::new(Technique::TryOut, "try-out", Expert, 20),
];

pub struct Solver<'a> {
    spans: &'a [Span],
    sums: &'a [usize],
    pub marks: Marks<'a>,
}

impl<'a> Solver<'a> {
    pub fn new(runs: &'a Runs, sums: &'a [usize], marks: Vec<Digits>) -> Self {
        Self { spans: &runs.spans, sums, marks: Marks::new(marks, &runs.units_of) }
    }
}

impl Board for Solver<'_> {
    type Technique = Technique;
    const LADDER: &'static [Rung<Technique>] = LADDER;

    fn units(&self) -> Units {
        (1 << self.spans.len()) - 1
    }

    fn apply(&mut self, technique: Technique, run: usize) -> Units {
        let span = self.spans[run];
        let (open, count) = self.marks.open(span);
        if count == 0 {
            return 0;
        }
        let open = &open[..count];
        let all = combinations(span.length, self.sums[run]);
        let placed = self.marks.placed(span);
        // These are the sets of digits that the empty cells could take.
        let rests = all.iter().filter(|&set| set & placed == placed).map(|set| set & !placed);
        match technique {
            Technique::Crossing => self.marks.keep_in_open(span, joined(all)),
            Technique::LastCell if count == 1 => {
                self.marks.keep(open[0], 1 << (self.sums[run] - sum_of(placed)));
            }
            Technique::NoRepeats => self.marks.keep_in_open(span, !placed),
            Technique::Remainder => self.marks.keep_in_open(span, joined(rests.clone())),
            Technique::Partner if count == 2 => self.try_out(open, rests),
            Technique::OnlyPlace => {
                self.marks.place_hidden(span, rests.fold(Digits::MAX, |common, set| common & set));
            }
            Technique::Fit => {
                let digits = joined(rests.filter(|&set| self.fits(open, set)));
                self.marks.keep_in_open(span, digits);
            }
            Technique::Pair => self.marks.strike_by_set(span, 2),
            Technique::TryOut if count <= MAX_TRIED_CELLS => self.try_out(open, rests),
            Technique::LastCell | Technique::Partner | Technique::TryOut => {}
        }
        self.marks.take_touched()
    }

    fn doubt(&self) -> usize {
        self.marks.doubt()
    }
}

impl Solver<'_> {
    /// Whether each of a set's digits is marked in some cell, and each cell has one of them.
    fn fits(&self, cells: &[usize], set: Digits) -> bool {
        let marks = || cells.iter().map(|&cell| &self.marks.digits[cell]);
        set & !joined(marks()) == 0 && marks().all(|marks| marks & set != 0)
    }

    /// Keeps only the marks that are in some arrangement of one of the sets.
    fn try_out(&mut self, cells: &[usize], sets: impl Iterator<Item = Digits>) {
        let mut used = [0; MAX_TRIED_CELLS];
        for set in sets {
            self.arrange(cells, set, &mut used);
        }
        for (&cell, digits) in cells.iter().zip(used) {
            self.marks.keep(cell, digits);
        }
    }

    /// Adds each arrangement of a set to `used`, and says whether there is any.
    fn arrange(&self, cells: &[usize], set: Digits, used: &mut [Digits]) -> bool {
        let Some((&cell, others)) = cells.split_first() else { return true };
        let mut is_possible = false;
        for digit in digits_in(set & self.marks.digits[cell]) {
            if self.arrange(others, set & !(1 << digit), &mut used[1..]) {
                used[0] |= 1 << digit;
                is_possible = true;
            }
        }
        is_possible
    }
}

//! Counts a sudoku's solutions by exhaustive search. It shares no code with the generator.

use std::cell::Cell;

/// No puzzle that people solve comes near this. A search that does is given up.
const MAX_BRANCHES: usize = 200_000;

#[derive(Clone, Copy)]
pub struct Claim<'a> {
    pub size: usize,
    /// The number of each cell's box, row by row.
    pub regions: &'a [u8],
    pub has_diagonals: bool,
    /// Each cage's sum and its cells.
    pub cages: &'a [(usize, &'a [u8])],
    /// The given digits, with 0 for an empty cell.
    pub givens: &'a [u8],
}

#[derive(Debug, PartialEq, Eq)]
pub enum VerifyError {
    NoSolution,
    /// The number is that of a cell in which two solutions differ.
    SeveralSolutions(usize),
    /// The search was given up after `MAX_BRANCHES`.
    TooOpen,
}

/// Cells that hold different digits, which together are one of the sets in `ways`. In a set of
/// digits, bit 0 is the digit 1.
struct Group {
    cells: Vec<usize>,
    ways: Vec<u32>,
}

struct Search {
    groups: Vec<Group>,
    /// The indices of the groups that each cell belongs to.
    groups_of: Vec<Vec<usize>>,
    branches: Cell<usize>,
}

/// Returns the solution, if there is exactly one.
pub fn prove(claim: Claim<'_>) -> Result<Vec<u8>, VerifyError> {
    let search = Search::new(claim);
    let all_digits = (1 << claim.size) - 1;
    let options =
        claim.givens.iter().map(|&digit| if digit == 0 { all_digits } else { 1 << (digit - 1) });
    let mut solutions = Vec::new();
    search.explore(options.collect(), Vec::from_iter(0..search.groups.len()), &mut solutions);
    match &solutions[..] {
        [first, second, ..] => {
            let first_difference = first.iter().zip(second).take_while(|(a, b)| a == b).count();
            Err(VerifyError::SeveralSolutions(first_difference))
        }
        _ if search.branches.get() > MAX_BRANCHES => Err(VerifyError::TooOpen),
        [solution] => Ok(solution.iter().map(|set| set.trailing_zeros() as u8 + 1).collect()),
        [] => Err(VerifyError::NoSolution),
    }
}

impl Search {
    fn new(claim: Claim<'_>) -> Self {
        let size = claim.size;
        let all_digits = (1u32 << size) - 1;
        let unit = |holds: &dyn Fn(usize) -> bool| Group {
            cells: (0..size * size).filter(|&cell| holds(cell)).collect(),
            ways: vec![all_digits],
        };
        let mut groups = Vec::new();
        for index in 0..size {
            groups.push(unit(&|cell| cell / size == index));
            groups.push(unit(&|cell| cell % size == index));
            groups.push(unit(&|cell| usize::from(claim.regions[cell]) == index));
        }
        if claim.has_diagonals {
            groups.push(unit(&|cell| cell / size == cell % size));
            groups.push(unit(&|cell| cell / size + cell % size == size - 1));
        }
        for &(sum, cells) in claim.cages {
            let total =
                |set: u32| (1..=size).filter(|digit| set >> (digit - 1) & 1 == 1).sum::<usize>();
            let fits = |&set: &u32| set.count_ones() as usize == cells.len() && total(set) == sum;
            let ways = (1..=all_digits).filter(fits).collect();
            groups.push(Group { cells: cells.iter().map(|&cell| cell.into()).collect(), ways });
        }

        let mut groups_of = vec![Vec::new(); size * size];
        for (index, group) in groups.iter().enumerate() {
            for &cell in &group.cells {
                groups_of[cell].push(index);
            }
        }
        Self { groups, groups_of, branches: Cell::new(0) }
    }

    /// Adds to `solutions`, and stops at the second. `options` has the digits that each cell can
    /// hold, and `changed` has the groups whose cells have changed.
    fn explore(&self, mut options: Vec<u32>, changed: Vec<usize>, solutions: &mut Vec<Vec<u32>>) {
        self.branches.set(self.branches.get() + 1);
        if solutions.len() > 1
            || self.branches.get() > MAX_BRANCHES
            || !self.settle(&mut options, changed)
        {
            return;
        }
        let Some(cell) = self.best_branch(&options) else {
            solutions.push(options);
            return;
        };
        for digit in (0..u32::BITS).map(|bit| 1 << bit).filter(|digit| options[cell] & digit != 0) {
            let mut guessed = options.clone();
            guessed[cell] = digit;
            self.explore(guessed, self.groups_of[cell].clone(), solutions);
        }
    }

    /// Returns an open cell with the fewest options, and of those the one with most influence on
    /// others. A cell that shares an option with it counts for more if it has few options itself.
    fn best_branch(&self, options: &[u32]) -> Option<usize> {
        let open = || (0..options.len()).filter(|&cell| options[cell].count_ones() > 1);
        let fewest = open().map(|cell| options[cell].count_ones()).min()?;
        let influence = |cell: usize| {
            let mates = self.groups_of[cell].iter().flat_map(|&group| &self.groups[group].cells);
            let touched = mates.filter(|&&mate| options[mate] & options[cell] != 0);
            touched.map(|&mate| 256 / options[mate].count_ones().pow(2)).sum::<u32>()
        };
        open()
            .filter(|&cell| options[cell].count_ones() == fewest)
            .max_by_key(|&cell| influence(cell))
    }

    /// Rules out what the `waiting` groups forbid, and all that follows. Returns false on a
    /// contradiction.
    fn settle(&self, options: &mut [u32], mut waiting: Vec<usize>) -> bool {
        while let Some(index) = waiting.pop() {
            let group = &self.groups[index];
            let Some(limits) = Limits::of(group, options) else { return false };
            for &cell in &group.cells {
                let remaining = limits.narrow(options[cell]);
                if remaining == 0 {
                    return false;
                }
                if remaining != options[cell] {
                    options[cell] = remaining;
                    for &other in &self.groups_of[cell] {
                        if !waiting.contains(&other) {
                            waiting.push(other);
                        }
                    }
                }
            }
        }
        true
    }
}

/// What one group says of its digits.
struct Limits {
    /// The digits that are the only option of some cell.
    fixed: u32,
    /// The digits of all the ways that are still possible.
    allowed: u32,
    /// The digits that every possible way needs, and that have only one cell left.
    forced: u32,
}

impl Limits {
    /// Returns `None` if the group cannot be completed.
    fn of(group: &Group, options: &[u32]) -> Option<Self> {
        let mut fixed = 0;
        let mut possible = 0;
        let mut repeated = 0;
        for digits in group.cells.iter().map(|&cell| options[cell]) {
            if digits.count_ones() == 1 {
                if fixed & digits != 0 {
                    return None;
                }
                fixed |= digits;
            }
            repeated |= possible & digits;
            possible |= digits;
        }
        let mut allowed = 0;
        let mut needed = u32::MAX;
        for way in group.ways.iter().filter(|&way| way & fixed == fixed && way & possible == *way) {
            allowed |= way;
            needed &= way;
        }
        if allowed == 0 {
            return None;
        }
        Some(Self { fixed, allowed, forced: needed & !repeated })
    }

    /// Returns those of a cell's `digits` that the group still allows it. A cell that two digits
    /// are forced into has none.
    fn narrow(&self, digits: u32) -> u32 {
        match (digits.count_ones(), (digits & self.forced).count_ones()) {
            (1, _) => digits,
            (_, 0) => digits & self.allowed & !self.fixed,
            (_, 1) => digits & self.forced,
            _ => 0,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const BOXES: [u8; 16] = [0, 0, 1, 1, 0, 0, 1, 1, 2, 2, 3, 3, 2, 2, 3, 3];

    fn check(
        givens: &str,
        has_diagonals: bool,
        cages: &[(usize, &[u8])],
    ) -> Result<Vec<u8>, VerifyError> {
        let givens: Vec<_> = givens.bytes().map(|digit| digit - b'0').collect();
        prove(Claim { size: 4, regions: &BOXES, has_diagonals, cages, givens: &givens })
    }

    #[test]
    fn planted_faults_are_caught() {
        assert_eq!(check("1034341221434321", false, &[]).unwrap()[1], 2);
        assert_eq!(check("0034341200434321", false, &[]), Err(VerifyError::SeveralSolutions(0)));
        assert_eq!(check("1134341221434321", false, &[]), Err(VerifyError::NoSolution));
        assert_eq!(check("1034341221434321", true, &[]), Err(VerifyError::NoSolution));
        assert_eq!(check("0034341200434321", false, &[(4, &[0, 4])]).unwrap()[0], 1);
        assert_eq!(check("0034341200434321", false, &[(6, &[0, 4])]), Err(VerifyError::NoSolution));
        // This cage has the right sum, but holds a digit twice.
        assert_eq!(
            check("1234341221434321", false, &[(9, &[4, 8, 9, 2])]),
            Err(VerifyError::NoSolution)
        );
    }
}

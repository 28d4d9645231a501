//! Counts a sudoku's solutions by exhaustive search. It shares no code with the generator.

use std::cell::Cell;

/// No puzzle that people solve comes near this. A search that does is given up.
const MAX_BRANCHES: usize = 200_000;

#[derive(Clone, Copy)]
pub struct Claim<'a> {
    pub size: usize,
    /// Each cell's box, row by row.
    pub regions: &'a [u8],
    pub has_diagonals: bool,
    /// Each with its sum.
    pub cages: &'a [(usize, &'a [u8])],
    /// 0 for an empty cell.
    pub givens: &'a [u8],
}

#[derive(Debug, PartialEq, Eq)]
pub enum VerifyError {
    NoSolution,
    /// With a cell in which two of them differ.
    SeveralSolutions(usize),
    TooOpen,
}

/// Cells that hold different digits, which together are one of the sets in `ways`.
struct Group {
    cells: Vec<usize>,
    ways: Vec<u32>,
}

struct Search {
    groups: Vec<Group>,
    /// For each cell.
    groups_of: Vec<Vec<usize>>,
    branches: Cell<usize>,
}

/// The one solution.
pub fn prove(claim: Claim<'_>) -> Result<Vec<u8>, VerifyError> {
    let search = Search::new(claim);
    let any = (1 << claim.size) - 1;
    let options = claim.givens.iter().map(|&digit| if digit == 0 { any } else { 1 << (digit - 1) });
    let mut found = Vec::new();
    search.explore(options.collect(), Vec::from_iter(0..search.groups.len()), &mut found);
    match &found[..] {
        [one, other, ..] => Err(VerifyError::SeveralSolutions(
            one.iter().zip(other).take_while(|(a, b)| a == b).count(),
        )),
        _ if search.branches.get() > MAX_BRANCHES => Err(VerifyError::TooOpen),
        [one] => Ok(one.iter().map(|set| set.trailing_zeros() as u8 + 1).collect()),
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
        for at in 0..size {
            groups.push(unit(&|cell| cell / size == at));
            groups.push(unit(&|cell| cell % size == at));
            groups.push(unit(&|cell| usize::from(claim.regions[cell]) == at));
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
        for (at, group) in groups.iter().enumerate() {
            group.cells.iter().for_each(|&cell| groups_of[cell].push(at));
        }
        Self { groups, groups_of, branches: Cell::new(0) }
    }

    /// Stops at the second solution.
    fn explore(&self, mut options: Vec<u32>, changed: Vec<usize>, found: &mut Vec<Vec<u32>>) {
        self.branches.set(self.branches.get() + 1);
        if found.len() > 1
            || self.branches.get() > MAX_BRANCHES
            || !self.settle(&mut options, changed)
        {
            return;
        }
        let Some(cell) = self.best_branch(&options) else { return found.push(options) };
        for digit in (0..u32::BITS).map(|bit| 1 << bit).filter(|digit| options[cell] & digit != 0) {
            let mut guessed = options.clone();
            guessed[cell] = digit;
            self.explore(guessed, self.groups_of[cell].clone(), found);
        }
    }

    /// An open cell with the fewest options, and of those the one that bears on most others.
    fn best_branch(&self, options: &[u32]) -> Option<usize> {
        let open = || (0..options.len()).filter(|&cell| options[cell].count_ones() > 1);
        let fewest = open().map(|cell| options[cell].count_ones()).min()?;
        let bearing = |cell: usize| {
            let mates = self.groups_of[cell].iter().flat_map(|&group| &self.groups[group].cells);
            let touched = mates.filter(|&&mate| options[mate] & options[cell] != 0);
            touched.map(|&mate| 256 / options[mate].count_ones().pow(2)).sum::<u32>()
        };
        open()
            .filter(|&cell| options[cell].count_ones() == fewest)
            .max_by_key(|&cell| bearing(cell))
    }

    /// Rules out what the `waiting` groups forbid, and what follows. False on a contradiction.
    fn settle(&self, options: &mut [u32], mut waiting: Vec<usize>) -> bool {
        while let Some(at) = waiting.pop() {
            let group = &self.groups[at];
            let Some(limits) = Limits::of(group, options) else { return false };
            for &cell in &group.cells {
                let left = limits.leave(options[cell]);
                if left == 0 {
                    return false;
                }
                if std::mem::replace(&mut options[cell], left) != left {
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
    fixed: u32,
    allowed: u32,
    /// Needed, and with one place left.
    cornered: u32,
}

impl Limits {
    fn of(group: &Group, options: &[u32]) -> Option<Self> {
        let mut fixed = 0;
        let mut possible = 0;
        let mut repeated = 0;
        for own in group.cells.iter().map(|&cell| options[cell]) {
            if own.count_ones() == 1 {
                if fixed & own != 0 {
                    return None;
                }
                fixed |= own;
            }
            repeated |= possible & own;
            possible |= own;
        }
        let mut allowed = 0;
        let mut needed = u32::MAX;
        for way in group.ways.iter().filter(|&way| way & fixed == fixed && way & possible == *way) {
            allowed |= way;
            needed &= way;
        }
        (allowed != 0).then_some(Self { fixed, allowed, cornered: needed & !repeated })
    }

    fn leave(&self, own: u32) -> u32 {
        match (own.count_ones(), (own & self.cornered).count_ones()) {
            (1, _) => own,
            (_, 0) => own & self.allowed & !self.fixed,
            (_, 1) => own & self.cornered,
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
        // The right sum, but with a digit twice.
        assert_eq!(
            check("1234341221434321", false, &[(9, &[4, 8, 9, 2])]),
            Err(VerifyError::NoSolution)
        );
    }
}

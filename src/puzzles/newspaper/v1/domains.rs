//! The answers that each run can still take, and the letters that each cell can, kept consistent
//! with each other.

use super::bank::{BLOCK, Bank, MAX_LENGTH, Shelf};
use super::pattern::Run;
use crate::puzzles::v1::bits;

/// With no more answers than this, reading them is quicker than asking the index.
const FEW_ANSWERS: u32 = 48;
/// Revising a position counts as this many steps, beside the blocks that it reads.
const STEPS_PER_POSITION: u64 = 8;

/// Sixty-four answers of a shelf, with a bit for each that is still possible.
#[derive(Clone, Copy)]
pub struct Block {
    pub number: u32,
    pub answers: u64,
}

/// The answers that a run can still take.
#[derive(Clone, Copy, Default)]
pub struct Domain {
    /// Its blocks in the arena. Empty blocks are left out.
    start: u32,
    end: u32,
    pub count: u32,
}

/// A run that passes through a cell, and the cell's position in it.
#[derive(Clone, Copy)]
pub struct Crossing {
    pub run: usize,
    pub position: usize,
}

/// A run had no answer left.
pub struct DeadEnd(pub usize);

enum Change {
    Domain(usize, Domain),
    Cell(usize, u64),
    Given(usize),
}

/// A state to go back to.
#[derive(Clone, Copy)]
pub struct Mark {
    changes: usize,
    blocks: usize,
}

pub struct Domains<'a> {
    bank: &'a Bank,
    runs: &'a [Run],
    /// What crosses each run at each of its positions.
    pub crossings: Vec<Vec<Option<Crossing>>>,
    pub of_run: Vec<Domain>,
    /// The letters that each cell can hold.
    pub letters: Vec<u64>,
    /// A narrowed domain is written at the end, so that going back only cuts the end off.
    arena: Vec<Block>,
    changes: Vec<Change>,
    /// For each run, the positions whose letters were narrowed since it was last revised.
    stale: Vec<u16>,
    waiting: Vec<usize>,
    /// Runs that hold one of the user's words, which the bank need not have.
    is_given: Vec<bool>,
    /// About how many blocks were read so far. Searches are bounded by this.
    pub steps: u64,
}

fn crossings(runs: &[Run], cells: usize) -> Vec<Vec<Option<Crossing>>> {
    let mut through = vec![[None; 2]; cells];
    for (index, run) in runs.iter().enumerate() {
        for (position, cell) in run.cells().enumerate() {
            through[cell][usize::from(run.step > 1)] = Some(Crossing { run: index, position });
        }
    }
    let of_run =
        |run: &Run| run.cells().map(|cell| through[cell][usize::from(run.step == 1)]).collect();
    runs.iter().map(of_run).collect()
}

impl<'a> Domains<'a> {
    /// `allowed` has the blocks of each length's answers that may be used.
    pub fn new(bank: &'a Bank, runs: &'a [Run], cells: usize, allowed: &[Vec<Block>]) -> Self {
        let mut arena = Vec::new();
        let mut by_length = Vec::new();
        for blocks in allowed {
            let start = arena.len() as u32;
            arena.extend(blocks);
            let count = blocks.iter().map(|block| block.answers.count_ones()).sum();
            by_length.push(Domain { start, end: arena.len() as u32, count });
        }
        Self {
            bank,
            runs,
            crossings: crossings(runs, cells),
            of_run: runs.iter().map(|run| by_length[run.length]).collect(),
            letters: vec![bank.all_letters(); cells],
            arena,
            changes: Vec::new(),
            stale: vec![0; runs.len()],
            waiting: Vec::new(),
            is_given: vec![false; runs.len()],
            steps: 0,
        }
    }

    pub fn shelf(&self, run: usize) -> &'a Shelf {
        &self.bank.shelves[self.runs[run].length]
    }

    pub fn blocks(&self, run: usize) -> &[Block] {
        let Domain { start, end, .. } = self.of_run[run];
        &self.arena[start as usize..end as usize]
    }

    /// Lists a run's answers by their numbers on its shelf.
    pub fn numbers(&self, run: usize) -> impl Iterator<Item = usize> {
        let numbers = |block: &Block| {
            let first = block.number as usize * BLOCK;
            bits(block.answers).map(move |bit| first + bit)
        };
        self.blocks(run).iter().flat_map(numbers)
    }

    /// Counts a run's answers that have a letter at a position.
    pub fn support(&self, Crossing { run, position }: Crossing, letter: usize) -> u32 {
        let having = self.shelf(run).having(position, letter);
        let count = |block: &Block| (block.answers & having[block.number as usize]).count_ones();
        self.blocks(run).iter().map(count).sum()
    }

    pub fn mark(&self) -> Mark {
        Mark { changes: self.changes.len(), blocks: self.arena.len() }
    }

    pub fn go_back_to(&mut self, mark: Mark) {
        for change in self.changes.drain(mark.changes..).rev() {
            match change {
                Change::Domain(run, domain) => self.of_run[run] = domain,
                Change::Cell(cell, letters) => self.letters[cell] = letters,
                Change::Given(run) => self.is_given[run] = false,
            }
        }
        self.arena.truncate(mark.blocks);
        for run in self.waiting.drain(..) {
            self.stale[run] = 0;
        }
    }

    /// Writes one of the user's words into a run.
    pub fn give(&mut self, run: usize, letters: &[u8]) -> Result<(), DeadEnd> {
        self.is_given[run] = true;
        self.changes.push(Change::Given(run));
        for (position, &letter) in letters.iter().enumerate() {
            let cell = self.runs[run].cell(position);
            let crossing = self.crossings[run][position];
            if crossing.is_some() && self.letters[cell] & 1 << letter == 0 {
                return Err(DeadEnd(run));
            }
            self.narrow_cell(run, position, 1 << letter);
        }
        self.propagate()
    }

    /// Makes all runs agree with their cells, once the user's words are given.
    pub fn start(&mut self) -> Result<(), DeadEnd> {
        for run in 0..self.runs.len() {
            if !self.is_given[run] {
                self.narrow_cells(run)?;
            }
        }
        self.propagate()
    }

    /// Leaves a run only one answer, by its number on the shelf.
    pub fn choose(&mut self, run: usize, answer: usize) -> Result<(), DeadEnd> {
        if self.of_run[run].count == 1 {
            return Ok(());
        }
        let start = self.arena.len();
        self.arena.push(Block { number: (answer / BLOCK) as u32, answers: 1 << (answer % BLOCK) });
        self.replace(run, start, 1)?;
        self.propagate()
    }

    /// Takes one answer from a run.
    pub fn refuse(&mut self, run: usize, answer: usize) -> Result<(), DeadEnd> {
        let first = self.copy(run);
        for block in &mut self.arena[first..] {
            if block.number as usize == answer / BLOCK {
                block.answers &= !(1 << (answer % BLOCK));
            }
        }
        let count = self.compact(first);
        self.replace(run, first, count)?;
        self.propagate()
    }

    fn propagate(&mut self) -> Result<(), DeadEnd> {
        // The run with the fewest answers is the cheapest to revise, and the likeliest to fail.
        let fewest = |own: &Self| {
            (0..own.waiting.len()).min_by_key(|&index| own.of_run[own.waiting[index]].count)
        };
        while let Some(index) = fewest(self) {
            let run = self.waiting.swap_remove(index);
            let stale = std::mem::take(&mut self.stale[run]);
            if !self.is_given[run] {
                self.revise(run, stale)?;
            }
        }
        Ok(())
    }

    /// Drops a run's answers that disagree with the cells at these positions.
    fn revise(&mut self, run: usize, positions: u16) -> Result<(), DeadEnd> {
        let shelf = self.shelf(run);
        let before = self.of_run[run].count;
        let first = self.copy(run);
        for position in bits(positions) {
            let letters = self.letters[self.runs[run].cell(position)] & self.bank.all_letters();
            let others = self.bank.all_letters() & !letters;
            let blocks = &mut self.arena[first..];
            self.steps += STEPS_PER_POSITION
                + (blocks.len() as u64) * u64::from(letters.count_ones().min(others.count_ones()));
            if letters.count_ones() < others.count_ones() {
                for block in blocks {
                    let having = |letter| shelf.having(position, letter)[block.number as usize];
                    block.answers &= bits(letters).fold(0, |kept, letter| kept | having(letter));
                }
            } else {
                for letter in bits(others) {
                    let having = shelf.having(position, letter);
                    for block in &mut *blocks {
                        block.answers &= !having[block.number as usize];
                    }
                }
            }
        }
        let count = self.compact(first);
        if count == before {
            self.arena.truncate(first);
            return Ok(());
        }
        self.replace(run, first, count)
    }

    /// Copies a run's blocks to the end of the arena, and returns where the copy begins.
    fn copy(&mut self, run: usize) -> usize {
        let Domain { start, end, .. } = self.of_run[run];
        let first = self.arena.len();
        self.arena.extend_from_within(start as usize..end as usize);
        first
    }

    /// Drops the empty blocks from `first` on, and counts the answers in the others.
    fn compact(&mut self, first: usize) -> u32 {
        let mut end = first;
        let mut count = 0;
        for index in first..self.arena.len() {
            let block = self.arena[index];
            self.arena[end] = block;
            end += usize::from(block.answers != 0);
            count += block.answers.count_ones();
        }
        self.arena.truncate(end);
        count
    }

    /// Gives a run the blocks from `first` on.
    fn replace(&mut self, run: usize, first: usize, count: u32) -> Result<(), DeadEnd> {
        self.changes.push(Change::Domain(run, self.of_run[run]));
        self.of_run[run] = Domain { start: first as u32, end: self.arena.len() as u32, count };
        self.narrow_cells(run)
    }

    /// Leaves a run's cells only the letters that its answers have there.
    fn narrow_cells(&mut self, run: usize) -> Result<(), DeadEnd> {
        let count = self.of_run[run].count;
        if count == 0 {
            return Err(DeadEnd(run));
        }
        let found = if count <= FEW_ANSWERS {
            self.letters_by_reading(run)
        } else {
            self.letters_by_index(run)
        };
        self.steps += u64::from(count.min(FEW_ANSWERS)) * self.runs[run].length as u64;
        for (position, found) in found.into_iter().enumerate().take(self.runs[run].length) {
            let letters = self.letters[self.runs[run].cell(position)];
            if letters & !found != 0 {
                self.narrow_cell(run, position, letters & found);
            }
        }
        Ok(())
    }

    fn letters_by_reading(&self, run: usize) -> [u64; MAX_LENGTH] {
        let shelf = self.shelf(run);
        let mut found = [0; MAX_LENGTH];
        self.numbers(run).for_each(|number| {
            for (found, letter) in found.iter_mut().zip(shelf.letters_of(number)) {
                *found |= 1 << letter;
            }
        });
        found
    }

    fn letters_by_index(&self, run: usize) -> [u64; MAX_LENGTH] {
        let (shelf, blocks) = (self.shelf(run), self.blocks(run));
        let mut found = [0; MAX_LENGTH];
        for (position, cell) in self.runs[run].cells().enumerate() {
            for letter in bits(self.letters[cell] & self.bank.all_letters()) {
                let having = shelf.having(position, letter);
                if blocks.iter().any(|block| block.answers & having[block.number as usize] != 0) {
                    found[position] |= 1 << letter;
                }
            }
        }
        found
    }

    fn narrow_cell(&mut self, run: usize, position: usize, letters: u64) {
        let cell = self.runs[run].cell(position);
        self.changes.push(Change::Cell(cell, self.letters[cell]));
        self.letters[cell] = letters;
        if let Some(Crossing { run, position }) = self.crossings[run][position] {
            if self.stale[run] == 0 {
                self.waiting.push(run);
            }
            self.stale[run] |= 1 << position;
        }
    }
}

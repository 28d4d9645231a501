//! The cells of a loom, as words that run one way see them.
//!
//! A weave tries millions of slots. Here a slot's cells lie side by side, and each is one number,
//! so that the processor checks many at a time and without a branch.

/// An empty cell with no letter at either side.
const FREE: i16 = 0;
/// An empty cell beside a letter. A word may stop short of it, but not run through it.
const FLANKED: i16 = 1;
/// A letter of a word that runs this way.
const TAKEN: i16 = 2;
/// A letter that could be crossed is this plus its index in the alphabet.
const FIRST_LETTER: i16 = 3;
const NO_LETTER: i16 = -1;
const LANES: usize = 16;

/// What a word asks of a run of cells.
#[derive(Clone, Copy)]
struct Block {
    /// A cell suits if it is no higher than this, or if it has the word's letter.
    max_empty: [i16; LANES],
    letters: [i16; LANES],
}

/// What a word asks of its cells, and of the cell before and the cell after them.
pub struct Template(Vec<Block>);

/// All rows, or all columns, one after the other.
pub struct Lines {
    side: usize,
    cells: Vec<i16>,
}

impl Template {
    pub fn new(word: &[u16]) -> Self {
        let any = Block { max_empty: [i16::MAX; LANES], letters: [NO_LETTER; LANES] };
        let mut blocks = vec![any; (word.len() + 2).div_ceil(LANES)];
        for end in [0, word.len() + 1] {
            blocks[end / LANES].max_empty[end % LANES] = FLANKED;
        }
        for (index, &letter) in (1..).zip(word) {
            let block = &mut blocks[index / LANES];
            block.max_empty[index % LANES] = FREE;
            block.letters[index % LANES] = FIRST_LETTER + letter as i16;
        }
        Self(blocks)
    }
}

impl Lines {
    pub fn new(side: usize) -> Self {
        // A template may reach past the last line.
        Self { side, cells: vec![FREE; side * side + side + LANES] }
    }

    /// Empties the lines from `first` to `last`, and those on either side.
    pub fn clear(&mut self, first: usize, last: usize) {
        self.cells[(first - 1) * self.side..(last + 2) * self.side].fill(FREE);
    }

    fn blocks(&self, line: usize, start: usize) -> &[[i16; LANES]] {
        self.cells[line * self.side + start - 1..].as_chunks().0
    }

    /// Returns whether a word would touch others only by crossing them.
    #[inline(always)]
    pub fn suits(&self, word: &Template, line: usize, start: usize) -> bool {
        let mut clashes = 0;
        for (block, cells) in word.0.iter().zip(self.blocks(line, start)) {
            for (lane, &cell) in cells.iter().enumerate() {
                clashes |= i16::from(cell > block.max_empty[lane])
                    & i16::from(cell != block.letters[lane]);
            }
        }
        clashes == 0
    }

    /// Counts the words that it would cross.
    #[inline(always)]
    pub fn crossings(&self, word: &Template, line: usize, start: usize) -> usize {
        let mut crossings = 0;
        for (block, cells) in word.0.iter().zip(self.blocks(line, start)) {
            for (cell, letter) in cells.iter().zip(&block.letters) {
                crossings += u16::from(cell == letter);
            }
        }
        crossings.into()
    }

    pub fn has_letter(&self, line: usize, position: usize) -> bool {
        self.cells[line * self.side + position] > FLANKED
    }

    /// Enters a word that runs along a line.
    pub fn put_along(&mut self, length: usize, line: usize, start: usize) {
        let first = line * self.side + start;
        self.cells[first..first + length].fill(TAKEN);
        for beside in [first - self.side, first + self.side] {
            for cell in &mut self.cells[beside..beside + length] {
                *cell = FLANKED.max(*cell);
            }
        }
    }

    /// Enters a word that runs through the lines from `first_line` on, at one position in each.
    pub fn put_through(&mut self, word: &[u16], first_line: usize, position: usize) {
        for (line, &letter) in (first_line..).zip(word) {
            let cell = &mut self.cells[line * self.side + position];
            *cell = if *cell == TAKEN { TAKEN } else { FIRST_LETTER + letter as i16 };
        }
        for line in [first_line - 1, first_line + word.len()] {
            let cell = &mut self.cells[line * self.side + position];
            *cell = FLANKED.max(*cell);
        }
    }
}

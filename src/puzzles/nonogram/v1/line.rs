//! What can be told about one row or column from its clue.

/// A set of a line's cells, with bit 0 for the first.
pub type Cells = u64;

/// A line of 30 cells has at most this many blocks.
const MAX_BLOCKS: usize = 15;

/// What is known of a line.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Line {
    pub length: usize,
    pub filled: Cells,
    pub crossed: Cells,
}

/// For each block of a clue, the cells where it may begin.
pub struct Starts<'a> {
    line: Line,
    clue: &'a [u8],
    starts: [Cells; MAX_BLOCKS],
}

pub const fn first_cells(count: usize) -> Cells {
    (1 << count) - 1
}

/// Returns all that is reached from `seeds` by stepping forwards off cells of `open`.
fn run_on(seeds: Cells, open: Cells) -> Cells {
    ((seeds & open).wrapping_add(open) ^ open) | seeds
}

/// Returns all that is reached from `seeds` by stepping backwards onto cells of `open`.
fn run_back(mut seeds: Cells, mut open: Cells) -> Cells {
    for step in [1, 2, 4, 8, 16] {
        seeds |= seeds >> step & open;
        open &= open >> step;
    }
    seeds
}

/// Returns the cells that blocks of this length cover, if they begin at `starts`.
fn covered(mut starts: Cells, length: usize) -> Cells {
    let mut reach = 1;
    while reach < length {
        let step = reach.min(length - reach);
        starts |= starts << step;
        reach += step;
    }
    starts
}

impl Line {
    pub fn open(self) -> Cells {
        first_cells(self.length) & !(self.filled | self.crossed)
    }

    /// Returns it with only this much of what is known.
    pub fn seen(self, filled: Cells, crossed: Cells) -> Self {
        Self { filled: self.filled & filled, crossed: self.crossed & crossed, ..self }
    }

    /// Returns the cells of `set` that join one of the line's ends without a break.
    pub fn at_ends(self, set: Cells) -> Cells {
        (run_on(1, set) | run_back(1 << self.length, set)) & set
    }

    /// Returns the known cells that join its front, and those that join its back.
    fn settled(self) -> [Cells; 2] {
        let known = self.filled | self.crossed;
        [run_on(1, known), run_back(1 << self.length, known)].map(|cells| cells & known)
    }

    /// Counts the blocks that are closed off by a cross at its front, and at its back.
    fn blocks_done(self) -> [usize; 2] {
        let [front, back] = self.settled();
        let closed = [front & self.crossed >> 1, back & self.crossed << 1];
        closed.map(|cells| (cells & self.filled).count_ones() as usize)
    }

    pub fn blocks_left(self, clue: &[u8]) -> usize {
        clue.len().saturating_sub(self.blocks_done().into_iter().sum())
    }

    /// Returns the cells that are so near an end that only the next block there could fill them.
    pub fn near_ends(self, clue: &[u8]) -> Cells {
        let [front, back] = self.settled().map(|cells| cells.count_ones() as usize);
        let [first, last] = self.blocks_done();
        let reach = |block: Option<&u8>| block.map_or(0, |&block| usize::from(block));
        let [front, back] =
            [front + reach(clue.get(first)), back + reach(clue.iter().nth_back(last))];
        first_cells(front) | !first_cells(self.length.saturating_sub(back))
    }

    /// The line must have a solution.
    pub fn starts(self, clue: &[u8]) -> Starts<'_> {
        // One empty cell beyond the end lets the last block end like any other.
        let may_be_empty = first_cells(self.length + 1) & !self.filled;
        let blocked = self.crossed | !first_cells(self.length);
        let mut starts = [0; MAX_BLOCKS];
        let mut reached = run_on(1, may_be_empty);
        for (starts, &block) in starts.iter_mut().zip(clue) {
            let has_room = !covered(blocked.reverse_bits(), block.into()).reverse_bits();
            *starts = reached & has_room & may_be_empty >> block;
            reached = run_on(*starts << (block + 1), may_be_empty);
        }
        let mut leads_on = run_back(1 << (self.length + 1), may_be_empty);
        for (starts, &block) in starts.iter_mut().zip(clue).rev() {
            *starts &= leads_on >> (block + 1);
            leads_on = run_back(*starts, may_be_empty);
        }
        Starts { line: self, clue, starts }
    }
}

impl Starts<'_> {
    fn blocks(&self) -> impl Iterator<Item = (Cells, usize)> {
        self.starts.iter().zip(self.clue).map(|(&starts, &block)| (starts, block.into()))
    }

    /// Returns the cells that a block covers both when it is pushed to the front and to the back.
    pub fn overlap(&self) -> Cells {
        let common = |(starts, block): (Cells, usize)| {
            first_cells(starts.trailing_zeros() as usize + block)
                & !first_cells(starts.ilog2() as usize)
        };
        self.blocks().map(common).fold(0, |all, cells| all | cells)
    }

    /// Returns the cells that lie before or beyond every block's range.
    pub fn out_of_reach(&self) -> Cells {
        let range = |(starts, block): (Cells, usize)| {
            first_cells(starts.ilog2() as usize + block)
                & !first_cells(starts.trailing_zeros() as usize)
        };
        self.blocks().map(range).fold(first_cells(self.line.length), |left, cells| left & !cells)
    }

    /// Returns the cells that are empty in every arrangement.
    pub fn never_filled(&self) -> Cells {
        let all = first_cells(self.line.length);
        self.blocks().fold(all, |left, (starts, block)| left & !covered(starts, block))
    }

    /// Returns the cells that are filled in every arrangement.
    pub fn never_empty(&self) -> Cells {
        let may_be_empty = first_cells(self.line.length + 1) & !self.line.filled;
        let mut in_a_gap = 0;
        let mut ends = 1;
        for (starts, block) in self.blocks().chain([(1 << (self.line.length + 1), 0)]) {
            in_a_gap |= run_on(ends, may_be_empty)
                & run_back(starts, may_be_empty)
                & may_be_empty
                & run_back(starts, may_be_empty) >> 1;
            ends = starts << block;
        }
        first_cells(self.line.length) & !in_a_gap
    }
}

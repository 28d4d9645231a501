//! A puzzle with its answer, and what makes two of them the same.

use std::sync::Arc;

use super::board::Board;
use super::cages::Cages;
use super::{Layout, Variant};
use crate::random::Digest;

/// There are too few 4x4 puzzles to tell relabelled and turned ones apart.
const MIN_DISTINCT_SIZE: usize = 6;

#[derive(Clone, Debug)]
pub struct Grid {
    pub variant: Variant,
    pub layout: Arc<Layout>,
    pub cages: Cages,
    /// Row by row, 0 for an empty cell.
    pub givens: Vec<u8>,
    pub answer: Vec<u8>,
}

/// Numbers labels in the order in which they are first met.
#[derive(Default)]
struct Relabeller(Vec<u8>);

impl Relabeller {
    fn of(&mut self, label: u8) -> u64 {
        if !self.0.contains(&label) {
            self.0.push(label);
        }
        self.0.iter().take_while(|&&known| known != label).count() as u64
    }
}

impl Grid {
    pub fn plain(variant: Variant, layout: Arc<Layout>, givens: Vec<u8>, answer: Vec<u8>) -> Self {
        Self { variant, layout, cages: Cages::default(), givens, answer }
    }

    pub fn size(&self) -> usize {
        self.layout.size
    }

    pub(super) fn board(&self) -> Board<'_> {
        Board::new(&self.layout, &self.cages, &self.givens)
    }

    pub fn given_count(&self) -> usize {
        self.givens.iter().filter(|&&digit| digit > 0).count()
    }

    /// The same for a puzzle that is relabelled, turned or mirrored.
    pub fn fingerprint(&self) -> u64 {
        let start = Digest(self.variant as u64).with_text("sudoku");
        if self.size() < MIN_DISTINCT_SIZE {
            return start
                .with_bytes(&self.givens)
                .with_bytes(&self.answer)
                .with_bytes(&self.cages.of_cell)
                .0;
        }
        (0..8).map(|symmetry| self.seen(start, symmetry).0).min().unwrap_or(0)
    }

    /// The three bits of `symmetry` flip the rows, flip the columns, and swap the two.
    fn seen(&self, mut digest: Digest, symmetry: usize) -> Digest {
        let size = self.size();
        let flip = |at: usize, bit: usize| if symmetry & bit == 0 { at } else { size - 1 - at };
        let [mut digits, mut regions, mut cages]: [Relabeller; 3] = Default::default();
        for place in 0..size * size {
            let row = flip(place / size, 1);
            let column = flip(place % size, 2);
            let cell = if symmetry & 4 == 0 { row * size + column } else { column * size + row };
            digest = digest.with(
                u64::from(self.givens[cell] > 0)
                    | digits.of(self.answer[cell]) << 8
                    | regions.of(self.layout.regions[cell]) << 16
                    | self.cages.of_cell.get(cell).map_or(0, |&cage| cages.of(cage)) << 24,
            );
        }
        digest
    }
}

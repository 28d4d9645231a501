//! A puzzle with its answer, and what makes two of them the same.

use std::sync::Arc;

use super::board::Board;
use super::cages::Cages;
use super::{Layout, Variant};
use crate::random::Digest;

/// There are too few 4x4 puzzles to tell relabelled and turned ones apart.
const MIN_DISTINCT_SIZE: usize = 6;

/// A square has eight symmetries. Each is numbered by a combination of the three bits below.
const SYMMETRIES: usize = 8;
const FLIP_ROWS: usize = 1;
const FLIP_COLUMNS: usize = 2;
const TRANSPOSE: usize = 4;

#[derive(Clone, Debug)]
pub struct Grid {
    pub variant: Variant,
    pub layout: Arc<Layout>,
    pub cages: Cages,
    /// The given digits, row by row, with 0 for an empty cell.
    pub givens: Vec<u8>,
    pub answer: Vec<u8>,
}

/// Numbers labels in the order in which they are first met.
#[derive(Default)]
struct Relabeller(Vec<u8>);

impl Relabeller {
    fn number(&mut self, label: u8) -> u64 {
        if !self.0.contains(&label) {
            self.0.push(label);
        }
        self.0.iter().take_while(|&&known| known != label).count() as u64
    }
}

impl Grid {
    /// Returns a grid without cages.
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

    /// Returns a hash that, except in a 4x4 grid, stays the same when the puzzle is relabelled,
    /// turned or mirrored.
    pub fn fingerprint(&self) -> u64 {
        let start = Digest(self.variant as u64).with_text("sudoku");
        if self.size() < MIN_DISTINCT_SIZE {
            return start
                .with_bytes(&self.givens)
                .with_bytes(&self.answer)
                .with_bytes(&self.cages.of_cell)
                .0;
        }
        (0..SYMMETRIES).map(|symmetry| self.digest_under(start, symmetry).0).min().unwrap_or(0)
    }

    /// Mixes the puzzle into `digest` as it looks under one symmetry.
    fn digest_under(&self, mut digest: Digest, symmetry: usize) -> Digest {
        let size = self.size();
        let flip =
            |index: usize, bit: usize| if symmetry & bit == 0 { index } else { size - 1 - index };
        let [mut digits, mut regions, mut cages]: [Relabeller; 3] = Default::default();
        for position in 0..size * size {
            let row = flip(position / size, FLIP_ROWS);
            let column = flip(position % size, FLIP_COLUMNS);
            let cell =
                if symmetry & TRANSPOSE == 0 { row * size + column } else { column * size + row };
            let is_given = u64::from(self.givens[cell] > 0);
            let digit = digits.number(self.answer[cell]);
            let region = regions.number(self.layout.regions[cell]);
            let cage = match self.cages.of_cell.get(cell) {
                Some(&cage) => cages.number(cage),
                None => 0,
            };
            digest = digest.with(is_given | digit << 8 | region << 16 | cage << 24);
        }
        digest
    }
}

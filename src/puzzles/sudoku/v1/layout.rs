//! The units of a grid: the sets of cells that must hold each digit once.

use crate::random::Stream;

pub const SIZES: [usize; 5] = [4, 6, 9, 12, 16];
/// A jigsaw's boxes try to trade a pair of cells this many times for each cell of the grid.
const TRADES_PER_CELL: usize = 4;

/// The discriminants are mixed into seeds, so they must not change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Variant {
    Classic = 0,
    X = 1,
    Jigsaw = 2,
    Killer = 3,
}

impl Variant {
    pub const ALL: [(&'static str, Self); 4] = [
        ("classic", Self::Classic),
        ("x", Self::X),
        ("jigsaw", Self::Jigsaw),
        ("killer", Self::Killer),
    ];

    pub fn name(self) -> &'static str {
        Self::ALL[self as usize].0
    }
}

/// Two units that share two cells or more.
#[derive(Debug)]
pub struct Overlap {
    pub shared: Vec<u8>,
    pub only_first: Vec<u8>,
    pub only_second: Vec<u8>,
}

/// Cells are numbered row by row.
#[derive(Debug)]
pub struct Layout {
    pub size: usize,
    pub has_diagonals: bool,
    /// The number of each cell's box.
    pub regions: Vec<u8>,
    /// The cells of each unit: the boxes, the rows, the columns and any diagonals, in that order.
    pub units: Vec<Vec<u8>>,
    /// Each cell's peers, which are the other cells that share a unit with it.
    pub peers: Vec<Vec<u8>>,
    /// The overlaps of a box, which is the first unit, with a line, which is the second.
    pub overlaps: Vec<Overlap>,
    /// Whether two cells are peers, at index `cell * cells + other`.
    is_peer: Vec<bool>,
}

/// Returns the cells that share a side with `cell`, in a grid of this size.
pub fn neighbours(size: usize, cell: usize) -> impl Iterator<Item = usize> {
    let above = cell.checked_sub(size);
    let left = (!cell.is_multiple_of(size)).then(|| cell - 1);
    let right = (cell % size + 1 < size).then_some(cell + 1);
    let below = (cell + size < size * size).then_some(cell + size);
    [above, left, right, below].into_iter().flatten()
}

/// Returns each cell's box in a regular grid. Boxes are square, or wider than they are high.
fn boxes(size: usize) -> Vec<u8> {
    let height = size.isqrt();
    let width = size / height;
    let box_of = |cell: usize| cell / size / height * height + cell % size / width;
    (0..size * size).map(|cell| box_of(cell) as u8).collect()
}

/// Returns whether the box that holds the cell `start` is connected.
fn is_one_piece(size: usize, regions: &[u8], start: usize) -> bool {
    let mut reached = vec![start];
    let mut next = 0;
    while let Some(&cell) = reached.get(next) {
        for other in neighbours(size, cell) {
            if regions[other] == regions[start] && !reached.contains(&other) {
                reached.push(other);
            }
        }
        next += 1;
    }
    reached.len() == size
}

/// Makes two boxes that touch swap a random cell each, if both then stay in one piece.
fn trade(size: usize, regions: &mut [u8], stream: &mut Stream) {
    let given = stream.below(regions.len());
    let giver = regions[given];
    let taker = regions[*stream.pick(&Vec::from_iter(neighbours(size, given)))];
    if giver == taker {
        return;
    }
    let borders = |cell: &usize| {
        regions[*cell] == taker && neighbours(size, *cell).any(|other| regions[other] == giver)
    };
    let returned = *stream.pick(&Vec::from_iter((0..regions.len()).filter(borders)));
    regions.swap(given, returned);
    if !is_one_piece(size, regions, given) || !is_one_piece(size, regions, returned) {
        regions.swap(given, returned);
    }
}

impl Layout {
    pub fn regular(size: usize, variant: Variant) -> Self {
        Self::new(size, boxes(size), variant == Variant::X)
    }

    /// Returns a layout with random irregular boxes. Not every such layout has a solution.
    pub fn jigsaw(size: usize, stream: &mut Stream) -> Self {
        let mut regions = boxes(size);
        for _ in 0..TRADES_PER_CELL * regions.len() {
            trade(size, &mut regions, stream);
        }
        Self::new(size, regions, false)
    }

    fn new(size: usize, regions: Vec<u8>, has_diagonals: bool) -> Self {
        let units = units(size, &regions, has_diagonals);
        let cells = size * size;
        let mut is_peer = vec![false; cells * cells];
        let mut peers = vec![Vec::new(); cells];
        for unit in &units {
            for &cell in unit {
                for &other in unit {
                    let pair = usize::from(cell) * cells + usize::from(other);
                    if cell != other && !is_peer[pair] {
                        is_peer[pair] = true;
                        peers[usize::from(cell)].push(other);
                    }
                }
            }
        }
        let overlaps = overlaps(&units[..size], &units[size..]);
        Self { size, has_diagonals, regions, units, peers, overlaps, is_peer }
    }

    pub fn cells(&self) -> usize {
        self.regions.len()
    }

    /// Returns whether two different cells share a unit.
    pub fn sees(&self, cell: u8, other: u8) -> bool {
        self.is_peer[usize::from(cell) * self.cells() + usize::from(other)]
    }

    pub fn boxes(&self) -> &[Vec<u8>] {
        &self.units[..self.size]
    }

    /// Returns the rows, the columns and any diagonals.
    pub fn lines(&self) -> &[Vec<u8>] {
        &self.units[self.size..]
    }
}

/// Returns the cells of each box, row, column and diagonal, in that order.
fn units(size: usize, regions: &[u8], has_diagonals: bool) -> Vec<Vec<u8>> {
    let diagonals = if has_diagonals { 2 } else { 0 };
    let mut units = vec![Vec::new(); 3 * size + diagonals];
    for (cell, &region) in regions.iter().enumerate() {
        let row = cell / size;
        let column = cell % size;
        for unit in [region.into(), size + row, 2 * size + column] {
            units[unit].push(cell as u8);
        }
        if has_diagonals && row == column {
            units[3 * size].push(cell as u8);
        }
        if has_diagonals && row + column + 1 == size {
            units[3 * size + 1].push(cell as u8);
        }
    }
    units
}

fn overlaps(boxes: &[Vec<u8>], lines: &[Vec<u8>]) -> Vec<Overlap> {
    let mut overlaps = Vec::new();
    for first in boxes {
        for second in lines {
            let (shared, only_first): (Vec<u8>, _) =
                first.iter().partition(|cell| second.contains(cell));
            if shared.len() > 1 {
                let only_second =
                    second.iter().copied().filter(|cell| !shared.contains(cell)).collect();
                overlaps.push(Overlap { shared, only_first, only_second });
            }
        }
    }
    overlaps
}

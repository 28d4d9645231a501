//! Designs a pattern by annealing: cells are flipped at random, and ever fewer flips that make it
//! worse are kept.

use super::bank::{MAX_LENGTH, MIN_LENGTH};
use super::pattern::{MAX_SIZE, Pattern, stretches};
use crate::random::Stream;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    /// A lattice, in which about every other letter is crossed.
    British,
    /// Every letter is crossed.
    American,
}

/// This share of lattices have no answers along two opposite edges.
const INSET_SHARE: f64 = 0.3;
/// What a broken rule costs. The other costs are matters of taste, or of ease of filling.
const BROKEN: i32 = 100;
/// The cost of each answer more or fewer than were asked for.
const PER_ANSWER: i32 = 25;
/// The cost of four black cells in a square, of an answer of three letters, and of a black cell in
/// a lattice.
const PER_CLUMP: i32 = 15;
const PER_SHORTEST: i32 = 4;
const PER_LATTICE_BLACK: i32 = 5;
/// A bar of this many black cells has a cost, and none is longer than that.
const LONG_BAR: usize = 4;
const PER_LONG_BAR: i32 = 15;
const MAX_BAR: usize = 5;
/// In an American grid, each letter of an answer beyond this length has a cost.
const EASY_LENGTH: usize = 6;
const PER_LONG_LETTER: i32 = 3;
/// White rectangles of these widths and heights are hard to fill.
const OPEN_AREAS: [(usize, usize); 3] = [(5, 5), (6, 4), (8, 3)];
const PER_OPEN_AREA: i32 = 6;

struct Annealing {
    /// How often each cell is tried, on average.
    sweeps: usize,
    /// At first, a flip may add up to this much cost.
    heat: usize,
}

const AMERICAN_ANNEALING: Annealing = Annealing { sweeps: 35, heat: 150 };
const BRITISH_ANNEALING: Annealing = Annealing { sweeps: 6, heat: 100 };

/// What a pattern should be like.
#[derive(Clone, Debug)]
pub struct Brief {
    pub style: Style,
    pub size: usize,
    /// It has at most this many answers, and aims at that.
    pub answers: usize,
    /// An American grid has at most this many black cells.
    pub black_cells: usize,
    /// The least and the most answers of each length.
    pub min_by_length: [u8; MAX_LENGTH + 1],
    pub max_by_length: [u8; MAX_LENGTH + 1],
}

#[derive(Clone, Copy, Default)]
struct Cost {
    broken: i32,
    taste: i32,
}

impl Cost {
    fn total(self) -> i32 {
        BROKEN * self.broken + self.taste
    }
}

/// Returns the rows or the columns that a lattice's answers run along. If two lie side by side in the
/// middle, annealing leaves each about half of its cells.
fn lattice_lines(size: usize, stream: &mut Stream) -> u16 {
    let first = usize::from(size % 2 == 1 && stream.chance(INSET_SHARE));
    let half = (first..size.div_ceil(2)).step_by(2);
    half.fold(0, |lines, line| lines | 1 << line | 1 << (size - 1 - line))
}

/// Returns the cells of a line that have a white cell beside them in the next line or the one before.
fn crossed(lines: &[u16; MAX_SIZE], index: usize) -> u16 {
    let before = if index > 0 { lines[index - 1] } else { 0 };
    lines[index] & (before | lines.get(index + 1).copied().unwrap_or(0))
}

/// Returns the places where so many cells in a row are set.
fn bars_in(line: u16, length: usize) -> u16 {
    (1..length).fold(line, |starts, shift| starts & line >> shift)
}

/// Counts the places where a rectangle fits into the cells that are set.
fn rectangles(lines: &[u16], (width, height): (usize, usize)) -> i32 {
    let mut count = 0;
    for window in lines.windows(height) {
        let shared = window.iter().fold(u16::MAX, |shared, line| shared & line);
        count += bars_in(shared, width).count_ones();
    }
    count as i32
}

impl Brief {
    /// Returns `None` if the search ends on a pattern that breaks a rule.
    pub fn design(&self, stream: &mut Stream) -> Option<Pattern> {
        let mut pattern = match self.style {
            Style::American => Pattern::new(self.size, |_, _| true),
            Style::British => {
                let [rows, columns] = [(); 2].map(|()| lattice_lines(self.size, stream));
                Pattern::new(self.size, |row, column| (rows >> row | columns >> column) & 1 == 1)
            }
        };
        let cells = (0..(self.size * self.size).div_ceil(2))
            .map(|cell| [cell / self.size, cell % self.size]);
        let cells: Vec<_> = cells.filter(|&[row, column]| pattern.is_white(row, column)).collect();
        let Annealing { sweeps, heat } = match self.style {
            Style::American => AMERICAN_ANNEALING,
            Style::British => BRITISH_ANNEALING,
        };
        let flips = sweeps * cells.len();
        let mut cost = self.cost(&pattern);
        for left in (0..flips).rev() {
            let mut next = pattern;
            let [row, column] = *stream.pick(&cells);
            next.flip(row, column);
            let next_cost = self.cost(&next);
            let tolerance = stream.below(1 + heat * left / flips) as i32;
            if next_cost.total() <= cost.total() + tolerance {
                (pattern, cost) = (next, next_cost);
            }
        }
        (cost.broken == 0 && pattern.is_whole()).then_some(pattern)
    }

    fn cost(&self, pattern: &Pattern) -> Cost {
        let mut by_length = [0_i32; MAX_LENGTH + 1];
        let mut cost = Cost::default();
        for lines in &pattern.lines {
            // The second half of the lines mirrors the first.
            for index in 0..self.size.div_ceil(2) {
                let copies = if 2 * index + 1 == self.size { 1 } else { 2 };
                let crossed = crossed(lines, index);
                for (start, length) in stretches(lines[index]) {
                    by_length[length] += copies;
                    let crossings = (crossed >> start & ((1 << length) - 1)).count_ones() as usize;
                    cost.broken += i32::from(!self.allows(length, crossings));
                }
            }
        }
        let mut answers = 0;
        let mut misses = 0;
        for (length, &count) in by_length[..=self.size].iter().enumerate().skip(MIN_LENGTH) {
            answers += count;
            misses += (i32::from(self.min_by_length[length]) - count).max(0);
            misses += (count - i32::from(self.max_by_length[length])).max(0);
        }
        let excess = answers - self.answers as i32;
        cost.broken += i32::from(misses > 0) + i32::from(excess > 0);
        cost.taste += PER_ANSWER * (excess.abs() + misses);
        self.add_bar_costs(pattern, &mut cost);
        match self.style {
            Style::American => self.add_american_costs(pattern, &by_length, &mut cost),
            Style::British => self.add_british_costs(pattern, &by_length, &mut cost),
        }
        cost
    }

    /// Whether a stretch of white cells may have this length, with so many of them crossed.
    fn allows(&self, length: usize, crossings: usize) -> bool {
        match (self.style, length) {
            (Style::American, _) => length >= MIN_LENGTH,
            (Style::British, 1) => crossings == 1,
            (Style::British, _) => length >= MIN_LENGTH && crossings >= (length / 2).max(2),
        }
    }

    /// Long bars of black cells look clumsy, and nearly cut a grid in two.
    fn add_bar_costs(&self, pattern: &Pattern, cost: &mut Cost) {
        for lines in &pattern.lines {
            for line in &lines[..self.size.div_ceil(2)] {
                let black = !line & ((1 << self.size) - 1);
                let bars = bars_in(black, LONG_BAR);
                cost.taste += PER_LONG_BAR * bars.count_ones() as i32;
                cost.broken += i32::from(bars_in(bars, MAX_BAR + 2 - LONG_BAR) != 0);
            }
        }
    }

    /// Counts the black cells, and the squares of four of them.
    fn black_cells(&self, pattern: &Pattern) -> (i32, i32) {
        let black = pattern.lines[0].map(|line| !line & ((1 << self.size) - 1));
        let black = &black[..self.size];
        (black.iter().map(|line| line.count_ones() as i32).sum(), rectangles(black, (2, 2)))
    }

    fn add_american_costs(&self, pattern: &Pattern, by_length: &[i32], cost: &mut Cost) {
        let (black, clumps) = self.black_cells(pattern);
        let excess = (black - self.black_cells as i32).max(0);
        cost.broken += i32::from(excess > 0);
        cost.taste +=
            PER_ANSWER * excess + PER_CLUMP * clumps + PER_SHORTEST * by_length[MIN_LENGTH];
        for (length, count) in by_length.iter().enumerate().skip(EASY_LENGTH) {
            cost.taste += PER_LONG_LETTER * (length - EASY_LENGTH) as i32 * count;
        }
        for lines in &pattern.lines {
            for area in OPEN_AREAS {
                cost.taste += PER_OPEN_AREA * rectangles(&lines[..self.size], area);
            }
        }
    }

    fn add_british_costs(&self, pattern: &Pattern, by_length: &[i32], cost: &mut Cost) {
        let (black, clumps) = self.black_cells(pattern);
        cost.taste += PER_LATTICE_BLACK * black
            + PER_CLUMP * clumps
            + 2 * PER_SHORTEST * by_length[MIN_LENGTH];
    }
}

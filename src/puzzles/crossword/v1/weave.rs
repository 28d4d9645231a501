//! Weaves words into one piece: builds a layout greedily, and then again and again takes a few
//! words out and puts them back, keeping whatever is no worse.

use crate::random::Stream;

/// How often words are taken out, for each word and at most.
const ROUNDS_PER_WORD: usize = 70;
const MAX_ROUNDS: usize = 2500;
/// A layout may be this much worse than the one before and still be kept, so that a search can
/// leave a dead end. The allowance fades to nothing.
const ALLOWANCE: f64 = 0.07;
/// In cells of area: what a crossing is worth, what a word left out costs, and how much chance
/// counts in the choice of a place.
const CROSSING: f64 = 2.5;
const LEFT_OUT: f64 = 10_000.0;
const NOISE: f64 = 4.0;
/// How much the box of the page's proportions counts, beside the layout's own.
const PAGE_WEIGHT: f64 = 0.45;
const EMPTY: u16 = u16::MAX;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slot {
    pub word: usize,
    pub row: usize,
    pub column: usize,
    pub is_down: bool,
}

#[derive(Clone, Debug)]
pub struct Layout {
    pub width: usize,
    pub height: usize,
    pub slots: Vec<Slot>,
}

/// The first and the last row and column in use.
#[derive(Clone, Copy)]
struct Extent([usize; 2], [usize; 2]);

/// A large square of cells. The first word is put in its middle.
struct Loom<'a> {
    words: &'a [Vec<u16>],
    proportion: f64,
    side: usize,
    letters: Vec<u16>,
    /// For each cell, whether a word runs across it and whether one runs down.
    runs: Vec<[bool; 2]>,
    /// For each letter, the cells that have it.
    cells_of: Vec<Vec<usize>>,
    slots: Vec<Slot>,
    extent: Option<Extent>,
    crossings: usize,
}

impl Slot {
    /// Its row and column at each of so many letters.
    pub fn places(self, length: usize) -> impl Iterator<Item = [usize; 2]> {
        (0..length).map(move |at| {
            if self.is_down { [self.row + at, self.column] } else { [self.row, self.column + at] }
        })
    }
}

impl Loom<'_> {
    fn clear(&mut self) {
        for cell in self.cells_of.iter_mut().flat_map(|cells| cells.drain(..)) {
            self.letters[cell] = EMPTY;
            self.runs[cell] = [false; 2];
        }
        self.slots.clear();
        self.extent = None;
        self.crossings = 0;
    }

    fn with(&self, slot: Slot) -> Extent {
        let last = self.words[slot.word].len() - 1;
        let end = if slot.is_down {
            [slot.row + last, slot.column]
        } else {
            [slot.row, slot.column + last]
        };
        let Extent(low, high) = self.extent.unwrap_or(Extent([slot.row, slot.column], end));
        Extent(
            [low[0].min(slot.row), low[1].min(slot.column)],
            [high[0].max(end[0]), high[1].max(end[1])],
        )
    }

    fn area(&self, Extent(low, high): Extent) -> f64 {
        let [height, width] = [0, 1].map(|axis| (high[axis] - low[axis] + 1) as f64);
        let across = width.max(height / self.proportion);
        (1.0 - PAGE_WEIGHT) * width * height + PAGE_WEIGHT * across * across * self.proportion
    }

    fn cost(&self) -> f64 {
        let left_out = (self.words.len() - self.slots.len()) as f64;
        self.extent.map_or(0.0, |extent| self.area(extent)) - CROSSING * self.crossings as f64
            + LEFT_OUT * left_out
    }

    /// How many words it would cross. `None` if it would touch one in any other way.
    fn crossings_of(&self, slot: Slot) -> Option<usize> {
        let word = &self.words[slot.word];
        let (along, aside) = if slot.is_down { (self.side, 1) } else { (1, self.side) };
        let first = slot.row * self.side + slot.column;
        if self.letters[first - along] != EMPTY || self.letters[first + word.len() * along] != EMPTY
        {
            return None;
        }
        let mut crossings = 0;
        for (at, &letter) in word.iter().enumerate() {
            let cell = first + at * along;
            if self.letters[cell] == letter && !self.runs[cell][usize::from(slot.is_down)] {
                crossings += 1;
            } else if [cell, cell - aside, cell + aside]
                .iter()
                .any(|&near| self.letters[near] != EMPTY)
            {
                return None;
            }
        }
        Some(crossings)
    }

    fn put(&mut self, slot: Slot) {
        let word = &self.words[slot.word];
        for ([row, column], &letter) in slot.places(word.len()).zip(word) {
            let cell = row * self.side + column;
            if std::mem::replace(&mut self.letters[cell], letter) == EMPTY {
                self.cells_of[usize::from(letter)].push(cell);
            } else {
                self.crossings += 1;
            }
            self.runs[cell][usize::from(slot.is_down)] = true;
        }
        self.extent = Some(self.with(slot));
        self.slots.push(slot);
    }

    /// The slot in which a word's letter `at` crosses `cell`, if that is within the loom.
    fn through(&self, word: usize, at: usize, cell: usize) -> Option<Slot> {
        let [row, column] = [cell / self.side, cell % self.side];
        let is_down = !self.runs[cell][1];
        let start =
            (if is_down { row } else { column }).checked_sub(at).filter(|&start| start > 0)?;
        let slot = if is_down {
            Slot { word, row: start, column, is_down }
        } else {
            Slot { word, row, column: start, is_down }
        };
        (start + self.words[word].len() < self.side && self.runs[cell] != [true; 2]).then_some(slot)
    }

    /// Puts a word where it costs least. False if it crosses nothing.
    fn add(&mut self, word: usize, stream: &mut Stream) -> bool {
        if self.slots.is_empty() {
            let start = (self.side - self.words[word].len()) / 2;
            self.put(Slot { word, row: start, column: start, is_down: stream.chance(0.5) });
            return true;
        }
        let mut best = None;
        let mut least = f64::MAX;
        for (at, &letter) in self.words[word].iter().enumerate() {
            for slot in self.cells_of[usize::from(letter)]
                .iter()
                .filter_map(|&cell| self.through(word, at, cell))
            {
                let Some(crossings) = self.crossings_of(slot) else { continue };
                let cost = self.area(self.with(slot)) - 2.0 * CROSSING * crossings as f64
                    + NOISE * stream.fraction();
                if cost < least {
                    best = Some(slot);
                    least = cost;
                }
            }
        }
        best.is_some_and(|slot| {
            self.put(slot);
            true
        })
    }

    /// Puts back as many of `kept` as still make one piece, and then adds the other words.
    fn rebuild(&mut self, mut kept: Vec<Slot>, stream: &mut Stream) {
        self.clear();
        let mut count = usize::MAX;
        while kept.len() < count {
            count = kept.len();
            kept.retain(|&slot| {
                let joins = self.slots.is_empty()
                    || self.crossings_of(slot).is_some_and(|crossings| crossings > 0);
                if joins {
                    self.put(slot);
                }
                !joins
            });
        }

        let mut waiting: Vec<_> = (0..self.words.len())
            .filter(|&word| self.slots.iter().all(|slot| slot.word != word))
            .collect();
        stream.shuffle(&mut waiting);
        if stream.chance(0.6) {
            waiting.sort_by_key(|&word| std::cmp::Reverse(self.words[word].len()));
        }
        count = usize::MAX;
        while waiting.len() < count {
            count = waiting.len();
            waiting.retain(|&word| !self.add(word, stream));
        }
    }

    /// Moved to the top left, in the order of their words.
    fn layout(&self) -> Layout {
        let Extent(low, high) = self.extent.unwrap_or(Extent([0; 2], [0; 2]));
        let moved =
            |slot: &Slot| Slot { row: slot.row - low[0], column: slot.column - low[1], ..*slot };
        let mut slots: Vec<_> = self.slots.iter().map(moved).collect();
        slots.sort_by_key(|slot| slot.word);
        Layout { width: high[1] - low[1] + 1, height: high[0] - low[0] + 1, slots }
    }

    /// A layout's slots, in the middle of the loom.
    fn centred(&self, layout: &Layout) -> Vec<Slot> {
        let [down, right] = [layout.height, layout.width].map(|length| (self.side - length) / 2);
        layout
            .slots
            .iter()
            .map(|slot| Slot { row: slot.row + down, column: slot.column + right, ..*slot })
            .collect()
    }
}

/// The best layout found that `is_free`. It lacks the words that found no place.
pub fn weave(
    words: &[Vec<u16>],
    proportion: f64,
    is_free: impl Fn(&Layout) -> bool,
    stream: &mut Stream,
) -> Option<Layout> {
    let letters: usize = words.iter().map(Vec::len).sum();
    let longest = words.iter().map(Vec::len).max().unwrap_or(0);
    let side = 2 * longest + 4 * letters.isqrt() + 4;
    let alphabet = words.iter().flatten().max().map_or(0, |&last| usize::from(last) + 1);
    let mut loom = Loom {
        words,
        proportion,
        side,
        letters: vec![EMPTY; side * side],
        runs: vec![[false; 2]; side * side],
        cells_of: vec![Vec::new(); alphabet],
        slots: Vec::new(),
        extent: None,
        crossings: 0,
    };

    let rounds = (ROUNDS_PER_WORD * words.len()).min(MAX_ROUNDS);
    let mut current = (f64::MAX, Layout { width: 0, height: 0, slots: Vec::new() });
    let mut best: Option<(f64, Layout)> = None;
    for round in 0..rounds {
        let mut kept = loom.centred(&current.1);
        stream.shuffle(&mut kept);
        kept.truncate(kept.len().saturating_sub(1 + stream.below(4)));
        // The first fifth of the rounds start afresh, and the rest improve the best of those.
        let is_fresh = 5 * round < rounds;
        loom.rebuild(if is_fresh { Vec::new() } else { kept }, stream);

        let cost = loom.cost();
        let allowance =
            if is_fresh { 0.0 } else { ALLOWANCE * (1.0 - round as f64 / rounds as f64) };
        let is_best = best.as_ref().is_none_or(|(least, _)| cost < *least);
        if is_best && is_free(&loom.layout()) {
            best = Some((cost, loom.layout()));
        }
        if cost <= current.0 + allowance * (letters as f64 * 2.5) * stream.fraction() {
            current = (cost, loom.layout());
        }
    }
    best.map(|(_, layout)| layout)
}

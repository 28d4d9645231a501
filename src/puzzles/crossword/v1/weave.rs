//! Weaves words into one piece: builds a layout greedily, and then again and again takes a few
//! words out and puts them back, keeping whatever is no worse.

use super::lines::{Lines, Template};
use crate::random::Stream;

/// The search rebuilds the layout this many times for each word, up to `MAX_ROUNDS`.
const ROUNDS_PER_WORD: usize = 70;
const MAX_ROUNDS: usize = 2500;
/// A long search ends in the same few layouts, so one that must differ from many is this short.
const VARIED_ROUNDS_PER_WORD: usize = 6;
/// A round takes out from one to this many words.
const MAX_TAKEN_OUT: usize = 4;
/// The chance that a round adds its words longest first, rather than in random order.
const LONGEST_FIRST_CHANCE: f64 = 0.6;
/// A layout may be worse than the one before by this share of a typical area and still be kept, so
/// that a search can leave a dead end. The allowance fades to nothing.
const ALLOWANCE: f64 = 0.07;
/// A typical layout's area, in cells for each letter.
const AREA_PER_LETTER: f64 = 2.5;
/// What a crossing is worth, in cells of area.
const CROSSING_BONUS: f64 = 2.5;
/// What a word that is left out costs, in cells of area.
const LEFT_OUT_COST: f64 = 10_000.0;
/// The most that chance adds to the cost of a slot, in cells of area.
const NOISE: f64 = 4.0;
/// The weight in a layout's area of the box around it that has the page's proportions. The rest of
/// the weight goes to its own bounding box.
const PAGE_WEIGHT: f64 = 0.45;
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slot {
    pub word: usize,
    pub row: usize,
    pub column: usize,
    pub is_down: bool,
}

impl Slot {
    fn on_line(word: usize, is_down: bool, line: usize, start: usize) -> Self {
        let (row, column) = if is_down { (start, line) } else { (line, start) };
        Self { word, row, column, is_down }
    }

    /// Returns the row or column that it runs along, and where in that it starts.
    fn line_and_start(self) -> (usize, usize) {
        if self.is_down { (self.column, self.row) } else { (self.row, self.column) }
    }

    /// Returns the row and column of each letter of a word of this length.
    pub fn places(self, length: usize) -> impl Iterator<Item = [usize; 2]> {
        (0..length).map(move |offset| {
            if self.is_down {
                [self.row + offset, self.column]
            } else {
                [self.row, self.column + offset]
            }
        })
    }
}

#[derive(Clone, Debug)]
pub struct Layout {
    pub width: usize,
    pub height: usize,
    pub slots: Vec<Slot>,
}

/// The first and the last row and column in use.
#[derive(Clone, Copy, Default)]
struct Extent {
    top: usize,
    left: usize,
    bottom: usize,
    right: usize,
}

impl Extent {
    fn width(self) -> usize {
        self.right - self.left + 1
    }

    fn height(self) -> usize {
        self.bottom - self.top + 1
    }
}

/// A cell, as a word that would run through it sees it.
#[derive(Clone, Copy, Default)]
struct Opening {
    is_down: bool,
    line: u16,
    position: u16,
}

/// A large square of cells in which a layout is built. The first word is put in its middle.
struct Loom<'a> {
    words: &'a [Vec<u16>],
    /// The height of the grid's room on the page, divided by its width.
    proportion: f64,
    side: usize,
    templates: Vec<Template>,
    /// The rows and the columns.
    lines: [Lines; 2],
    /// The cells that hold each letter of the alphabet.
    cells_of: Vec<Vec<Opening>>,
    /// A buffer for the slots that one word chooses from.
    choices: Vec<Opening>,
    slots: Vec<Slot>,
    extent: Option<Extent>,
    crossings: usize,
}

/// Calls `try_place` on each item in turn, and then again on those that failed, until a whole pass
/// places none. Placing one word may give another something to cross.
fn place_until_stuck<T: Copy>(mut items: Vec<T>, mut try_place: impl FnMut(T) -> bool) {
    loop {
        // The items that fail move to the front, in their order.
        let mut failed = 0;
        for index in 0..items.len() {
            if !try_place(items[index]) {
                items[failed] = items[index];
                failed += 1;
            }
        }
        if failed == items.len() {
            return;
        }
        items.truncate(failed);
    }
}

impl<'a> Loom<'a> {
    fn new(words: &'a [Vec<u16>], proportion: f64) -> Self {
        let longest = words.iter().map(Vec::len).max().unwrap_or(0);
        let side = 2 * longest + 4 * letter_count(words).isqrt() + 4;
        let alphabet = words.iter().flatten().max().map_or(0, |&last| usize::from(last) + 1);
        Self {
            words,
            proportion,
            side,
            templates: words.iter().map(|word| Template::new(word)).collect(),
            lines: [Lines::new(side), Lines::new(side)],
            choices: vec![Opening::default(); letter_count(words) * longest + 1],
            cells_of: vec![Vec::new(); alphabet],
            slots: Vec::new(),
            extent: None,
            crossings: 0,
        }
    }

    fn clear(&mut self) {
        if let Some(extent) = self.extent.take() {
            self.lines[0].clear(extent.top, extent.bottom);
            self.lines[1].clear(extent.left, extent.right);
        }
        self.cells_of.iter_mut().for_each(Vec::clear);
        self.slots.clear();
        self.crossings = 0;
    }

    /// Returns what the extent would be if `slot` were added.
    fn extent_with(&self, slot: Slot) -> Extent {
        let last = self.words[slot.word].len() - 1;
        let (top, left) = (slot.row, slot.column);
        let (bottom, right) = if slot.is_down { (top + last, left) } else { (top, left + last) };
        let extent = self.extent.unwrap_or(Extent { top, left, bottom, right });
        Extent {
            top: extent.top.min(top),
            left: extent.left.min(left),
            bottom: extent.bottom.max(bottom),
            right: extent.right.max(right),
        }
    }

    /// Returns a weighted mean of the extent's area and that of the smallest box around it that has
    /// the page's proportions.
    fn area(&self, extent: Extent) -> f64 {
        let height = extent.height() as f64;
        let width = extent.width() as f64;
        let box_width = width.max(height / self.proportion);
        (1.0 - PAGE_WEIGHT) * width * height + PAGE_WEIGHT * box_width * box_width * self.proportion
    }

    fn cost(&self) -> f64 {
        let left_out = (self.words.len() - self.slots.len()) as f64;
        let area = self.extent.map_or(0.0, |extent| self.area(extent));
        area - CROSSING_BONUS * self.crossings as f64 + LEFT_OUT_COST * left_out
    }

    fn crossings_of(&self, slot: Slot) -> usize {
        let (line, start) = slot.line_and_start();
        self.lines[usize::from(slot.is_down)].crossings(&self.templates[slot.word], line, start)
    }

    fn put(&mut self, slot: Slot) {
        let word = &self.words[slot.word];
        let (line, start) = slot.line_and_start();
        let along = usize::from(slot.is_down);
        for (position, &letter) in (start..).zip(word) {
            if self.lines[along].has_letter(line, position) {
                self.crossings += 1;
            } else {
                let opening = Opening {
                    is_down: !slot.is_down,
                    line: position as u16,
                    position: line as u16,
                };
                self.cells_of[usize::from(letter)].push(opening);
            }
        }
        self.lines[along].put_along(word.len(), line, start);
        self.lines[1 - along].put_through(word, start, line);
        self.extent = Some(self.extent_with(slot));
        self.slots.push(slot);
    }

    /// Fills `choices` with the first cell of each slot in which a word crosses another, touches none
    /// otherwise and keeps off the loom's edge. Returns how many there are.
    fn list_choices(&mut self, word: usize) -> usize {
        let letters = &self.words[word];
        let template = &self.templates[word];
        let starts = 1..self.side - letters.len();
        let mut count = 0;
        for (offset, &letter) in letters.iter().enumerate() {
            for &opening in &self.cells_of[usize::from(letter)] {
                let start = usize::from(opening.position).wrapping_sub(offset);
                if starts.contains(&start) {
                    // This avoids an `if`, since the processor could not predict it.
                    let lines = &self.lines[usize::from(opening.is_down)];
                    self.choices[count] = Opening { position: start as u16, ..opening };
                    count += usize::from(lines.suits(template, opening.line.into(), start));
                }
            }
        }
        count
    }

    /// Puts a word where it costs least. Returns false if it can cross no other word.
    fn add(&mut self, word: usize, stream: &mut Stream) -> bool {
        if self.slots.is_empty() {
            let start = (self.side - self.words[word].len()) / 2;
            self.put(Slot { word, row: start, column: start, is_down: stream.chance(0.5) });
            return true;
        }
        let mut best = None;
        let mut best_cost = f64::MAX;
        let count = self.list_choices(word);
        for first in &self.choices[..count] {
            let slot = Slot::on_line(word, first.is_down, first.line.into(), first.position.into());
            let cost = self.area(self.extent_with(slot))
                - 2.0 * CROSSING_BONUS * self.crossings_of(slot) as f64
                + NOISE * stream.fraction();
            if cost < best_cost {
                best = Some(slot);
                best_cost = cost;
            }
        }
        let Some(slot) = best else { return false };
        self.put(slot);
        true
    }

    /// Puts a word back in its slot, if it is the first or crosses another. Returns whether it did.
    fn put_back(&mut self, slot: Slot) -> bool {
        let (line, start) = slot.line_and_start();
        let lines = &self.lines[usize::from(slot.is_down)];
        let joins = self.slots.is_empty()
            || (self.crossings_of(slot) > 0
                && lines.suits(&self.templates[slot.word], line, start));
        if joins {
            self.put(slot);
        }
        joins
    }

    /// Puts back as many of `kept` as still make one piece, and then adds the other words.
    fn rebuild(&mut self, kept: Vec<Slot>, stream: &mut Stream) {
        self.clear();
        place_until_stuck(kept, |slot| self.put_back(slot));

        let mut is_placed = vec![false; self.words.len()];
        for slot in &self.slots {
            is_placed[slot.word] = true;
        }
        let mut waiting = Vec::from_iter(0..self.words.len());
        waiting.retain(|&word| !is_placed[word]);
        stream.shuffle(&mut waiting);
        if stream.chance(LONGEST_FIRST_CHANCE) {
            waiting.sort_by_key(|&word| std::cmp::Reverse(self.words[word].len()));
        }
        place_until_stuck(waiting, |word| self.add(word, stream));
    }

    /// Returns the layout, moved to the top left, with its slots in the order of their words.
    fn layout(&self) -> Layout {
        let extent = self.extent.unwrap_or_default();
        let moved = |slot: &Slot| Slot {
            row: slot.row - extent.top,
            column: slot.column - extent.left,
            ..*slot
        };
        let mut slots: Vec<_> = self.slots.iter().map(moved).collect();
        slots.sort_by_key(|slot| slot.word);
        Layout { width: extent.width(), height: extent.height(), slots }
    }

    /// Returns a layout's slots, moved to the middle of the loom.
    fn centred(&self, layout: &Layout) -> Vec<Slot> {
        let [down, right] = [layout.height, layout.width].map(|length| (self.side - length) / 2);
        layout
            .slots
            .iter()
            .map(|slot| Slot { row: slot.row + down, column: slot.column + right, ..*slot })
            .collect()
    }
}

fn letter_count(words: &[Vec<u16>]) -> usize {
    words.iter().map(Vec::len).sum()
}

/// Returns the best layout found that passes `is_free`. It lacks the words that found no place.
pub fn weave(
    words: &[Vec<u16>],
    proportion: f64,
    is_varied: bool,
    is_free: impl Fn(&Layout) -> bool,
    stream: &mut Stream,
) -> Option<Layout> {
    let mut loom = Loom::new(words, proportion);
    let typical_area = letter_count(words) as f64 * AREA_PER_LETTER;
    let rounds_per_word = if is_varied { VARIED_ROUNDS_PER_WORD } else { ROUNDS_PER_WORD };
    let rounds = (rounds_per_word * words.len()).min(MAX_ROUNDS);
    let mut current = Layout { width: 0, height: 0, slots: Vec::new() };
    let mut current_cost = f64::MAX;
    let mut best: Option<(f64, Layout)> = None;
    for round in 0..rounds {
        let mut kept = loom.centred(&current);
        stream.shuffle(&mut kept);
        let taken_out = 1 + stream.below(MAX_TAKEN_OUT);
        kept.truncate(kept.len().saturating_sub(taken_out));
        // The first fifth of the rounds start afresh, and the rest improve the best of those.
        let is_fresh = 5 * round < rounds;
        loom.rebuild(if is_fresh { Vec::new() } else { kept }, stream);

        let cost = loom.cost();
        let is_best = best.as_ref().is_none_or(|(best_cost, _)| cost < *best_cost);
        if is_best && is_free(&loom.layout()) {
            best = Some((cost, loom.layout()));
        }
        let allowance =
            if is_fresh { 0.0 } else { ALLOWANCE * (1.0 - round as f64 / rounds as f64) };
        if cost <= current_cost + allowance * typical_area * stream.fraction() {
            current = loom.layout();
            current_cost = cost;
        }
    }
    best.map(|(_, layout)| layout)
}

//! The letters that are printed in the grid: just enough to leave a fill-in one solution, and any
//! hints.

use super::weave::{Layout, Slot};
use crate::random::Stream;

/// A search that takes more steps than this counts as having found another filling.
const MAX_STEPS: usize = 20_000;
/// A step costs more with more words, so this limits the steps times the pairs of words too.
const MAX_WORK: usize = 20_000_000;

/// Looks for a way to fill the grid other than the true one.
struct RivalSearch<'a> {
    words: &'a [Vec<u16>],
    /// Each slot's cells. The true filling has word n in slot n.
    slots: &'a [Vec<usize>],
    /// The letter in each cell so far.
    cells: Vec<Option<u16>>,
    /// The word in each slot so far.
    chosen: Vec<Option<usize>>,
    /// Whether each word is in a slot.
    is_used: Vec<bool>,
    steps: usize,
}

impl RivalSearch<'_> {
    /// Returns the unused words that fit a slot.
    fn candidates(&self, slot: usize) -> impl Iterator<Item = usize> {
        let cells = &self.slots[slot];
        let fits = move |&word: &usize| {
            let letters = &self.words[word];
            !self.is_used[word]
                && letters.len() == cells.len()
                && cells.iter().zip(letters).all(|(&cell, &letter)| {
                    self.cells[cell].is_none_or(|written| written == letter)
                })
        };
        (0..self.words.len()).filter(fits)
    }

    /// Returns the first of the open slots that the fewest words fit.
    fn tightest(&self) -> Option<usize> {
        let mut tightest = None;
        let mut fewest = usize::MAX;
        for slot in (0..self.slots.len()).filter(|&slot| self.chosen[slot].is_none()) {
            let count = self.candidates(slot).take(fewest).count();
            if count < fewest {
                tightest = Some(slot);
                fewest = count;
            }
        }
        tightest
    }

    /// Returns whether it found another filling, which is then left in `cells`.
    fn search(&mut self) -> bool {
        self.steps += 1;
        let Some(slot) = self.tightest() else {
            // Twins that change places leave the same letters, and so are no other filling.
            let differs = |(slot, word): (usize, &Option<usize>)| {
                word.is_none_or(|word| self.words[word] != self.words[slot])
            };
            return self.chosen.iter().enumerate().any(differs);
        };
        if self.steps > MAX_STEPS.min(MAX_WORK / self.words.len().pow(2)) {
            return true;
        }
        let before: Vec<_> = self.slots[slot].iter().map(|&cell| self.cells[cell]).collect();
        for word in Vec::from_iter(self.candidates(slot)) {
            self.chosen[slot] = Some(word);
            self.is_used[word] = true;
            self.write(slot, self.words[word].iter().copied().map(Some));
            if self.search() {
                return true;
            }
            self.chosen[slot] = None;
            self.is_used[word] = false;
            self.write(slot, before.iter().copied());
        }
        false
    }

    fn write(&mut self, slot: usize, letters: impl Iterator<Item = Option<u16>>) {
        for (&cell, letter) in self.slots[slot].iter().zip(letters) {
            self.cells[cell] = letter;
        }
    }
}

/// Returns the numbers of the cells that are given, in reading order.
pub fn givens(
    layout: &Layout,
    words: &[Vec<u16>],
    is_fill_in: bool,
    hints: usize,
    stream: &mut Stream,
) -> Vec<usize> {
    let cells_of = |slot: &Slot| {
        slot.places(words[slot.word].len())
            .map(|[row, column]| row * layout.width + column)
            .collect()
    };
    let slots: Vec<Vec<usize>> = layout.slots.iter().map(cells_of).collect();
    let mut solution = vec![None; layout.width * layout.height];
    for (&cell, &letter) in slots.iter().flatten().zip(words.iter().flatten()) {
        solution[cell] = Some(letter);
    }

    let mut given =
        if is_fill_in { needed_givens(words, &slots, &solution, stream) } else { Vec::new() };
    add_hints(&mut given, slots, hints, stream);
    given.sort_unstable();
    given
}

/// Returns a filling other than `solution` that agrees with it in the `given` cells.
fn find_rival(
    words: &[Vec<u16>],
    slots: &[Vec<usize>],
    solution: &[Option<u16>],
    given: &[usize],
) -> Option<Vec<Option<u16>>> {
    let mut cells = vec![None; solution.len()];
    for &cell in given {
        cells[cell] = solution[cell];
    }
    let mut rival = RivalSearch {
        words,
        slots,
        cells,
        chosen: vec![None; slots.len()],
        is_used: vec![false; slots.len()],
        steps: 0,
    };
    if rival.search() { Some(rival.cells) } else { None }
}

/// Returns cells that, once they are given, leave `solution` as the only filling.
fn needed_givens(
    words: &[Vec<u16>],
    slots: &[Vec<usize>],
    solution: &[Option<u16>],
    stream: &mut Stream,
) -> Vec<usize> {
    let mut given = Vec::new();
    while let Some(rival) = find_rival(words, slots, solution, &given) {
        let differing: Vec<_> =
            (0..solution.len()).filter(|&cell| rival[cell] != solution[cell]).collect();
        given.push(*stream.pick(&differing));
    }
    // A later letter may make an earlier one needless.
    for index in (0..given.len()).rev() {
        let cell = given.remove(index);
        if find_rival(words, slots, solution, &given).is_some() {
            given.insert(index, cell);
        }
    }
    given
}

/// Gives more cells until there are `hints` in all. Each goes to a word that has the fewest so far.
fn add_hints(
    given: &mut Vec<usize>,
    mut slots: Vec<Vec<usize>>,
    hints: usize,
    stream: &mut Stream,
) {
    stream.shuffle(&mut slots);
    while given.len() < hints {
        let given_count =
            |cells: &[usize]| cells.iter().filter(|cell| given.contains(cell)).count();
        let open = slots.iter().filter(|cells| cells.iter().any(|cell| !given.contains(cell)));
        let Some(cells) = open.min_by_key(|cells| given_count(cells)) else { break };
        let free: Vec<_> = cells.iter().copied().filter(|cell| !given.contains(cell)).collect();
        given.push(*stream.pick(&free));
    }
}

//! The letters that are written in: as few as leave a fill-in one filling, and any hints.

use super::weave::{Layout, Slot};
use crate::random::Stream;

/// A search that takes more steps than this counts as having found another filling. A step costs
/// more with more words, so there is a limit on steps times pairs of words too.
const MAX_STEPS: usize = 20_000;
const MAX_WORK: usize = 20_000_000;

/// Looks for a way to fill the grid other than the true one.
struct Rival<'a> {
    words: &'a [Vec<u16>],
    /// Each slot's cells. The true filling has word n in slot n.
    slots: &'a [Vec<usize>],
    cells: Vec<Option<u16>>,
    chosen: Vec<Option<usize>>,
    is_used: Vec<bool>,
    steps: usize,
}

impl Rival<'_> {
    fn candidates(&self, slot: usize) -> impl Iterator<Item = usize> {
        let cells = &self.slots[slot];
        let fits = move |&word: &usize| {
            let letters = &self.words[word];
            !self.is_used[word]
                && letters.len() == cells.len()
                && cells
                    .iter()
                    .zip(letters)
                    .all(|(&cell, &letter)| self.cells[cell].is_none_or(|own| own == letter))
        };
        (0..self.words.len()).filter(fits)
    }

    /// The first of the open slots that the fewest words fit.
    fn tightest(&self) -> Option<usize> {
        let mut tightest = None;
        let mut fewest = usize::MAX;
        for slot in (0..self.slots.len()).filter(|&slot| self.chosen[slot].is_none()) {
            let count = self.candidates(slot).take(fewest).count();
            if count < fewest {
                (tightest, fewest) = (Some(slot), count);
            }
        }
        tightest
    }

    /// Whether it found one, which is then left in `cells`.
    fn search(&mut self) -> bool {
        self.steps += 1;
        let Some(slot) = self.tightest() else {
            return self.chosen.iter().enumerate().any(|(slot, word)| *word != Some(slot));
        };
        if self.steps > MAX_STEPS.min(MAX_WORK / self.words.len().pow(2)) {
            return true;
        }
        let before: Vec<_> = self.slots[slot].iter().map(|&cell| self.cells[cell]).collect();
        for word in Vec::from_iter(self.candidates(slot)) {
            self.set(slot, Some(word), self.words[word].iter().copied().map(Some));
            if self.search() {
                return true;
            }
            self.is_used[word] = false;
            self.set(slot, None, before.iter().copied());
        }
        false
    }

    fn set(
        &mut self,
        slot: usize,
        word: Option<usize>,
        letters: impl Iterator<Item = Option<u16>>,
    ) {
        self.chosen[slot] = word;
        if let Some(word) = word {
            self.is_used[word] = true;
        }
        for (&cell, letter) in self.slots[slot].iter().zip(letters) {
            self.cells[cell] = letter;
        }
    }
}

/// The numbers of the cells that are given, in reading order.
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
    let mut truth = vec![None; layout.width * layout.height];
    for (&cell, &letter) in slots.iter().flatten().zip(words.iter().flatten()) {
        truth[cell] = Some(letter);
    }
    let rival = |given: &[usize]| {
        let cells =
            (0..truth.len()).map(|cell| truth[cell].filter(|_| given.contains(&cell))).collect();
        let mut rival = Rival {
            words,
            slots: &slots,
            cells,
            chosen: vec![None; slots.len()],
            is_used: vec![false; slots.len()],
            steps: 0,
        };
        rival.search().then_some(rival.cells)
    };

    let mut given = Vec::new();
    while is_fill_in && let Some(other) = rival(&given) {
        let differing: Vec<_> =
            (0..truth.len()).filter(|&cell| other[cell] != truth[cell]).collect();
        given.push(*stream.pick(&differing));
    }
    // A later letter may make an earlier one needless.
    for at in (0..given.len()).rev() {
        let cell = given.remove(at);
        if rival(&given).is_some() {
            given.insert(at, cell);
        }
    }

    // Each hint goes to a word that has the fewest so far.
    let mut order = slots.clone();
    stream.shuffle(&mut order);
    while given.len() < hints {
        let open = order.iter().filter(|cells| cells.iter().any(|cell| !given.contains(cell)));
        let Some(cells) =
            open.min_by_key(|cells| cells.iter().filter(|cell| given.contains(cell)).count())
        else {
            break;
        };
        let free: Vec<_> = cells.iter().copied().filter(|cell| !given.contains(cell)).collect();
        given.push(*stream.pick(&free));
    }
    given.sort_unstable();
    given
}

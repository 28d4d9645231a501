//! Finds each word a place. A word that has none takes the place that costs the fewest others
//! theirs, and those go back in line.

use std::ops::RangeInclusive;

use super::scan::{Board, EMPTY, Letter, NOBODY, Scanner};
use super::{Direction, Frame};
use crate::random::Stream;

/// What a word that crosses nothing yet is worth to cross, and what each filled neighbour is, to a
/// word that seeks company or avoids it.
const LONELY: f64 = 0.8;
const CONTACT: f64 = 0.25;
const CROWDING: f64 = 0.07;

#[derive(Clone, Copy, Debug)]
pub struct Spot {
    pub start: usize,
    pub direction: Direction,
}

#[derive(Clone)]
pub struct Goal {
    /// How many letters may be shared.
    pub crossings: RangeInclusive<usize>,
    /// The least share of the words that cross another.
    pub least_crossed: f64,
    /// The chance that a word seeks a crossing.
    pub appetite: f64,
    /// Whether each direction gets the same number of words, give or take one.
    pub is_even: bool,
    /// Whether words huddle, to leave room.
    pub is_packed: bool,
    pub steps: usize,
}

pub struct Hider<'a> {
    frame: &'a Frame,
    words: &'a [Vec<Letter>],
    directions: &'a [Direction],
    /// For each of those directions.
    reaches: &'a [Vec<u8>],
    goal: Goal,
    pub board: Board,
    pub spots: Vec<Option<Spot>>,
    /// How often each word has had to give way. One that has often done so is spared.
    evictions: Vec<f64>,
    waiting: Vec<usize>,
    crossings: usize,
}

impl<'a> Hider<'a> {
    pub fn new(
        frame: &'a Frame,
        words: &'a [Vec<Letter>],
        directions: &'a [Direction],
        reaches: &'a [Vec<u8>],
        goal: Goal,
    ) -> Self {
        let mut waiting = Vec::from_iter(0..words.len());
        waiting.sort_by_key(|&word| words[word].len());
        Self {
            frame,
            words,
            directions,
            reaches,
            goal,
            board: Board::new(frame),
            spots: vec![None; words.len()],
            evictions: vec![1.0; words.len()],
            waiting,
            crossings: 0,
        }
    }

    /// Whether all are placed. The `message` is written into the free cells.
    pub fn hide(&mut self, scanner: &Scanner<'_>, message: &[Letter], stream: &mut Stream) -> bool {
        for _ in 0..self.goal.steps {
            match self.waiting.pop() {
                Some(word) => self.place(word, stream),
                None => match self.culprit(scanner, message, stream) {
                    Some(word) => self.lift(word),
                    None => return true,
                },
            }
        }
        false
    }

    fn cells(&self, word: usize, spot: Spot) -> impl Iterator<Item = usize> + use<> {
        let stride = self.frame.stride(spot.direction);
        (0..self.words[word].len() as isize)
            .map(move |at| spot.start.wrapping_add_signed(at * stride))
    }

    fn put(&mut self, word: usize, spot: Spot) {
        for (cell, &letter) in self.cells(word, spot).zip(&self.words[word]) {
            self.crossings += usize::from(self.board.letters[cell] != EMPTY);
            self.board.letters[cell] = letter;
            self.board.owners[cell][spot.direction.axis()] = word as u8;
        }
        self.spots[word] = Some(spot);
    }

    fn lift(&mut self, word: usize) {
        let Some(spot) = self.spots[word].take() else { return };
        for cell in self.cells(word, spot) {
            self.board.owners[cell][spot.direction.axis()] = NOBODY;
            if self.board.is_free(cell) {
                self.board.letters[cell] = EMPTY;
            } else {
                self.crossings -= 1;
            }
        }
        self.evictions[word] += 1.0;
        self.waiting.push(word);
    }

    fn is_lonely(&self, word: usize) -> bool {
        self.spots[word].is_some_and(|spot| {
            self.cells(word, spot).all(|cell| self.board.owners_of(cell).count() == 1)
        })
    }

    /// The directions, by their places in the list, that can take another word.
    fn open_directions(&self) -> Vec<usize> {
        let used = |direction: &Direction| {
            self.spots.iter().flatten().filter(|spot| spot.direction == *direction).count()
        };
        let counts: Vec<_> = self.directions.iter().map(used).collect();
        let share = self.words.len() / counts.len();
        let has_spare =
            counts.iter().filter(|&&count| count > share).count() < self.words.len() % counts.len();
        let is_open = |&at: &usize| {
            !self.goal.is_even || counts[at] < share || (counts[at] == share && has_spare)
        };
        (0..counts.len()).filter(is_open).collect()
    }

    /// The spot with the most merit, among those that the word fits in the frame.
    fn best(
        &self,
        word: usize,
        open: &[usize],
        stream: &mut Stream,
        merit: impl Fn(Spot) -> Option<f64>,
    ) -> Option<Spot> {
        let mut best = None;
        let mut most = f64::MIN;
        for &at in open {
            for &start in &self.frame.cells {
                let spot = Spot { start, direction: self.directions[at] };
                if usize::from(self.reaches[at][start]) >= self.words[word].len()
                    && let Some(own) = merit(spot).filter(|own| own + 1.0 > most)
                {
                    let own = own + stream.fraction();
                    if own > most {
                        best = Some(spot);
                        most = own;
                    }
                }
            }
        }
        best
    }

    fn place(&mut self, word: usize, stream: &mut Stream) {
        let open = self.open_directions();
        let seeks =
            stream.chance(self.goal.appetite) || self.crossings < *self.goal.crossings.start();
        let lonely: Vec<_> =
            (0..self.words.len()).map(|other| seeks && self.is_lonely(other)).collect();
        if let Some(spot) =
            self.best(word, &open, stream, |spot| self.merit(word, spot, seeks, &lonely))
        {
            return self.put(word, spot);
        }

        let cost = |spot| {
            self.blockers(word, spot).iter().map(|&other| self.evictions[other]).sum::<f64>()
        };
        match self.best(word, &open, stream, |spot| Some(-cost(spot))) {
            Some(spot) => {
                for other in self.blockers(word, spot) {
                    self.lift(other);
                }
                self.put(word, spot);
            }
            // The directions that are left are too short for it, so another word must free one.
            None => {
                self.lift(stream.below(self.words.len()));
                self.waiting.push(word);
            }
        }
    }

    /// `None` if the word does not fit among those that are there.
    fn merit(&self, word: usize, spot: Spot, seeks: bool, lonely: &[bool]) -> Option<f64> {
        let board = &self.board;
        let mut crossings = 0;
        let mut meets_lonely = false;
        for (cell, &letter) in self.cells(word, spot).zip(&self.words[word]) {
            if board.letters[cell] != EMPTY {
                if board.letters[cell] != letter
                    || board.owners[cell][spot.direction.axis()] != NOBODY
                {
                    return None;
                }
                crossings += 1;
                meets_lonely |= board.owners_of(cell).any(|owner| lonely[owner]);
            }
        }
        if self.crossings + crossings > *self.goal.crossings.end() {
            return None;
        }

        let row = self.frame.width + 2;
        let around =
            self.cells(word, spot).flat_map(|cell| [cell - 1, cell + 1, cell - row, cell + row]);
        let contacts = around.filter(|&cell| board.letters[cell] != EMPTY).count() as f64;
        let company = if self.goal.is_packed {
            CONTACT * contacts + crossings as f64
        } else {
            -CROWDING * contacts
        };
        let crossing = crossings.min(1) as f64 * if seeks { 3.0 } else { -1.0 };
        Some(company + crossing + if meets_lonely { LONELY } else { 0.0 })
    }

    /// The words that would have to go.
    fn blockers(&self, word: usize, spot: Spot) -> Vec<usize> {
        let mut blockers = Vec::new();
        for (cell, &letter) in self.cells(word, spot).zip(&self.words[word]) {
            let along = usize::from(self.board.owners[cell][spot.direction.axis()]);
            for owner in self.board.owners_of(cell) {
                if (self.board.letters[cell] != letter || owner == along)
                    && !blockers.contains(&owner)
                {
                    blockers.push(owner);
                }
            }
        }
        blockers
    }

    /// A word that must move before the grid will do.
    fn culprit(
        &mut self,
        scanner: &Scanner<'_>,
        message: &[Letter],
        stream: &mut Stream,
    ) -> Option<usize> {
        let anyone = stream.below(self.words.len());
        if !self.goal.crossings.contains(&self.crossings) {
            return Some(anyone);
        }
        let lonely: Vec<_> = (0..self.words.len()).filter(|&word| self.is_lonely(word)).collect();
        if ((self.words.len() - lonely.len()) as f64)
            < self.goal.least_crossed * self.words.len() as f64
        {
            return Some(if stream.chance(0.7) { *stream.pick(&lonely) } else { anyone });
        }

        let mut written = self.board.clone();
        written.write(self.frame, message);
        let Some(stray) = scanner.strays(&written).into_iter().next() else {
            self.board = written;
            return None;
        };
        let owners: Vec<_> = stray.iter().flat_map(|&cell| self.board.owners_of(cell)).collect();
        Some(if owners.is_empty() { anyone } else { *stream.pick(&owners) })
    }
}

//! Finds each word a place. A word that fits nowhere takes the place where it evicts the fewest
//! others, and those wait to be placed again.

use std::ops::RangeInclusive;

use super::scan::{Board, EMPTY, Letter, NOBODY, Scanner};
use super::{Direction, Frame};
use crate::random::Stream;

/// The merit of crossing any word, for a word that seeks a crossing.
const WANTED_CROSSING: f64 = 3.0;
/// The merit of crossing any word, for a word that does not seek a crossing.
const UNWANTED_CROSSING: f64 = -1.0;
/// The extra merit of crossing a lonely word, which is one that crosses nothing yet.
const LONELY_BONUS: f64 = 0.8;
/// The merit that each filled neighbour adds when words are packed.
const CONTACT_BONUS: f64 = 0.25;
/// The merit that each filled neighbour takes away when words are spread out.
const CROWDING_PENALTY: f64 = 0.07;
/// When too few words cross, this is the chance that a lonely word moves, rather than any word.
const MOVE_LONELY_CHANCE: f64 = 0.7;

#[derive(Clone, Copy, Debug)]
pub struct Spot {
    pub start: usize,
    pub direction: Direction,
}

#[derive(Clone)]
pub struct Goal {
    /// How many letters may be shared.
    pub crossings: RangeInclusive<usize>,
    /// The minimum share of the words that must cross another.
    pub min_crossed: f64,
    /// The chance that a word seeks a crossing.
    pub appetite: f64,
    /// Whether each direction gets the same number of words, give or take one.
    pub is_even: bool,
    /// Whether words are packed close together, to leave room.
    pub is_packed: bool,
    /// The search is given up after this many steps, each of which places or lifts a word.
    pub steps: usize,
}

pub struct Hider<'a> {
    frame: &'a Frame,
    words: &'a [Vec<Letter>],
    directions: &'a [Direction],
    /// The result of `Frame::reaches` for each of `directions`.
    reaches: &'a [Vec<u8>],
    goal: Goal,
    pub board: Board,
    pub spots: Vec<Option<Spot>>,
    /// The cost of evicting each word. It grows with each eviction, so that a word that has often
    /// given way is spared.
    eviction_costs: Vec<f64>,
    /// The words that have no place. The last is placed next.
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
            eviction_costs: vec![1.0; words.len()],
            waiting,
            crossings: 0,
        }
    }

    /// Places the words and writes `message` into the free cells. Returns whether that succeeded.
    pub fn hide(&mut self, scanner: &Scanner<'_>, message: &[Letter], stream: &mut Stream) -> bool {
        for _ in 0..self.goal.steps {
            match self.waiting.pop() {
                Some(word) => self.place(word, stream),
                None => match self.word_to_move(scanner, message, stream) {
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
            .map(move |offset| spot.start.wrapping_add_signed(offset * stride))
    }

    fn put(&mut self, word: usize, spot: Spot) {
        for (cell, &letter) in self.cells(word, spot).zip(&self.words[word]) {
            self.crossings += usize::from(self.board.letters[cell] != EMPTY);
            self.board.letters[cell] = letter;
            self.board.owners[cell][spot.direction.axis()] = word as u8;
        }
        self.spots[word] = Some(spot);
    }

    /// Takes a word off the board, and makes it the next to be placed.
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
        self.eviction_costs[word] += 1.0;
        self.waiting.push(word);
    }

    /// Returns whether a word is placed and crosses no other.
    fn is_lonely(&self, word: usize) -> bool {
        self.spots[word].is_some_and(|spot| {
            self.cells(word, spot).all(|cell| self.board.owners_of(cell).count() == 1)
        })
    }

    /// Returns the indices of the directions that can take another word.
    fn open_directions(&self) -> Vec<usize> {
        let used = |direction: &Direction| {
            self.spots.iter().flatten().filter(|spot| spot.direction == *direction).count()
        };
        let counts: Vec<_> = self.directions.iter().map(used).collect();
        let share = self.words.len() / counts.len();
        let has_spare =
            counts.iter().filter(|&&count| count > share).count() < self.words.len() % counts.len();
        let is_open = |&index: &usize| {
            !self.goal.is_even || counts[index] < share || (counts[index] == share && has_spare)
        };
        (0..counts.len()).filter(is_open).collect()
    }

    /// Returns the spot with the most merit, among those where the word fits in the frame. A random
    /// fraction is added to each merit.
    fn best_spot(
        &self,
        word: usize,
        open_directions: &[usize],
        stream: &mut Stream,
        merit_of: impl Fn(Spot) -> Option<f64>,
    ) -> Option<Spot> {
        let mut best = None;
        let mut best_merit = f64::MIN;
        for &index in open_directions {
            for &start in &self.frame.cells {
                let spot = Spot { start, direction: self.directions[index] };
                // No fraction is drawn for a spot that could not win even with it.
                if usize::from(self.reaches[index][start]) >= self.words[word].len()
                    && let Some(merit) = merit_of(spot)
                    && merit + 1.0 > best_merit
                {
                    let merit = merit + stream.fraction();
                    if merit > best_merit {
                        best = Some(spot);
                        best_merit = merit;
                    }
                }
            }
        }
        best
    }

    fn place(&mut self, word: usize, stream: &mut Stream) {
        let open = self.open_directions();
        let seeks_crossing =
            stream.chance(self.goal.appetite) || self.crossings < *self.goal.crossings.start();
        let lonely: Vec<_> =
            (0..self.words.len()).map(|other| seeks_crossing && self.is_lonely(other)).collect();
        let merit_of = |spot| self.merit(word, spot, seeks_crossing, &lonely);
        match self.best_spot(word, &open, stream, merit_of) {
            Some(spot) => self.put(word, spot),
            None => self.place_by_evicting(word, &open, stream),
        }
    }

    /// Places a word where the words in its way cost least to evict.
    fn place_by_evicting(&mut self, word: usize, open_directions: &[usize], stream: &mut Stream) {
        let cost = |spot| {
            self.blockers(word, spot).iter().map(|&other| self.eviction_costs[other]).sum::<f64>()
        };
        match self.best_spot(word, open_directions, stream, |spot| Some(-cost(spot))) {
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

    /// Rates a spot for a word. Returns `None` if the word does not fit among those that are there.
    fn merit(&self, word: usize, spot: Spot, seeks_crossing: bool, lonely: &[bool]) -> Option<f64> {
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
        let closeness_merit = if self.goal.is_packed {
            CONTACT_BONUS * contacts + crossings as f64
        } else {
            -CROWDING_PENALTY * contacts
        };
        let first_crossing = if seeks_crossing { WANTED_CROSSING } else { UNWANTED_CROSSING };
        let crossing_merit = crossings.min(1) as f64 * first_crossing;
        let lonely_merit = if meets_lonely { LONELY_BONUS } else { 0.0 };
        Some(closeness_merit + crossing_merit + lonely_merit)
    }

    /// Returns the words that would have to go if `word` took `spot`.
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

    /// Returns a word to move, if the grid misses its goal or has a stray word. Otherwise it writes
    /// the message into the board and returns `None`.
    fn word_to_move(
        &mut self,
        scanner: &Scanner<'_>,
        message: &[Letter],
        stream: &mut Stream,
    ) -> Option<usize> {
        let random_word = stream.below(self.words.len());
        if !self.goal.crossings.contains(&self.crossings) {
            return Some(random_word);
        }
        let lonely: Vec<_> = (0..self.words.len()).filter(|&word| self.is_lonely(word)).collect();
        let crossed = self.words.len() - lonely.len();
        if (crossed as f64) < self.goal.min_crossed * self.words.len() as f64 {
            let moves_lonely = stream.chance(MOVE_LONELY_CHANCE);
            return Some(if moves_lonely { *stream.pick(&lonely) } else { random_word });
        }

        let mut written = self.board.clone();
        written.write(self.frame, message);
        let Some(stray) = scanner.strays(&written).into_iter().next() else {
            self.board = written;
            return None;
        };
        let owners: Vec<_> = stray.iter().flat_map(|&cell| self.board.owners_of(cell)).collect();
        Some(if owners.is_empty() { random_word } else { *stream.pick(&owners) })
    }
}

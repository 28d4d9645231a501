//! Finds each word a place. A word that fits nowhere takes the place where it evicts the fewest
//! others, and those wait to be placed again.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::ops::RangeInclusive;

use super::scan::{Board, EMPTY, Letter, NOBODY, Scanner};
use super::spots::{Best, Spot, Starts};
use super::{Direction, Frame};
use crate::random::{Digest, Stream};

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
    starts: &'a Starts,
    goal: Goal,
    pub board: Board,
    pub spots: Vec<Option<Spot>>,
    /// The cost of evicting each word. It grows with each eviction, so that a word that has often
    /// given way is spared.
    /// `NOBODY` costs nothing.
    eviction_costs: [u32; 256],
    /// The cost of evicting all the words that run through each cell.
    cell_costs: Vec<u32>,
    /// How many words run in each direction.
    direction_counts: [usize; 8],
    /// The words that run through the first stray word of each full layout that had one. A tight
    /// search comes back to the same few layouts again and again.
    known_strays: HashMap<Digest, Vec<usize>>,
    /// Where a word that is lifted from such a layout fits, with the merits.
    known_fits: HashMap<Digest, Vec<(Spot, f64)>>,
    /// The layout that the waiting word was just lifted from, if it is one of those.
    last_layout: Option<Digest>,
    /// The words that have no place. The last is placed next.
    waiting: Vec<usize>,
    crossings: usize,
}

impl<'a> Hider<'a> {
    pub fn new(
        frame: &'a Frame,
        words: &'a [Vec<Letter>],
        directions: &'a [Direction],
        starts: &'a Starts,
        goal: Goal,
    ) -> Self {
        let mut waiting = Vec::from_iter(0..words.len());
        waiting.sort_by_key(|&word| words[word].len());
        Self {
            frame,
            words,
            directions,
            starts,
            goal,
            board: Board::new(frame),
            spots: vec![None; words.len()],
            eviction_costs: std::array::from_fn(|word| u32::from(word < words.len())),
            cell_costs: vec![0; frame.all_cells()],
            direction_counts: [0; 8],
            known_strays: HashMap::new(),
            known_fits: HashMap::new(),
            last_layout: None,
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
            self.cell_costs[cell] += self.eviction_costs[word];
        }
        self.direction_counts[spot.direction as usize] += 1;
        self.spots[word] = Some(spot);
    }

    /// Takes a word off the board, and makes it the next to be placed.
    fn lift(&mut self, word: usize) {
        let Some(spot) = self.spots[word].take() else { return };
        for cell in self.cells(word, spot) {
            self.board.owners[cell][spot.direction.axis()] = NOBODY;
            self.cell_costs[cell] -= self.eviction_costs[word];
            if self.board.is_free(cell) {
                self.board.letters[cell] = EMPTY;
            } else {
                self.crossings -= 1;
            }
        }
        self.direction_counts[spot.direction as usize] -= 1;
        self.eviction_costs[word] += 1;
        self.waiting.push(word);
    }

    /// Returns whether a word is placed and crosses no other.
    fn is_lonely(&self, word: usize) -> bool {
        self.spots[word].is_some_and(|spot| {
            self.cells(word, spot).all(|cell| self.board.owners_of(cell).count() == 1)
        })
    }

    /// Lists the indices of the directions that can take another word.
    fn open_directions(&self) -> impl Iterator<Item = usize> {
        let count = |index: usize| self.direction_counts[self.directions[index] as usize];
        let indices = 0..self.directions.len();
        let share = self.words.len() / indices.len();
        let has_spare = indices.clone().filter(|&index| count(index) > share).count()
            < self.words.len() % indices.len();
        indices.filter(move |&index| {
            !self.goal.is_even || count(index) < share || (count(index) == share && has_spare)
        })
    }

    /// Lists the spots where a word fits in the frame, each with its stride.
    fn spots_for(&self, word: usize) -> impl Iterator<Item = (Spot, isize)> {
        self.open_directions().flat_map(move |index| {
            let direction = self.directions[index];
            let stride = self.frame.stride(direction);
            let starts = self.starts.of(index, self.words[word].len()).iter();
            starts.map(move |&start| (Spot { start: start.into(), direction }, stride))
        })
    }

    /// Calls `visit` with each spot where a word fits among the others, and with its merit.
    fn for_each_fit(&self, word: usize, seeks_crossing: bool, mut visit: impl FnMut(Spot, f64)) {
        let letters = &self.words[word][..];
        self.spots_for(word).for_each(|(spot, stride)| {
            if self.agrees(letters, spot.start, stride)
                && let Some(merit) = self.merit(word, spot, seeks_crossing)
            {
                visit(spot, merit);
            }
        });
    }

    fn place(&mut self, word: usize, stream: &mut Stream) {
        let seeks_crossing =
            stream.chance(self.goal.appetite) || self.crossings < *self.goal.crossings.start();
        let mut best = Best::NONE;
        if let Some(layout) = self.last_layout.take() {
            let key = layout.with(2 * word as u64 + u64::from(seeks_crossing));
            if !self.known_fits.contains_key(&key) {
                let mut fits = Vec::new();
                self.for_each_fit(word, seeks_crossing, |spot, merit| fits.push((spot, merit)));
                self.known_fits.insert(key, fits);
            }
            for &(spot, merit) in &self.known_fits[&key] {
                best.consider(spot, merit, stream);
            }
        } else {
            self.for_each_fit(word, seeks_crossing, |spot, merit| {
                best.consider(spot, merit, stream)
            });
        }
        match best.spot {
            Some(spot) => self.put(word, spot),
            None => self.place_by_evicting(word, stream),
        }
    }

    /// Whether each cell of a line is empty or has the word's own letter.
    fn agrees(&self, letters: &[Letter], start: usize, stride: isize) -> bool {
        let clashes = |offset: usize| {
            let found = self.board.letters[start.wrapping_add_signed(offset as isize * stride)];
            (found != EMPTY) & (found != letters[offset])
        };
        // Three cells settle nearly every spot of a tight grid, and one test of all is the quickest.
        let last = letters.len() - 1;
        !(clashes(0) | clashes(last / 2) | clashes(last)) && !(1..last).any(clashes)
    }

    /// Returns what it costs to evict the words in a spot's way, unless that is more than `limit`.
    fn eviction_cost(
        &self,
        letters: &[Letter],
        spot: Spot,
        stride: isize,
        limit: u32,
    ) -> Option<u32> {
        let axis = spot.direction.axis();
        let mut cost = 0;
        let mut cell = spot.start;
        let mut previous = NOBODY;
        // A word on the same line may share many cells, but any other shares only one.
        for &letter in letters {
            let along = self.board.owners[cell][axis];
            let along_cost = self.eviction_costs[usize::from(along)];
            cost += along_cost * u32::from(along != previous);
            cost += (self.cell_costs[cell] - along_cost)
                * u32::from(self.board.letters[cell] != letter);
            if cost > limit {
                return None;
            }
            previous = along;
            cell = cell.wrapping_add_signed(stride);
        }
        Some(cost)
    }

    /// Places a word where the words in its way cost least to evict.
    fn place_by_evicting(&mut self, word: usize, stream: &mut Stream) {
        let letters = &self.words[word][..];
        let mut best = Best::NONE;
        let mut limit = u32::MAX;
        self.spots_for(word).for_each(|(spot, stride)| {
            if let Some(cost) = self.eviction_cost(letters, spot, stride, limit) {
                best.consider(spot, -f64::from(cost), stream);
                limit = cost;
            }
        });
        match best.spot {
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
    fn merit(&self, word: usize, spot: Spot, seeks_crossing: bool) -> Option<f64> {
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
                meets_lonely = meets_lonely
                    || (seeks_crossing && board.owners_of(cell).any(|owner| self.is_lonely(owner)));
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
        if self.goal.min_crossed > 0.0 {
            let lonely: Vec<_> =
                (0..self.words.len()).filter(|&word| self.is_lonely(word)).collect();
            let crossed = self.words.len() - lonely.len();
            if (crossed as f64) < self.goal.min_crossed * self.words.len() as f64 {
                let moves_lonely = stream.chance(MOVE_LONELY_CHANCE);
                return Some(if moves_lonely { *stream.pick(&lonely) } else { random_word });
            }
        }

        let layout = Digest::of_all(
            self.spots.iter().flatten().map(|spot| spot.start << 3 | spot.direction as usize),
        );
        self.last_layout = Some(layout);
        let owners = match self.known_strays.entry(layout) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(unknown) => {
                let mut written = self.board.clone();
                written.write(self.frame, message);
                let Some(stray) = scanner.first_stray(&written) else {
                    self.board = written;
                    return None;
                };
                unknown.insert(stray.iter().flat_map(|&cell| self.board.owners_of(cell)).collect())
            }
        };
        Some(if owners.is_empty() { random_word } else { *stream.pick(owners) })
    }
}

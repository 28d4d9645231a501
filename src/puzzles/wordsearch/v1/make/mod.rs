//! Makes one word search: finds a frame that holds its words, hides them and fills the rest.

mod encoded;

use std::sync::Arc;

use super::fill::Filler;
use super::hide::{Goal, Hider};
use super::scan::Scanner;
use super::spots::Starts;
use super::{Draft, Frame, MAX_SIDE, Params, Placed};
use crate::puzzles::Level;
use crate::puzzles::words::{Lexicon, Word};
use crate::random::{Digest, Stream};
use crate::sorting::Sort;
use crate::spec_format::SpecFormat;
use encoded::Encoded;

/// Words that fill more than this share of a grid are packed from the start.
const DENSE: f64 = 0.72;
/// With more letters than this for each cell, the words could never cross enough to fit.
const HOPELESS: f64 = 1.3;
/// The steps that a search gets for each word, when it is loose and when it is packed.
const LOOSE_STEPS: usize = 25;
const PACKED_STEPS: usize = 150;
/// With a message in format 2, a packed search gets this many, and each exact size this many searches.
const RESTARTED_STEPS: usize = 20;
const EXACT_ROUNDS: usize = 5;
/// A search's steps times the grid's cells stay below this, but each word still gets `MIN_STEPS`.
const MAX_CELL_VISITS: usize = 700_000;
const MIN_STEPS: usize = 4;
/// How many layouts are tried for one whose false starts can be tuned exactly.
const LAYOUTS: usize = 4;
/// How many sizes are tried for one that the words and the message fill exactly.
const EXACT_SIZES: usize = 3;
/// A message may leave at most this share of a given size without letters.
const MAX_BLANK: f64 = 0.12;
/// A product that lies this little above a whole number is not rounded up.
const ROUNDING_ERROR: f64 = 1e-9;

/// How many grids are tried for one that the book does not have yet.
pub const REMAKES: u64 = 20;

/// All that one word search is made from, except for its seed.
#[derive(Clone, Copy)]
pub struct Task<'a> {
    pub params: &'a Params,
    pub hand: &'a [Arc<Word>],
    pub message: &'a [String],
    pub lexicon: Lexicon,
    /// Whether the user gave the size, which then must stay.
    pub is_sized: bool,
    /// Whether the hand was dealt to fill that size, so that words may be dropped from it.
    pub is_filling: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DraftError {
    /// The words do not fit the grid.
    TooSmall,
    /// The words and the message leave too many cells over.
    TooLarge,
}

/// Returns the rectangles that the words and the message could fill to the last cell, squarest
/// first.
fn exact_frames(encoded: &Encoded, [max_width, max_height]: [usize; 2]) -> Vec<Arc<Frame>> {
    let letters = encoded.letter_count();
    // Each crossing saves one cell.
    let max_crossings = encoded.words.len().div_ceil(2);
    let min_width = encoded.longest().max(letters.isqrt() - 1).max(2);
    let mut sizes = Vec::new();
    for width in min_width..=max_width {
        for height in width.div_ceil(2).max(2)..=(width + 1).min(max_height) {
            let cells = width * height;
            if cells <= letters && letters - cells <= max_crossings {
                sizes.push((width, height));
            }
        }
    }
    sizes.order_by_key(|&(width, height)| width.abs_diff(height));
    sizes.truncate(EXACT_SIZES);
    sizes.into_iter().map(|(width, height)| Frame::new(width, Some(height), None).into()).collect()
}

impl Task<'_> {
    fn has_message(&self) -> bool {
        !self.message.is_empty()
    }

    /// A tight search that does not succeed soon is usually stuck, so format 2 starts it afresh.
    fn restarts(&self) -> bool {
        self.lexicon.format > SpecFormat::FIRST
            && self.has_message()
            && !self.is_sized
            && self.params.frame.shape.is_none()
    }

    fn encode(&self) -> Encoded {
        Encoded::new(self.hand, self.message, self.lexicon.language, self.params.grade.level)
    }

    /// Drops words from a hand that was dealt to fill the grid, until the rest will pack. A fixed
    /// seed settles that, so all pupils keep the same words.
    pub fn trimmed(mut self) -> Self {
        let packs = |task: &Self| {
            let stream = &mut Digest(0).stream();
            task.draft_in(&task.encode(), &task.params.frame, false, stream).is_some()
        };
        while self.is_filling && self.hand.len() > 1 && !packs(&self) {
            self.hand = &self.hand[..self.hand.len() - 1];
        }
        self
    }

    pub fn draft(&self, seed: Digest) -> Result<Draft, DraftError> {
        let encoded = self.encode();
        let mut stream = seed.stream();
        let frame = &self.params.frame;
        if self.is_sized {
            return self.draft_sized(&encoded, frame, &mut stream);
        }
        if self.has_message() && frame.shape.is_none() {
            let rounds = if self.restarts() { EXACT_ROUNDS } else { 1 };
            let frames = exact_frames(&encoded, self.params.max_sides.unwrap_or([MAX_SIDE; 2]));
            for exact_frame in frames.iter().cycle().take(rounds * frames.len()) {
                if let Some(draft) = self.draft_in(&encoded, exact_frame, true, &mut stream) {
                    return Ok(draft);
                }
            }
        }
        self.draft_growing(&encoded, &mut stream)
    }

    /// Tries wider and wider frames, until one holds the words.
    fn draft_growing(&self, encoded: &Encoded, stream: &mut Stream) -> Result<Draft, DraftError> {
        let planned = &self.params.frame;
        // Each blank cell gives something away, so a grid with a message begins smaller.
        let min_width =
            if self.has_message() { planned.width.saturating_sub(2).max(2) } else { planned.width };
        for width in min_width..=MAX_SIDE {
            let frame = if width == planned.width {
                planned.clone()
            } else {
                // A rectangle keeps the difference between its sides.
                let height = (planned.height + width).saturating_sub(planned.width).min(MAX_SIDE);
                Arc::new(Frame::new(
                    width,
                    planned.shape.is_none().then_some(height),
                    planned.shape.as_ref(),
                ))
            };
            if let Some(draft) = self.draft_in(encoded, &frame, false, stream) {
                return Ok(draft);
            }
        }
        Err(DraftError::TooSmall)
    }

    /// Makes a draft in the size that the user gave. Whether words fit a tight grid may be a matter
    /// of luck, so a fixed seed settles it.
    fn draft_sized(
        &self,
        encoded: &Encoded,
        frame: &Arc<Frame>,
        stream: &mut Stream,
    ) -> Result<Draft, DraftError> {
        let fill = encoded.letter_count() as f64 / frame.cells.len() as f64;
        if self.has_message() && !self.is_filling && fill < 1.0 - MAX_BLANK {
            return Err(DraftError::TooLarge);
        }
        let with_fixed_seed = || {
            let draft = self.draft_in(encoded, frame, false, &mut Digest(0).stream());
            draft.ok_or(DraftError::TooSmall)
        };
        // A dense grid must work with the fixed seed, however lucky its own seed may be.
        let fallback = if fill > DENSE { Some(with_fixed_seed()?) } else { None };
        // A message gets one try at filling the grid exactly.
        for is_exact in [self.has_message(), false, false] {
            if let Some(draft) = self.draft_in(encoded, frame, is_exact, stream) {
                return Ok(draft);
            }
        }
        match fallback {
            Some(draft) => Ok(draft),
            None => with_fixed_seed(),
        }
    }

    /// Returns the goals to try in turn, from the most demanding to the least.
    fn goals(&self, encoded: &Encoded, cells: usize, is_exact: bool) -> Vec<Goal> {
        let (min_crossed, appetite) = self.params.crossing();
        let letters = encoded.letter_count();
        let words = encoded.words.len();
        let min_crossings = letters.saturating_sub(cells);
        let max_crossings = if is_exact { min_crossings } else { usize::MAX };
        let steps = |per_word: usize| {
            (per_word * words).min(MAX_CELL_VISITS / cells).max(MIN_STEPS * words)
        };
        let loose = Goal {
            crossings: min_crossings..=max_crossings,
            min_crossed: if self.has_message() { 0.0 } else { min_crossed },
            appetite,
            is_even: true,
            is_packed: false,
            steps: steps(LOOSE_STEPS),
        };
        let packed = Goal {
            is_packed: true,
            appetite: if self.has_message() { 0.0 } else { 1.0 },
            steps: steps(if self.restarts() { RESTARTED_STEPS } else { PACKED_STEPS }),
            ..loose.clone()
        };

        let mut goals = Vec::new();
        if (letters as f64) < DENSE * cells as f64 {
            // A loose layout gets two tries.
            goals.extend([loose.clone(), loose]);
        }
        goals.push(packed.clone());
        if packed.min_crossed > 0.0 {
            goals.push(Goal { min_crossed: 0.0, ..packed.clone() });
        }
        // Uneven directions are the last resort. An automatic size without a message grows instead.
        if self.is_sized || self.has_message() {
            goals.push(Goal { min_crossed: 0.0, is_even: false, ..packed });
        }
        goals
    }

    /// Returns how many false starts the whole grid should have, if they are tuned.
    fn wanted_false_starts(&self, words: usize) -> Option<usize> {
        let per_word = self.params.false_starts?;
        Some((per_word * words as f64 - ROUNDING_ERROR).ceil() as usize)
    }

    /// Tries each goal in one frame. With `is_exact`, the message must fill all the free cells.
    fn draft_in(
        &self,
        encoded: &Encoded,
        frame: &Arc<Frame>,
        is_exact: bool,
        stream: &mut Stream,
    ) -> Option<Draft> {
        let directions = &self.params.directions;
        let starts = Starts::new(frame, directions, &encoded.words);
        if !starts.holds_longest()
            || encoded.letter_count() as f64 > HOPELESS * frame.cells.len() as f64
        {
            return None;
        }
        let Encoded { words, pool, specials, beginnings, .. } = encoded;
        let scanner = Scanner::new(frame, words, &encoded.sounds, self.lexicon.blocklist());
        let filler = Filler { frame, words, directions, pool, specials, beginnings };
        let wanted = self.wanted_false_starts(words.len());
        let plants = self.params.grade.level == Level::Expert;

        for goal in self.goals(encoded, frame.cells.len(), is_exact) {
            let mut latest = None;
            for _ in 0..LAYOUTS {
                let mut hider = Hider::new(frame, words, directions, &starts, goal.clone());
                if !hider.hide(&scanner, &encoded.message, stream) {
                    break;
                }
                // A message takes the place of the filler.
                if !self.has_message()
                    && !filler.fill(&mut hider.board, &scanner, wanted, plants, stream)
                {
                    continue;
                }
                let false_starts = filler.false_starts(&hider.board);
                latest = Some(self.to_draft(encoded, frame, &hider, false_starts));
                let is_tuned = wanted.is_none_or(|wanted| wanted == false_starts);
                if is_tuned || goal.is_packed || self.has_message() {
                    break;
                }
            }
            if latest.is_some() {
                return latest;
            }
        }
        None
    }

    /// Reads a draft off a full board.
    fn to_draft(
        self,
        encoded: &Encoded,
        frame: &Arc<Frame>,
        hider: &Hider<'_>,
        false_starts: usize,
    ) -> Draft {
        let mut placed = Vec::new();
        for (word, &(hidden, is_mirror)) in self.hand.iter().zip(&encoded.hidden_as) {
            let Some(spot) = hider.spots[hidden] else { continue };
            let (start, direction) = if is_mirror {
                // A mirrored word begins where the hidden one ends.
                let offset = (word.cells.len() as isize - 1) * frame.stride(spot.direction);
                (spot.start.wrapping_add_signed(offset), spot.direction.opposite())
            } else {
                (spot.start, spot.direction)
            };
            let [row, column] = frame.place(start);
            placed.push(Placed { word: word.clone(), row, column, direction });
        }
        let letters = &hider.board.letters;
        let rows = (0..frame.height).map(|row| &letters[frame.number(row, 0)..][..frame.width]);
        Draft {
            frame: frame.clone(),
            alphabet: encoded.alphabet.iter().map(|letter| letter.as_str().into()).collect(),
            cells: Vec::from_iter(rows).concat(),
            placed,
            false_starts: false_starts as f64 / encoded.words.len() as f64,
        }
    }
}

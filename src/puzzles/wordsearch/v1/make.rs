//! One word search, from its words to its letters.

use std::sync::Arc;

use super::fill::Filler;
use super::hide::{Goal, Hider};
use super::scan::{Board, Letter, Scanner};
use super::{Draft, Frame, MAX_SIDE, Params, Placed};
use crate::puzzles::Level;
use crate::puzzles::words::{Lexicon, Word, filler, letters, sound};
use crate::random::{Digest, Stream};

/// Words that fill more of a grid than this are packed from the start. Past the second share, they
/// could never cross enough.
const DENSE: f64 = 0.72;
const HOPELESS: f64 = 1.3;
/// The steps that a search gets for each word, when it is loose and when it is packed, and the
/// most cells that it may look at in all.
const LOOSE_STEPS: usize = 25;
const PACKED_STEPS: usize = 150;
const MAX_LOOKS: usize = 700_000;
/// How many layouts are tried for one whose false starts can be tuned exactly.
const LAYOUTS: usize = 4;
/// For a message: how many sizes are tried for an exact fit, and the most of a given size that may
/// be left without letters.
const EXACT_SIZES: usize = 3;
const MAX_BLANK: f64 = 0.12;

/// How many grids are tried for one that the book does not have yet.
pub const REMAKES: u64 = 20;

pub struct Task<'a> {
    pub params: &'a Params,
    pub hand: &'a [Arc<Word>],
    pub message: &'a [String],
    pub lexicon: Lexicon,
    /// Whether the user gave the size, which then must stay.
    pub is_sized: bool,
    /// Whether the hand was dealt to fill that size, so that it is nobody's own list.
    pub is_filling: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DraftError {
    TooSmall,
    /// Words and message leave too many cells over.
    TooLarge,
}

/// A task's texts as letters of one alphabet.
struct Encoded {
    alphabet: Vec<String>,
    sounds: Vec<String>,
    /// The words to hide. Of two that mirror each other, only one is.
    words: Vec<Vec<Letter>>,
    /// For each word of the hand: which of those it is, and whether backwards.
    hidden_as: Vec<(usize, bool)>,
    message: Vec<Letter>,
    pool: Vec<Letter>,
    specials: Vec<Letter>,
    beginnings: Vec<Vec<u8>>,
}

fn encode(alphabet: &mut Vec<String>, cells: &[String]) -> Vec<Letter> {
    let mut number = |cell: &String| {
        let known = alphabet.iter().position(|letter| letter == cell);
        if known.is_none() {
            alphabet.push(cell.clone());
        }
        known.unwrap_or(alphabet.len() - 1) as Letter
    };
    cells.iter().map(&mut number).collect()
}

impl Encoded {
    fn new(task: &Task<'_>) -> Self {
        let mut alphabet = Vec::new();
        let sample: String = task.hand.iter().map(|word| word.cells.concat()).collect();
        let mut pool = encode(&mut alphabet, &letters(filler(&sample, task.lexicon.language)));
        let usual = alphabet.len();

        let mut words: Vec<Vec<Letter>> = Vec::new();
        let mut hidden_as = Vec::new();
        for word in task.hand {
            let own = encode(&mut alphabet, &word.cells);
            let mirror = words.iter().position(|other| other.iter().rev().eq(&own));
            hidden_as.push((mirror.unwrap_or(words.len()), mirror.is_some()));
            if mirror.is_none() {
                words.push(own);
            }
        }
        let is_special = |&letter: &usize| {
            !alphabet[letter].bytes().all(|byte| byte.is_ascii_alphabetic())
                || alphabet[letter].len() > 1
        };
        let specials = (usual..alphabet.len())
            .filter(|letter| usual > 0 && is_special(letter))
            .map(|letter| letter as Letter)
            .collect();
        // The words' own letters hide them best, and are all that some scripts have.
        if task.params.grade.level >= Level::Medium || usual == 0 {
            pool.extend(words.concat());
        }
        let message = encode(&mut alphabet, task.message);

        let mut beginnings = vec![vec![0; alphabet.len()]; alphabet.len()];
        for word in &words {
            beginnings[usize::from(word[0])][usize::from(word[1])] += 1;
        }
        let sounds = alphabet.iter().map(|letter| sound(letter)).collect();
        Self { alphabet, sounds, words, hidden_as, message, pool, specials, beginnings }
    }

    fn letters(&self) -> usize {
        self.words.iter().map(Vec::len).sum()
    }

    fn longest(&self) -> usize {
        self.words.iter().map(Vec::len).max().unwrap_or(0)
    }
}

impl Task<'_> {
    /// Of a hand that was dealt to fill the grid, keeps as many words as will pack. A fixed seed
    /// settles that, so all pupils keep the same ones.
    pub fn trimmed(mut self) -> Self {
        let packs = |task: &Self| {
            let stream = &mut Digest(0).stream();
            task.draft_in(&Encoded::new(task), &task.params.frame, false, stream).is_some()
        };
        while self.is_filling && self.hand.len() > 1 && !packs(&self) {
            self.hand = &self.hand[..self.hand.len() - 1];
        }
        self
    }

    pub fn draft(&self, seed: Digest) -> Result<Draft, DraftError> {
        let encoded = Encoded::new(self);
        let mut stream = seed.stream();
        let frame = &self.params.frame;
        if self.is_sized {
            return self.draft_sized(&encoded, frame, &mut stream);
        }
        if !self.message.is_empty() && frame.shape.is_none() {
            let mut exact = self.exact_frames(&encoded).into_iter();
            if let Some(draft) =
                exact.find_map(|frame| self.draft_in(&encoded, &frame, true, &mut stream))
            {
                return Ok(draft);
            }
        }
        // Each blank cell gives something away, so a grid with a message begins smaller.
        let first = if self.message.is_empty() {
            frame.width
        } else {
            frame.width.saturating_sub(2).max(2)
        };
        let sized = |width| {
            if width == frame.width {
                frame.clone()
            } else {
                Frame::new(width, None, frame.shape.as_ref()).into()
            }
        };
        let mut frames = (first..=MAX_SIDE).map(sized);
        frames
            .find_map(|frame| self.draft_in(&encoded, &frame, false, &mut stream))
            .ok_or(DraftError::TooSmall)
    }

    /// Whether words fit a tight grid may be a matter of luck, so a fixed seed settles it.
    fn draft_sized(
        &self,
        encoded: &Encoded,
        frame: &Arc<Frame>,
        stream: &mut Stream,
    ) -> Result<Draft, DraftError> {
        let needed = (encoded.letters() + self.message.len()) as f64 / frame.cells.len() as f64;
        if !self.message.is_empty() && !self.is_filling && needed < 1.0 - MAX_BLANK {
            return Err(DraftError::TooLarge);
        }
        let with_fixed_seed = || {
            let draft = self.draft_in(encoded, frame, false, &mut Digest(0).stream());
            draft.ok_or(DraftError::TooSmall)
        };
        // A dense grid must work with the fixed seed, however lucky its own seed may be.
        let fallback = if needed > DENSE { Some(with_fixed_seed()?) } else { None };
        // A message gets one try at filling the grid exactly.
        for is_exact in [!self.message.is_empty(), false, false] {
            if let Some(draft) = self.draft_in(encoded, frame, is_exact, stream) {
                return Ok(draft);
            }
        }
        match fallback {
            Some(draft) => Ok(draft),
            None => with_fixed_seed(),
        }
    }

    /// The rectangles that the words and the message could fill to the last cell, squarest first.
    fn exact_frames(&self, encoded: &Encoded) -> Vec<Arc<Frame>> {
        let all = encoded.letters() + self.message.len();
        let words = encoded.words.len();
        let mut sizes = Vec::new();
        for width in encoded.longest().max(all.isqrt() - 1).max(2)..=MAX_SIDE {
            let heights = (width.div_ceil(2).max(2)..=(width + 1).min(MAX_SIDE))
                .filter(|height| width * height <= all);
            sizes.extend(
                heights
                    .filter(|height| all - width * height <= words.div_ceil(2))
                    .map(|height| (width, height)),
            );
        }
        sizes.sort_by_key(|&(width, height)| width.abs_diff(height));
        sizes
            .into_iter()
            .take(EXACT_SIZES)
            .map(|(width, height)| Frame::new(width, Some(height), None).into())
            .collect()
    }

    /// From the fullest of the level's wishes to none.
    fn goals(&self, encoded: &Encoded, cells: usize, is_exact: bool) -> Vec<Goal> {
        let (min_crossed, appetite) = self.params.crossing();
        let all = encoded.letters() + self.message.len();
        let least = all.saturating_sub(cells);
        let steps = |each: usize| {
            (each * encoded.words.len()).min(MAX_LOOKS / cells).max(4 * encoded.words.len())
        };
        let loose = Goal {
            crossings: least..=if is_exact { least } else { usize::MAX },
            min_crossed: if self.message.is_empty() { min_crossed } else { 0.0 },
            appetite,
            is_even: true,
            is_packed: false,
            steps: steps(LOOSE_STEPS),
        };
        let packed = Goal {
            is_packed: true,
            appetite: f64::from(u8::from(self.message.is_empty())),
            steps: steps(PACKED_STEPS),
            ..loose.clone()
        };
        let mut goals =
            if (all as f64) < DENSE * cells as f64 { vec![loose; 2] } else { Vec::new() };
        goals.push(packed.clone());
        if packed.min_crossed > 0.0 {
            goals.push(Goal { min_crossed: 0.0, ..packed.clone() });
        }
        // A size that nobody gave grows instead.
        if self.is_sized || !self.message.is_empty() {
            goals.push(Goal { min_crossed: 0.0, is_even: false, ..packed });
        }
        goals
    }

    /// With `is_exact`, the message fills all the free cells.
    fn draft_in(
        &self,
        encoded: &Encoded,
        frame: &Arc<Frame>,
        is_exact: bool,
        stream: &mut Stream,
    ) -> Option<Draft> {
        let directions = &self.params.directions;
        let reaches: Vec<_> =
            directions.iter().map(|&direction| frame.reaches(direction)).collect();
        let has_line =
            reaches.iter().flatten().any(|&reach| usize::from(reach) >= encoded.longest());
        if !has_line
            || (encoded.letters() + self.message.len()) as f64 > HOPELESS * frame.cells.len() as f64
        {
            return None;
        }
        let Encoded { words, pool, specials, beginnings, .. } = encoded;
        let scanner = Scanner::new(frame, words, &encoded.sounds, self.lexicon.blocklist());
        let filler = Filler { frame, words, directions, pool, specials, beginnings };
        let wanted = self
            .params
            .false_starts
            .map(|false_starts| (false_starts * words.len() as f64 - 1e-9).ceil() as usize);
        let plants = self.params.grade.level == Level::Expert;

        for goal in self.goals(encoded, frame.cells.len(), is_exact) {
            let mut nearest = None;
            for _ in 0..LAYOUTS {
                let mut hider = Hider::new(frame, words, directions, &reaches, goal.clone());
                if !hider.hide(&scanner, &encoded.message, stream) {
                    break;
                }
                if self.message.is_empty()
                    && !filler.fill(&mut hider.board, &scanner, wanted, plants, stream)
                {
                    continue;
                }
                let false_starts = filler.false_starts(&hider.board);
                nearest = Some(self.finished(encoded, frame, &hider, false_starts));
                if !self.message.is_empty()
                    || goal.is_packed
                    || wanted.is_none_or(|wanted| wanted == false_starts)
                {
                    break;
                }
            }
            if nearest.is_some() {
                return nearest;
            }
        }
        None
    }

    fn finished(
        &self,
        encoded: &Encoded,
        frame: &Arc<Frame>,
        hider: &Hider<'_>,
        false_starts: usize,
    ) -> Draft {
        let mut placed = Vec::new();
        for (word, &(hidden, is_mirror)) in self.hand.iter().zip(&encoded.hidden_as) {
            let Some(spot) = hider.spots[hidden] else { continue };
            let steps = if is_mirror { word.cells.len() as isize - 1 } else { 0 };
            let [row, column] =
                frame.place(spot.start.wrapping_add_signed(steps * frame.stride(spot.direction)));
            let direction = if is_mirror { spot.direction.opposite() } else { spot.direction };
            placed.push(Placed { word: word.clone(), row, column, direction });
        }
        let Board { letters, .. } = &hider.board;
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

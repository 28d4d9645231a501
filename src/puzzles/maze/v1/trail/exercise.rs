//! A trail as the spec asks for it, and as it lies in a maze.

use super::super::grid::Grid;
use super::{Asked, Quiz, Rule};
use crate::geometry::Point;
use crate::puzzles::Pupil;
use crate::puzzles::questions::{Numbers, Question};
use crate::puzzles::words::letters;
use crate::random::Digest;

/// The limits on how many numbers a count has, if the spec gives it no end.
const MAX_NUMBERS: usize = 10;
const MIN_NUMBERS: usize = 3;
/// The widths of a letter's box, of a digit and of the padding in a number's box, in ems.
const LETTER_BOX: f64 = 1.4;
const DIGIT: f64 = 0.6;
const NUMBER_PADDING: f64 = 0.5;
/// What the walls and a box take of a cell with a question, in ems.
const QUESTION_PADDING: f64 = 1.2;
const MIN_ANSWER_CHARACTERS: usize = 4;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Trail {
    Word(String),
    /// With no length, it has as many numbers as suit its route.
    Count {
        first: i64,
        step: i64,
        length: Option<usize>,
        /// If this is given, no wrong number is larger, and a count with no length stops there.
        max_number: Option<i64>,
    },
    /// It may have a largest number.
    Follow(Rule, Option<i64>),
    Quiz(Quiz),
}

/// A letter or a number at the centre of a cell.
#[derive(Clone, Debug)]
pub struct Token {
    pub cell: u32,
    pub centre: Point,
    pub text: String,
    /// How many tokens lie on the way to it.
    pub place: usize,
    pub is_right: bool,
}

/// A question where the way divides. It keeps only the wrong answer that is printed.
#[derive(Clone, Debug)]
pub struct Fork {
    pub cell: u32,
    pub centre: Point,
    pub question: Question,
}

/// A trail laid into a maze.
#[derive(Clone, Debug)]
pub struct Exercise {
    pub trail: Trail,
    /// What the route spells or counts.
    pub answer: Vec<String>,
    /// This holds both the right tokens and the wrong ones.
    pub tokens: Vec<Token>,
    /// The route's forks come first, in the order in which it meets them.
    pub forks: Vec<Fork>,
    /// The smallest distance from any token's centre to an edge of its cell.
    pub room: f64,
}

impl Exercise {
    pub(super) fn new(trail: Trail, room: f64) -> Self {
        Self { trail, answer: Vec::new(), tokens: Vec::new(), forks: Vec::new(), room }
    }

    pub fn has_user_questions(&self) -> bool {
        matches!(&self.trail, Trail::Quiz(quiz) if quiz.is_own())
    }
}

impl Trail {
    /// A count up begins at its step, and a count down ends there.
    pub fn usual_first(step: i64) -> i64 {
        if step > 0 { step } else { -(MAX_NUMBERS as i64) * step }
    }

    /// Returns whether its answer is written in boxes.
    pub fn has_boxes(&self) -> bool {
        matches!(self, Self::Word(_) | Self::Count { .. })
    }

    pub fn salt(&self, digest: Digest) -> Digest {
        match *self {
            Self::Word(ref word) => digest.with_text(word),
            Self::Count { first, step, length, .. } => {
                let digest = digest.with(first as u64).with(step as u64);
                length.map_or(digest, |length| digest.with_text("end").with(length as u64))
            }
            Self::Follow(rule, _) => rule.salt(digest),
            Self::Quiz(ref quiz) => quiz.salt(digest),
        }
    }

    /// Returns the trail with the pupil's name in its blanks.
    pub fn personalised(&self, pupil: Option<&Pupil>) -> Self {
        match (self, pupil) {
            (Self::Word(word), Some(pupil)) => Self::Word(pupil.personalise(word)),
            _ => self.clone(),
        }
    }

    /// Returns the length of the longest word among the answers to the user's questions.
    pub fn longest_answer_word(&self) -> usize {
        let Self::Quiz(quiz) = self else { return 0 };
        let answers =
            quiz.own().iter().flat_map(|question| question.wrong.iter().chain([&question.answer]));
        answers.flat_map(|text| text.split(' ')).map(|word| word.chars().count()).max().unwrap_or(0)
    }

    pub fn has_wide_sums(&self) -> bool {
        let Self::Quiz(Quiz { asked: Asked::Sums(sums), .. }) = self else { return false };
        sums.has_gap || sums.numbers != Numbers::Whole
    }

    /// Estimates the width of the cell that a question or an answer needs, in ems.
    pub fn question_ems(&self) -> f64 {
        let Self::Quiz(quiz) = self else { return 0.0 };
        let characters = match &quiz.asked {
            Asked::Sums(sums) => sums.characters(),
            Asked::Own(_) => self.longest_answer_word().max(MIN_ANSWER_CHARACTERS),
        };
        DIGIT * characters as f64 + QUESTION_PADDING
    }

    /// Estimates the width of its row of answer boxes.
    pub fn width_in_ems(&self) -> f64 {
        match *self {
            Self::Word(ref word) => LETTER_BOX * letters(word).len() as f64,
            Self::Follow(..) | Self::Quiz(_) => 0.0,
            Self::Count { first, step, length, .. } => {
                let length = length.unwrap_or(MAX_NUMBERS);
                let last = first + (length as i64 - 1) * step;
                let digits = first.to_string().len().max(last.to_string().len());
                length as f64 * (DIGIT * digits as f64 + NUMBER_PADDING)
            }
        }
    }

    pub fn min_tokens(&self) -> usize {
        match self {
            Self::Word(word) => letters(word).len(),
            Self::Count { length, .. } => length.unwrap_or(MIN_NUMBERS),
            Self::Follow(..) | Self::Quiz(_) => MIN_NUMBERS,
        }
    }

    /// Returns the fewest cells that a route needs. Its two ends hold no token, and on some grids
    /// neither do many other cells.
    pub fn min_route(&self, grid: Grid) -> usize {
        let tokens = self.min_tokens();
        2 + match grid {
            Grid::Octagon | Grid::Weave => 2 * tokens,
            Grid::Organic => tokens + tokens / 4,
            _ => tokens,
        }
    }

    /// Returns what a route spells or counts, if `places` of its cells can hold a token.
    pub(super) fn answer(&self, places: usize) -> Vec<String> {
        match *self {
            Self::Word(ref word) => letters(word),
            Self::Follow(..) | Self::Quiz(_) => Vec::new(),
            Self::Count { first, step, length, max_number } => {
                let within = max_number
                    .filter(|_| step > 0)
                    .map_or(i64::MAX, |max| (max - first) / step + 1);
                let open =
                    ((places / 2) as i64).min(within).clamp(MIN_NUMBERS as i64, MAX_NUMBERS as i64);
                let count = length.map_or(open, |length| length as i64);
                (0..count).map(|index| (first + index * step).to_string()).collect()
            }
        }
    }
}

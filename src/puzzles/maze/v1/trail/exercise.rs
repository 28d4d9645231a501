//! A trail as the spec asks for it, and as it lies in a maze.

use super::super::grid::Grid;
use super::{Question, Quiz, Rule};
use crate::geometry::Point;
use crate::puzzles::Pupil;
use crate::puzzles::words::letters;
use crate::random::Digest;

/// How many numbers a count has, unless its route is short, and the fewest.
const MAX_NUMBERS: usize = 10;
const MIN_NUMBERS: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Trail {
    Word(String),
    /// With no length, it has as many numbers as suit its route.
    Count {
        first: i64,
        step: i64,
        length: Option<usize>,
    },
    Follow(Rule),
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

/// A question where the way divides. It has the one wrong answer that is printed.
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
    /// Right and wrong ones alike.
    pub tokens: Vec<Token>,
    /// Those of the route first, in its order.
    pub forks: Vec<Fork>,
    /// How far the nearest wall can be from a token's centre.
    pub room: f64,
}

impl Exercise {
    pub(super) fn new(trail: Trail, room: f64) -> Self {
        Self { trail, answer: Vec::new(), tokens: Vec::new(), forks: Vec::new(), room }
    }

    pub fn has_own_questions(&self) -> bool {
        matches!(&self.trail, Trail::Quiz(quiz) if quiz.is_own())
    }
}

impl Trail {
    /// A count up begins at its step, and a count down ends there.
    pub fn usual_first(step: i64) -> i64 {
        if step > 0 { step } else { -(MAX_NUMBERS as i64) * step }
    }

    /// Whether its answer is written in boxes.
    pub fn has_boxes(&self) -> bool {
        matches!(self, Self::Word(_) | Self::Count { .. })
    }

    pub fn salt(&self, digest: Digest) -> Digest {
        match *self {
            Self::Word(ref word) => digest.with_text(word),
            Self::Count { first, step, length } => {
                let digest = digest.with(first as u64).with(step as u64);
                length.map_or(digest, |length| digest.with_text("end").with(length as u64))
            }
            Self::Follow(rule) => rule.salt(digest),
            Self::Quiz(ref quiz) => quiz.salt(digest),
        }
    }

    /// With the pupil's name in its blanks.
    pub fn personalised(&self, pupil: Option<&Pupil>) -> Self {
        match (self, pupil) {
            (Self::Word(word), Some(pupil)) => Self::Word(pupil.personalise(word)),
            _ => self.clone(),
        }
    }

    /// The letters in the longest word among the answers to the user's own questions.
    pub fn longest_answer_word(&self) -> usize {
        let Self::Quiz(Quiz::Own(questions)) = self else { return 0 };
        let answers = questions.iter().flat_map(|one| one.wrong.iter().chain([&one.answer]));
        answers.flat_map(|text| text.split(' ')).map(|word| word.chars().count()).max().unwrap_or(0)
    }

    /// About how wide its row of answer boxes is.
    pub fn width_in_ems(&self) -> f64 {
        match *self {
            Self::Word(ref word) => 1.4 * letters(word).len() as f64,
            Self::Follow(_) | Self::Quiz(_) => 0.0,
            Self::Count { first, step, length } => {
                let length = length.unwrap_or(MAX_NUMBERS);
                let digits = [first, first + (length as i64 - 1) * step]
                    .map(|number| number.to_string().len());
                length as f64 * (0.6 * digits[0].max(digits[1]) as f64 + 0.5)
            }
        }
    }

    pub fn fewest_tokens(&self) -> usize {
        match self {
            Self::Word(word) => letters(word).len(),
            Self::Count { length, .. } => length.unwrap_or(MIN_NUMBERS),
            Self::Follow(_) | Self::Quiz(_) => MIN_NUMBERS,
        }
    }

    /// The fewest cells that a route needs. Only on the plainest grids can each hold a token.
    pub fn min_route(&self, grid: Grid) -> usize {
        let tokens = self.fewest_tokens();
        2 + match grid {
            Grid::Octagon | Grid::Weave => 2 * tokens,
            Grid::Organic => tokens + tokens / 4,
            _ => tokens,
        }
    }

    /// What a route spells or counts, if it has this many cells that can hold a token.
    pub(super) fn answer(&self, places: usize) -> Vec<String> {
        match *self {
            Self::Word(ref word) => letters(word),
            Self::Follow(_) | Self::Quiz(_) => Vec::new(),
            Self::Count { first, step, length } => {
                let count = length.unwrap_or((places / 2).clamp(MIN_NUMBERS, MAX_NUMBERS)) as i64;
                (0..count).map(|at| (first + at * step).to_string()).collect()
            }
        }
    }
}

//! Letters or numbers along the route, and wrong ones along the wrong branches.

mod decency;
mod lay;
mod slips;

use super::grid::Grid;
use crate::geometry::Point;
use crate::puzzles::Pupil;
use crate::puzzles::words::letters;

pub use lay::{Laying, rooms};

/// How many numbers a count has, unless its route is short, and the fewest.
const MOST_NUMBERS: usize = 10;
const FEWEST_NUMBERS: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Trail {
    Word(String),
    Count { first: i64, step: i64 },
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

/// A trail laid into a maze.
#[derive(Clone, Debug)]
pub struct Exercise {
    pub trail: Trail,
    /// What the route spells or counts.
    pub answer: Vec<String>,
    /// Right and wrong ones alike.
    pub tokens: Vec<Token>,
    /// How far the nearest wall can be from a token's centre.
    pub room: f64,
}

impl Trail {
    /// With no first number, a count up begins at its step, and a count down ends there.
    pub fn count(first: Option<i64>, step: i64) -> Self {
        let usual = if step > 0 { step } else { -(MOST_NUMBERS as i64) * step };
        Self::Count { first: first.unwrap_or(usual), step }
    }

    /// With the pupil's name in its blanks.
    pub fn personalised(&self, pupil: Option<&Pupil>) -> Self {
        match (self, pupil) {
            (Self::Word(word), Some(pupil)) => Self::Word(pupil.personalise(word)),
            _ => self.clone(),
        }
    }

    /// About how wide its row of answer boxes is.
    pub fn width_in_ems(&self) -> f64 {
        match *self {
            Self::Word(ref word) => 1.4 * letters(word).len() as f64,
            Self::Count { first, step } => {
                let digits = [first, first + 9 * step].map(|number| number.to_string().len());
                MOST_NUMBERS as f64 * (0.6 * digits[0].max(digits[1]) as f64 + 0.5)
            }
        }
    }

    pub fn fewest_tokens(&self) -> usize {
        match self {
            Self::Word(word) => letters(word).len(),
            Self::Count { .. } => FEWEST_NUMBERS,
        }
    }

    /// The fewest cells that a route needs. Only on the plainest grids can each hold a token.
    pub fn least_route(&self, grid: Grid) -> usize {
        let tokens = self.fewest_tokens();
        2 + match grid {
            Grid::Octagon | Grid::Weave => 2 * tokens,
            Grid::Organic => tokens + tokens / 4,
            _ => tokens,
        }
    }

    /// What a route spells or counts, if it has this many cells that can hold a token.
    fn answer(&self, places: usize) -> Vec<String> {
        match *self {
            Self::Word(ref word) => letters(word),
            Self::Count { first, step } => {
                let count = (places / 2).clamp(FEWEST_NUMBERS, MOST_NUMBERS) as i64;
                (0..count).map(|at| (first + at * step).to_string()).collect()
            }
        }
    }
}

//! The places where a word can lie in a frame, and the choice among them.

use super::scan::Letter;
use super::{Direction, Frame};
use crate::random::Stream;

#[derive(Clone, Copy, Debug)]
pub struct Spot {
    pub start: usize,
    pub direction: Direction,
}

/// The cells where a word of each length can start, in reading order, for each direction.
pub struct Starts(Vec<Vec<Vec<u16>>>);

impl Starts {
    pub fn new(frame: &Frame, directions: &[Direction], words: &[Vec<Letter>]) -> Self {
        let longest = words.iter().map(Vec::len).max().unwrap_or(0);
        let by_length = |&direction: &Direction| {
            let reaches = frame.reaches(direction);
            let mut starts = vec![Vec::new(); longest + 1];
            for length in words.iter().map(Vec::len) {
                if starts[length].is_empty() {
                    let fitting =
                        frame.cells.iter().filter(|&&cell| usize::from(reaches[cell]) >= length);
                    starts[length].extend(fitting.map(|&cell| cell as u16));
                }
            }
            starts
        };
        Self(directions.iter().map(by_length).collect())
    }

    /// Whether the longest word fits the frame in any direction.
    pub fn holds_longest(&self) -> bool {
        self.0.iter().any(|by_length| by_length.last().is_some_and(|starts| !starts.is_empty()))
    }

    pub fn of(&self, direction: usize, length: usize) -> &[u16] {
        &self.0[direction][length]
    }
}

/// The spot with the most merit so far. A random fraction is added to each merit.
pub struct Best {
    pub spot: Option<Spot>,
    merit: f64,
}

impl Best {
    pub const NONE: Self = Self { spot: None, merit: f64::MIN };

    pub fn consider(&mut self, spot: Spot, merit: f64, stream: &mut Stream) {
        // No fraction is drawn for a spot that could not win even with it.
        if merit + 1.0 > self.merit {
            let merit = merit + stream.fraction();
            if merit > self.merit {
                *self = Self { spot: Some(spot), merit };
            }
        }
    }
}

//! Alters a draft, a little at a time, until it is a puzzle of the wanted level.

use super::ladder::Climb;
use super::marks::Digits;
use crate::puzzles::Level;
use crate::random::Stream;

/// A filled grid with its clues, which may have any number of solutions.
pub trait Draft: Sized {
    /// Climbs the ladder, and returns the marks that are left.
    fn solve(&self, top: Level) -> (Climb, Vec<Digits>);

    /// Changes it near a cell that still has several marks, or anywhere if none has.
    fn altered(&self, marks: &[Digits], stream: &mut Stream) -> Option<Self>;
}

/// A change that leaves `n` more marks open is kept this many times in `n` squared.
const SETBACK_ODDS: usize = 2;

/// A draft that is too easy takes any change, and is then mended again. The search ends after
/// `patience` changes that set no new record, and a record can fall only so often.
pub fn tune<D: Draft>(
    mut draft: D,
    level: Level,
    patience: usize,
    stream: &mut Stream,
) -> Option<(D, Climb)> {
    let (mut climb, mut marks) = draft.solve(level);
    let mut record = climb.doubt;
    let mut tries_left = patience;
    while !climb.is_exactly(level) {
        tries_left = tries_left.checked_sub(1)?;
        let Some(other) = draft.altered(&marks, stream) else { continue };
        let (other_climb, other_marks) = other.solve(level);
        let setback = other_climb.doubt.saturating_sub(climb.doubt);
        if climb.doubt == 0 || stream.below(setback * setback) < SETBACK_ODDS {
            (draft, climb, marks) = (other, other_climb, other_marks);
        }
        if climb.doubt < record {
            (record, tries_left) = (climb.doubt, patience);
        }
    }
    Some((draft, climb))
}

//! A game whose calls are in order.

use crate::plan::Job;
use crate::puzzles::{CallList, Game};

/// A game's calls, which were ordered for all its cards, printed or not.
pub struct CalledGame {
    pub section: usize,
    pub game: Game,
    pub list: CallList,
    pub winner: Job,
}

//! What a build is handed from outside, since the library reads no clock and draws no seed.

use super::cache::PuzzleCache;
use crate::spec::MAX_SEED;

type Progress = dyn Fn(usize, usize) + Send + Sync;

/// The seed, the date and a progress callback. The default has none of them.
#[derive(Default)]
pub struct Options {
    pub(super) seed: Option<u64>,
    pub(super) date: Option<i64>,
    pub(super) progress: Option<Box<Progress>>,
    pub(super) cache: Option<PuzzleCache>,
}

impl Options {
    /// The largest seed: the most that a JSON reader with doubles keeps exact.
    pub const MAX_SEED: u64 = MAX_SEED;

    /// Uses this seed instead of the spec's. With neither, the seed is 0.
    #[must_use]
    pub fn seed(self, seed: u64) -> Self {
        Self { seed: Some(seed), ..self }
    }

    /// The date for the files and the copyright page, in seconds since 1970.
    #[must_use]
    pub fn date(self, seconds: i64) -> Self {
        Self { date: Some(seconds), ..self }
    }

    /// Calls `report` from any thread with the number of puzzles done and the total.
    #[must_use]
    pub fn progress(self, report: impl Fn(usize, usize) + Send + Sync + 'static) -> Self {
        Self { progress: Some(Box::new(report)), ..self }
    }
}

impl std::fmt::Debug for Options {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        out.debug_struct("Options")
            .field("seed", &self.seed)
            .field("date", &self.date)
            .finish_non_exhaustive()
    }
}

//! Things that are asked, each with an answer that no other has.

use super::{Question, Sums};
use crate::puzzles::words::Vocabulary;
use crate::random::Digest;
use crate::sorting::Sort;

/// No puzzle or game takes more sums than this.
const MAX_SUMS: usize = 100;

#[derive(Debug)]
pub enum Pairs {
    /// Words with their clues, or answers with their questions.
    Listed(Vocabulary),
    Sums {
        sums: Sums,
        /// As many sums as can have different answers, the widest first. They stand in for real ones.
        samples: Vec<Question>,
    },
}

impl Pairs {
    pub fn of_sums(sums: Sums) -> Self {
        let mut samples = sums.with_different_answers(MAX_SUMS, &mut Digest(0).stream());
        samples.order_by_key(|sum| std::cmp::Reverse((sum.answer.len(), sum.text.len())));
        Self::Sums { sums, samples }
    }

    pub fn vocabulary(&self) -> Option<&Vocabulary> {
        match self {
            Self::Listed(vocabulary) => Some(vocabulary),
            Self::Sums { .. } => None,
        }
    }

    pub fn salt(&self, digest: Digest) -> Digest {
        match self {
            Self::Listed(_) => digest,
            Self::Sums { sums, .. } => sums.salt(digest),
        }
    }
}

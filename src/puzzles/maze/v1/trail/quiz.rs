//! The questions at a maze's forks.

use crate::puzzles::questions::{Question, Sums};
use crate::random::{Digest, Stream};

/// Dealing draws this many questions for each that is wanted, since some are repeats.
const DRAWS_PER_QUESTION: usize = 20;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Asked {
    Sums(Sums),
    Own(Vec<Question>),
}

/// How many forks the route has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Forks {
    /// As many as suit the maze's size.
    BySize,
    /// Up to this many, even if that makes the wrong ways shorter.
    UpTo(usize),
    Exactly(usize),
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Quiz {
    pub asked: Asked,
    pub forks: Forks,
    /// The most different questions of the teacher's own in one maze.
    pub max_own: usize,
}

impl Quiz {
    /// The usual limit on the teacher's questions in one maze, in format 1 and after it.
    pub const FIRST_MAX_OWN: usize = 8;
    pub const MAX_OWN: usize = 10;

    /// Returns `count` questions. They repeat only if too few different ones turn up, or after
    /// `max_own` of the teacher's own.
    pub fn deal(&self, count: usize, stream: &mut Stream) -> Vec<Question> {
        let mut dealt: Vec<Question> = Vec::new();
        for _ in 0..DRAWS_PER_QUESTION * count {
            let next = match &self.asked {
                Asked::Sums(sums) => sums.question(dealt.len(), stream),
                Asked::Own(questions) => stream.pick(questions).clone(),
            };
            let is_full = dealt.len() == count || (self.is_own() && dealt.len() == self.max_own);
            if !is_full && !dealt.contains(&next) {
                dealt.push(next);
            }
        }
        dealt.into_iter().cycle().take(count).collect()
    }

    pub fn is_own(&self) -> bool {
        matches!(self.asked, Asked::Own(_))
    }

    /// Returns the teacher's questions, which are none if it has sums.
    pub fn own(&self) -> &[Question] {
        match &self.asked {
            Asked::Own(questions) => questions,
            Asked::Sums(_) => &[],
        }
    }

    /// Returns the most questions that stand under one maze.
    pub fn listed(&self) -> usize {
        self.own().len().min(self.max_own)
    }

    pub fn salt(&self, digest: Digest) -> Digest {
        let digest = match &self.asked {
            Asked::Sums(sums) => sums.salt(digest),
            // Only their number counts, so that correcting a question's wording keeps the mazes.
            Asked::Own(questions) => digest.with_text("questions").with(questions.len() as u64),
        };
        match self.forks {
            Forks::Exactly(count) => digest.with_text("forks").with(count as u64),
            Forks::BySize | Forks::UpTo(_) => digest,
        }
    }
}

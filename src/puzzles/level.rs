//! The five levels that every kind has. Puzzles depend on how they are shared out.

use super::{Ability, Difficulty};
use crate::random::Digest;

/// The numbers enter seeds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Level {
    Beginner = 0,
    Easy = 1,
    Medium = 2,
    Hard = 3,
    Expert = 4,
}

impl Level {
    pub const ALL: [(&'static str, Self); 5] = [
        ("beginner", Self::Beginner),
        ("easy", Self::Easy),
        ("medium", Self::Medium),
        ("hard", Self::Hard),
        ("expert", Self::Expert),
    ];

    pub fn name(self) -> &'static str {
        Self::ALL[self as usize].0
    }

    pub fn stars(self) -> usize {
        self as usize + 1
    }

    /// One level down or up, as far as there is one.
    pub fn for_ability(self, ability: Ability) -> Self {
        Self::ALL[(self as usize + ability as usize).clamp(1, Self::ALL.len()) - 1].1
    }

    /// For puzzles of words and figures. This is our own choice, which no study backs.
    pub fn at_age(age: u32) -> Self {
        match age {
            0..=6 => Self::Beginner,
            7..=9 => Self::Easy,
            10..=18 => Self::Medium,
            _ => Self::Hard,
        }
    }
}

/// A section's first level and its last.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Levels {
    pub from: Level,
    pub to: Level,
}

/// Where one puzzle stands among the levels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Grade {
    pub level: Level,
    /// From 0 for the easiest of its level to 1 for the hardest.
    pub progress: f64,
}

impl Levels {
    pub const fn only(level: Level) -> Self {
        Self { from: level, to: level }
    }

    pub fn at_ages([youngest, oldest]: [u32; 2]) -> Self {
        Self { from: Level::at_age(youngest), to: Level::at_age(oldest) }
    }

    pub fn salt(self, digest: Digest) -> Digest {
        digest.with_text("level").with(self.from as u64).with(self.to as u64)
    }

    /// The levels take equal shares of a section. Too few puzzles for that still reach both ends.
    pub fn level_at(self, place: usize, count: usize) -> Level {
        let steps = self.to as usize - self.from as usize;
        let step = if count > steps {
            place * (steps + 1) / count
        } else {
            place * steps / (count - 1).max(1)
        };
        Level::ALL[self.from as usize + step].1
    }

    /// For each of a section's places.
    pub fn grades(self, count: usize, difficulty: Difficulty) -> Vec<Grade> {
        let levels: Vec<_> = (0..count).map(|place| self.level_at(place, count)).collect();
        let mut grades = Vec::with_capacity(count);
        for run in levels.chunk_by(|a, b| a == b) {
            let rises = difficulty == Difficulty::Rising && run.len() > 1;
            for (at, &level) in run.iter().enumerate() {
                let progress = if rises { at as f64 / (run.len() - 1) as f64 } else { 0.5 };
                grades.push(Grade { level, progress });
            }
        }
        grades
    }
}

impl Grade {
    /// At the ends of the scale, it moves to the end of its own level.
    pub fn for_ability(self, ability: Ability) -> Self {
        let level = self.level.for_ability(ability);
        let progress = if level == self.level && ability != Ability::Normal {
            ability as usize as f64 / 2.0
        } else {
            self.progress
        };
        Self { level, progress }
    }

    /// This puzzle's share of the way from its level's first value to its last.
    pub fn between(self, [first, last]: [usize; 2]) -> usize {
        first + ((last - first) as f64 * self.progress).round() as usize
    }
}

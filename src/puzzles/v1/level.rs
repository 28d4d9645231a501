//! The five levels that every kind has, and how a section shares them out.

use super::Ability;
use crate::random::Digest;

/// How the difficulty runs through a section. The numbers enter seeds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Difficulty {
    Rising = 0,
    Even = 1,
    Any = 2,
}

impl Difficulty {
    pub const ALL: [(&'static str, Self); 3] =
        [("rising", Self::Rising), ("even", Self::Even), ("any", Self::Any)];
}

/// How hard a puzzle is. The numbers enter seeds.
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

    pub fn easier(self) -> Option<Self> {
        let index = (self as usize).checked_sub(1)?;
        Some(Self::ALL[index].1)
    }

    fn harder(self) -> Option<Self> {
        Self::ALL.get(self as usize + 1).map(|&(_, level)| level)
    }

    /// Moves one level down or up, if there is such a level.
    pub fn for_ability(self, ability: Ability) -> Self {
        match ability {
            Ability::Easier => self.easier().unwrap_or(self),
            Ability::Normal => self,
            Ability::Harder => self.harder().unwrap_or(self),
        }
    }

    /// Suits a puzzle of words or figures to an age. No study backs these steps.
    pub fn at_age(age: u32) -> Self {
        match age {
            0..=6 => Self::Beginner,
            7..=9 => Self::Easy,
            10..=18 => Self::Medium,
            _ => Self::Hard,
        }
    }

    /// Suits a puzzle of pictures, which needs no reading, to an age. No study backs these steps.
    pub fn for_pictures_at(age: u32) -> Self {
        match age {
            0..=4 => Self::Beginner,
            5..=6 => Self::Easy,
            7 => Self::Medium,
            8..=9 => Self::Hard,
            _ => Self::Expert,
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
    /// This runs from 0 for the easiest puzzle of its level to 1 for the hardest.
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

    /// The levels take equal shares of a section. If it has fewer puzzles than levels, it still
    /// begins at the first level and ends at the last.
    pub fn level_at(self, place: usize, count: usize) -> Level {
        let steps = self.to as usize - self.from as usize;
        let step = if count > steps {
            place * (steps + 1) / count
        } else {
            place * steps / (count - 1).max(1)
        };
        Level::ALL[self.from as usize + step].1
    }

    /// Returns the grade of each place in a section.
    pub fn grades(self, count: usize, difficulty: Difficulty) -> Vec<Grade> {
        let levels: Vec<_> = (0..count).map(|place| self.level_at(place, count)).collect();
        let mut grades = Vec::with_capacity(count);
        for run in levels.chunk_by(|a, b| a == b) {
            let rises = difficulty == Difficulty::Rising && run.len() > 1;
            for (index, &level) in run.iter().enumerate() {
                let progress = if rises { index as f64 / (run.len() - 1) as f64 } else { 0.5 };
                grades.push(Grade { level, progress });
            }
        }
        grades
    }
}

impl Grade {
    /// Moves one level down or up. Where there is no such level, it moves to the easy or the hard
    /// end of its own.
    pub fn for_ability(self, ability: Ability) -> Self {
        let level = self.level.for_ability(ability);
        let progress = match ability {
            Ability::Easier if level == self.level => 0.0,
            Ability::Harder if level == self.level => 1.0,
            _ => self.progress,
        };
        Self { level, progress }
    }

    /// Picks this puzzle's value between those of its level's easiest puzzle and its hardest.
    pub fn between(self, [first, last]: [usize; 2]) -> usize {
        first + ((last - first) as f64 * self.progress).round() as usize
    }
}

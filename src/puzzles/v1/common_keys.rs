//! The keys that sections of every kind have, and how they enter seeds.

use super::nominal::LargePrint;
use super::{Difficulty, Level, Levels};
use crate::locale::Locale;
use crate::random::Digest;
use crate::spec_format::SpecFormat;

/// The kind of a section that names none.
pub const DEFAULT_KIND: &str = "maze";
/// How many puzzles a section has if nothing says so, in a book and on a worksheet.
const BOOK_COUNT: usize = 20;
const WORKSHEET_COUNT: usize = 1;

/// What a section says in the keys that all kinds share, and what it knows of its book.
#[derive(Clone, Copy, Debug)]
pub struct CommonKeys {
    pub count: Option<usize>,
    pub difficulty: Difficulty,
    /// The ages of the youngest and the oldest solver.
    pub ages: Option<[u32; 2]>,
    pub levels: Option<Levels>,
    pub language: &'static str,
    pub is_british: bool,
    pub format: SpecFormat,
    pub is_worksheet: bool,
    pub has_roster: bool,
    /// Whether each pupil has a set of their own, by a roster or as one of the `copies`.
    pub has_class: bool,
    /// Whether each group gets a master to copy, if the words differ by group.
    pub has_masters: bool,
    /// Whether the worksheet has words for all its sections, and how many weeks they make.
    pub is_term: bool,
    pub weeks: Option<usize>,
    pub large_print: Option<LargePrint>,
}

impl CommonKeys {
    /// Returns the keys of a section that gives none, in a book of the newest format.
    #[cfg(test)]
    pub fn unset(language: &'static str) -> Self {
        Self::unset_in(Locale { language, is_british: false })
    }

    pub fn unset_in(Locale { language, is_british }: Locale) -> Self {
        Self {
            count: None,
            difficulty: Difficulty::Rising,
            ages: None,
            levels: None,
            language,
            is_british,
            format: SpecFormat::NEWEST,
            is_worksheet: false,
            has_roster: false,
            has_class: false,
            has_masters: false,
            is_term: false,
            weeks: None,
            large_print: None,
        }
    }

    pub fn locale(&self) -> Locale {
        Locale { language: self.language, is_british: self.is_british }
    }

    pub fn count_or_default(&self) -> usize {
        self.count.or(self.weeks).unwrap_or(if self.is_worksheet {
            WORKSHEET_COUNT
        } else {
            BOOK_COUNT
        })
    }

    /// Returns the levels that are given, or else those that suit the ages, or else `default`.
    pub fn levels_or(&self, default: Level) -> Levels {
        match (self.levels, self.ages) {
            (Some(levels), _) => levels,
            (None, Some(ages)) => Levels::at_ages(ages),
            (None, None) => Levels::only(default),
        }
    }

    /// Begins a section's digest. Every kind but mazes starts from this.
    pub fn digest(&self, kind: &str, count: usize) -> Digest {
        let mut digest = Digest(count as u64).with_text(kind).with(self.difficulty as u64);
        if let Some(levels) = self.levels {
            digest = levels.salt(digest);
        }
        if let Some([youngest, oldest]) = self.ages {
            digest = digest.with_text("age").with(youngest.into()).with(oldest.into());
        }
        digest
    }
}

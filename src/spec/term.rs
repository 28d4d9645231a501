//! A term: one spreadsheet of weekly lists for all sections, which take turns week by week.

use crate::puzzles::words::WORDS;
use crate::puzzles::{Ability, SectionSpec};
use crate::read::keys::{Absent, Key, Type};
use crate::read::{Field, Table};

pub const WORDS_KEY: Key = Key::new("words", "Words for every section", WORDS).sample("{ file = \"term.csv\" }").about(
    "Every section without words of its own uses these. Each list is a week, and the sheets are \
     printed week by week.",
);
pub const ACTIVITIES: Key = Key::new("activities", "Activities each week", Type::Whole(1, 50))
    .default(Absent::Rule("every section in every week"))
    .sample("2")
    .about("How many sections each week gets. The sections take turns, so the activities change from week to week.");

/// What is printed together.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PrintOrder {
    Pupil,
    Section,
    Week,
}

impl PrintOrder {
    pub(super) const ALL: [(&'static str, Self); 3] =
        [("pupil", Self::Pupil), ("section", Self::Section), ("week", Self::Week)];

    pub(super) fn read(table: &Table<'_>) -> Self {
        let is_term = table.has(WORDS_KEY.name) || table.has(ACTIVITIES.name);
        table.keyword("order", &Self::ALL).unwrap_or(if is_term { Self::Week } else { Self::Pupil })
    }
}

/// What `[worksheet]` says of the weeks.
#[derive(Clone, Copy, Default)]
pub struct Term<'a> {
    pub words: Option<Field<'a>>,
    pub activities: Option<Field<'a>>,
    order: Option<PrintOrder>,
}

impl<'a> Term<'a> {
    pub fn read(sheet: &Table<'a>, order: Option<PrintOrder>) -> Self {
        Self { words: sheet.get(WORDS_KEY.name), activities: sheet.get(ACTIVITIES.name), order }
    }

    pub fn has_weeks(&self) -> bool {
        self.words.is_some() || self.activities.is_some() || self.order == Some(PrintOrder::Week)
    }

    /// Whether a section takes the term's words.
    pub fn supplies(&self, section: &Table<'_>) -> bool {
        let gives = |name| section.declares(name) && section.has(name);
        self.words.is_some()
            && section.declares(WORDS_KEY.name)
            && !gives(WORDS_KEY.name)
            && !gives("questions")
            && !gives("picture")
    }

    pub fn warn_unless_used(&self, is_used: bool) {
        if let Some(field) = self.words.filter(|_| !is_used) {
            if !(field.raw().is_str() || field.raw().is_table() || field.raw().is_array()) {
                field.wrong_type::<()>("a list of words, or a table");
            }
            let help = "add a section of a kind that has words, and give it none of its own";
            field.warn("unused-key", "no section uses these words", help);
        }
    }

    /// Gives each place of each section its week, and says whether the section rests in that week.
    pub fn schedule(&self, sections: &[&dyn SectionSpec]) -> Vec<Schedule> {
        let longest = sections.iter().map(|section| section.count()).max();
        let weeks = count_weeks(sections.iter().copied()).or(longest).unwrap_or(1);
        let total = sections.len();
        let each_week = self.each_week(total, weeks);
        let schedule = |(index, section): (usize, &&dyn SectionSpec)| {
            let mut weeks =
                Vec::from_iter((0..section.count()).map(|place| week_of(*section, place, weeks)));
            // A week's turns go on from where the week before stopped.
            let turn = |week: usize| (index + total - week * each_week % total) % total;
            let rests = weeks.iter().map(|&week| turn(week) >= each_week).collect();
            if self.order == Some(PrintOrder::Section) {
                weeks.clear();
            }
            Schedule { weeks, rests }
        };
        sections.iter().enumerate().map(schedule).collect()
    }

    /// Reads how many of the sections each week gets.
    pub fn each_week(&self, sections: usize, weeks: usize) -> usize {
        let Some((field, count)) =
            self.activities.and_then(|field| Some((field, field.whole()? as usize)))
        else {
            return sections;
        };
        if count > sections {
            let cause = format!("there are only {sections} sections, so each week gets {sections}");
            field.warn("unused-key", cause, "add sections, or remove `activities`");
        } else if count * weeks < sections && field.reader.errors() == 0 {
            let cause =
                format!("there are too few weeks for all {sections} sections to get a turn");
            field.warn("unused-key", cause, "raise `activities`, or remove the last sections");
        }
        count
    }
}

/// One section's part in a term, by place.
pub struct Schedule {
    /// This is empty if the sections are printed one after another.
    pub weeks: Vec<usize>,
    pub rests: Vec<bool>,
}

/// Returns the most lists that a section has, if any has several of the user's own.
pub fn count_weeks<'a>(sections: impl Iterator<Item = &'a dyn SectionSpec>) -> Option<usize> {
    let lists = sections.filter_map(|section| Some(section.vocabulary()?.weekly_lists()));
    lists.max().filter(|&weeks| weeks > 1)
}

/// A puzzle has its list's week. Other puzzles are shared evenly among the weeks.
fn week_of(section: &dyn SectionSpec, place: usize, weeks: usize) -> usize {
    match section.vocabulary().filter(|words| words.weekly_lists() > 1) {
        Some(words) => words.list_index(Ability::Normal, place),
        None => place * weeks / section.count().max(weeks),
    }
}

//! Reads the sections of a spec.

use std::collections::BTreeMap;

use super::keys::MAX_PUZZLES;
use super::model::Section;
use crate::puzzles::{
    CommonKeys, Difficulty, KINDS, LargePrint, Level, Levels, Pupil, read_list_look,
};
use crate::read::{Field, Table, name_blanks, values};
use crate::shape::Shapes;
use crate::spec::notes;
use crate::spec::order::RunningOrder;
use crate::spec::page::PageSetup;
use crate::spec::places::{self, Reroll, Run};
use crate::spec::term::{Term, count_weeks};
use crate::spec_format::SpecFormat;
use crate::style::Style;

const MAX_SECTIONS: usize = 2000;

/// A section whose places cannot be judged before all sections are numbered.
struct Draft<'a> {
    section: Section,
    runs: Vec<Run<'a>>,
    notes: Option<(Field<'a>, Vec<String>)>,
    is_valid: bool,
}

struct SectionReader<'a> {
    style: &'a Style,
    page: Option<&'a PageSetup>,
    shapes: Shapes,
    has_roster: bool,
    is_worksheet: bool,
    pupils: Option<&'a [Pupil]>,
    is_term: bool,
    weeks: Option<usize>,
}

/// Returns the sections that have no fault. A spec without any gets the default one.
pub fn read_all<'a>(
    root: &Table<'a>,
    style: &Style,
    page: Option<&PageSetup>,
    has_roster: bool,
    pupils: Option<&[Pupil]>,
    term: Term<'a>,
) -> Vec<Section> {
    let is_worksheet = root.has("worksheet");
    let mut reader = SectionReader {
        style,
        page,
        shapes: Shapes::new(has_roster, style.words.locale()),
        has_roster,
        is_worksheet,
        pupils,
        is_term: term.words.is_some(),
        weeks: None,
    };
    let Some(list) = root.get("section") else {
        term.warn_unless_used(false);
        term.each_week(1, 1);
        return vec![reader.read(&root.table("section"), true).section];
    };
    if !list.has_at_most(MAX_SECTIONS, "a book", "sections", "split it into two books") {
        return Vec::new();
    }
    // `each` reports a list that is empty.
    let items = list.each(Some).unwrap_or_default().into_iter().enumerate();
    let tables = items.filter_map(|(index, item)| Some((index, item.table()?)));
    // Sections with the term's words are read first, since the others must know how many weeks it has.
    let (supplied, others): (Vec<_>, Vec<_>) = tables.partition(|(_, table)| term.supplies(table));
    term.warn_unless_used(!supplied.is_empty());
    let mut drafts = BTreeMap::new();
    for (index, mut table) in supplied {
        table.inherit(term.words);
        drafts.insert(index, reader.read(&table, index == 0));
    }
    reader.weeks = count_weeks(drafts.values().map(|draft| &*draft.section.settings));
    for (index, table) in others {
        drafts.insert(index, reader.read(&table, index == 0));
    }
    let mut drafts: Vec<_> = drafts.into_values().collect();
    if term.has_weeks() {
        let schedules =
            term.schedule(&Vec::from_iter(drafts.iter().map(|draft| &*draft.section.settings)));
        for (draft, schedule) in drafts.iter_mut().zip(schedules) {
            draft.section.follow(schedule);
        }
    }
    valid_sections(drafts)
}

/// Deals the notes, checks each `skip` and `reroll` against its section, and returns the sections without errors.
fn valid_sections(mut drafts: Vec<Draft<'_>>) -> Vec<Section> {
    let total: usize = drafts.iter().map(|draft| draft.section.count()).sum();
    let order = if total <= MAX_PUZZLES {
        RunningOrder::new(&Vec::from_iter(drafts.iter().map(|draft| draft.section.hand())))
    } else {
        RunningOrder::default()
    };
    let counts: Vec<_> = drafts.iter().map(|draft| draft.section.count()).collect();
    let given: Vec<_> = drafts.iter_mut().map(|draft| draft.notes.take()).collect();
    let mut notes = notes::deal(&given, &counts, &order);
    let mut sections = Vec::new();
    for (index, Draft { mut section, runs, mut is_valid, .. }) in drafts.into_iter().enumerate() {
        section.notes = std::mem::take(&mut notes[index]);
        for run in runs {
            is_valid &= run.check_fits(section.count(), section.kind.noun(), index, &order);
        }
        if is_valid {
            sections.push(section);
        }
    }
    sections
}

impl SectionReader<'_> {
    fn read<'a>(&mut self, table: &Table<'a>, is_first: bool) -> Draft<'a> {
        let errors_before = table.reader.errors();
        let kind = *KINDS.iter().find(|kind| kind.name() == table.variant()).unwrap_or(&KINDS[0]);
        let per_page = table.whole("per_page").unwrap_or(1) as usize;
        let format = table.reader.format.get();
        let has_class = self.pupils.is_some_and(|pupils| !pupils.is_empty());
        let common = CommonKeys {
            count: table.whole("count").map(|count| count as usize),
            is_worksheet: self.is_worksheet,
            format,
            difficulty: table.choice("difficulty", &Difficulty::ALL),
            ages: table.get("age").and_then(read_ages),
            levels: table.get("level").and_then(read_levels),
            language: self.style.words.language,
            is_british: self.style.words.is_british,
            has_roster: self.has_roster,
            has_class,
            has_masters: self.is_worksheet
                && !has_class
                && !self.has_roster
                && (self.is_term || format > SpecFormat::FIRST),
            is_term: self.is_term,
            weeks: self.weeks,
            large_print: self.large_print(per_page),
        };
        let settings = kind.read(table, &common, &mut self.shapes);
        let count = settings.count();

        // Places cannot be judged against a count that is at fault.
        let has_count = common.count.is_some() || !table.has("count");
        let list = |key| if has_count { table.get(key) } else { None };
        let rerolls = list("reroll").map(|list| places::read_rerolls(list, self.pupils));
        let rerolls = rerolls.unwrap_or_default();
        let skips = list("skip").map(places::read_skips).unwrap_or_default();

        let section = Section {
            kind,
            notes: Vec::new(),
            weeks: Vec::new(),
            list: read_list_look(table, kind.keys()),
            settings,
            title: table.printed("title"),
            per_page,
            headings: table.get("heading").and_then(|list| self.headings(list)).unwrap_or_default(),
            pairs: table
                .get("pictures")
                .filter(|_| !kind.is_picture())
                .map(|field| self.style.read_pairs(field)),
            is_mixed: read_mix(table, is_first),
            is_spread: common.format > SpecFormat::FIRST,
            seed: table.whole("seed").map(|seed| seed as u64),
            rerolls: rerolls
                .iter()
                .flat_map(|&(ref run, set)| {
                    run.within(count).map(move |place| Reroll { place, set })
                })
                .collect(),
            is_skipped: skipped(table, &skips, count),
            note_location: table.location_of(&["note"]),
            count_location: table.location_of(&["count"]),
            reroll_location: table.location_of(&["reroll"]),
        };
        let runs = rerolls.into_iter().map(|(run, _)| run).chain(skips).collect();
        let notes = table.get("note").map(|field| (field, notes::read(field)));
        Draft { section, runs, notes, is_valid: table.reader.errors() == errors_before }
    }

    fn large_print(&self, per_page: usize) -> Option<LargePrint> {
        let page = self.page?;
        Some(LargePrint::new(page.large_print?, page.nominal_live(), per_page, self.is_worksheet))
    }

    fn headings(&self, list: Field<'_>) -> Option<Vec<String>> {
        let blanks = [name_blanks(self.has_roster), &["level", "title"]].concat();
        list.each(|item| item.printed().filter(|text| item.allows_blanks(text, &blanks)))
    }
}

fn read_ages(field: Field<'_>) -> Option<[u32; 2]> {
    let text = field.text_or_whole()?;
    values::ages(&text).or_else(|| {
        let cause = format!("\"{text}\" is not an age from 2 up, a range, or \"adult\"");
        field.refuse("bad-value", cause)
    })
}

fn read_levels(field: Field<'_>) -> Option<Levels> {
    if !field.raw().is_table() {
        return field.keyword(&Level::ALL).map(Levels::only);
    }
    let range = field.table()?;
    let help = "for example: level = { from = \"easy\", to = \"hard\" }";
    let [Some(from), Some(to)] =
        ["from", "to"].map(|key| range.get(key).map(|end| end.keyword(&Level::ALL)))
    else {
        field.fail("bad-value", "a range of levels needs `from` and `to`", help);
        return None;
    };
    // An end that names no level has been reported already.
    let levels = Levels { from: from?, to: to? };
    if levels.from > levels.to {
        field.fail("bad-value", "a range of levels must rise", help);
        return None;
    }
    Some(levels)
}

fn read_mix(table: &Table<'_>, is_first: bool) -> bool {
    let is_mixed = table.is_on("mix");
    if is_mixed
        && is_first
        && let Some(field) = table.get("mix")
    {
        let cause = "the first section has none before it to mix with";
        field.fail("conflict", cause, "put `mix = true` in the next section instead");
    }
    is_mixed
}

fn skipped(table: &Table<'_>, skips: &[Run<'_>], count: usize) -> Vec<bool> {
    let mut is_skipped = vec![false; count];
    for place in skips.iter().flat_map(|run| run.within(count)) {
        is_skipped[place] = true;
    }
    let skips_all = !is_skipped.contains(&false);
    if skips_all && let Some(field) = table.get("skip") {
        field.fail("conflict", "this leaves out the whole section", "remove the section instead");
    }
    is_skipped
}

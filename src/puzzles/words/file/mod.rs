//! Reads a file of words: it finds the plausible layouts, reads the sheet in each, and has one chosen.

mod document;
mod doubts;
mod keys;
mod layout;
mod layouts;
mod lists;
mod reasons;
mod selection;
mod word_line;

use super::Wording;
use super::sifting::{Rules, TOO_LONG, TOO_SHORT};
use super::v1::Entry;
use crate::diagnostic::{Diagnostic, Noun};
use crate::read::list::{
    Candidate, Content, ListInput, ReadList, StatedColumns, is_heading, is_sentence,
};
use crate::read::sheet::{Hints, Omission, Sheet, quoted};
use crate::read::{Field, Table};
use crate::spec_format::SpecFormat;
use layout::{Layout, Shape};
use layouts::Stated;

pub use keys::{COLUMNS, FILE, LAYOUT, LISTS, NAMES, SHEETS};
pub use lists::FileList;

const WORDS: Content = Content {
    noun: Noun::new("word", "words"),
    labels: ["clue:", ""],
    is_private: false,
    // In a list of words, only a few may have a clue.
    hints: Hints { is_tag: is_sentence, is_heading },
};

/// Reads the lists of `file`. `table` holds it and the keys beside it.
pub fn read<'a>(
    file: Field<'a>,
    table: &Table<'a>,
    rules: Rules,
    has_roster: bool,
) -> Option<Vec<FileList>> {
    let errors = file.reader.errors();
    let groups = file.reader.groups.borrow();
    let columns = StatedColumns::read(table, &keys::ROLES);
    let shape = table.keyword(LAYOUT.name, &Shape::ALL);
    let (input, sheets) = ListInput::open_all(file, table, &WORDS, Some(&groups))?;
    let stated = Stated {
        shape,
        header: input.header,
        separator: input.separator.as_ref(),
        columns: &columns?,
        groups: &groups,
    };

    let has_several = sheets.len() > 1;
    let mut all = Vec::new();
    for sheet in sheets {
        let name = sheet.name.clone().filter(|name| {
            has_several || groups.ability_of(name).is_some() && !table.has(SHEETS.name)
        });
        let mut lists = read_sheet(&input, sheet, stated, rules)?;
        if let Some(name) = name {
            selection::label_with_sheet(&mut lists, &name, &groups);
        }
        all.extend(lists);
    }
    // A list that seems to be missing may be on a sheet that was not chosen.
    if file.reader.errors() > errors {
        return None;
    }
    let all_groups = selection::groups_of(&all);
    if let Some(wanted) = table.get(LISTS.name) {
        all = selection::named(all, wanted)?;
    }
    if let Some(warning) = selection::gaps(&all, &all_groups).filter(|_| has_roster) {
        input.report(warning);
    }
    Some(selection::with_abilities(all, &groups, has_roster, &input))
}

fn read_sheet(
    input: &ListInput<'_>,
    mut sheet: Sheet,
    stated: Stated<'_>,
    rules: Rules,
) -> Option<Vec<FileList>> {
    input.settle_hidden_rows(&mut sheet);
    input.check_quotes(&sheet, "bad-word")?;
    if !sheet.has_cards {
        sheet.stack_tables(stated.columns.reach());
        document::set_aside(&mut sheet, stated, input.format());
    }
    if stated.columns.begin_at_first() {
        sheet.close_up();
    }
    let no_words = no_words(&sheet);
    if sheet.rows.is_empty() {
        return input.accept(Err(no_words));
    }
    let layouts = input.accept(layouts::find(sheet, stated))?;
    let (mut usable, failed): (Vec<_>, Vec<_>) =
        layouts.iter().map(|layout| candidate(layout, rules, input.format())).partition(is_usable);
    if usable.is_empty() {
        return input.accept(Err(failed.first().and_then(why_unusable).unwrap_or(no_words)));
    }
    // The groups that a spec names settle what a column means.
    let has_groups = |candidate: &Candidate<Vec<FileList>>| {
        candidate
            .content
            .iter()
            .any(|list| selection::stated_ability(list, stated.groups).is_some())
    };
    if usable.iter().any(has_groups) {
        usable.retain(has_groups);
    }
    let lists = input.choose(usable, |a, b| are_same(a, b, rules))?;
    if stated.shape.is_none() {
        for warning in
            [doubts::odd_entries(&lists), doubts::words_in_name(&lists)].into_iter().flatten()
        {
            input.report(warning);
        }
    }
    Some(lists)
}

/// Most words find their own pictures, so only a few lines name one, as in "farmer: tractor".
fn split_off_picture(entry: &mut Entry) {
    if entry.clue.is_none()
        && let Some((word, picture)) = entry.text.clone().split_once(':')
        && !picture.trim().is_empty()
    {
        entry.text = word.trim().to_owned();
        entry.clue = Some(picture.trim().to_owned());
    }
}

fn candidate(layout: &Layout, rules: Rules, format: SpecFormat) -> Candidate<Vec<FileList>> {
    let (mut lists, omissions) = lists::read(layout, rules, format);
    if rules.wording == Wording::Pictures {
        lists.iter_mut().flat_map(|list| &mut list.words).for_each(split_off_picture);
    }
    let parts = |entry: &Entry| [&entry.text].into_iter().chain(&entry.clue).cloned().collect();
    let summary = |list: &FileList| ReadList {
        name: list.name.clone(),
        group: list.group.clone(),
        note: list.note.clone(),
        entries: list.words.iter().map(parts).collect(),
    };
    Candidate {
        standing: layout.standing,
        sheet: layout
            .headings
            .as_ref()
            .map_or(&layout.sheet, |headings| &headings.whole_sheet)
            .clone(),
        header: layout.header().map(|row| row.number),
        roles: layout.shown_roles(),
        layout: layout.in_words(),
        keys: layout.keys(),
        lists: lists.iter().map(summary).collect(),
        content: lists,
        omissions,
    }
}

/// A layout that finds more words too long, too short or missing than it can use is not the one that was meant.
fn is_usable(candidate: &Candidate<Vec<FileList>>) -> bool {
    let is_unfit =
        |omission: &&Omission| [TOO_LONG, TOO_SHORT, reasons::NO_WORD].contains(&omission.reason);
    let unfit = candidate.omissions.iter().filter(is_unfit).count();
    candidate.content.iter().map(|list| list.words.len()).sum::<usize>() > unfit
}

fn why_unusable(candidate: &Candidate<Vec<FileList>>) -> Option<Diagnostic> {
    let too_long = candidate.omissions.iter().find(|omission| omission.reason == TOO_LONG);
    let omission = too_long
        .or(candidate.omissions.iter().find(|one| one.column.is_some() && one.row.is_some()))?;
    let cause = format!(
        "{} has too few words that can be used; {}, such as {}",
        candidate.sheet.source.name,
        omission.reason.cause,
        quoted(&omission.text)
    );
    let code = if too_long.is_some() { "limit" } else { "bad-word" };
    Some(Diagnostic::error(code, cause).advise(omission.reason.help?).at(&omission.location))
}

fn no_words(sheet: &Sheet) -> Diagnostic {
    Diagnostic::error("bad-word", format!("{} has no words", sheet.source.name))
        .advise("write one word on each line")
        .at(&sheet.source.whole())
}

/// Whether two readings have the same words in the same lists, and the same clues if those count.
fn are_same(first: &[FileList], second: &[FileList], rules: Rules) -> bool {
    let is_same_word = |(a, b): (&Entry, &Entry)| {
        a.text == b.text && (a.clue == b.clue || !rules.wording.has_clues())
    };
    let is_same_list = |(a, b): (&FileList, &FileList)| {
        a.words.len() == b.words.len() && a.words.iter().zip(&b.words).all(is_same_word)
    };
    first.len() == second.len() && first.iter().zip(second).all(is_same_list)
}

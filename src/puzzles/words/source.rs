//! Reads a spec's words: typed in, from a file or from a topic, and perhaps by ability.

use std::collections::HashMap;
use std::sync::Arc;

use super::file::{self, FileList};
use super::sifting::{LONGEST_CLUE, LONGEST_TEXT, Rules, Sieve};
use super::topics::{TOPIC, Topics, WITHOUT, read_bans};
use super::v1::{Entry, Origin, Source, WordList};
use super::v2::without;
use crate::diagnostic::{Diagnostic, Location};
use crate::puzzles::{Ability, CommonKeys};
use crate::read::keys::{Key, Type};
use crate::read::list::{ABILITIES, keys as list};
use crate::read::sheet::{Omission, sentences, tidy};
use crate::read::{Bans, Field, Reader, Table};

/// The lists of one section may have this many words in all.
const MAX_ENTRIES: usize = 20_000;
/// `without` must leave a list this many words, if it had them.
const MIN_WORDS_LEFT: usize = 2;
const TEXT: Type = Type::Printed(LONGEST_TEXT);
const NORMAL: usize = Ability::Normal as usize;

const WORD: Key =
    Key::new("word", "Word", TEXT).sample("\"cow\"").about("Type one word or phrase.");
const CLUE: Key = Key::new("clue", "Clue", Type::Printed(LONGEST_CLUE))
    .sample("\"It gives us milk\"")
    .about("Type the clue for this word.");

/// The keys of the words for one ability.
const OWN: &[Key] = &[
    WORD,
    CLUE,
    file::FILE,
    file::LAYOUT,
    file::COLUMNS,
    file::LISTS,
    file::SHEETS,
    list::HEADER,
    list::SEPARATOR,
    list::HIDDEN_ROWS,
    list::SKIP_ROWS,
    list::ENCODING,
    TOPIC,
    WITHOUT,
];
const ABILITY_WORDS: Type = Type::Many(&Type::Either(&[TEXT, Type::Table(OWN)]));
const TABLE_KEYS: &[Key] = &[
    WORD,
    CLUE,
    file::FILE,
    file::LAYOUT,
    file::COLUMNS,
    file::LISTS,
    file::SHEETS,
    list::HEADER,
    list::SEPARATOR,
    list::HIDDEN_ROWS,
    list::SKIP_ROWS,
    list::ENCODING,
    TOPIC,
    WITHOUT,
    Key::new("easier", "Easier words", ABILITY_WORDS).sample("[\"cat\", \"dog\"]").about(
        "The words for students who are marked easier in the Level column of the class list. \
         Type them, or choose a file or a topic.",
    ),
    Key::new("normal", "Words for everyone else", ABILITY_WORDS)
        .sample("{ topic = \"farm\" }")
        .about("The words for students who are not marked easier or harder in the class list."),
    Key::new("harder", "Harder words", ABILITY_WORDS).sample("{ file = \"hard.txt\" }").about(
        "The words for students who are marked harder in the Level column of the class list.",
    ),
];
pub const WORDS: Type = Type::Many(&Type::Either(&[TEXT, Type::Table(TABLE_KEYS)]));

/// A list, with the index of its ability unless it is for all pupils.
type ForAbility = (Option<usize>, WordList);

struct SourceReader<'a> {
    common: &'a CommonKeys,
    rules: Rules,
    bans: &'a Bans,
}

/// Returns what is banned from a section's `words`: by the book, by the section, and beside any topic
/// or file among them.
pub fn bans_of(
    section: Option<Field<'_>>,
    words: Option<Field<'_>>,
    common: &CommonKeys,
    book: &Bans,
) -> Bans {
    let mut bans = read_bans(section, common.locale(), book.clone());
    for field in words.iter().flat_map(|words| words.all_within(&WITHOUT)) {
        bans = read_bans(Some(field), common.locale(), bans);
    }
    bans
}

/// Takes what is banned out of the lists. Returns `None` if nothing is left, which it reports.
pub fn allowed(
    source: &Source,
    bans: &Bans,
    rules: Rules,
    reader: &Reader<'_>,
    location: &Location,
) -> Option<Source> {
    let mut has_enough = true;
    let source = source.map(|lists| {
        let mut kept = Vec::new();
        for list in lists {
            let Some(left) = without(list.clone(), bans, rules.wording.has_clues()) else {
                continue;
            };
            let min_words = list.words.len().min(MIN_WORDS_LEFT);
            if left.words.len() >= min_words {
                kept.push(left);
            } else if list.origin != Origin::Drawn {
                has_enough = false;
            }
        }
        has_enough &= !kept.is_empty();
        kept.into()
    });
    if !has_enough {
        let fault = Diagnostic::error("bad-value", "`without` leaves too few words here");
        reader.report(fault.advise("ban fewer words, or choose other lists").at(location));
        return None;
    }
    Some(source)
}

pub fn read_source(
    field: Field<'_>,
    common: &CommonKeys,
    rules: Rules,
    bans: &Bans,
) -> Option<Source> {
    let reader = SourceReader { common, rules, bans };
    let is_by_ability = |table: &toml::de::DeTable<'_>| {
        table
            .keys()
            .any(|key| ABILITIES.iter().any(|name| key.get_ref().eq_ignore_ascii_case(name)))
    };
    let source = if field.raw().as_table().is_some_and(is_by_ability) {
        reader.read_by_ability(field)?
    } else {
        reader.source(field)?
    };
    let has_groups = source.distinct().count() > source.lists(Ability::Normal).len();
    if has_groups && common.has_masters {
        let groups = &mut field.reader.word_use.borrow_mut().groups;
        for ability in [Ability::Easier, Ability::Normal, Ability::Harder] {
            groups[ability as usize].has_words |=
                ability == Ability::Normal || source.has_own(ability);
        }
    } else if has_groups && !common.has_roster {
        let cause = "without a class list, every puzzle gets the `normal` words";
        field.warn("unused-key", cause, "add a `roster` with a Level column under [worksheet]");
    }
    allowed(&source, bans, rules, field.reader, &field.location())
}

/// Returns the lists of one ability. Where it lacks a week that `normal` has, it takes that one.
fn lists_for(ability: usize, all: &[ForAbility], normal: &Arc<[WordList]>) -> Arc<[WordList]> {
    let lists = all.iter().filter(|(own, _)| own.is_none_or(|own| own == ability));
    let lists: Vec<_> = lists.map(|(_, list)| list).collect();
    let mut by_name: HashMap<_, _> = lists.iter().map(|list| (&list.name, *list)).collect();
    let has_unique_names = by_name.len() == lists.len();
    let aligned: Vec<_> =
        normal.iter().map(|list| by_name.remove(&list.name).unwrap_or(list)).collect();
    if has_unique_names && by_name.is_empty() { aligned } else { lists }
        .into_iter()
        .cloned()
        .collect()
}

impl SourceReader<'_> {
    /// Reads a table of words by ability. An ability that it lacks gets the `normal` words.
    fn read_by_ability(&self, field: Field<'_>) -> Option<Source> {
        let table = field.table()?;
        // The outer `None` is for a missing key, and the inner for words that are at fault.
        let [easier, normal, harder] = [0, 1, 2].map(|ability| {
            let words = table.get(ABILITIES[ability])?;
            Some(self.source(words).map(|source| source.0[ability].clone()))
        });
        if normal.is_none() || OWN.iter().any(|key| key.name != WITHOUT.name && table.has(key.name))
        {
            let cause =
                "words by ability need `normal`, and take only `easier` and `harder` beside it";
            let help = "for example: { easier = [\"cat\"], normal = { file = \"words.txt\" } }";
            field.fail("bad-value", cause, help);
            return None;
        }
        let normal = normal.flatten()?;
        let easier = easier.unwrap_or(Some(normal.clone()))?;
        let harder = harder.unwrap_or(Some(normal.clone()))?;
        Some(Source([easier, normal, harder]))
    }

    /// Reads words whose files may say which ability each list is for.
    fn source(&self, field: Field<'_>) -> Option<Source> {
        let all = self.lists(field)?;
        let has_own = |ability| all.iter().any(|(own, _)| *own == Some(ability));
        let for_normal = all.iter().filter(|(own, _)| own.is_none_or(|own| own == NORMAL));
        let normal: Arc<[_]> = for_normal.map(|(_, list)| list.clone()).collect();
        if normal.is_empty() {
            let help =
                "name one of them as `normal`, in `groups` under [worksheet] or in `columns`";
            let cause = "no group gets the normal puzzles, and one of them must";
            field.fail("bad-value", cause, help);
            return None;
        }
        let lists = |ability| {
            if ability != NORMAL && has_own(ability) {
                lists_for(ability, &all, &normal)
            } else {
                normal.clone()
            }
        };
        Some(Source([0, 1, 2].map(lists)))
    }

    /// The words that are typed in make one list, and each file or topic brings its own.
    fn lists(&self, field: Field<'_>) -> Option<Vec<ForAbility>> {
        if !field.has_at_most(MAX_ENTRIES, "a list", "words", "use fewer") {
            return None;
        }
        let mut typed = Vec::new();
        let mut lists = Vec::new();
        field.each(|item| {
            if item.raw().is_table() {
                self.read_table(item, &mut typed, &mut lists)
            } else {
                typed.extend(read_word(item, field.raw().is_array())?);
                Some(())
            }
        })?;
        let words = self.sifted(field, typed);
        if !words.is_empty() {
            lists.insert(0, (None, WordList::own(None, words, None)));
        }
        if lists.is_empty() {
            return field.refuse("bad-value", "there are no words here");
        }
        Some(lists)
    }

    /// Leaves out the typed words that cannot be used, with a warning.
    fn sifted(&self, field: Field<'_>, typed: Vec<Entry>) -> Vec<Entry> {
        let mut sieve = Sieve::new(self.rules);
        let mut omissions = Vec::new();
        for (number, entry) in (1..).zip(typed) {
            let location = entry.location.clone();
            if let Some((text, reason)) = sieve.add(entry, number) {
                omissions.push(Omission {
                    row: Some(number),
                    column: None,
                    text,
                    reason,
                    location,
                });
            }
        }
        for (omission, sentence) in sentences(&omissions, "word") {
            if let Some(warning) = omission.warning(&sentence) {
                field.reader.report(warning);
            }
        }
        sieve.words()
    }

    /// Adds a table's word to `typed`, or the lists of its file or topics to `lists`.
    fn read_table(
        &self,
        item: Field<'_>,
        typed: &mut Vec<Entry>,
        lists: &mut Vec<ForAbility>,
    ) -> Option<()> {
        let table = item.table()?;
        if !table.has(file::FILE.name) {
            list::refuse_without_file(&table, &file::NAMES, "a `file`");
        }
        match ["word", "clue", "file", "topic"].map(|key| table.get(key)) {
            [Some(word), _, None, None] => {
                let clue = table.printed("clue").map(|clue| tidy(&clue));
                if let Some(entry) = read_word(word, true)? {
                    typed.push(Entry { clue, ..entry });
                }
                return Some(());
            }
            [None, None, Some(file), None] => lists.extend(self.read_file(file, &table)?),
            [None, None, None, Some(names)] => {
                let topics = Topics::new(self.common, self.bans).read(names)?;
                lists.extend(topics.into_iter().map(|list| (None, list)));
            }
            [None, None, None, None] if table.has(WITHOUT.name) => {
                let help = "write it beside `words`, or name a `topic` or a `file` with it";
                item.fail(
                    "bad-value",
                    "this `without` has no words to leave anything out of",
                    help,
                );
                return None;
            }
            _ => {
                let cause = "this takes a `word` and perhaps its `clue`, a `file`, or a `topic`";
                return item.refuse("bad-value", cause);
            }
        }
        if lists.iter().map(|(_, list)| list.words.len()).sum::<usize>() > MAX_ENTRIES {
            // The items after this one are still read, and must not all get the same fault.
            lists.clear();
            let cause = format!("a section can have at most {MAX_ENTRIES} words");
            item.fail("limit", cause, "use fewer");
            return None;
        }
        Some(())
    }

    fn read_file<'a>(&self, field: Field<'a>, table: &Table<'a>) -> Option<Vec<ForAbility>> {
        let mut lists = Vec::new();
        for list in
            file::read(field, table, self.rules, self.common.has_roster || self.common.is_term)?
        {
            let FileList { name, ability, group, note, words } = list;
            if let Some((ability, group)) = ability.zip(group).filter(|_| self.common.has_masters) {
                field.reader.will_print(&group, field.location());
                field.reader.word_use.borrow_mut().groups[ability].name.get_or_insert(group);
            }
            for text in name.iter().chain(&note) {
                field.reader.will_print(text, field.location());
            }
            for entry in &words {
                let clue = entry.clue.as_deref().filter(|_| self.rules.wording.has_clues());
                let printed = format!("{}{}", entry.text, clue.unwrap_or(""));
                field.reader.will_print(&printed, entry.location.clone());
            }
            lists.push((ability, WordList::own(name, words, note)));
        }
        Some(lists)
    }
}

/// Reads one typed word. The inner `None` is for an empty item of a list, which does no harm.
fn read_word(field: Field<'_>, is_listed: bool) -> Option<Option<Entry>> {
    let whole = field.text()?;
    field.refuse_file_name(&whole, "words")?;
    // A phrase may have one comma, but not if it is given in place of the whole list.
    let parts: Vec<_> =
        whole.split([',', ';', '\n']).map(str::trim).filter(|part| !part.is_empty()).collect();
    let max_parts = if is_listed || field.name() == "word" { 2 } else { 1 };
    if parts.len() > max_parts {
        let help = format!("write each in its own quotes: words = [\"{}\"]", parts.join("\", \""));
        field.fail("bad-value", "this is one text, but looks like several words", help);
        return None;
    }
    let text = field.printed()?;
    Some((!text.is_empty()).then(|| Entry {
        picture: None,
        text,
        clue: None,
        location: field.location(),
    }))
}

//! Wherever a spec takes words: typed in, from a file or from a topic, and perhaps by ability.

use std::sync::Arc;

use super::v1::{Entry, Lexicon, Source, WordList};
use super::{file, topics};
use crate::diagnostic::Source as Text;
use crate::puzzles::CommonKeys;
use crate::read::keys::{Key, Type};
use crate::read::{Field, Table, rows, sheets};

/// In all the lists of one section.
const MAX_ENTRIES: usize = 20_000;
const TEXT: Type = Type::Printed(file::LONGEST_TEXT);

const WORD: Key = Key::new("word", "Word", TEXT).sample("\"cow\"").about("One word or phrase.");
const CLUE: Key = Key::new("clue", "Clue", Type::Printed(file::LONGEST_CLUE))
    .sample("\"It gives us milk\"")
    .about("Its clue.");
const FILE: Key = Key::new("file", "Word file", Type::File(sheets::EXTENSIONS)).sample("\"words.csv\"").about(
    "A bare list; a table with `word` and perhaps `clue` and `topic` columns; or a table with a \
     column for each puzzle.",
);
const TOPIC: Key = Key::new("topic", "Topic", Type::Many(&Type::Word(topics::names)))
    .sample("\"ocean\"")
    .about("A built-in list, or several.");

const FOR_ONE: Type =
    Type::Many(&Type::Either(&[TEXT, Type::Table(&[WORD, CLUE, FILE, sheets::ENCODING, TOPIC])]));
const FOR_ALL: &[Key] = &[
    WORD,
    CLUE,
    FILE,
    sheets::ENCODING,
    TOPIC,
    Key::new("easier", "For easier pupils", FOR_ONE)
        .sample("[\"cat\", \"dog\"]")
        .about("The words for pupils whose `Level` is easier, in any of these forms."),
    Key::new("normal", "For all others", FOR_ONE)
        .sample("{ topic = \"farm\" }")
        .about("The words for all other pupils."),
    Key::new("harder", "For harder pupils", FOR_ONE)
        .sample("{ file = \"hard.txt\" }")
        .about("The words for pupils whose `Level` is harder."),
];
pub const WORDS: Type = Type::Many(&Type::Either(&[TEXT, Type::Table(FOR_ALL)]));
const ABILITIES: [&str; 3] = ["easier", "normal", "harder"];

/// Whether clues will be printed, and so must be in the fonts.
#[derive(Clone, Copy, PartialEq)]
pub enum Wording {
    Words,
    WordsAndClues,
}

struct SourceReader<'a> {
    common: &'a CommonKeys,
    wording: Wording,
}

pub fn read_source(field: Field<'_>, common: &CommonKeys, wording: Wording) -> Option<Source> {
    let reader = SourceReader { common, wording };
    let is_by_ability = |table: &toml::de::DeTable<'_>| {
        table
            .keys()
            .any(|key| ABILITIES.iter().any(|name| key.get_ref().eq_ignore_ascii_case(name)))
    };
    if !field.raw().as_table().is_some_and(is_by_ability) {
        let lists = reader.lists(field)?;
        return Some(Source([lists.clone(), lists.clone(), lists]));
    }

    let table = field.table()?;
    let [easier, normal, harder] =
        ABILITIES.map(|name| table.get(name).map(|own| reader.lists(own)));
    let has_more = ["word", "clue", "file", "topic", "encoding"].iter().any(|key| table.has(key));
    let Some(normal) = normal.filter(|_| !has_more) else {
        let help = "for example: { easier = [\"cat\"], normal = { file = \"words.txt\" } }";
        field.fail(
            "bad-value",
            "words by ability need `normal`, and take only `easier` and `harder` beside it",
            help,
        );
        return None;
    };
    if !common.has_roster {
        let cause = "without a class list, every puzzle gets the `normal` words";
        field.warn("unused-key", cause, "add a `roster` with a Level column under [worksheet]");
    }
    let normal = normal?;
    Some(Source([
        easier.unwrap_or(Some(normal.clone()))?,
        normal.clone(),
        harder.unwrap_or(Some(normal))?,
    ]))
}

impl SourceReader<'_> {
    /// The words that are typed in make one list, and each file or topic brings its own.
    fn lists(&self, field: Field<'_>) -> Option<Arc<[WordList]>> {
        if !field.has_at_most(MAX_ENTRIES, "a list", "words", "use fewer") {
            return None;
        }
        let mut typed = Vec::new();
        let mut lists = Vec::new();
        field.each(|item| {
            if !item.raw().is_table() {
                typed.extend(read_word(item, field.raw().is_array())?);
                return Some(());
            }
            let table = item.table()?;
            match ["word", "clue", "file", "topic"].map(|key| table.get(key)) {
                [Some(word), _, None, None] => {
                    let clue = table.printed("clue").map(|clue| rows::tidy(&clue));
                    typed.extend(read_word(word, true)?.map(|entry| Entry { clue, ..entry }));
                }
                [None, None, Some(file), None] => lists.extend(self.read_file(file, &table)?),
                [None, None, None, Some(names)] => {
                    lists.extend(names.each(|name| topics::read(name, Lexicon::of(self.common)))?);
                }
                _ => {
                    return item.refuse(
                        "bad-value",
                        "this takes a `word` and perhaps its `clue`, a `file`, or a `topic`",
                    );
                }
            }
            if lists.iter().map(|list| list.words.len()).sum::<usize>() > MAX_ENTRIES {
                lists.clear();
                item.fail(
                    "limit",
                    format!("a section can have at most {MAX_ENTRIES} words"),
                    "use fewer",
                );
                return None;
            }
            Some(())
        })?;
        if !typed.is_empty() {
            lists.insert(0, WordList { name: None, words: typed, topic: None });
        }
        if lists.is_empty() {
            return field.refuse("bad-value", "there are no words here");
        }
        Some(lists.into())
    }

    fn read_file(&self, field: Field<'_>, table: &Table<'_>) -> Option<Vec<WordList>> {
        let encoding = sheets::encoding(table)?;
        let lists = field.load(|name, assets, warnings| {
            file::read(&Text::new(name, &sheets::load(name, assets, encoding, warnings)?), warnings)
        })?;
        for list in &lists {
            field.reader.will_print(list.name.as_deref().unwrap_or(""), field.location());
            for entry in &list.words {
                let clue = entry.clue.as_deref().filter(|_| self.wording == Wording::WordsAndClues);
                field.reader.will_print(
                    &format!("{}{}", entry.text, clue.unwrap_or("")),
                    entry.location.clone(),
                );
            }
        }
        Some(lists)
    }
}

/// The inner `None` is for an empty item of a list, which does no harm.
fn read_word(field: Field<'_>, is_listed: bool) -> Option<Option<Entry>> {
    let whole = field.text()?;
    if sheets::looks_like_file(&whole) {
        let help = format!("write words = {{ file = \"{whole}\" }}");
        field.fail(
            "bad-value",
            format!("\"{whole}\" looks like a file, and not like a word"),
            help,
        );
        return None;
    }
    // One comma may stand in a phrase, but not in what is called a list.
    let parts: Vec<_> =
        whole.split([',', ';', '\n']).map(str::trim).filter(|part| !part.is_empty()).collect();
    if parts.len() > if is_listed || field.name() == "word" { 2 } else { 1 } {
        let help = format!("write each in its own quotes: words = [\"{}\"]", parts.join("\", \""));
        field.fail("bad-value", "this is one text, but looks like several words", help);
        return None;
    }
    let text = field.printed()?;
    Some((!text.is_empty()).then(|| Entry { text, clue: None, location: field.location() }))
}

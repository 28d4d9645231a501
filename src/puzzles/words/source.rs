//! Reads a spec's words: typed in, from a file or from a topic, and perhaps by ability.

use std::sync::Arc;

use super::v1::{Entry, Lexicon, Source, WordList};
use super::{file, topics};
use crate::diagnostic::Source as Text;
use crate::puzzles::CommonKeys;
use crate::read::keys::{Key, Type};
use crate::read::{Field, Table, rows, sheets};

/// The lists of one section may have this many words in all.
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

const ABILITY_WORDS: Type =
    Type::Many(&Type::Either(&[TEXT, Type::Table(&[WORD, CLUE, FILE, sheets::ENCODING, TOPIC])]));
const TABLE_KEYS: &[Key] = &[
    WORD,
    CLUE,
    FILE,
    sheets::ENCODING,
    TOPIC,
    Key::new("easier", "For easier pupils", ABILITY_WORDS)
        .sample("[\"cat\", \"dog\"]")
        .about("The words for pupils whose `Level` is easier, in any of these forms."),
    Key::new("normal", "For all others", ABILITY_WORDS)
        .sample("{ topic = \"farm\" }")
        .about("The words for all other pupils."),
    Key::new("harder", "For harder pupils", ABILITY_WORDS)
        .sample("{ file = \"hard.txt\" }")
        .about("The words for pupils whose `Level` is harder."),
];
pub const WORDS: Type = Type::Many(&Type::Either(&[TEXT, Type::Table(TABLE_KEYS)]));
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

    reader.read_by_ability(field)
}

impl SourceReader<'_> {
    /// Reads a table of words by ability. An ability that it lacks gets the `normal` words.
    fn read_by_ability(&self, field: Field<'_>) -> Option<Source> {
        let table = field.table()?;
        // The outer `None` is for a missing key, and the inner for words that are at fault.
        let [easier, normal, harder] =
            ABILITIES.map(|name| table.get(name).map(|words| self.lists(words)));
        let has_other_keys =
            ["word", "clue", "file", "topic", "encoding"].iter().any(|key| table.has(key));
        if normal.is_none() || has_other_keys {
            let cause =
                "words by ability need `normal`, and take only `easier` and `harder` beside it";
            let help = "for example: { easier = [\"cat\"], normal = { file = \"words.txt\" } }";
            field.fail("bad-value", cause, help);
            return None;
        }
        if !self.common.has_roster {
            let cause = "without a class list, every puzzle gets the `normal` words";
            field.warn("unused-key", cause, "add a `roster` with a Level column under [worksheet]");
        }
        let normal = normal.flatten()?;
        let easier = easier.unwrap_or(Some(normal.clone()))?;
        let harder = harder.unwrap_or(Some(normal.clone()))?;
        Some(Source([easier, normal, harder]))
    }

    /// The words that are typed in make one list, and each file or topic brings its own.
    fn lists(&self, field: Field<'_>) -> Option<Arc<[WordList]>> {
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
        if !typed.is_empty() {
            lists.insert(0, WordList { name: None, words: typed, topic: None });
        }
        if lists.is_empty() {
            return field.refuse("bad-value", "there are no words here");
        }
        Some(lists.into())
    }

    /// Adds a table's word to `typed`, or the lists of its file or topics to `lists`.
    fn read_table(
        &self,
        item: Field<'_>,
        typed: &mut Vec<Entry>,
        lists: &mut Vec<WordList>,
    ) -> Option<()> {
        let table = item.table()?;
        match ["word", "clue", "file", "topic"].map(|key| table.get(key)) {
            [Some(word), _, None, None] => {
                let clue = table.printed("clue").map(|clue| rows::tidy(&clue));
                if let Some(entry) = read_word(word, true)? {
                    typed.push(Entry { clue, ..entry });
                }
            }
            [None, None, Some(file), None] => lists.extend(self.read_file(file, &table)?),
            [None, None, None, Some(names)] => {
                lists.extend(names.each(|name| topics::read(name, Lexicon::of(self.common)))?);
            }
            _ => {
                let cause = "this takes a `word` and perhaps its `clue`, a `file`, or a `topic`";
                return item.refuse("bad-value", cause);
            }
        }
        if lists.iter().map(|list| list.words.len()).sum::<usize>() > MAX_ENTRIES {
            // The items after this one are still read, and must not all get the same fault.
            lists.clear();
            let cause = format!("a section can have at most {MAX_ENTRIES} words");
            item.fail("limit", cause, "use fewer");
            return None;
        }
        Some(())
    }

    fn read_file(&self, field: Field<'_>, table: &Table<'_>) -> Option<Vec<WordList>> {
        let encoding = sheets::encoding(table)?;
        let lists = field.load(|name, assets, warnings| {
            file::read(&Text::new(name, &sheets::load(name, assets, encoding, warnings)?), warnings)
        })?;
        for list in &lists {
            field.reader.will_print(list.name.as_deref().unwrap_or(""), field.location());
            for entry in &list.words {
                let clue = match self.wording {
                    Wording::WordsAndClues => entry.clue.as_deref().unwrap_or(""),
                    Wording::Words => "",
                };
                field.reader.will_print(&format!("{}{clue}", entry.text), entry.location.clone());
            }
        }
        Some(lists)
    }
}

/// Reads one typed word. The inner `None` is for an empty item of a list, which does no harm.
fn read_word(field: Field<'_>, is_listed: bool) -> Option<Option<Entry>> {
    let whole = field.text()?;
    if sheets::looks_like_file(&whole) {
        let help = format!("write words = {{ file = \"{whole}\" }}");
        let cause = format!("\"{whole}\" looks like a file, and not like a word");
        field.fail("bad-value", cause, help);
        return None;
    }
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
    Some((!text.is_empty()).then(|| Entry { text, clue: None, location: field.location() }))
}

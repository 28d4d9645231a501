//! Reads the file of a user's bank, in which a word may come again with another clue.

use super::file;
use super::scripts::{is_right_to_left, is_turkish};
use super::sifting::{Rules, Wording};
use super::v1::{Entry, Source, Speller, WordList};
use crate::diagnostic::Diagnostic;
use crate::puzzles::Ability;
use crate::read::Field;
use crate::read::keys::{Key, Type};
use crate::read::list::keys as list;

const KEYS: &[Key] = &[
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
];
pub const BANK_FILE: Type = Type::Table(KEYS);

/// Returns the entries of all the file's lists, and the speller that suits them.
pub fn read_bank_file(
    field: Field<'_>,
    speller: Speller,
    wants_clues: bool,
) -> Option<(Vec<Entry>, Speller)> {
    let example = field.raw().as_str().unwrap_or("bank.csv");
    let table = if field.raw().is_table() { Some(field.table()?) } else { None };
    let Some((table, file)) = table.as_ref().and_then(|table| Some((table, table.get("file")?)))
    else {
        field.fail(
            "bad-value",
            "a bank is a `file` of words",
            format!("write bank = {{ file = \"{example}\" }}"),
        );
        return None;
    };
    let wording = if wants_clues { Wording::EveryClue } else { Wording::Words };
    let lists = file::read(file, table, Rules { speller: Some(speller), wording }, false)?;
    let entries: Vec<_> = lists.into_iter().flat_map(|list| list.words).collect();
    for entry in &entries {
        if is_right_to_left(&entry.text) {
            let cause = format!(
                "\"{}\" is read from right to left, and would be printed backwards",
                entry.text
            );
            field.reader.report(
                Diagnostic::error("script", cause)
                    .advise("use a word search for such words")
                    .at(&entry.location),
            );
            return None;
        }
        let clue = entry.clue.as_deref().filter(|_| wants_clues).unwrap_or("");
        field.reader.will_print(&format!("{}{clue}", entry.text), entry.location.clone());
    }
    let lists: std::sync::Arc<[_]> = [WordList::own(None, entries, None)].into();
    let source = Source([lists.clone(), lists.clone(), lists]);
    let speller = Speller { is_turkish: is_turkish(&source, speller.accents), ..speller };
    Some((source.list(Ability::Normal, 0).words.clone(), speller))
}

//! The keys that stand beside the name of any list's file, and `groups`, which serves all lists.

use encoding_rs::Encoding;

use super::{ABILITIES, Groups};
use crate::read::keys::{Absent, Key, Type};
use crate::read::sheet::Separator;
use crate::read::{Field, Table};

const MAX_GROUP_NAMES: usize = 100;

/// A sheet or a column, by its number or its name.
pub const NUMBER_OR_NAME: Type = Type::Either(&[Type::Text, Type::Whole(1, 16_384)]);

pub const ENCODING: Key = Key::new("encoding", "Text encoding", Type::Text)
    .default(Absent::Word("utf-8"))
    .sample("\"windows-1252\"")
    .about(
        "How the letters in a text file are stored, such as windows-1252. If the file names \
         its own encoding with a byte-order mark, that is used instead.",
    );
pub const SHEET: Key = Key::new("sheet", "Spreadsheet tab", NUMBER_OR_NAME)
    .default(Absent::Rule("the only tab, if there is just one"))
    .sample("\"Red\"")
    .about("If your spreadsheet has several tabs, give the name or number of the one to use.");
pub const HEADER: Key = Key::new("header", "First row is headings", Type::Flag)
    .default(Absent::Rule("worked out from the file"))
    .sample("true")
    .about(
        "Turn this on if the first row of the file holds column headings, or off if it does \
         not.",
    );
pub const SEPARATOR: Key = Key::new("separator", "What separates the columns", Type::Text)
    .default(Absent::Rule("worked out from the file"))
    .sample("\"tab\"")
    .about(
        "The text that separates the columns on each line, such as a comma. You can also type \
         the word tab, space (to split at the first space), gaps (to split at runs of spaces) \
         or none.",
    );
pub const HIDDEN_ROWS: Key = Key::new("hidden_rows", "Use hidden rows", Type::Flag)
    .default(Absent::Rule(
        "off, but when “Book format version” is 1 it is on for everything except class lists",
    ))
    .sample("true")
    .about("Also uses the spreadsheet rows that are hidden or filtered out.");

pub const SKIP_ROWS: Key =
    Key::new("skip_rows", "Rows to leave out", Type::Many(&Type::Whole(1, i64::MAX)))
        .sample("[3]")
        .about("The numbers of any rows or lines in the file that you don't want to use.");

/// The names of all those keys.
const NAMES: [&str; 6] =
    [ENCODING.name, SHEET.name, HEADER.name, SEPARATOR.name, HIDDEN_ROWS.name, SKIP_ROWS.name];

/// Reads the table's `encoding`, which is UTF-8 by default. Returns `None` if it is at fault.
pub fn encoding(table: &Table<'_>) -> Option<&'static Encoding> {
    let Some(field) = table.get(ENCODING.name) else { return Some(encoding_rs::UTF_8) };
    let label = field.text()?.replace("latin-", "latin").replace("macroman", "macintosh");
    let encoding = Encoding::for_label_no_replacement(label.as_bytes());
    encoding.or_else(|| field.refuse("unknown-value", format!("unknown encoding \"{label}\"")))
}

pub fn separator(field: Field<'_>) -> Option<Separator> {
    // Spaces and tabs are what matters here, so the text is not trimmed.
    let text = field.raw().as_str().or_else(|| field.wrong_type("text in quotes"))?;
    if text.is_empty() || text.contains(['\n', '\r']) {
        return field.refuse("bad-value", "a separator must be text that stands within a line");
    }
    Some(Separator::named(text))
}

pub fn groups(worksheet: &Table<'_>) -> Groups {
    let table = worksheet.table(Groups::KEY.name);
    let mut groups = Groups::default();
    for (ability, key) in ABILITIES.into_iter().enumerate() {
        let Some(list) = table.get(key) else { continue };
        if !list.has_at_most(MAX_GROUP_NAMES, "an ability", "groups", "use fewer") {
            continue;
        }
        for item in list.items() {
            let Some(name) = item.text_or_whole() else { continue };
            if groups.ability_of(&name).is_some_and(|other| other != ability) {
                let cause = format!("the group \"{name}\" is given for two abilities");
                item.fail("conflict", cause, "keep one of the two");
            }
            groups.add(&name, ability);
        }
    }
    groups
}

/// Reports those of these keys, and of `others`, that a table has without the file that they need.
pub fn refuse_without_file(table: &Table<'_>, others: &[&str], needed: &str) {
    for field in NAMES.iter().chain(others).filter_map(|name| table.get(name)) {
        let cause = format!("`{}` needs {needed}", field.name());
        // The second release let this one pass.
        if field.name() == ENCODING.name && field.raw().is_str() {
            field.warn("unused-key", cause, "remove it");
        } else {
            field.fail("conflict", cause, "add one, or remove this");
        }
    }
}

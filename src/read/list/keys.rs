//! The keys that stand beside the name of any list's file, and `groups`, which serves all lists.

use encoding_rs::Encoding;

use super::{ABILITIES, Groups};
use crate::read::keys::{Absent, Key, Type};
use crate::read::sheet::Separator;
use crate::read::{Field, Table};

const MAX_GROUP_NAMES: usize = 100;

/// A sheet or a column, by its number or its name.
pub const NUMBER_OR_NAME: Type = Type::Either(&[Type::Text, Type::Whole(1, 16_384)]);

pub const ENCODING: Key = Key::new("encoding", "Encoding of the file", Type::Text)
    .default(Absent::Word("utf-8"))
    .sample("\"windows-1252\"")
    .about("The encoding of a text file. A byte-order mark overrides it.");
pub const SHEET: Key = Key::new("sheet", "Sheet", NUMBER_OR_NAME)
    .default(Absent::Rule("the only one"))
    .sample("\"Red\"")
    .about("Which sheet of a workbook to read, by its name or its number.");
pub const HEADER: Key = Key::new("header", "First row is headings", Type::Flag)
    .default(Absent::Rule("found from the file"))
    .sample("true")
    .about("Whether the first row holds headings.");
pub const SEPARATOR: Key = Key::new("separator", "Between the cells", Type::Text)
    .default(Absent::Rule("found from the file"))
    .sample("\"tab\"")
    .about(
        "Any text that stands between the cells of a line; or `tab`, `space` for the line's first \
         space, `gaps` for runs of spaces, or `none`.",
    );
pub const HIDDEN_ROWS: Key = Key::new("hidden_rows", "Use hidden rows", Type::Flag)
    .default(Absent::Rule("false; in format 1, true but for pupils"))
    .sample("true")
    .about("Whether to use the rows of a workbook that are hidden or filtered out.");

/// The names of all those keys.
const NAMES: [&str; 5] = [ENCODING.name, SHEET.name, HEADER.name, SEPARATOR.name, HIDDEN_ROWS.name];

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

//! `[worksheet]`.

use super::reader::{Field, Table};
use super::roster::{self, Column, Level, Pupil};
use super::words::{Words, fill};
use crate::assets::{MEGABYTE, decode};
use crate::diagnostic::{Diagnostic, Place, Source};

const MOST_SETS: usize = 2000;
const MOST_FIELDS: usize = 8;

#[derive(Debug)]
pub struct Worksheet {
    /// `None` to use the book's title.
    pub heading: Option<String>,
    pub instructions: String,
    pub fields: Vec<String>,
    /// The field in which a pupil's name is printed.
    pub name_field: Option<usize>,
    /// Empty for one sheet that all share. Copies are pupils without a name.
    pub pupils: Vec<Pupil>,
    pub has_names: bool,
    pub duplex: bool,
    pub place: Place,
}

impl Pupil {
    /// Puts the name into the blanks of `text`.
    pub fn personalise(&self, text: &str) -> String {
        fill(text, &[("name", &self.name), ("first_name", &self.first_name)])
    }
}

impl Worksheet {
    /// `None` if the roster is at fault.
    pub(super) fn read(table: &Table<'_>, words: &Words) -> Option<Self> {
        let roster = table.get("roster");
        let allowed: &[&str] = if roster.is_some() { &["first_name", "name"] } else { &[] };
        let [heading, instructions] =
            [("heading", 200), ("instructions", 1000)].map(|(key, most)| {
                let field = table.get(key)?;
                field.printed(most).filter(|text| field.allows_blanks(text, allowed))
            });
        let mut fields = match table.get("fields") {
            Some(field) if field.items().count() > MOST_FIELDS => {
                field.fail(
                    "limit",
                    format!("a sheet can have at most {MOST_FIELDS} fields"),
                    "use fewer",
                );
                Vec::new()
            }
            Some(field) => field.items().filter_map(|item| item.printed(40)).collect(),
            None => vec![words.get("name").to_owned(), words.get("date").to_owned()],
        };
        let name_field = roster.map(|_| {
            fields.iter().position(|field| roster::is_name_heading(field)).unwrap_or_else(|| {
                fields.insert(0, words.get("name").to_owned());
                0
            })
        });
        for field in ["column", "encoding"]
            .iter()
            .filter_map(|key| table.get(key))
            .filter(|_| roster.is_none())
        {
            field.fail(
                "conflict",
                format!("`{}` needs a `roster`", field.name()),
                "add one, or remove this",
            );
        }
        let duplex = table.flag("duplex").unwrap_or(true);
        let pupils = match (roster, table.get("copies")) {
            (Some(_), Some(copies)) => {
                copies.fail(
                    "conflict",
                    "a worksheet takes `roster` or `copies`, not both",
                    "remove one of them",
                );
                return None;
            }
            (Some(field), None) => read_roster(field, table)?,
            (None, copies) => {
                let copy =
                    Pupil { name: String::new(), first_name: String::new(), level: Level::Normal };
                vec![
                    copy;
                    copies.and_then(|field| field.whole(1..=MOST_SETS as i64)).unwrap_or(0) as usize
                ]
            }
        };
        Some(Self {
            heading,
            instructions: instructions.unwrap_or_else(|| words.get("instructions").to_owned()),
            fields,
            name_field,
            pupils,
            has_names: roster.is_some(),
            duplex,
            place: table.place(),
        })
    }
}

fn read_roster(field: Field<'_>, table: &Table<'_>) -> Option<Vec<Pupil>> {
    let encoding = table.get("encoding").map_or(Some(encoding_rs::UTF_8), |field| {
        let label = field.text()?.replace("latin-", "latin").replace("macroman", "macintosh");
        let found = encoding_rs::Encoding::for_label_no_replacement(label.as_bytes());
        found.or_else(|| field.refuse("unknown-value", format!("unknown encoding \"{label}\"")))
    });
    let columns = table.get("column").map_or(Some(Vec::new()), |field| {
        let columns = field.each(|item| match item.raw().is_integer() {
            true => item.whole(1..=1000).map(|number| Column::Number(number as usize - 1)),
            false => item.text().map(Column::Heading),
        });
        let too_many = || field.refuse("bad-value", "`column` takes one column, or two".to_owned());
        Some(columns?).filter(|columns| columns.len() <= 2).or_else(too_many)
    });
    let (encoding, columns) = (encoding?, columns?);
    let pupils = field.load(|name, assets, warnings| {
        let text = decode(name, &assets.read(name, 4 * MEGABYTE)?, encoding).map_err(|fault| {
            fault.advise(
                "save it as \"CSV UTF-8\", or name its encoding under [worksheet]: \
                 encoding = \"windows-1252\" suits most files from Excel in Western Europe and the Americas",
            )
        })?;
        let source = Source::new(name, &text);
        let pupils = roster::read(&source, &columns, warnings)?;
        if pupils.len() > MOST_SETS {
            let cause = format!("{name} has {} pupils, and the limit is {MOST_SETS}", pupils.len());
            return Err(Diagnostic::error("limit", cause).advise("split it into several lists"));
        }
        Ok(pupils)
    })?;
    let named = pupils.into_iter().map(|(pupil, place)| {
        field.reader.will_print(&pupil.name, place);
        pupil
    });
    Some(named.collect())
}

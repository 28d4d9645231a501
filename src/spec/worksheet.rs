//! `[worksheet]`.

use super::roster::{self, Column, LeftOut, Roster};
use crate::diagnostic::{Location, Source, counted};
use crate::puzzles::Pupil;
use crate::read::keys::{Absent, Key, Type};
use crate::read::{Field, Table, name_blanks, sheets};
use crate::style::Words;

const MOST_SETS: usize = 2000;
const MOST_FIELDS: usize = 8;
const COLUMN: Type = Type::Either(&[Type::Whole(1, 1000), Type::Text]);

pub const KEYS: &[Key] = &[
    Key::new("heading", "Heading", Type::Printed(200))
        .default(Absent::Rule("the title, or a built-in phrase"))
        .sample("\"A puzzle for {first_name}\"")
        .about(
            "At the top of each sheet. With a roster, `{name}` and `{first_name}` are filled in.",
        ),
    Key::new("instructions", "Instructions", Type::Printed(1000))
        .default(Absent::Rule("a built-in phrase"))
        .sample("\"Use a pencil.\"")
        .about("Under the fields. Names are filled in here too."),
    Key::new("fields", "Lines to fill in", Type::Many(&Type::Printed(40)))
        .default(Absent::Rule("Name, Date"))
        .sample("[\"Name\", \"Date\"]")
        .about("Up to 8 ruled lines."),
    Key::new("roster", "Class list", Type::File(sheets::EXTENSIONS))
        .sample("\"class.csv\"")
        .about("A list of pupils, who each get a set of their own."),
    Key::new("column", "Column of names", Type::Many(&COLUMN))
        .default(Absent::Rule("found from the headings"))
        .sample("\"Pupil\"")
        .about("The roster's column of names, by heading or number; or two, first name first."),
    Key::new("leave_out", "Not pupils", Type::Many(&Type::Text))
        .sample("[\"Tess Hill\"]")
        .about("The names in the roster that get no sheet."),
    sheets::ENCODING,
    Key::new("copies", "Different sets", Type::Whole(1, MOST_SETS as i64))
        .sample("28")
        .about("Instead of a roster: how many different sets."),
    Key::flag("duplex", "Printed on both sides", true)
        .about("Whether each set starts on a fresh sheet when printed on both sides."),
];

#[derive(Debug)]
pub struct Worksheet {
    /// `None` to use the book's title.
    pub heading: Option<String>,
    /// `None` to use those of each page's kind of puzzle.
    pub instructions: Option<String>,
    pub fields: Vec<String>,
    /// The field in which a pupil's name is printed.
    pub name_field: Option<usize>,
    /// Empty for one sheet that all share. Copies are pupils without a name.
    pub pupils: Vec<Pupil>,
    pub left_out: Vec<LeftOut>,
    pub has_names: bool,
    pub duplex: bool,
    pub at: Location,
}

impl Worksheet {
    /// `None` if the roster is at fault.
    pub(super) fn read(table: &Table<'_>, words: &Words) -> Option<Self> {
        let has_names = table.has("roster");
        let with_names = |key: &str| {
            let field = table.get(key)?;
            field.printed().filter(|text| field.allows_blanks(text, name_blanks(has_names)))
        };
        let mut fields = read_fields(table, words);
        let name_field = has_names.then(|| name_field(&mut fields, words));
        let heading = with_names("heading");
        let instructions = with_names("instructions");
        let duplex = table.is_on("duplex");
        let Roster { pupils, left_out } = read_pupils(table)?;
        let pupils = pupils.into_iter().map(|(pupil, _)| pupil).collect();
        Some(Self {
            heading,
            instructions,
            fields,
            name_field,
            has_names,
            duplex,
            pupils,
            left_out,
            at: table.location(),
        })
    }
}

fn read_fields(table: &Table<'_>, words: &Words) -> Vec<String> {
    match table.get("fields") {
        Some(list) if list.has_at_most(MOST_FIELDS, "a sheet", "fields", "use fewer") => {
            list.items().filter_map(|item| item.printed()).collect()
        }
        Some(_) => Vec::new(),
        None => vec![words.get("name").to_owned(), words.get("date").to_owned()],
    }
}

/// The field for the pupil's name, which is added if there is none.
fn name_field(fields: &mut Vec<String>, words: &Words) -> usize {
    if let Some(at) = fields.iter().position(|field| roster::is_name_heading(field)) {
        return at;
    }
    fields.insert(0, words.get("name").to_owned());
    0
}

fn read_pupils(table: &Table<'_>) -> Option<Roster> {
    let Some(roster) = table.get("roster") else {
        for field in
            ["column", "encoding", "leave_out"].into_iter().filter_map(|key| table.get(key))
        {
            let cause = format!("`{}` needs a `roster`", field.name());
            field.fail("conflict", cause, "add one, or remove this");
        }
        let copies = table.whole("copies").unwrap_or(0) as usize;
        return Some(Roster {
            pupils: vec![(Pupil::default(), table.location()); copies],
            left_out: Vec::new(),
        });
    };
    if let Some(copies) = table.get("copies") {
        let cause = "a worksheet takes `roster` or `copies`, not both";
        copies.fail("conflict", cause, "remove one of them");
        return None;
    }
    read_roster(roster, table)
}

fn read_columns(list: Field<'_>) -> Option<Vec<Column>> {
    let columns = list.each(|item| {
        if item.raw().is_integer() {
            item.whole().map(|number| Column::Number(number as usize - 1))
        } else {
            item.text().map(Column::Heading)
        }
    })?;
    if columns.len() > 2 {
        return list.refuse("bad-value", "`column` takes one column, or two");
    }
    Some(columns)
}

fn read_roster(field: Field<'_>, table: &Table<'_>) -> Option<Roster> {
    let encoding = sheets::encoding(table);
    let columns = table.get("column").map_or(Some(Vec::new()), read_columns);
    let (encoding, columns) = encoding.zip(columns)?;

    let roster = field.load(|name, assets, warnings| {
        let text = sheets::load(name, assets, encoding, warnings)?;
        roster::read(&Source::private(name, &text), &columns, warnings)
    });
    let mut roster = roster?;
    if roster.pupils.len() > MOST_SETS {
        let cause = format!(
            "this has {}, and the limit is {MOST_SETS}",
            counted(roster.pupils.len(), "pupil")
        );
        field.fail("limit", cause, "split it into several lists");
        return None;
    }
    if let Some(list) = table.get("leave_out") {
        leave_out(list, &mut roster)?;
    }
    for (pupil, at) in &roster.pupils {
        field.reader.will_print(&pupil.name, at.clone());
    }
    Some(roster)
}

fn leave_out(list: Field<'_>, roster: &mut Roster) -> Option<()> {
    if !list.has_at_most(MOST_SETS, "`leave_out`", "names", "delete their rows instead") {
        return None;
    }
    for item in list.items() {
        let Some(typed) = item.text() else { continue };
        let named =
            roster.pupils.extract_if(.., |(pupil, _)| roster::is_called(&pupil.name, &typed));
        let reason = "it is in `leave_out`";
        roster.left_out.extend(named.map(|(pupil, at)| LeftOut { name: pupil.name, reason, at }));
        if !roster.left_out.iter().any(|row| roster::is_called(&row.name, &typed)) {
            let help = "write the whole name as `puzzlebook check` lists it, or remove it";
            item.warn("unused-key", format!("the roster has nobody called \"{typed}\""), help);
        }
    }
    if roster.pupils.is_empty() {
        list.fail(
            "conflict",
            "this leaves out every pupil",
            "name only the rows that are not pupils",
        );
        return None;
    }
    Some(())
}

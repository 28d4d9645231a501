//! Reads `[worksheet]`: what each sheet says, and whom it is for.

use super::class::{MAX_SETS, read_named_abilities, read_only, read_pupils};
use super::roster::{self, LeftOut, Roster};
use super::term::{self, PrintOrder};
use crate::diagnostic::Location;
use crate::puzzles::{Ability, Pupil};
use crate::read::keys::{Absent, Key, Type, names};
use crate::read::list::{Groups, keys as list};
use crate::read::sheet::EXTENSIONS;
use crate::read::{GroupUse, Table, name_blanks};
use crate::spec_format::SpecFormat;
use crate::style::Words;

const MAX_FIELDS: usize = 8;
const COLUMN: Type = Type::Either(&[Type::Whole(1, 1000), Type::Text]);

pub const KEYS: &[Key] = &[
    Key::new("heading", "Heading", Type::Printed(200))
        .default(Absent::Rule("the title, or a built-in heading if there is none"))
        .sample("\"A puzzle for {first_name}\"")
        .about(
            "The heading at the top of each sheet. With a class list, {name} and {first_name} are \
         replaced with each student's name.",
        ),
    Key::new("instructions", "Instructions", Type::Printed(1000))
        .default(Absent::Rule("built-in instructions for the kind of puzzle"))
        .sample("\"Use a pencil.\"")
        .about(
            "The instructions are printed under the lines to fill in. With a class list, you can \
         use {name} and {first_name} here too.",
        ),
    Key::new("fields", "Lines to fill in", Type::Many(&Type::Printed(40)))
        .default(Absent::Rule("lines for Name and Date"))
        .sample("[\"Name\", \"Date\"]")
        .about(
            "The labels of the lines that students fill in on each sheet. You can have up to 8.",
        ),
    Key::new("roster", "Class list", Type::File(EXTENSIONS)).sample("\"class.csv\"").about(
        "A spreadsheet or text file with your students' names. Each student gets their own \
         set of puzzles.",
    ),
    Key::new("pupils", "Student names", Type::Many(&Type::Text)).sample("[\"Ada Reed\"]").about(
        "For a short list, type the names here instead of choosing a file for “Class list”.",
    ),
    Key::new("only", "Print only these students", Type::Many(&Type::Text))
        .sample("[\"Ada Reed\"]")
        .about(
            "Prints the sheets for just these students, exactly as they are when you print the \
         whole class.",
        ),
    Key::new("per_sheet", "Students on each sheet", Type::OneOf(&[1, 2]))
        .default(Absent::Whole(1))
        .sample("2")
        .about(
            "Choose 2 to turn the paper sideways and print two half-sheets on it, with a line to \
         cut along.",
        ),
    Key::new("order", "Order of the pages", Type::Word(|| names(&PrintOrder::ALL)))
        .default(Absent::Rule("by student, or by week for a term"))
        .sample("\"section\"")
        .about(
            "Keep each student's pages together, or print one section or one week at a time for the \
         whole class. When you print by section, the section's title is added to the heading.",
        ),
    Key::new("column", "Column of names", Type::Many(&COLUMN))
        .default(Absent::Rule("worked out from the headings"))
        .sample("\"Pupil\"")
        .about(
            "The column of the class list that holds the names, by its heading or its number. If \
         first and last names are in two columns, give both, starting with the first names.",
        ),
    Key::new("leave_out", "Names to leave out", Type::Many(&Type::Text))
        .sample("[\"Tess Hill\"]")
        .about("Any names in the class list that should not get a sheet."),
    Key::new("easier_for", "Easier puzzles for", Type::Many(&Type::Text))
        .sample("[\"Ada Reed\"]")
        .about("These students get easier puzzles, whatever the class list says."),
    Key::new("harder_for", "Harder puzzles for", Type::Many(&Type::Text))
        .sample("[\"Ada Reed\"]")
        .about("These students get harder puzzles, whatever the class list says."),
    Groups::KEY,
    term::WORDS_KEY,
    term::ACTIVITIES,
    list::SHEET,
    list::HEADER,
    list::SEPARATOR,
    list::HIDDEN_ROWS,
    list::SKIP_ROWS,
    list::ENCODING,
    Key::new("copies", "Number of different sets", Type::Whole(1, MAX_SETS as i64))
        .sample("28")
        .about(
            "How many different sets of sheets to make, without names. Use this instead of a \
         class list.",
        ),
    Key::new("duplex", "Printed on both sides", Type::Flag)
        .default(Absent::Rule("off; when “Book format version” is 1, on except for half-sheets"))
        .sample("false")
        .about("Starts each student's set on a fresh sheet of paper when you print on both sides."),
];

#[derive(Debug)]
pub struct Worksheet {
    /// The heading of each sheet, or `None` to use the book's title.
    pub heading: Option<String>,
    /// The instructions, or `None` to use those of each page's kind of puzzle.
    pub instructions: Option<String>,
    pub fields: Vec<String>,
    /// The field in which a pupil's name is printed.
    pub name_field: Option<usize>,
    /// The pupils, or none if all share one sheet. Each of `copies` is a pupil without a name.
    pub pupils: Vec<Pupil>,
    /// The sets that are printed.
    pub printed: Vec<usize>,
    pub left_out: Vec<LeftOut>,
    pub has_names: bool,
    pub duplex: bool,
    pub has_halves: bool,
    pub order: PrintOrder,
    /// If each set is a group's master, this has the groups' names, where they are known.
    pub masters: Vec<Option<String>>,
    pub location: Location,
}

impl Worksheet {
    /// Returns `None` if the roster is at fault.
    pub(super) fn read(table: &Table<'_>, words: &Words) -> Option<Self> {
        let has_names = has_names(table);
        let with_names = |key: &str| {
            let field = table.get(key)?;
            field.printed().filter(|text| field.allows_blanks(text, name_blanks(has_names)))
        };
        let mut fields = read_fields(table, words);
        let name_field = has_names.then(|| name_field(&mut fields, words));
        let heading = with_names("heading");
        let instructions = with_names("instructions");
        let has_halves = table.whole("per_sheet") == Some(2);
        let is_first_format = table.reader.format.get() == SpecFormat::FIRST;
        let duplex = table.flag("duplex").unwrap_or(is_first_format && !has_halves);
        let Roster { pupils, left_out } = read_pupils(table)?;
        let mut pupils: Vec<_> = pupils.into_iter().map(|(pupil, _)| pupil).collect();
        if has_names {
            read_named_abilities(table, &mut pupils);
        }
        Some(Self {
            heading,
            instructions,
            fields,
            name_field,
            has_names,
            duplex,
            has_halves,
            order: PrintOrder::read(table),
            masters: Vec::new(),
            printed: read_only(table, &pupils)?,
            pupils,
            left_out,
            location: table.location(),
        })
    }

    /// Makes a set for each group that has words of its own.
    pub(super) fn add_masters(&mut self, groups: &[GroupUse; 3]) {
        for (group, ability) in
            groups.iter().zip([Ability::Easier, Ability::Normal, Ability::Harder])
        {
            if group.has_words {
                self.pupils.push(Pupil { ability, ..Pupil::default() });
                self.masters.push(group.name.clone());
                self.printed = (0..self.pupils.len()).collect();
            }
        }
    }

    /// Whether each pupil has a set of their own.
    pub fn has_class(&self) -> bool {
        !self.pupils.is_empty() && self.masters.is_empty()
    }
}

pub fn has_names(table: &Table<'_>) -> bool {
    table.has("roster") || table.has("pupils")
}

fn read_fields(table: &Table<'_>, words: &Words) -> Vec<String> {
    match table.get("fields") {
        Some(list) if list.has_at_most(MAX_FIELDS, "a sheet", "fields", "use fewer") => {
            list.items().filter_map(|item| item.printed()).collect()
        }
        Some(_) => Vec::new(),
        None => vec![words.get("name").to_owned(), words.get("date").to_owned()],
    }
}

/// Returns the index of the field for the pupil's name, and adds that field if there is none.
fn name_field(fields: &mut Vec<String>, words: &Words) -> usize {
    if let Some(index) = fields.iter().position(|field| roster::is_name_heading(field)) {
        return index;
    }
    fields.insert(0, words.get("name").to_owned());
    0
}

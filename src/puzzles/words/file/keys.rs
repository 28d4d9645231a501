//! The keys of a file of words.

use super::layout::Shape;
use crate::read::keys::{Absent, Key, Type, names};
use crate::read::list::Role;
use crate::read::list::keys::{NUMBER_OR_NAME, SHEET};
use crate::read::sheet::EXTENSIONS;

pub const ROLES: [Role; 8] = [
    Role::Word,
    Role::Clue,
    Role::List,
    Role::Group,
    Role::Note,
    Role::Ability(0),
    Role::Ability(1),
    Role::Ability(2),
];
const SEVERAL: Type = Type::Many(&NUMBER_OR_NAME);

const COLUMN_KEYS: &[Key] = &[
    Key::new("word", "Word", SEVERAL)
        .sample("\"French\"")
        .about("The column of words, or several."),
    Key::new("clue", "Clue", SEVERAL)
        .sample("2")
        .about("The column of clues, or one for each column of words."),
    Key::new("list", "Names of lists", NUMBER_OR_NAME)
        .sample("\"Week\"")
        .about("Says which list each row belongs to. An empty cell continues the list above."),
    Key::new("group", "Groups", NUMBER_OR_NAME)
        .sample("\"Group\"")
        .about("Says which group of pupils each row is for."),
    Key::new("note", "Notes", NUMBER_OR_NAME)
        .sample("\"Fact\"")
        .about("A text for each list, which is printed under its puzzles."),
    Key::new("easier", "Easier words", NUMBER_OR_NAME)
        .sample("\"Red\"")
        .about("The words for pupils who get easier puzzles."),
    Key::new("normal", "Normal words", NUMBER_OR_NAME)
        .sample("\"Blue\"")
        .about("The words for pupils in the middle."),
    Key::new("harder", "Harder words", NUMBER_OR_NAME)
        .sample("\"Green\"")
        .about("The words for pupils who get harder puzzles."),
];

pub const FILE: Key = Key::new("file", "Word file", Type::File(EXTENSIONS))
    .sample("\"words.csv\"")
    .about("A text file or a workbook, with one list or several.");
pub const SHEETS: Key = Key { value: SEVERAL, ..SHEET }
    .about("Which sheet of a workbook to read, by its name or its number; or several.");
pub const LAYOUT: Key = Key::new("layout", "Layout", Type::Word(|| names(&Shape::ALL)))
    .default(Absent::Rule("found from the file"))
    .sample("\"rows\"")
    .about(
        "A row for each word; a column or a row for each list; lists under headings; a list in one \
         cell; or a word in every cell.",
    );
pub const COLUMNS: Key = Key::new("columns", "Columns", Type::Table(COLUMN_KEYS))
    .default(Absent::Rule("found from the headings"))
    .sample("{ word = 1, clue = 2 }")
    .about("What each column holds, by its heading or its number. Any others are passed over.");
pub const LISTS: Key = Key::new("lists", "Only these lists", SEVERAL)
    .default(Absent::Rule("all of them"))
    .sample("[\"Week 3\"]")
    .about("Which of the file's lists to use, by their names or their numbers.");

/// The names of the keys that only a file of words has.
pub const NAMES: [&str; 3] = [LAYOUT.name, COLUMNS.name, LISTS.name];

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
    Key::new("word", "Column of words", SEVERAL).sample("\"French\"").about(
        "The column that holds the words, by its heading or its number. You can give several.",
    ),
    Key::new("clue", "Column of clues", SEVERAL).sample("2").about(
        "The column that holds the clues. If you have several columns of words, you can give \
         a column of clues for each.",
    ),
    Key::new("list", "Column of list names", NUMBER_OR_NAME).sample("\"Week\"").about(
        "The column that says which list each row belongs to, such as Week 1. A row with an \
         empty cell here belongs to the list above it.",
    ),
    Key::new("group", "Column of groups", NUMBER_OR_NAME)
        .sample("\"Group\"")
        .about("The column that says which group of students each row is for."),
    Key::new("note", "Column of notes", NUMBER_OR_NAME).sample("\"Fact\"").about(
        "The column that holds a note for each list, such as a fun fact. The note is printed \
         under that list's puzzles.",
    ),
    Key::new("easier", "Column of easier words", NUMBER_OR_NAME)
        .sample("\"Red\"")
        .about("The column of words for students who get easier puzzles."),
    Key::new("normal", "Column of normal words", NUMBER_OR_NAME)
        .sample("\"Blue\"")
        .about("The column of words for students in the middle group."),
    Key::new("harder", "Column of harder words", NUMBER_OR_NAME)
        .sample("\"Green\"")
        .about("The column of words for students who get harder puzzles."),
];

pub const FILE: Key = Key::new("file", "File of words", Type::File(EXTENSIONS))
    .sample("\"words.csv\"")
    .about("A text file or spreadsheet that holds one word list or several.");
pub const SHEETS: Key = Key { value: SEVERAL, ..SHEET }.about(
    "If your spreadsheet has several tabs, give the name or number of the one to use. You \
         can give more than one.",
);
pub const LAYOUT: Key =
    Key::new("layout", "How the file is laid out", Type::Word(|| names(&Shape::ALL)))
        .default(Absent::Rule("worked out from the file"))
        .sample("\"rows\"")
        .about(
            "Choose table if each word has its own row, and columns or rows if each list has its \
         own column or row. Choose headings for lists under headings, in-cell for a whole \
         list in one cell, or cells for a word in every cell.",
        );
pub const COLUMNS: Key = Key::new("columns", "What each column holds", Type::Table(COLUMN_KEYS))
    .default(Absent::Rule("worked out from the headings"))
    .sample("{ word = 1, clue = 2 }")
    .about(
        "Say which column holds what, by its heading or its number. Any other columns are \
         ignored.",
    );
pub const LISTS: Key = Key::new("lists", "Use only these lists", SEVERAL)
    .default(Absent::Rule("all the lists"))
    .sample("[\"Week 3\"]")
    .about("If the file has several lists, give the names or numbers of the ones you want.");

/// The names of the keys that only a file of words has.
pub const NAMES: [&str; 3] = [LAYOUT.name, COLUMNS.name, LISTS.name];

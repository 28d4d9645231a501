//! The keys that say how a list of words or clues is set.

use super::drawing::MAX_COLUMNS;
use crate::read::Table;
use crate::read::keys::{Absent, Key, Type, names};
use crate::style::ListLook;

const CASES: [(&str, bool); 2] = [("typed", false), ("upper", true)];

pub const COLUMNS: Key =
    Key::new("list_columns", "Columns in the list", Type::Whole(1, MAX_COLUMNS as i64))
        .default(Absent::Rule("as many as fit"))
        .sample("3")
        .about("How many columns the list of words or clues is printed in. It gets fewer only if its words would not fit them.");
pub const LETTERS: Key =
    Key::new("list_letters", "Letters in the list", Type::Word(|| names(&CASES)))
        .default(Absent::Word("typed"))
        .sample("\"upper\"")
        .about("Print the listed words as you typed them, or all in capital letters.");
pub const FACING: Key = Key::new("facing", "List on the facing page", Type::Flag)
    .default(Absent::Rule("on only if the puzzle would otherwise be cramped"))
    .sample("true")
    .about(
        "Prints the words, clues or questions on the page opposite the puzzle, or on the back of \
         a worksheet. This gives the puzzle a whole page.",
    );

/// Reads those of the keys above that are among a kind's `keys`.
pub fn read_list_look(table: &Table<'_>, keys: &[Key]) -> ListLook {
    let has = |wanted: &Key| keys.iter().any(|key| key.name == wanted.name);
    let mut look = ListLook::default();
    if has(&COLUMNS) {
        look.columns = table.whole(COLUMNS.name).map(|count| count as usize);
        look.is_upper = table.choice(LETTERS.name, &CASES);
    }
    if has(&FACING) {
        look.is_facing = table.flag(FACING.name);
    }
    look
}

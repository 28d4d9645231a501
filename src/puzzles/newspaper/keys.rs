//! The keys that crosswords and codewords share.

use std::ops::RangeInclusive;

use crate::puzzles::words::BANK_FILE;
use crate::read::keys::{Absent, Key, Type};
use crate::read::{Table, values};

pub const BANK: Key = Key::new("bank", "Your own bank of words", BANK_FILE)
    .default(Absent::Rule("the built-in bank, which is in English"))
    .sample("{ file = \"bank.csv\" }")
    .about(
        "A file of some thousands of words, in any language, that fill the grids in place of ours. \
         For crosswords each needs a clue, and may come again with another.",
    );
pub const SIZE: Type = Type::Either(&[Type::Whole(5, 15), Type::Text]);

/// Reads a grid's size, as 13 or as "13x13". `grids` says in a message which grids these are.
pub fn read_size(table: &Table<'_>, sizes: RangeInclusive<usize>, grids: &str) -> Option<usize> {
    let field = table.get("size")?;
    let number = field.raw().as_integer().map(|number| number.as_str().to_owned());
    let text = number.or_else(|| field.text())?;
    if let Some([columns, rows]) = values::grid_size(&text)
        && columns == rows
        && sizes.contains(&rows)
    {
        return Some(rows);
    }
    let (least, most) = sizes.into_inner();
    let cause = format!("{grids} are square, with {least} to {most} cells on each side");
    field.fail("bad-value", cause, "write one number, such as size = 13");
    None
}

//! The user's own puzzles, as they are typed, pasted or saved: one to a line, or as grids.

mod abreast;
mod cells;
mod file;
mod grids;

use std::collections::HashSet;
use std::rc::Rc;

use super::v1::SIZES;
use crate::diagnostic::{Diagnostic, Noun, Source};
use crate::read::Field;
use crate::read::keys::{Key, Type};
use crate::read::list::{Candidate, Content, ListInput, ReadList, Standing, keys as list};
use crate::read::sheet::{EXTENSIONS, Hints, Row, Separator};

pub use grids::Given;

pub const FILE_KEYS: &[Key] = &[
    Key::new("file", "File of puzzles", Type::File(EXTENSIONS)).sample("\"mine.txt\"").about(
        "A text file or spreadsheet of your own sudoku. Put a whole puzzle on each line, or \
         write out each grid with one row on each line.",
    ),
    list::SHEET,
    list::HEADER,
    list::SEPARATOR,
    list::HIDDEN_ROWS,
    list::SKIP_ROWS,
    list::ENCODING,
];

const PUZZLES: Content = Content {
    noun: Noun::new("puzzle", "puzzles"),
    labels: ["", ""],
    is_private: false,
    hints: Hints { is_tag: |_| false, is_heading: |_| false },
};

pub fn read_all(list: Field<'_>) -> Option<Vec<Given>> {
    let read = |item: Field<'_>| {
        if item.raw().is_table() { read_file(item) } else { Some(vec![read_typed(item)?]) }
    };
    let puzzles = list.each(read)?.concat();
    if let Some(puzzle) = puzzles.iter().find(|puzzle| puzzle.counts_from_zero) {
        let highest = if puzzle.size == SIZES[SIZES.len() - 1] { 'G' } else { 'C' };
        let cause = format!(
            "these puzzles count from 0 and ours from 1, so 0 is printed as the highest digit, {}",
            puzzle.size
        );
        let warning = Diagnostic::warning("digit-replaced", cause)
            .advise(format!("to be rid of this warning, write {highest} for each 0"));
        list.reader.report(warning.at(&puzzle.location));
    }
    Some(puzzles)
}

fn read_typed(item: Field<'_>) -> Option<Given> {
    let text = item.raw().as_str().map(str::to_owned).or_else(|| item.text())?;
    item.refuse_file_name(&text, "given")?;
    let puzzle = item.accept(grids::read_one(&text, item.location()))?;
    if puzzle.is_full() {
        item.fail(
            "bad-puzzle",
            "this grid has no empty cell",
            "give the puzzle, and not its solution",
        );
        return None;
    }
    Some(puzzle)
}

fn read_file(item: Field<'_>) -> Option<Vec<Given>> {
    let table = item.table()?;
    let file =
        table.get("file").or_else(|| item.refuse("bad-value", "this table needs a `file`"))?;
    let (input, mut sheet) = ListInput::open(file, &table, &PUZZLES)?;
    let hidden = |rows: &[Row]| {
        HashSet::from_iter(rows.iter().filter(|row| row.is_hidden).map(|row| row.number))
    };
    let all_hidden: HashSet<_> = hidden(&sheet.rows);
    input.settle_hidden_rows(&mut sheet);
    let mut skipped = &all_hidden - &hidden(&sheet.rows);
    skipped.extend(sheet.skipped.iter().map(|row| row.number));

    // A grid's rows may be split by several marks at once, so its lines are read as text.
    let source = match &input.separator {
        Some(Separator::Text(mark)) => {
            Source::new(&sheet.source.name, &sheet.source.text.replace(mark, "\t"))
        }
        _ => sheet.source.clone(),
    };
    let (puzzles, omissions) = input.accept(file::read(&source, &skipped, input.header))?;
    let entries = puzzles.iter().map(|puzzle| vec![written(puzzle)]).collect();
    let candidate = Candidate {
        content: puzzles,
        standing: Standing::Plausible,
        header: None,
        roles: Vec::new(),
        layout: "puzzles in lines or grids".to_owned(),
        keys: String::new(),
        lists: vec![ReadList { entries, ..ReadList::default() }],
        omissions: [sheet.omissions.clone(), omissions].concat(),
        sheet: Rc::new(sheet),
    };
    input.choose(vec![candidate], |_, _| true)
}

/// Writes a puzzle on one line, with A for 10.
fn written(puzzle: &Given) -> String {
    const RADIX: u32 = 36;
    let symbol =
        |&digit: &u8| char::from_digit(digit.into(), RADIX).filter(|_| digit > 0).unwrap_or('.');
    puzzle.digits.iter().map(symbol).collect::<String>().to_uppercase()
}

//! What the report, `check` and a key in words say of a word search.

use super::puzzle::WordSearch;
use super::v1::Placed;
use crate::geometry::decimal;
use crate::puzzles::Measure;
use crate::puzzles::details::{Details, PlacedWord};
use crate::style::Words;

pub fn details(search: &WordSearch) -> Details {
    let word = |placed: &Placed| PlacedWord {
        text: placed.word.entry.text.clone(),
        row: placed.row,
        column: placed.column,
        direction: placed.direction.name(),
        length: placed.word.cells.len(),
        number: None,
        clue: None,
    };
    Details::WordSearch {
        rows: search.shown().chunks(search.draft.frame.width).map(<[_]>::to_vec).collect(),
        words: search.draft.placed.iter().map(word).collect(),
        message: search.labels.message.clone(),
    }
}

pub fn measures(search: &WordSearch, scale: f64) -> Vec<Measure> {
    vec![
        Measure { before: ", size ", value: search.draft.frame.size(), after: "" },
        Measure { before: ", ", value: search.draft.placed.len().to_string(), after: " words" },
        Measure { before: ", cells of ", value: decimal(scale, 0), after: " pt" },
    ]
}

/// Its message, or else each word with the row and the column where it begins.
pub fn answer(search: &WordSearch, words: &Words) -> String {
    let start = |placed: &Placed| {
        format!("{} {}/{}", placed.word.entry.text, placed.row + 1, placed.column + 1)
    };
    let starts = || Vec::from_iter(search.draft.placed.iter().map(start)).join(", ");
    search
        .labels
        .message
        .clone()
        .unwrap_or_else(|| format!("{} ({})", starts(), words.get("row_and_column")))
}

//! What the report, `check` and a key in words say of a crossword.

use super::puzzle::Crossword;
use crate::geometry::{MM, decimal};
use crate::puzzles::Measure;
use crate::puzzles::details::{Details, PlacedWord};
use crate::style::Words;

pub fn details(crossword: &Crossword) -> Details {
    let mut words = Vec::new();
    for (run, word) in &crossword.answers {
        let [row, column] = crossword.grid().row_and_column(run.cells[0]);
        words.push(PlacedWord {
            text: word.entry.text.clone(),
            row,
            column,
            direction: if run.is_down { "down" } else { "right" },
            length: run.cells.len(),
            number: Some(run.number),
            clue: word.entry.clue.clone().filter(|_| !crossword.labels.is_fill_in),
        });
    }
    Details::Crossword {
        rows: crossword.shown().chunks(crossword.width).map(<[_]>::to_vec).collect(),
        words,
        hints: crossword.givens.iter().map(|&cell| crossword.grid().row_and_column(cell)).collect(),
    }
}

pub fn measures(crossword: &Crossword, scale: f64) -> Vec<Measure> {
    let size = crossword.grid().extent();
    vec![
        Measure { before: ", size ", value: format!("{}x{}", size.width, size.height), after: "" },
        Measure { before: ", ", value: crossword.answers.len().to_string(), after: " words" },
        Measure { before: ", cells of ", value: decimal(scale / MM, 1), after: " mm" },
    ]
}

/// A fill-in has no numbers, so its words come in the order of their first cells.
pub fn answer(crossword: &Crossword, words: &Words) -> String {
    let mut parts = Vec::new();
    for alike in crossword.answers.chunk_by(|a, b| a.0.is_down == b.0.is_down) {
        let mut texts = Vec::new();
        for (run, word) in alike {
            let number = if crossword.labels.is_fill_in {
                String::new()
            } else {
                format!("{} ", run.number)
            };
            texts.push(number + &word.entry.text);
        }
        parts.push(format!(
            "{}: {}.",
            words.get(if alike[0].0.is_down { "down" } else { "across" }),
            texts.join(", ")
        ));
    }
    parts.join(" ")
}

//! A crossword in the ipuz format, version 2, which solving apps read. See <https://ipuz.org>.

use serde_json::{Value, json};

use super::page::{Listing, clue_text};
use super::puzzle::Crossword;
use crate::diagnostic::Diagnostic;
use crate::puzzles::Credits;
use crate::style::Words;

const BLOCK: &str = "#";

pub fn no_puzzle_for_apps() -> Diagnostic {
    Diagnostic::error(
        "bad-value",
        "ipuz files are made of crosswords with clues, and this book has none",
    )
    .advise("choose another format, such as svg or png")
}

/// Titles and clues are HTML in ipuz.
fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('\u{a0}', " ")
}

/// Returns `None` unless its clues are all in words.
pub fn ipuz(crossword: &Crossword, credits: &Credits, words: &Words) -> Option<Value> {
    if crossword.labels.is_fill_in
        || crossword.answers.iter().any(|(_, word)| word.entry.picture.is_some())
    {
        return None;
    }
    let shown = crossword.shown();
    let solution: Vec<_> = shown
        .iter()
        .map(|cell| if cell.is_empty() { BLOCK.to_owned() } else { cell.to_uppercase() })
        .collect();
    let mut puzzle: Vec<_> =
        shown.iter().map(|cell| if cell.is_empty() { json!(BLOCK) } else { json!(0) }).collect();
    let mut clues = [Vec::new(), Vec::new()];
    for (run, word) in &crossword.answers {
        puzzle[run.cells[0]] = json!(run.number);
        let text = clue_text(word, Listing::of(crossword), words);
        clues[usize::from(run.is_down)].push(json!([run.number, escaped(&text)]));
    }
    for &cell in &crossword.givens {
        puzzle[cell] = json!({ "cell": puzzle[cell], "value": solution[cell] });
    }
    let mut document = json!({
        "version": "http://ipuz.org/v2",
        "kind": ["http://ipuz.org/crossword#1"],
        "title": escaped(&credits.title),
        "dimensions": { "width": crossword.width, "height": crossword.height },
        "block": BLOCK,
        "empty": 0,
        "puzzle": Vec::from_iter(puzzle.chunks(crossword.width)),
        "solution": Vec::from_iter(solution.chunks(crossword.width)),
        "clues": { "Across": clues[0], "Down": clues[1] },
    });
    for (field, text) in [("author", &credits.author), ("publication", &credits.book)] {
        if let Some(text) = text {
            document[field] = json!(escaped(text));
        }
    }
    Some(document)
}

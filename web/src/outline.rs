//! Describes an edition as the app shows it.

use puzzlebook::{Details, Edition, Puzzle, Role, editor};
use serde_json::{Value, json};

fn has_clues(puzzle: &Puzzle) -> bool {
    matches!(&puzzle.details, Some(Details::Crossword { words, .. }) if words[0].clue.is_some())
}

pub fn outline(edition: &Edition<'_>) -> Value {
    let file = |role: Role| {
        json!({
            "role": role,
            "name": role.path("book.pdf".as_ref()),
            "sizes": edition.page_sizes(role),
            "regions": editor::regions(edition, role),
        })
    };
    let puzzle = |(entry, set): (&Puzzle, usize)| {
        json!({
            "number": entry.number,
            "section": entry.section - 1,
            "place": entry.place,
            "set": set,
            "page": entry.puzzle.page,
            "box": entry.puzzle.bounds,
            "code": entry.code,
            "fingerprint": entry.fingerprint,
        })
    };
    let puzzles = edition.report("book.pdf").puzzles;
    let week = |(first, name): (usize, String)| json!({ "name": name, "page": puzzles[first].puzzle.page });
    json!({
        "weeks": Value::from_iter(editor::weeks(edition).into_iter().map(week)),
        "files": Value::from_iter(edition.roles().into_iter().map(file)),
        "puzzles": Value::from_iter(puzzles.iter().zip(editor::sets(edition)).map(puzzle)),
        "hasIpuz": puzzles.iter().any(has_clues),
        "tally": edition.tally(),
        "pupils": editor::pupils(edition),
        "uploadForm": editor::upload_form(edition),
        "coverArt": editor::cover_art_pixels(edition),
    })
}

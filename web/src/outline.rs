//! Describes an edition as the app shows it.

use puzzlebook::{Details, Edition, Puzzle, Role, editor};
use serde_json::{Value, json};

fn has_clues(puzzle: &Puzzle) -> bool {
    matches!(&puzzle.details, Some(Details::Crossword { words, .. }) if words[0].clue.is_some())
}

/// Returns the file and the run of its pages that hold these puzzles' answers.
fn key_pages(puzzles: &[Puzzle]) -> Option<Value> {
    let places = || puzzles.iter().filter_map(|puzzle| puzzle.solution.as_ref());
    let pages = [places().map(|place| place.page).min()?, places().map(|place| place.page).max()?];
    Some(json!({ "role": places().next()?.file, "pages": pages }))
}

/// A week runs up to the next, and the last one up to its answers or the end of the file.
fn weeks(edition: &Edition<'_>, puzzles: &[Puzzle]) -> Value {
    let starts = editor::weeks(edition);
    if starts.is_empty() {
        return json!([]);
    }

    let regions = editor::regions(edition, Role::Book);
    let first_key = regions.iter().find(|region| region.key.starts_with("solutions"));
    let end = first_key.map_or(edition.page_sizes(Role::Book).len() + 1, |region| region.page);
    let page_of =
        |week: usize| starts.get(week).map_or(end, |(first, _)| puzzles[*first].puzzle.page);
    let week = |(index, (first, title)): (usize, &(usize, String))| {
        let name = if title.is_empty() { format!("Week {}", index + 1) } else { title.clone() };
        let last_page = page_of(index + 1).saturating_sub(1).max(page_of(index));
        let end = starts.get(index + 1).map_or(puzzles.len(), |(first, _)| *first);
        json!({
            "name": name,
            "pages": [page_of(index), last_page],
            "key": key_pages(&puzzles[*first..end]),
        })
    };
    starts.iter().enumerate().map(week).collect()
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
    json!({
        "weeks": weeks(edition, &puzzles),
        "files": Value::from_iter(edition.roles().into_iter().map(file)),
        "puzzles": Value::from_iter(puzzles.iter().zip(editor::sets(edition)).map(puzzle)),
        "hasIpuz": puzzles.iter().any(has_clues),
        "tally": edition.tally(),
        "pupils": editor::pupils(edition),
        "uploadForm": editor::upload_form(edition),
        "coverArt": editor::cover_art_pixels(edition),
    })
}

//! Draws crosswords: with their clues, as solutions and in the rules.

use std::collections::BTreeSet;

use super::puzzle::Crossword;
use super::v1::NAME;
use crate::diagnostic::Diagnostic;
use crate::draw::{Colour, Path};
use crate::geometry::{Affine, Point, Rect, Size, corners, scale_of};
use crate::puzzles::drawing::{Figure, Lead, Lettering, Row, Spread, View, Wish};
use crate::puzzles::words::{Speller, Word};
use crate::random::Stream;
use crate::style::{Canvas, MIN_TYPE, Scale, Tile, Words};

/// The size of letters, in cells.
pub const LETTER: f64 = 0.66;
/// A letter that is given is smaller, and stands clear of the number.
const GIVEN_LETTER: f64 = 0.55;
const GIVEN_SHIFT: f64 = 0.08;
/// The smallest cell that holds a number and a pencilled letter, in points.
pub const MIN_CELL: f64 = 14.0;
/// The largest cell, and the type of clues and of lists, on a letter page, in points.
const MAX_CELL: f64 = 56.0;
const CLUE_TYPE: f64 = 12.5;
const LIST_TYPE: f64 = 15.0;

impl Figure for Crossword {
    fn size(&self, _: View) -> Size {
        self.grid().extent()
    }

    fn paint(&self, canvas: &mut Canvas<'_>, transform: Affine, view: View) {
        let grid = self.grid();
        let shown = self.shown();
        let filled = self.filled_cells(view);
        if view == View::Showpiece
            && let Some(wash) = canvas.wash(canvas.palette.accent)
        {
            grid.shade(canvas, transform, filled.iter().copied(), wash);
        }
        let cells = (0..shown.len()).filter(|&cell| !shown[cell].is_empty());
        grid.outline_cells(canvas, transform, cells);

        let has_numbers =
            view == View::Puzzle && !self.labels.is_fill_in && scale_of(transform) >= MIN_CELL;
        let (size, shift) = if has_numbers { (GIVEN_LETTER, GIVEN_SHIFT) } else { (LETTER, 0.0) };
        if has_numbers {
            let starts = self.answers.iter().map(|(run, _)| (run.number, run.cells[0]));
            for (number, cell) in BTreeSet::from_iter(starts) {
                grid.number_cell(canvas, transform, cell, number);
            }
        }
        let text = |cell: usize| {
            if view == View::Solution || filled.contains(&cell) { shown[cell].as_str() } else { "" }
        };
        let texts = grid.centred((0..shown.len()).map(text));
        let typical_letter = self.labels.speller.typical();
        let lettering = Lettering::new(&canvas.style.letters, size, typical_letter, texts);
        lettering.draw(canvas, transform * Affine::translate((shift, shift)), Colour::BLACK);
    }
}

impl Crossword {
    /// Lists the cells whose letters show before it is solved.
    fn filled_cells(&self, view: View) -> Vec<usize> {
        if view != View::Showpiece {
            return self.givens.clone();
        }
        self.answers.iter().step_by(2).flat_map(|(run, _)| run.cells.iter().copied()).collect()
    }

    /// Lists the clues across, the clues down, and any word bank.
    fn clues(&self, words: &Words) -> Vec<Row> {
        let mut rows = Vec::new();
        for group in self.answers.chunk_by(|(a, _), (b, _)| a.is_down == b.is_down) {
            let (first_run, _) = &group[0];
            let heading = if first_run.is_down { "down" } else { "across" };
            rows.push(Row::new(Lead::Heading, words.get(heading)));
            for (run, word) in group {
                let clue = word.entry.clue.as_deref().unwrap_or("");
                let lengths = format!("({})", lengths(word, self.labels.speller));
                // A clue from another crossword has them already.
                let clue = clue.strip_suffix(&lengths).map_or(clue, str::trim_end);
                let text = format!("{clue}\u{a0}{lengths}");
                rows.push(Row::new(Lead::Number(run.number), text));
            }
        }
        if self.labels.has_bank {
            let bank: Vec<_> =
                self.sorted_words().iter().map(|word| word.entry.text.as_str()).collect();
            rows.extend([
                Row::new(Lead::Heading, words.get("word_bank")),
                Row::new(Lead::None, bank.join("\u{a0}· ")),
            ]);
        }
        rows
    }

    fn sorted_words(&self) -> Vec<&Word> {
        let mut sorted: Vec<&Word> = self.answers.iter().map(|(_, word)| &**word).collect();
        sorted.sort_by_cached_key(|word| word.sort_key());
        sorted
    }

    /// Lists a fill-in's words, under a heading for each length.
    fn by_length(&self, words: &Words) -> Vec<Row> {
        let mut sorted = self.sorted_words();
        sorted.sort_by_key(|word| word.cells.len());
        let mut rows = Vec::new();
        for group in sorted.chunk_by(|a, b| a.cells.len() == b.cells.len()) {
            let heading = words.with("letters", &[("count", &group[0].cells.len())]);
            rows.push(Row::new(Lead::Heading, heading));
            rows.extend(group.iter().map(|word| Row::new(Lead::Tick, &word.entry.text)));
        }
        rows
    }
}

/// Returns the lengths that follow a clue: "3,5" for "ice cream", and "1-5" for "T-shirt".
fn lengths(word: &Word, speller: Speller) -> String {
    let hyphenated_lengths = |phrase: &str| {
        let counts = phrase.split(['-', '‐', '–']).map(|part| speller.cells(part).len());
        Vec::from_iter(counts.filter(|&count| count > 0).map(|count| count.to_string())).join("-")
    };
    Vec::from_iter(
        word.entry
            .hidden()
            .split_whitespace()
            .map(hyphenated_lengths)
            .filter(|part| !part.is_empty()),
    )
    .join(",")
}

/// Lays out a grid and its clues or words on the tile's stage.
pub fn spread<'a>(
    canvas: &Canvas<'_>,
    rows: &'a [Row],
    grid: Size,
    has_clues: bool,
    tile: &Tile,
) -> Option<Spread<'a>> {
    let scale = tile.scale;
    let is_large_print = scale.least > MIN_TYPE;
    let type_on_letter = if has_clues { CLUE_TYPE } else { LIST_TYPE };
    let wish = Wish {
        grid,
        cell_to_type: if is_large_print { 1.0 / LETTER } else { 2.1 },
        largest_cell: (MAX_CELL * scale.length).max(scale.least / LETTER),
        largest_type: (scale.text * type_on_letter).min(20.0 * scale.length).max(9.5),
    };
    Spread::new(canvas, rows, tile.stage, scale, wish)
}

/// Draws a puzzle with its clues, and returns the transform from the grid's cells to the page.
pub fn puzzle(canvas: &mut Canvas<'_>, crossword: &Crossword, tile: &Tile) -> Affine {
    let words = canvas.words;
    let is_fill_in = crossword.labels.is_fill_in;
    let rows = if is_fill_in { crossword.by_length(words) } else { crossword.clues(words) };
    let Some(spread) = spread(canvas, &rows, crossword.grid().extent(), !is_fill_in, tile)
        .filter(|spread| is_fill_in || spread.cell >= MIN_CELL)
    else {
        let fault = Diagnostic::error("no-room", "there is no room for a crossword with its clues");
        canvas.report(fault.advise("use a larger page, fewer words or shorter clues"));
        return Affine::IDENTITY;
    };
    if is_fill_in && tile.prompt.height() > 0.0 {
        canvas.prompt(words.get("fill_in"), tile);
    }
    crossword.paint(canvas, spread.transform, View::Puzzle);
    spread.draw_panel(canvas);
    spread.transform
}

pub fn rules(canvas: &mut Canvas<'_>, room: Rect, scale: Scale, features: &BTreeSet<&str>) {
    let words = canvas.words;
    let has_clues = features.contains("clues");
    let mut paragraphs = Vec::new();
    if has_clues {
        paragraphs.push(words.get("crossword_rules"));
    }
    if features.contains("fill-in") {
        paragraphs.push(words.get("fill_in_rules"));
    }
    let stage = canvas.rules(NAME, &paragraphs, room, scale);

    let Some(mut example) = Crossword::example(words.language, 4) else { return };
    example.labels.is_fill_in = !has_clues;
    example.givens = (0..example.width * example.height).collect();
    let rows = if has_clues { example.clues(words) } else { example.by_length(words) };
    let tile = Tile::bare(stage, scale);
    if let Some(spread) = spread(canvas, &rows, example.grid().extent(), has_clues, &tile) {
        example.paint(canvas, spread.transform, View::Puzzle);
        spread.draw_panel(canvas);
    }
}

/// Returns a row and a column of three squares that cross, for the cover's pattern.
pub fn cover_mark(middle: Point, side: f64, stream: &mut Stream) -> Path {
    let cell = side / 3.8;
    let row = stream.below(3) as f64 - 1.0;
    let column = stream.below(3) as f64 - 1.0;
    let mut path = Path::default();
    for step in [-1.0, 0.0, 1.0] {
        for offset in [(step * cell, row * cell), (column * cell, step * cell)] {
            path.add_polygon(&corners(Rect::from_center_size(middle + offset, (cell, cell))));
        }
    }
    path
}

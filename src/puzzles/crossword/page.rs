//! A crossword on its page with its clues, and in the rules.

use super::draw::{LETTER, MIN_NUMBERED_CELL};
use super::puzzle::{Crossword, Labels};
use super::v1::NAME;
use crate::geometry::{Affine, MM, Size, scale_of};
use crate::puzzles::RulesPage;
use crate::puzzles::drawing::{
    Demand, Figure, Lead, MANY_CLUES, Row, View, Wish, max_corner_number,
};
use crate::puzzles::words::{Speller, Word, enumeration};
use crate::sorting::Sort;
use crate::style::{Canvas, Style, Tile, Words};

/// The largest cell on a letter page, and the smallest that is easy to write in, in points.
const MAX_CELL: f64 = 56.0;
const ROOMY_CELL: f64 = 6.0 * MM;
/// The usual and the largest type of clues and of a fill-in's words, on a letter page, in points.
const CLUE_TYPES: [f64; 2] = [11.0, 14.0];
const MANY_CLUE_TYPES: [f64; 2] = [9.5, 12.0];
const LIST_TYPES: [f64; 2] = [12.5, 16.0];
/// The most characters in a clue's stub, and in it and the word that it is tied to.
const MAX_STUB: usize = 4;
const MAX_TIED: usize = 12;

/// An answer with its number.
pub struct Clued<'a> {
    pub word: &'a Word,
    pub number: usize,
    pub is_down: bool,
}

/// What a crossword lists.
#[derive(Clone, Copy)]
pub struct Listing {
    pub speller: Speller,
    pub is_fill_in: bool,
    pub has_bank: bool,
    /// An American clue says only how many words its answer has, and only if it has several.
    pub has_lengths: bool,
}

impl Listing {
    pub fn of(crossword: &Crossword) -> Self {
        let Labels { speller, is_fill_in, has_bank, ref newspaper, .. } = crossword.labels;
        let has_lengths = !newspaper.as_ref().is_some_and(|newspaper| newspaper.is_american);
        Self { speller, is_fill_in, has_bank, has_lengths }
    }
}

/// Ties a short last word, or a blank, to the word before it, so that it never has a line to itself.
fn without_stub(clue: &str) -> String {
    let lengths = Vec::from_iter(clue.rsplit(' ').map(|word| word.chars().count()));
    match (clue.rsplit_once(' '), &lengths[..]) {
        (Some((rest, stub)), &[last, before, ..])
            if last <= MAX_STUB && last + before <= MAX_TIED =>
        {
            format!("{rest}\u{a0}{stub}")
        }
        _ => clue.to_owned(),
    }
}

/// Returns a clue as it is printed.
pub fn clue_text(word: &Word, listing: Listing, words: &Words) -> String {
    if word.entry.picture.is_some() {
        return format!("({})", enumeration(word, listing.speller));
    }
    let clue = word.entry.clue.as_deref().unwrap_or("");
    if !listing.has_lengths {
        return match word.entry.hidden().split_whitespace().count() {
            ..=1 => without_stub(clue),
            count => format!(
                "{clue} {}",
                words.with("word_count", &[("count", &count)]).replace(' ', "\u{a0}")
            ),
        };
    }
    let lengths = format!("({})", enumeration(word, listing.speller));
    // A clue from another crossword has them already.
    let clue = clue.strip_suffix(&lengths).map_or(clue, str::trim_end);
    format!("{clue}\u{a0}{lengths}")
}

/// Lists the clues across, the clues down, and any word bank.
fn clues(answers: &[Clued<'_>], listing: Listing, style: &Style) -> Vec<Row> {
    let words = &style.words;
    let mut rows = Vec::new();
    for group in answers.chunk_by(|a, b| a.is_down == b.is_down) {
        rows.push(Row::new(
            Lead::Heading,
            words.get(if group[0].is_down { "down" } else { "across" }),
        ));
        for Clued { word, number, .. } in group {
            rows.push(
                Row::new(Lead::Number(*number), clue_text(word, listing, words))
                    .with_picture_of(word),
            );
        }
    }
    if listing.has_bank || style.needs.has_dyslexia {
        let bank: Vec<_> =
            sorted_words(answers).iter().map(|word| word.entry.text.as_str()).collect();
        rows.extend([
            Row::new(Lead::Heading, words.get("word_bank")),
            Row::new(Lead::Bank, bank.join("\u{a0}· ")),
        ]);
    }
    rows
}

fn sorted_words<'a>(answers: &[Clued<'a>]) -> Vec<&'a Word> {
    let mut sorted: Vec<_> = answers.iter().map(|answer| answer.word).collect();
    sorted.order_by_key(|word| word.sort_key());
    sorted
}

/// Lists a fill-in's words, under a heading for each length.
fn by_length(answers: &[Clued<'_>], words: &Words) -> Vec<Row> {
    let mut sorted = sorted_words(answers);
    sorted.order_by_key(|word| word.cells.len());
    let mut rows = Vec::new();
    for group in sorted.chunk_by(|a, b| a.cells.len() == b.cells.len()) {
        let heading = words.with("letters", &[("count", &group[0].cells.len())]);
        rows.push(Row::new(Lead::Heading, heading));
        rows.extend(group.iter().map(|word| Row::new(Lead::Tick, &word.entry.text)));
    }
    rows
}

pub fn demand(
    grid: Size,
    answers: &[Clued<'_>],
    listing: Listing,
    style: &Style,
    tile: &Tile,
) -> Demand {
    let scale = tile.scale;
    let letter = super::draw::type_size(1.0, !listing.is_fill_in, style);
    let list_types = match answers.len() {
        _ if listing.is_fill_in => LIST_TYPES,
        MANY_CLUES.. => MANY_CLUE_TYPES,
        _ => CLUE_TYPES,
    };
    let wish = Wish {
        letter: letter.min(max_corner_number(1.0)),
        roomy_cell: (scale.least / letter).max(ROOMY_CELL),
        max_cell: MAX_CELL * scale.length,
        max_width: 1.0,
        list_types: Wish::list_types(scale, list_types),
        shares_cell: true,
    };
    let rows = if listing.is_fill_in {
        by_length(answers, &style.words)
    } else {
        clues(answers, listing, style)
    };
    Demand { grid, rows, wish }
}

pub fn demand_of(crossword: &Crossword, style: &Style, tile: &Tile) -> Demand {
    let answers = crossword.answers.iter();
    let answers: Vec<_> = answers
        .map(|(run, word)| Clued { word, number: run.number, is_down: run.is_down })
        .collect();
    demand(crossword.grid().extent(), &answers, Listing::of(crossword), style, tile)
}

/// Draws all but the clues, and returns the transform from the grid's cells to the page.
pub fn puzzle(canvas: &mut Canvas<'_>, crossword: &Crossword, tile: &Tile) -> Affine {
    if crossword.labels.is_fill_in && tile.prompt.height() > 0.0 {
        canvas.prompt(canvas.words.get("fill_in"), tile);
    }
    let transform = crossword.paint_within(canvas, tile.stage, View::Puzzle).transform;
    let cell = scale_of(transform);
    if cell < MIN_NUMBERED_CELL && !crossword.labels.is_fill_in {
        canvas.note_type(max_corner_number(cell));
    }
    if !crossword.givens.is_empty() {
        canvas.note_type(LETTER * cell);
    }
    transform
}

/// `respells` says whether grids spell any word otherwise than a list would.
pub fn rules(
    canvas: &mut Canvas<'_>,
    page: RulesPage<'_>,
    example: Option<Crossword>,
    respells: bool,
) {
    let words = canvas.words;
    let mut paragraphs = Vec::new();
    for (feature, phrase) in
        [("clues", "crossword_rules"), ("american", "american_rules"), ("fill-in", "fill_in_rules")]
    {
        if page.features.contains(feature) {
            paragraphs.push(words.get(phrase));
        }
    }
    paragraphs.extend(words.grid_spelling(respells));
    let stage = canvas.rules(NAME, &paragraphs, page.room, page.scale);
    if let Some(example) = example {
        let tile = Tile::bare(stage, page.scale);
        demand_of(&example, canvas.style, &tile).draw_example(
            canvas,
            &example,
            &tile,
            View::Solution,
        );
    }
}

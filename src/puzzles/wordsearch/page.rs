//! A word search on its page, with its list and the ways that its words run, and in the rules.

use std::sync::Arc;

use super::draw::letter_size;
use super::puzzle::{Listing, WordSearch};
use super::spec::SearchSpec;
use super::v1::{Direction, NAME};
use crate::draw::{Colour, Path, Shape};
use crate::geometry::{Affine, Point, Rect, Size, Vec2, narrowed, scale_of, unit};
use crate::puzzles::RulesPage;
use crate::puzzles::drawing::{Demand, Figure, Lead, Row, View, Wish};
use crate::puzzles::words::{Speller, Word, enumeration};
use crate::sorting::Sort;
use crate::style::{Canvas, Style, THINNEST, Tile};
use crate::text::Align;

/// The largest cell, and the usual and the largest type of the list, on a letter page, in points.
const MAX_CELL: f64 = 64.0;
const LIST_TYPES: [f64; 2] = [13.0, 16.5];
const CLUE_TYPES: [f64; 2] = [11.0, 14.0];
/// Smaller letters than this, in points, are a strain to search.
const MIN_EASY_LETTER: f64 = 9.0;
/// A grid leaves this much of its stage's width free, so that it does not crowd the page.
const MAX_WIDTH: f64 = 0.9;
/// The room that each arrow takes, in ems.
const ARROW_PITCH: f64 = 1.2;
/// Each phrase says that words run in so many of the easiest directions.
const WAYS: [(usize, &str); 3] =
    [(2, "wordsearch_straight"), (4, "wordsearch_diagonal"), (8, "wordsearch_backwards")];

fn rows<'a>(
    words: impl Iterator<Item = &'a Arc<Word>>,
    listing: Listing,
    speller: Speller,
    style: &Style,
) -> Vec<Row> {
    // A pupil with dyslexia always gets the words.
    match if style.needs.has_dyslexia { Listing::Words } else { listing } {
        Listing::Words | Listing::Both => {
            words.map(|word| Row::new(Lead::Tick, &word.entry.text).with_picture_of(word)).collect()
        }
        Listing::Pictures => {
            let row = |word: &Arc<Word>| match word.entry.picture {
                Some(_) => Row::new(Lead::Tick, format!("({})", enumeration(word, speller)))
                    .with_picture_of(word),
                None => Row::new(Lead::Tick, &word.entry.text),
            };
            let mut rows: Vec<_> = words.map(row).collect();
            rows.order_by(|a, b| a.text.cmp(&b.text));
            rows
        }
        Listing::None => {
            vec![Row::new(
                Lead::None,
                style.words.with("wordsearch_find", &[("count", &words.count())]),
            )]
        }
        Listing::Clues => {
            let row = |word: &Arc<Word>| {
                let clue = word.entry.clue.as_deref().unwrap_or(&word.entry.text);
                Row::new(Lead::TickedClue, format!("{clue}\u{a0}({})", enumeration(word, speller)))
            };
            // In the order of their answers, the clues would hint at their first letters.
            let mut rows: Vec<_> = words.map(row).collect();
            rows.order_by(|a, b| a.text.cmp(&b.text));
            rows
        }
    }
}

pub fn demand<'a>(
    grid: Size,
    words: impl Iterator<Item = &'a Arc<Word>>,
    listing: Listing,
    speller: Speller,
    style: &Style,
    tile: &Tile,
) -> Demand {
    let scale = tile.scale;
    let letter = letter_size(style);
    let wish = Wish {
        letter,
        roomy_cell: scale.least.max(MIN_EASY_LETTER) / letter,
        max_cell: MAX_CELL * scale.length,
        max_width: MAX_WIDTH,
        list_types: Wish::list_types(
            scale,
            if listing == Listing::Clues { CLUE_TYPES } else { LIST_TYPES },
        ),
        shares_cell: false,
    };
    Demand { grid, rows: rows(words, listing, speller, style), wish }
}

pub fn demand_of(search: &WordSearch, style: &Style, tile: &Tile) -> Demand {
    let words = search.draft.placed.iter().map(|placed| &placed.word);
    demand(search.grid().extent(), words, search.labels.listing, search.labels.speller, style, tile)
}

/// Draws all but the list, and returns the transform from the grid's cells to the page.
pub fn puzzle(canvas: &mut Canvas<'_>, search: &WordSearch, tile: &Tile) -> Affine {
    draw_ways(canvas, lead_in(search.labels.listing, canvas.style), &search.directions, tile);
    let transform = search.paint_within(canvas, tile.stage, View::Puzzle).transform;
    canvas.note_type(letter_size(canvas.style) * scale_of(transform));
    if let Some(message) = &search.labels.message {
        let style = canvas.body(tile.scale.aside_type()).dropped(1.0);
        canvas.text(canvas.words.get("wordsearch_message"), style, tile.aside);
        let words = message.split_whitespace().map(|word| search.labels.speller.cells(word));
        // An empty text leaves a gap between the boxes of two words.
        let slots = Vec::from_iter(words.filter(|cells| !cells.is_empty())).join(&String::new());
        canvas.boxes(&slots, tile.boxes, 0);
    }
    transform
}

/// Returns what a solver must be told before the ways that the words run, if anything.
fn lead_in(listing: Listing, style: &Style) -> &str {
    if style.needs.has_dyslexia {
        style.words.get("wordsearch_rings")
    } else if listing == Listing::Clues {
        style.words.get("wordsearch_clues")
    } else if listing == Listing::Pictures {
        style.words.get("wordsearch_pictures")
    } else {
        ""
    }
}

/// Returns the longest text above a grid. Without a lead-in, one line always does, if need be of arrows.
pub fn longest_prompt(listing: Listing, style: &Style) -> String {
    match lead_in(listing, style) {
        "" => String::new(),
        lead => format!("{lead} {}", style.words.get("wordsearch_backwards")),
    }
}

/// Says which ways the words run: in a sentence if one is true and fits, and otherwise by arrows.
fn draw_ways(canvas: &mut Canvas<'_>, lead: &str, directions: &[Direction], tile: &Tile) {
    let size = tile.scale.size(12.0).max(9.0);
    let least = if lead.is_empty() { 0.85 * size } else { 0.0 };
    let style = canvas.body(size).at_least(least.max(tile.scale.least));
    let led = |phrase| format!("{lead} {}", canvas.words.get(phrase)).trim().to_owned();
    let way = WAYS.iter().find(|(count, _)| *directions == Direction::all()[..*count]);
    if let Some(block) = way.and_then(|(_, phrase)| style.set(&led(phrase), tile.prompt)) {
        canvas.block(&block, style, tile.prompt);
        return;
    }
    let pitch = (ARROW_PITCH * size).min(tile.prompt.width() / directions.len() as f64);
    let arrows = pitch * directions.len() as f64;
    let for_label = Rect { x1: tile.prompt.x1 - arrows - 0.3 * size, ..tile.prompt };
    let label = style.set(&led("wordsearch_ways"), for_label);
    let label_width = label.as_ref().map_or(0.0, |label| label.width() + 0.3 * size);
    let left = tile.prompt.center().x - (label_width + arrows) / 2.0;
    if let Some(label) = label {
        canvas.block(&label, style.aligned(Align::Left), Rect { x0: left, ..tile.prompt });
    }
    let mut path = Path::default();
    for (index, direction) in directions.iter().enumerate() {
        let middle =
            Point::new(left + label_width + pitch * (index as f64 + 0.5), tile.prompt.center().y);
        let [down, right] = direction.step();
        let reach = unit(Vec2::new(right as f64, down as f64)) * (0.33 * pitch);
        let tip = middle + reach;
        path.add_line(&[middle - reach, tip]);
        path.add_line(&[
            tip - 0.7 * (reach + reach.turn_90()),
            tip,
            tip - 0.7 * (reach - reach.turn_90()),
        ]);
    }
    canvas.add(Shape::new(path).stroked(Colour::BLACK, (0.08 * pitch).max(THINNEST)));
}

pub fn rules(canvas: &mut Canvas<'_>, spec: &SearchSpec, page: RulesPage<'_>) {
    let words = canvas.words;
    let has = |feature: &str| page.features.contains(feature);
    let hardest =
        Direction::all().into_iter().rposition(|direction| has(direction.name())).unwrap_or(0);
    let (directions, phrase) =
        WAYS.into_iter().find(|(count, _)| hardest < *count).unwrap_or(WAYS[0]);
    let first = format!("{} {}", words.get("wordsearch_rules"), words.get(phrase));
    let mut paragraphs = vec![first.as_str()];
    for (feature, phrase) in [("clues", "wordsearch_clues"), ("message", "wordsearch_message")] {
        if has(feature) {
            paragraphs.push(words.get(phrase));
        }
    }
    paragraphs.extend(words.grid_spelling(spec.vocabulary.respells()));
    let stage = canvas.rules(NAME, &paragraphs, page.room, page.scale);
    if let Some(example) = WordSearch::example(&spec.vocabulary, 7, 4, directions) {
        let tile = Tile::bare(narrowed(stage, 0.9), page.scale);
        demand_of(&example, canvas.style, &tile).draw_example(
            canvas,
            &example,
            &tile,
            View::Solution,
        );
    }
}

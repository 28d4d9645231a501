//! Draws word searches: with their lists, as solutions and in the rules.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::puzzle::{WordSearch, cells_of};
use super::v1::{Direction, NAME, Placed};
use crate::diagnostic::Diagnostic;
use crate::draw::{Colour, Path, Shape, Step};
use crate::geometry::{Affine, Point, Rect, Size, Vec2, direction, narrowed, scale_of, unit};
use crate::puzzles::drawing::{CellGrid, Figure, Lead, Lettering, Row, Spread, View, Wish};
use crate::puzzles::words::Word;
use crate::random::Stream;
use crate::style::{Border, Canvas, Scale, Style, THINNEST, Tile};

/// The size of letters, in cells.
const LETTER: f64 = 0.66;
const LARGE_PRINT_LETTER: f64 = 0.76;
/// Half the width of the outline around a word, in cells.
const CAPSULE_RADIUS: f64 = 0.42;
/// The gap between the grid and its frame, in cells.
const FRAME_GAP: f64 = 0.1;
/// The largest cell and the list's type on a letter page, in points.
const MAX_CELL: f64 = 64.0;
const LIST_TYPE: f64 = 17.0;
/// A cover highlights at most this many words.
const MAX_HIGHLIGHTED: usize = 8;
/// Highlighter colours for a cover, pale enough for black letters.
const HIGHLIGHTS: [Colour; 4] = [
    Colour([255, 214, 64]),
    Colour([120, 214, 240]),
    Colour([255, 150, 180]),
    Colour([150, 220, 120]),
];

/// Returns the size of the grid's letters, in cells.
pub fn letter_size(style: &Style) -> f64 {
    if style.theme.is_large_print() { LARGE_PRINT_LETTER } else { LETTER }
}

/// Returns an outline with round ends around the line between two points.
fn capsule([from, to]: [Point; 2], radius: f64) -> Path {
    let along = unit(to - from) * radius;
    let mut path = Path::default();
    path.push(Step::Move(from - along.turn_90()));
    for (end, outward) in [(to, along), (from, -along)] {
        path.push(Step::Line(end - outward.turn_90()));
        path.arc(end, end + outward);
        path.arc(end, end + outward.turn_90());
    }
    path.push(Step::Close);
    path
}

impl Figure for WordSearch {
    fn size(&self, _: View) -> Size {
        self.grid().extent()
    }

    fn paint(&self, canvas: &mut Canvas<'_>, transform: Affine, view: View) {
        let cell = scale_of(transform);
        match view {
            View::Puzzle => {}
            View::Solution => self.ring_words(canvas, transform),
            View::Showpiece => self.highlight_words(canvas, transform),
        }
        let width = (0.05 * cell).clamp(THINNEST, 3.0);
        canvas.add(
            Shape::new(self.outline(canvas)).placed(transform).stroked(canvas.palette.wall, width),
        );
        self.star_blanks(canvas, transform);

        let lettering = self.lettering.get(&canvas.style.letters, || {
            let shown = self.shown();
            let texts = self.grid().centred(shown.iter().map(String::as_str));
            let typical_letter = self.labels.speller.typical();
            Lettering::new(&canvas.style.letters, letter_size(canvas.style), typical_letter, texts)
        });
        lettering.draw(canvas, transform, Colour::BLACK);
    }
}

impl WordSearch {
    fn grid(&self) -> CellGrid {
        CellGrid { columns: self.draft.frame.width, rows: self.draft.frame.height }
    }

    /// Returns the middles of a word's first cell and its last.
    fn ends(&self, placed: &Placed) -> [Point; 2] {
        let cells = cells_of(placed, self.draft.frame.width);
        [cells[0], cells[cells.len() - 1]].map(|cell| self.grid().cell(cell).center())
    }

    fn outline(&self, canvas: &Canvas<'_>) -> Path {
        let Some(region) = &self.draft.frame.region else {
            let radius = if canvas.style.theme.border == Border::Double { 0.0 } else { 0.35 };
            return Path::rounded_rect(
                self.grid().extent().to_rect().inflate(FRAME_GAP, FRAME_GAP),
                radius,
            );
        };
        let mut path = Path::default();
        for contour in region.contours() {
            path.add_polygon(contour);
        }
        path
    }

    /// Draws a star in each cell that the message leaves over.
    fn star_blanks(&self, canvas: &mut Canvas<'_>, transform: Affine) {
        if self.labels.message.is_none() {
            return;
        }
        let frame = &self.draft.frame;
        let texts = self.draft.texts();
        for [row, column] in frame.cells.iter().map(|&cell| frame.place(cell)) {
            let cell = row * frame.width + column;
            if texts[cell].is_empty() {
                let star = Path::star(self.grid().cell(cell).center(), 0.3, 5, 0.48);
                canvas.add(Shape::new(star).placed(transform).filled(canvas.palette.accent));
            }
        }
    }

    /// Outlines each word, which works in black and white too. A pale fill helps the eye where
    /// outlines cross.
    fn ring_words(&self, canvas: &mut Canvas<'_>, transform: Affine) {
        let mut rings = Path::default();
        for placed in &self.draft.placed {
            rings.append(&capsule(self.ends(placed), CAPSULE_RADIUS), Affine::IDENTITY);
        }
        let rings = Shape::new(rings.shrunk()).placed(transform);
        let ink = canvas.palette.route;
        canvas.add(Shape {
            fill: canvas.wash(ink),
            ..rings.stroked(ink, (0.035 * scale_of(transform)).max(THINNEST))
        });
    }

    fn highlight_words(&self, canvas: &mut Canvas<'_>, transform: Affine) {
        if canvas.palette.is_grey() {
            return self.ring_words(canvas, transform);
        }
        let shown = self.draft.placed.iter().step_by(1 + self.draft.placed.len() / MAX_HIGHLIGHTED);
        for (placed, colour) in shown.zip(HIGHLIGHTS.into_iter().cycle()) {
            canvas.add(
                Shape::new(capsule(self.ends(placed), CAPSULE_RADIUS))
                    .placed(transform)
                    .filled(colour),
            );
        }
    }
}

/// Returns a row with a box to tick for each word.
pub fn list<'a>(words: impl Iterator<Item = &'a Arc<Word>>) -> Vec<Row> {
    words.map(|word| Row::new(Lead::Tick, &word.entry.text)).collect()
}

/// Lays out a grid and its list on the tile's stage.
pub fn spread<'a>(
    canvas: &Canvas<'_>,
    rows: &'a [Row],
    grid: Size,
    tile: &Tile,
) -> Option<Spread<'a>> {
    let scale = tile.scale;
    let wish = Wish {
        grid,
        cell_to_type: 1.0 / letter_size(canvas.style),
        largest_cell: (MAX_CELL * scale.length).max(scale.least / letter_size(canvas.style)),
        largest_type: (LIST_TYPE * scale.text).min(24.0 * scale.length).max(10.0),
    };
    Spread::new(canvas, rows, tile.stage, scale, wish)
}

/// Draws a puzzle with its list, and returns the transform from the grid's cells to the page.
pub fn puzzle(canvas: &mut Canvas<'_>, search: &WordSearch, tile: &Tile) -> Affine {
    let rows = list(search.draft.placed.iter().map(|placed| &placed.word));
    let Some(spread) = spread(canvas, &rows, search.grid().extent(), tile) else {
        let fault =
            Diagnostic::error("no-room", "there is no room for a word search with its words");
        canvas.report(fault.advise("use a larger page, or fewer words"));
        return Affine::IDENTITY;
    };
    search.paint(canvas, spread.transform, View::Puzzle);
    spread.draw_panel(canvas);
    if let Some(message) = &search.labels.message {
        canvas.prompt(canvas.words.get("wordsearch_message"), tile);
        let words = message.split_whitespace().map(|word| search.labels.speller.cells(word));
        // An empty text leaves a gap between the boxes of two words.
        let slots = Vec::from_iter(words.filter(|cells| !cells.is_empty())).join(&String::new());
        canvas.boxes(&slots, tile.boxes, false);
    }
    spread.transform
}

/// Returns the phrase that says which ways words run, and how many directions the example uses.
fn directions_taught(features: &BTreeSet<&str>) -> (&'static str, usize) {
    let hardest =
        Direction::all().into_iter().rposition(|direction| features.contains(direction.name()));
    match hardest.unwrap_or(0) {
        0..2 => ("wordsearch_straight", 2),
        2..4 => ("wordsearch_diagonal", 4),
        _ => ("wordsearch_backwards", 8),
    }
}

pub fn rules(canvas: &mut Canvas<'_>, room: Rect, scale: Scale, features: &BTreeSet<&str>) {
    let words = canvas.words;
    let (phrase, directions) = directions_taught(features);
    let first = format!("{} {}", words.get("wordsearch_rules"), words.get(phrase));
    let mut paragraphs = vec![first.as_str()];
    if features.contains("message") {
        paragraphs.push(words.get("wordsearch_message"));
    }
    let stage = canvas.rules(NAME, &paragraphs, room, scale);

    let Some(example) = WordSearch::example(words.language, 7, 4, directions) else { return };
    let rows = list(example.draft.placed.iter().map(|placed| &placed.word));
    let tile = Tile::bare(narrowed(stage, 0.85), scale);
    if let Some(spread) = spread(canvas, &rows, example.grid().extent(), &tile) {
        example.paint(canvas, spread.transform, View::Solution);
        spread.draw_panel(canvas);
    }
}

/// Returns an empty outline at a random angle, for the cover's pattern.
pub fn cover_mark(middle: Point, side: f64, stream: &mut Stream) -> Path {
    let reach: Vec2 = direction(stream.below(4) as f64 / 8.0) * (0.27 * side);
    capsule([middle - reach, middle + reach], 0.13 * side)
}

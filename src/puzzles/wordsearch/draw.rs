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

/// In cells: two sizes of type, half the width of a word's outline, and how far a frame stands off.
const LETTER: f64 = 0.66;
const LARGE_PRINT_LETTER: f64 = 0.76;
const CAPSULE: f64 = 0.42;
const FRAME_GAP: f64 = 0.1;
/// On a letter page, in points.
const LARGEST_CELL: f64 = 64.0;
const LIST_TYPE: f64 = 17.0;
/// Highlighter colours for a cover, pale enough for black letters.
const HIGHLIGHTS: [Colour; 4] = [
    Colour([255, 214, 64]),
    Colour([120, 214, 240]),
    Colour([255, 150, 180]),
    Colour([150, 220, 120]),
];

/// The size of type, in cells.
pub fn letter_size(style: &Style) -> f64 {
    if style.theme.is_large_print() { LARGE_PRINT_LETTER } else { LETTER }
}

fn capsule([from, to]: [Point; 2], radius: f64) -> Path {
    let along = unit(to - from) * radius;
    let mut path = Path::default();
    path.push(Step::Move(from - along.turn_90()));
    for (hub, way) in [(to, along), (from, -along)] {
        path.push(Step::Line(hub - way.turn_90()));
        path.arc(hub, hub + way);
        path.arc(hub, hub + way.turn_90());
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

        let lettering = self.lettering.get_or_init(|| {
            let shown = self.shown();
            let texts = self.grid().centred(shown.iter().map(String::as_str));
            let like = self.labels.speller.typical();
            Lettering::new(&canvas.style.letters, letter_size(canvas.style), like, texts)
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

    /// The cells that a message leaves over.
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

    /// Outlines read in black and white. A pale band within helps the eye where they cross.
    fn ring_words(&self, canvas: &mut Canvas<'_>, transform: Affine) {
        let mut rings = Path::default();
        for placed in &self.draft.placed {
            rings.append(&capsule(self.ends(placed), CAPSULE), Affine::IDENTITY);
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
        let shown = self.draft.placed.iter().step_by(1 + self.draft.placed.len() / 8);
        for (placed, colour) in shown.zip(HIGHLIGHTS.into_iter().cycle()) {
            canvas.add(
                Shape::new(capsule(self.ends(placed), CAPSULE)).placed(transform).filled(colour),
            );
        }
    }
}

pub fn list<'a>(words: impl Iterator<Item = &'a Arc<Word>>) -> Vec<Row> {
    words.map(|word| Row::new(Lead::Tick, &word.entry.text)).collect()
}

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
        largest_cell: (LARGEST_CELL * scale.length).max(scale.least / letter_size(canvas.style)),
        largest_type: (LIST_TYPE * scale.text).min(24.0 * scale.length).max(10.0),
    };
    Spread::new(canvas, rows, tile.stage, scale, wish)
}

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
        let slots = Vec::from_iter(words.filter(|cells| !cells.is_empty())).join(&String::new());
        canvas.boxes(&slots, tile.boxes, false);
    }
    spread.transform
}

pub fn rules(canvas: &mut Canvas<'_>, room: Rect, scale: Scale, features: &BTreeSet<&str>) {
    let words = canvas.words;
    let hardest =
        Direction::all().into_iter().rposition(|direction| features.contains(direction.name()));
    let (ways, directions) = match hardest.unwrap_or(0) {
        0..2 => ("wordsearch_straight", 2),
        2..4 => ("wordsearch_diagonal", 4),
        _ => ("wordsearch_backwards", 8),
    };
    let first = format!("{} {}", words.get("wordsearch_rules"), words.get(ways));
    let message = features.contains("message").then(|| words.get("wordsearch_message"));
    let stage = canvas.rules(
        NAME,
        &Vec::from_iter([first.as_str()].into_iter().chain(message)),
        room,
        scale,
    );

    let Some(example) = WordSearch::example(words.language, 7, 4, directions) else { return };
    let rows = list(example.draft.placed.iter().map(|placed| &placed.word));
    if let Some(spread) =
        spread(canvas, &rows, example.grid().extent(), &Tile::bare(narrowed(stage, 0.85), scale))
    {
        example.paint(canvas, spread.transform, View::Solution);
        spread.draw_panel(canvas);
    }
}

/// An outline around no word.
pub fn cover_mark(middle: Point, side: f64, stream: &mut Stream) -> Path {
    let reach: Vec2 = direction(stream.below(4) as f64 / 8.0) * (0.27 * side);
    capsule([middle - reach, middle + reach], 0.13 * side)
}

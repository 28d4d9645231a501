//! Draws a word search's grid.

use super::puzzle::{WordSearch, cells_of};
use super::v1::{LARGE_PRINT_LETTER, Placed};
use crate::draw::{Colour, Path, Shape, Step};
use crate::geometry::{Affine, Point, Size, Vec2, direction, scale_of, unit};
use crate::puzzles::drawing::{CellGrid, Figure, Lettering, View};
use crate::random::Stream;
use crate::style::{Border, Canvas, Style, THINNEST};

/// The size of letters, in cells.
const LETTER: f64 = 0.68;
/// Half the width of the outline around a word, in cells.
const CAPSULE_RADIUS: f64 = 0.42;
const FIRST_LETTER_RADIUS: f64 = 0.47;
/// The gap between the grid and its frame, in cells.
const FRAME_GAP: f64 = 0.1;
/// A cover highlights at most this many words.
const MAX_HIGHLIGHTED: usize = 6;
/// Highlighter colours for a cover, pale enough for black letters.
const HIGHLIGHTS: [Colour; 4] = [
    Colour([255, 214, 64]),
    Colour([120, 214, 240]),
    Colour([255, 150, 180]),
    Colour([150, 220, 120]),
];

/// Returns the size of the grid's letters, in cells.
pub fn letter_size(style: &Style) -> f64 {
    if style.is_large_print() { LARGE_PRINT_LETTER } else { LETTER }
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

    fn type_size(&self, cell: f64, _: View, style: &Style) -> f64 {
        letter_size(style) * cell
    }

    fn paint(&self, canvas: &mut Canvas<'_>, transform: Affine, view: View) {
        let cell = scale_of(transform);
        match view {
            View::Puzzle if canvas.style.needs.has_dyslexia => {
                self.ring_first_letters(canvas, transform)
            }
            View::Puzzle => {}
            View::Solution => self.ring_words(canvas, transform, 1),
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
    pub fn grid(&self) -> CellGrid {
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

    /// Draws a star in each cell that the message leaves over. It is faint, since it means nothing.
    fn star_blanks(&self, canvas: &mut Canvas<'_>, transform: Affine) {
        if self.labels.message.is_none() {
            return;
        }
        let frame = &self.draft.frame;
        let texts = self.draft.texts();
        for [row, column] in frame.cells.iter().map(|&cell| frame.place(cell)) {
            let cell = row * frame.width + column;
            if texts[cell].is_empty() {
                let star = Path::star(self.grid().cell(cell).center(), 0.22, 5, 0.48);
                canvas.add(
                    Shape::new(star).placed(transform).stroked(canvas.palette.accent, THINNEST),
                );
            }
        }
    }

    /// Outlines every `step`th word, which works in black and white too. A pale fill helps the eye where
    /// outlines cross.
    fn ring_words(&self, canvas: &mut Canvas<'_>, transform: Affine, step: usize) {
        let mut rings = Path::default();
        for placed in self.draft.placed.iter().step_by(step) {
            rings.append(&capsule(self.ends(placed), CAPSULE_RADIUS), Affine::IDENTITY);
        }
        let rings = Shape::new(rings.shrunk()).placed(transform);
        let ink = canvas.palette.route;
        canvas.add(Shape {
            fill: canvas.wash(ink),
            ..rings.stroked(ink, (0.035 * scale_of(transform)).max(THINNEST))
        });
    }

    fn ring_first_letters(&self, canvas: &mut Canvas<'_>, transform: Affine) {
        let mut rings = Path::default();
        for placed in &self.draft.placed {
            rings
                .append(&Path::circle(self.ends(placed)[0], FIRST_LETTER_RADIUS), Affine::IDENTITY);
        }
        canvas.add(
            Shape::new(rings.shrunk()).placed(transform).stroked(canvas.palette.route, THINNEST),
        );
    }

    fn highlight_words(&self, canvas: &mut Canvas<'_>, transform: Affine) {
        let step = 1 + self.draft.placed.len() / MAX_HIGHLIGHTED;
        if canvas.palette.is_grey() {
            return self.ring_words(canvas, transform, step);
        }
        let shown = self.draft.placed.iter().step_by(step);
        for (placed, colour) in shown.zip(HIGHLIGHTS.into_iter().cycle()) {
            canvas.add(
                Shape::new(capsule(self.ends(placed), CAPSULE_RADIUS))
                    .placed(transform)
                    .filled(colour),
            );
        }
    }
}

/// Returns an empty outline at a random angle, for the cover's pattern.
pub fn cover_mark(middle: Point, side: f64, stream: &mut Stream) -> Path {
    let reach: Vec2 = direction(stream.below(4) as f64 / 8.0) * (0.27 * side);
    capsule([middle - reach, middle + reach], 0.13 * side)
}

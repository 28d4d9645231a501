//! A bingo card on the page.

use super::v1::{Card, Squares};
use crate::draw::{Colour, Path, Shape};
use crate::geometry::{Affine, Point, Rect, Size, scale_of};
use crate::puzzles::drawing::{Figure, Labeller, Lettering, View, common_type, has_fraction};
use crate::puzzles::simple::Drawing;
use crate::random::Digest;
use crate::style::{Canvas, Style, THINNEST};
use crate::text::{Align, Face};

/// A card is this many cells wide, whatever its number of squares. All other lengths are in cells.
const WIDTH: f64 = 15.0;
const BANNER_HEIGHT: f64 = 1.9;
const BANNER_TYPE: f64 = 1.5;
const CORNER: f64 = 0.45;
/// The squares together are at least this high, and at most.
const MIN_HEIGHT: f64 = 5.0;
const MAX_HEIGHT: f64 = 16.0;
const PADDING: f64 = 0.16;
/// An answer's type is at most this share of its square's smaller side.
const MAX_TYPE_SHARE: f64 = 0.42;
/// The type of the other words is at most this many times that of the longest.
const MAX_TYPE_RATIO: f64 = 1.4;
/// A word under its picture takes this share of its square's height, and has type of the second.
const CAPTION_SHARE: f64 = 0.26;
const CAPTION_TYPE: f64 = 0.15;

impl Card {
    fn square_size(&self) -> Size {
        let height = (WIDTH * self.room.height / self.room.width - BANNER_HEIGHT)
            .clamp(MIN_HEIGHT, MAX_HEIGHT);
        Size::new(WIDTH, height) / self.rows.len() as f64
    }

    fn square(&self, row: usize, column: usize) -> Rect {
        let size = self.square_size();
        Rect::from_origin_size(
            (column as f64 * size.width, BANNER_HEIGHT + row as f64 * size.height),
            size,
        )
    }

    fn answers(&self) -> impl Iterator<Item = &str> {
        self.rivals
            .iter()
            .chain(self.rows.iter().flatten())
            .map(String::as_str)
            .filter(|text| !text.is_empty() && self.prints(text))
    }

    fn prints(&self, answer: &str) -> bool {
        self.squares != Squares::Pictures || !self.gallery.contains_key(answer)
    }

    /// Returns the parts of a square that its picture and its word take.
    fn parts(&self, square: Rect) -> [Rect; 2] {
        let inside = square.inflate(-PADDING, -PADDING);
        let split = square.y1 - CAPTION_SHARE * square.height();
        match self.squares {
            Squares::Both => {
                [Rect { y1: split, ..inside }, Rect { y0: split, y1: square.y1 - 0.04, ..inside }]
            }
            Squares::Words | Squares::Pictures => [inside, inside],
        }
    }

    fn face<'a>(&self, style: &'a Style) -> &'a Face {
        if self.answers().any(|text| text.contains(char::is_alphabetic)) {
            &style.body
        } else {
            &style.figures[0]
        }
    }

    fn paint_frame(&self, canvas: &mut Canvas<'_>, transform: Affine) {
        let whole = self.size(View::Puzzle).to_rect();
        let mut inner = Path::default();
        for index in 0..self.rows.len() {
            let Point { x, y } = self.square(index, index).origin();
            inner.add_line(&[Point::new(0.0, y), Point::new(WIDTH, y)]);
            if index > 0 {
                inner.add_line(&[Point::new(x, BANNER_HEIGHT), Point::new(x, whole.y1)]);
            }
        }
        let (cell, ink) = (scale_of(transform), canvas.palette.wall);
        canvas.add(
            Shape::new(inner.shrunk()).placed(transform).stroked(ink, (0.05 * cell).max(THINNEST)),
        );
        let outline = Shape::new(Path::rounded_rect(whole, CORNER)).placed(transform);
        canvas.add(outline.stroked(ink, (0.11 * cell).max(THINNEST)));

        let letters: Vec<_> =
            canvas.words.of_kind("bingo", "banner").chars().map(String::from).collect();
        // Its letters head the columns if there is one for each.
        let count = letters.len().max(1) as f64;
        let pitch = if letters.len() == self.rows.len() {
            WIDTH / count
        } else {
            BANNER_TYPE.min(WIDTH / count)
        };
        let middle = |index: usize| {
            Point::new(
                WIDTH / 2.0 + pitch * (index as f64 + 0.5 - count / 2.0),
                BANNER_HEIGHT / 2.0,
            )
        };
        let placed =
            letters.iter().enumerate().map(|(index, letter)| (middle(index), letter.as_str()));
        let lettering = Lettering::new(&canvas.style.heading, BANNER_TYPE.min(pitch), "H", placed);
        lettering.draw(canvas, transform, canvas.palette.heading);
    }

    /// Rings a diagonal, to show how a card wins.
    fn paint_line(&self, canvas: &mut Canvas<'_>, transform: Affine) {
        let mut rings = Path::default();
        for step in 0..self.rows.len() {
            let ring = self.square(step, step).inflate(-0.1, -0.1);
            rings.append(
                &Path::rounded_rect(ring, 0.4 * ring.height().min(ring.width())),
                Affine::IDENTITY,
            );
        }
        let width = (0.13 * scale_of(transform)).max(THINNEST);
        let rings = Shape::new(rings).placed(transform).stroked(canvas.palette.route, width);
        canvas.add(Shape { fill: canvas.wash(canvas.palette.route), ..rings });
    }

    fn wanted_type(&self, cell: f64, style: &Style) -> f64 {
        let share = if self.squares == Squares::Words { MAX_TYPE_SHARE } else { CAPTION_TYPE };
        (share * self.square_size().min_side() * cell).max(style.min_type)
    }

    /// One long word does not shrink all the others as far as itself. Fractions cannot shrink singly.
    fn usual_type(&self, cell: f64, style: &Style) -> f64 {
        let smallest = self.type_size(cell, View::Puzzle, style);
        let growth = if self.answers().any(has_fraction) { 1.0 } else { MAX_TYPE_RATIO };
        self.wanted_type(cell, style).min(growth * smallest)
    }

    /// A free square has a star, with its name under it.
    fn paint_free_square(
        &self,
        canvas: &mut Canvas<'_>,
        transform: Affine,
        square: Rect,
        labeller: &Labeller<'_>,
    ) {
        let cell = scale_of(transform);
        let radius = 0.24 * square.height().min(square.width());
        let star = Path::star(square.center() - (0.0, 0.18 * square.height()), radius, 5, 0.48);
        canvas.add(
            Shape::new(star).placed(transform).stroked(Colour::BLACK, (0.06 * cell).max(THINNEST)),
        );
        let below = Rect { y0: square.center().y + 0.06 * square.height(), ..square }
            .inflate(-PADDING, 0.0);
        let name = canvas.words.of_kind("bingo", "free");
        let size = labeller
            .size
            .min(0.2 * square.height() * cell)
            .max(canvas.style.min_type.min(labeller.size));
        Labeller { size, ..*labeller }.draw(canvas, name, below.scale_from_origin(cell));
    }
}

impl Figure for Card {
    fn size(&self, _: View) -> Size {
        Size::new(WIDTH, BANNER_HEIGHT + self.square_size().height * self.rows.len() as f64)
    }

    fn grid_bounds(&self, view: View) -> Rect {
        Rect { y0: BANNER_HEIGHT, ..self.size(view).to_rect() }
    }

    fn type_size(&self, cell: f64, _: View, style: &Style) -> f64 {
        let inside = self.parts(self.square(0, 0))[1].size() * cell;
        common_type(self.face(style), self.answers(), self.wanted_type(cell, style), inside)
    }

    fn paint(&self, canvas: &mut Canvas<'_>, transform: Affine, view: View) {
        if view != View::Puzzle {
            self.paint_line(canvas, transform);
        }
        self.paint_frame(canvas, transform);
        let cell = scale_of(transform);
        let labeller = Labeller {
            face: self.face(canvas.style),
            // Larger words would run into the rings.
            size: if view == View::Puzzle {
                self.usual_type(cell, canvas.style)
            } else {
                self.type_size(cell, view, canvas.style)
            },
            align: Align::Centre,
            to_page: transform * Affine::scale(1.0 / cell),
        };
        let mut labels = Vec::new();
        for (row, answers) in self.rows.iter().enumerate() {
            for (column, answer) in answers.iter().enumerate() {
                let square = self.square(row, column);
                if answer.is_empty() {
                    self.paint_free_square(canvas, transform, square, &labeller);
                    continue;
                }
                let [for_picture, mut for_word] = self.parts(square);
                match self.gallery.get(answer) {
                    Some(picture) => {
                        let margin = 0.05 * for_picture.height();
                        canvas.clip(
                            picture,
                            transform.transform_rect_bbox(for_picture.inflate(-margin, -margin)),
                        );
                    }
                    None => for_word = for_word.union(for_picture),
                }
                if self.prints(answer) {
                    labels.push((answer.as_str(), for_word.scale_from_origin(cell)));
                }
            }
        }
        labeller.draw_all(canvas, labels);
    }

    fn may_run_off_cover(&self) -> bool {
        false
    }
}

impl Drawing for Card {
    fn answer(&self) -> Option<String> {
        None
    }

    fn fingerprint(&self) -> Digest {
        self.rows.iter().flatten().fold(Digest(0), |digest, answer| digest.with_text(answer))
    }

    /// The score is the number of squares.
    fn score(&self) -> f64 {
        self.rows.concat().len() as f64
    }
}

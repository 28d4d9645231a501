//! A codeword on the page: its grid, an alphabet to cross off, and the boxes of its key.

use std::collections::BTreeMap;

use super::v1::{KEY_COLUMNS, Puzzle};
use crate::draw::{Colour, Path, Shape};
use crate::geometry::{Affine, Point, Rect, Size, Vec2, scale_of};
use crate::puzzles::drawing::{
    CellGrid, Figure, Lettering, View, corner_number_size, max_corner_number, numbered_answers,
};
use crate::puzzles::newspaper::draw_grid;
use crate::puzzles::simple::Drawing;
use crate::random::Digest;
use crate::sorting::Sort;
use crate::style::{Canvas, MIN_TYPE, Style};

/// A grid that is narrower than this has this many boxes in each row of its key.
const MIN_WIDE_GRID: usize = 11;
const NARROW_KEY_COLUMNS: usize = 9;
/// These are in cells: the gap under the grid, and the height of a row of the alphabet.
const GAP: f64 = 0.4;
const ALPHABET_ROW: f64 = 0.85;
/// The size of letters in a solution, beside a number, and in the alphabet, in cells.
const LETTER: f64 = 0.66;
const NUMBERED_LETTER: f64 = 0.54;
const ALPHABET_LETTER: f64 = 0.42;
/// A letter beside a number stands this far to the right and down, in cells.
const SHIFT: Vec2 = Vec2::new(0.1, 0.155);
/// A number's distance from its cell's edges in cells, and the width and height of a digit in ems.
const INSET: f64 = 0.07;
const DIGIT: Size = Size::new(0.57, 0.72);
/// A cover fills in this many of the commonest letters.
const SHOWN_ON_COVER: usize = 5;

/// Where the parts of a codeword stand, in cells.
#[derive(Clone, Copy)]
pub struct Layout {
    pub size: usize,
    pub letters: usize,
}

impl Layout {
    fn key(self) -> CellGrid {
        let columns = if self.size < MIN_WIDE_GRID { NARROW_KEY_COLUMNS } else { KEY_COLUMNS };
        let rows = self.letters.div_ceil(columns + 1).max(self.letters / columns).max(1);
        CellGrid { columns: self.letters.div_ceil(rows), rows }
    }

    fn alphabet(self) -> CellGrid {
        let rows = self.key().rows.div_ceil(2);
        CellGrid { columns: self.letters.div_ceil(rows), rows }
    }

    fn width(self, view: View) -> f64 {
        if view == View::Showpiece {
            self.size as f64
        } else {
            self.size.max(self.key().columns) as f64
        }
    }

    fn key_top(self, view: View) -> f64 {
        let alphabet =
            if view == View::Puzzle { ALPHABET_ROW * self.alphabet().rows as f64 } else { 0.0 };
        self.size as f64 + GAP + alphabet
    }

    fn key_corner(self, view: View) -> Vec2 {
        Vec2::new((self.width(view) - self.key().columns as f64) / 2.0, self.key_top(view))
    }
}

/// Without a puzzle, it can stand in for one that is not yet made.
impl Figure for Layout {
    fn size(&self, view: View) -> Size {
        let height = if view == View::Showpiece {
            self.size as f64
        } else {
            self.key_top(view) + self.key().rows as f64
        };
        Size::new(self.width(view), height)
    }

    fn grid_bounds(&self, view: View) -> Rect {
        let side = self.size as f64;
        Rect::from_origin_size(((self.width(view) - side) / 2.0, 0.0), (side, side))
    }

    fn type_size(&self, cell: f64, view: View, _: &Style) -> f64 {
        if view == View::Puzzle { max_corner_number(cell) } else { LETTER * cell }
    }

    fn paint(&self, _: &mut Canvas<'_>, _: Affine, _: View) {}
}

impl Puzzle {
    fn layout(&self) -> Layout {
        Layout { size: self.rows.len(), letters: self.code.len() }
    }

    /// Lists the letters in the order of their numbers.
    fn key(&self) -> Vec<String> {
        let by_number =
            BTreeMap::from_iter(self.code.iter().map(|(letter, number)| (number, letter.clone())));
        by_number.into_values().collect()
    }

    fn commonest_letters(&self) -> Vec<String> {
        let mut letters = Vec::from_iter(self.code.keys().cloned());
        letters.order_by_key(|letter| {
            self.rows.iter().flatten().filter(|cell| *cell == letter).count()
        });
        letters.split_off(letters.len().saturating_sub(SHOWN_ON_COVER))
    }

    /// Fills cells that hold these letters. The given ones are shaded.
    fn paint_cells(
        &self,
        canvas: &mut Canvas<'_>,
        transform: Affine,
        grid: CellGrid,
        cells: &[String],
        look: &Look,
    ) {
        if let Some(wash) = look.wash {
            let shaded = (0..cells.len()).filter(|&cell| look.given.contains(&cells[cell]));
            grid.shade(canvas, transform, shaded, wash);
        }
        let (mut size, mut shift) = (LETTER, Vec2::ZERO);
        if let Some(number_size) = look.number_size {
            let numbers: Vec<_> = cells
                .iter()
                .map(|cell| self.code.get(cell).map_or(String::new(), usize::to_string))
                .collect();
            let placed = numbers.iter().enumerate().map(|(cell, number)| {
                let half =
                    Vec2::new(DIGIT.width * number.len() as f64, DIGIT.height) * number_size / 2.0;
                (grid.cell(cell).origin() + Vec2::new(INSET, INSET) + half, number.as_str())
            });
            Lettering::new(&canvas.style.figures[0], number_size, "0", placed).draw(
                canvas,
                transform,
                Colour::BLACK,
            );
            (size, shift) = (NUMBERED_LETTER, SHIFT);
        }
        let texts = cells.iter().map(|cell| {
            if look.is_solved || look.given.contains(cell) { cell.as_str() } else { "" }
        });
        let lettering = Lettering::new(&canvas.style.letters, size, "H", grid.centred(texts));
        lettering.draw(canvas, transform * Affine::translate(shift), Colour::BLACK);
    }

    /// The given letters are crossed off already.
    fn paint_alphabet(&self, canvas: &mut Canvas<'_>, transform: Affine) {
        let layout = self.layout();
        let rows = layout.alphabet();
        let pitch = layout.key().columns as f64 / rows.columns as f64;
        let middle = |index: usize| {
            let cell = rows.cell(index).center();
            Point::new(
                layout.key_corner(View::Puzzle).x + pitch * cell.x,
                layout.size as f64 + GAP / 2.0 + ALPHABET_ROW * cell.y,
            )
        };
        let cell = scale_of(transform);
        let size = ALPHABET_LETTER.max(corner_number_size(cell, canvas.style) / cell);
        let placed =
            self.code.keys().enumerate().map(|(index, letter)| (middle(index), letter.as_str()));
        Lettering::new(&canvas.style.letters, size, "H", placed).draw(
            canvas,
            transform,
            Colour::BLACK,
        );
        let mut strokes = Path::default();
        for (index, _) in
            self.code.keys().enumerate().filter(|(_, letter)| self.given.contains(letter))
        {
            let reach = Vec2::new(0.45, -0.5) * size;
            strokes.add_line(&[middle(index) - reach, middle(index) + reach]);
        }
        canvas.add(Shape::new(strokes).placed(transform).stroked(Colour::BLACK, 1.0));
    }
}

/// How the cells of a grid or a key are filled.
struct Look {
    given: Vec<String>,
    wash: Option<Colour>,
    /// The size of the numbers in cells, if they are shown.
    number_size: Option<f64>,
    is_solved: bool,
}

impl Figure for Puzzle {
    fn size(&self, view: View) -> Size {
        self.layout().size(view)
    }

    fn grid_bounds(&self, view: View) -> Rect {
        self.layout().grid_bounds(view)
    }

    fn type_size(&self, cell: f64, view: View, style: &Style) -> f64 {
        self.layout().type_size(cell, view, style)
    }

    fn paint(&self, canvas: &mut Canvas<'_>, transform: Affine, view: View) {
        let layout = self.layout();
        let cell = scale_of(transform);
        let number_size = corner_number_size(cell, canvas.style) / cell;
        let is_solved = view == View::Solution;
        let is_showpiece = view == View::Showpiece;
        let mut look = Look {
            given: if is_showpiece { self.commonest_letters() } else { self.given.clone() },
            wash: canvas.wash(canvas.palette.accent).filter(|_| !is_solved),
            number_size: (!is_solved).then_some(number_size),
            is_solved,
        };
        let (grid, cells) = (CellGrid::square(layout.size), self.rows.concat());
        let in_grid = transform * Affine::translate(layout.grid_bounds(view).origin().to_vec2());
        self.paint_cells(canvas, in_grid, grid, &cells, &look);
        draw_grid(canvas, in_grid, grid, &cells);
        if is_showpiece {
            return;
        }
        if !is_solved {
            self.paint_alphabet(canvas, transform);
        }
        // A solution's key has its numbers where they leave room for a legible letter.
        if canvas.style.promised_type.is_none()
            && NUMBERED_LETTER * cell >= MIN_TYPE
            && number_size * cell >= MIN_TYPE - 1e-9
        {
            look.number_size = Some(number_size);
        }
        let in_key = transform * Affine::translate(layout.key_corner(view));
        self.paint_cells(canvas, in_key, layout.key(), &self.key(), &look);
        layout.key().outline_cells(canvas, in_key, 0..self.code.len());
    }
}

impl Drawing for Puzzle {
    fn answer(&self) -> Option<String> {
        Some(numbered_answers(self.key()))
    }

    fn fingerprint(&self) -> Digest {
        Digest(0).with_text(&self.rows.concat().join(","))
    }

    fn score(&self) -> f64 {
        self.score
    }
}

//! A field of pictures on the page, with a box for each count. Its solution is the boxes alone.

use super::v1::{Layout, Puzzle};
use crate::draw::{Colour, Item, Path, Shape};
use crate::geometry::{Affine, Point, Rect, Size, scale_of};
use crate::puzzles::drawing::{Figure, Lettering, View};
use crate::puzzles::simple::Drawing;
use crate::random::Digest;
use crate::style::{Canvas, Style, THINNEST};

/// The sides of an entry's picture and of its box, and the type of its count, by its height.
const PICTURE_SHARE: f64 = 0.78;
const BOX_SHARE: f64 = 0.66;
const COUNT_TYPE: f64 = 0.42;
/// An entry's picture and box together are at most this many times as wide as it is high.
const ENTRY_WIDTH: f64 = 2.0;
const SOLVED_COLUMNS: usize = 2;
const CORNER: f64 = 0.25;
const SHOWY_PICTURES: usize = 16;
/// A puzzle has no type. For the rules of legibility, its pictures count as type of this many cells.
const AS_TYPE: f64 = 0.5;
/// A solution's count is at most this share of a picture's least size, which keeps its lines printable.
const SOLVED_AS_TYPE: f64 = 0.26;

impl Layout {
    fn grid(&self, view: View) -> (usize, Size) {
        match view {
            View::Solution => (SOLVED_COLUMNS, Size::new(ENTRY_WIDTH, 1.0)),
            _ => {
                (self.columns, Size::new(self.field.width / self.columns as f64, self.entry_height))
            }
        }
    }

    /// Returns the squares of an entry's picture and of its box.
    fn entry(&self, index: usize, view: View) -> [Rect; 2] {
        let (columns, size) = self.grid(view);
        let (row, column) = (index / columns, index % columns);
        let missing = (columns * (row + 1)).saturating_sub(self.kinds);
        let top = if view == View::Solution { 0.0 } else { self.field.height + 0.08 * size.height };
        let middle = Point::new(
            size.width * (column as f64 + 0.5 + missing as f64 / 2.0),
            top + size.height * (row as f64 + 0.5),
        );
        let height = size.height.min(size.width / ENTRY_WIDTH);
        let square = |right: f64, share: f64| {
            Rect::from_center_size(middle + (right * height, 0.0), (share * height, share * height))
        };
        [square(-0.37, PICTURE_SHARE), square(0.43, BOX_SHARE)]
    }
}

impl Figure for Layout {
    fn size(&self, view: View) -> Size {
        let (columns, entry) = self.grid(view);
        let above = if view == View::Solution { 0.0 } else { self.field.height };
        Size::new(
            entry.width * columns as f64,
            above + entry.height * self.kinds.div_ceil(columns) as f64,
        )
    }

    fn paint(&self, _: &mut Canvas<'_>, _: Affine, _: View) {}

    fn type_size(&self, cell: f64, view: View, style: &Style) -> f64 {
        match view {
            View::Solution if style.promised_type.is_some() => COUNT_TYPE * cell,
            View::Solution => SOLVED_AS_TYPE * cell,
            View::Showpiece => COUNT_TYPE * self.entry(0, view)[1].width() / BOX_SHARE * cell,
            View::Puzzle => AS_TYPE * cell,
        }
    }
}

impl Puzzle {
    fn paint_field(&self, canvas: &mut Canvas<'_>, transform: Affine) {
        let frame = Path::rounded_rect(self.layout.field.to_rect(), CORNER);
        let width = (0.003 * self.layout.field.width * scale_of(transform)).max(THINNEST);
        let mut pictures = Vec::with_capacity(self.strewn.len() + 1);
        pictures
            .push(Shape::new(frame).placed(transform).stroked(canvas.palette.wall, width).into());
        for strewn in &self.strewn {
            let picture = &self.entries[strewn.entry].picture;
            pictures.push(canvas.small_picture(picture, transform * strewn.placing(picture)));
        }
        canvas.add(Item::Group(pictures));
    }
}

impl Figure for Puzzle {
    fn size(&self, view: View) -> Size {
        self.layout.size(view)
    }

    fn grid_bounds(&self, view: View) -> Rect {
        if view == View::Solution { self.size(view) } else { self.layout.field }.to_rect()
    }

    fn type_size(&self, cell: f64, view: View, style: &Style) -> f64 {
        self.layout.type_size(cell, view, style)
    }

    fn paint(&self, canvas: &mut Canvas<'_>, transform: Affine, view: View) {
        if view != View::Solution {
            self.paint_field(canvas, transform);
        }
        let mut boxes = Path::default();
        let mut counts = Vec::new();
        for (index, entry) in self.entries.iter().enumerate() {
            let [picture, square] = self.layout.entry(index, view);
            canvas.clip(&entry.picture, transform.transform_rect_bbox(picture));
            boxes.append(&Path::rounded_rect(square, 0.15 * square.width()), Affine::IDENTITY);
            if view == View::Solution || (view == View::Showpiece && index % 2 == 0) {
                counts.push((square.center(), entry.count.to_string()));
            }
        }
        let side = self.layout.entry(0, view)[1].width();
        let width = (0.03 * side * scale_of(transform)).max(THINNEST);
        canvas.add(Shape::new(boxes.shrunk()).placed(transform).stroked(Colour::BLACK, width));
        let placed = counts.iter().map(|(middle, count)| (*middle, count.as_str()));
        let lettering =
            Lettering::new(&canvas.style.figures[1], COUNT_TYPE * side / BOX_SHARE, "1", placed);
        lettering.draw(canvas, transform, canvas.palette.route);
    }

    fn may_run_off_cover(&self) -> bool {
        false
    }
}

impl Drawing for Puzzle {
    fn answer(&self) -> Option<String> {
        let counts = self.entries.iter().map(|entry| format!("{} {}", entry.name, entry.count));
        Some(Vec::from_iter(counts.map(|count| count.trim().replace(' ', "\u{a0}"))).join(", "))
    }

    fn fingerprint(&self) -> Digest {
        self.strewn.iter().fold(Digest(0), |digest, strewn| {
            digest.with(strewn.entry as u64).with((100.0 * strewn.middle.x) as u64)
        })
    }

    /// Few pictures stay large enough to be seen.
    fn cover_score(&self) -> Option<f64> {
        Some(self.strewn.len().abs_diff(SHOWY_PICTURES) as f64 / 100.0)
    }

    /// The score is the number of pictures.
    fn score(&self) -> f64 {
        self.strewn.len() as f64
    }
}

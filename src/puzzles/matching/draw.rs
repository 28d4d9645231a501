//! A matching puzzle on the page: two columns of boxes, with dots to join.

use serde::Serialize;

use super::v1::Columns;
use crate::draw::{Colour, Path, Shape};
use crate::geometry::{Affine, Point, Rect, Size, scale_of};
use crate::puzzles::drawing::{
    Figure, Labeller, Lettering, View, common_type, has_fraction, numbered_answers,
};
use crate::puzzles::simple::Drawing;
use crate::puzzles::words::Gallery;
use crate::random::Digest;
use crate::style::{Canvas, Style, THINNEST};
use crate::text::{Align, Face};

/// A room is measured in cells of this many points. All other lengths are in cells.
const CELL: f64 = 26.0;
/// The type of long texts and of short ones, and about how wide a character is in ems.
const LONG_TYPE: f64 = 0.62;
const SHORT_TYPE: f64 = 0.85;
const CHARACTER_WIDTH: f64 = 0.6;
/// A box has room for this many more, since a word may be full of wide letters.
const SPARE_CHARACTERS: f64 = 1.5;
/// A column whose texts have no more characters than this is short.
const SHORT_CHARACTERS: usize = 16;
/// The width and the type of the numbers on the left and the letters on the right.
const LABEL_WIDTH: f64 = 1.1;
const LABEL_TYPE: f64 = 0.55;
const MAX_LABEL_TYPE: f64 = 0.8;
/// The gap for the lines has at least this share of the width, and at most this many cells.
const MIN_GAP_SHARE: f64 = 0.2;
const MAX_GAP: f64 = 7.0;
const MAX_PITCH: f64 = 2.6;
const MAX_TALL_PITCH: f64 = 3.6;
const MAX_LARGE_PRINT_PITCH: f64 = 5.0;
const PADDING: f64 = 0.3;
const DOT_RADIUS: f64 = 0.15;
/// A solution has no boxes, and so closer rows. Each partner stands beside its own, with its letter.
const SOLVED_TYPE: f64 = 0.72;
const SOLVED_PITCH: f64 = 1.25;
const SOLVED_TALL_PITCH: f64 = 1.9;
const SOLVED_GAP: f64 = 2.0;
/// It leaves out a column of longer texts than this.
const SOLVED_CHARACTERS: usize = 24;

#[derive(Debug, Serialize)]
pub struct Puzzle {
    #[serde(flatten)]
    pub columns: Columns,
    /// If it has this, the right column names pictures.
    #[serde(skip)]
    pub gallery: Option<Gallery>,
}

/// Where the columns stand. A solution leaves out a column of long texts, which then has no width.
struct Layout {
    widths: [f64; 2],
    gap: f64,
    pitch: f64,
    max_type: f64,
    has_boxes: bool,
}

fn letter(place: usize) -> String {
    char::from(b'A' + place as u8).to_string()
}

impl Layout {
    fn width(&self) -> f64 {
        2.0 * LABEL_WIDTH + self.widths[0] + self.gap + self.widths[1]
    }

    /// `side` is 0 for the left and 1 for the right.
    fn area(&self, side: usize, row: usize) -> Rect {
        let left = LABEL_WIDTH + side as f64 * (self.widths[0] + self.gap);
        let between = if self.has_boxes { (0.2 * self.pitch).min(0.5) } else { 0.0 };
        Rect::from_origin_size((left, self.pitch * row as f64), (self.widths[side], self.pitch))
            .inflate(0.0, -between / 2.0)
    }

    fn inside(&self, side: usize, row: usize) -> Rect {
        if self.has_boxes {
            self.area(side, row).inflate(-PADDING, -0.05)
        } else {
            self.area(side, row)
        }
    }

    fn dot(&self, side: usize, row: usize) -> Point {
        let area = self.area(side, row);
        let x = if side == 0 { area.x1 + 3.0 * DOT_RADIUS } else { area.x0 - 3.0 * DOT_RADIUS };
        Point::new(x, area.center().y)
    }
}

impl Puzzle {
    fn texts(&self, side: usize) -> &[String] {
        if side == 0 { &self.columns.left } else { &self.columns.right }
    }

    /// Returns the place in the puzzle of what stands in a row.
    fn place_at(&self, side: usize, row: usize, layout: &Layout) -> usize {
        if side == 1 && !layout.has_boxes { self.columns.pairs[row] } else { row }
    }

    /// Lists all that a column must have room for.
    fn widest(&self, side: usize) -> impl Iterator<Item = &str> {
        let rivals = self.columns.rivals.iter().map(move |pair| &pair[side]);
        self.texts(side).iter().chain(rivals).map(String::as_str)
    }

    fn has_pictures(&self, side: usize) -> bool {
        side == 1 && self.gallery.is_some()
    }

    fn characters(&self, side: usize) -> usize {
        self.widest(side).map(|text| text.chars().count()).max().unwrap_or(0)
    }

    fn is_tall(&self) -> bool {
        self.gallery.is_some() || self.widest(0).chain(self.widest(1)).any(has_fraction)
    }

    fn layout(&self, view: View) -> Layout {
        let is_short =
            [0, 1].map(|side| self.has_pictures(side) || self.characters(side) <= SHORT_CHARACTERS);
        let width_at = |side: usize, size: f64| {
            CHARACTER_WIDTH * size * (self.characters(side) as f64 + SPARE_CHARACTERS)
                + 2.0 * PADDING
        };
        let promised_type = self.columns.promised_type;
        if view == View::Solution {
            let pitch = if self.is_tall() { SOLVED_TALL_PITCH } else { SOLVED_PITCH };
            let is_shown = |side: usize| {
                is_short[side]
                    || (promised_type.is_none() && self.characters(side) <= SOLVED_CHARACTERS)
            };
            let widths = [0, 1].map(|side| match is_shown(side) {
                true if self.has_pictures(side) => pitch,
                true => width_at(side, SOLVED_TYPE),
                false => 0.0,
            });
            return Layout {
                widths,
                gap: SOLVED_GAP,
                pitch,
                max_type: SOLVED_TYPE,
                has_boxes: false,
            };
        }

        let room =
            self.columns.room / promised_type.map_or(CELL, |size| CELL.max(size / LONG_TYPE));
        let max_pitch = match promised_type {
            Some(_) if is_short != [true; 2] => MAX_LARGE_PRINT_PITCH,
            _ if self.is_tall() => MAX_TALL_PITCH,
            _ => MAX_PITCH,
        };
        let pitch = (room.height / self.columns.left.len() as f64).min(max_pitch);
        let max_type = if is_short == [true; 2] { SHORT_TYPE } else { LONG_TYPE };
        let mut widths = [0, 1].map(|side| {
            if self.has_pictures(side) { 1.2 * pitch } else { width_at(side, max_type).max(2.5) }
        });
        let free = (room.width - 2.0 * LABEL_WIDTH).max(1.0);
        let for_boxes = free * (1.0 - MIN_GAP_SHARE);
        // The narrower column keeps its width if it can, and the other wraps.
        let narrower = usize::from(widths[1] < widths[0]);
        widths[narrower] = widths[narrower].min(for_boxes / 2.0);
        widths[1 - narrower] = widths[1 - narrower].min(for_boxes - widths[narrower]);
        let gap = (free - widths[0] - widths[1]).min(MAX_GAP);
        Layout { widths, gap, pitch, max_type, has_boxes: true }
    }

    fn face<'a>(&self, side: usize, style: &'a Style) -> &'a Face {
        let is_sums = !self.texts(side).iter().any(|text| text.contains(char::is_alphabetic));
        if is_sums { &style.figures[0] } else { &style.body }
    }

    /// Returns a column's type in points, or `None` if it has no text.
    fn column_type(&self, side: usize, layout: &Layout, cell: f64, style: &Style) -> Option<f64> {
        if self.has_pictures(side) || layout.widths[side] == 0.0 {
            return None;
        }
        let wanted = (layout.max_type * cell).max(style.min_type);
        Some(common_type(
            self.face(side, style),
            self.widest(side),
            wanted,
            layout.inside(side, 0).size() * cell,
        ))
    }

    fn label_type(layout: &Layout, cell: f64, style: &Style) -> f64 {
        let usual = if layout.has_boxes { LABEL_TYPE } else { SOLVED_TYPE };
        style.min_type.clamp(usual * cell, MAX_LABEL_TYPE * cell).min(0.8 * layout.pitch * cell)
    }

    fn paint_column(
        &self,
        canvas: &mut Canvas<'_>,
        transform: Affine,
        layout: &Layout,
        side: usize,
    ) {
        let cell = scale_of(transform);
        let size = self.column_type(side, layout, cell, canvas.style);
        let is_long = self.characters(side) > SHORT_CHARACTERS;
        let align = match (layout.has_boxes, side) {
            (true, _) if is_long => Align::Start,
            (true, _) => Align::Centre,
            (false, 0) => Align::Right,
            (false, _) => Align::Start,
        };
        let text_at = |row| self.texts(side)[self.place_at(side, row, layout)].as_str();
        let areas =
            (0..self.columns.pairs.len()).map(|row| (text_at(row), layout.inside(side, row)));
        if let Some(size) = size {
            let to_page = transform * Affine::scale(1.0 / cell);
            let labeller = Labeller { face: self.face(side, canvas.style), size, align, to_page };
            labeller
                .draw_all(canvas, areas.map(|(text, area)| (text, area.scale_from_origin(cell))));
        } else if let Some(gallery) = self.gallery.as_ref().filter(|_| side == 1) {
            for (name, area) in areas {
                let side = 0.88 * area.size().min_side() * cell;
                if let Some(picture) = gallery.get(name) {
                    canvas.clip(
                        picture,
                        Rect::from_center_size(transform * area.center(), (side, side)),
                    );
                }
            }
        }
    }

    fn paint_labels(&self, canvas: &mut Canvas<'_>, transform: Affine, layout: &Layout) {
        let mut labels = Vec::new();
        for row in 0..self.columns.left.len() {
            let y = layout.dot(0, row).y;
            labels.push((Point::new(0.42 * LABEL_WIDTH, y), (row + 1).to_string()));
            labels.push((
                Point::new(layout.width() - 0.42 * LABEL_WIDTH, y),
                letter(self.place_at(1, row, layout)),
            ));
        }
        let cell = scale_of(transform);
        let size = Self::label_type(layout, cell, canvas.style) / cell;
        let placed = labels.iter().map(|(middle, label)| (*middle, label.as_str()));
        Lettering::new(&canvas.style.figures[1], size, "1", placed).draw(
            canvas,
            transform,
            canvas.palette.heading,
        );
    }
}

impl Figure for Puzzle {
    fn size(&self, view: View) -> Size {
        let layout = self.layout(view);
        Size::new(layout.width(), layout.pitch * self.columns.left.len() as f64)
    }

    fn type_size(&self, cell: f64, view: View, style: &Style) -> f64 {
        let layout = self.layout(view);
        let columns = (0..2).filter_map(|side| self.column_type(side, &layout, cell, style));
        columns.fold(Self::label_type(&layout, cell, style), f64::min)
    }

    fn paint(&self, canvas: &mut Canvas<'_>, transform: Affine, view: View) {
        let layout = self.layout(view);
        let [mut boxes, mut dots, mut lines] = [(); 3].map(|()| Path::default());
        for (row, &partner) in self.columns.pairs.iter().enumerate() {
            for side in 0..2 {
                boxes.append(&Path::rounded_rect(layout.area(side, row), 0.25), Affine::IDENTITY);
                dots.append(&Path::circle(layout.dot(side, row), DOT_RADIUS), Affine::IDENTITY);
            }
            if view == View::Solution {
                lines.add_line(&[layout.dot(0, row), layout.dot(1, row)]);
            } else if view == View::Showpiece && row % 2 == 0 {
                lines.add_line(&[layout.dot(0, row), layout.dot(1, partner)]);
            }
        }
        let cell = scale_of(transform);
        if layout.has_boxes {
            let width = (0.04 * cell).clamp(THINNEST, 1.6);
            canvas.add(
                Shape::new(boxes.shrunk()).placed(transform).stroked(canvas.palette.wall, width),
            );
            canvas.add(Shape::new(dots.shrunk()).placed(transform).filled(Colour::BLACK));
        }
        if !lines.is_empty() {
            let width = (0.07 * cell).max(THINNEST);
            canvas.add(
                Shape::new(lines.shrunk()).placed(transform).stroked(canvas.palette.route, width),
            );
        }

        self.paint_labels(canvas, transform, &layout);
        for side in 0..2 {
            self.paint_column(canvas, transform, &layout, side);
        }
    }

    fn may_run_off_cover(&self) -> bool {
        false
    }
}

impl Drawing for Puzzle {
    fn answer(&self) -> Option<String> {
        Some(numbered_answers(self.columns.pairs.iter().map(|&place| letter(place))))
    }

    fn fingerprint(&self) -> Digest {
        let Columns { left, pairs, .. } = &self.columns;
        left.iter()
            .fold(Digest::of_all(pairs.iter().copied()), |digest, text| digest.with_text(text))
    }

    /// The score is the number of pairs.
    fn score(&self) -> f64 {
        self.columns.pairs.len() as f64
    }
}

//! A dot-to-dot on the page, and as its finished picture.

use super::v1::{Marks, Puzzle, SIDE};
use crate::draw::{Colour, Path, Shape};
use crate::geometry::{Affine, Point, Rect, Size, scale_of};
use crate::puzzles::drawing::{Figure, Labeller, Lettering, View};
use crate::puzzles::pictures::{Pen, cover_score, draw_lines};
use crate::puzzles::simple::Drawing;
use crate::random::Digest;
use crate::style::{Canvas, Style, THINNEST};
use crate::text::Align;

/// The labels' type, in cells.
const LABEL_TYPE: f64 = 0.66;
/// These are in the picture's units, of which its longer side has 1000.
const DETAIL_PEN: f64 = 4.2;
const SOLVED_PEN: f64 = 8.0;
const NAME_TYPE: f64 = 85.0;
const NAME_HEIGHT: f64 = 140.0;
const SOLVED_MARGIN: f64 = 20.0;
const SOLVED_SIZE: Size =
    Size::new(SIDE + 2.0 * SOLVED_MARGIN, SIDE + 2.0 * SOLVED_MARGIN + NAME_HEIGHT);
/// A showpiece has this share of its dots joined.
const JOINED_SHARE: f64 = 0.7;
/// About this many dots look best on a cover.
const SHOWY_DOTS: usize = 30;

/// The room of a puzzle that is not made yet.
pub struct Outline {
    pub marks: Marks,
    /// The picture with its labels, in its own units.
    pub size: Size,
}

fn units_per_cell(marks: Marks) -> f64 {
    marks.em / LABEL_TYPE
}

fn type_size(marks: Marks, cell: f64, view: View) -> f64 {
    cell / units_per_cell(marks) * if view == View::Solution { NAME_TYPE } else { marks.em }
}

impl Figure for Outline {
    fn size(&self, view: View) -> Size {
        (if view == View::Solution { SOLVED_SIZE } else { self.size }) / units_per_cell(self.marks)
    }

    fn paint(&self, _: &mut Canvas<'_>, _: Affine, _: View) {}

    fn type_size(&self, cell: f64, view: View, _: &Style) -> f64 {
        type_size(self.marks, cell, view)
    }
}

impl Puzzle {
    /// Returns the part of the picture's plane that is shown. All solutions get the same.
    fn area(&self, view: View) -> Rect {
        if view == View::Solution {
            let middle = self.sketch.bounds.center() + (0.0, NAME_HEIGHT / 2.0);
            return Rect::from_center_size(middle, SOLVED_SIZE);
        }
        let star = Rect::from_center_size(self.dots[0], Size::new(2.0, 2.0) * self.marks.radius(0));
        let marked =
            self.boxes.iter().fold(self.sketch.bounds.union(star), |all, label| all.union(*label));
        // A long, thin picture must not come out larger than a square one would.
        let least = self.sketch.bounds.size().max_side();
        marked.union(Rect::from_center_size(marked.center(), (least, 0.0)))
    }

    fn to_cells(&self, view: View) -> Affine {
        Affine::scale(1.0 / units_per_cell(self.marks))
            * Affine::translate(-self.area(view).origin().to_vec2())
    }

    fn paint_marks(&self, canvas: &mut Canvas<'_>, transform: Affine) {
        let mut dots = Path::default();
        for &dot in &self.dots[1..] {
            // A line of almost no length shows only its round ends.
            dots.add_line(&[dot, dot + (0.1, 0.0)]);
        }
        let width = (2.0 * self.marks.radius(1) * scale_of(transform)).max(THINNEST);
        canvas.add(Shape::new(dots.shrunk()).placed(transform).stroked(Colour::BLACK, width));
        let star = Path::star(self.dots[0], self.marks.radius(0), 5, 0.5);
        canvas.add(Shape::new(star).placed(transform).filled(Colour::BLACK));

        let is_lower = self.labels[0] == "a";
        let face = if self.labels[0].contains(char::is_alphabetic) {
            &canvas.style.body
        } else {
            &canvas.style.figures[0]
        };
        let placed =
            self.boxes.iter().zip(&self.labels).map(|(area, text)| (area.center(), text.as_str()));
        // Small letters reach both above and below the line.
        let lettering =
            Lettering::new(face, self.marks.em, if is_lower { "bp" } else { "H" }, placed);
        lettering.draw(canvas, transform, Colour::BLACK);
    }

    fn paint_name(&self, canvas: &mut Canvas<'_>, transform: Affine) {
        let area = self.area(View::Solution);
        let top = self.sketch.bounds.y1 + SOLVED_MARGIN;
        let scale = scale_of(transform);
        let labeller = Labeller {
            face: &canvas.style.body,
            size: NAME_TYPE * scale,
            align: Align::Centre,
            to_page: transform * Affine::scale(1.0 / scale),
        };
        let room = Rect { y0: top, y1: top + NAME_HEIGHT, ..area };
        labeller.draw(canvas, &self.name, room.scale_from_origin(scale));
    }
}

impl Figure for Puzzle {
    fn size(&self, view: View) -> Size {
        self.area(view).size() / units_per_cell(self.marks)
    }

    fn type_size(&self, cell: f64, view: View, _: &Style) -> f64 {
        type_size(self.marks, cell, view)
    }

    fn paint(&self, canvas: &mut Canvas<'_>, transform: Affine, view: View) {
        let transform = transform * self.to_cells(view);
        let scale = scale_of(transform);
        let bold = (SOLVED_PEN * scale).max(THINNEST);
        if view != View::Puzzle {
            let tint = self.clip_art.filter(|_| canvas.shows_tints()).map(|art| art.tint());
            let whole = Shape::new(Path::polygon(&self.dots)).placed(transform);
            if view == View::Solution {
                canvas.add(Shape { fill: tint, ..whole.stroked(canvas.palette.route, bold) });
            } else {
                canvas.extend(tint.map(|tint| whole.filled(tint).into()));
                let joined = &self.dots[..(JOINED_SHARE * self.dots.len() as f64) as usize];
                let line = Shape::new(Path::line(joined)).placed(transform);
                canvas.add(line.stroked(canvas.palette.route, bold));
            }
        }
        let pen = if view == View::Puzzle { DETAIL_PEN * scale } else { 0.8 * bold };
        draw_lines(canvas, &self.sketch.details, transform, Pen(pen));
        if view != View::Solution {
            self.paint_marks(canvas, transform);
        } else if !self.name.is_empty() {
            self.paint_name(canvas, transform);
        }
    }

    fn may_run_off_cover(&self) -> bool {
        false
    }
}

impl Drawing for Puzzle {
    fn answer(&self) -> Option<String> {
        Some(if self.name.is_empty() { &self.picture } else { &self.name }.clone())
    }

    fn fingerprint(&self) -> Digest {
        let digest = Digest(0).with_text(&self.labels.concat());
        self.dots.iter().fold(digest, |digest, dot| digest.with(dot.x as u64).with(dot.y as u64))
    }

    /// The score is the number of dots.
    fn score(&self) -> f64 {
        self.dots.len() as f64
    }

    fn cover_score(&self) -> Option<f64> {
        Some(cover_score(self.clip_art) + self.dots.len().abs_diff(SHOWY_DOTS) as f64 / 500.0)
    }

    fn dots(&self) -> Vec<Point> {
        self.dots.iter().map(|&dot| self.to_cells(View::Puzzle) * dot).collect()
    }
}

//! A page to colour, with its name in type and again in letters to trace.

use super::tracing;
use super::v1::{Art, Layout, Page, Placed};
use crate::draw::{Colour, Path, Shape};
use crate::geometry::{Affine, Rect, Size, band, scale_of};
use crate::puzzles::drawing::{Figure, Labeller, View};
use crate::puzzles::pictures::{Pen, cover_score, draw_lines};
use crate::puzzles::simple::Drawing;
use crate::random::Digest;
use crate::style::{Canvas, Style, THINNEST};
use crate::text::Align;

/// The printed name takes this share of its room, and has type of the second share of that room.
const MODEL_SHARE: f64 = 0.38;
const MODEL_TYPE: f64 = 0.25;
const CORNER: f64 = 0.5;

impl Layout {
    fn name_room(&self) -> Rect {
        Rect { y0: self.picture_room().y1, ..self.size.to_rect() }
    }
}

impl Figure for Layout {
    fn size(&self, view: View) -> Size {
        // An ornament is too small for the name.
        if view == View::Showpiece { self.picture_room().size() } else { self.size }
    }

    fn paint(&self, _: &mut Canvas<'_>, _: Affine, _: View) {}

    fn type_size(&self, cell: f64, _: View, _: &Style) -> f64 {
        if self.name_height > 0.0 { MODEL_TYPE * self.name_height * cell } else { f64::MAX }
    }
}

impl Page {
    fn paint_name(&self, canvas: &mut Canvas<'_>, transform: Affine) {
        let room = self.layout.name_room();
        let cell = scale_of(transform);
        let labeller = Labeller {
            face: &canvas.style.body,
            size: self.type_size(cell, View::Puzzle, canvas.style),
            align: Align::Centre,
            to_page: transform * Affine::scale(1.0 / cell),
        };
        labeller.draw(canvas, &self.name, band(room, 0.04, MODEL_SHARE).scale_from_origin(cell));
        tracing::draw(
            canvas,
            &self.name,
            transform.transform_rect_bbox(band(room, MODEL_SHARE, 1.0)),
        );
    }

    fn paint_one(&self, canvas: &mut Canvas<'_>, placed: &Placed, to_page: Affine, view: View) {
        let transform = to_page * placed.transform;
        match &placed.art {
            Art::AsDrawn(picture) => {
                canvas.clip(picture, transform.transform_rect_bbox(picture.bounds))
            }
            Art::Lines(lines) => {
                let is_coloured = view == View::Showpiece && canvas.shows_tints();
                if let Some(art) = placed.clip_art.filter(|_| is_coloured)
                    && let Some(sketch) = art.sketch()
                {
                    canvas.add(
                        Shape::new(Path::polygon(&sketch.outline))
                            .placed(transform)
                            .filled(art.tint()),
                    );
                }
                draw_lines(canvas, lines, transform, Pen(self.pen * scale_of(to_page)));
            }
        }
    }
}

impl Figure for Page {
    fn size(&self, view: View) -> Size {
        self.layout.size(view)
    }

    fn grid_bounds(&self, _: View) -> Rect {
        self.layout.picture_room()
    }

    fn type_size(&self, cell: f64, view: View, style: &Style) -> f64 {
        self.layout.type_size(cell, view, style)
    }

    fn paint(&self, canvas: &mut Canvas<'_>, transform: Affine, view: View) {
        if self.has_border && view != View::Showpiece {
            let border = Shape::new(Path::rounded_rect(self.layout.picture_room(), CORNER));
            let width = (self.pen * scale_of(transform)).max(THINNEST);
            canvas.add(border.placed(transform).stroked(Colour::BLACK, width));
        }
        for placed in &self.placed {
            self.paint_one(canvas, placed, transform, view);
        }
        if !self.name.is_empty() && view != View::Showpiece {
            self.paint_name(canvas, transform);
        }
    }

    fn may_run_off_cover(&self) -> bool {
        false
    }
}

impl Drawing for Page {
    fn answer(&self) -> Option<String> {
        None
    }

    fn fingerprint(&self) -> Digest {
        Digest(self.serial as u64).with_text(&self.picture)
    }

    fn cover_score(&self) -> Option<f64> {
        Some(cover_score(self.placed[0].clip_art))
    }

    /// The score is the number of drawings.
    fn score(&self) -> f64 {
        self.placed.len() as f64
    }
}

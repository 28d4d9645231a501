//! Writes a page's display list as PDF operators. printpdf's operators would close the last of a
//! path's parts, which draws a false wall.

use super::operators::{Operators, Paint, steps_per_unit};
use super::shared::{LONG_PATH, Shared};
use super::text;
use crate::draw::{Cap, Image, Item, Join, Page, Shape, Stamp, Stroke, leaves};
use crate::geometry::{Affine, scale_of};

/// A scaled line is made this much wider, so that rounding never takes it under a printer's limit.
const ROUNDING_ALLOWANCE: f64 = 1.0005;

pub struct Content {
    pub operators: Vec<u8>,
    /// The numbers of the shared parts that the operators refer to.
    pub parts: Vec<usize>,
}

struct PageWriter<'a> {
    out: Operators,
    parts: Vec<usize>,
    shared: &'a Shared<'a>,
    ink_limit: Option<f64>,
}

pub fn page(page: &Page, shared: &Shared<'_>, ink_limit: Option<f64>) -> Content {
    let mut writer = PageWriter { out: Operators::default(), parts: Vec::new(), shared, ink_limit };
    if !page.items.is_empty() {
        // The page starts with y running down, and with round caps and joins.
        let y_down = Affine::new([1.0, 0.0, 0.0, -1.0, 0.0, page.size.height]);
        writer.out.matrix(y_down, "cm 1 J 1 j\n");
    }
    for item in leaves(&page.items).filter(|item| !matches!(item, Item::Link(..))) {
        writer.item(item);
    }
    Content { operators: writer.out.0, parts: writer.parts }
}

/// Returns the operators of a stamp's form, which takes its caps and joins from the page.
pub fn stamp(stamp: &Stamp, ink_limit: Option<f64>) -> Vec<u8> {
    let shared = &Shared::default();
    let mut writer = PageWriter { out: Operators::default(), parts: Vec::new(), shared, ink_limit };
    for shape in stamp.shapes.iter() {
        writer.item(shape);
    }
    writer.out.0
}

impl PageWriter<'_> {
    fn item(&mut self, item: &Item) {
        self.out.word("q");
        match item {
            Item::Shape(shape) => self.shape(shape),
            Item::Text(line) => {
                self.out.colour(Paint::Fill, line.colour, self.ink_limit);
                text::write(&mut self.out, line, &self.shared.fonts);
            }
            Item::Image(image) => self.image(image),
            Item::Stamp(stamp) => self.stamp(stamp),
            Item::Group(_) | Item::Link(..) => {}
        }
        self.out.0.extend_from_slice(b"Q\n");
    }

    /// Draws the shared part with this number.
    fn part(&mut self, number: usize) {
        self.out.word(&format!("/X{number} Do"));
        if !self.parts.contains(&number) {
            self.parts.push(number);
        }
    }

    fn image(&mut self, image: &Image) {
        let Some(part) = self.shared.find(&image.bitmap) else { return };
        let size = image.bitmap.bounds().size();
        let square = Affine::new([size.width, 0.0, 0.0, -size.height, 0.0, size.height]);
        self.out.matrix(image.transform * square, "cm");
        self.part(part.number);
    }

    fn stamp(&mut self, stamp: &Stamp) {
        let Some(part) = self.shared.find(&stamp.shapes) else { return };
        self.out.matrix(stamp.transform, "cm");
        self.part(part.number);
    }

    fn shape(&mut self, shape: &Shape) {
        if let Some(form) = self.shared.find_form(shape) {
            self.scale_to(shape, form.steps);
            self.part(form.number);
            return;
        }
        if shape.path.point_count() >= LONG_PATH && shape.transform != Affine::IDENTITY {
            let steps = steps_per_unit(&shape.path, scale_of(shape.transform));
            self.scale_to(shape, steps);
            self.out.path(&shape.path, steps);
        } else {
            self.set_paints(shape, 1.0);
            self.out.placed_path(&shape.path, shape.transform);
        }
        self.out.word(match (shape.fill, shape.stroke, shape.even_odd) {
            (Some(_), Some(_), false) => "B",
            (Some(_), Some(_), true) => "B*",
            (Some(_), None, false) => "f",
            (Some(_), None, true) => "f*",
            (None, Some(_), _) => "S",
            (None, None, _) => "n",
        });
    }

    /// Sets the transform and the paints for a path that is written in whole steps.
    fn scale_to(&mut self, shape: &Shape, steps: f64) {
        let transform = shape.transform * Affine::scale(1.0 / steps);
        self.out.matrix(transform, "cm");
        self.set_paints(shape, scale_of(transform) / ROUNDING_ALLOWANCE);
    }

    /// Sets the shape's colours and pen. `scale` is the size of the current unit, in points.
    fn set_paints(&mut self, shape: &Shape, scale: f64) {
        if let Some(fill) = shape.fill {
            self.out.colour(Paint::Fill, fill, self.ink_limit);
        }
        let Some(Stroke { colour, width, dash, cap, join }) = shape.stroke else { return };
        self.out.colour(Paint::Stroke, colour, self.ink_limit);
        self.out.number(width / scale, 6).word("w");
        if cap != Cap::Round {
            self.out.number(f64::from(cap as u8), 0).word("J");
        }
        match join {
            Join::Mitre(limit) => _ = self.out.number(limit.into(), 2).word("M 0 j"),
            Join::Bevel => _ = self.out.word("2 j"),
            Join::Round => {}
        }
        if let Some([dash, gap]) = dash {
            self.out.word("[").number(dash / scale, 4).number(gap / scale, 4).word("] 0 d");
        }
    }
}

//! What pages share, and the file therefore holds once: fonts, pictures and long lines that both a
//! puzzle and its solution draw.

use std::collections::HashMap;
use std::sync::Arc;

use lopdf::{Object, Stream, dictionary};
use rayon::prelude::*;

use super::deflated;
use super::fonts::Fonts;
use super::operators::{Operators, steps_per_unit};
use crate::draw::{Bitmap, Item, Join, Page, Path, Shape, leaves};
use crate::geometry::scale_of;

/// A shorter path is not worth an object of its own.
pub const LONG_PATH: usize = 100;

/// A form is clipped to its box, which must leave this many points for the widest pen.
const PEN_ROOM: f64 = 40.0;

/// Pictures are unpacked side by side up to this many pixels, which bounds memory on many cores.
const BATCH_PIXELS: usize = 20_000_000;

enum Part<'a> {
    Form(Form<'a>),
    Image(&'a Bitmap),
}

/// A stroked path, and the scales that it is drawn at.
struct Form<'a> {
    path: &'a Path,
    least_scale: f64,
    most_scale: f64,
}

/// How a page names a part.
#[derive(Clone, Copy)]
pub struct Reference {
    pub number: usize,
    /// The whole steps to one of its units.
    pub steps: f64,
}

#[derive(Default)]
pub struct Shared<'a> {
    pub fonts: Fonts<'a>,
    parts: Vec<Part<'a>>,
    /// From a part's address to its number.
    numbers: HashMap<usize, usize>,
    /// For each part.
    steps: Vec<f64>,
}

fn is_long_stroke(shape: &Shape) -> bool {
    // A pointed corner could reach out of a form's box.
    let is_round = shape.stroke.is_some_and(|stroke| stroke.join == Join::Round);
    is_round && shape.fill.is_none() && shape.path.point_count() >= LONG_PATH
}

fn address<T>(part: &Arc<T>) -> usize {
    Arc::as_ptr(part).addr()
}

impl<'a> Shared<'a> {
    pub fn gather(pages: &'a [Page]) -> Self {
        let mut shared = Self::default();
        let mut last_scales = HashMap::new();
        for item in pages.iter().flat_map(|page| leaves(&page.items)) {
            match item {
                Item::Text(text) => shared.fonts.note(&text.line),
                Item::Image(image) => {
                    shared.part(address(&image.bitmap), Part::Image(&image.bitmap));
                }
                Item::Shape(shape) if is_long_stroke(shape) => {
                    let scale = scale_of(shape.at);
                    if let Some(earlier) = last_scales.insert(address(&shape.path), scale) {
                        shared.note_form(&shape.path, earlier, scale);
                    }
                }
                _ => {}
            }
        }
        let steps = |part: &Part<'_>| match part {
            Part::Form(form) => steps_per_unit(form.path, form.most_scale),
            Part::Image(_) => 1.0,
        };
        shared.steps = shared.parts.par_iter().map(steps).collect();
        shared
    }

    /// A path that is drawn again.
    fn note_form(&mut self, path: &'a Arc<Path>, earlier: f64, scale: f64) {
        let new = Form { path, least_scale: earlier, most_scale: earlier };
        if let Part::Form(form) = self.part(address(path), Part::Form(new)) {
            form.least_scale = form.least_scale.min(scale);
            form.most_scale = form.most_scale.max(scale);
        }
    }

    fn part(&mut self, address: usize, new: Part<'a>) -> &mut Part<'a> {
        let number = *self.numbers.entry(address).or_insert(self.parts.len());
        if number == self.parts.len() {
            self.parts.push(new);
        }
        &mut self.parts[number]
    }

    pub fn find<T>(&self, part: &Arc<T>) -> Option<Reference> {
        let number = *self.numbers.get(&address(part))?;
        Some(Reference { number, steps: self.steps[number] })
    }

    pub fn encode(&self, ink_limit: Option<f64>) -> Vec<Stream> {
        let encode = |(part, &steps): (&Part<'_>, &f64)| match part {
            Part::Form(own) => form(own.path, steps, own.least_scale),
            Part::Image(bitmap) => image(bitmap, ink_limit),
        };
        let mut streams = Vec::with_capacity(self.parts.len());
        while streams.len() < self.parts.len() {
            let batch = streams.len()..self.end_of_batch(streams.len());
            let parts = self.parts[batch.clone()].par_iter().zip(&self.steps[batch]);
            streams.par_extend(parts.map(encode));
        }
        streams
    }

    fn end_of_batch(&self, start: usize) -> usize {
        let mut pixels = 0;
        for (at, part) in self.parts.iter().enumerate().skip(start) {
            if let Part::Image(bitmap) = part {
                pixels += bitmap.size[0] * bitmap.size[1];
                if pixels > BATCH_PIXELS {
                    return at + 1;
                }
            }
        }
        self.parts.len()
    }
}

/// A form that strokes with the pen of whichever page draws it.
fn form(path: &Path, steps: f64, least_scale: f64) -> Stream {
    let mut operators = Operators::default();
    operators.path(path, steps).word("S");
    let pad = PEN_ROOM / least_scale;
    let area = path.bounds().inflate(pad, pad).scale_from_origin(steps).expand();
    let area = [area.x0, area.y0, area.x1, area.y1].map(|side| Object::Integer(side as i64));
    let entries = dictionary! {
        "Type" => "XObject", "Subtype" => "Form", "BBox" => area.to_vec(), "Resources" => dictionary! {},
    };
    deflated(entries, &operators.0)
}

fn image(bitmap: &Bitmap, ink_limit: Option<f64>) -> Stream {
    let entries = |space: &str, [width, height]: [usize; 2]| {
        dictionary! {
            "Type" => "XObject", "Subtype" => "Image", "ColorSpace" => space,
            "BitsPerComponent" => 8, "Width" => width as i64, "Height" => height as i64,
        }
    };
    if let Some(jpeg) = bitmap.as_jpeg().filter(|jpeg| jpeg.is_grey || ink_limit.is_none()) {
        let mut entries =
            entries(if jpeg.is_grey { "DeviceGray" } else { "DeviceRGB" }, bitmap.size);
        entries.set("Filter", "DCTDecode");
        return Stream::new(entries, jpeg.bytes.to_vec());
    }

    let pixels = bitmap.pixels();
    let (space, samples): (_, Vec<u8>) = match ink_limit {
        _ if pixels.is_grey() => {
            ("DeviceGray", pixels.colours().map(|colour| colour.0[0]).collect())
        }
        Some(limit) => {
            let inks = pixels.colours().flat_map(|colour| colour.to_cmyk(limit));
            ("DeviceCMYK", inks.map(|ink| (ink * 255.0).round() as u8).collect())
        }
        None => ("DeviceRGB", pixels.colours().flat_map(|colour| colour.0).collect()),
    };
    let entries = entries(space, [pixels.width, pixels.height]);
    drop(pixels);
    deflated(entries, &samples)
}

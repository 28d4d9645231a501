//! What pages share, and the file therefore holds once: fonts, pictures and the walls of mazes.

use std::collections::HashMap;
use std::sync::Arc;

use lopdf::{Object, Stream, dictionary};
use rayon::prelude::*;

use super::Deflater;
use super::content::Operators;
use super::fonts::Fonts;
use crate::draw::{Item, Page, Path, Pixels, Shape, leaves};
use crate::geometry::scale_of;

/// A shorter path is not worth an object of its own.
pub const LONG_PATH: usize = 100;

enum Part<'a> {
    /// A stroked path, and the least and the greatest scale that it is drawn at.
    Form(&'a Path, [f64; 2]),
    Image(&'a Pixels),
}

pub struct Shared<'a> {
    pub fonts: Fonts<'a>,
    parts: Vec<Part<'a>>,
    /// From a part's address to its number.
    numbers: HashMap<usize, usize>,
    /// For each part, the whole steps to one of its units.
    steps: Vec<f64>,
}

/// How finely a path must be written: in whole or half units where that is exact, as on a square
/// grid, and otherwise to a sixth of a point on the page.
pub fn steps_per_unit(path: &Path, scale: f64) -> f64 {
    let is_exact = |steps: &f64| {
        path.points().all(|point| {
            [point.x, point.y].iter().all(|part| (part * steps) as i32 as f64 == part * steps)
        })
    };
    [1.0, 2.0].into_iter().find(is_exact).unwrap_or((6.0 * scale).ceil())
}

fn is_long_stroke(shape: &Shape) -> bool {
    shape.fill.is_none() && shape.path.point_count() >= LONG_PATH
}

impl<'a> Shared<'a> {
    pub fn gather(pages: &'a [Page]) -> Self {
        let mut shared = Self {
            fonts: Fonts::default(),
            parts: Vec::new(),
            numbers: HashMap::new(),
            steps: Vec::new(),
        };
        let mut seen: HashMap<usize, f64> = HashMap::new();
        for item in pages.iter().flat_map(|page| leaves(&page.items)) {
            match item {
                Item::Text(text) => shared.fonts.note(&text.line),
                Item::Image(image) => {
                    _ = shared.part(Arc::as_ptr(&image.pixels).addr(), Part::Image(&image.pixels))
                }
                Item::Shape(shape) if is_long_stroke(shape) => {
                    let (address, scale) = (Arc::as_ptr(&shape.path).addr(), scale_of(shape.at));
                    if let Some(earlier) = seen.insert(address, scale)
                        && let Part::Form(_, scales) =
                            shared.part(address, Part::Form(&shape.path, [earlier; 2]))
                    {
                        *scales = [scales[0].min(scale), scales[1].max(scale)];
                    }
                }
                _ => {}
            }
        }
        let steps = |part: &Part<'_>| match part {
            Part::Form(path, scales) => steps_per_unit(path, scales[1]),
            Part::Image(_) => 1.0,
        };
        shared.steps = shared.parts.par_iter().map(steps).collect();
        shared
    }

    fn part(&mut self, address: usize, new: Part<'a>) -> &mut Part<'a> {
        let number = *self.numbers.entry(address).or_insert_with(|| {
            self.parts.push(new);
            self.parts.len() - 1
        });
        &mut self.parts[number]
    }

    /// A part's number and its steps to the unit, if it is shared.
    pub fn find<T>(&self, part: &Arc<T>) -> Option<(usize, f64)> {
        self.numbers.get(&Arc::as_ptr(part).addr()).map(|&number| (number, self.steps[number]))
    }

    pub fn encode(&self, ink_limit: Option<f64>) -> Vec<Stream> {
        let encode = |deflater: &mut Deflater, (part, &steps): (&Part<'_>, &f64)| match part {
            Part::Form(path, scales) => form(deflater, path, steps, scales[0]),
            Part::Image(pixels) => image(deflater, pixels, ink_limit),
        };
        self.parts.par_iter().zip(&self.steps).map_init(Deflater::new, encode).collect()
    }
}

/// A form that strokes with the pen of whichever page draws it.
fn form(deflater: &mut Deflater, path: &Path, steps: f64, least_scale: f64) -> Stream {
    let mut operators = Operators::default();
    operators.path(path, steps).word("S");
    // A form is clipped to its box, which must leave room for the widest pen: 40 pt to each side.
    let pad = 40.0 / least_scale;
    let area = path.bounds().inflate(pad, pad).scale_from_origin(steps).expand();
    let area = [area.x0, area.y0, area.x1, area.y1].map(|side| Object::Integer(side as i64));
    let entries = dictionary! {
        "Type" => "XObject", "Subtype" => "Form", "BBox" => area.to_vec(), "Resources" => dictionary! {},
    };
    deflater.stream(entries, &operators.0)
}

fn image(deflater: &mut Deflater, pixels: &Pixels, ink_limit: Option<f64>) -> Stream {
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
    let entries = dictionary! {
        "Type" => "XObject", "Subtype" => "Image", "ColorSpace" => space, "BitsPerComponent" => 8,
        "Width" => pixels.width as i64, "Height" => pixels.height as i64,
    };
    deflater.stream(entries, &samples)
}

//! What pages share, and the file therefore holds once: fonts, pictures and lines that are drawn
//! again, as by a puzzle and its solution.

use std::collections::HashMap;
use std::sync::Arc;

use super::compress::deflated;
use super::fonts::Fonts;
use super::lattice_codes;
use super::operators::{Operators, lattice_points, steps_per_unit};
use crate::draw::{Bitmap, Item, Join, Page, Path, Shape, Stamp, leaves};
use crate::geometry::{Rect, scale_of};
use crate::parallel;
use lopdf::{Dictionary, Object, Stream, dictionary};

/// A shorter path is worth an object of its own only if it is drawn very often, as a letter's box is.
pub const LONG_PATH: usize = 100;
const SHORT_PATH: usize = 12;
const MANY_USES: usize = 200;

/// A form is clipped to its box, which must leave this many points for the widest pen.
const PEN_ROOM: f64 = 40.0;

/// Pictures are decoded in parallel batches of about this many pixels, which bounds memory on many
/// cores.
const BATCH_PIXELS: usize = 20_000_000;

enum Part<'a> {
    Form(Form<'a>),
    Image(&'a Bitmap),
    Stamp(&'a Stamp),
}

/// A stroked path, and the scales that it is drawn at.
#[derive(Clone, Copy)]
struct Form<'a> {
    path: &'a Path,
    is_filled: bool,
    min_scale: f64,
    max_scale: f64,
}

impl<'a> Form<'a> {
    fn of(shape: &'a Shape) -> Self {
        Self {
            path: &shape.path,
            is_filled: shape.fill.is_some(),
            min_scale: f64::MAX,
            max_scale: 0.0,
        }
    }
}

/// What a page needs in order to draw a part.
#[derive(Clone, Copy)]
pub struct Reference {
    pub number: usize,
    /// The number of whole steps that one unit of the part's path is written in.
    pub steps: f64,
}

/// A part is known by where it is in memory. A path is another part when it is filled.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct PartKey {
    address: usize,
    is_filled: bool,
}

#[derive(Default)]
pub struct Shared<'a> {
    pub fonts: Fonts<'a>,
    parts: Vec<Part<'a>>,
    numbers: HashMap<PartKey, usize>,
    /// The steps to a unit of each part, by its number.
    steps: Vec<f64>,
}

fn may_be_form(shape: &Shape) -> bool {
    // A pointed corner could reach out of a form's box.
    let is_round = shape.stroke.is_some_and(|stroke| stroke.join == Join::Round);
    is_round && !shape.even_odd && shape.path.point_count() >= SHORT_PATH
}

impl PartKey {
    fn of<T>(part: &Arc<T>) -> Self {
        Self { address: Arc::as_ptr(part).addr(), is_filled: false }
    }

    fn of_form(shape: &Shape) -> Self {
        Self { is_filled: shape.fill.is_some(), ..Self::of(&shape.path) }
    }
}

fn is_long_lattice(path: &Path) -> bool {
    path.point_count() >= LONG_PATH && path.as_halves().is_some()
}

/// Returns how often a shape must be drawn to be worth an object of its own.
fn min_uses(shape: &Shape) -> usize {
    match shape.path.point_count() {
        // Alone in a stream, it is compressed much sooner.
        _ if is_long_lattice(&shape.path) => 1,
        LONG_PATH.. => 2,
        _ => MANY_USES,
    }
}

impl<'a> Shared<'a> {
    /// Finds the fonts and pictures of `pages`, and the lines that are worth sharing.
    pub fn gather(pages: &'a [Page]) -> Self {
        let mut shared = Self::default();
        let mut forms = HashMap::new();
        for item in pages.iter().flat_map(|page| leaves(&page.items)) {
            match item {
                Item::Text(text) => shared.fonts.note(&text.line),
                Item::Image(image) => {
                    shared.part(PartKey::of(&image.bitmap), Part::Image(&image.bitmap));
                }
                Item::Stamp(stamp) => {
                    _ = shared.part(PartKey::of(&stamp.shapes), Part::Stamp(stamp))
                }
                Item::Shape(shape) if may_be_form(shape) => {
                    let scale = scale_of(shape.transform);
                    let (uses, form) =
                        forms.entry(PartKey::of_form(shape)).or_insert((0, Form::of(shape)));
                    *uses += 1;
                    form.min_scale = form.min_scale.min(scale);
                    form.max_scale = form.max_scale.max(scale);
                    if *uses >= min_uses(shape) {
                        *shared.part(PartKey::of_form(shape), Part::Form(*form)) =
                            Part::Form(*form);
                    }
                }
                _ => {}
            }
        }
        let steps = |part: &Part<'_>| match part {
            Part::Form(form) => steps_per_unit(form.path, form.max_scale),
            Part::Image(_) | Part::Stamp(_) => 1.0,
        };
        shared.steps = parallel::map(&shared.parts, steps);
        shared
    }

    /// Returns the part with this key, and first adds `new` as that part if there is none.
    fn part(&mut self, key: PartKey, new: Part<'a>) -> &mut Part<'a> {
        let number = *self.numbers.entry(key).or_insert(self.parts.len());
        if number == self.parts.len() {
            self.parts.push(new);
        }
        &mut self.parts[number]
    }

    pub fn find<T>(&self, part: &Arc<T>) -> Option<Reference> {
        self.reference(PartKey::of(part))
    }

    pub fn find_form(&self, shape: &Shape) -> Option<Reference> {
        self.reference(PartKey::of_form(shape)).filter(|_| may_be_form(shape))
    }

    fn reference(&self, key: PartKey) -> Option<Reference> {
        let number = *self.numbers.get(&key)?;
        Some(Reference { number, steps: self.steps[number] })
    }

    /// Encodes the parts, in the order of their numbers. `operators_of` writes a stamp's shapes.
    pub fn encode(
        &self,
        ink_limit: Option<f64>,
        operators_of: fn(&Stamp, Option<f64>) -> Vec<u8>,
    ) -> Vec<Stream> {
        let encode = |&(part, &steps): &(&Part<'_>, &f64)| match part {
            Part::Form(form) => encode_form(form, steps),
            Part::Image(bitmap) => encode_image(bitmap, ink_limit),
            Part::Stamp(stamp) => {
                let entries = form_entries(stamp.bounds.inflate(PEN_ROOM, PEN_ROOM));
                deflated(entries, &operators_of(stamp, ink_limit))
            }
        };
        let mut streams = Vec::with_capacity(self.parts.len());
        while streams.len() < self.parts.len() {
            let batch = streams.len()..self.end_of_batch(streams.len());
            let parts = Vec::from_iter(self.parts[batch.clone()].iter().zip(&self.steps[batch]));
            streams.extend(parallel::map(&parts, encode));
        }
        streams
    }

    fn end_of_batch(&self, start: usize) -> usize {
        let mut pixels = 0;
        for (index, part) in self.parts.iter().enumerate().skip(start) {
            if let Part::Image(bitmap) = part {
                pixels += bitmap.size[0] * bitmap.size[1];
                if pixels > BATCH_PIXELS {
                    return index + 1;
                }
            }
        }
        self.parts.len()
    }
}

/// Encodes a form that takes its pen and its colours from whichever page draws it.
fn encode_form(&Form { path, is_filled, min_scale, .. }: &Form<'_>, steps: f64) -> Stream {
    let mut operators = Operators::default();
    operators.path(path, steps).word(if is_filled { "B" } else { "S" });
    let pad = PEN_ROOM / min_scale;
    let area = path.bounds();
    let mut entries = form_entries(area.inflate(pad, pad).scale_from_origin(steps));
    let is_in_reach = [area.x0, area.y0, area.x1, area.y1]
        .iter()
        .all(|side| lattice_codes::COORDINATES.contains(&((side * steps) as i16)));
    match lattice_points(path, steps) {
        Some(points) if is_in_reach && is_long_lattice(path) => {
            entries.set("Filter", "FlateDecode");
            Stream::new(entries, lattice_codes::packed(&operators.0, points))
        }
        _ => deflated(entries, &operators.0),
    }
}

fn form_entries(area: Rect) -> Dictionary {
    let area = area.expand();
    let area = [area.x0, area.y0, area.x1, area.y1].map(|side| Object::Integer(side as i64));
    dictionary! {
        "Type" => "XObject", "Subtype" => "Form", "BBox" => area.to_vec(), "Resources" => dictionary! {},
    }
}

fn encode_image(bitmap: &Bitmap, ink_limit: Option<f64>) -> Stream {
    let entries = |space: &str, [width, height]: [usize; 2]| {
        dictionary! {
            "Type" => "XObject", "Subtype" => "Image", "ColorSpace" => space,
            "BitsPerComponent" => 8, "Width" => width as i64, "Height" => height as i64,
        }
    };
    if let Some(jpeg) = bitmap.as_jpeg(ink_limit.is_none()) {
        let mut entries =
            entries(if jpeg.is_grey { "DeviceGray" } else { "DeviceRGB" }, bitmap.size);
        entries.set("Filter", "DCTDecode");
        return Stream::new(entries, jpeg.bytes);
    }
    if let Some(limit) = ink_limit
        && let Some(mut inks) = bitmap.inks()
    {
        for pixel in &mut inks.rgba {
            keep_within(limit, pixel);
        }
        return deflated(entries("DeviceCMYK", bitmap.size), inks.rgba.as_flattened());
    }

    let pixels = bitmap.pixels();
    let (space, samples): (_, Vec<u8>) = if pixels.is_grey() {
        ("DeviceGray", pixels.colours().map(|colour| colour.0[0]).collect())
    } else if let Some(limit) = ink_limit {
        let inks = pixels.colours().flat_map(|colour| colour.to_cmyk(limit));
        ("DeviceCMYK", inks.map(|ink| (ink * 255.0).round() as u8).collect())
    } else {
        ("DeviceRGB", pixels.colours().flat_map(|colour| colour.0).collect())
    };
    let entries = entries(space, [pixels.width, pixels.height]);
    drop(pixels);
    deflated(entries, &samples)
}

/// Lightens a pixel's coloured inks if all four together pass the printer's limit.
fn keep_within(ink_limit: f64, [colours @ .., black]: &mut [u8; 4]) {
    let allowed = (ink_limit * 255.0).floor() - f64::from(*black);
    let total: f64 = colours.iter().map(|&ink| f64::from(ink)).sum();
    if total > allowed {
        for ink in colours {
            *ink = (f64::from(*ink) * allowed / total) as u8;
        }
    }
}

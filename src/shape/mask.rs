//! Which parts of a user's picture are the shape.

use super::Use;
use super::silhouette::silhouette;
use super::trace::Samples;
use crate::diagnostic::Diagnostic;
use crate::draw::{Colour, Item, Picture, Pixels, Shape, Step, leaves, raster};
use crate::geometry::{Affine, Rect, fit};

/// About how many samples the longer side gets.
pub const SAMPLES: usize = 900;
/// The same where two readings of a drawing are compared.
const COMPARED: f64 = 240.0;
/// They show one shape if they differ in less than this share of it, or of the whole picture.
const STRAY_OF_SHAPE: f64 = 0.03;
const STRAY_OF_WHOLE: f64 = 0.004;
/// A colour differs from another if one of its parts does by more than this.
const FAINTEST: u8 = 20;

/// A picture as pixels.
pub struct Sight {
    pixels: Pixels,
    /// A drawing is rendered with this many clear pixels around it.
    margin: usize,
}

fn shapes(items: &[Item]) -> impl Iterator<Item = &Shape> {
    leaves(items).filter_map(|item| if let Item::Shape(shape) = item { Some(shape) } else { None })
}

fn is_closed(shape: &Shape) -> bool {
    shape.path.steps().any(|step| step == Step::Close)
}

fn is_line_drawing(items: &[Item]) -> bool {
    shapes(items).all(|shape| shape.fill.is_none())
}

/// A picture's items in its own units.
fn items(picture: &Picture) -> Vec<Item> {
    if let Some(items) = picture.vectors() {
        return items.to_vec();
    }
    // Placed this small, a painting has about as many pixels as are wanted.
    let at = fit(picture.bounds, Rect::new(0.0, 0.0, 250.0, 250.0));
    vec![picture.placed(at.transform_rect_bbox(picture.bounds)).transformed(at.inverse())]
}

/// Whether a drawing's rough reading shows the shape that the eye sees in the drawing itself: it
/// has all that is dark there, and nothing that is blank.
pub fn is_faithful(rough: &Picture, exact: &Picture) -> bool {
    let area = rough.bounds.union(exact.bounds);
    let rough_items = items(rough);
    // The dashes of an outline do not change what it goes around.
    if is_line_drawing(&rough_items) && shapes(&rough_items).any(is_closed) {
        return rough.bounds.intersect(exact.bounds).area() > 0.8 * area.area();
    }
    let scale = COMPARED / area.size().max_side();
    let view = Affine::scale(scale) * Affine::translate(-area.origin().to_vec2());
    let size = [area.width(), area.height()].map(|side| (side * scale) as usize + 2);
    let [rough, exact] =
        [rough_items, items(exact)].map(|items| raster::render(&items, view, size, false));

    let mut inside = 0;
    let mut strays = 0;
    for ((rough, dark), colour) in
        shades(&rough).into_iter().zip(shades(&exact)).zip(exact.colours())
    {
        let is_blank = dark == 0 && !differs(colour, Colour::WHITE);
        inside += u32::from(rough >= 128);
        strays += u32::from((rough >= 192 && is_blank) || (rough < 64 && dark >= 128));
    }
    let allowed =
        (STRAY_OF_SHAPE * f64::from(inside)).max(STRAY_OF_WHOLE * exact.rgba.len() as f64);
    f64::from(strays) <= allowed
}

fn differs(one: Colour, other: Colour) -> bool {
    (0..3).any(|part| one.0[part].abs_diff(other.0[part]) > FAINTEST)
}

impl Sight {
    pub fn of(picture: &Picture) -> Result<Self, Diagnostic> {
        if let Some(photo) = picture.photo() {
            return Ok(Self { pixels: photo.decode()?, margin: 0 });
        }
        let mut items = items(picture);
        if is_line_drawing(&items) {
            // A line drawing means the area that its lines go around.
            for item in &mut items {
                item.restyle(&|shape| {
                    shape.fill =
                        shape.stroke.filter(|_| is_closed(shape)).map(|stroke| stroke.colour);
                });
            }
        }
        let size = picture.bounds.size() * (SAMPLES as f64 / picture.bounds.size().max_side());
        let view = fit(picture.bounds, Rect::from_origin_size((2.0, 2.0), size));
        let size = [size.width, size.height].map(|side| side as usize + 5);
        Ok(Self { pixels: raster::render(&items, view, size, false), margin: 4 })
    }

    pub fn samples(&self, wanted: Use) -> Samples {
        let Pixels { width, height, .. } = self.pixels;
        let shades = match wanted {
            Use::Dark => shades(&self.pixels),
            Use::Light => self.lights(),
            Use::Silhouette => self.figure(),
        };
        let at = |x, y| shades[y * width + x];
        let samples = if self.margin == 0 {
            resampled(width, height, at)
        } else {
            Samples::padded(width, height, 3, at).blurred(1)
        };
        if wanted == Use::Silhouette { silhouette(&samples, 0) } else { samples }
    }

    /// All that is there, but for what is dark.
    fn lights(&self) -> Vec<u8> {
        let has_dark = self.pixels.colours().any(|colour| colour.coverage() > 0.5);
        let shades = shades(&self.pixels).into_iter().map(|shade| if has_dark { shade } else { 0 });
        shades.zip(&self.pixels.rgba).map(|(shade, pixel)| (255 - shade).min(pixel[3])).collect()
    }

    /// The places of the pixels around the picture's edge.
    fn rim(&self) -> Vec<usize> {
        let Pixels { width, height, .. } = self.pixels;
        let margin = self.margin.min(width / 2).min(height / 2);
        let [right, bottom] =
            [width, height].map(|side| side.saturating_sub(1 + margin).max(margin));
        let rows = (margin..=right).flat_map(|x| [margin * width + x, bottom * width + x]);
        rows.chain((margin..=bottom).flat_map(|y| [y * width + margin, y * width + right]))
            .collect()
    }

    /// The colour of nearly all the edge, if it has one.
    fn ground(&self) -> Option<Colour> {
        let solid = |at: usize| {
            let [red, green, blue, opacity] = *self.pixels.rgba.get(at)?;
            (opacity > 128).then_some(Colour([red, green, blue]))
        };
        let rim = self.rim();
        let ground = solid(*rim.first()?)?;
        let alike = rim.iter().filter(|&&at| solid(at).is_some_and(|own| !differs(own, ground)));
        (10 * alike.count() >= 9 * rim.len()).then_some(ground)
    }

    /// Whether it is a lighter figure on a dark ground.
    pub fn is_negative(&self) -> bool {
        let figure = self.pixels.colours().zip(&self.pixels.rgba);
        let is_light =
            |(colour, pixel): &(Colour, &[u8; 4])| colour.coverage() < 0.4 && pixel[3] > 128;
        self.ground().is_some_and(|ground| ground.coverage() > 0.5)
            && 12 * figure.filter(is_light).count() > self.pixels.rgba.len()
    }

    /// All that is not the ground, however pale.
    fn figure(&self) -> Vec<u8> {
        let ground = self.ground().or(self.pixels.is_opaque().then_some(Colour::WHITE));
        let is_figure = |&[red, green, blue, opacity]: &[u8; 4]| {
            opacity > 64 && ground.is_none_or(|ground| differs(Colour([red, green, blue]), ground))
        };
        if !self.pixels.rgba.iter().any(is_figure) {
            return shades(&self.pixels);
        }
        self.pixels.rgba.iter().map(|pixel| 255 * u8::from(is_figure(pixel))).collect()
    }
}

/// Whatever is darker than the light ground; or, with no such contrast, whatever is opaque.
fn shades(pixels: &Pixels) -> Vec<u8> {
    let depth = |colour: Colour| 255 - colour.0.into_iter().min().unwrap_or(0);
    let depths: Vec<u8> = pixels.colours().map(depth).collect();
    let deepest = depths.iter().copied().max().unwrap_or(0);
    let has_ground = pixels.rgba.iter().any(|pixel| pixel[3] < 128);
    if deepest < 40 {
        return pixels.rgba.iter().map(|pixel| if has_ground { pixel[3] } else { 0 }).collect();
    }
    // The ground's depth is that of the lightest twentieth, unless the shape fills the picture.
    let mut counts = [0; 256];
    for &depth in &depths {
        counts[usize::from(depth)] += 1;
    }
    let lighter = counts.iter().scan(0, |sum, count| {
        *sum += count;
        Some(*sum)
    });
    let ground = lighter.take_while(|&sum| sum < depths.len() / 20).count() as u32;
    let ground = if ground + 40 > u32::from(deepest) { 0 } else { ground };
    let span = (u32::from(deepest) - ground).min(200);
    let stretch = |depth: u8| (u32::from(depth).saturating_sub(ground) * 255 / span).min(255) as u8;
    depths.into_iter().map(stretch).collect()
}

/// Brings any grid of samples near `SAMPLES`, and smooths by about one of its own pixels.
pub fn resampled(width: usize, height: usize, at: impl Fn(usize, usize) -> u8) -> Samples {
    let longer = width.max(height);
    if longer < SAMPLES {
        let zoom = SAMPLES.div_ceil(longer);
        let radius = (zoom * 3 / 5).clamp(2, SAMPLES / 16);
        let zoomed = |x, y| at(x / zoom, y / zoom);
        return Samples::padded(width * zoom, height * zoom, 2 * radius + 1, zoomed)
            .blurred(radius);
    }
    let step = longer / SAMPLES;
    let mean = |x: usize, y: usize| {
        let rows = y * step..height.min((y + 1) * step);
        let block = rows.flat_map(|y| (x * step..width.min((x + 1) * step)).map(move |x| (x, y)));
        (block.map(|(x, y)| usize::from(at(x, y))).sum::<usize>() / (step * step)) as u8
    };
    Samples::padded(width.div_ceil(step), height.div_ceil(step), 5, mean).blurred(2)
}

//! Decides which parts of a user's picture are the shape.

use super::Use;
use super::silhouette::silhouette;
use super::trace::{INSIDE, Samples};
use crate::diagnostic::Diagnostic;
use crate::draw::{Colour, Item, Picture, Pixels, Shape, Step, leaves, raster};
use crate::geometry::{Affine, Rect, fit};

/// About how many samples the longer side gets.
pub const SAMPLES: usize = 900;
/// The longer side, in pixels, at which two readings of a drawing are compared.
const COMPARISON_SIDE: f64 = 240.0;
/// Two readings show the same shape if they differ in at most this share of the shape.
const STRAY_OF_SHAPE: f64 = 0.03;
/// They also do if they differ in at most this share of the whole picture.
const STRAY_OF_WHOLE: f64 = 0.004;
/// Two colours count as different if one of their channels differs by more than this.
const COLOUR_TOLERANCE: u8 = 20;
/// Depths of colour, from 0 to 255, must be at least this far apart to tell a shape from its
/// background.
const MIN_CONTRAST: u8 = 40;

/// A picture as pixels, from which a shape is sampled.
pub struct PictureMask {
    pixels: Pixels,
    /// How many pixels in from the edge the background is looked for. It is 0 for a photo. A
    /// drawing needs more, since it is rendered with clear pixels around it.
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

/// Returns a picture's items, in the picture's units.
fn items(picture: &Picture) -> Vec<Item> {
    if let Some(items) = picture.vectors() {
        return items.to_vec();
    }
    // Placed this small, a painting has about as many pixels as are wanted.
    let transform = fit(picture.bounds, Rect::new(0.0, 0.0, 250.0, 250.0));
    let placed = picture.placed(transform.transform_rect_bbox(picture.bounds));
    vec![placed.transformed(transform.inverse())]
}

/// Whether a drawing's rough reading shows the shape that the eye sees in the drawing itself.
/// It must have all that is dark there, and nothing that is blank.
pub fn is_faithful(rough: &Picture, exact: &Picture) -> bool {
    let area = rough.bounds.union(exact.bounds);
    let rough_items = items(rough);
    // The dashes of an outline do not change what it goes around.
    if is_line_drawing(&rough_items) && shapes(&rough_items).any(is_closed) {
        return rough.bounds.intersect(exact.bounds).area() > 0.8 * area.area();
    }
    let scale = COMPARISON_SIDE / area.size().max_side();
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
        inside += u32::from(rough >= INSIDE);
        strays += u32::from((rough >= 192 && is_blank) || (rough < 64 && dark >= INSIDE));
    }
    let allowed =
        (STRAY_OF_SHAPE * f64::from(inside)).max(STRAY_OF_WHOLE * exact.rgba.len() as f64);
    f64::from(strays) <= allowed
}

fn differs(first: Colour, second: Colour) -> bool {
    (0..3).any(|channel| first.0[channel].abs_diff(second.0[channel]) > COLOUR_TOLERANCE)
}

impl PictureMask {
    pub fn of(picture: &Picture) -> Result<Self, Diagnostic> {
        if let Some(photo) = picture.photo() {
            return Ok(Self { pixels: photo.decode_without_profile()?, margin: 0 });
        }
        let mut items = items(picture);
        if is_line_drawing(&items) {
            // A line drawing means the area that its lines go around.
            for item in &mut items {
                item.restyle(&|shape| {
                    shape.fill = match shape.stroke {
                        Some(stroke) if is_closed(shape) => Some(stroke.colour),
                        _ => None,
                    };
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
        let shade_at = |x, y| shades[y * width + x];
        let samples = if self.margin == 0 {
            resampled(width, height, shade_at)
        } else {
            Samples::padded(width, height, 3, shade_at).blurred(1)
        };
        if wanted == Use::Silhouette { silhouette(&samples, 0) } else { samples }
    }

    /// Returns the shades of everything that is opaque and not dark.
    fn lights(&self) -> Vec<u8> {
        let has_dark = self.pixels.colours().any(|colour| colour.coverage() > 0.5);
        let shades = shades(&self.pixels).into_iter().map(|shade| if has_dark { shade } else { 0 });
        shades.zip(&self.pixels.rgba).map(|(shade, pixel)| (255 - shade).min(pixel[3])).collect()
    }

    /// Returns the indices of the pixels around the picture's edge.
    fn rim(&self) -> Vec<usize> {
        let Pixels { width, height, .. } = self.pixels;
        let margin = self.margin.min(width / 2).min(height / 2);
        let [right, bottom] =
            [width, height].map(|side| side.saturating_sub(1 + margin).max(margin));
        let rows = (margin..=right).flat_map(|x| [margin * width + x, bottom * width + x]);
        rows.chain((margin..=bottom).flat_map(|y| [y * width + margin, y * width + right]))
            .collect()
    }

    /// Returns the colour of at least nine tenths of the edge, if there is one.
    fn background(&self) -> Option<Colour> {
        let solid = |index: usize| {
            let [red, green, blue, opacity] = *self.pixels.rgba.get(index)?;
            (opacity > 128).then_some(Colour([red, green, blue]))
        };
        let rim = self.rim();
        let background = solid(*rim.first()?)?;
        let alike = rim
            .iter()
            .filter(|&&index| solid(index).is_some_and(|colour| !differs(colour, background)));
        (10 * alike.count() >= 9 * rim.len()).then_some(background)
    }

    /// Whether it is a lighter figure on a dark background.
    pub fn is_negative(&self) -> bool {
        let figure = self.pixels.colours().zip(&self.pixels.rgba);
        let is_light =
            |(colour, pixel): &(Colour, &[u8; 4])| colour.coverage() < 0.4 && pixel[3] > 128;
        self.background().is_some_and(|background| background.coverage() > 0.5)
            && 12 * figure.filter(is_light).count() > self.pixels.rgba.len()
    }

    /// Returns the shades of everything that is not the background, however pale.
    fn figure(&self) -> Vec<u8> {
        let background = match self.background() {
            None if self.pixels.is_opaque() => Some(Colour::WHITE),
            colour => colour,
        };
        let is_figure = |&[red, green, blue, opacity]: &[u8; 4]| {
            let colour = Colour([red, green, blue]);
            opacity > 64 && background.is_none_or(|background| differs(colour, background))
        };
        if !self.pixels.rgba.iter().any(is_figure) {
            return shades(&self.pixels);
        }
        self.pixels.rgba.iter().map(|pixel| 255 * u8::from(is_figure(pixel))).collect()
    }
}

/// Returns a shade for each pixel. The shape is whatever is darker than the light background or, if
/// there is no such contrast, whatever is opaque on a transparent background.
fn shades(pixels: &Pixels) -> Vec<u8> {
    let depth = |colour: Colour| 255 - colour.0.into_iter().min().unwrap_or(0);
    let depths: Vec<u8> = pixels.colours().map(depth).collect();
    let deepest = depths.iter().copied().max().unwrap_or(0);
    if deepest < MIN_CONTRAST {
        let has_transparency = pixels.rgba.iter().any(|pixel| pixel[3] < 128);
        let shade = |pixel: &[u8; 4]| if has_transparency { pixel[3] } else { 0 };
        return pixels.rgba.iter().map(shade).collect();
    }
    let background = background_depth(&depths, deepest);
    let span = (u32::from(deepest) - background).min(200);
    let stretch =
        |depth: u8| (u32::from(depth).saturating_sub(background) * 255 / span).min(255) as u8;
    depths.into_iter().map(stretch).collect()
}

/// Returns the depth of colour that the lightest twentieth of the pixels reaches. If that is close
/// to the deepest, the shape fills the picture, and the background counts as white.
fn background_depth(depths: &[u8], deepest: u8) -> u32 {
    let mut counts = [0; 256];
    for &depth in depths {
        counts[usize::from(depth)] += 1;
    }
    let mut depth = 0;
    let mut pixels_so_far = 0;
    for count in counts {
        pixels_so_far += count;
        if pixels_so_far >= depths.len() / 20 {
            break;
        }
        depth += 1;
    }
    if depth + u32::from(MIN_CONTRAST) > u32::from(deepest) { 0 } else { depth }
}

/// Resamples a grid so that its longer side is near `SAMPLES`, and smooths it by about one of its
/// original pixels.
pub fn resampled(width: usize, height: usize, shade_at: impl Fn(usize, usize) -> u8) -> Samples {
    let longer = width.max(height);
    if longer < SAMPLES {
        let zoom = SAMPLES.div_ceil(longer);
        let radius = (zoom * 3 / 5).clamp(2, SAMPLES / 16);
        let zoomed = |x, y| shade_at(x / zoom, y / zoom);
        return Samples::padded(width * zoom, height * zoom, 2 * radius + 1, zoomed)
            .blurred(radius);
    }
    let step = longer / SAMPLES;
    let mean = |x: usize, y: usize| {
        let rows = y * step..height.min((y + 1) * step);
        let block = rows.flat_map(|y| (x * step..width.min((x + 1) * step)).map(move |x| (x, y)));
        (block.map(|(x, y)| usize::from(shade_at(x, y))).sum::<usize>() / (step * step)) as u8
    };
    Samples::padded(width.div_ceil(step), height.div_ceil(step), 5, mean).blurred(2)
}

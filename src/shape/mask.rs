//! Which parts of a user's picture or text mask are the shape.

use super::trace::Samples;
use crate::diagnostic::Diagnostic;
use crate::draw::{Colour, Item, Picture, Pixels, Step, leaves, raster};
use crate::geometry::{Rect, fit};

/// About how many samples the longer side gets.
const SAMPLES: usize = 900;
const MASK_SIDE: usize = 1000;

pub fn from_picture(picture: &Picture) -> Samples {
    if let Some(pixels) = picture.pixels() {
        let shades = shades(pixels);
        return resampled(pixels.width, pixels.height, |x, y| shades[y * pixels.width + x]);
    }
    let mut items = picture.items.clone();
    if leaves(&items).all(|item| matches!(item, Item::Shape(shape) if shape.fill.is_none())) {
        // A line drawing means the area that its lines go around.
        for item in &mut items {
            item.restyle(&|shape| {
                let is_closed = shape.path.steps().any(|step| step == Step::Close);
                shape.fill = shape.stroke.filter(|_| is_closed).map(|stroke| stroke.colour);
            });
        }
    }
    let size = picture.bounds.size() * (SAMPLES as f64 / picture.bounds.size().max_side());
    let view = fit(picture.bounds, Rect::from_origin_size((2.0, 2.0), size));
    let pixels = raster::render(
        &items,
        view,
        [size.width, size.height].map(|side| side as usize + 5),
        false,
    );
    let shades = shades(&pixels);
    Samples::padded(pixels.width, pixels.height, 3, |x, y| shades[y * pixels.width + x]).blurred(1)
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
    for &depth in depths.iter() {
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
fn resampled(width: usize, height: usize, at: impl Fn(usize, usize) -> u8) -> Samples {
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

/// Every character is a square, and is part of the shape unless it is a space, `.`, `_`, `-`
/// or `0`. In a mask saved from a spreadsheet, every field is.
pub fn from_text(name: &str, text: &str) -> Result<Samples, Diagnostic> {
    let is_mark = |letter: char| !letter.is_whitespace() && !".·_-0\"".contains(letter);
    let separators = [',', ';', '\t'];
    let lines: Vec<_> = text.lines().flat_map(|line| line.split('\r')).collect();
    let is_table = lines
        .iter()
        .flat_map(|line| line.split(separators))
        .all(|field| field.trim().trim_matches('"').chars().count() <= 1);
    let mut rows = Vec::new();
    for (line, number) in lines.iter().zip(1..) {
        rows.push(if is_table {
            line.split(separators).map(|field| field.contains(is_mark)).collect()
        } else if line.trim_end().contains('\t') {
            let message = format!("line {number} of {name} has a tab, whose width is unknown");
            return Err(
                Diagnostic::error("bad-shape", message).advise("use spaces or dots instead")
            );
        } else {
            line.chars().map(is_mark).collect::<Vec<_>>()
        });
    }
    // Blank rows and columns around the drawing must not change it.
    let marked = |row: &Vec<bool>| row.contains(&true);
    let top = rows.iter().position(marked).unwrap_or(0);
    let rows = &rows[top..rows.iter().rposition(marked).map_or(0, |last| last + 1)];
    let left = rows.iter().filter_map(|row| row.iter().position(|&mark| mark)).min().unwrap_or(0);
    let right = rows.iter().filter_map(|row| row.iter().rposition(|&mark| mark)).max().unwrap_or(0);
    if rows.len().max(right + 1 - left) > MASK_SIDE {
        let message = format!("{name} is larger than the limit of {MASK_SIDE} characters each way");
        return Err(
            Diagnostic::error("limit", message).advise("draw it smaller, or save it as a PNG")
        );
    }
    let is_set = |x: usize, y: usize| rows[y].get(left + x) == Some(&true);
    Ok(resampled(right + 1 - left, rows.len(), |x, y| if is_set(x, y) { 255 } else { 0 }))
}

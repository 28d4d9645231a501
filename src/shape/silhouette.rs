//! The outer outline of a drawing: small gaps are closed, and everything inside is filled.

use super::trace::Samples;

/// Gaps up to twice this share of the longer side are closed.
const CLOSING: f64 = 0.035;
/// The cost of a straight step in the chamfer distance, which is within a few percent of the true
/// distance.
pub const STRAIGHT: u32 = 5;
/// The cost of a diagonal step.
const DIAGONAL: u32 = 7;
/// A sample of at least this shade counts as ink.
const MIN_INK_SHADE: u8 = 100;

/// Returns how far each sample is from the nearest source, in fifths of a sample.
pub fn distances(width: usize, is_source: impl Iterator<Item = bool>) -> Vec<u32> {
    let mut nearest: Vec<_> =
        is_source.map(|source| if source { 0 } else { u32::MAX / 2 }).collect();
    let steps = [(1, STRAIGHT), (width - 1, DIAGONAL), (width, STRAIGHT), (width + 1, DIAGONAL)];
    // One pass runs down from the top left, and the other runs back. The blank rim keeps rows from
    // running into each other.
    for _ in 0..2 {
        for index in width + 1..nearest.len() {
            for (back, cost) in steps {
                nearest[index] = nearest[index].min(nearest[index - back] + cost);
            }
        }
        nearest.reverse();
    }
    nearest
}

/// Marks the samples that can be reached from the top left without meeting a wall.
pub fn outside(width: usize, is_wall: &[bool]) -> Vec<bool> {
    let mut is_reached = vec![false; is_wall.len()];
    let mut waiting = vec![0];
    while let Some(index) = waiting.pop() {
        if index < is_wall.len() && !is_wall[index] && !is_reached[index] {
            is_reached[index] = true;
            waiting.extend([
                index + 1,
                index.wrapping_sub(1),
                index + width,
                index.wrapping_sub(width),
            ]);
        }
    }
    is_reached
}

/// Returns the drawing's silhouette, which is fatter than the drawing by `fatten` samples.
pub fn silhouette(drawing: &Samples, fatten: usize) -> Samples {
    let reach = (CLOSING * drawing.width.max(drawing.height) as f64) as usize;
    let shade_at = |x, y| drawing.shades[y * drawing.width + x];
    let mut samples = Samples::padded(drawing.width, drawing.height, reach + fatten + 8, shade_at);
    let width = samples.width;

    // Growing the ink closes the gaps, and growing the outside by `reach` restores the size.
    let from_ink = distances(width, samples.shades.iter().map(|&shade| shade >= MIN_INK_SHADE));
    let is_wall: Vec<_> =
        from_ink.iter().map(|&distance| distance <= (reach + fatten) as u32 * STRAIGHT).collect();
    let from_outside = distances(width, outside(width, &is_wall).into_iter());
    for (shade, distance) in samples.shades.iter_mut().zip(from_outside) {
        *shade = 255 * u8::from(distance > reach as u32 * STRAIGHT);
    }
    samples.blurred(3)
}

//! The outer outline of a drawing: small gaps are closed, and all within is filled.

use super::trace::Samples;

/// Gaps up to twice this share of the longer side are closed.
const CLOSING: f64 = 0.035;
/// Steps of the chamfer distance, which is within a few percent of the true one.
const STRAIGHT: u32 = 5;
const DIAGONAL: u32 = 7;

/// How far each sample is from the nearest source, in fifths of a sample.
fn distances(width: usize, is_source: impl Iterator<Item = bool>) -> Vec<u32> {
    let mut far: Vec<_> = is_source.map(|source| if source { 0 } else { u32::MAX / 2 }).collect();
    let steps = [(1, STRAIGHT), (width - 1, DIAGONAL), (width, STRAIGHT), (width + 1, DIAGONAL)];
    // Down from the top left and then back. The blank rim keeps rows from running into each other.
    for _ in 0..2 {
        for at in width + 1..far.len() {
            for (back, cost) in steps {
                far[at] = far[at].min(far[at - back] + cost);
            }
        }
        far.reverse();
    }
    far
}

/// The samples that can be reached from the first without meeting a wall.
fn outside(width: usize, is_wall: &[bool]) -> Vec<bool> {
    let mut is_reached = vec![false; is_wall.len()];
    let mut waiting = vec![0];
    while let Some(at) = waiting.pop() {
        if at < is_wall.len() && !is_wall[at] && !std::mem::replace(&mut is_reached[at], true) {
            waiting.extend([at + 1, at.wrapping_sub(1), at + width, at.wrapping_sub(width)]);
        }
    }
    is_reached
}

/// The result is fatter than the drawing by `fatten` samples.
pub fn silhouette(drawing: &Samples, fatten: usize) -> Samples {
    let reach = (CLOSING * drawing.width.max(drawing.height) as f64) as usize;
    let at = |x, y| drawing.shades[y * drawing.width + x];
    let mut samples = Samples::padded(drawing.width, drawing.height, reach + fatten + 8, at);
    let width = samples.width;

    let from_ink = distances(width, samples.shades.iter().map(|&shade| shade >= 100));
    let is_wall: Vec<_> =
        from_ink.iter().map(|&far| far <= (reach + fatten) as u32 * STRAIGHT).collect();
    let from_outside = distances(width, outside(width, &is_wall).into_iter());
    for (shade, far) in samples.shades.iter_mut().zip(from_outside) {
        *shade = 255 * u8::from(far > reach as u32 * STRAIGHT);
    }
    samples.blurred(3)
}

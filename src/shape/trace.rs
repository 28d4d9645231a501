//! Traces smooth contours around the dark parts of a grid of samples.

use std::collections::BTreeMap;

use super::region::thin;
use crate::geometry::Point;

/// A sample of at least this shade is inside the shape.
pub const INSIDE: u8 = 128;
/// How far a traced contour may stray when it is simplified, in samples.
const TOLERANCE: f64 = 0.25;

/// A grid of shades from 0 (outside) to 255 (inside), with a border of outside all around.
pub struct Samples {
    pub width: usize,
    pub height: usize,
    pub shades: Vec<u8>,
}

impl Samples {
    /// Samples `shade_at`, and adds a blank border `pad` wide so that blurring and tracing never
    /// meet the edge.
    pub fn padded(
        width: usize,
        height: usize,
        pad: usize,
        shade_at: impl Fn(usize, usize) -> u8,
    ) -> Self {
        let padded_width = width + 2 * pad;
        let mut shades = vec![0; padded_width * (height + 2 * pad)];
        for y in 0..height {
            let row = &mut shades[(y + pad) * padded_width + pad..][..width];
            for (x, sample) in row.iter_mut().enumerate() {
                *sample = shade_at(x, y);
            }
        }
        Self { width: padded_width, height: height + 2 * pad, shades }
    }

    /// Applies two box blurs each way, which turn the steps between pixels into slopes.
    pub fn blurred(self, radius: usize) -> Self {
        (0..4).fold(self, |samples, _| samples.blurred_and_transposed(radius))
    }

    /// Blurs along the rows and then swaps rows with columns, so the next call blurs the other way.
    fn blurred_and_transposed(&self, radius: usize) -> Self {
        let mut shades = vec![0; self.shades.len()];
        for (y, row) in self.shades.chunks(self.width).enumerate() {
            let sample = |x: Option<usize>| {
                x.and_then(|x| row.get(x)).map_or(0, |&shade| usize::from(shade))
            };
            let mut sum: usize = (0..radius).map(|x| sample(Some(x))).sum();
            for x in 0..self.width {
                sum += sample(Some(x + radius));
                shades[x * self.height + y] = ((sum + radius) / (2 * radius + 1)) as u8;
                sum -= sample(x.checked_sub(radius));
            }
        }
        Self { width: self.height, height: self.width, shades }
    }
}

/// Two neighbouring samples that a contour passes between, by index: first the one inside, then the
/// one outside.
type Pair = (usize, usize);

/// Maps each pair that a contour passes between to the next pair on that contour.
fn link_pairs(samples: &Samples) -> BTreeMap<Pair, Pair> {
    let is_in = |index: usize| samples.shades[index] >= INSIDE;
    let mut next = BTreeMap::new();
    for y in 0..samples.height - 1 {
        for index in y * samples.width..(y + 1) * samples.width - 1 {
            // These are the corners of one square, clockwise from its top left.
            let ring = [index, index + 1, index + 1 + samples.width, index + samples.width];
            let inside = ring.map(is_in);
            if inside == [inside[0]; 4] {
                continue;
            }
            for side in (0..4).filter(|&side| inside[side] && !inside[(side + 1) % 4]) {
                let back = (side + 2..side + 5).find(|&corner| inside[corner % 4]).unwrap_or(side);
                next.insert(
                    (ring[side], ring[(side + 1) % 4]),
                    (ring[back % 4], ring[(back + 3) % 4]),
                );
            }
        }
    }
    next
}

/// Traces contours by marching squares. They run clockwise around parts, and anticlockwise around
/// holes.
pub fn contours(samples: &Samples) -> Vec<Vec<Point>> {
    let mut next = link_pairs(samples);
    // A contour crosses a pair where the shade is halfway between outside and inside.
    let crossing = |(inner, outer): Pair| {
        let point = |index: usize| {
            Point::new((index % samples.width) as f64, (index / samples.width) as f64)
        };
        let [high, low] = [inner, outer].map(|index| f64::from(samples.shades[index]));
        point(inner).lerp(point(outer), (high - 127.5) / (high - low))
    };
    let mut contours = Vec::new();
    while let Some((first, mut pair)) = next.pop_first() {
        let mut contour = vec![crossing(first)];
        while let Some(following) = next.remove(&pair) {
            contour.push(crossing(pair));
            pair = following;
        }
        contours.push(thin(&contour, TOLERANCE));
    }
    contours
}

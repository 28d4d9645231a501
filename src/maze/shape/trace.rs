//! Smooth contours around the dark parts of a grid of samples.

use std::collections::BTreeMap;

use super::region::thin;
use crate::geometry::Point;

/// Samples from 0 (outside) to 255 (inside), with outside all around them.
pub struct Field {
    pub width: usize,
    pub height: usize,
    pub samples: Vec<u8>,
}

impl Field {
    /// Room around the samples, so that blurring and tracing never meet the edge.
    pub fn padded(
        width: usize,
        height: usize,
        pad: usize,
        at: impl Fn(usize, usize) -> u8,
    ) -> Self {
        let full = width + 2 * pad;
        let mut samples = vec![0; full * (height + 2 * pad)];
        for y in 0..height {
            let row = &mut samples[(y + pad) * full + pad..][..width];
            row.iter_mut().enumerate().for_each(|(x, sample)| *sample = at(x, y));
        }
        Self { width: full, height: height + 2 * pad, samples }
    }

    /// Two box blurs each way, which turn the steps between pixels into slopes.
    pub fn blurred(self, radius: usize) -> Self {
        (0..4).fold(self, |field, _| field.blurred_and_turned(radius))
    }

    fn blurred_and_turned(&self, radius: usize) -> Self {
        let mut samples = vec![0; self.samples.len()];
        for (y, row) in self.samples.chunks(self.width).enumerate() {
            let sample =
                |x: Option<usize>| x.and_then(|x| row.get(x)).map_or(0, |&v| usize::from(v));
            let mut sum: usize = (0..radius).map(|x| sample(Some(x))).sum();
            for x in 0..self.width {
                sum += sample(Some(x + radius));
                samples[x * self.height + y] = ((sum + radius) / (2 * radius + 1)) as u8;
                sum -= sample(x.checked_sub(radius));
            }
        }
        Self { width: self.height, height: self.width, samples }
    }
}

/// Marching squares: clockwise around parts, the other way around holes.
pub fn contours(field: &Field) -> Vec<Vec<Point>> {
    let is_in = |at: usize| field.samples[at] >= 128;
    // A contour passes between two samples; each such pair leads to the next.
    let mut next = BTreeMap::new();
    for y in 0..field.height - 1 {
        for at in y * field.width..(y + 1) * field.width - 1 {
            let ring = [at, at + 1, at + 1 + field.width, at + field.width];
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
    let crossing = |(inner, outer): (usize, usize)| {
        let point = |at: usize| Point::new((at % field.width) as f64, (at / field.width) as f64);
        let [high, low] = [inner, outer].map(|at| f64::from(field.samples[at]));
        point(inner).lerp(point(outer), (high - 127.5) / (high - low))
    };
    let mut contours = Vec::new();
    while let Some((first, mut pair)) = next.pop_first() {
        let mut contour = vec![crossing(first)];
        while let Some(following) = next.remove(&pair) {
            contour.push(crossing(pair));
            pair = following;
        }
        contours.push(thin(&contour, 0.25));
    }
    contours
}

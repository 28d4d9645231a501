//! Smooth contours around the dark parts of a grid of samples.

use std::collections::BTreeMap;

use super::region::thin;
use crate::geometry::Point;

/// Samples from 0 (outside) to 255 (inside), with outside all around them.
pub struct Samples {
    pub width: usize,
    pub height: usize,
    pub shades: Vec<u8>,
}

impl Samples {
    /// Room around the samples, so that blurring and tracing never meet the edge.
    pub fn padded(
        width: usize,
        height: usize,
        pad: usize,
        at: impl Fn(usize, usize) -> u8,
    ) -> Self {
        let full = width + 2 * pad;
        let mut shades = vec![0; full * (height + 2 * pad)];
        for y in 0..height {
            let row = &mut shades[(y + pad) * full + pad..][..width];
            for (x, sample) in row.iter_mut().enumerate() {
                *sample = at(x, y);
            }
        }
        Self { width: full, height: height + 2 * pad, shades }
    }

    /// Two box blurs each way, which turn the steps between pixels into slopes.
    pub fn blurred(self, radius: usize) -> Self {
        (0..4).fold(self, |samples, _| samples.blurred_and_turned(radius))
    }

    fn blurred_and_turned(&self, radius: usize) -> Self {
        let mut shades = vec![0; self.shades.len()];
        for (y, row) in self.shades.chunks(self.width).enumerate() {
            let sample =
                |x: Option<usize>| x.and_then(|x| row.get(x)).map_or(0, |&v| usize::from(v));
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

/// Marching squares: clockwise around parts, the other way around holes.
pub fn contours(samples: &Samples) -> Vec<Vec<Point>> {
    let is_in = |at: usize| samples.shades[at] >= 128;
    // A contour passes between two samples; each such pair leads to the next.
    let mut next = BTreeMap::new();
    for y in 0..samples.height - 1 {
        for at in y * samples.width..(y + 1) * samples.width - 1 {
            let ring = [at, at + 1, at + 1 + samples.width, at + samples.width];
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
        let point =
            |at: usize| Point::new((at % samples.width) as f64, (at / samples.width) as f64);
        let [high, low] = [inner, outer].map(|at| f64::from(samples.shades[at]));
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

//! A set of samples on a grid, which can be grown, shrunk and traced.

use super::silhouette::{STRAIGHT, distances, outside};
use super::trace::{Samples, contours};
use crate::draw::{Colour, Path, Shape, raster};
use crate::geometry::{Affine, Point, Rect, area, bounds};

const MIN_SPECK_AREA: f64 = 30.0;
const HALF_COVERED: u8 = 128;

/// Whether each sample is part of something.
#[derive(Clone)]
pub struct Stencil {
    pub width: usize,
    pub is_set: Vec<bool>,
}

impl Stencil {
    pub fn of(&self, is_set: impl Fn(usize) -> bool) -> Self {
        Self { width: self.width, is_set: (0..self.is_set.len()).map(is_set).collect() }
    }

    pub fn grown(&self, by: u32) -> Self {
        let distances = distances(self.width, self.is_set.iter().copied());
        self.of(|index| distances[index] <= by * STRAIGHT)
    }

    pub fn inverse(&self) -> Self {
        self.of(|index| !self.is_set[index])
    }

    pub fn shrunk(&self, by: u32) -> Self {
        self.inverse().grown(by).inverse()
    }

    pub fn filled(&self) -> Self {
        Self { width: self.width, is_set: outside(self.width, &self.is_set) }.inverse()
    }

    pub fn and(&self, other: &Self) -> Self {
        self.of(|index| self.is_set[index] && other.is_set[index])
    }

    pub fn minus(&self, other: &Self) -> Self {
        self.of(|index| self.is_set[index] && !other.is_set[index])
    }

    pub fn or(&self, other: &Self) -> Self {
        self.of(|index| self.is_set[index] || other.is_set[index])
    }

    /// Returns what is left without the parts that are thinner than twice `radius`. Corners stay.
    pub fn without_thin(&self, radius: u32, tip: u32) -> Self {
        let core = self.shrunk(radius).grown(radius + 1);
        let limbs = self.minus(&core.grown(tip)).grown(tip + radius / 2).minus(&core);
        self.minus(&limbs).and(&core.grown(tip))
    }

    /// Returns the samples within some polygons.
    pub fn inside(&self, polygons: &[Vec<Point>]) -> Self {
        let size = [self.width, self.is_set.len() / self.width];
        let shape =
            |polygon: &Vec<Point>| Shape::new(Path::polygon(polygon)).filled(Colour::BLACK).into();
        let pixels = raster::render(
            &Vec::from_iter(polygons.iter().map(shape)),
            Affine::IDENTITY,
            size,
            true,
        );
        self.of(|index| pixels.rgba[index][0] < HALF_COVERED)
    }

    pub fn bounds(&self) -> Rect {
        let set = (0..self.is_set.len()).filter(|&index| self.is_set[index]);
        bounds(
            set.map(|index| Point::new((index % self.width) as f64, (index / self.width) as f64)),
        )
    }

    pub fn count(&self) -> usize {
        self.is_set.iter().filter(|&&is_set| is_set).count()
    }

    pub fn contours(&self) -> Vec<Vec<Point>> {
        let shades = self.is_set.iter().map(|&is_set| 255 * u8::from(is_set)).collect();
        let samples = Samples { width: self.width, height: self.is_set.len() / self.width, shades };
        let mut contours = contours(&samples.blurred(1));
        contours.retain(|contour| area(contour).abs() >= MIN_SPECK_AREA);
        contours
    }
}

//! Areas with holes, and the arithmetic on them.

use i_overlay::core::fill_rule::FillRule;
use i_overlay::core::overlay_rule::OverlayRule;
use i_overlay::float::simplify::SimplifyShape;
use i_overlay::float::single::SingleFloatOverlay;
use i_overlay::mesh::float::outline::offset::OutlineOffset;
use i_overlay::mesh::float::style::{LineJoin, OutlineStyle};
use i_overlay::mesh::math::MathMode;

use crate::geometry::{Affine, Point, Segment, area, distance_squared_to, sides, unit};

/// A corner is a needle if the cosine of its angle is above this, which is about 14 degrees.
const NEEDLE_COSINE: f64 = 0.97;

/// A region in the form that `i_overlay` takes.
type Raw = Vec<Vec<Vec<[f64; 2]>>>;

/// A list of separate parts, each a clockwise contour followed by its holes.
#[derive(Clone, Debug, Default)]
pub struct Region(pub Vec<Vec<Vec<Point>>>);

fn raw(contours: &[Vec<Point>]) -> Vec<Vec<[f64; 2]>> {
    contours.iter().map(|contour| contour.iter().map(|p| [p.x, p.y]).collect()).collect()
}

impl Region {
    fn from_raw(parts: Raw) -> Self {
        let contour = |raw: Vec<[f64; 2]>| raw.into_iter().map(|[x, y]| Point::new(x, y)).collect();
        Self(parts.into_iter().map(|part| part.into_iter().map(contour).collect()).collect())
    }

    fn raw(&self) -> Raw {
        self.0.iter().map(|part| raw(part)).collect()
    }

    /// Returns the area that the contours fill by the nonzero rule.
    pub fn filled(contours: &[Vec<Point>]) -> Self {
        Self::from_raw(raw(contours).simplify_shape(FillRule::NonZero))
    }

    pub fn plus(&self, other: &Self) -> Self {
        Self::from_raw(self.raw().overlay(&other.raw(), OverlayRule::Union, FillRule::NonZero))
    }

    pub fn minus(&self, other: &Self) -> Self {
        Self::from_raw(self.raw().overlay(&other.raw(), OverlayRule::Difference, FillRule::NonZero))
    }

    /// Moves the outer edges out by `outer`, and the edges of holes into the holes by `inner`.
    /// Corners stay sharp down to `sharpest` radians.
    pub fn grown(&self, outer: f64, inner: f64, sharpest: f64) -> Self {
        let style = OutlineStyle::new(outer)
            .inner_offset(inner)
            .line_join(LineJoin::Miter(sharpest))
            .math(MathMode::Integer);
        if self.0.is_empty() { self.clone() } else { Self::from_raw(self.raw().outline(&style)) }
    }

    /// Returns the region with fewer points, and without the needles that `grown` can leave beside
    /// corners.
    pub fn thinned(&self, tolerance: f64) -> Self {
        let tidy = |contour: &Vec<Point>| {
            thin(&without_needles(thin(contour, tolerance)), tolerance / 10.0)
        };
        let part = |part: &Vec<Vec<Point>>| {
            part.iter().map(tidy).filter(|contour| contour.len() > 2).collect()
        };
        Self(self.0.iter().map(part).filter(|part: &Vec<_>| !part.is_empty()).collect())
    }

    /// Repairs any place where thinning made contours cross.
    pub fn mended(&self) -> Self {
        Self::filled(&self.0.concat())
    }

    /// Removes the parts whose area is under `min_area`.
    pub fn without_specks(mut self, min_area: f64) -> Self {
        self.0.retain(|part| area(&part[0]) >= min_area);
        self
    }

    /// Fills the holes whose area is under `min_area`.
    pub fn without_pinholes(mut self, min_area: f64) -> Self {
        for part in self.0.iter_mut() {
            // A hole's area is negative.
            part.retain(|contour| !(-min_area..0.0).contains(&area(contour)));
        }
        self
    }

    pub fn transformed(&self, transform: Affine) -> Self {
        let mut moved = self.clone();
        for point in moved.0.iter_mut().flatten().flatten() {
            *point = transform * *point;
        }
        moved
    }

    pub fn contours(&self) -> impl Iterator<Item = &Vec<Point>> {
        self.0.iter().flatten()
    }

    /// Returns the outer corners that are sharper than a right angle.
    pub fn tips(&self) -> Vec<Point> {
        // Smoothing leaves tips a little blunt.
        let outer = Vec::from_iter(self.0.iter().map(|part| thin(&part[0], 0.1)));
        let corners =
            outer.iter().flat_map(|contour| sides(contour).zip(sides(contour).cycle().skip(1)));
        let is_tip = |([a, b], [_, c]): &(Segment, Segment)| {
            let into = unit(*b - *a);
            let out = unit(*c - *b);
            into.cross(out) > 0.0 && into.dot(out) < -0.05
        };
        corners.filter(is_tip).map(|(_, [tip, _])| tip).collect()
    }

    pub fn area(&self) -> f64 {
        self.contours().map(|contour| area(contour)).sum()
    }
}

/// Removes each corner whose two sides nearly double back on each other.
fn without_needles(mut contour: Vec<Point>) -> Vec<Point> {
    let mut index = 0;
    while index < contour.len() && contour.len() > 3 {
        let [before, after] =
            [contour.len() - 1, 1].map(|step| contour[(index + step) % contour.len()]);
        if unit(before - contour[index]).dot(unit(after - contour[index])) > NEEDLE_COSINE {
            contour.remove(index);
            index = index.saturating_sub(1);
        } else {
            index += 1;
        }
    }
    contour
}

/// Simplifies a closed contour by Douglas and Peucker's method.
pub fn thin(contour: &[Point], tolerance: f64) -> Vec<Point> {
    if contour.is_empty() {
        return Vec::new();
    }
    let point = |index: usize| contour[index % contour.len()];
    let mut kept = Vec::new();
    let mut waiting = vec![(0, contour.len())];
    while let Some((from, to)) = waiting.pop() {
        let strays = (from + 1..to)
            .map(|index| (distance_squared_to([point(from), point(to)], point(index)), index));
        match strays.max_by(|a, b| a.0.total_cmp(&b.0)) {
            Some((stray, index)) if stray > tolerance * tolerance => {
                waiting.extend([(index, to), (from, index)])
            }
            _ => kept.push(point(from)),
        }
    }
    kept
}

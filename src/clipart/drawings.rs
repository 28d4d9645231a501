//! The ways in which a picture is drawn: in ink, in even lines, as an outline with details, and in cells.

use std::sync::{Arc, LazyLock};

use super::text::{Index, fields, path_of, rows};
use crate::draw::{Colour, Item, Path, Picture, Shape, Stamp};
use crate::geometry::{Affine, Point, Rect, area, bounds, sides, surrounds};

/// Curves are flattened to within this many of a picture's units.
const TOLERANCE: f64 = 1.0;
/// To tell a picture's outer contours from its holes, this is fine enough.
const ROUGH_TOLERANCE: f64 = 6.0;

static INKS: LazyLock<Index> = LazyLock::new(|| rows("ink").collect());
static LINES: LazyLock<Index> = LazyLock::new(|| rows("lines").collect());
static PIXELS: LazyLock<Index> = LazyLock::new(|| rows("pixels").collect());
static SKETCHES: LazyLock<Index> = LazyLock::new(|| rows("sketches").collect());

/// A drawing whose pen is chosen when it is printed.
#[derive(Clone, Debug, Default)]
pub struct LineArt {
    pub strokes: Arc<Path>,
    /// What is black whatever the pen, such as eyes.
    pub fills: Arc<Path>,
}

/// A drawing whose outline is left to the child.
#[derive(Debug)]
pub struct Sketch {
    /// A clockwise polygon.
    pub outline: Vec<Point>,
    pub details: LineArt,
    /// The details as polylines.
    pub detail_lines: Vec<Vec<Point>>,
    pub bounds: Rect,
}

impl LineArt {
    /// `spots` has the middle and the radius of each filled circle.
    fn read(strokes: &str, spots: &str) -> Self {
        let numbers: Vec<f64> = spots.split(' ').filter_map(|text| text.parse().ok()).collect();
        let mut fills = Path::default();
        for &[x, y, radius] in numbers.as_chunks().0 {
            fills.append(&Path::circle(Point::new(x, y), radius), Affine::IDENTITY);
        }
        Self { strokes: path_of(strokes).into(), fills: fills.into() }
    }

    pub fn flattened(&self) -> Vec<Vec<Point>> {
        [self.strokes.flattened(TOLERANCE), self.fills.flattened(TOLERANCE)].concat()
    }
}

impl Sketch {
    pub fn new(mut outline: Vec<Point>, details: LineArt) -> Self {
        outline.dedup();
        if outline.first() == outline.last() {
            outline.pop();
        }
        if area(&outline) < 0.0 {
            outline.reverse();
        }
        let detail_lines = details.flattened();
        let bounds = bounds(detail_lines.iter().flatten().chain(&outline).copied());
        Self { outline, details, detail_lines, bounds }
    }
}

pub fn line_art(id: &str) -> Option<LineArt> {
    let [strokes, spots] = fields(LINES.get(id)?);
    Some(LineArt::read(strokes, spots))
}

pub fn sketch(id: &str) -> Option<Sketch> {
    let [outline, strokes, spots] = fields(SKETCHES.get(id)?);
    let outline = path_of(outline).flattened(TOLERANCE).concat();
    Some(Sketch::new(outline, LineArt::read(strokes, spots)))
}

pub fn pixels(id: &str) -> impl Iterator<Item = (usize, &'static str)> + use<> {
    let drawings = PIXELS.get(id).copied().unwrap_or("").split('|');
    drawings.filter_map(|drawing| {
        let (side, rows) = drawing.split_once(':')?;
        Some((side.parse().ok()?, rows))
    })
}

pub fn picture(id: &str, tint: Colour) -> Picture {
    let data = INKS.get(id).copied().unwrap_or("");
    let (ink, body) = (Arc::new(path_of(data)), Arc::new(body_of(data)));
    let stamp = |ground: Colour| {
        let layers = [(&body, ground), (&ink, Colour::BLACK)];
        Stamp::new(
            layers.map(|(path, colour)| Item::from(Shape::new(path.clone()).filled(colour))).into(),
        )
    };
    Picture::of_stamps(id, stamp(tint), stamp(Colour::WHITE))
}

/// Returns the contours that no other lies around, which hold all that the ink encloses.
fn body_of(ink: &str) -> Path {
    let contours: Vec<_> = ink.split_inclusive('z').map(path_of).collect();
    let polygons: Vec<_> =
        contours.iter().map(|contour| contour.flattened(ROUGH_TOLERANCE).concat()).collect();
    let mut body = Path::default();
    for (index, contour) in contours.iter().enumerate() {
        let mut others = polygons.iter().enumerate().filter(|&(other, _)| other != index);
        if !others.any(|(_, polygon)| surrounds(sides(polygon), polygons[index][0])) {
            body.append(contour, Affine::IDENTITY);
        }
    }
    body
}

//! Frames of lines and leaves, for adults' books.

use super::{Canvas, THINNEST};
use crate::draw::{Path, Shape};
use crate::geometry::{Affine, Point, Rect, corners, distance, sides, unit};

/// One turn of a Greek key, in a square of side 1 whose top lies along the frame's edge.
const KEY: [(f64, f64); 6] =
    [(0.0, 1.0), (0.0, 0.0), (0.75, 0.0), (0.75, 0.66), (0.36, 0.66), (0.36, 0.33)];
/// The distance from one pair of leaves to the next, in widths of the frame.
const LEAF_PITCH: f64 = 0.85;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Trim {
    Line,
    Double,
    Deco,
    Greek,
    Laurel,
}

impl Trim {
    pub const ALL: [(&'static str, Self); 5] = [
        ("line", Self::Line),
        ("double", Self::Double),
        ("deco", Self::Deco),
        ("greek", Self::Greek),
        ("laurel", Self::Laurel),
    ];

    /// Returns how far it reaches in from its edge on a letter page, in points.
    pub fn width(self) -> f64 {
        match self {
            Self::Line => 5.0,
            Self::Double => 9.0,
            Self::Deco | Self::Greek | Self::Laurel => 18.0,
        }
    }

    pub fn draw(self, canvas: &mut Canvas<'_>, outer: Rect, scale: f64) {
        let colour = canvas.palette.accent;
        let width = self.width() * scale;
        let line = scale.max(THINNEST);
        let edge = outer.inflate(-line, -line);
        match self {
            Self::Line => canvas.outline(outer, 6.0 * scale, colour, 1.5 * scale),
            Self::Double => {
                canvas.outline(outer, 0.0, colour, 2.0 * scale);
                canvas.outline(outer.inflate(-0.55 * width, -0.55 * width), 0.0, colour, 0.0);
            }
            Self::Deco => canvas.add(Shape::new(deco(edge, width)).stroked(colour, line)),
            Self::Greek => canvas.add(Shape::new(greek(edge, 0.7 * width)).stroked(colour, line)),
            Self::Laurel => canvas.add(Shape::new(laurel(edge, 0.85 * width)).filled(colour)),
        }
    }
}

/// Returns each side's length, with the transform whose x runs along it and whose y points inwards.
fn side_frames(frame: Rect) -> Vec<(f64, Affine)> {
    let side_frame = |[from, to]: [Point; 2]| {
        let along = unit(to - from);
        let mut inward = along.turn_90();
        if inward.dot(frame.center() - from) < 0.0 {
            inward = -inward;
        }
        (distance(from, to), Affine::new([along.x, along.y, inward.x, inward.y, from.x, from.y]))
    };
    sides(&corners(frame)).map(side_frame).collect()
}

/// Returns two lines that step through each other at the corners.
fn deco(frame: Rect, width: f64) -> Path {
    let step = 0.3 * width;
    let mut path = Path::rect(frame.inflate(-step, -step));
    for (length, transform) in side_frames(frame) {
        let mut side =
            Path::line(&[(2.0, 2.0), (2.0, 0.0)].map(|(x, y)| Point::new(x * step, y * step)));
        side.add_line(&[
            Point::new(2.0 * step, 0.0),
            Point::new(length - 2.0 * step, 0.0),
            Point::new(length - 2.0 * step, 2.0 * step),
            Point::new(length, 2.0 * step),
        ]);
        side.add_line(&[
            Point::new(2.0 * step, 9.0 * step),
            Point::new(2.0 * step, 2.0 * step),
            Point::new(9.0 * step, 2.0 * step),
        ]);
        path.append(&side, transform);
    }
    path
}

fn greek(frame: Rect, width: f64) -> Path {
    let mut path = Path::rect(frame.inflate(-width, -width));
    for (length, transform) in side_frames(frame) {
        path.append(&Path::rect(Rect::new(0.0, 0.0, 0.7 * width, 0.7 * width)), transform);
        let room = length - 2.0 * width;
        let turns = (room / (1.15 * width)).round().max(1.0);
        let pitch = room / (turns - 0.25);
        for turn in 0..turns as u32 {
            let left = width + pitch * f64::from(turn);
            path.append(
                &Path::line(&KEY.map(|(x, y)| Point::new(left + x * pitch, y * width))),
                transform,
            );
        }
    }
    path
}

/// Returns pairs of leaves that grow from each corner to the middle of each side.
fn laurel(frame: Rect, width: f64) -> Path {
    let mut pair = Path::default();
    for side in [-1.0, 1.0] {
        let mut leaf = Path::line(&[Point::ZERO]);
        leaf.bend(Point::new(0.25, 0.5 * side), Point::new(0.95, 0.42 * side));
        leaf.bend(Point::new(0.65, 0.02 * side), Point::ZERO);
        pair.append(&leaf, Affine::scale(width));
    }
    let mut path = Path::default();
    for (length, transform) in side_frames(frame) {
        let middle = width / 2.0;
        for x in [middle, length / 2.0] {
            path.append(&Path::circle(Point::new(x, middle), 0.2 * width), transform);
        }
        let room = length / 2.0 - 1.6 * width;
        let count = (room / (LEAF_PITCH * width)).floor().max(1.0);
        for index in 0..count as u32 {
            let x = width + room * f64::from(index) / count;
            path.append(&pair, transform * Affine::translate((x, middle)));
            path.append(&pair, transform * Affine::new([-1.0, 0.0, 0.0, 1.0, length - x, middle]));
        }
    }
    path
}

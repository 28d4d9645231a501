//! Finds a place at a gate for an arrow and its label, without touching a wall.

use std::ops::Range;

use super::lines::MazeDrawing;
use crate::geometry::{
    Affine, Point, Rect, Segment, Size, bounds, corners, direction, is_within, outward, scale_of,
    sides, surrounds,
};

/// How far marks stay from walls and from each other, in points.
pub const GAP: f64 = 2.0;
/// An arrow points straight through its gate if that fits. In a notch it is turned aside by these
/// shares of a circle, then made smaller, and only then slid these many points further off.
const TURNS: [f64; 7] = [0.0, 0.07, -0.07, 0.14, -0.14, 0.2, -0.2];
const SIZES: [f64; 2] = [1.0, 0.6];
const SLIDES: [Range<u32>; 3] = [0..8, 8..24, 24..120];
/// The outline is flattened to within this many points of its curves.
const FLATNESS: f64 = 0.2;
/// An arrow's length as a share of a corridor, before it is kept near the usual length.
const ARROW_SHARE: f64 = 0.6;

#[derive(Clone, Copy, PartialEq)]
pub enum Way {
    /// The way in is at the top of the maze.
    In,
    /// The way out is at the bottom.
    Out,
}

/// One end's arrow, tip first, and the box of its picture and word.
pub struct Sign {
    pub arrow: [Point; 7],
    pub tag: Rect,
}

/// A maze's outline on the page, and the room around it.
pub struct SignPlacer {
    transform: Affine,
    /// The outer wall, with its gates shut.
    outline: Vec<Segment>,
    /// How far marks stay from that line.
    clearance: f64,
    stage: Rect,
    arrow_length: f64,
    /// The gap between an arrow and its tag.
    spacing: f64,
    /// How much further out than its arrow a tag may stand.
    max_lift: f64,
}

impl SignPlacer {
    pub fn new(
        drawing: &MazeDrawing,
        transform: Affine,
        half_wall: f64,
        stage: Rect,
        arrow: f64,
        max_lift: f64,
    ) -> Self {
        let scale = scale_of(transform);
        let lines = drawing.outer_wall.flattened(FLATNESS / scale);
        let walls = lines.iter().flat_map(|line| line.windows(2)).map(|pair| [pair[0], pair[1]]);
        Self {
            transform,
            outline: walls
                .chain(drawing.gates())
                .map(|wall| wall.map(|end| transform * end))
                .collect(),
            clearance: half_wall + GAP,
            stage,
            arrow_length: (ARROW_SHARE * drawing.corridor * scale).clamp(0.8 * arrow, arrow),
            spacing: (0.18 * arrow).max(1.5 * GAP),
            max_lift,
        }
    }

    pub fn sign(&self, gate: Segment, way: Way, tag: Size) -> Option<Sign> {
        let mouth = self.transform * gate[0].midpoint(gate[1]);
        let arrow = self.place_arrow(gate, mouth, way)?;
        let tag = self.place_tag(bounds(arrow), mouth, way, tag)?;
        Some(Sign { arrow, tag })
    }

    fn place_arrow(&self, gate: Segment, mouth: Point, way: Way) -> Option<[Point; 7]> {
        let out = outward(gate);
        for slides in SLIDES {
            for size in SIZES {
                for turn in TURNS.into_iter().map(direction) {
                    let heading = out * turn.x + out.turn_90() * turn.y;
                    for slide in slides.clone() {
                        let near = mouth + heading * (self.clearance + 0.1 + f64::from(slide));
                        let far = near + heading * self.arrow_length * size;
                        let arrow =
                            if way == Way::In { arrow(far, near) } else { arrow(near, far) };
                        if self.is_clear(&arrow, false) {
                            return Some(arrow);
                        }
                    }
                }
            }
        }
        None
    }

    /// Puts a tag beside its arrow, level with it or as little further out as the outline allows.
    fn place_tag(&self, arrow: Rect, mouth: Point, way: Way, size: Size) -> Option<Rect> {
        let beside = arrow.inflate(self.spacing, 0.0);
        let top = match way {
            _ if size.height < beside.height() => beside.center().y - size.height / 2.0,
            Way::In => beside.y1 - size.height,
            Way::Out => beside.y0,
        };
        let on_stage = |left: f64| left.min(self.stage.x1 - size.width - 0.01).max(self.stage.x0);
        let mut lefts = [beside.x1, beside.x0 - size.width].map(on_stage);
        // The side toward the middle of the page comes first.
        if mouth.x > self.stage.center().x {
            lefts.reverse();
        }

        let away = if way == Way::In { -1.0 } else { 1.0 };
        for lift in 0..self.max_lift as u32 {
            for left in lefts {
                let tag = Rect::from_origin_size((left, top + away * f64::from(lift)), size);
                if !tag.overlaps(beside.inflate(-0.01, 1.0)) && self.is_clear(&corners(tag), true) {
                    return Some(tag);
                }
            }
        }
        None
    }

    /// Returns whether a polygon is on the stage, outside the maze and clear of it. A box is large
    /// enough to hold a piece of wall that touches none of its sides, so its inside is checked too.
    fn is_clear(&self, polygon: &[Point], is_box: bool) -> bool {
        let area = bounds(polygon.iter().copied());
        let around = area.inflate(self.clearance, self.clearance);
        let touches = |&wall: &Segment| {
            if !Rect::from_points(wall[0], wall[1]).overlaps(around) {
                return false;
            }
            let is_inside = is_box && area.contains(wall[0]);
            is_inside || sides(polygon).any(|side| is_within(side, wall, self.clearance))
        };
        self.stage.contains_rect(area)
            && !self.outline.iter().any(touches)
            && !surrounds(self.outline.iter().copied(), area.center())
    }
}

fn arrow(tail: Point, tip: Point) -> [Point; 7] {
    let neck = tail.lerp(tip, 0.45);
    let across = (tip - tail).turn_90();
    let shaft = across * 0.115;
    let head = across * 0.34;
    [tip, neck + head, neck + shaft, tail + shaft, tail - shaft, neck - shaft, neck - head]
}

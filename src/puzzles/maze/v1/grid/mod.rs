//! The tilings. A cell is about one unit wide in each.

mod circle;
mod lattice;
mod organic;

use super::mesh::Mesh;
use crate::geometry::{Point, Size, Vec2, bounds, distance};
use lattice::ROW;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Grid {
    Square,
    Hex,
    Triangle,
    Circle,
    Octagon,
    Organic,
    Weave,
}

impl Grid {
    pub const ALL: [(&'static str, Self); 7] = [
        ("square", Self::Square),
        ("hex", Self::Hex),
        ("triangle", Self::Triangle),
        ("circle", Self::Circle),
        ("octagon", Self::Octagon),
        ("organic", Self::Organic),
        ("weave", Self::Weave),
    ];

    pub fn name(self) -> &'static str {
        Self::ALL[self as usize].0
    }

    /// A typical passage's width, between the centre lines of its walls.
    pub fn corridor(self) -> f64 {
        match self {
            Self::Square | Self::Circle | Self::Weave => 1.0,
            Self::Hex | Self::Triangle => ROW,
            Self::Organic => 0.9,
            Self::Octagon => 0.7,
        }
    }

    /// The radius of the pencil that must pass everywhere. A weave's walls take more room.
    pub fn pencil(self) -> f64 {
        self.corridor() * if self == Self::Weave { 0.36 } else { 0.27 }
    }

    /// How much wider than others' this grid's corridors must be printed to read as well.
    pub fn fineness(self) -> f64 {
        if self == Self::Weave { 1.4 } else { 1.0 }
    }

    pub fn cells_per_area(self) -> f64 {
        match self {
            Self::Hex => 1.0 / ROW,
            Self::Triangle => 2.0 / ROW,
            Self::Octagon => 2.0,
            _ => 1.0,
        }
    }

    /// The size of an unshaped maze.
    pub fn extent(self, across: u32, down: u32) -> Size {
        let width = f64::from(across);
        let height = f64::from(down);
        match self {
            Self::Hex => Size::new(width + 0.5, (height + 1.0 / 3.0) * ROW),
            Self::Triangle => Size::new((width + 1.0) / 2.0, height * ROW),
            Self::Circle => Size::new(circle::diameter(across), circle::diameter(across)),
            _ => Size::new(width, height),
        }
    }

    /// The most rows that keep a maze's height within `proportion` times its width.
    pub fn rows(self, across: u32, proportion: f64) -> u32 {
        let height = self.extent(across, 2).width * proportion;
        let rows = match self {
            Self::Hex => height / ROW - 1.0 / 3.0,
            Self::Triangle => height / ROW,
            _ => height,
        };
        ((rows + 1e-6) as u32).max(2)
    }

    /// An unshaped maze's tiling. An organic one has to be cut from `covering` instead.
    pub(super) fn whole(self, across: u32, down: u32) -> Mesh {
        match self {
            Self::Square | Self::Weave => lattice::squares(across, down),
            Self::Hex => lattice::hexagons(across, down),
            Self::Triangle => lattice::triangles(across, down),
            Self::Octagon => lattice::octagons(across, down),
            Self::Circle => circle::disc(across),
            Self::Organic => organic::patch(across, down, 0),
        }
    }

    /// A tiling that reaches well past `points`, and how to move them onto its middle.
    pub(super) fn covering(self, points: &[Point], variant: u32) -> (Mesh, Vec2) {
        let area = bounds(points.iter().copied());
        let spare = if matches!(self, Self::Organic | Self::Triangle | Self::Hex) { 6 } else { 4 };
        let count = |length: f64, step: f64| (length / step).round() as u32 + spare;
        let width = area.width();
        let height = area.height();
        let mesh = match self {
            Self::Circle => {
                let reach = points.iter().map(|&point| distance(point, area.center()));
                let rings = reach.fold(0.0, f64::max) as u32 + 2;
                let reach = area.inflate(3.0, 3.0).size() / 2.0;
                return (circle::rings(0.8, rings, reach), -area.center().to_vec2());
            }
            Self::Hex => self.whole(count(width, 1.0), count(height, ROW)),
            Self::Triangle => self.whole(2 * count(width, 1.0) + 1, count(height, ROW)),
            Self::Organic => organic::patch(count(width, 1.0), count(height, 1.0), variant),
            _ => self.whole(count(width, 1.0), count(height, 1.0)),
        };
        let shift = bounds(mesh.centres.iter().copied()).center() - area.center();
        (mesh, shift)
    }
}

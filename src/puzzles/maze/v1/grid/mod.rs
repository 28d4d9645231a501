//! The tilings. A cell is about one unit wide in each.

mod circle;
mod lattice;
mod organic;

use super::mesh::Mesh;
use crate::geometry::{Point, Size, Vec2, bounds, distance};
use lattice::ROW_HEIGHT;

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
    /// Every grid with its name, in the order of the enum.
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

    /// Returns a typical passage's width, between the centre lines of its walls.
    pub fn corridor(self) -> f64 {
        match self {
            Self::Square | Self::Circle | Self::Weave => 1.0,
            Self::Hex | Self::Triangle => ROW_HEIGHT,
            Self::Organic => 0.9,
            Self::Octagon => 0.7,
        }
    }

    /// Returns the radius of the pencil that must pass everywhere. A weave's walls take more room.
    pub fn pencil(self) -> f64 {
        self.corridor() * if self == Self::Weave { 0.36 } else { 0.27 }
    }

    /// Returns the factor by which this grid's corridors must be wider in print than those of other
    /// grids, to be as easy to read.
    pub fn fineness(self) -> f64 {
        if self == Self::Weave { 1.4 } else { 1.0 }
    }

    pub fn cells_per_area(self) -> f64 {
        match self {
            Self::Hex => 1.0 / ROW_HEIGHT,
            Self::Triangle => 2.0 / ROW_HEIGHT,
            Self::Octagon => 2.0,
            _ => 1.0,
        }
    }

    /// Returns the size of an unshaped maze, in cell units.
    pub fn extent(self, across: u32, down: u32) -> Size {
        let width = f64::from(across);
        let height = f64::from(down);
        match self {
            Self::Hex => Size::new(width + 0.5, (height + 1.0 / 3.0) * ROW_HEIGHT),
            Self::Triangle => Size::new((width + 1.0) / 2.0, height * ROW_HEIGHT),
            Self::Circle => Size::new(circle::diameter(across), circle::diameter(across)),
            _ => Size::new(width, height),
        }
    }

    /// Returns the most rows that keep a maze's height within `proportion` times its width.
    pub fn rows(self, across: u32, proportion: f64) -> u32 {
        let height = self.extent(across, 2).width * proportion;
        let rows = match self {
            Self::Hex => height / ROW_HEIGHT - 1.0 / 3.0,
            Self::Triangle => height / ROW_HEIGHT,
            _ => height,
        };
        ((rows + 1e-6) as u32).max(2)
    }

    /// Returns an unshaped maze's tiling. An organic one has to be cut from `covering` instead.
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

    /// Returns a tiling that reaches well past `points`, and the shift that centres them on it.
    pub(super) fn covering(self, points: &[Point], variant: u32) -> (Mesh, Vec2) {
        let area = bounds(points.iter().copied());
        let spare = if matches!(self, Self::Organic | Self::Triangle | Self::Hex) { 6 } else { 4 };
        let count = |length: f64, step: f64| (length / step).round() as u32 + spare;
        let width = area.width();
        let height = area.height();
        let mesh = match self {
            Self::Circle => {
                let radii = points.iter().map(|&point| distance(point, area.center()));
                let rings = radii.fold(0.0, f64::max) as u32 + 2;
                let reach = area.inflate(3.0, 3.0).size() / 2.0;
                let mesh = circle::rings(circle::MIN_HUB_RADIUS, rings, reach);
                return (mesh, -area.center().to_vec2());
            }
            Self::Hex => self.whole(count(width, 1.0), count(height, ROW_HEIGHT)),
            Self::Triangle => self.whole(2 * count(width, 1.0) + 1, count(height, ROW_HEIGHT)),
            Self::Organic => organic::patch(count(width, 1.0), count(height, 1.0), variant),
            _ => self.whole(count(width, 1.0), count(height, 1.0)),
        };
        let shift = bounds(mesh.centres.iter().copied()).center() - area.center();
        (mesh, shift)
    }
}

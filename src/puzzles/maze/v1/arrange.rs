//! Makes a maze as large as it can be while the signs at its two ends still fit.

use super::lines::MazeDrawing;
use super::signs::{GAP, Sign, SignPlacer, Way};
use crate::geometry::{Affine, Point, Rect, Size, centre, scale_of};
use crate::text::Block;

/// A shape's signs often fit beside it, so it first tries to borrow these shares of their room.
const BORROWED_SHARES: [f64; 2] = [0.7, 0.35];
/// After that a maze shrinks this often, by this share each time.
const SHRINK_STEPS: u32 = 20;
const SHRINK_SHARE: f64 = 0.025;
/// For this many attempts, labels must stay near their arrows, since a somewhat smaller maze is
/// better than a stray label.
const NEAR_ATTEMPTS: usize = 10;

/// How large the marks at each end are, in points.
#[derive(Clone, Copy, Debug)]
pub struct EndRoom {
    pub arrow: f64,
    /// The side of a picture's square, or zero if there are no pictures.
    pub picture: f64,
}

impl EndRoom {
    pub fn height(self) -> f64 {
        self.arrow.max(self.picture) + 2.0 * GAP
    }

    /// Returns what is left of a stage for the walls.
    pub fn walls_within(self, stage: Rect) -> Rect {
        stage.inflate(0.0, -self.height())
    }

    fn picture_width(self) -> f64 {
        if self.picture > 0.0 { self.picture + 2.0 * GAP } else { 0.0 }
    }

    /// Returns the room for the word at one end.
    pub fn label_room(self, stage: Rect) -> Size {
        Size::new(stage.width() / 2.0 - self.arrow - self.picture_width(), self.arrow + 0.5)
    }

    /// Returns the box of a word and the picture beside it.
    fn tag_size(self, label: &Block) -> Size {
        let picture = self.picture_width();
        Size::new(label.width() + picture, label.height().max(picture - 2.0 * GAP))
    }
}

/// Returns the largest scale at which a maze in the middle of `room` keeps `point` `pad` inside it.
pub fn max_scale(drawing: &MazeDrawing, room: Rect, point: Point, pad: f64) -> f64 {
    let half = room.size() / 2.0;
    let reach = point - drawing.bounds.center();
    ((half.width - pad) / reach.x.abs()).min((half.height - pad) / reach.y.abs()).max(1e-3)
}

/// The position of a maze and its signs. A finish inside the maze has no sign.
pub struct Arrangement {
    pub transform: Affine,
    pub signs: [Option<Sign>; 2],
}

pub struct Arranger<'a> {
    pub drawing: &'a MazeDrawing,
    /// Says how far a wall's ink reaches from its centre line at a scale, in points.
    pub half_wall: &'a dyn Fn(f64) -> f64,
    /// The area where the maze and its signs may stand.
    pub stage: Rect,
    /// The part of it where the walls may stand.
    pub room: Rect,
    pub ends: EndRoom,
}

impl Arranger<'_> {
    /// `labels` are the words at the start and at the finish.
    pub fn arrange(&self, labels: &[Block; 2]) -> Option<Arrangement> {
        let tags = labels.each_ref().map(|label| self.ends.tag_size(label));
        let rooms = self.rooms();
        let near_lift = self.ends.picture_width().max(self.ends.arrow) + self.ends.arrow;
        let passes = [(&rooms[..NEAR_ATTEMPTS], near_lift), (&rooms[..], self.stage.height())];
        for (rooms, max_lift) in passes {
            for &room in rooms {
                let transform = self.fitted(room);
                if let Some(signs) = self.signs(transform, tags, max_lift) {
                    return Some(Arrangement { transform, signs });
                }
            }
        }
        None
    }

    fn fitted(&self, room: Rect) -> Affine {
        let corner = self.drawing.bounds.origin();
        let rough_scale = max_scale(self.drawing, room, corner, 0.0);
        let scale = max_scale(self.drawing, room, corner, (self.half_wall)(rough_scale));
        centre(self.drawing.bounds, room.center(), scale)
    }

    /// Lists the rooms to try for the walls, largest first.
    fn rooms(&self) -> Vec<Rect> {
        let mut rooms = Vec::new();
        if self.drawing.is_shaped {
            let spare = (self.stage.height() - self.room.height()) / 2.0;
            rooms.extend(BORROWED_SHARES.map(|share| self.room.inflate(0.0, share * spare)));
        }
        for step in 0..SHRINK_STEPS {
            let size = self.room.size() * (1.0 - SHRINK_SHARE * f64::from(step));
            rooms.push(Rect::from_center_size(self.room.center(), size));
        }
        rooms
    }

    /// Returns `None` if a gate finds no place for its sign.
    fn signs(
        &self,
        transform: Affine,
        tags: [Size; 2],
        max_lift: f64,
    ) -> Option<[Option<Sign>; 2]> {
        let Self { drawing, stage, ends, .. } = *self;
        let half_wall = (self.half_wall)(scale_of(transform));
        let placer = SignPlacer::new(drawing, transform, half_wall, stage, ends.arrow, max_lift);
        let mut signs = [None, None];
        let gates = [(drawing.start.gate, Way::In), (drawing.finish.gate, Way::Out)];
        for (end, (gate, way)) in gates.into_iter().enumerate() {
            if let Some(gate) = gate {
                signs[end] = Some(placer.sign(gate, way, tags[end])?);
            }
        }
        Some(signs)
    }
}

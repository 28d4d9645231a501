//! What all puzzles on a grid of squares do alike: stand alone, on a cover, or as an ornament.

use super::Solved;
use crate::draw::{Path, Shape};
use crate::geometry::{Affine, Point, Rect, Size, centre, fit, scale_of};
use crate::random::{Digest, Stream};
use crate::style::Canvas;

/// Room for the outermost line, in cells.
const RIM: f64 = 0.16;
/// In points: the least cell that shows anything on a cover.
const MIN_SAMPLE_CELL: f64 = 3.5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum View {
    Puzzle,
    Solution,
    /// Partly solved and in colour, to catch the eye.
    Showpiece,
}

impl View {
    pub fn solved_if(is_solved: bool) -> Self {
        if is_solved { Self::Solution } else { Self::Puzzle }
    }
}

pub trait Figure {
    /// In cells.
    fn size(&self) -> Size;

    fn paint(&self, canvas: &mut Canvas<'_>, at: Affine, view: View);

    /// What puts it in the middle of `room`, as large as fits.
    fn fitted(&self, room: Rect) -> Affine {
        fit(self.size().to_rect().inflate(RIM, RIM), room)
    }

    fn paint_within(&self, canvas: &mut Canvas<'_>, room: Rect, view: View) -> Solved {
        let at = self.fitted(room);
        self.paint(canvas, at, view);
        Solved { at, ink: at.transform_rect_bbox(self.size().to_rect().inflate(RIM, RIM)) }
    }

    fn paint_alone(&self, canvas: &mut Canvas<'_>, scale: f64, is_solved: bool) -> Size {
        let page = with_rim(self.size()) * scale + Size::new(2.0, 2.0);
        let at = centre(self.size().to_rect(), page.to_rect().center(), scale);
        self.paint(canvas, at, View::solved_if(is_solved));
        page
    }

    fn shows_in(&self, room: Rect) -> bool {
        scale_of(self.fitted(room)) >= MIN_SAMPLE_CELL
    }

    /// False, with nothing drawn, if it would be too fine.
    fn paint_on_card(&self, canvas: &mut Canvas<'_>, art: Rect, unit: f64) -> bool {
        let pad = 22.0 * unit;
        let room = art.inflate(-pad, -pad);
        if !self.shows_in(room) {
            return false;
        }
        canvas.card(
            self.fitted(room).transform_rect_bbox(self.size().to_rect()).inflate(pad, pad),
            unit,
        );
        self.paint_within(canvas, room, View::Showpiece);
        true
    }
}

pub fn with_rim(size: Size) -> Size {
    size + Size::new(2.0 * RIM, 2.0 * RIM)
}

/// The side of a cell when a grid fills `room`, in points.
pub fn cell_in(size: Size, room: Size) -> f64 {
    (room.width / with_rim(size).width).min(room.height / with_rim(size).height)
}

/// Scatters a kind's marks over both sides of a cover, tone on tone. `mark` gets a square's middle
/// and its side.
pub fn pattern(
    canvas: &mut Canvas<'_>,
    spine: Rect,
    panel: Size,
    pitch: f64,
    mark: fn(Point, f64, &mut Stream) -> Path,
) {
    let mut stream = Digest(0).stream();
    let mut marks = Path::default();
    for (edge, way) in [(spine.x0, -1.0), (spine.x1, 1.0)] {
        for row in 0..=(panel.height / pitch) as u32 {
            for column in 0..=(panel.width / pitch) as u32 {
                let middle = Point::new(
                    edge + way * pitch * (f64::from(column) + 0.6),
                    pitch * (f64::from(row) + 0.5),
                );
                marks.append(&mark(middle, pitch, &mut stream), Affine::IDENTITY);
            }
        }
    }
    canvas.add(Shape::new(marks).stroked(canvas.style.theme.cover.pattern, 0.06 * pitch));
}

//! What all puzzles made of cells do alike: stand as a solution, on a cover or as an ornament.

use crate::draw::{Path, Shape};
use crate::geometry::{Affine, Point, Rect, Size, centre, fit, scale_of};
use crate::puzzles::{Artwork, Solved};
use crate::random::{Digest, Stream};
use crate::style::{Canvas, Style};

/// The room around a figure for its outermost line, in cells.
const RIM: f64 = 0.16;
/// The smallest cell that shows anything on a cover, in points.
const MIN_SAMPLE_CELL: f64 = 3.5;
/// The usual size of a letter or a digit, in cells.
const USUAL_TYPE: f64 = 0.66;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum View {
    Puzzle,
    Solution,
    /// It is partly solved and in colour, to catch the eye.
    Showpiece,
}

impl View {
    pub fn solved_if(is_solved: bool) -> Self {
        if is_solved { Self::Solution } else { Self::Puzzle }
    }

    fn showpiece_if(is_solved: bool) -> Self {
        if is_solved { Self::Showpiece } else { Self::Puzzle }
    }
}

/// A puzzle that is drawn in cells, from its top left corner.
pub trait Figure {
    /// Its width and height, in cells.
    fn size(&self, view: View) -> Size;

    /// The bounds of its grid, without what stands beside that.
    fn grid_bounds(&self, view: View) -> Rect {
        self.size(view).to_rect()
    }

    fn paint(&self, canvas: &mut Canvas<'_>, transform: Affine, view: View);

    /// The smallest type that a solver must read if a cell is `cell` wide. Both are in points.
    fn type_size(&self, cell: f64, _view: View, _style: &Style) -> f64 {
        USUAL_TYPE * cell
    }

    /// Whether it may run off the edges of a cover. A grid may, but cut words look like a misprint.
    fn may_run_off_cover(&self) -> bool {
        true
    }

    /// Returns the transform that puts it in the middle of `room`, as large as fits.
    fn fitted(&self, room: Rect, view: View) -> Affine {
        fit(self.size(view).to_rect().inflate(RIM, RIM), room)
    }

    fn paint_within(&self, canvas: &mut Canvas<'_>, room: Rect, view: View) -> Solved {
        let transform = self.fitted(room, view);
        self.paint(canvas, transform, view);
        let ink = transform.transform_rect_bbox(self.size(view).to_rect().inflate(RIM, RIM));
        Solved { transform, ink }
    }
}

impl<T: Figure> Artwork for T {
    fn bounds(&self, is_solved: bool) -> Rect {
        self.grid_bounds(View::solved_if(is_solved))
    }

    fn draw_solution(&self, canvas: &mut Canvas<'_>, stage: Rect) -> Solved {
        self.paint_within(canvas, stage, View::Solution)
    }

    fn draw_bare(&self, canvas: &mut Canvas<'_>, scale: f64, is_solved: bool) -> Size {
        // A puzzle and its solution get pages of one size.
        let whole = |is_solved| self.size(View::solved_if(is_solved)).to_rect();
        let both = whole(false).union(whole(true));
        let page = with_rim(both.size()) * scale + Size::new(2.0, 2.0);
        let transform = centre(whole(is_solved), page.to_rect().center(), scale);
        self.paint(canvas, transform, View::solved_if(is_solved));
        page
    }

    fn draw_vignette(&self, canvas: &mut Canvas<'_>, frame: Rect, is_solved: bool) {
        self.paint_within(canvas, frame, View::showpiece_if(is_solved));
    }

    fn may_run_off_cover(&self) -> bool {
        Figure::may_run_off_cover(self)
    }

    fn draw_on_cover(
        &self,
        canvas: &mut Canvas<'_>,
        art: Rect,
        unit: f64,
        is_solved: bool,
    ) -> bool {
        let pad = 22.0 * unit;
        let room = art.inflate(-pad, -pad);
        if !self.fits_sample(canvas, room) {
            return false;
        }
        let view = View::showpiece_if(is_solved);
        let transform = self.fitted(room, view);
        let area = transform.transform_rect_bbox(self.size(view).to_rect());
        canvas.card(area.inflate(pad, pad), unit);
        self.paint(canvas, transform, view);
        true
    }

    fn fits_sample(&self, _: &Canvas<'_>, room: Rect) -> bool {
        scale_of(self.fitted(room, View::Puzzle)) >= MIN_SAMPLE_CELL
    }

    fn draw_sample(&self, canvas: &mut Canvas<'_>, room: Rect) {
        self.paint_within(canvas, room, View::Puzzle);
    }
}

pub fn with_rim(size: Size) -> Size {
    size + Size::new(2.0 * RIM, 2.0 * RIM)
}

/// Returns the side of a cell, in points, when a figure of this size fills `room`.
pub fn cell_in(size: Size, room: Size) -> f64 {
    (room.width / with_rim(size).width).min(room.height / with_rim(size).height)
}

/// Scatters a kind's marks over both sides of a cover, tone on tone. `mark` gets the middle and the
/// side of the square that it may fill.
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

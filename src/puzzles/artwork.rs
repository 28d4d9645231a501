//! A puzzle's drawings other than the one on its own page.

use crate::geometry::{Affine, Rect, Size};
use crate::style::Canvas;

/// A drawn solution.
pub struct Solved {
    /// This takes the puzzle's own units to the page.
    pub transform: Affine,
    /// The area that it covers on the page.
    pub ink: Rect,
}

/// Every `Figure` has these.
pub trait Artwork {
    /// The report's box for the puzzle or for its solution, in the puzzle's own units.
    fn bounds(&self, is_solved: bool) -> Rect;

    fn draw_solution(&self, canvas: &mut Canvas<'_>, stage: Rect) -> Solved;

    /// Draws the puzzle or its solution alone, at `scale`. Returns the size of its page.
    fn draw_bare(&self, canvas: &mut Canvas<'_>, scale: f64, is_solved: bool) -> Size;

    /// Draws it as an ornament, with nothing around it.
    fn draw_vignette(&self, canvas: &mut Canvas<'_>, frame: Rect, is_solved: bool);

    /// Whether it still looks right when a cover's edges cut it.
    fn may_run_off_cover(&self) -> bool {
        true
    }

    /// Draws it on a card in `art`. Returns false, with nothing drawn, if it would be too fine.
    fn draw_on_cover(&self, canvas: &mut Canvas<'_>, art: Rect, unit: f64, is_solved: bool)
    -> bool;

    /// Whether it can be printed as small as `room`, as a sample on a cover's back.
    fn fits_sample(&self, canvas: &Canvas<'_>, room: Rect) -> bool;

    fn draw_sample(&self, canvas: &mut Canvas<'_>, room: Rect);
}

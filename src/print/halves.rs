//! Two half-sheets side by side, with a line to cut along.

use crate::draw::{Cap, Colour, Page, Path, Shape, Stroke};
use crate::geometry::{Affine, Point, Size};

/// The cutting line stops this many points short of the edge, where desktop printers cannot print.
const INSET: f64 = 18.0;

/// Returns the index of the sheet that a page lands on, and the transform that moves it there.
/// Pages and sheets count from 0.
pub fn position(page: usize, size: Size) -> (usize, Affine) {
    (page / 2, Affine::translate((size.width * (page % 2) as f64, 0.0)))
}

/// Lays out the pages two to a sheet, and returns the sheets.
pub fn impose(pages: &[Page]) -> Vec<Page> {
    pages.chunks(2).map(sheet).collect()
}

fn sheet(halves: &[Page]) -> Page {
    let size = halves[0].size;
    let mut items = Vec::new();
    for (index, page) in halves.iter().enumerate() {
        let (_, transform) = position(index, size);
        items.extend(page.items.iter().map(|item| item.transformed(transform)));
    }
    if !items.is_empty() {
        items.push(cutting_line(size).into());
    }
    Page::new(Size::new(2.0 * size.width, size.height), items)
}

/// Returns the dashed line between two pages of this size.
fn cutting_line(size: Size) -> Shape {
    let ends = [Point::new(size.width, INSET), Point::new(size.width, size.height - INSET)];
    let stroke =
        Stroke { dash: Some([6.0, 5.0]), cap: Cap::Butt, ..Stroke::new(Colour::BLACK, 0.75) };
    Shape { stroke: Some(stroke), ..Shape::new(Path::line(&ends)) }
}

//! Two half-sheets side by side, with a line to cut along.

use crate::draw::{Cap, Colour, Page, Path, Shape, Stroke};
use crate::geometry::{Affine, Point, Size};

/// In points: the line stops short of where desktop printers cannot print.
const INSET: f64 = 18.0;

/// Which sheet a page lands on, and how it is moved there. Both count from 0.
pub fn position(page: usize, size: Size) -> (usize, Affine) {
    (page / 2, Affine::translate((size.width * (page % 2) as f64, 0.0)))
}

pub fn impose(pages: &[Page]) -> Vec<Page> {
    let sheet = |two: &[Page]| {
        let size = two[0].size;
        let mut items = Vec::new();
        for (at, page) in two.iter().enumerate() {
            items.extend(page.items.iter().map(|item| item.transformed(position(at, size).1)));
        }
        if !items.is_empty() {
            let cut = Path::line(&[
                Point::new(size.width, INSET),
                Point::new(size.width, size.height - INSET),
            ]);
            let stroke = Stroke {
                dash: Some([6.0, 5.0]),
                cap: Cap::Butt,
                ..Stroke::new(Colour::BLACK, 0.75)
            };
            items.push(Shape { stroke: Some(stroke), ..Shape::new(cut) }.into());
        }
        Page::new(Size::new(2.0 * size.width, size.height), items)
    };
    pages.chunks(2).map(sheet).collect()
}

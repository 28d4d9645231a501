//! Pages in folding order, two to each side of a sheet.

use crate::draw::Page;
use crate::geometry::{Affine, Size};

/// The edge of the sheet that a duplex printer turns it over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flip {
    Short,
    Long,
}

/// Returns the index of the printed side that a page lands on, and the transform that moves it
/// there. Pages and sides count from 0, and `count` is a multiple of four.
pub fn position(page: usize, count: usize, size: Size, flip: Flip) -> (usize, Affine) {
    let side = page.min(count - 1 - page);
    let transform = Affine::translate((if page.is_multiple_of(2) { size.width } else { 0.0 }, 0.0));
    // The fold is upright. If the printer turns the sheet about its other axis, backs turn too.
    let upright_edge = if 2.0 * size.width >= size.height { Flip::Short } else { Flip::Long };
    if side % 2 == 1 && flip != upright_edge {
        let half_turn = Affine::new([-1.0, 0.0, 0.0, -1.0, 2.0 * size.width, size.height]);
        return (side, half_turn * transform);
    }
    (side, transform)
}

/// Lays out the pages in folding order, and returns the printed sides.
pub fn impose(pages: Vec<Page>, flip: Flip) -> Vec<Page> {
    let count = pages.len();
    let mut sides = Vec::<Page>::new();
    for (index, page) in pages.into_iter().enumerate() {
        let (side, transform) = position(index, count, page.size, flip);
        if side == sides.len() {
            sides.push(Page::new(Size::new(2.0 * page.size.width, page.size.height), Vec::new()));
        }
        sides[side].items.extend(page.items.iter().map(|item| item.transformed(transform)));
    }
    sides
}

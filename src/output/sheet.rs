//! A contact sheet: thumbnails of all pages, side by side.

use crate::draw::{Colour, Item, Page, Path, Shape};
use crate::geometry::{INCH, Size, fit, tiles};

/// The width of all the columns together, in points.
const WIDTH: f64 = 16.0 * INCH;
/// The sheet's width over its height, which the number of columns aims for.
const ASPECT_RATIO: f64 = 1.3;
/// The gap between thumbnails, as a share of a column's width.
const GAP_SHARE: f64 = 0.06;

pub fn contact_sheet(pages: &[Page]) -> Page {
    let page = pages.first().map_or(Size::new(1.0, 1.0), |page| page.size);
    let proportion = page.height / page.width;
    let columns = ((pages.len() as f64 * proportion * ASPECT_RATIO).sqrt().ceil() as usize)
        .clamp(1, pages.len().max(1));
    let rows = pages.len().div_ceil(columns);
    let pitch = WIDTH / columns as f64;
    let gap = GAP_SHARE * pitch;
    let size = Size::new(WIDTH + gap, rows as f64 * ((pitch - gap) * proportion + gap) + gap);
    let mut items = vec![Shape::new(Path::rect(size.to_rect())).filled(Colour::tint(0.14)).into()];
    let frames = tiles(size.to_rect().inflate(-gap, -gap), columns, rows, gap);
    for (page, frame) in pages.iter().zip(frames) {
        let transform = fit(page.size.to_rect(), frame);
        let paper = Item::from(Shape::new(Path::rect(page.size.to_rect())).filled(Colour::WHITE));
        let contents = [&paper].into_iter().chain(&page.items);
        items.push(Item::Group(contents.map(|item| item.transformed(transform)).collect()));
    }
    Page::new(size, items)
}

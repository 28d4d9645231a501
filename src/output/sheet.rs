//! A contact sheet: all pages in small, side by side.

use crate::draw::{Colour, Item, Page, Path, Shape};
use crate::geometry::{INCH, Size, fit, tiles};

const WIDTH: f64 = 16.0 * INCH;

pub fn contact_sheet(pages: &[Page]) -> Page {
    let page = pages.first().map_or(Size::new(1.0, 1.0), |page| page.size);
    let proportion = page.height / page.width;
    let columns = ((pages.len() as f64 * proportion * 1.3).sqrt().ceil() as usize)
        .clamp(1, pages.len().max(1));
    let rows = pages.len().div_ceil(columns);
    let pitch = WIDTH / columns as f64;
    let gap = 0.06 * pitch;
    let size = Size::new(WIDTH + gap, rows as f64 * ((pitch - gap) * proportion + gap) + gap);
    let mut items = vec![Shape::new(Path::rect(size.to_rect())).filled(Colour::tint(0.14)).into()];
    for (page, frame) in
        pages.iter().zip(tiles(size.to_rect().inflate(-gap, -gap), columns, rows, gap))
    {
        let at = fit(page.size.to_rect(), frame);
        let paper = Item::from(Shape::new(Path::rect(page.size.to_rect())).filled(Colour::WHITE));
        items.push(Item::Group(
            [&paper].into_iter().chain(&page.items).map(|item| item.transformed(at)).collect(),
        ));
    }
    Page::new(size, items)
}

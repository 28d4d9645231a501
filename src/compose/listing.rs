//! Square pictures of sample pages, for a shop's listing.

use super::PageContext;
use crate::draw::{Colour, Page, Path, Shape};
use crate::geometry::{INCH, Size, band, fit, tiles};
use crate::plan::Spot;
use crate::sorting::Sort;

/// The side of a picture, in points. At 300 dpi this is 2,100 pixels.
const SIDE: f64 = 7.0 * INCH;
const MAX_PICTURES: usize = 4;

impl PageContext<'_> {
    /// Chooses the pages to show, two to a picture: the first of each kind of puzzle, and then
    /// others that are spread through the book.
    pub fn sample_pages(&self) -> Vec<Vec<Spot>> {
        let job_count = self.plan.order.slots.len().min(self.plan.jobs.len());
        let kind_name = |job: usize| self.section(&self.plan.jobs[job]).kind.name();
        let firsts = self
            .spec
            .kinds()
            .into_iter()
            .filter_map(|kind| (0..job_count).find(|&job| kind_name(job) == kind.name()));
        let max_pages = 2 * MAX_PICTURES;
        let spread = (0..max_pages).rev().map(|step| step * (job_count - 1) / (max_pages - 1));
        let mut spots = Vec::new();
        for spot in firsts.chain(spread).map(|job| self.plan.spots[job].puzzle) {
            if spots.len() < max_pages && !spots.contains(&spot) {
                spots.push(spot);
            }
        }
        spots.order_by_key(|spot| spot.page);
        spots.chunks(2).map(<[Spot]>::to_vec).collect()
    }

    pub fn sample_picture(&self, spots: &[Spot]) -> Page {
        let style = &self.spec.style;
        let colours = style.theme.cover;
        let square = Size::new(SIDE, SIDE);
        let room = square.to_rect().inflate(-16.0, -16.0);
        let mut canvas = self.spec.canvas();
        canvas.medium.black_text = false;
        canvas
            .add(Shape::new(Path::rect(square.to_rect().inflate(2.0, 2.0))).filled(colours.ground));
        let heading = canvas.heading(40.0).coloured(colours.title);
        canvas.shortened(self.spec.shown_title(), heading, band(room, 0.0, 0.15));
        canvas.shortened(
            &self.claim(),
            canvas.heading(22.0).coloured(colours.title),
            band(room, 0.9, 1.0),
        );
        for (&spot, cell) in spots.iter().zip(tiles(band(room, 0.16, 0.89), spots.len(), 1, 12.0)) {
            let page = self.page(spot).page;
            let transform = fit(page.trim, cell);
            let sheet = transform.transform_rect_bbox(page.trim);
            canvas.add(Shape::new(Path::rect(sheet)).filled(Colour::WHITE));
            canvas.extend(page.items.iter().map(|item| item.transformed(transform)));
        }
        Page::new(square, canvas.finish().0)
    }
}

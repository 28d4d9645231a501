//! Decides what each page holds, with the margins and the page count, before any puzzle exists.

mod book_plan;
mod calls;
mod checks;
mod content;
mod contents;
mod crowding;
mod facing;
mod frames;
mod handouts;
mod inserts;
mod jobs;
mod key;
mod pages;
mod printer;
mod rules;
mod sheet;
mod tiles;
mod v1;

use crate::diagnostic::Diagnostic;
use crate::spec::Spec;
use crowding::Crowding;
use facing::Tiles;
use jobs::Listing;

pub use book_plan::Plan;
pub use content::{CallsPage, Content, Entry, Spot};
pub use contents::{PUZZLE_ROW_TYPE, titled_slots};
pub use frames::{Frames, field_rows};
pub use handouts::Job;
pub use inserts::column;
use inserts::flow;
pub use jobs::Set;
pub use key::LABEL_SHARE;
pub use rules::{features, rules_room};
pub use sheet::{CoverLayout, Sheet};

impl Plan {
    /// Plans a book, and adds its errors and warnings to `found`.
    pub fn new(spec: &Spec, found: &mut Vec<Diagnostic>) -> Option<Self> {
        let Listing { mut sections, sets, order, jobs } = jobs::list(spec, found)?;

        // The gutter depends on the page count, which depends on how many solutions fit beside
        // the gutter. Both only grow, so this settles.
        let pinned = v1::pinned_book(spec, book_plan::is_numbered(spec, &order));
        let mut page_count = 0;
        let (sheet, tiles, crowding, volumes) = loop {
            let sheet = Sheet::new(spec, page_count);
            if let Some(fault) = checks::room(spec, &sheet) {
                found.push(fault);
                return None;
            }
            for (plan, section) in sections.iter_mut().zip(&spec.sections) {
                plan.fit(&v1::pinned_page(&pinned, &spec.style, section, sheet.live(0)));
            }
            let crowding = Crowding::new(spec, &sheet, &sections, &jobs);
            let tiles = Tiles::new(spec, &sections, &order, sets.len(), &sheet);
            let volumes = pages::lay_out(spec, &sections, &sheet, &tiles, &order, &crowding);
            if volumes[0].len() <= page_count
                || Sheet::new(spec, volumes[0].len()).live(0) == sheet.live(0)
            {
                break (sheet, tiles, crowding, volumes);
            }
            page_count = volumes[0].len();
        };

        let spots = pages::spots(&volumes, jobs.len());
        let cover =
            spec.cover.as_ref().map(|cover| CoverLayout::new(spec, cover, volumes[0].len()));
        let frames = Frames::new(spec, sheet.live(0), false);
        let flows = spec.matter.inserts.iter().map(|insert| flow(spec, &frames, insert)).collect();
        let plan = Self { sections, sets, order, jobs, sheet, tiles, volumes, spots, cover, flows };

        plan.check(spec, &crowding, found);
        Some(plan)
    }

    fn check(&self, spec: &Spec, crowding: &Crowding, found: &mut Vec<Diagnostic>) {
        let is_spec_valid = !found.iter().any(Diagnostic::is_error);
        found.extend(checks::legibility(spec, self));
        found.extend(printer::margins_and_trim(spec, self));
        found.extend(calls::warn_if_left_out(spec));
        found.extend(checks::sheet_sizes(spec, self));
        // A spec with errors may have lost sections, so its counts would mislead these checks.
        if is_spec_valid {
            found.extend(printer::warnings(spec, self));
            found.extend(checks::cover_puzzle(spec, self));
            found.extend(inserts::check(spec, &self.sheet, self.jobs.len()));
            found.extend(printer::page_count(spec, self, crowding));
        }
    }
}

//! Says which settings each part of a printed page comes from.

use serde::Serialize;

use crate::geometry::Rect;
use crate::pipeline::Edition;
use crate::pipeline::printing::position;
use crate::plan::{Content, Frames};
use crate::role::Role;

/// A part of a page. A later region lies on top of an earlier one.
#[derive(Debug, Serialize)]
pub struct Region {
    /// The page of its file, counted from 1.
    pub page: usize,
    /// Its bounds in points: x0, y0, x1, y1.
    pub bounds: [f64; 4],
    /// The path of the key that it comes from, such as "matter.contents" or "section.0".
    pub key: String,
}

impl Region {
    fn new(side: usize, area: Rect, key: impl Into<String>) -> Self {
        Self { page: side + 1, bounds: [area.x0, area.y0, area.x1, area.y1], key: key.into() }
    }
}

/// Returns the regions of one of an edition's files.
pub fn regions(edition: &Edition<'_>, role: Role) -> Vec<Region> {
    match role {
        Role::Book => of_volume(edition, 0),
        Role::Answers => of_volume(edition, 1),
        Role::Cover | Role::Proof => {
            let Some(cover) = &edition.book.plan.cover else { return Vec::new() };
            vec![
                Region::new(0, cover.back_with_bleed(), "cover.back"),
                Region::new(0, cover.front_with_bleed(), "cover.front"),
            ]
        }
    }
}

fn of_volume(edition: &Edition<'_>, volume: usize) -> Vec<Region> {
    let (spec, plan) = (&edition.book.spec, &edition.book.plan);
    let Some(contents) = plan.volumes.get(volume) else { return Vec::new() };
    let size = plan.sheet.media();
    let mut regions = Vec::new();
    for (page, content) in contents.iter().enumerate() {
        let Some(key) = key_of(edition, content) else { continue };
        let (side, transform) = position(spec, page, contents.len(), size);
        regions.push(Region::new(side, transform.transform_rect_bbox(size.to_rect()), key));
        if spec.worksheet.is_some() && matches!(content, Content::Puzzles(_)) {
            let head = Frames::new(spec, plan.sheet.live(page), false).head;
            regions.push(Region::new(
                side,
                transform.transform_rect_bbox(head),
                "worksheet.heading",
            ));
        }
    }
    regions
}

fn key_of(edition: &Edition<'_>, content: &Content) -> Option<String> {
    let plan = &edition.book.plan;
    let key = match content {
        Content::Blank | Content::Jottings => return None,
        Content::Title => "book.title",
        Content::Copyright => "matter.copyright",
        Content::BelongsTo => "matter.belongs_to",
        Content::HowToPlay { .. } => "matter.how_to_play",
        Content::Contents(_) => "matter.contents",
        Content::Tracker(_) => "matter.tracker",
        Content::Certificate => "matter.certificate",
        Content::SolutionsOpener
        | Content::Solutions { .. }
        | Content::Key(_)
        | Content::Calls(_) => "solutions.place",
        Content::Insert { index, .. } => return Some(format!("insert.{index}")),
        Content::Opener(part) => {
            return Some(format!("section.{}.title", plan.order.parts[*part].sections.start));
        }
        Content::Puzzles(jobs) | Content::Lists { jobs, .. } => {
            return Some(format!("section.{}", plan.jobs[jobs.start].section));
        }
    };
    Some(key.to_owned())
}

//! A planned page to a display list.

mod canvas;
mod cover;
mod marks;
mod matter;
mod ornament;
mod puzzle;
mod worksheet;

use crate::diagnostic::Diagnostic;
use crate::draw::Page;
use crate::geometry::{Affine, Rect};
use crate::maze::Maze;
use crate::plan::{Content, Frames, Plan, Spot};
use crate::spec::Spec;
use crate::text::Align;
use canvas::Canvas;

pub use cover::with_guides;
pub use puzzle::bare;

/// All that pages are made from.
pub struct Scene<'a> {
    pub spec: &'a Spec,
    pub plan: &'a Plan,
    /// One for each of the plan's jobs.
    pub mazes: &'a [Maze],
    /// One for each of the plan's sets.
    pub codes: &'a [String],
    pub year: Option<i32>,
}

pub struct Composed {
    pub page: Page,
    /// What put each of the page's puzzles or solutions there.
    pub placements: Vec<Affine>,
    pub faults: Vec<Diagnostic>,
}

impl Scene<'_> {
    pub fn page(&self, spot: Spot) -> Composed {
        let (spec, sheet) = (self.spec, &self.plan.sheet);
        let content = &self.plan.volumes[spot.volume][spot.page];
        let frames =
            Frames::new(spec, sheet.live(spot.page), matches!(content, Content::Solutions(..)));
        let mut canvas = Canvas::new(spec);
        let mut placements = Vec::new();
        match content {
            Content::Blank => {}
            Content::Title => self.title_page(&mut canvas, &frames),
            Content::Copyright => self.copyright(&mut canvas, &frames),
            Content::BelongsTo => self.belongs_to(&mut canvas, &frames),
            Content::HowToPlay => self.how_to_play(&mut canvas, &frames),
            Content::Contents(rows) => self.contents(&mut canvas, &frames, rows.clone()),
            Content::Insert(at) => self.insert(&mut canvas, &frames, &spec.matter.inserts[*at]),
            Content::Opener(section) => self.opener(&mut canvas, &frames, Some(*section)),
            Content::SolutionsOpener => self.opener(&mut canvas, &frames, None),
            Content::Tracker(jobs) => self.tracker(&mut canvas, &frames, jobs.clone()),
            Content::Certificate => self.certificate(&mut canvas, &frames),
            Content::Puzzles(jobs) => placements = self.puzzles(&mut canvas, &frames, jobs.clone()),
            Content::Solutions(jobs, per_page) => {
                placements = self.solutions(&mut canvas, &frames, jobs.clone(), *per_page);
            }
        }
        self.foot(&mut canvas, &frames, spot, content);
        let bookmark = spec.print.for_screen.then(|| self.bookmark(spot, content)).flatten();
        let (items, faults) = canvas.finish();
        let page = Page { size: sheet.media(), trim: sheet.trim_box(spot.page), items, bookmark };
        Composed { page, placements, faults }
    }

    fn title(&self) -> &str {
        self.spec.title.as_deref().unwrap_or(self.spec.words.get("title"))
    }

    fn section_name(&self, section: usize) -> String {
        let title = self.spec.sections[section].title.clone();
        title.unwrap_or_else(|| self.spec.words.numbered("part", section + 1))
    }

    /// The page's number in the middle, the running title on its left, and on its right where
    /// to find a lone puzzle's solution.
    fn foot(&self, canvas: &mut Canvas<'_>, frames: &Frames, spot: Spot, content: &Content) {
        let (spec, foot) = (self.spec, frames.foot);
        let small = canvas.body(9.5 * frames.type_unit);
        let gap = 2.2 * small.size;
        let running = match content {
            Content::Puzzles(jobs) => {
                let section = &spec.sections[self.plan.jobs[jobs.start].section];
                if section.per_page == 1 {
                    self.reference(
                        canvas,
                        jobs.start,
                        Rect { x0: foot.center().x + gap, ..foot },
                        small,
                    );
                }
                section.title.as_deref()
            }
            Content::Solutions(..) => spec.worksheet.is_none().then(|| spec.words.get("solutions")),
            Content::HowToPlay
            | Content::Contents(_)
            | Content::Tracker(_)
            | Content::Insert(_) => None,
            _ => return,
        };
        let left = Rect { x1: foot.center().x - gap, ..foot };
        running.inspect(|title| canvas.shortened(title, small.aligned(Align::Left), left));
        if spec.page.numbers
            && (spec.worksheet.is_none() || matches!(content, Content::Solutions(..)))
        {
            canvas.text(&(spot.page + 1).to_string(), small, foot);
        }
    }

    fn bookmark(&self, spot: Spot, content: &Content) -> Option<String> {
        let words = &self.spec.words;
        let phrase = match content {
            Content::Title => return Some(self.title().to_owned()),
            Content::Insert(at) => return self.spec.matter.inserts[*at].title.clone(),
            Content::Opener(section) => return Some(self.section_name(*section)),
            Content::Puzzles(jobs) => {
                let job = &self.plan.jobs[jobs.start];
                let opens = job.place == 0 && !self.spec.matter.section_openers;
                let title = self.spec.sections[job.section].title.as_ref().filter(|_| opens);
                return Some(title.cloned().unwrap_or_else(|| words.numbered("maze", job.number)));
            }
            Content::HowToPlay => "how_to_play",
            Content::Contents(rows) if rows.start == 0 => "contents",
            Content::Tracker(jobs) if jobs.start == 0 => "tracker",
            Content::Certificate => "certificate",
            Content::Solutions(..) if self.plan.spots[0].1 == Some(spot) => "solutions",
            _ => return None,
        };
        Some(words.get(phrase).to_owned())
    }
}

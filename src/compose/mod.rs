//! Turns a planned page into a display list.

mod called_game;
mod calls;
mod cards;
mod contents;
mod cover;
mod header;
mod insert;
mod key;
mod listing;
mod matter;
mod puzzle;
mod samples;
mod stages;
mod tracker;
mod worksheet;

use std::ops::Range;
use std::sync::Arc;

use crate::diagnostic::Diagnostic;
use crate::draw::Page;
use crate::geometry::{Affine, Rect};
use crate::needs::Needs;
use crate::plan::{Content, Frames, Job, Plan, Spot};
use crate::puzzles::{GeneratedPuzzle, Kind};
use crate::read::fill;
use crate::spec::{Caption, Naming, Section, Spec, common_kind};
use crate::style::Canvas;
use crate::text::Align;

pub use called_game::CalledGame;
pub use cover::{art_pixels, with_guides};
pub use puzzle::bare;
pub use stages::{ClassPuzzle, Stages};

/// All that pages are made from.
pub struct PageContext<'a> {
    pub spec: &'a Spec,
    pub plan: &'a Plan,
    /// The puzzle of each of the plan's jobs.
    pub puzzles: &'a [Arc<dyn GeneratedPuzzle>],
    pub stages: &'a Stages,
    pub games: &'a [CalledGame],
    pub stars: &'a [usize],
    /// The code of each of the plan's sets.
    pub codes: &'a [String],
    pub year: Option<i32>,
}

/// Jobs with the smallest type that a solver must read in each, in points.
pub type TypeSizes = Vec<(usize, f64)>;

pub struct Composed {
    pub page: Page,
    /// The transform that placed each of the page's puzzles or solutions.
    pub placements: Vec<Affine>,
    pub type_sizes: TypeSizes,
    pub faults: Vec<Diagnostic>,
}

impl<'a> PageContext<'a> {
    pub fn page(&self, spot: Spot) -> Composed {
        self.page_with(&self.plan.volumes[spot.volume][spot.page], spot)
    }

    /// Draws a page with other content than was planned for it.
    pub fn page_with(&self, content: &Content, spot: Spot) -> Composed {
        let spec = self.spec;
        let sheet = &self.plan.sheet;
        let set = match content {
            Content::Puzzles(jobs) | Content::Lists { jobs, .. } => {
                Some(self.plan.jobs[jobs.start].id.set)
            }
            _ => None,
        };
        let style = if content.is_solutions() {
            spec.key_style()
        } else {
            spec.style_for(set.map_or(Needs::NONE, |set| spec.needs(set)))
        };
        let has_short_head = content.is_solutions() || matches!(content, Content::Lists { .. });
        let frames = Frames::in_style(spec, style, sheet.live(spot.page), has_short_head);

        let mut canvas = spec.canvas_in(style);
        let mut type_sizes = Vec::new();
        // A fault on a page that only one pupil has is theirs.
        let names =
            if style.needs == Needs::NONE { String::new() } else { spec.names_with(style.needs) };
        let placements =
            canvas.for_pupil(&names, |canvas| self.body(canvas, &frames, content, &mut type_sizes));
        self.foot(&mut canvas, &frames, spot, content);

        let bookmark = if spec.print.for_screen { self.bookmark(spot, content) } else { None };
        let (items, faults) = canvas.finish();
        let page = Page { size: sheet.media(), trim: sheet.trim_box(spot.page), items, bookmark };
        Composed { page, placements, type_sizes, faults }
    }

    /// Draws all but the foot, and returns the transform of each puzzle or solution.
    fn body(
        &self,
        canvas: &mut Canvas<'a>,
        frames: &Frames,
        content: &Content,
        sizes: &mut TypeSizes,
    ) -> Vec<Affine> {
        match content {
            Content::Blank => {}
            Content::Jottings => self.jottings(canvas, frames),
            Content::Title => self.title_page(canvas, frames),
            Content::Copyright => self.copyright(canvas, frames),
            Content::BelongsTo => self.belongs_to(canvas, frames),
            Content::HowToPlay { kind, page } => {
                self.how_to_play(canvas, frames, self.spec.leading_sections()[*kind], *page)
            }
            Content::Contents(rows) => self.contents(canvas, frames, rows.clone()),
            Content::Insert { index, page } => {
                let insert = &self.spec.matter.inserts[*index];
                canvas
                    .blaming(&insert.location, |canvas| self.insert(canvas, frames, *index, *page));
            }
            Content::Opener(part) => self.part_opener(canvas, frames, *part),
            Content::SolutionsOpener => self.solutions_opener(canvas, frames),
            Content::Tracker(jobs) => self.tracker(canvas, frames, jobs.clone()),
            Content::Certificate => self.certificate(canvas, frames),
            Content::Calls(page) => return self.calls(canvas, frames, page),
            Content::Puzzles(jobs) => {
                if self.is_cut_apart(frames, jobs.start) {
                    self.cutting_lines(canvas, frames, jobs.clone());
                } else {
                    self.frame(canvas, frames);
                    self.sheet_head(canvas, frames, jobs.clone());
                }
                return self.puzzles(canvas, frames, jobs.clone(), sizes);
            }
            Content::Lists { jobs, page } => {
                self.frame(canvas, frames);
                self.lists(canvas, frames, jobs.clone(), *page, sizes);
            }
            Content::Solutions { jobs, per_page } => {
                return self.solutions(canvas, frames, jobs, *per_page);
            }
            Content::Key(entries) => return self.key(canvas, frames, entries),
        }
        Vec::new()
    }

    fn frame(&self, canvas: &mut Canvas<'_>, frames: &Frames) {
        if let Some(frame) = &self.spec.page.frame {
            frame.draw(canvas, frames.body, frames.scale.length);
        }
    }

    fn section(&self, job: &Job) -> &'a Section {
        &self.spec.sections[job.section]
    }

    /// Returns the name of these jobs' kind, if they all have the same.
    fn kind_of(&self, jobs: Range<usize>) -> Option<&'static str> {
        common_kind(self.plan.jobs[jobs].iter().map(|job| self.section(job))).map(Kind::name)
    }

    fn naming(&self, index: usize) -> Naming<'a> {
        let Job { id, number, .. } = self.plan.jobs[index];
        Naming {
            place: id.place,
            number,
            pupil: self.spec.pupil(id.set),
            level: self.puzzles[index].level(),
        }
    }

    fn caption(&self, index: usize) -> Caption {
        self.section(&self.plan.jobs[index]).caption(&self.spec.style, self.naming(index))
    }

    pub fn title(&self, index: usize) -> String {
        self.section(&self.plan.jobs[index]).title_of(&self.spec.style, self.naming(index))
    }

    /// Returns a puzzle's kind and number, in the book's words.
    pub fn label(&self, index: usize) -> String {
        self.caption(index).label
    }

    /// Says how many puzzles the book has, and whether it has their solutions. The text is empty
    /// for a book of one puzzle.
    fn claim(&self) -> String {
        let spec = self.spec;
        if self.puzzles.len() == 1 {
            return String::new();
        }
        let mut parts = vec![fill(spec.phrase("cover_count"), &[("count", &self.puzzles.len())])];
        if self.plan.first_solution().is_some_and(|spot| spot.volume == 0) {
            parts.push(spec.style.words.get("cover_solutions").to_owned());
        }
        parts.retain(|part| !part.is_empty());
        parts.join(" · ")
    }

    /// Lists the different titles of a part's sections.
    fn part_titles(&self, part: usize) -> Vec<&'a str> {
        let sections = &self.spec.sections[self.plan.order.parts[part].sections.clone()];
        let mut titles = Vec::new();
        for title in sections.iter().filter_map(|section| section.title.as_deref()) {
            if !titles.contains(&title) {
                titles.push(title);
            }
        }
        titles
    }

    fn part_title(&self, part: usize) -> Option<String> {
        Some(self.part_titles(part).join(" · ")).filter(|title| !title.is_empty())
    }

    /// Returns a section's own title, or else that of the sections it is mixed with, if they have just one.
    fn section_title(&self, job: &Job) -> Option<&'a str> {
        let section = self.section(job);
        let shared = || match self.part_titles(self.plan.order.part_of(job.number))[..] {
            [title] if section.weeks.is_empty() => Some(title),
            _ => None,
        };
        section.title.as_deref().or_else(shared)
    }

    /// Returns the title that all the puzzles on a page have for their section, if they agree.
    fn running_title(&self, jobs: Range<usize>) -> Option<&'a str> {
        let mut titles = self.plan.jobs[jobs].iter().map(|job| self.section_title(job));
        let first = titles.next()??;
        titles.all(|title| title == Some(first)).then_some(first)
    }

    fn part_name(&self, part: usize) -> String {
        let numbered = || self.spec.style.words.numbered("part", part + 1);
        self.part_title(part).unwrap_or_else(numbered)
    }

    /// Draws the page's number in the middle of the foot, the running title on its left, and on its
    /// right where to find a lone puzzle's solution.
    fn foot(&self, canvas: &mut Canvas<'_>, frames: &Frames, spot: Spot, content: &Content) {
        let spec = self.spec;
        let foot = frames.foot;
        let small = canvas.body(frames.scale.size(9.5)).at_least(frames.scale.least);
        let gap = 2.2 * small.size;
        let is_book = spec.worksheet.is_none();

        let running_title = match content {
            Content::Puzzles(jobs) if self.is_cut_apart(frames, jobs.start) => return,
            Content::Puzzles(jobs) => {
                let first = &self.plan.jobs[jobs.start];
                if self.section(first).per_page == 1 {
                    let right = Rect { x0: foot.center().x + gap, ..foot };
                    self.solution_reference(canvas, jobs.start, right, small);
                }
                self.running_title(jobs.clone())
            }
            Content::Lists { jobs, .. } => self.running_title(jobs.clone()),
            Content::Solutions { .. } | Content::Key(_) | Content::Calls(_) => {
                is_book.then(|| spec.style.words.get("solutions"))
            }
            Content::Insert { .. } if self.plan.is_filled(spec, spot.page) => return,
            Content::HowToPlay { .. }
            | Content::Contents(_)
            | Content::Tracker(_)
            | Content::Jottings
            | Content::Insert { .. } => None,
            _ => return,
        };
        if let Some(title) = running_title {
            let left = Rect { x1: foot.center().x - gap, ..foot };
            canvas.shortened(title, small.aligned(Align::Left), left);
        }
        if spec.page.numbers && (is_book || content.is_solutions()) {
            canvas.text(&(spot.page + 1).to_string(), small, foot);
        }
    }

    fn bookmark(&self, spot: Spot, content: &Content) -> Option<String> {
        let phrase = match content {
            Content::Title => return Some(self.spec.shown_title().to_owned()),
            Content::Insert { index, page: 0 } => {
                return self.spec.matter.inserts[*index].title.clone();
            }
            Content::Opener(part) => return Some(self.part_name(*part)),
            Content::Puzzles(jobs) => {
                return Some(self.puzzle_bookmark(jobs.start));
            }
            Content::HowToPlay { kind: 0, page: 0 } => "how_to_play",
            Content::Contents(rows) if rows.start == 0 => "contents",
            Content::Tracker(jobs) if jobs.start == 0 => "tracker",
            Content::Certificate => "certificate",
            _ if self.plan.spots[0].solution == Some(spot) => "solutions",
            _ => return None,
        };
        Some(self.spec.style.words.get(phrase).to_owned())
    }

    /// A part without an opener is marked at its first puzzle.
    fn puzzle_bookmark(&self, index: usize) -> String {
        let job = &self.plan.jobs[index];
        let part = self.plan.order.part_of(job.number);
        let is_first = self.plan.part_jobs(part).start + 1 == job.number;
        match self.part_title(part) {
            Some(title) if is_first && !self.spec.matter.section_openers => title,
            _ => self.label(index),
        }
    }
}

//! Puts the pages in order.

use std::collections::BTreeSet;
use std::ops::Range;

use super::content::{Content, Spot, Spots};
use super::crowding::{Crowding, MAX_PER_PAGE, PER_PAGE_CHOICES};
use super::handouts::{self, Handout, handouts, side_by_side};
use super::{Frames, Job, Sheet, flow, key};
use crate::puzzles::{Kind, LARGE_PRINT, SectionPlan};
use crate::spec::{Place, RunningOrder, Slot, SolutionPlace, Spec, chunks};

/// A folded sheet of a booklet has this many pages.
const PAGES_PER_BOOKLET_SHEET: usize = 4;

/// Collects the pages of one volume.
struct VolumeBuilder<'a> {
    spec: &'a Spec,
    order: &'a RunningOrder,
    sections: &'a [Box<dyn SectionPlan>],
    jobs: &'a [Job],
    crowding: &'a Crowding,
    frames: &'a Frames,
    /// The frames of a page of solutions.
    key_frames: &'a Frames,
    list: Vec<Content>,
}

impl VolumeBuilder<'_> {
    /// Adds a blank page if that is needed to make the next page a right-hand one.
    fn start_on_right_if(&mut self, is_wanted: bool) {
        if is_wanted && self.list.len() % 2 == 1 {
            self.list.push(Content::Blank);
        }
    }

    /// Adds pages that belong together, if there are any. The spec may start them on the right.
    fn add_group(&mut self, pages: impl IntoIterator<Item = Content>) {
        let mut pages = pages.into_iter().peekable();
        self.start_on_right_if(self.spec.print.open_right && pages.peek().is_some());
        self.list.extend(pages);
    }

    /// Returns the pages of the inserts whose place passes `is_here`.
    fn insert_pages(&self, is_here: impl Fn(Place) -> bool) -> Vec<Content> {
        let mut pages = Vec::new();
        for (index, insert) in self.spec.matter.inserts.iter().enumerate() {
            if !is_here(insert.place) {
                continue;
            }
            let count = flow(self.spec, self.frames, insert).pages.len();
            pages.extend((0..count).map(|page| Content::Insert { index, page }));
            if self.spec.page.single_sided && count % 2 == 1 {
                pages.push(Content::Blank);
            }
        }
        pages
    }

    fn add_inserts(&mut self, place: Place) {
        let pages = self.insert_pages(|other| other == place);
        self.start_on_right_if(self.spec.page.single_sided && !pages.is_empty());
        self.add_group(pages);
    }

    fn add_front_matter(&mut self) {
        let Self { spec, frames, .. } = *self;
        let matter = &spec.matter;
        if matter.title_page {
            self.add_group([Content::Title]);
        }
        if matter.copyright.is_some() {
            // It stands on the back of the title page.
            self.list.push(Content::Copyright);
        }
        if matter.belongs_to {
            self.add_group([Content::BelongsTo]);
        }
        if matter.contents {
            let has_solutions = spec.solutions.place == SolutionPlace::Back;
            let titled = matter.inserts.iter().filter(|insert| insert.title.is_some()).count();
            let rows = self.order.parts.len() + titled + usize::from(has_solutions);
            let per_page = ((frames.below_heading().height() / frames.row()) as usize).max(1);
            self.add_group(chunks(0..rows, per_page).map(Content::Contents));
        }
        if matter.how_to_play {
            let mut pages = Vec::new();
            for (index, kind) in spec.kinds().into_iter().enumerate() {
                let count = kind.rules_pages(&features(spec, self.sections, kind));
                pages.extend((0..count).map(|page| Content::HowToPlay { kind: index, page }));
            }
            self.add_group(pages);
        }
        self.add_inserts(Place::Front);
    }

    fn add_handout(&mut self, handout: &Handout, first_job: usize) {
        let spec = self.spec;
        let first_slot = self.order.parts[handout.parts.start].slots.start;
        let job_of = |slot: usize| first_job + slot - first_slot;
        for part in handout.parts.clone() {
            if spec.matter.section_openers {
                self.add_group([Content::Opener(part)]);
            }
            for slots in &self.order.parts[part].pages {
                let jobs = job_of(slots.start)..job_of(slots.end);
                let per_page = if spec.has_large_print(handout.set) { 1 } else { jobs.len() };
                for page_jobs in chunks(jobs, per_page) {
                    self.add_puzzle_page(page_jobs);
                }
            }
        }
    }

    /// Adds a page of puzzles, and the solutions and inserts that follow it.
    fn add_puzzle_page(&mut self, jobs: Range<usize>) {
        let spec = self.spec;
        self.start_on_right_if(spec.page.single_sided);
        self.list.push(Content::Puzzles(jobs.clone()));
        self.start_on_right_if(spec.page.single_sided);
        if spec.solutions.place == SolutionPlace::Next {
            let section = &spec.sections[self.jobs[jobs.start].section];
            let max_per_page = spec.solutions.per_page.unwrap_or(section.per_page);
            self.list.extend(self.solution_pages(&Vec::from_iter(jobs.clone()), max_per_page));
        }
        let inserts = self.insert_pages(
            |place| matches!(place, Place::After(number) if jobs.contains(&(number - 1))),
        );
        self.start_on_right_if(spec.page.single_sided && !inserts.is_empty());
        self.list.extend(inserts);
    }

    fn add_puzzles(&mut self) {
        let spec = self.spec;
        let sheet = spec.worksheet.as_ref();
        let is_duplex = sheet.map_or(spec.print.open_right, |sheet| sheet.duplex);
        let mut halves = Vec::new();
        let mut first_job = 0;
        for handout in handouts(spec, self.order) {
            self.start_on_right_if(is_duplex);
            self.add_handout(&handout, first_job);
            first_job +=
                self.order.parts[handout.parts].iter().map(|part| part.slots.len()).sum::<usize>();
            if spec.has_halves() {
                halves.push(std::mem::take(&mut self.list));
            }
        }
        if let Some(sheet) = sheet.filter(|sheet| sheet.has_halves) {
            // Pupils are paired within one round of handouts, so that no sheet mixes two rounds.
            for class in halves.chunks(sheet.printed.len()) {
                self.list.extend(side_by_side(class, is_duplex, sheet.pupils.is_empty()));
            }
        }
    }

    fn add_back_matter(&mut self, jobs: usize) {
        if self.spec.matter.tracker {
            let (columns, rows) = self.frames.tracker_grid();
            self.add_group(chunks(0..jobs, columns * rows).map(Content::Tracker));
        }
        if self.spec.matter.certificate {
            self.add_group([Content::Certificate]);
        }
    }

    /// Returns pages that each hold as many solutions as stay legible there, up to `max_per_page`.
    fn solution_pages(&self, mut jobs: &[usize], max_per_page: usize) -> Vec<Content> {
        let mut pages = Vec::new();
        while !jobs.is_empty() {
            let fits = |&per_page: &usize| {
                per_page <= max_per_page
                    && jobs.iter().take(per_page).all(|&job| self.allows(job, per_page))
            };
            let per_page = PER_PAGE_CHOICES.into_iter().find(fits).unwrap_or(1);
            let (on_page, rest) = jobs.split_at(per_page.min(jobs.len()));
            pages.push(Content::Solutions { jobs: on_page.to_vec(), per_page });
            jobs = rest;
        }
        pages
    }

    /// Whether a job's solution may stand on a page that is divided for `per_page` solutions.
    fn allows(&self, job: usize, per_page: usize) -> bool {
        let Job { section, id, .. } = self.jobs[job];
        per_page <= self.crowding.max_per_page(Slot { section, place: id.place })
    }

    fn all_solutions(&self) -> Vec<Content> {
        let (listed, pictured) = if self.spec.solutions.is_listed {
            key::paginate(self.key_frames, self.sections, self.jobs)
        } else {
            (Vec::new(), (0..self.jobs.len()).collect())
        };
        // Unless told otherwise, a few solutions that share one page may as well fill it.
        let enough = PER_PAGE_CHOICES.into_iter().rfind(|&per_page| per_page >= pictured.len());
        let max_per_page = self.spec.solutions.per_page.or(enough).unwrap_or(MAX_PER_PAGE);
        let pictures = self.solution_pages(&pictured, max_per_page);
        listed.into_iter().map(Content::Key).chain(pictures).collect()
    }

    fn add_solutions_at_back(&mut self) {
        // The key must not be on the back of the last pupil's sheet.
        let sheet = self.spec.worksheet.as_ref();
        self.start_on_right_if(sheet.is_some_and(|sheet| sheet.duplex && !sheet.pupils.is_empty()));
        let opener = self.spec.matter.section_openers.then_some(Content::SolutionsOpener);
        self.add_group(opener.into_iter().chain(self.all_solutions()));
    }

    /// Returns the pages, with the blank ones at the end that the binding needs.
    fn padded(mut self, is_bound: bool) -> Vec<Content> {
        let print = &self.spec.print;
        if is_bound && print.limits().last_page_blank && self.list.last() != Some(&Content::Blank) {
            self.list.push(Content::Blank);
        }
        let multiple = if print.booklet.is_some() {
            PAGES_PER_BOOKLET_SHEET
        } else if is_bound {
            2
        } else {
            1
        };
        self.list.resize(self.list.len().next_multiple_of(multiple), Content::Blank);
        self.list
    }
}

/// Returns what the rules of one kind must explain in this book.
pub fn features(
    spec: &Spec,
    sections: &[Box<dyn SectionPlan>],
    kind: &dyn Kind,
) -> BTreeSet<&'static str> {
    let mut features = BTreeSet::new();
    for (section, plan) in spec.sections.iter().zip(sections) {
        if section.kind.name() == kind.name() {
            features.extend(plan.features());
        }
    }
    if spec.style.theme.is_large_print() {
        features.insert(LARGE_PRINT);
    }
    features
}

/// Returns the book's pages, then those of the answers if they are a file of their own.
pub fn lay_out(
    spec: &Spec,
    sections: &[Box<dyn SectionPlan>],
    sheet: &Sheet,
    order: &RunningOrder,
    crowding: &Crowding,
) -> Vec<Vec<Content>> {
    let frames = &Frames::new(spec, sheet.live(0), false);
    let key_frames = &Frames::new(spec, sheet.live(0), true);
    let jobs = &handouts::jobs(spec, order);
    let mut book = VolumeBuilder {
        spec,
        order,
        sections,
        jobs,
        crowding,
        frames,
        key_frames,
        list: Vec::new(),
    };
    book.add_front_matter();
    book.add_puzzles();
    book.add_back_matter(jobs.len());

    let mut answers = None;
    match spec.solutions.place {
        SolutionPlace::Back => book.add_solutions_at_back(),
        SolutionPlace::Separate => {
            answers = Some(VolumeBuilder { list: book.all_solutions(), ..book }.padded(false));
        }
        SolutionPlace::Next | SolutionPlace::None => {}
    }
    book.add_inserts(Place::Back);
    std::iter::once(book.padded(spec.print.service.is_some())).chain(answers).collect()
}

/// Finds the pages of each job's puzzle and solution.
pub fn spots(volumes: &[Vec<Content>], jobs: usize) -> Vec<Spots> {
    let mut spots = vec![Spots::default(); jobs];
    for (volume, pages) in volumes.iter().enumerate() {
        for (page, content) in pages.iter().enumerate() {
            let spot = Spot { volume, page };
            for job in content.jobs() {
                if content.is_solutions() {
                    spots[job].solution = Some(spot);
                } else {
                    spots[job].puzzle = spot;
                }
            }
        }
    }
    spots
}

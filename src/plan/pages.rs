//! The order of the pages.

use std::collections::BTreeSet;
use std::ops::Range;

use super::content::{Content, Spot, Spots};
use super::crowding::{Crowding, SHARES};
use super::handouts::{self, Handout, handouts, side_by_side};
use super::{Frames, Job, Sheet, flow, key};
use crate::puzzles::{Kind, LARGE_PRINT, SectionPlan};
use crate::spec::{Place, RunningOrder, Slot, SolutionPlace, Spec, chunks};

/// One volume in the making.
struct Pages<'a> {
    spec: &'a Spec,
    order: &'a RunningOrder,
    sections: &'a [Box<dyn SectionPlan>],
    jobs: &'a [Job],
    crowding: &'a Crowding,
    frames: &'a Frames,
    /// Of a page of solutions.
    key_frames: &'a Frames,
    list: Vec<Content>,
}

impl Pages<'_> {
    /// Makes the next page a right-hand one.
    fn turn_right(&mut self, is_wanted: bool) {
        if is_wanted && self.list.len() % 2 == 1 {
            self.list.push(Content::Blank);
        }
    }

    /// Adds pages that belong together, if there are any.
    fn open(&mut self, pages: impl IntoIterator<Item = Content>) {
        let mut pages = pages.into_iter().peekable();
        self.turn_right(self.spec.print.open_right && pages.peek().is_some());
        self.list.extend(pages);
    }

    fn insert_pages(&self, is_here: impl Fn(Place) -> bool) -> Vec<Content> {
        let mut pages = Vec::new();
        for (at, insert) in
            self.spec.matter.inserts.iter().enumerate().filter(|(_, own)| is_here(own.place))
        {
            let count = flow(self.spec, self.frames, insert).pages.len();
            pages.extend((0..count).map(|page| Content::Insert { index: at, page }));
            pages.extend((self.spec.page.single_sided && count % 2 == 1).then_some(Content::Blank));
        }
        pages
    }

    fn inserts(&mut self, is_here: impl Fn(Place) -> bool) {
        let pages = self.insert_pages(is_here);
        self.turn_right(self.spec.page.single_sided && !pages.is_empty());
        self.open(pages);
    }

    fn front_matter(&mut self) {
        let Self { spec, frames, .. } = *self;
        let matter = &spec.matter;
        self.open(matter.title_page.then_some(Content::Title));
        // On the back of the title page.
        self.list.extend(matter.copyright.as_ref().map(|_| Content::Copyright));
        self.open(matter.belongs_to.then_some(Content::BelongsTo));
        if matter.contents {
            let has_solutions = spec.solutions.place == SolutionPlace::Back;
            let titled = matter.inserts.iter().filter(|insert| insert.title.is_some()).count();
            let rows = self.order.parts.len() + titled + usize::from(has_solutions);
            let most = ((frames.below_heading().height() / frames.row()) as usize).max(1);
            self.open(chunks(0..rows, most).map(Content::Contents));
        }
        if matter.how_to_play {
            let mut pages = Vec::new();
            for (at, kind) in spec.kinds().into_iter().enumerate() {
                let count = kind.rules_pages(&features(spec, self.sections, kind));
                pages.extend((0..count).map(|page| Content::HowToPlay { kind: at, page }));
            }
            self.open(pages);
        }
        self.inserts(|place| place == Place::Front);
    }

    /// One handout's pages, whose first job is `first`.
    fn handout(&mut self, handout: &Handout, first: usize) {
        let spec = self.spec;
        let first_slot = self.order.parts[handout.parts.start].slots.start;
        for at in handout.parts.clone() {
            self.open(spec.matter.section_openers.then_some(Content::Opener(at)));
            for slots in &self.order.parts[at].pages {
                let jobs = first + slots.start - first_slot..first + slots.end - first_slot;
                let most = if spec.has_large_print(handout.set) { 1 } else { jobs.len() };
                chunks(jobs, most).for_each(|jobs| self.puzzle_page(jobs));
            }
        }
    }

    fn puzzle_page(&mut self, jobs: Range<usize>) {
        let spec = self.spec;
        self.turn_right(spec.page.single_sided);
        self.list.push(Content::Puzzles(jobs.clone()));
        self.turn_right(spec.page.single_sided);
        if spec.solutions.place == SolutionPlace::Next {
            let section = &spec.sections[self.jobs[jobs.start].section];
            let most = spec.solutions.per_page.unwrap_or(section.per_page);
            self.list.extend(self.solutions(&Vec::from_iter(jobs.clone()), most));
        }
        let own = self.insert_pages(
            |place| matches!(place, Place::After(number) if jobs.contains(&(number - 1))),
        );
        self.turn_right(spec.page.single_sided && !own.is_empty());
        self.list.extend(own);
    }

    fn puzzles(&mut self) {
        let spec = self.spec;
        let sheet = spec.worksheet.as_ref();
        let is_duplex = sheet.map_or(spec.print.open_right, |sheet| sheet.duplex);
        let mut halves = Vec::new();
        let mut first = 0;
        for handout in handouts(spec, self.order) {
            self.turn_right(is_duplex);
            self.handout(&handout, first);
            first +=
                self.order.parts[handout.parts].iter().map(|part| part.slots.len()).sum::<usize>();
            if spec.has_halves() {
                halves.push(std::mem::take(&mut self.list));
            }
        }
        if let Some(sheet) = sheet.filter(|sheet| sheet.has_halves) {
            // No sheet holds two weeks' work.
            for class in halves.chunks(sheet.printed.len()) {
                self.list.extend(side_by_side(class, is_duplex, sheet.pupils.is_empty()));
            }
        }
    }

    fn back_matter(&mut self, jobs: usize) {
        if self.spec.matter.tracker {
            let (columns, rows) = self.frames.tracker_grid();
            self.open(chunks(0..jobs, columns * rows).map(Content::Tracker));
        }
        self.open(self.spec.matter.certificate.then_some(Content::Certificate));
    }

    /// Pages that each hold as many as stay legible there, up to `most`.
    fn solutions(&self, mut jobs: &[usize], most: usize) -> Vec<Content> {
        let mut pages = Vec::new();
        while !jobs.is_empty() {
            let next = |share: usize| &jobs[..share.min(jobs.len())];
            let bears = |Job { section, id, .. }, share| {
                self.crowding.most_with(Slot { section, place: id.place }) >= share
            };
            let fits = |&share: &usize| {
                share <= most && next(share).iter().all(|&job| bears(self.jobs[job], share))
            };
            let per_page = SHARES.into_iter().find(fits).unwrap_or(1);
            let own = next(per_page).to_vec();
            jobs = &jobs[own.len()..];
            pages.push(Content::Solutions { jobs: own, per_page });
        }
        pages
    }

    fn all_solutions(&self) -> Vec<Content> {
        let (listed, pictured) = match self.spec.solutions.is_listed {
            true => key::paginate(self.key_frames, self.sections, self.jobs),
            false => (Vec::new(), (0..self.jobs.len()).collect()),
        };
        // Unless told otherwise, a few solutions that share one page may as well fill it.
        let enough =
            SHARES.into_iter().rfind(|&share| share >= pictured.len()).unwrap_or(SHARES[0]);
        let pictures = self.solutions(&pictured, self.spec.solutions.per_page.unwrap_or(enough));
        listed.into_iter().map(Content::Key).chain(pictures).collect()
    }

    fn solutions_at_back(&mut self) {
        // The key must not be on the back of the last pupil's sheet.
        let sheet = self.spec.worksheet.as_ref();
        self.turn_right(sheet.is_some_and(|sheet| sheet.duplex && !sheet.pupils.is_empty()));
        let opener = self.spec.matter.section_openers.then_some(Content::SolutionsOpener);
        self.open(opener.into_iter().chain(self.all_solutions()));
    }

    fn padded(mut self, is_bound: bool) -> Vec<Content> {
        let print = &self.spec.print;
        if is_bound && print.limits().last_page_blank && self.list.last() != Some(&Content::Blank) {
            self.list.push(Content::Blank);
        }
        let multiple = if print.booklet.is_some() { 4 } else { 1 + usize::from(is_bound) };
        self.list.resize(self.list.len().next_multiple_of(multiple), Content::Blank);
        self.list
    }
}

/// What the rules of one kind must explain in this book.
pub fn features(
    spec: &Spec,
    sections: &[Box<dyn SectionPlan>],
    kind: &dyn Kind,
) -> BTreeSet<&'static str> {
    let own = spec
        .sections
        .iter()
        .zip(sections)
        .filter(|(section, _)| section.kind.name() == kind.name());
    let large_print = spec.style.theme.is_large_print().then_some(LARGE_PRINT);
    own.flat_map(|(_, plan)| plan.features()).chain(large_print).collect()
}

/// The book's pages, then those of the answers if they are a file of their own.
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
    let mut book =
        Pages { spec, order, sections, jobs, crowding, frames, key_frames, list: Vec::new() };
    book.front_matter();
    book.puzzles();
    book.back_matter(jobs.len());

    let mut answers = None;
    match spec.solutions.place {
        SolutionPlace::Back => book.solutions_at_back(),
        SolutionPlace::Separate => {
            answers = Some(Pages { list: book.all_solutions(), ..book }.padded(false));
        }
        SolutionPlace::Next | SolutionPlace::None => {}
    }
    book.inserts(|place| place == Place::Back);
    std::iter::once(book.padded(spec.print.service.is_some())).chain(answers).collect()
}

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

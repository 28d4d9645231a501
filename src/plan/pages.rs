//! The order of the pages.

use std::collections::BTreeSet;
use std::ops::Range;

use super::crowding::{Crowding, SHARES};
use super::{Frames, Sheet};
use crate::puzzles::{Kind, LARGE_PRINT, Orders};
use crate::spec::{RunningOrder, SolutionPlace, Spec, chunks};

/// What a page holds. Ranges are of jobs, but for the contents, whose range is of its rows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Content {
    Blank,
    Title,
    Copyright,
    BelongsTo,
    /// One of the pages for one of the book's kinds.
    HowToPlay {
        kind: usize,
        page: usize,
    },
    Contents(Range<usize>),
    Insert(usize),
    /// Of a part.
    Opener(usize),
    Puzzles(Range<usize>),
    Tracker(Range<usize>),
    Certificate,
    SolutionsOpener,
    Solutions {
        jobs: Range<usize>,
        per_page: usize,
    },
}

/// A page, counted from 0, of the book (volume 0) or of its answers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Spot {
    pub volume: usize,
    pub page: usize,
}

/// Where one job is printed.
#[derive(Clone, Copy, Debug, Default)]
pub struct Spots {
    pub puzzle: Spot,
    pub solution: Option<Spot>,
}

/// One volume in the making.
struct Pages<'a> {
    spec: &'a Spec,
    order: &'a RunningOrder,
    crowding: &'a Crowding,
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

    fn inserts(&mut self, at_back: bool) {
        let inserts = &self.spec.matter.inserts;
        let own = (0..inserts.len()).filter(|&at| inserts[at].at_back == at_back);
        let mut pages = Vec::new();
        for at in own {
            pages.push(Content::Insert(at));
            pages.extend(self.spec.page.single_sided.then_some(Content::Blank));
        }
        self.turn_right(self.spec.page.single_sided && !pages.is_empty());
        self.open(pages);
    }

    fn front_matter(&mut self, frames: &Frames, orders: &[Box<dyn Orders>]) {
        let spec = self.spec;
        let matter = &spec.matter;
        self.open(matter.title_page.then_some(Content::Title));
        // On the back of the title page.
        self.list.extend(matter.copyright.as_ref().map(|_| Content::Copyright));
        self.open(matter.belongs_to.then_some(Content::BelongsTo));
        if matter.contents {
            let has_solutions = spec.solutions.place == SolutionPlace::Back;
            let rows = self.order.parts.len() + usize::from(has_solutions);
            let most = ((frames.below_heading().height() / frames.row()) as usize).max(1);
            self.open(chunks(0..rows, most).map(Content::Contents));
        }
        if matter.how_to_play {
            let mut pages = Vec::new();
            for (at, kind) in spec.kinds().into_iter().enumerate() {
                let count = kind.lesson_pages(&features(spec, orders, kind));
                pages.extend((0..count).map(|page| Content::HowToPlay { kind: at, page }));
            }
            self.open(pages);
        }
        self.inserts(false);
    }

    /// One set's puzzles, whose first job is `first`.
    fn puzzles(&mut self, first: usize) {
        let spec = self.spec;
        self.turn_right(
            spec.worksheet.as_ref().map_or(spec.print.open_right, |sheet| sheet.duplex),
        );
        for (at, part) in self.order.parts.iter().enumerate() {
            self.open(spec.matter.section_openers.then_some(Content::Opener(at)));
            for slots in &part.pages {
                let jobs = first + slots.start..first + slots.end;
                self.turn_right(spec.page.single_sided);
                self.list.push(Content::Puzzles(jobs.clone()));
                self.turn_right(spec.page.single_sided);
                if spec.solutions.place == SolutionPlace::Next {
                    let section = &spec.sections[self.order.slots[slots.start].section];
                    let most = spec.solutions.per_page.unwrap_or(section.per_page);
                    self.list.extend(self.solutions(jobs, most));
                }
            }
        }
    }

    fn back_matter(&mut self, frames: &Frames, jobs: usize) {
        if self.spec.matter.tracker {
            let (columns, rows) = frames.tracker_grid();
            self.open(chunks(0..jobs, columns * rows).map(Content::Tracker));
        }
        self.open(self.spec.matter.certificate.then_some(Content::Certificate));
    }

    /// Pages that each hold as many as stay legible there, up to `most`.
    fn solutions(&self, mut jobs: Range<usize>, most: usize) -> Vec<Content> {
        let slots = &self.order.slots;
        let mut pages = Vec::new();
        while !jobs.is_empty() {
            let next = |share: usize| jobs.start..jobs.end.min(jobs.start + share);
            let bears =
                |job: usize, share| self.crowding.most_with(slots[job % slots.len()]) >= share;
            let fits = |&share: &usize| share <= most && next(share).all(|job| bears(job, share));
            let per_page = SHARES.into_iter().find(fits).unwrap_or(1);
            let own = next(per_page);
            jobs.start = own.end;
            pages.push(Content::Solutions { jobs: own, per_page });
        }
        pages
    }

    fn all_solutions(&self, jobs: usize) -> Vec<Content> {
        // Unless told otherwise, a few solutions that share one page may as well fill it.
        let enough = SHARES.into_iter().rfind(|&share| share >= jobs).unwrap_or(SHARES[0]);
        self.solutions(0..jobs, self.spec.solutions.per_page.unwrap_or(enough))
    }

    fn solutions_at_back(&mut self, jobs: usize) {
        // The key must not be on the back of the last pupil's sheet.
        let sheet = self.spec.worksheet.as_ref();
        self.turn_right(sheet.is_some_and(|sheet| sheet.duplex && !sheet.pupils.is_empty()));
        let opener = self.spec.matter.section_openers.then_some(Content::SolutionsOpener);
        self.open(opener.into_iter().chain(self.all_solutions(jobs)));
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
    orders: &[Box<dyn Orders>],
    kind: &dyn Kind,
) -> BTreeSet<&'static str> {
    let own =
        spec.sections.iter().zip(orders).filter(|(section, _)| section.kind.name() == kind.name());
    let large_print = spec.style.theme.is_large_print().then_some(LARGE_PRINT);
    own.flat_map(|(_, orders)| orders.features()).chain(large_print).collect()
}

/// The book's pages, then those of the answers if they are a file of their own.
pub fn lay_out(
    spec: &Spec,
    orders: &[Box<dyn Orders>],
    sheet: &Sheet,
    order: &RunningOrder,
    sets: usize,
    crowding: &Crowding,
) -> Vec<Vec<Content>> {
    let frames = Frames::new(spec, sheet.live(0), false);
    let jobs = sets * order.slots.len();
    let mut book = Pages { spec, order, crowding, list: Vec::new() };
    book.front_matter(&frames, orders);
    for set in 0..sets {
        book.puzzles(set * order.slots.len());
    }
    book.back_matter(&frames, jobs);

    let mut answers = None;
    match spec.solutions.place {
        SolutionPlace::Back => book.solutions_at_back(jobs),
        SolutionPlace::Separate => {
            answers = Some(Pages { list: book.all_solutions(jobs), ..book }.padded(false));
        }
        SolutionPlace::Next | SolutionPlace::None => {}
    }
    book.inserts(true);
    std::iter::once(book.padded(spec.print.service.is_some())).chain(answers).collect()
}

pub fn spots(volumes: &[Vec<Content>], jobs: usize) -> Vec<Spots> {
    let mut spots = vec![Spots::default(); jobs];
    for (volume, pages) in volumes.iter().enumerate() {
        for (page, content) in pages.iter().enumerate() {
            let spot = Spot { volume, page };
            match content {
                Content::Puzzles(jobs) => {
                    for job in jobs.clone() {
                        spots[job].puzzle = spot;
                    }
                }
                Content::Solutions { jobs, .. } => {
                    for job in jobs.clone() {
                        spots[job].solution = Some(spot);
                    }
                }
                _ => {}
            }
        }
    }
    spots
}

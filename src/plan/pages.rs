//! The order of the pages.

use std::ops::Range;

use super::frames::{Frames, tracker_grid};
use super::sheet::Sheet;
use crate::spec::{SolutionPlace, Spec};

/// What a page holds. Ranges are of jobs, but for the contents, whose range is of its rows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Content {
    Blank,
    Title,
    Copyright,
    BelongsTo,
    HowToPlay,
    Contents(Range<usize>),
    Insert(usize),
    Opener(usize),
    Puzzles(Range<usize>),
    Tracker(Range<usize>),
    Certificate,
    SolutionsOpener,
    /// With how many a page can hold.
    Solutions(Range<usize>, usize),
}

/// A page, counted from 0, of the book (volume 0) or of its answers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Spot {
    pub volume: usize,
    pub page: usize,
}

fn chunks(range: Range<usize>, size: usize) -> impl Iterator<Item = Range<usize>> {
    let end = range.end;
    range.step_by(size).map(move |start| start..end.min(start + size))
}

struct Pages<'a> {
    spec: &'a Spec,
    list: Vec<Content>,
}

impl Pages<'_> {
    /// Makes the next page a right-hand one.
    fn turn_right(&mut self, wanted: bool) {
        if wanted && self.list.len() % 2 == 1 {
            self.list.push(Content::Blank);
        }
    }

    /// Adds a part, if it has any pages.
    fn open(&mut self, pages: impl IntoIterator<Item = Content>) {
        let mut pages = pages.into_iter().peekable();
        self.turn_right(self.spec.print.open_right && pages.peek().is_some());
        self.list.extend(pages);
    }

    fn inserts(&mut self, at_back: bool) {
        let own = self
            .spec
            .matter
            .inserts
            .iter()
            .enumerate()
            .filter(|(_, insert)| insert.at_back == at_back);
        self.open(own.map(|(at, _)| Content::Insert(at)));
    }

    fn front_matter(&mut self, frames: &Frames) {
        let (spec, matter) = (self.spec, &self.spec.matter);
        self.open(matter.title_page.then_some(Content::Title));
        // On the back of the title page.
        self.list.extend(matter.copyright.as_ref().map(|_| Content::Copyright));
        self.open(matter.belongs_to.then_some(Content::BelongsTo));
        let rows = spec.sections.len() + usize::from(spec.solutions.place == SolutionPlace::Back);
        let most = ((frames.below_heading().height() / frames.row()) as usize).max(1);
        self.open(chunks(0..rows, most).filter(|_| matter.contents).map(Content::Contents));
        self.open(matter.how_to_play.then_some(Content::HowToPlay));
        self.inserts(false);
    }

    fn puzzles(&mut self, mut first: usize, counts: &[usize], solutions_per_page: Option<usize>) {
        let spec = self.spec;
        self.turn_right(
            spec.worksheet.as_ref().map_or(spec.print.open_right, |sheet| sheet.duplex),
        );
        for (at, section) in spec.sections.iter().enumerate() {
            self.open(spec.matter.section_openers.then_some(Content::Opener(at)));
            for jobs in chunks(first..first + counts[at], section.per_page) {
                self.turn_right(spec.page.single_sided);
                self.list.push(Content::Puzzles(jobs.clone()));
                self.turn_right(spec.page.single_sided);
                if spec.solutions.place == SolutionPlace::Next {
                    self.list
                        .extend(solutions(jobs, solutions_per_page.unwrap_or(section.per_page)));
                }
            }
            first += counts[at];
        }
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

fn solutions(jobs: Range<usize>, per_page: usize) -> impl Iterator<Item = Content> {
    chunks(jobs, per_page).map(move |jobs| Content::Solutions(jobs, per_page))
}

/// `counts` has each section's number of mazes. `solutions_per_page` is `None` when they mirror the
/// page of puzzles before them.
pub fn lay_out(
    spec: &Spec,
    sheet: &Sheet,
    counts: &[usize],
    sets: usize,
    solutions_per_page: Option<usize>,
) -> Vec<Vec<Content>> {
    let (frames, matter) = (Frames::new(spec, sheet.live(0), false), &spec.matter);
    let mut book = Pages { spec, list: Vec::new() };
    book.front_matter(&frames);
    let each: usize = counts.iter().sum();
    (0..sets).for_each(|set| book.puzzles(set * each, counts, solutions_per_page));
    let (columns, rows) = tracker_grid(&frames);
    book.open(
        chunks(0..sets * each, columns * rows).filter(|_| matter.tracker).map(Content::Tracker),
    );
    book.open(matter.certificate.then_some(Content::Certificate));
    // Unless told otherwise, a few solutions that share one page may as well fill it.
    let enough = [1, 2, 4, 6]
        .into_iter()
        .find(|&room| room >= sets * each && spec.solutions.per_page.is_none());
    let answers =
        solutions(0..sets * each, solutions_per_page.unwrap_or(1).min(enough.unwrap_or(9)));
    let mut separate = None;
    match spec.solutions.place {
        SolutionPlace::Back => {
            // The key must not be on the back of the last pupil's sheet.
            book.turn_right(
                spec.worksheet
                    .as_ref()
                    .is_some_and(|sheet| sheet.duplex && !sheet.pupils.is_empty()),
            );
            book.open(
                matter
                    .section_openers
                    .then_some(Content::SolutionsOpener)
                    .into_iter()
                    .chain(answers),
            );
        }
        SolutionPlace::Separate => {
            separate = Some(Pages { spec, list: answers.collect() }.padded(false))
        }
        SolutionPlace::Next | SolutionPlace::None => {}
    }
    book.inserts(true);
    std::iter::once(book.padded(spec.print.service.is_some())).chain(separate).collect()
}

pub fn spots(volumes: &[Vec<Content>], jobs: usize) -> Vec<(Spot, Option<Spot>)> {
    let mut spots = vec![(Spot::default(), None); jobs];
    for (volume, pages) in volumes.iter().enumerate() {
        for (page, content) in pages.iter().enumerate() {
            let spot = Spot { volume, page };
            match content {
                Content::Puzzles(jobs) => {
                    spots[jobs.clone()].iter_mut().for_each(|own| own.0 = spot)
                }
                Content::Solutions(jobs, _) => {
                    spots[jobs.clone()].iter_mut().for_each(|own| own.1 = Some(spot))
                }
                _ => {}
            }
        }
    }
    spots
}

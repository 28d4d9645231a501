//! Puts the pages in order.

use std::ops::Range;

use super::content::{Content, Spot, Spots};
use super::crowding::{Crowding, MAX_PER_PAGE, PER_PAGE_CHOICES};
use super::facing::Tiles;
use super::handouts::{self, Handout, Leaf, handouts, side_by_side};
use super::rules::{Rules, all_rules};
use super::{Frames, Job, Sheet, calls, flow, key, titled_slots};
use crate::puzzles::SectionPlan;
use crate::spec::{Place, PrintOrder, RunningOrder, Slot, SolutionPlace, Spec, chunks};

/// A folded sheet of a booklet has this many pages.
const PAGES_PER_BOOKLET_SHEET: usize = 4;

/// Collects the pages of one volume.
struct VolumeBuilder<'a> {
    spec: &'a Spec,
    order: &'a RunningOrder,
    sections: &'a [Box<dyn SectionPlan>],
    jobs: &'a [Job],
    tiles: &'a Tiles,
    crowding: &'a Crowding,
    frames: &'a Frames,
    /// The frames of a page of solutions.
    key_frames: &'a Frames,
    rules_to_come: Vec<Rules>,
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
            let puzzles = titled_slots(spec, self.order).len();
            let rows = self.order.parts.len() + puzzles + titled + usize::from(has_solutions);
            let per_page = frames.contents_rows(puzzles > 0, rows).len();
            self.add_group(chunks(0..rows, per_page).map(Content::Contents));
        }
        // A welcome comes before the rules, which belong next to the puzzles.
        self.add_inserts(Place::Front);
        if matter.how_to_play {
            self.add_rules();
        }
    }

    /// Adds all the rules here, or keeps each kind's until its first puzzle.
    fn add_rules(&mut self) {
        let mut all = all_rules(self.spec, self.sections, self.frames);
        if self.spec.has_rules_by_kind() {
            // A picture to colour needs no page of rules.
            all.retain(|rules| rules.kind.has_solutions() || rules.kind.is_game());
            self.rules_to_come = all;
        } else {
            self.add_group(all.into_iter().flat_map(|rules| rules.pages));
        }
    }

    /// Adds the rules of any kind that these jobs bring into the book.
    fn add_new_rules(&mut self, jobs: Range<usize>) {
        for job in &self.jobs[jobs] {
            let name = self.spec.sections[job.section].kind.name();
            for rules in self.rules_to_come.extract_if(.., |rules| rules.kind.name() == name) {
                self.list.extend(rules.pages);
            }
        }
    }

    /// Returns the index of the job after the handout's last.
    fn add_handout(&mut self, handout: &Handout, mut next_job: usize) -> usize {
        for leaf in handout {
            match leaf {
                Leaf::Opener(part) => self.add_group([Content::Opener(*part)]),
                Leaf::Puzzles(jobs) => {
                    self.add_puzzle_page(next_job..next_job + jobs.len());
                    next_job += jobs.len();
                }
            }
        }
        next_job
    }

    /// Adds a page of puzzles with any pages of their lists. Those stand on the left of a book's
    /// spread, and on the back of a worksheet.
    fn add_puzzles_and_lists(&mut self, jobs: Range<usize>) {
        let spec = self.spec;
        let on_page = &self.jobs[jobs.clone()];
        let facing = |job: &Job| self.tiles.get(spec.needs(job.id.set), job.section).tile.facing;
        let list_pages =
            on_page.iter().filter_map(facing).map(|facing| facing.pages).max().unwrap_or(0);
        let mut lists = (0..list_pages).map(|page| Content::Lists { jobs: jobs.clone(), page });
        let is_duplex = spec.worksheet.as_ref().is_none_or(|sheet| sheet.duplex);
        let is_cut_up = is_duplex
            && on_page.iter().any(|job| spec.sections[job.section].settings.has_cut_outs());
        let has_blank_back = spec.page.single_sided || is_cut_up;

        if spec.worksheet.is_none() && list_pages > 0 {
            // A blank left-hand page takes the list, unless it is the back of one that is cut up.
            if self.list.last() == Some(&Content::Blank)
                && self.list.len().is_multiple_of(2)
                && !self.follows_cut_outs()
            {
                self.list.pop();
            }
            if self.list.len().is_multiple_of(2) {
                let follows_puzzles = matches!(self.list.last(), Some(Content::Puzzles(_)));
                self.list.push(if follows_puzzles { Content::Jottings } else { Content::Blank });
            }
            self.list.extend(lists.by_ref());
        }
        self.start_on_right_if(has_blank_back || (is_duplex && list_pages > 0));
        self.list.push(Content::Puzzles(jobs.clone()));
        self.start_on_right_if(is_cut_up);
        self.list.extend(lists);
        self.start_on_right_if(has_blank_back);
    }

    /// Whether the page before the last is one that is cut up.
    fn follows_cut_outs(&self) -> bool {
        let [.., Content::Puzzles(jobs), _] = &self.list[..] else { return false };
        self.jobs[jobs.clone()]
            .iter()
            .any(|job| self.spec.sections[job.section].settings.has_cut_outs())
    }

    /// Adds a page of puzzles, and the solutions and inserts that follow it.
    fn add_puzzle_page(&mut self, jobs: Range<usize>) {
        let spec = self.spec;
        self.add_new_rules(jobs.clone());
        self.add_puzzles_and_lists(jobs.clone());
        if spec.solutions.place == SolutionPlace::Next {
            let section = &spec.sections[self.jobs[jobs.start].section];
            let max_per_page = spec.solutions.per_page.unwrap_or(section.per_page);
            self.list.extend(self.solution_pages(&self.with_solutions(jobs.clone()), max_per_page));
        }
        let inserts = self.insert_pages(
            |place| matches!(place, Place::After(number) if jobs.contains(&(number - 1))),
        );
        self.start_on_right_if(spec.page.single_sided && !inserts.is_empty());
        self.list.extend(inserts);
    }

    fn add_puzzles(&mut self, handouts: &[Handout]) {
        let spec = self.spec;
        let sheet = spec.worksheet.as_ref();
        let is_duplex = sheet.map_or(spec.print.open_right, |sheet| sheet.duplex);
        let mut halves = Vec::new();
        let mut first_job = 0;
        for handout in handouts {
            self.start_on_right_if(is_duplex);
            first_job = self.add_handout(handout, first_job);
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

    /// Leaves out what has no solution of its own, such as the card of a game.
    fn with_solutions(&self, jobs: impl IntoIterator<Item = usize>) -> Vec<usize> {
        jobs.into_iter()
            .filter(|&job| self.spec.sections[self.jobs[job].section].kind.has_solutions())
            .collect()
    }

    fn callers_lists(&self) -> Vec<Content> {
        calls::paginate(self.key_frames, self.sections, self.jobs)
    }

    /// A class's answers begin a new page with each week, so that one week can be printed alone.
    fn all_solutions(&self) -> Vec<Content> {
        let sheet = self.spec.worksheet.as_ref();
        let is_by_week =
            sheet.is_some_and(|sheet| sheet.order == PrintOrder::Week && sheet.has_class());
        let week = |job: &Job| self.spec.sections[job.section].weeks.get(job.id.place);
        let mut pages = Vec::new();
        let mut first = 0;
        for jobs in self.jobs.chunk_by(|one, next| !is_by_week || week(one) == week(next)) {
            pages.extend(self.solutions(first..first + jobs.len()));
            first += jobs.len();
        }
        pages.extend(self.callers_lists());
        pages
    }

    fn solutions(&self, jobs: Range<usize>) -> Vec<Content> {
        let (listed, pictured) = if self.spec.solutions.is_listed {
            key::paginate(self.key_frames, self.sections, self.jobs, jobs)
        } else {
            (Vec::new(), jobs.collect())
        };
        let pictured = self.with_solutions(pictured);
        // Unless told otherwise, a few solutions that share one page may as well fill it.
        let enough = PER_PAGE_CHOICES.into_iter().rfind(|&per_page| per_page >= pictured.len());
        let max_per_page = self.spec.solutions.per_page.or(enough).unwrap_or(MAX_PER_PAGE);
        let mut pictures = self.solution_pages(&pictured, max_per_page);
        Self::share_last_page(&mut pictures);
        listed.into_iter().map(Content::Key).chain(pictures).collect()
    }

    /// Evens out the last two pages, if a lone solution would stand on the last.
    fn share_last_page(pages: &mut [Content]) {
        if let [
            ..,
            Content::Solutions { jobs: before, per_page: before_per_page },
            Content::Solutions { jobs: last, per_page },
        ] = pages
            && last.len() == 1
            && before.len() > 2
        {
            last.splice(0..0, before.split_off(before.len() / 2 + 1));
            *per_page = *before_per_page.min(per_page);
            if last.len() > *per_page {
                before.extend(last.drain(..last.len() - *per_page));
            }
        }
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

/// Returns the book's pages, then those of the answers if they are a file of their own.
pub fn lay_out(
    spec: &Spec,
    sections: &[Box<dyn SectionPlan>],
    sheet: &Sheet,
    tiles: &Tiles,
    order: &RunningOrder,
    crowding: &Crowding,
) -> Vec<Vec<Content>> {
    let frames = &Frames::new(spec, sheet.live(0), false);
    let key_frames = &Frames::for_key(spec, sheet.live(0));
    let handouts = handouts(spec, order);
    let jobs = &handouts::jobs(&handouts);
    let mut book = VolumeBuilder {
        spec,
        order,
        sections,
        jobs,
        tiles,
        crowding,
        frames,
        key_frames,
        rules_to_come: Vec::new(),
        list: Vec::new(),
    };
    book.add_front_matter();
    book.add_puzzles(&handouts);
    book.add_back_matter(jobs.len());

    let mut answers = None;
    match spec.solutions.place {
        SolutionPlace::Back => book.add_solutions_at_back(),
        SolutionPlace::Separate => {
            let list = book.all_solutions();
            answers = Some(VolumeBuilder { list, rules_to_come: Vec::new(), ..book }.padded(false));
        }
        SolutionPlace::Next => book.add_group(book.callers_lists()),
        SolutionPlace::None => {}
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

//! Makes every maze of a plan: in parallel, each only once, and with the rerolls.

use std::collections::{HashMap, HashSet};
use std::sync::atomic::{AtomicUsize, Ordering};

use rayon::prelude::*;

use crate::diagnostic::{Diagnostic, Error, counted, numbered};
use crate::maze::{Aim, Board, Difficulty, Failure, Layout, Maze, Method, Score, Trail, aims};
use crate::plan::{Job, Plan};
use crate::random::Key;
use crate::spec::Spec;

/// Mazes are made side by side up to this many cells, which bounds memory on many cores.
const BATCH_CELLS: f64 = 1_500_000.0;
/// A trail may take this share of a maze's cells, which leaves room for wrong branches.
const TRAIL_SHARE: f64 = 0.6;

enum Trouble {
    ShapeLost,
    TrailTooLong,
    TooFew,
    Unproven(String),
}

struct Made {
    maze: Maze,
    specks: usize,
}

struct Maker<'a> {
    spec: &'a Spec,
    plan: &'a Plan,
    /// By course and place.
    aims: Vec<Vec<Aim>>,
    seed: u64,
}

/// The mazes, in the order of the plan's jobs, and the warnings about them.
pub fn make(
    spec: &Spec,
    plan: &Plan,
    seed: u64,
    progress: &(dyn Fn(usize) + Sync),
) -> Result<(Vec<Maze>, Vec<Diagnostic>), Error> {
    let is_class = plan.sets[0].pupil.is_some();
    let courses = plan.courses.par_iter();
    let aims = courses
        .map(|course| aims(&course.slots, spec.sections[course.section].difficulty, is_class))
        .collect();
    let maker = Maker { spec, plan, aims, seed };
    let mut made = maker.first_takes(progress)?;
    maker.settle(&mut made)?;
    let warnings = maker.warnings(&made, is_class);
    Ok((made.into_iter().map(|one| one.maze).collect(), warnings))
}

impl Maker<'_> {
    fn aim(&self, job: &Job) -> &Aim {
        &self.aims[job.course][job.place]
    }

    fn method(&self, job: &Job) -> Method {
        self.plan.courses[job.course].slots[job.place].method
    }

    fn take(
        &self,
        job: &Job,
        layout: &Layout,
        aim: &Aim,
        take: Key,
        taken: &HashSet<u64>,
    ) -> Result<Made, Trouble> {
        // Nobody chose the size of a pupil's name, so it grows until it holds and is hard enough.
        let mut best = Err(Trouble::ShapeLost);
        let layouts = layout.growing().take(if job.is_personal { 12 } else { 1 });
        for board in layouts.filter_map(|layout| Board::new(&layout)) {
            best = self.take_on(&board, job, aim, take, taken);
            let is_too_easy =
                |made: &Made| aim.band.as_ref().is_some_and(|band| made.maze.score < *band.start());
            if best.as_ref().is_ok_and(|made| !is_too_easy(made)) {
                break;
            }
        }
        best
    }

    fn take_on(
        &self,
        board: &Board,
        job: &Job,
        aim: &Aim,
        take: Key,
        taken: &HashSet<u64>,
    ) -> Result<Made, Trouble> {
        if aim.least_route as f64 > TRAIL_SHARE * board.graph.cells() as f64 {
            return Err(Trouble::TrailTooLong);
        }
        let key = job.key.with(self.seed).with(take.0);
        match Maze::new(board, self.method(job), aim, job.trail.as_ref(), key, &|print| {
            taken.contains(&print)
        }) {
            Ok(maze) => Ok(Made { maze, specks: board.specks }),
            Err(Failure::NoneLeft) if taken.is_empty() && job.trail.is_some() => {
                Err(Trouble::TrailTooLong)
            }
            Err(Failure::NoneLeft) => Err(Trouble::TooFew),
            Err(Failure::Unproven(flaw)) => Err(Trouble::Unproven(format!("{flaw:?}"))),
        }
    }

    /// Each maze as it would be alone in the book.
    fn first_takes(&self, progress: &(dyn Fn(usize) + Sync)) -> Result<Vec<Made>, Error> {
        let (done, none) = (AtomicUsize::new(0), HashSet::new());
        let on_one_board = |jobs: &[(&Job, usize)]| -> Vec<_> {
            let board = jobs
                .first()
                .filter(|(job, _)| !job.is_personal)
                .and_then(|(job, _)| Board::new(&job.layout));
            let one = |&(job, at): &(&Job, usize)| {
                let made = match &board {
                    Some(board) => self.take_on(board, job, self.aim(job), Key(0), &none),
                    None if job.is_personal => {
                        self.take(job, &job.layout, self.aim(job), Key(0), &none)
                    }
                    None => Err(Trouble::ShapeLost),
                };
                progress(done.fetch_add(1, Ordering::Relaxed) + 1);
                (at, made)
            };
            jobs.par_iter().map(one).collect()
        };
        let (mut results, mut rest) =
            (Vec::with_capacity(self.plan.jobs.len()), &self.plan.jobs[..]);
        while !rest.is_empty() {
            let mut cells = 0.0;
            let fitting = rest.iter().take_while(|job| {
                cells += job.layout.cells_needed();
                cells <= BATCH_CELLS
            });
            let batch = rest.split_off(..fitting.count().max(1)).unwrap_or_default();
            let mut batch = Vec::from_iter(batch.iter().zip(0..));
            batch.sort_by_key(|(job, _)| job.layout.identity());
            let alike = Vec::from_iter(
                batch.chunk_by(|a, b| a.0.layout.identity() == b.0.layout.identity()),
            );
            let mut made: Vec<_> =
                alike.into_par_iter().with_max_len(1).flat_map_iter(on_one_board).collect();
            made.sort_unstable_by_key(|(at, _)| *at);
            results.extend(made.into_iter().map(|(_, made)| made));
        }
        // One message for each kind of trouble in a section, about the first maze that has it.
        let (mut told, mut faults) = (HashSet::new(), Vec::new());
        for (job, trouble) in self
            .plan
            .jobs
            .iter()
            .zip(&results)
            .filter_map(|(job, made)| Some((job, made.as_ref().err()?)))
        {
            let shape = job
                .layout
                .shape
                .as_ref()
                .map(|shape| &shape.name)
                .filter(|_| matches!(trouble, Trouble::ShapeLost));
            if told.insert((job.section, std::mem::discriminant(trouble), shape)) {
                faults.push(self.explain(job, trouble));
            }
        }
        Error::unless_clean(faults)?;
        Ok(results.into_iter().flatten().collect())
    }

    /// Replaces repeats, and after all of those the rerolled mazes, so that a reroll changes no other.
    fn settle(&self, made: &mut [Made]) -> Result<(), Diagnostic> {
        let jobs = &self.plan.jobs;
        // By name and not by row, so that a roster's order changes nothing.
        let mut order = Vec::from_iter(0..jobs.len());
        order.sort_by_key(|&at| self.plan.sets[jobs[at].set].key);
        let mut taken = HashSet::with_capacity(jobs.len());
        let again = |at: usize, aim: &Aim, take: Key, taken: &mut HashSet<u64>| {
            let job = &jobs[at];
            let made = self
                .take(job, &job.layout, aim, take, taken)
                .map_err(|trouble| self.explain(job, &trouble))?;
            taken.insert(made.maze.fingerprint);
            Ok::<_, Diagnostic>(made)
        };
        // A repeat must not take the maze of a later place, which would then change too.
        let repeats: Vec<_> =
            order.iter().copied().filter(|&at| !taken.insert(made[at].maze.fingerprint)).collect();
        // Identical sections have identical keys, so each further copy counts on.
        let mut copies = HashMap::new();
        for at in repeats {
            let copy = copies.entry(jobs[at].key).and_modify(|copy| *copy += 1).or_insert(0);
            made[at] = again(at, self.aim(&jobs[at]), Key(1).with(*copy), &mut taken)?;
        }
        for at in order.into_iter().filter(|&at| jobs[at].rerolls > 0) {
            let mut aim = self.aim(&jobs[at]).clone();
            if self.spec.sections[jobs[at].section].difficulty != Difficulty::Any {
                let Score(first) = made[at].maze.score;
                aim.band.get_or_insert(Score(first - 2)..=Score(first + 2));
            }
            for reroll in 0..jobs[at].rerolls {
                made[at] = again(at, &aim, Key(2).with(reroll as u64), &mut taken)?;
            }
        }
        Ok(())
    }

    /// The least larger size at which the job succeeds.
    fn size_that_works(&self, job: &Job) -> Option<String> {
        let aim = Aim { least_route: self.aim(job).least_route, ..Aim::default() };
        let works = |layout: &Layout| {
            let is_roomy = aim.least_route as f64 <= 0.4 * layout.cells();
            is_roomy
                && (0..3)
                    .all(|take| self.take(job, layout, &aim, Key(take), &HashSet::new()).is_ok())
        };
        let covered = |layout: &Layout| layout.cells_needed() < 100_000.0;
        job.layout.growing().skip(1).take_while(covered).find(works).map(|layout| layout.size())
    }

    fn explain(&self, job: &Job, trouble: &Trouble) -> Diagnostic {
        let (section, number, size) =
            (&self.spec.sections[job.section], job.number, job.layout.size());
        let larger = |otherwise: &str| match self.size_that_works(job) {
            Some(size) => format!("it needs size = \"{size}\" or more; or {otherwise}"),
            None => otherwise.to_owned(),
        };
        match trouble {
            Trouble::ShapeLost => {
                let name = job.layout.shape.as_ref().map_or("the grid", |shape| &shape.name);
                Diagnostic::error("shape-lost", format!("{name} is lost at size {size}, in maze {number}: too much of it is thinner than a corridor"))
                    .advise(larger("use a fatter shape or a shorter text"))
                    .at(&section.size_at)
            }
            Trouble::TrailTooLong => {
                let trail = match &job.trail {
                    Some(Trail::Word(word)) => format!("the word \"{word}\""),
                    _ => "the count".to_owned(),
                };
                Diagnostic::error("trail-too-long", format!("{trail} is too long for maze {number}, at size {size}"))
                    .advise(larger("use a shorter trail"))
                    .at(&section.trail_at)
            }
            Trouble::TooFew => {
                let cause = format!("size {size} has too few different mazes: none was left for maze {number}, and a book never holds one twice");
                Diagnostic::error("too-few-mazes", cause).advise("use a larger size, or a lower count").at(&section.count_at)
            }
            Trouble::Unproven(flaw) => {
                Diagnostic::error("unproven", format!("maze {number} failed its proof ({flaw}) with seed {}", self.seed))
                    .advise("this is a fault in puzzlebook: please report it with the spec, and use another seed meanwhile")
                    .at(&section.size_at)
            }
        }
    }

    fn warnings(&self, made: &[Made], is_class: bool) -> Vec<Diagnostic> {
        let (jobs, mut warnings) = (&self.plan.jobs, Vec::new());
        let falls = |at: usize| {
            jobs.get(at).is_some_and(|job| job.place > 0)
                && made[at].maze.score < made[at - 1].maze.score
        };
        // A near miss that leaves a rising section in order is no news.
        let missed = (0..jobs.len()).filter(|&at| {
            let is_rising =
                self.spec.sections[jobs[at].section].difficulty == Difficulty::Rising && !is_class;
            let miss = self.aim(&jobs[at]).miss(made[at].maze.score);
            miss > 0 && (!is_rising || miss > 4 || falls(at) || falls(at + 1))
        });
        let missed: Vec<_> = missed.map(|at| &jobs[at]).collect();
        if let Some(first) = missed.first() {
            let mazes = numbered("maze", missed.iter().map(|job| job.number));
            let whose =
                if is_class { format!(" ({} in all sets)", missed.len()) } else { String::new() };
            let cause = format!(
                "{mazes}{whose} could not be given the planned difficulty, and got the nearest that was found"
            );
            let help = "use larger mazes or algorithm = \"auto\", keep a section's mazes more alike, or set difficulty = \"any\"";
            warnings.push(
                Diagnostic::warning("difficulty-missed", cause)
                    .advise(help)
                    .at(&self.spec.sections[first.section].size_at),
            );
        }
        let has_specks = |(job, made): &(&Job, &Made)| {
            made.specks > 0 && job.layout.shape.as_ref().is_some_and(|shape| shape.is_own)
        };
        let specked: Vec<_> = jobs.iter().zip(made).filter(has_specks).collect();
        if let Some((first, made)) = specked.first() {
            let mazes = numbered("maze", specked.iter().map(|(job, _)| job.number));
            let cause = format!(
                "{} of the shape had to be left out of {mazes}",
                counted(made.specks, "speck")
            );
            let warning = Diagnostic::warning("specks-dropped", cause)
                .advise("use a larger size, or erase them");
            warnings.push(warning.at(&self.spec.sections[first.section].size_at));
        }
        warnings
    }
}

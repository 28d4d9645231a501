//! The mazes that a spec asks for, and what their seeds depend on.

use std::collections::{BTreeSet, HashMap};
use std::ops::Range;
use std::sync::Arc;

use rayon::prelude::*;

use super::sizes;
use crate::diagnostic::Diagnostic;
use crate::maze::{Layout, Outline, Slot, Trail};
use crate::random::Key;
use crate::spec::{Level, MOST_CELLS, MOST_MAZES, Pupil, Section, ShapeChoice, Sizing, Spec};

const MOST_BOOK_CELLS: usize = 40_000_000;

/// A section at one level, which all pupils of that level share.
#[derive(Debug)]
pub struct Course {
    pub section: usize,
    pub slots: Vec<Slot>,
}

/// One pupil's run through all sections.
#[derive(Debug)]
pub struct Set {
    /// `None` for a book, or for a worksheet that all share.
    pub pupil: Option<Pupil>,
    /// From the pupil's name and never their row.
    pub key: Key,
    pub jobs: Range<usize>,
}

#[derive(Debug)]
pub struct Job {
    pub set: usize,
    pub section: usize,
    pub course: usize,
    /// Its place in its section, from 0, and its printed number.
    pub place: usize,
    pub number: usize,
    pub layout: Layout,
    /// Whether its shape is a pupil's name, whose size is ours to choose.
    pub is_personal: bool,
    pub trail: Option<Trail>,
    pub rerolls: usize,
    /// With the book's seed, this gives the maze's.
    pub key: Key,
}

/// The keys of a section that change its mazes, and only those.
fn section_key(section: &Section) -> Key {
    let numbers = match section.sizing {
        Sizing::Default => vec![],
        Sizing::Ages(ages) => ages.to_vec(),
        Sizing::Cells(ends) => {
            ends.iter().flat_map(|end| [end.across, end.down.unwrap_or(0)]).collect()
        }
    };
    let shares = [section.straightness.unwrap_or(-1.0), section.braid].map(f64::to_bits);
    let key = Key(section.count as u64).with(section.difficulty as u64);
    let key = numbers.into_iter().map(u64::from).chain(shares).fold(key, Key::with);
    let names = section
        .grids
        .iter()
        .map(|grid| grid.name())
        .chain(section.algorithms.iter().map(|one| one.name()));
    let key =
        section.shapes.iter().fold(names.fold(key, Key::with_text), |key, shape| match shape {
            ShapeChoice::None => key.with(0),
            ShapeChoice::Fixed(outline) => key.with(outline.key.0),
            ShapeChoice::Personal(text, _) => key.with_text(text),
        });
    section.trails.iter().fold(key, |key, trail| match trail {
        Trail::Word(word) => key.with_text(word),
        Trail::Count { first, step } => key.with(*first as u64).with(*step as u64),
    })
}

fn sets(spec: &Spec, each: usize) -> Vec<Set> {
    let pupils = spec.worksheet.iter().flat_map(|sheet| &sheet.pupils);
    let mut namesakes = HashMap::new();
    let set = |(at, pupil): (usize, &Pupil)| {
        // A list that is typed again, in capitals or with other apostrophes, keeps its mazes.
        let name = pupil.name.to_uppercase().replace(|letter: char| !letter.is_alphanumeric(), "");
        let earlier = namesakes
            .entry((name.clone(), pupil.level))
            .and_modify(|count| *count += 1)
            .or_insert(0);
        let key = Key(pupil.level as u64).with_text(&name).with(*earlier);
        Set { pupil: Some(pupil.clone()), key, jobs: at * each..(at + 1) * each }
    };
    let sets: Vec<_> = pupils.enumerate().map(set).collect();
    if sets.is_empty() { vec![Set { pupil: None, key: Key(0), jobs: 0..each }] } else { sets }
}

/// The outline of each of a section's shapes that holds the pupil's name.
fn own_outlines(
    section: &Section,
    pupil: Option<&Pupil>,
) -> Result<Vec<Option<Arc<Outline>>>, Diagnostic> {
    let outline = |shape: &ShapeChoice| match (shape, pupil) {
        (ShapeChoice::Personal(text, face), Some(pupil)) => {
            // Capitals are fatter, and have no dots to bridge.
            Outline::from_text(&pupil.personalise(text).to_uppercase(), face)
                .map(|one| Some(one.into()))
        }
        _ => Ok(None),
    };
    section
        .shapes
        .iter()
        .map(outline)
        .collect::<Result<_, _>>()
        .map_err(|fault| fault.at(&section.size_at))
}

type Listing = (Vec<Course>, Vec<Set>, Vec<Job>);

pub fn list(spec: &Spec) -> Result<Listing, Diagnostic> {
    let each = spec.sections.iter().map(|section| section.count).sum();
    let sets = sets(spec, each);
    let too_much =
        |cause: String, help, place| Diagnostic::error("limit", cause).advise(help).at(place);
    if let Some(last) = spec.sections.last().filter(|_| each * sets.len() > MOST_MAZES) {
        let cause =
            format!("this makes {} mazes, and the limit is {MOST_MAZES}", each * sets.len());
        return Err(too_much(cause, "split it into several books", &last.count_at));
    }
    let level = |set: &Set| set.pupil.as_ref().map_or(Level::Normal, |pupil| pupil.level);
    let levels = Vec::from_iter(BTreeSet::from_iter(sets.iter().map(level)));
    let mut courses = Vec::new();
    for (at, section) in spec.sections.iter().enumerate() {
        for &level in &levels {
            courses
                .push(Course { section: at, slots: sizes::slots(section, spec.page.size, level)? });
        }
    }
    let keys: Vec<_> = spec.sections.iter().map(section_key).collect();
    let of_set = |(set_at, set): (usize, &Set)| {
        let mut jobs = Vec::with_capacity(each);
        for (at, section) in spec.sections.iter().enumerate() {
            let course = at * levels.len() + levels.partition_point(|&known| known < level(set));
            let outlines = own_outlines(section, set.pupil.as_ref())?;
            for (place, slot) in courses[course].slots.iter().enumerate() {
                let own = outlines[place % outlines.len()].clone();
                jobs.push(Job {
                    set: set_at,
                    section: at,
                    course,
                    place,
                    number: jobs.len() + 1,
                    is_personal: own.is_some(),
                    layout: own.map_or_else(
                        || slot.layout.clone(),
                        |own| sizes::personal(&slot.layout, own),
                    ),
                    trail: section.trails.get(place % section.trails.len().max(1)).cloned(),
                    rerolls: section.rerolls.iter().filter(|&&reroll| reroll == place).count(),
                    key: keys[at].with(place as u64).with(set.key.0),
                });
            }
        }
        Ok(jobs)
    };
    // Only names need work worth sharing out, and a book should not wait for threads to start.
    let by_set: Vec<Result<Vec<Job>, Diagnostic>> = match sets.len() {
        1 => sets.iter().enumerate().map(of_set).collect(),
        _ => sets.par_iter().enumerate().map(of_set).collect(),
    };
    let jobs: Vec<Job> =
        by_set.into_iter().collect::<Result<Vec<_>, _>>()?.into_iter().flatten().collect();
    let mut total = 0;
    for job in &jobs {
        let cells = job.layout.cells_needed() as usize;
        let place = &spec.sections[job.section].size_at;
        total += cells;
        if cells > MOST_CELLS {
            let cause =
                format!("maze {} needs {cells} cells, and the limit is {MOST_CELLS}", job.number);
            return Err(too_much(cause, "use a smaller size", place));
        }
        if total > MOST_BOOK_CELLS {
            let cause = format!(
                "by maze {} this book passes the limit of {MOST_BOOK_CELLS} cells",
                job.number
            );
            return Err(too_much(
                cause,
                "use fewer or smaller mazes, or split it into several books",
                place,
            ));
        }
    }
    Ok((courses, sets, jobs))
}

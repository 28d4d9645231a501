//! The JSON report. Its names and meanings are promised to scripts.

use std::path::Path;

use serde::ser::SerializeStruct;
use serde::{Serialize, Serializer};

use super::Edition;
use super::printing::Placed;
use crate::diagnostic::Diagnostic;
use crate::puzzles::report::{Placement, Puzzle, rounded};
use crate::puzzles::{GeneratedPuzzle, Level};
use crate::role::Role;

const FORMAT: u32 = 1;

/// What was made and where it stands, for scripts and for laying artwork over the pages.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Report {
    /// The version of the report's format.
    pub format: u32,
    /// The seed that was used.
    pub seed: u64,
    /// The files, the book first.
    pub files: Vec<OutputFile>,
    /// The warnings from reading and building the book.
    #[serde(serialize_with = "codes_and_messages")]
    pub warnings: Vec<Diagnostic>,
    /// The puzzles, in the order of the pages.
    pub puzzles: Vec<Puzzle>,
}

/// One PDF of a [`Report`].
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct OutputFile {
    /// Which file it is.
    pub role: Role,
    /// Its path.
    pub path: String,
    /// How many pages it has.
    pub pages: usize,
}

fn codes_and_messages<S: Serializer>(warnings: &[Diagnostic], out: S) -> Result<S::Ok, S::Error> {
    struct Entry<'a>(&'a Diagnostic);
    impl Serialize for Entry<'_> {
        fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
            let mut entry = out.serialize_struct("Warning", 2)?;
            entry.serialize_field("code", self.0.code())?;
            entry.serialize_field("message", self.0.message())?;
            entry.end()
        }
    }
    out.collect_seq(warnings.iter().map(Entry))
}

impl Report {
    /// The report as JSON.
    pub fn to_json(&self) -> String {
        serde_json::to_string_pretty(self).expect("a report holds only text and numbers") + "\n"
    }
}

impl Edition<'_> {
    /// The report, with the files' paths as they are when the book's is `book_path`.
    pub fn report(&self, book_path: impl AsRef<Path>) -> Report {
        let files = self.printing.files.iter().map(|file| OutputFile {
            role: file.role,
            path: file.role.path(book_path.as_ref()).to_string_lossy().into_owned(),
            pages: file.pages.len(),
        });
        Report {
            format: FORMAT,
            seed: self.seed,
            files: files.collect(),
            warnings: self.warnings.clone(),
            puzzles: (0..self.puzzles.len()).map(|job| self.entry(job)).collect(),
        }
    }

    fn entry(&self, index: usize) -> Puzzle {
        let job = &self.book.plan.jobs[index];
        let puzzle = &*self.puzzles[index];
        let pupil = self.book.plan.sets[job.id.set].pupil.as_ref();
        let solution = self.book.plan.spots[index].solution.and(self.printing.solutions.get(index));
        let mut entry = Puzzle {
            number: job.number,
            kind: self.book.spec.sections[job.section].kind.name(),
            section: job.section + 1,
            place: job.id.place + 1,
            difficulty: puzzle.difficulty(),
            stars: self.stars[index],
            level: puzzle.level().map(Level::name),
            fingerprint: format!("{:016x}", puzzle.fingerprint()),
            pupil: pupil.map(|pupil| pupil.name.clone()).filter(|name| !name.is_empty()),
            code: pupil.map(|_| self.codes[job.id.set].clone()),
            puzzle: placement(puzzle, &self.printing.puzzles[index], false),
            solution: solution.map(|placed| placement(puzzle, placed, true)),
            // The puzzle fills in those of these that its kind has.
            grid: "",
            algorithm: "",
            cells: 0,
            solution_cells: 0,
            dead_ends: 0,
            trail: None,
            details: None,
        };
        puzzle.describe(&mut entry);
        entry
    }
}

fn placement(puzzle: &dyn GeneratedPuzzle, placed: &Placed, is_solved: bool) -> Placement {
    let area = placed.transform.transform_rect_bbox(puzzle.bounds(is_solved));
    let mut placement = Placement {
        file: placed.role,
        page: placed.page + 1,
        bounds: [area.x0, area.y0, area.x1, area.y1].map(rounded),
        corridor: 0.0,
        start: [0.0; 2],
        finish: [0.0; 2],
        gates: Vec::new(),
        dots: Vec::new(),
    };
    puzzle.describe_placement(placed.transform, &mut placement);
    if is_solved {
        placement.dots.clear();
    }
    placement
}

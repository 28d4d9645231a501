//! The JSON report. Its names and meanings are promised to scripts.

use std::path::Path;

use serde::ser::SerializeStruct;
use serde::{Serialize, Serializer};

use super::edition::{Edition, Placed, Role};
use crate::diagnostic::Diagnostic;
use crate::geometry::{Point, scale_of};
use crate::maze::Figure;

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
    /// What may not be as it was meant.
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

/// The facts about one puzzle.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Puzzle {
    /// Its printed number. In a class set, each pupil's count from 1.
    pub number: usize,
    /// The kind of puzzle: `maze`.
    pub kind: &'static str,
    /// Its section, counted from 1.
    pub section: usize,
    /// Its grid, as a spec names it.
    pub grid: &'static str,
    /// Its algorithm, as a spec names it.
    pub algorithm: &'static str,
    /// How many cells it has. A weave's crossing counts as two.
    pub cells: usize,
    /// How many cells its route has.
    pub solution_cells: usize,
    /// How many cells have one way out, not counting the two ends.
    pub dead_ends: usize,
    /// The estimated work of solving it, in tens of steps.
    pub difficulty: f64,
    /// Its level, from 1 to 5.
    pub stars: usize,
    /// The same for two mazes exactly when their walls and ends are the same.
    pub fingerprint: String,
    /// The name on its sheet, in a class set with a roster.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pupil: Option<String>,
    /// The code on its sheet, in a class set.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub code: Option<String>,
    /// The letters or numbers along its route, if it has a trail.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub trail: Option<Vec<String>>,
    /// Where the puzzle stands.
    pub puzzle: Placement,
    /// Where its solution stands, if the book has solutions.
    pub solution: Option<Placement>,
}

/// Where a maze stands. Lengths are points from the top left of the page's MediaBox, y down.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Placement {
    /// The file that it is in.
    pub file: Role,
    /// Its page in that file, counted from 1.
    pub page: usize,
    /// The bounds of the walls' centre lines: x0, y0, x1, y1. In JSON this is `box`.
    #[serde(rename = "box")]
    pub bounds: [f64; 4],
    /// A typical passage's width, between the centre lines of its walls.
    pub corridor: f64,
    /// The centre of the first cell.
    pub start: [f64; 2],
    /// The centre of the last cell.
    pub finish: [f64; 2],
    /// Each opening in the outer wall, the start's first, as the segment that would close it.
    pub gates: Vec<[f64; 4]>,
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

fn placement(figure: &Figure, &Placed { role, page, at }: &Placed) -> Placement {
    let round = |length: f64| (length * 1000.0).round() / 1000.0;
    let point = |point: Point| [(at * point).x, (at * point).y].map(round);
    let area = at.transform_rect_bbox(figure.bounds);
    let gate = |ends: [Point; 2]| {
        let mut ends = ends.map(point);
        ends.sort_by(|a, b| a[0].total_cmp(&b[0]));
        [ends[0][0], ends[0][1], ends[1][0], ends[1][1]]
    };
    Placement {
        file: role,
        page: page + 1,
        bounds: [area.x0, area.y0, area.x1, area.y1].map(round),
        corridor: round(figure.corridor * scale_of(at)),
        start: point(figure.start.centre),
        finish: point(figure.finish.centre),
        gates: [figure.start.gate, figure.finish.gate].into_iter().flatten().map(gate).collect(),
    }
}

impl Edition<'_> {
    /// The report, with the files' paths as they are when the book's is `book_path`.
    pub fn report(&self, book_path: impl AsRef<Path>) -> Report {
        let plan = &self.book.plan;
        let puzzles = plan.jobs.iter().zip(&self.mazes).enumerate().map(|(at, (job, maze))| {
            let pupil = plan.sets[job.set].pupil.as_ref();
            Puzzle {
                number: job.number,
                kind: "maze",
                section: job.section + 1,
                grid: job.layout.grid.name(),
                algorithm: plan.courses[job.course].slots[job.place].method.algorithm.name(),
                cells: maze.cells,
                solution_cells: maze.route_cells,
                dead_ends: maze.dead_ends,
                difficulty: maze.score.value(),
                stars: maze.score.stars(),
                fingerprint: format!("{:016x}", maze.fingerprint),
                pupil: pupil.map(|pupil| pupil.name.clone()).filter(|name| !name.is_empty()),
                code: pupil.map(|_| self.codes[job.set].clone()),
                trail: maze.exercise.as_ref().map(|exercise| exercise.answer.clone()),
                puzzle: placement(&maze.figure, &self.puzzles[at]),
                solution: self.solutions.get(at).map(|placed| placement(&maze.figure, placed)),
            }
        });
        let files = self.files.iter().map(|(role, pages)| OutputFile {
            role: *role,
            path: role.path(book_path.as_ref()).to_string_lossy().into_owned(),
            pages: pages.len(),
        });
        Report {
            format: 1,
            seed: self.seed,
            files: files.collect(),
            warnings: self.warnings.clone(),
            puzzles: puzzles.collect(),
        }
    }
}

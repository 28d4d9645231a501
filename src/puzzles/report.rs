//! The report's entry for one puzzle. Its names and meanings are promised to scripts.

use serde::{Serialize, Serializer};

use super::DEFAULT_KIND;
use super::details::Details;
use crate::geometry::Point;
use crate::role::Role;

/// The facts about one puzzle. Those that only a maze has are empty or zero for other kinds,
/// and are left out of their JSON.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Puzzle {
    /// Its printed number. In a class set, each pupil's puzzles are numbered from 1.
    pub number: usize,
    /// The kind of puzzle, as a spec names it.
    pub kind: &'static str,
    /// Its section, counted from 1.
    pub section: usize,
    /// Its place in that section, counted from 1, as `reroll` and `skip` name it.
    pub place: usize,
    /// A maze's grid, as a spec names it.
    pub grid: &'static str,
    /// A maze's algorithm, as a spec names it.
    pub algorithm: &'static str,
    /// How many cells a maze has. A weave's crossing counts as two.
    pub cells: usize,
    /// How many cells a maze's route has.
    pub solution_cells: usize,
    /// How many of a maze's cells have one way out, not counting the two ends.
    pub dead_ends: usize,
    /// How hard it is, on its kind's own scale. For a maze, the estimated work in tens of steps.
    pub difficulty: f64,
    /// How hard it is, from 1 to 5.
    pub stars: usize,
    /// Its level, as a spec names it, if it has one.
    pub level: Option<&'static str>,
    /// A text that two puzzles share exactly when they are the same. Mazes are compared by their
    /// walls and ends.
    pub fingerprint: String,
    /// The name on its sheet, in a class set with a roster.
    pub pupil: Option<String>,
    /// The code on its sheet, in a class set.
    pub code: Option<String>,
    /// The letters or numbers along a maze's route, if it has a trail.
    pub trail: Option<Vec<String>>,
    /// What only its own kind has. In JSON these fields stand beside the others.
    pub details: Option<Details>,
    /// Where the puzzle stands.
    pub puzzle: Placement,
    /// Where its solution stands, if the book has solutions.
    pub solution: Option<Placement>,
}

/// Where a puzzle stands. Lengths are points from the top left of the page's MediaBox, y down.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Placement {
    /// The file that it is in.
    pub file: Role,
    /// Its page in that file, counted from 1.
    pub page: usize,
    /// The bounds of its grid, or of a maze's walls' centre lines: x0, y0, x1, y1. In JSON this
    /// is `box`.
    #[serde(rename = "box")]
    pub bounds: [f64; 4],
    /// A typical passage's width in a maze, between the centre lines of its walls.
    #[serde(skip_serializing_if = "is_unset")]
    pub corridor: f64,
    /// The centre of a maze's first cell.
    #[serde(skip_serializing_if = "is_unset")]
    pub start: [f64; 2],
    /// The centre of a maze's last cell.
    #[serde(skip_serializing_if = "is_unset")]
    pub finish: [f64; 2],
    /// Each opening in a maze's outer wall, the start's first, as the segment that would close it.
    #[serde(skip_serializing_if = "is_unset")]
    pub gates: Vec<[f64; 4]>,
    /// The dots that are to be joined, in order. A solution has none.
    #[serde(skip_serializing_if = "is_unset")]
    pub dots: Vec<[f64; 2]>,
}

fn is_unset<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// Rounds a length to a thousandth of a point.
pub(crate) fn rounded(length: f64) -> f64 {
    (length * 1000.0).round() / 1000.0
}

pub(super) fn rounded_point(point: Point) -> [f64; 2] {
    [point.x, point.y].map(rounded)
}

/// A puzzle as it is written, without the fields that do not apply to it.
#[derive(Serialize)]
struct PuzzleJson<'a> {
    number: usize,
    kind: &'a str,
    section: usize,
    place: usize,
    #[serde(flatten)]
    maze: Option<MazeJson<'a>>,
    difficulty: f64,
    stars: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    level: Option<&'a str>,
    fingerprint: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    pupil: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    code: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    trail: Option<&'a [String]>,
    #[serde(flatten)]
    details: Option<&'a Details>,
    puzzle: &'a Placement,
    solution: Option<&'a Placement>,
}

#[derive(Serialize)]
struct MazeJson<'a> {
    grid: &'a str,
    algorithm: &'a str,
    cells: usize,
    solution_cells: usize,
    dead_ends: usize,
}

impl Serialize for Puzzle {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let maze = MazeJson {
            grid: self.grid,
            algorithm: self.algorithm,
            cells: self.cells,
            solution_cells: self.solution_cells,
            dead_ends: self.dead_ends,
        };
        let json = PuzzleJson {
            number: self.number,
            kind: self.kind,
            section: self.section,
            place: self.place,
            maze: (self.kind == DEFAULT_KIND).then_some(maze),
            difficulty: self.difficulty,
            stars: self.stars,
            fingerprint: &self.fingerprint,
            pupil: self.pupil.as_deref(),
            code: self.code.as_deref(),
            trail: self.trail.as_deref(),
            level: self.level,
            details: self.details.as_ref(),
            puzzle: &self.puzzle,
            solution: self.solution.as_ref(),
        };
        json.serialize(serializer)
    }
}

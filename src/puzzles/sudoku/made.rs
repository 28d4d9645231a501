//! A proven sudoku, as the book sees it.

use super::proof::{Claim, VerifyError, prove};
use super::spec::Symbols;
use super::v1::{Grading, Grid, Variant};
use super::{report, tiles};
use crate::geometry::{Affine, Rect, Size, centre};
use crate::puzzles::figure::{Figure, View, cell_in};
use crate::puzzles::report::Puzzle;
use crate::puzzles::{GenerateError, GeneratedPuzzle, Level, Measure, Solved};
use crate::style::{Canvas, Pair, Tile, Words};

/// On a letter page, in points.
const LARGEST_CELL: f64 = 105.0;

#[derive(Clone, Copy, Debug)]
pub struct Look {
    pub symbols: Symbols,
    pub has_hint: bool,
}

#[derive(Debug)]
pub struct Sudoku {
    pub grid: Grid,
    pub grading: Grading,
    pub look: Look,
    fingerprint: u64,
}

/// The one solution of a grid's givens and cages.
pub fn claim(grid: &Grid) -> Result<Vec<u8>, VerifyError> {
    let cages: Vec<_> = grid.cages.list.iter().map(|cage| (cage.sum, &cage.cells[..])).collect();
    prove(Claim {
        size: grid.size(),
        regions: &grid.layout.regions,
        has_diagonals: grid.layout.has_diagonals,
        cages: &cages,
        givens: &grid.givens,
    })
}

impl Sudoku {
    pub fn prove(grid: Grid, grading: Grading, look: Look) -> Result<Self, GenerateError> {
        if claim(&grid).map_err(GenerateError::unproven)? != grid.answer || !grading.is_solved {
            return Err(GenerateError::unproven("the two solvers disagree"));
        }
        Ok(Self::proven(grid, grading, look))
    }

    /// For a grid whose answer came from the proof.
    pub fn proven(grid: Grid, grading: Grading, look: Look) -> Self {
        Self { fingerprint: grid.fingerprint(), grid, grading, look }
    }
}

impl GeneratedPuzzle for Sudoku {
    fn fingerprint(&self) -> u64 {
        self.fingerprint
    }

    fn difficulty(&self) -> f64 {
        self.grading.score
    }

    fn stars(&self) -> usize {
        self.grading.level.stars()
    }

    fn level(&self) -> Option<Level> {
        Some(self.grading.level)
    }

    fn answer(&self, _: &Words) -> Option<String> {
        report::answer(self)
    }

    fn bounds(&self) -> Rect {
        self.size().to_rect()
    }

    fn draw_puzzle(&self, canvas: &mut Canvas<'_>, tile: &Tile, _: Option<&Pair>) -> Affine {
        let prompt = match (self.grid.variant, self.look.symbols) {
            (Variant::Classic, Symbols::Pictures) => Some("sudoku_pictures_prompt".to_owned()),
            (Variant::Classic, _) => None,
            (variant, _) => Some(format!("sudoku_{}_prompt", variant.name())),
        };
        if let Some(prompt) = prompt {
            canvas.prompt(canvas.words.get(&prompt), tile);
        }
        if self.look.symbols == Symbols::Pictures {
            return tiles::draw_with_tiles(canvas, self, tile);
        }
        let cell = cell_in(self.size(), tile.stage.size()).min(LARGEST_CELL * tile.scale.length);
        // A grid stays near its number, and leaves its slack below for notes.
        let slack = tile.stage.height() - cell * self.size().height;
        let middle = tile.stage.center() - (0.0, (0.25 * slack - 0.1 * cell).max(0.0));
        let at = centre(self.bounds(), middle, cell);
        self.paint(canvas, at, View::Puzzle);
        at
    }

    fn draw_solution(&self, canvas: &mut Canvas<'_>, stage: Rect) -> Solved {
        self.paint_within(canvas, stage, View::Solution)
    }

    fn draw_answer(&self, canvas: &mut Canvas<'_>, boxes: Rect) {
        if let Some(hint) = report::hint(self, canvas.words).filter(|_| self.look.has_hint) {
            let size = (0.45 * boxes.height()).min(11.0).max(canvas.style.theme.least_type());
            canvas.shortened(&hint, canvas.body(size), boxes);
        }
    }

    fn draw_bare(&self, canvas: &mut Canvas<'_>, scale: f64, is_solved: bool) -> Size {
        self.paint_alone(canvas, scale, is_solved)
    }

    fn draw_vignette(&self, canvas: &mut Canvas<'_>, frame: Rect, is_solved: bool) {
        self.paint_within(canvas, frame, if is_solved { View::Showpiece } else { View::Puzzle });
    }

    fn cover_score(&self) -> f64 {
        let emptiness = 1.0 - self.grid.given_count() as f64 / self.grid.answer.len() as f64;
        emptiness + libm::log(self.grid.size() as f64 / 9.0).max(0.0)
    }

    fn draw_on_cover(&self, canvas: &mut Canvas<'_>, art: Rect, unit: f64) -> bool {
        self.paint_on_card(canvas, art, unit)
    }

    fn fits_sample(&self, _: &Canvas<'_>, room: Rect) -> bool {
        self.shows_in(room)
    }

    fn draw_sample(&self, canvas: &mut Canvas<'_>, room: Rect) {
        self.paint_within(canvas, room, View::Puzzle);
    }

    fn measures(&self, scale: f64) -> Vec<Measure> {
        report::measures(self, scale)
    }

    fn describe(&self, puzzle: &mut Puzzle) {
        puzzle.details = Some(report::details(self));
    }
}

//! The rules of legibility for every kind whose puzzles are letters or figures in cells.

use std::collections::HashSet;

use super::{Legibility, PlanContext, PuzzleId};
use crate::diagnostic::{Diagnostic, Noun, numbered};
use crate::geometry::{MM, Size, decimal};
use crate::random::Digest;
use crate::style::{Canvas, MIN_TYPE, Style, Tile};

/// How large a puzzle comes out on its page, in points. The default means that it has no room.
#[derive(Clone, Copy, Debug, Default)]
pub struct PrintedSize {
    /// The smallest type that a solver must read.
    pub type_size: f64,
    pub cell: f64,
    /// A smaller cell than this cannot hold what is printed in it.
    pub min_cell: f64,
    /// A smaller cell than this has too little room for a solver's notes.
    pub roomy_cell: f64,
}

/// The ways in which a puzzle can be too small, from the worst.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Shortfall {
    Unprintable,
    SmallType,
    SmallCells,
}

impl PrintedSize {
    fn shortfall(self, style: &Style) -> Option<Shortfall> {
        if self.type_size < MIN_TYPE || self.cell < self.min_cell {
            Some(Shortfall::Unprintable)
        } else if self.type_size < style.theme.min_type() - 1e-6 {
            Some(Shortfall::SmallType)
        } else if self.cell < self.roomy_cell {
            Some(Shortfall::SmallCells)
        } else {
            None
        }
    }

    fn fault(self, shortfall: Shortfall, name: &str, style: &Style) -> Diagnostic {
        let cell = decimal(self.cell / MM, 1);
        match shortfall {
            Shortfall::Unprintable if self.cell <= 0.0 => {
                Diagnostic::error("too-fine", format!("there is no room for {name} with its words"))
            }
            Shortfall::Unprintable => {
                let cause = format!(
                    "there is not enough room for {name}: its cells would be {cell} mm wide, \
                     which is too small to read"
                );
                Diagnostic::error("too-fine", cause)
            }
            Shortfall::SmallType => {
                let size = self.type_size.floor();
                let wanted = style.theme.min_type();
                let cause =
                    format!("{name} gets {size} pt type, and the theme asks for {wanted} pt");
                Diagnostic::warning("small-type", cause)
            }
            Shortfall::SmallCells => {
                let cause = format!("{name} gets cells of {cell} mm, with little room to write");
                Diagnostic::warning("small-cells", cause)
            }
        }
    }
}

/// A planned section that can say how large its type will be. That gives it [`Legibility`].
pub trait TypeSizes {
    const NOUN: Noun;
    /// A book's solutions share a page while their type stays this large, in points.
    const MIN_SHARED_TYPE: f64 = 8.0;

    fn context(&self) -> &PlanContext;

    /// Puzzles with the same key take the same room, so only one of them is measured.
    fn layout_key(&self, id: PuzzleId) -> Digest;

    fn puzzle_size(&self, id: PuzzleId, canvas: &Canvas<'_>, tile: &Tile) -> PrintedSize;

    /// The type of a solution that fills `stage`, in points.
    fn solution_type(&self, id: PuzzleId, stage: Size, style: &Style) -> f64;

    /// Adds to a fault about a puzzle's size where it lies, and what to do about it.
    fn with_advice(&self, fault: Diagnostic) -> Diagnostic;
}

impl<T: TypeSizes> Legibility for T {
    fn check_puzzles(&self, canvas: &Canvas<'_>, tile: &Tile) -> Option<Diagnostic> {
        let mut measured = HashSet::new();
        let mut too_small = Vec::new();
        for id in self.context().printed() {
            if !measured.insert(self.layout_key(id)) {
                continue;
            }
            let size = self.puzzle_size(id, canvas, tile);
            if let Some(shortfall) = size.shortfall(canvas.style) {
                too_small.push((shortfall, size, id));
            }
        }
        let (shortfall, size, id) = too_small.into_iter().reduce(|worst, next| {
            if (next.0, next.1.type_size) < (worst.0, worst.1.type_size) { next } else { worst }
        })?;
        let name = self.context().name(T::NOUN, id.place);
        Some(self.with_advice(size.fault(shortfall, &name, canvas.style)))
    }

    fn is_solution_legible(&self, id: PuzzleId, tile: &Tile, style: &Style, is_key: bool) -> bool {
        let min_type = if is_key { MIN_TYPE } else { T::MIN_SHARED_TYPE };
        self.solution_type(id, tile.stage.size(), style) >= min_type.max(style.theme.min_type())
    }

    fn check_solutions(
        &self,
        tiles: &[(PuzzleId, &Tile)],
        style: &Style,
        _: bool,
    ) -> Option<Diagnostic> {
        let mut numbers = Vec::new();
        for &(id, tile) in tiles {
            if self.solution_type(id, tile.stage.size(), style) < MIN_TYPE {
                numbers.extend(self.context().numbers[id.place]);
            }
        }
        if numbers.is_empty() {
            return None;
        }
        let puzzles = numbered(T::NOUN, numbers);
        let cause = format!("the solution of {puzzles} would have type under {MIN_TYPE} pt");
        Some(Diagnostic::error("too-fine", cause))
    }
}

//! The rules of legibility for every kind whose puzzles are letters or figures in cells.

use std::collections::HashMap;

use super::drawing::{Demand, Spread};
use super::{Legibility, PlanContext, PuzzleId};
use crate::diagnostic::{Diagnostic, Location, Noun, numbered};
use crate::geometry::{MM, Size, decimal};
use crate::random::Digest;
use crate::style::{MIN_TYPE, Style, Tile};

/// The allowance for rounding when a size of type is compared with a limit.
const EPSILON: f64 = 1e-6;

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
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Shortfall {
    Unprintable,
    BrokenPromise,
    SmallCells,
}

impl PrintedSize {
    fn shortfall(self, style: &Style) -> Option<Shortfall> {
        if self.type_size < MIN_TYPE - EPSILON || self.cell < self.min_cell {
            Some(Shortfall::Unprintable)
        } else if self.type_size < style.hard_min_type() - EPSILON {
            Some(Shortfall::BrokenPromise)
        } else if self.cell < self.roomy_cell {
            Some(Shortfall::SmallCells)
        } else {
            None
        }
    }

    fn fault(self, shortfall: Shortfall, names: &str, style: &Style) -> Diagnostic {
        let cell = decimal(self.cell / MM, 1);
        match shortfall {
            Shortfall::Unprintable if self.cell <= 0.0 => Diagnostic::error(
                "too-fine",
                format!("there is no room for {names} with all the words"),
            ),
            Shortfall::Unprintable => {
                let cause = format!(
                    "there is not enough room for {names}: the cells would be {cell} mm wide, \
                     which is too small to read"
                );
                Diagnostic::error("too-fine", cause)
            }
            Shortfall::BrokenPromise => broken_promise(names, self.type_size, style),
            Shortfall::SmallCells => {
                let cause = format!(
                    "the cells of {names} are as small as {cell} mm, with little room to write"
                );
                Diagnostic::warning("small-cells", cause)
            }
        }
    }
}

pub fn broken_promise(names: &str, size: f64, style: &Style) -> Diagnostic {
    let (size, promised) = (size.floor(), style.hard_min_type());
    let cause =
        format!("{names} would have type of {size} pt, and `large_print` promises {promised} pt");
    Diagnostic::error("large-print", cause)
}

/// A planned section that can say how large its type will be. That gives it [`Legibility`].
pub trait TypeSizes {
    fn noun(&self) -> Noun;

    /// Solutions share a page while their type stays this large, in a book and in a teacher's key.
    fn min_shared_types(&self) -> [f64; 2] {
        [8.0, MIN_TYPE]
    }

    fn context(&self) -> &PlanContext;

    /// Puzzles with the same key take the same room, so only one of them is measured.
    fn layout_key(&self, id: PuzzleId) -> Digest;

    /// The largest grid and list that a puzzle can have, if it has a list.
    fn largest_demand(&self, _id: PuzzleId, _style: &Style, _tile: &Tile) -> Option<Demand> {
        None
    }

    /// How large a puzzle is if its grid fills `stage`.
    fn puzzle_size(&self, id: PuzzleId, stage: Size, style: &Style) -> PrintedSize;

    /// The type of a solution that fills `stage`, in points.
    fn solution_type(&self, id: PuzzleId, stage: Size, style: &Style) -> f64;

    /// Adds to a fault about a puzzle's size where it lies, and what to do about it.
    fn with_advice(&self, fault: Diagnostic) -> Diagnostic;

    /// Where the user wrote the one text that a puzzle is made of, if it is.
    fn source_of(&self, _id: PuzzleId) -> Option<Location> {
        None
    }
}

/// Groups the puzzles that take the same room.
fn alike(plan: &dyn TypeSizes, ids: &[PuzzleId]) -> Vec<Vec<PuzzleId>> {
    let mut groups: Vec<Vec<PuzzleId>> = Vec::new();
    let mut group_of = HashMap::new();
    for &id in ids {
        let index = *group_of.entry(plan.layout_key(id)).or_insert(groups.len());
        if index == groups.len() {
            groups.push(Vec::new());
        }
        groups[index].push(id);
    }
    groups
}

/// Returns the size of each group's puzzles.
fn printed_sizes(
    plan: &dyn TypeSizes,
    groups: &[Vec<PuzzleId>],
    style: &Style,
    tile: &Tile,
) -> Vec<PrintedSize> {
    let firsts = groups.iter().map(|group| group[0]);
    let demands: Vec<_> =
        firsts.clone().filter_map(|id| plan.largest_demand(id, style, tile)).collect();
    if demands.is_empty() {
        return firsts.map(|id| plan.puzzle_size(id, tile.stage.size(), style)).collect();
    }
    let Some(spread) = Spread::new(style, &demands, tile, f64::MAX) else {
        return vec![PrintedSize::default(); groups.len()];
    };
    let size = |(id, demand)| {
        let size =
            plan.puzzle_size(id, spread.grid_box(demand, spread.cell(demand, tile)).size(), style);
        PrintedSize { type_size: size.type_size.min(spread.list_type), ..size }
    };
    firsts.zip(&demands).map(size).collect()
}

fn check_puzzles(
    plan: &dyn TypeSizes,
    ids: &[PuzzleId],
    style: &Style,
    tile: &Tile,
) -> Option<Diagnostic> {
    let groups = alike(plan, ids);
    let sizes = printed_sizes(plan, &groups, style, tile);
    let worst = sizes.iter().filter_map(|size| size.shortfall(style)).min()?;
    let failing =
        || groups.iter().zip(&sizes).filter(|(_, size)| size.shortfall(style) == Some(worst));
    let numbers =
        failing().flat_map(|(group, _)| group).filter_map(|id| plan.context().numbers[id.place]);
    let (group, smallest) = failing().min_by(|a, b| a.1.type_size.total_cmp(&b.1.type_size))?;
    let mut fault = smallest.fault(worst, &numbered(plan.noun(), numbers), style);
    if let Some(source) = plan.source_of(group[0]) {
        fault = fault.at(&source);
    }
    Some(plan.with_advice(fault))
}

fn largest_demands(
    plan: &dyn TypeSizes,
    ids: &[PuzzleId],
    style: &Style,
    tile: &Tile,
) -> Vec<Demand> {
    alike(plan, ids).iter().filter_map(|group| plan.largest_demand(group[0], style, tile)).collect()
}

fn check_solutions(
    plan: &dyn TypeSizes,
    tiles: &[(PuzzleId, &Tile)],
    style: &Style,
) -> Option<Diagnostic> {
    let mut numbers = Vec::new();
    let mut smallest = f64::MAX;
    for &(id, tile) in tiles {
        let size = plan.solution_type(id, tile.stage.size(), style);
        if size < style.hard_min_type() - EPSILON {
            numbers.extend(plan.context().numbers[id.place]);
            smallest = smallest.min(size);
        }
    }
    if numbers.is_empty() {
        return None;
    }
    let solutions = format!("the solution of {}", numbered(plan.noun(), numbers));
    if smallest >= MIN_TYPE {
        return Some(broken_promise(&solutions, smallest, style));
    }
    Some(Diagnostic::error("too-fine", format!("{solutions} would have type under {MIN_TYPE} pt")))
}

// The work is done above, so that it is compiled once and not for each kind.
impl<T: TypeSizes> Legibility for T {
    fn check_puzzles(&self, ids: &[PuzzleId], style: &Style, tile: &Tile) -> Option<Diagnostic> {
        check_puzzles(self, ids, style, tile)
    }

    fn largest_demands(&self, ids: &[PuzzleId], style: &Style, tile: &Tile) -> Vec<Demand> {
        largest_demands(self, ids, style, tile)
    }

    fn is_solution_legible(&self, id: PuzzleId, tile: &Tile, style: &Style, is_key: bool) -> bool {
        let min_type = self.min_shared_types()[usize::from(is_key)].max(style.min_type);
        self.solution_type(id, tile.stage.size(), style) >= min_type
    }

    fn check_solutions(
        &self,
        tiles: &[(PuzzleId, &Tile)],
        style: &Style,
        _: bool,
    ) -> Option<Diagnostic> {
        check_solutions(self, tiles, style)
    }
}

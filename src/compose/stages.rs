//! Settles where the grids and lists of each section stand, now that its puzzles are known.

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use crate::geometry::{Rect, Size};
use crate::needs::Needs;
use crate::parallel;
use crate::plan::{Job, Plan};
use crate::puzzles::{Demand, GeneratedPuzzle, Level, PuzzleId, Spread};
use crate::spec::Spec;
use crate::style::Tile;

/// The signs at the two ends of a maze take this many lines of the reader's type.
const SIGN_LINES: f64 = 2.6;

/// One pupil's puzzle. A list of them is sorted by section, set and place.
pub struct ClassPuzzle {
    pub section: usize,
    pub id: PuzzleId,
    pub puzzle: Arc<dyn GeneratedPuzzle>,
}

/// What all the puzzles of a section share, for the readers of one style.
pub struct Stage {
    pub tile: Tile,
    /// This is `None` if the puzzles have no lists, or if those leave no room.
    pub spread: Option<Spread>,
}

pub struct Stages {
    by_section: BTreeMap<(usize, Needs), Stage>,
    /// The size of each job's cells in points, if it has a spread.
    cells: Vec<f64>,
}

/// What a section's pupils with large print get. Nothing of their classmates' may be larger.
struct Ceiling {
    stage: Size,
    list_type: f64,
    /// The cells, by place and level.
    cells: HashMap<(usize, Option<Level>), f64>,
}

struct Settler<'a> {
    spec: &'a Spec,
    plan: &'a Plan,
    puzzles: &'a [ClassPuzzle],
    cells: Vec<f64>,
}

impl Stages {
    /// `puzzles` are those of every pupil, so that a reprint for one is just like their first sheet.
    pub fn new(spec: &Spec, plan: &Plan, puzzles: &[ClassPuzzle]) -> Self {
        let mut groups = vec![BTreeMap::<Needs, Vec<usize>>::new(); spec.sections.len()];
        for (index, puzzle) in puzzles.iter().enumerate() {
            groups[puzzle.section].entry(spec.needs(puzzle.id.set)).or_default().push(index);
        }
        let mut settler = Settler { spec, plan, puzzles, cells: vec![0.0; puzzles.len()] };
        let mut by_section = BTreeMap::new();
        for (section, groups) in groups.into_iter().enumerate() {
            let mut ceiling = Ceiling {
                stage: Size::new(f64::MAX, f64::MAX),
                list_type: f64::MAX,
                cells: HashMap::new(),
            };
            // Those who need large print come first.
            for (needs, indices) in groups.into_iter().rev() {
                let stage = settler.settle(section, needs, &indices, &ceiling);
                if needs.has_large_print {
                    settler.lower(&mut ceiling, &stage, &indices);
                }
                by_section.insert((section, needs), stage);
            }
        }
        let cell = |job: &Job| {
            let index = puzzles.partition_point(|other| {
                (other.section, other.id.set, other.id.place)
                    < (job.section, job.id.set, job.id.place)
            });
            settler.cells[index]
        };
        Self { by_section, cells: plan.jobs.iter().map(cell).collect() }
    }

    pub fn get(&self, section: usize, needs: Needs) -> &Stage {
        &self.by_section[&(section, needs)]
    }

    pub fn cell(&self, job: usize) -> f64 {
        self.cells[job]
    }
}

impl Settler<'_> {
    fn key(&self, index: usize) -> (usize, Option<Level>) {
        (self.puzzles[index].id.place, self.puzzles[index].puzzle.level())
    }

    fn settle(
        &mut self,
        section: usize,
        needs: Needs,
        indices: &[usize],
        ceiling: &Ceiling,
    ) -> Stage {
        let style = self.spec.style_for(needs);
        let mut tile = self.plan.tiles.get(needs, section).tile.clone();
        let demands =
            parallel::map(indices, |&index| self.puzzles[index].puzzle.demand(style, &tile));
        let demands: Vec<Demand> = demands.into_iter().flatten().collect();
        if demands.is_empty() && !needs.has_large_print {
            let signs = Size::new(0.0, SIGN_LINES * tile.scale.size(12.0));
            tile.stage = Rect::from_center_size(
                tile.stage.center(),
                tile.stage.size().min(ceiling.stage + signs),
            );
        }
        let max_type =
            if needs.has_large_print { f64::MAX } else { ceiling.list_type.max(tile.scale.least) };
        let Some(spread) = Spread::new(style, &demands, &tile, max_type) else {
            return Stage { tile, spread: None };
        };
        let mut smallest_of_level = HashMap::new();
        for (&index, demand) in indices.iter().zip(&demands) {
            let limit = ceiling.cells.get(&self.key(index)).filter(|_| !needs.has_large_print);
            self.cells[index] = spread.cell(demand, &tile).min(limit.copied().unwrap_or(f64::MAX));
            let smallest = smallest_of_level.entry(self.key(index).1).or_insert(f64::MAX);
            *smallest = self.cells[index].min(*smallest);
        }
        if demands[0].wish.shares_cell {
            for &index in indices {
                self.cells[index] = smallest_of_level[&self.key(index).1];
            }
        }
        Stage { tile, spread: Some(spread) }
    }

    fn lower(&self, ceiling: &mut Ceiling, Stage { tile, spread }: &Stage, indices: &[usize]) {
        let signs = Size::new(0.0, SIGN_LINES * tile.scale.size(12.0));
        ceiling.stage = ceiling.stage.min(tile.stage.size() - signs);
        let Some(spread) = spread else { return };
        ceiling.list_type = ceiling.list_type.min(spread.list_type);
        for &index in indices {
            let cell = ceiling.cells.entry(self.key(index)).or_insert(f64::MAX);
            *cell = cell.min(self.cells[index]);
        }
    }
}

//! The keys of a section that change its mazes, and only those.

use std::sync::Arc;

use super::{Algorithm, Forks, Grid, Quiz, Trail};
use crate::puzzles::words::Lexicon;
use crate::puzzles::{Ability, Difficulty, LargePrint, Levels};
use crate::random::Digest;
use crate::shape::ShapeChoice;

/// What stands in a seed for a height or a straightness that is not given.
const NO_HEIGHT: u32 = 0;
const NO_STRAIGHTNESS: f64 = -1.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cells {
    pub across: u32,
    /// If this is `None`, the height follows the page's proportions.
    pub down: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sizing {
    Default,
    /// The sizes of the first maze and the last.
    Cells([Cells; 2]),
    Ages([u32; 2]),
}

/// Each list is used in turn. Only those of the trails and the reveals may be empty.
#[derive(Clone, Debug)]
pub struct Settings {
    pub count: usize,
    pub difficulty: Difficulty,
    pub sizing: Sizing,
    pub levels: Option<Levels>,
    pub grids: Vec<Grid>,
    pub algorithms: Vec<Algorithm>,
    pub shapes: Vec<ShapeChoice>,
    /// The pictures that the routes draw.
    pub reveals: Vec<ShapeChoice>,
    pub straightness: Option<f64>,
    pub braid: f64,
    /// Each ability has a list of trails.
    pub trails: [Arc<[Trail]>; 3],
    /// This says which letters the trails may have, and which words they may not spell. It is not
    /// in the digest.
    pub lexicon: Lexicon,
    /// Whether a word bank and a clue stand under each maze, and so take some of its room.
    pub has_bank: bool,
    pub has_clues: bool,
    /// A limit on the cells across, which is set if automatic sizes are too fine for the page.
    pub cap: Option<f64>,
    pub large_print: Option<LargePrint>,
}

impl Settings {
    pub fn is_sized(&self) -> bool {
        matches!(self.sizing, Sizing::Cells(_))
    }

    pub fn trail(&self, place: usize, ability: Ability) -> Option<&Trail> {
        let trails = &self.trails[ability as usize];
        trails.get(place % trails.len().max(1))
    }

    pub fn asks_questions(&self) -> bool {
        matches!(self.trail(0, Ability::Normal), Some(Trail::Quiz(_)))
    }

    /// Returns the number of questions on the route, if the spec gives one.
    pub fn exact_forks(&self) -> Option<usize> {
        match self.trail(0, Ability::Normal)? {
            Trail::Quiz(Quiz { forks: Forks::Exactly(count), .. }) => Some(*count),
            _ => None,
        }
    }

    pub fn digest(&self) -> Digest {
        let mut digest = Digest(self.count as u64).with(self.difficulty as u64);
        match self.sizing {
            Sizing::Default => {}
            Sizing::Ages([youngest, oldest]) => {
                digest = digest.with(youngest.into()).with(oldest.into());
            }
            Sizing::Cells(ends) => {
                for Cells { across, down } in ends {
                    digest = digest.with(across.into()).with(down.unwrap_or(NO_HEIGHT).into());
                }
            }
        }
        digest = digest.with(self.straightness.unwrap_or(NO_STRAIGHTNESS).to_bits());
        digest = digest.with(self.braid.to_bits());
        for grid in &self.grids {
            digest = digest.with_text(grid.name());
        }
        for algorithm in &self.algorithms {
            digest = digest.with_text(algorithm.name());
        }
        for shape in &self.shapes {
            digest = shape.salt(digest);
        }
        digest = self.salt_trails(digest);
        for picture in &self.reveals {
            digest = picture.salt(digest.with_text("reveal"));
        }
        self.levels.map_or(digest, |levels| levels.salt(digest))
    }

    /// Mixes in the normal trails, and then those of each ability that has different ones.
    fn salt_trails(&self, mut digest: Digest) -> Digest {
        let [easier, normal, harder] = &self.trails;
        for trail in normal.iter() {
            digest = trail.salt(digest);
        }
        for trails in [easier, harder] {
            if trails != normal {
                digest = digest.with_text("ability");
                for trail in trails.iter() {
                    digest = trail.salt(digest);
                }
            }
        }
        digest
    }
}

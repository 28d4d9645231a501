//! Solves as a person does: always with the plainest technique that gets anywhere.

use crate::puzzles::Level;
use crate::puzzles::v1::wide_bits;

/// A set of a puzzle's units, such as its rows, cages or runs, with a bit for each.
pub type Units = u128;

const MAX_RUNGS: usize = 10;
/// A puzzle that takes this much effort is scored halfway through its level.
const MIDDLING_EFFORT: f64 = 200.0;
const SCORE_STEPS: f64 = 10_000.0;

/// One technique on a ladder.
pub struct Rung<Technique> {
    pub technique: Technique,
    /// Its name in reports, and in the phrases of its lesson.
    pub name: &'static str,
    /// The first level that may need it.
    pub level: Level,
    /// What one use adds to a puzzle's effort. These figures are our own guesses.
    pub effort: u32,
    /// The units that it works on.
    pub units: Units,
}

impl<Technique: Copy> Rung<Technique> {
    /// Returns a rung that works on every unit.
    pub const fn new(technique: Technique, name: &'static str, level: Level, effort: u32) -> Self {
        Self { technique, name, level, effort, units: Units::MAX }
    }

    pub const fn on(self, units: Units) -> Self {
        Self { units, ..self }
    }
}

/// A puzzle that is being solved. A technique only ever rules out, so the order of steps does not
/// change how far a set of techniques gets.
pub trait Board {
    type Technique: Copy + 'static;
    /// The plainest technique comes first.
    const LADDER: &'static [Rung<Self::Technique>];

    fn units(&self) -> Units;

    /// Uses a technique on one unit, and returns the units that this touched.
    fn apply(&mut self, technique: Self::Technique, unit: usize) -> Units;

    /// How much is still open. This is 0 once it is solved.
    fn doubt(&self) -> usize;
}

/// How far the techniques got, and how often each was used.
#[derive(Clone, Copy, Debug)]
pub struct Climb {
    steps: [u32; MAX_RUNGS],
    /// The level of the hardest technique that was needed.
    pub level: Level,
    pub doubt: usize,
}

/// What a solved puzzle asks of a person.
#[derive(Clone, Debug, PartialEq)]
pub struct Grading {
    pub level: Level,
    pub techniques: Vec<&'static str>,
    /// Its level's stars, and a fraction that grows with its effort.
    pub score: f64,
}

/// Uses the techniques up to those of level `top`, until none finds anything more. It ends, since
/// a unit is looked at again only after something was ruled out.
pub fn climb<B: Board>(board: &mut B, top: Level) -> Climb {
    let rungs = &B::LADDER[..B::LADDER.partition_point(|rung| rung.level <= top)];
    let mut climb = Climb { steps: [0; MAX_RUNGS], level: Level::Beginner, doubt: 0 };
    let mut unseen = [0; MAX_RUNGS];
    for (units, rung) in unseen.iter_mut().zip(rungs) {
        *units = board.units() & rung.units;
    }
    let mut index = 0;
    while let Some(rung) = rungs.get(index) {
        let mut touched = 0;
        for unit in wide_bits(unseen[index]) {
            unseen[index] &= !(1 << unit);
            let by_step = board.apply(rung.technique, unit);
            climb.steps[index] += u32::from(by_step != 0);
            touched |= by_step;
            // A beginner's techniques sweep the grid, and a harder one is used only until it helps.
            if touched != 0 && rung.level > Level::Beginner {
                break;
            }
        }
        if touched == 0 {
            index += 1;
            continue;
        }
        for (units, rung) in unseen.iter_mut().zip(rungs) {
            *units |= touched & rung.units;
        }
        climb.level = climb.level.max(rung.level);
        index = 0;
    }
    Climb { doubt: board.doubt(), ..climb }
}

impl Climb {
    /// Whether it was solved, and needed a technique of this level but none that is harder.
    pub fn is_exactly(&self, level: Level) -> bool {
        self.doubt == 0 && self.level == level
    }

    pub fn grading<T>(&self, ladder: &[Rung<T>]) -> Grading {
        let used = || ladder.iter().zip(self.steps).filter(|&(_, steps)| steps > 0);
        let effort = f64::from(used().map(|(rung, steps)| rung.effort * steps).sum::<u32>());
        let score = self.level.stars() as f64 + effort / (effort + MIDDLING_EFFORT);
        Grading {
            level: self.level,
            techniques: used().map(|(rung, _)| rung.name).collect(),
            score: (score * SCORE_STEPS).floor() / SCORE_STEPS,
        }
    }
}

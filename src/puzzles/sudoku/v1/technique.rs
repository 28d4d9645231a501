//! The ladder of human techniques, from the plainest to the hardest.

use crate::puzzles::Level;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Technique {
    /// A digit has one place in a box.
    BoxSingle,
    /// A cage has one empty cell.
    CageRest,
    /// A digit has one place in a row, a column or a diagonal.
    LineSingle,
    NakedSingle,
    /// No way of making a cage's sum uses a candidate.
    CageSums,
    /// A direct step needs no pencil marks, since a digit follows from it at once.
    DirectPointing,
    DirectClaiming,
    DirectHiddenPair,
    DirectHiddenTriple,
    Pointing,
    Claiming,
    /// A unit's sum, less its cages, leaves one cell. In a 9x9 grid, the rule of 45.
    UnitSum,
    NakedPair,
    HiddenPair,
    NakedTriple,
    HiddenTriple,
    /// The same as a unit's sum, over several rows or columns. Killers hardly ever need a fish or
    /// a wing, so this is what makes theirs expert.
    BandSum,
    XWing,
    XyWing,
    Swordfish,
    XyzWing,
}

pub struct Rung {
    pub technique: Technique,
    pub name: &'static str,
    pub level: Level,
    /// Sudoku Explainer's rating, except that fish and wings stand above every hard technique.
    pub rating: f64,
}

const fn rung(technique: Technique, name: &'static str, level: Level, rating: f64) -> Rung {
    Rung { technique, name, level, rating }
}

/// One rung for each technique, in the order of the enum.
const LADDER: [Rung; 21] = [
    rung(Technique::BoxSingle, "hidden-single-box", Level::Beginner, 1.2),
    rung(Technique::CageRest, "cage-rest", Level::Beginner, 1.2),
    rung(Technique::LineSingle, "hidden-single-line", Level::Easy, 1.5),
    rung(Technique::NakedSingle, "naked-single", Level::Medium, 2.3),
    rung(Technique::CageSums, "cage-sums", Level::Medium, 2.3),
    rung(Technique::DirectPointing, "direct-pointing", Level::Medium, 2.3),
    rung(Technique::DirectClaiming, "direct-claiming", Level::Medium, 2.3),
    rung(Technique::DirectHiddenPair, "direct-hidden-pair", Level::Medium, 2.3),
    rung(Technique::DirectHiddenTriple, "direct-hidden-triple", Level::Medium, 2.5),
    rung(Technique::Pointing, "pointing", Level::Hard, 2.8),
    rung(Technique::Claiming, "claiming", Level::Hard, 2.8),
    rung(Technique::UnitSum, "unit-sum", Level::Hard, 3.0),
    rung(Technique::NakedPair, "naked-pair", Level::Hard, 3.0),
    rung(Technique::HiddenPair, "hidden-pair", Level::Hard, 3.4),
    rung(Technique::NakedTriple, "naked-triple", Level::Hard, 3.6),
    rung(Technique::HiddenTriple, "hidden-triple", Level::Hard, 4.0),
    rung(Technique::BandSum, "band-sum", Level::Expert, 4.2),
    rung(Technique::XWing, "x-wing", Level::Expert, 4.2),
    rung(Technique::XyWing, "xy-wing", Level::Expert, 4.2),
    rung(Technique::Swordfish, "swordfish", Level::Expert, 4.4),
    rung(Technique::XyzWing, "xyz-wing", Level::Expert, 4.4),
];

impl Technique {
    fn all() -> impl Iterator<Item = Self> {
        LADDER.iter().map(|rung| rung.technique)
    }

    /// Returns the techniques that grade a puzzle. In a small grid nearly every step is direct, so
    /// the direct techniques are left out there.
    pub fn for_grading(size: usize) -> Vec<Self> {
        Self::all().filter(|technique| size >= 9 || technique.indirect().is_none()).collect()
    }

    pub fn rung(self) -> &'static Rung {
        &LADDER[self as usize]
    }

    /// Returns the plain technique that a direct one is a case of.
    pub fn indirect(self) -> Option<Self> {
        match self {
            Self::DirectPointing => Some(Self::Pointing),
            Self::DirectClaiming => Some(Self::Claiming),
            Self::DirectHiddenPair => Some(Self::HiddenPair),
            Self::DirectHiddenTriple => Some(Self::HiddenTriple),
            _ => None,
        }
    }

    /// Returns the techniques that make a level's puzzles. None is direct: the medium puzzles that
    /// are made yield to singles, and from there on the plain forms cover the direct ones.
    pub fn for_making(level: Level) -> Vec<Self> {
        Self::all()
            .filter(|technique| technique.rung().level <= level && technique.indirect().is_none())
            .collect()
    }
}

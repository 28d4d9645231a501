//! Makes one grid. It asks for the best first, and gives way step by step if that is not found.

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::bank::{Answer, Bank, MAX_LENGTH};
use super::design::{Brief, Style};
use super::fill::{Allowance, Filling, Task, Terms};
use super::ledger::{Freshness, Grid, Uses};
use crate::puzzles::Level;
use crate::random::{Digest, Stream};

/// For each size from the style's least: the answers that a grid aims at, and the most that it has.
#[rustfmt::skip]
const AMERICAN_ANSWERS: [[usize; 2]; 11] = [
    [10, 10], [14, 16], [20, 22], [26, 28], [32, 34], [38, 42], [44, 48], [52, 56], [60, 66], [68, 74],
    [78, 84],
];
const BRITISH_ANSWERS: [[usize; 2]; 9] =
    [[8, 12], [10, 14], [16, 20], [18, 22], [22, 26], [22, 28], [28, 32], [28, 34], [34, 40]];
/// An American grid has at most this many black cells in a hundred, and one more for each step of ease.
const BLACK_PERCENT: usize = 19;
const MAX_EASE: usize = 3;

/// What an answer costs for each step that it is rarer than its level likes. One that is commoner
/// costs two points, and glue one.
const RARITY_COST: u8 = 4;
/// What each earlier use of an answer costs, shared among its clues.
const USE_COST: u8 = 4;
/// The same for each clue that an earlier book of the series has.
const EARLIER_COST: u8 = 6;
/// Beside the user's own words, as for a wedding, a sour word costs this much, and a stranger's name half.
const SOUR_COST: u8 = 16;
const MAX_COUNTED_USES: u8 = 12;
/// Codewords keep no ledger. A random cost of up to this keeps them from favouring the same words.
const CODEWORD_COST: u64 = 8;

/// One round of the search for a grid.
#[derive(Clone, Copy)]
struct Round {
    freshness: Freshness,
    /// How far the grid goes from the number of answers that it aims at to the most, up to `MAX_EASE`.
    ease: usize,
    /// Whether it has no answer that is rarer than its level likes, or too sour for its occasion.
    keeps_level: bool,
    million_steps: u64,
}

const fn round(freshness: Freshness, ease: usize, keeps_level: bool, million_steps: u64) -> Round {
    Round { freshness, ease, keeps_level, million_steps }
}

/// What each style's search is like.
struct Method {
    rounds: &'static [Round],
    /// For each cell: the steps that designing a pattern counts as, and the most for filling it.
    design_steps: u64,
    fill_steps: u64,
}

const BRITISH: Method = Method {
    rounds: &[
        round(Freshness::Unused, 0, true, 3),
        round(Freshness::WithinLimits, 1, true, 6),
        round(Freshness::WithinLimits, MAX_EASE, false, 50),
        round(Freshness::Any, MAX_EASE, false, 20),
    ],
    design_steps: 250,
    fill_steps: 4000,
};
const AMERICAN: Method = Method {
    rounds: &[
        round(Freshness::WithinLimits, 0, false, 20),
        round(Freshness::WithinLimits, 1, false, 10),
        round(Freshness::WithinLimits, MAX_EASE, false, 45),
        round(Freshness::Any, MAX_EASE, false, 15),
    ],
    design_steps: 2000,
    fill_steps: 20_000,
};

impl Style {
    pub fn sizes(self) -> RangeInclusive<usize> {
        MAX_LENGTH + 1 - self.table().len()..=MAX_LENGTH
    }

    /// Returns the number of answers that a grid of this size aims at, and the most that it has.
    pub fn answers(self, size: usize) -> [usize; 2] {
        self.table()[size - self.sizes().start()]
    }

    fn table(self) -> &'static [[usize; 2]] {
        match self {
            Self::British => &BRITISH_ANSWERS,
            Self::American => &AMERICAN_ANSWERS,
        }
    }

    fn method(self) -> &'static Method {
        match self {
            Self::British => &BRITISH,
            Self::American => &AMERICAN,
        }
    }

    /// A pattern may have one run of a length for every so many answers of that length.
    fn answers_per_run(self, length: usize, freshness: Freshness) -> usize {
        match (self, length, freshness) {
            (Self::British, _, Freshness::Any) => 6,
            (Self::British, ..) => 25,
            (Self::American, ..=5, _) => 4,
            (Self::American, ..) => 150,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Clues,
    /// The grid has every letter of its bank.
    Code,
}

/// All that one grid is made from, but for its seed and the grids around it.
#[derive(Clone, Debug)]
pub struct Order {
    pub bank: Arc<Bank>,
    pub style: Style,
    pub size: usize,
    pub level: Level,
    pub purpose: Purpose,
    /// These words are built into the grid.
    pub given: Arc<[Answer]>,
    /// Whether the grid may do without its given words, as it may if they are from a topic.
    pub is_given_optional: bool,
}

impl Order {
    pub fn new(
        bank: &Arc<Bank>,
        style: Style,
        size: usize,
        level: Level,
        purpose: Purpose,
    ) -> Self {
        Self {
            bank: bank.clone(),
            style,
            size,
            level,
            purpose,
            given: [].into(),
            is_given_optional: false,
        }
    }

    pub fn salt(&self, digest: Digest) -> Digest {
        let numbers =
            [self.style as usize, self.size, self.level as usize, self.is_given_optional.into()];
        let digest = digest.with(Digest::of_all(numbers).0);
        self.given.iter().fold(digest, |digest, word| word.salt(digest))
    }

    /// `uses` has each answer's uses in the grids around it, or is empty.
    pub fn make(&self, uses: &[Uses], seed: Digest) -> Option<Grid> {
        let mut stream = seed.stream();
        let rounds = self.style.method().rounds;
        if self.is_given_optional {
            for count in (1..=self.given.len()).rev() {
                let brief_round = Round { million_steps: rounds[0].million_steps / 2, ..rounds[0] };
                if let Some(grid) =
                    self.search(&self.given[..count], brief_round, uses, &mut stream)
                {
                    return Some(grid);
                }
            }
        }
        let given = if self.is_given_optional { &[] } else { &self.given[..] };
        rounds.iter().find_map(|&round| self.search(given, round, uses, &mut stream))
    }

    /// Makes the one grid that depends on no seed and no other grid. Whether a spec builds hangs on this.
    pub fn make_alone(&self) -> Option<Grid> {
        self.make(&[], Digest(0))
    }

    fn search(
        &self,
        given: &[Answer],
        round: Round,
        uses: &[Uses],
        stream: &mut Stream,
    ) -> Option<Grid> {
        let luck = Digest(stream.below(u32::MAX as usize) as u64);
        let allowance = Allowance::new(&self.bank, |index, answer| {
            let uses = uses.get(index).copied().unwrap_or_default();
            self.terms(answer, uses, round, luck.with(index as u64))
        });
        let wanted_letters =
            if self.purpose == Purpose::Code { self.bank.all_letters() } else { 0 };
        let task = Task { bank: &self.bank, allowance: &allowance, given, wanted_letters };
        let filling = self.fill_any(&task, round, stream)?;
        Some(Grid { style: self.style, filling, freshness: round.freshness })
    }

    /// Designs patterns until one can be filled.
    fn fill_any(&self, task: &Task<'_>, round: Round, stream: &mut Stream) -> Option<Filling> {
        let Method { design_steps, fill_steps, .. } = self.style.method();
        let brief = self.brief(task, round);
        let cells = (self.size * self.size) as u64;
        let mut spent = 0;
        while spent < 1_000_000 * round.million_steps {
            spent += design_steps * cells;
            let Some(pattern) = brief.design(stream) else { continue };
            if let Some(filling) = task.fill(&pattern, fill_steps * cells, &mut spent, stream) {
                return Some(filling);
            }
        }
        None
    }

    /// Returns the commonest and the rarest answers that its level likes.
    fn rarities(&self) -> [u8; 2] {
        match self.level {
            Level::Beginner | Level::Easy => [0, 0],
            Level::Medium => [0, 1],
            Level::Hard => [0, 2],
            Level::Expert => [1, 2],
        }
    }

    fn terms(&self, answer: &Answer, uses: Uses, round: Round, luck: Digest) -> Option<Terms> {
        let [commonest, rarest] = self.rarities();
        let too_rare = answer.rarity.saturating_sub(rarest);
        if (too_rare > 0 && round.keeps_level)
            || (round.freshness == Freshness::Unused && uses.answer > 0)
            || (self.style == Style::British && answer.needs_crossings())
            || (round.keeps_level && answer.marks.is_sour && self.is_personal())
        {
            return None;
        }
        let cost = RARITY_COST * too_rare
            + 2 * u8::from(answer.rarity < commonest)
            + u8::from(answer.marks.is_glue)
            + self.occasion_cost(answer);
        if self.purpose == Purpose::Code {
            return Some(Terms {
                cost: cost + (luck.0 % CODEWORD_COST) as u8,
                clues: 0,
                first_clue: 0,
            });
        }
        let count = answer.clues.len();
        let use_cost = USE_COST * uses.answer.min(MAX_COUNTED_USES)
            + EARLIER_COST * uses.earlier_clues.count_ones() as u8;
        let cost = cost + use_cost / count as u8;
        let mut clues = uses.free_clues(count);
        if clues == 0 && round.freshness == Freshness::Any {
            clues = Uses::default().free_clues(count);
        }
        let first_clue = if count == 1 {
            0
        } else {
            uses.freshest_clue(clues, (luck.0 % count as u64) as usize)
        };
        (clues != 0).then_some(Terms { cost, clues, first_clue })
    }

    fn is_personal(&self) -> bool {
        !self.given.is_empty() && !self.is_given_optional
    }

    fn occasion_cost(&self, answer: &Answer) -> u8 {
        if !self.is_personal() {
            0
        } else if answer.marks.is_sour {
            SOUR_COST
        } else if answer.marks.is_name {
            SOUR_COST / 2
        } else {
            0
        }
    }

    fn brief(&self, task: &Task<'_>, round: Round) -> Brief {
        let [aim, most] = self.style.answers(self.size);
        let mut min_by_length = [0_u8; MAX_LENGTH + 1];
        for word in task.given {
            min_by_length[word.letters.len()] += 1;
        }
        let supply = task.allowance.supply();
        let max_by_length = std::array::from_fn(|length| {
            let by_supply = supply[length] / self.style.answers_per_run(length, round.freshness);
            // Most runs have a twin on the other side of the grid.
            by_supply.min(most) as u8 + min_by_length[length].next_multiple_of(2)
        });
        Brief {
            style: self.style,
            size: self.size,
            answers: aim + (most - aim) * round.ease / MAX_EASE / 2 * 2,
            black_cells: self.size * self.size * (BLACK_PERCENT + round.ease) / 100,
            min_by_length,
            max_by_length,
        }
    }
}

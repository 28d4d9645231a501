//! The sums that a section asks for, as questions.

use super::number::Number;
use super::sum::{MAX_FACTOR, Operation, Sum, between, near_misses};
use super::{Question, fractions};
use crate::random::{Digest, Stream};

const MAX_DENOMINATOR: i64 = 12;
/// This stands for the number that is missing.
const GAP: &str = "?";
/// A search for different answers draws this many sums.
const DRAWS: usize = 1500;
/// A sum whose answer could be written in two ways is drawn again, up to this many times.
const REDRAWS: usize = 200;

/// The discriminants are mixed into seeds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Numbers {
    Whole = 0,
    Decimals = 1,
    Fractions = 2,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Task {
    /// No number in a sum or its answer is above the limit. For fractions, that is the denominator.
    Operations(Vec<Operation>, i64),
    Times(Vec<i64>),
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Sums {
    pub task: Task,
    pub numbers: Numbers,
    /// Whether the answer is a number that is missing from the sum.
    pub has_gap: bool,
    /// Whether decimals have hundredths, and fractions unlike denominators.
    pub is_advanced: bool,
    /// Whether wrong answers keep to the limit too. In format 1 they don't.
    pub limits_slips: bool,
    pub decimal_mark: char,
}

/// Returns the largest number that a small child is expected to know. No study backs these steps.
pub fn max_number_at(age: u32) -> Option<i64> {
    match age {
        0..=5 => Some(10),
        6 => Some(20),
        _ => None,
    }
}

impl Numbers {
    pub const ALL: [(&'static str, Self); 3] =
        [("whole", Self::Whole), ("decimals", Self::Decimals), ("fractions", Self::Fractions)];
}

impl Sums {
    /// Draws a sum. The operations or the tables take turns.
    pub fn question(&self, turn: usize, stream: &mut Stream) -> Question {
        self.draw(turn, false, stream)
    }

    /// Draws up to `count` sums whose answers all differ. It gives as many on every seed.
    pub fn with_different_answers(&self, count: usize, stream: &mut Stream) -> Vec<Question> {
        let fixed = || Digest(0).stream();
        let count = self.add_different(Vec::new(), count, &mut fixed()).len();
        let drawn = self.add_different(Vec::new(), count, stream);
        self.add_different(drawn, count, &mut fixed())
    }

    fn add_different(
        &self,
        mut drawn: Vec<Question>,
        count: usize,
        stream: &mut Stream,
    ) -> Vec<Question> {
        for turn in 0..DRAWS {
            if drawn.len() == count {
                break;
            }
            let next = self.draw(turn, true, stream);
            if drawn.iter().all(|other| other.answer != next.answer) {
                drawn.push(next);
            }
        }
        drawn
    }

    /// `has_easiest` lets in such sums as 1 + 1, for the sake of more answers.
    fn draw(&self, turn: usize, has_easiest: bool, stream: &mut Stream) -> Question {
        let mut attempt = || {
            let sum = self.sum(turn, has_easiest, stream);
            let gap = self.has_gap.then(|| self.gap(stream));
            (gap.map_or(sum.result, |gap| sum.operands[gap]), sum, gap)
        };
        let (mut answer, mut sum, mut gap) = attempt();
        for _ in 0..REDRAWS {
            if answer == answer.in_lowest_terms() {
                break;
            }
            (answer, sum, gap) = attempt();
        }
        let write = |number: Number| number.written(self.decimal_mark);
        let mut operands = sum.operands.map(write);
        let (mut slips, mut end) = (sum.slips, String::new());
        if let Some(gap) = gap {
            operands[gap] = GAP.to_owned();
            slips = near_misses(answer, false);
            end = format!(" = {}", write(sum.result));
        }
        Question {
            text: format!("{} {} {}{end}", operands[0], sum.operation.sign(), operands[1]),
            answer: write(answer.in_lowest_terms()),
            wrong: self.fair_slips(answer, slips).into_iter().map(write).collect(),
        }
    }

    /// In a times table, the table's own number is never the one that is missing.
    fn gap(&self, stream: &mut Stream) -> usize {
        if matches!(self.task, Task::Times(_)) { 0 } else { stream.below(2) }
    }

    fn sum(&self, turn: usize, has_easiest: bool, stream: &mut Stream) -> Sum {
        let (operation, limit) = match &self.task {
            Task::Times(tables) => {
                let factor = between(if has_easiest { 1 } else { 2 }, MAX_FACTOR, stream);
                return Sum::product(factor, tables[turn % tables.len()]);
            }
            Task::Operations(operations, limit) => (operations[turn % operations.len()], *limit),
        };
        match self.numbers {
            Numbers::Whole => {
                let min_total = if has_easiest { 2 } else { (limit / 3).max(2) };
                Sum::whole(operation, min_total, limit, stream)
            }
            Numbers::Decimals => {
                Sum::decimal(operation, if self.is_advanced { 100 } else { 10 }, limit, stream)
            }
            Numbers::Fractions => {
                fractions::sum(operation, limit.min(MAX_DENOMINATOR), self.is_advanced, stream)
            }
        }
    }

    /// Keeps the wrong answers that the child can read. At least one is left.
    fn fair_slips(&self, answer: Number, mut slips: Vec<Number>) -> Vec<Number> {
        slips.retain(|slip| slip.ratio().0 >= 0 && !slip.equals(answer));
        if let Number::Fraction(above, below) = answer {
            slips.retain(|slip| (1..slip.ratio().1).contains(&slip.ratio().0));
            slips.push(Number::Fraction(above, below + 1));
        } else if let (Task::Operations(_, limit), true) = (&self.task, self.limits_slips) {
            slips.retain(|slip| slip.is_within(*limit));
        }
        slips
    }

    /// Estimates how many characters wide a sum is, if it stands in two or three short lines.
    pub fn characters(&self) -> usize {
        let digits = |number: i64| number.to_string().len();
        let widest = match (&self.task, self.numbers) {
            (Task::Times(tables), _) if self.has_gap => {
                tables.iter().map(|&table| digits(table * MAX_FACTOR)).fold(2, usize::max)
            }
            (Task::Times(tables), _) => {
                tables.iter().map(|&table| digits(table)).fold(2, usize::max)
            }
            (Task::Operations(_, limit), Numbers::Whole) => digits(*limit),
            (Task::Operations(_, limit), Numbers::Decimals) => {
                digits(*limit) + 2 + usize::from(self.is_advanced)
            }
            (_, Numbers::Fractions) => 5,
        };
        widest + if self.has_gap { 4 } else { 2 }
    }

    pub fn salt(&self, digest: Digest) -> Digest {
        let mut digest = match &self.task {
            Task::Operations(operations, limit) => {
                let start = digest.with_text("sums").with(*limit as u64);
                operations.iter().fold(start, |digest, &operation| digest.with(operation as u64))
            }
            Task::Times(tables) => {
                let start = digest.with_text("times");
                tables.iter().fold(start, |digest, &table| digest.with(table as u64))
            }
        };
        if self.numbers != Numbers::Whole {
            digest = digest.with_text("numbers").with(self.numbers as u64);
        }
        if self.has_gap { digest.with_text("missing") } else { digest }
    }
}

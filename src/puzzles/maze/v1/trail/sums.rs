//! Questions, and sums with the slips that children make in them.

use crate::random::{Digest, Stream};

/// The largest factor in a times table.
const MAX_FACTOR: i64 = 12;
/// Dealing draws this many questions for each that is wanted, since some are repeats.
const DRAWS_PER_QUESTION: usize = 20;

/// The discriminants are mixed into seeds, so they must not change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Operation {
    Add = 0,
    Subtract = 1,
    Multiply = 2,
    Divide = 3,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Question {
    pub text: String,
    pub answer: String,
    /// The wrong answers. There is at least one.
    pub wrong: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Quiz {
    /// No number in a sum or its answer is above the limit.
    Sums(Vec<Operation>, i64),
    Times(Vec<i64>),
    Own(Vec<Question>),
}

/// Returns a random number from `min` to `max` inclusive.
fn between(min: i64, max: i64, stream: &mut Stream) -> i64 {
    min + stream.below((max - min + 1) as usize) as i64
}

fn sum(text: String, answer: i64, slips: &[i64]) -> Question {
    let wrong = slips.iter().filter(|&&slip| slip >= 0 && slip != answer);
    Question { text, answer: answer.to_string(), wrong: wrong.map(i64::to_string).collect() }
}

/// Returns a multiplication whose wrong answers are its neighbours in either times table.
fn product(a: i64, b: i64) -> Question {
    sum(format!("{a} × {b}"), a * b, &[a * (b - 1), a * (b + 1), (a - 1) * b, (a + 1) * b])
}

/// Returns wrong answers that are off by one or two, as in counting, or by ten, as in carrying.
fn near_misses(answer: i64, carries: bool) -> Vec<i64> {
    let larger_error = if carries && answer > 20 { 10 } else { 2 };
    vec![answer - 1, answer + 1, answer - larger_error, answer + larger_error]
}

impl Operation {
    pub const ALL: [(&'static str, Self); 4] =
        [("+", Self::Add), ("-", Self::Subtract), ("x", Self::Multiply), ("/", Self::Divide)];

    fn question(self, limit: i64, stream: &mut Stream) -> Question {
        // Every operation draws all four numbers, and later draws depend on that.
        let total = between((limit / 3).max(2), limit, stream);
        let part = between(1, total - 1, stream);
        let rest = total - part;
        let carries = part % 10 + rest % 10 >= 10;

        let factor = between(2, (limit / 2).min(MAX_FACTOR), stream);
        let other = between(2, (limit / factor).min((limit / MAX_FACTOR).max(MAX_FACTOR)), stream);
        match self {
            Self::Add => sum(format!("{part} + {rest}"), total, &near_misses(total, carries)),
            Self::Subtract => sum(format!("{total} − {part}"), rest, &near_misses(rest, carries)),
            Self::Multiply => product(factor, other),
            Self::Divide => {
                sum(format!("{} ÷ {factor}", factor * other), other, &near_misses(other, false))
            }
        }
    }
}

impl Quiz {
    /// The most different questions of the teacher's own in one maze.
    pub const MAX_OWN: usize = 8;

    /// Returns `count` questions. They repeat only if too few different ones turn up, or after
    /// `MAX_OWN` of the teacher's own.
    pub fn deal(&self, count: usize, stream: &mut Stream) -> Vec<Question> {
        let mut dealt: Vec<Question> = Vec::new();
        for _ in 0..DRAWS_PER_QUESTION * count {
            let next = match self {
                Self::Sums(operations, limit) => {
                    operations[dealt.len() % operations.len()].question(*limit, stream)
                }
                Self::Times(tables) => {
                    product(between(2, MAX_FACTOR, stream), tables[dealt.len() % tables.len()])
                }
                Self::Own(questions) => stream.pick(questions).clone(),
            };
            let is_full = dealt.len() == count || (self.is_own() && dealt.len() == Self::MAX_OWN);
            if !is_full && !dealt.contains(&next) {
                dealt.push(next);
            }
        }
        dealt.into_iter().cycle().take(count).collect()
    }

    pub fn is_own(&self) -> bool {
        matches!(self, Self::Own(_))
    }

    pub fn salt(&self, digest: Digest) -> Digest {
        match self {
            Self::Sums(operations, limit) => {
                let start = digest.with_text("sums").with(*limit as u64);
                operations.iter().fold(start, |digest, &operation| digest.with(operation as u64))
            }
            Self::Times(tables) => {
                let start = digest.with_text("times");
                tables.iter().fold(start, |digest, &table| digest.with(table as u64))
            }
            // Only their number counts, so that correcting a question's wording keeps the mazes.
            Self::Own(questions) => digest.with_text("questions").with(questions.len() as u64),
        }
    }
}

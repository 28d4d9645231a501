//! Questions, and sums with the slips that children make in them.

use crate::random::{Digest, Stream};

/// The largest factor in a table.
const TABLE: i64 = 12;

/// The numbers enter seeds.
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
    /// There is at least one.
    pub wrong: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Quiz {
    /// No number in a sum or its answer is above the limit.
    Sums(Vec<Operation>, i64),
    Times(Vec<i64>),
    Own(Vec<Question>),
}

fn between(least: i64, most: i64, stream: &mut Stream) -> i64 {
    least + stream.below((most - least + 1) as usize) as i64
}

fn sum(text: String, answer: i64, slips: &[i64]) -> Question {
    let wrong = slips.iter().filter(|&&slip| slip >= 0 && slip != answer);
    Question { text, answer: answer.to_string(), wrong: wrong.map(i64::to_string).collect() }
}

/// A neighbour in either table.
fn product(a: i64, b: i64) -> Question {
    sum(format!("{a} × {b}"), a * b, &[a * (b - 1), a * (b + 1), (a - 1) * b, (a + 1) * b])
}

/// Off by one in counting, or by ten in carrying.
fn near(answer: i64, carries: bool) -> Vec<i64> {
    let by = if carries && answer > 20 { [1, 10] } else { [1, 2] };
    vec![answer - by[0], answer + by[0], answer - by[1], answer + by[1]]
}

impl Operation {
    pub const ALL: [(&'static str, Self); 4] =
        [("+", Self::Add), ("-", Self::Subtract), ("x", Self::Multiply), ("/", Self::Divide)];

    fn question(self, limit: i64, stream: &mut Stream) -> Question {
        let total = between((limit / 3).max(2), limit, stream);
        let part = between(1, total - 1, stream);
        let rest = total - part;
        let carries = part % 10 + rest % 10 >= 10;

        let factor = between(2, (limit / 2).min(TABLE), stream);
        let other = between(2, (limit / factor).min((limit / TABLE).max(TABLE)), stream);
        match self {
            Self::Add => sum(format!("{part} + {rest}"), total, &near(total, carries)),
            Self::Subtract => sum(format!("{total} − {part}"), rest, &near(rest, carries)),
            Self::Multiply => product(factor, other),
            Self::Divide => {
                sum(format!("{} ÷ {factor}", factor * other), other, &near(other, false))
            }
        }
    }
}

impl Quiz {
    /// The most different questions of the teacher's own in one maze.
    pub const MAX_OWN: usize = 8;

    /// None comes again before it must.
    pub fn deal(&self, count: usize, stream: &mut Stream) -> Vec<Question> {
        let mut dealt: Vec<Question> = Vec::new();
        for _ in 0..20 * count {
            let next = match self {
                Self::Sums(operations, limit) => {
                    operations[dealt.len() % operations.len()].question(*limit, stream)
                }
                Self::Times(tables) => {
                    product(between(2, TABLE, stream), tables[dealt.len() % tables.len()])
                }
                Self::Own(all) => stream.pick(all).clone(),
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
                operations.iter().fold(digest.with_text("sums").with(*limit as u64), |all, &one| {
                    all.with(one as u64)
                })
            }
            Self::Times(tables) => {
                tables.iter().fold(digest.with_text("times"), |all, &one| all.with(one as u64))
            }
            // Mending a question's wording keeps the mazes.
            Self::Own(all) => digest.with_text("questions").with(all.len() as u64),
        }
    }
}

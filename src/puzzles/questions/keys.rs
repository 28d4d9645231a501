//! The keys that ask for sums, in a maze's `trail` and in `questions`.

use super::v1::{Numbers, Operation, Sums, Task, max_number_at};
use crate::puzzles::{CommonKeys, Level};
use crate::read::keys::{Absent, Key, Type, names};
use crate::read::{Field, Table};
use crate::spec_format::SpecFormat;

/// No number in a sum is larger than this, unless the spec or the age gives another limit.
const DEFAULT_LIMIT: i64 = 20;
const DEFAULT_DECIMAL_LIMIT: i64 = 10;
/// From this age, decimals have hundredths and fractions unlike denominators.
const ADVANCED_AGE: u32 = 11;

pub const SUMS: Key =
    Key::new("sums", "Math problems", Type::Many(&Type::Word(|| names(&Operation::ALL))))
        .sample("[\"+\", \"-\"]")
        .about("Asks math problems. Choose adding, subtracting, multiplying, dividing or a mix.");
pub const UP_TO: Key = Key::new("up_to", "Largest number", Type::Whole(5, 10_000))
    .default(Absent::Rule("20, or 10 for decimals and for children under six"))
    .sample("100")
    .about(
        "No number in a math problem is larger than this, and neither is any answer. For \
         fractions it limits the denominator, which is at most 12.",
    );
pub const TIMES: Key = Key::new("times", "Times tables", Type::Many(&Type::Whole(2, 25)))
    .sample("[2, 5, 10]")
    .about("Asks multiplication problems from these times tables.");
pub const NUMBERS: Key =
    Key::new("numbers", "Kind of numbers", Type::Word(|| names(&Numbers::ALL)))
        .default(Absent::Word("whole"))
        .sample("\"fractions\"")
        .about(
            "The numbers in the math problems. From the hard level or age 11, decimals have two \
         places and fractions have different denominators.",
        );
pub const MISSING: Key = Key::flag("missing", "Ask for a missing number", false)
    .about("Gives the result and leaves out another number, as in 7 + ? = 12.");

/// Returns the largest number that the section's youngest child knows. Format 1 has no such limit.
pub fn known_numbers(common: &CommonKeys) -> Option<i64> {
    let [youngest, _] = common.ages.filter(|_| common.format > SpecFormat::FIRST)?;
    max_number_at(youngest)
}

/// Reads `sums` or `times`, which is `main`, with the keys beside it.
pub fn read_sums(main: Field<'_>, table: &Table<'_>, common: &CommonKeys) -> Option<Sums> {
    let numbers = table.choice(NUMBERS.name, &Numbers::ALL);
    let task = if main.name() == TIMES.name {
        if let Some(field) =
            table.get(UP_TO.name).or(table.get(NUMBERS.name).filter(|_| numbers != Numbers::Whole))
        {
            let cause = format!("`{}` goes with `sums`, and not with times tables", field.name());
            field.fail("conflict", cause, "remove it, or write sums = \"x\" in place of `times`");
            return None;
        }
        Task::Times(main.each(|item| item.whole())?)
    } else {
        let usual =
            if numbers == Numbers::Decimals { DEFAULT_DECIMAL_LIMIT } else { DEFAULT_LIMIT };
        let usual = known_numbers(common).map_or(usual, |known| known.min(usual));
        Task::Operations(main.each(read_operation)?, table.whole(UP_TO.name).unwrap_or(usual))
    };
    let is_advanced = match common.levels {
        Some(levels) => levels.from >= Level::Hard,
        None => common.ages.is_some_and(|[youngest, _]| youngest >= ADVANCED_AGE),
    };
    let has_gap = table.is_on(MISSING.name);
    Some(Sums {
        task,
        numbers,
        has_gap,
        is_advanced,
        limits_slips: common.format > SpecFormat::FIRST || has_gap || numbers != Numbers::Whole,
        decimal_mark: if common.language == "en" { '.' } else { ',' },
    })
}

fn read_operation(field: Field<'_>) -> Option<Operation> {
    match field.text()?.as_str() {
        "−" | "–" => Some(Operation::Subtract),
        "*" | "×" | "·" => Some(Operation::Multiply),
        "÷" | ":" => Some(Operation::Divide),
        _ => field.keyword(&Operation::ALL),
    }
}

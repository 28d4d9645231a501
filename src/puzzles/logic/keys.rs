//! Reads a grid's size, and refuses the levels that it cannot have.

use std::ops::RangeInclusive;

use crate::diagnostic::Diagnostic;
use crate::puzzles::{CommonKeys, Level};
use crate::read::{Table, values};

/// Reads `size` as columns and rows. If `is_allowed` says no, `sizes` tells the user which are.
pub fn read_size(
    table: &Table<'_>,
    is_allowed: fn([usize; 2]) -> bool,
    sizes: &str,
) -> Option<[usize; 2]> {
    let field = table.get("size")?;
    let number = field.raw().as_integer().map(|number| number.as_str().to_owned());
    let text = number.or_else(|| field.text())?;
    let size = values::grid_size(&text).filter(|&size| is_allowed(size));
    size.or_else(|| field.refuse("bad-value", format!("{sizes}, but this is {text}")))
}

/// Refuses a `level` outside those that are `possible` for what `puzzle` names, as in "a 3×3 calcudoku".
pub fn check_levels(
    table: &Table<'_>,
    common: &CommonKeys,
    puzzle: &str,
    possible: RangeInclusive<Level>,
) {
    let Some(levels) = common.levels else { return };
    let Some(wanted) = [levels.to, levels.from].into_iter().find(|level| !possible.contains(level))
    else {
        return;
    };
    let names =
        Level::ALL.iter().filter(|(_, level)| possible.contains(level)).map(|(name, _)| *name);
    let help =
        format!("choose among the levels that it can have: {}", Vec::from_iter(names).join(", "));
    let fault = Diagnostic::error("conflict", format!("{puzzle} cannot be {}", wanted.name()));
    table.reader.report(fault.advise(help).at(&table.location_of(&["level", "size"])));
}

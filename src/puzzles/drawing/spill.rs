//! A list in large print that fills the facing page, and goes on under its grid.

use super::list::{List, ListSetter};
use super::list_rows::{Lead, Row};
use crate::geometry::Size;

/// Some of a list's rows, as they are set.
pub struct Part {
    pub rows: Vec<Row>,
    pub list: List,
}

/// Puts as many rows as fit into the first room, and the rest into the second, under their heading
/// again. Returns `None` if they overflow that too.
pub fn spill(
    setter: ListSetter<'_>,
    rows: &[Row],
    [first, second]: [Size; 2],
) -> Option<[Part; 2]> {
    let set = |rows: &[Row], room: Size| {
        ListSetter { width: room.width, ..setter }.within(rows, 1, room.height)
    };
    let counts: Vec<_> =
        (1..=rows.len()).filter(|&count| rows[count - 1].lead != Lead::Heading).collect();
    let fitting = counts.partition_point(|&count| set(&rows[..count], first).is_some());
    let (before, after) = rows.split_at(*counts.get(fitting.checked_sub(1)?)?);

    let mut rest = after.to_vec();
    if after.first().is_some_and(|row| row.lead != Lead::Heading)
        && let Some(heading) = before.iter().rfind(|row| row.lead == Lead::Heading)
    {
        rest.insert(0, heading.clone());
    }
    let lowest = ListSetter { width: second.width, ..setter }.lowest(&rest);
    let under = lowest.filter(|list| list.extent.height <= second.height)?;
    Some([
        Part { list: set(before, first)?, rows: before.to_vec() },
        Part { list: under, rows: rest },
    ])
}

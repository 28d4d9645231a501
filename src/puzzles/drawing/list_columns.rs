//! Shares the rows of a list out among columns.

use super::list_rows::{Lead, Row};
use crate::text::Block;

/// The extra space above a heading, in ems.
const ABOVE_HEADING: f64 = 0.5;
/// Columns grow by this many ems at a time, until they hold all the rows.
const GROWTH_STEP: f64 = 0.25;

/// Where a row stands. Columns are counted on through all pages.
#[derive(Clone, Copy)]
pub struct Spot {
    pub column: usize,
    pub top: f64,
}

/// Shares the rows out among at most `columns` columns, which are as short as they can be.
pub fn balance(rows: &[Row], heights: &[f64], columns: usize, size: f64) -> Vec<Spot> {
    // A heading keeps a row under it, which must not hang below the other columns.
    let headed = rows.first().filter(|row| row.lead == Lead::Heading);
    let least = headed.map_or(0.0, |_| heights.iter().take(2).sum());
    let mut max_height = (heights.iter().sum::<f64>() / columns as f64).max(least);
    loop {
        let spots = flow(rows, heights, max_height, ABOVE_HEADING * size);
        if spots.last().is_none_or(|last| last.column < columns) {
            return spots;
        }
        max_height += GROWTH_STEP * size;
    }
}

/// Shares plain rows out evenly among the same columns, so that no word stands alone in the last.
pub fn evened(rows: &[Row], heights: &[f64], spots: &[Spot]) -> Option<Vec<Spot>> {
    let (columns, height) = (spots.last()?.column + 1, heights[0]);
    if rows.iter().any(|row| row.lead == Lead::Heading) || heights.iter().any(|&own| own != height)
    {
        return None;
    }
    let mut even = Vec::with_capacity(rows.len());
    for column in 0..columns {
        let count = rows.len() / columns + usize::from(column < rows.len() % columns);
        even.extend((0..count).map(|row| Spot { column, top: height * row as f64 }));
    }
    Some(even)
}

pub fn column_widths(rows: &[Row], blocks: &[Block], spots: &[Spot], size: f64) -> Vec<f64> {
    let mut widths = vec![0.0f64; spots.last().map_or(0, |last| last.column + 1)];
    for ((row, block), spot) in rows.iter().zip(blocks).zip(spots) {
        widths[spot.column] = widths[spot.column].max(block.width() + row.indent() * size);
    }
    widths
}

/// Fills one column after another up to `max_height`. A heading stays with the row after it.
fn flow(rows: &[Row], heights: &[f64], max_height: f64, above_heading: f64) -> Vec<Spot> {
    let mut spots = Vec::with_capacity(rows.len());
    let mut column = 0;
    let mut top = 0.0;
    for (index, row) in rows.iter().enumerate() {
        let is_heading = row.lead == Lead::Heading;
        let follows_heading = index > 0 && rows[index - 1].lead == Lead::Heading;
        let mut needed = heights[index];
        if is_heading && top > 0.0 {
            top += above_heading;
            needed += heights.get(index + 1).unwrap_or(&0.0);
        }
        if top > 0.0 && !follows_heading && top + needed > max_height + 1e-6 {
            column += 1;
            top = 0.0;
        }
        spots.push(Spot { column, top });
        top += heights[index];
    }
    spots
}

/// Gives the rows under each heading a column of their own.
pub fn by_heading(rows: &[Row], heights: &[f64]) -> Vec<Spot> {
    let mut spots = Vec::with_capacity(rows.len());
    let mut next = Spot { column: 0, top: 0.0 };
    for (row, height) in rows.iter().zip(heights) {
        if row.lead == Lead::Heading && !spots.is_empty() {
            next = Spot { column: next.column + 1, top: 0.0 };
        }
        spots.push(next);
        next.top += height;
    }
    spots
}

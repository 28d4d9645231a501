//! A list of words or clues in columns, and how it shares a stage with its grid.

use std::sync::Arc;

use super::figure::{cell_in, with_rim};
use crate::draw::{Colour, Path, Shape};
use crate::geometry::{Affine, Rect, Size, Vec2, centre};
use crate::puzzles::words::Word;
use crate::style::{Canvas, MIN_TYPE, Scale, THINNEST, Words};
use crate::text::{Align, Block, Face};

/// The narrowest and the widest gap between columns, in ems.
const MIN_GUTTER: f64 = 1.4;
const MAX_GUTTER: f64 = 4.0;
/// The gap between the grid and the panel, in ems.
const GAP: f64 = 1.3;
/// The room before a row's text, in ems.
const TICK_INDENT: f64 = 1.35;
const NUMBER_INDENT: f64 = 1.75;
/// The space under a row, in ems, in a panel of clues and in one of words.
const CLUE_SPACING: f64 = 0.2;
const WORD_SPACING: f64 = 0.28;
/// The extra space above a heading, in ems.
const ABOVE_HEADING: f64 = 0.5;
/// Columns grow by this many ems at a time, until they hold all the rows.
const GROWTH_STEP: f64 = 0.25;
/// Type shrinks by this factor at a time, until the grid has room.
const SHRINK_FACTOR: f64 = 0.93;
/// A column of clues is at least this many ems wide, if the panel is.
const CLUE_COLUMN: f64 = 15.0;
const MAX_COLUMNS: usize = 5;
/// A panel beside the grid takes at most this share of the stage's width, unless more is free.
const MAX_SHARE_BESIDE: f64 = 0.45;
/// A grid stands beside its panel only if that makes it this much larger.
const MIN_GAIN_BESIDE: f64 = 1.12;

/// What stands before a row's text.
#[derive(Clone, Debug, PartialEq)]
pub enum Lead {
    /// The row heads those after it, and stays in one column with the first.
    Heading,
    /// A box to tick.
    Tick,
    Number(usize),
    None,
}

#[derive(Clone, Debug)]
pub struct Row {
    pub lead: Lead,
    pub text: String,
}

/// What a grid wants of its cells, in points.
#[derive(Clone, Copy)]
pub struct Wish {
    /// The grid's size, in cells.
    pub grid: Size,
    /// The panel's type shrinks until a cell is this many times its size.
    pub cell_to_type: f64,
    pub largest_cell: f64,
    pub largest_type: f64,
}

/// Rows set at one size, in columns of about one height.
struct Panel {
    size: f64,
    /// Each row with its top left corner.
    placed: Vec<(Block, Vec2)>,
    extent: Size,
}

/// Where a row stands in its panel.
#[derive(Clone, Copy)]
struct Spot {
    column: usize,
    top: f64,
}

/// Rows that have been shared out among columns.
struct Columns {
    spots: Vec<Spot>,
    widths: Vec<f64>,
}

/// A grid and its panel on a stage.
pub struct Spread<'a> {
    rows: &'a [Row],
    panel: Panel,
    /// The panel's top left corner on the page.
    origin: (f64, f64),
    pub cell: f64,
    /// The transform from the grid's cells to the page.
    pub transform: Affine,
}

impl Row {
    pub fn new(lead: Lead, text: impl Into<String>) -> Self {
        Self { lead, text: text.into() }
    }

    fn indent(&self) -> f64 {
        match self.lead {
            Lead::Tick => TICK_INDENT,
            Lead::Number(_) => NUMBER_INDENT,
            Lead::Heading | Lead::None => 0.0,
        }
    }

    /// Clues wrap, and words stay on one line.
    fn wraps(&self) -> bool {
        matches!(self.lead, Lead::Number(_) | Lead::None)
    }

    fn face<'a>(&self, canvas: &Canvas<'a>) -> &'a Face {
        if self.lead == Lead::Heading { &canvas.style.heading } else { &canvas.style.body }
    }
}

/// Lists words in alphabetical order under a heading, each with a box to tick.
pub fn word_bank(words: &[Arc<Word>], phrases: &Words) -> Vec<Row> {
    let mut sorted: Vec<_> = words.iter().collect();
    sorted.sort_by_cached_key(|word| word.sort_key());
    let mut rows = vec![Row::new(Lead::Heading, phrases.get("word_bank"))];
    rows.extend(sorted.iter().map(|word| Row::new(Lead::Tick, &word.entry.text)));
    rows
}

/// Shares the rows out among at most `columns` columns, which are as short as they can be.
fn balance(rows: &[Row], heights: &[f64], columns: usize, size: f64) -> Vec<Spot> {
    let mut max_height = heights.iter().sum::<f64>() / columns as f64;
    loop {
        let spots = flow(rows, heights, max_height, ABOVE_HEADING * size);
        if spots.last().is_none_or(|last| last.column < columns) {
            return spots;
        }
        max_height += GROWTH_STEP * size;
    }
}

/// Returns the width that the widest row wants, in ems.
fn natural_width(canvas: &Canvas<'_>, rows: &[Row]) -> f64 {
    let width = |row: &Row| {
        if row.wraps() {
            CLUE_COLUMN
        } else {
            row.indent() + row.face(canvas).line(&row.text).advance + 0.3
        }
    };
    rows.iter().map(width).fold(1.0, f64::max)
}

/// Sets each row's text for a column of this width. Returns `None` if any row does not fit.
fn set_rows(canvas: &Canvas<'_>, rows: &[Row], size: f64, width: f64) -> Option<Vec<Block>> {
    let set =
        |row: &Row| Block::wrapped(row.face(canvas), &row.text, size, width - row.indent() * size);
    rows.iter().map(set).collect()
}

fn row_heights(blocks: &[Block], spacing: f64) -> Vec<f64> {
    blocks.iter().map(|block| block.height() + spacing).collect()
}

impl Panel {
    fn new(
        canvas: &Canvas<'_>,
        rows: &[Row],
        size: f64,
        width: f64,
        max_columns: usize,
    ) -> Option<Self> {
        let gutter = MIN_GUTTER * size;
        let max_columns = max_columns.min(rows.len());
        let column_width = |count: usize| (width + gutter) / count as f64 - gutter;
        if rows.iter().any(Row::wraps) {
            // Clues wrap in equal columns.
            let fitting = ((width + gutter) / (CLUE_COLUMN * size + gutter)) as usize;
            let count = fitting.clamp(1, max_columns);
            let blocks = set_rows(canvas, rows, size, column_width(count))?;
            let heights = row_heights(&blocks, size * CLUE_SPACING);
            let spots = balance(rows, &heights, count, size);
            let columns = Columns { spots, widths: vec![column_width(count); count] };
            return Some(Self::arrange(blocks, &heights, &columns, size, width));
        }

        // Words take as many columns as fit, each as wide as it needs.
        let blocks = set_rows(canvas, rows, size, column_width(1))?;
        let heights = row_heights(&blocks, size * WORD_SPACING);
        for count in (1..=max_columns).rev() {
            let spots = balance(rows, &heights, count, size);
            let widths = column_widths(rows, &blocks, &spots, size);
            let needed = widths.iter().map(|width| width + gutter).sum::<f64>() - gutter;
            if count == 1 || needed <= width {
                let columns = Columns { spots, widths };
                return Some(Self::arrange(blocks, &heights, &columns, size, width));
            }
        }
        None
    }

    /// Spreads the columns across `width`, and gives each block its corner.
    fn arrange(
        blocks: Vec<Block>,
        heights: &[f64],
        columns: &Columns,
        size: f64,
        width: f64,
    ) -> Self {
        let Columns { spots, widths } = columns;
        let spare = (width - widths.iter().sum::<f64>()) / (widths.len() - 1).max(1) as f64;
        let gap = spare.min(MAX_GUTTER * size);
        let left = |column: usize| widths[..column].iter().map(|width| width + gap).sum::<f64>();
        let bottoms = spots.iter().zip(heights).map(|(spot, height)| spot.top + height);
        let extent = Size::new(left(widths.len()) - gap, bottoms.fold(0.0, f64::max));
        let corners = spots.iter().map(|spot| Vec2::new(left(spot.column), spot.top));
        Self { size, placed: blocks.into_iter().zip(corners).collect(), extent }
    }
}

fn column_widths(rows: &[Row], blocks: &[Block], spots: &[Spot], size: f64) -> Vec<f64> {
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

impl Wish {
    /// Returns the size of a cell if the grid has this room, unless there is no room at all.
    fn cell_in(self, room: Size) -> Option<f64> {
        let cell = cell_in(self.grid, room).min(self.largest_cell);
        (cell > 0.0).then_some(cell)
    }
}

impl<'a> Spread<'a> {
    /// Uses the largest type that leaves the grid its share. Returns `None` if the rows alone
    /// overflow the stage.
    pub fn new(
        canvas: &Canvas<'_>,
        rows: &'a [Row],
        stage: Rect,
        scale: Scale,
        wish: Wish,
    ) -> Option<Self> {
        let mut size = wish.largest_type.max(scale.least);
        loop {
            let best = Self::below_or_beside(canvas, rows, stage, size, wish);
            // Large print gives way only where the grid itself would be too small to print.
            let is_above_wanted = size > scale.least;
            let needed = wish.cell_to_type * if is_above_wanted { size } else { MIN_TYPE };
            let min_cell = needed.min(wish.largest_cell);
            if size <= MIN_TYPE || best.as_ref().is_some_and(|best| best.cell >= min_cell) {
                return best;
            }
            let min_size = if is_above_wanted { scale.least } else { MIN_TYPE };
            size = (SHRINK_FACTOR * size).max(min_size);
        }
    }

    /// Puts the panel below the grid, unless the grid is clearly larger with the panel beside it.
    fn below_or_beside(
        canvas: &Canvas<'_>,
        rows: &'a [Row],
        stage: Rect,
        size: f64,
        wish: Wish,
    ) -> Option<Self> {
        let below = Self::below(canvas, rows, stage, size, wish);
        let to_beat = below.as_ref().map_or(0.0, |below| MIN_GAIN_BESIDE * below.cell);
        let could_beat = cell_in(wish.grid, stage.size()).min(wish.largest_cell) > to_beat;
        if could_beat
            && let Some(beside) = Self::beside(canvas, rows, stage, size, wish)
            && beside.cell > to_beat
        {
            return Some(beside);
        }
        below
    }

    fn below(
        canvas: &Canvas<'_>,
        rows: &'a [Row],
        stage: Rect,
        size: f64,
        wish: Wish,
    ) -> Option<Self> {
        let panel = Panel::new(canvas, rows, size, stage.width(), MAX_COLUMNS)?;
        let room = Size::new(stage.width(), stage.height() - panel.extent.height - GAP * size);
        let cell = wish.cell_in(room)?;
        let grid = with_rim(wish.grid) * cell;
        let slack = room.height - grid.height;
        let top = stage.y0 + 0.25 * slack;
        let transform =
            centre(wish.grid.to_rect(), (stage.center().x, top + grid.height / 2.0).into(), cell);
        let panel_top = top + grid.height + GAP * size + (0.25 * slack).min(size);
        let origin = (stage.center().x - panel.extent.width / 2.0, panel_top);
        Some(Self { rows, panel, origin, cell, transform })
    }

    fn beside(
        canvas: &Canvas<'_>,
        rows: &'a [Row],
        stage: Rect,
        size: f64,
        wish: Wish,
    ) -> Option<Self> {
        let free = stage.width()
            - with_rim(wish.grid).width * cell_in(wish.grid, stage.size())
            - GAP * size;
        let width =
            (natural_width(canvas, rows) * size).min(MAX_SHARE_BESIDE * stage.width()).max(free);
        let fitting = |columns| {
            Panel::new(canvas, rows, size, width, columns)
                .filter(|panel| panel.extent.height <= stage.height())
        };
        let panel = (1..=MAX_COLUMNS).find_map(fitting)?;
        let room = Size::new(stage.width() - panel.extent.width - GAP * size, stage.height());
        let cell = wish.cell_in(room)?;
        let grid = with_rim(wish.grid) * cell;
        let slack = room.width - grid.width;
        let left = stage.x0 + 0.35 * slack;
        let transform =
            centre(wish.grid.to_rect(), (left + grid.width / 2.0, stage.center().y).into(), cell);
        let origin = (
            left + grid.width + GAP * size + 0.3 * slack,
            stage.center().y - panel.extent.height / 2.0,
        );
        Some(Self { rows, panel, origin, cell, transform })
    }

    pub fn type_size(&self) -> f64 {
        self.panel.size
    }

    pub fn draw_panel(&self, canvas: &mut Canvas<'_>) {
        let size = self.panel.size;
        let mut ticks = Path::default();
        for (row, (block, corner)) in self.rows.iter().zip(&self.panel.placed) {
            let left = self.origin.0 + corner.x;
            let top = self.origin.1 + corner.y;
            let frame = Rect::from_origin_size(
                (left + row.indent() * size, top),
                (block.width(), block.height()),
            );
            let style =
                if row.lead == Lead::Heading { canvas.heading(size) } else { canvas.body(size) };
            canvas.block(block, style.aligned(Align::Left), frame);
            match row.lead {
                Lead::Tick => {
                    let square = Rect::from_origin_size(
                        (left + THINNEST, top + 0.26 * size),
                        (0.74 * size, 0.74 * size),
                    );
                    ticks.append(&Path::rounded_rect(square, 0.12 * size), Affine::IDENTITY);
                }
                Lead::Number(number) => {
                    let style = canvas.figures(size, true).aligned(Align::Right).dropped(0.0);
                    let margin = Rect { x0: left, x1: frame.x0 - 0.45 * size, ..frame };
                    canvas.text(&number.to_string(), style, margin);
                }
                Lead::Heading | Lead::None => {}
            }
        }
        if !ticks.is_empty() {
            canvas.add(Shape::new(ticks.shrunk()).stroked(Colour::BLACK, THINNEST));
        }
    }
}

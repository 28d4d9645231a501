//! A list of words or clues in columns, and how it shares a stage with its grid.

use std::sync::Arc;

use super::figure::{cell_in, with_rim};
use crate::draw::{Colour, Path, Shape};
use crate::geometry::{Affine, Rect, Size, Vec2, centre};
use crate::puzzles::words::Word;
use crate::style::{Canvas, MIN_TYPE, Scale, THINNEST, Words};
use crate::text::{Align, Block};

/// In ems: the least and the most between columns, between the grid and the panel, and before a line's text.
const GUTTER: f64 = 1.4;
const WIDEST_GUTTER: f64 = 4.0;
const GAP: f64 = 1.3;
const TICK_INDENT: f64 = 1.35;
const NUMBER_INDENT: f64 = 1.75;
/// A column of clues is at least this many ems wide, if the panel is.
const CLUE_COLUMN: f64 = 15.0;
const MAX_COLUMNS: usize = 5;
/// The most of a stage's width that a panel beside the grid may take.
const BESIDE: f64 = 0.45;
/// A grid stands beside its panel only if that makes it this much larger.
const WORTH_TURNING: f64 = 1.12;

#[derive(Clone, Debug, PartialEq)]
pub enum Lead {
    /// It heads the lines after it, and stays with the first.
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
    /// In cells.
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

/// A grid and its panel on a stage.
pub struct Spread<'a> {
    rows: &'a [Row],
    panel: Panel,
    origin: (f64, f64),
    pub cell: f64,
    /// From the grid's cells to the page.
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

    fn face<'a>(&self, canvas: &Canvas<'a>) -> &'a crate::text::Face {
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

/// Each row's column and top, in the lowest `columns` that hold them all.
fn balance(rows: &[Row], heights: &[f64], columns: usize, size: f64) -> Vec<(usize, f64)> {
    let mut limit = heights.iter().sum::<f64>() / columns as f64;
    loop {
        let spots = flow(rows, heights, limit, 0.5 * size);
        if spots.last().is_none_or(|last| last.0 < columns) {
            return spots;
        }
        limit += 0.25 * size;
    }
}

/// The width that a row wants, in ems. Words stay on one line, and clues wrap.
fn natural_width(canvas: &Canvas<'_>, rows: &[Row]) -> f64 {
    let width = |row: &Row| match row.lead {
        Lead::Number(_) | Lead::None => CLUE_COLUMN,
        _ => row.indent() + row.face(canvas).line(&row.text).advance + 0.3,
    };
    rows.iter().map(width).fold(1.0, f64::max)
}

impl Panel {
    fn new(
        canvas: &Canvas<'_>,
        rows: &[Row],
        size: f64,
        width: f64,
        max_columns: usize,
    ) -> Option<Self> {
        let gutter = GUTTER * size;
        let wraps = rows.iter().any(|row| matches!(row.lead, Lead::Number(_) | Lead::None));
        let most = max_columns.min(rows.len());
        // Clues wrap in equal columns. Words stay on one line, in columns as wide as they need.
        let columns = ((width + gutter) / (CLUE_COLUMN * size + gutter)) as usize;
        let columns = if wraps { columns.clamp(1, most) } else { 1 };
        let share = (width + gutter) / columns as f64 - gutter;
        let set = |row: &Row| {
            Block::wrapped(row.face(canvas), &row.text, size, share - row.indent() * size)
        };
        let blocks: Vec<_> = rows.iter().map(set).collect::<Option<_>>()?;
        let spacing = size * if wraps { 0.2 } else { 0.28 };
        let heights: Vec<_> = blocks.iter().map(|block| block.height() + spacing).collect();

        let (spots, widths) = if wraps {
            (balance(rows, &heights, columns, size), vec![share; columns])
        } else {
            let arranged = |columns: usize| {
                let spots = balance(rows, &heights, columns, size);
                let widths = column_widths(rows, &blocks, &spots, size);
                let needed = widths.iter().map(|own| own + gutter).sum::<f64>() - gutter;
                (columns == 1 || needed <= width).then_some((spots, widths))
            };
            (1..=most).rev().find_map(arranged)?
        };

        let spare = (width - widths.iter().sum::<f64>()) / (widths.len() - 1).max(1) as f64;
        let gap = spare.min(WIDEST_GUTTER * size);
        let left = |column: usize| widths[..column].iter().map(|own| own + gap).sum::<f64>();
        let bottoms = spots.iter().zip(&heights).map(|((_, top), own)| top + own);
        let extent = Size::new(left(widths.len()) - gap, bottoms.fold(0.0, f64::max));
        let corners = spots.iter().map(|&(column, top)| Vec2::new(left(column), top));
        Some(Self { size, placed: blocks.into_iter().zip(corners).collect(), extent })
    }
}

fn column_widths(rows: &[Row], blocks: &[Block], spots: &[(usize, f64)], size: f64) -> Vec<f64> {
    let mut widths = vec![0.0f64; spots.last().map_or(0, |last| last.0 + 1)];
    for ((row, block), &(column, _)) in rows.iter().zip(blocks).zip(spots) {
        widths[column] = widths[column].max(block.width() + row.indent() * size);
    }
    widths
}

/// Each row's column and top, in columns no higher than `limit`.
fn flow(rows: &[Row], heights: &[f64], limit: f64, above_heading: f64) -> Vec<(usize, f64)> {
    let mut spots = Vec::with_capacity(rows.len());
    let mut column = 0;
    let mut top = 0.0;
    for (at, row) in rows.iter().enumerate() {
        let is_heading = row.lead == Lead::Heading;
        let follows_heading = at > 0 && rows[at - 1].lead == Lead::Heading;
        let mut needed = heights[at];
        if is_heading && top > 0.0 {
            top += above_heading;
            needed += heights.get(at + 1).unwrap_or(&0.0);
        }
        if top > 0.0 && !follows_heading && top + needed > limit + 1e-6 {
            column += 1;
            top = 0.0;
        }
        spots.push((column, top));
        top += heights[at];
    }
    spots
}

impl<'a> Spread<'a> {
    /// In the largest type that leaves the grid its share. `None` if the rows alone overflow.
    pub fn new(
        canvas: &Canvas<'_>,
        rows: &'a [Row],
        stage: Rect,
        scale: Scale,
        wish: Wish,
    ) -> Option<Self> {
        let mut size = wish.largest_type.max(scale.least);
        loop {
            let below = Self::below(canvas, rows, stage, size, wish);
            let to_beat = below.as_ref().map_or(0.0, |below| WORTH_TURNING * below.cell);
            let could_beat = cell_in(wish.grid, stage.size()).min(wish.largest_cell) > to_beat;
            let beside =
                could_beat.then(|| Self::beside(canvas, rows, stage, size, wish)).flatten();
            let best = beside.filter(|beside| beside.cell > to_beat).or(below);
            // Large print gives way only where the grid itself would be too small to print.
            let needed = wish.cell_to_type * if size > scale.least { size } else { MIN_TYPE };
            if size <= MIN_TYPE
                || best.as_ref().is_some_and(|best| best.cell >= needed.min(wish.largest_cell))
            {
                return best;
            }
            size = (0.93 * size).max(if size > scale.least { scale.least } else { MIN_TYPE });
        }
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
        let cell =
            Some(cell_in(wish.grid, room).min(wish.largest_cell)).filter(|&cell| cell > 0.0)?;
        let grid = with_rim(wish.grid) * cell;
        let slack = room.height - grid.height;
        let top = stage.y0 + 0.25 * slack;
        let transform =
            centre(wish.grid.to_rect(), (stage.center().x, top + grid.height / 2.0).into(), cell);
        let below = top + grid.height + GAP * size + (0.25 * slack).min(size);
        Some(Self {
            rows,
            origin: (stage.center().x - panel.extent.width / 2.0, below),
            panel,
            cell,
            transform,
        })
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
        let width = (natural_width(canvas, rows) * size).min(BESIDE * stage.width()).max(free);
        let fitting = |columns| {
            Panel::new(canvas, rows, size, width, columns)
                .filter(|one| one.extent.height <= stage.height())
        };
        let panel = (1..=MAX_COLUMNS).find_map(fitting)?;
        let room = Size::new(stage.width() - panel.extent.width - GAP * size, stage.height());
        let cell =
            Some(cell_in(wish.grid, room).min(wish.largest_cell)).filter(|&cell| cell > 0.0)?;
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
                    canvas.text(
                        &number.to_string(),
                        style,
                        Rect { x0: left, x1: frame.x0 - 0.45 * size, ..frame },
                    );
                }
                Lead::Heading | Lead::None => {}
            }
        }
        if !ticks.is_empty() {
            canvas.add(Shape::new(ticks.shrunk()).stroked(Colour::BLACK, THINNEST));
        }
    }
}

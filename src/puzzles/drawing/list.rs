//! A list of words or clues, set in columns.

use super::list_columns::{Spot, balance, by_heading, column_widths, evened};
use super::list_rows::{Lead, PICTURE_SIDE, Row};
use crate::draw::{Colour, Path, Shape};
use crate::geometry::{Affine, Point, Rect, Size, Vec2};
use crate::style::{Canvas, ListLook, Style, THINNEST};
use crate::text::{Align, Block};

/// The narrowest and the widest gap between columns, in ems.
const MIN_GUTTER: f64 = 0.9;
const MAX_GUTTER: f64 = 4.0;
/// The space under a row, in points, and the most that it may be, in ems.
const ROW_SPACING: f64 = 3.0;
const MAX_ROW_SPACING: f64 = 0.25;
/// The space under a row where there is room to spare, or where the reader has dyslexia, in ems.
const WIDE_ROW_SPACING: f64 = 0.45;
/// A list may grow by this many ems, so that Across and Down each get a column.
const MAX_UNEVENNESS: f64 = 12.0;
/// The width that a column of clues likes, and the least that it takes beside another, in ems.
const CLUE_COLUMN: f64 = 15.0;
const MIN_CLUE_COLUMN: f64 = 11.5;
/// A list of more rows than this, or half as many in large print, may have columns as narrow as a
/// newspaper's, in ems.
pub const MANY_CLUES: usize = 44;
const MIN_NEWSPAPER_COLUMN: f64 = 9.0;
pub const MAX_COLUMNS: usize = 8;

/// All that decides how rows are set.
#[derive(Clone, Copy)]
pub struct ListSetter<'a> {
    pub style: &'a Style,
    pub look: ListLook,
    pub size: f64,
    pub width: f64,
    pub pages: usize,
    /// Whether the rows stand further apart.
    pub is_airy: bool,
}

/// Rows set at one size, in columns of about one height.
pub struct List {
    pub size: f64,
    rows: Vec<SetRow>,
    /// The size of its largest page.
    pub extent: Size,
}

struct SetRow {
    block: Block,
    page: usize,
    /// Its top left corner in the list. A picture reaches above and below it.
    corner: Vec2,
}

impl ListSetter<'_> {
    /// Returns the width that the widest row wants, in points.
    pub fn natural_width(&self, rows: &[Row]) -> f64 {
        let ems = |row: &Row| {
            let advance = row.face(self.style).line(&row.shown(self.look)).advance;
            if row.wraps() { CLUE_COLUMN } else { row.indent() + advance + 0.3 }
        };
        rows.iter().map(ems).fold(1.0, f64::max) * self.size
    }

    /// Sets the rows as low as they can be. Returns `None` if a word is wider than the room.
    pub fn lowest(&self, rows: &[Row]) -> Option<List> {
        if let Some(mut counts) = self.given_columns() {
            return counts.find_map(|columns| self.in_at_most(rows, columns));
        }
        if !rows.iter().any(Row::wraps) {
            return self.in_at_most(rows, MAX_COLUMNS);
        }
        let lists =
            (1..=self.max_clue_columns(rows)).filter_map(|columns| self.in_at_most(rows, columns));
        // Of two that are about as low, the one in more columns leaves less of the width empty.
        lists.reduce(
            |best, next| {
                if next.extent.height < best.extent.height + self.size { next } else { best }
            },
        )
    }

    /// Sets the rows in the fewest columns, from `min_columns` up, that keep them within `height`.
    pub fn within(&self, rows: &[Row], min_columns: usize, height: f64) -> Option<List> {
        let max_columns =
            if rows.iter().any(Row::wraps) { self.max_clue_columns(rows) } else { MAX_COLUMNS };
        let counts: Vec<_> = match self.given_columns() {
            Some(counts) => counts.collect(),
            None => (min_columns.min(max_columns)..=max_columns).collect(),
        };
        let fitting = |columns| {
            let list =
                self.in_at_most(rows, columns).filter(|list| list.extent.height <= height)?;
            let room = height.min(list.extent.height + MAX_UNEVENNESS * self.size);
            let parted = self.parted(rows, columns).filter(|list| list.extent.height <= room);
            Some(parted.unwrap_or(list))
        };
        counts.into_iter().find_map(fitting)
    }

    /// Gives the clues under each heading a column of their own, if there are just so many columns.
    fn parted(&self, rows: &[Row], columns: usize) -> Option<List> {
        let parts = rows.chunk_by(|_, next| next.lead != Lead::Heading).count();
        if columns == 1 || parts != columns || self.pages > 1 || !rows.iter().any(Row::wraps) {
            return None;
        }
        let column_width = self.column_width(columns);
        let blocks = self.blocks(rows, column_width)?;
        let spots = by_heading(rows, &self.heights(rows, &blocks));
        Some(self.arrange(rows, blocks, &spots, &vec![column_width; columns]))
    }

    /// Clues wrap in equal columns.
    fn column_width(&self, columns: usize) -> f64 {
        let gutter = MIN_GUTTER * self.size;
        (self.width + gutter) / columns as f64 - gutter
    }

    /// Returns the number of columns that the spec gives, and fewer once the type can shrink no more.
    fn given_columns(&self) -> Option<impl Iterator<Item = usize>> {
        let given = self.look.columns?;
        let fewest = if self.size <= self.style.min_type { 1 } else { given };
        Some((fewest..=given).rev())
    }

    fn max_clue_columns(&self, rows: &[Row]) -> usize {
        let many = if self.style.is_large_print() { MANY_CLUES / 2 } else { MANY_CLUES };
        let narrowest = if rows.len() > many { MIN_NEWSPAPER_COLUMN } else { MIN_CLUE_COLUMN };
        let fitting = (self.width / self.size + MIN_GUTTER) / (narrowest + MIN_GUTTER);
        (fitting as usize).clamp(1, MAX_COLUMNS)
    }

    fn in_at_most(&self, rows: &[Row], max_columns: usize) -> Option<List> {
        let Self { size, width, pages, .. } = *self;
        let gutter = MIN_GUTTER * size;
        let max_columns = max_columns.min(rows.len()).max(1);
        if rows.iter().any(Row::wraps) {
            let column_width = self.column_width(max_columns);
            let blocks = self.blocks(rows, column_width)?;
            let spots = balance(rows, &self.heights(rows, &blocks), max_columns * pages, size);
            let mut widths = vec![column_width; max_columns];
            if max_columns == 1 {
                widths[0] =
                    column_widths(rows, &blocks, &spots, size).into_iter().fold(0.0, f64::max);
            }
            return Some(self.arrange(rows, blocks, &spots, &widths));
        }

        // Words take as many columns as fit, each as wide as it needs.
        let blocks = self.blocks(rows, width)?;
        let heights = self.heights(rows, &blocks);
        let min_columns = if self.look.columns.is_some() { max_columns } else { 1 };
        let fits = |widths: &[f64]| {
            widths.iter().map(|width| width + gutter).sum::<f64>() - gutter <= width + 1e-6
        };
        for count in (min_columns..=max_columns).rev() {
            let spots = balance(rows, &heights, count * pages, size);
            let mut widths = column_widths(rows, &blocks, &spots, size);
            for column in count..widths.len() {
                widths[column % count] = widths[column % count].max(widths[column]);
            }
            widths.truncate(count);
            if !fits(&widths) {
                continue;
            }
            if let Some(even) = evened(rows, &heights, &spots).filter(|_| pages == 1) {
                let even_widths = column_widths(rows, &blocks, &even, size);
                if fits(&even_widths) {
                    return Some(self.arrange(rows, blocks, &even, &even_widths));
                }
            }
            return Some(self.arrange(rows, blocks, &spots, &widths));
        }
        None
    }

    /// Sets each row's text for a column of this width. Returns `None` if any row does not fit.
    fn blocks(&self, rows: &[Row], width: f64) -> Option<Vec<Block>> {
        let set = |row: &Row| {
            let room = width - row.indent() * self.size;
            Block::wrapped(row.face(self.style), &row.shown(self.look), self.size, room)
        };
        rows.iter().map(set).collect()
    }

    fn heights(&self, rows: &[Row], blocks: &[Block]) -> Vec<f64> {
        let spacing = if self.is_airy || self.style.needs.has_dyslexia {
            WIDE_ROW_SPACING * self.size
        } else {
            ROW_SPACING.min(MAX_ROW_SPACING * self.size)
        };
        rows.iter().zip(blocks).map(|(row, block)| row.height(block, self.size) + spacing).collect()
    }

    /// Spreads the columns of each page across the width, and gives each block its corner.
    fn arrange(&self, listed: &[Row], blocks: Vec<Block>, spots: &[Spot], widths: &[f64]) -> List {
        let count = widths.len().max(1);
        let spare = (self.width - widths.iter().sum::<f64>()) / (count - 1).max(1) as f64;
        let gap = spare.min(MAX_GUTTER * self.size);
        let left = |column: usize| widths[..column].iter().map(|width| width + gap).sum::<f64>();
        let mut extent = Size::new(left(widths.len()) - gap, 0.0);
        let mut rows = Vec::with_capacity(blocks.len());
        for ((block, spot), row) in blocks.into_iter().zip(spots).zip(listed) {
            let height = row.height(&block, self.size);
            extent.height = extent.height.max(spot.top + height);
            let corner =
                Vec2::new(left(spot.column % count), spot.top + (height - block.height()) / 2.0);
            rows.push(SetRow { block, page: spot.column / count, corner });
        }
        List { size: self.size, rows, extent }
    }
}

impl List {
    /// Draws one of its pages, with its top left corner at `origin`.
    pub fn draw(&self, canvas: &mut Canvas<'_>, rows: &[Row], page: usize, origin: Point) {
        let size = self.size;
        canvas.note_type(size);
        let mut ticks = Path::default();
        for (row, set) in rows.iter().zip(&self.rows).filter(|(_, set)| set.page == page) {
            let corner = origin + set.corner;
            let extent = (set.block.width(), set.block.height());
            let frame = Rect::from_origin_size(corner + (row.indent() * size, 0.0), extent);
            let style =
                if row.lead == Lead::Heading { canvas.heading(size) } else { canvas.body(size) };
            canvas.block(&set.block, style.aligned(Align::Left), frame);
            let after_lead = corner.x + row.lead_width() * size;
            if let Some(picture) = &row.picture {
                let side = PICTURE_SIDE * size;
                let middle = Point::new(after_lead + side / 2.0, frame.center().y);
                canvas.clip(picture, Rect::from_center_size(middle, (side, side)));
            }
            match row.lead {
                Lead::Tick | Lead::TickedClue => {
                    let square = Rect::from_origin_size(
                        corner + (THINNEST, 0.28 * size),
                        (0.7 * size, 0.7 * size),
                    );
                    ticks.append(&Path::rounded_rect(square, 0.12 * size), Affine::IDENTITY);
                }
                Lead::Number(number) => {
                    let line = canvas.style.figures[1].line(&number.to_string());
                    let left = (after_lead - (0.45 + line.advance) * size).max(corner.x);
                    canvas.line(
                        line,
                        size,
                        Point::new(left, frame.y0 + Block::ASCENT * size),
                        Colour::BLACK,
                    );
                }
                Lead::Heading | Lead::Bank | Lead::None => {}
            }
        }
        if !ticks.is_empty() {
            canvas.add(Shape::new(ticks.shrunk()).stroked(Colour::BLACK, THINNEST));
        }
    }
}

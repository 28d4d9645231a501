//! How grids and their lists share a tile. All the puzzles of a section share it alike.

use super::figure::{cell_in, with_rim};
use super::list::{List, ListSetter};
use super::list_rows::Row;
use super::spill::{Part, spill};
use crate::geometry::{Point, Rect, Size};
use crate::style::{Canvas, Scale, Style, Tile};

/// Type shrinks by this factor at a time, until the grid has room.
pub(super) const SHRINK_FACTOR: f64 = 0.95;
/// A list of more rows than this stands in two columns even on a page of its own.
const MAX_LONE_COLUMN: usize = 12;
/// What a kind wants for its grid and its list. Lengths are in points.
#[derive(Clone, Copy, Debug)]
pub struct Wish {
    /// The size of the grid's type, in cells.
    pub letter: f64,
    /// A smaller cell than this is cramped.
    pub roomy_cell: f64,
    pub max_cell: f64,
    /// The share of the stage's width that the grid takes, unless it would then be cramped.
    pub max_width: f64,
    /// The list's type shrinks from the second of these to the first, to let the grid grow.
    pub list_types: [f64; 2],
    /// Whether grids of one level have cells of one size, rather than outlines of one size.
    pub shares_cell: bool,
}

/// One puzzle's grid and list.
#[derive(Clone, Debug)]
pub struct Demand {
    /// The grid's size, in cells.
    pub grid: Size,
    pub rows: Vec<Row>,
    pub wish: Wish,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Side {
    Below,
    Beside,
    Facing {
        is_airy: bool,
    },
    /// On the facing page, and then in this room under the grid.
    Spilling(Rect),
}

/// Where the grids and the lists of a section stand in its first tile.
#[derive(Clone, Copy, Debug)]
pub struct Spread {
    pub(super) grid_room: Rect,
    pub(super) list_room: Rect,
    pub(super) side: Side,
    pub list_type: f64,
}

impl Wish {
    /// Scales a list's sizes of type, which are given for a letter page.
    pub fn list_types(scale: Scale, [usual, largest]: [f64; 2]) -> [f64; 2] {
        let usual = (usual * scale.text).max(Spread::COMFORTABLE_TYPE).max(scale.least);
        [usual, (largest * scale.text).max(usual)]
    }
}

impl Demand {
    /// Returns the cell that the grid gets in a room of this size, on a stage of that width.
    pub(super) fn cell_in(&self, room: Size, stage_width: f64) -> f64 {
        let Wish { roomy_cell, max_cell, max_width, .. } = self.wish;
        let by_width = max_width * stage_width / with_rim(self.grid).width;
        cell_in(self.grid, room).min(by_width.min(max_cell).max(roomy_cell))
    }
}

impl Spread {
    /// A list in smaller type than this, in points, is better off on a page of its own.
    pub const COMFORTABLE_TYPE: f64 = 9.5;

    /// Returns the largest cell that a grid can have here.
    pub fn cell(&self, demand: &Demand, tile: &Tile) -> f64 {
        demand.cell_in(self.grid_room.size(), tile.stage.width())
    }

    /// Returns where a grid stands, with the room for its outermost line.
    pub fn grid_box(&self, demand: &Demand, cell: f64) -> Rect {
        Rect::from_center_size(self.grid_room.center(), with_rim(demand.grid) * cell)
    }

    /// Whether the list's type, or a grid's cells, are smaller than they should be.
    pub fn is_cramped(&self, demand: &Demand, tile: &Tile) -> bool {
        self.list_type < Spread::COMFORTABLE_TYPE.max(tile.scale.least)
            || self.cell(demand, tile) < demand.wish.roomy_cell
    }

    /// Sets a list in its room, and any rest under the grid. Returns `None` if it overflows.
    pub(super) fn set(
        &self,
        style: &Style,
        rows: &[Row],
        tile: &Tile,
        size: f64,
    ) -> Option<Vec<Part>> {
        let room = self.list_room.size() + Size::new(1e-6, 1e-6);
        if let Side::Spilling(under) = self.side {
            let setter = setter(style, tile, size, room.width);
            return spill(setter, rows, [room, under.size()]).map(Vec::from);
        }
        let list = set_list(style, rows, tile, self.side, size, room)?;
        (list.extent.height <= room.height).then(|| vec![Part { rows: rows.to_vec(), list }])
    }

    fn draw_part(
        &self,
        canvas: &mut Canvas<'_>,
        rows: &[Row],
        tile: &Tile,
        part: usize,
        page: usize,
    ) {
        let smaller = |&size: &f64| (size > 1.0).then_some(SHRINK_FACTOR * size);
        let mut sizes = std::iter::successors(Some(self.list_type), smaller);
        let Some(parts) = sizes.find_map(|size| self.set(canvas.style, rows, tile, size)) else {
            return;
        };
        let room = match self.side {
            Side::Spilling(under) if part == 1 => under,
            _ => self.list_room,
        };
        let Part { rows, list } = &parts[part];
        list.draw(
            canvas,
            rows,
            page,
            Point::new(room.center().x - list.extent.width / 2.0, room.y0),
        );
    }

    /// Draws one of the pages of a list that has its own.
    pub fn draw_facing(&self, canvas: &mut Canvas<'_>, rows: &[Row], tile: &Tile, page: usize) {
        self.draw_part(canvas, rows, tile, 0, page);
    }

    /// Draws as much of a list as shares the grid's page.
    pub fn draw_with_grid(&self, canvas: &mut Canvas<'_>, rows: &[Row], tile: &Tile) {
        match self.side {
            Side::Below | Side::Beside => self.draw_part(canvas, rows, tile, 0, 0),
            Side::Spilling(_) => self.draw_part(canvas, rows, tile, 1, 0),
            Side::Facing { .. } => {}
        }
    }

    /// Returns it for another of the section's tiles than the first.
    pub fn moved(&self, first: &Tile, tile: &Tile) -> Self {
        let by = tile.stage.origin() - first.stage.origin();
        let facing = first.facing.zip(tile.facing);
        let list_by = facing.map_or(by, |(first, other)| other.room.origin() - first.room.origin());
        let side = match self.side {
            Side::Spilling(under) => Side::Spilling(under + by),
            side => side,
        };
        Self { grid_room: self.grid_room + by, list_room: self.list_room + list_by, side, ..*self }
    }
}

pub(super) fn setter<'a>(style: &'a Style, tile: &Tile, size: f64, width: f64) -> ListSetter<'a> {
    ListSetter { style, look: tile.list, size, width, pages: 1, is_airy: false }
}

pub(super) fn set_list(
    style: &Style,
    rows: &[Row],
    tile: &Tile,
    side: Side,
    size: f64,
    room: Size,
) -> Option<List> {
    let pages = tile.facing.map_or(1, |facing| facing.pages);
    let is_airy = side == Side::Facing { is_airy: true };
    let setter = ListSetter { pages, is_airy, ..setter(style, tile, size, room.width) };
    match side {
        Side::Below => setter.lowest(rows),
        Side::Beside => setter.within(rows, 1, room.height),
        Side::Facing { .. } | Side::Spilling(_) => {
            let has_two = rows.len() > MAX_LONE_COLUMN
                && pages == 1
                && 2.0 * setter.natural_width(rows) <= room.width;
            setter.within(rows, if has_two { 2 } else { 1 }, room.height)
        }
    }
}

//! How grids and their lists share a tile. All the puzzles of a section share it alike.

use rayon::prelude::*;

use super::figure::{Figure, View, cell_in, with_rim};
use super::list::{List, ListSetter, Row};
use super::spill::{Part, spill};
use crate::geometry::{Point, Rect, Size};
use crate::style::{Canvas, Facing, MIN_TYPE, Scale, Style, Tile};

/// The gap between the grid and the list, in ems, and the most that it may be on a letter page.
const GAP: f64 = 1.2;
const MAX_GAP: f64 = 12.0;
/// Type shrinks by this factor at a time, until the grid has room.
const SHRINK_FACTOR: f64 = 0.95;
/// A list beside the grid takes at most this share of the stage's width, unless more is free.
const MAX_SHARE_BESIDE: f64 = 0.45;
/// A grid stands beside its list only if that makes it this much larger.
const MIN_GAIN_BESIDE: f64 = 1.12;
/// On a page of its own, a list's type may be this much larger than beside its grid.
const FACING_GROWTH: f64 = 1.3;
/// A list of more rows than this stands in two columns even on a page of its own.
const MAX_LONE_COLUMN: usize = 12;
/// The share is worked out again for at most this many lists that overflow it.
const MAX_HARD_LISTS: usize = 12;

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
enum Side {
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
    grid_room: Rect,
    list_room: Rect,
    side: Side,
    pub list_type: f64,
}

/// Looks for the best [`Spread`].
struct Search<'a> {
    style: &'a Style,
    tile: &'a Tile,
    /// One puzzle of each size of grid.
    grids: Vec<&'a Demand>,
    /// The lists that take the most room.
    lists: Vec<&'a [Row]>,
    max_type: f64,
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
    fn cell_in(&self, room: Size, stage_width: f64) -> f64 {
        let Wish { roomy_cell, max_cell, max_width, .. } = self.wish;
        let by_width = max_width * stage_width / with_rim(self.grid).width;
        cell_in(self.grid, room).min(by_width.min(max_cell).max(roomy_cell))
    }

    /// Draws an example with its list. It is left out if its type would be too small.
    pub fn draw_example(
        &self,
        canvas: &mut Canvas<'_>,
        figure: &dyn Figure,
        tile: &Tile,
        view: View,
    ) {
        let Some(spread) = Spread::new(canvas.style, std::slice::from_ref(self), tile, f64::MAX)
        else {
            return;
        };
        let cell = spread.cell(self, tile);
        if figure.type_size(cell, view, canvas.style).min(spread.list_type) >= canvas.min_type {
            figure.paint_within(canvas, spread.grid_box(self, cell), view);
            spread.draw_with_grid(canvas, &self.rows, tile);
        }
    }
}

impl Spread {
    /// A list in smaller type than this, in points, is better off on a page of its own.
    pub const COMFORTABLE_TYPE: f64 = 9.5;

    /// Gives the grids their room first, and the lists type of up to `max_type` in what is left.
    /// Returns `None` if the lists leave no room.
    pub fn new(style: &Style, demands: &[Demand], tile: &Tile, max_type: f64) -> Option<Self> {
        let length =
            |demand: &&Demand| demand.rows.iter().map(|row| row.text.len() + 8).sum::<usize>();
        let longest = demands.iter().max_by_key(length)?;
        let mut grids = Vec::from_iter(demands);
        grids.sort_by_key(|demand| [demand.grid.width.to_bits(), demand.grid.height.to_bits()]);
        grids.dedup_by_key(|demand| demand.grid);
        let mut search = Search { style, tile, grids, lists: vec![&longest.rows], max_type };
        loop {
            let spread = search.best()?;
            let overflows = |demand: &&Demand| {
                spread.set(style, &demand.rows, tile, spread.list_type).is_none()
            };
            match demands.par_iter().find_first(overflows) {
                Some(demand) if search.lists.len() < MAX_HARD_LISTS => {
                    search.lists.push(&demand.rows)
                }
                _ => return Some(spread),
            }
        }
    }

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
    fn set(&self, style: &Style, rows: &[Row], tile: &Tile, size: f64) -> Option<Vec<Part>> {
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

fn setter<'a>(style: &'a Style, tile: &Tile, size: f64, width: f64) -> ListSetter<'a> {
    ListSetter { style, look: tile.list, size, width, pages: 1, is_airy: false }
}

fn set_list(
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

impl Search<'_> {
    fn wish(&self) -> Wish {
        self.grids[0].wish
    }

    /// Lists the sizes of type to try, from `largest` down. The usual size, the reader's least and the
    /// promised one are among them.
    fn sizes(&self, largest: f64) -> impl Iterator<Item = f64> {
        let promised = self.style.promised_type.unwrap_or(MIN_TYPE);
        let stops = [self.wish().list_types[0], self.tile.scale.least, promised, MIN_TYPE];
        let smaller = move |&size: &f64| {
            let stop = stops.into_iter().find(|&stop| stop < size)?;
            Some((SHRINK_FACTOR * size).max(stop))
        };
        std::iter::successors(Some(largest.min(self.max_type)), smaller)
    }

    fn best(&self) -> Option<Spread> {
        if let Some(facing) = self.tile.facing {
            return self.facing(facing);
        }
        let mut best = None;
        for size in self.sizes(self.wish().list_types[1]) {
            best = self.below_or_beside(size);
            let is_promised = self.style.promised_type.is_some_and(|promised| size <= promised);
            if best.is_some_and(|best| is_promised || self.is_enough(&best)) {
                break;
            }
        }
        best
    }

    /// Down to its usual size, type gives way until the grid has all that it wants. Below that it
    /// gives way only to a cramped grid whose own type would be the smaller.
    fn is_enough(&self, spread: &Spread) -> bool {
        let Wish { letter, roomy_cell, list_types: [usual, _], .. } = self.wish();
        let stage = self.tile.stage;
        self.grids.iter().all(|demand| {
            let mut wanted = demand.cell_in(stage.size(), stage.width());
            if spread.list_type <= usual {
                wanted = wanted.min(roomy_cell).min(spread.list_type / letter);
            }
            spread.cell(demand, self.tile) >= wanted - 1e-6
        })
    }

    /// Returns the size of the largest list, if all fit the room.
    fn extent(&self, side: Side, size: f64, room: Size) -> Option<Size> {
        let mut extent = Size::ZERO;
        for rows in &self.lists {
            extent = extent.max(set_list(self.style, rows, self.tile, side, size, room)?.extent);
        }
        Some(extent)
    }

    /// Returns the size of the largest grid in a room, unless there is no room at all.
    fn grids_in(&self, room: Size) -> Option<Size> {
        let size = |demand: &&Demand| {
            with_rim(demand.grid) * demand.cell_in(room, self.tile.stage.width())
        };
        (room.min_side() > 0.0).then(|| self.grids.iter().map(size).fold(Size::ZERO, Size::max))
    }

    fn gap(&self, size: f64) -> f64 {
        (GAP * size).min(MAX_GAP * self.tile.scale.length)
    }

    fn facing(&self, Facing { room, is_before, .. }: Facing) -> Option<Spread> {
        let stage = self.tile.stage;
        let grid = self.grids_in(stage.size())?;
        let grid_room = Rect::from_origin_size(
            (stage.x0, stage.y0 + 0.3 * (stage.height() - grid.height)),
            (stage.width(), grid.height),
        );
        let [usual, largest] = self.wish().list_types;
        let airy = self
            .sizes(FACING_GROWTH * largest)
            .take_while(|&size| size >= usual)
            .map(|size| (size, true));
        for (list_type, is_airy) in airy.chain(self.sizes(usual).map(|size| (size, false))) {
            let side = Side::Facing { is_airy };
            if self.extent(side, list_type, room.size()).is_some() {
                return Some(Spread { grid_room, list_room: room, side, list_type });
            }
            let must_not_shrink = self.style.is_large_print() && list_type <= self.tile.scale.least;
            if is_before
                && must_not_shrink
                && !is_airy
                && let Some(spread) = self.spilling(room, list_type)
            {
                return Some(spread);
            }
        }
        None
    }

    /// Takes as little from the grids as lets the lists go on under them. Their type stays as large as the lists'.
    fn spilling(&self, list_room: Rect, list_type: f64) -> Option<Spread> {
        let stage = self.tile.stage;
        let roomy = |demand: &&Demand| with_rim(demand.grid).height * demand.wish.roomy_cell;
        let shrinking = list_type / self.tile.scale.least;
        let least = shrinking * self.grids.iter().map(roomy).fold(0.0, f64::max) + 1e-6;
        let most = self.grids_in(stage.size())?.height;
        let lower = |&height: &f64| (height > least).then_some(least.max(SHRINK_FACTOR * height));
        let spread = |height: f64| {
            let grid_room = Rect { y1: stage.y0 + height, ..stage };
            let under = Rect { y0: grid_room.y1 + self.gap(list_type), ..stage };
            Spread { grid_room, list_room, side: Side::Spilling(under), list_type }
        };
        let holds_lists = |spread: &Spread| {
            self.lists
                .iter()
                .all(|rows| spread.set(self.style, rows, self.tile, list_type).is_some())
        };
        std::iter::successors(Some(most), lower).map(spread).find(holds_lists)
    }

    /// Puts the list below the grid, unless the grid is clearly larger with the list beside it.
    fn below_or_beside(&self, size: f64) -> Option<Spread> {
        let cell = |spread: &Spread| {
            self.grids.iter().map(|demand| spread.cell(demand, self.tile)).fold(f64::MAX, f64::min)
        };
        let below = self.below(size);
        let to_beat = below.as_ref().map_or(0.0, |below| MIN_GAIN_BESIDE * cell(below));
        let stage = self.tile.stage;
        let could_beat =
            self.grids.iter().all(|demand| demand.cell_in(stage.size(), stage.width()) > to_beat);
        if could_beat
            && let Some(beside) = self.beside(size)
            && cell(&beside) > to_beat
        {
            return Some(beside);
        }
        below
    }

    fn below(&self, size: f64) -> Option<Spread> {
        let stage = self.tile.stage;
        let list = self.extent(Side::Below, size, stage.size())?;
        let gap = if list.height > 0.0 { self.gap(size) } else { 0.0 };
        let free = stage.height() - list.height - gap;
        let grid = self.grids_in(Size::new(stage.width(), free))?;
        let slack = free - grid.height;
        let top = stage.y0 + 0.25 * slack;
        let grid_room = Rect { y0: top, y1: top + grid.height, ..stage };
        let list_room = Rect { y0: grid_room.y1 + gap + (0.25 * slack).min(size), ..stage };
        Some(Spread { grid_room, list_room, side: Side::Below, list_type: size })
    }

    fn beside(&self, size: f64) -> Option<Spread> {
        let stage = self.tile.stage;
        let gap = self.gap(size);
        let free = stage.width() - self.grids_in(stage.size())?.width - gap;
        let setter = setter(self.style, self.tile, size, free);
        let natural = self.lists.iter().map(|rows| setter.natural_width(rows)).fold(0.0, f64::max);
        let widths = (1..=3).map(|columns| {
            (f64::from(columns) * (natural + size)).min(MAX_SHARE_BESIDE * stage.width()).max(free)
        });
        let mut fitting = widths
            .filter_map(|width| self.extent(Side::Beside, size, Size::new(width, stage.height())));
        let list = fitting.next()?;
        let room = Size::new(stage.width() - list.width - gap, stage.height());
        let grid = self.grids_in(room)?;
        let slack = room.width - grid.width;
        let left = stage.x0 + 0.35 * slack;
        let grid_room = Rect { x0: left, x1: left + grid.width, ..stage };
        let list_left = grid_room.x1 + gap + 0.3 * slack;
        let top = stage.center().y - list.height.max(grid.height) / 2.0;
        let list_room = Rect { x0: list_left, x1: list_left + list.width, y0: top, ..stage };
        Some(Spread { grid_room, list_room, side: Side::Beside, list_type: size })
    }
}

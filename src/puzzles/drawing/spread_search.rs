//! Finds the best way for a section's grids and lists to share a tile.

use rayon::prelude::*;

use super::figure::{Figure, View, with_rim};
use super::list_rows::Row;
use super::spread::{Demand, SHRINK_FACTOR, Side, Spread, Wish, set_list, setter};
use crate::geometry::{Rect, Size};
use crate::sorting::Sort;
use crate::style::{Canvas, Facing, MIN_TYPE, Style, Tile};

/// The gap between the grid and the list, in ems, and the most that it may be on a letter page.
const GAP: f64 = 1.2;
const MAX_GAP: f64 = 12.0;
/// A list beside the grid takes at most this share of the stage's width, unless more is free.
const MAX_SHARE_BESIDE: f64 = 0.45;
/// A grid stands beside its list only if that makes it this much larger.
const MIN_GAIN_BESIDE: f64 = 1.12;
/// On a page of its own, a list's type may be this much larger than beside its grid.
const FACING_GROWTH: f64 = 1.3;
/// The share is worked out again for at most this many lists that overflow it.
const MAX_HARD_LISTS: usize = 12;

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

impl Spread {
    /// Gives the grids their room first, and the lists type of up to `max_type` in what is left.
    /// Returns `None` if the lists leave no room.
    pub fn new(style: &Style, demands: &[Demand], tile: &Tile, max_type: f64) -> Option<Self> {
        let length =
            |demand: &&Demand| demand.rows.iter().map(|row| row.text.len() + 8).sum::<usize>();
        let longest = demands.iter().max_by_key(length)?;
        let mut grids = Vec::from_iter(demands);
        grids.order_by_key(|demand| [demand.grid.width.to_bits(), demand.grid.height.to_bits()]);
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
}

impl Demand {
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

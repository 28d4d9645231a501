//! The first half of `auto`. It lays a long route that uses the whole area and keeps off the edge.

use std::ops::RangeInclusive;

use super::dig::Digger;
use crate::geometry::Point;
use crate::puzzles::maze::v1::board::Board;
use crate::puzzles::maze::v1::graph::{Exit, NONE};
use crate::random::Stream;

/// The board is divided into this many zones each way, and a route should visit most of them.
const ZONES_ACROSS: u8 = 4;

/// A way through the graph that algorithms carve.
pub struct Route {
    /// The cells from the start to the finish.
    pub cells: Vec<u32>,
    /// The link that leads into each cell. It is `NONE` for the first.
    pub(super) links: Vec<u32>,
    /// The indices of its ends among the board's starts and finishes.
    pub ends: [usize; 2],
}

impl Route {
    /// Reverses a tunnel that was dug from the finish.
    fn new(steps: &[Exit], ends: [usize; 2]) -> Self {
        let links = std::iter::once(NONE).chain(steps[1..].iter().rev().map(|step| step.link));
        Self {
            cells: steps.iter().rev().map(|step| step.to).collect(),
            links: links.collect(),
            ends,
        }
    }

    pub(super) fn end_cells(&self) -> [u32; 2] {
        [self.cells[0], self.cells[self.cells.len() - 1]]
    }

    /// Removes the cells whose positions are marked in `is_cut`, with the links into them.
    fn remove(&mut self, is_cut: &[bool]) {
        let mut kept = 0;
        for (position, &is_cut) in is_cut.iter().enumerate() {
            if !is_cut {
                self.cells[kept] = self.cells[position];
                self.links[kept] = self.links[position];
                kept += 1;
            }
        }
        self.cells.truncate(kept);
        self.links.truncate(kept);
    }
}

/// Returns the length of a route that is long for its board and leaves room for wrong turns.
pub fn good_length(board: &Board) -> f64 {
    let cells = board.carving().cells() as f64;
    // A backtracker's paths have a fractal dimension near 13/8.
    (1.55 * libm::pow(cells, 13.0 / 16.0)).min(0.46 * cells).max(2.0)
}

/// A way to leave out some cells where a route passes beside itself.
#[derive(Clone, Copy, Default)]
struct Shortcut {
    /// The positions along the route of the first cell that is left out, and of the one after the last.
    skipped: [u32; 2],
    /// The link that joins the cells before and after them.
    link: u32,
}

/// The place of a cell on the board.
#[derive(Clone, Copy)]
struct Spot {
    zone: u8,
    is_on_rim: bool,
}

pub struct Planner<'a> {
    board: &'a Board,
    straightness: Option<f64>,
    /// The index of each cell among the starts and among the finishes, or `NONE` if it is not one.
    end_indices: Vec<[u32; 2]>,
    /// The place of each cell.
    spots: Vec<Spot>,
    /// The number of zones that hold any cell.
    zone_count: u32,
    /// The share of all cells that are on the rim.
    rim_share: f64,
}

impl<'a> Planner<'a> {
    pub fn new(board: &'a Board, straightness: Option<f64>) -> Self {
        let graph = board.carving();
        let area = board.bounds;
        let mut end_indices = vec![[NONE; 2]; graph.cells()];
        for (side, ends) in [&board.starts, &board.finishes].into_iter().enumerate() {
            for (end, index) in ends.iter().zip(0..) {
                end_indices[board.node(end.cell) as usize][side] = index;
            }
        }
        // The scales fall just short, so that the far edges are in the last zones.
        let x_scale = f64::from(ZONES_ACROSS) * 0.999 / area.width();
        let y_scale = f64::from(ZONES_ACROSS) * 0.999 / area.height();
        let spot = |centre: &Point| {
            let column = ((centre.x - area.x0) * x_scale) as u8;
            let row = ((centre.y - area.y0) * y_scale) as u8;
            Spot { zone: column * ZONES_ACROSS + row, is_on_rim: false }
        };
        let mut spots: Vec<_> = graph.centres.iter().map(spot).collect();
        let mut rim_cells = 0_usize;
        for (cell, &is_on_rim) in (0..).zip(&board.rim) {
            if is_on_rim {
                spots[board.node(cell) as usize].is_on_rim = true;
                rim_cells += 1;
            }
        }
        let zone_count = spots.iter().fold(0_u32, |seen, spot| seen | 1 << spot.zone).count_ones();
        let rim_share = rim_cells as f64 / graph.cells() as f64;
        Self { board, straightness, end_indices, spots, zone_count, rim_share }
    }

    /// Digs up to `max_digs` times for a route of the wanted length. Returns the first that is long
    /// enough and uses the area, or else the longest, cut down to size.
    pub fn route(
        &self,
        wanted: &RangeInclusive<usize>,
        max_digs: usize,
        stream: &mut Stream,
    ) -> Option<Route> {
        let mut best: Option<Route> = None;
        for _ in 0..max_digs {
            if let Some(route) = self.dig(*wanted.start(), &mut best, stream) {
                best = Some(route);
                break;
            }
        }
        let mut route = best?;
        while route.cells.len() > *wanted.end() {
            if !self.shorten(&mut route, wanted, stream) {
                break;
            }
        }
        Some(route)
    }

    /// Digs depth first from a finish. The tunnel from there to the digger is always a path,
    /// so whenever the digger reaches a start, each finish along the tunnel offers a route.
    /// Returns the first good one, and keeps the longest of the others in `longest`.
    fn dig(
        &self,
        min_length: usize,
        longest: &mut Option<Route>,
        stream: &mut Stream,
    ) -> Option<Route> {
        let board = self.board;
        let mut digger = Digger::new(board.carving(), self.straightness);
        let root = digger.begin(board.node(stream.pick(&board.finishes).cell));
        let mut tunnel = vec![Exit { to: root, link: NONE }];
        let mut finish_positions = vec![0];
        let mut checked_length = 0_usize;
        while let Some(&Exit { to: cell, .. }) = tunnel.last() {
            let Some(exit) = digger.step(cell, stream) else {
                tunnel.pop();
                finish_positions.pop_if(|position| *position == tunnel.len());
                continue;
            };
            tunnel.push(exit);
            let [start, finish] = self.end_indices[exit.to as usize];
            if start != NONE
                && let Some(from) = self.pick_finish(start, &tunnel, &finish_positions, min_length)
            {
                let steps = &tunnel[from..];
                let ends = [start as usize, self.finish_index(steps[0].to)];
                // Looking at a long tunnel again for every small change would be slow.
                let has_changed = steps.len().abs_diff(checked_length) >= min_length / 16;
                if steps.len() >= min_length && has_changed {
                    checked_length = steps.len();
                    if self.uses_the_area(steps) {
                        return Some(Route::new(steps, ends));
                    }
                }
                // So would copying it, so a route is kept only if it is clearly longer.
                let record = longest.as_ref().map_or(0, |route| route.cells.len());
                if record < min_length && steps.len() >= min_length.min(record + record / 32 + 1) {
                    *longest = Some(Route::new(steps, ends));
                }
            }
            if finish != NONE {
                finish_positions.push(tunnel.len() - 1);
            }
        }
        None
    }

    fn finish_index(&self, cell: u32) -> usize {
        self.end_indices[cell as usize][1] as usize
    }

    /// Returns the position of a finish along the tunnel that is far from the start at its tip. It
    /// is the last that leaves `min_length` cells, so that little has to be cut, or else the first.
    fn pick_finish(
        &self,
        start: u32,
        tunnel: &[Exit],
        finish_positions: &[usize],
        min_length: usize,
    ) -> Option<usize> {
        let board = self.board;
        let mut distant = finish_positions.iter().copied().filter(|&position| {
            let finish = self.finish_index(tunnel[position].to);
            board.are_far_apart(&board.starts[start as usize], &board.finishes[finish])
        });
        let last_long = distant.clone().rfind(|position| tunnel.len() - position >= min_length);
        last_long.or_else(|| distant.next())
    }

    /// Lists the places where the route passes beside an earlier part of itself.
    fn shortcuts(&self, route: &Route) -> Vec<Shortcut> {
        let graph = self.board.carving();
        let mut positions = vec![0; graph.cells()];
        for (&cell, position) in route.cells.iter().zip(0_u32..) {
            positions[cell as usize] = position;
        }
        let exit_count = graph.exit_count(&route.cells);
        let mut shortcuts = vec![Shortcut::default(); exit_count];
        let mut count = 0;
        for (&cell, first) in route.cells.iter().zip(1..) {
            for exit in graph.exits(cell) {
                // This avoids an `if`, since the processor could not predict it.
                let end = positions[exit.to as usize];
                shortcuts[count] = Shortcut { skipped: [first, end], link: exit.link };
                count += usize::from(end > first);
            }
        }
        shortcuts.truncate(count);
        shortcuts
    }

    /// Takes shortcuts, but never so many that the route gets too short. Middling ones come first,
    /// since their cells make good wrong turns. Returns whether it took any.
    fn shorten(
        &self,
        route: &mut Route,
        wanted: &RangeInclusive<usize>,
        stream: &mut Stream,
    ) -> bool {
        let length = route.cells.len();
        let mut shortcuts = self.shortcuts(route);
        stream.shuffle(&mut shortcuts);
        let mut is_cut = vec![false; length];
        // A shortcut holds its two ends and the cells between, so that no later one cuts them.
        let mut is_held = vec![false; length];
        let mut remaining = length;
        let large = (length / 10).max(4);
        for sizes in [large / 4..=large, large / 16..=large / 4, 1..=large / 16, large..=length] {
            let is_last_resort = *sizes.end() == length;
            for &Shortcut { skipped: [first, end], link } in &shortcuts {
                // A last resort is taken only while no other shortcut has been.
                if remaining <= *wanted.end() || (is_last_resort && remaining < length) {
                    break;
                }
                let skipped = first as usize..end as usize;
                if !sizes.contains(&skipped.len()) {
                    continue;
                }
                let leaves_enough = remaining.saturating_sub(skipped.len()) >= *wanted.start();
                let is_free = || {
                    !is_cut[skipped.start - 1]
                        && !is_cut[skipped.end]
                        && !is_held[skipped.clone()].contains(&true)
                };
                if leaves_enough && is_free() {
                    is_cut[skipped.clone()].fill(true);
                    is_held[skipped.start - 1..=skipped.end].fill(true);
                    route.links[skipped.end] = link;
                    remaining -= skipped.len();
                }
            }
        }
        route.remove(&is_cut);
        remaining < length
    }

    /// Returns whether a route visits most zones, and is on the rim little more than cells in
    /// general are.
    fn uses_the_area(&self, steps: &[Exit]) -> bool {
        let mut visited_zones = 0_u32;
        let mut rim_steps = 0;
        for step in steps {
            let spot = self.spots[step.to as usize];
            visited_zones |= 1 << spot.zone;
            rim_steps += u32::from(spot.is_on_rim);
        }
        let visits_most_zones = visited_zones.count_ones() * 16 >= self.zone_count * 11;
        let max_rim_steps = (1.2 * self.rim_share + 0.02) * steps.len() as f64 + 2.0;
        visits_most_zones && f64::from(rim_steps) <= max_rim_steps
    }
}

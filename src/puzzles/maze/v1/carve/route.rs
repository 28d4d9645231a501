//! The first half of `auto`: a long route that uses the whole area and keeps off the edge.

use std::ops::RangeInclusive;

use super::dig::Digger;
use crate::puzzles::maze::v1::board::Board;
use crate::puzzles::maze::v1::graph::{Exit, NONE};
use crate::random::Stream;

/// The board is seen as this many zones each way, and a route should visit most of them.
const ZONES: f64 = 4.0;

/// A way through the graph that algorithms carve.
pub struct Route {
    /// From the start to the finish.
    pub cells: Vec<u32>,
    /// For each cell but the first, the link that leads into it.
    pub(super) links: Vec<u32>,
    /// Which of the board's starts and finishes it joins.
    pub ends: [usize; 2],
}

impl Route {
    /// From a tunnel that was dug from the finish.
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
}

/// The length of a route that is long for its board and leaves room for wrong turns.
pub fn good_length(board: &Board) -> f64 {
    let cells = board.carving().cells() as f64;
    // A backtracker's paths have a fractal dimension near 13/8.
    (1.55 * libm::pow(cells, 13.0 / 16.0)).min(0.46 * cells).max(2.0)
}

pub struct Planner<'a> {
    board: &'a Board,
    straightness: Option<f64>,
    /// For each cell, which start and which finish it is, or `NONE`.
    ends_at: Vec<[u32; 2]>,
    /// For each cell its zone, and whether it is on the rim.
    spots: Vec<(u8, bool)>,
    zones: u32,
    rim_share: f64,
}

impl<'a> Planner<'a> {
    pub fn new(board: &'a Board, straightness: Option<f64>) -> Self {
        let graph = board.carving();
        let area = board.bounds;
        let mut ends_at = vec![[NONE; 2]; graph.cells()];
        for (side, ends) in [&board.starts, &board.finishes].into_iter().enumerate() {
            for (end, number) in ends.iter().zip(0..) {
                ends_at[board.node(end.cell) as usize][side] = number;
            }
        }
        let across = ZONES * 0.999 / area.width();
        let down = ZONES * 0.999 / area.height();
        let zone =
            |x: f64, y: f64| ((x - area.x0) * across) as u8 * 4 + ((y - area.y0) * down) as u8;
        let mut spots: Vec<_> = graph.centres.iter().map(|at| (zone(at.x, at.y), false)).collect();
        let rim = (0..).zip(&board.rim).filter(|(_, on)| **on);
        let on_rim = rim.map(|(cell, _)| spots[board.node(cell) as usize].1 = true).count();
        let zones = spots.iter().fold(0_u32, |seen, spot| seen | 1 << spot.0).count_ones();
        let rim_share = on_rim as f64 / graph.cells() as f64;
        Self { board, straightness, ends_at, spots, zones, rim_share }
    }

    /// A route as near the wanted length as `digs` digs allow: the first that is long enough and
    /// uses the area, cut down to size; or else the longest.
    pub fn route(
        &self,
        wanted: &RangeInclusive<usize>,
        digs: usize,
        stream: &mut Stream,
    ) -> Option<Route> {
        let mut best: Option<Route> = None;
        for _ in 0..digs {
            if let Some(route) = self.dig(*wanted.start(), &mut best, stream) {
                best = Some(route);
                break;
            }
        }
        let mut route = best?;
        while route.cells.len() > *wanted.end() && self.shorten(&mut route, wanted, stream) {}
        Some(route)
    }

    /// Digs depth first from a finish. The tunnel from there to the digger is always a path,
    /// so whenever the digger reaches a start, each finish along the tunnel offers a route.
    /// Returns the first good one, and keeps the longest of the others in `longest`.
    fn dig(&self, least: usize, longest: &mut Option<Route>, stream: &mut Stream) -> Option<Route> {
        let board = self.board;
        let graph = self.board.carving();
        let mut digger = Digger::new(graph, self.straightness);
        let root = digger.begin(board.node(stream.pick(&board.finishes).cell));
        let mut tunnel = vec![Exit { to: root, link: NONE }];
        let mut finishes = vec![0];
        let mut checked = 0_usize;
        while let Some(&Exit { to: cell, .. }) = tunnel.last() {
            let Some(exit) = digger.step(cell, stream) else {
                tunnel.pop();
                finishes.pop_if(|at| *at == tunnel.len());
                continue;
            };
            tunnel.push(exit);
            let [start, finish] = self.ends_at[exit.to as usize];
            if start != NONE {
                let ends = |from: usize| {
                    [start, self.ends_at[tunnel[from].to as usize][1]].map(|end| end as usize)
                };
                let mut far = finishes.iter().copied().filter(|&from| {
                    let [start, finish] = ends(from);
                    board.are_far_apart(&board.starts[start], &board.finishes[finish])
                });
                // The last finish that leaves enough, so that little has to be cut.
                let from =
                    far.clone().rfind(|from| tunnel.len() - from >= least).or_else(|| far.next());
                if let Some(from) = from {
                    let steps = &tunnel[from..];
                    // Looking at a long tunnel again for every small change would be slow.
                    if steps.len() >= least && steps.len().abs_diff(checked) >= least / 16 {
                        checked = steps.len();
                        if self.uses_the_area(steps) {
                            return Some(Route::new(steps, ends(from)));
                        }
                    }
                    let known = longest.as_ref().map_or(0, |route| route.cells.len());
                    if known < least && steps.len() >= least.min(known + known / 32 + 1) {
                        *longest = Some(Route::new(steps, ends(from)));
                    }
                }
            }
            finishes.extend((finish != NONE).then_some(tunnel.len() - 1));
        }
        None
    }

    /// Takes short cuts where the route passes itself: middling ones first, whose cells make good
    /// wrong turns, and never so many that it gets too short. Returns whether it found any.
    fn shorten(
        &self,
        route: &mut Route,
        wanted: &RangeInclusive<usize>,
        stream: &mut Stream,
    ) -> bool {
        let graph = self.board.carving();
        let length = route.cells.len();
        let mut places = vec![0; graph.cells()];
        for (&cell, place) in route.cells.iter().zip(0_u32..) {
            places[cell as usize] = place;
        }
        let mut cuts = Vec::new();
        for (from, &cell) in route.cells.iter().enumerate() {
            let ahead =
                graph.exits(cell).iter().map(|exit| (places[exit.to as usize] as usize, exit.link));
            cuts.extend(
                ahead.filter(|&(to, _)| to > from + 1).map(|(to, link)| (from + 1..to, link)),
            );
        }
        stream.shuffle(&mut cuts);
        // A cut's own two ends stay, and no later cut may take them.
        let mut is_cut = vec![false; length];
        let mut is_held = vec![false; length];
        let mut left = length;
        let most = (length / 10).max(4);
        for sizes in [most / 4..=most, most / 16..=most / 4, 1..=most / 16, most..=length] {
            for (cells, link) in cuts.iter().filter(|(cells, _)| sizes.contains(&cells.len())) {
                let is_free = || {
                    !is_cut[cells.start - 1]
                        && !is_cut[cells.end]
                        && !is_held[cells.clone()].contains(&true)
                };
                let is_last_resort = *sizes.end() == length && left < length;
                if left > *wanted.end()
                    && left - cells.len().min(left) >= *wanted.start()
                    && !is_last_resort
                    && is_free()
                {
                    is_cut[cells.clone()].fill(true);
                    is_held[cells.start - 1..=cells.end].fill(true);
                    route.links[cells.end] = *link;
                    left -= cells.len();
                }
            }
        }
        for list in [&mut route.cells, &mut route.links] {
            let mut is_cut = is_cut.iter();
            list.retain(|_| is_cut.next() == Some(&false));
        }
        left < length
    }

    /// Whether a route visits most zones, and is on the rim little more than cells in general are.
    fn uses_the_area(&self, steps: &[Exit]) -> bool {
        let (zones, on_rim) = steps.iter().fold((0_u32, 0), |(zones, on_rim), step| {
            let (zone, is_rim) = self.spots[step.to as usize];
            (zones | 1 << zone, on_rim + u32::from(is_rim))
        });
        let rim_allowed = (1.2 * self.rim_share + 0.02) * steps.len() as f64 + 2.0;
        zones.count_ones() * 16 >= self.zones * 11 && f64::from(on_rim) <= rim_allowed
    }
}

//! `auto`: lays the route first, then grows wrong turns from it that tempt from both ends.

use std::ops::RangeInclusive;

use super::dig::Digger;
use crate::geometry::unit;
use crate::maze::board::Board;
use crate::maze::graph::{Exit, NONE};
use crate::random::Stream;

/// The board is seen as this many zones each way, and a route should visit most of them.
const ZONES: f64 = 4.0;
/// How far one wrong branch grows before the next has its turn.
const TURN: usize = 10;

/// A way through the graph that algorithms carve.
pub struct Route {
    /// From the start to the finish.
    pub cells: Vec<u32>,
    links: Vec<u32>,
    /// Which of the board's starts and finishes it joins.
    pub ends: [usize; 2],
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
    /// How often digging heads straight for the far end, to make a short route.
    haste: f64,
}

impl<'a> Planner<'a> {
    pub fn new(board: &'a Board, straightness: Option<f64>) -> Self {
        let (graph, area) = (board.carving(), board.bounds);
        let mut ends_at = vec![[NONE; 2]; graph.cells()];
        for (side, ends) in [&board.starts, &board.finishes].into_iter().enumerate() {
            for (end, number) in ends.iter().zip(0..) {
                ends_at[board.node(end.cell) as usize][side] = number;
            }
        }
        let (across, down) = (ZONES * 0.999 / area.width(), ZONES * 0.999 / area.height());
        let zone =
            |x: f64, y: f64| ((x - area.x0) * across) as u8 * 4 + ((y - area.y0) * down) as u8;
        let mut spots: Vec<_> = graph.centres.iter().map(|at| (zone(at.x, at.y), false)).collect();
        let rim = (0..).zip(&board.rim).filter(|(_, on)| **on);
        let on_rim = rim.map(|(cell, _)| spots[board.node(cell) as usize].1 = true).count();
        let zones = spots.iter().fold(0_u32, |seen, spot| seen | 1 << spot.0).count_ones();
        let rim_share = on_rim as f64 / graph.cells() as f64;
        Self { board, straightness, ends_at, spots, zones, rim_share, haste: 0.0 }
    }

    /// The best route that `digs` digs find: first by length, then by how it uses the area.
    pub fn route(
        &mut self,
        wanted: &RangeInclusive<usize>,
        digs: usize,
        stream: &mut Stream,
    ) -> Option<Route> {
        let mut best: Option<(f64, Route)> = None;
        for dig in 0..digs {
            // A short route cannot go everywhere, so after a while the length alone counts.
            let is_fussy = dig < 8 && self.haste == 0.0;
            let Some((cost, route)) = self.dig(wanted, is_fussy, stream) else { continue };
            if route.cells.len() > wanted.end() * 21 / 20 && dig > 0 {
                self.haste = (self.haste + 0.04).min(0.9);
            } else if route.cells.len() < *wanted.start() {
                self.haste = (self.haste - 0.04).max(0.0);
            }
            if cost == 0.0 {
                return Some(route);
            }
            best = best.filter(|best| best.0 <= cost).or(Some((cost, route)));
        }
        best.map(|(_, route)| route)
    }

    /// Digs depth first from a finish. The tunnel from there to the digger is always a path,
    /// so whenever the digger reaches a start, each finish along the tunnel offers a route.
    fn dig(
        &self,
        wanted: &RangeInclusive<usize>,
        is_fussy: bool,
        stream: &mut Stream,
    ) -> Option<(f64, Route)> {
        let (board, graph) = (self.board, self.board.carving());
        let mut digger = Digger::new(graph, self.straightness);
        let root = digger.begin(board.node(stream.pick(&board.finishes).cell));
        let goal = board.graph.centre(stream.pick(&board.starts).cell);
        let mut tunnel = vec![Exit { to: root, link: NONE }];
        let mut finishes = vec![0];
        let mut best: Option<(f64, Vec<Exit>, [usize; 2])> = None;
        while let Some(&Exit { to: cell, .. }) = tunnel.last() {
            let hurries = self.haste > 0.0 && stream.chance(self.haste);
            let Some(exit) = digger.step(cell, hurries.then(|| goal - graph.centre(cell)), stream)
            else {
                tunnel.pop();
                finishes.pop_if(|at| *at == tunnel.len());
                continue;
            };
            tunnel.push(exit);
            let [start, finish] = self.ends_at[exit.to as usize];
            for &from in finishes.iter().filter(|_| start != NONE) {
                let ends =
                    [start, self.ends_at[tunnel[from].to as usize][1]].map(|end| end as usize);
                let length = tunnel.len() - from;
                let miss =
                    wanted.start().saturating_sub(length) + length.saturating_sub(*wanted.end());
                let mut cost = miss as f64 / *wanted.end() as f64;
                // Copying a long tunnel for every small gain would be slow.
                let gains = |cost: f64| best.as_ref().is_none_or(|best| cost < 0.9 * best.0);
                if !gains(cost)
                    || !board.are_far_apart(&board.starts[ends[0]], &board.finishes[ends[1]])
                {
                    continue;
                }
                if is_fussy && (miss > 0 || !self.uses_the_area(&tunnel[from..])) {
                    cost += 0.001;
                }
                if gains(cost) {
                    best = Some((cost, tunnel[from..].to_vec(), ends));
                }
            }
            if best.as_ref().is_some_and(|best| best.0 == 0.0) {
                break;
            }
            finishes.extend((finish != NONE).then_some(tunnel.len() - 1));
        }
        best.map(|(cost, steps, ends)| {
            let cells = steps.iter().rev().map(|step| step.to).collect();
            (cost, Route { cells, links: steps[1..].iter().map(|step| step.link).collect(), ends })
        })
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

    /// Each wall beside the route, from the start on, with how much a door there would tempt
    /// solvers from both ends: from -1 to 1. The two ends get none, so nothing lies beyond them.
    pub fn offers(&self, route: &Route) -> Vec<(f64, Exit)> {
        let graph = self.board.carving();
        let mut on_route = vec![false; graph.cells()];
        route.cells.iter().for_each(|&cell| on_route[cell as usize] = true);
        let goals =
            [route.cells[0], route.cells[route.cells.len() - 1]].map(|end| graph.centre(end));
        let mut offers = Vec::with_capacity(route.cells.len());
        for three in route.cells.windows(3) {
            let cell = three[1];
            for exit in graph.exits(cell).iter().filter(|exit| !on_route[exit.to as usize]) {
                let gain = |goal, right: u32| {
                    let lead = graph.centre(exit.to) - graph.centre(right);
                    lead.dot(unit(goal - graph.centre(cell)))
                };
                let gains = [gain(goals[0], three[0]), gain(goals[1], three[2])];
                let lure = 0.5 * gains[0].min(gains[1]) + 0.15 * (gains[0] + gains[1]);
                offers.push((lure.clamp(-1.0, 1.0), *exit));
            }
        }
        offers
    }

    /// Opens the route and fills the rest with wrong branches. With `lure` at 1 they leave by
    /// the most tempting doors, and at -1 by the least.
    pub fn branch(
        &self,
        route: &Route,
        offers: &[(f64, Exit)],
        lure: f64,
        open: &mut [bool],
        stream: &mut Stream,
    ) {
        let graph = self.board.carving();
        let mut digger = Digger::new(graph, self.straightness);
        route.links.iter().for_each(|&link| open[link as usize] = true);
        route.cells.iter().for_each(|&cell| _ = digger.begin(cell));
        let enter = |digger: &mut Digger<'_>, door: Exit, open: &mut [bool]| {
            (!digger.is_dug(door.to)).then(|| {
                open[door.link as usize] = true;
                digger.begin(door.to)
            })
        };
        // First the best door of each stretch, all growing in turns so that all grow deep.
        let stretch = (0.55 * (graph.cells() as f64).sqrt()) as usize + 2;
        let appeal: Vec<_> = offers
            .iter()
            .map(|offer| (lure * offer.0 + 0.3 * stream.fraction(), offer.1))
            .collect();
        let best = appeal
            .chunks(stretch)
            .filter_map(|doors| doors.iter().max_by(|a, b| a.0.total_cmp(&b.0)));
        let mut heads: Vec<_> = best.filter_map(|door| enter(&mut digger, door.1, open)).collect();
        while !heads.is_empty() {
            heads.retain_mut(|head| {
                digger.tunnel(*head, TURN, open, stream).map(|at| *head = at).is_some()
            });
        }
        // Then the pockets that the route has cut off, again by their best doors.
        let mut pockets: Vec<_> =
            appeal.into_iter().filter(|door| !digger.is_dug(door.1.to)).collect();
        pockets.sort_by(|a, b| b.0.total_cmp(&a.0));
        let at_ends =
            [route.cells[0], route.cells[route.cells.len() - 1]].map(|end| graph.exits(end));
        for door in pockets.iter().map(|door| &door.1).chain(at_ends.into_iter().flatten()) {
            if let Some(cell) = enter(&mut digger, *door, open) {
                digger.tunnel(cell, usize::MAX, open, stream);
            }
        }
    }
}

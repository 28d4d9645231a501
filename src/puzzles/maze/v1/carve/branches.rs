//! The second half of `auto`: deep wrong turns beside the route, that tempt from both ends.

use super::dig::Digger;
use super::route::Route;
use crate::geometry::unit;
use crate::puzzles::maze::v1::graph::{Exit, Graph};
use crate::random::Stream;

/// How far one wrong branch grows before the next has its turn.
const TURN: usize = 10;

pub struct Branches<'a> {
    graph: &'a Graph,
    route: &'a Route,
    /// Each wall beside the route, from the start on, with how much a door there would tempt
    /// solvers from both ends: from -1 to 1. The two ends get none, so nothing lies beyond them.
    offers: Vec<(f64, Exit)>,
}

impl<'a> Branches<'a> {
    pub fn new(graph: &'a Graph, route: &'a Route) -> Self {
        let mut on_route = vec![false; graph.cells()];
        for &cell in route.cells.iter() {
            on_route[cell as usize] = true;
        }
        let [start, finish] = route.end_cells().map(|end| graph.centre(end));
        let mut offers = Vec::with_capacity(route.cells.len());
        for three in route.cells.windows(3) {
            let [before, here, after] = [0, 1, 2].map(|at| graph.centre(three[at]));
            let back = unit(start - here);
            let onward = unit(finish - here);
            for exit in graph.exits(three[1]).iter().filter(|exit| !on_route[exit.to as usize]) {
                let beyond = graph.centre(exit.to);
                let gains = [(beyond - before).dot(back), (beyond - after).dot(onward)];
                let lure = 0.5 * gains[0].min(gains[1]) + 0.15 * (gains[0] + gains[1]);
                offers.push((lure.clamp(-1.0, 1.0), *exit));
            }
        }
        Self { graph, route, offers }
    }

    /// Opens the route and fills the rest with wrong branches. With `lure` at 1 they leave by
    /// the most tempting doors, and at -1 by the least.
    pub fn grow(
        &self,
        lure: f64,
        straightness: Option<f64>,
        open: &mut [bool],
        stream: &mut Stream,
    ) {
        let Self { graph, route, offers } = self;
        let mut digger = Digger::new(graph, straightness);
        for &link in route.links[1..].iter() {
            open[link as usize] = true;
        }
        for &cell in route.cells.iter() {
            digger.begin(cell);
        }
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
        let at_ends = route.end_cells().map(|end| graph.exits(end));
        for door in pockets.iter().map(|door| &door.1).chain(at_ends.into_iter().flatten()) {
            if let Some(cell) = enter(&mut digger, *door, open) {
                digger.tunnel(cell, usize::MAX, open, stream);
            }
        }
    }
}

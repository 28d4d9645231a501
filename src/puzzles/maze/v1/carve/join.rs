//! Algorithms that join cells with no sense of direction.

use crate::geometry::{Point, bounds};
use crate::puzzles::maze::v1::graph::{Exit, Graph, Sets};
use crate::random::Stream;

/// Randomised Prim: opens a wall picked at random from those around the maze so far.
pub fn prim(graph: &Graph, open: &mut [bool], stream: &mut Stream) {
    let mut is_in = vec![false; graph.cells()];
    let first = stream.below(graph.cells());
    is_in[first] = true;
    let mut walls = graph.exits(first as u32).to_vec();
    while !walls.is_empty() {
        let wall = walls.swap_remove(stream.below(walls.len()));
        if !std::mem::replace(&mut is_in[wall.to as usize], true) {
            open[wall.link as usize] = true;
            walls.extend(graph.exits(wall.to).iter().filter(|exit| !is_in[exit.to as usize]));
        }
    }
}

pub fn kruskal(graph: &Graph, open: &mut [bool], stream: &mut Stream) {
    let mut links = Vec::from_iter(0..graph.links.len() as u32);
    stream.shuffle(&mut links);
    open_in_order(graph, &links, open);
}

/// Opens each link that joins two parts that are still apart.
fn open_in_order(graph: &Graph, links: &[u32], open: &mut [bool]) {
    let mut parts = Sets::new(graph.cells());
    for &link in links {
        let [a, b] = graph.links[link as usize];
        open[link as usize] |= parts.join(a, b);
    }
}

/// Loop-erased random walks, which make every possible maze equally likely.
pub fn wilson(graph: &Graph, open: &mut [bool], stream: &mut Stream) {
    let mut is_in = vec![false; graph.cells()];
    is_in[stream.below(graph.cells())] = true;
    let mut left_by = vec![Exit::default(); graph.cells()];
    for first in 0..graph.cells() {
        let mut cell = first;
        while !is_in[cell] {
            left_by[cell] = *stream.pick(graph.exits(cell as u32));
            cell = left_by[cell].to as usize;
        }
        cell = first;
        while !std::mem::replace(&mut is_in[cell], true) {
            open[left_by[cell].link as usize] = true;
            cell = left_by[cell].to as usize;
        }
    }
}

/// Splits regions by straight cuts down to single cells, then undoes the cuts from the last to
/// the first, with as few doors in each as join its sides. In a rectangle that is one door, and
/// this is recursive division.
pub fn divide(graph: &Graph, open: &mut [bool], stream: &mut Stream) {
    let ends = |link: u32| graph.links[link as usize].map(|cell| graph.centre(cell));
    let mut links = Vec::from_iter(0..graph.links.len() as u32);
    let mut regions = Vec::from_iter(std::iter::once(0..links.len()));
    while let Some(region) = regions.pop() {
        let own = &mut links[region.clone()];
        if own.len() < 2 {
            continue;
        }
        let area = bounds(own.iter().flat_map(|&link| ends(link)));
        let upright = stream.fraction() * (area.width() + area.height()) < area.width();
        let place = |point: Point| if upright { point.x } else { point.y };
        let (low, high) = if upright { (area.x0, area.x1) } else { (area.y0, area.y1) };
        let cut = low + (high - low) * stream.fraction();
        // Links before the cut come first, then those after it, and last those that it cuts.
        let mut before = 0;
        let mut at = 0;
        let mut after = own.len();
        while at < after {
            match ends(own[at]).map(|end| place(end) <= cut) {
                [true, true] => {
                    own.swap(before, at);
                    (before, at) = (before + 1, at + 1);
                }
                [false, false] => at += 1,
                _ => {
                    after -= 1;
                    own.swap(at, after);
                }
            }
        }
        stream.shuffle(&mut own[after..]);
        if high > low {
            let [start, middle, end] = [0, before, after].map(|at| region.start + at);
            regions.extend([start..middle, middle..end]);
        }
    }
    open_in_order(graph, &links, open);
}

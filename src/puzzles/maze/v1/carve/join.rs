//! Algorithms that join cells with no sense of direction.

use crate::geometry::{Point, bounds};
use crate::puzzles::maze::v1::graph::{Exit, Graph, Sets};
use crate::random::Stream;

/// Runs randomised Prim, which opens a wall picked at random from those around the maze so far.
pub fn prim(graph: &Graph, open: &mut [bool], stream: &mut Stream) {
    let mut is_in = vec![false; graph.cells()];
    let first = stream.below(graph.cells());
    is_in[first] = true;
    let mut walls = graph.exits(first as u32).to_vec();
    while !walls.is_empty() {
        let wall = walls.swap_remove(stream.below(walls.len()));
        if !is_in[wall.to as usize] {
            is_in[wall.to as usize] = true;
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

/// Carves by loop-erased random walks, which make every possible maze equally likely.
pub fn wilson(graph: &Graph, open: &mut [bool], stream: &mut Stream) {
    let mut is_in = vec![false; graph.cells()];
    is_in[stream.below(graph.cells())] = true;
    // Only the last exit taken from each cell is kept, which erases the walk's loops.
    let mut left_by = vec![Exit::default(); graph.cells()];
    for first in 0..graph.cells() {
        let mut cell = first;
        while !is_in[cell] {
            left_by[cell] = *stream.pick(graph.exits(cell as u32));
            cell = left_by[cell].to as usize;
        }
        cell = first;
        while !is_in[cell] {
            is_in[cell] = true;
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
        let inside = &mut links[region.clone()];
        if inside.len() < 2 {
            continue;
        }
        let area = bounds(inside.iter().flat_map(|&link| ends(link)));
        let is_upright = stream.fraction() * (area.width() + area.height()) < area.width();
        let coordinate = |point: Point| if is_upright { point.x } else { point.y };
        let (low, high) = if is_upright { (area.x0, area.x1) } else { (area.y0, area.y1) };
        let cut = low + (high - low) * stream.fraction();
        let [first_after, first_crossing] =
            partition(inside, |link| ends(link).map(|end| coordinate(end) <= cut));
        stream.shuffle(&mut inside[first_crossing..]);
        if high > low {
            let middle = region.start + first_after;
            regions.extend([region.start..middle, middle..region.start + first_crossing]);
        }
    }
    open_in_order(graph, &links, open);
}

/// Puts the links that lie before a cut first, then those after it, and last those that cross it.
/// Returns where the second and the third group begin.
fn partition(links: &mut [u32], are_ends_before: impl Fn(u32) -> [bool; 2]) -> [usize; 2] {
    let mut first_after = 0;
    let mut first_crossing = links.len();
    let mut index = 0;
    while index < first_crossing {
        match are_ends_before(links[index]) {
            [true, true] => {
                links.swap(first_after, index);
                first_after += 1;
                index += 1;
            }
            [false, false] => index += 1,
            _ => {
                first_crossing -= 1;
                links.swap(index, first_crossing);
            }
        }
    }
    [first_after, first_crossing]
}

//! Makes loops by opening dead ends.

use crate::puzzles::maze::v1::graph::Graph;
use crate::random::Stream;

/// Opens `share` of the dead ends.
pub fn braid(graph: &Graph, share: f64, open: &mut [bool], stream: &mut Stream) {
    if share == 0.0 {
        return;
    }
    let is_dead_end = |cell: u32, open: &[bool]| graph.passages(cell, open).count() == 1;
    let mut dead_ends: Vec<_> =
        (0..graph.cells() as u32).filter(|&cell| is_dead_end(cell, open)).collect();
    stream.shuffle(&mut dead_ends);
    let wanted = (share * dead_ends.len() as f64).round() as usize;
    let mut opened = 0;
    for cell in dead_ends {
        if opened >= wanted || !is_dead_end(cell, open) {
            continue;
        }
        // The wall that is most nearly straight ahead is opened, because opening a side can leave a
        // room with no wall in its middle.
        let behind = graph.passages(cell, open).next().map_or(cell, |exit| exit.to);
        let straightness = |to: u32| graph.heading(behind, cell).dot(graph.heading(cell, to));
        let walls = graph.exits(cell).iter().filter(|exit| !open[exit.link as usize]);
        if let Some(wall) = walls.max_by(|a, b| straightness(a.to).total_cmp(&straightness(b.to))) {
            opened += if is_dead_end(wall.to, open) { 2 } else { 1 };
            open[wall.link as usize] = true;
        }
    }
}

//! A maze whose route covers a picture, after Okamoto and Uehara's picturesque mazes (2009).
//!
//! Each pixel of the picture is a block of four cells. The route runs through a trunk of blocks
//! from top to bottom, and every other block is spliced into it as a loop. Outside the picture,
//! blocks are joined in the same way, so that the walls there look no different.

use std::collections::{HashSet, VecDeque};

use super::graph::{Graph, Sets};
use super::paths::ShortestPaths;
use super::{Board, Carving, Score};
use crate::geometry::{Point, sides, surrounds};
use crate::random::{Digest, Stream};
use crate::shape::Outline;
use crate::sorting::Sort;

/// The fewest pixels that a picture needs.
const MIN_PIXELS: usize = 24;
/// The most pixels that may be added to join a picture's parts, as a share of those that it has.
const MAX_JOINING: f64 = 0.2;
/// The most trunks that are dug in search of one that shuts no block out.
const MAX_TRUNKS: usize = 60;
/// The chance that a trunk takes a random step instead of one toward its goal. Its blocks have a
/// texture of their own, so it is kept short.
const WANDERING: f64 = 0.4;
/// The share of the picture's outline that is opened, so that it is not one long wall.
const OUTLINE_DOORS: f64 = 0.4;

/// Cells or blocks in rows, numbered from the top left.
#[derive(Clone, Copy)]
struct Rows {
    across: usize,
    down: usize,
}

impl Rows {
    /// Returns the Manhattan distance between two places.
    fn steps(self, from: usize, to: usize) -> usize {
        (from / self.across).abs_diff(to / self.across)
            + (from % self.across).abs_diff(to % self.across)
    }

    fn neighbours(self, index: usize) -> impl Iterator<Item = usize> {
        let column = index % self.across;
        let row = index / self.across;
        let above = index.checked_sub(self.across);
        let left = (column > 0).then(|| index - 1);
        let right = (column + 1 < self.across).then_some(index + 1);
        let below = (row + 1 < self.down).then_some(index + self.across);
        [above, left, right, below].into_iter().flatten()
    }
}

/// A set of links, each stored as a pair of cells with the lower number first.
#[derive(Default)]
struct Links(HashSet<[usize; 2]>);

fn pair([a, b]: [usize; 2]) -> [usize; 2] {
    [a.min(b), a.max(b)]
}

impl Links {
    fn has(&self, cells: [usize; 2]) -> bool {
        self.0.contains(&pair(cells))
    }

    /// Links each of `cells` to the next.
    fn add_line(&mut self, cells: &[usize]) {
        self.0.extend(cells.windows(2).map(|two| pair([two[0], two[1]])));
    }
}

/// The order in which links are opened. Each is opened unless it would close a loop.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Priority {
    Route,
    OutlineDoor,
    Camouflage,
    Rest,
}

/// A route that covers the picture, or most of it.
struct Cover {
    links: Links,
    /// The first and the last cell of the route.
    ends: [usize; 2],
    /// The number of dark blocks that the route does not reach.
    missed: usize,
}

/// A picture in blocks of four cells.
pub struct Mosaic {
    cells: Rows,
    blocks: Rows,
    /// Whether each block is part of the picture.
    is_dark: Vec<bool>,
}

impl Mosaic {
    /// Scales the picture up as far as leaves a light block all round. Returns `None` if it is lost
    /// at this size.
    pub fn new(picture: &Outline, across: u32, down: u32) -> Option<Self> {
        let cells = Rows { across: across as usize, down: down as usize };
        let blocks = Rows { across: cells.across / 2, down: cells.down / 2 };
        let [width, height] = [blocks.across, blocks.down].map(|count| count as f64);
        let scale = (width - 2.0).min((height - 2.0) / picture.height);
        let outline: Vec<_> =
            picture.region.contours().flat_map(|contour| sides(contour)).collect();
        let is_dark = |block: usize| {
            let column = (block % blocks.across) as f64;
            let row = (block / blocks.across) as f64;
            let x = (column + 0.5 - width / 2.0) / scale + 0.5;
            let y = (row + 0.5 - height / 2.0) / scale + picture.height / 2.0;
            scale > 0.0 && surrounds(outline.iter().copied(), Point::new(x, y))
        };
        let mut mosaic = Self {
            cells,
            blocks,
            is_dark: (0..blocks.across * blocks.down).map(is_dark).collect(),
        };
        let pixels = mosaic.dark().count();
        if pixels < MIN_PIXELS {
            return None;
        }
        mosaic.join_parts();
        (mosaic.dark().count() as f64 <= (1.0 + MAX_JOINING) * pixels as f64).then_some(mosaic)
    }

    fn dark(&self) -> impl DoubleEndedIterator<Item = usize> {
        (0..self.is_dark.len()).filter(|&block| self.is_dark[block])
    }

    /// Spreads from one part, over dark blocks first, and darkens the way to each other part.
    fn join_parts(&mut self) {
        let mut came_from = vec![None; self.is_dark.len()];
        let mut waiting = VecDeque::from_iter(self.dark().take(1).map(|first| [first; 2]));
        while let Some([block, before]) = waiting.pop_front() {
            if came_from[block].is_some() {
                continue;
            }
            came_from[block] = Some(before);
            if self.is_dark[block] {
                let mut behind = before;
                while !self.is_dark[behind] {
                    self.is_dark[behind] = true;
                    behind = came_from[behind].unwrap_or(behind);
                }
            }
            for next in self.blocks.neighbours(block) {
                if self.is_dark[next] {
                    waiting.push_front([next, block]);
                } else {
                    waiting.push_back([next, block]);
                }
            }
        }
    }

    /// Returns the four cells of a block, clockwise from the top left.
    fn corners(&self, block: usize) -> [usize; 4] {
        let first =
            2 * (block / self.blocks.across * self.cells.across + block % self.blocks.across);
        [first, first + 1, first + self.cells.across + 1, first + self.cells.across]
    }

    /// Returns each cell of a block that faces the next block, with the cell that it faces.
    fn facing(&self, block: usize, next: usize) -> Vec<[usize; 2]> {
        let others = self.corners(next);
        let faced =
            |cell| Some([cell, self.cells.neighbours(cell).find(|other| others.contains(other))?]);
        self.corners(block).into_iter().filter_map(faced).collect()
    }

    /// Digs a winding way over dark blocks, from the top of the picture to its bottom.
    fn trunk(&self, stream: &mut Stream) -> Option<Vec<usize>> {
        let in_row_of = |end: usize| {
            Vec::from_iter(
                self.dark().filter(|block| block / self.blocks.across == end / self.blocks.across),
            )
        };
        let last = *stream.pick(&in_row_of(self.dark().next_back()?));
        let mut trunk = vec![*stream.pick(&in_row_of(self.dark().next()?))];
        let mut is_free = self.is_dark.clone();
        while let Some(&block) = trunk.last()
            && block != last
        {
            is_free[block] = false;
            let free = Vec::from_iter(self.blocks.neighbours(block).filter(|&next| is_free[next]));
            if free.is_empty() {
                trunk.pop();
            } else if stream.chance(WANDERING) {
                trunk.push(*stream.pick(&free));
            } else {
                trunk.push(*free.iter().min_by_key(|&&next| self.blocks.steps(next, last))?);
            }
        }
        Some(trunk)
    }

    /// Returns a path through all four cells of each block of the trunk. A block that is entered at
    /// one corner can be left at either corner beside it, and one of those two faces each way.
    fn path_through(&self, trunk: &[usize]) -> Option<Vec<usize>> {
        let mut path = Vec::new();
        let mut entry = self.corners(*trunk.first()?)[0];
        for (index, &block) in trunk.iter().enumerate() {
            // The last block is left downward.
            let next = trunk.get(index + 1).copied().unwrap_or(block + self.blocks.across);
            let [exit, beyond] = self
                .facing(block, next)
                .into_iter()
                .find(|[exit, _]| self.cells.neighbours(entry).any(|beside| beside == *exit))?;
            let mut corners = self.corners(block);
            let first = corners.iter().position(|&cell| cell == entry)?;
            corners.rotate_left(first);
            if corners[1] == exit {
                corners[1..].reverse();
            }
            path.extend(corners);
            entry = beyond;
        }
        Some(path)
    }

    /// Splices in each free block that can be reached from those in `reached`. Returns how many.
    fn splice(
        &self,
        links: &mut Links,
        mut reached: Vec<usize>,
        is_free: &mut [bool],
        stream: &mut Stream,
    ) -> usize {
        let mut count = 0;
        while let Some(&block) = reached.last() {
            // A block can be spliced in only where the two cells that face it are linked.
            let options: Vec<_> = self
                .blocks
                .neighbours(block)
                .filter(|&next| is_free[next])
                .map(|next| (next, self.facing(block, next)))
                .filter(|(_, facing)| links.has([facing[0][0], facing[1][0]]))
                .collect();
            if options.is_empty() {
                reached.pop();
                continue;
            }
            let (next, facing) = stream.pick(&options);
            self.add_loop(links, *next);
            // The two links along the shared side give way to two links across it.
            for (side, across) in facing.iter().enumerate() {
                links.0.remove(&pair([facing[0][side], facing[1][side]]));
                links.add_line(across);
            }
            is_free[*next] = false;
            reached.push(*next);
            count += 1;
        }
        count
    }

    fn add_loop(&self, links: &mut Links, block: usize) {
        let corners = self.corners(block);
        links.add_line(&[&corners[..], &corners[..1]].concat());
    }

    /// Returns the first route that covers the whole picture, or else the one that misses least.
    fn cover(&self, stream: &mut Stream) -> Option<Cover> {
        let mut best: Option<Cover> = None;
        for _ in 0..MAX_TRUNKS {
            let mut trunk = self.trunk(stream)?;
            let path = self.path_through(&trunk)?;
            let mut links = Links::default();
            links.add_line(&path);
            let mut is_free = self.is_dark.clone();
            for &block in &trunk {
                is_free[block] = false;
            }
            stream.shuffle(&mut trunk);
            let off_trunk = self.dark().count() - trunk.len();
            let spliced = self.splice(&mut links, trunk, &mut is_free, stream);
            let missed = off_trunk - spliced;
            if best.as_ref().is_none_or(|best| missed < best.missed) {
                best = Some(Cover { links, ends: [*path.first()?, *path.last()?], missed });
            }
            if missed == 0 {
                break;
            }
        }
        best
    }

    /// Links a cell straight up or down to a gate's row, and along that row to the gate.
    fn link_to_gate(&self, links: &mut Links, cell: usize, gate: usize) {
        let across = self.cells.across;
        let turn = gate / across * across + cell % across;
        links.add_line(&Vec::from_iter((cell.min(turn)..=cell.max(turn)).step_by(across)));
        links.add_line(&Vec::from_iter(gate.min(turn)..=gate.max(turn)));
    }

    /// Returns the links that would make the light blocks look like the dark ones.
    fn camouflage(&self, stream: &mut Stream) -> Links {
        let mut links = Links::default();
        let mut is_free: Vec<_> = self.is_dark.iter().map(|is_dark| !is_dark).collect();
        while let Some(first) = is_free.iter().position(|&is_free| is_free) {
            is_free[first] = false;
            self.add_loop(&mut links, first);
            self.splice(&mut links, vec![first], &mut is_free, stream);
        }
        links
    }

    /// Returns the links of the graph in the order in which they are opened.
    fn opening_order(
        &self,
        graph: &Graph,
        route: &Links,
        stream: &mut Stream,
    ) -> impl Iterator<Item = usize> + use<> {
        let on_route: HashSet<_> = route.0.iter().flatten().copied().collect();
        let camouflage = self.camouflage(stream);
        let mut links = Vec::from_iter(0..graph.links.len());
        stream.shuffle(&mut links);
        let mut ranked = Vec::with_capacity(links.len());
        for link in links {
            let cells = graph.links[link].map(|cell| cell as usize);
            let is_outline = on_route.contains(&cells[0]) != on_route.contains(&cells[1]);
            let is_outline_door = is_outline && stream.chance(OUTLINE_DOORS);
            let priority = if route.has(cells) {
                Priority::Route
            } else if is_outline_door {
                Priority::OutlineDoor
            } else if camouflage.has(cells) {
                Priority::Camouflage
            } else {
                Priority::Rest
            };
            ranked.push((priority, link));
        }
        ranked.order_by_key(|&(priority, _)| priority);
        ranked.into_iter().map(|(_, link)| link)
    }

    /// Carves the maze. `board` must be the plain square board of this size.
    pub fn carve(&self, board: &Board, seed: Digest) -> Option<Carving> {
        let stream = &mut seed.stream();
        let mut cover = self.cover(stream)?;
        let column = |cell: usize| cell % self.cells.across;
        let mut ends = [0; 2];
        for (side, gates) in [&board.starts, &board.finishes].into_iter().enumerate() {
            let cell = cover.ends[side];
            let columns_apart =
                |&index: &usize| column(gates[index].cell as usize).abs_diff(column(cell));
            ends[side] = (0..gates.len()).min_by_key(columns_apart)?;
            self.link_to_gate(&mut cover.links, cell, gates[ends[side]].cell as usize);
        }

        let graph = &board.graph;
        let mut pieces = Sets::new(graph.cells());
        let mut open = board.uncarved();
        for link in self.opening_order(graph, &cover.links, stream) {
            open[link] = pieces.join(graph.links[link][0], graph.links[link][1]);
        }

        let paths = ShortestPaths::new(graph, &open, board.starts[ends[0]].cell);
        let route = paths.route(board.finishes[ends[1]].cell);
        let score = Score::of(paths.work(graph, &route).easier());
        Some(Carving {
            fingerprint: Carving::fingerprint(board, &open, ends),
            open,
            ends,
            planned: route.len(),
            route,
            score,
        })
    }
}

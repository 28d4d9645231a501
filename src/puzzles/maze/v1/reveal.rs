//! A maze whose route covers a picture, after Okamoto and Uehara's picturesque mazes (2009).
//!
//! Each pixel of the picture is a block of four cells. The route runs through a trunk of blocks
//! from top to bottom, and every other block is spliced into it as a loop. Outside the picture,
//! blocks are joined in the same way, so that the walls there look no different.

use std::collections::{HashSet, VecDeque};

use super::graph::Sets;
use super::paths::ShortestPaths;
use super::{Board, Carving, Score};
use crate::geometry::{Point, sides, surrounds};
use crate::random::{Digest, Stream};
use crate::shape::Outline;

/// A picture needs this many pixels, and at most this share of them may be added to join its parts.
const MIN_PIXELS: usize = 24;
const MAX_JOINING: f64 = 0.2;
/// The trunk is dug again up to this often, if it shuts some blocks out.
const TRUNKS: usize = 60;
/// How often it strays from its goal. Its blocks have a texture of their own, so it is kept short.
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
    fn steps(self, from: usize, to: usize) -> usize {
        (from / self.across).abs_diff(to / self.across)
            + (from % self.across).abs_diff(to % self.across)
    }

    fn neighbours(self, at: usize) -> impl Iterator<Item = usize> {
        let above = at.checked_sub(self.across);
        let left = (!at.is_multiple_of(self.across)).then(|| at - 1);
        let right = (at % self.across + 1 < self.across).then_some(at + 1);
        let below = (at / self.across + 1 < self.down).then_some(at + self.across);
        [above, left, right, below].into_iter().flatten()
    }
}

/// Pairs of cells, the lower first.
#[derive(Default)]
struct Links(HashSet<[usize; 2]>);

fn pair([a, b]: [usize; 2]) -> [usize; 2] {
    [a.min(b), a.max(b)]
}

impl Links {
    fn has(&self, cells: [usize; 2]) -> bool {
        self.0.contains(&pair(cells))
    }

    fn add_line(&mut self, cells: &[usize]) {
        self.0.extend(cells.windows(2).map(|two| pair([two[0], two[1]])));
    }
}

pub struct Mosaic {
    cells: Rows,
    blocks: Rows,
    is_dark: Vec<bool>,
}

impl Mosaic {
    /// The picture as large as leaves a light block all round. `None` if it is lost at this size.
    pub fn new(picture: &Outline, across: u32, down: u32) -> Option<Self> {
        let cells = Rows { across: across as usize, down: down as usize };
        let blocks = Rows { across: cells.across / 2, down: cells.down / 2 };
        let [wide, high] = [blocks.across, blocks.down].map(|count| count as f64);
        let scale = (wide - 2.0).min((high - 2.0) / picture.height);
        let outline: Vec<_> =
            picture.region.contours().flat_map(|contour| sides(contour)).collect();
        let is_dark = |block: usize| {
            let x = ((block % blocks.across) as f64 + 0.5 - wide / 2.0) / scale + 0.5;
            let y =
                ((block / blocks.across) as f64 + 0.5 - high / 2.0) / scale + picture.height / 2.0;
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
            let mut way = before;
            while self.is_dark[block] && !std::mem::replace(&mut self.is_dark[way], true) {
                way = came_from[way].unwrap_or(way);
            }
            for next in self.blocks.neighbours(block) {
                if self.is_dark[next] {
                    waiting.push_front([next, block])
                } else {
                    waiting.push_back([next, block])
                }
            }
        }
    }

    /// Clockwise from the top left.
    fn corners(&self, block: usize) -> [usize; 4] {
        let first =
            2 * (block / self.blocks.across * self.cells.across + block % self.blocks.across);
        [first, first + 1, first + self.cells.across + 1, first + self.cells.across]
    }

    /// Each cell of a block that faces the next block, with the cell that it faces.
    fn facing(&self, block: usize, next: usize) -> Vec<[usize; 2]> {
        let others = self.corners(next);
        let faced =
            |cell| Some([cell, self.cells.neighbours(cell).find(|other| others.contains(other))?]);
        self.corners(block).into_iter().filter_map(faced).collect()
    }

    /// A winding way over dark blocks, from the top of the picture to its bottom.
    fn trunk(&self, stream: &mut Stream) -> Option<Vec<usize>> {
        let in_row_of = |end: usize| {
            Vec::from_iter(
                self.dark().filter(|block| block / self.blocks.across == end / self.blocks.across),
            )
        };
        let last = *stream.pick(&in_row_of(self.dark().next_back()?));
        let mut trunk = vec![*stream.pick(&in_row_of(self.dark().next()?))];
        let mut is_free = self.is_dark.clone();
        while let Some(&block) = trunk.last().filter(|&&block| block != last) {
            is_free[block] = false;
            match Vec::from_iter(self.blocks.neighbours(block).filter(|&next| is_free[next]))[..] {
                [] => _ = trunk.pop(),
                ref free if stream.chance(WANDERING) => trunk.push(*stream.pick(free)),
                ref free => {
                    trunk.extend(free.iter().min_by_key(|&&next| self.blocks.steps(next, last)))
                }
            }
        }
        Some(trunk)
    }

    /// Through all four cells of each block. A block that is entered at one corner can be left at
    /// either corner beside it, and one of those two faces each way.
    fn through(&self, trunk: &[usize]) -> Option<Vec<usize>> {
        let mut way = Vec::new();
        let mut entry = self.corners(*trunk.first()?)[0];
        for (at, &block) in trunk.iter().enumerate() {
            let next = trunk.get(at + 1).copied().unwrap_or(block + self.blocks.across);
            let [exit, beyond] = self
                .facing(block, next)
                .into_iter()
                .find(|[exit, _]| self.cells.neighbours(entry).any(|beside| beside == *exit))?;
            let mut round = self.corners(block);
            let turn = round.iter().position(|&cell| cell == entry)?;
            round.rotate_left(turn);
            if round[1] == exit {
                round[1..].reverse();
            }
            way.extend(round);
            entry = beyond;
        }
        Some(way)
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
            let options = self
                .blocks
                .neighbours(block)
                .filter(|&next| is_free[next])
                .map(|next| (next, self.facing(block, next)));
            let options: Vec<_> =
                options.filter(|(_, two)| links.has([two[0][0], two[1][0]])).collect();
            if options.is_empty() {
                reached.pop();
                continue;
            }
            let (next, two) = stream.pick(&options);
            self.add_loop(links, *next);
            for (side, line) in two.iter().enumerate() {
                links.0.remove(&pair([two[0][side], two[1][side]]));
                links.add_line(line);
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

    /// The route over the picture, and its first and last cell.
    fn cover(&self, stream: &mut Stream) -> Option<(Links, [usize; 2])> {
        let mut best: Option<(usize, Links, [usize; 2])> = None;
        for _ in 0..TRUNKS {
            let mut trunk = self.trunk(stream)?;
            let way = self.through(&trunk)?;
            let mut links = Links::default();
            links.add_line(&way);
            let mut is_free = self.is_dark.clone();
            trunk.iter().for_each(|&block| is_free[block] = false);
            stream.shuffle(&mut trunk);
            let missed = self.dark().count()
                - trunk.len()
                - self.splice(&mut links, trunk, &mut is_free, stream);
            if best.as_ref().is_none_or(|best| missed < best.0) {
                best = Some((missed, links, [*way.first()?, *way.last()?]));
            }
            if missed == 0 {
                break;
            }
        }
        best.map(|(_, links, ends)| (links, ends))
    }

    /// Leads from a cell straight up or down to a gate's row, and along that to the gate.
    fn lead(&self, links: &mut Links, cell: usize, gate: usize) {
        let across = self.cells.across;
        let turn = gate / across * across + cell % across;
        links.add_line(&Vec::from_iter((cell.min(turn)..=cell.max(turn)).step_by(across)));
        links.add_line(&Vec::from_iter(gate.min(turn)..=gate.max(turn)));
    }

    /// The links that would make the light blocks look like the dark ones.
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

    /// `board` is the plain square one of this size.
    pub fn carve(&self, board: &Board, seed: Digest) -> Option<Carving> {
        let stream = &mut seed.stream();
        let (mut route, inner_ends) = self.cover(stream)?;
        let mut ends = [0; 2];
        for (side, gates) in [&board.starts, &board.finishes].into_iter().enumerate() {
            let aside = |&at: &usize| {
                (gates[at].cell as usize % self.cells.across)
                    .abs_diff(inner_ends[side] % self.cells.across)
            };
            ends[side] = (0..gates.len()).min_by_key(aside)?;
            self.lead(&mut route, inner_ends[side], gates[ends[side]].cell as usize);
        }

        let on_route: HashSet<_> = route.0.iter().flatten().copied().collect();
        let camouflage = self.camouflage(stream);
        let graph = &board.graph;
        let mut order = Vec::from_iter(0..graph.links.len());
        stream.shuffle(&mut order);
        order.sort_by_cached_key(|&link| {
            let cells = graph.links[link].map(|cell| cell as usize);
            let is_outline = on_route.contains(&cells[0]) != on_route.contains(&cells[1]);
            let reasons = [
                route.has(cells),
                is_outline && stream.chance(OUTLINE_DOORS),
                camouflage.has(cells),
                true,
            ];
            reasons.iter().position(|&holds| holds)
        });
        let mut pieces = Sets::new(graph.cells());
        let mut open = board.uncarved();
        for link in order {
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

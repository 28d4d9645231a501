//! Turns clipped cells into cells that a pencil fits in, with doors that it fits through.

use super::clip::Clipped;
use super::doors::{Doors, along};
use crate::geometry::{
    Point, Segment, Vec2, bounds, distance, distance_squared_to, is_within, surrounds,
};
use crate::maze::graph::{NONE, Sets};
use crate::maze::mesh::Mesh;

/// A cut cell whose widest circle is under this many pencils is merged into a neighbour.
const ROOMY: f64 = 1.15;

/// One side of a cell.
#[derive(Clone, Copy)]
struct Side {
    edge: usize,
    beyond: u32,
    segment: Segment,
}

pub struct Rooms {
    mesh: Mesh,
    is_cut: Vec<bool>,
    /// For each cell a list of its edges' faces, each `2 * edge + face`.
    first_face: Vec<u32>,
    next_face: Vec<u32>,
    /// For each cut cell, how far its centre is from its nearest side.
    clearance: Vec<f64>,
    pencil: f64,
}

impl Rooms {
    pub fn new(Clipped { mesh, is_cut, .. }: Clipped, pencil: f64) -> Self {
        let cells = mesh.centres.len();
        let (mut first_face, mut next_face) = (vec![NONE; cells], Vec::new());
        for (cell, face) in mesh.edges.iter().flat_map(|edge| edge.cells).zip(0..) {
            let first = first_face.get_mut(cell as usize);
            next_face.push(first.map_or(NONE, |first| std::mem::replace(first, face)));
        }
        let mut rooms =
            Self { mesh, is_cut, first_face, next_face, clearance: vec![f64::MAX; cells], pencil };
        let mut cut: Vec<_> = rooms.cells().filter(|&cell| rooms.is_cut[cell as usize]).collect();
        cut.iter().for_each(|&cell| rooms.recentre(cell));
        cut.sort_by(|&a, &b| rooms.clearance[a as usize].total_cmp(&rooms.clearance[b as usize]));
        for mut cell in cut {
            while rooms.clearance[cell as usize] < ROOMY * pencil {
                let sides = rooms.sides(cell);
                let shared = |other: u32| breadth(sides.iter().filter(|side| side.beyond == other));
                let others = neighbours(&sides).into_iter();
                let Some(host) = others.max_by(|&a, &b| shared(a).total_cmp(&shared(b))) else {
                    break;
                };
                rooms.merge(cell, host);
                cell = host;
            }
        }
        rooms
    }

    fn cells(&self) -> impl Iterator<Item = u32> + '_ {
        (0..).zip(&self.first_face).filter(|(_, first)| **first != NONE).map(|(cell, _)| cell)
    }

    fn sides(&self, cell: u32) -> Vec<Side> {
        let (mut sides, mut face) = (Vec::with_capacity(16), self.first_face[cell as usize]);
        while face != NONE {
            let (number, own) = (face as usize / 2, face as usize % 2);
            let edge = &self.mesh.edges[number];
            let segment = [own, 1 - own].map(|end| self.mesh.points[edge.ends[end] as usize]);
            if edge.cells[0] != edge.cells[1] {
                sides.push(Side { edge: number, beyond: edge.cells[1 - own], segment });
            }
            face = self.next_face[face as usize];
        }
        sides
    }

    fn merge(&mut self, cell: u32, host: u32) {
        let mut face = std::mem::replace(&mut self.first_face[cell as usize], NONE);
        while face != NONE {
            self.mesh.edges[face as usize / 2].cells[face as usize % 2] = host;
            let first = std::mem::replace(&mut self.first_face[host as usize], face);
            face = std::mem::replace(&mut self.next_face[face as usize], first);
        }
        self.is_cut[host as usize] = true;
        self.recentre(host);
    }

    /// Moves a cell's centre to where there is most room, unless there is plenty where it is.
    fn recentre(&mut self, cell: u32) {
        let segments: Vec<_> = self.sides(cell).iter().map(|side| side.segment).collect();
        let room = |point: Point| {
            let nearest = segments.iter().map(|&segment| distance_squared_to(segment, point));
            let nearest = nearest.fold(f64::MAX, f64::min).sqrt();
            (if surrounds(&segments, point) { nearest } else { -nearest }, point)
        };
        let roomier = |a: (f64, Point), b: (f64, Point)| if b.0 > a.0 + 1e-6 { b } else { a };
        let mut best = room(self.mesh.centres[cell as usize]);
        if best.0 < 1.5 * self.pencil {
            let extent = bounds(segments.iter().map(|segment| segment[0]));
            best = roomier(best, room(extent.center()));
            // No search can make room in a sliver that is narrower than the pencil.
            let searches = if extent.size().min_side() < 2.0 * self.pencil { 0 } else { 4 };
            for &step in &[0.24, 0.12, 0.06, 0.03][..searches] {
                let ways = [
                    (1.0, 0.0),
                    (0.5, 0.87),
                    (-0.5, 0.87),
                    (-1.0, 0.0),
                    (-0.5, -0.87),
                    (0.5, -0.87),
                ];
                let from = best.1;
                best = ways
                    .map(|way| room(from + Vec2::from(way) * step))
                    .into_iter()
                    .fold(best, roomier);
            }
        }
        (self.clearance[cell as usize], self.mesh.centres[cell as usize]) = best;
    }

    /// Gives a door to every two cells that a pencil can pass between, centre to centre.
    fn doors(&mut self) -> Doors {
        let mut doors = Doors::between_whole_cells(&mut self.mesh, &self.is_cut, self.pencil);
        let cut: Vec<_> = self.cells().filter(|&cell| self.is_cut[cell as usize]).collect();
        for cell in cut {
            let own = self.sides(cell);
            for other in neighbours(&own) {
                if self.is_cut[other as usize] && other < cell {
                    continue;
                }
                let door = longest_run(&own, other);
                let theirs = self.sides(other);
                let is_clear = |point: &Point| {
                    [(cell, &own), (other, &theirs)].iter().all(|(cell, sides)| {
                        let way = [self.mesh.centres[*cell as usize], *point];
                        let mut walls =
                            sides.iter().filter(|s| door.iter().all(|d| d.edge != s.edge));
                        !walls.any(|wall| is_within(way, wall.segment, self.pencil))
                    })
                };
                let segments: Vec<_> = door.iter().map(|side| side.segment).collect();
                let spots =
                    [0.5, 0.35, 0.65].into_iter().filter_map(|share| along(&segments, share));
                if let Some(point) = spots.into_iter().find(is_clear) {
                    doors.add(
                        &mut self.mesh,
                        [cell, other],
                        point,
                        door.iter().map(|side| side.edge),
                    );
                }
            }
        }
        doors
    }

    /// The finished cells and doors, or else for each part that is cut off its outermost centres.
    pub fn connect(mut self) -> Result<(Mesh, Doors, Vec<bool>), Vec<Vec<Point>>> {
        let mut rounds = 0..3;
        loop {
            let doors = self.doors();
            let mut parts = Sets::new(self.first_face.len());
            let joins = doors.links.iter().filter(|[a, b]| parts.join(*a, *b)).count();
            if joins + 1 == self.cells().count() {
                return Ok(self.renumbered(doors));
            }
            // Where a wall between two parts is wide enough, one cell takes the place of two.
            let mut merged = false;
            let cells: Vec<_> =
                if rounds.next().is_some() { self.cells().collect() } else { Vec::new() };
            for cell in cells {
                let own = self.sides(cell);
                let host = neighbours(&own).into_iter().find(|&other| {
                    parts.root(other) != parts.root(cell)
                        && breadth(&longest_run(&own, other)) >= 2.2 * self.pencil
                });
                if let Some(host) = host {
                    parts.join(cell, host);
                    self.merge(cell, host);
                    merged = true;
                }
            }
            if !merged {
                let rim = self.cells().filter(|&cell| self.is_cut[cell as usize]);
                let mut rim: Vec<_> = rim.map(|cell| (parts.root(cell), cell as usize)).collect();
                rim.sort_unstable();
                let centres = |part: &[(u32, usize)]| {
                    part.iter().map(|(_, cell)| self.mesh.centres[*cell]).collect()
                };
                return Err(rim.chunk_by(|a, b| a.0 == b.0).map(centres).collect());
            }
        }
    }

    fn renumbered(self, mut doors: Doors) -> (Mesh, Doors, Vec<bool>) {
        let kept: Vec<_> = self.cells().map(|cell| cell as usize).collect();
        let mut numbers = vec![NONE; self.first_face.len()];
        kept.iter().zip(0..).for_each(|(&cell, number)| numbers[cell] = number);
        let Self { mut mesh, is_cut, .. } = self;
        mesh.centres = kept.iter().map(|&cell| mesh.centres[cell]).collect();
        mesh.edges.retain(|edge| edge.cells[0] != edge.cells[1]);
        let pairs = mesh.edges.iter_mut().map(|edge| &mut edge.cells).chain(&mut doors.links);
        for cell in pairs.flatten().filter(|cell| **cell != NONE) {
            *cell = numbers[*cell as usize];
        }
        (mesh, doors, kept.iter().map(|&cell| is_cut[cell]).collect())
    }
}

fn breadth<'a>(sides: impl IntoIterator<Item = &'a Side>) -> f64 {
    sides.into_iter().map(|side| distance(side.segment[0], side.segment[1])).sum()
}

fn neighbours(sides: &[Side]) -> Vec<u32> {
    let mut cells: Vec<_> = sides.iter().map(|side| side.beyond).filter(|&c| c != NONE).collect();
    cells.sort_unstable();
    cells.dedup();
    cells
}

/// The longest unbroken stretch of wall toward one neighbour, in order.
fn longest_run(sides: &[Side], other: u32) -> Vec<Side> {
    let shared = || sides.iter().filter(move |side| side.beyond == other);
    let firsts =
        shared().filter(|side| shared().all(|before| before.segment[1] != side.segment[0]));
    let runs = firsts.map(|first| {
        let next = |side: &&Side| shared().find(|next| next.segment[0] == side.segment[1]);
        std::iter::successors(Some(first), next).take(sides.len()).copied().collect::<Vec<_>>()
    });
    runs.max_by(|a, b| breadth(a).total_cmp(&breadth(b))).unwrap_or_default()
}

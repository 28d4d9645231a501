//! Turns clipped cells into cells that a pencil fits in, with doors that it fits through.

use super::clip::Clipped;
use super::doors::{Doors, along};
use super::sides::{Pinch, Side, breadth, longest_run, neighbours, pinch, ring};
use crate::geometry::{Point, Vec2, bounds, distance_squared_to, is_within, surrounds};
use crate::maze::graph::{NONE, Sets};
use crate::maze::mesh::{Edge, Mesh};

/// A cut cell whose widest circle is under this many pencils is merged into a neighbour.
const ROOMY: f64 = 1.15;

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
        let (first_face, next_face) = (vec![NONE; cells], vec![NONE; 2 * mesh.edges.len()]);
        let mut rooms =
            Self { mesh, is_cut, first_face, next_face, clearance: vec![f64::MAX; cells], pencil };
        (0..rooms.next_face.len()).for_each(|face| rooms.list(face));
        let mut changed = rooms.cut_cells();
        changed.iter().for_each(|&cell| rooms.recentre(cell));
        for _ in 0..3 {
            let hosts = rooms.merge_slivers(changed);
            changed =
                hosts.into_iter().filter_map(|cell| rooms.split_at_pinch(cell)).flatten().collect();
        }
        rooms.merge_slivers(changed);
        rooms
    }

    /// Returns the cells that are left of `cells`, or that took them in.
    fn merge_slivers(&mut self, mut cells: Vec<u32>) -> Vec<u32> {
        cells.sort_by(|&a, &b| self.clearance[a as usize].total_cmp(&self.clearance[b as usize]));
        for cell in &mut cells {
            while self.clearance[*cell as usize] < ROOMY * self.pencil {
                let sides = self.sides(*cell);
                let shared = |other: u32| breadth(sides.iter().filter(|side| side.beyond == other));
                let others = neighbours(&sides).into_iter();
                let Some(host) = others.max_by(|&a, &b| shared(a).total_cmp(&shared(b))) else {
                    break;
                };
                self.merge(*cell, host);
                *cell = host;
            }
        }
        cells.sort_unstable();
        cells.dedup();
        cells
    }

    /// Where the outline bulges into a cell and nearly cuts it in two, finishes the cut.
    fn split_at_pinch(&mut self, cell: u32) -> Option<[u32; 2]> {
        let sides = self.sides(cell);
        let ring = ring(&sides)?;
        let Pinch { corner, across, foot } = pinch(&ring, 2.0 * self.pencil)?;
        // The side across the pinch becomes two edges, and a new edge joins it to the corner.
        let (middle, new) = (self.mesh.points.len() as u32, self.first_face.len() as u32);
        self.mesh.points.push(foot);
        let whole = self.mesh.edges[ring[across].edge];
        let own = usize::from(whole.cells[0] != cell);
        let mut half = whole;
        (self.mesh.edges[ring[across].edge].ends[own], half.ends[1 - own]) = (middle, middle);
        half.cells[own] = new;
        for at in (corner..).map(|at| at % ring.len()).take_while(|&at| at != across) {
            let cells = &mut self.mesh.edges[ring[at].edge].cells;
            *cells = cells.map(|one| if one == cell { new } else { one });
        }
        self.first_face.push(NONE);
        self.first_face[cell as usize] = NONE;
        for side in &ring {
            let face = usize::from(self.mesh.edges[side.edge].cells[0] == side.beyond);
            self.list(2 * side.edge + face);
        }
        let corner = self.mesh.edges[ring[corner].edge].ends[0];
        for edge in [half, Edge::new([middle, corner], [new, cell])] {
            self.mesh.edges.push(edge);
            self.next_face.extend([NONE; 2]);
            (self.next_face.len() - 2..self.next_face.len()).for_each(|face| self.list(face));
        }
        self.mesh.centres.push(foot);
        self.is_cut.push(true);
        self.clearance.push(0.0);
        self.recentre(cell);
        self.recentre(new);
        Some([cell, new])
    }

    /// Adds a face to its cell's list.
    fn list(&mut self, face: usize) {
        if let Some(first) =
            self.first_face.get_mut(self.mesh.edges[face / 2].cells[face % 2] as usize)
        {
            self.next_face[face] = std::mem::replace(first, face as u32);
        }
    }

    fn cut_cells(&self) -> Vec<u32> {
        self.cells().filter(|&cell| self.is_cut[cell as usize]).collect()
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
        self.clearance[cell as usize] = f64::MAX;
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
        let nearest = |point: Point| {
            let gaps = segments.iter().map(|&segment| distance_squared_to(segment, point));
            gaps.fold(f64::MAX, |least, gap| if gap < least { gap } else { least }).sqrt()
        };
        let room = |point: Point| {
            (if surrounds(&segments, point) { nearest(point) } else { -nearest(point) }, point)
        };
        let roomier = |a: (f64, Point), b: (f64, Point)| if b.0 > a.0 + 1e-6 { b } else { a };
        let mut best = room(self.mesh.centres[cell as usize]);
        if best.0 < 1.5 * self.pencil {
            let extent = bounds(segments.iter().map(|segment| segment[0]));
            best = roomier(best, room(extent.center()));
            // No search can make room in a sliver that is narrower than the pencil.
            let searches = if extent.size().min_side() < 2.0 * ROOMY * self.pencil { 0 } else { 3 };
            for &step in &[0.2, 0.1, 0.05][..searches] {
                let ways = [
                    (1.0, 0.0),
                    (0.5, 0.87),
                    (-0.5, 0.87),
                    (-1.0, 0.0),
                    (-0.5, -0.87),
                    (0.5, -0.87),
                ];
                let (from, stays_inside) = (best.1, best.0 > step);
                let tried = ways.into_iter().map(|way| from + Vec2::from(way) * step);
                best = tried
                    .map(|point| if stays_inside { (nearest(point), point) } else { room(point) })
                    .fold(best, roomier);
            }
        }
        (self.clearance[cell as usize], self.mesh.centres[cell as usize]) = best;
    }

    /// Gives a door to every two cells that a pencil can pass between, centre to centre.
    fn doors(&mut self) -> Doors {
        let mut doors = Doors::between_whole_cells(&mut self.mesh, &self.is_cut, self.pencil);
        for cell in self.cut_cells() {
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
                let rim = self.cut_cells().into_iter();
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

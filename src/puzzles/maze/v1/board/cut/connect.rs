//! Gives cut cells doors that a pencil fits through, and sees whether they make one maze.

use super::rooms::Rooms;
use super::sides::{Side, along, breadth, longest_run, neighbours};
use crate::geometry::{Point, Segment, Vec2, is_within, outward};
use crate::puzzles::maze::v1::board::doors::Doors;
use crate::puzzles::maze::v1::bridges::Rift;
use crate::puzzles::maze::v1::graph::{NONE, Sets};
use crate::puzzles::maze::v1::mesh::Mesh;

/// Where along a door a pencil is tried.
const DOOR_SHARES: [f64; 3] = [0.5, 0.35, 0.65];
/// How deep inside a cell the way to a door may bend.
const BEND_DEPTHS: [f64; 6] = [0.0, 0.3, 0.6, 1.0, 1.5, 2.2];
/// How often parts that do not join are merged where they touch.
const MERGE_ROUNDS: usize = 3;

fn edges(door: &[Side]) -> impl Iterator<Item = usize> {
    door.iter().map(|side| side.face / 2)
}

impl Rooms {
    /// Gives a door to every two cells that a pencil can pass between, straight from centre to
    /// door to centre.
    fn doors(&mut self) -> Doors {
        let mut doors = Doors::between_whole_cells(&mut self.mesh, &self.is_cut, self.pencil);
        for cell in self.cut_cells() {
            let own = self.sides(cell);
            for other in neighbours(&own) {
                if self.is_cut[other as usize] && other < cell {
                    continue;
                }
                let door = longest_run(&own, other);
                let is_passable =
                    |&point: &Point| self.is_straight([cell, other], &own, &door, point);
                if let Some(point) = self.spots(&door).find(is_passable) {
                    doors.add(&mut self.mesh, [cell, other], point, edges(&door));
                }
            }
        }
        doors
    }

    /// Whether a pencil gets straight from both centres to `point`. `own` are the first's sides.
    fn is_straight(
        &self,
        [cell, other]: [u32; 2],
        own: &[Side],
        door: &[Side],
        point: Point,
    ) -> bool {
        let way = |from: u32| [self.mesh.centres[from as usize], point];
        let is_clear = |from, among| self.is_clear(way(from), self.each_side(among), door);
        // A crooked door may let a straight way into the other cell early.
        let may_stray = door.len() > 1 && edges(door).any(|edge| !self.mesh.edges[edge].is_arc);
        self.is_clear(way(cell), own.iter().copied(), door)
            && is_clear(other, other)
            && (!may_stray || is_clear(cell, other) && is_clear(other, cell))
    }

    /// Where a pencil might pass through a door.
    fn spots<'a>(&self, door: &'a [Side]) -> impl Iterator<Item = Point> + use<'a> {
        let is_wide = breadth(door) >= 2.0 * self.pencil;
        DOOR_SHARES.into_iter().filter(move |_| is_wide).filter_map(|share| along(door, share))
    }

    fn is_clear(&self, way: Segment, mut sides: impl Iterator<Item = Side>, door: &[Side]) -> bool {
        let is_wall = |side: &Side| door.iter().all(|own| own.face / 2 != side.face / 2);
        !sides.any(|side| is_within(way, side.segment, self.pencil) && is_wall(&side))
    }

    /// Joins parts by doors that a pencil reaches only round a corner. Returns how many.
    fn bent_doors(&mut self, doors: &mut Doors, parts: &mut Sets) -> usize {
        let before = doors.links.len();
        for cell in self.cut_cells() {
            let own = self.sides(cell);
            for other in neighbours(&own) {
                if parts.root(other) == parts.root(cell) {
                    continue;
                }
                let door = longest_run(&own, other);
                let way = |point| Some((point, self.bends([cell, other], &door, point)?));
                let Some((point, bends)) = self.spots(&door).find_map(way) else { continue };
                let link = doors.links.len() as u32;
                for (side, bend) in bends.into_iter().enumerate() {
                    if bend != point {
                        doors.bends.insert((link, side), bend);
                    }
                }
                doors.add(&mut self.mesh, [cell, other], point, edges(&door));
                parts.join(cell, other);
            }
        }
        doors.links.len() - before
    }

    /// For each of two cells, where a pencil can turn on its way from the centre to `point`.
    fn bends(&self, [cell, other]: [u32; 2], door: &[Side], point: Point) -> Option<[Point; 2]> {
        let out = outward([door.first()?.segment[0], door.last()?.segment[1]]);
        let is_clear =
            |way| self.is_clear(way, self.each_side(cell).chain(self.each_side(other)), door);
        let bend = |within: u32, inward: Vec2| {
            let centre = self.mesh.centres[within as usize];
            let mut tried = BEND_DEPTHS.into_iter().map(|depth| point + inward * depth);
            tried.find(|&bend| is_clear([centre, bend]) && is_clear([bend, point]))
        };
        Some([bend(cell, -out)?, bend(other, out)?])
    }

    /// The finished cells and doors, or else what keeps them from being one maze.
    pub fn connect(mut self) -> Result<(Mesh, Doors, Vec<bool>), Rift> {
        let mut rounds = 0..MERGE_ROUNDS;
        loop {
            let mut doors = self.doors();
            let mut parts = Sets::new(self.is_cut.len());
            let joins = doors.links.iter().filter(|[a, b]| parts.join(*a, *b)).count();
            let gaps = self.cells().count().saturating_sub(joins + 1);
            if gaps == 0 || self.bent_doors(&mut doors, &mut parts) == gaps {
                return Ok(self.renumbered(doors));
            }
            if rounds.next().is_none() || !self.merge_across(&mut parts) {
                return Err(self.rift(&mut parts));
            }
        }
    }

    fn rift(&self, parts: &mut Sets) -> Rift {
        let mut points = Vec::new();
        let mut walls = Vec::new();
        for cell in self.cut_cells() {
            let part = parts.root(cell);
            points.push((part, self.mesh.centres[cell as usize]));
            for Side { beyond, segment: [a, b], .. } in self.each_side(cell) {
                if beyond != NONE && parts.root(beyond) != part {
                    points.push((part, a.midpoint(b) - outward([a, b]) * self.pencil));
                    walls.push([a, b]);
                }
            }
        }
        points.sort_by_key(|(part, _)| *part);
        let shore = |part: &[(u32, Point)]| part.iter().map(|(_, point)| *point).collect();
        Rift { shores: points.chunk_by(|a, b| a.0 == b.0).map(shore).collect(), walls }
    }

    /// Where parts touch, makes one cell of two or three, if a pencil can get about in it.
    /// Returns whether it made any.
    fn merge_across(&mut self, parts: &mut Sets) -> bool {
        let mut merged = Vec::new();
        for cell in self.cut_cells() {
            let mut others = Vec::from_iter(neighbours(&self.sides(cell)));
            others.retain(|&other| parts.root(other) != parts.root(cell));
            if let Some(hosts) = self.sound_hosts(cell, &others) {
                for &host in hosts.iter() {
                    parts.join(cell, host);
                }
                merged.push(self.merge(cell, hosts));
            }
        }
        let has_merged = !merged.is_empty();
        self.settle(merged);
        has_merged
    }

    fn renumbered(self, mut doors: Doors) -> (Mesh, Doors, Vec<bool>) {
        let kept: Vec<_> = self.cells().map(|cell| cell as usize).collect();
        let mut numbers = vec![NONE; self.is_cut.len()];
        for (&cell, number) in kept.iter().zip(0..) {
            numbers[cell] = number;
        }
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

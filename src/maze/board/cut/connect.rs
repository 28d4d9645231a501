//! Gives cut cells doors that a pencil fits through, and sees whether they make one maze.

use super::rooms::Rooms;
use super::sides::{Side, along, breadth, longest_run, neighbours};
use crate::geometry::{Point, Segment, Vec2, is_within, outward};
use crate::maze::board::doors::Doors;
use crate::maze::graph::{NONE, Sets};
use crate::maze::mesh::Mesh;
use crate::maze::shape::Rift;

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
                let is_clear = |point: &Point| {
                    let way = |from: u32| [self.mesh.centres[from as usize], *point];
                    // A crooked door may let a straight way into the other cell early.
                    let may_stray = door.len() > 1
                        && door.iter().any(|side| !self.mesh.edges[side.face / 2].is_arc);
                    let is_clear =
                        |from, among| self.is_clear(way(from), self.each_side(among), &door);
                    self.is_clear(way(cell), own.iter().copied(), &door)
                        && is_clear(other, other)
                        && (!may_stray || is_clear(cell, other) && is_clear(other, cell))
                };
                if let Some(point) = self.spots(&door).find(is_clear) {
                    doors.add(
                        &mut self.mesh,
                        [cell, other],
                        point,
                        door.iter().map(|side| side.face / 2),
                    );
                }
            }
        }
        doors
    }

    /// Where a pencil might pass through a door.
    fn spots<'a>(&self, door: &'a [Side]) -> impl Iterator<Item = Point> + use<'a> {
        let is_wide = breadth(door) >= 2.0 * self.pencil;
        [0.5, 0.35, 0.65]
            .into_iter()
            .filter(move |_| is_wide)
            .filter_map(|share| along(door, share))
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
                let Some((first, last)) = door.first().zip(door.last()) else { continue };
                let out = outward([first.segment[0], last.segment[1]]);
                let is_clear = |way| {
                    self.is_clear(way, self.each_side(cell).chain(self.each_side(other)), &door)
                };
                let bend = |cell: u32, point: Point, inward: Vec2| {
                    let mut bends = [0.0, 0.3, 0.6, 1.0, 1.5, 2.2]
                        .into_iter()
                        .map(|depth| point + inward * depth);
                    bends.find(|&bend| {
                        is_clear([self.mesh.centres[cell as usize], bend])
                            && is_clear([bend, point])
                    })
                };
                let way =
                    |point| Some((point, [bend(cell, point, -out)?, bend(other, point, out)?]));
                if let Some((point, bends)) = self.spots(&door).find_map(way) {
                    let (link, bends) = (doors.links.len() as u32, bends.into_iter().enumerate());
                    doors.bends.extend(
                        bends
                            .filter(|(_, bend)| *bend != point)
                            .map(|(side, bend)| ((link, side), bend)),
                    );
                    doors.add(
                        &mut self.mesh,
                        [cell, other],
                        point,
                        door.iter().map(|side| side.face / 2),
                    );
                    parts.join(cell, other);
                }
            }
        }
        doors.links.len() - before
    }

    /// The finished cells and doors, or else what keeps them from being one maze.
    pub fn connect(mut self) -> Result<(Mesh, Doors, Vec<bool>), Rift> {
        let mut rounds = 0..3;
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
        let (mut points, mut walls) = (Vec::new(), Vec::new());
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
                hosts.iter().for_each(|&host| _ = parts.join(cell, host));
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

//! Gives cut cells doors that a pencil fits through, and sees whether they make one maze.

use super::rooms::Rooms;
use super::sides::{Side, along, breadth, longest_run, neighbours};
use crate::geometry::{Point, is_within, outward};
use crate::maze::board::doors::Doors;
use crate::maze::graph::{NONE, Sets};
use crate::maze::mesh::Mesh;

impl Rooms {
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
                let is_in_the_way = |wall: Side, from: u32, point: Point| {
                    is_within([self.mesh.centres[from as usize], point], wall.segment, self.pencil)
                        && door.iter().all(|side| side.face / 2 != wall.face / 2)
                };
                let is_clear = |point: &Point| {
                    !own.iter().any(|&wall| is_in_the_way(wall, cell, *point))
                        && !self.each_side(other).any(|wall| is_in_the_way(wall, other, *point))
                };
                let is_wide = breadth(&door) >= 2.0 * self.pencil;
                let spots = [0.5, 0.35, 0.65].into_iter().filter(|_| is_wide);
                if let Some(point) = spots.filter_map(|share| along(&door, share)).find(is_clear) {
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

    /// The finished cells and doors, or else the shores of the parts that are still apart.
    pub fn connect(mut self) -> Result<(Mesh, Doors, Vec<bool>), Vec<Vec<Point>>> {
        let mut rounds = 0..3;
        loop {
            let doors = self.doors();
            let mut parts = Sets::new(self.is_cut.len());
            let joins = doors.links.iter().filter(|[a, b]| parts.join(*a, *b)).count();
            if joins + 1 == self.cells().count() {
                return Ok(self.renumbered(doors));
            }
            if rounds.next().is_none() || !self.merge_across(&mut parts) {
                return Err(self.shores(&mut parts));
            }
        }
    }

    /// For each part, its outer centres and a point before each wall that it has with another.
    fn shores(&self, parts: &mut Sets) -> Vec<Vec<Point>> {
        let mut points = Vec::new();
        for cell in self.cut_cells() {
            let part = parts.root(cell);
            points.push((part, self.mesh.centres[cell as usize]));
            for Side { beyond, segment: [a, b], .. } in self.each_side(cell) {
                if beyond != NONE && parts.root(beyond) != part {
                    points.push((part, a.midpoint(b) - outward([a, b]) * self.pencil));
                }
            }
        }
        points.sort_by_key(|(part, _)| *part);
        let shore = |part: &[(u32, Point)]| part.iter().map(|(_, point)| *point).collect();
        points.chunk_by(|a, b| a.0 == b.0).map(shore).collect()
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

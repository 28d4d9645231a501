//! Gives cut cells doors that a pencil fits through, and sees whether they make one maze.

use super::rooms::Rooms;
use super::sides::{Side, longest_run, neighbours, point_along, total_length};
use crate::geometry::{Point, Segment, Vec2, is_within, outward};
use crate::puzzles::maze::v1::board::doors::Doors;
use crate::puzzles::maze::v1::bridges::Rift;
use crate::puzzles::maze::v1::graph::{NONE, Sets};
use crate::puzzles::maze::v1::mesh::Mesh;
use crate::sorting::Sort;

/// The positions along a door at which a pencil is tried, from 0 to 1.
const DOOR_SHARES: [f64; 3] = [0.5, 0.35, 0.65];
/// The depths inside a cell at which the way to a door may bend, in cell units.
const BEND_DEPTHS: [f64; 6] = [0.0, 0.3, 0.6, 1.0, 1.5, 2.2];
/// The most times that unconnected parts are merged where they touch.
const MERGE_ROUNDS: usize = 3;

fn edges(door: &[Side]) -> impl Iterator<Item = usize> {
    door.iter().map(|side| side.face / 2)
}

impl Rooms {
    /// Gives a door to every two cells that a pencil can pass between, straight from centre to
    /// door to centre.
    fn straight_doors(&mut self) -> Doors {
        let mut doors = Doors::between_whole_cells(&mut self.mesh, &self.is_cut, self.pencil);
        for cell in self.cut_cells() {
            let sides = self.sides(cell);
            for other in neighbours(&sides) {
                // Two cut cells are handled once, from the one with the lower number.
                if self.is_cut[other as usize] && other < cell {
                    continue;
                }
                let door = longest_run(&sides, other);
                let is_passable =
                    |&point: &Point| self.is_straight([cell, other], &sides, &door, point);
                if let Some(point) = self.door_points(&door).find(is_passable) {
                    doors.add(&mut self.mesh, [cell, other], point, edges(&door));
                }
            }
        }
        doors
    }

    /// Returns whether a pencil can go straight from the centres of both cells to `point`.
    fn is_straight(
        &self,
        [cell, other]: [u32; 2],
        sides_of_cell: &[Side],
        door: &[Side],
        point: Point,
    ) -> bool {
        let line_from = |from: u32| [self.mesh.centres[from as usize], point];
        let clears_walls_of =
            |from, walled| self.is_clear(line_from(from), self.each_side(walled), door);
        // A crooked door may let a straight line into the other cell early.
        let may_stray = door.len() > 1 && edges(door).any(|edge| !self.mesh.edges[edge].is_arc);
        self.is_clear(line_from(cell), sides_of_cell.iter().copied(), door)
            && clears_walls_of(other, other)
            && (!may_stray || (clears_walls_of(cell, other) && clears_walls_of(other, cell)))
    }

    /// Returns the points at which a pencil might pass through a door. A narrow door has none.
    fn door_points<'a>(&self, door: &'a [Side]) -> impl Iterator<Item = Point> + use<'a> {
        let is_wide = total_length(door) >= 2.0 * self.pencil;
        let shares: &[f64] = if is_wide { &DOOR_SHARES } else { &[] };
        shares.iter().filter_map(|&share| point_along(door, share))
    }

    /// Returns whether a pencil that follows `line` touches none of `sides`, other than the door's.
    fn is_clear(
        &self,
        line: Segment,
        mut sides: impl Iterator<Item = Side>,
        door: &[Side],
    ) -> bool {
        let is_wall = |side: &Side| edges(door).all(|edge| edge != side.face / 2);
        !sides.any(|side| is_within(line, side.segment, self.pencil) && is_wall(&side))
    }

    /// Joins parts by doors that a pencil reaches only round a corner. Returns how many it adds.
    fn add_bent_doors(&mut self, doors: &mut Doors, parts: &mut Sets) -> usize {
        let count_before = doors.links.len();
        for cell in self.cut_cells() {
            let sides = self.sides(cell);
            for other in neighbours(&sides) {
                if parts.root(other) == parts.root(cell) {
                    continue;
                }
                let door = longest_run(&sides, other);
                let with_bends = |point| Some((point, self.bends([cell, other], &door, point)?));
                let Some((point, bends)) = self.door_points(&door).find_map(with_bends) else {
                    continue;
                };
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
        doors.links.len() - count_before
    }

    /// Returns where a pencil can turn in each of two cells, on its way from the centre to `point`.
    fn bends(&self, [cell, other]: [u32; 2], door: &[Side], point: Point) -> Option<[Point; 2]> {
        let normal = outward([door.first()?.segment[0], door.last()?.segment[1]]);
        let is_clear =
            |line| self.is_clear(line, self.each_side(cell).chain(self.each_side(other)), door);
        let bend = |within: u32, inward: Vec2| {
            let centre = self.mesh.centres[within as usize];
            let mut candidates = BEND_DEPTHS.into_iter().map(|depth| point + inward * depth);
            candidates.find(|&bend| is_clear([centre, bend]) && is_clear([bend, point]))
        };
        Some([bend(cell, -normal)?, bend(other, normal)?])
    }

    /// Returns the finished mesh, its doors and whether each cell is cut. Fails with the rift that
    /// keeps the cells from being one maze.
    pub fn connect(mut self) -> Result<(Mesh, Doors, Vec<bool>), Rift> {
        let mut merge_rounds = 0;
        loop {
            let mut doors = self.straight_doors();
            let mut parts = Sets::new(self.is_cut.len());
            let mut joins = 0;
            for &[a, b] in &doors.links {
                if parts.join(a, b) {
                    joins += 1;
                }
            }
            let missing_doors = self.cells().count().saturating_sub(joins + 1);
            if missing_doors == 0 || self.add_bent_doors(&mut doors, &mut parts) == missing_doors {
                return Ok(self.renumbered(doors));
            }
            if merge_rounds == MERGE_ROUNDS || !self.merge_across(&mut parts) {
                return Err(self.rift(&mut parts));
            }
            merge_rounds += 1;
        }
    }

    /// Describes where the unconnected parts lie, and the walls between them.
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
        points.order_by_key(|(part, _)| *part);
        let shore = |part: &[(u32, Point)]| part.iter().map(|(_, point)| *point).collect();
        Rift { shores: points.chunk_by(|a, b| a.0 == b.0).map(shore).collect(), walls }
    }

    /// Merges two or three cells where parts touch, if a pencil can get about in the result.
    /// Returns whether it merged any.
    fn merge_across(&mut self, parts: &mut Sets) -> bool {
        let mut merged = Vec::new();
        for cell in self.cut_cells() {
            let mut others = Vec::from_iter(neighbours(&self.sides(cell)));
            others.retain(|&other| parts.root(other) != parts.root(cell));
            if let Some(hosts) = self.unpinched_hosts(cell, &others) {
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

    /// Drops the cells and edges that are not part of the maze, and numbers the rest without gaps.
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

//! Solves a maze from a rendered page, knowing only what the report says of its place.

use puzzlebook::{Placement, Puzzle};

use crate::support::{Built, Picture};

#[derive(Debug, PartialEq)]
pub enum Fault {
    /// The outer wall has a gap that is no gate.
    Leak,
    GateClosed,
    NoWayThrough,
    SealedRoom,
    Loop,
    /// Some room lies behind an opening that is too narrow for a pencil.
    TooNarrow,
    RouteCrossesWall,
    RouteBroken,
}

/// The pixels in and just around a maze.
#[derive(Clone)]
pub struct Sheet {
    pub width: usize,
    pub is_wall: Vec<bool>,
    /// The solution's route, laid over the puzzle.
    pub is_route: Vec<bool>,
    /// The puzzle's place, in this sheet's pixels.
    corridor: f64,
    ends: [[f64; 2]; 2],
    gates: Vec<[[f64; 2]; 2]>,
}

impl Sheet {
    pub fn of(built: &Built, puzzle: &Puzzle) -> Self {
        Self::enlarged(built, puzzle, 1.0)
    }

    pub fn enlarged(built: &Built, puzzle: &Puzzle, factor: f64) -> Self {
        let (place, solution) = (&puzzle.puzzle, puzzle.solution.as_ref().unwrap());
        // Enough pixels to a corridor for its walls and its route to show.
        let corridor = factor * (0.8 * place.corridor.max(solution.corridor)).max(24.0);
        let render =
            |place: &Placement| built.render(place.file, place.page, corridor / place.corridor);
        let pad = corridor * 0.4_f64.min(30.0 / place.corridor.max(solution.corridor));
        let size = [0, 1].map(|axis| {
            ((place.bounds[axis + 2] - place.bounds[axis]) * corridor / place.corridor + 2.0 * pad)
                as usize
        });
        let cut = |picture: Picture, place: &Placement, darker_than: u8| {
            let [left, top] =
                [0, 1].map(|axis| (place.bounds[axis] * picture.zoom - pad).round() as usize);
            let shade = |at: usize| {
                picture.shades.get((top + at / size[0]) * picture.width + left + at % size[0])
            };
            Vec::from_iter(
                (0..size[0] * size[1])
                    .map(|at| shade(at).is_some_and(|&shade| shade < darker_than)),
            )
        };
        let point = |point: [f64; 2]| {
            [0, 1].map(|axis| (point[axis] - place.bounds[axis]) * corridor / place.corridor + pad)
        };
        Self {
            width: size[0],
            is_wall: cut(render(place), place, 160),
            is_route: cut(render(solution), solution, 90),
            corridor,
            ends: [place.start, place.finish].map(point),
            gates: place
                .gates
                .iter()
                .map(|gate| [point([gate[0], gate[1]]), point([gate[2], gate[3]])])
                .collect(),
        }
    }

    fn at(&self, [x, y]: [f64; 2]) -> usize {
        y as usize * self.width + x as usize
    }

    /// Numbers the connected areas of `is_in` from 1, and counts their pixels.
    fn areas(&self, is_in: &[bool]) -> (Vec<usize>, Vec<usize>) {
        let (mut numbers, mut sizes) = (vec![0; is_in.len()], vec![0]);
        for first in 0..is_in.len() {
            let mut waiting =
                Vec::from_iter((is_in[first] && numbers[first] == 0).then_some(first));
            sizes.extend(waiting.iter().map(|_| 0));
            while let Some(at) = waiting.pop() {
                if is_in.get(at) == Some(&true) && numbers[at] == 0 {
                    numbers[at] = sizes.len() - 1;
                    sizes[numbers[at]] += 1;
                    waiting.extend([
                        at + 1,
                        at.wrapping_sub(1),
                        at + self.width,
                        at.wrapping_sub(self.width),
                    ]);
                }
            }
        }
        (numbers, sizes)
    }

    /// Sets the pixels within `radius` of a point.
    pub fn blot(width: usize, pixels: &mut [bool], at: usize, radius: f64, value: bool) {
        let reach = radius as isize;
        for (dx, dy) in (-reach..=reach).flat_map(|dx| (-reach..=reach).map(move |dy| (dx, dy))) {
            let pixel =
                at.checked_add_signed(dy * width as isize + dx).and_then(|at| pixels.get_mut(at));
            pixel
                .filter(|_| ((dx * dx + dy * dy) as f64) <= radius * radius)
                .into_iter()
                .for_each(|pixel| *pixel = value);
        }
    }

    /// `holes` is how many enclosed areas the shape itself has.
    pub fn solve(&self, holes: usize) -> Result<(), Fault> {
        let (mut walls, [start, finish]) =
            (self.is_wall.clone(), self.ends.map(|end| self.at(end)));
        if self.gates.len() == 1 {
            // Rubs out the mark in a round maze's hub.
            let across = (self.width as f64 / self.corridor - 0.55).round() as usize;
            let hub = across as f64 / 2.0 - ((across - (across / 7).max(2)) / 2) as f64;
            Self::blot(self.width, &mut walls, finish, (hub - 0.1) * self.corridor, false);
        }
        for [a, b] in &self.gates {
            if walls[self.at([0, 1].map(|axis| (a[axis] + b[axis]) / 2.0))] {
                return Err(Fault::GateClosed);
            }
            for step in 0..=100 {
                let along =
                    [0, 1].map(|axis| a[axis] + (b[axis] - a[axis]) * f64::from(step) / 100.0);
                Self::blot(self.width, &mut walls, self.at(along), 1.5, true);
            }
        }
        let (rooms, sizes) = self.areas(&Vec::from_iter(walls.iter().map(|wall| !wall)));
        let (inside, is_large) =
            (rooms[start], |size: &&usize| **size as f64 > 0.25 * self.corridor * self.corridor);
        let borders: Vec<_> = (0..rooms.len())
            .filter(|at| at % self.width == 0 || *at < self.width || at + self.width >= rooms.len())
            .collect();
        if inside == 0 || borders.iter().any(|&at| rooms[at] == inside) {
            return Err(Fault::Leak);
        }
        if rooms[finish] != inside {
            return Err(Fault::NoWayThrough);
        }
        let mut enclosed = sizes.clone();
        borders.iter().map(|&at| rooms[at]).chain([inside]).for_each(|room| enclosed[room] = 0);
        if enclosed.iter().filter(is_large).count() > holes {
            return Err(Fault::SealedRoom);
        }
        // Without a loop, all that is not corridor hangs together.
        let (_, islands) = self.areas(&Vec::from_iter(rooms.iter().map(|&room| room != inside)));
        if islands.iter().filter(|&&size| size > 8).count() > 1 {
            return Err(Fault::Loop);
        }
        // Half a corridor between centre lines leaves this radius between the heaviest walls.
        let mut is_roomy = Vec::from_iter(rooms.iter().map(|&room| room == inside));
        for at in (self.width..walls.len() - self.width).filter(|&at| walls[at]) {
            if [at - 1, at + 1, at - self.width, at + self.width]
                .iter()
                .any(|&next| rooms[next] == inside)
            {
                Self::blot(self.width, &mut is_roomy, at, 0.14 * self.corridor, false);
            }
        }
        let (_, mut sizes) = self.areas(&is_roomy);
        sizes.sort_unstable();
        let cut_off = sizes[sizes.len() - 2] as f64 / (self.corridor * self.corridor);
        if cut_off > 0.02 {
            return Err(Fault::TooNarrow);
        }
        self.follow_route(&walls)
    }

    fn follow_route(&self, walls: &[bool]) -> Result<(), Fault> {
        // Only the route's core counts: its edge may brush a wall where it rounds a corner.
        let is_core = |at: usize| {
            [at - 1, at + 1, at - self.width, at + self.width]
                .iter()
                .all(|&next| self.is_route[next])
        };
        let middles: Vec<_> =
            self.gates.iter().map(|[a, b]| [0, 1].map(|axis| (a[axis] + b[axis]) / 2.0)).collect();
        let gap = |at: usize, point: &[f64; 2]| {
            ((at % self.width) as f64 - point[0])
                .abs()
                .max(((at / self.width) as f64 - point[1]).abs())
        };
        let is_at_gate = |at: usize| middles.iter().any(|middle| gap(at, middle) < self.corridor);
        let inner = self.width..walls.len() - self.width;
        if inner
            .filter(|&at| walls[at] && self.is_route[at] && is_core(at) && !is_at_gate(at))
            .count()
            > 2
        {
            return Err(Fault::RouteCrossesWall);
        }
        let (lines, _) = self.areas(&self.is_route);
        let line_near = |point: &[f64; 2]| {
            (0..lines.len())
                .filter(|&at| lines[at] > 0 && gap(at, point) < 0.2 * self.corridor)
                .map(|at| lines[at])
                .next()
        };
        let ends = [&middles[0], middles.get(1).unwrap_or(&self.ends[1])].map(line_near);
        if ends[0].is_none() || ends[0] != ends[1] { Err(Fault::RouteBroken) } else { Ok(()) }
    }
}

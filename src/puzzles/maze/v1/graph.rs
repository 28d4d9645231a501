//! What algorithms, the solver and the score see of a maze: cells and the links between them.

use crate::geometry::{Point, Vec2, unit};

/// No cell, or no link.
pub const NONE: u32 = u32::MAX;

#[derive(Clone, Copy, Debug, Default)]
pub struct Exit {
    pub to: u32,
    pub link: u32,
}

#[derive(Debug)]
pub struct Graph {
    /// Where each cell lies, which gives "straight on" and "toward the finish" a meaning.
    pub centres: Vec<Point>,
    /// The two cells that each link could join. A link from a cell to itself is never offered.
    pub links: Vec<[u32; 2]>,
    first_exit: Vec<u32>,
    exits: Vec<Exit>,
}

impl Graph {
    pub fn new(centres: Vec<Point>, links: Vec<[u32; 2]>) -> Self {
        let usable = || links.iter().zip(0_u32..).filter(|([a, b], _)| a != b);
        let mut first_exit = vec![0; centres.len() + 1];
        for (&[a, b], _) in usable() {
            first_exit[a as usize + 1] += 1;
            first_exit[b as usize + 1] += 1;
        }
        for cell in 0..centres.len() {
            first_exit[cell + 1] += first_exit[cell];
        }
        let mut exits = vec![Exit::default(); first_exit[centres.len()] as usize];
        let mut free = first_exit.clone();
        for (&[a, b], link) in usable() {
            for (from, to) in [(a, b), (b, a)] {
                exits[free[from as usize] as usize] = Exit { to, link };
                free[from as usize] += 1;
            }
        }
        Self { centres, links, first_exit, exits }
    }

    pub fn cells(&self) -> usize {
        self.centres.len()
    }

    pub fn exits(&self, cell: u32) -> &[Exit] {
        let cell = cell as usize;
        &self.exits[self.first_exit[cell] as usize..self.first_exit[cell + 1] as usize]
    }

    pub fn centre(&self, cell: u32) -> Point {
        self.centres[cell as usize]
    }

    pub fn heading(&self, from: u32, to: u32) -> Vec2 {
        unit(self.centre(to) - self.centre(from))
    }

    /// The exits of `cell` that are not walled.
    pub fn passages<'a>(&'a self, cell: u32, open: &'a [bool]) -> impl Iterator<Item = Exit> + 'a {
        self.exits(cell).iter().copied().filter(|exit| open[exit.link as usize])
    }
}

/// Disjoint sets of numbers.
pub struct Sets(Vec<u32>);

impl Sets {
    pub fn new(count: usize) -> Self {
        Self((0..count as u32).collect())
    }

    /// The least member of the set that holds `member`.
    pub fn root(&mut self, mut member: u32) -> u32 {
        while self.0[member as usize] != member {
            let above = self.0[self.0[member as usize] as usize];
            self.0[member as usize] = above;
            member = above;
        }
        member
    }

    /// Whether the two were apart.
    pub fn join(&mut self, a: u32, b: u32) -> bool {
        let a = self.root(a);
        let b = self.root(b);
        self.0[a.max(b) as usize] = a.min(b);
        a != b
    }
}

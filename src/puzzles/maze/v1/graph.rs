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
    /// For each cell, where its exits begin and how many there are.
    spans: Vec<(u32, u32)>,
    exits: Vec<Exit>,
    /// Whether each cell has room for just four exits, where the unused ones lead back to it.
    is_in_fours: bool,
}

impl Graph {
    pub fn new(centres: Vec<Point>, links: Vec<[u32; 2]>) -> Self {
        let usable = || links.iter().zip(0_u32..).filter(|([a, b], _)| a != b);
        let mut counts = vec![0_u32; centres.len()];
        for (&[a, b], _) in usable() {
            counts[a as usize] += 1;
            counts[b as usize] += 1;
        }
        let is_in_fours = counts.iter().max() <= Some(&4);
        let mut spans = Vec::with_capacity(centres.len());
        let mut exits = Vec::with_capacity((2 * links.len()).max(4 * centres.len()));
        for (&count, cell) in counts.iter().zip(0..) {
            spans.push((exits.len() as u32, 0));
            let unused = Exit { to: cell, link: 0 };
            match is_in_fours {
                true => exits.extend_from_slice(&[unused; 4]),
                false => exits.extend((0..count).map(|_| unused)),
            }
        }
        let mut add = |from: u32, exit: Exit| {
            let (first, count) = &mut spans[from as usize];
            exits[(*first + *count) as usize] = exit;
            *count += 1;
        };
        for (&[a, b], link) in usable() {
            add(a, Exit { to: b, link });
            add(b, Exit { to: a, link });
        }
        Self { centres, links, spans, exits, is_in_fours }
    }

    pub fn cells(&self) -> usize {
        self.centres.len()
    }

    pub fn exits(&self, cell: u32) -> &[Exit] {
        let (first, count) = self.spans[cell as usize];
        &self.exits[first as usize..][..count as usize]
    }

    /// Four exits for each cell, if none has more: the innermost loops are much quicker with a
    /// fixed number. Those that a cell lacks lead back to it.
    pub fn fours(&self) -> Option<&[[Exit; 4]]> {
        (self.is_in_fours && !self.links.is_empty()).then(|| self.exits.as_chunks().0)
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

//! The cells of a maze and the links between them, as the algorithms, the solver and the score
//! see them.

use crate::geometry::{Point, Vec2, unit};

/// The number that stands for no cell, or for no link.
pub const NONE: u32 = u32::MAX;

/// A way out of a cell: the neighbour that it leads to, and the link that joins the two.
#[derive(Clone, Copy, Debug, Default)]
pub struct Exit {
    pub to: u32,
    pub link: u32,
}

#[derive(Debug)]
pub struct Graph {
    /// The position of each cell, which gives "straight on" and "toward the finish" a meaning.
    pub centres: Vec<Point>,
    /// The two cells that each link could join. A link from a cell to itself is never offered.
    pub links: Vec<[u32; 2]>,
    /// The index in `exits` of each cell's first exit, and the number of its exits.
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
        let is_in_fours = counts.iter().max().is_none_or(|&max_count| max_count <= 4);
        let mut spans = Vec::with_capacity(centres.len());
        let mut exits;
        if is_in_fours {
            let cells = 0..centres.len() as u32;
            spans.extend(cells.clone().map(|cell| (4 * cell, 0)));
            exits = Vec::from_iter(cells.map(|to| [Exit { to, link: 0 }; 4])).into_flattened();
        } else {
            let mut total = 0;
            for count in counts {
                spans.push((total, 0));
                total += count;
            }
            exits = vec![Exit::default(); total as usize];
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

    pub fn exit_count(&self, cells: &[u32]) -> usize {
        cells.iter().map(|&cell| self.exits(cell).len()).sum()
    }

    pub fn exits(&self, cell: u32) -> &[Exit] {
        let (first, count) = self.spans[cell as usize];
        &self.exits[first as usize..][..count as usize]
    }

    /// Returns four exits for each cell, unless a cell has more. The innermost loops are much
    /// quicker with a fixed number. The exits that a cell lacks lead back to it.
    pub fn fours(&self) -> Option<&[[Exit; 4]]> {
        (self.is_in_fours && !self.links.is_empty()).then(|| self.exits.as_chunks().0)
    }

    pub fn centre(&self, cell: u32) -> Point {
        self.centres[cell as usize]
    }

    /// Returns the unit vector from one cell toward another.
    pub fn heading(&self, from: u32, to: u32) -> Vec2 {
        let step = self.centre(to) - self.centre(from);
        // Squares are one unit apart, and the test is much quicker than a root and a division.
        if step.hypot2() == 1.0 { step } else { unit(step) }
    }

    /// Returns the exits of `cell` that are not walled.
    pub fn passages<'a>(&'a self, cell: u32, open: &'a [bool]) -> impl Iterator<Item = Exit> + 'a {
        self.exits(cell).iter().copied().filter(|exit| open[exit.link as usize])
    }
}

/// Disjoint sets of numbers (union-find). The list holds the parent of each number.
pub struct Sets(Vec<u32>);

impl Sets {
    pub fn new(count: usize) -> Self {
        Self((0..count as u32).collect())
    }

    /// Returns the least member of the set that holds `member`.
    pub fn root(&mut self, mut member: u32) -> u32 {
        while self.0[member as usize] != member {
            let grandparent = self.0[self.0[member as usize] as usize];
            self.0[member as usize] = grandparent;
            member = grandparent;
        }
        member
    }

    /// Joins the sets that hold `a` and `b`, and returns whether they were apart.
    pub fn join(&mut self, a: u32, b: u32) -> bool {
        let a = self.root(a);
        let b = self.root(b);
        self.0[a.max(b) as usize] = a.min(b);
        a != b
    }
}

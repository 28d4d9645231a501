//! The algorithms. Each opens links of a graph until there is one way between any two cells.

mod braid;
mod branches;
mod dig;
mod join;
mod route;

use super::graph::Graph;
use crate::random::Stream;

pub use braid::braid;
pub use branches::Branches;
pub use route::{Planner, Route, good_length};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Algorithm {
    Auto,
    Backtracker,
    Prim,
    Kruskal,
    Wilson,
    HuntAndKill,
    GrowingTree,
    Division,
}

impl Algorithm {
    /// Every algorithm with its name, in the order of the enum.
    pub const ALL: [(&'static str, Self); 8] = [
        ("auto", Self::Auto),
        ("backtracker", Self::Backtracker),
        ("prim", Self::Prim),
        ("kruskal", Self::Kruskal),
        ("wilson", Self::Wilson),
        ("hunt-and-kill", Self::HuntAndKill),
        ("growing-tree", Self::GrowingTree),
        ("division", Self::Division),
    ];

    pub fn name(self) -> &'static str {
        Self::ALL[self as usize].0
    }

    /// Returns whether the algorithm has a direction to keep, so that straightness applies.
    pub fn digs(self) -> bool {
        matches!(self, Self::Auto | Self::Backtracker | Self::HuntAndKill | Self::GrowingTree)
    }

    /// Carves without regard to the start and the finish. `Auto` needs those, so here it is a
    /// backtracker.
    pub fn carve(
        self,
        graph: &Graph,
        straightness: Option<f64>,
        open: &mut [bool],
        stream: &mut Stream,
    ) {
        let digger = || dig::Digger::new(graph, straightness);
        match self {
            Self::Auto | Self::Backtracker => dig::backtrack(digger(), open, stream),
            Self::HuntAndKill => dig::hunt_and_kill(digger(), open, stream),
            Self::GrowingTree => dig::grow_tree(digger(), open, stream),
            Self::Prim => join::prim(graph, open, stream),
            Self::Kruskal => join::kruskal(graph, open, stream),
            Self::Wilson => join::wilson(graph, open, stream),
            Self::Division => join::divide(graph, open, stream),
        }
    }
}

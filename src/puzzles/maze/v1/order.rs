//! One maze to be made, and its making.

use std::collections::HashSet;

use super::search::search;
use super::{Aim, Board, Carving, Exercise, Layout, Method, Trail};
use crate::random::Digest;

/// A trail may take this share of a maze's cells, which leaves room for wrong branches.
const TRAIL_SHARE: f64 = 0.6;
/// A pupil's name is tried at up to this many sizes.
const NAME_SIZES: usize = 12;

#[derive(Clone, Debug)]
pub struct Order {
    /// Which of its section's courses it belongs to, and its place there.
    pub course: usize,
    pub place: usize,
    pub layout: Layout,
    pub method: Method,
    /// Whether its shape is a pupil's name, whose size is ours to choose.
    pub is_personal: bool,
    pub trail: Option<Trail>,
}

/// A maze that is not yet proven.
pub struct Draft {
    pub carving: Carving,
    pub exercise: Option<Exercise>,
}

#[derive(Clone, Copy, Debug)]
pub enum Trouble {
    ShapeLost,
    TrailTooLong,
    /// Every maze that was found is taken.
    TooFew,
}

impl Order {
    /// An order that belongs to no section.
    pub fn plain(layout: Layout, method: Method) -> Self {
        Self { course: 0, place: 0, layout, method, is_personal: false, trail: None }
    }

    /// Makes the board too. Nobody chose the size of a pupil's name, so that grows until it holds
    /// and is hard enough; if it never is, the last size stands.
    pub fn draft(
        &self,
        aim: &Aim,
        seed: Digest,
        taken: &HashSet<u64>,
    ) -> Result<(Board, Draft), Trouble> {
        let sizes = if self.is_personal { NAME_SIZES } else { 1 };
        let mut last = Err(Trouble::ShapeLost);
        for layout in self.layout.growing().take(sizes) {
            let Some(board) = Board::new(&layout) else { continue };
            match self.draft_on(&board, aim, seed, taken) {
                Ok(draft) if aim.is_too_easy(draft.carving.score) => last = Ok((board, draft)),
                Ok(draft) => return Ok((board, draft)),
                Err(trouble) => last = Err(trouble),
            }
        }
        last
    }

    pub fn draft_on(
        &self,
        board: &Board,
        aim: &Aim,
        seed: Digest,
        taken: &HashSet<u64>,
    ) -> Result<Draft, Trouble> {
        if aim.least_route as f64 > TRAIL_SHARE * board.graph.cells() as f64 {
            return Err(Trouble::TrailTooLong);
        }
        let blames_trail = taken.is_empty() && self.trail.is_some();
        let none_left = if blames_trail { Trouble::TrailTooLong } else { Trouble::TooFew };

        let is_taken = |fingerprint| taken.contains(&fingerprint);
        let carving = search(board, self.method, aim, seed, &is_taken).ok_or(none_left)?;
        let Some(trail) = &self.trail else { return Ok(Draft { carving, exercise: None }) };
        let mut stream = seed.with_text("trail").stream();
        let exercise = trail.lay(board, &carving, &mut stream).ok_or(none_left)?;
        Ok(Draft { carving, exercise: Some(exercise) })
    }
}

//! Makes a section's mazes side by side, and has each proven.

use std::cmp::Reverse;
use std::collections::HashSet;

use rayon::prelude::*;

use super::fitting::Page;
use super::made::Maze;
use super::orders::MazePlan;
use super::v1::{Aim, Aims, Board, Draft, DraftError, Layout, Params, SizedDraft, Terms, Trail};
use super::{advice, review};
use crate::diagnostic::Diagnostic;
use crate::puzzles::{GenerateError, GeneratedPuzzle, Generator, Outcome, PuzzleId, Request};

pub struct MazeGenerator<'a> {
    pub orders: &'a MazePlan,
    pub aims: Aims,
    pub page: Page<'a>,
}

impl<'a> MazeGenerator<'a> {
    pub fn new(orders: &'a MazePlan, page: Page<'a>) -> Self {
        Self { orders, aims: orders.schedule.aims(), page }
    }

    pub fn order(&self, id: PuzzleId) -> &'a Params {
        self.orders.schedule.order(id)
    }

    fn prove(&self, order: &Params, layout: &Layout, board: &Board, draft: Draft) -> Outcome {
        let mut maze = Maze::new(order, layout, board, draft).map_err(GenerateError::unproven)?;
        maze.aside += &self.help_with_word(order);
        Ok(Box::new(maze))
    }

    fn prove_sized(&self, order: &Params, drafted: Result<SizedDraft, DraftError>) -> Outcome {
        let SizedDraft { layout, board, draft } =
            drafted.map_err(|error| advice::generate_error(order, error))?;
        self.prove(order, &layout, &board, draft)
    }

    /// Its clue and the word bank, as far as the section asks for them.
    fn help_with_word(&self, order: &Params) -> String {
        let recipe = &self.orders.recipe;
        let word =
            |trail: &Trail| if let Trail::Word(word) = trail { Some(word.clone()) } else { None };
        let mut lines = Vec::from_iter(
            order.trail.as_ref().and_then(word).and_then(|own| recipe.clues.get(&own).cloned()),
        );
        if recipe.has_bank {
            let mut bank: Vec<_> =
                order.others.iter().filter_map(word).filter(|own| !own.contains('{')).collect();
            bank.sort_by_key(|word| word.to_lowercase());
            bank.dedup();
            lines.push(bank.join("  ·  "));
        }
        lines.join("\n")
    }

    fn make_alone(&self, request: Request, aim: &Aim, taken: &HashSet<u64>) -> Outcome {
        let order = self.order(request.id);
        let token_room = self.page.token_room(1.0);
        self.prove_sized(
            order,
            order.draft(Terms { aim, seed: request.seed, taken, token_room: &token_room }),
        )
    }

    /// `board` is the order's own, or `None` if its shape is lost.
    fn make_on(&self, board: Option<&Board>, request: Request) -> Outcome {
        let order = self.order(request.id);
        let token_room = self.page.token_room(1.0);
        let terms = Terms {
            aim: self.aims.of(order),
            seed: request.seed,
            taken: &HashSet::new(),
            token_room: &token_room,
        };
        let error = match board.map(|board| (board, order.draft_on(board, terms))) {
            Some((board, Ok(draft))) => return self.prove(order, &order.layout, board, draft),
            Some((_, Err(error))) => error,
            None => DraftError::ShapeLost,
        };
        self.prove_sized(order, order.draft_resized(error, terms))
    }

    /// Mazes of one layout share their board, which can cost more than carving it.
    fn make_alike(&self, requests: &[Request], done: &(dyn Fn() + Sync)) -> Vec<Outcome> {
        let first = self.order(requests[0].id);
        let board = if first.is_personal { None } else { Board::new(&first.layout) };
        let make = |&request: &Request| {
            let order = self.order(request.id);
            let outcome = if order.is_personal {
                self.make_alone(request, self.aims.of(order), &HashSet::new())
            } else {
                self.make_on(board.as_ref(), request)
            };
            done();
            outcome
        };
        requests.par_iter().map(make).collect()
    }
}

impl Generator for MazeGenerator<'_> {
    fn make(&self, requests: &[Request], done: &(dyn Fn() + Sync)) -> Vec<Outcome> {
        let layout = |request: &Request| self.order(request.id).layout.identity();
        let mut asked_at = Vec::from_iter(0..requests.len());
        // The largest come first, so that the rest can use their memory again.
        asked_at.sort_by_key(|&at| Reverse(layout(&requests[at])));
        let sorted: Vec<_> = asked_at.iter().map(|&at| requests[at]).collect();

        let groups: Vec<_> = sorted.chunk_by(|a, b| layout(a) == layout(b)).collect();
        let groups = groups.into_par_iter().with_max_len(1);
        let outcomes: Vec<_> = groups.flat_map_iter(|alike| self.make_alike(alike, done)).collect();

        let mut outcomes: Vec<_> = asked_at.into_iter().zip(outcomes).collect();
        outcomes.sort_by_key(|(at, _)| *at);
        outcomes.into_iter().map(|(_, outcome)| outcome).collect()
    }

    fn remake(
        &self,
        request: Request,
        taken: &HashSet<u64>,
        like: Option<&dyn GeneratedPuzzle>,
    ) -> Outcome {
        let order = self.order(request.id);
        let aim = match like.and_then(|made| made.downcast::<Maze>()) {
            Some(first) => self.aims.for_reroll(order, first.score),
            None => self.aims.of(order).clone(),
        };
        self.make_alone(request, &Aim { is_hurried: request.is_hurried, ..aim }, taken)
    }

    fn explain(&self, request: Request, error: &GenerateError) -> Diagnostic {
        advice::explain(self, request, error)
    }

    fn review(&self, made: &[(PuzzleId, &dyn GeneratedPuzzle)]) -> Vec<Diagnostic> {
        let mazes = made.iter().filter_map(|&(id, made)| Some((id, made.downcast::<Maze>()?)));
        review::review(self, &Vec::from_iter(mazes))
    }
}

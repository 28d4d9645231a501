//! Makes a section's mazes side by side, and has each proven.

use std::cmp::Reverse;
use std::collections::HashSet;

use rayon::prelude::*;

use super::puzzle::Maze;
use super::section::MazeSection;
use super::v1::{
    Aim, Aims, Board, Carving, Draft, DraftError, Exercise, Layout, Params, SizedDraft, Terms,
    Trail,
};
use super::{advice, review};
use crate::diagnostic::Diagnostic;
use crate::puzzles::{GenerateError, GeneratedPuzzle, Generator, Outcome, PuzzleId, Request};
use crate::style::Tile;

pub struct MazeGenerator<'a> {
    section: &'a MazeSection,
    aims: Aims,
}

impl<'a> MazeGenerator<'a> {
    pub fn new(section: &'a MazeSection) -> Self {
        Self { section, aims: section.schedule.aims() }
    }

    fn params(&self, id: PuzzleId) -> &'a Params {
        self.section.schedule.params(id)
    }

    fn token_room(&self) -> impl Fn(&Board, &Carving, &Exercise) -> f64 + Sync {
        let room = self.section.room.as_ref();
        move |board, carving, exercise| {
            room.map_or(0.0, |room| room.token_room(board, carving, exercise))
        }
    }

    fn prove(&self, params: &Params, layout: &Layout, board: &Board, draft: Draft) -> Outcome {
        let mut maze = Maze::new(params, layout, board, draft).map_err(GenerateError::unproven)?;
        maze.help = self.help_with_word(params);
        Ok(Box::new(maze))
    }

    fn prove_sized(&self, params: &Params, drafted: Result<SizedDraft, DraftError>) -> Outcome {
        let SizedDraft { layout, board, draft } =
            drafted.map_err(|error| advice::generate_error(params, error))?;
        self.prove(params, &layout, &board, draft)
    }

    /// Its clue and the word bank, as far as the section asks for them.
    fn help_with_word(&self, params: &Params) -> String {
        let spec = &self.section.spec;
        let word =
            |trail: &Trail| if let Trail::Word(word) = trail { Some(word.clone()) } else { None };
        let mut lines = Vec::from_iter(
            params.trail.as_ref().and_then(word).and_then(|own| spec.clues.get(&own).cloned()),
        );
        if spec.settings.has_bank {
            let mut bank: Vec<_> =
                params.others.iter().filter_map(word).filter(|own| !own.contains('{')).collect();
            bank.sort_by_key(|word| word.to_lowercase());
            bank.dedup();
            lines.push(bank.join("  ·  "));
        }
        lines.join("\n")
    }

    fn make_alone(&self, request: Request, aim: &Aim, taken: &HashSet<u64>) -> Outcome {
        let params = self.params(request.id);
        let token_room = self.token_room();
        self.prove_sized(
            params,
            params.draft(Terms { aim, seed: request.seed, taken, token_room: &token_room }),
        )
    }

    /// `board` is the order's own, or `None` if its shape is lost.
    fn make_on(&self, board: Option<&Board>, request: Request) -> Outcome {
        let params = self.params(request.id);
        let token_room = self.token_room();
        let terms = Terms {
            aim: self.aims.of(params),
            seed: request.seed,
            taken: &HashSet::new(),
            token_room: &token_room,
        };
        let error = match board.map(|board| (board, params.draft_on(board, terms))) {
            Some((board, Ok(draft))) => return self.prove(params, &params.layout, board, draft),
            Some((_, Err(error))) => error,
            None => DraftError::ShapeLost,
        };
        self.prove_sized(params, params.draft_resized(error, terms))
    }

    /// Mazes of one layout share their board, which can cost more than carving it.
    fn make_alike(&self, requests: &[Request], done: &(dyn Fn() + Sync)) -> Vec<Outcome> {
        let first = self.params(requests[0].id);
        let board = if first.is_personal { None } else { Board::new(&first.layout) };
        let make = |&request: &Request| {
            let params = self.params(request.id);
            let outcome = if params.is_personal {
                self.make_alone(request, self.aims.of(params), &HashSet::new())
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
        let layout = |request: &Request| self.params(request.id).layout.identity();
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
        let params = self.params(request.id);
        let aim = match like.and_then(|made| made.downcast::<Maze>()) {
            Some(first) => self.aims.for_reroll(params, first.score),
            None => self.aims.of(params).clone(),
        };
        self.make_alone(request, &Aim { is_hurried: request.is_hurried, ..aim }, taken)
    }

    fn explain(&self, request: Request, error: &GenerateError) -> Diagnostic {
        advice::explain(self.section, request, error)
    }

    fn review(&self, puzzles: &[(PuzzleId, &dyn GeneratedPuzzle)], tile: &Tile) -> Vec<Diagnostic> {
        let mazes =
            puzzles.iter().filter_map(|&(id, puzzle)| Some((id, puzzle.downcast::<Maze>()?)));
        review::review(self.section, &self.aims, &Vec::from_iter(mazes), tile)
    }
}

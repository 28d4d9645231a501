//! Makes a section's mazes in parallel, and proves each.

use std::cmp::Reverse;
use std::collections::HashSet;

use super::puzzle::{Help, Maze};
use super::section::MazeSection;
use super::v1::{
    Aim, Aims, Board, Carving, Draft, DraftError, Exercise, Layout, Params, SizedDraft, Terms,
    Trail,
};
use super::{advice, review};
use crate::diagnostic::Diagnostic;
use crate::parallel;
use crate::puzzles::{GenerateError, GeneratedPuzzle, Generator, Outcome, PuzzleId, Request};
use crate::sorting::Sort;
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

    fn help_with_word(&self, params: &Params) -> Help {
        let spec = &self.section.spec;
        let Some(Trail::Word(word)) = &params.trail else { return Help::default() };
        let has_bank = spec.settings.has_bank;
        let mut pupils = self.section.context.pupils().flatten();
        let is_wanted = has_bank
            || (params.trail_list.len() > 1 && pupils.any(|pupil| pupil.needs.has_dyslexia));
        Help {
            clue: spec.clues.get(word).cloned(),
            bank: is_wanted.then(|| spec.word_bank(&params.trail_list)),
            has_bank,
        }
    }

    /// Makes a maze on a board that it shares with no other.
    fn make_alone(&self, request: Request, aim: &Aim, taken: &HashSet<u64>) -> Outcome {
        let params = self.params(request.id);
        let token_room = self.token_room();
        let terms = Terms { aim, seed: request.seed, taken, token_room: &token_room };
        self.prove_sized(params, params.draft(terms))
    }

    /// Makes a maze on the board of its layout. `board` is `None` if the shape is lost there.
    fn make_on(&self, board: Option<&Board>, request: Request) -> Outcome {
        let params = self.params(request.id);
        let token_room = self.token_room();
        let terms = Terms {
            aim: self.aims.of(params),
            seed: request.seed,
            taken: &HashSet::new(),
            token_room: &token_room,
        };
        let error = match board {
            Some(board) => match params.draft_on(board, terms) {
                Ok(draft) => return self.prove(params, &params.layout, board, draft),
                Err(error) => error,
            },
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
        parallel::map(requests, make)
    }
}

impl Generator for MazeGenerator<'_> {
    fn make(&self, requests: &[Request], done: &(dyn Fn() + Sync)) -> Vec<Outcome> {
        let layout = |request: &Request| self.params(request.id).layout.identity();
        let mut indices = Vec::from_iter(0..requests.len());
        // The largest come first, so that the rest can use their memory again.
        indices.order_by_key(|&index| Reverse(layout(&requests[index])));
        let sorted: Vec<_> = indices.iter().map(|&index| requests[index]).collect();

        let groups: Vec<_> = sorted.chunk_by(|a, b| layout(a) == layout(b)).collect();
        let outcomes = parallel::map(&groups, |alike| self.make_alike(alike, done));
        let outcomes = outcomes.into_iter().flatten();

        // The outcomes go back into the order of the requests.
        let mut outcomes: Vec<_> = indices.into_iter().zip(outcomes).collect();
        outcomes.order_by_key(|(index, _)| *index);
        outcomes.into_iter().map(|(_, outcome)| outcome).collect()
    }

    fn remake(
        &self,
        request: Request,
        taken: &HashSet<u64>,
        like: Option<&dyn GeneratedPuzzle>,
    ) -> Outcome {
        let params = self.params(request.id);
        let aim = match like.and_then(|puzzle| puzzle.downcast::<Maze>()) {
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

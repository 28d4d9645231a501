//! The parameters of one maze, and how a draft is made from them.

use std::collections::HashSet;
use std::sync::Arc;

use super::levels;
use super::reveal::Mosaic;
use super::search::search;
use super::trail::{LayError, Laying, ask, rooms, shape_for_questions};
use super::{Aim, Board, Carving, Exercise, Layout, Method, Quiz, Trail};
use crate::geometry::Size;
use crate::puzzles::Level;
use crate::puzzles::words::Lexicon;
use crate::random::Digest;
use crate::shape::Outline;

/// A trail may take this share of a maze's cells, which leaves room for wrong branches.
const MAX_TRAIL_SHARE: f64 = 0.6;
/// A pupil's name is tried at up to this many sizes.
const MAX_NAME_SIZES: usize = 12;
/// A maze of automatic size that cannot be made is tried at up to this many other sizes.
const MAX_RESIZES: usize = 24;
/// How many seeds are tried in one run.
const TRIALS: u64 = 24;
/// How often a trail is laid again in roomier cells.
const MAX_LAYINGS: usize = 3;
/// Moving its gates changes a maze's size on the page by less than this share.
const GATE_EFFECT: f64 = 0.15;

/// How far a maze's size may change, if the maze cannot be made at it.
#[derive(Clone, Debug)]
pub enum Leeway {
    /// The user gave the size.
    None,
    /// The size was changed for a pupil's ability, and may go back to the one that the user gave.
    BackTo(Layout),
    /// The size is automatic.
    Free,
}

#[derive(Clone, Debug)]
pub struct Params {
    /// Which of its section's courses it belongs to, and its place there.
    pub course: usize,
    pub place: usize,
    pub layout: Layout,
    pub leeway: Leeway,
    pub method: Method,
    pub level: Option<Level>,
    /// The picture that its route draws.
    pub reveal: Option<Arc<Outline>>,
    /// Whether its shape is a pupil's name, which is sized automatically.
    pub is_personal: bool,
    pub trail: Option<Trail>,
    /// The list that its trail was taken from.
    pub trail_list: Arc<[Trail]>,
    pub lexicon: Lexicon,
}

/// Says how far from its walls each token must be, in cells, to be printed.
pub type TokenRoom<'a> = &'a (dyn Fn(&Board, &Carving, &Exercise) -> f64 + Sync);

/// What one attempt at a maze depends on, besides its `Params`.
#[derive(Clone, Copy)]
pub struct Terms<'a> {
    pub aim: &'a Aim,
    pub seed: Digest,
    /// The fingerprints of the mazes that the book already has.
    pub taken: &'a HashSet<u64>,
    pub token_room: TokenRoom<'a>,
}

/// A maze that is not yet proven.
pub struct Draft {
    pub carving: Carving,
    pub exercise: Option<Exercise>,
}

/// A draft with its final layout, which may differ from the planned one.
pub struct SizedDraft {
    pub layout: Layout,
    pub board: Board,
    pub draft: Draft,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DraftError {
    ShapeLost,
    TrailTooLong,
    /// Too few of the route's cells have room for a token.
    TrailTooFine,
    /// Too few of the whole board's cells have room for a token.
    CellsTooFine,
    /// Loops let the right letters spell a blocked word.
    Tangled,
    /// Every maze that was found is taken.
    TooFew,
}

impl DraftError {
    pub fn is_too_fine(self) -> bool {
        matches!(self, Self::TrailTooFine | Self::CellsTooFine)
    }
}

fn draft_error(error: LayError, if_no_room: DraftError) -> DraftError {
    match error {
        LayError::NoRoom => if_no_room,
        LayError::Tangled => DraftError::Tangled,
    }
}

/// Carves a maze whose route draws a picture.
fn attempt_reveal(picture: &Outline, board: &Board, terms: Terms<'_>) -> Result<Draft, DraftError> {
    let Size { width, height } = board.bounds.size();
    let mosaic = Mosaic::new(picture, width as u32, height as u32).ok_or(DraftError::ShapeLost)?;
    for trial in 0..TRIALS {
        if let Some(carving) = mosaic.carve(board, terms.seed.with(trial))
            && !terms.taken.contains(&carving.fingerprint)
        {
            return Ok(Draft { carving, exercise: None });
        }
    }
    Err(DraftError::TooFew)
}

impl Params {
    /// Returns the parameters of a maze that belongs to no section.
    pub fn plain(layout: Layout, method: Method) -> Self {
        Self {
            course: 0,
            place: 0,
            layout,
            leeway: Leeway::None,
            method,
            level: None,
            reveal: None,
            is_personal: false,
            trail: None,
            trail_list: Arc::default(),
            lexicon: Lexicon::newest("en"),
        }
    }

    fn min_route(&self) -> usize {
        let for_trail = self.trail.as_ref().map_or(0, |trail| trail.min_route(self.layout.grid));
        let for_level = if self.level.is_some() { levels::min_route(&self.layout) } else { 0 };
        for_trail.max(for_level)
    }

    /// Makes a board and a draft on it, at another size if need be.
    pub fn draft(&self, terms: Terms<'_>) -> Result<SizedDraft, DraftError> {
        let first = if self.is_personal {
            self.draft_name(terms)
        } else {
            self.draft_at(&self.layout, terms)
        };
        first.or_else(|error| self.draft_resized(error, terms))
    }

    pub fn draft_at(&self, layout: &Layout, terms: Terms<'_>) -> Result<SizedDraft, DraftError> {
        let board = Board::new(layout).ok_or(DraftError::ShapeLost)?;
        Ok(SizedDraft { draft: self.draft_on(&board, terms)?, layout: layout.clone(), board })
    }

    /// Grows a name until its shape holds and its maze is hard enough. If that never happens, the
    /// last size stands.
    fn draft_name(&self, terms: Terms<'_>) -> Result<SizedDraft, DraftError> {
        // A name that fills the page does not grow for difficulty, as its corridors would narrow.
        let lettering = self.layout.shape.as_ref().and_then(|name| name.lettering.as_ref());
        let fills_page = lettering.is_some_and(|lettering| lettering.fills);
        let mut last = Err(DraftError::ShapeLost);
        for layout in self.layout.growing().take(MAX_NAME_SIZES) {
            let Some(board) = Board::new(&layout) else { continue };
            last = self.attempt(&board, terms).map(|draft| SizedDraft { layout, board, draft });
            if let Ok(sized) = &last
                && (fills_page || !terms.aim.is_too_easy(sized.draft.carving.score))
            {
                break;
            }
        }
        last
    }

    /// Drafts the maze at the nearest size within its leeway at which `error` goes away.
    pub fn draft_resized(
        &self,
        mut error: DraftError,
        terms: Terms<'_>,
    ) -> Result<SizedDraft, DraftError> {
        if error == DraftError::Tangled {
            return Err(error);
        }
        for layout in self.other_layouts(error.is_too_fine()) {
            match self.draft_at(&layout, terms) {
                Ok(sized) => return Ok(sized),
                // The user's size comes last, and the message must be about that size.
                Err(latest) if matches!(self.leeway, Leeway::BackTo(_)) => error = latest,
                Err(_) => {}
            }
        }
        Err(error)
    }

    /// Lists the smaller or the larger layouts that the leeway allows, nearest first.
    fn other_layouts(&self, shrinks: bool) -> Vec<Layout> {
        let mut layouts: Vec<_> = if shrinks {
            self.layout.shrinking().collect()
        } else {
            self.layout.growing().skip(1).collect()
        };
        match &self.leeway {
            Leeway::None => layouts.clear(),
            Leeway::Free => layouts.truncate(MAX_RESIZES),
            Leeway::BackTo(given) => {
                if shrinks {
                    layouts.retain(|layout| layout.across > given.across);
                } else {
                    layouts.retain(|layout| layout.across < given.across);
                }
                layouts.push(given.clone());
            }
        }
        layouts
    }

    /// Whether a trail fits may be a matter of luck. Fixed seeds settle that, so that a spec builds
    /// with every seed or with none.
    pub fn draft_on(&self, board: &Board, terms: Terms<'_>) -> Result<Draft, DraftError> {
        let first = self.attempt(board, terms);
        if !matches!(first, Err(DraftError::TrailTooLong | DraftError::TrailTooFine)) {
            return first;
        }

        let fixed = Terms { aim: &Aim::default(), seed: Digest(0), ..terms };
        let nothing_taken = Terms { taken: &HashSet::new(), ..fixed };
        // If the fixed seeds fail even with no maze taken, no luckier seed may succeed.
        if self.retry(board, nothing_taken).is_none() {
            return Err(self
                .attempt(board, nothing_taken)
                .err()
                .unwrap_or(DraftError::TrailTooLong));
        }
        // Otherwise the maze gets more seeds of its own, and the fixed ones as a last resort.
        if let Some(draft) = self.retry(board, terms) {
            return Ok(draft);
        }
        self.retry(board, fixed).ok_or(DraftError::TooFew)
    }

    /// Returns the first draft that any of a run of further seeds gives.
    fn retry(&self, board: &Board, terms: Terms<'_>) -> Option<Draft> {
        for trial in 0..TRIALS {
            let seed = terms.seed.with_text("again").with(trial);
            if let Ok(draft) = self.attempt(board, Terms { seed, ..terms }) {
                return Some(draft);
            }
        }
        None
    }

    fn attempt(&self, board: &Board, terms: Terms<'_>) -> Result<Draft, DraftError> {
        match (&self.reveal, &self.trail) {
            (Some(picture), _) => attempt_reveal(picture, board, terms),
            (None, Some(Trail::Quiz(quiz))) => self.attempt_quiz(quiz, board, terms),
            (None, Some(trail)) => self.attempt_trail(trail, board, terms),
            (None, None) => {
                let carving = self.carve(board, terms).ok_or(DraftError::TooFew)?;
                Ok(Draft { carving, exercise: None })
            }
        }
    }

    fn attempt_quiz(
        &self,
        quiz: &Quiz,
        board: &Board,
        terms: Terms<'_>,
    ) -> Result<Draft, DraftError> {
        let carving = search(board, self.method, &Aim::default(), terms.seed, &|_| false)
            .and_then(|first| shape_for_questions(board, first, quiz.forks, terms.seed))
            .filter(|carving| !terms.taken.contains(&carving.fingerprint))
            .ok_or(DraftError::TrailTooLong)?;
        Ok(Draft { exercise: Some(ask(quiz, board, &carving, terms.seed)), carving })
    }

    fn attempt_trail(
        &self,
        trail: &Trail,
        board: &Board,
        terms: Terms<'_>,
    ) -> Result<Draft, DraftError> {
        if self.min_route() as f64 > MAX_TRAIL_SHARE * board.graph.cells() as f64 {
            return Err(DraftError::TrailTooLong);
        }
        let none_left =
            if terms.taken.is_empty() { DraftError::TrailTooLong } else { DraftError::TooFew };
        let carving = self.carve(board, terms).ok_or(none_left)?;
        let exercise = self.lay(trail, board, &carving, terms)?;
        Ok(Draft { carving, exercise: Some(exercise) })
    }

    /// Searches for a maze that the book does not have yet, with a route that is long enough.
    fn carve(&self, board: &Board, terms: Terms<'_>) -> Option<Carving> {
        let aim = Aim { min_route: self.min_route(), ..terms.aim.clone() };
        let is_taken = |fingerprint| terms.taken.contains(&fingerprint);
        search(board, self.method, &aim, terms.seed, &is_taken)
    }

    /// Lays a trail, and lays it again in roomier cells while its tokens are too large for theirs.
    fn lay(
        &self,
        trail: &Trail,
        board: &Board,
        carving: &Carving,
        terms: Terms<'_>,
    ) -> Result<Exercise, DraftError> {
        let rooms = rooms(board);
        let mut laying = Laying {
            trail,
            lexicon: self.lexicon,
            trail_list: &self.trail_list,
            board,
            carving,
            rooms: &rooms,
            min_room: 0.0,
        };
        let mut exercise =
            laying.lay(terms.seed).map_err(|error| draft_error(error, DraftError::TrailTooLong))?;
        for _ in 0..MAX_LAYINGS {
            laying.min_room = (terms.token_room)(board, carving, &exercise);
            if exercise.room >= laying.min_room {
                return Ok(exercise);
            }
            let may_hold =
                rooms.iter().filter(|&&room| room >= (1.0 - GATE_EFFECT) * laying.min_room);
            if may_hold.count() < trail.min_tokens() {
                return Err(DraftError::CellsTooFine);
            }
            exercise = laying
                .lay(terms.seed)
                .map_err(|error| draft_error(error, DraftError::TrailTooFine))?;
        }
        Err(DraftError::TrailTooFine)
    }
}

//! One maze to be made, and its making.

use std::collections::HashSet;
use std::sync::Arc;

use super::levels;
use super::reveal::Mosaic;
use super::search::search;
use super::trail::{Laying, Unlaid, ask, rooms, shape_for_questions};
use super::{Aim, Board, Carving, Exercise, Layout, Method, Trail};
use crate::geometry::Size;
use crate::puzzles::Level;
use crate::puzzles::words::Lexicon;
use crate::random::Digest;
use crate::shape::Outline;

/// A trail may take this share of a maze's cells, which leaves room for wrong branches.
const TRAIL_SHARE: f64 = 0.6;
/// A pupil's name is tried at up to this many sizes, and so is a size that may give way.
const SIZES: usize = 12;
/// How many fixed seeds decide whether a trail can be laid, and how many of its own it then gets.
const TRIALS: u64 = 24;
/// How often a trail is laid again in roomier cells.
const LAYINGS: usize = 3;
/// Where its gates are changes a maze's size on the page by less than this share.
const GATE_EFFECT: f64 = 0.15;

/// How far a maze's size may give way, if the maze cannot be made at it.
#[derive(Clone, Debug)]
pub enum Leeway {
    /// The user gave it.
    None,
    /// It was changed for a pupil's ability, and may go back to the size that the user gave.
    BackTo(Layout),
    /// Nobody gave it.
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
    /// Whether its shape is a pupil's name, whose size is ours to choose.
    pub is_personal: bool,
    pub trail: Option<Trail>,
    /// All the trails of its list.
    pub others: Arc<[Trail]>,
    pub lexicon: Lexicon,
}

/// How far from its walls each token must be, in cells, to be printed.
pub type TokenRoom<'a> = &'a (dyn Fn(&Board, &Carving, &Exercise) -> f64 + Sync);

#[derive(Clone, Copy)]
pub struct Terms<'a> {
    pub aim: &'a Aim,
    pub seed: Digest,
    pub taken: &'a HashSet<u64>,
    pub token_room: TokenRoom<'a>,
}

/// A maze that is not yet proven.
pub struct Draft {
    pub carving: Carving,
    pub exercise: Option<Exercise>,
}

/// A draft at the size that it came to have.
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
    /// Hardly any of the board's cells have.
    CellsTooFine,
    /// Loops let the word's own letters spell a blocked one.
    Tangled,
    /// Every maze that was found is taken.
    TooFew,
}

impl DraftError {
    pub fn is_too_fine(self) -> bool {
        matches!(self, Self::TrailTooFine | Self::CellsTooFine)
    }
}

fn draft_error(unlaid: Unlaid, if_no_room: DraftError) -> DraftError {
    match unlaid {
        Unlaid::NoRoom => if_no_room,
        Unlaid::Tangled => DraftError::Tangled,
    }
}

impl Params {
    /// An order that belongs to no section.
    pub fn plain(layout: Layout, method: Method) -> Self {
        let leeway = Leeway::None;
        Self {
            course: 0,
            place: 0,
            layout,
            leeway,
            method,
            level: None,
            reveal: None,
            is_personal: false,
            trail: None,
            others: Arc::default(),
            lexicon: Lexicon::newest("en"),
        }
    }

    fn min_route(&self) -> usize {
        let for_trail = self.trail.as_ref().map_or(0, |trail| trail.min_route(self.layout.grid));
        for_trail.max(self.level.map_or(0, |_| levels::min_route(&self.layout)))
    }

    /// Makes the board too.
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

    /// A name grows until it holds and is hard enough; if it never is, the last size stands.
    fn draft_name(&self, terms: Terms<'_>) -> Result<SizedDraft, DraftError> {
        let mut last = Err(DraftError::ShapeLost);
        for layout in self.layout.growing().take(SIZES) {
            let Some(board) = Board::new(&layout) else { continue };
            last = self.attempt(&board, terms).map(|draft| SizedDraft { layout, board, draft });
            // One that fills the page keeps its corridors.
            let fills = self
                .layout
                .shape
                .as_ref()
                .and_then(|name| name.lettering.as_ref())
                .is_some_and(|text| text.fills);
            if last
                .as_ref()
                .is_ok_and(|sized| fills || !terms.aim.is_too_easy(sized.draft.carving.score))
            {
                break;
            }
        }
        last
    }

    /// At the nearest size within its leeway that cures the trouble.
    pub fn draft_resized(
        &self,
        mut error: DraftError,
        terms: Terms<'_>,
    ) -> Result<SizedDraft, DraftError> {
        if error == DraftError::Tangled {
            return Err(error);
        }
        let shrinks = error.is_too_fine();
        let mut layouts: Vec<_> = if shrinks {
            self.layout.shrinking().collect()
        } else {
            self.layout.growing().skip(1).collect()
        };
        match &self.leeway {
            Leeway::None => layouts.clear(),
            Leeway::Free => layouts.truncate(2 * SIZES),
            Leeway::BackTo(given) => {
                layouts.retain(|one| {
                    one.across != given.across && (one.across > given.across) == shrinks
                });
                layouts.push(given.clone());
            }
        }
        for layout in layouts {
            match self.draft_at(&layout, terms) {
                Ok(sized) => return Ok(sized),
                // Only the user's own size may be blamed.
                Err(own) if matches!(self.leeway, Leeway::BackTo(_)) => error = own,
                Err(_) => {}
            }
        }
        Err(error)
    }

    /// Whether a trail fits may be a matter of luck. Fixed seeds settle that, so that a spec builds
    /// with every seed or with none.
    pub fn draft_on(&self, board: &Board, terms: Terms<'_>) -> Result<Draft, DraftError> {
        let first = self.attempt(board, terms);
        if !matches!(first, Err(DraftError::TrailTooLong | DraftError::TrailTooFine)) {
            return first;
        }

        let fixed = Terms { aim: &Aim::default(), seed: Digest(0), ..terms };
        let alone = Terms { taken: &HashSet::new(), ..fixed };
        // If the fixed seeds fail even with no maze taken, no luckier seed may succeed.
        if self.retry(board, alone).is_none() {
            return Err(self.attempt(board, alone).err().unwrap_or(DraftError::TrailTooLong));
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
        if let Some(picture) = &self.reveal {
            let Size { width, height } = board.bounds.size();
            let mosaic =
                Mosaic::new(picture, width as u32, height as u32).ok_or(DraftError::ShapeLost)?;
            let carvings =
                (0..TRIALS).filter_map(|trial| mosaic.carve(board, terms.seed.with(trial)));
            let carving = carvings.into_iter().find(|one| !terms.taken.contains(&one.fingerprint));
            return Ok(Draft { carving: carving.ok_or(DraftError::TooFew)?, exercise: None });
        }
        if let Some(Trail::Quiz(quiz)) = &self.trail {
            let first = search(board, self.method, &Aim::default(), terms.seed, &|_| false);
            let carving = first.and_then(|first| shape_for_questions(board, first, terms.seed));
            let carving = carving
                .filter(|one| !terms.taken.contains(&one.fingerprint))
                .ok_or(DraftError::TrailTooLong)?;
            return Ok(Draft { exercise: Some(ask(quiz, board, &carving, terms.seed)), carving });
        }
        let aim = Aim { min_route: self.min_route(), ..terms.aim.clone() };
        if self.trail.is_some() && aim.min_route as f64 > TRAIL_SHARE * board.graph.cells() as f64 {
            return Err(DraftError::TrailTooLong);
        }
        let is_taken = |fingerprint| terms.taken.contains(&fingerprint);
        let carving = search(board, self.method, &aim, terms.seed, &is_taken);
        let Some(trail) = &self.trail else {
            return Ok(Draft { carving: carving.ok_or(DraftError::TooFew)?, exercise: None });
        };
        let none_left =
            if terms.taken.is_empty() { DraftError::TrailTooLong } else { DraftError::TooFew };
        let carving = carving.ok_or(none_left)?;
        let exercise = self.lay(trail, board, &carving, terms)?;
        Ok(Draft { carving, exercise: Some(exercise) })
    }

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
            others: &self.others,
            board,
            carving,
            rooms: &rooms,
            min_room: 0.0,
        };
        let mut exercise = laying
            .lay(terms.seed)
            .map_err(|unlaid| draft_error(unlaid, DraftError::TrailTooLong))?;
        for _ in 0..LAYINGS {
            laying.min_room = (terms.token_room)(board, carving, &exercise);
            if exercise.room >= laying.min_room {
                return Ok(exercise);
            }
            let may_hold =
                rooms.iter().filter(|&&room| room >= (1.0 - GATE_EFFECT) * laying.min_room);
            if may_hold.count() < trail.fewest_tokens() {
                return Err(DraftError::CellsTooFine);
            }
            exercise = laying
                .lay(terms.seed)
                .map_err(|unlaid| draft_error(unlaid, DraftError::TrailTooFine))?;
        }
        Err(DraftError::TrailTooFine)
    }
}

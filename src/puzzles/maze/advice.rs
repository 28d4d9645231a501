//! Explains why a maze could not be made, and what would help. An advised size has been tried.

use super::section::MazeSection;
use super::v1::{
    DraftError, Forks, Layout, Leeway, Misfit, Params, Quiz, Schedule, Settings, Trail,
};
use crate::diagnostic::Diagnostic;
use crate::puzzles::{Ability, GenerateError, Level, Levels, PlanContext, Pupil, Request};
use crate::sorting::Sort;
use crate::style::MIN_TYPE;

const SHAPE_LOST: &str = "shape-lost";
const TRAIL_TOO_LONG: &str = "trail-too-long";
const TRAIL_TOO_FINE: &str = "trail-too-fine";
const TANGLED: &str = "too-many-loops";
const TOO_FEW: &str = "too-few-mazes";

pub fn generate_error(params: &Params, error: DraftError) -> GenerateError {
    let code = match error {
        DraftError::ShapeLost => SHAPE_LOST,
        DraftError::TrailTooLong => TRAIL_TOO_LONG,
        DraftError::TrailTooFine | DraftError::CellsTooFine => TRAIL_TOO_FINE,
        DraftError::Tangled => TANGLED,
        DraftError::TooFew => TOO_FEW,
    };
    let subject = if code == SHAPE_LOST { shape_name(params) } else { String::new() };
    GenerateError { code, subject }
}

/// Returns the name of a maze's shape, or else that of its hidden picture.
fn shape_name(params: &Params) -> String {
    match (&params.layout.shape, &params.reveal) {
        (Some(shape), _) => shape.name.clone(),
        (None, Some(picture)) => picture.name.clone(),
        (None, None) => String::new(),
    }
}

/// Explains why no size gives a maze its level.
pub fn misfit(section: &MazeSection, misfit: Misfit) -> Diagnostic {
    let Misfit { place, level, is_too_large, .. } = misfit;
    let maze = section.name(place);
    let level = level.name();
    let (cause, cure) = if is_too_large {
        (
            format!(
                "this page cannot hold {maze} at the level {level}, with corridors that are wide enough"
            ),
            section.roomier(),
        )
    } else {
        (
            format!(
                "{maze} is harder than {level} even at the smallest size that its shape allows"
            ),
            "use a plainer shape".to_owned(),
        )
    };
    let other = level_that_builds(section, misfit)
        .map(|level| format!("write level = \"{}\"; or ", level.name()));
    let fault =
        Diagnostic::error("level-out-of-reach", cause).for_pupils(&pupils_who_misfit(section));
    fault.advise(other.unwrap_or_default() + &cure)
}

fn has_misfit(settings: &Settings, context: &PlanContext) -> bool {
    Schedule::new(settings, context).map_or(true, |schedule| schedule.misfit.is_some())
}

/// Returns the nearest level at which every pupil's mazes fit.
fn level_that_builds(section: &MazeSection, misfit: Misfit) -> Option<Level> {
    let nearest = misfit.nearest?;
    if section.context.abilities().iter().all(|&ability| ability == Ability::Normal) {
        return Some(nearest);
    }
    let mut levels = Level::ALL.map(|(_, level)| level);
    levels.order_by_key(|&level| (level as usize).abs_diff(nearest as usize));
    levels.into_iter().find(|&level| {
        let settings =
            Settings { levels: Some(Levels::only(level)), ..section.spec.settings.clone() };
        !has_misfit(&settings, &section.context)
    })
}

/// Names the pupils whose easier or harder mazes do not fit, unless nobody's do.
fn pupils_who_misfit(section: &MazeSection) -> String {
    let context = &section.context;
    let abilities = context.abilities();
    let misfits = |&ability: &Ability| {
        let pupil = context.pupils().flatten().find(|pupil| pupil.ability == ability);
        let alone = PlanContext {
            pupils: [pupil.cloned()].into(),
            numbers: context.numbers.clone(),
            ..*context
        };
        has_misfit(&section.spec.settings, &alone)
    };
    let failing: Vec<_> = abilities.iter().copied().filter(misfits).collect();
    if failing.len() == abilities.len() {
        return String::new();
    }
    let named = |pupil: &Pupil| match pupil.ability {
        Ability::Easier => format!("{} (easier)", pupil.name),
        Ability::Normal => pupil.name.clone(),
        Ability::Harder => format!("{} (harder)", pupil.name),
    };
    let pupils = context.pupils().flatten().filter(|pupil| failing.contains(&pupil.ability));
    Vec::from_iter(pupils.map(named)).join(", ")
}

/// Returns the size that the user gave, if they gave one.
fn given_layout(params: &Params) -> Option<&Layout> {
    match &params.leeway {
        Leeway::None => Some(&params.layout),
        Leeway::BackTo(given) => Some(given),
        Leeway::Free => None,
    }
}

pub fn explain(section: &MazeSection, request: Request, error: &GenerateError) -> Diagnostic {
    let spec = &section.spec;
    let failure = Failure::new(section, section.schedule.params(request.id));
    match error.code {
        SHAPE_LOST => failure.shape_lost(&error.subject).at(&spec.size_location),
        TRAIL_TOO_LONG => failure.trail_too_long().at(&spec.trail_location),
        TRAIL_TOO_FINE => failure.trail_too_fine().at(&spec.size_location),
        TANGLED => failure.tangled().at(&spec.trail_location),
        TOO_FEW => failure.too_few().at(&spec.count_location),
        _ => error.as_unproven(&failure.maze).at(&spec.size_location),
    }
}

/// A maze that could not be made.
struct Failure<'a> {
    section: &'a MazeSection,
    params: &'a Params,
    given: Option<&'a Layout>,
    /// What a message calls the maze.
    maze: String,
    /// The phrase that says which sizes were tried.
    at_size: String,
}

impl<'a> Failure<'a> {
    fn new(section: &'a MazeSection, params: &'a Params) -> Self {
        let given = given_layout(params);
        let at_size = match given {
            Some(layout) => format!("at size {}", layout.size()),
            None => "at any size that fits the page".to_owned(),
        };
        Self { section, params, given, maze: section.name(params.place), at_size }
    }

    /// Advises a larger size that builds, but only if the user gave a size.
    fn larger_size_or(&self, otherwise: &str) -> String {
        match self.given {
            Some(given) => self.section.size_advice(given.growing().skip(1).collect(), otherwise),
            None => otherwise.to_owned(),
        }
    }

    fn smaller_size_or(&self, otherwise: &str) -> String {
        match self.given {
            Some(given) => self.section.size_advice(given.shrinking().collect(), otherwise),
            None => otherwise.to_owned(),
        }
    }

    fn shape_lost(&self, shape: &str) -> Diagnostic {
        let Self { maze, at_size, .. } = self;
        let cause = format!(
            "{shape} is lost {at_size}, in {maze}: too much of it is thinner than a corridor"
        );
        let cure =
            if self.params.layout.is_text() { "use a shorter text" } else { "use a fatter shape" };
        Diagnostic::error(SHAPE_LOST, cause).advise(self.larger_size_or(cure))
    }

    fn trail_too_long(&self) -> Diagnostic {
        let Self { maze, at_size, .. } = self;
        let trail = match &self.params.trail {
            Some(Trail::Word(word)) => format!("the word \"{word}\""),
            Some(Trail::Quiz(Quiz { forks: Forks::Exactly(count), .. })) => {
                format!("a route with {count} questions")
            }
            Some(Trail::Quiz(_) | Trail::Follow(..)) => "the trail".to_owned(),
            _ => "the count".to_owned(),
        };
        let cause = format!("{trail} is too long for {maze}, {at_size}");
        Diagnostic::error(TRAIL_TOO_LONG, cause).advise(self.larger_size_or("use a shorter trail"))
    }

    fn trail_too_fine(&self) -> Diagnostic {
        let Self { maze, at_size, .. } = self;
        let size = self.section.spec.settings.large_print.map_or(MIN_TYPE, |print| print.type_size);
        let cause =
            format!("the cells of {maze} are too small for its trail in {size} pt type, {at_size}");
        let help = self.smaller_size_or(&self.section.roomier());
        Diagnostic::error(TRAIL_TOO_FINE, cause).advise(help)
    }

    fn tangled(&self) -> Diagnostic {
        let maze = &self.maze;
        let cause = format!(
            "{maze} has so many loops that its word's own letters can be met in a rude order"
        );
        Diagnostic::error(TANGLED, cause).advise("lower `braid`, or remove it")
    }

    fn too_few(&self) -> Diagnostic {
        let Self { maze, at_size, .. } = self;
        let cause = format!(
            "there are too few different mazes {at_size}: none was left for {maze}, \
             and a book never holds one twice"
        );
        let help = match self.given {
            Some(_) => "use a larger size, or fewer mazes",
            None => "use fewer mazes",
        };
        Diagnostic::error(TOO_FEW, cause).advise(help)
    }
}

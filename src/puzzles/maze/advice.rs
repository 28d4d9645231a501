//! Why a maze could not be made, and what would help. A size that is advised has been tried.

use super::section::MazeSection;
use super::v1::{DraftError, Layout, Leeway, Misfit, Params, Trail};
use crate::diagnostic::Diagnostic;
use crate::puzzles::{GenerateError, Request};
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
    let shape = params.layout.shape.as_ref().map(|shape| &***shape).or(params.reveal.as_deref());
    let shape = shape.filter(|_| code == SHAPE_LOST);
    GenerateError { code, subject: shape.map(|shape| shape.name.clone()).unwrap_or_default() }
}

pub fn misfit(
    section: &MazeSection,
    Misfit { place, level, is_too_large, nearest }: Misfit,
) -> Diagnostic {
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
    let other = nearest.map(|nearest| format!("write level = \"{}\"; or ", nearest.name()));
    Diagnostic::error("level-out-of-reach", cause).advise(other.unwrap_or_default() + &cure)
}

/// The size that the user gave, if they gave one.
fn given(params: &Params) -> Option<&Layout> {
    match &params.leeway {
        Leeway::None => Some(&params.layout),
        Leeway::BackTo(given) => Some(given),
        Leeway::Free => None,
    }
}

pub fn explain(section: &MazeSection, request: Request, error: &GenerateError) -> Diagnostic {
    let spec = &section.spec;
    let params = section.schedule.params(request.id);
    let maze = section.name(params.place);
    let given = given(params);
    let at_size = given.map_or("at any size that fits the page".to_owned(), |own| {
        format!("at size {}", own.size())
    });
    let size_or = |layouts: Option<Vec<Layout>>, otherwise: &str| match layouts
        .and_then(|layouts| section.size_that_builds(layouts))
    {
        Some(size) => format!("write size = \"{size}\"; or {otherwise}"),
        None => otherwise.to_owned(),
    };
    let larger = given.map(|own| own.growing().skip(1).collect());

    let fault = |cause: String| Diagnostic::error(error.code, cause);
    match error.code {
        SHAPE_LOST => {
            let subject = &error.subject;
            let is_text = params.layout.shape.as_ref().is_some_and(|own| own.lettering.is_some());
            fault(format!(
                "{subject} is lost {at_size}, in {maze}: too much of it is thinner than a corridor"
            ))
            .advise(size_or(
                larger,
                if is_text { "use a shorter text" } else { "use a fatter shape" },
            ))
            .at(&spec.size_location)
        }
        TRAIL_TOO_LONG => {
            let trail = match &params.trail {
                Some(Trail::Word(word)) => format!("the word \"{word}\""),
                Some(Trail::Quiz(_) | Trail::Follow(_)) => "the trail".to_owned(),
                _ => "the count".to_owned(),
            };
            fault(format!("{trail} is too long for {maze}, {at_size}"))
                .advise(size_or(larger, "use a shorter trail"))
                .at(&spec.trail_location)
        }
        TRAIL_TOO_FINE => fault(format!(
            "the cells of {maze} are too small for its trail in {MIN_TYPE} pt type, {at_size}"
        ))
        .advise(size_or(given.map(|own| own.shrinking().collect()), &section.roomier()))
        .at(&spec.size_location),
        TANGLED => fault(format!(
            "{maze} has so many loops that its word's own letters can be met in a rude order"
        ))
        .advise("lower `braid`, or remove it")
        .at(&spec.trail_location),
        TOO_FEW => fault(format!(
            "there are too few different mazes {at_size}: none was left for {maze}, \
             and a book never holds one twice"
        ))
        .advise(if given.is_some() {
            "use a larger size, or fewer mazes"
        } else {
            "use fewer mazes"
        })
        .at(&spec.count_location),
        _ => error.as_unproven(&maze).at(&spec.size_location),
    }
}

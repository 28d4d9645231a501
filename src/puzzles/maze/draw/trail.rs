//! Draws a trail's prompt, its tokens in the maze, and the boxes for its answer.

use crate::draw::{Colour, Item, Path, Shape, Text};
use crate::geometry::{Affine, Rect, length, scale_of};
use crate::puzzles::maze::v1::{Exercise, Rule, Trail};
use crate::puzzles::words::{is_right_to_left, letters};
use crate::style::{Canvas, MIN_TYPE, Words};

/// Every token counts as reaching this many ems from its middle, so that thin ones are not huge.
const MIN_REACH: f64 = 0.45;
/// Tokens take this share of their room, or more if they need it to be readable.
const TOKEN_SHARE: f64 = 0.8;
const SOLUTION_TOKEN_SHARE: f64 = 0.85;
/// The type sizes of tokens, in points.
const READABLE_TYPE: f64 = 11.0;
const MAX_TYPE: f64 = 30.0;
const MAX_SOLUTION_TYPE: f64 = READABLE_TYPE * 1.5;
/// The gap between a token and a wall, in points.
const CLEARANCE: f64 = 0.5;
/// How far a white disc reaches beyond its token, in ems.
const DISC_MARGIN: f64 = 0.12;

pub fn prompt(words: &Words, trail: &Trail) -> String {
    match trail {
        Trail::Word(_) => words.get("trail_word").to_owned(),
        Trail::Count { step, .. } => words.with("trail_count", &[("step", &step.abs())]),
        Trail::Follow(Rule::Letter(letter), _) => words.with("trail_letter", &[("letter", letter)]),
        Trail::Follow(rule @ Rule::Letters(_), _) => {
            words.with("trail_letters", &[("letters", &rule.letters())])
        }
        Trail::Follow(Rule::Even, _) => words.get("trail_even").to_owned(),
        Trail::Follow(Rule::Odd, _) => words.get("trail_odd").to_owned(),
        Trail::Follow(Rule::MultiplesOf(step), _) => {
            words.with("trail_multiples", &[("step", step)])
        }
        Trail::Quiz(quiz) => {
            words.get(if quiz.is_own() { "trail_questions" } else { "trail_sums" }).to_owned()
        }
    }
}

/// Returns how far the widest token reaches from its middle, in ems.
fn max_reach(canvas: &Canvas<'_>, exercise: &Exercise) -> f64 {
    let inks = exercise.tokens.iter().filter_map(|token| canvas.style.body.line(&token.text).ink);
    inks.map(|ink| length(ink.size().to_vec2()) / 2.0).fold(MIN_REACH, f64::max)
}

/// Draws a trail's letters or numbers, as large as the tightest of their cells allows.
pub fn tokens(canvas: &mut Canvas<'_>, exercise: &Exercise, transform: Affine, half_wall: f64) {
    if matches!(exercise.trail, Trail::Quiz(_)) {
        return super::quiz::draw(canvas, exercise, transform, half_wall);
    }
    let room = exercise.room * scale_of(transform) - half_wall - CLEARANCE;
    let max_size = room / max_reach(canvas, exercise);
    let readable = READABLE_TYPE.max(canvas.style.min_type);
    let size = (TOKEN_SHARE * max_size).min(MAX_TYPE).max(max_size.min(readable)).max(MIN_TYPE);
    for token in &exercise.tokens {
        let line = canvas.style.body.line(&token.text);
        let middle = line.ink.unwrap_or_default().center();
        let placed = Affine::translate((transform * token.centre).to_vec2())
            * Affine::scale(size)
            * Affine::translate(-middle.to_vec2());
        canvas.add(Item::Text(Text { line, transform: placed, colour: Colour::BLACK }));
    }
}

/// Draws the right tokens on white discs over a solution's route, if they would be legible.
pub fn right_tokens(canvas: &mut Canvas<'_>, exercise: &Exercise, transform: Affine) {
    let room = SOLUTION_TOKEN_SHARE * exercise.room * scale_of(transform);
    let size =
        (room / max_reach(canvas, exercise)).min(MAX_SOLUTION_TYPE.max(canvas.style.min_type));
    if size < canvas.min_type {
        return;
    }
    for token in exercise.tokens.iter().filter(|token| token.is_right) {
        let line = canvas.style.body.line(&token.text);
        let ink = line.ink.unwrap_or_default();
        let radius = (size * (length(ink.size().to_vec2()) / 2.0 + DISC_MARGIN)).min(room);
        canvas
            .add(Shape::new(Path::circle(transform * token.centre, radius)).filled(Colour::WHITE));
        canvas.line(
            line,
            size,
            transform * token.centre - size * ink.center().to_vec2(),
            Colour::BLACK,
        );
    }
}

pub fn written_answer(exercise: &Exercise) -> String {
    match &exercise.trail {
        Trail::Word(word) => word.clone(),
        _ if exercise.has_user_questions() => super::quiz::answers(exercise),
        _ if exercise.answer.iter().any(|answer| answer.contains(',')) => {
            exercise.answer.join("; ")
        }
        _ => exercise.answer.join(", "),
    }
}

/// Draws a box for each token of the answer, and writes the answer in them if `is_filled`.
pub fn answer_boxes(canvas: &mut Canvas<'_>, exercise: &Exercise, frame: Rect, is_filled: bool) {
    // A space between two words is a box that is left out.
    let slots: Vec<_> = match &exercise.trail {
        Trail::Word(text) => {
            let mut slots =
                Vec::from_iter(text.split_whitespace().map(letters)).join(&String::new());
            if is_right_to_left(text) {
                slots.reverse();
            }
            slots
        }
        Trail::Count { .. } => exercise.answer.clone(),
        Trail::Quiz(_) if is_filled => {
            return canvas.shortened(
                &written_answer(exercise),
                canvas.body(0.5 * frame.height()),
                frame,
            );
        }
        Trail::Quiz(_) | Trail::Follow(..) => return,
    };
    let gives_first = canvas.style.needs.has_dyslexia
        && matches!(&exercise.trail, Trail::Word(text) if !is_right_to_left(text));
    canvas.boxes(&slots, frame, if is_filled { slots.len() } else { usize::from(gives_first) });
}

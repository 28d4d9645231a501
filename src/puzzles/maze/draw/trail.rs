//! A trail's prompt, its tokens in the maze, and the boxes for its answer.

use crate::draw::{Colour, Item, Path, Shape, Text};
use crate::geometry::{Affine, Rect, length, scale_of};
use crate::puzzles::maze::v1::{Exercise, Rule, Trail};
use crate::puzzles::words::letters;
use crate::style::{Canvas, MIN_TYPE, Words};

/// In ems: no token counts as reaching less far from its middle, so that thin ones are not huge.
const MIN_REACH: f64 = 0.45;
/// Tokens take this share of their room, but no less than the first size if that fits, and no
/// more than the second.
const TOKEN_SHARE: f64 = 0.8;
const READABLE_TOKEN: f64 = 11.0;
const LARGEST_TOKEN: f64 = 30.0;
/// Between a token and a wall, in points.
const CLEARANCE: f64 = 0.5;

pub fn prompt(words: &Words, trail: &Trail) -> String {
    match trail {
        Trail::Word(_) => words.get("trail_word").to_owned(),
        Trail::Count { step, .. } => words.with("trail_count", &[("step", &step.abs())]),
        Trail::Follow(Rule::Letter(letter)) => words.with("trail_letter", &[("letter", letter)]),
        Trail::Follow(Rule::Even) => words.get("trail_even").to_owned(),
        Trail::Follow(Rule::Odd) => words.get("trail_odd").to_owned(),
        Trail::Follow(Rule::MultiplesOf(step)) => words.with("trail_multiples", &[("step", step)]),
        Trail::Quiz(quiz) => {
            words.get(if quiz.is_own() { "trail_questions" } else { "trail_sums" }).to_owned()
        }
    }
}

/// How far the widest token reaches from its middle, in ems.
fn widest(canvas: &Canvas<'_>, exercise: &Exercise) -> f64 {
    let inks = exercise.tokens.iter().filter_map(|token| canvas.style.body.line(&token.text).ink);
    inks.map(|ink| length(ink.size().to_vec2()) / 2.0).fold(MIN_REACH, f64::max)
}

/// A trail's letters or numbers, as large as the tightest of their cells allows.
pub fn tokens(canvas: &mut Canvas<'_>, exercise: &Exercise, at: Affine, half_wall: f64) {
    if matches!(exercise.trail, Trail::Quiz(_)) {
        return super::quiz::draw(canvas, exercise, at, half_wall);
    }
    let room = exercise.room * scale_of(at) - half_wall - CLEARANCE;
    let most = room / widest(canvas, exercise);
    let size = (TOKEN_SHARE * most).max(most.min(READABLE_TOKEN)).clamp(MIN_TYPE, LARGEST_TOKEN);
    for token in &exercise.tokens {
        let line = canvas.style.body.line(&token.text);
        let middle = line.ink.unwrap_or_default().center();
        let at = Affine::translate((at * token.centre).to_vec2())
            * Affine::scale(size)
            * Affine::translate(-middle.to_vec2());
        canvas.add(Item::Text(Text { line, transform: at, colour: Colour::BLACK }));
    }
}

/// On a solution: the right tokens, each on a white disc over the route, if they can be read.
pub fn right_tokens(canvas: &mut Canvas<'_>, exercise: &Exercise, at: Affine) {
    let room = 0.85 * exercise.room * scale_of(at);
    let size = (room / widest(canvas, exercise)).min(READABLE_TOKEN * 1.5);
    for token in exercise.tokens.iter().filter(|token| token.is_right && size >= MIN_TYPE) {
        let line = canvas.style.body.line(&token.text);
        let ink = line.ink.unwrap_or_default();
        let radius = (size * (length(ink.size().to_vec2()) / 2.0 + 0.12)).min(room);
        canvas.add(Shape::new(Path::circle(at * token.centre, radius)).filled(Colour::WHITE));
        canvas.line(line, size, at * token.centre - size * ink.center().to_vec2(), Colour::BLACK);
    }
}

/// One box for each token of the answer, with the answer in them if `is_filled`.
pub fn answer_boxes(canvas: &mut Canvas<'_>, exercise: &Exercise, frame: Rect, is_filled: bool) {
    // A space between two words is a box that is left out.
    let slots: Vec<_> = match &exercise.trail {
        Trail::Word(text) => {
            Vec::from_iter(text.split_whitespace().map(letters)).join(&String::new())
        }
        Trail::Count { .. } => exercise.answer.clone(),
        Trail::Quiz(_) if is_filled => {
            return canvas.shortened(
                &exercise.answer.join(", "),
                canvas.body(0.5 * frame.height()),
                frame,
            );
        }
        Trail::Quiz(_) | Trail::Follow(_) => return,
    };
    canvas.boxes(&slots, frame, is_filled);
}

//! Draws the questions and answers in a maze, and lists the questions that are too long for a cell.

use crate::draw::Colour;
use crate::geometry::{Affine, Point, Rect, scale_of};
use crate::puzzles::maze::v1::{Exercise, Fork};
use crate::style::{Canvas, TextStyle};

/// The largest type, in points.
const MAX_TYPE: f64 = 24.0;
/// The type size, and the height and corner radius of a question's box, as shares of a cell's room.
const TYPE_SHARE: f64 = 0.42;
const BOX_HEIGHT: f64 = 0.56;
const BOX_RADIUS: f64 = 0.14;
/// The gap between a wall and a box, and that between a box and its text, in points.
const WALL_GAP: f64 = 2.5;
const BOX_PADDING: f64 = 2.0;
const NARROW_NO_BREAK_SPACE: &str = "\u{202f}";

/// Returns the forks in reading order, which gives nothing away about the route.
fn forks(exercise: &Exercise) -> Vec<&Fork> {
    let mut forks: Vec<_> = exercise.forks.iter().collect();
    forks.sort_by_key(|fork| fork.cell);
    forks
}

/// Returns the questions that are listed under the maze, each once. Only the user's are listed.
fn listed_questions(exercise: &Exercise) -> Vec<&str> {
    if !exercise.has_user_questions() {
        return Vec::new();
    }
    let mut texts = Vec::new();
    for fork in forks(exercise) {
        if !texts.contains(&fork.question.text.as_str()) {
            texts.push(&fork.question.text);
        }
    }
    texts
}

/// Questions are labelled with letters, since answers may be numbers.
fn label(index: usize) -> char {
    char::from(b'A' + index as u8)
}

pub fn list(exercise: &Exercise) -> String {
    let mut lines = Vec::new();
    for (index, text) in listed_questions(exercise).into_iter().enumerate() {
        lines.push(format!("{}.  {text}", label(index)));
    }
    lines.join("\n")
}

/// Returns the label of a listed question, or else the sum itself, kept on one line.
fn text_at_fork(fork: &Fork, listed: &[&str]) -> String {
    match listed.iter().position(|&text| text == fork.question.text) {
        Some(index) => label(index).to_string(),
        None => fork.question.text.replace(' ', NARROW_NO_BREAK_SPACE),
    }
}

/// Draws texts at one size that fits all their frames, so that none stands out.
fn draw_at_one_size(canvas: &mut Canvas<'_>, style: TextStyle<'_>, texts: &[(String, Rect)]) {
    let sizes =
        texts.iter().filter_map(|(text, frame)| style.set(text, *frame)).map(|block| block.size);
    let style = TextStyle { size: sizes.fold(style.size, f64::min), ..style };
    for (text, frame) in texts {
        canvas.text(text, style, *frame);
    }
}

pub fn draw(canvas: &mut Canvas<'_>, exercise: &Exercise, transform: Affine, half_wall: f64) {
    let side = 2.0 * (exercise.room * scale_of(transform) - half_wall) - 2.0 * WALL_GAP;
    let frame =
        |centre: Point, height: f64| Rect::from_center_size(transform * centre, (side, height));
    let size = (TYPE_SHARE * side).min(MAX_TYPE);

    let listed = listed_questions(exercise);
    let mut questions = Vec::new();
    for fork in forks(exercise) {
        let inner = frame(fork.centre, BOX_HEIGHT * side).inflate(-BOX_PADDING, 0.0);
        canvas.outline(inner.inflate(BOX_PADDING, 0.0), BOX_RADIUS * side, Colour::BLACK, 1.0);
        questions.push((text_at_fork(fork, &listed), inner));
    }
    draw_at_one_size(canvas, canvas.figures(size, true), &questions);

    let tokens = exercise.tokens.iter();
    let answers: Vec<_> =
        tokens.map(|token| (token.text.clone(), frame(token.centre, side))).collect();
    draw_at_one_size(canvas, canvas.body(size), &answers);
}

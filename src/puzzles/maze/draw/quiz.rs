//! The questions and answers in a maze, and the list of those that are too long for a cell.

use crate::draw::Colour;
use crate::geometry::{Affine, Point, Rect, scale_of};
use crate::puzzles::maze::v1::{Exercise, Fork};
use crate::style::{Canvas, TextStyle};

/// In points.
const LARGEST_TYPE: f64 = 24.0;
/// Of a cell: what a question's box takes of its height.
const BOX_HEIGHT: f64 = 0.56;

/// In reading order, which says nothing of the route.
fn forks(exercise: &Exercise) -> Vec<&Fork> {
    let mut forks: Vec<_> = exercise.forks.iter().collect();
    forks.sort_by_key(|fork| fork.cell);
    forks
}

/// The teacher's own questions, each once.
fn listed(exercise: &Exercise) -> Vec<&str> {
    let mut texts = Vec::new();
    for fork in forks(exercise).into_iter().filter(|_| exercise.has_own_questions()) {
        if !texts.contains(&fork.question.text.as_str()) {
            texts.push(&fork.question.text);
        }
    }
    texts
}

/// Letters, since answers may be numbers.
fn label(at: usize) -> char {
    char::from(b'A' + at as u8)
}

pub fn list(exercise: &Exercise) -> String {
    Vec::from_iter(
        listed(exercise)
            .into_iter()
            .enumerate()
            .map(|(at, text)| format!("{}.  {text}", label(at))),
    )
    .join("\n")
}

/// The size at which all the texts fit, so that none stands out.
fn common<'a>(style: TextStyle<'a>, texts: &[(String, Rect)]) -> TextStyle<'a> {
    let sizes =
        texts.iter().filter_map(|(text, frame)| style.set(text, *frame)).map(|block| block.size);
    TextStyle { size: sizes.fold(style.size, f64::min), ..style }
}

pub fn draw(canvas: &mut Canvas<'_>, exercise: &Exercise, at: Affine, half_wall: f64) {
    let side = 2.0 * (exercise.room * scale_of(at) - half_wall) - 5.0;
    let frame =
        |centre: Point, share: f64| Rect::from_center_size(at * centre, (side, share * side));
    let size = (0.42 * side).min(LARGEST_TYPE);

    let listed = listed(exercise);
    let question = |fork: &Fork| {
        let place = listed.iter().position(|&text| text == fork.question.text);
        // A sum stays on one line.
        let text = place.map_or_else(
            || fork.question.text.replace(' ', "\u{202f}"),
            |place| label(place).to_string(),
        );
        (text, frame(fork.centre, BOX_HEIGHT).inflate(-2.0, 0.0))
    };
    let questions: Vec<_> = forks(exercise).into_iter().map(question).collect();
    let answers: Vec<_> = exercise
        .tokens
        .iter()
        .map(|token| (token.text.clone(), frame(token.centre, 1.0)))
        .collect();
    for (_, inner) in &questions {
        canvas.outline(inner.inflate(2.0, 0.0), 0.14 * side, Colour::BLACK, 1.0);
    }
    for (texts, style) in [(&questions, canvas.figures(size, true)), (&answers, canvas.body(size))]
    {
        let style = common(style, texts);
        for (text, frame) in texts {
            canvas.text(text, style, *frame);
        }
    }
}

//! Draws the questions and answers in a maze, and lists the questions that are too long for a cell.

use crate::draw::Colour;
use crate::geometry::{Affine, Rect, Size, scale_of};
use crate::puzzles::drawing::{Labeller, common_type, has_fraction};
use crate::puzzles::maze::v1::{Exercise, Fork, Quiz};
use crate::puzzles::questions::Question;
use crate::sorting::Sort;
use crate::style::{Canvas, MIN_TYPE, TextStyle};
use crate::text::{Align, Block};

/// The largest type, in points.
const MAX_TYPE: f64 = 24.0;
/// The type size, and the height and corner radius of a question's box, as shares of a cell's room.
const TYPE_SHARE: f64 = 0.42;
const BOX_HEIGHT: f64 = 0.56;
const FRACTION_BOX_HEIGHT: f64 = 0.8;
const BOX_RADIUS: f64 = 0.14;
/// The gap between a wall and a box, and that between a box and its text, in points.
const WALL_GAP: f64 = 2.5;
const BOX_PADDING: f64 = 2.0;
/// In a small cell the gaps shrink, so that text keeps this share of it.
const MIN_USED_SHARE: f64 = 0.86;
/// A sum that would be smaller than this in one line, in points, stands in two.
const MIN_ONE_LINE_TYPE: f64 = 8.0;
const MIN_WIDE_SUM_TYPE: f64 = 12.0;
/// Type shrinks by this factor at a time, and at the very most to this many points.
const SHRINK_FACTOR: f64 = 0.95;
const MIN_OUTLINED_TYPE: f64 = 2.0;
const MIN_FOR_TWO_COLUMNS: usize = 6;
const MAX_COLUMN_CHARACTERS: usize = 34;
const NARROW_NO_BREAK_SPACE: &str = "\u{202f}";

/// Whether its questions are so many and so short that they stand in two columns.
pub fn has_two_columns(quiz: &Quiz) -> bool {
    let is_short = |question: &Question| question.text.chars().count() <= MAX_COLUMN_CHARACTERS;
    quiz.listed() >= MIN_FOR_TWO_COLUMNS && quiz.own().iter().all(is_short)
}

/// Returns the forks in reading order, which gives nothing away about the route.
fn forks(exercise: &Exercise) -> Vec<&Fork> {
    let mut forks: Vec<_> = exercise.forks.iter().collect();
    forks.order_by_key(|fork| fork.cell);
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

pub fn list(exercise: &Exercise) -> Vec<String> {
    let questions = listed_questions(exercise).into_iter().enumerate();
    questions.map(|(index, text)| format!("{}.  {text}", label(index))).collect()
}

/// Returns the answer to every listed question, on the route or off it, after its label.
pub fn answers(exercise: &Exercise) -> String {
    let mut answers = Vec::new();
    for (index, text) in listed_questions(exercise).into_iter().enumerate() {
        let fork = exercise.forks.iter().find(|fork| fork.question.text == text);
        answers.extend(fork.map(|fork| format!("{}:\u{a0}{}", label(index), fork.question.answer)));
    }
    answers.join(", ")
}

/// Returns the label of a listed question, or else the sum itself, kept on one line.
fn text_at_fork(fork: &Fork, listed: &[&str]) -> String {
    match listed.iter().position(|&text| text == fork.question.text) {
        Some(index) => label(index).to_string(),
        None => fork.question.text.replace(' ', NARROW_NO_BREAK_SPACE),
    }
}

/// Returns a sum in two lines, as it is written for working out. One with its result breaks there.
fn in_two_lines(sum: &str) -> String {
    match sum.split_once(&format!("{NARROW_NO_BREAK_SPACE}=")) {
        Some((left, result)) => format!("{left}\n={result}"),
        None => sum.replacen(NARROW_NO_BREAK_SPACE, "\n", 1),
    }
}

/// Returns the largest size, up to the style's, at which every word of every text fits whole.
fn common_size(style: TextStyle<'_>, texts: &[String], room: Size) -> f64 {
    let (fractions, texts): (Vec<_>, Vec<_>) =
        texts.iter().map(String::as_str).partition(|text| has_fraction(text));
    let fits = |size: f64| {
        let is_whole =
            |word: &str| Block::wrapped(style.face, word, size, room.width - 0.1 * size).is_some();
        texts.iter().all(|text| {
            text.split([' ', '\n']).all(is_whole)
                && Block::height_of(style.face, text, size, room.width) <= room.height
        })
    };
    let smaller = |&size: &f64| {
        let stop = if size > style.min_size { style.min_size } else { 0.0 };
        (size > MIN_OUTLINED_TYPE).then(|| (SHRINK_FACTOR * size).max(stop))
    };
    std::iter::successors(Some(common_type(style.face, fractions, style.size, room)), smaller)
        .find(|&size| fits(size))
        .unwrap_or(MIN_OUTLINED_TYPE)
}

/// Draws texts at one size, so that none stands out. Words that would be too small are hyphenated
/// if that helps, and otherwise drawn as shapes and warned of.
fn draw_at_one_size(
    canvas: &mut Canvas<'_>,
    style: TextStyle<'_>,
    texts: &[String],
    frames: &[Rect],
) {
    let Some(room) = frames.first().map(Rect::size) else { return };
    let mut size = common_size(style, texts, room);
    let has_letters = texts.iter().any(|text| text.contains(char::is_alphabetic));
    let may_break = |text: &String| {
        Block::height_of(style.face, text, style.min_size, room.width) <= room.height
    };
    if size < style.min_size
        && has_letters
        && room.width > 3.0 * style.min_size
        && texts.iter().all(may_break)
    {
        size = style.min_size;
    }
    if size < MIN_TYPE {
        canvas.note_type(size);
    }
    let labeller =
        Labeller { face: style.face, size, align: Align::Centre, to_page: Affine::IDENTITY };
    for (text, &frame) in texts.iter().zip(frames) {
        labeller.draw(canvas, text, frame);
    }
}

pub fn draw(canvas: &mut Canvas<'_>, exercise: &Exercise, transform: Affine, half_wall: f64) {
    let clear = 2.0 * (exercise.room * scale_of(transform) - half_wall);
    let side = (clear - 2.0 * WALL_GAP).max(MIN_USED_SHARE * clear).max(1.0);
    let padding = BOX_PADDING.min(0.05 * side);
    let size = (TYPE_SHARE * side).min(MAX_TYPE).max(canvas.style.min_type);

    let listed = listed_questions(exercise);
    let forks = forks(exercise);
    let mut questions: Vec<_> = forks.iter().map(|fork| text_at_fork(fork, &listed)).collect();
    let style = canvas.figures(size, true);
    let mut room = Size::new(side - 2.0 * padding, BOX_HEIGHT * side);
    // A sum that would be small in one line takes the whole cell.
    let min_type =
        if exercise.trail.has_wide_sums() { MIN_WIDE_SUM_TYPE } else { MIN_ONE_LINE_TYPE };
    if questions.iter().any(|sum| has_fraction(sum)) {
        room.height = FRACTION_BOX_HEIGHT * side;
    } else if common_size(style, &questions, room) < min_type.max(canvas.style.min_type) {
        questions = questions.iter().map(|sum| in_two_lines(sum)).collect();
        room.height = side;
    }
    let frames: Vec<_> =
        forks.iter().map(|fork| Rect::from_center_size(transform * fork.centre, room)).collect();
    for frame in &frames {
        canvas.outline(frame.inflate(padding, 0.0), BOX_RADIUS * side, Colour::BLACK, 1.0);
    }
    draw_at_one_size(canvas, style, &questions, &frames);

    let tokens = &exercise.tokens;
    let answers: Vec<_> = tokens.iter().map(|token| token.text.clone()).collect();
    let frames: Vec<_> = tokens
        .iter()
        .map(|token| Rect::from_center_size(transform * token.centre, (side, side)))
        .collect();
    draw_at_one_size(canvas, canvas.body(size), &answers, &frames);
}

//! Checks a finished dot-to-dot with its own geometry, which shares nothing with the generator's.

use super::v1::Puzzle;
use crate::geometry::{Point, Rect};
use crate::puzzles::simple::VerifyError;

/// Nothing comes nearer to a label than this share of its type, which is more than half of any pen.
const MIN_CLEARANCE: f64 = 0.1;

type Line = (Point, Point);

fn gap(a: Point, b: Point) -> f64 {
    ((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y)).sqrt()
}

fn gap_to_line(point: Point, (a, b): Line) -> f64 {
    let along = (point.x - a.x) * (b.x - a.x) + (point.y - a.y) * (b.y - a.y);
    let share = (along / (gap(a, b) * gap(a, b)).max(1e-9)).clamp(0.0, 1.0);
    gap(point, Point::new(a.x + share * (b.x - a.x), a.y + share * (b.y - a.y)))
}

fn gap_to_box(point: Point, area: Rect) -> f64 {
    gap(point, Point::new(point.x.clamp(area.x0, area.x1), point.y.clamp(area.y0, area.y1)))
}

/// Cuts a line down to what lies between a box's sides, as Liang and Barsky do.
fn enters((a, b): Line, area: Rect) -> bool {
    let (mut from, mut to) = (0.0f64, 1.0f64);
    for (start, end, low, high) in [(a.x, b.x, area.x0, area.x1), (a.y, b.y, area.y0, area.y1)] {
        if start.max(end) < low || start.min(end) > high {
            return false;
        }
        if start != end {
            let [first, second] = [low, high].map(|side| (side - start) / (end - start));
            (from, to) = (from.max(first.min(second)), to.min(first.max(second)));
        }
    }
    from <= to
}

fn meet(first: Line, second: Line) -> bool {
    let side =
        |(a, b): Line, point: Point| (b.x - a.x) * (point.y - a.y) - (b.y - a.y) * (point.x - a.x);
    // Lines that lie along each other give products of about zero.
    let parts = |line: Line, (a, b): Line| side(line, a) * side(line, b) < -1e-6;
    parts(first, second) && parts(second, first)
}

fn round(points: &[Point]) -> Vec<Line> {
    points.iter().copied().zip(points.iter().copied().cycle().skip(1)).collect()
}

fn check_line(puzzle: &Puzzle, tolerance: f64) -> Result<(), VerifyError> {
    let lines = round(&puzzle.dots);
    for (index, &line) in lines.iter().enumerate() {
        if lines[..index].iter().any(|&earlier| meet(earlier, line)) {
            return Err(VerifyError("the line crosses itself"));
        }
    }
    for (index, &dot) in puzzle.dots.iter().enumerate() {
        let mut others = lines.iter().filter(|(from, to)| *from != dot && *to != dot);
        if others.any(|&line| gap_to_line(dot, line) <= puzzle.marks.radius(index)) {
            return Err(VerifyError("the line runs through a dot out of turn"));
        }
    }
    let is_near = |point: Point, lines: &[Line]| {
        lines.iter().any(|&line| gap_to_line(point, line) <= tolerance)
    };
    let outline = round(&puzzle.sketch.outline);
    let mut on_line = lines
        .iter()
        .flat_map(|&(from, to)| [0.0, 0.25, 0.5, 0.75].map(|share| from.lerp(to, share)));
    if puzzle.sketch.outline.iter().all(|&point| is_near(point, &lines))
        && on_line.all(|point| is_near(point, &outline))
    {
        Ok(())
    } else {
        Err(VerifyError("the line strays from the drawing"))
    }
}

fn check_label(puzzle: &Puzzle, own: usize, lines: &[Line]) -> Result<(), VerifyError> {
    let label = puzzle.boxes[own];
    let clearance = MIN_CLEARANCE * puzzle.marks.em;
    let clear = label.inflate(clearance, clearance);
    if puzzle.boxes[..own].iter().any(|other| other.intersect(clear).area() > 0.0) {
        return Err(VerifyError("two labels touch"));
    }
    if lines.iter().any(|&line| enters(line, clear)) {
        return Err(VerifyError("a label touches a line"));
    }
    let own_dot = puzzle.dots[own];
    for (index, &dot) in puzzle.dots.iter().enumerate() {
        if gap_to_box(dot, label) < puzzle.marks.radius(index) + clearance {
            return Err(VerifyError("a label touches a dot"));
        }
        let is_nearer = gap(dot, label.center()) <= gap(own_dot, label.center())
            || gap_to_box(dot, label) <= gap_to_box(own_dot, label);
        if index != own && is_nearer {
            return Err(VerifyError("a label is nearer to another dot than to its own"));
        }
    }
    Ok(())
}

/// `tolerance` is how far the joined dots may be from the drawing's outline, and that from them.
pub fn verify(puzzle: &Puzzle, tolerance: f64) -> Result<(), VerifyError> {
    if puzzle.labels.len() != puzzle.dots.len() || puzzle.boxes.len() != puzzle.dots.len() {
        return Err(VerifyError("a dot has no label"));
    }
    check_line(puzzle, tolerance)?;
    let mut lines = round(&puzzle.dots);
    for detail in &puzzle.sketch.detail_lines {
        lines.extend(detail.windows(2).map(|pair| (pair[0], pair[1])));
    }
    (0..puzzle.dots.len()).try_for_each(|dot| check_label(puzzle, dot, &lines))
}

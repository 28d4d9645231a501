//! Paths, stored compactly because a large book keeps millions of points.

use kurbo::{CubicBez, ParamCurve, ParamCurveExtrema};

use crate::geometry::{Affine, Point, Rect, bounds, corners, direction, distance, length, unit};

/// How far a quarter circle's control points lie along its tangents, as a share of its radius.
const QUARTER: f64 = 0.552_284_75;
/// The most straight pieces that one curve is flattened into.
const MAX_CURVE_PIECES: f64 = 200.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Step {
    Move(Point),
    Line(Point),
    Curve(Point, Point, Point),
    Close,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Verb {
    Move,
    Line,
    Curve,
    Close,
}

#[derive(Clone, Debug, Default)]
pub struct Path {
    verbs: Vec<Verb>,
    /// The first points, in half units. Only points that this holds exactly are stored here.
    halves: Vec<[i16; 2]>,
    /// The points that follow those in `halves`.
    points: Vec<[f32; 2]>,
}

impl Path {
    pub fn push(&mut self, step: Step) {
        let mut add = |verb, points: &[Point]| {
            self.verbs.push(verb);
            self.points.extend(points.iter().map(|point| [point.x as f32, point.y as f32]));
        };
        match step {
            Step::Move(to) => add(Verb::Move, &[to]),
            Step::Line(to) => add(Verb::Line, &[to]),
            Step::Curve(a, b, to) => add(Verb::Curve, &[a, b, to]),
            Step::Close => add(Verb::Close, &[]),
        }
    }

    /// Adds a quadratic curve from the last point.
    pub fn bend(&mut self, control: Point, to: Point) {
        let from = self.points.last().map_or(control, widen);
        self.push(Step::Curve(from.lerp(control, 2.0 / 3.0), to.lerp(control, 2.0 / 3.0), to));
    }

    /// Adds an arc about `hub` from the last point. It may span up to a quarter turn.
    pub fn arc(&mut self, hub: Point, to: Point) {
        let from = self.points.last().map_or(to, widen);
        let first = from - hub;
        let last = to - hub;
        let cos_half = length(unit(first) + unit(last)) / 2.0;
        let sin_half = length(unit(first) - unit(last)) / 2.0;
        let reach = (4.0 / 3.0 * sin_half / (1.0 + cos_half)).copysign(first.cross(last));
        self.push(Step::Curve(from + first.turn_90() * reach, to - last.turn_90() * reach, to));
    }

    pub fn add_polygon(&mut self, points: &[Point]) {
        self.add_line(points);
        self.push(Step::Close);
    }

    pub fn add_line(&mut self, points: &[Point]) {
        for (index, &point) in points.iter().enumerate() {
            self.push(if index == 0 { Step::Move(point) } else { Step::Line(point) });
        }
    }

    pub fn line(points: &[Point]) -> Self {
        let mut path = Self::default();
        path.add_line(points);
        path
    }

    /// Makes polylines through points in half units. A new one begins at each index in `starts`.
    pub fn of_halves(halves: Vec<[i16; 2]>, starts: &[usize]) -> Self {
        let mut verbs = vec![Verb::Line; halves.len()];
        for &start in starts {
            verbs[start] = Verb::Move;
        }
        Self { verbs, halves, points: Vec::new() }
    }

    /// Returns the points in half units, each with whether a polyline begins there. Returns `None`
    /// unless the whole path is open polylines that are stored in half units.
    pub fn as_halves(&self) -> Option<impl Iterator<Item = ([i16; 2], bool)> + Clone> {
        let is_line = |verb: &Verb| matches!(verb, Verb::Move | Verb::Line);
        let are_lines = self.verbs.iter().fold(true, |all, verb| all & is_line(verb));
        let begins = self.verbs.iter().map(|verb| *verb == Verb::Move);
        (are_lines && self.points.is_empty()).then(|| self.halves.iter().copied().zip(begins))
    }

    pub fn polygon(points: &[Point]) -> Self {
        let mut path = Self::default();
        path.add_polygon(points);
        path
    }

    pub fn rect(rect: Rect) -> Self {
        Self::polygon(&corners(rect))
    }

    pub fn rounded_rect(rect: Rect, radius: f64) -> Self {
        let radius = radius.min(rect.width() / 2.0).min(rect.height() / 2.0);
        let points = corners(rect);
        let mut path = Self::default();
        for (index, &corner) in points.iter().enumerate() {
            let from = corner + unit(points[(index + 3) % 4] - corner) * radius;
            let to = corner + unit(points[(index + 1) % 4] - corner) * radius;
            path.push(if index == 0 { Step::Move(from) } else { Step::Line(from) });
            path.push(Step::Curve(from.lerp(corner, QUARTER), to.lerp(corner, QUARTER), to));
        }
        path.push(Step::Close);
        path.shrunk()
    }

    pub fn circle(centre: Point, radius: f64) -> Self {
        Self::rounded_rect(Rect::from_center_size(centre, (2.0 * radius, 2.0 * radius)), radius)
    }

    /// Makes a star with a tip at the top, whose notches reach in to `waist` of its radius.
    pub fn star(centre: Point, radius: f64, tips: u32, waist: f64) -> Self {
        let point = |index: u32| {
            let reach = if index.is_multiple_of(2) { radius } else { radius * waist };
            centre + direction(f64::from(index) / f64::from(2 * tips) - 0.25) * reach
        };
        Self::polygon(&(0..2 * tips).map(point).collect::<Vec<_>>())
    }

    /// Stores a finished path in as little memory as possible. A path on a square grid shrinks to
    /// about half.
    pub fn shrunk(mut self) -> Self {
        let halve = |point: &[f32; 2]| point.map(|part| (2.0 * part) as i16);
        let is_exact = |point: &[f32; 2]| halve(point).map(|part| f32::from(part) / 2.0) == *point;
        if self.points.iter().all(is_exact) {
            self.halves.extend(std::mem::take(&mut self.points).iter().map(halve));
        }
        self.verbs.shrink_to_fit();
        self.points.shrink_to_fit();
        self
    }

    pub fn is_empty(&self) -> bool {
        self.verbs.is_empty()
    }

    /// Returns all points, including the control points of curves.
    pub fn points(&self) -> impl Iterator<Item = Point> + '_ {
        self.halves.iter().map(unhalve).chain(self.points.iter().map(widen))
    }

    pub fn point_count(&self) -> usize {
        self.halves.len() + self.points.len()
    }

    pub fn steps(&self) -> impl Iterator<Item = Step> + '_ {
        let mut points = self.points();
        self.verbs.iter().map(move |verb| {
            let mut next = || points.next().unwrap_or_default();
            match verb {
                Verb::Move => Step::Move(next()),
                Verb::Line => Step::Line(next()),
                Verb::Curve => Step::Curve(next(), next(), next()),
                Verb::Close => Step::Close,
            }
        })
    }

    pub fn append(&mut self, other: &Self, transform: Affine) {
        self.verbs.extend(&other.verbs);
        let moved = other.points().map(|point| transform * point);
        self.points.extend(moved.map(|point| [point.x as f32, point.y as f32]));
    }

    pub fn transformed(&self, transform: Affine) -> Self {
        let mut path = Self::default();
        path.append(self, transform);
        path
    }

    /// Returns the tight bounds of the path itself, without the width of any stroke.
    pub fn bounds(&self) -> Rect {
        // Unlike `any`, a fold has no early exit, so the compiler can vectorise it.
        let has_curves = self.verbs.iter().fold(false, |any, verb| any | (*verb == Verb::Curve));
        if !has_curves {
            let halves = extremes(&self.halves).into_iter().flatten().map(|half| unhalve(&half));
            let points = extremes(&self.points).into_iter().flatten().map(|point| widen(&point));
            return bounds(halves.chain(points));
        }
        let mut last = self.points().next().unwrap_or_default();
        let mut bounds = Rect::from_points(last, last);
        for step in self.steps() {
            match step {
                Step::Move(to) | Step::Line(to) => last = to,
                Step::Curve(a, b, to) => {
                    if !bounds.contains(a) || !bounds.contains(b) {
                        bounds = bounds.union(CubicBez::new(last, a, b, to).bounding_box());
                    }
                    last = to;
                }
                Step::Close => {}
            }
            bounds = bounds.union_pt(last);
        }
        bounds
    }

    /// Returns each subpath as a polyline that strays from its curves by at most `tolerance`.
    pub fn flattened(&self, tolerance: f64) -> Vec<Vec<Point>> {
        let mut lines: Vec<Vec<Point>> = Vec::new();
        for step in self.steps() {
            match (step, lines.last_mut()) {
                (Step::Move(to), _) => lines.push(vec![to]),
                (Step::Line(to), Some(line)) => line.push(to),
                (Step::Close, Some(line)) => line.push(line[0]),
                (Step::Curve(a, b, to), Some(line)) => {
                    // This uses Wang's bound, as kurbo's flattening calls the platform's `powf`.
                    let from = line[line.len() - 1];
                    let bow = length((from - a) + (b - a)).max(length((a - b) + (to - b)));
                    let pieces =
                        (0.75 * bow / tolerance).sqrt().ceil().clamp(1.0, MAX_CURVE_PIECES);
                    let curve = CubicBez::new(from, a, b, to);
                    let end_of = |piece: u32| curve.eval(f64::from(piece) / pieces);
                    line.extend((1..=pieces as u32).map(end_of));
                }
                (_, None) => {}
            }
        }
        lines
    }

    /// Rounds the corners of a path of straight lines. Each curve extends up to `reach` along both
    /// sides of its corner.
    pub fn eased(&self, reach: f64) -> Self {
        let mut path = Self::default();
        for line in self.flattened(reach) {
            path.push(Step::Move(line[0]));
            for three in line.windows(3) {
                let (before, corner, after) = (three[0], three[1], three[2]);
                let toward =
                    |other: Point| corner.lerp(other, (reach / distance(corner, other)).min(0.5));
                // Between two near corners, one curve runs straight into the next.
                if distance(before, corner) > 2.0 * reach || before == line[0] {
                    path.push(Step::Line(toward(before)));
                }
                path.bend(corner, toward(after));
            }
            path.push(Step::Line(line[line.len() - 1]));
        }
        path.shrunk()
    }
}

/// Returns the top left and bottom right corners of the box around `points`.
fn extremes<T: Copy + PartialOrd>(points: &[[T; 2]]) -> Option<[[T; 2]; 2]> {
    let min = furthest(points, |a, b| if b < a { b } else { a })?;
    let max = furthest(points, |a, b| if b > a { b } else { a })?;
    Some([min, max])
}

/// Returns the x and the y that `pick` prefers to all others.
fn furthest<T: Copy>(points: &[[T; 2]], pick: impl Fn(T, T) -> T) -> Option<[T; 2]> {
    // Points are taken this many at a time, so that the compiler can vectorise the comparisons.
    const LANES: usize = 8;
    let pick_both = |a: [T; 2], b: &[T; 2]| [pick(a[0], b[0]), pick(a[1], b[1])];
    let first = *points.first()?;
    let (rows, rest) = points.as_chunks::<LANES>();
    let mut best = [first; LANES];
    for row in rows {
        for lane in 0..LANES {
            best[lane] = pick_both(best[lane], &row[lane]);
        }
    }
    Some(best.iter().chain(rest).fold(first, pick_both))
}

/// Converts a point from half units.
fn unhalve(&[x, y]: &[i16; 2]) -> Point {
    Point::new(f64::from(x) / 2.0, f64::from(y) / 2.0)
}

fn widen(point: &[f32; 2]) -> Point {
    Point::new(f64::from(point[0]), f64::from(point[1]))
}

//! Paths, stored tightly: a large book keeps millions of points.

use kurbo::{CubicBez, ParamCurve, ParamCurveExtrema};

use crate::geometry::{Affine, Point, Rect, bounds, corners, direction, distance, length, unit};

/// How far a quarter circle's control points lie along its tangents.
const QUARTER: f64 = 0.552_284_75;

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
    /// The first points, in half units, if `shrunk` found that exact.
    halves: Vec<[i16; 2]>,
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
        for (at, &point) in points.iter().enumerate() {
            self.push(if at == 0 { Step::Move(point) } else { Step::Line(point) });
        }
    }

    pub fn line(points: &[Point]) -> Self {
        let mut path = Self::default();
        path.add_line(points);
        path
    }

    /// Lines through points in half units. A new one begins at each place in `starts`.
    pub fn of_halves(halves: Vec<[i16; 2]>, starts: &[usize]) -> Self {
        let mut verbs = vec![Verb::Line; halves.len()];
        for &start in starts {
            verbs[start] = Verb::Move;
        }
        Self { verbs, halves, points: Vec::new() }
    }

    /// Its points in half units, each with whether a line begins there, if it is all such lines.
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
        for (at, &corner) in points.iter().enumerate() {
            let from = corner + unit(points[(at + 3) % 4] - corner) * radius;
            let to = corner + unit(points[(at + 1) % 4] - corner) * radius;
            path.push(if at == 0 { Step::Move(from) } else { Step::Line(from) });
            path.push(Step::Curve(from.lerp(corner, QUARTER), to.lerp(corner, QUARTER), to));
        }
        path.push(Step::Close);
        path.shrunk()
    }

    pub fn circle(centre: Point, radius: f64) -> Self {
        Self::rounded_rect(Rect::from_center_size(centre, (2.0 * radius, 2.0 * radius)), radius)
    }

    /// A star with a tip at the top, whose notches reach in to `waist` of its radius.
    pub fn star(centre: Point, radius: f64, tips: u32, waist: f64) -> Self {
        let point = |at: u32| {
            let reach = if at.is_multiple_of(2) { radius } else { radius * waist };
            centre + direction(f64::from(at) / f64::from(2 * tips) - 0.25) * reach
        };
        Self::polygon(&(0..2 * tips).map(point).collect::<Vec<_>>())
    }

    /// Stores a finished path in the least room. One on a square grid takes about half.
    pub fn shrunk(mut self) -> Self {
        let halve = |point: &[f32; 2]| point.map(|part| (2.0 * part) as i16);
        if self.points.iter().all(|point| halve(point).map(|part| f32::from(part) / 2.0) == *point)
        {
            self.halves.extend(std::mem::take(&mut self.points).iter().map(halve));
        }
        self.verbs.shrink_to_fit();
        self.points.shrink_to_fit();
        self
    }

    pub fn is_empty(&self) -> bool {
        self.verbs.is_empty()
    }

    /// All points, with those that steer curves.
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

    /// The tight bounds of the centre line.
    pub fn bounds(&self) -> Rect {
        if !self.verbs.iter().fold(false, |found, verb| found | (*verb == Verb::Curve)) {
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

    /// Each subpath as points, straying from its curves by at most `tolerance`.
    pub fn flattened(&self, tolerance: f64) -> Vec<Vec<Point>> {
        let mut lines: Vec<Vec<Point>> = Vec::new();
        for step in self.steps() {
            match (step, lines.last_mut()) {
                (Step::Move(to), _) => lines.push(vec![to]),
                (Step::Line(to), Some(line)) => line.push(to),
                (Step::Close, Some(line)) => line.push(line[0]),
                (Step::Curve(a, b, to), Some(line)) => {
                    // Wang's bound. kurbo's own flattening calls the platform's `powf`.
                    let from = line[line.len() - 1];
                    let bow = length((from - a) + (b - a)).max(length((a - b) + (to - b)));
                    let pieces = (0.75 * bow / tolerance).sqrt().ceil().clamp(1.0, 200.0);
                    let curve = CubicBez::new(from, a, b, to);
                    line.extend((1..=pieces as u32).map(|at| curve.eval(f64::from(at) / pieces)));
                }
                (_, None) => {}
            }
        }
        lines
    }

    /// A path of straight lines with each corner eased over up to `reach` on both sides.
    pub fn eased(&self, reach: f64) -> Self {
        let mut path = Self::default();
        for line in self.flattened(reach) {
            path.push(Step::Move(line[0]));
            for three in line.windows(3) {
                let toward = |other: Point| {
                    three[1].lerp(other, (reach / distance(three[1], other)).min(0.5))
                };
                // Between two near corners, one curve runs straight into the next.
                if distance(three[0], three[1]) > 2.0 * reach || three[0] == line[0] {
                    path.push(Step::Line(toward(three[0])));
                }
                path.bend(three[1], toward(three[2]));
            }
            path.push(Step::Line(line[line.len() - 1]));
        }
        path.shrunk()
    }
}

/// The top left and the bottom right of some points.
fn extremes<T: Copy + PartialOrd>(points: &[[T; 2]]) -> Option<[[T; 2]; 2]> {
    let least = furthest(points, |a, b| if b < a { b } else { a })?;
    let most = furthest(points, |a, b| if b > a { b } else { a })?;
    Some([least, most])
}

/// The x and the y that `pick` prefers to all others.
fn furthest<T: Copy>(points: &[[T; 2]], pick: impl Fn(T, T) -> T) -> Option<[T; 2]> {
    // This many points stand side by side, so that the processor compares them at once.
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

fn unhalve(&[x, y]: &[i16; 2]) -> Point {
    Point::new(f64::from(x) / 2.0, f64::from(y) / 2.0)
}

fn widen(point: &[f32; 2]) -> Point {
    Point::new(f64::from(point[0]), f64::from(point[1]))
}

//! Points, rectangles and lengths. On a page the unit is the point and y runs down.
//!
//! Everything here uses only `+ - * /`, `sqrt` and `libm`, which agree on every machine.

pub use kurbo::{Affine, Point, Rect, Size, Vec2};

pub const INCH: f64 = 72.0;
pub const MM: f64 = INCH / 25.4;

/// A straight piece between two points.
pub type Segment = [Point; 2];

/// The unit vector `turns` of a full circle clockwise from the x axis.
pub fn direction(turns: f64) -> Vec2 {
    let (sin, cos) = libm::sincos(turns * std::f64::consts::TAU);
    Vec2::new(cos, sin)
}

pub fn length(vector: Vec2) -> f64 {
    vector.hypot2().sqrt()
}

pub fn distance(a: Point, b: Point) -> f64 {
    length(b - a)
}

/// `vector` at length one; zero stays zero.
pub fn unit(vector: Vec2) -> Vec2 {
    vector / length(vector).max(1e-12)
}

/// The unit normal that points out of a clockwise outline.
pub fn outward([a, b]: Segment) -> Vec2 {
    unit(Vec2::new(b.y - a.y, a.x - b.x))
}

pub fn distance_squared_to([a, b]: Segment, point: Point) -> f64 {
    let along = b - a;
    let share = ((point - a).dot(along) / along.hypot2().max(1e-18)).clamp(0.0, 1.0);
    (point - (a + along * share)).hypot2()
}

/// Whether `point` lies on the inner side of a piece of a clockwise outline.
pub fn is_inward([a, b]: Segment, point: Point) -> bool {
    (b - a).cross(point - a) > 0.0
}

pub fn crosses(one: Segment, other: Segment) -> bool {
    is_inward(one, other[0]) != is_inward(one, other[1])
        && is_inward(other, one[0]) != is_inward(other, one[1])
}

/// Whether two segments come nearer than `gap`.
pub fn is_within(one: Segment, other: Segment, gap: f64) -> bool {
    let near = |segment, points: Segment| {
        points.iter().any(|&point| distance_squared_to(segment, point) < gap * gap)
    };
    // Mostly `one` lies well to one side of the other's line, which is quick to see.
    let along = other[1] - other[0];
    let [a, b] = [along.cross(one[0] - other[0]), along.cross(one[1] - other[0])];
    let least = gap * gap * along.hypot2();
    let is_aside = (a * b > 0.0) & (a * a >= least) & (b * b >= least);
    // Rounding can make two segments on one line seem to cross, however far apart they are.
    let meets = || bounds(one).overlaps(bounds(other)) && crosses(one, other);
    !is_aside && (near(one, other) || near(other, one) || meets())
}

/// Whether closed outlines, given as loose segments, surround `point`.
pub fn surrounds(segments: impl Iterator<Item = Segment>, point: Point) -> bool {
    let passes = |[a, b]: &Segment| {
        (a.y > point.y) != (b.y > point.y) && is_inward([*a, *b], point) == (b.y > a.y)
    };
    segments.filter(passes).count() % 2 == 1
}

/// The sides of a closed polygon.
pub fn sides(polygon: &[Point]) -> impl Iterator<Item = Segment> + Clone + '_ {
    (0..polygon.len()).map(|at| [polygon[at], polygon[(at + 1) % polygon.len()]])
}

/// Positive for a clockwise polygon, negative for a hole.
pub fn area(polygon: &[Point]) -> f64 {
    sides(polygon).map(|[a, b]| a.to_vec2().cross(b.to_vec2())).sum::<f64>() / 2.0
}

pub fn corners(rect: Rect) -> [Point; 4] {
    let Rect { x0, y0, x1, y1 } = rect;
    [(x0, y0), (x1, y0), (x1, y1), (x0, y1)].map(Point::from)
}

/// The least rectangle around `points`; empty at the origin when there are none.
pub fn bounds(points: impl IntoIterator<Item = Point>) -> Rect {
    let mut points = points.into_iter();
    let first = points.next().unwrap_or_default();
    points.fold(Rect::from_points(first, first), |rect, point| rect.union_pt(point))
}

/// The largest even scaling that centres `content` in `frame`.
pub fn fit(content: Rect, frame: Rect) -> Affine {
    let scale = (frame.width() / content.width()).min(frame.height() / content.height());
    centre(content, frame.center(), scale)
}

/// Scales `content` and moves its middle to `middle`.
pub fn centre(content: Rect, middle: Point, scale: f64) -> Affine {
    Affine::translate(middle.to_vec2())
        * Affine::scale(scale)
        * Affine::translate(-content.center().to_vec2())
}

/// The least box of `content`'s proportions that covers `frame`, centred on it.
pub fn covering(content: Rect, frame: Rect) -> Rect {
    let scale = (frame.width() / content.width()).max(frame.height() / content.height());
    Rect::from_center_size(frame.center(), content.size() * scale)
}

/// Square places in the middle of `room`: two to a row, or all in one if it is low.
pub fn squares(count: usize, room: Rect, gap: f64) -> Vec<Rect> {
    let columns = if room.width() > 2.0 * room.height() { count } else { count.min(2) };
    let rows = count.div_ceil(columns);
    let block = Rect::new(0.0, 0.0, columns as f64, rows as f64);
    let mut places = tiles(fit(block, room).transform_rect_bbox(block), columns, rows, gap);
    places.truncate(count);
    if let Some(last) = places.last_mut().filter(|_| !count.is_multiple_of(columns)) {
        *last = Rect::from_center_size((room.center().x, last.center().y), last.size());
    }
    places
}

/// How much an even transform enlarges.
pub fn scale_of(transform: Affine) -> f64 {
    transform.determinant().abs().sqrt()
}

/// Cuts a strip off the top of `rect` and returns it.
pub fn cut_top(rect: &mut Rect, height: f64) -> Rect {
    rect.y0 += height;
    Rect { y0: rect.y0 - height, y1: rect.y0, ..*rect }
}

/// Cuts a strip off the bottom of `rect` and returns it.
pub fn cut_bottom(rect: &mut Rect, height: f64) -> Rect {
    rect.y1 -= height;
    Rect { y0: rect.y1, y1: rect.y1 + height, ..*rect }
}

/// The part of `rect` between two shares of its height.
pub fn band(rect: Rect, from: f64, to: f64) -> Rect {
    Rect { y0: rect.y0 + from * rect.height(), y1: rect.y0 + to * rect.height(), ..rect }
}

/// The middle `share` of the width of `rect`.
pub fn narrowed(rect: Rect, share: f64) -> Rect {
    rect.inflate((share - 1.0) * rect.width() / 2.0, 0.0)
}

/// Equal frames in reading order, `gap` apart.
pub fn tiles(rect: Rect, columns: usize, rows: usize, gap: f64) -> Vec<Rect> {
    let step = |length: f64, count: usize| (length + gap) / count as f64;
    let across = step(rect.width(), columns);
    let down = step(rect.height(), rows);
    (0..columns * rows)
        .map(|at| {
            let x0 = rect.x0 + across * (at % columns) as f64;
            let y0 = rect.y0 + down * (at / columns) as f64;
            Rect::new(x0, y0, x0 + across - gap, y0 + down - gap)
        })
        .collect()
}

/// A number with at most `places` decimals and no trailing zeros.
pub fn decimal(value: f64, places: usize) -> String {
    let text = format!("{value:.places$}");
    let text = if places > 0 { text.trim_end_matches('0').trim_end_matches('.') } else { &text };
    if text == "-0" { "0" } else { text }.to_owned()
}

/// A length as printers state it.
pub fn inches(points: f64) -> String {
    format!("{} in", decimal(points / INCH, 3))
}

/// A size as printers state it.
pub fn size_in_inches(size: Size) -> String {
    format!("{} x {}", decimal(size.width / INCH, 3), inches(size.height))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn segments_on_one_line_are_as_far_apart_as_their_ends() {
        for turn in 0..360 {
            let at = |reach: f64| Point::ZERO + direction(f64::from(turn) / 360.0) * reach;
            let one = [at(0.8), at(1.3)];
            let other = [at(2.05), at(1.8)];
            assert!(!is_within(one, other, 0.49) && is_within(one, other, 0.51), "{turn}");
        }
    }
}

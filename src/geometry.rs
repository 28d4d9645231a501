//! Points, rectangles and lengths. On a page the unit is the point and y runs down.
//!
//! Everything here uses only `+ - * /`, `sqrt` and `libm`, which agree on every machine.

pub use kurbo::{Affine, Point, Rect, Size, Vec2};

/// An inch, in points.
pub const INCH: f64 = 72.0;
/// A millimetre, in points.
pub const MM: f64 = INCH / 25.4;

/// A straight line between two points.
pub type Segment = [Point; 2];

/// Returns the unit vector at an angle clockwise from the x axis. A full circle is one turn.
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

/// Scales `vector` to length one. The zero vector stays zero.
pub fn unit(vector: Vec2) -> Vec2 {
    vector / length(vector).max(1e-12)
}

/// Returns the unit normal that points out of a clockwise outline.
pub fn outward([a, b]: Segment) -> Vec2 {
    unit(Vec2::new(b.y - a.y, a.x - b.x))
}

/// Returns the square of the distance from `point` to the nearest point of a segment.
pub fn distance_squared_to([a, b]: Segment, point: Point) -> f64 {
    let along = b - a;
    let share = ((point - a).dot(along) / along.hypot2().max(1e-18)).clamp(0.0, 1.0);
    (point - (a + along * share)).hypot2()
}

/// Whether `point` lies on the inner side of a segment of a clockwise outline.
pub fn is_inward([a, b]: Segment, point: Point) -> bool {
    (b - a).cross(point - a) > 0.0
}

pub fn crosses(first: Segment, second: Segment) -> bool {
    is_inward(first, second[0]) != is_inward(first, second[1])
        && is_inward(second, first[0]) != is_inward(second, first[1])
}

/// Whether two segments come nearer than `gap`.
pub fn is_within(first: Segment, second: Segment, gap: f64) -> bool {
    let is_near = |segment, points: Segment| {
        points.iter().any(|&point| distance_squared_to(segment, point) < gap * gap)
    };
    // Usually `first` lies well to one side of the line through `second`, which is quick to test.
    let along = second[1] - second[0];
    let [a, b] = [along.cross(first[0] - second[0]), along.cross(first[1] - second[0])];
    let min_cross_squared = gap * gap * along.hypot2();
    let is_aside = (a * b > 0.0) & (a * a >= min_cross_squared) & (b * b >= min_cross_squared);
    // Rounding can make two segments on one line seem to cross, however far apart they are.
    let meets = || bounds(first).overlaps(bounds(second)) && crosses(first, second);
    !is_aside && (is_near(first, second) || is_near(second, first) || meets())
}

/// Whether closed outlines, given as loose segments, surround `point`.
pub fn surrounds(segments: impl Iterator<Item = Segment>, point: Point) -> bool {
    // A ray from a point inside crosses the outlines an odd number of times.
    let crosses_ray = |[a, b]: &Segment| {
        (a.y > point.y) != (b.y > point.y) && is_inward([*a, *b], point) == (b.y > a.y)
    };
    segments.filter(crosses_ray).count() % 2 == 1
}

/// Returns the sides of a closed polygon.
pub fn sides(polygon: &[Point]) -> impl Iterator<Item = Segment> + Clone + '_ {
    (0..polygon.len()).map(|index| [polygon[index], polygon[(index + 1) % polygon.len()]])
}

/// Returns the signed area, which is positive for a clockwise polygon and negative for a hole.
pub fn area(polygon: &[Point]) -> f64 {
    sides(polygon).map(|[a, b]| a.to_vec2().cross(b.to_vec2())).sum::<f64>() / 2.0
}

/// Returns the corners, clockwise from the top left.
pub fn corners(rect: Rect) -> [Point; 4] {
    let Rect { x0, y0, x1, y1 } = rect;
    [(x0, y0), (x1, y0), (x1, y1), (x0, y1)].map(Point::from)
}

/// Returns the smallest rectangle around `points`, or an empty one at the origin if there are none.
pub fn bounds(points: impl IntoIterator<Item = Point>) -> Rect {
    let mut points = points.into_iter();
    let first = points.next().unwrap_or_default();
    points.fold(Rect::from_points(first, first), |rect, point| rect.union_pt(point))
}

/// Returns the corners of the smallest convex polygon around `points`, by Andrew's method.
pub fn convex_hull(mut points: Vec<Point>) -> Vec<Point> {
    points.sort_by(|a, b| a.x.total_cmp(&b.x).then(a.y.total_cmp(&b.y)));
    let mut hull = Vec::new();
    for _ in 0..2 {
        let start = hull.len();
        for &point in &points {
            while let [.., before, last] = hull[start..]
                && !is_inward([before, last], point)
            {
                hull.pop();
            }
            hull.push(point);
        }
        hull.pop();
        points.reverse();
    }
    hull
}

/// Returns the transform that centres `content` in `frame`, scaled uniformly to the largest size
/// that fits.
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

/// Returns the smallest box of `content`'s proportions that covers `frame`, centred on it.
pub fn covering(content: Rect, frame: Rect) -> Rect {
    let scale = (frame.width() / content.width()).max(frame.height() / content.height());
    Rect::from_center_size(frame.center(), content.size() * scale)
}

/// Lays out `count` roughly square frames in the middle of `room`, as large as they can be.
pub fn squares(count: usize, room: Rect, gap: f64) -> Vec<Rect> {
    let side = |columns: &usize| {
        (room.width() / *columns as f64).min(room.height() / count.div_ceil(*columns) as f64)
    };
    let Some(columns) = (1..=count).max_by(|a, b| side(a).total_cmp(&side(b))) else {
        return Vec::new();
    };
    let rows = count.div_ceil(columns);
    let block = Rect::new(0.0, 0.0, columns as f64, rows as f64);
    let mut frames = tiles(fit(block, room).transform_rect_bbox(block), columns, rows, gap);
    // A last row that is not full is centred.
    let shift = (frames[frames.len() - 1].x0 - frames[count - 1].x0) / 2.0;
    frames.truncate(count);
    for frame in &mut frames[(rows - 1) * columns..] {
        *frame = *frame + Vec2::new(shift, 0.0);
    }
    frames
}

/// Returns the scale factor of a transform that scales uniformly.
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

/// Returns the part of `rect` between two fractions of its height, measured from the top.
pub fn band(rect: Rect, from: f64, to: f64) -> Rect {
    Rect { y0: rect.y0 + from * rect.height(), y1: rect.y0 + to * rect.height(), ..rect }
}

/// Returns the middle `share` of the width of `rect`.
pub fn narrowed(rect: Rect, share: f64) -> Rect {
    rect.inflate((share - 1.0) * rect.width() / 2.0, 0.0)
}

/// Divides `rect` into equal frames, `gap` apart, and returns them in reading order.
pub fn tiles(rect: Rect, columns: usize, rows: usize, gap: f64) -> Vec<Rect> {
    let step = |length: f64, count: usize| (length + gap) / count as f64;
    let across = step(rect.width(), columns);
    let down = step(rect.height(), rows);
    (0..columns * rows)
        .map(|index| {
            let x0 = rect.x0 + across * (index % columns) as f64;
            let y0 = rect.y0 + down * (index / columns) as f64;
            Rect::new(x0, y0, x0 + across - gap, y0 + down - gap)
        })
        .collect()
}

/// Formats a number with at most `places` decimals and no trailing zeros.
pub fn decimal(value: f64, places: usize) -> String {
    let text = format!("{value:.places$}");
    let text = if places > 0 { text.trim_end_matches('0').trim_end_matches('.') } else { &text };
    if text == "-0" { "0" } else { text }.to_owned()
}

/// Formats a length as printers state it, such as "0.125 in".
pub fn inches(points: f64) -> String {
    format!("{} in", decimal(points / INCH, 3))
}

/// Formats a size as printers state it, such as "6 x 9 in".
pub fn size_in_inches(size: Size) -> String {
    format!("{} x {}", decimal(size.width / INCH, 3), inches(size.height))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn segments_on_one_line_are_as_far_apart_as_their_ends() {
        for turn in 0..360 {
            let point = |reach: f64| Point::ZERO + direction(f64::from(turn) / 360.0) * reach;
            let first = [point(0.8), point(1.3)];
            let second = [point(2.05), point(1.8)];
            assert!(!is_within(first, second, 0.49) && is_within(first, second, 0.51), "{turn}");
        }
    }
}

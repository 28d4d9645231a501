//! Converts a drawing to opaque fills and round strokes, whatever it holds. Shapes from files
//! depend on this reading, so its results must not change.

use usvg::tiny_skia_path::{self, PathSegment};

use crate::draw::{Colour, Item, Path, Shape, Step};
use crate::geometry::{Affine, Point, scale_of};

/// Paint is left out unless its opacity is above this.
const MIN_OPACITY: f64 = 0.02;

pub fn affine(transform: usvg::Transform) -> Affine {
    let usvg::Transform { sx, ky, kx, sy, tx, ty } = transform;
    Affine::new([sx, ky, kx, sy, tx, ty].map(f64::from))
}

pub fn outline(data: &tiny_skia_path::Path, transform: Affine) -> Path {
    let point = |p: tiny_skia_path::Point| transform * Point::new(p.x.into(), p.y.into());
    let mut path = Path::default();
    for segment in data.segments() {
        match segment {
            PathSegment::MoveTo(to) => path.push(Step::Move(point(to))),
            PathSegment::LineTo(to) => path.push(Step::Line(point(to))),
            PathSegment::QuadTo(a, to) => path.bend(point(a), point(to)),
            PathSegment::CubicTo(a, b, to) => path.push(Step::Curve(point(a), point(b), point(to))),
            PathSegment::Close => path.push(Step::Close),
        }
    }
    path
}

pub fn add_group(group: &usvg::Group, opacity: f64, items: &mut Vec<Item>) {
    let opacity = opacity * f64::from(group.opacity().get());
    for node in group.children() {
        match node {
            usvg::Node::Group(inner) => add_group(inner, opacity, items),
            usvg::Node::Path(path) if path.is_visible() => add_path(path, opacity, items),
            _ => {}
        }
    }
}

fn add_path(path: &usvg::Path, opacity: f64, items: &mut Vec<Item>) {
    let transform = affine(path.abs_transform());
    let shape = Shape::new(outline(path.data(), transform));
    if let Some(fill) = path.fill()
        && let Some(colour) = colour(fill.paint(), opacity * f64::from(fill.opacity().get()))
    {
        let even_odd = fill.rule() == usvg::FillRule::EvenOdd;
        items.push(Shape { even_odd, ..shape.clone().filled(colour) }.into());
    }
    if let Some(stroke) = path.stroke()
        && let Some(colour) = colour(stroke.paint(), opacity * f64::from(stroke.opacity().get()))
    {
        let width = f64::from(stroke.width().get()) * scale_of(transform);
        items.push(shape.stroked(colour, width).into());
    }
}

/// Reduces a paint to one opaque colour. A gradient gives its middle colour, and a pattern grey.
fn colour(paint: &usvg::Paint, opacity: f64) -> Option<Colour> {
    let middle = |stops: &[usvg::Stop]| stops.get(stops.len() / 2).map(usvg::Stop::color);
    let colour = match paint {
        usvg::Paint::Color(colour) => Some(*colour),
        usvg::Paint::LinearGradient(gradient) => middle(gradient.stops()),
        usvg::Paint::RadialGradient(gradient) => middle(gradient.stops()),
        usvg::Paint::Pattern(_) => None,
    };
    let colour = colour.map_or(Colour([128; 3]), |rgb| Colour([rgb.red, rgb.green, rgb.blue]));
    (opacity > MIN_OPACITY).then(|| colour.on_white(opacity))
}

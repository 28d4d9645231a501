//! Converts a drawing to a display list, if that can show it exactly. Each step returns `None` if
//! it cannot.

use super::rough::{affine, outline};
use crate::draw::painting::rect;
use crate::draw::{Cap, Colour, Item, Join, Path, Shape, Step, Stroke};
use crate::geometry::{Affine, Rect, area, scale_of};

/// Ink may pass an edge by this share of the picture, and still count as inside.
const SLACK: f64 = 0.002;
/// How unevenly a transform may scale a stroke, as a share of its determinant.
const MAX_DISTORTION: f64 = 0.02;

pub struct PlainReader {
    view: Rect,
    pub items: Vec<Item>,
    /// The bounds of the items, including the points of mitred corners.
    pub bounds: Option<Rect>,
}

/// Returns the path as a rectangle, if it is one whose sides are parallel to the axes.
fn as_rect(path: &Path) -> Option<Rect> {
    let is_straight = !path.steps().any(|step| matches!(step, Step::Curve(..)));
    // A rectangle may repeat its first corner, so it has up to five points.
    let corners: Vec<_> = path.points().take(6).collect();
    let is_full = area(&corners).abs() > 0.9999 * path.bounds().area();
    (is_straight && corners.len() <= 5 && is_full).then(|| path.bounds())
}

/// Returns the paint's colour, if it is one opaque colour.
fn solid(paint: &usvg::Paint, opacity: usvg::Opacity) -> Option<Colour> {
    let usvg::Paint::Color(colour) = paint else { return None };
    (opacity == usvg::Opacity::ONE).then_some(Colour([colour.red, colour.green, colour.blue]))
}

fn pen(stroke: &usvg::Stroke, transform: Affine) -> Option<Stroke> {
    let [a, b, c, d, ..] = transform.as_coeffs();
    // This is zero for a transform that keeps a round pen round.
    let distortion = (a * a + b * b - c * c - d * d).abs() + (a * c + b * d).abs();
    if stroke.dasharray().is_some() || distortion > MAX_DISTORTION * transform.determinant().abs() {
        return None;
    }
    let cap = match stroke.linecap() {
        usvg::LineCap::Butt => Cap::Butt,
        usvg::LineCap::Round => Cap::Round,
        usvg::LineCap::Square => Cap::Square,
    };
    let join = match stroke.linejoin() {
        usvg::LineJoin::Miter => Join::Mitre(stroke.miterlimit().get()),
        usvg::LineJoin::Round => Join::Round,
        usvg::LineJoin::Bevel => Join::Bevel,
        usvg::LineJoin::MiterClip => return None,
    };
    let width = f64::from(stroke.width().get()) * scale_of(transform);
    Some(Stroke { colour: solid(stroke.paint(), stroke.opacity())?, width, dash: None, cap, join })
}

impl PlainReader {
    pub fn read(tree: &usvg::Tree, view: Rect) -> Option<Self> {
        let mut reader = Self { view, items: Vec::new(), bounds: None };
        reader.group(tree.root(), view)?;
        Some(reader)
    }

    /// Adds a group, of which only the part within `window` shows.
    fn group(&mut self, group: &usvg::Group, mut window: Rect) -> Option<()> {
        let is_plain = group.opacity() == usvg::Opacity::ONE
            && group.blend_mode() == usvg::BlendMode::Normal
            && group.mask().is_none()
            && group.filters().is_empty();
        if !is_plain {
            return None;
        }
        // Drawing programs wrap whole files in a clipping rectangle.
        if let Some(clip) = group.clip_path() {
            let ([usvg::Node::Path(path)], None) = (clip.root().children(), clip.clip_path())
            else {
                return None;
            };
            let transform = affine(group.abs_transform()) * affine(clip.transform());
            window = window.intersect(as_rect(&outline(path.data(), transform))?);
        }
        for node in group.children() {
            match node {
                usvg::Node::Group(inner) => self.group(inner, window)?,
                usvg::Node::Path(path) if path.is_visible() => self.path(path, window)?,
                usvg::Node::Image(_) => return None,
                _ => {}
            }
        }
        Some(())
    }

    fn path(&mut self, path: &usvg::Path, window: Rect) -> Option<()> {
        let transform = affine(path.abs_transform());
        let mut line = outline(path.data(), transform);
        let mut ink = if path.stroke().is_some() {
            rect(path.abs_stroke_bounding_box()?)
        } else {
            line.bounds()
        };
        if !ink.overlaps(window) || (path.fill().is_none() && path.stroke().is_none()) {
            return Some(());
        }
        let slack = SLACK * self.view.size().max_side();
        if !window.inflate(slack, slack).contains_rect(ink) {
            // Only a background, which is a rectangle with no stroke, is simple enough to crop.
            if path.stroke().is_some() {
                return None;
            }
            ink = as_rect(&line)?.intersect(window);
            line = Path::rect(ink);
        }

        let shape = Shape::new(line);
        let first = self.items.len();
        if let Some(fill) = path.fill().filter(|fill| fill.opacity() != usvg::Opacity::ZERO) {
            let even_odd = fill.rule() == usvg::FillRule::EvenOdd;
            let colour = solid(fill.paint(), fill.opacity())?;
            self.items.push(Shape { even_odd, ..shape.clone().filled(colour) }.into());
        }
        if let Some(stroke) = path.stroke().filter(|stroke| stroke.opacity() != usvg::Opacity::ZERO)
        {
            self.items.push(Shape { stroke: Some(pen(stroke, transform)?), ..shape }.into());
        }
        if path.paint_order() == usvg::PaintOrder::StrokeAndFill {
            self.items[first..].reverse();
        }
        for item_ink in self.items[first..].iter().filter_map(Item::ink) {
            self.bounds = Some(self.bounds.unwrap_or(ink).union(ink).union(item_ink));
        }
        Some(())
    }
}

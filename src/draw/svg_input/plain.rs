//! A drawing as a display list, if that can show it exactly. Each step gives `None` if it cannot.

use super::rough::{affine, outline};
use crate::draw::painting::rect;
use crate::draw::{Cap, Colour, Item, Join, Path, Shape, Step, Stroke};
use crate::geometry::{Affine, Rect, area, scale_of};

/// Ink may pass an edge by this share of the picture, and still count as inside.
const SLACK: f64 = 0.002;

pub struct PlainReader {
    view: Rect,
    pub items: Vec<Item>,
    /// With the points of mitred corners.
    pub bounds: Option<Rect>,
}

/// The rectangle that a path is, if it is one and stands upright.
fn as_rect(path: &Path) -> Option<Rect> {
    let is_straight = !path.steps().any(|step| matches!(step, Step::Curve(..)));
    let corners: Vec<_> = path.points().take(6).collect();
    let is_full = area(&corners).abs() > 0.9999 * path.bounds().area();
    (is_straight && corners.len() <= 5 && is_full).then(|| path.bounds())
}

fn solid(paint: &usvg::Paint, opacity: usvg::Opacity) -> Option<Colour> {
    let usvg::Paint::Color(colour) = paint else { return None };
    (opacity == usvg::Opacity::ONE).then_some(Colour([colour.red, colour.green, colour.blue]))
}

fn pen(stroke: &usvg::Stroke, at: Affine) -> Option<Stroke> {
    let [a, b, c, d, ..] = at.as_coeffs();
    let squash = (a * a + b * b - c * c - d * d).abs() + (a * c + b * d).abs();
    if stroke.dasharray().is_some() || squash > 0.02 * at.determinant().abs() {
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
    let width = f64::from(stroke.width().get()) * scale_of(at);
    Some(Stroke { colour: solid(stroke.paint(), stroke.opacity())?, width, dash: None, cap, join })
}

impl PlainReader {
    pub fn read(tree: &usvg::Tree, view: Rect) -> Option<Self> {
        let mut reader = Self { view, items: Vec::new(), bounds: None };
        reader.group(tree.root(), view)?;
        Some(reader)
    }

    /// Only what is in `window` shows.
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
            let at = affine(group.abs_transform()) * affine(clip.transform());
            window = window.intersect(as_rect(&outline(path.data(), at))?);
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
        let at = affine(path.abs_transform());
        let mut line = outline(path.data(), at);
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
            // Only a background is simple enough to cut here.
            ink = as_rect(&line).filter(|_| path.stroke().is_none())?.intersect(window);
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
            self.items.push(Shape { stroke: Some(pen(stroke, at)?), ..shape }.into());
        }
        if path.paint_order() == usvg::PaintOrder::StrokeAndFill {
            self.items[first..].reverse();
        }
        for own in self.items[first..].iter().filter_map(Item::ink) {
            self.bounds = Some(self.bounds.unwrap_or(ink).union(ink).union(own));
        }
        Some(())
    }
}

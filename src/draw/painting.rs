//! An SVG drawing that only a full renderer can show.

use resvg::tiny_skia::{Pixmap, Transform};

use super::Pixels;
use crate::geometry::{Affine, Rect, Size};

/// The longer side, in pixels, of the small rendering that finds a painting's bounds.
const PROBE_SIDE: f64 = 400.0;
/// The most that rendering may cost, in coats. One coat is the work of filling the whole picture.
const MAX_COATS: f64 = 600.0;
/// The cost of an ordinary step of a filter, in coats.
const FILTER_COATS: f64 = 6.0;
/// The cost of a slow step, such as one that reads many pixels for each that it writes.
const SLOW_FILTER_COATS: f64 = 100.0;

pub struct Painting {
    tree: usvg::Tree,
    /// The part of the drawing that is shown.
    pub area: Rect,
}

pub fn rect(area: usvg::Rect) -> Rect {
    Rect::new(area.left().into(), area.top().into(), area.right().into(), area.bottom().into())
}

/// Returns the cost of the document's most expensive filter, in coats.
fn max_filter_coats(xml: &roxmltree::Document<'_>) -> f64 {
    let cost = |step: roxmltree::Node<'_, '_>| match step.tag_name().name() {
        "feMorphology" | "feConvolveMatrix" | "feTurbulence" => SLOW_FILTER_COATS,
        "" => 0.0,
        _ => FILTER_COATS,
    };
    let filters = xml.descendants().filter(|node| node.tag_name().name() == "filter");
    filters.map(|filter| filter.children().map(cost).sum()).fold(FILTER_COATS, f64::max)
}

/// Estimates the cost of a group, in coats. Each group with an effect is painted on a separate
/// layer.
fn coats(group: &usvg::Group, view: Rect, per_filter: f64) -> f64 {
    let layer_coats = if group.should_isolate() { 1.0 } else { 0.0 };
    let group_coats = layer_coats + per_filter * group.filters().len() as f64;
    let layer = group.abs_layer_bounding_box().map_or(Rect::ZERO, |area| rect(area.to_rect()));
    let inner = group.children().iter().map(|node| match node {
        usvg::Node::Group(inner) => coats(inner, view, per_filter),
        _ => 0.0,
    });
    group_coats * layer.intersect(view).area() / view.area() + inner.sum::<f64>()
}

/// Returns the size of the largest pixel of any photo in a group, in the drawing's units.
fn largest_pixel(group: &usvg::Group) -> f64 {
    let of_node = |node: &usvg::Node| match node {
        usvg::Node::Group(inner) => largest_pixel(inner),
        // A picture of one row or one column is a fill, and has no detail to lose.
        usvg::Node::Image(image) if image.size().width().min(image.size().height()) > 1.0 => {
            let (across, down) = image.abs_transform().get_scale();
            f64::from(across.max(down))
        }
        _ => 0.0,
    };
    group.children().iter().map(of_node).fold(0.0, f64::max)
}

impl Painting {
    /// Whether the drawing can be rendered in a reasonable time.
    pub fn is_affordable(xml: &roxmltree::Document<'_>, tree: &usvg::Tree, view: Rect) -> bool {
        coats(tree.root(), view, max_filter_coats(xml)) <= MAX_COATS
    }

    /// Crops the drawing to its ink. Returns `None` if nothing shows within `view`.
    pub fn new(tree: usvg::Tree, view: Rect) -> Option<Self> {
        let drawn = rect(tree.root().abs_layer_bounding_box()?.to_rect()).intersect(view);
        let whole = Self { tree, area: drawn };
        let size = (drawn.size() * (PROBE_SIDE / drawn.size().max_side())).ceil();
        let ink = whole.render([size.width as usize, size.height as usize]).ink()?;
        Some(Self { area: whole.to_pixels(size).inverse().transform_rect_bbox(ink), ..whole })
    }

    /// Returns what share of a rendering's resolution its coarsest photo has, up to 1.
    pub fn detail(&self, width: usize) -> f64 {
        let rendered_pixel = self.area.width() / width as f64;
        rendered_pixel / largest_pixel(self.tree.root()).max(rendered_pixel)
    }

    fn to_pixels(&self, size: Size) -> Affine {
        Affine::scale_non_uniform(size.width / self.area.width(), size.height / self.area.height())
            * Affine::translate(-self.area.origin().to_vec2())
    }

    pub fn render(&self, [width, height]: [usize; 2]) -> Pixels {
        let Some(mut canvas) = Pixmap::new(width as u32, height as u32) else {
            return Pixels::default();
        };
        let transform = self.to_pixels(Size::new(width as f64, height as f64));
        let [a, b, c, d, e, f] = transform.as_coeffs().map(|part| part as f32);
        resvg::render(&self.tree, Transform::from_row(a, b, c, d, e, f), &mut canvas.as_mut());
        Pixels::from_pixmap(canvas)
    }
}

//! SVG files to display lists.

use std::collections::{BTreeSet, HashMap};

use usvg::roxmltree;
use usvg::tiny_skia_path::{self, PathSegment};

use super::{Colour, Item, Path, Picture, Shape, Step};
use crate::diagnostic::Diagnostic;
use crate::geometry::{Affine, Point, scale_of};

const ELEMENTS: usize = 20_000;
const POINTS: usize = 300_000;
const DEPTH: usize = 64;

pub fn read(name: &str, text: &str, warnings: &mut Vec<Diagnostic>) -> Result<Picture, Diagnostic> {
    let bad = |cause: String| {
        Diagnostic::error("bad-picture", format!("{name} is not a readable SVG: {cause}"))
            .advise("open it in a drawing program and save it again as plain SVG")
    };
    let too_much = || {
        let limits = format!("{ELEMENTS} elements, {DEPTH} levels and {POINTS} points");
        Diagnostic::error("limit", format!("{name} is too intricate: the limits are {limits}"))
            .advise("simplify the drawing, or save it as a PNG")
    };
    if nesting(text) > DEPTH {
        return Err(too_much());
    }
    let parsing = roxmltree::ParsingOptions { allow_dtd: true, ..Default::default() };
    let xml =
        roxmltree::Document::parse_with_options(text, parsing).map_err(|e| bad(e.to_string()))?;
    if !is_small_when_expanded(&xml) {
        return Err(too_much());
    }
    // The default resolvers would open whatever file an `href` names.
    let image_href = usvg::ImageHrefResolver {
        resolve_data: Box::new(|_, _, _, _| None),
        resolve_string: Box::new(|_, _, _| None),
    };
    let tree = usvg::Tree::from_xmltree(&xml, &Default::default(), &usvg::Resolvers { image_href })
        .map_err(|cause| bad(cause.to_string()))?;
    let mut reader = Reader::default();
    for node in xml.descendants() {
        match node.tag_name().name() {
            "text" => reader.left_out.insert("text"),
            "image" => reader.left_out.insert("embedded or linked pictures"),
            _ => false,
        };
    }
    reader.group(tree.root(), 1.0);
    if reader.points > POINTS {
        return Err(too_much());
    }
    let help = "convert those parts to plain paths in a drawing program, or save a PNG";
    let bounds = reader.items.iter().filter_map(Item::ink).reduce(|a, b| a.union(b));
    let Some(bounds) = bounds.filter(|all| all.is_finite() && all.size().min_side() > 1e-6) else {
        let message = format!("{name} is empty: it holds no shapes that can be drawn");
        return Err(Diagnostic::error("bad-picture", message)
            .advise("convert any text or photo in it to paths, or save a PNG"));
    };
    if !reader.left_out.is_empty() {
        let parts = Vec::from_iter(reader.left_out).join(", ");
        let message = format!("{name} is drawn without its {parts}");
        warnings.push(Diagnostic::warning("picture-simplified", message).advise(help));
    }
    Ok(Picture { items: reader.items, bounds })
}

/// How deep tags nest. The XML parser recurses, so this must be known before it runs.
fn nesting(text: &str) -> usize {
    let (mut depth, mut deepest) = (0_usize, 0);
    for tag in text.split('<').skip(1).filter(|tag| !tag.starts_with(['!', '?'])) {
        if tag.starts_with('/') {
            depth = depth.saturating_sub(1);
        } else if !tag.split('>').next().is_some_and(|inside| inside.ends_with('/')) {
            depth += 1;
            deepest = deepest.max(depth);
        }
    }
    deepest
}

/// Counts elements and path data with every `<use>` followed, which can multiply them.
fn is_small_when_expanded(xml: &roxmltree::Document<'_>) -> bool {
    let by_id: HashMap<_, _> =
        xml.descendants().filter_map(|node| Some((node.attribute("id")?, node))).collect();
    let (mut waiting, mut elements, mut data) = (vec![xml.root_element()], 0, 0);
    while let Some(node) = waiting.pop() {
        elements += 1;
        data += node.attribute("d").or(node.attribute("points")).map_or(0, str::len);
        if elements > ELEMENTS || data > 20 * POINTS {
            return false;
        }
        waiting.extend(node.children().filter(roxmltree::Node::is_element));
        if node.tag_name().name() == "use" {
            let href = node.attributes().find(|attribute| attribute.name() == "href");
            waiting.extend(href.and_then(|href| by_id.get(href.value().strip_prefix('#')?)));
        }
    }
    true
}

#[derive(Default)]
struct Reader {
    items: Vec<Item>,
    points: usize,
    left_out: BTreeSet<&'static str>,
}

impl Reader {
    fn group(&mut self, group: &usvg::Group, opacity: f64) {
        let opacity = opacity * f64::from(group.opacity().get());
        if group.clip_path().is_some_and(|clip| cuts(clip, group)) || group.mask().is_some() {
            self.left_out.insert("clipping");
        }
        if !group.filters().is_empty() {
            self.left_out.insert("filters");
        }
        for node in group.children() {
            match node {
                usvg::Node::Group(inner) => self.group(inner, opacity),
                usvg::Node::Path(path) if path.is_visible() && self.points <= POINTS => {
                    self.path(path, opacity);
                }
                _ => {}
            }
        }
    }

    fn path(&mut self, path: &usvg::Path, opacity: f64) {
        let tiny_skia_path::Transform { sx, ky, kx, sy, tx, ty } = path.abs_transform();
        let at = Affine::new([sx, ky, kx, sy, tx, ty].map(f64::from));
        if let Some(fill) = path.fill()
            && let Some(colour) = self.colour(fill.paint(), fill.opacity(), opacity)
        {
            let even_odd = fill.rule() == usvg::FillRule::EvenOdd;
            let shape = Shape { even_odd, ..self.shape(path.data(), at).filled(colour) };
            self.items.push(shape.into());
        }
        if let Some(stroke) = path.stroke()
            && let Some(colour) = self.colour(stroke.paint(), stroke.opacity(), opacity)
        {
            if stroke.dasharray().is_some() {
                self.left_out.insert("dashes");
            }
            let width = f64::from(stroke.width().get()) * scale_of(at);
            let shape = self.shape(path.data(), at).stroked(colour, width);
            self.items.push(shape.into());
        }
    }

    fn colour(&mut self, paint: &usvg::Paint, own: usvg::Opacity, outer: f64) -> Option<Colour> {
        let stops = match paint {
            usvg::Paint::Color(_) | usvg::Paint::Pattern(_) => &[],
            usvg::Paint::LinearGradient(gradient) => gradient.stops(),
            usvg::Paint::RadialGradient(gradient) => gradient.stops(),
        };
        let colour = if let usvg::Paint::Color(colour) = paint {
            *colour
        } else {
            self.left_out.insert("gradients and patterns");
            stops
                .get(stops.len() / 2)
                .map_or(usvg::Color::new_rgb(128, 128, 128), usvg::Stop::color)
        };
        let opacity = outer * f64::from(own.get());
        (opacity > 0.02).then(|| Colour([colour.red, colour.green, colour.blue]).on_white(opacity))
    }

    fn shape(&mut self, data: &tiny_skia_path::Path, at: Affine) -> Shape {
        self.points += data.points().len();
        let point = |p: tiny_skia_path::Point| at * Point::new(p.x.into(), p.y.into());
        let mut path = Path::default();
        for segment in data.segments() {
            match segment {
                PathSegment::MoveTo(to) => path.push(Step::Move(point(to))),
                PathSegment::LineTo(to) => path.push(Step::Line(point(to))),
                PathSegment::QuadTo(a, to) => path.bend(point(a), point(to)),
                PathSegment::CubicTo(a, b, to) => {
                    path.push(Step::Curve(point(a), point(b), point(to)))
                }
                PathSegment::Close => path.push(Step::Close),
            }
        }
        Shape::new(path)
    }
}

/// Drawing programs wrap whole files in a clipping rectangle that hides nothing.
fn cuts(clip: &usvg::ClipPath, group: &usvg::Group) -> bool {
    let is_rectangle = matches!(clip.root().children(),
        [usvg::Node::Path(path)] if path.data().points().len() <= 5);
    let (Some(outer), Some(inner)) = (clip.root().bounding_box(), group.bounding_box()) else {
        return false;
    };
    !is_rectangle || outer.width() + 1.0 < inner.width() || outer.height() + 1.0 < inner.height()
}

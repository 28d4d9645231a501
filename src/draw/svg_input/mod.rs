//! SVG files to display lists.

mod limits;

use std::collections::BTreeSet;

use usvg::tiny_skia_path::{self, PathSegment};

use super::{Colour, Item, Path, Picture, Shape, Step};
use crate::diagnostic::Diagnostic;
use crate::geometry::{Affine, Point, scale_of};
use limits::{Census, DEPTH, ELEMENTS, POINTS};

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
    let parsing = roxmltree::ParsingOptions { allow_dtd: true, ..Default::default() };
    let xml =
        roxmltree::Document::parse_with_options(text, parsing).map_err(|e| bad(e.to_string()))?;
    let census = Census::new(&xml).ok_or_else(too_much)?;
    let options = usvg::Options { style_sheet: Some(census.style_sheet()), ..Default::default() };
    // The default resolvers would open whatever file an `href` names.
    let image_href = usvg::ImageHrefResolver {
        resolve_data: Box::new(|_, _, _, _| None),
        resolve_string: Box::new(|_, _, _| None),
    };
    let tree = usvg::Tree::from_xmltree(&xml, &options, &usvg::Resolvers { image_href })
        .map_err(|cause| bad(cause.to_string()))?;
    let mut reader = Reader::default();
    for node in xml.descendants() {
        match node.tag_name().name() {
            "text" => reader.left_out.insert("text"),
            "image" => reader.left_out.insert("embedded or linked pictures"),
            "marker" => reader.left_out.insert("markers"),
            "mask" => reader.left_out.insert("clipping"),
            "clipPath" if !census.has_few_clips() => reader.left_out.insert("clipping"),
            "filter" => reader.left_out.insert("filters"),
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

#[derive(Default)]
struct Reader {
    items: Vec<Item>,
    points: usize,
    left_out: BTreeSet<&'static str>,
}

impl Reader {
    fn group(&mut self, group: &usvg::Group, opacity: f64) {
        let opacity = opacity * f64::from(group.opacity().get());
        if group.clip_path().is_some_and(|clip| cuts(clip, group)) {
            self.left_out.insert("clipping");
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

#[cfg(test)]
mod tests {
    use super::*;

    fn read_body(body: &str) -> Result<(usize, String), Diagnostic> {
        let text = format!("<svg xmlns='http://www.w3.org/2000/svg'>{body}</svg>");
        let mut warnings = Vec::new();
        let picture = read("a.svg", &text, &mut warnings)?;
        Ok((picture.items.len(), warnings.iter().map(Diagnostic::message).collect()))
    }

    #[test]
    fn parts_that_refer_to_each_other_do_not_multiply() {
        for (tag, key, missed) in [
            ("marker", "marker-mid", "markers"),
            ("mask", "mask", "clipping"),
            ("clipPath", "clip-path", "clipping"),
            ("pattern", "fill", "patterns"),
        ] {
            let shape = |level: usize| {
                format!("<path d='M0 0H1V1H0Z' style='{key}: url(#a{level}) !important'/>")
            };
            let level = |level: usize| {
                let units = "clipPathUnits='objectBoundingBox'";
                let inner = shape(level + 1).repeat(10);
                format!("<{tag} id='a{level}' width='1' height='1' {units}>{inner}</{tag}>")
            };
            let (items, warning) =
                read_body(&(String::from_iter((0..12).map(level)) + &shape(0))).unwrap();
            assert!(items == 1 && warning.contains(missed), "{tag}: {warning}");
        }
    }

    #[test]
    fn only_elements_count_as_levels() {
        let square = "<rect width='5' height='5'/>";
        let nested = |levels| "<g id='/>'>".repeat(levels) + square + &"</g>".repeat(levels);
        assert!(read_body(&("<!-- <g> -->".repeat(100) + &nested(DEPTH - 2))).is_ok());
        assert_eq!(read_body(&nested(DEPTH - 1)).unwrap_err().code(), "limit");
    }

    #[test]
    fn only_clipping_that_hides_something_earns_a_warning() {
        let clipped = |side: u32| {
            let clip =
                format!("<clipPath id='c'><rect width='{side}' height='{side}'/></clipPath>");
            read_body(&(clip + "<rect width='50' height='50' clip-path='url(#c)'/>")).unwrap().1
        };
        assert!(clipped(50).is_empty() && clipped(20).contains("clipping"));
    }
}

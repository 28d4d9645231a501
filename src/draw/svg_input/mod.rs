//! Reads SVG files. A drawing becomes vectors if those can show it exactly, and is otherwise kept
//! for resvg to flatten to pixels.

mod limits;
mod plain;
mod rough;

use std::sync::Arc;

use roxmltree::{Document, Node};
use usvg::ImageKind;

use super::Item;
use super::painting::{self, Painting};
use super::photo::Photo;
use crate::diagnostic::Diagnostic;
use crate::geometry::Rect;
use limits::{Census, MAX_DEPTH, MAX_ELEMENTS, MAX_POINTS};
use plain::PlainReader;

pub enum Drawing {
    Vectors { items: Vec<Item>, bounds: Rect },
    Painting(Arc<Painting>),
}

fn unreadable(name: &str, cause: &dyn std::fmt::Display) -> Diagnostic {
    Diagnostic::error("bad-picture", format!("{name} is not a readable SVG: {cause}"))
        .advise("open it in a drawing program and save it again as plain SVG")
}

fn too_intricate(name: &str) -> Diagnostic {
    let limits = format!("{MAX_ELEMENTS} elements, {MAX_DEPTH} levels and {MAX_POINTS} points");
    Diagnostic::error("limit", format!("{name} is too intricate: the limits are {limits}"))
        .advise("simplify the drawing, or save it as a PNG")
}

fn empty(name: &str) -> Diagnostic {
    Diagnostic::error(
        "bad-picture",
        format!("{name} is empty: it holds no shapes that can be drawn"),
    )
    .advise("convert any text in it to paths, or save a PNG")
}

fn simplified(name: &str, parts: &str) -> Diagnostic {
    Diagnostic::warning("picture-simplified", format!("{name} is drawn without its {parts}"))
        .advise("convert those parts to plain paths in a drawing program, or save a PNG")
}

fn parse<'a>(name: &str, text: &'a str) -> Result<Document<'a>, Diagnostic> {
    let options = roxmltree::ParsingOptions { allow_dtd: true, ..Default::default() };
    Document::parse_with_options(text, options).map_err(|cause| unreadable(name, &cause))
}

/// Accepts a PNG or JPEG that is embedded in the file, if it is within the limits.
fn embedded(data: Arc<Vec<u8>>) -> Option<ImageKind> {
    let photo = Photo::new("", data.to_vec()).ok()?;
    if photo.is_plain() {
        return Some(if photo.is_jpeg() { ImageKind::JPEG(data) } else { ImageKind::PNG(data) });
    }
    // resvg neither turns a photo upright nor reads its colour profile.
    let pixels = photo.decode().ok()?;
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, pixels.width as u32, pixels.height as u32);
    encoder.set_color(png::ColorType::Rgba);
    encoder.set_compression(png::Compression::Fastest);
    encoder.write_header().ok()?.write_image_data(pixels.rgba.as_flattened()).ok()?;
    Some(ImageKind::PNG(file.into()))
}

fn point_count(group: &usvg::Group) -> usize {
    let in_node = |node: &usvg::Node| match node {
        usvg::Node::Group(inner) => point_count(inner),
        usvg::Node::Path(path) => path.data().points().len(),
        _ => 0,
    };
    group.children().iter().map(in_node).sum()
}

/// Builds usvg's tree. Only a rough reading passes a style sheet, and it leaves out embedded
/// pictures.
fn tree(
    name: &str,
    xml: &Document<'_>,
    style_sheet: Option<String>,
) -> Result<usvg::Tree, Diagnostic> {
    let keeps_images = style_sheet.is_none();
    // The default resolvers would open whatever file an `href` names.
    let image_href = usvg::ImageHrefResolver {
        resolve_data: Box::new(
            move |_, data, _, _| if keeps_images { embedded(data) } else { None },
        ),
        resolve_string: Box::new(|_, _, _| None),
    };
    let options = usvg::Options { style_sheet, ..Default::default() };
    let tree = usvg::Tree::from_xmltree(xml, &options, &usvg::Resolvers { image_href });
    let tree = tree.map_err(|cause| unreadable(name, &cause))?;
    if point_count(tree.root()) > MAX_POINTS { Err(too_intricate(name)) } else { Ok(tree) }
}

fn vectors(name: &str, items: Vec<Item>, bounds: Option<Rect>) -> Result<Drawing, Diagnostic> {
    let bounds = bounds.filter(|rect| rect.is_finite() && rect.size().min_side() > 1e-6);
    Ok(Drawing::Vectors { items, bounds: bounds.ok_or_else(|| empty(name))? })
}

/// Returns the area that a browser shows. A file that states no size shows all that it holds.
fn view(xml: &Document<'_>, tree: &usvg::Tree) -> Rect {
    let stated = Rect::new(0.0, 0.0, tree.size().width().into(), tree.size().height().into());
    let has_size =
        ["viewBox", "width", "height"].iter().any(|&name| xml.root_element().has_attribute(name));
    if !has_size && let Some(drawn) = tree.root().abs_layer_bounding_box() {
        return painting::rect(drawn.to_rect());
    }
    stated
}

/// Names the parts of the document that even an exact reading cannot show.
fn left_out(xml: &Document<'_>) -> Vec<&'static str> {
    let is_embedded = |value: &str| {
        ["data:image/png", "data:image/jp"].iter().any(|start| value.trim().starts_with(start))
    };
    let mut parts = Vec::new();
    let has_words = |node: Node<'_, '_>| node.text().is_some_and(|text| !text.trim().is_empty());
    for node in xml.descendants() {
        let is_style = node.has_tag_name("style");
        let mut styles = node
            .attributes()
            .map(|attribute| attribute.value())
            .chain(node.text().filter(|_| is_style));
        if styles.any(|style| style.contains("var(--")) {
            parts.push("colours that are given by CSS variables");
        }
        match node.tag_name().name() {
            "text" if node.descendants().any(|inner| inner.is_text()) => parts.push("text"),
            "foreignObject" if node.descendants().any(has_words) => parts.push("text"),
            "image" if !node.attributes().any(|attribute| is_embedded(attribute.value())) => {
                parts.push("linked pictures");
            }
            _ => {}
        }
    }
    parts.sort_unstable();
    parts.dedup();
    parts
}

/// Reads a drawing exactly if that is affordable, and roughly if not. Any parts that are left out
/// are reported in `warnings`.
pub fn read(name: &str, text: &str, warnings: &mut Vec<Diagnostic>) -> Result<Drawing, Diagnostic> {
    let xml = parse(name, text)?;
    let census = Census::new(&xml).ok_or_else(|| too_intricate(name))?;
    let mut parts = left_out(&xml);
    let exact = if census.unfolds_tamely() { read_exactly(name, &xml)? } else { None };
    let drawing = match exact {
        Some(drawing) => drawing,
        None => {
            parts.push("clips, masks, filters, patterns and markers, which are too many");
            read_roughly(name, text)?
        }
    };
    if !parts.is_empty() {
        warnings.push(simplified(name, &parts.join(", ")));
    }
    Ok(drawing)
}

/// Returns `None` if the drawing would take too long to render.
fn read_exactly(name: &str, xml: &Document<'_>) -> Result<Option<Drawing>, Diagnostic> {
    let tree = tree(name, xml, None)?;
    let view = view(xml, &tree);
    if let Some(plain) = PlainReader::read(&tree, view) {
        return vectors(name, plain.items, plain.bounds).map(Some);
    }
    if !Painting::is_affordable(xml, &tree, view) {
        return Ok(None);
    }
    let painting = Painting::new(tree, view).ok_or_else(|| empty(name))?;
    Ok(Some(Drawing::Painting(painting.into())))
}

/// Reads a drawing as opaque fills and round strokes, whatever it holds.
pub fn read_roughly(name: &str, text: &str) -> Result<Drawing, Diagnostic> {
    let xml = parse(name, text)?;
    let census = Census::new(&xml).ok_or_else(|| too_intricate(name))?;
    let mut items = Vec::new();
    rough::add_group(tree(name, &xml, Some(census.rough_style_sheet()))?.root(), 1.0, &mut items);
    let bounds = items.iter().filter_map(Item::ink).reduce(|a, b| a.union(b));
    vectors(name, items, bounds)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Returns whether the drawing stays vectors, and its warnings.
    fn read_body(body: &str) -> Result<(bool, String), Diagnostic> {
        let text = format!("<svg xmlns='http://www.w3.org/2000/svg'>{body}</svg>");
        let mut warnings = Vec::new();
        let is_vectors = matches!(read("a.svg", &text, &mut warnings)?, Drawing::Vectors { .. });
        Ok((is_vectors, warnings.iter().map(Diagnostic::message).collect()))
    }

    #[test]
    fn parts_that_refer_to_each_other_do_not_multiply() {
        let keys = [
            ("marker", "marker-mid"),
            ("mask", "mask"),
            ("clipPath", "clip-path"),
            ("pattern", "fill"),
        ];
        for (tag, key) in keys {
            let inline =
                |level| format!("<path d='M0 0H1V1H0Z' style='{key}: url(#a{level}) !important'/>");
            let by_class = |level| {
                format!(
                    "<style>.c{level} {{ {key}: url(#a{level}) }}</style><path d='M0 0H1V1H0Z' class='c{level}'/>"
                )
            };
            for shape in [&inline as &dyn Fn(usize) -> String, &by_class] {
                let level = |level: usize| {
                    let inner = shape(level + 1).repeat(10);
                    format!(
                        "<{tag} id='a{level}' width='1' height='1' clipPathUnits='objectBoundingBox'>{inner}</{tag}>"
                    )
                };
                let (is_vectors, warning) =
                    read_body(&(String::from_iter((0..12).map(level)) + &shape(0))).unwrap();
                assert!(is_vectors && warning.contains("too many"), "{tag}: {warning}");
            }
        }
    }

    #[test]
    fn only_elements_count_as_levels() {
        let square = "<rect width='5' height='5'/>";
        let nested = |levels| "<g id='/>'>".repeat(levels) + square + &"</g>".repeat(levels);
        assert!(read_body(&("<!-- <g> -->".repeat(100) + &nested(MAX_DEPTH - 2))).is_ok());
        assert_eq!(read_body(&nested(MAX_DEPTH - 1)).err().unwrap().code(), "limit");
    }

    #[test]
    fn only_clipping_that_hides_something_is_flattened() {
        let clipped = |side: u32| {
            let clip =
                format!("<clipPath id='c'><rect width='{side}' height='{side}'/></clipPath>");
            read_body(&(clip + "<circle cx='25' cy='25' r='25' clip-path='url(#c)'/>")).unwrap()
        };
        assert_eq!([50, 20].map(clipped), [(true, String::new()), (false, String::new())]);
    }
}

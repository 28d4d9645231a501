//! Pages as SVG files that drawing and cutting programs open: sized in millimetres, with plain
//! paths, no transforms or styles, and text as outlines.

use base64::Engine;
use svg::Node;
use svg::node::element::{self, Group};

use crate::diagnostic::Diagnostic;
use crate::draw::{Cap, Image, Item, Join, Page, Shape, Step};
use crate::geometry::{MM, Point, Rect, decimal};

pub fn page(page: &Page) -> Result<Vec<u8>, Diagnostic> {
    let [width, height] = [page.size.width, page.size.height];
    let mut document = svg::Document::new()
        .set("xmlns:xlink", "http://www.w3.org/1999/xlink")
        .set("width", format!("{}mm", decimal(width / MM, 3)))
        .set("height", format!("{}mm", decimal(height / MM, 3)))
        .set("viewBox", format!("0 0 {} {}", decimal(width, 3), decimal(height, 3)));
    add(&mut document, &page.items)?;
    Ok(format!("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n{document}\n").into_bytes())
}

fn add(parent: &mut impl Node, items: &[Item]) -> Result<(), Diagnostic> {
    for item in items {
        match item {
            Item::Shape(shape) => parent.append(path(shape)),
            Item::Text(text) => {
                let letters = Shape::new(text.line.outline()).placed(text.transform);
                parent.append(path(&letters.filled(text.colour)));
            }
            Item::Image(image) => {
                parent.append(embedded_png(image, item.ink().unwrap_or_default())?)
            }
            Item::Stamp(stamp) => add(parent, &[Item::Group(stamp.placed())])?,
            Item::Group(inner) => {
                let mut group = Group::new();
                add(&mut group, inner)?;
                parent.append(group);
            }
            Item::Link(..) => {}
        }
    }
    Ok(())
}

fn embedded_png(image: &Image, area: Rect) -> Result<element::Image, Diagnostic> {
    let png = super::png::encode(&image.bitmap.pixels(), None)?;
    let data = base64::prelude::BASE64_STANDARD.encode(png);
    let mut node = element::Image::new().set("xlink:href", format!("data:image/png;base64,{data}"));
    let sides =
        [("x", area.x0), ("y", area.y0), ("width", area.width()), ("height", area.height())];
    for (name, value) in sides {
        node.assign(name, decimal(value, 3));
    }
    Ok(node)
}

fn path(shape: &Shape) -> element::Path {
    let point = |point: Point| {
        let point = shape.transform * point;
        format!("{} {}", decimal(point.x, 2), decimal(point.y, 2))
    };
    let step = |step| match step {
        Step::Move(to) => format!("M{}", point(to)),
        Step::Line(to) => format!("L{}", point(to)),
        Step::Curve(a, b, to) => format!("C{} {} {}", point(a), point(b), point(to)),
        Step::Close => "Z".to_owned(),
    };
    let mut node = element::Path::new()
        .set("d", shape.path.steps().map(step).collect::<String>())
        .set("fill", shape.fill.map_or_else(|| "none".to_owned(), |fill| fill.hex()));
    if shape.even_odd {
        node.assign("fill-rule", "evenodd");
    }
    if let Some(stroke) = shape.stroke {
        node.assign("stroke", stroke.colour.hex());
        node.assign("stroke-width", decimal(stroke.width, 3));
        let cap = match stroke.cap {
            Cap::Butt => "butt",
            Cap::Round => "round",
            Cap::Square => "square",
        };
        node.assign("stroke-linecap", cap);
        match stroke.join {
            Join::Mitre(limit) => node.assign("stroke-miterlimit", limit),
            Join::Round => node.assign("stroke-linejoin", "round"),
            Join::Bevel => node.assign("stroke-linejoin", "bevel"),
        }
        if let Some(dash) = stroke.dash {
            node.assign("stroke-dasharray", dash.map(|part| decimal(part, 3)).join(" "));
        }
    }
    node
}

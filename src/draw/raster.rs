//! Renders display lists to pixels.

use tiny_skia::{
    FillRule, FilterQuality, IntSize, LineCap, LineJoin, Paint, PathBuilder, Pixmap, PixmapPaint,
    StrokeDash, Transform,
};

use super::{
    Bitmap, BitmapSource, Cap, Colour, Image, Item, Join, Path, Pixels, Shape, Step, leaves,
};
use crate::geometry::Affine;

/// Paints `items`, transformed by `view`, on a white or a transparent background.
pub fn render(
    items: &[Item],
    view: Affine,
    [width, height]: [usize; 2],
    is_on_white: bool,
) -> Pixels {
    let Some(mut canvas) = Pixmap::new(width as u32, height as u32) else {
        return Pixels::default();
    };
    if is_on_white {
        canvas.fill(tiny_skia::Color::WHITE);
    }
    paint_items(&mut canvas, items, view, is_on_white);
    Pixels::from_pixmap(canvas)
}

fn paint_items(canvas: &mut Pixmap, items: &[Item], view: Affine, is_on_white: bool) {
    for item in leaves(items) {
        match item.transformed(view) {
            Item::Shape(shape) => paint_shape(canvas, &shape),
            Item::Text(text) => {
                let letters = Shape::new(text.line.outline()).placed(text.transform);
                paint_shape(canvas, &letters.filled(text.colour));
            }
            Item::Image(image) => paint_image(canvas, &image, is_on_white),
            Item::Stamp(stamp) => paint_items(canvas, &stamp.shapes, stamp.transform, is_on_white),
            Item::Group(_) | Item::Link(..) => {}
        }
    }
}

/// Makes an image opaque by painting in the items that show through it. Outputs would otherwise lay
/// it over white.
pub fn flatten_over(image: &Image, beneath: &[Item]) -> Image {
    let Bitmap { name, size, is_grey, detail, .. } = &*image.bitmap;
    let pixels = image.bitmap.pixels();
    if pixels.is_opaque() {
        return image.clone();
    }
    let background = render(beneath, image.transform.inverse(), *size, true);
    let source = BitmapSource::Pixels(pixels.over(&background).into());
    let bitmap =
        Bitmap { name: name.clone(), size: *size, is_grey: *is_grey, source, detail: *detail };
    Image { bitmap: bitmap.into(), transform: image.transform }
}

fn paint_shape(canvas: &mut Pixmap, shape: &Shape) {
    let Some(path) = to_skia_path(&shape.path.transformed(shape.transform)) else { return };
    if let Some(colour) = shape.fill {
        let rule = if shape.even_odd { FillRule::EvenOdd } else { FillRule::Winding };
        canvas.fill_path(&path, &paint(colour), rule, Transform::identity(), None);
    }
    if let Some(stroke) = shape.stroke {
        let (line_join, miter_limit) = match stroke.join {
            Join::Mitre(limit) => (LineJoin::Miter, limit),
            Join::Round => (LineJoin::Round, 1.0),
            Join::Bevel => (LineJoin::Bevel, 1.0),
        };
        let line_cap = match stroke.cap {
            Cap::Butt => LineCap::Butt,
            Cap::Round => LineCap::Round,
            Cap::Square => LineCap::Square,
        };
        let pen = tiny_skia::Stroke {
            width: stroke.width as f32,
            line_cap,
            line_join,
            miter_limit,
            dash: stroke.dash.and_then(|dash| StrokeDash::new(dash.map(|d| d as f32).into(), 0.0)),
        };
        canvas.stroke_path(&path, &paint(stroke.colour), &pen, Transform::identity(), None);
    }
}

fn paint_image(canvas: &mut Pixmap, image: &Image, is_on_white: bool) {
    let pixels = image.bitmap.pixels();
    let data: Vec<u8> = if is_on_white {
        pixels.colours().flat_map(|Colour([red, green, blue])| [red, green, blue, 255]).collect()
    } else {
        let premultiplied = |&[red, green, blue, opacity]: &[u8; 4]| {
            let pixel = tiny_skia::ColorU8::from_rgba(red, green, blue, opacity).premultiply();
            [pixel.red(), pixel.green(), pixel.blue(), opacity]
        };
        pixels.rgba.iter().flat_map(premultiplied).collect()
    };
    let size = IntSize::from_wh(pixels.width as u32, pixels.height as u32);
    let Some(source) = size.and_then(|size| Pixmap::from_vec(data, size)) else { return };
    let [a, b, c, d, e, f] = image.transform.as_coeffs().map(|part| part as f32);
    let options = PixmapPaint { quality: FilterQuality::Bicubic, ..Default::default() };
    let transform = Transform::from_row(a, b, c, d, e, f);
    canvas.draw_pixmap(0, 0, source.as_ref(), &options, transform, None);
}

fn paint(Colour([red, green, blue]): Colour) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color_rgba8(red, green, blue, 255);
    paint
}

fn to_skia_path(path: &Path) -> Option<tiny_skia::Path> {
    let mut out = PathBuilder::new();
    for step in path.steps() {
        match step {
            Step::Move(to) => out.move_to(to.x as f32, to.y as f32),
            Step::Line(to) => out.line_to(to.x as f32, to.y as f32),
            Step::Curve(a, b, to) => {
                let [ax, ay, bx, by, x, y] = [a.x, a.y, b.x, b.y, to.x, to.y].map(|v| v as f32);
                out.cubic_to(ax, ay, bx, by, x, y);
            }
            Step::Close => out.close(),
        }
    }
    out.finish()
}

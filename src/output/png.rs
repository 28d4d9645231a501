//! Pages as PNG files.

use crate::diagnostic::Diagnostic;
use crate::draw::{Page, Pixels, raster};
use crate::geometry::{Affine, INCH, MM};

const MOST_PIXELS: f64 = 150_000_000.0;

pub fn page(page: &Page, dpi: f64) -> Result<Vec<u8>, Diagnostic> {
    let size = (page.size * (dpi / INCH)).round();
    if size.area() > MOST_PIXELS || size.min_side() < 1.0 {
        let cause =
            format!("at {dpi} dpi a picture would have {} x {} pixels", size.width, size.height);
        let most = (INCH * (MOST_PIXELS / page.size.area()).sqrt()).floor();
        return Err(Diagnostic::error("limit", cause).advise(format!("use from 10 to {most} dpi")));
    }
    let pixels = raster::render(
        &page.items,
        Affine::scale(dpi / INCH),
        [size.width as usize, size.height as usize],
        true,
    );
    encode(&pixels, Some(dpi))
}

/// The pixels on white, in grey if that is all they are.
pub fn encode(pixels: &Pixels, dpi: Option<f64>) -> Result<Vec<u8>, Diagnostic> {
    let (kind, samples) =
        if pixels.is_grey() { (png::ColorType::Grayscale, 1) } else { (png::ColorType::Rgb, 3) };
    let data: Vec<_> =
        pixels.colours().flat_map(|colour| colour.0.into_iter().take(samples)).collect();
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, pixels.width as u32, pixels.height as u32);
    encoder.set_color(kind);
    encoder.set_pixel_dims(dpi.map(|dpi| {
        let per_metre = (dpi * 1000.0 * MM / INCH).round() as u32;
        png::PixelDimensions { xppu: per_metre, yppu: per_metre, unit: png::Unit::Meter }
    }));
    let written = encoder
        .write_header()
        .and_then(|mut writer| writer.write_image_data(&data).and(writer.finish()));
    written.map_err(|cause| Diagnostic::error("write", format!("cannot make a PNG: {cause}")))?;
    Ok(file)
}

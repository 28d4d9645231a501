//! Pages as PNG and JPEG files.

use crate::diagnostic::Diagnostic;
use crate::draw::{Page, Pixels, raster};
use crate::geometry::{Affine, INCH, MM};

const MAX_PIXELS: f64 = 150_000_000.0;
const JPEG_QUALITY: u8 = 92;

pub fn page(page: &Page, dpi: f64) -> Result<Vec<u8>, Diagnostic> {
    encode(&painted(page, dpi)?, Some(dpi))
}

pub fn jpeg(page: &Page, dpi: u32) -> Result<Vec<u8>, Diagnostic> {
    let pixels = painted(page, dpi.into())?;
    let [Ok(width), Ok(height), Ok(dpi)] =
        [pixels.width, pixels.height, dpi as usize].map(u16::try_from)
    else {
        let fault = Diagnostic::error("limit", "a JPEG can have at most 65,535 pixels to a side");
        return Err(fault.advise("use fewer dpi, or PNG"));
    };
    let data: Vec<_> = pixels.colours().flat_map(|colour| colour.0).collect();
    let mut file = Vec::new();
    let mut encoder = jpeg_encoder::Encoder::new(&mut file, JPEG_QUALITY);
    encoder.set_density(jpeg_encoder::PixelDensity::dpi(dpi));
    let written = encoder.encode(&data, width, height, jpeg_encoder::ColorType::Rgb);
    written.map_err(|cause| Diagnostic::error("write", format!("cannot make a JPEG: {cause}")))?;
    Ok(file)
}

fn painted(page: &Page, dpi: f64) -> Result<Pixels, Diagnostic> {
    let size = (page.size * (dpi / INCH)).round();
    if size.area() > MAX_PIXELS || size.min_side() < 1.0 {
        let cause =
            format!("at {dpi} dpi a picture would have {} x {} pixels", size.width, size.height);
        let max_dpi = (INCH * (MAX_PIXELS / page.size.area()).sqrt()).floor();
        let help = format!("use from 10 to {max_dpi} dpi");
        return Err(Diagnostic::error("limit", cause).advise(help));
    }
    let size = [size.width as usize, size.height as usize];
    Ok(raster::render(&page.items, Affine::scale(dpi / INCH), size, true))
}

/// Encodes the pixels on white as a PNG, in greyscale if they are all grey.
pub fn encode(pixels: &Pixels, dpi: Option<f64>) -> Result<Vec<u8>, Diagnostic> {
    let (kind, channels) =
        if pixels.is_grey() { (png::ColorType::Grayscale, 1) } else { (png::ColorType::Rgb, 3) };
    let data: Vec<_> =
        pixels.colours().flat_map(|colour| colour.0.into_iter().take(channels)).collect();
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

//! Pictures from SVG and PNG files, ready to be placed.

use std::io::Cursor;
use std::sync::{Arc, OnceLock};

use super::{Colour, Image, Item, svg_input};
use crate::assets::{Assets, MEGABYTE, extension};
use crate::diagnostic::Diagnostic;
use crate::geometry::{Affine, Rect, fit};

const SVG_BYTES: usize = 4 * MEGABYTE;
const PNG_BYTES: usize = 50 * MEGABYTE;
const PNG_PIXELS: u64 = 40_000_000;

/// Rows of red, green, blue and opacity. Outputs lay them over white.
pub struct Pixels {
    pub width: usize,
    pub height: usize,
    pub rgba: Vec<[u8; 4]>,
    /// Remembered, since every page that shows a picture asks.
    is_grey: OnceLock<bool>,
}

impl std::fmt::Debug for Pixels {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(out, "{}x{} pixels", self.width, self.height)
    }
}

impl Pixels {
    pub fn new(width: usize, height: usize, rgba: Vec<[u8; 4]>) -> Self {
        Self { width, height, rgba, is_grey: OnceLock::new() }
    }

    pub fn from_png(name: &str, bytes: &[u8]) -> Result<Self, Diagnostic> {
        let damaged = |cause: png::DecodingError| {
            Diagnostic::error("bad-picture", format!("{name} is not a readable PNG: {cause}"))
                .advise("open it in a picture editor and save it again as PNG")
        };
        let mut decoder = png::Decoder::new(Cursor::new(bytes));
        decoder.set_transformations(png::Transformations::normalize_to_color8());
        let (width, height) = decoder.read_header_info().map_err(damaged)?.size();
        if u64::from(width) * u64::from(height) > PNG_PIXELS {
            let message = format!(
                "{name} has {width} x {height} pixels, and the limit is {} million",
                PNG_PIXELS / 1_000_000
            );
            return Err(Diagnostic::error("limit", message).advise("save a smaller copy"));
        }
        let mut reader = decoder.read_info().map_err(damaged)?;
        let mut data = vec![0; reader.output_buffer_size().unwrap_or(0)];
        let frame = reader.next_frame(&mut data).map_err(damaged)?;
        let pixels = data[..frame.buffer_size()].chunks_exact(frame.color_type.samples());
        let rgba = pixels.map(|pixel| match *pixel {
            [grey, opacity] => [grey, grey, grey, opacity],
            [red, green, blue] => [red, green, blue, 255],
            [red, green, blue, opacity] => [red, green, blue, opacity],
            _ => [pixel[0], pixel[0], pixel[0], 255],
        });
        Ok(Self::new(frame.width as usize, frame.height as usize, rgba.collect()))
    }

    pub fn bounds(&self) -> Rect {
        Rect::new(0.0, 0.0, self.width as f64, self.height as f64)
    }

    /// Each pixel as it looks on white paper.
    pub fn colours(&self) -> impl Iterator<Item = Colour> + '_ {
        self.rgba.iter().map(|&[red, green, blue, opacity]| match opacity {
            255 => Colour([red, green, blue]),
            _ => Colour([red, green, blue]).on_white(f64::from(opacity) / 255.0),
        })
    }

    pub fn is_grey(&self) -> bool {
        *self.is_grey.get_or_init(|| self.colours().all(Colour::is_grey))
    }

    fn to_grey(&self) -> Self {
        let greys = self.colours().map(Colour::brightness).map(|grey| [grey, grey, grey, 255]);
        Self::new(self.width, self.height, greys.collect())
    }
}

#[derive(Clone, Debug)]
pub struct Picture {
    pub items: Vec<Item>,
    pub bounds: Rect,
}

impl Picture {
    /// Reads a user's file. What it cannot show goes to `warnings`.
    pub fn load(
        name: &str,
        assets: &Assets,
        warnings: &mut Vec<Diagnostic>,
    ) -> Result<Self, Diagnostic> {
        match extension(name).as_deref() {
            Some("svg") => svg_input::read(name, &assets.read_text(name, SVG_BYTES)?, warnings),
            Some("png") => Ok(Pixels::from_png(name, &assets.read(name, PNG_BYTES)?)?.into()),
            _ => Err(Diagnostic::error("bad-picture", format!("{name} is not an SVG or PNG file"))
                .advise("open it in a picture editor and save it as .png or .svg")),
        }
    }

    pub fn built_in(svg: &str) -> Self {
        svg_input::read("", svg, &mut Vec::new()).expect("built-in drawings are tested")
    }

    /// The pixels, if this is not a drawing.
    pub fn pixels(&self) -> Option<&Arc<Pixels>> {
        match self.items.as_slice() {
            [Item::Image(image)] => Some(&image.pixels),
            _ => None,
        }
    }

    pub fn to_grey(&self) -> Self {
        if let Some(pixels) = self.pixels() {
            return pixels.to_grey().into();
        }
        let mut grey = self.clone();
        for item in &mut grey.items {
            item.restyle(&|shape| {
                shape.fill = shape.fill.map(Colour::to_grey);
                for stroke in shape.stroke.iter_mut() {
                    stroke.colour = stroke.colour.to_grey();
                }
            });
        }
        grey
    }

    /// The picture, as large as fits in the middle of `frame`.
    pub fn placed(&self, frame: Rect) -> Item {
        let at = fit(self.bounds, frame);
        Item::Group(self.items.iter().map(|item| item.transformed(at)).collect())
    }
}

impl From<Pixels> for Picture {
    fn from(pixels: Pixels) -> Self {
        let bounds = pixels.bounds();
        let image = Image { pixels: Arc::new(pixels), at: Affine::IDENTITY };
        Self { items: vec![Item::Image(image)], bounds }
    }
}

//! A raster picture in a display list. Its pixels are made only when an output needs them, so a
//! book of many pictures never holds them all at once.

use std::sync::Arc;

use super::Pixels;
use super::painting::Painting;
use super::photo::{Jpeg, Photo};
use crate::geometry::Rect;

pub struct Bitmap {
    /// The name of the file that it came from.
    pub name: String,
    /// The width and height, in pixels.
    pub size: [usize; 2],
    /// Whether its pixels are converted to grey.
    pub is_grey: bool,
    pub source: BitmapSource,
    /// The share of its resolution that its coarsest part really has. This is under 1 if a drawing
    /// has a photo in it that had to be enlarged.
    pub detail: f64,
}

#[derive(Clone)]
pub enum BitmapSource {
    Photo(Arc<Photo>),
    Painting(Arc<Painting>),
    Pixels(Arc<Pixels>),
}

impl std::fmt::Debug for Bitmap {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        out.write_str(&self.name)
    }
}

impl Bitmap {
    pub fn bounds(&self) -> Rect {
        Rect::new(0.0, 0.0, self.size[0] as f64, self.size[1] as f64)
    }

    /// Decodes or renders the pixels. They are not cached.
    pub fn pixels(&self) -> Pixels {
        let pixels = match &self.source {
            // A damaged file was refused when the spec was read.
            BitmapSource::Photo(photo) => photo.decode().unwrap_or_default(),
            BitmapSource::Painting(painting) => painting.render(self.size),
            BitmapSource::Pixels(pixels) => Pixels::clone(pixels),
        };
        if self.is_grey { pixels.into_grey() } else { pixels }
    }

    /// Returns it as a JPEG, if it came as one and needs no rotating. One in colour is returned only
    /// if that `may_be_rgb`.
    pub fn as_jpeg(&self, may_be_rgb: bool) -> Option<Jpeg> {
        let BitmapSource::Photo(photo) = &self.source else { return None };
        if photo.is_grey_jpeg() || (may_be_rgb && !self.is_grey) { photo.as_jpeg() } else { None }
    }

    /// Returns the inks of a photo that came in CMYK, unless it is to be grey.
    pub fn inks(&self) -> Option<Pixels> {
        let BitmapSource::Photo(photo) = &self.source else { return None };
        if self.is_grey { None } else { photo.inks() }
    }
}

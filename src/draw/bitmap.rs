//! A picture of pixels in a display list. They are made only when an output wants them, so a book
//! of many pictures never holds them all.

use std::sync::Arc;

use super::Pixels;
use super::painting::Painting;
use super::photo::{Jpeg, Photo};
use crate::geometry::Rect;

pub struct Bitmap {
    /// The file that it came from.
    pub name: String,
    pub size: [usize; 2],
    /// Whether it is turned grey.
    pub is_grey: bool,
    pub source: BitmapSource,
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

    pub fn pixels(&self) -> Pixels {
        let pixels = match &self.source {
            // A damaged file was refused when the spec was read.
            BitmapSource::Photo(photo) => photo.decode().unwrap_or_default(),
            BitmapSource::Painting(painting) => painting.render(self.size),
            BitmapSource::Pixels(pixels) => Pixels::clone(pixels),
        };
        if self.is_grey { pixels.into_grey() } else { pixels }
    }

    pub fn as_jpeg(&self) -> Option<Jpeg<'_>> {
        let BitmapSource::Photo(photo) = &self.source else { return None };
        photo.as_jpeg().filter(|jpeg| jpeg.is_grey || !self.is_grey)
    }
}

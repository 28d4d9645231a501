//! Rows of pixels.

use super::Colour;
use crate::geometry::{Point, Rect};

/// Pixels of red, green, blue and opacity, row by row. Outputs lay them over white.
#[derive(Clone, Default)]
pub struct Pixels {
    pub width: usize,
    pub height: usize,
    pub rgba: Vec<[u8; 4]>,
}

impl Pixels {
    /// Converts samples with one to four channels, as PNG and JPEG files have them.
    pub fn from_samples(width: usize, height: usize, samples: &[u8]) -> Self {
        let channels = (samples.len() / (width * height).max(1)).max(1);
        let rgba = samples.chunks_exact(channels).map(|pixel| match *pixel {
            [grey, opacity] => [grey, grey, grey, opacity],
            [red, green, blue] => [red, green, blue, 255],
            [red, green, blue, opacity] => [red, green, blue, opacity],
            _ => [pixel[0], pixel[0], pixel[0], 255],
        });
        Self { width, height, rgba: rgba.collect() }
    }

    pub fn from_pixmap(pixmap: tiny_skia::Pixmap) -> Self {
        let pixels = pixmap.pixels().iter().map(|pixel| pixel.demultiply());
        let rgba = pixels.map(|pixel| [pixel.red(), pixel.green(), pixel.blue(), pixel.alpha()]);
        Self {
            width: pixmap.width() as usize,
            height: pixmap.height() as usize,
            rgba: rgba.collect(),
        }
    }

    /// Returns each pixel as it looks on white paper.
    pub fn colours(&self) -> impl Iterator<Item = Colour> + '_ {
        self.rgba.iter().map(|&[red, green, blue, opacity]| match opacity {
            255 => Colour([red, green, blue]),
            _ => Colour([red, green, blue]).on_white(f64::from(opacity) / 255.0),
        })
    }

    pub fn is_grey(&self) -> bool {
        self.colours().all(Colour::is_grey)
    }

    pub fn is_opaque(&self) -> bool {
        self.rgba.iter().all(|pixel| pixel[3] == 255)
    }

    pub fn into_grey(mut self) -> Self {
        for [red, green, blue, _] in &mut self.rgba {
            [*red, *green, *blue] = Colour([*red, *green, *blue]).to_grey().0;
        }
        self
    }

    /// Lays these pixels over an opaque background of the same size.
    pub fn over(mut self, background: &Self) -> Self {
        for (pixel, beneath) in self.rgba.iter_mut().zip(&background.rgba) {
            let opacity = u32::from(std::mem::replace(&mut pixel[3], 255));
            for channel in 0..3 {
                let mixed = u32::from(pixel[channel]) * opacity
                    + u32::from(beneath[channel]) * (255 - opacity);
                pixel[channel] = ((mixed + 127) / 255) as u8;
            }
        }
        self
    }

    /// Returns the bounds of the pixels that are not fully transparent.
    pub fn ink(&self) -> Option<Rect> {
        let inked = (0..self.rgba.len()).filter(|&index| self.rgba[index][3] > 0);
        let corner =
            |index: usize| Point::new((index % self.width) as f64, (index / self.width) as f64);
        inked
            .map(|index| Rect::from_origin_size(corner(index), (1.0, 1.0)))
            .reduce(|a, b| a.union(b))
    }

    /// Rotates and mirrors the pixels as an Exif orientation from 1 to 8 asks.
    pub fn upright(self, orientation: u32) -> Self {
        if !(2..=8).contains(&orientation) {
            return self;
        }
        let is_transposed = orientation >= 5;
        let is_mirrored = [2, 3, 7, 8].contains(&orientation);
        let is_flipped = [3, 4, 6, 7].contains(&orientation);
        let [width, height] =
            if is_transposed { [self.height, self.width] } else { [self.width, self.height] };

        let mut rgba = Vec::with_capacity(self.rgba.len());
        for y in 0..height {
            for x in 0..width {
                let [column, row] = if is_transposed { [y, x] } else { [x, y] };
                let column = if is_mirrored { self.width - 1 - column } else { column };
                let row = if is_flipped { self.height - 1 - row } else { row };
                rgba.push(self.rgba[row * self.width + column]);
            }
        }
        Self { width, height, rgba }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Figure 12 of Exif 2.32 shows where the stored first row and first column belong.
    #[test]
    fn each_orientation_puts_the_pixels_where_exif_says() {
        let shown: [&[u8; 6]; 8] = [
            b"abcdef", b"cbafed", b"fedcba", b"defabc", b"adbecf", b"daebfc", b"fcebda", b"cfbead",
        ];
        for (orientation, wanted) in (1..).zip(shown) {
            let pixels = Pixels::from_samples(3, 2, b"abcdef").upright(orientation);
            assert!(pixels.rgba.iter().map(|pixel| &pixel[0]).eq(wanted), "{orientation}");
        }
    }
}

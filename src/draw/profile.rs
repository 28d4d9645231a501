//! Converts a picture's samples from its own colour profile to sRGB, which all outputs assume.

use std::sync::Arc;

use moxcms::{ColorProfile, DataColorSpace, Layout, Transform8BitExecutor, TransformOptions};

use super::Pixels;

/// A profile that moves none of these colours by more than the tolerance is sRGB by another name.
const PROBES: [[u8; 4]; 5] = [
    [200, 40, 40, 255],
    [30, 160, 60, 255],
    [40, 60, 200, 255],
    [128, 128, 128, 255],
    [40, 40, 40, 255],
];
const TOLERANCE: u8 = 2;
/// Pixels are converted in batches of this many, to spare a second copy of the picture.
const BATCH: usize = 4096;

pub struct Profile {
    transform: Arc<Transform8BitExecutor>,
}

impl Profile {
    /// Returns `None` for a profile that changes nothing or does not suit the picture. A browser
    /// passes over those too.
    pub fn read(bytes: &[u8], is_cmyk: bool) -> Option<Self> {
        let profile = ColorProfile::new_from_slice(bytes).ok()?;
        if profile.color_space != if is_cmyk { DataColorSpace::Cmyk } else { DataColorSpace::Rgb } {
            return None;
        }
        // Four inks take the place of the three colours and the opacity.
        let options = TransformOptions::default();
        let transform = profile
            .create_transform_8bit(Layout::Rgba, &ColorProfile::new_srgb(), Layout::Rgba, options)
            .ok()?;
        let profile = Self { transform };
        (is_cmyk || profile.changes_colours()).then_some(profile)
    }

    fn changes_colours(&self) -> bool {
        let probes = Pixels { width: PROBES.len(), height: 1, rgba: PROBES.to_vec() };
        let converted = self.convert(probes).rgba;
        converted
            .as_flattened()
            .iter()
            .zip(PROBES.as_flattened())
            .any(|(a, b)| a.abs_diff(*b) > TOLERANCE)
    }

    /// Converts the first three channels, and leaves the fourth as it is.
    pub fn convert(&self, mut pixels: Pixels) -> Pixels {
        let mut colours = vec![[0; 4]; BATCH];
        for batch in pixels.rgba.chunks_mut(BATCH) {
            let colours = &mut colours[..batch.len()];
            if self.transform.transform(batch.as_flattened(), colours.as_flattened_mut()).is_ok() {
                for (pixel, colour) in batch.iter_mut().zip(colours) {
                    pixel[..3].copy_from_slice(&colour[..3]);
                }
            }
        }
        pixels
    }
}

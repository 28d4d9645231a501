//! PNG and JPEG files. They stay compressed, and are decoded when their pixels are needed.

use std::io::Cursor;

use zune_jpeg::JpegDecoder;
use zune_jpeg::zune_core::colorspace::ColorSpace;
use zune_jpeg::zune_core::options::DecoderOptions;

use super::profile::Profile;
use super::{Pixels, jpeg};
use crate::diagnostic::Diagnostic;

const MAX_PIXELS: u64 = 40_000_000;
/// The bytes that every JPEG file starts with.
const JPEG_MARK: [u8; 2] = [0xff, 0xd8];
/// The Exif orientation of a picture that needs no rotating or mirroring.
const UPRIGHT: u32 = 1;
/// The quality of a JPEG that is saved again in sRGB, from 1 to 100.
const QUALITY: u8 = 95;

pub struct Photo {
    name: String,
    bytes: Vec<u8>,
    /// The orientation, as Exif numbers it.
    orientation: u32,
    header: Header,
}

struct Header {
    /// The width and height as stored, before any rotation.
    size: [usize; 2],
    /// How the samples are coded, if the file is a JPEG.
    jpeg_space: Option<ColorSpace>,
    profile: Option<Profile>,
}

/// A JPEG that a PDF can hold, with nothing in it but the picture.
pub struct Jpeg {
    pub bytes: Vec<u8>,
    pub is_grey: bool,
}

fn png_decoder(bytes: &[u8]) -> png::Decoder<Cursor<&[u8]>> {
    let mut decoder = png::Decoder::new(Cursor::new(bytes));
    decoder.set_transformations(png::Transformations::normalize_to_color8());
    decoder
}

fn jpeg_decoder(bytes: &[u8]) -> JpegDecoder<Cursor<&[u8]>> {
    let max_side = usize::from(u16::MAX);
    let options = DecoderOptions::default().set_max_width(max_side).set_max_height(max_side);
    JpegDecoder::new_with_options(Cursor::new(bytes), options.set_strict_mode(true))
}

fn orientation(bytes: &[u8]) -> Option<u32> {
    // Editors leave broken tags behind, which say nothing against the others.
    let read =
        exif::Reader::new().continue_on_error(true).read_from_container(&mut Cursor::new(bytes));
    let tags = read.or_else(|error| error.distill_partial_result(|_| {})).ok()?;
    tags.get_field(exif::Tag::Orientation, exif::In::PRIMARY)?.value.get_uint(0)
}

impl Header {
    /// Reads the header. The contents say which kind of file it is, since web pages often misname
    /// their pictures.
    fn read(bytes: &[u8]) -> Result<Self, String> {
        if !bytes.starts_with(&JPEG_MARK) {
            let mut decoder = png_decoder(bytes);
            let info = decoder.read_header_info().map_err(|cause| cause.to_string())?;
            let size = [info.width as usize, info.height as usize];
            let profile = decoder
                .read_info()
                .ok()
                .and_then(|reader| Profile::read(reader.info().icc_profile.as_ref()?, false));
            return Ok(Self { size, jpeg_space: None, profile });
        }
        let mut decoder = jpeg_decoder(bytes);
        decoder.decode_headers().map_err(|cause| cause.to_string())?;
        let jpeg_space = decoder.input_colorspace();
        let profile = decoder.icc_profile().filter(|_| jpeg_space != Some(ColorSpace::Luma));
        Ok(Self {
            size: decoder.dimensions().unwrap_or_default().into(),
            jpeg_space,
            profile: profile.and_then(|profile| Profile::read(&profile, is_cmyk(jpeg_space))),
        })
    }
}

fn is_cmyk(space: Option<ColorSpace>) -> bool {
    matches!(space, Some(ColorSpace::CMYK | ColorSpace::YCCK))
}

fn damaged(name: &str, cause: &str) -> Diagnostic {
    Diagnostic::error(
        "bad-picture",
        format!("{name} is not a readable PNG or JPEG: {}", cause.trim()),
    )
    .advise("open it in a picture editor and save it again as PNG")
}

impl Photo {
    /// Reads only the file's header.
    pub fn new(name: &str, bytes: Vec<u8>) -> Result<Self, Diagnostic> {
        let orientation = orientation(&bytes).unwrap_or(UPRIGHT);
        let bytes =
            if bytes.starts_with(&JPEG_MARK) { jpeg::stripped(&bytes, true) } else { bytes };
        let header = Header::read(&bytes).map_err(|cause| damaged(name, &cause))?;
        let [width, height] = header.size;
        if width as u64 * height as u64 > MAX_PIXELS {
            let millions = MAX_PIXELS / 1_000_000;
            let cause = format!(
                "{name} has {width} x {height} pixels, and the limit is {millions} million"
            );
            return Err(Diagnostic::error("limit", cause).advise("save a smaller copy"));
        }
        Ok(Self { name: name.to_owned(), bytes, orientation, header })
    }

    /// Returns the width and height of the upright picture.
    pub fn size(&self) -> [usize; 2] {
        let [width, height] = self.header.size;
        let is_on_its_side = (5..=8).contains(&self.orientation);
        if is_on_its_side { [height, width] } else { [width, height] }
    }

    pub fn is_jpeg(&self) -> bool {
        self.bytes.starts_with(&JPEG_MARK)
    }

    /// Whether its samples are what it shows, so that any reader of its format shows it rightly.
    pub fn is_plain(&self) -> bool {
        self.orientation == UPRIGHT
            && self.header.profile.is_none()
            && !is_cmyk(self.header.jpeg_space)
    }

    /// Returns a warning if it is in CMYK and does not say which inks are meant.
    pub fn missing_profile(&self) -> Option<Diagnostic> {
        if !is_cmyk(self.header.jpeg_space) || self.header.profile.is_some() {
            return None;
        }
        let cause =
            format!("{} is in CMYK with no colour profile, so its colours may shift", self.name);
        let help = "save it in RGB, or with its profile embedded";
        Some(Diagnostic::warning("no-profile", cause).advise(help))
    }

    pub fn is_grey_jpeg(&self) -> bool {
        self.header.jpeg_space == Some(ColorSpace::Luma)
    }

    /// Returns it as a JPEG in sRGB or grey, if it is one already or only needs converting.
    pub fn as_jpeg(&self) -> Option<Jpeg> {
        let is_grey = self.is_grey_jpeg();
        if !is_grey && self.header.jpeg_space != Some(ColorSpace::YCbCr) {
            return None;
        }
        if self.is_plain() {
            return Some(Jpeg { bytes: jpeg::stripped(&self.bytes, false), is_grey });
        }
        // A phone's photo would be ten times as large without loss.
        self.header.profile.as_ref()?;
        let pixels = self.decode().ok()?;
        let mut bytes = Vec::new();
        let [width, height] = [pixels.width as u16, pixels.height as u16];
        let encoder = jpeg_encoder::Encoder::new(&mut bytes, QUALITY);
        encoder
            .encode(pixels.rgba.as_flattened(), width, height, jpeg_encoder::ColorType::Rgba)
            .ok()?;
        Some(Jpeg { bytes, is_grey })
    }

    /// Returns the upright picture in sRGB.
    pub fn decode(&self) -> Result<Pixels, Diagnostic> {
        let Some(profile) = &self.header.profile else { return self.decode_without_profile() };
        let Some(inks) = self.inks() else {
            return Ok(profile.convert(self.decode_without_profile()?));
        };
        let mut pixels = profile.convert(inks);
        for pixel in &mut pixels.rgba {
            pixel[3] = u8::MAX;
        }
        Ok(pixels)
    }

    /// Shapes are cut from these pixels, so they may not change.
    pub fn decode_without_profile(&self) -> Result<Pixels, Diagnostic> {
        let pixels = if self.is_jpeg() { self.jpeg_pixels() } else { self.png_pixels() };
        Ok(pixels.map_err(|cause| damaged(&self.name, &cause))?.upright(self.orientation))
    }

    /// Returns a CMYK picture's four inks in the place of each pixel, with 0 for none.
    pub fn inks(&self) -> Option<Pixels> {
        if !is_cmyk(self.header.jpeg_space) {
            return None;
        }
        let mut decoder = jpeg_decoder(&self.bytes);
        decoder.set_options(decoder.options().jpeg_set_out_colorspace(ColorSpace::CMYK));
        let mut samples = decoder.decode().ok()?;
        // Adobe's programs store the inks inverted, and all others follow them. Undoing YCCK
        // gives the same inverted inks.
        for sample in &mut samples {
            *sample = u8::MAX - *sample;
        }
        let [width, height] = self.header.size;
        Some(Pixels::from_samples(width, height, &samples).upright(self.orientation))
    }

    fn jpeg_pixels(&self) -> Result<Pixels, String> {
        let samples = jpeg_decoder(&self.bytes).decode().map_err(|cause| cause.to_string())?;
        Ok(Pixels::from_samples(self.header.size[0], self.header.size[1], &samples))
    }

    fn png_pixels(&self) -> Result<Pixels, String> {
        let mut reader = png_decoder(&self.bytes).read_info().map_err(|cause| cause.to_string())?;
        let mut samples = vec![0; reader.output_buffer_size().unwrap_or(0)];
        let frame = reader.next_frame(&mut samples).map_err(|cause| cause.to_string())?;
        let samples = &samples[..frame.buffer_size()];
        Ok(Pixels::from_samples(frame.width as usize, frame.height as usize, samples))
    }
}

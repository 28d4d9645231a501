//! PNG and JPEG files. They stay compressed, and are decoded when their pixels are needed.

use std::io::Cursor;

use zune_jpeg::JpegDecoder;
use zune_jpeg::zune_core::colorspace::ColorSpace;
use zune_jpeg::zune_core::options::DecoderOptions;

use super::Pixels;
use crate::diagnostic::Diagnostic;

const MAX_PIXELS: u64 = 40_000_000;
/// The bytes that every JPEG file starts with.
const JPEG_MARK: [u8; 2] = [0xff, 0xd8];
/// The Exif orientation of a picture that needs no rotating or mirroring.
const UPRIGHT: u32 = 1;

pub struct Photo {
    name: String,
    bytes: Vec<u8>,
    header: Header,
}

struct Header {
    /// The width and height as stored, before any rotation.
    size: [usize; 2],
    /// The orientation, as Exif numbers it.
    orientation: u32,
    /// The number of channels, if the file is a JPEG in plain grey or colour.
    jpeg_channels: Option<usize>,
}

/// A JPEG that a PDF can hold as it is.
pub struct Jpeg<'a> {
    pub bytes: &'a [u8],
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
    let tags = exif::Reader::new().read_from_container(&mut Cursor::new(bytes)).ok()?;
    tags.get_field(exif::Tag::Orientation, exif::In::PRIMARY)?.value.get_uint(0)
}

impl Header {
    /// Reads the header. The contents say which kind of file it is, since web pages often misname
    /// their pictures.
    fn read(bytes: &[u8]) -> Result<Self, String> {
        let orientation = orientation(bytes).unwrap_or(UPRIGHT);
        if !bytes.starts_with(&JPEG_MARK) {
            let mut decoder = png_decoder(bytes);
            let info = decoder.read_header_info().map_err(|cause| cause.to_string())?;
            let size = [info.width as usize, info.height as usize];
            return Ok(Self { size, orientation, jpeg_channels: None });
        }
        let mut decoder = jpeg_decoder(bytes);
        decoder.decode_headers().map_err(|cause| cause.to_string())?;
        let jpeg_channels = match decoder.input_colorspace() {
            Some(ColorSpace::Luma) => Some(1),
            Some(ColorSpace::YCbCr) => Some(3),
            _ => None,
        };
        Ok(Self {
            size: decoder.dimensions().unwrap_or_default().into(),
            orientation,
            jpeg_channels,
        })
    }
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
        let header = Header::read(&bytes).map_err(|cause| damaged(name, &cause))?;
        let [width, height] = header.size;
        if width as u64 * height as u64 > MAX_PIXELS {
            let millions = MAX_PIXELS / 1_000_000;
            let cause = format!(
                "{name} has {width} x {height} pixels, and the limit is {millions} million"
            );
            return Err(Diagnostic::error("limit", cause).advise("save a smaller copy"));
        }
        Ok(Self { name: name.to_owned(), bytes, header })
    }

    /// Returns the width and height of the upright picture.
    pub fn size(&self) -> [usize; 2] {
        let [width, height] = self.header.size;
        let is_on_its_side = (5..=8).contains(&self.header.orientation);
        if is_on_its_side { [height, width] } else { [width, height] }
    }

    pub fn is_jpeg(&self) -> bool {
        self.bytes.starts_with(&JPEG_MARK)
    }

    pub fn as_jpeg(&self) -> Option<Jpeg<'_>> {
        if self.header.orientation != UPRIGHT {
            return None;
        }
        let channels = self.header.jpeg_channels?;
        Some(Jpeg { bytes: &self.bytes, is_grey: channels == 1 })
    }

    pub fn decode(&self) -> Result<Pixels, Diagnostic> {
        let pixels = if self.is_jpeg() { self.jpeg_pixels() } else { self.png_pixels() };
        Ok(pixels.map_err(|cause| damaged(&self.name, &cause))?.upright(self.header.orientation))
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

//! Pictures from SVG, PNG and JPEG files, ready to be placed.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};

use super::bitmap::BitmapSource;
use super::painting::Painting;
use super::photo::Photo;
use super::svg_input::{self, Drawing};
use super::{Bitmap, Colour, Image, Item, Stamp, leaves};
use crate::assets::{Assets, MEGABYTE, decode, extension};
use crate::diagnostic::Diagnostic;
use crate::geometry::{Affine, INCH, Point, Rect, Size, corners, fit, length};
use crate::random::Digest;

pub const PICTURE_EXTENSIONS: &[&str] = &["svg", "png", "jpg", "jpeg", "jfif"];
const MAX_SVG_BYTES: usize = 4 * MEGABYTE;
const MAX_PHOTO_BYTES: usize = 50 * MEGABYTE;

/// A painting is flattened to a bitmap of at least this many pixels to the inch.
const PRINT_RESOLUTION: f64 = 300.0;
/// The most pixels of such a bitmap, even if its resolution then falls short.
const MAX_FLATTENED_PIXELS: f64 = 40_000_000.0;
/// The longer side of such a bitmap grows in steps from this many pixels, so that placements of
/// about the same size share a bitmap.
const MIN_FLATTENED_SIDE: usize = 512;

#[derive(Clone)]
enum Art {
    /// A drawing of plain fills and strokes.
    Vectors(Arc<[Item]>),
    /// A drawing with more than that, which printers take only as pixels.
    Painting(Arc<Painting>),
    Photo(Arc<Photo>),
    /// One of the library's, in colour and for a grey book. It has no strokes and no pale tints.
    Stamps(Arc<[Stamp; 2]>),
}

/// A picture's bitmaps, keyed by their size and by whether they are grey.
type Bitmaps = HashMap<([usize; 2], bool), Arc<Bitmap>>;

/// A loaded picture. Its clones share all the large data, so an output file holds it once however
/// often it is placed.
#[derive(Clone)]
pub struct Picture {
    pub name: String,
    pub bounds: Rect,
    /// The size of its file, in bytes.
    pub bytes: usize,
    /// The width of its thinnest stroke, in its own units.
    pub thinnest_line: f64,
    /// This changes whenever its file does.
    pub contents: Digest,
    art: Art,
    is_grey: bool,
    bitmaps: Arc<Mutex<Bitmaps>>,
}

/// Kept puzzles are found by this, so it must change when a file does.
impl std::fmt::Debug for Picture {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(out, "{} {:x}", self.name, self.contents.0)
    }
}

impl Picture {
    fn new(name: &str, bounds: Rect, art: Art) -> Self {
        let items = if let Art::Vectors(items) = &art { &items[..] } else { &[] };
        let stroke = |item: &Item| if let Item::Shape(shape) = item { shape.stroke } else { None };
        let widths = leaves(items).filter_map(stroke).map(|stroke| stroke.width);
        Self {
            thinnest_line: widths.fold(f64::INFINITY, f64::min),
            contents: Digest(0),
            name: name.to_owned(),
            bounds,
            bytes: 0,
            art,
            is_grey: false,
            bitmaps: Arc::default(),
        }
    }

    fn from_drawing(name: &str, drawing: Drawing) -> Self {
        match drawing {
            Drawing::Vectors { items, bounds } => {
                Self::new(name, bounds, Art::Vectors(items.into()))
            }
            Drawing::Painting(painting) => Self::new(name, painting.area, Art::Painting(painting)),
        }
    }

    /// Reads a user's file, without decoding a photo's pixels. Parts that cannot be shown are
    /// reported in `warnings`.
    pub fn load(
        name: &str,
        assets: &Assets,
        warnings: &mut Vec<Diagnostic>,
    ) -> Result<Self, Diagnostic> {
        let Some(kind) = extension(name).filter(|kind| PICTURE_EXTENSIONS.contains(&kind.as_str()))
        else {
            let cause = format!("{name} is not an SVG, PNG or JPEG file");
            let help = "open it in a picture editor and save it as .png, .jpg or .svg";
            return Err(Diagnostic::error("bad-picture", cause).advise(help));
        };
        let file =
            assets.read(name, if kind == "svg" { MAX_SVG_BYTES } else { MAX_PHOTO_BYTES })?;
        let (bytes, contents) = (file.len(), Digest(0).with_bytes(&file));
        if kind == "svg" {
            let drawing =
                svg_input::read(name, &decode(name, &file, encoding_rs::UTF_8)?, warnings)?;
            return Ok(Self { bytes, contents, ..Self::from_drawing(name, drawing) });
        }
        let photo = Photo::new(name, file)?;
        let [width, height] = photo.size().map(|side| side as f64);
        let bounds = Rect::new(0.0, 0.0, width, height);
        Ok(Self { bytes, contents, ..Self::new(name, bounds, Art::Photo(photo.into())) })
    }

    /// Reads a user's SVG as plain fills and round strokes, whatever it holds.
    pub fn load_roughly(name: &str, assets: &Assets) -> Result<Self, Diagnostic> {
        let drawing = svg_input::read_roughly(name, &assets.read_text(name, MAX_SVG_BYTES)?)?;
        Ok(Self::from_drawing(name, drawing))
    }

    /// Reads a built-in drawing. These are plain, so the rough reading is enough.
    pub fn built_in(svg: &str) -> Self {
        Self::from_drawing(
            "",
            svg_input::read_roughly("", svg).expect("built-in drawings are tested"),
        )
    }

    pub fn of_stamps(name: &str, in_colour: Stamp, in_grey: Stamp) -> Self {
        Self::new(name, in_colour.bounds, Art::Stamps(Arc::new([in_colour, in_grey])))
    }

    pub fn stamp(&self, is_grey: bool) -> Option<&Stamp> {
        let Art::Stamps(stamps) = &self.art else { return None };
        Some(&stamps[usize::from(is_grey || self.is_grey)])
    }

    /// Returns points whose convex hull holds all of it, to within `tolerance`.
    pub fn extremes(&self, tolerance: f64) -> Vec<Point> {
        match self.stamp(false).and_then(|stamp| stamp.shapes.first()) {
            // The first shape of one of the library's is its whole body.
            Some(Item::Shape(body)) => body.path.flattened(tolerance).concat(),
            _ => corners(self.bounds).into(),
        }
    }

    /// The radius of a circle around its middle that holds all of it.
    pub fn radius(&self) -> f64 {
        self.stamp(false).map_or(length(self.bounds.size().to_vec2()) / 2.0, |stamp| stamp.radius)
    }

    pub fn photo(&self) -> Option<&Arc<Photo>> {
        if let Art::Photo(photo) = &self.art { Some(photo) } else { None }
    }

    /// Returns the picture's fills and strokes, if it consists of nothing else.
    pub fn vectors(&self) -> Option<&[Item]> {
        if let Art::Vectors(items) = &self.art { Some(items) } else { None }
    }

    pub fn to_grey(&self) -> Self {
        Self { is_grey: true, ..self.clone() }
    }

    /// Returns the picture, as large as fits in the middle of `frame`.
    pub fn placed(&self, frame: Rect) -> Item {
        let transform = fit(self.bounds, frame);
        let area = transform.transform_rect_bbox(self.bounds);
        let bitmap = match &self.art {
            Art::Vectors(items) => return self.placed_vectors(items, transform),
            Art::Stamps(stamps) => {
                return Item::Stamp(Stamp {
                    transform,
                    ..stamps[usize::from(self.is_grey)].clone()
                });
            }
            Art::Photo(photo) => self.bitmap(BitmapSource::Photo(photo.clone()), photo.size()),
            Art::Painting(painting) => self
                .bitmap(BitmapSource::Painting(painting.clone()), self.flattened_size(area.size())),
        };
        let pixel_size = |side: f64, count: usize| side / count as f64;
        let scale = Affine::scale_non_uniform(
            pixel_size(area.width(), bitmap.size[0]),
            pixel_size(area.height(), bitmap.size[1]),
        );
        Item::Group(vec![Item::Image(Image {
            bitmap,
            transform: scale.then_translate(area.origin().to_vec2()),
        })])
    }

    fn placed_vectors(&self, items: &[Item], transform: Affine) -> Item {
        let mut group = Item::Group(items.iter().map(|item| item.transformed(transform)).collect());
        if self.is_grey {
            group.restyle(&|shape| {
                shape.fill = shape.fill.map(Colour::to_grey);
                if let Some(stroke) = &mut shape.stroke {
                    stroke.colour = stroke.colour.to_grey();
                }
            });
        }
        group
    }

    /// Returns the size in pixels of a painting's bitmap, given its size on the page in points.
    fn flattened_size(&self, on_page: Size) -> [usize; 2] {
        let proportions = self.bounds.size() / self.bounds.size().max_side();
        let wanted = on_page.max_side() * PRINT_RESOLUTION / INCH;
        let mut side = MIN_FLATTENED_SIDE;
        while (side as f64) < wanted {
            side += side / 5;
        }
        let side = (side as f64).min((MAX_FLATTENED_PIXELS / proportions.area()).sqrt());
        [proportions.width, proportions.height].map(|share| (share * side).ceil() as usize)
    }

    /// Returns the shared bitmap of this size, and makes it if there is none yet.
    fn bitmap(&self, source: BitmapSource, size: [usize; 2]) -> Arc<Bitmap> {
        let is_grey = self.is_grey;
        let detail = match &source {
            BitmapSource::Painting(painting) => painting.detail(size[0]),
            _ => 1.0,
        };
        let new = || Arc::new(Bitmap { name: self.name.clone(), size, is_grey, source, detail });
        let mut cache = self.bitmaps.lock().unwrap_or_else(PoisonError::into_inner);
        cache.entry((size, is_grey)).or_insert_with(new).clone()
    }
}

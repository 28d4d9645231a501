//! The display list. It has no transparency, so no output can.

use std::sync::Arc;

use super::{Bitmap, Colour, Line, Path};
use crate::geometry::{Affine, Rect, Size, scale_of};

/// How a line ends. The numbers are PDF's.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cap {
    Butt = 0,
    Round = 1,
    Square = 2,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Join {
    /// A pointed corner, up to this many stroke widths long.
    Mitre(f32),
    Round,
    Bevel,
}

/// A pen. Lengths are in points on the page.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stroke {
    pub colour: Colour,
    pub width: f64,
    /// The lengths of a dash and of the gap after it.
    pub dash: Option<[f64; 2]>,
    pub cap: Cap,
    pub join: Join,
}

impl Stroke {
    /// Makes a solid stroke with round ends and corners.
    pub fn new(colour: Colour, width: f64) -> Self {
        Self { colour, width, dash: None, cap: Cap::Round, join: Join::Round }
    }

    /// Makes a row of round dots that are `pitch` apart.
    pub fn dotted(colour: Colour, width: f64, pitch: f64) -> Self {
        // A dash of almost no length shows only its round ends.
        Self { dash: Some([0.01, pitch]), ..Self::new(colour, width) }
    }
}

#[derive(Clone, Debug)]
pub struct Shape {
    /// The path is shared, so that a puzzle and its solution store it once.
    pub path: Arc<Path>,
    /// The transform from the path's units to the page. It scales uniformly, and may rotate.
    pub transform: Affine,
    pub fill: Option<Colour>,
    pub even_odd: bool,
    pub stroke: Option<Stroke>,
}

impl Shape {
    pub fn new(path: impl Into<Arc<Path>>) -> Self {
        Self {
            path: path.into(),
            transform: Affine::IDENTITY,
            fill: None,
            even_odd: false,
            stroke: None,
        }
    }

    pub fn filled(self, colour: Colour) -> Self {
        Self { fill: Some(colour), ..self }
    }

    pub fn stroked(self, colour: Colour, width: f64) -> Self {
        Self { stroke: Some(Stroke::new(colour, width)), ..self }
    }

    pub fn placed(self, transform: Affine) -> Self {
        Self { transform, ..self }
    }
}

#[derive(Clone, Debug)]
pub struct Text {
    pub line: Arc<Line>,
    /// The transform from ems, with the origin on the baseline, to the page.
    pub transform: Affine,
    pub colour: Colour,
}

#[derive(Clone, Debug)]
pub struct Image {
    pub bitmap: Arc<Bitmap>,
    /// The transform from pixels to the page.
    pub transform: Affine,
}

/// Shapes that are kept once, in memory and in a PDF, however often they are shown.
#[derive(Clone, Debug)]
pub struct Stamp {
    pub shapes: Arc<Vec<Item>>,
    /// The bounds of their ink, before the transform.
    pub bounds: Rect,
    /// All their ink is this near to the middle of those bounds.
    pub radius: f64,
    /// It scales uniformly, and may rotate.
    pub transform: Affine,
}

impl Stamp {
    pub fn new(shapes: Vec<Item>) -> Self {
        let bounds =
            shapes.iter().filter_map(Item::ink).reduce(|a, b| a.union(b)).unwrap_or_default();
        let mut radius = 0.0f64;
        for item in &shapes {
            let Item::Shape(shape) = item else { continue };
            let half = shape.stroke.map_or(0.0, |stroke| stroke.width / 2.0);
            // A curve lies between its control points.
            let reaches = shape
                .path
                .points()
                .map(|point| (shape.transform * point - bounds.center()).hypot2());
            radius = radius.max(reaches.fold(0.0, f64::max).sqrt() + half);
        }
        Self { shapes: shapes.into(), bounds, radius, transform: Affine::IDENTITY }
    }

    fn ink(&self) -> Rect {
        let side = 2.0 * self.radius * scale_of(self.transform);
        let circle = Rect::from_center_size(self.transform * self.bounds.center(), (side, side));
        self.transform.transform_rect_bbox(self.bounds).intersect(circle)
    }

    /// Returns its shapes as they lie on the page.
    pub fn placed(&self) -> Vec<Item> {
        self.shapes.iter().map(|shape| shape.transformed(self.transform)).collect()
    }
}

#[derive(Clone, Debug)]
pub enum Item {
    Shape(Shape),
    Text(Text),
    Image(Image),
    Stamp(Stamp),

    /// The parts of one picture.
    Group(Vec<Item>),
    /// A clickable area, and the index of the page that it leads to.
    Link(Rect, usize),
}

impl From<Shape> for Item {
    fn from(shape: Shape) -> Self {
        Self::Shape(shape)
    }
}

impl Item {
    /// Returns the bounds of the ink, including half of each stroke and the overhang of letters.
    pub fn ink(&self) -> Option<Rect> {
        match self {
            Self::Shape(shape) if !shape.path.is_empty() => {
                let half = shape.stroke.map_or(0.0, |stroke| stroke.width / 2.0);
                Some(shape.transform.transform_rect_bbox(shape.path.bounds()).inflate(half, half))
            }
            Self::Text(text) => text.line.ink.map(|ink| text.transform.transform_rect_bbox(ink)),
            Self::Image(image) => Some(image.transform.transform_rect_bbox(image.bitmap.bounds())),
            Self::Stamp(stamp) => Some(stamp.ink()),
            Self::Group(items) => items.iter().filter_map(Self::ink).reduce(|a, b| a.union(b)),
            Self::Shape(_) | Self::Link(..) => None,
        }
    }

    pub fn transformed(&self, transform: Affine) -> Self {
        match self {
            Self::Shape(shape) => {
                let scale = scale_of(transform);
                let stroke = shape.stroke.map(|stroke| Stroke {
                    width: stroke.width * scale,
                    dash: stroke.dash.map(|dash| dash.map(|part| part * scale)),
                    ..stroke
                });
                Self::Shape(Shape {
                    transform: transform * shape.transform,
                    stroke,
                    ..shape.clone()
                })
            }
            Self::Text(text) => {
                Self::Text(Text { transform: transform * text.transform, ..text.clone() })
            }
            Self::Image(image) => {
                Self::Image(Image { transform: transform * image.transform, ..image.clone() })
            }
            Self::Stamp(stamp) => {
                Self::Stamp(Stamp { transform: transform * stamp.transform, ..stamp.clone() })
            }
            Self::Group(items) => {
                Self::Group(items.iter().map(|item| item.transformed(transform)).collect())
            }
            Self::Link(area, page) => Self::Link(transform.transform_rect_bbox(*area), *page),
        }
    }

    /// Changes every shape in this item.
    pub fn restyle(&mut self, change: &impl Fn(&mut Shape)) {
        match self {
            Self::Shape(shape) => change(shape),
            Self::Stamp(stamp) => {
                *self = Self::Group(stamp.placed());
                self.restyle(change);
            }
            Self::Group(items) => {
                for item in items {
                    item.restyle(change);
                }
            }
            _ => {}
        }
    }
}

/// Returns the items in painting order, with each group replaced by its contents.
pub fn leaves(items: &[Item]) -> impl Iterator<Item = &Item> {
    let mut stack = vec![items.iter()];
    std::iter::from_fn(move || {
        loop {
            match stack.last_mut()?.next() {
                Some(Item::Group(inner)) => stack.push(inner.iter()),
                Some(item) => return Some(item),
                None => drop(stack.pop()),
            }
        }
    })
}

/// One page, measured from the top left of its sheet.
#[derive(Clone, Debug)]
pub struct Page {
    /// The size of the whole sheet, with any bleed.
    pub size: Size,
    /// The part of the sheet that is left after cutting.
    pub trim: Rect,
    pub items: Vec<Item>,
    /// The page's entry among the bookmarks.
    pub bookmark: Option<String>,
}

impl Page {
    pub fn new(size: Size, items: Vec<Item>) -> Self {
        Self { size, trim: size.to_rect(), items, bookmark: None }
    }
}

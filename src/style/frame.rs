//! The frame around a page of puzzles.

use super::pairs::{finish_of, shared_icon};
use super::trim::Trim;
use super::{ArtSet, Canvas, THINNEST};
use crate::assets::extension;
use crate::clipart::{ClipArt, Usage};
use crate::draw::{Path, Picture, Shape, raster};
use crate::geometry::{Affine, Point, Rect, corners, direction, distance, fit, sides};
use crate::locale::Locale;
use crate::read::keys::{Key, PICTURE_FILE, Type, names};
use crate::read::{Field, Named, plain};

/// The width of a built-in frame, in points on a letter page.
const BAND: f64 = 36.0;
/// The gap between any frame and what it holds, in points on a letter page.
const GAP: f64 = 8.0;
/// The distance from one ornament to the next, in points on a letter page.
const PITCH: f64 = 38.0;
/// The user's frame is measured with this many pixels along its longer side.
const SAMPLES: f64 = 400.0;
/// A pixel that is darker than this counts as ink.
const PAPER_BRIGHTNESS: u8 = 240;
/// The frame's middle must be empty over at least this share of its width and of its height.
const MIN_CLEAR: f64 = 0.5;

const SIGNS: [(&str, Sign); 3] =
    [("snow", Sign::Flake), ("stars", Sign::Star), ("hearts", Sign::Heart)];

pub const FRAME: Key = Key::new(
    "frame",
    "Page border",
    Type::Either(&[Type::Word(built_in_names), Type::ClipArt, PICTURE_FILE]),
)
.sample("\"snow\"")
.about(
    "Draws a border around each page of puzzles. Choose a built-in border, a picture or a set \
         of pictures such as farm, or your own picture with a white or transparent middle.",
);

#[derive(Clone, Copy, Debug)]
pub enum Sign {
    Flake,
    Star,
    Heart,
}

#[derive(Debug)]
pub enum Frame {
    Trim(Trim),
    Signs(Sign),
    Icons(Vec<&'static Picture>),
    /// The user's picture, and its empty middle in the picture's units.
    Own(Picture, Rect),
}

fn built_in_names() -> Vec<&'static str> {
    [names(&Trim::ALL), names(&SIGNS), ArtSet::names()].concat()
}

impl Frame {
    pub fn read(field: Field<'_>, in_colour: bool, locale: Locale) -> Option<Self> {
        if extension(&field.text()?).is_none() {
            Self::read_built_in(field, locale)
        } else {
            Self::read_file(field, in_colour)
        }
    }

    fn read_built_in(field: Field<'_>, locale: Locale) -> Option<Self> {
        if !built_in_names().contains(&plain(&field.text()?).as_str()) {
            let pictures = match field.clipart(locale, &built_in_names())? {
                Named::One(art) => vec![art],
                Named::Set(set) => set
                    .pictures()
                    .filter(|art| art.suits(Usage::Counting) || art.suits(Usage::Word))
                    .collect(),
            };
            return Some(Self::Icons(pictures.into_iter().map(ClipArt::picture).collect()));
        }
        let name = field.listed()?;
        if let Some((_, trim)) = Trim::ALL.into_iter().find(|(known, _)| *known == name) {
            return Some(Self::Trim(trim));
        }
        let Some(set) = ArtSet::named(name) else {
            return field.keyword(&SIGNS).map(Self::Signs);
        };
        let icons = set.pairs.iter().flat_map(|&start| [start, finish_of(start)]);
        Some(Self::Icons(icons.filter_map(shared_icon).collect()))
    }

    fn read_file(field: Field<'_>, in_colour: bool) -> Option<Self> {
        let picture = field.picture()?;
        let clear = empty_middle(&picture);
        if clear.width() < MIN_CLEAR * picture.bounds.width()
            || clear.height() < MIN_CLEAR * picture.bounds.height()
        {
            let cause =
                format!("{} leaves too little room in its middle for a puzzle", picture.name);
            field.fail(
                "no-room",
                cause,
                "use a border whose middle is white or transparent, over half its width and height",
            );
            return None;
        }
        Some(Self::Own(if in_colour { picture } else { picture.to_grey() }, clear))
    }

    /// Returns what the frame leaves of `outer`.
    pub fn room(&self, outer: Rect, unit: f64) -> Rect {
        let within = match self {
            Self::Own(picture, clear) => fit(picture.bounds, outer).transform_rect_bbox(*clear),
            Self::Trim(trim) => outer.inflate(-trim.width() * unit, -trim.width() * unit),
            _ => outer.inflate(-BAND * unit, -BAND * unit),
        };
        within.inflate(-GAP * unit, -GAP * unit)
    }

    pub fn draw(&self, canvas: &mut Canvas<'_>, outer: Rect, unit: f64) {
        let radius = BAND * unit / 2.0;
        let points =
            || points_around(outer.inflate(-radius, -radius), PITCH * unit).into_iter().enumerate();
        match self {
            Self::Own(picture, _) => canvas.picture(picture, outer),
            Self::Trim(trim) => trim.draw(canvas, outer, unit),
            Self::Signs(sign) => {
                for (index, centre) in points() {
                    let share = if index % 2 == 0 { 0.8 } else { 0.42 };
                    canvas.add(sign.shape(canvas, centre, radius * share));
                }
            }
            Self::Icons(icons) => {
                for (index, centre) in points() {
                    if index % 2 == 0 {
                        let frame = Rect::from_center_size(centre, (2.0 * radius, 2.0 * radius));
                        canvas.clip(icons[index / 2 % icons.len()], frame);
                    } else {
                        canvas.add(Sign::Star.shape(canvas, centre, 0.3 * radius));
                    }
                }
            }
        }
    }
}

/// Returns an even number of points along each side of `track`, starting at its corner.
fn points_around(track: Rect, pitch: f64) -> Vec<Point> {
    let mut points = Vec::new();
    for [from, to] in sides(&corners(track)) {
        let count = 2 * (distance(from, to) / (2.0 * pitch)).round().max(1.0) as u32;
        points.extend((0..count).map(|index| from.lerp(to, f64::from(index) / f64::from(count))));
    }
    points
}

impl Sign {
    fn shape(self, canvas: &Canvas<'_>, centre: Point, radius: f64) -> Shape {
        let colour = canvas.palette.accent;
        let transform = Affine::translate(centre.to_vec2()) * Affine::scale(radius);
        match self {
            Self::Star => Shape::new(Path::star(centre, radius, 5, 0.5)).filled(colour),
            Self::Heart => Shape::new(heart().transformed(transform)).filled(colour),
            Self::Flake => Shape::new(flake().transformed(transform))
                .stroked(colour, (0.11 * radius).max(THINNEST)),
        }
    }
}

fn flake() -> Path {
    let mut path = Path::default();
    for arm in 0..6 {
        let turns = f64::from(arm) / 6.0 + 0.25;
        let fork = (direction(turns) * 0.58).to_point();
        path.add_line(&[Point::ZERO, direction(turns).to_point()]);
        path.add_line(&[
            fork + direction(turns - 0.14) * 0.33,
            fork,
            fork + direction(turns + 0.14) * 0.33,
        ]);
    }
    path
}

fn heart() -> Path {
    let mut path = Path::line(&[Point::new(0.0, 0.9), Point::new(-0.7, 0.15)]);
    for [control, to] in [
        [(-1.15, -0.35), (-0.8, -0.72)],
        [(-0.3, -1.1), (0.0, -0.5)],
        [(0.3, -1.1), (0.8, -0.72)],
        [(1.15, -0.35), (0.7, 0.15)],
    ] {
        path.bend(control.into(), to.into());
    }
    path
}

/// Finds a picture's empty middle, by growing a box from its centre until each side meets ink.
fn empty_middle(picture: &Picture) -> Rect {
    let size = (picture.bounds.size() * (SAMPLES / picture.bounds.size().max_side())).ceil();
    let [width, height] = [size.width as usize, size.height as usize];
    let pixels =
        raster::render(&[picture.placed(size.to_rect())], Affine::IDENTITY, [width, height], true);
    let is_paper: Vec<_> =
        pixels.colours().map(|colour| colour.brightness() >= PAPER_BRIGHTNESS).collect();
    let is_clear = |[x0, y0, x1, y1]: [usize; 4]| {
        x1 <= width
            && y1 <= height
            && (y0..y1).all(|y| (x0..x1).all(|x| is_paper.get(y * width + x) == Some(&true)))
    };
    let [mut x0, mut y0, mut x1, mut y1] = [width / 2, height / 2, width / 2, height / 2];
    for step in 0..SAMPLES as usize {
        // The shorter side waits at times, so that the box keeps the picture's proportions.
        if x1 - x0 <= 2 * step * width / SAMPLES as usize {
            if x0 > 0 && is_clear([x0 - 1, y0, x0, y1]) {
                x0 -= 1;
            }
            if is_clear([x1, y0, x1 + 1, y1]) {
                x1 += 1;
            }
        }
        if y1 - y0 <= 2 * step * height / SAMPLES as usize {
            if y0 > 0 && is_clear([x0, y0 - 1, x1, y0]) {
                y0 -= 1;
            }
            if is_clear([x0, y1, x1, y1 + 1]) {
                y1 += 1;
            }
        }
    }
    let found = Rect::new(x0 as f64, y0 as f64, x1 as f64, y1 as f64);
    fit(picture.bounds, size.to_rect()).inverse().transform_rect_bbox(found)
}

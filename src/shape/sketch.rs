//! Takes a user's drawing apart: into its outline, and the lines that stand within or beside that.

use super::region::{Region, thin};
use super::silhouette::{STRAIGHT, distances, outside};
use super::trace::{Samples, contours};
use crate::clipart::{LineArt, Sketch};
use crate::draw::{Colour, Path, Picture, Shape, raster};
use crate::geometry::{Affine, Point, Rect, Size, area, bounds, fit};

/// The drawing gets this many samples on its longer side. All other lengths are in samples.
const SIDE: f64 = 800.0;
const MARGIN: usize = 40;
/// A sketch has this many units on its longer side, as the library's have.
const UNITS: f64 = 1000.0;
/// Gaps in the outer line up to twice this are closed.
const CLOSING: u32 = 7;
/// A limb that is thinner than twice this has no room for dots, and is printed. Shorter ones than
/// the second figure are corners.
const THIN_LIMB: u32 = 16;
const MAX_TIP: u32 = 40;
/// Lines get this width where solid parts are hollowed out, and where two colours meet.
const PEN: u32 = 4;
/// Ink that is deeper than this is a solid part, and not a line or an eye.
const SOLID: u32 = 24;
/// Ink this near to the outline is the outline's own.
const OUTLINE_BAND: u32 = 6;
const MAX_DARK: u8 = 110;
/// Colours differ if a channel does by this much. A scan's paper stays within the first figure.
const FROM_PAPER: u8 = 40;
const FROM_NEIGHBOUR: u8 = 36;
const MIN_SPECK_AREA: f64 = 30.0;
/// The paper's colour is that of at least this share of the edge.
const MIN_PLAIN_EDGE: f64 = 0.7;
/// The outline must hold this share of all that is drawn.
const MIN_MAIN_SHARE: f64 = 0.66;
const MAX_DETAIL_POINTS: usize = 12_000;
/// A drawing in which more than this share of the figure is not white is no line drawing.
const MAX_INKED_SHARE: f64 = 0.45;

/// Why a drawing has no outline to join.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unfit {
    Empty,
    NoPlainGround,
    /// Its lines enclose nothing, or only slivers.
    Thin,
    SeveralParts,
    Intricate,
}

/// Whether each sample is part of something.
#[derive(Clone)]
struct Mask {
    width: usize,
    is_set: Vec<bool>,
}

/// A drawing as samples, with plain paper all around.
pub struct Scan {
    colours: Vec<Colour>,
    figure: Mask,
}

fn differ(first: Colour, second: Colour, by: u8) -> bool {
    (0..3).any(|channel| first.0[channel].abs_diff(second.0[channel]) > by)
}

impl Mask {
    fn of(&self, is_set: impl Fn(usize) -> bool) -> Self {
        Self { width: self.width, is_set: (0..self.is_set.len()).map(is_set).collect() }
    }

    fn grown(&self, by: u32) -> Self {
        let distances = distances(self.width, self.is_set.iter().copied());
        self.of(|index| distances[index] <= by * STRAIGHT)
    }

    fn inverse(&self) -> Self {
        self.of(|index| !self.is_set[index])
    }

    fn shrunk(&self, by: u32) -> Self {
        self.inverse().grown(by).inverse()
    }

    fn filled(&self) -> Self {
        Self { width: self.width, is_set: outside(self.width, &self.is_set) }.inverse()
    }

    fn and(&self, other: &Self) -> Self {
        self.of(|index| self.is_set[index] && other.is_set[index])
    }

    fn minus(&self, other: &Self) -> Self {
        self.of(|index| self.is_set[index] && !other.is_set[index])
    }

    fn or(&self, other: &Self) -> Self {
        self.of(|index| self.is_set[index] || other.is_set[index])
    }

    /// Returns what is left without the parts that are thinner than twice `radius`. Corners stay.
    fn without_thin(&self, radius: u32, tip: u32) -> Self {
        let core = self.shrunk(radius).grown(radius + 1);
        let limbs = self.minus(&core.grown(tip)).grown(tip + radius / 2).minus(&core);
        self.minus(&limbs).and(&core.grown(tip))
    }

    fn count(&self) -> usize {
        self.is_set.iter().filter(|&&is_set| is_set).count()
    }

    fn contours(&self) -> Vec<Vec<Point>> {
        let shades = self.is_set.iter().map(|&is_set| 255 * u8::from(is_set)).collect();
        let samples = Samples { width: self.width, height: self.is_set.len() / self.width, shades };
        let mut contours = contours(&samples.blurred(1));
        contours.retain(|contour| area(contour).abs() >= MIN_SPECK_AREA);
        contours
    }
}

/// Returns the colours of a picture's `part`, enlarged to `SIDE`, and how many there are in a row.
fn sampled(picture: &Picture, part: Rect) -> (Vec<Colour>, usize) {
    let size = (part.size() * (SIDE / part.size().max_side())).ceil().max(Size::new(1.0, 1.0));
    let whole = fit(part, size.to_rect()).transform_rect_bbox(picture.bounds);
    let [width, height] = [size.width as usize, size.height as usize];
    let pixels = raster::render(&[picture.placed(whole)], Affine::IDENTITY, [width, height], true);
    (pixels.colours().collect(), width)
}

/// Returns the colour of most of the edge. A drawing may touch its edge, so white needs no majority.
fn paper(colours: &[Colour], width: usize) -> Option<Colour> {
    let sides = colours.chunks(width).flat_map(|row| [row[0], row[width - 1]]);
    let ends = colours[..width].iter().chain(&colours[colours.len() - width..]).copied();
    let mut edge: Vec<_> = sides.chain(ends).collect();
    edge.sort_by_key(|colour| colour.brightness());
    let share = |paper: Colour| {
        let alike = edge.iter().filter(|&&colour| !differ(colour, paper, FROM_PAPER));
        alike.count() as f64 / edge.len() as f64
    };
    let middle = edge[edge.len() / 2];
    if share(middle) >= MIN_PLAIN_EDGE {
        return Some(middle);
    }
    (share(Colour::WHITE) >= 1.0 - MIN_PLAIN_EDGE).then_some(Colour::WHITE)
}

impl Scan {
    pub fn of(picture: &Picture) -> Result<Self, Unfit> {
        let (colours, width) = sampled(picture, picture.bounds);
        let is_cut_out = picture.photo().is_none();
        let paper = paper(&colours, width).or(is_cut_out.then_some(Colour::WHITE));
        let paper = paper.ok_or(Unfit::NoPlainGround)?;
        let inked = (0..colours.len()).filter(|&index| differ(colours[index], paper, FROM_PAPER));
        let points = inked.map(|index| Point::new((index % width) as f64, (index / width) as f64));
        let drawn = bounds(points);
        if drawn.size().min_side() < 2.0 {
            return Err(if drawn.size().max_side() < 2.0 { Unfit::Empty } else { Unfit::Thin });
        }
        // A small drawing on a large sheet is sampled again, without the sheet.
        let scale = picture.bounds.width() / width as f64;
        let part = (drawn + picture.bounds.origin().to_vec2() / scale).inflate(1.0, 1.0);
        let (colours, width) =
            sampled(picture, part.scale_from_origin(scale).intersect(picture.bounds));

        let padded_width = width + 2 * MARGIN;
        let mut padded = vec![paper; padded_width * (colours.len() / width + 2 * MARGIN)];
        for (row, colours) in colours.chunks(width).enumerate() {
            padded[(row + MARGIN) * padded_width + MARGIN..][..width].copy_from_slice(colours);
        }
        let is_set = padded.iter().map(|&colour| differ(colour, paper, FROM_PAPER)).collect();
        Ok(Self { colours: padded, figure: Mask { width: padded_width, is_set } })
    }

    fn silhouette(&self) -> Mask {
        self.figure.grown(CLOSING).filled().shrunk(CLOSING)
    }

    fn dark(&self) -> Mask {
        let is_dark = |index: usize| self.colours[index].0.into_iter().all(|part| part < MAX_DARK);
        self.figure.and(&self.figure.of(is_dark))
    }

    /// Whether it is lines around empty areas already.
    pub fn is_line_drawing(&self) -> bool {
        self.figure.count() as f64 <= MAX_INKED_SHARE * self.silhouette().count() as f64
    }

    pub fn is_on_white(&self) -> bool {
        !differ(self.colours[0], Colour::WHITE, FROM_PAPER / 4)
    }

    /// Returns its own lines, with rims for its solid parts and lines between its colours.
    fn lines(&self) -> Mask {
        let own = if self.is_line_drawing() { self.figure.clone() } else { self.dark() };
        let solid = own.without_thin(SOLID, SOLID);
        let width = self.figure.width;
        let is_edge = |index: usize| {
            let others =
                [2, 2 * width].into_iter().filter_map(|step| self.colours.get(index + step));
            others.into_iter().any(|&other| differ(self.colours[index], other, FROM_NEIGHBOUR))
        };
        let edges = self.figure.of(is_edge).minus(&own.grown(PEN)).grown(PEN / 3);
        own.minus(&solid.shrunk(PEN)).or(&edges)
    }

    pub fn line_art(&self) -> Result<LineArt, Unfit> {
        let contours = self.lines().grown(1).contours();
        filled(&contours, to_units(&contours))
    }

    pub fn sketch(&self) -> Result<Sketch, Unfit> {
        let whole = self.silhouette();
        let body = whole.without_thin(THIN_LIMB, MAX_TIP);
        let parts = body.contours();
        let outline = parts.iter().max_by(|a, b| area(a).total_cmp(&area(b))).ok_or(Unfit::Thin)?;
        if area(outline) < MIN_MAIN_SHARE * whole.count() as f64 {
            let is_thin = (body.count() as f64) < MIN_MAIN_SHARE * whole.count() as f64;
            return Err(if is_thin { Unfit::Thin } else { Unfit::SeveralParts });
        }
        let main = self.inside(outline);
        // The drawing's own outer line is left out, however broad it is.
        let lines = self.lines();
        let rim =
            main.grown(OUTLINE_BAND).minus(&main.shrunk(OUTLINE_BAND + self.pen(&main, &lines)));
        let details = lines.minus(&rim).contours();
        let transform = to_units(&[details.clone(), vec![outline.clone()]].concat());
        let outline = Region(vec![vec![thin(outline, 1.0)]]).transformed(transform);
        Ok(Sketch::new(outline.0.concat().concat(), filled(&details, transform)?))
    }

    fn inside(&self, polygon: &[Point]) -> Mask {
        let size = [self.figure.width, self.colours.len() / self.figure.width];
        let shape = Shape::new(Path::polygon(polygon)).filled(Colour::BLACK);
        let pixels = raster::render(&[shape.into()], Affine::IDENTITY, size, true);
        self.figure.of(|index| pixels.rgba[index][0] < MAX_DARK)
    }

    /// Measures the outer line: the depth at which less than half of the body is ink.
    fn pen(&self, body: &Mask, lines: &Mask) -> u32 {
        let depths = distances(body.width, body.is_set.iter().map(|is_set| !is_set));
        let mut inked_less_blank = [0i64; 2 * SOLID as usize];
        for (depth, &is_line) in depths.into_iter().zip(&lines.is_set) {
            if let Some(balance) = inked_less_blank.get_mut((depth / STRAIGHT) as usize) {
                *balance += if is_line { 1 } else { -1 };
            }
        }
        (2..2 * SOLID).find(|&depth| inked_less_blank[depth as usize] < 0).unwrap_or(0)
    }
}

fn to_units(contours: &[Vec<Point>]) -> Affine {
    let drawn = bounds(contours.iter().flatten().copied());
    Affine::scale(UNITS / drawn.size().max_side().max(1.0))
        * Affine::translate(-drawn.origin().to_vec2())
}

fn filled(contours: &[Vec<Point>], transform: Affine) -> Result<LineArt, Unfit> {
    let mut fills = Path::default();
    for contour in contours {
        fills.add_polygon(&thin(contour, 0.4));
    }
    if fills.point_count() > MAX_DETAIL_POINTS {
        return Err(Unfit::Intricate);
    }
    Ok(LineArt { fills: fills.transformed(transform).into(), ..LineArt::default() })
}

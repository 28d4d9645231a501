//! Takes a user's drawing apart: into its outline, and the lines that stand within or beside that.

use super::region::{Region, thin};
use super::silhouette::{STRAIGHT, distances};
use super::stencil::Stencil;
use crate::clipart::{LineArt, Sketch};
use crate::draw::{Colour, Path, Picture, raster};
use crate::geometry::{Affine, Point, Rect, Size, Vec2, area, bounds, fit};
use crate::sorting::Sort;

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
const OUTLINE_BAND: u32 = 9;
const MAX_DARK: u8 = 110;
/// Colours differ if a channel does by this much. A scan's paper stays within the first figure.
const FROM_PAPER: u8 = 40;
const FROM_NEIGHBOUR: u8 = 36;
/// A shadow is grey within the first figure, and darkens by at most the second from sample to sample.
const SHADOW_TINT: u8 = 30;
const SHADOW_STEP: u8 = 3;
/// A part that stands alone is dirt if it is no longer than this.
const MAX_SPECK: f64 = 24.0;
/// One that stays this near the edge of the sheet is the shadow of a scanner's lid.
const EDGE_BAND: f64 = 40.0;
/// The paper's colour is that of at least this share of the edge.
const MIN_PLAIN_EDGE: f64 = 0.7;
/// The outline must hold this share of all that is drawn.
const MIN_MAIN_SHARE: f64 = 0.66;
const MAX_DETAIL_POINTS: usize = 12_000;
/// A drawing in which more than this share of the figure is not white is no line drawing.
const MAX_INKED_SHARE: f64 = 0.45;

/// Why a drawing cannot be used.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unfit {
    Empty,
    NoPlainGround,
    /// Its lines enclose nothing, or only slivers.
    Thin,
    SeveralParts,
    Intricate,
    /// It has too few solid areas for a nonogram.
    Faint,
}

/// A drawing as samples, with plain paper all around.
pub struct Scan {
    pub(super) colours: Vec<Colour>,
    pub(super) figure: Stencil,
}

fn differ(first: Colour, second: Colour, by: u8) -> bool {
    (0..3).any(|channel| first.0[channel].abs_diff(second.0[channel]) > by)
}

/// Returns the colours of a picture's `part`, enlarged to `SIDE`, and how many there are in a row.
pub fn sampled(picture: &Picture, part: Rect) -> (Vec<Colour>, usize) {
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
    edge.order_by_key(|colour| colour.brightness());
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

/// Finds what is drawn: all that is neither paper nor a soft shadow that the paper runs into.
fn drawn(colours: &[Colour], width: usize, paper: Colour) -> Stencil {
    let mut is_set: Vec<_> =
        colours.iter().map(|&colour| differ(colour, paper, FROM_PAPER)).collect();
    let is_grey = |Colour([red, green, blue]): Colour| {
        red.abs_diff(blue).max(red.abs_diff(green)) <= SHADOW_TINT && green > MAX_DARK
    };
    let mut open: Vec<_> = (0..colours.len()).filter(|&index| !is_set[index]).collect();
    while let Some(from) = open.pop() {
        for to in [from.wrapping_sub(width), from.wrapping_sub(1), from + 1, from + width] {
            if is_set.get(to) == Some(&true)
                && is_grey(colours[to])
                && !differ(colours[from], colours[to], SHADOW_STEP)
            {
                is_set[to] = false;
                open.push(to);
            }
        }
    }
    Stencil { width, is_set }
}

/// Returns a stencil without specks, and without strips along its edge, unless nothing else is there.
fn without_dirt(stencil: &Stencil) -> Stencil {
    let sheet =
        Size::new(stencil.width as f64, (stencil.is_set.len() / stencil.width) as f64).to_rect();
    let within = sheet.inset(-(MARGIN as f64) - EDGE_BAND);
    let is_meant = |part: &Vec<Point>| {
        let extent = bounds(part.iter().copied());
        extent.size().max_side() > MAX_SPECK && extent.intersect(within).area() > 0.0
    };
    let mut parts = stencil.grown(CLOSING).filled().contours();
    parts.retain(is_meant);
    if parts.is_empty() { stencil.clone() } else { stencil.and(&stencil.inside(&parts)) }
}

impl Scan {
    pub fn of(picture: &Picture) -> Result<Self, Unfit> {
        let (colours, width) = sampled(picture, picture.bounds);
        let is_scan = picture.photo().is_some_and(|photo| photo.is_jpeg());
        let is_cut_out = picture.photo().is_none();
        let paper = paper(&colours, width).or(is_cut_out.then_some(Colour::WHITE));
        let paper = paper.ok_or(Unfit::NoPlainGround)?;
        let figure = Self::padded(&colours, width, paper).figure;
        // Only a scan or a photo has dirt, and those are JPEG files.
        let figure = if is_scan { without_dirt(&figure) } else { figure };
        let drawn = figure.bounds() - Vec2::new(MARGIN as f64, MARGIN as f64);
        if drawn.size().min_side() < 2.0 {
            return Err(if drawn.size().max_side() < 2.0 { Unfit::Empty } else { Unfit::Thin });
        }
        // A small drawing on a large sheet is sampled again, without the sheet.
        let scale = picture.bounds.width() / width as f64;
        let part = (drawn + picture.bounds.origin().to_vec2() / scale).inflate(1.0, 1.0);
        let (colours, width) =
            sampled(picture, part.scale_from_origin(scale).intersect(picture.bounds));
        let mut scan = Self::padded(&colours, width, paper);
        if is_scan {
            scan.figure = without_dirt(&scan.figure);
        }
        Ok(scan)
    }

    fn padded(colours: &[Colour], width: usize, paper: Colour) -> Self {
        let padded_width = width + 2 * MARGIN;
        let mut padded = vec![paper; padded_width * (colours.len() / width + 2 * MARGIN)];
        for (row, colours) in colours.chunks(width).enumerate() {
            padded[(row + MARGIN) * padded_width + MARGIN..][..width].copy_from_slice(colours);
        }
        let figure = drawn(&padded, padded_width, paper);
        Self { colours: padded, figure }
    }

    pub(super) fn silhouette(&self) -> Stencil {
        self.figure.grown(CLOSING).filled().shrunk(CLOSING)
    }

    fn dark(&self) -> Stencil {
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
    fn lines(&self) -> Stencil {
        let own = if self.is_line_drawing() { self.figure.clone() } else { self.dark() };
        let solid = own.without_thin(SOLID, SOLID);
        let width = self.figure.width;
        let is_edge = |index: usize| {
            let others =
                [2, 2 * width].into_iter().filter_map(|step| self.colours.get(index + step));
            others.into_iter().any(|&other| differ(self.colours[index], other, FROM_NEIGHBOUR))
        };
        let edges = self
            .figure
            .of(is_edge)
            .and(&self.figure.grown(PEN))
            .minus(&own.grown(2 * PEN))
            .grown(PEN / 3);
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
        let main = whole.inside(std::slice::from_ref(outline));
        // The drawing's own outer line is left out, however broad it is.
        let lines = self.lines();
        let rim =
            main.grown(OUTLINE_BAND).minus(&main.shrunk(OUTLINE_BAND + self.pen(&main, &lines)));
        let details = lines.minus(&rim).contours();
        let transform = to_units(&[details.clone(), vec![outline.clone()]].concat());
        let outline = Region(vec![vec![thin(outline, 1.0)]]).transformed(transform);
        Ok(Sketch::new(outline.0.concat().concat(), filled(&details, transform)?))
    }

    /// Measures the outer line: the depth at which less than half of the body is ink.
    fn pen(&self, body: &Stencil, lines: &Stencil) -> u32 {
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

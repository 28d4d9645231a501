//! Arranges a page to colour. No change here may alter a released page.
//!
//! Lengths are in cells, of which the page's shorter side has `SIDE`.

use std::sync::Arc;

use serde::Serialize;

use crate::clipart::{ClipArt, LineArt, PictureSet};
use crate::draw::Picture;
use crate::geometry::{Affine, Point, Rect, Size, Vec2, bounds, corners, direction, fit, length};
use crate::puzzles::Level;
use crate::puzzles::pictures::{Pool, Subject, Wanted};
use crate::puzzles::simple::Slot;
use crate::random::Stream;

pub const SIDE: f64 = 12.0;
/// The name takes this share of the height, and at most this many cells.
const NAME_SHARE: f64 = 0.22;
const MAX_NAME_HEIGHT: f64 = 3.0;
/// Lines of different drawings stay this far apart.
const GAP: f64 = 0.2;
/// A drawing is fenced in by straight lines from this many directions.
const FENCES: u32 = 16;
const DARTS: usize = 150;
/// Ornaments begin at a level's radius, and shrink by this factor down to the last figure.
const SHRINK: f64 = 0.85;
const MIN_ORNAMENT: f64 = 0.5;
const MAX_TURN: f64 = 0.05;
/// This share of the picture's room is its sky.
const SKY_SHARE: f64 = 0.45;
/// This takes the place of an ornament that is the page's own picture.
const STAND_IN: &str = "star";

/// How a level fills its page.
struct Arrangement {
    /// Where each copy of the picture stands, as shares of the room: x0, y0, x1, y1.
    copies: &'static [[f64; 4]],
    ornaments: usize,
    ornament_radius: f64,
    /// The width of all lines.
    pen: f64,
}

const LEVELS: [Arrangement; 5] = [
    Arrangement {
        copies: &[[0.01, 0.01, 0.99, 0.99]],
        ornaments: 0,
        ornament_radius: 0.0,
        pen: 0.115,
    },
    Arrangement {
        copies: &[[0.06, 0.06, 0.94, 0.94]],
        ornaments: 4,
        ornament_radius: 1.2,
        pen: 0.1,
    },
    Arrangement { copies: &[[0.1, 0.1, 0.9, 0.9]], ornaments: 9, ornament_radius: 1.1, pen: 0.085 },
    Arrangement {
        copies: &[[0.2, 0.03, 0.8, 0.6], [0.06, 0.64, 0.44, 0.96], [0.56, 0.64, 0.94, 0.96]],
        ornaments: 12,
        ornament_radius: 0.95,
        pen: 0.065,
    },
    Arrangement {
        copies: &[
            [0.3, 0.33, 0.7, 0.67],
            [0.04, 0.035, 0.38, 0.31],
            [0.62, 0.035, 0.96, 0.31],
            [0.04, 0.69, 0.38, 0.965],
            [0.62, 0.69, 0.96, 0.965],
        ],
        ornaments: 20,
        ornament_radius: 0.9,
        pen: 0.05,
    },
];

/// What is drawn.
#[derive(Clone, Debug)]
pub enum Art {
    Lines(LineArt),
    /// The user's own line drawing, which is printed as it is.
    AsDrawn(Box<Picture>),
}

#[derive(Debug)]
pub struct Placed {
    pub art: Art,
    pub clip_art: Option<&'static ClipArt>,
    pub transform: Affine,
}

#[derive(Clone, Copy, Debug)]
pub struct Layout {
    pub size: Size,
    pub name_height: f64,
}

#[derive(Debug, Serialize)]
pub struct Page {
    pub picture: String,
    /// This is empty if there is nothing to trace.
    #[serde(skip)]
    pub name: String,
    #[serde(skip)]
    pub layout: Layout,
    #[serde(skip)]
    pub placed: Vec<Placed>,
    #[serde(skip)]
    pub has_border: bool,
    #[serde(skip)]
    pub pen: f64,
    /// Two pages with one picture have no answer to give away, so this tells them apart.
    #[serde(skip)]
    pub serial: usize,
}

#[derive(Debug)]
pub struct Settings {
    pub pool: Pool,
    /// For each picture of the pool, what is drawn if it is the user's own.
    pub own: Vec<Option<Art>>,
    pub has_name: bool,
    pub is_upper: bool,
    /// This comes from `misfits_of`.
    pub misfits: Arc<[Option<u8>]>,
}

/// How far a drawing reaches in each direction.
struct Fence(Vec<(Vec2, f64)>);

impl Art {
    /// Returns points that the drawing lies between.
    pub fn points(&self) -> Vec<Point> {
        match self {
            Self::Lines(lines) => lines.flattened().concat(),
            Self::AsDrawn(picture) => corners(picture.bounds).into(),
        }
    }
}

impl Fence {
    fn around(points: &[Point], transform: Affine) -> Self {
        let reach = |turn: u32| {
            let way = direction(f64::from(turn) / f64::from(FENCES));
            let along = points.iter().map(|&point| (transform * point).to_vec2().dot(way));
            (way, along.fold(f64::MIN, f64::max))
        };
        Self((0..FENCES).map(reach).collect())
    }

    fn distance(&self, point: Point) -> f64 {
        self.0.iter().map(|(way, reach)| point.to_vec2().dot(*way) - reach).fold(f64::MIN, f64::max)
    }
}

impl Layout {
    pub fn picture_room(self) -> Rect {
        Rect::new(0.0, 0.0, self.size.width, self.size.height - self.name_height)
    }
}

/// Marks the pictures that are simple enough to be ornaments.
pub fn misfits_of(pool: &Pool) -> Arc<[Option<u8>]> {
    let ornaments = PictureSet::all().iter().filter_map(PictureSet::ornaments).flatten().flatten();
    let ids: Vec<_> = ornaments.map(|art| art.id).collect();
    pool.subjects
        .iter()
        .map(|subject| Some(u8::from(ids.contains(&subject.key.as_str()))))
        .collect()
}

impl Settings {
    pub fn layout(&self, slot: &Slot<'_>, has_name: bool) -> Layout {
        let size = slot.room * (SIDE / slot.room.min_side());
        let name_height =
            if has_name { (NAME_SHARE * size.height).min(MAX_NAME_HEIGHT) } else { 0.0 };
        Layout { size, name_height }
    }

    /// A star or a cloud is enough for the youngest, and too little for the others.
    pub fn wanted(&self, slot: &Slot<'_>) -> Wanted {
        let misfits = (slot.grade.level > Level::Beginner).then(|| self.misfits.clone());
        Wanted { count: 1, look_alikes: 0, misfits }
    }

    pub fn generate(&self, slot: &Slot<'_>, stream: &mut Stream) -> Option<Page> {
        let index = *slot.pictures.first()?;
        let subject = &self.pool.subjects[index];
        let built_in = || Some(Art::Lines(subject.clip_art?.line_art()?.clone()));
        let art = self.own[index].clone().or_else(built_in)?;
        let name = match (self.has_name, self.is_upper) {
            (false, _) => String::new(),
            (true, false) => subject.name.clone(),
            (true, true) => subject.name.to_uppercase(),
        };
        // The user's own drawing may be a whole scene, and its lines cannot be made even.
        let level = if subject.clip_art.is_some() { slot.grade.level } else { Level::Beginner };
        let arrangement = &LEVELS[level as usize];
        let layout = self.layout(slot, !name.is_empty());
        let room = layout.picture_room();

        let points = art.points();
        let mut placed = Vec::new();
        let mut fences = Vec::new();
        for &[x0, y0, x1, y1] in arrangement.copies {
            let frame = Rect::new(x0 * room.x1, y0 * room.y1, x1 * room.x1, y1 * room.y1);
            let transform = fit(bounds(points.iter().copied()), frame);
            fences.push(Fence::around(&points, transform));
            placed.push(Placed { art: art.clone(), clip_art: subject.clip_art, transform });
        }
        let circles = strew(arrangement, room, &fences, stream);
        placed.extend(ornaments(subject, &circles, room, stream));
        Some(Page {
            picture: subject.key.clone(),
            name,
            layout,
            placed,
            has_border: arrangement.ornaments > 0,
            pen: arrangement.pen,
            serial: stream.below(u32::MAX as usize),
        })
    }
}

/// Fills the circles with what suits a picture. The sun or the moon takes the first in the sky.
fn ornaments(
    subject: &Subject,
    circles: &[(Point, f64)],
    room: Rect,
    stream: &mut Stream,
) -> Vec<Placed> {
    let of_set = subject.theme.and_then(PictureSet::ornaments);
    let Some([upper, lower]) = of_set else { return Vec::new() };
    let mut upper = upper.iter().chain(upper[1..].iter().cycle());
    let mut lower = lower.iter().cycle();
    let mut placed = Vec::new();
    for &(middle, radius) in circles {
        let art = if middle.y < SKY_SHARE * room.height() { upper.next() } else { lower.next() };
        let art =
            art.copied().filter(|art| art.id != subject.key).or_else(|| ClipArt::with_id(STAND_IN));
        placed.extend(art.and_then(|art| ornament(art, middle, radius, stream)));
    }
    placed
}

/// Finds circles for the ornaments, each as large as fits and far from the others.
fn strew(
    arrangement: &Arrangement,
    room: Rect,
    fences: &[Fence],
    stream: &mut Stream,
) -> Vec<(Point, f64)> {
    let mut circles: Vec<(Point, f64)> = Vec::new();
    let mut radius = arrangement.ornament_radius;
    while circles.len() < arrangement.ornaments && radius >= MIN_ORNAMENT {
        let inside = room.inflate(-radius - GAP, -radius - GAP);
        let mut best = (GAP, None);
        for _ in 0..DARTS {
            let dart = inside.origin()
                + Vec2::new(
                    stream.fraction() * inside.width(),
                    stream.fraction() * inside.height(),
                );
            let gaps = circles.iter().map(|&(other, its_radius)| length(other - dart) - its_radius);
            let free = gaps.fold(f64::MAX, f64::min) - radius;
            if free > best.0 && fences.iter().all(|fence| fence.distance(dart) > radius + GAP) {
                best = (free, Some(dart));
            }
        }
        match best {
            (free, Some(middle)) if free > 0.6 * radius => circles.push((middle, radius)),
            _ => radius *= SHRINK,
        }
    }
    circles
}

fn ornament(
    clip_art: &'static ClipArt,
    middle: Point,
    radius: f64,
    stream: &mut Stream,
) -> Option<Placed> {
    let art = Art::Lines(clip_art.line_art()?.clone());
    let points = art.points();
    let centre = bounds(points.iter().copied()).center();
    let reach = points.iter().map(|&point| (point - centre).hypot2()).fold(0.0, f64::max).sqrt();
    let Vec2 { x: cos, y: sin } =
        direction(MAX_TURN * (2.0 * stream.fraction() - 1.0)) * (radius / reach);
    let transform = Affine::new([cos, sin, -sin, cos, middle.x, middle.y])
        * Affine::translate(-centre.to_vec2());
    Some(Placed { art, clip_art: Some(clip_art), transform })
}

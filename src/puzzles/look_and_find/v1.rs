//! Strews pictures over a field. No change here may alter a released puzzle.
//!
//! Lengths are in cells. A cell is about the width of a picture of the usual size.

use std::collections::BTreeMap;
use std::f64::consts::PI;
use std::sync::Arc;

use serde::{Serialize, Serializer};

use crate::draw::Picture;
use crate::geometry::{Affine, Point, Rect, Size, Vec2, area, convex_hull, direction, length};
use crate::puzzles::pictures::{Pool, Wanted};
use crate::puzzles::simple::Slot;
use crate::random::Stream;

pub const MIN_KINDS: usize = 2;
pub const MAX_KINDS: usize = 12;

/// What a level asks. No study backs these figures.
struct Demands {
    /// How many different pictures its easiest puzzle has, and its hardest; and how many in all.
    kinds: [usize; 2],
    pictures: [usize; 2],
    /// The most that there are of any one.
    max_count: usize,
    look_alikes: usize,
    /// How far a picture is turned either way, in turns, and how much its size varies.
    turn: f64,
    size_spread: f64,
}

const LEVELS: [Demands; 5] = [
    Demands {
        kinds: [3, 4],
        pictures: [9, 13],
        max_count: 5,
        look_alikes: 0,
        turn: 0.06,
        size_spread: 0.0,
    },
    Demands {
        kinds: [4, 5],
        pictures: [16, 24],
        max_count: 7,
        look_alikes: 0,
        turn: 0.1,
        size_spread: 0.0,
    },
    Demands {
        kinds: [6, 6],
        pictures: [28, 38],
        max_count: 10,
        look_alikes: 1,
        turn: 0.16,
        size_spread: 0.08,
    },
    Demands {
        kinds: [8, 8],
        pictures: [42, 52],
        max_count: 11,
        look_alikes: 2,
        turn: 0.5,
        size_spread: 0.12,
    },
    Demands {
        kinds: [10, 10],
        pictures: [60, 72],
        max_count: 13,
        look_alikes: 4,
        turn: 0.5,
        size_spread: 0.15,
    },
];

/// Circles that are a cell wide would cover this share of the field.
const DENSITY: f64 = 0.66;
/// Outlines are followed to within this many of a picture's units.
const ROUGHNESS: f64 = 6.0;
/// A circle is at least this wide, in points and in ems of promised type. A small page gets fewer.
const MIN_CELL: f64 = 42.0;
const MIN_CELL_EMS: f64 = 2.4;
/// The field is at least this many circles wide and high.
const MIN_FIELD: f64 = 2.6;
/// A picture with its box takes at least this many points of the width, and is this much less high.
const MIN_ENTRY_WIDTH: f64 = 72.0;
const ENTRY_HEIGHT: f64 = 0.5;
const MAX_ENTRY_COLUMNS: usize = 5;
/// Two rows of this many are used before one row of more, whose boxes would be small.
const ROOMY_COLUMNS: usize = 4;
/// One row of entries takes at most this share of the height.
const MAX_ROW_SHARE: f64 = 0.11;
const MAX_RADIUS: f64 = 0.66;
/// The room between two pictures, and between them and the field's edge.
const GAP: f64 = 0.07;
const EDGE: f64 = 0.05;
/// Each picture starts at the best of this many places, and all then push each other this often.
const DARTS: usize = 8;
const PUSHES: usize = 400;

#[derive(Clone, Copy, Debug)]
pub struct Layout {
    pub field: Size,
    pub kinds: usize,
    pub pictures: usize,
    /// The entries under the field stand in this many columns, and are this high.
    pub columns: usize,
    pub entry_height: f64,
}

/// A picture to look for.
#[derive(Debug)]
pub struct Entry {
    pub key: String,
    pub name: String,
    pub picture: Picture,
    pub count: usize,
}

#[derive(Clone, Copy, Debug)]
pub struct Strewn {
    /// Which of the entries it is.
    pub entry: usize,
    pub middle: Point,
    /// The radius of a circle that holds it.
    pub radius: f64,
    /// The way that its right side points.
    pub way: Vec2,
}

#[derive(Debug, Serialize)]
pub struct Puzzle {
    #[serde(rename = "counts", serialize_with = "by_name")]
    pub entries: Arc<[Entry]>,
    #[serde(skip)]
    pub strewn: Vec<Strewn>,
    #[serde(skip)]
    pub layout: Layout,
}

#[derive(Debug)]
pub struct Settings {
    pub pool: Pool,
    /// How many different pictures each puzzle has, if the spec says.
    pub kinds: Option<usize>,
}

fn by_name<S: Serializer>(entries: &Arc<[Entry]>, serializer: S) -> Result<S::Ok, S::Error> {
    BTreeMap::from_iter(entries.iter().map(|entry| (&entry.key, entry.count))).serialize(serializer)
}

impl Strewn {
    /// Returns the transform that takes a picture's own units into its circle.
    pub fn placing(&self, picture: &Picture) -> Affine {
        let Vec2 { x: cos, y: sin } = self.way * (self.radius / picture.radius());
        Affine::new([cos, sin, -sin, cos, self.middle.x, self.middle.y])
            * Affine::translate(-picture.bounds.center().to_vec2())
    }
}

impl Settings {
    fn kinds(&self, slot: &Slot<'_>, max_columns: usize) -> usize {
        let subjects = &self.pool.subjects;
        let mut families: Vec<_> = subjects.iter().filter_map(|subject| subject.family()).collect();
        let singles = subjects.len() - families.len();
        families.sort_unstable();
        families.dedup();
        let unlike = if self.pool.is_listed() { subjects.len() } else { singles + families.len() };
        let usual = match subjects.len() {
            // A short list is what the user wants on every page.
            ..=MAX_KINDS if self.pool.is_listed() => subjects.len(),
            _ => slot.grade.between(LEVELS[slot.grade.level as usize].kinds).min(2 * max_columns),
        };
        self.kinds.unwrap_or(usual).min(unlike)
    }

    pub fn layout(&self, slot: &Slot<'_>) -> Layout {
        let demands = &LEVELS[slot.grade.level as usize];
        let min_cell = MIN_CELL.max(MIN_CELL_EMS * slot.promised_type.unwrap_or(0.0));
        let min_width = MIN_ENTRY_WIDTH * min_cell / MIN_CELL;
        let max_columns = ((slot.room.width / min_width) as usize).clamp(2, MAX_ENTRY_COLUMNS);
        let kinds = self.kinds(slot, max_columns);
        let rows = kinds.div_ceil(max_columns).max(kinds.div_ceil(ROOMY_COLUMNS).min(2));
        let columns = kinds.div_ceil(rows);
        let entry_height = (ENTRY_HEIGHT * slot.room.width / columns as f64)
            .min(MAX_ROW_SHARE * slot.room.height)
            .min(0.4 * slot.room.height / rows as f64);
        let field = Size::new(slot.room.width, slot.room.height - rows as f64 * entry_height);

        let covered = DENSITY * field.area() / (PI / 4.0);
        let most =
            ((covered / (min_cell * min_cell)) as usize).min(kinds * (demands.max_count - 1));
        let pictures = slot.grade.between(demands.pictures).min(most).max(2 * kinds);
        // The rim of a small field is a large part of it, and holds no picture's middle.
        let roomy = 1.0 - 0.45 / (pictures as f64).sqrt();
        let cell = (roomy * (covered / pictures as f64).sqrt()).min(field.min_side() / MIN_FIELD);
        Layout { field: field / cell, kinds, pictures, columns, entry_height: entry_height / cell }
    }

    pub fn wanted(&self, slot: &Slot<'_>) -> Wanted {
        let count = self.layout(slot).kinds;
        let look_alikes = LEVELS[slot.grade.level as usize].look_alikes.min(count / 2);
        Wanted { count, look_alikes, misfits: None }
    }

    pub fn generate(&self, slot: &Slot<'_>, stream: &mut Stream) -> Option<Puzzle> {
        let demands = &LEVELS[slot.grade.level as usize];
        let layout = self.layout(slot);
        let counts = shared_out(layout.pictures, slot.pictures.len(), demands.max_count, stream);
        let mut entries = Vec::new();
        let mut strewn = Vec::new();
        let mut hulls = Vec::new();
        for (entry, (&subject, count)) in slot.pictures.iter().zip(counts).enumerate() {
            let subject = &self.pool.subjects[subject];
            let (key, name) = (subject.key.clone(), subject.name.clone());
            entries.push(Entry { key, name, picture: subject.picture().clone(), count });
            let hull = hull_in_circle(subject.picture());
            // A thin picture gets a larger circle than a round one, and so about as much ink.
            let usual = 1.0 / (1.0 + (area(&hull).abs() / PI).sqrt());
            hulls.push(hull);
            for _ in 0..count {
                let mut either_way = |most: f64| most * (2.0 * stream.fraction() - 1.0);
                let radius = usual.min(MAX_RADIUS) * (1.0 + either_way(demands.size_spread));
                let way = direction(either_way(demands.turn));
                strewn.push(Strewn { entry, middle: Point::ZERO, radius, way });
            }
        }
        stream.shuffle(&mut strewn);
        let field = layout.field.to_rect().inflate(-EDGE, -EDGE);
        scatter(&mut strewn, field, stream);
        let is_settled = (0..PUSHES).any(|_| !push_apart(&mut strewn, &hulls, field));
        is_settled.then(|| Puzzle { entries: entries.into(), strewn, layout })
    }
}

/// Shares a total out by chance. Counts that are all alike would give each other away, so each part
/// has a luck of its own.
fn shared_out(total: usize, parts: usize, max: usize, stream: &mut Stream) -> Vec<usize> {
    let mut lots: Vec<_> = (0..parts).flat_map(|part| vec![part; 1 + part % 4]).collect();
    let mut counts = vec![1; parts];
    for _ in parts..total {
        lots.retain(|&part| counts[part] < max);
        if !lots.is_empty() {
            counts[*stream.pick(&lots)] += 1;
        }
    }
    stream.shuffle(&mut counts);
    counts
}

/// Returns a picture's convex hull, as if its circle had a radius of 1 around the origin.
fn hull_in_circle(picture: &Picture) -> Vec<Point> {
    let to_circle =
        |point: Point| ((point - picture.bounds.center()) / picture.radius()).to_point();
    convex_hull(picture.extremes(ROUGHNESS)).into_iter().map(to_circle).collect()
}

/// Returns how far a picture reaches from its middle in a direction.
fn reach(strewn: &Strewn, hulls: &[Vec<Point>], toward: Vec2) -> f64 {
    let unturned = Vec2::new(toward.dot(strewn.way), strewn.way.cross(toward));
    let reaches = hulls[strewn.entry].iter().map(|corner| corner.to_vec2().dot(unturned));
    strewn.radius * reaches.fold(0.0, f64::max)
}

fn room_for(radius: f64, field: Rect) -> Rect {
    field.inflate(-radius, -radius)
}

/// Puts each picture where a few darts find the most room.
fn scatter(strewn: &mut [Strewn], field: Rect, stream: &mut Stream) {
    for index in 0..strewn.len() {
        let room = room_for(strewn[index].radius, field);
        let mut best = (f64::MIN, room.center());
        for _ in 0..DARTS {
            let dart = room.origin()
                + Vec2::new(stream.fraction() * room.width(), stream.fraction() * room.height());
            let gaps = strewn[..index].iter().map(|other| (other.middle - dart).hypot2());
            let nearest = gaps.fold(f64::MAX, f64::min);
            if nearest > best.0 {
                best = (nearest, dart);
            }
        }
        strewn[index].middle = best.1;
    }
}

/// Moves apart the pictures that are too near. Returns whether there were any.
fn push_apart(strewn: &mut [Strewn], hulls: &[Vec<Point>], field: Rect) -> bool {
    let mut has_moved = false;
    for second in 1..strewn.len() {
        for first in 0..second {
            let between = strewn[second].middle - strewn[first].middle;
            let surely = strewn[first].radius + strewn[second].radius + GAP;
            if between.hypot2() >= surely * surely {
                continue;
            }
            let apart = length(between).max(1e-6);
            let toward = between / apart;
            let needed =
                reach(&strewn[first], hulls, toward) + reach(&strewn[second], hulls, -toward) + GAP;
            if apart >= needed {
                continue;
            }
            has_moved = true;
            // A little too far settles sooner than just enough.
            let push = toward * ((needed + GAP - apart) / 2.0);
            for (index, by) in [(first, -push), (second, push)] {
                let room = room_for(strewn[index].radius, field);
                let moved = strewn[index].middle + by;
                strewn[index].middle =
                    Point::new(moved.x.clamp(room.x0, room.x1), moved.y.clamp(room.y0, room.y1));
            }
        }
    }
    has_moved
}

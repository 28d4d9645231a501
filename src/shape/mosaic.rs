//! Reduces a user's drawing or photo to a few dark and light tiles.

use super::sketch::{Scan, Unfit, sampled};
use super::stencil::Stencil;
use crate::draw::Picture;
use crate::geometry::Rect;

/// Two tones of a figure are told apart if their means differ by this much.
const MIN_CONTRAST: f64 = 45.0;
/// A photo is blank if its two tones differ by less than this.
const MIN_PHOTO_CONTRAST: f64 = 12.0;
/// These are in tiles: the width that thin lines are given in black and in white, and the depth of the
/// figure's rim.
const BLACK_LINE: f64 = 1.15;
const WHITE_LINE: f64 = 0.85;
const RIM: f64 = 0.8;
/// Details are not widened if they would then take more than this share of the figure.
const MAX_CUT_SHARE: f64 = 0.4;
/// A figure is kept with one sample in this many each way, which still gives a tile about nine.
const COARSENESS: usize = 3;
/// The line between two tones is this many of those samples wide.
const SEAM: u32 = 4;
/// A photo's tone is judged against its surroundings by this share, and against the whole by the rest.
const LOCAL_SHARE: f64 = 0.3;
/// A step in a photo's brightness makes this many in a tile's darkness.
const PHOTO_GAIN: f64 = 3.0;

pub enum Mosaic {
    /// A figure on a plain ground becomes solid, with its details cut out of it.
    Figure { body: Stencil, details: Stencil },
    /// `middle` is the brightness that parts its dark areas from its light ones.
    Photo { width: usize, brightness: Vec<u8>, middle: f64 },
}

#[derive(Clone)]
pub struct Tiles {
    pub columns: usize,
    /// Each tile has from 0 to 255, row by row.
    pub darkness: Vec<u8>,
}

/// Parts tones in two by Otsu's method. Returns the mean of the darker ones and of the lighter.
fn two_tones(tones: impl Iterator<Item = u8>) -> [f64; 2] {
    let mut counts = [0.0; 256];
    tones.for_each(|tone| counts[usize::from(tone)] += 1.0);
    let tally = |tones: std::ops::Range<usize>| {
        let count: f64 = counts[tones.clone()].iter().sum();
        (count, tones.map(|tone| counts[tone] * tone as f64).sum::<f64>() / count.max(1.0))
    };
    let (mut best, mut means) = (0.0, [0.0; 2]);
    for cut in 1..counts.len() {
        let [(darks, dark), (lights, light)] = [tally(0..cut), tally(cut..counts.len())];
        let spread = darks * lights * (light - dark) * (light - dark);
        if spread > best {
            (best, means) = (spread, [dark, light]);
        }
    }
    means
}

impl Mosaic {
    pub fn of(picture: &Picture) -> Result<Self, Unfit> {
        match Scan::of(picture) {
            Ok(scan) => Ok(Self::of_figure(&scan)),
            Err(Unfit::NoPlainGround) => Self::of_photo(picture),
            Err(Unfit::Thin) => Err(Unfit::Faint),
            Err(unfit) => Err(unfit),
        }
    }

    fn of_figure(scan: &Scan) -> Self {
        let figure = &scan.figure;
        if scan.is_line_drawing() {
            return Self::Figure { body: coarse(&scan.silhouette()), details: coarse(figure) };
        }
        // Of a figure's two tones, the rarer one makes the details.
        let tone = |index: usize| scan.colours[index].brightness();
        let [dark, light] =
            two_tones((0..figure.is_set.len()).filter(|&index| figure.is_set[index]).map(tone));
        let is_dark = |index: usize| {
            light - dark < MIN_CONTRAST || f64::from(tone(index)) < dark.midpoint(light)
        };
        let darks = figure.and(&figure.of(is_dark));
        let rarer =
            coarse(&if 2 * darks.count() < figure.count() { darks } else { figure.minus(&darks) });
        // A part at the edge, such as a tail, stays black, with only a line between it and the rest.
        let body = coarse(figure);
        let enclosed = body.minus(&rarer).filled().grown(SEAM);
        Self::Figure { details: rarer.and(&enclosed), body }
    }

    fn of_photo(picture: &Picture) -> Result<Self, Unfit> {
        let (colours, width) = sampled(picture, picture.bounds);
        let brightness: Vec<_> = colours.into_iter().map(|colour| colour.brightness()).collect();
        let [dark, light] = two_tones(brightness.iter().copied());
        if light - dark < MIN_PHOTO_CONTRAST {
            return Err(Unfit::Empty);
        }
        Ok(Self::Photo { width, brightness, middle: dark.midpoint(light) })
    }

    /// Returns it as large as fits in so many columns and rows.
    pub fn tiles(&self, size: [usize; 2]) -> Tiles {
        match self {
            Self::Figure { body, details } => {
                // The bounds end at the near edges of the last samples.
                let drawn = body.bounds();
                let area = Rect { x1: drawn.x1 + 1.0, y1: drawn.y1 + 1.0, ..drawn };
                let tile = (area.width() / size[0] as f64).max(area.height() / size[1] as f64);
                let black = solid(body, details, tile);
                averaged(area, size, body.width, |index| 255 * u8::from(black.is_set[index]))
            }
            Self::Photo { width, brightness, middle } => {
                let area = Rect::new(0.0, 0.0, *width as f64, (brightness.len() / width) as f64);
                let tiles = averaged(area, size, *width, |index| brightness[index]);
                let around =
                    (0..size[0].max(size[1])).fold(tiles.clone(), |around, _| around.smoothed());
                let darkness = |(&own, &around): (&u8, &u8)| {
                    let middle = middle + LOCAL_SHARE * (f64::from(around) - middle);
                    (128.0 + PHOTO_GAIN * (middle - f64::from(own))) as u8
                };
                Tiles {
                    darkness: tiles.darkness.iter().zip(&around.darkness).map(darkness).collect(),
                    ..tiles
                }
            }
        }
    }
}

/// A sample is set if a third of those that it stands for are, so that thin lines stay.
fn coarse(fine: &Stencil) -> Stencil {
    let [width, height] =
        [fine.width, fine.is_set.len() / fine.width].map(|length| length / COARSENESS);
    let is_set = |index: usize| {
        let corner = COARSENESS * (index / width * fine.width + index % width);
        let rows =
            (0..COARSENESS).map(|row| &fine.is_set[corner + row * fine.width..][..COARSENESS]);
        rows.flatten().filter(|&&is_set| is_set).count() >= COARSENESS
    };
    Stencil { width, is_set: (0..width * height).map(is_set).collect() }
}

/// Returns the figure in black, with its details in white. `tile` is a tile's side in samples.
fn solid(body: &Stencil, details: &Stencil, tile: f64) -> Stencil {
    let depth = |share: f64| (share * tile) as u32;
    // The figure's own outline is no detail.
    let outline = mean_width(&thin_parts(details, depth(RIM))) as u32;
    let inner = details.and(&body.shrunk(depth(RIM).max(outline + 1)));
    let cuts = widened(&inner, WHITE_LINE * tile).and(&body.shrunk(depth(RIM)));
    let is_too_much = cuts.count() as f64 > MAX_CUT_SHARE * body.count() as f64;
    widened(body, BLACK_LINE * tile).minus(if is_too_much { &inner } else { &cuts })
}

/// Returns the parts that are thinner than twice `radius`.
fn thin_parts(stencil: &Stencil, radius: u32) -> Stencil {
    stencil.minus(&stencil.shrunk(radius).grown(radius + 1))
}

/// Returns the width of a drawing's lines, from their area and the length of their edges.
fn mean_width(lines: &Stencil) -> f64 {
    2.0 * lines.count() as f64 / lines.grown(1).minus(lines).count().max(1) as f64
}

/// Widens the parts that are thinner than `width`, and leaves the others as they are.
fn widened(stencil: &Stencil, width: f64) -> Stencil {
    let thin = thin_parts(stencil, (width / 2.0) as u32);
    stencil.or(&thin.grown(((width - mean_width(&thin)) / 2.0).round() as u32))
}

/// Cuts an area of samples into square tiles, and gives each the mean of its samples.
fn averaged(area: Rect, size: [usize; 2], width: usize, sample: impl Fn(usize) -> u8) -> Tiles {
    let tile = (area.width() / size[0] as f64).max(area.height() / size[1] as f64);
    let [columns, rows] =
        [area.width(), area.height()].map(|length| ((length / tile).round() as usize).max(1));
    let range = |start: f64, length: f64, index: usize, count: usize| {
        let edge = |index: usize| (start + length * index as f64 / count as f64).round() as usize;
        edge(index).min(edge(index + 1).max(1) - 1)..edge(index + 1).max(1)
    };
    let mut darkness = Vec::with_capacity(columns * rows);
    for (row, column) in (0..rows).flat_map(|row| (0..columns).map(move |column| (row, column))) {
        let across = range(area.x0, area.width(), column, columns);
        let down = range(area.y0, area.height(), row, rows);
        let count = across.len() * down.len();
        let indices = down.flat_map(|y| across.clone().map(move |x| y * width + x));
        darkness
            .push((indices.map(|index| usize::from(sample(index))).sum::<usize>() / count) as u8);
    }
    Tiles { columns, darkness }
}

impl Tiles {
    /// Mixes each tile with the four beside it.
    pub fn smoothed(&self) -> Self {
        let mixed = |index: usize| {
            let column = index % self.columns;
            let left = index - usize::from(column > 0);
            let right = index + usize::from(column + 1 < self.columns);
            let tone = |other: usize| {
                u32::from(*self.darkness.get(other).unwrap_or(&self.darkness[index]))
            };
            let around = [left, right, index.wrapping_sub(self.columns), index + self.columns];
            ((4 * tone(index) + around.into_iter().map(tone).sum::<u32>() + 4) / 8) as u8
        };
        Self { columns: self.columns, darkness: (0..self.darkness.len()).map(mixed).collect() }
    }
}

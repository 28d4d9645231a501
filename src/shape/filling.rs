//! Words that fill a page: in tall or stacked letters, joined in a chain so that a way from the
//! first to the last passes through each.

use super::letters::{Letter, extent, fattened, letters, no_letters, within_limit};
use super::region::Region;
use super::{Lettering, Outline, TEXT_SALT};
use crate::diagnostic::Diagnostic;
use crate::geometry::{Affine, Rect, corners, sides};
use crate::text::Face;

/// In ems: the clear gap between rows.
const ROW_GAP: f64 = 0.17;
/// Letters look best about this much taller than they were drawn, and keep within these bounds.
const BEST_STRETCH: f64 = 1.3;
const STRETCH: [f64; 2] = [1.0, 2.4];
/// A short row is widened by at most this much.
const MAX_WIDENING: f64 = 1.5;
/// In ems: the width of the bar between two letters, which is less than that of their strokes.
const BAR: f64 = 0.15;
/// How many places are tried for it.
const BAR_PLACES: u32 = 40;

/// Words keep a row each, or share out the rows by their lengths.
fn split(text: &str, face: &Face, rows: usize) -> Vec<Vec<Letter>> {
    let words: Vec<_> = text
        .split_whitespace()
        .map(|word| letters(&face.line(word)))
        .filter(|word| !word.is_empty())
        .collect();
    let most = words.iter().map(Vec::len).sum::<usize>().div_ceil(rows);
    let mut split = Vec::new();
    for word in &words {
        let own = word.len().div_ceil(most);
        let cut = |row: usize| (row * word.len()).div_ceil(own);
        split.extend((0..own).map(|row| word[cut(row)..cut(row + 1)].to_vec()));
    }
    split
}

fn row_extent(row: &[Letter]) -> Rect {
    extent(row.iter().flatten())
}

fn width(rows: &[Vec<Letter>]) -> f64 {
    rows.iter().map(|row| row_extent(row).width()).fold(0.0, f64::max)
}

/// By how much these rows must be stretched to have a proportion.
fn stretch(rows: &[Vec<Letter>], proportion: f64) -> f64 {
    let gaps = (ROW_GAP + 0.12) * (rows.len() - 1) as f64;
    (proportion * width(rows) - gaps).max(0.01)
        / rows.iter().map(|row| row_extent(row).height()).sum::<f64>()
}

/// Row by row, and each row's letters from the left.
fn stacked(rows: &[Vec<Letter>], proportion: f64) -> Vec<Vec<Region>> {
    let tall = stretch(rows, proportion).clamp(STRETCH[0], STRETCH[1]);
    let mut top = 0.0;
    let mut stack = Vec::new();
    for row in rows {
        let ink = row_extent(row);
        let wide = (width(rows) / ink.width()).min(MAX_WIDENING);
        let at =
            Affine::scale_non_uniform(wide, tall) * Affine::translate((-ink.center().x, -ink.y0));
        let mut fat: Vec<_> =
            row.iter().map(|letter| fattened(&Region::filled(letter)).0.transformed(at)).collect();
        fat.retain(|letter| !letter.0.is_empty());
        fat.sort_by(|a, b| extent(a.contours()).x0.total_cmp(&extent(b.contours()).x0));
        let ink = extent(fat.iter().flat_map(Region::contours));
        stack.push(
            fat.iter()
                .map(|letter| letter.transformed(Affine::translate((0.0, top - ink.y0))))
                .collect(),
        );
        top += ink.height() + ROW_GAP;
    }
    stack
}

/// Where a level line first meets a letter's largest part, and where it leaves it.
fn span(letter: &Region, y: f64) -> Option<[f64; 2]> {
    let body = letter.0.iter().max_by(|a, b| extent(*a).area().total_cmp(&extent(*b).area()))?;
    let crossed = sides(&body[0]).filter(|[a, b]| (a.y <= y) != (b.y <= y));
    let xs = crossed.map(|[a, b]| a.x + (b.x - a.x) * (y - a.y) / (b.y - a.y));
    xs.map(|x| [x; 2]).reduce(|all, one| [all[0].min(one[0]), all[1].max(one[1])])
}

/// The shortest level bar from one letter to the next on its right.
fn bar(left: &Region, right: &Region) -> Option<Region> {
    let both = extent(left.contours()).intersect(
        extent(right.contours())
            .with_origin((extent(left.contours()).x0, extent(right.contours()).y0)),
    );
    let at_place = |place: u32| {
        let top = both.y0
            + 0.002
            + (both.height() - BAR - 0.004) * f64::from(place) / f64::from(BAR_PLACES);
        let mut bar = Rect { x0: f64::MAX, y0: top, x1: f64::MIN, y1: top + BAR };
        for y in [top + 0.25 * BAR, top + 0.75 * BAR] {
            bar.x0 = bar.x0.min(span(left, y)?[1] - 0.05);
            bar.x1 = bar.x1.max(span(right, y)?[0] + 0.05);
        }
        Some(bar)
    };
    let shortest =
        (0..=BAR_PLACES).filter_map(at_place).min_by_key(|bar| (bar.width() * 100.0) as i64)?;
    Some(Region::filled(&[corners(shortest).to_vec()]))
}

/// The same from one letter to the one below.
fn upright_bar(above: &Region, below: &Region) -> Option<Region> {
    let swap = Affine::new([0.0, 1.0, 1.0, 0.0, 0.0, 0.0]);
    Some(bar(&above.transformed(swap), &below.transformed(swap))?.transformed(swap).mended())
}

impl Outline {
    /// `proportion` is the height over the width that it should have.
    pub fn filling(text: &str, face: &Face, proportion: f64) -> Result<Self, Diagnostic> {
        within_limit(text, face)?;
        let count = text.chars().count();
        let misfit = |rows: &Vec<Vec<Letter>>| {
            let shortest = rows.iter().map(Vec::len).min().unwrap_or(1) as f64;
            let unevenness = rows.iter().map(Vec::len).max().unwrap_or(1) as f64 / shortest;
            libm::log(stretch(rows, proportion) / BEST_STRETCH).abs() + 1.5 * libm::log(unevenness)
        };
        let options =
            (1..=count).map(|rows| split(text, face, rows)).filter(|rows| !rows.is_empty());
        let rows = options.min_by(|a, b| misfit(a).total_cmp(&misfit(b))).ok_or_else(no_letters)?;

        // The chain winds to and fro, so that each bar is short.
        let mut chain: Vec<&Region> = Vec::new();
        let mut parts = Vec::new();
        let stack = stacked(&rows, proportion);
        for (at, row) in stack.iter().enumerate() {
            let before = chain.len();
            chain.extend(row);
            if at % 2 == 1 {
                chain[before..].reverse();
            }
            parts.extend(row.windows(2).filter_map(|two| bar(&two[0], &two[1])));
            parts.extend(
                chain
                    .get(before.wrapping_sub(1))
                    .zip(chain.get(before))
                    .and_then(|(above, below)| upright_bar(above, below)),
            );
        }
        let region =
            chain.iter().copied().chain(&parts).fold(Region::default(), |all, part| all.plus(part));
        let ends = chain.first().zip(chain.last()).ok_or_else(no_letters)?;

        let (outline, at) =
            Self::new(format!("the text \"{text}\""), TEXT_SALT.with_text(text), &region);
        let ends = [ends.0, ends.1].map(|letter| at.transform_rect_bbox(extent(letter.contours())));
        let ems = extent(region.contours()).width();
        Ok(Self { lettering: Some(Lettering { ends, ems, fills: true }), ..outline })
    }
}

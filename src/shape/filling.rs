//! Words that fill a page in tall or stacked letters. Bars join the letters in a chain, so that a
//! route from the first to the last passes through each.

use super::letters::{Letter, check_text, extent, fattened, letters, no_letters};
use super::region::Region;
use super::{Lettering, Outline, TEXT_SALT};
use crate::diagnostic::Diagnostic;
use crate::geometry::{Affine, Rect, corners, sides};
use crate::sorting::Sort;
use crate::text::Face;

/// The clear gap between rows, in ems.
const ROW_GAP: f64 = 0.17;
/// Letters look best at about this many times their natural height.
const BEST_STRETCH: f64 = 1.3;
/// Letters are never made shorter.
const MIN_STRETCH: f64 = 1.0;
/// Letters are made at most this many times as tall.
const MAX_STRETCH: f64 = 2.4;
/// A short row is widened by at most this factor.
const MAX_WIDENING: f64 = 1.5;
/// The thickness of the bar between two letters, in ems. It is less than that of their strokes.
const BAR_THICKNESS: f64 = 0.15;
/// How far a bar reaches into each letter, in ems.
const BAR_OVERLAP: f64 = 0.05;
/// The search for the best place for a bar goes down the letters in this many steps.
const BAR_STEPS: u32 = 40;

/// Splits the text into about `rows` rows of letters. Each word starts a row, and a long word is
/// cut evenly into several.
fn split(text: &str, face: &Face, rows: usize) -> Vec<Vec<Letter>> {
    let words: Vec<_> = text
        .split_whitespace()
        .map(|word| letters(&face.line(word)))
        .filter(|word| !word.is_empty())
        .collect();
    let max_row_length = words.iter().map(Vec::len).sum::<usize>().div_ceil(rows);
    let mut split = Vec::new();
    for word in &words {
        let word_rows = word.len().div_ceil(max_row_length);
        let cut = |row: usize| (row * word.len()).div_ceil(word_rows);
        split.extend((0..word_rows).map(|row| word[cut(row)..cut(row + 1)].to_vec()));
    }
    split
}

fn row_extent(row: &[Letter]) -> Rect {
    extent(row.iter().flatten())
}

fn width(rows: &[Vec<Letter>]) -> f64 {
    rows.iter().map(|row| row_extent(row).width()).fold(0.0, f64::max)
}

/// Returns the factor by which the letters must be made taller, so that the rows' height over their
/// width is `proportion`.
fn stretch(rows: &[Vec<Letter>], proportion: f64) -> f64 {
    let gaps = (ROW_GAP + 0.12) * (rows.len() - 1) as f64;
    (proportion * width(rows) - gaps).max(0.01)
        / rows.iter().map(|row| row_extent(row).height()).sum::<f64>()
}

/// Fattens and stretches the letters, and stacks their rows. Each row is returned from left to
/// right.
fn stacked(rows: &[Vec<Letter>], proportion: f64) -> Vec<Vec<Region>> {
    let y_scale = stretch(rows, proportion).clamp(MIN_STRETCH, MAX_STRETCH);
    let mut top = 0.0;
    let mut stack = Vec::new();
    for row in rows {
        let ink = row_extent(row);
        let x_scale = (width(rows) / ink.width()).min(MAX_WIDENING);
        let transform = Affine::scale_non_uniform(x_scale, y_scale)
            * Affine::translate((-ink.center().x, -ink.y0));
        let mut fat: Vec<_> = row
            .iter()
            .map(|letter| fattened(&Region::filled(letter)).0.transformed(transform))
            .collect();
        fat.retain(|letter| !letter.0.is_empty());
        fat.order_by(|a, b| extent(a.contours()).x0.total_cmp(&extent(b.contours()).x0));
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

/// Returns the x at which a horizontal line first meets a letter's largest part, and the x at which
/// it last leaves it.
fn span(letter: &Region, y: f64) -> Option<[f64; 2]> {
    let body = letter.0.iter().max_by(|a, b| extent(*a).area().total_cmp(&extent(*b).area()))?;
    let crossed = sides(&body[0]).filter(|[a, b]| (a.y <= y) != (b.y <= y));
    let xs = crossed.map(|[a, b]| a.x + (b.x - a.x) * (y - a.y) / (b.y - a.y));
    xs.map(|x| [x; 2]).reduce(|a, b| [a[0].min(b[0]), a[1].max(b[1])])
}

/// Returns the shortest horizontal bar from one letter to the next on its right.
fn bar(left: &Region, right: &Region) -> Option<Region> {
    let left_extent = extent(left.contours());
    let right_extent = extent(right.contours());
    // Sliding one box sideways onto the other gives the range of y that both letters cover.
    let both = left_extent.intersect(right_extent.with_origin((left_extent.x0, right_extent.y0)));
    let bar_at = |step: u32| {
        let top = both.y0
            + 0.002
            + (both.height() - BAR_THICKNESS - 0.004) * f64::from(step) / f64::from(BAR_STEPS);
        let mut bar = Rect { x0: f64::MAX, y0: top, x1: f64::MIN, y1: top + BAR_THICKNESS };
        for y in [top + 0.25 * BAR_THICKNESS, top + 0.75 * BAR_THICKNESS] {
            bar.x0 = bar.x0.min(span(left, y)?[1] - BAR_OVERLAP);
            bar.x1 = bar.x1.max(span(right, y)?[0] + BAR_OVERLAP);
        }
        Some(bar)
    };
    let shortest =
        (0..=BAR_STEPS).filter_map(bar_at).min_by_key(|bar| (bar.width() * 100.0) as i64)?;
    Some(Region::filled(&[corners(shortest).to_vec()]))
}

/// Returns the shortest vertical bar from one letter to the one below it.
fn upright_bar(above: &Region, below: &Region) -> Option<Region> {
    let swap = Affine::new([0.0, 1.0, 1.0, 0.0, 0.0, 0.0]);
    Some(bar(&above.transformed(swap), &below.transformed(swap))?.transformed(swap).mended())
}

/// Scores a way of splitting the text, where lower is better. It counts how far the letters are
/// from their best stretch, and how uneven the rows are.
fn misfit(rows: &[Vec<Letter>], proportion: f64) -> f64 {
    let shortest = rows.iter().map(Vec::len).min().unwrap_or(1) as f64;
    let unevenness = rows.iter().map(Vec::len).max().unwrap_or(1) as f64 / shortest;
    libm::log(stretch(rows, proportion) / BEST_STRETCH).abs() + 1.5 * libm::log(unevenness)
}

/// Returns the letters in the order of the chain, and the bars that join them. The chain winds to
/// and fro, so that each bar is short.
fn chained(stack: &[Vec<Region>]) -> (Vec<&Region>, Vec<Region>) {
    let mut chain: Vec<&Region> = Vec::new();
    let mut bars = Vec::new();
    for (index, row) in stack.iter().enumerate() {
        let row_start = chain.len();
        chain.extend(row);
        if index % 2 == 1 {
            chain[row_start..].reverse();
        }
        bars.extend(row.windows(2).filter_map(|pair| bar(&pair[0], &pair[1])));
        if row_start > 0
            && !row.is_empty()
            && let Some(bar) = upright_bar(chain[row_start - 1], chain[row_start])
        {
            bars.push(bar);
        }
    }
    (chain, bars)
}

impl Outline {
    /// Sets text to fill a space whose height over its width is `proportion`.
    pub fn filling(text: &str, face: &Face, proportion: f64) -> Result<Self, Diagnostic> {
        check_text(text, face)?;
        let count = text.chars().count();
        let options =
            (1..=count).map(|rows| split(text, face, rows)).filter(|rows| !rows.is_empty());
        let rows = options
            .min_by(|a, b| misfit(a, proportion).total_cmp(&misfit(b, proportion)))
            .ok_or_else(no_letters)?;

        let stack = stacked(&rows, proportion);
        let (chain, bars) = chained(&stack);
        let region =
            chain.iter().copied().chain(&bars).fold(Region::default(), |all, part| all.plus(part));
        let (Some(first), Some(last)) = (chain.first(), chain.last()) else {
            return Err(no_letters());
        };

        let (outline, transform) =
            Self::new(format!("the text \"{text}\""), TEXT_SALT.with_text(text), &region);
        let ends =
            [first, last].map(|letter| transform.transform_rect_bbox(extent(letter.contours())));
        let ems = extent(region.contours()).width();
        Ok(Self { lettering: Some(Lettering { ends, ems, fills: true }), ..outline })
    }
}

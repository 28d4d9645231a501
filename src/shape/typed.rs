//! A mask typed in a text file. Every character is a square, and is marked unless it is a space,
//! `.`, `·`, `_`, `-`, `0` or `"`. In a mask saved from a spreadsheet, every field is a square.

use super::Use;
use super::mask::{SAMPLES, resampled};
use super::silhouette::silhouette;
use super::trace::Samples;
use crate::diagnostic::Diagnostic;

/// The largest width or height of a mask, in squares.
const MAX_SIDE: usize = 1000;
const SEPARATORS: [char; 3] = [',', ';', '\t'];

/// A mask without the blank rows and columns around its drawing, since those must not change the
/// shape.
pub struct TypedMask {
    rows: Vec<Vec<bool>>,
    /// The first column of `rows` that has a mark.
    left: usize,
    width: usize,
}

fn is_mark(letter: char) -> bool {
    !letter.is_whitespace() && !".·_-0\"".contains(letter)
}

fn read_rows(name: &str, text: &str) -> Result<Vec<Vec<bool>>, Diagnostic> {
    let lines: Vec<_> = text.lines().flat_map(|line| line.split('\r')).collect();
    let mut fields = lines.iter().flat_map(|line| line.split(SEPARATORS));
    let is_table = fields.all(|field| field.trim().trim_matches('"').chars().count() <= 1);
    let mut rows = Vec::new();
    for (line, number) in lines.iter().zip(1..) {
        if is_table {
            rows.push(line.split(SEPARATORS).map(|field| field.contains(is_mark)).collect());
        } else if line.trim_end().contains('\t') {
            let cause = format!("line {number} of {name} has a tab, whose width is unknown");
            return Err(Diagnostic::error("bad-shape", cause).advise("use spaces or dots instead"));
        } else {
            rows.push(line.chars().map(is_mark).collect());
        }
    }
    Ok(rows)
}

impl TypedMask {
    pub fn read(name: &str, text: &str) -> Result<Self, Diagnostic> {
        let mut rows = read_rows(name, text)?;
        let is_marked = |row: &Vec<bool>| row.contains(&true);
        rows.truncate(rows.iter().rposition(is_marked).map_or(0, |last| last + 1));
        rows.drain(..rows.iter().position(is_marked).unwrap_or(0));
        let left =
            rows.iter().filter_map(|row| row.iter().position(|&mark| mark)).min().unwrap_or(0);
        let right =
            rows.iter().filter_map(|row| row.iter().rposition(|&mark| mark)).max().unwrap_or(0);
        let width = right + 1 - left;
        if rows.len().max(width) > MAX_SIDE {
            let cause =
                format!("{name} is larger than the limit of {MAX_SIDE} characters each way");
            return Err(
                Diagnostic::error("limit", cause).advise("draw it smaller, or save it as a PNG")
            );
        }
        Ok(Self { rows, left, width })
    }

    fn is_set(&self, x: usize, y: usize) -> bool {
        self.rows.get(y).and_then(|row| row.get(self.left + x)) == Some(&true)
    }

    fn marks(&self) -> usize {
        self.rows.iter().flatten().filter(|&&mark| mark).count()
    }

    /// Returns the number of samples along a square's side.
    fn zoom(&self) -> usize {
        SAMPLES.div_ceil(self.width.max(self.rows.len()))
    }

    pub fn samples(&self, wanted: Use) -> Samples {
        let shade = |x, y| 255 * u8::from(self.is_set(x, y) != (wanted == Use::Light));
        let zoom = self.zoom();
        if wanted != Use::Silhouette {
            return resampled(self.width, self.rows.len(), shade);
        }
        // Squares that meet only at their corners are fattened until they join.
        let zoomed = |x, y| shade(x / zoom, y / zoom);
        silhouette(&Samples::padded(self.width * zoom, self.rows.len() * zoom, 1, zoomed), zoom / 3)
    }

    /// Whether the marks look like the corners that are cut off a rectangle, as in some maze books.
    pub fn is_negative(&self) -> bool {
        let [right, bottom] = [self.width, self.rows.len()].map(|side| side.saturating_sub(1));
        [0, right].iter().all(|&x| self.is_set(x, 0) && self.is_set(x, bottom))
            && !self.is_set(right / 2, 0)
            && 3 * self.marks() < self.width * self.rows.len()
    }

    /// Whether at least two marks, and more than one in 30, have no neighbour along any side. Such
    /// marks can touch others only at their corners.
    pub fn has_diagonals(&self) -> bool {
        let mut lone = 0;
        for y in 0..self.rows.len() {
            for x in (0..self.width).filter(|&x| self.is_set(x, y)) {
                let has_left = x > 0 && self.is_set(x - 1, y);
                let has_above = y > 0 && self.is_set(x, y - 1);
                let has_neighbour =
                    has_left || has_above || self.is_set(x + 1, y) || self.is_set(x, y + 1);
                if !has_neighbour {
                    lone += 1;
                }
            }
        }
        lone >= 2 && 30 * lone > self.marks()
    }
}

//! Where the parts of a cryptogram stand. Lengths are in cells, each of which holds one letter.

use super::v1::{Puzzle, printed_words};
use crate::geometry::{Rect, Size};
use crate::puzzles::drawing::{cell_in, wrap_words};

/// In large print, symbols and prose fill more of their cells, so that the cells can be smaller.
const LARGE_PRINT_GROWTH: f64 = 1.19;
pub const SPACE: f64 = 0.75;
const SIGN_WIDTH: f64 = 0.55;
pub const LINE_PITCH: f64 = 2.7;
/// A key's rows, and each letter of an alphabet to cross off.
pub const KEY_ROW: f64 = 2.3;
pub const ALPHABET_PITCH: f64 = 0.9;
pub const ALPHABET_ROW: f64 = 1.15;
const GAP: f64 = 0.6;
/// About how wide a character of prose is, and how high a line.
const PROSE_CHARACTER: f64 = 0.4;
const PROSE_LINE: f64 = 1.0;
const MIN_COLUMNS: usize = 9;
const MAX_COLUMNS: usize = 44;
/// Cells of this many points are easy to write in, without a key and with a child's.
const ROOMY_CELLS: [f64; 2] = [27.0, 38.0];

/// Where the parts stand, from the top.
pub struct Layout {
    pub key: Rect,
    pub clue: Rect,
    pub lines: Rect,
    pub author: Rect,
    pub alphabet: Rect,
}

impl Layout {
    pub fn size(&self) -> Size {
        Size::new(self.alphabet.x1, self.alphabet.y1)
    }
}

pub fn cell_width(cell: &str) -> f64 {
    if cell.starts_with(char::is_alphanumeric) { 1.0 } else { SIGN_WIDTH }
}

pub fn word_widths(words: &[Vec<String>]) -> Vec<f64> {
    words.iter().map(|word| word.iter().map(|cell| cell_width(cell)).sum()).collect()
}

pub fn prose_height(characters: usize, width: f64) -> f64 {
    // A text that wraps leaves some of each line unused.
    let fits_one_line = PROSE_CHARACTER * characters as f64 <= width;
    let usable = if fits_one_line { width } else { width - 2.0 };
    PROSE_LINE * (PROSE_CHARACTER * characters as f64 / usable).ceil()
}

impl Puzzle {
    pub fn growth(&self) -> f64 {
        if self.look.is_large_print { LARGE_PRINT_GROWTH } else { 1.0 }
    }

    pub fn has_alphabet(&self) -> bool {
        !self.look.has_key && !self.look.is_large_print
    }

    pub fn key_columns(&self, width: f64) -> usize {
        let rows = self.code.len().div_ceil(width as usize);
        self.code.len().div_ceil(rows.max(1)).max(1)
    }

    pub fn alphabet_columns(&self, width: f64) -> usize {
        self.key_columns(width / ALPHABET_PITCH)
    }

    fn layout_at(&self, width: f64, widths: &[f64], clue: Option<&String>) -> Layout {
        let mut top = 0.0;
        let mut band = |height: f64, gap: f64| {
            let area = Rect::new(0.0, top, width, top + height);
            top += if height > 0.0 { height + gap } else { 0.0 };
            area
        };
        let prose = |text: Option<&String>| {
            text.map_or(0.0, |text| {
                self.growth() * prose_height(text.chars().count() + 2, width / self.growth())
            })
        };
        let rows = |columns: usize, is_wanted: bool| {
            if is_wanted { self.code.len().div_ceil(columns) as f64 } else { 0.0 }
        };
        let lines = wrap_words(widths, SPACE, width).last().map_or(0, |(line, _)| line + 1);
        Layout {
            key: band(KEY_ROW * rows(self.key_columns(width), self.look.has_key), 1.5 * GAP),
            clue: band(prose(clue), GAP / 2.0),
            lines: band(LINE_PITCH * lines as f64, 0.0),
            author: band(prose(self.author.as_ref()), GAP / 2.0),
            alphabet: band(
                ALPHABET_ROW * rows(self.alphabet_columns(width), self.has_alphabet()),
                0.0,
            ),
        }
    }

    /// Returns the width at which a text gets the largest cells, up to a roomy size.
    fn best_width(&self, widths: &[f64], clue: Option<&String>) -> f64 {
        let roomy = ROOMY_CELLS[usize::from(self.look.has_key)];
        let cell = |width: f64| {
            cell_in(self.layout_at(width, widths, clue).size(), self.look.room).min(roomy)
        };
        let mut best = widths.iter().copied().fold(MIN_COLUMNS as f64, f64::max).ceil();
        for width in (best as usize + 1..=MAX_COLUMNS).map(|columns| columns as f64) {
            if cell(width) >= cell(best) {
                best = width;
            }
        }
        best
    }

    pub fn layout(&self, words: &[Vec<String>]) -> Layout {
        let widths = word_widths(words);
        let width = match &self.look.longest {
            Some(longest) => self.best_width(
                &word_widths(&printed_words(&longest.text, self.look.speller)),
                longest.clue.as_ref(),
            ),
            None => self.best_width(&widths, self.clue.as_ref()),
        };
        self.layout_at(widths.iter().copied().fold(width, f64::max), &widths, self.clue.as_ref())
    }

    /// Returns its size with a line to spare, since a shorter built-in text may wrap worse.
    pub fn largest_size(&self) -> Size {
        let spare = if self.look.longest.is_some() { LINE_PITCH } else { 0.0 };
        self.layout(&self.words()).size() + Size::new(0.0, spare)
    }
}

//! The digits and pencil marks in a lesson's diagram.

use super::grid::CellGrid;
use super::lettering::Lettering;
use crate::draw::{Colour, Path, Shape};
use crate::geometry::{Affine, scale_of};
use crate::style::{Canvas, THINNEST};

/// The width of a digit and a space, in ems.
const MARK_PITCH: f64 = 0.83;

/// One cell of a diagram.
#[derive(Clone, Copy, Default)]
pub struct Mark<'a> {
    pub is_shaded: bool,
    pub is_ringed: bool,
    pub digit: &'a str,
    pub kept: &'a str,
    pub struck: &'a str,
}

/// The size of a diagram's digits and pencil marks, and how far below a cell's middle the digits, the
/// kept marks and the struck ones stand. All are in cells.
#[derive(Clone, Copy)]
pub struct Pencil {
    pub digit: f64,
    pub mark: f64,
    pub drops: [f64; 3],
}

impl<'a> Mark<'a> {
    /// Reads a token. `5` is a digit, `!` rings what the technique finds, `(25` are pencil marks,
    /// `/3` are marks to rub out, `*` shades the cell, and `.` is nothing.
    pub fn read(token: &'a str) -> Self {
        let (rest, struck) = token.split_once('/').unwrap_or((token, ""));
        let (rest, kept) = rest.split_once('(').unwrap_or((rest, ""));
        Self {
            is_shaded: token.starts_with('*'),
            is_ringed: token.contains('!'),
            digit: rest.trim_start_matches(['*', '!', '.']),
            kept,
            struck,
        }
    }
}

/// Without spaces, the marks 1 and 2 would read as twelve.
fn spaced(marks: &str) -> String {
    Vec::from_iter(marks.chars().map(String::from)).join(" ")
}

impl Pencil {
    /// For cells that have nothing else in them.
    pub const PLAIN: Self = Self { digit: 0.6, mark: 0.4, drops: [0.0, -0.2, 0.21] };

    pub fn shade(canvas: &mut Canvas<'_>, grid: CellGrid, transform: Affine, marks: &[Mark<'_>]) {
        if let Some(wash) = canvas.wash(canvas.palette.accent) {
            grid.shade(
                canvas,
                transform,
                (0..marks.len()).filter(|&cell| marks[cell].is_shaded),
                wash,
            );
        }
    }

    pub fn write(
        self,
        canvas: &mut Canvas<'_>,
        grid: CellGrid,
        transform: Affine,
        marks: &[Mark<'_>],
    ) {
        let mut write = |part: fn(&Mark<'_>) -> String, is_bold: bool, size: f64, drop: f64| {
            let texts: Vec<_> = marks.iter().map(part).collect();
            let face = &canvas.style.figures[usize::from(is_bold)];
            let lettering =
                Lettering::new(face, size, "1", grid.centred(texts.iter().map(String::as_str)));
            lettering.draw(canvas, transform * Affine::translate((0.0, drop)), Colour::BLACK);
        };
        write(|mark| mark.digit.to_owned(), true, self.digit, self.drops[0]);
        write(|mark| spaced(mark.kept), true, self.mark, self.drops[1]);
        write(|mark| spaced(mark.struck), false, self.mark, self.drops[2]);

        let strokes = Shape::new(self.rings_and_strikes(grid, marks)).placed(transform);
        canvas.add(
            strokes.stroked(canvas.palette.route, (0.022 * scale_of(transform)).max(THINNEST)),
        );
    }

    /// Returns the rings around found digits, and the lines through marks that are rubbed out.
    fn rings_and_strikes(self, grid: CellGrid, marks: &[Mark<'_>]) -> Path {
        let mut strokes = Path::default();
        for (index, mark) in marks.iter().enumerate() {
            let middle = grid.cell(index).center();
            if mark.is_ringed && !mark.digit.is_empty() {
                let ring = Path::circle(middle + (0.0, self.drops[0]), self.digit / 1.5);
                strokes.append(&ring, Affine::IDENTITY);
            }
            for index in 0..mark.struck.len() {
                let across = (index as f64 + 0.5 - mark.struck.len() as f64 / 2.0) * MARK_PITCH;
                let middle = middle + (across * self.mark, self.drops[2]);
                let reach = (0.36 * self.mark, -0.3 * self.mark);
                strokes.add_line(&[middle - reach, middle + reach]);
            }
        }
        strokes
    }
}

#[cfg(test)]
impl Mark<'_> {
    /// Returns the digits that its cell may hold before its technique is used, and after.
    pub fn before_and_after(&self, all: u16) -> [u16; 2] {
        let set = |text: &str| text.bytes().fold(0, |set, digit| set | 1 << (digit - b'0'));
        match set(self.digit) | set(self.kept) {
            0 => [all; 2],
            after if self.is_ringed => [all, after],
            after => [after | set(self.struck), after],
        }
    }
}

//! Letters and digits in the cells of a grid. A grid's own unit is the cell.

use std::sync::Arc;

use crate::draw::{Colour, Glyph, Item, Line, Path, Run, Shape, Text};
use crate::geometry::{Affine, Rect, Vec2, scale_of};
use crate::style::{Canvas, LEAST_TYPE};
use crate::text::Face;

/// Each row is one line of text, which keeps a large book's memory and file small.
#[derive(Debug)]
pub struct Lettering {
    rows: Vec<Arc<Line>>,
    /// The type's size, in cells.
    size: f64,
    /// How far the baseline is below a cell's middle, in cells.
    baseline: f64,
}

impl Lettering {
    /// `cells` come row by row. They are centred on the height of `like`, such as "H" or "x".
    pub fn new(face: &Face, size: f64, like: &str, width: usize, cells: &[&str]) -> Self {
        let middle = face.line(like).ink.unwrap_or_default().center().y;
        let rows = cells.chunks(width).map(|row| Arc::new(spaced(face, row, 1.0 / size))).collect();
        Self { rows, size, baseline: -middle * size }
    }

    /// Type that would be too small for a printer is drawn as shapes, as in a cover's samples.
    pub fn draw(&self, canvas: &mut Canvas<'_>, at: Affine, colour: Colour) {
        let is_type = self.size * scale_of(at) >= LEAST_TYPE - 1e-9;
        let mut shapes = Path::default();
        for (row, line) in self.rows.iter().enumerate().filter(|(_, line)| line.ink.is_some()) {
            let at = at
                * Affine::translate((0.0, row as f64 + 0.5 + self.baseline))
                * Affine::scale(self.size);
            if is_type {
                let colour = canvas.text_ink(colour);
                canvas.add(Item::Text(Text { line: line.clone(), at, colour }));
            } else {
                shapes.append(&line.outline(), at);
            }
        }
        if !shapes.is_empty() {
            canvas.add(Shape::new(shapes).filled(colour));
        }
    }
}

/// The texts `pitch` ems apart, each with its ink in the middle of its cell.
fn spaced(face: &Face, texts: &[&str], pitch: f64) -> Line {
    let mut row = Line { advance: pitch * texts.len() as f64, ..Line::default() };
    for (column, text) in texts.iter().enumerate().filter(|(_, text)| !text.is_empty()) {
        let own = face.line(text);
        let Some(ink) = own.ink else { continue };
        let shift = Vec2::new((column as f64 + 0.5) * pitch - ink.center().x, 0.0);
        let offset = row.text.len() as u32;
        row.text += text;
        row.ink = Some(row.ink.map_or(ink + shift, |all| all.union(ink + shift)));
        for run in &own.runs {
            let moved = run.glyphs.iter().map(|glyph| Glyph {
                id: glyph.id,
                at: glyph.at + shift,
                cluster: glyph.cluster.start + offset..glyph.cluster.end + offset,
            });
            match row.runs.last_mut().filter(|last| Arc::ptr_eq(&last.font, &run.font)) {
                Some(last) => last.glyphs.extend(moved),
                None => row.runs.push(Run { font: run.font.clone(), glyphs: moved.collect() }),
            }
        }
    }
    for run in &mut row.runs {
        run.glyphs.shrink_to_fit();
    }
    row.runs.shrink_to_fit();
    row
}

pub fn cell_rect(row: usize, column: usize) -> Rect {
    Rect::from_origin_size((column as f64, row as f64), (1.0, 1.0))
}

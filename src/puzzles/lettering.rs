//! Letters and digits in the cells of a grid. A grid's own unit is the cell.

use std::sync::Arc;

use crate::draw::{Colour, Glyph, Item, Line, Path, Run, Shape, Text};
use crate::geometry::{Affine, Rect, Vec2, scale_of};
use crate::style::{Canvas, MIN_TYPE};
use crate::text::Face;

/// A whole grid is one piece of text, which keeps a large book's memory and file small.
#[derive(Debug)]
pub struct Lettering {
    line: Arc<Line>,
    /// The type's size, in cells.
    size: f64,
}

impl Lettering {
    /// `cells` come row by row. They are centred on the height of `like`, such as "H" or "x".
    pub fn new(face: &Face, size: f64, like: &str, width: usize, cells: &[&str]) -> Self {
        let half_height = face.line(like).ink.unwrap_or_default().center().y;
        let mut line = Line { advance: width as f64 / size, ..Line::default() };
        for (cell, text) in cells.iter().enumerate().filter(|(_, text)| !text.is_empty()) {
            let own = face.line(text);
            let Some(ink) = own.ink else { continue };
            let middle = cell_rect(cell / width, cell % width).center().to_vec2() / size;
            append(&mut line, &own, middle - Vec2::new(ink.center().x, half_height));
        }
        for run in &mut line.runs {
            run.glyphs.shrink_to_fit();
        }
        line.runs.shrink_to_fit();
        Self { line: Arc::new(line), size }
    }

    /// Type that would be too small for a printer is drawn as shapes, as in a cover's samples.
    pub fn draw(&self, canvas: &mut Canvas<'_>, at: Affine, colour: Colour) {
        if self.line.ink.is_none() {
            return;
        }
        let at = at * Affine::scale(self.size);
        if scale_of(at) >= MIN_TYPE - 1e-9 {
            let colour = canvas.text_ink(colour);
            canvas.add(Item::Text(Text { line: self.line.clone(), at, colour }));
        } else {
            let mut shapes = Path::default();
            shapes.append(&self.line.outline(), at);
            canvas.add(Shape::new(shapes).filled(colour));
        }
    }
}

/// Adds a cell's text, `shift` ems from the grid's corner.
fn append(all: &mut Line, own: &Line, shift: Vec2) {
    let offset = all.text.len() as u32;
    all.text += &own.text;
    all.ink = all.ink.into_iter().chain(own.ink.map(|ink| ink + shift)).reduce(|a, b| a.union(b));
    for run in &own.runs {
        let moved = run.glyphs.iter().map(|glyph| Glyph {
            id: glyph.id,
            at: glyph.at + shift,
            cluster: glyph.cluster.start + offset..glyph.cluster.end + offset,
        });
        match all.runs.last_mut().filter(|last| Arc::ptr_eq(&last.font, &run.font)) {
            Some(last) => last.glyphs.extend(moved),
            None => all.runs.push(Run { font: run.font.clone(), glyphs: moved.collect() }),
        }
    }
}

pub fn cell_rect(row: usize, column: usize) -> Rect {
    Rect::from_origin_size((column as f64, row as f64), (1.0, 1.0))
}

//! Letters and digits in cells.

use std::sync::{Arc, Mutex, PoisonError};

use crate::draw::{Colour, Glyph, Item, Line, Path, Run, Shape, Text};
use crate::geometry::{Affine, Point, Vec2, scale_of};
use crate::style::{Canvas, MIN_TYPE};
use crate::text::Face;

/// The texts of many cells as one piece of text, which keeps a large book's memory and file small.
#[derive(Clone, Debug)]
pub struct Lettering {
    line: Arc<Line>,
    /// The size of the type, in cells.
    size: f64,
}

impl Lettering {
    /// Centres each text on its point. Vertically, all are centred as the letter `like` would be,
    /// such as "H" or "x", so that they share a baseline.
    pub fn new<'a>(
        face: &Face,
        size: f64,
        like: &str,
        texts: impl IntoIterator<Item = (Point, &'a str)>,
    ) -> Self {
        let half_height = face.line(like).ink.unwrap_or_default().center().y;
        let mut line = Line::default();
        for (middle, text) in texts.into_iter().filter(|(_, text)| !text.is_empty()) {
            let part = face.line(text);
            let Some(ink) = part.ink else { continue };
            let shift = middle.to_vec2() / size - Vec2::new(ink.center().x, half_height);
            append(&mut line, &part, shift);
        }
        line.advance = line.ink.map_or(0.0, |ink| ink.x1);
        for run in &mut line.runs {
            run.glyphs.shrink_to_fit();
        }
        line.runs.shrink_to_fit();
        Self { line: Arc::new(line), size }
    }

    pub fn draw(&self, canvas: &mut Canvas<'_>, transform: Affine, colour: Colour) {
        let at = transform * Affine::scale(self.size);
        add_text(canvas, Text { line: self.line.clone(), transform: at, colour });
    }
}

/// A puzzle's letters, which are set once for all its drawings in a book. The puzzle may be kept for
/// another book, and is then set in that one's face.
#[derive(Debug, Default)]
pub struct KeptLettering(Mutex<Option<(usize, Lettering)>>);

impl KeptLettering {
    pub fn get(&self, face: &Face, set: impl FnOnce() -> Lettering) -> Lettering {
        let mut kept = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        kept.take_if(|(id, _)| *id != face.id);
        kept.get_or_insert_with(|| (face.id, set())).1.clone()
    }
}

/// Adds text to the canvas. If it is too small for a printer's rules, as in a cover's samples, it
/// is drawn as shapes.
pub fn add_text(canvas: &mut Canvas<'_>, text: Text) {
    if text.line.ink.is_none() {
        return;
    }
    if scale_of(text.transform) >= MIN_TYPE - 1e-9 {
        canvas.add(Item::Text(Text { colour: canvas.text_ink(text.colour), ..text }));
    } else {
        let mut shapes = Path::default();
        shapes.append(&text.line.outline(), text.transform);
        canvas.add(Shape::new(shapes).filled(text.colour));
    }
}

/// Adds one cell's text to the whole, `shift` ems from the figure's corner.
fn append(whole: &mut Line, part: &Line, shift: Vec2) {
    let offset = whole.text.len() as u32;
    whole.text += &part.text;
    if let Some(ink) = part.ink.map(|ink| ink + shift) {
        whole.ink = Some(whole.ink.map_or(ink, |so_far| so_far.union(ink)));
    }
    for run in &part.runs {
        let moved = run.glyphs.iter().map(|glyph| Glyph {
            id: glyph.id,
            position: glyph.position + shift,
            cluster: glyph.cluster.start + offset..glyph.cluster.end + offset,
        });
        match whole.runs.last_mut() {
            Some(last) if Arc::ptr_eq(&last.font, &run.font) => last.glyphs.extend(moved),
            _ => whole.runs.push(Run { font: run.font.clone(), glyphs: moved.collect() }),
        }
    }
}

/// Returns the text of a digit, which is empty for 0.
pub fn digit_text(digit: u8) -> &'static str {
    ["", "1", "2", "3", "4", "5", "6", "7", "8", "9"][usize::from(digit)]
}

//! Words as outlines, in fat, spaced letters.

use super::region::Region;
use super::{Lettering, Outline, TEXT_SALT};
use crate::diagnostic::Diagnostic;
use crate::draw::Line;
use crate::geometry::{Affine, Point, Rect, bounds, distance, sides};
use crate::sorting::Sort;
use crate::text::Face;

pub const MAX_LETTERS: usize = 60;
/// The thickness that strokes are fattened towards, in ems.
pub const STROKE: f64 = 0.215;
/// The space that is added between letters, in ems.
const TRACKING: f64 = 0.15;
/// The gap between lines, in ems.
const LINE_GAP: f64 = 0.42;
/// Words share a line up to this many letters.
const MAX_LINE_LETTERS: usize = 9;

/// The contours of one letter with its accents.
pub type Letter = Vec<Vec<Point>>;

impl Outline {
    pub fn from_text(text: &str, face: &Face) -> Result<Self, Diagnostic> {
        check_text(text, face)?;
        let letters = lay_out(text, face);
        let thin = Region::filled(&letters.concat());
        let has_ink = thin.area() > 0.0;
        let (Some(first), Some(last), true) = (letters.first(), letters.last(), has_ink) else {
            return Err(no_letters());
        };
        let (region, growth) = fattened(&thin);
        let (outline, transform) =
            Self::new(format!("the text \"{text}\""), TEXT_SALT.with_text(text), &region);
        let ends = [first, last]
            .map(|letter| transform.transform_rect_bbox(extent(letter).inflate(growth, growth)));
        let ems = extent(region.contours()).width();
        Ok(Self { lettering: Some(Lettering { ends, ems, fills: false }), ..outline })
    }
}

/// Returns the letters of `text` in reading order, in centred lines one below another.
fn lay_out(text: &str, face: &Face) -> Vec<Letter> {
    let mut placed = Vec::new();
    let mut top = 0.0;
    for line in lines(text) {
        let mut letters = letters(&face.line(&line));
        let ink = extent(letters.iter().flatten());
        let shift = Point::new(0.0, top) - Point::new(ink.center().x, ink.y0);
        for point in letters.iter_mut().flatten().flatten() {
            *point += shift;
        }
        top += ink.height() + LINE_GAP;
        placed.extend(letters);
    }
    placed
}

/// Fails if the text has a character that no font has, or is too long.
pub fn check_text(text: &str, face: &Face) -> Result<(), Diagnostic> {
    face.check(text)?;
    if text.chars().count() > MAX_LETTERS {
        let message = format!("a text shape can have at most {MAX_LETTERS} characters");
        return Err(Diagnostic::error("limit", message).advise("use a word or two"));
    }
    Ok(())
}

pub fn no_letters() -> Diagnostic {
    Diagnostic::error("empty-shape", "this text has no letters to cut a puzzle from")
        .advise("write a name, a word or a number")
}

/// Thickens the strokes of letters. Returns the result, and how far each edge has moved outward.
pub fn fattened(thin: &Region) -> (Region, f64) {
    let perimeter: f64 =
        thin.contours().flat_map(|contour| sides(contour)).map(|[a, b]| distance(a, b)).sum();
    let mean_stroke = 2.0 * thin.area() / perimeter;
    let growth = ((STROKE - mean_stroke) / 2.0).clamp(0.005, 0.065);
    // Only the outer edges move, so that the holes of O and B stay whole.
    (thin.grown(growth, 0.0, 1.0).thinned(0.001).mended(), growth)
}

pub fn extent<'a>(contours: impl IntoIterator<Item = &'a Vec<Point>>) -> Rect {
    bounds(contours.into_iter().flatten().copied())
}

/// Breaks the text into short lines, at its line breaks and after spaces and hyphens.
fn lines(text: &str) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for typed in text.lines() {
        for (index, word) in typed.split_inclusive([' ', '-']).enumerate() {
            let fits =
                |line: &String| line.chars().chain(word.trim().chars()).count() <= MAX_LINE_LETTERS;
            match lines.last_mut() {
                Some(line) if index > 0 && fits(line) => line.push_str(word),
                _ => lines.push(word.to_owned()),
            }
        }
    }
    lines.retain(|line| !line.trim().is_empty());
    lines
}

/// Returns a line's letters in reading order.
pub fn letters(line: &Line) -> Vec<Letter> {
    let mut by_offset: Vec<(u32, Letter)> = Vec::new();
    let mut tracking = 0.0;
    for run in &line.runs {
        for glyphs in run.glyphs.chunk_by(|a, b| a.cluster == b.cluster) {
            let contours = glyphs.iter().flat_map(|glyph| {
                let transform = Affine::translate((glyph.position.x + tracking, glyph.position.y));
                run.font.outline(glyph.id).transformed(transform).flattened(0.001)
            });
            by_offset.push((glyphs[0].cluster.start, contours.collect()));
            // From Arabic to the scripts of India, letters join and must not be pulled apart.
            let joins = line.text_of(&glyphs[0]).contains(|c| ('\u{600}'..'\u{e00}').contains(&c));
            tracking += if joins { 0.0 } else { TRACKING };
        }
    }
    by_offset.order_by_key(|(start, _)| *start);
    by_offset.into_iter().map(|(_, letter)| letter).filter(|letter| !letter.is_empty()).collect()
}

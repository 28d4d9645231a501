//! Words as outlines, in fat, spaced letters.

use super::region::Region;
use super::{Lettering, Outline, TEXT_SALT};
use crate::diagnostic::Diagnostic;
use crate::draw::Line;
use crate::geometry::{Affine, Point, Rect, bounds, distance, sides};
use crate::text::Face;

pub const MAX_LETTERS: usize = 60;
/// In ems: how thick strokes become, and what is added between letters and between lines.
pub const STROKE: f64 = 0.215;
const TRACKING: f64 = 0.15;
const LINE_GAP: f64 = 0.42;
/// Words share a line up to this many letters.
const LINE_LETTERS: usize = 9;

/// The contours of one letter with its accents.
pub type Letter = Vec<Vec<Point>>;

impl Outline {
    pub fn from_text(text: &str, face: &Face) -> Result<Self, Diagnostic> {
        within_limit(text, face)?;
        let (mut all, mut top): (Vec<Letter>, f64) = (Vec::new(), 0.0);
        for line in lines(text) {
            let mut letters = letters(&face.line(&line));
            let ink = extent(letters.iter().flatten());
            let shift = Point::new(0.0, top) - Point::new(ink.center().x, ink.y0);
            for point in letters.iter_mut().flatten().flatten() {
                *point += shift;
            }
            top += ink.height() + LINE_GAP;
            all.extend(letters);
        }
        let thin = Region::filled(&all.concat());
        let (Some(first), Some(last), true) = (all.first(), all.last(), thin.area() > 0.0) else {
            return Err(no_letters());
        };
        let (region, fat) = fattened(&thin);
        let (outline, at) =
            Self::new(format!("the text \"{text}\""), TEXT_SALT.with_text(text), &region);
        let ends = [first, last].map(|one| at.transform_rect_bbox(extent(one).inflate(fat, fat)));
        let ems = extent(region.contours()).width();
        Ok(Self { lettering: Some(Lettering { ends, ems, fills: false }), ..outline })
    }
}

pub fn within_limit(text: &str, face: &Face) -> Result<(), Diagnostic> {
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

/// With thicker strokes, and by how much each side has moved.
pub fn fattened(thin: &Region) -> (Region, f64) {
    let edge: f64 = thin.contours().flat_map(|one| sides(one)).map(|[a, b]| distance(a, b)).sum();
    let fat = ((STROKE - 2.0 * thin.area() / edge) / 2.0).clamp(0.005, 0.065);
    // Only outward, so that the holes of O and B stay whole.
    (thin.grown(fat, 0.0, 1.0).thinned(0.001).mended(), fat)
}

pub fn extent<'a>(contours: impl IntoIterator<Item = &'a Vec<Point>>) -> Rect {
    bounds(contours.into_iter().flatten().copied())
}

fn lines(text: &str) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for typed in text.lines() {
        for (at, word) in typed.split_inclusive([' ', '-']).enumerate() {
            let fits =
                |line: &String| line.chars().chain(word.trim().chars()).count() <= LINE_LETTERS;
            match lines.last_mut() {
                Some(line) if at > 0 && fits(line) => line.push_str(word),
                _ => lines.push(word.to_owned()),
            }
        }
    }
    lines.retain(|line| !line.trim().is_empty());
    lines
}

/// A line's letters in reading order.
pub fn letters(line: &Line) -> Vec<Letter> {
    let mut found: Vec<(u32, Letter)> = Vec::new();
    let mut added = 0.0;
    for run in &line.runs {
        for glyphs in run.glyphs.chunk_by(|a, b| a.cluster == b.cluster) {
            let contours = glyphs.iter().flat_map(|glyph| {
                let at = Affine::translate((glyph.at.x + added, glyph.at.y));
                run.font.outline(glyph.id).transformed(at).flattened(0.001)
            });
            found.push((glyphs[0].cluster.start, contours.collect()));
            // From Arabic to the scripts of India, letters join and must not be pulled apart.
            let joins = line.text_of(&glyphs[0]).contains(|c| ('\u{600}'..'\u{e00}').contains(&c));
            added += if joins { 0.0 } else { TRACKING };
        }
    }
    found.sort_by_key(|(start, _)| *start);
    found.into_iter().map(|(_, letter)| letter).filter(|letter| !letter.is_empty()).collect()
}

//! Finds text and pictures that run into each other, or into lines.

use crate::draw::{Item, Page, Text, raster};
use crate::geometry::{Affine, Rect};

const ZOOM: f64 = 2.0;
/// Text whose glyphs stand this many ems apart from top to bottom is the lettering of a grid.
const MIN_LETTERING_HEIGHT: f64 = 2.0;
/// So is text in one row, if its glyphs stand this many ems apart.
const MIN_LETTERING_PITCH: f64 = 1.5;
/// Shades of ground that differ by less than this count as one.
const PLAIN_GROUND: u8 = 60;

/// A line of text, a picture, or one letter of a grid.
struct Subject {
    name: String,
    ink: Rect,
    /// The index of the item that it belongs to.
    item: usize,
    is_in_grid: bool,
}

fn letters(text: &Text, item: usize) -> Vec<Subject> {
    let mut letters = Vec::new();
    for run in &text.line.runs {
        for glyph in &run.glyphs {
            let ink = run.font.outline(glyph.id).bounds() + glyph.position.to_vec2();
            let name = text.line.text_of(glyph).to_owned();
            letters.push(Subject {
                name,
                ink: text.transform.transform_rect_bbox(ink),
                item,
                is_in_grid: true,
            });
        }
    }
    letters
}

fn is_lettering(text: &Text) -> bool {
    let glyphs = text.line.runs.iter().flat_map(|run| &run.glyphs);
    let lefts: Vec<_> = glyphs.map(|glyph| glyph.position.x).take(2).collect();
    text.line.ink.is_some_and(|ink| ink.height() > MIN_LETTERING_HEIGHT)
        || matches!(lefts[..], [first, second] if second - first > MIN_LETTERING_PITCH)
}

fn subjects(page: &Page) -> Vec<Subject> {
    let mut subjects = Vec::new();
    for (index, item) in page.items.iter().enumerate() {
        let name = match item {
            Item::Text(text) if is_lettering(text) => {
                subjects.extend(letters(text, index));
                continue;
            }
            Item::Text(text) => text.line.text.clone(),
            Item::Group(_) | Item::Stamp(_) => "a picture".to_owned(),
            _ => continue,
        };
        subjects.extend(item.ink().map(|ink| Subject {
            name,
            ink,
            item: index,
            is_in_grid: false,
        }));
    }
    subjects
}

/// Names each subject that has anything but a plain ground beneath or over it. On a page that
/// `is_solved`, lines may pass through a grid's letters, as the rings of a word search do.
pub fn overlaps(page: &Page, is_solved: bool) -> Vec<String> {
    let mut lines = page.items.clone();
    lines.retain(|item| !matches!(item, Item::Text(_) | Item::Group(_) | Item::Stamp(_)));
    let size = [page.size.width, page.size.height].map(|side| (side * ZOOM) as usize);
    let ground = raster::render(&lines, Affine::scale(ZOOM), size, true);
    let is_crossed = |ink: Rect| {
        let area = ink.scale_from_origin(ZOOM).round();
        let row = |y: usize| &ground.rgba[y * ground.width..][area.x0 as usize..area.x1 as usize];
        let shades: Vec<_> =
            (area.y0 as usize..area.y1 as usize).flat_map(row).map(|pixel| pixel[1]).collect();
        shades.iter().any(|shade| shade.abs_diff(shades[0]) > PLAIN_GROUND)
    };

    let subjects = subjects(page);
    let mut names = Vec::new();
    for subject in &subjects {
        let mut earlier = subjects.iter().take_while(|other| other.item < subject.item);
        let may_be_crossed = is_solved && subject.is_in_grid;
        if (!may_be_crossed && is_crossed(subject.ink))
            || earlier.any(|other| other.ink.intersect(subject.ink).area() > 0.01)
        {
            names.push(subject.name.clone());
        }
    }
    names
}

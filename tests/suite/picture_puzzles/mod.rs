//! Dot-to-dots and look-and-finds, solved from their pages, and what all picture puzzles promise.

mod dots;
mod library;
mod look_and_find;

use std::collections::HashSet;

use lopdf::Document;
use puzzlebook::Puzzle;
use serde_json::Value;

use crate::page_text::{Label, lines};
use crate::support::Picture;

type Point = [f64; 2];

const ZOOM: f64 = 3.0;
const ALL_LEVELS: &str = "level = { from = \"beginner\", to = \"expert\" }";

fn spec(kind: &str, keys: &str) -> String {
    format!("format = 2\n[book]\nseed = 1\n[[section]]\nkind = \"{kind}\"\n{keys}\n")
}

fn distance(a: Point, b: Point) -> f64 {
    libm::hypot(a[0] - b[0], a[1] - b[1])
}

/// Returns the middle of each connected group of these pixels, in points.
fn blobs(mut pixels: HashSet<[usize; 2]>) -> Vec<Point> {
    let mut middles = Vec::new();
    while let Some(&first) = pixels.iter().next() {
        pixels.remove(&first);
        let mut blob = vec![first];
        let mut next = 0;
        while let Some(&[x, y]) = blob.get(next) {
            let around = (0..9).map(|step| [x + step % 3 - 1, y + step / 3 - 1]);
            blob.extend(around.filter(|pixel| pixels.remove(pixel)));
            next += 1;
        }
        let mean = |axis: usize| {
            blob.iter().map(|pixel| pixel[axis] as f64 + 0.5).sum::<f64>() / blob.len() as f64
        };
        middles.push([mean(0) / ZOOM, mean(1) / ZOOM]);
    }
    middles
}

/// Returns the pixels within `area` that have ink all around them, up to `radius` points away.
fn deep_ink(page: &Picture, area: [f64; 4], radius: f64) -> HashSet<[usize; 2]> {
    let [x0, y0, x1, y1] = area.map(|side| (side * ZOOM) as usize);
    let reach = (radius * ZOOM) as isize;
    let is_ink = |x: usize, y: usize| page.shades[y * page.width + x] < 128;
    let is_deep = |&[x, y]: &[usize; 2]| {
        let mut steps =
            (-reach..=reach).flat_map(|down| (-reach..=reach).map(move |right| (right, down)));
        steps.all(|(right, down)| {
            right * right + down * down > reach * reach
                || is_ink(x.wrapping_add_signed(right), y.wrapping_add_signed(down))
        })
    };
    (y0..y1)
        .flat_map(|y| (x0..x1).map(move |x| [x, y]))
        .filter(|&[x, y]| is_ink(x, y))
        .filter(is_deep)
        .collect()
}

/// Reads the labels within a puzzle. A label's characters follow each other closely.
fn dot_labels(document: &Document, puzzle: &Puzzle) -> Vec<Label> {
    let mut found: Vec<Label> = Vec::new();
    let glyphs = lines(document, puzzle.puzzle.page).into_iter().flatten();
    for glyph in glyphs.filter(|glyph| glyph.is_within(puzzle.puzzle.bounds)) {
        let follows = |last: &&mut Label| {
            distance([last.left + last.width, last.baseline], [glyph.left, glyph.baseline])
                < 0.1 * glyph.size
        };
        match found.last_mut().filter(follows) {
            Some(last) => {
                (last.text, last.width) =
                    (format!("{}{}", last.text, glyph.text), last.width + glyph.width)
            }
            None => found.push(glyph),
        }
    }
    found
}

/// Lists each picture that a page shows: the name of its form, and where its own middle lands.
fn stamps(document: &Document, page: usize) -> Vec<(Vec<u8>, Point)> {
    let id = document.get_pages()[&(page as u32)];
    let operations = document.get_and_decode_page_content(id).unwrap().operations;
    let mut found = Vec::new();
    for pair in
        operations.windows(2).filter(|pair| pair[0].operator == "cm" && pair[1].operator == "Do")
    {
        let matrix = Vec::from_iter(
            pair[0].operands.iter().map(|number| f64::from(number.as_float().unwrap())),
        );
        let middle =
            [0, 1].map(|axis| 400.0 * (matrix[axis] + matrix[2 + axis]) + matrix[4 + axis]);
        found.push((pair[1].operands[0].as_name().unwrap().to_vec(), middle));
    }
    found
}

fn pictures(entries: &[Value]) -> Vec<String> {
    let of_one = |entry: &Value| match entry["counts"].as_object() {
        Some(counts) => counts.keys().cloned().collect(),
        None => vec![entry["picture"].as_str().unwrap().to_owned()],
    };
    entries.iter().flat_map(of_one).collect()
}

//! The pinned page: a spec's page with the measures that the second release gave it.
//!
//! A maze must have room for the letters of its trail, so the font, the theme and the margins can
//! decide a tight one. Such mazes are measured against this page and never against the real one,
//! which is therefore free to change.

use std::sync::Arc;

use crate::geometry::Rect;
use crate::text::Face;

/// The values of a theme that take room from a maze.
#[derive(Clone, Copy, Debug)]
pub struct PinnedTheme {
    pub type_scale: f64,
    /// The smallest type that the theme wants, in points.
    pub min_type: f64,
    pub has_centred_header: bool,
    pub has_pictures: bool,
    pub has_hollow_walls: bool,
    /// A wall's width as a share of its corridor's.
    pub wall_weight: f64,
    /// The greatest width of a wall, in points.
    pub max_wall: f64,
}

#[derive(Clone, Copy, Debug)]
pub enum PinnedFrame {
    BuiltIn,
    /// The user's picture, with its empty middle in the picture's own units.
    Picture {
        bounds: Rect,
        middle: Rect,
    },
}

/// The part of a worksheet's head that varies.
#[derive(Clone, Copy, Debug)]
pub struct PinnedHead {
    pub fields: usize,
    pub instruction_lines: usize,
}

/// What all pinned pages of a book share.
#[derive(Debug)]
pub struct PinnedBook {
    pub theme: PinnedTheme,
    pub heading_face: Face,
    pub body_face: Face,
    /// The words at a maze's start and finish.
    pub end_labels: [String; 2],
    pub frame: Option<PinnedFrame>,
    /// A worksheet has a head, and a book has none.
    pub head: Option<PinnedHead>,
    /// Whether a number or stars stand above each puzzle.
    pub has_headers: bool,
}

/// The pinned page of one section.
#[derive(Clone, Debug)]
pub struct PinnedPage {
    pub book: Arc<PinnedBook>,
    /// The area inside the margins.
    pub live: Rect,
    pub per_page: usize,
    pub has_headings: bool,
    pub has_pictures: bool,
    /// Whether its pictures come with a line such as "Help the bee find the flower".
    pub has_picture_prompts: bool,
}

/// Returns how many lines a kind's built-in instructions take in a worksheet's head.
pub fn instruction_lines(language: &str, kind: &str) -> usize {
    if (language, kind) == ("de", "sudoku") { 2 } else { 1 }
}

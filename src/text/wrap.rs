//! Text wrapped by Unicode's rules and shrunk until it fits a box.

use std::ops::{Range, RangeInclusive};
use std::sync::Arc;

use super::Face;
use crate::draw::{Colour, Item, Line, Text};
use crate::geometry::{Affine, Rect, Size};

/// The distance from one baseline to the next, in ems.
const LEADING: f64 = 1.25;
/// The distance from a line's top to its baseline, in ems.
const ASCENT: f64 = 0.97;
/// The width that wrapping holds back for letters that overhang, in ems.
const OVERHANG: f64 = 0.1;
/// Each size that is tried is this share of the one before.
const SHRINK_FACTOR: f64 = 0.95;
/// The allowance for rounding when text is measured against its box, in points.
const SLACK: f64 = 1e-6;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Align {
    /// The side where the text's own script begins.
    Start,
    Left,
    Centre,
    Right,
}

/// Lines set at one size. The block's box holds all their ink.
pub struct Block {
    /// Each line with its baseline in ems, and whether it runs right to left.
    lines: Vec<(Arc<Line>, f64, bool)>,
    /// The width and height of the block, in ems.
    ems: Size,
    /// The type size, in points.
    pub size: f64,
}

/// The text between two places where a line may break.
struct Piece {
    bytes: Range<usize>,
    /// The width with any space after it, in ems.
    advance: f64,
    /// The width without that space, in ems.
    width: f64,
}

struct Paragraph<'a> {
    text: &'a str,
    right_to_left: bool,
    pieces: Vec<Piece>,
}

impl Block {
    /// Sets `text` at the largest of `sizes` that fits `room`. Words break only as a last resort.
    pub fn fit(face: &Face, text: &str, sizes: RangeInclusive<f64>, room: Size) -> Option<Self> {
        let (min_size, max_size) = sizes.into_inner();
        if !text.contains('\n') {
            let block = Self::stack([(face.line(text), Face::is_right_to_left(text))], max_size);
            if block.fits(room) {
                return Some(block);
            }
        }
        let smaller = |&size: &f64| (size > min_size).then(|| (size * SHRINK_FACTOR).max(min_size));
        for break_words in [false, true] {
            let paragraphs: Vec<_> =
                text.split('\n').map(|part| Paragraph::new(face, part, break_words)).collect();
            for size in std::iter::successors(Some(max_size), smaller) {
                if let Some(block) = Self::fit_at_size(face, &paragraphs, size, room) {
                    return Some(block);
                }
            }
        }
        None
    }

    /// Wraps `paragraphs` at one size. Returns `None` if they do not fit `room`.
    fn fit_at_size(
        face: &Face,
        paragraphs: &[Paragraph<'_>],
        size: f64,
        room: Size,
    ) -> Option<Self> {
        let width = room.width / size - OVERHANG;
        let mut lines = Vec::new();
        for paragraph in paragraphs {
            lines.extend(paragraph.balanced(width).into_iter().map(|bytes| (paragraph, bytes)));
        }
        // Counting the lines is much cheaper than shaping them.
        let may_fit = lines.len() as f64 * LEADING * size <= room.height + SLACK;
        if !may_fit {
            return None;
        }
        let shaped = lines.into_iter().map(|(paragraph, bytes)| paragraph.shaped(face, bytes));
        let block = Self::stack(shaped, size);
        block.fits(room).then_some(block)
    }

    fn fits(&self, room: Size) -> bool {
        self.width() <= room.width + SLACK && self.height() <= room.height + SLACK
    }

    /// Sets `text` at one size, in as many lines as it takes. Returns `None` if a word is wider
    /// than `width`.
    pub fn wrapped(face: &Face, text: &str, size: f64, width: f64) -> Option<Self> {
        let mut block = Self::stack([(face.line(text), Face::is_right_to_left(text))], size);
        if block.width() > width {
            let paragraph = Paragraph::new(face, text, false);
            let lines = paragraph.wrapped(width / size - OVERHANG).into_iter();
            block = Self::stack(lines.map(|bytes| paragraph.shaped(face, bytes)), size);
        }
        (block.width() <= width + SLACK).then_some(block)
    }

    /// Puts lines one below another. Each comes with whether it runs right to left.
    fn stack(lines: impl IntoIterator<Item = (Arc<Line>, bool)>, size: f64) -> Self {
        let mut ems = Size::ZERO;
        let lines = lines.into_iter();
        let mut placed = Vec::with_capacity(lines.size_hint().0);
        for (line, right_to_left) in lines {
            let ink = line.ink.unwrap_or_default();
            let baseline = ems.height + ASCENT.max(-ink.y0);
            ems.height = baseline + (LEADING - ASCENT).max(ink.y1);
            ems.width = ems.width.max(ink.x1.max(line.advance) - ink.x0.min(0.0));
            placed.push((line, baseline, right_to_left));
        }
        Self { lines: placed, ems, size }
    }

    pub fn width(&self) -> f64 {
        self.ems.width * self.size
    }

    pub fn height(&self) -> f64 {
        self.ems.height * self.size
    }

    /// Returns the lines as items, hanging from the top of `frame`.
    pub fn items(&self, frame: Rect, align: Align, colour: Colour) -> impl Iterator<Item = Item> {
        let inked = self.lines.iter().filter_map(|entry| Some((entry, entry.0.ink?)));
        inked.map(move |((line, baseline, right_to_left), ink)| {
            let left = frame.x0 - ink.x0.min(0.0) * self.size;
            let right = frame.x1 - ink.x1.max(line.advance) * self.size;
            let x = match align {
                Align::Centre => (left + right) / 2.0,
                Align::Right => right,
                Align::Start if *right_to_left => right,
                Align::Start | Align::Left => left,
            };
            let origin = Affine::translate((x, frame.y0 + baseline * self.size));
            Item::Text(Text {
                line: line.clone(),
                transform: origin * Affine::scale(self.size),
                colour,
            })
        })
    }
}

impl<'a> Paragraph<'a> {
    fn new(face: &Face, text: &'a str, break_words: bool) -> Self {
        let right_to_left = Face::is_right_to_left(text);
        let ends: Vec<usize> = if break_words {
            let is_mark = unicode_normalization::char::is_combining_mark;
            let starts = text.char_indices().skip(1).filter(|(_, letter)| !is_mark(*letter));
            starts.map(|(offset, _)| offset).chain([text.len()]).collect()
        } else {
            unicode_linebreak::linebreaks(text).map(|(end, _)| end).collect()
        };
        let measure = |part: &str| face.line_in(part, right_to_left).advance;
        let pieces = std::iter::once(&0).chain(&ends).zip(&ends).map(|(&start, &end)| {
            let part = &text[start..end];
            Piece { bytes: start..end, advance: measure(part), width: measure(part.trim_end()) }
        });
        Self { text, right_to_left, pieces: pieces.collect() }
    }

    /// Shapes some of the paragraph's bytes as a line, and returns it with its direction.
    fn shaped(&self, face: &Face, bytes: Range<usize>) -> (Arc<Line>, bool) {
        (face.line_in(self.text[bytes].trim_end(), self.right_to_left), self.right_to_left)
    }

    /// Fills each line in turn up to `width` ems, and returns the bytes of each.
    fn wrapped(&self, width: f64) -> Vec<Range<usize>> {
        let mut lines = Vec::new();
        let mut line = 0..0;
        let mut used = 0.0;
        for piece in &self.pieces {
            if !line.is_empty() && used + piece.width > width {
                lines.push(line.clone());
                line.start = line.end;
                used = 0.0;
            }
            line.end = piece.bytes.end;
            used += piece.advance;
        }
        lines.push(line);
        lines
    }

    /// Wraps so that a short paragraph's lines come out about equal, as a title's should.
    fn balanced(&self, width: f64) -> Vec<Range<usize>> {
        let greedy = self.wrapped(width);
        if !(2..=4).contains(&greedy.len()) {
            return greedy;
        }
        // The width shrinks in steps of 3% for as long as the number of lines stays the same.
        let narrower = (1..16).map(|step| self.wrapped(width * (1.0 - 0.03 * f64::from(step))));
        narrower.take_while(|lines| lines.len() == greedy.len()).last().unwrap_or(greedy)
    }
}

//! Text wrapped by Unicode's rules and shrunk until it fits a box.

use std::ops::{Range, RangeInclusive};
use std::sync::Arc;

use super::Face;
use crate::draw::{Colour, Item, Line, Text};
use crate::geometry::{Affine, Rect, Size};

/// From one baseline to the next, and from a line's top to its baseline, in ems.
const LEADING: f64 = 1.25;
const ASCENT: f64 = 0.97;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Align {
    /// The side where the text's own script begins.
    Start,
    Left,
    Centre,
    Right,
}

/// Lines set at one size. Its box holds all their ink.
pub struct Block {
    /// Each line with its baseline in ems, and whether it runs right to left.
    lines: Vec<(Arc<Line>, f64, bool)>,
    ems: Size,
    pub size: f64,
}

/// What may end a line: its bytes, and its width with and without the space after it.
struct Piece {
    bytes: Range<usize>,
    advance: f64,
    width: f64,
}

struct Paragraph<'a> {
    text: &'a str,
    right_to_left: bool,
    pieces: Vec<Piece>,
}

impl Block {
    /// The largest setting among `sizes` that fits `room`. Words break only as a last resort.
    pub fn fit(face: &Face, text: &str, sizes: RangeInclusive<f64>, room: Size) -> Option<Self> {
        let fits = |block: &Self| {
            block.width() <= room.width + 1e-6 && block.height() <= room.height + 1e-6
        };
        if !text.contains('\n') {
            let line = (face.line(text), Face::is_right_to_left(text));
            if let Some(block) = Some(Self::stack([line], *sizes.end())).filter(fits) {
                return Some(block);
            }
        }
        [false, true].into_iter().find_map(|break_words| {
            let paragraphs: Vec<_> =
                text.split('\n').map(|one| Paragraph::new(face, one, break_words)).collect();
            let smaller =
                |&size: &f64| (size > *sizes.start()).then(|| (size * 0.95).max(*sizes.start()));
            std::iter::successors(Some(*sizes.end()), smaller).find_map(|size| {
                // A little is held back for letters that overhang.
                let width = room.width / size - 0.1;
                let lines: Vec<_> = paragraphs
                    .iter()
                    .flat_map(|one| one.balanced(width).into_iter().map(move |bytes| (one, bytes)))
                    .collect();
                let shaped = lines.iter().map(|(one, bytes)| {
                    let text = one.text[bytes.clone()].trim_end();
                    (face.line_in(text, one.right_to_left), one.right_to_left)
                });
                let may_fit = lines.len() as f64 * LEADING * size <= room.height + 1e-6;
                may_fit.then(|| Self::stack(shaped, size)).filter(fits)
            })
        })
    }

    /// At one size, in as many lines as it takes. `None` if a word is wider than that.
    pub fn wrapped(face: &Face, text: &str, size: f64, width: f64) -> Option<Self> {
        let right_to_left = Face::is_right_to_left(text);
        let mut block = Self::stack([(face.line(text), right_to_left)], size);
        if block.width() > width {
            let lines = Paragraph::new(face, text, false).wrapped(width / size - 0.1).into_iter();
            block = Self::stack(
                lines.map(|bytes| {
                    (face.line_in(text[bytes].trim_end(), right_to_left), right_to_left)
                }),
                size,
            );
        }
        (block.width() <= width + 1e-6).then_some(block)
    }

    fn stack(lines: impl IntoIterator<Item = (Arc<Line>, bool)>, size: f64) -> Self {
        let mut ems = Size::ZERO;
        let place = |(line, right_to_left): (Arc<Line>, bool)| {
            let ink = line.ink.unwrap_or_default();
            let baseline = ems.height + ASCENT.max(-ink.y0);
            ems.height = baseline + (LEADING - ASCENT).max(ink.y1);
            ems.width = ems.width.max(ink.x1.max(line.advance) - ink.x0.min(0.0));
            (line, baseline, right_to_left)
        };
        let lines = lines.into_iter().map(place).collect();
        Self { lines, ems, size }
    }

    pub fn width(&self) -> f64 {
        self.ems.width * self.size
    }

    pub fn height(&self) -> f64 {
        self.ems.height * self.size
    }

    /// The lines, hanging from the top of `frame`.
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
            Item::Text(Text { line: line.clone(), at: origin * Affine::scale(self.size), colour })
        })
    }
}

impl<'a> Paragraph<'a> {
    fn new(face: &Face, text: &'a str, break_words: bool) -> Self {
        let right_to_left = Face::is_right_to_left(text);
        let ends: Vec<usize> = if break_words {
            let is_mark = unicode_normalization::char::is_combining_mark;
            let starts = text.char_indices().skip(1).filter(|(_, letter)| !is_mark(*letter));
            starts.map(|(at, _)| at).chain([text.len()]).collect()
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

    fn wrapped(&self, width: f64) -> Vec<Range<usize>> {
        let mut lines = Vec::new();
        let mut line = 0..0;
        let mut used = 0.0;
        for piece in &self.pieces {
            if !line.is_empty() && used + piece.width > width {
                lines.push(line.clone());
                (line.start, used) = (line.end, 0.0);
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
        let narrower = (1..16).map(|step| self.wrapped(width * (1.0 - 0.03 * f64::from(step))));
        narrower.take_while(|lines| lines.len() == greedy.len()).last().unwrap_or(greedy)
    }
}

//! Text wrapped by Unicode's rules and shrunk until it fits a box.

use std::ops::{Range, RangeInclusive};
use std::sync::Arc;

use unicode_normalization::char::is_combining_mark;

use super::face::{END_OF_ALPHABETS, Face};
use crate::draw::{Colour, Item, Line, Text};
use crate::geometry::{Affine, Rect, Size};

/// The distance from one baseline to the next, in ems.
const LEADING: f64 = 1.25;
/// What a spaced face adds to that.
const EXTRA_LEADING: f64 = 0.25;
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
#[derive(Clone)]
struct Piece {
    bytes: Range<usize>,
    /// The width with any space after it, in ems.
    advance: f64,
    /// The width without that space, in ems.
    width: f64,
    /// Whether it ends within a word, and a hyphen follows it.
    has_hyphen: bool,
}

#[derive(Clone)]
struct Paragraph<'a> {
    text: &'a str,
    right_to_left: bool,
    pieces: Vec<Piece>,
}

impl Block {
    /// The distance from a line's top to its baseline, in ems.
    pub const ASCENT: f64 = 0.97;

    /// Sets `text` at the largest of `sizes` that fits `room`. Words break only as a last resort.
    pub fn fit(face: &Face, text: &str, sizes: RangeInclusive<f64>, room: Size) -> Option<Self> {
        let (min_size, max_size) = sizes.into_inner();
        if !text.contains('\n') {
            let block = Self::one_line(face, text, max_size);
            if block.fits(room) {
                return Some(block);
            }
        }
        let smaller = |&size: &f64| (size > min_size).then(|| (size * SHRINK_FACTOR).max(min_size));
        let sizes = || std::iter::successors(Some(max_size), smaller);
        let paragraphs: Vec<_> = text.split('\n').map(|part| Paragraph::new(face, part)).collect();
        let with_broken_words = |size: f64| {
            let width = room.width / size - OVERHANG;
            let broken: Vec<_> = paragraphs.iter().map(|part| part.broken(face, width)).collect();
            Self::fit_at_size(face, &broken, size, room)
        };
        let whole = sizes().find_map(|size| Self::fit_at_size(face, &paragraphs, size, room));
        // The smallest type breaks the fewest words.
        whole.or_else(|| with_broken_words(min_size))
    }

    fn one_line(face: &Face, text: &str, size: f64) -> Self {
        Self::stack(face, [(face.line(text), Face::is_right_to_left(text))], size)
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
        let block = Self::stack(face, shaped, size);
        block.fits(room).then_some(block)
    }

    fn fits(&self, room: Size) -> bool {
        self.width() <= room.width + SLACK && self.height() <= room.height + SLACK
    }

    /// Sets `text` at one size, in as many lines as it takes. Returns `None` if a word is wider
    /// than `width`.
    pub fn wrapped(face: &Face, text: &str, size: f64, width: f64) -> Option<Self> {
        let mut block = Self::one_line(face, text, size);
        if block.width() > width {
            let paragraph = Paragraph::new(face, text);
            let lines = paragraph.wrapped(width / size - OVERHANG).into_iter();
            block = Self::stack(face, lines.map(|bytes| paragraph.shaped(face, bytes)), size);
        }
        (block.width() <= width + SLACK).then_some(block)
    }

    /// Returns the height that `text` takes at one size, with its long words broken.
    pub fn height_of(face: &Face, text: &str, size: f64, width: f64) -> f64 {
        let room = Size::new(width.max(2.0 * size), f64::MAX);
        let block = Self::fit(face, text, size..=size, room).filter(|_| !text.is_empty());
        block.map_or(0.0, |block| block.height())
    }

    /// Puts lines one below another. Each comes with whether it runs right to left.
    fn stack(face: &Face, lines: impl IntoIterator<Item = (Arc<Line>, bool)>, size: f64) -> Self {
        let mut ems = Size::ZERO;
        let lines = lines.into_iter();
        let mut placed = Vec::with_capacity(lines.size_hint().0);
        for (line, right_to_left) in lines {
            let ink = line.ink.unwrap_or_default();
            if face.is_spaced && !placed.is_empty() {
                ems.height += EXTRA_LEADING;
            }
            let baseline = ems.height + Self::ASCENT.max(-ink.y0);
            ems.height = baseline + (LEADING - Self::ASCENT).max(ink.y1);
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
    fn new(face: &Face, text: &'a str) -> Self {
        let mut paragraph =
            Self { text, right_to_left: Face::is_right_to_left(text), pieces: Vec::new() };
        let mut start = 0;
        for (end, _) in unicode_linebreak::linebreaks(text) {
            paragraph.pieces.push(paragraph.piece(face, start..end));
            start = end;
        }
        paragraph
    }

    fn piece(&self, face: &Face, bytes: Range<usize>) -> Piece {
        let measure = |part: &str| face.line_in(part, self.right_to_left).advance;
        let part = &self.text[bytes.clone()];
        Piece { bytes, advance: measure(part), width: measure(part.trim_end()), has_hyphen: false }
    }

    /// Returns it with each word that is wider than `width` ems cut into about equal parts.
    fn broken(&self, face: &Face, width: f64) -> Self {
        let hyphen = face.line("-").advance;
        let mut pieces = Vec::new();
        for word in &self.pieces {
            if word.width <= width {
                pieces.push(word.clone());
                continue;
            }
            let room = (width - hyphen).max(hyphen);
            let part_width = word.width / (word.width / room).ceil();
            let mut start = word.bytes.start;
            let mut used = 0.0;
            for (offset, letter) in self.text[word.bytes.clone()].trim_end().char_indices() {
                let at = word.bytes.start + offset;
                let advance = self.piece(face, at..at + letter.len_utf8()).advance;
                let is_full = used + advance > room || used >= part_width;
                if is_full && at > start && !is_combining_mark(letter) {
                    let is_letter =
                        |letter: char| letter.is_alphabetic() && letter < END_OF_ALPHABETS;
                    let has_hyphen = is_letter(letter) && self.text[..at].ends_with(is_letter);
                    // Its advance leaves no room for the next part on its line.
                    pieces.push(Piece {
                        advance: width,
                        has_hyphen,
                        ..self.piece(face, start..at)
                    });
                    (start, used) = (at, 0.0);
                }
                used += advance;
            }
            pieces.push(self.piece(face, start..word.bytes.end));
        }
        Self { pieces, ..*self }
    }

    /// Shapes some of the paragraph's bytes as a line, and returns it with its direction.
    fn shaped(&self, face: &Face, bytes: Range<usize>) -> (Arc<Line>, bool) {
        let last = self.pieces.partition_point(|piece| piece.bytes.end < bytes.end);
        let text = self.text[bytes].trim_end();
        let line = match self.pieces.get(last) {
            Some(piece) if piece.has_hyphen => {
                face.line_in(&format!("{text}-"), self.right_to_left)
            }
            _ => face.line_in(text, self.right_to_left),
        };
        (line, self.right_to_left)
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

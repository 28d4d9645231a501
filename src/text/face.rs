//! A font with its fallback fonts, which sets a line in any script and direction.

use std::collections::HashMap;
use std::ops::Range;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, PoisonError, RwLock};

use unicode_bidi::{Direction, Level, ParagraphBidiInfo};
use unicode_script::{Script, UnicodeScript};

use super::Typeface;
use super::typeface::Manner;
use crate::diagnostic::Diagnostic;
use crate::draw::Line;
use crate::geometry::Rect;

/// Shaped lines are cached, since pages repeat them. This many for each direction are enough for
/// the built-in clues, with the ways in which they wrap.
const MAX_CACHED_LINES: usize = 1 << 17;

type ShapedLines = HashMap<String, Arc<Line>>;

static NEXT_ID: AtomicUsize = AtomicUsize::new(0);

/// What a spaced face adds after each letter and, beyond that, after each word, in ems.
const LETTER_SPACING: f64 = 0.05;
const WORD_SPACING: f64 = 0.15;
/// Latin, Greek and Cyrillic end here. The letters of later scripts may join, or form clusters.
pub const END_OF_ALPHABETS: char = '\u{530}';

#[derive(Clone)]
pub struct Face {
    /// No other face has this, not even one with the same fonts.
    pub id: usize,
    /// The fonts, in order of preference.
    chain: Vec<Arc<Typeface>>,
    is_lining: bool,
    /// Whether its letters, words and lines stand further apart.
    pub(super) is_spaced: bool,
    /// The cache of shaped lines, keyed by text: first left to right, then right to left.
    shaped: Arc<RwLock<[ShapedLines; 2]>>,
}

impl std::fmt::Debug for Face {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        out.debug_list().entries(self.chain.iter().map(|typeface| typeface.font())).finish()
    }
}

impl Face {
    /// Each character comes from the first of `chain` that has it.
    pub fn new(chain: impl IntoIterator<Item = Arc<Typeface>>) -> Self {
        Self {
            id: NEXT_ID.fetch_add(1, Ordering::Relaxed),
            chain: chain.into_iter().collect(),
            is_lining: false,
            is_spaced: false,
            shaped: Arc::default(),
        }
    }

    /// Chooses lining figures, which are as tall as capitals, where a font has two kinds.
    pub fn lining(self) -> Self {
        Self { is_lining: true, ..self }
    }

    /// Returns this face with lining figures, and with a built-in font first if one is named.
    pub fn led_by(&self, name: Option<&str>) -> Self {
        Self::new(name.and_then(Typeface::built_in).into_iter().chain(self.chain.iter().cloned()))
            .lining()
    }

    /// Returns a face that falls back on `other`.
    pub fn before(&self, other: &Self) -> Self {
        Self::new(self.chain.iter().chain(&other.chain).cloned()).lining()
    }

    /// Returns this face with more room between its letters, words and lines.
    pub fn spaced(&self) -> Self {
        Self { is_spaced: true, ..self.led_by(None) }
    }

    /// Returns the PostScript name of the first font.
    pub fn name(&self) -> &str {
        self.chain.first().map_or("", |font| font.name())
    }

    /// Fails on the first character that no font has.
    pub fn check(&self, text: &str) -> Result<(), Diagnostic> {
        let is_missing = |&letter: &char| {
            let has_glyph = !letter.is_control() && self.chain.iter().any(|font| font.has(letter));
            !has_glyph && letter != '\n' && !is_invisible(letter)
        };
        let Some(letter) = text.chars().find(is_missing) else { return Ok(()) };
        let message = format!("no font has the character {letter:?} (U+{:04X})", letter as u32);
        Err(Diagnostic::error("missing-character", message)
            .advise("remove it, or set `font` to a .ttf or .otf file that has it"))
    }

    pub fn is_right_to_left(text: &str) -> bool {
        !text.is_ascii() && unicode_bidi::get_base_direction(text) == Direction::Rtl
    }

    pub fn line(&self, text: &str) -> Arc<Line> {
        self.line_in(text, Self::is_right_to_left(text))
    }

    /// Shapes a line of a paragraph whose direction is known.
    pub(super) fn line_in(&self, text: &str, right_to_left: bool) -> Arc<Line> {
        let direction = usize::from(right_to_left);
        if let Some(line) =
            self.shaped.read().unwrap_or_else(PoisonError::into_inner)[direction].get(text)
        {
            return line.clone();
        }
        let line = Arc::new(self.shape(text, right_to_left));
        let mut shaped = self.shaped.write().unwrap_or_else(PoisonError::into_inner);
        // Later pages have other words, so a full cache begins again.
        if shaped[direction].len() == MAX_CACHED_LINES {
            shaped[direction].clear();
        }
        shaped[direction].insert(text.to_owned(), line.clone());
        line
    }

    fn shape(&self, text: &str, right_to_left: bool) -> Line {
        let mut line = Line { text: text.to_owned(), ..Line::default() };
        if text.is_empty() {
            return line;
        }
        let manner = Manner { is_lining: self.is_lining, is_spaced: self.is_spaced };
        let level = if right_to_left { Level::rtl() } else { Level::ltr() };
        let (levels, runs) = ParagraphBidiInfo::new(text, Some(level)).visual_runs(0..text.len());
        for run in runs {
            let is_right_to_left = levels[run.start].is_rtl();
            let mut parts = self.split(text, run);
            if is_right_to_left {
                parts.reverse();
            }
            for (font, part) in parts {
                self.chain[font].extend(&mut line, part, is_right_to_left, manner);
            }
        }
        line.runs.shrink_to_fit();
        if self.is_spaced
            && text.chars().all(|letter| letter < END_OF_ALPHABETS || !letter.is_alphabetic())
        {
            space_out(&mut line);
        }
        line
    }

    /// Cuts a run where its font or its script changes. Returns each part as the index of its font
    /// and its bytes in `text`.
    fn split(&self, text: &str, run: Range<usize>) -> Vec<(usize, Range<usize>)> {
        let mut parts: Vec<(usize, Range<usize>)> = Vec::new();
        let mut script = Script::Common;
        for (offset, letter) in text[run.clone()].char_indices() {
            let bytes = run.start + offset..run.start + offset + letter.len_utf8();
            let letter_script = letter.script();
            let is_mark = letter_script == Script::Inherited;
            let font = match parts.last() {
                Some(&(last, _)) if is_invisible(letter) => last,
                Some(&(last, _)) if is_mark && self.chain[last].has(letter) => last,
                _ => self.chain.iter().position(|font| font.has(letter)).unwrap_or(0),
            };
            let is_neutral = is_mark || letter_script == Script::Common;
            let is_same_script = is_neutral || script == letter_script || script == Script::Common;
            match parts.last_mut() {
                Some((last, part)) if *last == font && is_same_script => part.end = bytes.end,
                _ => parts.push((font, bytes)),
            }
            if !is_neutral {
                script = letter_script;
            }
        }
        parts
    }
}

/// Whether shaping hides this character, as it does joiners, direction marks and variation
/// selectors.
fn is_invisible(letter: char) -> bool {
    matches!(letter, '\u{ad}' | '\u{61c}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}'
        | '\u{2060}'..='\u{2069}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}')
}

/// Moves the clusters of a line that runs from left to right further apart.
fn space_out(line: &mut Line) {
    let mut shift = 0.0;
    let mut previous: Option<usize> = None;
    for glyph in line.runs.iter_mut().flat_map(|run| &mut run.glyphs) {
        let start = glyph.cluster.start as usize;
        if let Some(before) = previous.filter(|&before| before != start) {
            let ends_word = line.text[before..].starts_with(' ');
            shift += LETTER_SPACING + if ends_word { WORD_SPACING } else { 0.0 };
        }
        glyph.position.x += shift;
        previous = Some(start);
    }
    // Wrapping adds up the widths of words with their spaces.
    let after_space = if line.text.ends_with(' ') { LETTER_SPACING + WORD_SPACING } else { 0.0 };
    line.advance += shift + after_space;
    line.ink = line.ink.map(|ink| Rect { x1: ink.x1 + shift, ..ink });
}

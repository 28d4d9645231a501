//! A font with its stand-ins, which sets a line in any script and direction.

use std::collections::HashMap;
use std::ops::Range;
use std::sync::{Arc, PoisonError, RwLock};

use unicode_bidi::{Direction, Level, ParagraphBidiInfo};
use unicode_script::{Script, UnicodeScript};

use super::Typeface;
use crate::diagnostic::Diagnostic;
use crate::draw::Line;

/// Lines that pages repeat are shaped once. This many are kept: the built-in clues, with the ways
/// in which they wrap.
const REMEMBERED: usize = 1 << 15;

pub struct Face {
    chain: Vec<Arc<Typeface>>,
    is_lining: bool,
    /// By direction, then by text.
    shaped: RwLock<[HashMap<String, Arc<Line>>; 2]>,
}

impl std::fmt::Debug for Face {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        out.write_str("Face")
    }
}

impl Face {
    /// Each character comes from the first of `chain` that has it.
    pub fn new(chain: impl IntoIterator<Item = Arc<Typeface>>) -> Self {
        Self { chain: chain.into_iter().collect(), is_lining: false, shaped: RwLock::default() }
    }

    /// With figures as tall as capitals, where a font has two kinds.
    pub fn lining(self) -> Self {
        Self { is_lining: true, ..self }
    }

    /// This face with lining figures, and with a built-in font before it if one is named.
    pub fn led_by(&self, name: Option<&str>) -> Self {
        Self::new(name.and_then(Typeface::built_in).into_iter().chain(self.chain.iter().cloned()))
            .lining()
    }

    /// The PostScript name of its first font.
    pub fn name(&self) -> &str {
        self.chain.first().map_or("", |font| font.name())
    }

    /// Fails on the first character that no font has.
    pub fn check(&self, text: &str) -> Result<(), Diagnostic> {
        let lacks = |&letter: &char| {
            let found = !letter.is_control() && self.chain.iter().any(|font| font.has(letter));
            !found && letter != '\n' && !is_invisible(letter)
        };
        text.chars().find(lacks).map_or(Ok(()), |letter| {
            let message = format!("no font has the character {letter:?} (U+{:04X})", letter as u32);
            Err(Diagnostic::error("missing-character", message)
                .advise("remove it, or set `font` to a .ttf or .otf file that has it"))
        })
    }

    pub fn is_right_to_left(text: &str) -> bool {
        !text.is_ascii() && unicode_bidi::get_base_direction(text) == Direction::Rtl
    }

    pub fn line(&self, text: &str) -> Arc<Line> {
        self.line_in(text, Self::is_right_to_left(text))
    }

    /// A line of a paragraph whose direction is known.
    pub(super) fn line_in(&self, text: &str, right_to_left: bool) -> Arc<Line> {
        let side = usize::from(right_to_left);
        if let Some(line) =
            self.shaped.read().unwrap_or_else(PoisonError::into_inner)[side].get(text)
        {
            return line.clone();
        }
        let line = Arc::new(self.shape(text, right_to_left));
        let mut shaped = self.shaped.write().unwrap_or_else(PoisonError::into_inner);
        if shaped[side].len() < REMEMBERED {
            shaped[side].insert(text.to_owned(), line.clone());
        }
        line
    }

    fn shape(&self, text: &str, right_to_left: bool) -> Line {
        let mut line = Line { text: text.to_owned(), ..Line::default() };
        if text.is_empty() {
            return line;
        }
        let level = if right_to_left { Level::rtl() } else { Level::ltr() };
        let (levels, runs) = ParagraphBidiInfo::new(text, Some(level)).visual_runs(0..text.len());
        for run in runs {
            let backwards = levels[run.start].is_rtl();
            let mut parts = self.split(text, run);
            if backwards {
                parts.reverse();
            }
            for (font, part) in parts {
                self.chain[font].extend(&mut line, part, backwards, self.is_lining);
            }
        }
        line.runs.shrink_to_fit();
        line
    }

    /// Cuts a run where its font or its script changes.
    fn split(&self, text: &str, run: Range<usize>) -> Vec<(usize, Range<usize>)> {
        let mut parts: Vec<(usize, Range<usize>)> = Vec::new();
        let mut script = Script::Common;
        for (offset, letter) in text[run.clone()].char_indices() {
            let bytes = run.start + offset..run.start + offset + letter.len_utf8();
            let own = letter.script();
            let is_mark = own == Script::Inherited;
            let font = match parts.last() {
                Some(&(last, _)) if is_invisible(letter) => last,
                Some(&(last, _)) if is_mark && self.chain[last].has(letter) => last,
                _ => self.chain.iter().position(|font| font.has(letter)).unwrap_or(0),
            };
            let neutral = is_mark || own == Script::Common;
            let same_script = neutral || script == own || script == Script::Common;
            match parts.last_mut() {
                Some((last, part)) if *last == font && same_script => part.end = bytes.end,
                _ => parts.push((font, bytes)),
            }
            script = if neutral { script } else { own };
        }
        parts
    }
}

/// Joiners, direction marks and variation selectors, which shaping hides.
fn is_invisible(letter: char) -> bool {
    matches!(letter, '\u{ad}' | '\u{61c}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}'
        | '\u{2060}'..='\u{2069}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}')
}

//! The rows of a list of words or clues.

use std::borrow::Cow;
use std::sync::Arc;

use crate::draw::Picture;
use crate::puzzles::words::Word;
use crate::sorting::Sort;
use crate::style::{ListLook, Style, Words};
use crate::text::{Block, Face};

/// The room before a row's text, in ems.
const TICK_INDENT: f64 = 1.12;
const NUMBER_INDENT: f64 = 1.75;
/// The side of a picture in a row, and the gap after it, in ems.
pub const PICTURE_SIDE: f64 = 3.6;
const AFTER_PICTURE: f64 = 0.3;

/// What stands before a row's text.
#[derive(Clone, Debug, PartialEq)]
pub enum Lead {
    /// The row heads those after it, and stays in one column with the first.
    Heading,
    /// A box to tick, before a word.
    Tick,
    /// A box to tick, before a clue.
    TickedClue,
    Number(usize),
    /// Nothing, before a line of words.
    Bank,
    None,
}

#[derive(Clone, Debug)]
pub struct Row {
    pub lead: Lead,
    pub text: String,
    /// This stands between the lead and the text.
    pub picture: Option<Arc<Picture>>,
}

impl Row {
    pub fn new(lead: Lead, text: impl Into<String>) -> Self {
        Self { lead, text: text.into(), picture: None }
    }

    pub fn with_picture_of(self, word: &Word) -> Self {
        Self { picture: word.entry.picture.clone(), ..self }
    }

    /// Returns the height of its picture, if that is more than its text's.
    pub(super) fn height(&self, block: &Block, size: f64) -> f64 {
        block.height().max(if self.picture.is_some() { PICTURE_SIDE * size } else { 0.0 })
    }

    pub(super) fn indent(&self) -> f64 {
        self.lead_width() + if self.picture.is_some() { PICTURE_SIDE + AFTER_PICTURE } else { 0.0 }
    }

    pub(super) fn lead_width(&self) -> f64 {
        match self.lead {
            Lead::Tick | Lead::TickedClue => TICK_INDENT,
            Lead::Number(_) => NUMBER_INDENT,
            Lead::Heading | Lead::Bank | Lead::None => 0.0,
        }
    }

    /// Clues wrap, and words stay on one line.
    pub(super) fn wraps(&self) -> bool {
        !matches!(self.lead, Lead::Tick | Lead::Heading) && self.picture.is_none()
    }

    pub(super) fn face<'a>(&self, style: &'a Style) -> &'a Face {
        if self.lead == Lead::Heading { &style.heading } else { &style.body }
    }

    pub(super) fn shown(&self, look: ListLook) -> Cow<'_, str> {
        let is_word = matches!(self.lead, Lead::Tick | Lead::Bank);
        if look.is_upper && is_word {
            self.text.to_uppercase().into()
        } else {
            self.text.as_str().into()
        }
    }
}

/// Lists words in alphabetical order under a heading, each with a box to tick.
pub fn word_bank(words: &[Arc<Word>], phrases: &Words) -> Vec<Row> {
    let mut sorted: Vec<_> = words.iter().collect();
    sorted.order_by_key(|word| word.sort_key());
    let mut rows = vec![Row::new(Lead::Heading, phrases.get("word_bank"))];
    rows.extend(sorted.iter().map(|word| Row::new(Lead::Tick, &word.entry.text)));
    rows
}

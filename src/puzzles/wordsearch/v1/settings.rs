//! The keys of a section that change its word searches, and only those.

use std::sync::Arc;

use super::Direction;
use crate::puzzles::words::{Lexicon, Source, Vocabulary, Word, WordList, is_right_to_left};
use crate::puzzles::{Ability, CommonKeys, Difficulty, LargePrint, Level, Levels};
use crate::random::Digest;
use crate::shape::ShapeChoice;

pub const NAME: &str = "wordsearch";

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Size {
    pub width: usize,
    /// Without this, a shape keeps its proportions and any other grid is square.
    pub height: Option<usize>,
}

#[derive(Clone, Debug)]
pub struct Settings {
    pub count: usize,
    pub difficulty: Difficulty,
    pub levels: Levels,
    /// With both a level and an age, the age sets the size and the number of words.
    pub size_levels: Levels,
    pub size: Option<Size>,
    pub directions: Option<Vec<Direction>>,
    pub source: Source<Arc<Word>>,
    pub lexicon: Lexicon,
    pub per_puzzle: Option<usize>,
    /// The cells of the hidden message. This is empty if there is none.
    pub message: Vec<String>,
    pub shapes: Vec<ShapeChoice>,
    pub large_print: Option<LargePrint>,
}

impl Settings {
    /// Returns the settings of a section that has words and none of this kind's own keys.
    pub fn new(common: &CommonKeys, vocabulary: &Vocabulary) -> Self {
        let levels = common.levels_or(Level::Medium);
        Self {
            count: vocabulary.count,
            difficulty: common.difficulty,
            levels,
            size_levels: common.ages.map_or(levels, Levels::at_ages),
            size: None,
            directions: None,
            source: vocabulary.source.clone(),
            lexicon: vocabulary.lexicon,
            per_puzzle: vocabulary.per_puzzle,
            message: Vec::new(),
            shapes: Vec::new(),
            large_print: common.large_print,
        }
    }

    /// Returns whether words are dealt from this list until the grid is full. A message in a given
    /// size needs a certain number of letters around it, which only a topic has to spare.
    pub fn fills_from(&self, list: &WordList<Arc<Word>>) -> bool {
        self.size.is_some()
            && !self.message.is_empty()
            && list.topic.is_some()
            && self.per_puzzle.is_none()
    }

    /// Whether a puzzle's words are read from right to left, so that forwards is leftwards.
    pub fn is_right_to_left(&self, ability: Ability, place: usize) -> bool {
        let words = &self.source.list(ability, place).words;
        words.first().is_some_and(|word| is_right_to_left(&word.entry.text))
    }

    pub fn digest(&self, common: &CommonKeys, vocabulary: &Vocabulary) -> Digest {
        let mut digest = vocabulary.salt(common.digest(NAME, self.count));
        if let Some(Size { width, height }) = self.size {
            digest =
                digest.with_text("size").with(width as u64).with(height.unwrap_or(width) as u64);
        }
        for &direction in self.directions.iter().flatten() {
            digest = digest.with(direction as u64);
        }
        digest = digest.with_text(&self.message.concat());
        for shape in &self.shapes {
            digest = shape.salt(digest);
        }
        digest
    }
}

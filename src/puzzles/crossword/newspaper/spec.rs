//! Reads a section of British or American crosswords.

use std::sync::Arc;

use super::v1::Settings;
use crate::diagnostic::{Diagnostic, Location};
use crate::puzzles::CommonKeys;
use crate::puzzles::crossword::spec::{missing_clue, read_wording};
use crate::puzzles::crossword::v1::NAME;
use crate::puzzles::newspaper::keys::read_size;
use crate::puzzles::newspaper::{Bank, GridStyle, MAX_LENGTH, MIN_LENGTH, Purpose, read_bank};
use crate::puzzles::words::{Lexicon, Speller, Vocabulary, Word, WordList, Wording, keys};
use crate::random::Digest;
use crate::read::Table;
use crate::spec_format::SpecFormat;

/// These grids came with this format, and use its words even in an older spec.
const FIRST_FORMAT: SpecFormat = SpecFormat(2);
/// No more of the user's words are tried in one grid.
const MAX_GIVEN: usize = 20;

#[derive(Debug)]
pub struct NewspaperSpec {
    pub settings: Settings,
    pub vocabulary: Option<Vocabulary>,
    pub speller: Speller,
    pub has_word_bank: bool,
    pub digest: Digest,
    pub location: Location,
    pub bank_location: Location,
}

impl NewspaperSpec {
    pub fn read(table: &Table<'_>, common: &CommonKeys, style: GridStyle) -> Self {
        let common = CommonKeys { format: common.format.max(FIRST_FORMAT), ..*common };
        let vocabulary =
            table.has("words").then(|| Vocabulary::read(table, &common, Wording::ClueForEach));
        let speller = keys::read_speller(table, &common);
        let (bank, speller) = read_bank(table, &common, speller, Purpose::Clues)
            .unwrap_or_else(|| (Arc::new(Bank::new(Vec::new(), Vec::new())), speller));
        let settings = Settings {
            common,
            count: vocabulary.as_ref().map_or(common.count_or_default(), |words| words.count),
            style,
            size: read_size(table, style.sizes(), &format!("{style:?} grids")),
            bank,
            source: vocabulary.as_ref().map(|words| words.source.clone()),
            per_puzzle: vocabulary.as_ref().and_then(|words| words.per_puzzle),
            hints: table.whole("hints").unwrap_or(0) as usize,
        };
        let digest = common
            .digest(NAME, settings.count)
            .with(style as u64)
            .with(settings.size.unwrap_or(0) as u64);
        let spec = Self {
            digest: vocabulary.as_ref().map_or(digest, |words| words.salt(digest)),
            settings,
            vocabulary,
            speller,
            has_word_bank: table.flag("word_bank").unwrap_or(false),
            location: table.location_of(&["size", "level", "style"]),
            bank_location: table.location_of(&["bank", "without", "style"]),
        };
        spec.check(table);
        spec
    }

    pub fn lexicon(&self) -> Lexicon {
        Lexicon::of(&self.settings.common)
    }

    fn check(&self, table: &Table<'_>) {
        keys::refuse_unused_picture(table, false);
        if let Some(field) =
            table.get("clues").filter(|_| read_wording(table) != Wording::ClueForEach)
        {
            let help = "remove it, or remove `style` for a fill-in puzzle or pictures";
            field.fail(
                "conflict",
                "British and American crosswords always have written clues",
                help,
            );
        }
        let Some(vocabulary) = &self.vocabulary else {
            if let Some(field) = table.get("words_per_puzzle") {
                field.warn(
                    "unused-key",
                    "there are no `words` here to share out",
                    "remove it, or choose a `size`",
                );
            }
            return;
        };
        vocabulary.refuse_right_to_left(table);
        for list in vocabulary.source.distinct().filter(|list| list.topic.is_none()) {
            if let Some(fault) = self.check_count(list) {
                table.reader.report(fault.at(&vocabulary.location));
                continue;
            }
            for fault in list.words.iter().filter_map(|word| self.check_word(word)) {
                table.reader.report(fault);
            }
        }
    }

    fn check_count(&self, list: &WordList<Arc<Word>>) -> Option<Diagnostic> {
        let count = self.settings.per_puzzle.unwrap_or(usize::MAX).min(list.words.len());
        if count <= MAX_GIVEN {
            return None;
        }
        let cause = format!(
            "{count} words are too many for one grid of this style: a few usually fit, and never \
             more than {MAX_GIVEN}"
        );
        let help = "share them out with words_per_puzzle = 5; or remove `style`, for a criss-cross that \
                    takes them all; or, if they are thousands, give them as the `bank`";
        Some(Diagnostic::error("words-do-not-fit", cause).advise(help))
    }

    fn check_word(&self, word: &Word) -> Option<Diagnostic> {
        let (text, length) = (&word.entry.text, word.cells.len());
        let criss_cross = "or remove `style`, for a criss-cross";
        let help = match self.settings.size {
            _ if length < MIN_LENGTH => {
                format!("an answer needs {MIN_LENGTH}, so leave it out; {criss_cross}")
            }
            _ if length > MAX_LENGTH => {
                format!("no grid has more than {MAX_LENGTH}, so split it in two; {criss_cross}")
            }
            Some(size) if length > size => format!("it would fit at size = {length}"),
            _ => return word.entry.clue.is_none().then(|| missing_clue(word, false)),
        };
        let cause = format!("\"{text}\" will not fit, since it has {length} letters");
        Some(Diagnostic::error("words-do-not-fit", cause).advise(help).at(&word.entry.location))
    }
}

//! The keys that all kinds with lists of words share.

use std::sync::Arc;

use unicode_normalization::UnicodeNormalization;

use super::coverage::{check_lists, list_name};
pub use super::pictured::PICTURE;
use super::sifting::{Rules, Wording};
use super::source::{WORDS, allowed, bans_of, read_source};
use super::topics::Topics;
pub use super::topics::WITHOUT;
use super::v1::{
    Accents, Blocklist, Lexicon, Origin, Source, Speller, Stock, Vocabulary, Word, WordList,
    puzzle_count,
};
use super::v2::{joined, take_turns};
use super::{pictured, scripts};
use crate::diagnostic::{Diagnostic, Location, counted};
use crate::puzzles::{Ability, CommonKeys};
use crate::read::keys::{Absent, Key, Type, names};
use crate::read::{Bans, Table};
use crate::spec_format::SpecFormat;

pub const MAX_WORDS: usize = 100;
/// Almost every grid spells any word that is shorter than this.
const MIN_AVOIDED_LETTERS: usize = 3;
/// Children up to this age read small letters more easily than capitals.
const MAX_SMALL_LETTERS_AGE: u32 = 7;
const MAX_PICTURE_AGE: u32 = 5;
const CASES: [(&str, bool); 2] = [("upper", false), ("lower", true)];
const ACCENT_RULES: [(&str, Accents); 2] = [("keep", Accents::Keep), ("fold", Accents::Fold)];

pub const LIST: Key = Key::new("words", "Words", WORDS)
    .default(Absent::Rule("the built-in topics that suit “Age”, a new one for each puzzle"))
    .sample("[\"crab\", \"ice cream\", \"whale\"]")
    .about(
        "Type your own words, or choose a file or built-in topics. If there are several \
         topics or lists, each puzzle uses the next one.",
    );
pub const PER_PUZZLE: Key =
    Key::new("words_per_puzzle", "Words in each puzzle", Type::Whole(1, MAX_WORDS as i64))
        .default(Absent::Rule("your whole list, or as many words from a topic as suit the level"))
        .sample("12")
        .about(
            "How many words each puzzle takes from a longer list. Every word is used once before \
         any is repeated.",
        );
pub const LETTERS: Key =
    Key::new("letters", "Capital or small letters", Type::Word(|| names(&CASES)))
        .default(Absent::Rule("capitals, or small letters for children up to 7 in version 2"))
        .sample("\"lower\"")
        .about("Choose whether the grid uses capital letters or small letters.");
pub const ACCENTS: Key =
    Key::new("accents", "Accents in the grid", Type::Word(|| names(&ACCENT_RULES)))
        .default(Absent::Rule("whatever is usual in the book's language"))
        .sample("\"keep\"")
        .about(
            "Choose whether letters in the grid keep their accents or lose them. The word list \
         always keeps them.",
        );

/// Refuses `picture` in a section whose other keys leave no place for pictures.
pub fn refuse_unused_picture(table: &Table<'_>, is_used: bool) {
    if let Some(field) = table.get(PICTURE.name).filter(|_| !is_used) {
        field.fail(
            "conflict",
            "this section's other settings print no pictures",
            "remove `picture`",
        );
    }
}

/// Whether some of its solvers are too young for words without pictures.
pub fn is_before_reading(common: &CommonKeys) -> bool {
    common.ages.is_some_and(|[youngest, _]| youngest <= MAX_PICTURE_AGE)
}

pub fn read_speller(table: &Table<'_>, common: &CommonKeys) -> Speller {
    let accents = table.keyword("accents", &ACCENT_RULES).unwrap_or(Accents::Custom);
    Speller::new(common.language, accents, has_small_letters(table, common))
}

pub fn has_small_letters(table: &Table<'_>, common: &CommonKeys) -> bool {
    let is_young = common.ages.is_some_and(|[_, oldest]| oldest <= MAX_SMALL_LETTERS_AGE);
    table.keyword(LETTERS.name, &CASES).unwrap_or(is_young && common.format > SpecFormat::FIRST)
}

/// What a section asks of its lists if each is played as a game.
#[derive(Clone, Copy)]
pub struct Pools {
    /// Smaller topics than this are joined.
    pub min_words: usize,
    /// How many topics to draw. The user's own lists are all taken.
    pub topics: usize,
}

impl Vocabulary {
    /// Reads the words of a grid, whose section has all the keys above.
    pub fn read(table: &Table<'_>, common: &CommonKeys, wording: Wording) -> Self {
        Self::read_with(table, common, wording, read_speller(table, common), None)
    }

    /// Reads words that are printed as they were typed. Their section lacks the last two keys.
    pub fn read_as_written(table: &Table<'_>, common: &CommonKeys, wording: Wording) -> Self {
        Self::read_with(table, common, wording, as_written(common), None)
    }

    /// Reads such words for games. Its `count` is that of the lists.
    pub fn read_pools(
        table: &Table<'_>,
        common: &CommonKeys,
        wording: Wording,
        pools: Pools,
    ) -> Self {
        Self::read_with(table, common, wording, as_written(common), Some(pools))
    }

    /// Takes lists that were not read from `words`, and are the same for all pupils.
    pub fn of_lists(
        stock: Stock,
        lists: Vec<WordList>,
        common: &CommonKeys,
        location: Location,
    ) -> Self {
        let speller = as_written(common);
        Self {
            stock,
            source: Source::shared(lists).spelled(speller),
            speller,
            lexicon: Lexicon::of(common),
            banned: None,
            count: common.count_or_default(),
            per_puzzle: None,
            puzzles_per_list: 1,
            location,
        }
    }

    /// If the words are at fault, the topics stand in, so that other faults can still be found.
    fn read_with(
        table: &Table<'_>,
        common: &CommonKeys,
        wording: Wording,
        speller: Speller,
        pools: Option<Pools>,
    ) -> Self {
        let reader = table.reader;
        let keys =
            if wording == Wording::Pictures { &["words", PICTURE.name][..] } else { &["words"] };
        let location = table.location_of(keys);
        let rules = Rules { speller: Some(speller), wording };
        let book_bans = reader.word_use.borrow().bans.clone();
        let bans = bans_of(table.get("without"), table.get("words"), common, &book_bans);
        let given = table.get("words").and_then(|field| read_source(field, common, rules, &bans));
        let has_pictures = wording == Wording::Pictures;
        let given = match table.get("words").zip(given) {
            _ if has_pictures && table.has(PICTURE.name) => {
                pictured::read_chosen(table, common.locale())
                    .and_then(|chosen| allowed(&chosen, &bans, rules, reader, &location))
            }
            Some((words, given)) if has_pictures => {
                pictured::with_pictures(&given, words, common.locale())
            }
            other => other.map(|(_, given)| given),
        };
        let is_turkish =
            given.as_ref().is_some_and(|words| scripts::is_turkish(words, speller.accents));
        let speller = Speller { is_turkish, ..speller };
        let per_puzzle = table.whole("words_per_puzzle").map(|count| count as usize);
        let mut count = puzzle_count(common, given.as_ref(), per_puzzle);
        if let Some(source) = given.as_ref().filter(|_| pools.is_none() || common.has_class) {
            check_lists(source, common, count, per_puzzle, table);
        }
        let mut source = given.unwrap_or_else(|| {
            if has_pictures {
                let all = pictured::all_sets(common.locale(), &location);
                return allowed(&all, &bans, rules, reader, &location).unwrap_or(all);
            }
            let topics = Topics::new(common, &bans);
            if topics.assumes_adults() && reader.word_use.borrow().seems_for_children {
                reader.report(adult_topics_for_children().at(&location));
            }
            let all = topics.all(&location);
            let allowed = allowed(&all, &bans, rules, reader, &location);
            allowed.unwrap_or_else(|| Topics::new(common, &Bans::default()).all(&location))
        });
        if let Some(pools) = pools {
            source = source.map(|lists| joined(lists, pools.min_words).into());
            let lists = source.lists(Ability::Normal);
            let is_drawn = lists.iter().any(|list| list.origin == Origin::Drawn);
            if !common.has_class {
                count = if is_drawn { pools.topics } else { lists.len() };
            }
        }
        let wanted = [count, per_puzzle.unwrap_or(0)];
        let source = take_turns(&source, common, wanted, &mut reader.word_use.borrow_mut());
        let vocabulary = Self {
            stock: Stock::Words,
            source: source.spelled(speller),
            speller,
            lexicon: Lexicon::of(common),
            banned: banned_in_grids(&bans),
            count,
            per_puzzle,
            puzzles_per_list: 1,
            location,
        };
        vocabulary.check_sizes(table);
        vocabulary.check_script(table);
        vocabulary
    }

    /// Whether a grid spells one of its words otherwise than a list would, as BAER for Bär.
    pub fn respells(&self) -> bool {
        let is_respelled = |word: &Arc<Word>| {
            let typed = word.entry.hidden();
            word.cells.len() != typed.nfc().filter(|letter| letter.is_alphanumeric()).count()
        };
        self.speller.accents != Accents::AsWritten
            && self.source.distinct().flat_map(|list| &list.words).any(is_respelled)
    }

    pub fn check_sizes(&self, table: &Table<'_>) {
        let report = |fault: Diagnostic| table.reader.report(fault.at(&self.location));
        let (drawn, others): (Vec<_>, Vec<_>) =
            self.source.distinct().partition(|list| list.origin == Origin::Drawn);
        for list in others {
            if let Some(fault) = self.check_size(list) {
                report(fault);
            }
        }
        let Some(wanted) = self.per_puzzle else { return };
        let sizes = drawn.iter().map(|list| list.words.len());
        let small: Vec<_> = sizes.filter(|&size| size < wanted).collect();
        if let Some(least) = small.iter().min() {
            let cause = format!(
                "some puzzles get fewer than {wanted} words, because there are too few in {}",
                counted(small.len(), "topic")
            );
            let help = format!("write words_per_puzzle = {least}, or remove it");
            report(Diagnostic::warning("too-few-words", cause).advise(help));
        }
    }

    fn check_size(&self, list: &WordList<Arc<Word>>) -> Option<Diagnostic> {
        let name = list_name(list);
        let words = counted(list.words.len(), self.stock.noun());
        match self.per_puzzle {
            None if list.words.len() > MAX_WORDS => {
                let cause =
                    format!("{name} has {words}, and a puzzle can have at most {MAX_WORDS}");
                let help = "add words_per_puzzle = 20, to share them out";
                Some(Diagnostic::error("limit", cause).advise(help))
            }
            Some(wanted) if wanted > list.words.len() => {
                let cause = format!("{name} has only {words}, so its puzzles do not get {wanted}");
                let help = "lower `words_per_puzzle`, or add words";
                Some(Diagnostic::warning("too-few-words", cause).advise(help))
            }
            _ => None,
        }
    }
}

fn as_written(common: &CommonKeys) -> Speller {
    Speller::new(common.language, Accents::AsWritten, true)
}

fn adult_topics_for_children() -> Diagnostic {
    let cause = "this book seems to be for children, but this section has no `age`, so it gets \
                 the topics for adults";
    Diagnostic::warning("topic-for-adults", cause)
        .advise("give it an age, such as age = 8, or write age = \"adult\"")
}

/// Returns the banned words that are long enough for a grid to avoid.
fn banned_in_grids(bans: &Bans) -> Option<Blocklist> {
    let mut words =
        bans.words.iter().filter(|word| word.chars().count() >= MIN_AVOIDED_LETTERS).peekable();
    words.peek()?;
    Some(Blocklist::new(words.map(String::as_str)))
}

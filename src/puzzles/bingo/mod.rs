//! Bingo: a card for each player, and a caller's list on which one card wins first.

mod draw;
mod proof;
mod v1;

use std::sync::Arc;

use super::questions::pairs::{self, in_list, names};
use super::questions::{Pairs, answers_sum};
use super::simple::{Extent, Games, Info, Portion, SimpleKind, Slot, VerifyError};
use super::words::keys::{self, MAX_WORDS, Pools};
use super::words::{Vocabulary, Word, WordList, Wording};
use super::{Ability, Call, CallList, CallsExtent, CommonKeys, Grade};
use crate::diagnostic::{Diagnostic, Noun, counted};
use crate::geometry::Size;
use crate::random::{Digest, Stream};
use crate::read::keys::{self as declared, ANY_WHOLE, Absent, Key, Type};
use crate::read::{Field, Table};
use v1::{Card, MAX_SIDE, MIN_SIDE, Settings, Squares};

const CALLS: [(&str, bool); 2] = [("words", false), ("clues", true)];
const SQUARES: [(&str, Squares); 3] =
    [("words", Squares::Words), ("pictures", Squares::Pictures), ("both", Squares::Both)];
/// Without a class list, a game has cards for a class, or for a group if each has its own words.
const CLASS_CARDS: usize = 30;
const GROUP_CARDS: usize = 12;
const MAX_CARDS: usize = 500;
/// A topic should have a few more words than a card, so that cards differ.
const SPARE_WORDS: usize = 2;
/// A topic gives words that fit a square in type of this size, with this width for each letter.
const MIN_TYPE: f64 = 8.5;
const LETTER_EMS: f64 = 0.78;

const KEYS: &[Key] = &[
    keys::LIST, keys::PICTURE, pairs::KEY,
    Key::new("squares", "What the squares show", Type::Word(|| declared::names(&SQUARES)))
        .default(Absent::Rule("words; or both if you choose pictures, or give no words for children up to 5"))
        .sample("\"pictures\"")
        .about("Each square shows a word, its picture, or both. With pictures, children who cannot read yet can play."),
    Key::new("size", "Card size", Type::Either(&[ANY_WHOLE, Type::Text]))
        .default(Absent::Rule("3 to 5, by the level and the number of words"))
        .unit("squares")
        .sample("4")
        .about("The number of squares on each side of a card: 3, 4 or 5."),
    Key::flag("free_square", "Free square in the middle", false)
        .about("The middle square counts as marked from the start. The size must be 3 or 5."),
    Key::new("call", "What the caller reads", Type::Word(|| declared::names(&CALLS)))
        .default(Absent::Word("words"))
        .sample("\"clues\"")
        .about("The caller reads out the words themselves, or their clues for the players to solve."),
    Key::new("cards", "Cards in each game", Type::Whole(1, MAX_CARDS as i64))
        .default(Absent::Rule("30, or all the cards that you ask for"))
        .sample("24")
        .about(
            "How many cards each game has. Each list of words makes a game. With a class list, \
             every student gets a card instead.",
        ),
    Key::new("words_per_puzzle", "Calls in each game", Type::Whole(8, MAX_WORDS as i64))
        .default(Absent::Rule("your whole list, or up to twice as many as a card has squares"))
        .sample("30")
        .about("How many words or math problems the caller has. With more, the cards differ more and a game lasts longer."),
    keys::WITHOUT,
];

#[derive(Debug)]
pub struct Bingo(Settings);

impl SimpleKind for Bingo {
    const INFO: Info = Info {
        name: "bingo",
        noun: Noun::new("bingo card", "bingo cards"),
        keys: KEYS,
        is_english_only: false,
    };
    const ROOMY_CELL: f64 = 0.0;
    const IS_GAME: bool = true;
    type Puzzle = Card;

    fn read(table: &Table<'_>, common: &CommonKeys) -> Self {
        let errors = table.reader.errors();
        let has_free_square = table.is_on("free_square");
        let side = table.get("size").and_then(|field| read_side(field, has_free_square));
        let calls_clues = table.choice("call", &CALLS);
        let cards = read_cards(table, common);
        let squares = read_squares(table, common, calls_clues);
        let mut pairs = pairs::read(table, common).unwrap_or_else(|| {
            let wording = match squares {
                Squares::Words if calls_clues => Wording::WordsAndClues,
                Squares::Words => Wording::Words,
                Squares::Pictures | Squares::Both => Wording::Pictures,
            };
            let topics = common.count.map(|count| count.div_ceil(cards.unwrap_or(MAX_CARDS)));
            let min_words = side.unwrap_or(MIN_SIDE).pow(2) + SPARE_WORDS;
            let pools = Pools { min_words, topics: topics.or(common.weeks).unwrap_or(1) };
            Pairs::Listed(Vocabulary::read_pools(table, common, wording, pools))
        });
        let games = share_cards(&mut pairs, cards, common, table);
        let sums_per_game = table.whole("words_per_puzzle").map(|count| count as usize);
        let pictured = pairs.vocabulary().filter(|_| squares != Squares::Words);
        if let Some(vocabulary) = pictured {
            vocabulary.warn_of_lacking_pictures(table);
        }
        let gallery = pictured.map(|words| words.gallery(|entry| &entry.text)).unwrap_or_default();
        let section = Self(Settings {
            pairs,
            squares,
            gallery,
            side,
            has_free_square,
            calls_clues,
            sums_per_game,
            games,
            min_type: common.large_print.map_or(MIN_TYPE, |print| print.type_size),
        });
        if table.reader.errors() == errors {
            section.check(table);
        }
        section
    }

    fn salt(&self, digest: Digest) -> Digest {
        let Self(settings) = self;
        let numbers =
            [settings.side.unwrap_or(0), settings.has_free_square.into(), settings.games.places];
        settings
            .pairs
            .salt(digest)
            .with(Digest::of_all(numbers).0)
            .with(settings.sums_per_game.unwrap_or(0) as u64)
    }

    fn vocabulary(&self) -> Option<&Vocabulary> {
        self.0.pairs.vocabulary()
    }

    fn usable(&self, list: &WordList<Arc<Word>>) -> Vec<bool> {
        if self.0.calls_clues && list.topic.is_some() {
            pairs::have_own_clues(&list.words)
        } else {
            vec![true; list.words.len()]
        }
    }

    fn portion(&self, usual: Portion, grade: Grade, room: Size) -> Portion {
        let side = self.0.side_for(grade.level, usize::MAX);
        let max_length = (room.width / side as f64 / (LETTER_EMS * self.0.min_type)) as usize;
        // Unless its size is given, a card shrinks rather than take words that are too long.
        let least = self.0.side.unwrap_or(MIN_SIDE);
        let min_words = (self.0.squares(least) + SPARE_WORDS)
            .max(self.0.fewest_calls(least, self.0.games.places));
        Portion {
            words: self.0.usual_calls(grade.level).max(min_words),
            min_words,
            max_length: max_length.min(usual.max_length + 2),
        }
    }

    fn less(&self) -> Option<&'static str> {
        Some("use a smaller `size` or shorter words")
    }

    fn size(&self, slot: &Slot<'_>) -> Extent {
        Extent { figure: Box::new(self.0.outline(slot)), answer_length: None }
    }

    fn generate(&self, slot: &Slot<'_>, stream: &mut Stream) -> Option<Card> {
        self.0.generate(slot, stream)
    }

    fn verify(&self, slot: &Slot<'_>, card: &Card) -> Result<(), VerifyError> {
        proof::verify_card(card, &self.0.pool(slot), self.0.has_free_square)
    }

    fn games(&self) -> Option<Games> {
        Some(self.0.games)
    }

    fn check_game(&self, slot: &Slot<'_>, cards: usize) -> Result<(), Diagnostic> {
        let (side, calls) = (self.0.side(slot), self.0.call_count(slot));
        if calls >= self.0.squares(side) && self.0.can_have_winner(side, calls, cards) {
            return Ok(());
        }
        let needed = self.0.fewest_calls(side, cards).max(calls + 1);
        let cause = format!(
            "{}{} are too few for one of {cards} cards to win alone",
            slot.list.map_or(String::new(), in_list),
            counted(calls, "call")
        );
        let free = if self.0.has_free_square { "; or remove `free_square`" } else { "" };
        let help =
            format!("use at least {needed} words or answers, or fewer `cards` in each game{free}");
        Err(Diagnostic::error("too-few-words", cause).advise(help))
    }

    fn calls(&self, slot: &Slot<'_>) -> CallsExtent {
        let calls: Vec<_> = match &self.0.pairs {
            Pairs::Listed(_) => slot.listed().iter().map(|word| self.0.call_of(word)).collect(),
            Pairs::Sums { .. } => self.0.pool(slot),
        };
        let longest = |text: fn(&Call) -> &str| {
            calls.iter().map(|call| text(call).chars().count()).max().unwrap_or(0)
        };
        CallsExtent {
            count: self.0.call_count(slot),
            prompt: longest(|call| call.prompt.as_deref().unwrap_or("")),
            answer: longest(|call| &call.answer),
        }
    }

    fn call(&self, slot: &Slot<'_>, cards: &[&Card]) -> Result<CallList, VerifyError> {
        let list = self.0.call(slot, cards).ok_or(VerifyError("no card can win alone"))?;
        let marks = |call: &Call, square: &str| match (&self.0.pairs, &call.prompt) {
            (Pairs::Sums { .. }, Some(sum)) => answers_sum(sum, square),
            (_, Some(_)) => {
                list.calls.iter().any(|other| other.prompt == call.prompt && other.answer == square)
            }
            (_, None) => call.answer == square,
        };
        proof::verify_game(&list, cards, &marks)?;
        Ok(list)
    }
}

fn read_side(field: Field<'_>, has_free_square: bool) -> Option<usize> {
    let text = field.text_or_whole()?.to_lowercase().replace(' ', "");
    let is_it = |side: &usize| {
        [format!("{side}"), format!("{side}x{side}"), format!("{side}×{side}")].contains(&text)
    };
    let side = (MIN_SIDE..=MAX_SIDE)
        .find(is_it)
        .or_else(|| field.refuse("bad-value", "a card has 3, 4 or 5 squares on each side"))?;
    if has_free_square && side % 2 == 0 {
        field.fail(
            "conflict",
            "a card of this size has no middle square",
            "write size = 5, or remove `free_square`",
        );
        return None;
    }
    Some(side)
}

fn read_squares(table: &Table<'_>, common: &CommonKeys, calls_clues: bool) -> Squares {
    let needs_words = calls_clues || table.has("questions");
    let is_for_pictures =
        table.has("picture") || (keys::is_before_reading(common) && !table.has("words"));
    let usual = if is_for_pictures && !needs_words { Squares::Both } else { Squares::Words };
    let squares = table.keyword("squares", &SQUARES).unwrap_or(usual);
    keys::refuse_unused_picture(table, squares != Squares::Words);
    if let Some(field) = table.get("squares").filter(|_| needs_words && squares != Squares::Words) {
        field.fail(
            "conflict",
            "pictures are called by their names, and not by clues or questions",
            "remove `squares`",
        );
        return Squares::Words;
    }
    squares
}

fn read_cards(table: &Table<'_>, common: &CommonKeys) -> Option<usize> {
    let field = table.get("cards")?;
    if common.has_class {
        field.warn("unused-key", "each pupil gets a card, so `cards` is not used", "remove it");
    }
    field.whole().map(|cards| cards as usize)
}

/// In a class each place is a game. Otherwise each list has a run of cards.
fn share_cards(
    pairs: &mut Pairs,
    cards: Option<usize>,
    common: &CommonKeys,
    table: &Table<'_>,
) -> Games {
    let lists = pairs.vocabulary().map_or(1, |words| words.source.lists(Ability::Normal).len());
    let natural = pairs.vocabulary().map_or(1, |words| words.count).max(common.weeks.unwrap_or(1));
    if common.has_class {
        return Games { count: common.count.unwrap_or(natural), places: 1 };
    }
    let has_groups =
        pairs.vocabulary().is_some_and(|words| words.source.distinct().count() > lists);
    let usual = if has_groups && common.has_masters { GROUP_CARDS } else { CLASS_CARDS };
    let games = lists.max(common.weeks.unwrap_or(1));
    let places =
        cards.unwrap_or(common.count.map_or(usual, |count| count.div_ceil(games).min(MAX_CARDS)));
    let count = common.count.unwrap_or(places * games);
    if let Some(field) = table.get("count").filter(|_| count.div_ceil(places) < lists) {
        let cause = format!("{} cannot use all {lists} lists", counted(count, "card"));
        field.warn("unused-key", cause, "remove `count`, to get a game for each list");
    }
    if let Pairs::Listed(vocabulary) = pairs {
        (vocabulary.count, vocabulary.puzzles_per_list) = (count, places);
    }
    Games { count, places }
}

impl Bingo {
    fn check(&self, table: &Table<'_>) {
        let Self(settings) = self;
        let side = settings.side.unwrap_or(MIN_SIDE);
        let (card, squares) = (format!("a card of {side} by {side}"), settings.squares(side));
        if let Some(field) =
            table.get("words_per_puzzle").filter(|_| settings.sums_per_game < Some(squares))
        {
            return field.fail(
                "conflict",
                format!("{card} needs at least {squares} calls"),
                "raise it, or use a smaller `size`",
            );
        }
        let vocabulary = match &settings.pairs {
            Pairs::Listed(vocabulary) => vocabulary,
            Pairs::Sums { samples, .. } => {
                return pairs::check_answers(
                    samples,
                    settings.sums_per_game.unwrap_or(squares),
                    &card,
                    table,
                );
            }
        };
        if settings.calls_clues {
            pairs::check_clues(vocabulary, table, "remove `call`");
        }
        for list in vocabulary.source.distinct().filter(|list| list.words.len() < squares) {
            let noun = vocabulary.stock.noun();
            let cause = format!(
                "{}{card} needs {}, and this list has {}: {}",
                in_list(list),
                counted(squares, noun),
                list.words.len(),
                names(&list.words)
            );
            let mut help = format!("add {} more", squares - list.words.len());
            if list.words.len() + 1 == squares && side % 2 == 1 && !settings.has_free_square {
                help += ", or write free_square = true";
            } else if side > MIN_SIDE {
                help += ", or use a smaller `size`";
            }
            if vocabulary.source.distinct().count() > 1 && list.topic.is_none() {
                help += "; to play with all the lists as one, leave `list` out of `columns`";
            }
            table.reader.report(
                Diagnostic::error("too-few-words", cause).advise(help).at(&vocabulary.location),
            );
        }
    }
}

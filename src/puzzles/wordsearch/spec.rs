//! The keys of a section of word searches.

use std::sync::Arc;

use super::puzzle::Listing;
use super::v1::{Direction, MAX_SIDE, Settings, Size};
use crate::diagnostic::{Diagnostic, Location, Noun};
use crate::puzzles::words::{Vocabulary, Word, Wording, is_right_to_left, keys};
use crate::puzzles::{Ability, CommonKeys, list_keys};
use crate::random::Digest;
use crate::read::keys::{ANY_WHOLE, Absent, Key, Type, names};
use crate::read::{Field, Table, values};
use crate::shape::{SHAPE, Shapes};

pub const NOUN: Noun = Noun::new("word search", "word searches");
pub const MIN_SIDE: usize = 3;
const LISTINGS: [(&str, Listing); 5] = [
    ("words", Listing::Words),
    ("clues", Listing::Clues),
    ("pictures", Listing::Pictures),
    ("both", Listing::Both),
    ("none", Listing::None),
];

pub const KEYS: &[Key] = &[
    keys::LIST, keys::PICTURE, keys::PER_PUZZLE,
    keys::WITHOUT,
    Key::new("size", "Grid size", Type::Either(&[ANY_WHOLE, Type::Text]))
        .default(Absent::Rule("chosen to suit the level and the words"))
        .unit("cells")
        .sample("\"15x15\"")
        .about(
            "How many letters the grid has across and down, such as 15x12, or one number, such as \
         15, for a square or a shape. Each side can be from 3 to 50.",
        ),
    Key::new("directions", "Word directions", Type::Many(&Type::Word(|| names(&Direction::ALL))))
        .default(Absent::Rule("chosen to suit the level"))
        .sample("[\"right\", \"down\"]")
        .about(
            "The directions that words can run in. Each direction gets about the same number of \
         words.",
        ),
    Key::new("message", "Hidden message", Type::Printed(60))
        .sample("\"Well done\"")
        .about("The leftover letters spell this message once all the words are found."),
    SHAPE,
    keys::LETTERS,
    keys::ACCENTS,
    Key::new("list", "What the list shows", Type::Word(|| names(&LISTINGS)))
        .default(Absent::Rule("the words, or both if you choose pictures"))
        .sample("\"clues\"")
        .about(
            "List the words to find, their clues, their pictures, or both words and pictures. You can also \
         list nothing, and say only how many words are hidden.",
        ),
    list_keys::COLUMNS,
    list_keys::LETTERS,
    list_keys::FACING,
];

#[derive(Debug)]
pub struct SearchSpec {
    pub settings: Settings,
    pub vocabulary: Vocabulary,
    pub listing: Listing,
    pub message: Option<String>,
    pub digest: Digest,
    pub size_location: Location,
}

impl SearchSpec {
    pub fn read(table: &Table<'_>, common: &CommonKeys, shapes: &mut Shapes) -> Self {
        let usual = if table.has("picture") { Listing::Both } else { Listing::Words };
        let listing = table.keyword("list", &LISTINGS).unwrap_or(usual);
        let wording = match listing {
            Listing::Words | Listing::None => Wording::Words,
            Listing::Clues => Wording::ClueForEach,
            Listing::Pictures | Listing::Both => Wording::Pictures,
        };
        keys::refuse_unused_picture(table, wording == Wording::Pictures);
        let vocabulary = Vocabulary::read(table, common, wording);
        if listing == Listing::Clues {
            check_clues(table, &vocabulary);
        } else if wording == Wording::Pictures {
            vocabulary.warn_of_lacking_pictures(table);
        }
        let message = table.printed("message");
        let cells = vocabulary.speller.cells(message.as_deref().unwrap_or(""));
        if message.is_some()
            && cells.is_empty()
            && let Some(field) = table.get("message")
        {
            field.refuse::<()>("bad-value", "this message has no letters");
        }
        let settings = Settings {
            size: table.get("size").and_then(read_size),
            directions: table.get("directions").and_then(read_directions),
            message: cells,
            shapes: shapes.read(table),
            ..Settings::new(common, &vocabulary)
        };
        warn_of_mirrors(table, &vocabulary);
        warn_of_ampersands(table, &vocabulary);
        check_script(table, &vocabulary, message.as_deref());
        let digest = settings.digest(common, &vocabulary);
        Self {
            settings,
            vocabulary,
            listing,
            message,
            digest,
            size_location: table.location_of(&["size", "level", "age", "words", "picture"]),
        }
    }
}

fn check_clues(table: &Table<'_>, vocabulary: &Vocabulary) {
    let mut words = vocabulary.source.distinct().flat_map(|list| &list.words);
    if let Some(word) = words.find(|word| word.entry.clue.is_none()) {
        let cause = format!("the list is to show clues, but \"{}\" has none", word.entry.text);
        let fault =
            Diagnostic::error("no-clue", cause).advise("give each word a clue, or remove `list`");
        table.reader.report(fault.at(&word.entry.location));
    }
}

fn read_size(field: Field<'_>) -> Option<Size> {
    let text = field.text_or_whole()?;
    let (width, height) = values::sides(&text);
    let side = |text: String| text.parse().ok().filter(|side| (MIN_SIDE..=MAX_SIDE).contains(side));
    match (side(width), height.map(side)) {
        (Some(width), None) => Some(Size { width, height: None }),
        (Some(width), Some(Some(height))) => Some(Size { width, height: Some(height) }),
        _ => {
            let cause = format!(
                "a word search's sides must be from {MIN_SIDE} to {MAX_SIDE} cells, \
                 but this is {text}"
            );
            field.refuse("bad-value", cause)
        }
    }
}

fn read_directions(list: Field<'_>) -> Option<Vec<Direction>> {
    let mut directions = list.each(|item| item.keyword(&Direction::ALL))?;
    directions.sort();
    directions.dedup();
    Some(directions)
}

/// A grid is read in one way, and its message from left to right.
fn check_script(table: &Table<'_>, vocabulary: &Vocabulary, message: Option<&str>) {
    if message.is_some_and(is_right_to_left)
        && let Some(field) = table.get("message")
    {
        let cause = "this message is read from right to left, and would be hidden backwards";
        field.fail("script", cause, "remove `message`");
    }
    for list in vocabulary.source.distinct().filter(|list| list.topic.is_none()) {
        let is_leftwards = |word: &Arc<Word>| is_right_to_left(&word.entry.text);
        let first = list.words.first().map(is_leftwards);
        if let Some(word) = list.words.iter().find(|word| Some(is_leftwards(word)) != first) {
            let cause = "this list mixes words that are read from the left and from the right, so some will run backwards";
            let warning =
                Diagnostic::warning("script", cause).advise("give each script its own list");
            table.reader.report(warning.at(&word.entry.location));
        }
    }
}

/// Warns once of each pair of the user's words in which one is the other backwards.
fn warn_of_mirrors(table: &Table<'_>, vocabulary: &Vocabulary) {
    for list in vocabulary.source.lists(Ability::Normal).iter().filter(|list| list.topic.is_none())
    {
        for word in &list.words {
            let backwards: Vec<_> = word.cells.iter().rev().cloned().collect();
            if backwards > word.cells
                && let Ok(index) = list.words.binary_search_by(|other| other.cells.cmp(&backwards))
            {
                let cause = format!(
                    "\"{}\" is \"{}\" backwards, so the two share their cells",
                    list.words[index].entry.text, word.entry.text
                );
                let warning =
                    Diagnostic::warning("mirrored-words", cause).advise("remove one of them");
                table.reader.report(warning.at(&word.entry.location));
            }
        }
    }
}

/// A solver reads "&" as a word, and would look for its letters.
fn warn_of_ampersands(table: &Table<'_>, vocabulary: &Vocabulary) {
    let lists = vocabulary.source.distinct().filter(|list| list.topic.is_none());
    let mut words = lists.flat_map(|list| &list.words);
    if let Some(word) = words.find(|word| word.entry.hidden().contains('&')) {
        let cause = format!("\"{}\" is hidden without its \"&\"", word.entry.text);
        let warning = Diagnostic::warning("sign-left-out", cause)
            .advise("write each \"&\" as a word, if solvers should find that too");
        table.reader.report(warning.at(&word.entry.location));
    }
}

//! The pictures that words are matched to.

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::assets::{Shelf, extension};
use crate::diagnostic::Diagnostic;
use crate::draw::{PICTURE_EXTENSIONS, Picture};
use crate::geometry::Rect;
use crate::puzzles::CommonKeys;
use crate::puzzles::questions::pairs::{in_list, names};
use crate::puzzles::words::{
    Entry, Origin, Stock, Vocabulary, Word, WordList, Wording, bans_of, named_pictures, sound,
};
use crate::read::{Table, plain};
use crate::style::Canvas;

/// The user's own pictures by their files' names, in colour and in grey.
#[derive(Default)]
pub struct Gallery(BTreeMap<String, [Picture; 2]>);

/// Kept puzzles are found by this, so it must change when a file does.
impl std::fmt::Debug for Gallery {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        out.debug_map()
            .entries(self.0.iter().map(|(name, [picture, _])| (name, picture.bytes)))
            .finish()
    }
}

impl Gallery {
    pub fn draw(&self, canvas: &mut Canvas<'_>, name: &str, frame: Rect) {
        match self.0.get(name) {
            Some([picture, _]) if canvas.style.colour => canvas.picture(picture, frame),
            Some([_, grey]) => canvas.picture(grey, frame),
            None => canvas.icon(name, frame),
        }
    }
}

/// Returns words whose clues all name pictures. Without `words`, they are the built-in pictures' names.
pub fn read(table: &Table<'_>, common: &CommonKeys) -> (Vocabulary, Gallery) {
    let named = named_pictures(common.language);
    let mut gallery = Gallery::default();
    let Some(field) = table.get("words") else { return (built_in(table, common, &named), gallery) };
    let mut vocabulary = Vocabulary::read_as_written(table, common, Wording::WordsAndClues);
    let mut picture_of = |entry: &Entry| {
        let clue = entry.clue.as_deref().unwrap_or("");
        if extension(clue).is_some_and(|extension| PICTURE_EXTENSIONS.contains(&extension.as_str()))
        {
            // A file that cannot be read has been reported.
            if let Some(picture) = field.picture_named(clue.to_owned()) {
                gallery
                    .0
                    .entry(clue.to_owned())
                    .or_insert_with(|| [picture.clone(), picture.to_grey()]);
            }
            return Some(clue.to_owned());
        }
        let word = entry.hidden();
        let by_name = named
            .iter()
            .find(|(_, name)| sound(name) == sound(&word))
            .map(|(picture, _)| picture.to_string());
        let in_english = Some(plain(&word)).filter(|_| common.language == "en");
        [Some(plain(clue)), by_name, in_english]
            .into_iter()
            .flatten()
            .find(|name| Shelf::ICONS.get(name).is_some())
    };
    for lists in &mut vocabulary.source.0 {
        *lists = lists.iter().map(|list| with_pictures(list, &mut picture_of)).collect();
    }
    let lacks_picture =
        |list: &&WordList<Arc<Word>>| list.words.iter().any(|word| word.entry.clue.is_none());
    if let Some(list) = vocabulary.source.all().find(lacks_picture) {
        let mut lacking = list.words.clone();
        lacking.retain(|word| word.entry.clue.is_none());
        let cause = format!("{}these words have no picture: {}", in_list(list), names(&lacking));
        let help = format!(
            "give each the name of a picture file as its clue, such as cat.png; or use words that have \
             built-in pictures: {}",
            Vec::from_iter(named.iter().map(|(_, name)| *name)).join(", ")
        );
        table.reader.report(Diagnostic::error("no-clue", cause).advise(help).at(&field.location()));
    }
    (vocabulary, gallery)
}

fn with_pictures(
    list: &WordList<Arc<Word>>,
    picture_of: &mut impl FnMut(&Entry) -> Option<String>,
) -> WordList<Arc<Word>> {
    let with_picture = |word: &Arc<Word>| {
        let entry = Entry { clue: picture_of(&word.entry), ..word.entry.clone() };
        Arc::new(Word { entry, cells: word.cells.clone() })
    };
    WordList { words: list.words.iter().map(with_picture).collect(), ..list.clone() }
}

fn built_in(table: &Table<'_>, common: &CommonKeys, named: &[(&str, &str)]) -> Vocabulary {
    let location = table.location();
    let bans =
        bans_of(table.get("without"), None, common, &table.reader.word_use.borrow().bans.clone());
    let entry = |(picture, name): &(&str, &str)| Entry {
        text: (*name).to_owned(),
        clue: Some((*picture).to_owned()),
        location: location.clone(),
    };
    let words = named.iter().filter(|(_, name)| !bans.has(&sound(name))).map(entry).collect();
    let list =
        WordList { name: None, words, topic: Some("pictures"), origin: Origin::Named, note: None };
    let mut vocabulary = Vocabulary::of_lists(Stock::Words, vec![list], common, location);
    vocabulary.per_puzzle = table.whole("words_per_puzzle").map(|count| count as usize);
    vocabulary
}

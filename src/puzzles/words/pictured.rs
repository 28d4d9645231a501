//! Words that have pictures: the names in the library's sets, or the user's words with a picture each.

use std::collections::HashMap;
use std::sync::Arc;

use super::v1::{Entry, Origin, Source, Vocabulary, WordList, sound};
use crate::assets::extension;
use crate::clipart::{ClipArt, PictureSet, Usage};
use crate::diagnostic::{Diagnostic, Location};
use crate::draw::{PICTURE_EXTENSIONS, Picture};
use crate::locale::Locale;
use crate::read::keys::{Key, Type};
use crate::read::{Field, Named, Table, plain};
use crate::sorting::Sort;
use crate::style::shared_icon;

/// A set or a topic is drawn only if this many of its words have pictures.
const MIN_DRAWN_WORDS: usize = 8;
/// A set that has this many words of its own does without those that it shares with others.
const ENOUGH_OWN_WORDS: usize = 12;
/// A topic that the spec names must keep this many.
const MIN_NAMED_WORDS: usize = 4;
/// A message names this many words.
const MAX_NAMED: usize = 12;
/// The endings that a word may have beyond its picture's name, as a plural does.
const ENDINGS: [&str; 5] = ["", "s", "es", "en", "n"];

pub const PICTURE: Key = Key::new(
    "picture",
    "Pictures and their names",
    Type::Many(&Type::ClipArt),
)
.sample("\"farm\"")
.about(
    "Makes the puzzles from built-in pictures and their names. Choose single pictures, or sets \
         such as farm. If there are several sets, each puzzle uses the next one.",
);

/// Finds the picture of a word.
struct Finder<'a> {
    words: Field<'a>,
    /// The library, by the sound of each name.
    by_name: HashMap<String, &'static ClipArt>,
    is_english: bool,
}

fn entry(art: &'static ClipArt, locale: Locale, location: &Location) -> Entry {
    Entry {
        text: art.name(locale).to_owned(),
        clue: Some(art.id.to_owned()),
        picture: Some(art.picture().clone().into()),
        location: location.clone(),
    }
}

fn list_of(
    set: &'static PictureSet,
    origin: Origin,
    locale: Locale,
    location: &Location,
) -> WordList {
    let mut nameable: Vec<_> = set.pictures().filter(|art| art.suits(Usage::Word)).collect();
    let is_own = |art: &&ClipArt| art.sets().next() == Some(set.id);
    if nameable.iter().copied().filter(is_own).count() >= ENOUGH_OWN_WORDS && !set.holds_others() {
        nameable.retain(is_own);
    }
    WordList {
        name: Some(set.title(locale).to_owned()),
        words: nameable.into_iter().map(|art| entry(art, locale, location)).collect(),
        topic: Some(set.id),
        origin,
        note: None,
    }
}

/// Returns a list for each set that suits any time of the year.
pub fn all_sets(locale: Locale, location: &Location) -> Source {
    let everyday = PictureSet::all().iter().filter(|set| !set.is_holiday() && !set.holds_others());
    let lists = everyday.map(|set| list_of(set, Origin::Drawn, locale, location));
    Source::shared(lists.filter(|list| list.words.len() >= MIN_DRAWN_WORDS).collect())
}

/// Reads `picture`. The single pictures make one list, and each set another.
pub fn read_chosen(table: &Table<'_>, locale: Locale) -> Option<Source> {
    let field = table.get(PICTURE.name)?;
    if table.has("words") {
        let help = "remove `picture`: your words then get their pictures by their names";
        field.fail("conflict", "a section takes `words` or `picture`, and not both", help);
        return None;
    }
    let mut singles: Vec<Entry> = Vec::new();
    let mut lists = Vec::new();
    field.each(|item| {
        match item.clipart(locale, &[])? {
            Named::Set(set) => lists.push(list_of(set, Origin::Named, locale, &item.location())),
            Named::One(art) if singles.iter().any(|other| other.text == art.name(locale)) => {
                let cause = format!("another picture here is called \"{}\" too", art.name(locale));
                item.warn("bad-word", cause, "remove this one, which is left out");
            }
            Named::One(art) => singles.push(entry(art, locale, &item.location())),
        }
        Some(())
    })?;
    if !singles.is_empty() {
        lists.insert(0, WordList::own(None, singles, None));
    }
    Some(Source::shared(lists))
}

/// Gives each word its picture. A topic keeps only the words that have one.
pub fn with_pictures(source: &Source, words: Field<'_>, locale: Locale) -> Option<Source> {
    let mut library: Vec<_> = ClipArt::all().iter().rev().collect();
    // Of two with one name, the later stays.
    library.order_by_key(|art| art.suits(Usage::Word));
    let by_name = library.into_iter().map(|art| (sound(art.name(locale)), art)).collect();
    let finder = Finder { words, by_name, is_english: locale.language == "en" };
    let mut has_enough = true;
    let source = source.map(|lists| {
        let mut kept: Vec<_> = lists.iter().map(|list| finder.list(list)).collect();
        kept.retain(|list| list.origin != Origin::Drawn || list.words.len() >= MIN_DRAWN_WORDS);
        let is_bare = |list: &WordList| list.topic.is_some() && list.words.len() < MIN_NAMED_WORDS;
        has_enough &= !kept.is_empty() && !kept.iter().any(is_bare);
        kept.into()
    });
    if !has_enough {
        let help = "remove `words`, and choose a set of pictures, as in picture = \"farm\"";
        words.fail("no-picture", "too few of this topic's words have pictures", help);
    }
    has_enough.then_some(source)
}

impl Finder<'_> {
    fn list(&self, list: &WordList) -> WordList {
        let mut list = list.clone();
        for entry in &mut list.words {
            let found =
                if list.topic.is_some() { self.by_exact_name(entry) } else { self.find(entry) };
            if let Some(picture) = found {
                entry.clue = Some(picture.name.clone());
                entry.picture = Some(picture.into());
            }
        }
        if list.topic.is_some() {
            list.words.retain(|entry| entry.picture.is_some());
        }
        list
    }

    fn by_exact_name(&self, entry: &Entry) -> Option<Picture> {
        let art = self.by_name.get(&sound(&entry.hidden())).filter(|art| art.suits(Usage::Word))?;
        Some(art.picture().clone())
    }

    /// A clue that names a file or a picture comes before the word itself.
    fn find(&self, entry: &Entry) -> Option<Picture> {
        let clue = entry.clue.as_deref().unwrap_or("");
        if extension(clue).is_some_and(|extension| PICTURE_EXTENSIONS.contains(&extension.as_str()))
        {
            return self.words.picture_named(clue.to_owned());
        }
        let word = entry.hidden();
        let by_id = |id: &str| {
            let id = plain(id);
            ClipArt::with_id(&id).map(ClipArt::picture).or_else(|| shared_icon(&id))
        };
        let spoken = sound(&word);
        let endings = &ENDINGS[..if self.is_english { 3 } else { ENDINGS.len() }];
        let by_name = || {
            let mut stems = endings.iter().filter_map(|ending| spoken.strip_suffix(ending));
            stems.find_map(|stem| self.by_name.get(stem)).map(|art| art.picture())
        };
        by_id(clue).or_else(by_name).or_else(|| by_id(&word).filter(|_| self.is_english)).cloned()
    }
}

impl Vocabulary {
    /// Describes the words for which `lacks` holds, if there are any. `outcome` says what follows.
    fn lacking_pictures(
        &self,
        lacks: fn(&Entry) -> bool,
        outcome: &str,
    ) -> Option<(String, &'static str)> {
        let words = self.source.distinct().flat_map(|list| &list.words);
        let mut names: Vec<_> =
            words.filter(|word| lacks(&word.entry)).map(|word| word.entry.text.as_str()).collect();
        names.sort_unstable();
        names.dedup();
        let more = if names.len() > MAX_NAMED {
            format!(" and {} more", names.len() - MAX_NAMED)
        } else {
            String::new()
        };
        names.truncate(MAX_NAMED);
        let help = "name a built-in picture or a file as each one's clue, as in the line \"farmer: \
                    tractor\" or \"Rex: dog.png\"; \
                    `puzzlebook pictures` lists those that are built in";
        let cause = format!("these words have no picture{outcome}: {}{more}", names.join(", "));
        (!names.is_empty()).then_some((cause, help))
    }

    /// Warns of the words that are printed because they have no picture.
    pub fn warn_of_lacking_pictures(&self, table: &Table<'_>) {
        let lacks = |entry: &Entry| entry.picture.is_none();
        if let Some((cause, help)) = self.lacking_pictures(lacks, ", and are printed as words") {
            table
                .reader
                .report(Diagnostic::warning("no-picture", cause).advise(help).at(&self.location));
        }
    }

    /// Refuses the words for which `lacks` holds.
    pub fn refuse_lacking_pictures(&self, lacks: fn(&Entry) -> bool, table: &Table<'_>) {
        if let Some((cause, help)) = self.lacking_pictures(lacks, "") {
            table
                .reader
                .report(Diagnostic::error("no-picture", cause).advise(help).at(&self.location));
        }
    }

    /// Returns the pictures of all its words, by whatever `key` takes from each.
    pub fn gallery(&self, key: fn(&Entry) -> &str) -> Gallery {
        let entries = self.source.distinct().flat_map(|list| &list.words).map(|word| &word.entry);
        let pictures =
            entries.filter_map(|entry| Some((key(entry).to_owned(), entry.picture.clone()?)));
        Arc::new(pictures.collect())
    }
}

pub type Gallery = Arc<std::collections::BTreeMap<String, Arc<Picture>>>;

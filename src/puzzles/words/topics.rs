//! Reads the topics and the sets that a spec names, and what its `without` bans.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use super::v1::{FirstTopic, Origin, Source, WordList, sound};
use super::v2::{Audience, Group, Library, Topic, ban_subjects};
use crate::clipart::ClipArt;
use crate::diagnostic::{Location, nearest};
use crate::locale::Locale;
use crate::puzzles::CommonKeys;
use crate::read::keys::{Key, Type};
use crate::read::{Bans, Field};
use crate::spec_format::SpecFormat;

const MAX_BANS: usize = 5000;
const AMERICAN: Locale = Locale { language: "en", is_british: false };
const NAMES: Type = Type::Many(&Type::Either(&[Type::Word(set_names), Type::Text]));

pub const TOPIC: Key = Key::new("topic", "Topic", NAMES).sample("\"nostalgia\"").about(
    "Use a built-in topic, such as ocean, or a whole set of them, such as christmas. You can \
     choose several.",
);
const BANNED_TOPIC: Key = Key::new("topic", "Topic to leave out", NAMES)
    .sample("\"faith\"")
    .about("A built-in topic, or a set of them, that is never drawn.");
pub const WITHOUT: Key = Key::new(
    "without",
    "Words to leave out",
    Type::Many(&Type::Either(&[Type::Text, Type::Table(&[BANNED_TOPIC])])),
)
.sample("[\"alcohol\", \"witch\"]")
.about(
    "These words, and phrases that contain them, are left out of every list. Word searches \
     don't spell them by chance either. The words alcohol, gambling and magic each stand for a \
     whole subject, and religion leaves out the topics on faith. You can also leave out any \
     topic or set.",
);

fn set_names() -> Vec<&'static str> {
    // Finding them reads every topic, and the schema asks once for each place that takes a set.
    static NAMES: LazyLock<Vec<&str>> =
        LazyLock::new(|| Library::new(AMERICAN, SpecFormat::NEWEST).sets());
    NAMES.clone()
}

/// What a name in a spec stands for.
enum Meant<'a> {
    First(FirstTopic),
    Topic(&'a Topic),
    /// The `sound` of a set's name.
    Set(String),
}

/// The built-in words, as one section may draw on them.
pub struct Topics<'a> {
    common: &'a CommonKeys,
    bans: &'a Bans,
    library: Library,
    audience: Audience,
}

impl<'a> Topics<'a> {
    pub fn new(common: &'a CommonKeys, bans: &'a Bans) -> Self {
        let library = Library::new(common.locale(), common.format);
        Self { common, bans, library, audience: Audience::of(common) }
    }

    /// Returns the lists of a section that names none.
    pub fn all(&self, location: &Location) -> Source {
        let lists: std::sync::Arc<[_]> = if self.common.format == SpecFormat::FIRST {
            let mut topics = FirstTopic::all(self.common.language);
            topics.retain(|topic| !self.bans.topics.contains(&sound(topic.name)));
            topics.iter().map(|topic| topic.list(location)).collect()
        } else {
            let mut topics = self.set(self.audience.group.name());
            topics.retain(|topic| self.audience.suits(topic));
            self.audience.drawn(&topics, location).into()
        };
        Source([lists.clone(), lists.clone(), lists])
    }

    /// Whether its topics are for adults only because the section gives no age.
    pub fn assumes_adults(&self) -> bool {
        self.common.format > SpecFormat::FIRST
            && self.common.ages.is_none()
            && self.audience.group == Group::Adults
    }

    /// Reads a spec's `topic`. The topics that it names come first, and then those of its sets.
    pub fn read(&self, names: Field<'_>) -> Option<Vec<WordList>> {
        let mut lists = Vec::new();
        let mut named = Vec::new();
        let mut drawn: Vec<&Topic> = Vec::new();
        for (field, meant) in names.each(|field| Some((field, self.find(field)?)))? {
            match meant {
                Meant::First(topic) => lists.push(topic.list(&field.location())),
                Meant::Topic(topic) => {
                    lists.push(self.audience.list(topic, Origin::Named, &field.location()));
                    named.push(topic.name);
                }
                Meant::Set(name) => drawn.extend(self.suited(self.set(&name), field)),
            }
        }
        let mut fresh = Vec::new();
        for topic in drawn {
            if !named.contains(&topic.name) {
                named.push(topic.name);
                fresh.push(topic);
            }
        }
        lists.extend(self.audience.drawn(&fresh, &names.location()));
        Some(lists)
    }

    /// Returns the topics of a set that are not banned.
    fn set(&self, name: &str) -> Vec<&Topic> {
        let is_banned = |topic: &Topic| {
            self.bans.topics.iter().any(|banned| topic.is_in(banned) || topic.is_called(banned))
        };
        self.library.set(name).into_iter().filter(|topic| !is_banned(topic)).collect()
    }

    /// Keeps those of a set's topics that suit the solvers, or all of them if none does.
    fn suited<'t>(&self, set: Vec<&'t Topic>, field: Field<'_>) -> Vec<&'t Topic> {
        let suited: Vec<_> =
            set.iter().copied().filter(|topic| self.audience.suits(topic)).collect();
        if !suited.is_empty() {
            return suited;
        }
        let is_for_adults = set.iter().any(|topic| topic.group == Group::Adults);
        if is_for_adults && self.common.ages.is_some() {
            let cause = "this set is written for adults, and children may not know its words";
            field.warn("topic-for-adults", cause, "choose another set, or write age = \"adult\"");
        }
        set
    }

    fn find(&self, field: Field<'_>) -> Option<Meant<'_>> {
        let typed = field.text()?;
        let mut wanted = sound(&typed);
        if let Some(first) = FirstTopic::find(self.common.language, &wanted) {
            if self.common.format == SpecFormat::FIRST {
                return Some(Meant::First(first));
            }
            // A title of format 1 leads to the topic or the set that took its place.
            if self.library.find(&wanted).is_none() {
                wanted = sound(first.name);
            }
        }
        if let Some(set) = set_called(&self.library, &wanted) {
            return Some(Meant::Set(set));
        }
        let topic = self.library.find(&wanted);
        if topic.is_none() {
            self.refuse(field, &typed);
        }
        topic.map(Meant::Topic)
    }

    fn refuse(&self, field: Field<'_>, typed: &str) {
        let english = Library::new(AMERICAN, SpecFormat::NEWEST);
        let wanted = sound(typed);
        let cause = if english.find(&wanted).is_some() || set_called(&english, &wanted).is_some() {
            format!("the topic \"{typed}\" is built in only in English")
        } else {
            format!("unknown topic \"{typed}\"")
        };
        let sets = self.library.sets();
        let names = sets.iter().copied().chain(self.library.listed().map(|topic| topic.name));
        let guess =
            nearest(typed, &Vec::from_iter(names)).map(|name| format!("did you mean `{name}`? "));
        let help = format!(
            "{}`puzzlebook topics` lists them all. The sets are: {}",
            guess.unwrap_or_default(),
            sets.join(", ")
        );
        field.fail("unknown-value", cause, help);
    }
}

/// Returns the `sound` of the set that is meant. "Valentine's Day" means `valentines`.
fn set_called(library: &Library, wanted: &str) -> Option<String> {
    let mut names = [wanted].into_iter().chain(wanted.strip_suffix("day"));
    names.find(|name| !library.set(name).is_empty()).map(str::to_owned)
}

/// Adds what a `without` bans to what is banned already.
pub fn read_bans(field: Option<Field<'_>>, locale: Locale, mut bans: Bans) -> Bans {
    let Some(field) = field else { return bans };
    if !field.has_at_most(MAX_BANS, "`without`", "words", "use fewer") {
        return bans;
    }
    for item in field.items() {
        if item.raw().is_table() {
            read_banned_topics(item, locale, &mut bans);
        } else if let Some(text) = item.text() {
            for word in text.split([',', ';', '\n']).map(sound).filter(|word| !word.is_empty()) {
                if let Some(name) = mistyped_picture(&word, locale) {
                    let cause = format!("\"{word}\" does not leave out the picture \"{name}\"");
                    item.warn("bad-word", cause, "correct the spelling, if you meant that");
                }
                bans.words.insert(word);
            }
        }
    }
    ban_subjects(&mut bans, locale.language);
    bans
}

/// Returns the name of a picture that a word misses by two swapped letters or one doubled letter.
/// Other near misses are too often words of their own, as "witch" is beside "watch".
fn mistyped_picture(word: &str, locale: Locale) -> Option<&'static str> {
    const MIN_LETTERS: usize = 5;
    let letters = |word: &str| BTreeSet::from_iter(word.chars());
    let is_missed = |name: &&str| {
        name.len() >= MIN_LETTERS
            && name.len().abs_diff(word.len()) <= 1
            && word.strip_suffix('s') != Some(name)
            && strsim::damerau_levenshtein(name, word) == 1
            && letters(name) == letters(word)
    };
    ClipArt::all().iter().map(|art| art.name(locale)).find(is_missed)
}

fn read_banned_topics(item: Field<'_>, locale: Locale, bans: &mut Bans) {
    let Some(names) = item.table().and_then(|table| table.get("topic")) else {
        item.refuse::<()>("bad-value", "this takes a word in quotes, or { topic = \"faith\" }");
        return;
    };
    let common = CommonKeys { format: item.reader.format.get(), ..CommonKeys::unset_in(locale) };
    let none = Bans::default();
    let topics = Topics::new(&common, &none);
    for meant in names.items().filter_map(|name| topics.find(name)) {
        bans.topics.insert(match meant {
            Meant::First(topic) => sound(topic.name),
            Meant::Topic(topic) => sound(topic.name),
            Meant::Set(name) => name,
        });
    }
}

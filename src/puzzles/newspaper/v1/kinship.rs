//! Which answers may not share a grid: those with one stem, and those that another's clue holds.

use std::borrow::Cow;
use std::sync::LazyLock;

use crate::puzzles::words::sound;
use crate::random::Digest;

/// Words that begin with this many equal letters count as having one stem.
const SHARED_START: usize = 5;
const MIN_STEM: usize = 3;
/// An answer is found in a clue if it stands there as up to this many words.
const MAX_PHRASE_WORDS: usize = 3;

/// Endings that may follow a stem as it is, without its e, with its last letter doubled, or with
/// i for its y. Taking too much for a stem only keeps two words apart, so the list is generous.
const ENDINGS: [&str; 24] = [
    "s", "es", "d", "ed", "ing", "r", "er", "st", "est", "n", "en", "y", "ly", "or", "al", "ion",
    "ive", "ish", "ist", "able", "ful", "less", "ment", "ness",
];
/// Each group is one English word in its irregular forms.
const IRREGULAR: &str = "be are was were been being|do does did done doing|go goes went gone going|\
    have has had|arise arose|awake awoke|bad worse worst|bear bore borne|begin began begun|bend bent|\
    bind bound|bite bit|bleed bled|blow blew|break broke|breed bred|bring brought|build built|\
    burn burnt|buy bought|calf calves|catch caught|choose chose|cling clung|come came|creep crept|\
    deal dealt|die dying|dig dug|dive dove|draw drew|drink drank drunk|drive drove|eat ate|elf elves|\
    fall fell|feed fed|feel felt|fight fought|find found|flee fled|fling flung|fly flew flown|\
    foot feet|freeze froze|get got|give gave|good better best|goose geese|grind ground|grow grew|\
    half halves|hang hung|hear heard|hide hid|hold held|hoof hooves|keep kept|kneel knelt|\
    knife knives|know knew|lay laid|lead led|leaf leaves|lean leant|leap leapt|leave left|lend lent|\
    lie lay lain lying|life lives|light lit|loaf loaves|lose lost|louse lice|make made|man men|\
    mean meant|meet met|mouse mice|ox oxen|pay paid|ride rode ridden|ring rang rung|rise rose|run ran|\
    say said|see saw|seek sought|self selves|sell sold|send sent|shake shook|shine shone|shoe shod|\
    shoot shot|sing sang sung song|sink sank sunk|sit sat|sleep slept|slide slid|sling slung|\
    smell smelt|speak spoke|speed sped|spell spelt|spend spent|spill spilt|spin spun|spit spat|\
    spring sprang sprung|stand stood|steal stole|stick stuck|sting stung|stride strode|strike struck|\
    string strung|swear swore sworn|sweep swept|swim swam swum|swing swung|take took|teach taught|\
    tear tore torn|tell told|thief thieves|think thought|throw threw|tie tying|tooth teeth|tread trod|\
    wake woke|wear wore worn|weave wove|weep wept|wife wives|win won|wind wound|wolf wolves|\
    woman women|write wrote written";

#[derive(Clone, Debug)]
pub struct Kinship {
    /// The answer itself, as `mentions` would have it.
    pub name: Digest,
    pub stems: Vec<Digest>,
    /// The words and the phrases in each clue.
    pub mentions: Vec<Vec<Digest>>,
}

impl Kinship {
    pub fn new(text: &str, letters: &[u8], clues: &[Cow<'_, str>]) -> Self {
        let word = sound(text);
        let mut stems = stems(&word);
        stems.push(Digest(1).with_bytes(letters));
        if text.contains([' ', '-']) {
            let parts = text.split([' ', '-']).map(sound).filter(|part| part.len() >= MIN_STEM);
            stems.extend(parts.map(|part| Digest(0).with_text(&part)));
        }
        Self {
            name: name(&word),
            stems,
            mentions: clues.iter().map(|clue| mentions(clue)).collect(),
        }
    }
}

/// A word and its plural in -s have one name.
fn name(word: &str) -> Digest {
    let singular = word.strip_suffix('s').filter(|singular| singular.len() >= MIN_STEM);
    Digest(0).with_text(singular.unwrap_or(word))
}

fn mentions(clue: &str) -> Vec<Digest> {
    let words = clue.split(|sign: char| !sign.is_alphanumeric()).filter(|word| !word.is_empty());
    let words: Vec<_> = words.map(sound).collect();
    let mut names = Vec::new();
    for first in 0..words.len() {
        let mut phrase = String::new();
        for word in words[first..].iter().take(MAX_PHRASE_WORDS) {
            phrase += word;
            names.push(name(&phrase));
        }
    }
    names
}

/// Lists all that a word's stem could be.
fn stems(word: &str) -> Vec<Digest> {
    let mut stems = vec![word.to_owned(), word.chars().take(SHARED_START).collect()];
    for form in [word].into_iter().chain(word.strip_suffix('s')) {
        for ending in ENDINGS {
            let Some(rest) = form.strip_suffix(ending) else { continue };
            stems.push(rest.to_owned());
            stems.extend(rest.strip_suffix('i').map(|start| format!("{start}y")));
            if ending.starts_with(['a', 'e', 'i', 'o', 'y']) {
                stems.push(format!("{rest}e"));
                stems.extend(undoubled(rest).map(str::to_owned));
            }
        }
    }
    stems.retain(|stem| stem.len() >= MIN_STEM);
    let mut digests: Vec<_> = stems.iter().map(|stem| Digest(0).with_text(stem)).collect();
    let groups = digests.iter().flat_map(irregular_groups).collect::<Vec<_>>();
    digests.extend(groups);
    digests.sort_unstable();
    digests.dedup();
    digests
}

fn undoubled(stem: &str) -> Option<&str> {
    let last = stem.chars().next_back()?;
    stem.strip_suffix(last).filter(|rest| rest.ends_with(last))
}

/// Names each group of irregular forms that has this word.
fn irregular_groups(word: &Digest) -> impl Iterator<Item = Digest> {
    static GROUPS: LazyLock<Vec<(Digest, Digest)>> = LazyLock::new(|| {
        let mut groups = Vec::new();
        for (number, group) in (0..).zip(IRREGULAR.split('|')) {
            groups.extend(group.split(' ').map(|form| (Digest(0).with_text(form), Digest(number))));
        }
        groups.sort_unstable();
        groups
    });
    let first = GROUPS.partition_point(|(form, _)| form < word);
    GROUPS[first..].iter().take_while(move |(form, _)| form == word).map(|&(_, group)| group)
}

/// What the answers that are in a grid so far rule out.
#[derive(Default)]
pub struct Company {
    names: Vec<Digest>,
    stems: Vec<Digest>,
    mentions: Vec<Digest>,
}

/// How much a [`Company`] held at some moment.
#[derive(Clone, Copy)]
pub struct Mark([usize; 3]);

impl Company {
    pub fn admits(&self, answer: &Kinship) -> bool {
        !self.mentions.contains(&answer.name)
            && !answer.stems.iter().any(|stem| self.stems.contains(stem))
    }

    /// Whether this clue holds no answer of the grid, and not its own either.
    pub fn admits_clue(&self, answer: &Kinship, clue: usize) -> bool {
        !answer.mentions[clue].iter().any(|name| *name == answer.name || self.names.contains(name))
    }

    pub fn add(&mut self, answer: &Kinship, clue: Option<usize>) {
        self.names.push(answer.name);
        self.stems.extend(&answer.stems);
        self.mentions.extend(clue.into_iter().flat_map(|clue| &answer.mentions[clue]));
    }

    pub fn mark(&self) -> Mark {
        Mark([self.names.len(), self.stems.len(), self.mentions.len()])
    }

    pub fn go_back_to(&mut self, Mark([names, stems, mentions]): Mark) {
        self.names.truncate(names);
        self.stems.truncate(stems);
        self.mentions.truncate(mentions);
    }
}

//! Pairs of pictures that go with puzzles, such as those at a maze's two ends.

use std::collections::{BTreeMap, HashSet};
use std::sync::{Arc, LazyLock, OnceLock};

use super::{ArtSet, Words};
use crate::assets::{Shelf, extension};
use crate::clipart::{ClipArt, PictureSet, Quest, Usage};
use crate::draw::Picture;
use crate::locale::Locale;
use crate::read::keys::{Key, PICTURE_FILE, Type, names};
use crate::read::{Field, Named, plain};
use crate::sorting::Sort;

/// Each start picture and its finish. The prompt of a pair is the phrase `prompt_START`.
const BUILT_IN: [(&str, &str); 27] = [
    ("mouse", "cheese"),
    ("rocket", "planet"),
    ("bee", "flower"),
    ("dog", "bone"),
    ("rabbit", "carrot"),
    ("fish", "shell"),
    ("ship", "treasure"),
    ("bird", "nest"),
    ("santa", "tree"),
    ("reindeer", "gift"),
    ("snowman", "hat"),
    ("ghost", "pumpkin"),
    ("bat", "moon"),
    ("spider", "web"),
    ("chick", "egg"),
    ("balloon", "cake"),
    ("teddy", "gift"),
    ("candle", "cupcake"),
    ("t-rex", "bone"),
    ("longneck", "leaf"),
    ("stegosaurus", "volcano"),
    ("turtle", "island"),
    ("astronaut", "moon"),
    ("ufo", "star"),
    ("car", "house"),
    ("train", "flag"),
    ("plane", "island"),
];
/// This many pairs at the start of `BUILT_IN` suit any time of the year.
const EVERYDAY: usize = 8;
const MAX_PAIRS: usize = 200;
/// A picture that looks for nothing in particular goes to this.
const USUAL_FINISH: &str = "flag";
/// A set gives at least this many pairs, which is a picture for each digit of a sudoku.
const MIN_SET_PAIRS: usize = 9;

const ICON: Type =
    Type::Either(&[Type::Word(|| Shelf::ICONS.names()), Type::ClipArt, PICTURE_FILE]);
const PAIR_KEYS: &[Key] = &[
    Key::new("start", "Start picture", ICON)
        .sample("\"cat.svg\"")
        .about("The first picture of your own pair, which goes at the start of a maze."),
    Key::new("finish", "Finish picture", ICON)
        .sample("\"fish\"")
        .about("The second picture of your own pair, which goes at the finish of a maze."),
    Key::new("prompt", "Line above the puzzle", Type::Printed(200))
        .sample("\"Help the cat find the fish\"")
        .about("One line of text to print above the maze, such as Help the cat find the fish."),
];
const ONE_PAIR: Type =
    Type::Either(&[Type::Word(pair_names), Type::ClipArt, Type::Table(PAIR_KEYS)]);
/// `true` asks for the everyday pairs, `false` for none, and a list for those in it.
pub const PICTURES: Type = Type::Either(&[Type::Flag, Type::Many(&ONE_PAIR)]);

#[derive(Debug)]
pub struct Pair {
    /// The start and the finish, in the book's inks.
    pub pictures: [Picture; 2],
    /// The same pictures for the cover, which is in colour even when the book is not.
    pub in_colour: [Picture; 2],
    pub prompt: Option<String>,
    /// The names of the two pictures, which tell those that several pairs share.
    pub names: [String; 2],
    /// Whether only its start was chosen. Where pictures stand singly, its finish is left out.
    pub is_single: bool,
    /// Whether any puzzle may get it. Other pairs come last, and wait for a shape that they suit.
    pub takes_turns: bool,
    /// The built-in shapes that it goes with.
    shapes: Vec<&'static str>,
}

impl Pair {
    /// Returns which of its pictures stand left and right as ornaments. A flag alone is none.
    pub fn ornaments(&self) -> [usize; 2] {
        if self.is_single && self.prompt.is_none() { [0, 0] } else { [0, 1] }
    }

    pub fn suits(&self, shape: &str) -> bool {
        self.shapes.contains(&shape)
    }
}

fn pair_names() -> Vec<&'static str> {
    [names(&BUILT_IN), ArtSet::names()].concat()
}

/// Returns the shapes and topics that a pair suits, besides those that its pictures show.
fn shapes_for(start: &str) -> &'static [&'static str] {
    match start {
        "rocket" => &["moon", "star", "sun", "ufo", "space"],
        "bee" => &["butterfly", "tulip", "garden", "bugs"],
        "rabbit" => &["bunny", "egg", "easter"],
        "balloon" => &["birthdays"],
        "fish" => &["whale", "octopus", "turtle", "ocean"],
        "ship" => &["boat", "crown"],
        "bird" => &["chick", "birds"],
        "santa" => &["bell", "stocking", "christmas"],
        "ghost" => &["halloween"],
        "spider" => &["witch-hat"],
        "t-rex" => &["footprint", "dinosaurs"],
        "longneck" => &["triceratops"],
        "car" => &["truck", "transport"],
        _ => &[],
    }
}

/// Reads pairs for a book in this wording and these inks.
pub struct PairReader<'a> {
    pub words: &'a Words,
    pub colour: bool,
}

impl PairReader<'_> {
    pub fn all(&self) -> Arc<[Pair]> {
        let pair =
            |(index, names)| Some(Pair { takes_turns: index < EVERYDAY, ..self.built_in(names)? });
        BUILT_IN.into_iter().enumerate().filter_map(pair).collect()
    }

    pub fn read(&self, field: Field<'_>) -> Arc<[Pair]> {
        match field.raw().as_bool() {
            Some(true) => self.all(),
            None if field.has_at_most(MAX_PAIRS, "a list", "pairs of pictures", "use fewer") => {
                let mut pairs: Vec<_> =
                    field.items().flat_map(|item| self.read_item(item)).collect();
                pairs.order_by_key(|pair| !pair.takes_turns);
                pairs.into()
            }
            _ => Arc::default(),
        }
    }

    /// Reads one item of a list, which is a pair or the name of a picture or a set.
    fn read_item(&self, item: Field<'_>) -> Vec<Pair> {
        if item.raw().as_str().is_some_and(|name| !pair_names().contains(&plain(name).as_str())) {
            return match item.clipart(self.words.locale(), &pair_names()) {
                Some(Named::One(art)) => Vec::from_iter(self.of_clip_art(art)),
                Some(Named::Set(set)) => self.of_set(set),
                None => Vec::new(),
            };
        }
        let Some(set) = item.raw().as_str().and_then(|name| ArtSet::named(&plain(name))) else {
            return Vec::from_iter(self.read_pair(item));
        };
        let pairs = BUILT_IN.into_iter().filter(|(start, _)| set.pairs.contains(start));
        pairs.filter_map(|names| self.built_in(names)).collect()
    }

    fn of_clip_art(&self, start: &'static ClipArt) -> Option<Pair> {
        let quest = Quest::starting_with(start);
        let finish =
            quest.as_ref().map(|quest| quest.finish).or_else(|| ClipArt::with_id(USUAL_FINISH))?;
        let prompt = quest.map(|quest| quest.prompt(self.words.locale()).to_owned());
        Some(Pair {
            shapes: vec![start.id],
            names: [start.id, finish.id].map(str::to_owned),
            is_single: true,
            ..self.pair([start, finish].map(|art| art.picture().clone()), prompt)
        })
    }

    /// The pictures that look for something take turns at mazes, unless the set has none.
    fn of_set(&self, set: &PictureSet) -> Vec<Pair> {
        let (seekers, mut others): (Vec<_>, Vec<_>) =
            set.pictures().partition(|art| Quest::starting_with(art).is_some());
        // A sudoku's pictures must be easy to tell apart.
        let mut families: HashSet<_> = seekers.iter().map(|art| art.family).collect();
        others.retain(|art| {
            art.suits(Usage::Word) && (art.family.is_empty() || families.insert(art.family))
        });
        others.truncate(MIN_SET_PAIRS.saturating_sub(seekers.len()));
        let other = |&art| Some(Pair { takes_turns: seekers.len() < 2, ..self.of_clip_art(art)? });
        seekers
            .iter()
            .filter_map(|art| self.of_clip_art(art))
            .chain(others.iter().filter_map(other))
            .collect()
    }

    fn read_pair(&self, item: Field<'_>) -> Option<Pair> {
        if !item.raw().is_table() {
            let name = item.listed()?;
            return self.built_in(BUILT_IN.into_iter().find(|(start, _)| *start == name)?);
        }
        let table = item.table()?;
        let prompt = table.printed("prompt");
        let (Some(start), Some(finish)) = (table.get("start"), table.get("finish")) else {
            let help = "for example: { start = \"cat.svg\", finish = \"fish\" }";
            item.fail("bad-value", "a pair of pictures needs a `start` and a `finish`", help);
            return None;
        };
        let names =
            [start, finish].map(|field| field.raw().as_str().map(plain).unwrap_or_default());
        let [start, finish] = [start, finish].map(|field| read_icon(field, self.words.locale()));
        Some(Pair { names, ..self.pair([start?, finish?], prompt) })
    }

    fn built_in(&self, (start, finish): (&'static str, &'static str)) -> Option<Pair> {
        let prompt = self.words.get(&format!("prompt_{}", start.replace('-', "_")));
        let prompt = (!prompt.is_empty()).then(|| prompt.to_owned());
        Some(Pair {
            shapes: [&[start, finish], shapes_for(start)].concat(),
            names: [start, finish].map(str::to_owned),
            ..self.pair([icon(start)?, icon(finish)?], prompt)
        })
    }

    fn pair(&self, in_colour: [Picture; 2], prompt: Option<String>) -> Pair {
        let pictures = if self.colour {
            in_colour.clone()
        } else {
            in_colour.each_ref().map(Picture::to_grey)
        };
        Pair {
            pictures,
            in_colour,
            prompt,
            names: Default::default(),
            is_single: false,
            takes_turns: true,
            shapes: Vec::new(),
        }
    }
}

fn icon(name: &str) -> Option<Picture> {
    shared_icon(name).cloned()
}

pub fn finish_of(start: &'static str) -> &'static str {
    BUILT_IN.iter().find(|(name, _)| *name == start).map_or(start, |&(_, finish)| finish)
}

/// Returns one of the icons, which is parsed when it is first needed.
pub fn shared_icon(name: &str) -> Option<&'static Picture> {
    static ALL: LazyLock<BTreeMap<&str, OnceLock<Picture>>> = LazyLock::new(|| {
        Shelf::ICONS.names().into_iter().map(|name| (name, OnceLock::new())).collect()
    });
    let (slot, svg) = ALL.get(name).zip(Shelf::ICONS.get(name))?;
    Some(slot.get_or_init(|| {
        let mut picture = Picture::built_in(svg);
        name.clone_into(&mut picture.name);
        picture
    }))
}

/// Reads a file, an icon or a picture from the library. An icon comes before a picture of its name.
fn read_icon(field: Field<'_>, locale: Locale) -> Option<Picture> {
    let name = field.text()?;
    if extension(&name).is_some() {
        return field.picture();
    }
    icon(&plain(&name)).or_else(|| match field.clipart(locale, &Shelf::ICONS.names())? {
        Named::One(art) => Some(art.picture().clone()),
        Named::Set(set) => field
            .refuse("bad-value", format!("\"{}\" is a set, and this takes one picture", set.id)),
    })
}

//! Pairs of pictures that go with puzzles, such as those at a maze's two ends.

use std::collections::BTreeMap;
use std::sync::{Arc, LazyLock};

use super::Words;
use crate::assets::{Shelf, extension};
use crate::diagnostic::suggest;
use crate::draw::Picture;
use crate::read::keys::{Key, PICTURE_FILE, Type, names};
use crate::read::{Field, plain};

/// Each start picture and its finish. The prompt is the phrase `prompt_` + the first.
const BUILT_IN: [(&str, &str); 8] = [
    ("mouse", "cheese"),
    ("rocket", "planet"),
    ("bee", "flower"),
    ("dog", "bone"),
    ("rabbit", "carrot"),
    ("fish", "shell"),
    ("ship", "treasure"),
    ("bird", "nest"),
];
const MOST_PAIRS: usize = 200;

const ICON: Type = Type::Either(&[Type::Word(|| Shelf::ICONS.names()), PICTURE_FILE]);
const PAIR_KEYS: &[Key] = &[
    Key::new("start", "Start picture", ICON)
        .sample("\"cat.svg\"")
        .about("The start picture of a pair of your own."),
    Key::new("finish", "Finish picture", ICON).sample("\"fish\"").about("Its finish picture."),
    Key::new("prompt", "Line above the puzzle", Type::Printed(200))
        .sample("\"Help the cat find the fish\"")
        .about("One line above the maze."),
];
const ONE_PAIR: Type = Type::Either(&[Type::Word(|| names(&BUILT_IN)), Type::Table(PAIR_KEYS)]);
/// All built-in pairs, none, or a list.
pub const PICTURES: Type = Type::Either(&[Type::Flag, Type::Many(&ONE_PAIR)]);

#[derive(Debug)]
pub struct Pair {
    /// In the book's inks.
    pub pictures: [Picture; 2],
    /// For the cover, which is in colour even when the book is not.
    pub in_colour: [Picture; 2],
    pub prompt: Option<String>,
    /// The built-in shapes that it goes with.
    shapes: &'static [&'static str],
}

impl Pair {
    pub fn suits(&self, shape: &str) -> bool {
        self.shapes.contains(&shape)
    }
}

fn shapes_for(start: &str) -> &'static [&'static str] {
    match start {
        "rocket" => &["rocket", "moon", "star", "sun"],
        "bee" => &["flower", "butterfly"],
        "rabbit" => &["bunny", "egg"],
        "fish" => &["fish"],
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
        BUILT_IN.into_iter().filter_map(|names| self.built_in(names)).collect()
    }

    pub fn read(&self, field: Field<'_>) -> Arc<[Pair]> {
        match field.raw().as_bool() {
            Some(true) => self.all(),
            None if field.has_at_most(MOST_PAIRS, "a list", "pairs of pictures", "use fewer") => {
                field.items().filter_map(|item| self.read_one(item)).collect()
            }
            _ => Arc::default(),
        }
    }

    fn read_one(&self, item: Field<'_>) -> Option<Pair> {
        if !item.raw().is_table() {
            return self.built_in(item.keyword(&BUILT_IN.map(|names| (names.0, names)))?);
        }
        let table = item.table()?;
        let prompt = table.printed("prompt");
        let (Some(start), Some(finish)) = (table.get("start"), table.get("finish")) else {
            let help = "for example: { start = \"cat.svg\", finish = \"fish\" }";
            item.fail("bad-value", "a pair of pictures needs a `start` and a `finish`", help);
            return None;
        };
        let [start, finish] = [start, finish].map(read_icon);
        Some(self.pair([start?, finish?], prompt))
    }

    fn built_in(&self, (start, finish): (&str, &str)) -> Option<Pair> {
        let prompt = self.words.get(&format!("prompt_{start}"));
        let prompt = (!prompt.is_empty()).then(|| prompt.to_owned());
        Some(Pair { shapes: shapes_for(start), ..self.pair([icon(start)?, icon(finish)?], prompt) })
    }

    fn pair(&self, in_colour: [Picture; 2], prompt: Option<String>) -> Pair {
        let pictures = if self.colour {
            in_colour.clone()
        } else {
            in_colour.each_ref().map(Picture::to_grey)
        };
        Pair { pictures, in_colour, prompt, shapes: &[] }
    }
}

fn icon(name: &str) -> Option<Picture> {
    Shelf::ICONS.get(name).map(Picture::built_in)
}

/// Read once, for a page that shows it many times.
pub fn shared_icon(name: &str, is_grey: bool) -> Option<&'static Picture> {
    static ALL: LazyLock<BTreeMap<&str, [Picture; 2]>> = LazyLock::new(|| {
        let both = |name| icon(name).map(|picture| (name, [picture.clone(), picture.to_grey()]));
        Shelf::ICONS.names().into_iter().filter_map(both).collect()
    });
    Some(&ALL.get(name)?[usize::from(is_grey)])
}

fn read_icon(field: Field<'_>) -> Option<Picture> {
    let name = field.text()?;
    if extension(&name).is_some() {
        return field.picture();
    }
    let picture = icon(&plain(&name));
    if picture.is_none() {
        let help =
            format!("{}, or a .svg, .png or .jpg file", suggest(&name, &Shelf::ICONS.names()));
        field.fail("unknown-value", format!("unknown picture \"{name}\""), help);
    }
    picture
}

//! What the whole book must know of its sections before they are read: whom they are for, and which
//! topics they name.

use super::key_types::SEED;
use crate::locale::Locale;
use crate::puzzles::words::{ADULT_AGE, TOPIC, read_bans, sound};
use crate::read::keys::{Absent, Key, Type, names};
use crate::read::{Bans, Field, Table, Taken, plain, values};
use crate::spec_format::SpecFormat;

const ADDRESSES: [(&str, bool); 2] = [("informal", false), ("formal", true)];
pub const ADDRESS: Key =
    Key::new("address", "How to address the reader", Type::Word(|| names(&ADDRESSES)))
        .default(Absent::Rule(
            "formal in a book for adults, and informal for children and in version 1",
        ))
        .sample("\"formal\"")
        .about("Choose between du and Sie, tu and vous, and so on, in languages that have both.");

pub const TOPIC_ORDER: Key = Key::new("topic_order", "Order of the topics", SEED)
    .default(Absent::Rule("the same order in every book"))
    .sample("7")
    .about("Each number shuffles the built-in topics in its own way, so that your book does not begin like anyone else's. Topics that you name keep their order. It has no effect in version 1.");

const AGE: Key = Key::new("age", "", Type::Text);
const THEME: Key = Key::new("theme", "", Type::Text);
const CHILDRENS_THEME: &str = "kids";

fn values_of<'a>(root: &Table<'a>, table: &str, key: &'static Key) -> Vec<Field<'a>> {
    root.get(table).map(|table| table.all_within(key)).unwrap_or_default()
}

/// Reads an age quietly, since its section reports any fault.
fn youngest(field: &Field<'_>) -> Option<u32> {
    let number = field.raw().as_integer().map(|number| number.as_str());
    Some(values::ages(field.raw().as_str().or(number)?)?[0])
}

/// Judges by the youngest age that any section gives, or else by the book's look.
fn seems_for_children(root: &Table<'_>) -> bool {
    if let Some(age) = values_of(root, "section", &AGE).iter().filter_map(youngest).min() {
        return age < ADULT_AGE;
    }
    let is_childrens =
        |theme: &Field<'_>| theme.raw().as_str().is_some_and(|name| plain(name) == CHILDRENS_THEME);
    root.has("worksheet") || values_of(root, "style", &THEME).iter().any(is_childrens)
}

pub fn is_formal(root: &Table<'_>, book: &Table<'_>) -> bool {
    book.keyword("address", &ADDRESSES).unwrap_or_else(|| {
        root.reader.format.get() > SpecFormat::FIRST && !seems_for_children(root)
    })
}

/// Readies the book's deck of words. `earlier` is what the books that it avoids have taken.
pub fn prepare_words(
    root: &Table<'_>,
    book: &Table<'_>,
    locale: Locale,
    volume: Option<u64>,
    earlier: Taken,
) {
    let bans = read_bans(book.get("without"), locale, Bans::default());
    let seems_for_children = seems_for_children(root);
    let topic_order = book.whole(TOPIC_ORDER.name).map(|number| number as u64);
    let mut word_use = root.reader.word_use.borrow_mut();
    word_use.bans = bans;
    word_use.seems_for_children = seems_for_children;
    word_use.earlier = earlier;
    word_use.topic_order = topic_order;
    word_use.volume = volume.map_or(0, |volume| volume as usize - 1);
    for name in values_of(root, "section", &TOPIC).into_iter().flat_map(Field::items) {
        word_use.named.extend(name.raw().as_str().map(sound));
    }
}

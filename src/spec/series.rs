//! The keys of `[book]` that make it one of several.

use super::key_types::TITLE;
use super::section::Section;
use crate::diagnostic::Location;
use crate::read::Table;
use crate::read::keys::{Key, Type};
use crate::style::Words;

pub const NAME: Key =
    Key::new("series", "Series name", TITLE).sample("\"Rainy Day Puzzles\"").about(
        "The name of the series that this book belongs to. It is printed on the title page \
         and the cover.",
    );
pub const VOLUME: Key = Key::new("volume", "Volume number", Type::Whole(1, 9999))
    .sample("2")
    .about("This book's number in the series. Each volume number gives different puzzles.");
pub const AVOID: Key =
    Key::new("avoid", "Don't repeat puzzles from", Type::Many(&Type::File(&["toml"])))
        .sample("[\"volume-1.toml\"]")
        .about(
            "Choose other books that you have saved, and none of their puzzles will appear in \
         this one. Each of them must have its “Shuffle number” set.",
        );

#[derive(Debug)]
pub struct Series {
    pub name: Option<String>,
    pub volume: Option<u64>,
    pub avoid: Vec<(String, Location)>,
}

impl Series {
    pub(super) fn read(book: &Table<'_>) -> Self {
        let others = book.get("avoid").into_iter().flat_map(|list| list.items());
        Self {
            name: book.printed("series"),
            volume: book.whole("volume").map(|volume| volume as u64),
            avoid: others.filter_map(|item| Some((item.file_name()?, item.location()))).collect(),
        }
    }

    /// Warns if a later volume could repeat puzzles of the earlier ones, whose specs it does not know.
    pub(super) fn check_stock(&self, book: &Table<'_>, sections: &[Section]) {
        if let Some(field) =
            book.get("volume").filter(|_| self.volume > Some(1) && self.avoid.is_empty())
            && let Some(section) = sections.iter().find(|section| section.kind.has_fixed_stock())
        {
            let puzzles = section.kind.noun().plural();
            let cause = format!(
                "the built-in {puzzles} are limited, so some may be in an earlier volume too"
            );
            field.warn("volume-repeats", cause, "name the earlier volumes in `avoid`");
        }
    }

    /// Returns a line such as "Rainy Day Puzzles · Volume 2".
    pub fn line(&self, words: &Words) -> Option<String> {
        let volume = self.volume.map(|volume| words.numbered("volume", volume as usize));
        match (&self.name, volume) {
            (Some(name), Some(volume)) => Some(format!("{name} · {volume}")),
            (Some(name), None) => Some(name.clone()),
            (None, volume) => volume,
        }
    }
}

//! Reads `[solutions]`: where the solutions go, and how they are shown.

use crate::diagnostic::Location;
use crate::read::Table;
use crate::read::keys::{Absent, Key, Type, names};

const STYLES: [(&str, bool); 2] = [("pictures", false), ("list", true)];

pub const KEYS: &[Key] = &[
    Key::new("place", "Where", Type::Word(|| names(&SolutionPlace::ALL)))
        .default(Absent::Word("back"))
        .sample("\"separate\"")
        .about("At the back, in a file of their own, after each page of puzzles, or nowhere."),
    Key::new("style", "Shown as", Type::Word(|| names(&STYLES)))
        .default(Absent::Word("pictures"))
        .sample("\"list\"")
        .about("A `list` gives answers as text, wherever a puzzle has one."),
    Key::new("per_page", "Solutions on a page", Type::OneOf(&[1, 2, 4, 6, 9, 12]))
        .default(Absent::Rule("the most that stay legible"))
        .sample("4")
        .about("How many share a page. With `next`, the default mirrors the puzzles."),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SolutionPlace {
    Back,
    Separate,
    Next,
    None,
}

impl SolutionPlace {
    const ALL: [(&'static str, Self); 4] = [
        ("back", Self::Back),
        ("separate", Self::Separate),
        ("next", Self::Next),
        ("none", Self::None),
    ];
}

#[derive(Debug)]
pub struct Solutions {
    pub place: SolutionPlace,
    pub is_listed: bool,
    pub per_page: Option<usize>,
    pub location: Location,
}

impl Solutions {
    pub(super) fn read(table: &Table<'_>) -> Self {
        let place = table.choice("place", &SolutionPlace::ALL);
        let is_listed = table.choice("style", &STYLES);
        if is_listed
            && place == SolutionPlace::Next
            && let Some(field) = table.get("style")
        {
            field.fail(
                "conflict",
                "a list of answers cannot follow each page",
                "write place = \"back\"",
            );
        }
        Self {
            place,
            is_listed,
            per_page: table.whole("per_page").map(|count| count as usize),
            location: table.location_of(&["per_page"]),
        }
    }
}

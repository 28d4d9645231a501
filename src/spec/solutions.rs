//! Reads `[solutions]`: where the solutions go, and how they are shown.

use crate::diagnostic::Location;
use crate::read::Table;
use crate::read::keys::{Absent, Key, Type, names};
use crate::spec_format::SpecFormat;
use crate::style::Style;

const STYLES: [(&str, bool); 2] = [("pictures", false), ("list", true)];

pub const KEYS: &[Key] = &[
    Key::new("place", "Where the answer key goes", Type::Word(|| names(&SolutionPlace::ALL)))
        .default(Absent::Rule("at the back, or in a separate file for a class's worksheets when “Book format version” is 2"))
        .sample("\"separate\"")
        .about("Put the answer key at the back, in a separate file or after each page of puzzles, or \
         leave it out."),
    Key::new("style", "How answers are shown", Type::Word(|| names(&STYLES)))
        .default(Absent::Word("pictures"))
        .sample("\"list\"")
        .about("Show the answers as pictures of the solved puzzles, or as a list in text. A puzzle \
         whose answer cannot be written as text is still shown as a picture."),
    Key::new("per_page", "Answers on a page", Type::OneOf(&[1, 2, 4, 6, 9, 12, 16, 20]))
        .default(Absent::Rule("as many as stay easy to read"))
        .sample("4")
        .about("How many solved puzzles are printed on each page of the answer key. If the answers \
         follow each page of puzzles, they match that page unless you choose a number."),
    Key::flag("large_print", "Large print for the answers too", true)
        .about("In a large-print book, turn this off to print the answers in ordinary type. They \
         then take far fewer pages."),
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
    /// Their style, if they are in ordinary type although the book is in large print.
    pub small_style: Option<Style>,
    pub location: Location,
}

impl Solutions {
    pub(super) fn read(table: &Table<'_>, is_class_set: bool, style: &Style) -> Self {
        let keeps_key_apart = is_class_set && table.reader.format.get() > SpecFormat::FIRST;
        let usual = if keeps_key_apart { SolutionPlace::Separate } else { SolutionPlace::Back };
        let place = table.keyword("place", &SolutionPlace::ALL).unwrap_or(usual);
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
        let is_small = !table.is_on("large_print") && style.is_large_print();
        Self {
            small_style: is_small.then(|| style.in_usual_type()),
            place,
            is_listed,
            per_page: table.whole("per_page").map(|count| count as usize),
            location: table.location_of(&["per_page"]),
        }
    }
}

//! Reads `[matter]`: the pages that hold no puzzle and no solution.

use super::{Insert, PrintSetup, insert};
use crate::read::keys::{Absent, Key, Type};
use crate::read::{Field, Table};
use crate::style::Style;

/// The keys, in the order of their pages.
pub const KEYS: &[Key] = &[
    Key::new("title_page", "Title page", Type::Flag)
        .default(Absent::Rule("on if the book has a title"))
        .sample("false")
        .about("Adds a page with the title and a puzzle drawn to match the theme."),
    Key::flag("partly_solved", "Partly solved puzzles on the cover and title page", true).about(
        "The puzzles on the cover and the title page show some of their answers, \
         to catch the eye. Turn this off to show them unsolved, and to show none that has your \
         own words while there are others.",
    ),
    Key::new("copyright", "Copyright page", Type::Either(&[Type::Flag, Type::Printed(3000)]))
        .default(Absent::Rule("on if the book has an ISBN"))
        .sample("true")
        .about("Adds a page with a standard copyright notice, or with your own text."),
    Key::flag("belongs_to", "“This book belongs to” page", false)
        .about("Adds a page where the owner can write their name."),
    Key::flag("contents", "Table of contents", false)
        .about("Adds a list of the sections with their page numbers."),
    Key::flag("how_to_play", "How to play", false)
        .about("Adds the rules for each kind of puzzle, with a solved example."),
    Key::flag("section_openers", "A page to open each section", false)
        .about("Adds an opening page before each section, and one before the answer key."),
    Key::flag("tracker", "Progress chart", false)
        .about("Adds a chart with a circle to tick off for each puzzle."),
    Key::flag("certificate", "Certificate", false)
        .about("Adds a certificate for finishing the book."),
];

#[derive(Debug)]
pub struct Matter {
    pub title_page: bool,
    /// Whether the puzzles on the cover and the title page show some of their answers.
    pub partly_solved: bool,
    /// The user's text, or an empty one for the standard notice.
    pub copyright: Option<String>,
    pub belongs_to: bool,
    pub how_to_play: bool,
    pub contents: bool,
    pub section_openers: bool,
    pub tracker: bool,
    pub certificate: bool,
    pub inserts: Vec<Insert>,
}

impl Matter {
    pub(super) fn read(
        root: &Table<'_>,
        book: &Table<'_>,
        style: &Style,
        print: &PrintSetup,
    ) -> Self {
        let is_worksheet = root.has("worksheet");
        for name in ["matter", "insert", "cover"] {
            if is_worksheet && let Some(field) = root.get(name) {
                let cause = format!("worksheets have no `{name}`");
                field.fail("conflict", cause, "remove either this or [worksheet]");
            }
        }
        let table = root.table("matter");
        let has_title = book.has("title");
        let has_isbn = book.has("isbn") && !is_worksheet;
        let title_page = table.flag("title_page").unwrap_or(has_title) && !is_worksheet;
        let copyright = match table.get("copyright") {
            Some(field) => read_copyright(field),
            None => has_isbn.then(String::new),
        };
        Self {
            title_page,
            partly_solved: table.flag("partly_solved").unwrap_or(true),
            copyright,
            belongs_to: table.is_on("belongs_to"),
            how_to_play: table.is_on("how_to_play"),
            contents: table.is_on("contents"),
            section_openers: table.is_on("section_openers"),
            tracker: table.is_on("tracker"),
            certificate: table.is_on("certificate"),
            inserts: match root.get("insert") {
                Some(list) => insert::read_all(list, style, print),
                None => Vec::new(),
            },
        }
    }
}

fn read_copyright(field: Field<'_>) -> Option<String> {
    match field.raw().as_bool() {
        Some(is_wanted) => is_wanted.then(String::new),
        None => field.printed(),
    }
}

//! The keys at the top of a spec, and those of `[book]`.

use super::key_types::{SEED, TITLE};
use super::{
    cover, insert, isbn, matter, page, print, readership, section, series, solutions, worksheet,
};
use crate::puzzles::words::WITHOUT;
use crate::read::keys::{Absent, Key, Type};
use crate::spec_format::SpecFormat;
use crate::style::{self, Language};

pub const ROOT: &[Key] = &[
    Key::new("format", "Book format version", Type::Whole(1, i64::MAX))
        .default(Absent::Whole(SpecFormat::FIRST.0 as i64))
        .sample("2")
        .about(
            "Use version 2 for new books. Changing the version can change the puzzles, so leave \
         it as it is when you reprint a book.",
        ),
    Key::new("book", "Book", Type::Table(BOOK)).sample("[book]").about(
        "The book's title and other details, and the shuffle number that decides which \
         puzzles you get.",
    ),
    Key::new("page", "Page", Type::Table(page::KEYS))
        .sample("[page]")
        .about("Choose the size of the pages and their margins."),
    Key::new("print", "Printing", Type::Table(print::KEYS))
        .sample("[print]")
        .about("Choose who prints the book and how it is printed."),
    Key::new("style", "Look", Type::Table(style::KEYS))
        .sample("[style]")
        .about("Choose how the pages look."),
    Key::new("matter", "Extra pages", Type::Table(matter::KEYS)).sample("[matter]").about(
        "Add ready-made pages before and after the puzzles, such as a title page or a \
         certificate.",
    ),
    Key::new("insert", "Your own pages", Type::Many(&Type::Table(insert::KEYS)))
        .sample("[[insert]]")
        .about("Add pages with your own text or pictures."),
    Key::new("words", "Wording", Type::Phrases)
        .sample("[words]")
        .about("Replace any of the built-in phrases with your own words."),
    Key::new("section", "Puzzles", Type::Many(&section::TABLE)).sample("[[section]]").about(
        "Each section is a set of puzzles of one kind. The puzzle numbers carry on from one \
         section to the next.",
    ),
    Key::new("solutions", "Answer key", Type::Table(solutions::KEYS))
        .sample("[solutions]")
        .about("Choose where the answer key goes and how it looks."),
    Key::new("worksheet", "Worksheets", Type::Table(worksheet::KEYS))
        .sample("[worksheet]")
        .about("Makes worksheets instead of a book."),
    Key::new("cover", "Cover", Type::Table(cover::KEYS))
        .sample("[cover]")
        .about("Also makes a wraparound cover, with the back, spine and front in one piece."),
];

const BOOK: &[Key] = &[
    Key::new("title", "Title", TITLE).sample("\"Puzzles for Clever Kids\"").about(
        "Giving the book a title adds a title page. The title is also saved in the PDF's \
         document properties.",
    ),
    Key::new("subtitle", "Subtitle", TITLE).sample("\"From first steps to fiendish\"").about(
        "The subtitle is printed under the title. Here, in the title and on the cover, {count} \
         becomes the number of puzzles.",
    ),
    Key::new("author", "Author", TITLE).sample("\"Example Press\"").about(
        "The name of the author or publisher. It is also saved in the PDF's document \
         properties.",
    ),
    Key::new("language", "Language", Type::Word(Language::codes))
        .default(Absent::Word("en"))
        .sample("\"de\"")
        .about(
            "The language of the built-in words, headings and instructions. Plain en is American \
             English, or British in version 1.",
        ),
    readership::ADDRESS,
    WITHOUT,
    Key::new("seed", "Shuffle number", SEED)
        .default(Absent::Rule("a new random number"))
        .sample("42")
        .about(
            "This number, also called the seed, decides which puzzles you get. The same number \
         with the same settings always gives the same puzzles.",
        ),
    readership::TOPIC_ORDER,
    series::NAME,
    series::VOLUME,
    series::AVOID,
    isbn::KEY,
];

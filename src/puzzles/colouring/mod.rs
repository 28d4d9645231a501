//! Colouring pages: a picture in bold outlines, and its name to trace.

mod draw;
mod proof;
mod tracing;
mod v1;

use super::CommonKeys;
use super::pictures::{ONE_OR_MORE, Pool, Purpose, Subject, Wanted, read_pool, unfit_drawing};
use super::simple::{Extent, Info, SimpleKind, Slot, VerifyError};
use super::words::keys;
use crate::clipart::Usage;
use crate::diagnostic::{Diagnostic, Noun};
use crate::random::{Digest, Stream};
use crate::read::Table;
use crate::read::keys::{Absent, Key, Type, names};
use crate::shape::{Scan, Unfit};
use v1::{Art, Page, Settings};

const PURPOSE: Purpose =
    Purpose { key: "picture", usage: Usage::Colouring, verb: "make a page to colour" };
const CASES: [(&str, bool); 2] = [("lower", false), ("upper", true)];

const KEYS: &[Key] = &[
    Key::new(PURPOSE.key, "Pictures", ONE_OR_MORE)
        .default(Absent::Rule("a new built-in picture for each page"))
        .sample("[\"owl\", \"tractor\"]")
        .about(
            "Choose built-in pictures, a set of them such as farm, or drawings of your own. Your \
             line drawing is printed as it is, and one in colour is turned into outlines.",
        ),
    Key::flag("trace", "Name to trace", true)
        .about("Prints the picture's name under it, and again in dashed letters to trace."),
    Key::new("letters", "Capital or small letters", Type::Word(|| names(&CASES)))
        .default(Absent::Word("lower"))
        .sample("\"upper\"")
        .about("Write the name as it is usually written, or all in capitals."),
    Key::flag("blank_back", "Blank back", false).about(
        "Leaves the back of each page blank, so that felt pens spoil nothing if they soak through.",
    ),
    keys::WITHOUT.about("Built-in pictures whose names have these words in them are left out."),
];

#[derive(Debug)]
pub struct Colouring {
    settings: Settings,
    count: usize,
    has_blank_backs: bool,
}

impl SimpleKind for Colouring {
    const INFO: Info = Info {
        name: "colouring",
        noun: Noun::new("colouring page", "colouring pages"),
        keys: KEYS,
        is_english_only: false,
    };
    const ROOMY_CELL: f64 = 0.0;
    const IS_PICTURE: bool = true;
    const HAS_SOLUTIONS: bool = false;
    type Puzzle = Page;

    fn read(table: &Table<'_>, common: &CommonKeys) -> Self {
        let pool = read_pool(table, common, PURPOSE);
        let mut own = Vec::new();
        for subject in &pool.subjects {
            let art = subject.clip_art.is_none().then(|| own_art(subject));
            own.push(art.and_then(|art| art.map_err(|fault| table.reader.report(fault)).ok()));
        }
        Self {
            count: pool.count(common),
            has_blank_backs: table.is_on("blank_back"),
            settings: Settings {
                misfits: v1::misfits_of(&pool),
                pool,
                own,
                has_name: table.is_on("trace"),
                is_upper: table.choice("letters", &CASES),
            },
        }
    }

    fn count(&self) -> Option<usize> {
        Some(self.count)
    }

    fn salt(&self, digest: Digest) -> Digest {
        digest
    }

    fn pool(&self) -> Option<&Pool> {
        Some(&self.settings.pool)
    }

    fn wanted(&self, slot: &Slot<'_>) -> Wanted {
        self.settings.wanted(slot)
    }

    fn has_blank_backs(&self) -> bool {
        self.has_blank_backs
    }

    fn size(&self, slot: &Slot<'_>) -> Extent {
        let figure = Box::new(self.settings.layout(slot, self.settings.has_name));
        Extent { figure, answer_length: None }
    }

    fn generate(&self, slot: &Slot<'_>, stream: &mut Stream) -> Option<Page> {
        self.settings.generate(slot, stream)
    }

    fn verify(&self, _: &Slot<'_>, page: &Page) -> Result<(), VerifyError> {
        proof::verify(page)
    }
}

fn own_art(subject: &Subject) -> Result<Art, Diagnostic> {
    let picture = subject.picture();
    let unfit = |unfit: Unfit| unfit_drawing(subject, unfit, PURPOSE.verb);
    let scan = Scan::of(picture).map_err(unfit)?;
    if scan.is_line_drawing() && scan.is_on_white() {
        return Ok(Art::AsDrawn(picture.to_grey()));
    }
    scan.line_art().map(Art::Lines).map_err(unfit)
}

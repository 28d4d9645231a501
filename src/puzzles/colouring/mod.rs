//! Colouring pages: a picture in bold outlines, and its name to trace.

mod draw;
mod proof;
mod tracing;
mod v1;

use super::CommonKeys;
use super::pictures::{
    Memo, ONE_OR_MORE, Pool, Purpose, Subject, Wanted, read_pool, unfit_drawing,
};
use super::simple::{Extent, Info, SimpleKind, Slot, VerifyError};
use super::words::keys;
use crate::clipart::{LineArt, Usage};
use crate::diagnostic::{Diagnostic, Noun};
use crate::parallel;
use crate::random::{Digest, Stream};
use crate::read::Table;
use crate::read::keys::{Absent, Key, Type, names};
use crate::shape::{Scan, Unfit};
use v1::{Art, Page, Settings};

const PURPOSE: Purpose =
    Purpose { key: "picture", usage: Usage::Colouring, verb: "make a page to colour" };
/// A line drawing with fewer pixels a side would print blurred on a whole page, so it is traced.
const SHARP_SIDE: usize = 2200;
const CASES: [(&str, bool); 2] = [("lower", false), ("upper", true)];

const KEYS: &[Key] = &[
    Key::new(PURPOSE.key, "Pictures", ONE_OR_MORE)
        .default(Absent::Rule("a new built-in picture for each page"))
        .sample("[\"owl\", \"tractor\"]")
        .about(
            "Choose built-in pictures, a set of them such as farm, or drawings of your own. Your \
             line drawing keeps its lines, and one in colour is turned into outlines.",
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
        for art in parallel::map(&pool.subjects, own_art) {
            own.push(art.map_err(|fault| table.reader.report(fault)).unwrap_or_default());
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

/// Returns what is drawn of a picture, if it is the user's own.
fn own_art(subject: &Subject) -> Result<Option<Art>, Diagnostic> {
    static TRACINGS: Memo<Result<Option<LineArt>, Unfit>> = Memo::new(400);
    if subject.clip_art.is_some() {
        return Ok(None);
    }
    let picture = subject.picture();
    let traced = TRACINGS.get(picture.contents, || {
        let scan = Scan::of(picture)?;
        if !scan.is_line_drawing() || !scan.is_on_white() {
            return scan.line_art().map(Some);
        }
        let is_coarse =
            picture.photo().is_some_and(|photo| photo.size().iter().all(|&side| side < SHARP_SIDE));
        Ok(if is_coarse { scan.line_art().ok() } else { None })
    });
    let traced = traced.map_err(|unfit| unfit_drawing(subject, unfit, PURPOSE.verb))?;
    Ok(Some(traced.map_or_else(|| Art::AsDrawn(picture.to_grey().into()), Art::Lines)))
}

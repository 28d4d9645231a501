//! TOML to a checked description of a book, with every fault and its place.

mod keys;
mod matter;
mod page;
mod reader;
mod roster;
pub mod schema;
mod section;
mod shapes;
mod style;
mod theme;
mod values;
mod words;
mod worksheet;

use crate::assets::{Assets, MEGABYTE};
use crate::diagnostic::{Diagnostic, Place, Source};
use reader::{Reader, Table};

pub use matter::{Cover, Insert, Matter};
pub use page::{Margins, PageSetup, PrintSetup};
pub use roster::{Level, Pupil};
pub use section::{Cells, MOST_CELLS, MOST_MAZES, Section, Sizing};
pub use shapes::ShapeChoice;
pub use style::Style;
pub use theme::{Border, Header, Palette, RouteStyle, Walls};
pub use words::Words;
pub use worksheet::Worksheet;

/// The newest spec format.
pub const FORMAT: i64 = 1;
/// The largest whole number that a JSON reader with doubles keeps exact.
pub const MOST_SEED: u64 = (1 << 53) - 1;
pub const SPEC_BYTES: usize = MEGABYTE;

#[derive(Debug)]
pub struct Spec {
    /// The spec file as a whole.
    pub place: Place,
    pub title: Option<String>,
    pub subtitle: Option<String>,
    pub author: Option<String>,
    pub seed: Option<u64>,
    pub words: Words,
    pub page: PageSetup,
    pub print: PrintSetup,
    pub style: Style,
    pub matter: Matter,
    pub sections: Vec<Section>,
    pub solutions: Solutions,
    pub worksheet: Option<Worksheet>,
    pub cover: Option<Cover>,
}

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
    pub per_page: Option<usize>,
    pub at: Place,
}

/// Reads a spec. Where a value is at fault its default stands in, so that planning can still
/// find the other faults; sections at fault are left out. `None` if no plan can be made.
pub fn read(name: &str, text: &str, assets: &Assets) -> (Option<Spec>, Vec<Diagnostic>) {
    let source = Source::new(name, text);
    let reader = Reader::new(&source, assets);
    let spec = reader.mended().and_then(|text| {
        let document = toml::de::DeTable::parse(&text).ok()?;
        read_root(&reader.root(document.get_ref())?)
    });
    (spec, reader.finish())
}

fn read_root(root: &Table<'_>) -> Option<Spec> {
    let book = root.table("book");
    let words = Words::read(&book, &root.table("words"));
    let sheet = root.table("worksheet");
    let worksheet = root.get("worksheet").and_then(|_| Worksheet::read(&sheet, &words));
    let style = Style::read(&root.table("style"), &words, root.get("worksheet").is_some());
    let print = PrintSetup::read(&root.table("print"), style.colour);
    let page = PageSetup::read(&root.table("page"), &print);
    let [title, subtitle, author] =
        ["title", "subtitle", "author"].map(|key| book.printed(key, 300));
    let has_roster = sheet.get("roster").is_some();
    let solutions = root.table("solutions");
    let seed =
        book.get("seed").and_then(|seed| seed.whole(0..=MOST_SEED as i64)).map(|seed| seed as u64);
    let matter = Matter::read(root, title.is_some(), &style);
    let sections = Section::read_all(root, has_roster);
    let solutions = Solutions {
        place: solutions.keyword("place", &SolutionPlace::ALL).unwrap_or(SolutionPlace::Back),
        per_page: solutions.get("per_page").and_then(|field| field.one_of(&[1, 2, 4, 6, 9])),
        at: solutions.place_of("per_page"),
    };
    let cover = root.get("cover").map(|_| Cover::read(&root.table("cover"), &print));
    if let Some(field) = book.get("subtitle").filter(|_| !matter.title_page && cover.is_none()) {
        field.warn(
            "unused-key",
            "a subtitle is printed only on a title page or a cover",
            "add a title, or remove it",
        );
    }
    if style.has_all_fonts {
        root.reader.check_printed(&style.body);
    }
    if has_roster && worksheet.is_none() {
        return None;
    }
    Some(Spec {
        place: root.place(),
        title,
        subtitle,
        author,
        seed,
        words,
        page: page?,
        print,
        style,
        matter,
        sections,
        solutions,
        worksheet,
        cover,
    })
}

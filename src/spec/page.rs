//! Reads `[page]`: the page's size, margins and frame.

use std::ops::RangeInclusive;

use super::PrintSetup;
use crate::diagnostic::{Location, suggest};
use crate::geometry::{INCH, Size, size_in_inches};
use crate::read::keys::{Absent, Key, Type, names};
use crate::read::values::{PAPERS, paper};
use crate::read::{Field, Table};
use crate::style::{FRAME, Frame, LARGE_TYPE, Style};

/// The allowed length of a page's side, in inches. The upper limit is that of PDF itself.
const SIDE_INCHES: RangeInclusive<f64> = 2.0..=200.0;
const ORIENTATIONS: [(&str, bool); 2] = [("portrait", false), ("landscape", true)];

const SIZE: Type = Type::Either(&[Type::Word(|| names(&PAPERS)), Type::Text]);

pub const KEYS: &[Key] = &[
    Key::new("size", "Page size", SIZE).default(Absent::Word("letter")).sample("\"6x9in\"").about(
        "The size of the finished page. Choose a named size (square is 8.5 inches each way), \
         or type a width and height such as 6x9in. You can measure in inches (in), mm, cm or \
         points (pt).",
    ),
    Key::new("sized_for", "Keep puzzles from page size", SIZE)
        .default(Absent::Rule("the same as “Page size”"))
        .sample("\"letter\"")
        .about(
            "To change “Page size” and keep the same puzzles, give the old size here. The puzzles \
         are then made as if for that size.",
        ),
    Key::new("orientation", "Portrait or landscape", Type::Word(|| names(&ORIENTATIONS)))
        .default(Absent::Rule("the same way round as “Page size”"))
        .sample("\"portrait\"")
        .about("Turns the page upright (portrait) or sideways (landscape)."),
    Key::new("margin", "Margins", Type::Either(&[Type::Length, Type::Table(SIDES)]))
        .default(Absent::Rule("0.5 inches, plus any room the printer needs for the binding"))
        .sample("\"0.5in\"")
        .about(
            "Give one margin for all sides, such as 0.5in, or set each side separately. Page 1 is \
         a right-hand page.",
        ),
    Key::flag("single_sided", "Leave backs of pages blank", false)
        .about("Leaves the back of each puzzle page blank, and the backs of your own pages too."),
    Key::flag("numbers", "Page numbers", true)
        .about("Prints page numbers, along with the notes that say which page the answers are on."),
    FRAME,
    Key::new("large_print", "Large print", Type::Either(&[Type::Flag, Type::Whole(12, 36)]))
        .default(Absent::Rule("off"))
        .unit("points")
        .sample("18")
        .about(
            "Promises that nothing a solver reads is smaller than this size, or 18 points if you \
         just turn it on. Grids that you have not sized are made to suit, and a page that \
         would break the promise stops the book.",
        ),
];

const SIDES: &[Key] = &[
    Key::new("top", "Top margin", Type::Length)
        .sample("\"0.5in\"")
        .about("The blank space at the top of the page."),
    Key::new("bottom", "Bottom margin", Type::Length)
        .sample("\"0.5in\"")
        .about("The blank space at the bottom of the page."),
    Key::new("inside", "Inside margin", Type::Length)
        .sample("\"0.75in\"")
        .about("The blank space on the side of the page next to the binding."),
    Key::new("outside", "Outside margin", Type::Length)
        .sample("\"0.5in\"")
        .about("The blank space on the side of the page away from the binding."),
];

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Margins<T> {
    pub top: T,
    pub bottom: T,
    pub inside: T,
    pub outside: T,
}

/// A margin that the spec sets.
#[derive(Clone, Debug)]
pub struct Margin {
    pub length: f64,
    pub location: Location,
}

#[derive(Debug)]
pub struct PageSetup {
    pub size: Size,
    /// The page size that puzzles are made for. They know nothing else of the page.
    pub sized_for: Size,
    pub margins: Margins<Option<Margin>>,
    pub single_sided: bool,
    pub numbers: bool,
    pub frame: Option<Frame>,
    /// The smallest type that is promised, in points.
    pub large_print: Option<f64>,
    pub large_print_location: Location,
    pub size_location: Location,
    pub margin_location: Location,
}

impl PageSetup {
    /// Returns about what the margins and the frame leave of the page. Puzzles in large print are
    /// sized for this, so no figure here may change.
    pub(super) fn nominal_live(&self) -> Size {
        const MARGIN: f64 = 0.5 * INCH;
        const GUTTER: f64 = 0.8 * INCH;
        const FRAME_SHARE: f64 = 0.17;
        let length =
            |side: &Option<Margin>, usual: f64| side.as_ref().map_or(usual, |side| side.length);
        let Margins { top, bottom, inside, outside } = &self.margins;
        let width = length(inside, GUTTER) + length(outside, MARGIN);
        let live = self.sized_for - Size::new(width, length(top, MARGIN) + length(bottom, MARGIN));
        if self.frame.is_some() { live * (1.0 - FRAME_SHARE) } else { live }
    }

    /// Returns the setup for one of two upright pages that share this paper.
    pub(super) fn halved(self) -> Self {
        let half = |size: Size| Size::new(size.max_side() / 2.0, size.min_side());
        Self { size: half(self.size), sized_for: half(self.sized_for), ..self }
    }

    /// Returns `None` if the size or the margins are at fault, since nothing can be planned then.
    pub(super) fn read(table: &Table<'_>, print: &PrintSetup, style: &Style) -> Option<Self> {
        let size = match table.get("size") {
            Some(field) => read_size(field, print),
            None => paper(table.default_word("size")),
        };
        let is_wide = table.keyword("orientation", &ORIENTATIONS);
        let margins = table.get("margin").map_or(Some(Margins::default()), read_margins);
        let single_sided = table.is_on("single_sided");
        let numbers = table.is_on("numbers");

        let large_print = table.get("large_print").and_then(read_large_print);
        let sized_for = table.get("sized_for").and_then(|field| read_size(field, print));
        let turned = |size: Size| {
            let turns = is_wide.is_some_and(|wide| wide != (size.width > size.height));
            if turns { Size::new(size.height, size.width) } else { size }
        };
        Some(Self {
            size: turned(size?),
            sized_for: turned(sized_for.or(size)?),
            margins: margins?,
            single_sided,
            numbers,
            frame: table
                .get("frame")
                .and_then(|field| Frame::read(field, style.colour, style.words.locale())),
            large_print,
            large_print_location: table.location_of(&["large_print"]),
            size_location: table.location_of(&["size"]),
            margin_location: table.location_of(&["margin", "size"]),
        })
    }
}

fn read_large_print(field: Field<'_>) -> Option<f64> {
    match field.raw().as_bool() {
        Some(is_on) => is_on.then_some(LARGE_TYPE),
        None => field.whole().map(|size| size as f64),
    }
}

fn read_margins(field: Field<'_>) -> Option<Margins<Option<Margin>>> {
    let margin =
        |field: Field<'_>| Some(Margin { length: field.length()?, location: field.location() });
    let [top, bottom, inside, outside] = if field.raw().is_table() {
        let sides = field.table()?;
        ["top", "bottom", "inside", "outside"].map(|side| sides.get(side).and_then(margin))
    } else {
        let all = margin(field);
        std::array::from_fn(|_| all.clone())
    };
    Some(Margins { top, bottom, inside, outside })
}

fn read_size(field: Field<'_>, print: &PrintSetup) -> Option<Size> {
    let typed = field.text()?;
    let Some(size) = paper(&typed) else {
        let names = suggest(&typed, &names(&PAPERS));
        let help = format!("{names}, or a size with its unit, like \"6x9in\" or \"210x297mm\"");
        field.fail("unknown-value", format!("unknown page size \"{typed}\""), help);
        return None;
    };
    // A booklet's sheet holds two pages.
    let long_side = size.max_side() * if print.booklet.is_some() { 2.0 } else { 1.0 };
    if [size.min_side(), long_side].iter().all(|side| SIDE_INCHES.contains(&(side / INCH))) {
        return Some(size);
    }
    let (min, max) = SIDE_INCHES.into_inner();
    let size = size_in_inches(size);
    let cause = format!("a page's sides must be from {min} to {max} in, but this is {size}");
    field.refuse("limit", cause)
}

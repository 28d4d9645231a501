//! `[cover]`.

use super::PrintSetup;
use crate::diagnostic::{Diagnostic, Location};
use crate::draw::Picture;
use crate::geometry::INCH;
use crate::puzzles::DEFAULT_KIND;
use crate::read::keys::{Absent, Key, PICTURE_FILE, Type};
use crate::read::{Field, Table};

const WIDEST_SPINE: f64 = 4.0 * INCH;

pub const KEYS: &[Key] = &[
    Key::new("blurb", "Text on the back", Type::Printed(3000))
        .default(Absent::Rule("the subtitle"))
        .sample("\"Sixty puzzles, from easy to fiendish.\"")
        .about("The text on the back."),
    Key::new("puzzle", "Puzzle on the front", Type::Whole(1, 1_000_000))
        .alias(DEFAULT_KIND)
        .default(Absent::Rule("one that shows well"))
        .sample("12")
        .about("The number of the puzzle on the front."),
    Key::new("picture", "Picture on the front", PICTURE_FILE)
        .sample("\"front.png\"")
        .about("Your own picture for the front, instead of a puzzle."),
    Key::new("spine", "Width of the spine", Type::Length)
        .default(Absent::Rule("from the paper and the page count"))
        .sample("\"0.27in\"")
        .about("The spine's width, up to 4 in. IngramSpark needs it."),
    Key::flag("guides", "Proof with guide lines", false)
        .about("Also writes `OUT-cover-proof.pdf`, with trim, fold and safe lines."),
];

#[derive(Debug)]
pub struct Cover {
    pub blurb: Option<String>,
    pub picture: Option<Picture>,
    /// The printed number of the puzzle on the front.
    pub puzzle: Option<usize>,
    pub puzzle_at: Location,
    pub spine: Option<f64>,
    pub guides: bool,
    pub at: Location,
}

impl Cover {
    pub(super) fn read(table: &Table<'_>, print: &PrintSetup) -> Self {
        if let Some((printer, paper)) = &print.service
            && paper.spine_per_page.is_none()
            && !table.has("spine")
        {
            let cause = format!("{} publishes no formula for the spine's width", printer.name);
            let help = "get it from the printer's spine calculator and add it: spine = \"0.27in\". \
                        For the page count, run `puzzlebook check` without [cover]";
            table
                .reader
                .report(Diagnostic::error("spine", cause).advise(help).at(&table.location()));
        }
        Self {
            blurb: table.printed("blurb"),
            picture: table.get("picture").and_then(|field| field.picture()),
            puzzle: table.whole("puzzle").map(|number| number as usize),
            puzzle_at: table.location_of(&["puzzle"]),
            spine: table.get("spine").and_then(read_spine),
            guides: table.is_on("guides"),
            at: table.location(),
        }
    }
}

fn read_spine(field: Field<'_>) -> Option<f64> {
    let width = field.length()?;
    if width > WIDEST_SPINE {
        return field.refuse("bad-value", "a spine can be at most 4 in wide");
    }
    Some(width)
}

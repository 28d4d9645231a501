//! Reads `[print]`: who prints the book, and on what.

use crate::assets::Shelf;
use crate::diagnostic::Location;
use crate::print::booklet::Flip;
use crate::print::{Limits, Paper, Printer};
use crate::read::keys::{Absent, Key, Type, names};
use crate::read::{Table, plain};

const HOME: &str = "home";
const SCREEN: &str = "screen";
const DEFAULT_PAPER: &str = "white";
const BINDINGS: [(&str, bool); 2] = [("paperback", false), ("hardcover", true)];
const FLIPS: [(&str, Flip); 2] = [("short", Flip::Short), ("long", Flip::Long)];

pub const KEYS: &[Key] = &[
    Key::new("printer", "Printed by", Type::Word(printer_names))
        .default(Absent::Word(HOME))
        .sample("\"kdp\"")
        .about(
            "Choose who will print the book, and the files will follow their rules. Choose screen \
         for a PDF with links and bookmarks.",
        ),
    Key::new("paper", "Paper", Type::Word(paper_names))
        .default(Absent::Word(DEFAULT_PAPER))
        .sample("\"cream\"")
        .about(
            "The paper that your printing service will use. It decides how wide the spine is and \
         how many pages the book can have.",
        ),
    Key::new("binding", "Binding", Type::Word(|| names(&BINDINGS)))
        .default(Absent::Word("paperback"))
        .sample("\"hardcover\"")
        .about(
            "Choose paperback or hardcover. Hardcovers are available from KDP and Lulu, and have \
         their own page sizes, page limits and cover.",
        ),
    Key::flag("bleed", "Add bleed", false).about(
        "Adds the extra edge around each page that the printer trims off, so that pictures \
         can reach the very edge.",
    ),
    Key::flag("booklet", "Fold into a booklet", false).about(
        "Prints two pages on each side of the paper, in the right order for folding. The \
         paper is twice as wide as the page.",
    ),
    Key::new("flip", "Edge the paper flips on", Type::Word(|| names(&FLIPS)))
        .default(Absent::Word("short"))
        .sample("\"long\"")
        .about(
            "Choose whether your printer turns the paper over on its short edge or its long edge \
         when it prints a booklet.",
        ),
    Key::new("open_right", "Start parts on the right", Type::Flag)
        .default(Absent::Rule("on for a printing service or a booklet"))
        .sample("true")
        .about(
            "Starts each part of the book, such as the contents, the puzzles and the answer key, \
         on a right-hand page.",
        ),
];

fn printer_names() -> Vec<&'static str> {
    [vec![HOME, SCREEN], Shelf::PRINTERS.names()].concat()
}

fn paper_names() -> Vec<&'static str> {
    vec![DEFAULT_PAPER, "cream", "groundwood", "standard-colour", "premium-colour"]
}

#[derive(Debug)]
pub struct PrintSetup {
    /// A print-on-demand service and its paper.
    pub service: Option<(Printer, Paper)>,
    pub for_screen: bool,
    pub bleed: bool,
    pub booklet: Option<Flip>,
    pub open_right: bool,
    pub location: Location,
}

impl PrintSetup {
    pub(super) fn read(table: &Table<'_>, colour: bool) -> Self {
        let name = table.get("printer").and_then(|field| field.listed()).unwrap_or(HOME);
        let service = read_service(table, name, colour);
        let bleed = table.is_on("bleed");
        let is_booklet = table.is_on("booklet");
        let flip = table.choice("flip", &FLIPS);

        if is_booklet
            && (name != HOME || bleed)
            && let Some(field) = table.get("booklet")
        {
            let cause = "a booklet is for printing and folding at home, with no bleed";
            let help = "set booklet = false, or printer = \"home\" and bleed = false";
            field.fail("conflict", cause, help);
        }
        if !is_booklet && let Some(field) = table.get("flip") {
            let cause = "`flip` has no effect without a booklet";
            field.warn("unused-key", cause, "set booklet = true, or remove it");
        }
        Self {
            open_right: table.flag("open_right").unwrap_or(is_booklet || service.is_some()),
            booklet: (is_booklet && service.is_none()).then_some(flip),
            service,
            for_screen: name == SCREEN,
            bleed,
            location: table.location_of(&["printer"]),
        }
    }

    pub fn printer(&self) -> Option<&Printer> {
        self.service.as_ref().map(|(printer, _)| printer)
    }

    pub fn limits(&self) -> Limits {
        self.printer().map(|printer| printer.limits).unwrap_or_default()
    }
}

fn read_service(table: &Table<'_>, name: &str, colour: bool) -> Option<(Printer, Paper)> {
    let given = table.get("paper").and_then(|field| Some((field, plain(&field.text()?))));
    let mut printer = Printer::named(name);
    if let Some(field) = table.get("binding")
        && field.keyword(&BINDINGS) == Some(true)
    {
        let is_bound = match &mut printer {
            Some(printer) => printer.bind_as_hardcover(),
            None => false,
        };
        if !is_bound {
            let cause = "only KDP's and Lulu's rules for hardcovers are built in";
            field.fail("conflict", cause, "set printer = \"kdp\" or \"lulu\", or remove `binding`");
        }
    }
    let Some(printer) = printer else {
        if let Some((field, paper)) = given
            && paper != DEFAULT_PAPER
        {
            let cause = "`paper` has no effect without a print-on-demand printer";
            field.warn("unused-key", cause, "set `printer`, or remove it");
        }
        return None;
    };
    let chosen = given.and_then(|(field, paper)| field.accept(printer.paper(&paper, colour)));
    let paper = chosen.or_else(|| printer.paper(DEFAULT_PAPER, colour).ok())?;
    Some((printer, paper))
}

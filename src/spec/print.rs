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
        .about("Whose rules the files follow. `screen` adds links and bookmarks."),
    Key::new("paper", "Paper", Type::Word(paper_names))
        .default(Absent::Word(DEFAULT_PAPER))
        .sample("\"cream\"")
        .about("The printer's paper, which sets the spine's width and the page limits."),
    Key::new("binding", "Binding", Type::Word(|| names(&BINDINGS)))
        .default(Absent::Word("paperback"))
        .sample("\"hardcover\"")
        .about("A hardcover, at KDP or Lulu, has its own trims, page limits and cover."),
    Key::flag("bleed", "Bleed", false).about("Adds the printer's bleed around the trim."),
    Key::flag("booklet", "Fold into a booklet", false)
        .about("Two pages to a side, in folding order. The sheet is twice as wide as the page."),
    Key::new("flip", "Sheets turn on the", Type::Word(|| names(&FLIPS)))
        .default(Absent::Word("short"))
        .sample("\"long\"")
        .about("The edge on which your printer turns a booklet's sheets over."),
    Key::new("open_right", "Open parts on the right", Type::Flag)
        .default(Absent::Rule("true for a service or a booklet"))
        .sample("true")
        .about("Whether parts open on a right-hand page."),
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

//! `[page]` and `[print]`.

use super::reader::{Field, Table, plain};
use super::values;
use crate::assets::Shelf;
use crate::diagnostic::{Place, suggest};
use crate::geometry::{INCH, Size, size_in_inches};
use crate::print::booklet::Flip;
use crate::print::{Limits, Paper, Printer};

/// The largest is the limit of PDF itself.
const SIDE_INCHES: std::ops::RangeInclusive<f64> = 2.0..=200.0;

pub const ORIENTATIONS: [(&str, bool); 2] = [("portrait", false), ("landscape", true)];
pub const FLIPS: [(&str, Flip); 2] = [("short", Flip::Short), ("long", Flip::Long)];

pub fn printer_names() -> Vec<&'static str> {
    [vec!["home", "screen"], Shelf::PRINTERS.names()].concat()
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Margins<T> {
    pub top: T,
    pub bottom: T,
    pub inside: T,
    pub outside: T,
}

#[derive(Debug)]
pub struct PageSetup {
    pub size: Size,
    /// Those that the spec sets, each with its place.
    pub margins: Margins<Option<(f64, Place)>>,
    pub single_sided: bool,
    pub numbers: bool,
    pub size_at: Place,
    pub margin_at: Place,
}

#[derive(Debug)]
pub struct PrintSetup {
    /// A print-on-demand service and its paper.
    pub service: Option<(Printer, Paper)>,
    pub for_screen: bool,
    pub bleed: bool,
    pub booklet: Option<Flip>,
    pub open_right: bool,
    pub at: Place,
}

impl Field<'_> {
    /// A length in points.
    pub fn length(&self) -> Option<f64> {
        let typed =
            self.raw().as_str().or_else(|| self.wrong_type("a length with its unit, in quotes"))?;
        values::length(typed).or_else(|| {
            self.refuse("bad-value", format!("\"{typed}\" is not a length in in, mm, cm or pt"))
        })
    }
}

impl PageSetup {
    /// `None` if the size is at fault, since nothing can be planned then.
    pub(super) fn read(table: &Table<'_>, print: &PrintSetup) -> Option<Self> {
        let size =
            table.get("size").map_or(values::paper("letter"), |field| read_size(field, print));
        let is_wide = table.keyword("orientation", &ORIENTATIONS);
        let length = |field: Field<'_>| Some((field.length()?, field.place()));
        let [top, bottom, inside, outside] = match table.get("margin") {
            Some(field) if field.raw().is_table() => {
                let sides = field.table()?;
                ["top", "bottom", "inside", "outside"].map(|side| sides.get(side).and_then(length))
            }
            field => {
                let all = field.and_then(length);
                [(); 4].map(|()| all.clone())
            }
        };
        let (single_sided, numbers) = (table.flag("single_sided"), table.flag("numbers"));
        let size = size?;
        let turns = is_wide.is_some_and(|wide| wide != (size.width > size.height));
        Some(Self {
            size: if turns { Size::new(size.height, size.width) } else { size },
            margins: Margins { top, bottom, inside, outside },
            single_sided: single_sided.unwrap_or(false),
            numbers: numbers.unwrap_or(true),
            size_at: table.place_of("size"),
            margin_at: table.place_of(if table.get("margin").is_some() {
                "margin"
            } else {
                "size"
            }),
        })
    }
}

fn read_size(field: Field<'_>, print: &PrintSetup) -> Option<Size> {
    let typed = field.text()?;
    let Some(size) = values::paper(&typed) else {
        let names = suggest(&typed, &values::paper_names());
        let help = format!("{names}, or a size with its unit, like \"6x9in\" or \"210x297mm\"");
        field.fail("unknown-value", format!("unknown page size \"{typed}\""), help);
        return None;
    };
    let sheet = size.max_side() * if print.booklet.is_some() { 2.0 } else { 1.0 };
    if [size.min_side(), sheet].iter().all(|side| SIDE_INCHES.contains(&(side / INCH))) {
        return Some(size);
    }
    let (least, most) = SIDE_INCHES.into_inner();
    let cause = format!(
        "a page's sides must be from {least} to {most} in, but this is {}",
        size_in_inches(size)
    );
    field.refuse("limit", cause)
}

impl PrintSetup {
    pub(super) fn read(table: &Table<'_>, colour: bool) -> Self {
        let name = table.get("printer").and_then(|field| field.listed()).unwrap_or("home");
        let paper = table.get("paper");
        let rules = Printer::named(name);
        let typed = paper.and_then(|field| field.text()).map(|typed| plain(&typed));
        let service = rules.and_then(|rules| {
            let chosen = paper
                .zip(typed.as_ref())
                .and_then(|(field, name)| field.accept(rules.paper(name, colour)));
            let paper = chosen.or_else(|| rules.paper("white", colour).ok())?;
            Some((rules, paper))
        });
        if let Some(field) =
            paper.filter(|_| service.is_none() && typed.is_some_and(|name| name != "white"))
        {
            field.warn(
                "unused-key",
                "`paper` has no effect without a print-on-demand printer",
                "set `printer`, or remove it",
            );
        }
        let is_booklet = table.flag("booklet").unwrap_or(false);
        let (flip, bleed) = (table.keyword("flip", &FLIPS), table.flag("bleed").unwrap_or(false));
        if let Some(field) =
            table.get("booklet").filter(|_| is_booklet && (name != "home" || bleed))
        {
            let cause = "a booklet is for printing and folding at home, with no bleed";
            field.fail(
                "conflict",
                cause,
                "set booklet = false, or printer = \"home\" and bleed = false",
            );
        }
        if let Some(field) = table.get("flip").filter(|_| !is_booklet) {
            field.warn(
                "unused-key",
                "`flip` has no effect without a booklet",
                "set booklet = true, or remove it",
            );
        }
        Self {
            open_right: table.flag("open_right").unwrap_or(is_booklet || service.is_some()),
            booklet: (is_booklet && service.is_none()).then(|| flip.unwrap_or(Flip::Short)),
            service,
            for_screen: name == "screen",
            bleed,
            at: table.place_of("printer"),
        }
    }

    pub fn printer(&self) -> Option<&Printer> {
        self.service.as_ref().map(|(printer, _)| printer)
    }

    pub fn limits(&self) -> Limits {
        self.printer().map(|printer| printer.limits).unwrap_or_default()
    }
}

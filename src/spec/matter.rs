//! `[matter]`, `[[insert]]` and `[cover]`: all that is not a maze or a solution.

use super::page::PrintSetup;
use super::reader::Table;
use super::style::Style;
use crate::diagnostic::{Diagnostic, Place};
use crate::draw::Picture;
use crate::geometry::INCH;

pub const PLACES: [(&str, bool); 2] = [("front", false), ("back", true)];
const MOST_INSERTS: usize = 100;

#[derive(Debug)]
pub struct Matter {
    pub title_page: bool,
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

/// A page of the user's own.
#[derive(Debug)]
pub struct Insert {
    pub title: Option<String>,
    pub text: Option<String>,
    pub picture: Option<Picture>,
    pub at_back: bool,
    pub place: Place,
}

#[derive(Debug)]
pub struct Cover {
    pub blurb: Option<String>,
    pub picture: Option<Picture>,
    pub maze: Option<(usize, Place)>,
    pub spine: Option<f64>,
    pub guides: bool,
    pub place: Place,
}

impl Matter {
    pub(super) fn read(root: &Table<'_>, has_title: bool, style: &Style) -> Self {
        let is_worksheet = root.get("worksheet").is_some();
        for field in ["matter", "insert", "cover"]
            .iter()
            .filter_map(|key| root.get(key))
            .filter(|_| is_worksheet)
        {
            let cause = format!("worksheets have no `{}`", field.name());
            field.fail("conflict", cause, "remove either this or [worksheet]");
        }
        if let Some(extra) = root.get("insert").and_then(|field| field.items().nth(MOST_INSERTS)) {
            extra.fail(
                "limit",
                format!("a book can have at most {MOST_INSERTS} inserts"),
                "use fewer",
            );
        }
        let inserts = root.tables("insert").take(MOST_INSERTS).map(|table| {
            let picture = table.get("picture").and_then(|field| field.load(Picture::load));
            Insert {
                title: table.printed("title", 300),
                text: table.printed("text", 10_000),
                picture: picture
                    .map(|picture| if style.colour { picture } else { picture.to_grey() }),
                at_back: table.keyword("place", &PLACES).unwrap_or(false),
                place: table.place(),
            }
        });
        let table = root.table("matter");
        let wants = |key: &str| table.flag(key).unwrap_or(false);
        let copyright = table.get("copyright").and_then(|field| match field.raw().as_bool() {
            Some(wanted) => wanted.then(String::new),
            None => field.printed(3000),
        });
        Self {
            title_page: table.flag("title_page").unwrap_or(has_title) && !is_worksheet,
            copyright,
            belongs_to: wants("belongs_to"),
            how_to_play: wants("how_to_play"),
            contents: wants("contents"),
            section_openers: wants("section_openers"),
            tracker: wants("tracker"),
            certificate: wants("certificate"),
            inserts: inserts.collect(),
        }
    }
}

impl Cover {
    pub(super) fn read(table: &Table<'_>, print: &PrintSetup) -> Self {
        let spine = table.get("spine").and_then(|field| {
            let too_wide =
                || field.refuse("bad-value", "a spine can be at most 4 in wide".to_owned());
            Some(field.length()?).filter(|&width| width <= 4.0 * INCH).or_else(too_wide)
        });
        if let Some((printer, paper)) = &print.service
            && paper.spine_per_page.is_none()
            && table.get("spine").is_none()
        {
            let cause = format!("{} publishes no formula for the spine's width", printer.name);
            let help = "get it from the printer's spine calculator and add it: spine = \"0.27in\". \
                        For the page count, run `puzzlebook check` without [cover]";
            table.reader.report(Diagnostic::error("spine", cause).advise(help).at(&table.place()));
        }
        let maze = table
            .get("maze")
            .and_then(|field| Some((field.whole(1..=1_000_000)? as usize, field.place())));
        Self {
            blurb: table.printed("blurb", 3000),
            picture: table.get("picture").and_then(|field| field.load(Picture::load)),
            maze,
            spine,
            guides: table.flag("guides").unwrap_or(false),
            place: table.place(),
        }
    }
}

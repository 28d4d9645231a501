//! What there is to choose from, where the schema cannot say it.

use serde_json::{Map, Value, json};

use crate::assets::Shelf;
use crate::geometry::{INCH, Size};
use crate::print::Printer;
use crate::puzzles::KINDS;
use crate::style::Language;

/// Returns the kinds' names, the languages and each printer's papers and trims, as JSON.
pub fn catalogue() -> String {
    let mut kinds = Vec::new();
    for kind in KINDS {
        let noun = kind.noun();
        kinds.push(json!({
            "name": kind.name(),
            "one": noun.to_string(),
            "many": noun.plural(),
            "hasKey": kind.has_solutions() || kind.is_game(),
            "isEnglishOnly": kind.is_english_only(),
        }));
    }
    let mut printers = Map::new();
    for name in Shelf::PRINTERS.names() {
        if let Some(printer) = Printer::named(name) {
            printers.insert(name.to_owned(), bindings(printer));
        }
    }
    json!({ "kinds": kinds, "languages": Language::codes(), "printers": printers }).to_string()
}

fn bindings(mut printer: Printer) -> Value {
    let mut bindings = json!({ "paperback": range(&printer) });
    if printer.bind_as_hardcover() {
        bindings["hardcover"] = range(&printer);
    }
    bindings
}

/// Describes the papers and trims of one binding. Page limits are those of the first paper.
fn range(printer: &Printer) -> Value {
    let usual = &printer.papers()[0];
    let mut trims = Vec::new();
    for [width, height] in printer.listed_trims() {
        let max_pages = printer.max_pages(Size::new(width * INCH, height * INCH), usual).ok();
        trims.push(json!({ "width": width, "height": height, "maxPages": max_pages }));
    }
    json!({
        "papers": Vec::from_iter(printer.papers().iter().map(|paper| &paper.name)),
        "trims": trims,
        "minPages": usual.min_pages,
        "hasSpineFormula": printer.spine(usual, usual.min_pages).is_some(),
    })
}

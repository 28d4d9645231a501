//! Makes a book from files in memory, and holds it while its pages are asked for.

use puzzlebook::{Assets, Book, Diagnostic, Edition, Export, Format, Options, Puzzle, Role};
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;

use crate::faults::{Fields, SPEC_NAME};

const LISTING_DPI: u32 = 300;

#[wasm_bindgen(getter_with_clone)]
pub struct Listed {
    pub name: String,
    pub bytes: Vec<u8>,
}

#[wasm_bindgen]
#[derive(Default)]
pub struct BookBuilder {
    assets: Assets,
    edition: Option<Edition<'static>>,
}

fn role_named(name: &str) -> Result<Role, JsError> {
    Role::ALL
        .iter()
        .copied()
        .find(|role| json!(role) == name)
        .ok_or_else(|| JsError::new("no such file"))
}

/// Returns what the app shows of an edition, and its warnings.
fn outline(edition: &Edition<'_>) -> (Value, Vec<Diagnostic>) {
    let report = edition.report("book.pdf");
    let file = |role: Role| {
        let name = role.path("book.pdf".as_ref());
        json!({ "role": role, "name": name, "sizes": edition.page_sizes(role) })
    };
    let puzzle = |entry: &Puzzle| {
        json!({
            "number": entry.number,
            "section": entry.section - 1,
            "place": entry.place,
            "page": entry.puzzle.page,
            "box": entry.puzzle.bounds,
            "pupil": entry.pupil,
        })
    };
    let outline = json!({
        "files": Value::from_iter(edition.roles().into_iter().map(file)),
        "puzzles": Value::from_iter(report.puzzles.iter().map(puzzle)),
        "tally": edition.tally(),
        "notes": edition.notes(),
        "roster": edition.roster(),
    });
    (outline, report.warnings)
}

#[wasm_bindgen]
impl BookBuilder {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    pub fn add_file(&mut self, name: &str, bytes: Vec<u8>) {
        self.assets = std::mem::take(&mut self.assets).with_file(name, bytes);
    }

    /// Returns the faults, and the book's outline unless one is an error. `date` is in seconds.
    pub fn build(&mut self, spec: &str, date: f64) -> String {
        let options = Options::default().date(date as i64);
        let built =
            Book::parse(SPEC_NAME, spec, &self.assets).and_then(|book| book.into_edition(&options));
        let (outline, faults) = match &built {
            Ok(edition) => outline(edition),
            Err(error) => (Value::Null, error.diagnostics().to_vec()),
        };
        self.edition = built.ok();
        let fields = Fields::new(spec);
        let faults = Value::from_iter(faults.iter().map(|fault| fields.describe(fault)));
        json!({ "outline": outline, "faults": faults }).to_string()
    }

    fn edition(&self) -> Result<&Edition<'static>, JsError> {
        self.edition.as_ref().ok_or_else(|| JsError::new("no book has been made"))
    }

    /// Returns a page as a PNG if there is a resolution, or else as SVG. Pages count from 1.
    pub fn page(&self, file: &str, page: usize, dpi: Option<u32>) -> Result<Vec<u8>, JsError> {
        Ok(self.edition()?.page(role_named(file)?, page, dpi.map_or(Format::Svg, Format::Png))?)
    }

    /// Returns the first puzzle alone, as a PNG.
    pub fn first_puzzle(&self, dpi: u32) -> Result<Vec<u8>, JsError> {
        let first = self.edition()?.export(Export::Puzzles, Format::Png(dpi)).next();
        let file = first.ok_or_else(|| JsError::new("no puzzle"))?;
        let (_, bytes) = file?;
        Ok(bytes)
    }

    /// Returns the pictures for a shop's listing, as JPEG.
    pub fn listing(&self) -> Result<Vec<Listed>, JsError> {
        let mut pictures = Vec::new();
        for file in self.edition()?.export(Export::Listing, Format::Jpeg(LISTING_DPI)) {
            let (name, bytes) = file?;
            pictures.push(Listed { name, bytes });
        }
        Ok(pictures)
    }

    pub fn pdf(&self, file: &str) -> Result<Vec<u8>, JsError> {
        let mut bytes = Vec::new();
        self.edition()?.write_pdf(role_named(file)?, &mut bytes)?;
        Ok(bytes)
    }

    pub fn report(&self) -> Result<String, JsError> {
        Ok(self.edition()?.report("out.pdf").to_json())
    }
}

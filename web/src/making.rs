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

fn role(name: &str) -> Result<Role, JsError> {
    Role::ALL
        .iter()
        .copied()
        .find(|role| json!(role) == name)
        .ok_or_else(|| JsError::new("no such file"))
}

fn outline(edition: &Edition<'_>) -> (Value, Vec<Diagnostic>) {
    let report = edition.report("book.pdf");
    let file = |role: Role| json!({ "role": role, "name": role.path("book.pdf".as_ref()), "sizes": edition.page_sizes(role) });
    let puzzle = |one: &Puzzle| {
        json!({
            "number": one.number,
            "section": one.section - 1,
            "place": one.place,
            "page": one.puzzle.page,
            "box": one.puzzle.bounds,
            "pupil": one.pupil,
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
        let made =
            Book::parse(SPEC_NAME, spec, &self.assets).and_then(|book| book.into_edition(&options));
        let (outline, faults) = match &made {
            Ok(edition) => outline(edition),
            Err(error) => (Value::Null, error.diagnostics().to_vec()),
        };
        self.edition = made.ok();
        let fields = Fields::new(spec);
        json!({ "outline": outline, "faults": Value::from_iter(faults.iter().map(|one| fields.describe(one))) }).to_string()
    }

    fn edition(&self) -> Result<&Edition<'static>, JsError> {
        self.edition.as_ref().ok_or_else(|| JsError::new("no book has been made"))
    }

    /// As a PNG if there is a resolution, or else as SVG. Pages count from 1.
    pub fn page(&self, file: &str, page: usize, dpi: Option<u32>) -> Result<Vec<u8>, JsError> {
        Ok(self.edition()?.page(role(file)?, page, dpi.map_or(Format::Svg, Format::Png))?)
    }

    /// The first puzzle alone, as a PNG.
    pub fn first_puzzle(&self, dpi: u32) -> Result<Vec<u8>, JsError> {
        let first = self.edition()?.export(Export::Puzzles, Format::Png(dpi)).next();
        Ok(first.ok_or_else(|| JsError::new("no puzzle"))??.1)
    }

    /// The pictures for a shop's listing, as JPEG.
    pub fn listing(&self) -> Result<Vec<Listed>, JsError> {
        let all = self.edition()?.export(Export::Listing, Format::Jpeg(LISTING_DPI));
        all.map(|file| Ok(file.map(|(name, bytes)| Listed { name, bytes })?)).collect()
    }

    pub fn pdf(&self, file: &str) -> Result<Vec<u8>, JsError> {
        let mut bytes = Vec::new();
        self.edition()?.write_pdf(role(file)?, &mut bytes)?;
        Ok(bytes)
    }

    pub fn report(&self) -> Result<String, JsError> {
        Ok(self.edition()?.report("out.pdf").to_json())
    }
}

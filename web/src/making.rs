//! Makes a book from files in memory, and holds it while its pages are asked for.

use puzzlebook::editor::{self, PuzzleCache};
use puzzlebook::{Assets, Book, Edition, Export, Format, Options, Role};
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;

use crate::faults::{Fields, SPEC_NAME};
use crate::outline::outline;

const LISTING_DPI: u32 = 300;

#[wasm_bindgen]
extern "C" {
    /// A worker that asks for progress defines this.
    #[wasm_bindgen(js_name = reportProgress)]
    fn report_progress(done: usize, total: usize);
}

#[wasm_bindgen(getter_with_clone)]
pub struct Listed {
    pub name: String,
    pub bytes: Vec<u8>,
}

#[wasm_bindgen]
#[derive(Default)]
pub struct BookBuilder {
    assets: Assets,
    cache: PuzzleCache,
    progress: Option<fn(usize, usize)>,
    edition: Option<Edition<'static>>,
}

fn role_named(name: &str) -> Result<Role, JsError> {
    Role::ALL
        .iter()
        .copied()
        .find(|role| json!(role) == name)
        .ok_or_else(|| JsError::new("no such file"))
}

#[wasm_bindgen]
impl BookBuilder {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    pub fn report_progress(&mut self) {
        self.progress = Some(report_progress);
    }

    pub fn clear_files(&mut self) {
        self.assets = Assets::default();
    }

    pub fn add_file(&mut self, name: &str, bytes: Vec<u8>) {
        self.assets = std::mem::take(&mut self.assets).with_file(name, bytes);
    }

    /// Returns the faults, and the book's outline unless one is an error. After an error, the last
    /// good book is still held. `date` is in seconds.
    pub fn build(&mut self, spec: &str, date: f64) -> String {
        let options = Options::default().date(date as i64).progress(self.progress());
        let options = editor::with_cache(options, &self.cache);
        let built =
            Book::parse(SPEC_NAME, spec, &self.assets).and_then(|book| book.into_edition(&options));
        let (outline, faults) = match &built {
            Ok(edition) => (outline(edition), edition.warnings()),
            Err(error) => (Value::Null, error.diagnostics()),
        };
        let fields = Fields::new(spec);
        let faults = Value::from_iter(faults.iter().map(|fault| fields.describe(fault)));
        if let Ok(edition) = built {
            self.edition = Some(edition);
        }
        json!({ "outline": outline, "faults": faults }).to_string()
    }

    fn progress(&self) -> fn(usize, usize) {
        self.progress.unwrap_or(|_, _| ())
    }

    /// Returns how each list that the spec names is read.
    pub fn lists(&self, spec: &str) -> String {
        json!(editor::lists(SPEC_NAME, spec, &self.assets)).to_string()
    }

    pub fn page_count(&self, spec: &str) -> Option<usize> {
        editor::page_count(SPEC_NAME, spec, &self.assets)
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
        self.exported(Export::Listing, Format::Jpeg(LISTING_DPI))
    }

    /// Returns a file for each crossword, which solving apps read.
    pub fn ipuz(&self) -> Result<Vec<Listed>, JsError> {
        self.exported(Export::Puzzles, Format::Ipuz)
    }

    /// Returns a PDF for each pupil, without answers.
    pub fn pupils(&self) -> Result<Vec<Listed>, JsError> {
        self.exported(Export::Pupils, Format::Pdf)
    }

    fn exported(&self, what: Export, format: Format) -> Result<Vec<Listed>, JsError> {
        let mut files = Vec::new();
        for file in self.edition()?.export(what, format) {
            let (name, bytes) = file?;
            files.push(Listed { name, bytes });
        }
        Ok(files)
    }

    pub fn pdf(&self, file: &str) -> Result<Vec<u8>, JsError> {
        let mut bytes = Vec::new();
        editor::write_pdf(self.edition()?, role_named(file)?, &mut bytes, &self.progress())?;
        Ok(bytes)
    }

    pub fn report(&self) -> Result<String, JsError> {
        Ok(self.edition()?.report("out.pdf").to_json())
    }
}

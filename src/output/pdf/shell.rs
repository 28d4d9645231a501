//! Builds the document around the pages with printpdf, and corrects what printpdf gets wrong or
//! leaves out.

use lopdf::{Dictionary, Document, Object, ObjectId, Stream, StringFormat, dictionary};
use printpdf::{
    Actions, BorderArray, ColorArray, Destination, LinkAnnotation, Mm, Op, PdfDocument, PdfPage,
    PdfSaveOptions, Pt,
};
use time::UtcDateTime;

use crate::draw::{Item, Page};
use crate::geometry::Rect;
use crate::random::Digest;

pub struct Settings<'a> {
    pub title: Option<&'a str>,
    pub author: Option<&'a str>,
    pub language: &'a str,
    /// Seconds since 1970.
    pub date: i64,
    /// With a limit on total ink, the file is PDF/X-1a and its colours are CMYK.
    pub ink_limit: Option<f64>,
    pub max_megabytes: Option<usize>,
}

impl Settings<'_> {
    fn is_pdfx(&self) -> bool {
        self.ink_limit.is_some()
    }
}

pub fn year_of(date: i64) -> Option<i32> {
    UtcDateTime::from_unix_timestamp(date).ok().map(|date| date.year())
}

fn trailer_dictionary<'a>(
    document: &'a mut Document,
    trailer_key: &[u8],
) -> Option<&'a mut Dictionary> {
    let id = document.trailer.get(trailer_key).and_then(Object::as_reference).ok()?;
    document.get_dictionary_mut(id).ok()
}

/// Returns a document whose pages have their links and bookmarks, but no contents yet.
pub fn document(pages: &[Page], settings: &Settings<'_>) -> Document {
    let one_line = |text: Option<&str>| text.unwrap_or("").replace('\n', " ");
    let mut shell = PdfDocument::new(&one_line(settings.title));
    let info = &mut shell.metadata.info;
    info.author = one_line(settings.author);
    info.producer = concat!("puzzlebook ", env!("CARGO_PKG_VERSION")).to_owned();
    let length = |points: f64| Mm::from(Pt(points as f32));
    for (number, page) in (1..).zip(pages) {
        let links = page.items.iter().filter_map(|item| link(item, page, pages)).collect();
        shell.pages.push(PdfPage::new(length(page.size.width), length(page.size.height), links));
        if let Some(title) = &page.bookmark {
            shell.add_bookmark(&one_line(Some(title)), number);
        }
    }
    let mut document = shell.to_lopdf_document(&PdfSaveOptions::default(), &mut Vec::new());
    // ActualText and Lang are from 1.4. PDF/X-1a:2001 must say 1.3, and readers skip them there.
    document.version = if settings.is_pdfx() { "1.3" } else { "1.4" }.to_owned();
    if let Some(info) = trailer_dictionary(&mut document, b"Info") {
        correct_info(info, settings);
    }
    if let Some(catalog) = trailer_dictionary(&mut document, b"Root") {
        correct_catalog(catalog, settings);
    }
    document
}

fn correct_catalog(catalog: &mut Dictionary, settings: &Settings<'_>) {
    // printpdf writes this as a string, and PDF wants a name.
    if catalog.has(b"Outlines") {
        catalog.set("PageMode", "UseOutlines");
    }
    if settings.is_pdfx() {
        catalog.set("OutputIntents", vec![output_intent().into()]);
    } else {
        catalog.set("Lang", Object::string_literal(settings.language));
    }
}

/// Returns the annotation for an item of `page`, if it is a link to one of `pages`.
fn link(item: &Item, page: &Page, pages: &[Page]) -> Option<Op> {
    let Item::Link(area, target) = *item else { return None };
    let [x, y, width, height] = [area.x0, page.size.height - area.y1, area.width(), area.height()]
        .map(|length| Pt(length as f32));
    let top = Some(pages.get(target)?.size.height as f32);
    let destination = Destination::Xyz { page: target + 1, left: Some(0.0), top, zoom: None };
    let link = LinkAnnotation::new(
        printpdf::Rect::from_xywh(x, y, width, height),
        Actions::Goto(destination),
        Some(BorderArray::Solid([0.0; 3])),
        Some(ColorArray::Transparent),
        None,
    );
    Some(Op::LinkAnnotation { link })
}

/// Removes the empty entries that printpdf writes, and sets the dates and the PDF/X version.
fn correct_info(info: &mut Dictionary, settings: &Settings<'_>) {
    for key in ["GTS_PDFXVersion", "Creator", "Subject", "Identifier", "Keywords"] {
        info.remove(key.as_bytes());
    }
    // Compiled to WebAssembly, printpdf would date every file 1970.
    if let Ok(date) = UtcDateTime::from_unix_timestamp(settings.date) {
        let parts = [date.month().into(), date.day(), date.hour(), date.minute(), date.second()];
        let text = format!(
            "D:{:04}{}+00'00'",
            date.year(),
            parts.map(|part| format!("{part:02}")).concat()
        );
        for key in ["CreationDate", "ModDate"] {
            info.set(key, Object::string_literal(text.as_str()));
        }
    }
    for (key, text) in [("Title", settings.title), ("Author", settings.author)] {
        if text.is_none() {
            info.remove(key.as_bytes());
        }
    }
    if settings.is_pdfx() {
        info.set("GTS_PDFXVersion", Object::string_literal("PDF/X-1:2001"));
        info.set("GTS_PDFXConformance", Object::string_literal("PDF/X-1a:2001"));
    }
}

/// A registered printing condition needs no profile in the file, but printpdf's intent must have one.
fn output_intent() -> Dictionary {
    dictionary! {
        "Type" => "OutputIntent",
        "S" => "GTS_PDFX",
        "OutputConditionIdentifier" => Object::string_literal("CGATS TR 001"),
        "OutputCondition" => Object::string_literal("SWOP"),
        "RegistryName" => Object::string_literal("http://www.color.org"),
    }
}

/// Derives the file's identifier from `digest`. printpdf's comes from a counter, so it differs from
/// build to build.
pub fn set_file_id(document: &mut Document, digest: Digest) {
    let bytes = [digest.0.to_be_bytes(), digest.with(1).0.to_be_bytes()].concat();
    document.trailer.set("ID", vec![Object::String(bytes, StringFormat::Hexadecimal); 2]);
}

/// What goes into one of the shell's empty pages.
pub struct PageEntry<'a> {
    pub id: ObjectId,
    pub page: &'a Page,
    pub contents: Stream,
    pub resources: Dictionary,
}

impl PageEntry<'_> {
    pub fn fill(self, document: &mut Document, settings: &Settings<'_>) {
        let Ok(entry) = document.get_dictionary_mut(self.id) else { return };
        // printpdf gives TrimBox as a corner and a size, and has no BleedBox.
        let media = self.page.size.to_rect();
        entry.set("MediaBox", self.flipped(media));
        entry.set("TrimBox", self.flipped(self.page.trim));
        entry.remove(b"CropBox");
        if self.page.trim != media || settings.is_pdfx() {
            entry.set("BleedBox", self.flipped(media));
        }

        // PDF/X allows no annotations, so an empty list of them goes too.
        if entry.get(b"Annots").and_then(Object::as_array).is_ok_and(Vec::is_empty) {
            entry.remove(b"Annots");
        }

        let reference = |key: &str| entry.get(key.as_bytes()).and_then(Object::as_reference);
        if let [Ok(contents), Ok(resources)] = ["Contents", "Resources"].map(reference) {
            document.set_object(contents, self.contents);
            document.set_object(resources, self.resources);
        }
    }

    /// Returns a rectangle with y running up, as PDF has it, rounded to four decimals.
    fn flipped(&self, rect: Rect) -> Vec<Object> {
        let height = self.page.size.height;
        let sides = [rect.x0, height - rect.y1, rect.x1, height - rect.y0];
        // Adding zero turns minus zero into zero.
        sides.map(|side| Object::Real(((side * 1e4).round() / 1e4 + 0.0) as f32)).into()
    }
}

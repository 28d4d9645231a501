//! The document around the pages: printpdf's, with what it gets wrong or leaves out put right.

use lopdf::xref::XrefType;
use lopdf::{Dictionary, Document, Object, ObjectId, Stream, StringFormat, dictionary};
use printpdf::{Mm, PdfDocument, PdfPage, PdfSaveOptions, Pt};
use time::UtcDateTime;

use super::Settings;
use super::outline::destination;
use crate::draw::{Item, Page};
use crate::geometry::Rect;
use crate::random::Digest;

pub fn year_of(date: i64) -> Option<i32> {
    UtcDateTime::from_unix_timestamp(date).ok().map(|date| date.year())
}

fn dictionary_at<'a>(document: &'a mut Document, trailer_key: &[u8]) -> Option<&'a mut Dictionary> {
    let id = document.trailer.get(trailer_key).and_then(Object::as_reference).ok()?;
    document.get_dictionary_mut(id).ok()
}

/// A document of empty pages.
pub fn document(pages: &[Page], settings: &Settings<'_>) -> Document {
    let one_line = |text: Option<&str>| text.unwrap_or("").replace('\n', " ");
    let mut shell = PdfDocument::new(&one_line(settings.title));
    let info = &mut shell.metadata.info;
    info.author = one_line(settings.author);
    info.producer = concat!("puzzlebook ", env!("CARGO_PKG_VERSION")).to_owned();
    let length = |points: f64| Mm::from(Pt(points as f32));
    let empty =
        |page: &Page| PdfPage::new(length(page.size.width), length(page.size.height), Vec::new());
    shell.pages = pages.iter().map(empty).collect();
    let mut document = shell.to_lopdf_document(&PdfSaveOptions::default(), &mut Vec::new());
    document.reference_table.cross_reference_type = XrefType::CrossReferenceTable;
    let is_pdfx = settings.ink_limit.is_some();
    // ActualText and Lang are from 1.4. PDF/X-1a:2001 must say 1.3, and readers skip them there.
    document.version = if is_pdfx { "1.3" } else { "1.4" }.to_owned();
    if let Some(info) = dictionary_at(&mut document, b"Info") {
        mend_info(info, settings);
    }
    if let Some(catalog) = dictionary_at(&mut document, b"Root") {
        if is_pdfx {
            catalog.set("OutputIntents", vec![output_intent().into()]);
        } else {
            catalog.set("Lang", Object::string_literal(settings.language));
        }
    }
    document
}

/// printpdf writes every entry, even an empty one.
fn mend_info(info: &mut Dictionary, settings: &Settings<'_>) {
    for key in ["GTS_PDFXVersion", "Creator", "Subject", "Identifier", "Keywords"] {
        info.remove(key.as_bytes());
    }
    // As WebAssembly, printpdf would date every file 1970.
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
    if settings.ink_limit.is_some() {
        info.set("GTS_PDFXVersion", Object::string_literal("PDF/X-1:2001"));
        info.set("GTS_PDFXConformance", Object::string_literal("PDF/X-1a:2001"));
    }
}

/// A registered printing condition needs no profile in the file.
fn output_intent() -> Dictionary {
    dictionary! {
        "Type" => "OutputIntent",
        "S" => "GTS_PDFX",
        "OutputConditionIdentifier" => Object::string_literal("CGATS TR 001"),
        "OutputCondition" => Object::string_literal("SWOP"),
        "RegistryName" => Object::string_literal("http://www.color.org"),
    }
}

/// printpdf's own identifiers come from a counter, so they differ from build to build.
pub fn identify(document: &mut Document, digest: Digest) {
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
    /// `ids` are those of all pages.
    pub fn fill(self, document: &mut Document, ids: &[ObjectId], settings: &Settings<'_>) {
        let Ok(entry) = document.get_dictionary_mut(self.id) else { return };
        // printpdf gives TrimBox as a corner and a size, and has no BleedBox.
        let media = self.page.size.to_rect();
        entry.set("MediaBox", self.flipped(media));
        entry.set("TrimBox", self.flipped(self.page.trim));
        entry.remove(b"CropBox");
        if self.page.trim != media || settings.ink_limit.is_some() {
            entry.set("BleedBox", self.flipped(media));
        }

        let links: Vec<_> = self.page.items.iter().filter_map(|one| self.link(one, ids)).collect();
        if links.is_empty() {
            entry.remove(b"Annots");
        } else {
            entry.set("Annots", links);
        }

        let slot = |key: &str| entry.get(key.as_bytes()).and_then(Object::as_reference);
        if let [Ok(contents), Ok(resources)] = ["Contents", "Resources"].map(slot) {
            document.set_object(contents, self.contents);
            document.set_object(resources, self.resources);
        }
    }

    /// A rectangle with y running up, as PDF has it.
    fn flipped(&self, rect: Rect) -> Vec<Object> {
        let height = self.page.size.height;
        let sides = [rect.x0, height - rect.y1, rect.x1, height - rect.y0];
        // Adding zero turns minus zero into zero.
        sides.map(|side| Object::Real(((side * 1e4).round() / 1e4 + 0.0) as f32)).into()
    }

    fn link(&self, item: &Item, ids: &[ObjectId]) -> Option<Object> {
        let Item::Link(area, target) = item else { return None };
        Some(Object::from(dictionary! {
            "Type" => "Annot",
            "Subtype" => "Link",
            "Rect" => self.flipped(*area),
            "Border" => vec![0.into(); 3],
            "Dest" => destination(*ids.get(*target)?),
        }))
    }
}

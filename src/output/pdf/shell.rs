//! The document around the pages: printpdf's, with what it gets wrong or leaves out put right.

use lopdf::xref::XrefType;
use lopdf::{
    Dictionary, Document, Object, ObjectId, Stream, StringFormat, dictionary, text_string,
};
use printpdf::{DateTime, Mm, PdfDocument, PdfPage, PdfSaveOptions, Pt};

use super::Settings;
use crate::draw::{Item, Page};
use crate::geometry::Rect;
use crate::random::Key;

pub fn year_of(date: i64) -> Option<i32> {
    DateTime::from_unix_timestamp(date).ok().map(|date| date.year())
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
    if let Ok(date) = DateTime::from_unix_timestamp(settings.date) {
        (info.creation_date, info.modification_date) = (date, date);
    }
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
        let unset = [
            settings.title.is_none().then_some("Title"),
            settings.author.is_none().then_some("Author"),
        ];
        let empty = ["GTS_PDFXVersion", "Creator", "Subject", "Identifier", "Keywords"];
        empty
            .into_iter()
            .chain(unset.into_iter().flatten())
            .for_each(|key| _ = info.remove(key.as_bytes()));
        if is_pdfx {
            info.set("GTS_PDFXVersion", Object::string_literal("PDF/X-1:2001"));
            info.set("GTS_PDFXConformance", Object::string_literal("PDF/X-1a:2001"));
        }
    }
    if let Some(catalog) = dictionary_at(&mut document, b"Root") {
        if is_pdfx {
            // A registered printing condition needs no profile in the file.
            let intent = dictionary! {
                "Type" => "OutputIntent",
                "S" => "GTS_PDFX",
                "OutputConditionIdentifier" => Object::string_literal("CGATS TR 001"),
                "OutputCondition" => Object::string_literal("SWOP"),
                "RegistryName" => Object::string_literal("http://www.color.org"),
            };
            catalog.set("OutputIntents", vec![intent.into()]);
        } else {
            catalog.set("Lang", Object::string_literal(settings.language));
        }
    }
    document
}

/// printpdf's own identifiers come from a counter, so they differ from build to build.
pub fn identify(document: &mut Document, digest: Key) {
    let bytes = [digest.0.to_be_bytes(), digest.with(1).0.to_be_bytes()].concat();
    document.trailer.set("ID", vec![Object::String(bytes, StringFormat::Hexadecimal); 2]);
}

pub fn fill_page(
    document: &mut Document,
    id: ObjectId,
    page: &Page,
    contents: Stream,
    resources: Dictionary,
    ids: &[ObjectId],
    settings: &Settings<'_>,
) {
    let Ok(entry) = document.get_dictionary_mut(id) else { return };
    let flipped = |rect: Rect| -> Vec<Object> {
        let sides = [rect.x0, page.size.height - rect.y1, rect.x1, page.size.height - rect.y0];
        sides.map(|side| Object::Real(((side * 1e4).round() / 1e4 + 0.0) as f32)).into()
    };
    // printpdf gives TrimBox as a corner and a size, and has no BleedBox.
    let media = page.size.to_rect();
    entry.set("MediaBox", flipped(media));
    entry.set("TrimBox", flipped(page.trim));
    entry.remove(b"CropBox");
    if page.trim != media || settings.ink_limit.is_some() {
        entry.set("BleedBox", flipped(media));
    }
    let link = |item: &Item| match item {
        Item::Link(area, target) => Some(Object::from(dictionary! {
            "Type" => "Annot",
            "Subtype" => "Link",
            "Rect" => flipped(*area),
            "Border" => vec![0.into(); 3],
            "Dest" => destination(*ids.get(*target)?),
        })),
        _ => None,
    };
    let links: Vec<_> = page.items.iter().filter_map(link).collect();
    if links.is_empty() {
        entry.remove(b"Annots");
    } else {
        entry.set("Annots", links);
    }
    let slots = ["Contents", "Resources"]
        .map(|key| entry.get(key.as_bytes()).and_then(Object::as_reference));
    for (slot, object) in slots.into_iter().flatten().zip([contents.into(), resources.into()]) {
        document.objects.insert(slot, object);
    }
}

fn destination(page: ObjectId) -> Vec<Object> {
    vec![page.into(), "Fit".into()]
}

pub fn add_bookmarks(document: &mut Document, pages: &[Page], ids: &[ObjectId]) {
    let marked =
        pages.iter().zip(ids).filter_map(|(page, id)| Some((page.bookmark.as_ref()?, *id)));
    let marks: Vec<_> =
        marked.map(|(title, page)| (document.new_object_id(), title, page)).collect();
    let Some((first, last)) = marks.first().zip(marks.last()) else { return };
    let count = marks.len() as i64;
    let root = document.add_object(dictionary! { "Type" => "Outlines", "First" => first.0, "Last" => last.0, "Count" => count });
    for (at, &(id, title, page)) in marks.iter().enumerate() {
        let title = text_string(&title.replace('\n', " "));
        let mut entry =
            dictionary! { "Title" => title, "Parent" => root, "Dest" => destination(page) };
        for (key, neighbour) in [("Prev", at.wrapping_sub(1)), ("Next", at + 1)] {
            marks.get(neighbour).inspect(|mark| entry.set(key, mark.0));
        }
        document.set_object(id, entry);
    }
    if let Some(catalog) = dictionary_at(document, b"Root") {
        catalog.set("Outlines", root);
        catalog.set("PageMode", "UseOutlines");
    }
}

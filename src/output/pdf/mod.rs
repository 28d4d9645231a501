//! Writes a PDF. printpdf makes the document's shell; page contents, fonts and pictures are
//! encoded here in parallel and attached through lopdf, which is several times faster and avoids
//! the faults listed in `docs/architecture.md`.

mod content;
mod fonts;
mod shared;
mod shell;

use std::io::{BufWriter, Write};

use flate2::{Compress, Compression, FlushCompress};
use lopdf::{Dictionary, Object, Stream, dictionary};
use rayon::prelude::*;

use crate::diagnostic::Diagnostic;
use crate::draw::Page;
use crate::random::Key;
use shared::Shared;

pub use shell::year_of;

pub struct Settings<'a> {
    pub title: Option<&'a str>,
    pub author: Option<&'a str>,
    pub language: &'a str,
    /// Seconds since 1970.
    pub date: i64,
    /// With a limit on total ink, the file is PDF/X-1a and its colours are CMYK.
    pub ink_limit: Option<f64>,
    pub most_megabytes: Option<usize>,
}

/// One thread's compressor. Higher levels save a few percent, at several times the cost.
struct Deflater(Compress);

impl Deflater {
    fn new() -> Self {
        Self(Compress::new(Compression::new(2), true))
    }

    fn stream(&mut self, mut dictionary: Dictionary, data: &[u8]) -> Stream {
        // Above zlib's bound for data that does not shrink.
        let mut packed = Vec::with_capacity(data.len() + data.len() / 7 + 128);
        self.0.reset();
        let status = self.0.compress_vec(data, &mut packed, FlushCompress::Finish);
        if !matches!(status, Ok(flate2::Status::StreamEnd)) {
            return Stream::new(dictionary, data.to_vec());
        }
        dictionary.set("Filter", "FlateDecode");
        Stream::new(dictionary, packed.as_slice().to_vec())
    }
}

pub fn write(
    pages: &[Page],
    settings: &Settings<'_>,
    writer: impl Write,
) -> Result<(), Diagnostic> {
    let shared = Shared::gather(pages);
    let encode_page = |deflater: &mut Deflater, page: &Page| {
        let (operators, used) = content::page(page, &shared, settings.ink_limit);
        (deflater.stream(Dictionary::new(), &operators), used)
    };
    let ((objects, contents), (document, fonts)) = rayon::join(
        || {
            let contents: Vec<_> = pages.par_iter().map_init(Deflater::new, encode_page).collect();
            (shared.encode(settings.ink_limit), contents)
        },
        || {
            let mut document = shell::document(pages, settings);
            let fonts = shared.fonts.embed(&mut document);
            (document, fonts)
        },
    );
    let (mut document, fonts) = (document, fonts?);
    let streams = || objects.iter().chain(contents.iter().map(|(stream, _)| stream));
    let megabytes = streams().map(|stream| stream.content.len()).sum::<usize>() / 1_000_000;
    if let Some(most) = settings.most_megabytes.filter(|&most| megabytes >= most) {
        let cause =
            format!("the file would have {megabytes} MB, and the printer takes at most {most} MB");
        return Err(Diagnostic::error("file-size", cause).advise("use fewer or smaller pictures"));
    }
    let digest =
        streams().fold(Key(settings.date as u64), |key, stream| key.with_bytes(&stream.content));
    shell::identify(&mut document, digest);
    let objects: Vec<_> = objects.into_iter().map(|stream| document.add_object(stream)).collect();
    let ids: Vec<_> = document.page_iter().collect();
    for ((page, &id), (stream, used)) in pages.iter().zip(&ids).zip(contents) {
        let named = used.into_iter().map(|at| (format!("X{at}"), Object::from(objects[at])));
        let resources = dictionary! { "Font" => fonts, "XObject" => Dictionary::from_iter(named) };
        shell::fill_page(&mut document, id, page, stream, resources, &ids, settings);
    }
    shell::add_bookmarks(&mut document, pages, &ids);
    // printpdf's own `save_writer` hides write errors.
    let mut writer = BufWriter::with_capacity(1 << 16, writer);
    document.save_to(&mut writer).and_then(|()| writer.flush()).map_err(|cause| {
        Diagnostic::error("write", format!("cannot write the PDF: {cause}"))
            .advise("check that the disk has room")
    })
}

//! Writes a PDF. printpdf makes the document's shell; page contents, fonts and pictures are
//! encoded here in parallel and attached through lopdf, which is several times faster and avoids
//! the faults listed in `docs/architecture.md`.

mod compress;
mod content;
mod fonts;
mod lattice_codes;
mod operators;
mod page_tree;
mod shared;
mod shell;
mod text;

use std::io::{BufWriter, Write};
use std::sync::atomic::{AtomicUsize, Ordering};

use crate::diagnostic::Diagnostic;
use crate::draw::Page;
use crate::parallel;
use crate::random::Digest;
use compress::deflated;
use lopdf::{Dictionary, Document, Object, Stream, dictionary};
use shared::Shared;
use shell::PageEntry;

pub use shell::{Settings, year_of};

const BYTES_PER_MEGABYTE: usize = 1_000_000;
const ENDING_BYTES: usize = 32;
const WRITE_BUFFER_BYTES: usize = 1 << 16;

/// This is called with the number of pages that are done, and their total.
pub type Progress<'a> = &'a (dyn Fn(usize, usize) + Sync);

/// The streams of a file, which take most of the time to encode.
struct Streams {
    /// The shared parts, by their numbers.
    parts: Vec<Stream>,
    pages: Vec<PageStream>,
}

struct PageStream {
    stream: Stream,
    /// The numbers of the shared parts that the page uses.
    parts: Vec<usize>,
}

impl Streams {
    fn new(
        pages: &[Page],
        shared: &Shared<'_>,
        ink_limit: Option<f64>,
        progress: Progress<'_>,
    ) -> Self {
        let done = AtomicUsize::new(0);
        let encode = |page: &Page| {
            let content = content::page(page, shared, ink_limit);
            let stream = deflated(Dictionary::new(), &content.operators);
            progress(done.fetch_add(1, Ordering::Relaxed) + 1, pages.len());
            PageStream { stream, parts: content.parts }
        };
        let pages = parallel::map(pages, encode);
        Self { parts: shared.encode(ink_limit, content::stamp), pages }
    }

    fn contents(&self) -> impl Iterator<Item = &[u8]> {
        let all = self.parts.iter().chain(self.pages.iter().map(|page| &page.stream));
        all.map(|stream| stream.content.as_slice())
    }

    /// A compressed stream ends in a checksum of all that it holds.
    fn endings(&self) -> impl Iterator<Item = &[u8]> {
        self.contents().map(|content| &content[content.len().saturating_sub(ENDING_BYTES)..])
    }

    fn check_size(&self, max_megabytes: Option<usize>) -> Result<(), Diagnostic> {
        let megabytes = self.contents().map(<[u8]>::len).sum::<usize>() / BYTES_PER_MEGABYTE;
        let Some(limit) = max_megabytes.filter(|&limit| megabytes >= limit) else { return Ok(()) };
        let cause =
            format!("the file would have {megabytes} MB, and the printer takes at most {limit} MB");
        Err(Diagnostic::error("file-size", cause).advise("use fewer or smaller pictures"))
    }
}

pub fn write(
    pages: &[Page],
    settings: &Settings<'_>,
    writer: impl Write,
    progress: Progress<'_>,
) -> Result<(), Diagnostic> {
    let shared = Shared::gather(pages);
    let shell_with_fonts = || {
        let mut document = shell::document(pages, settings);
        shared.fonts.embed(&mut document).map(|fonts| (document, fonts))
    };
    let (streams, shell) = rayon::join(
        || Streams::new(pages, &shared, settings.ink_limit, progress),
        shell_with_fonts,
    );
    let (mut document, fonts) = shell?;
    streams.check_size(settings.max_megabytes)?;
    let digest = streams.endings().fold(Digest(settings.date as u64), Digest::with_bytes);
    shell::set_file_id(&mut document, digest);

    let parts: Vec<_> = streams.parts.into_iter().map(|part| document.add_object(part)).collect();
    let ids: Vec<_> = document.page_iter().collect();
    for ((page, &id), encoded) in pages.iter().zip(&ids).zip(streams.pages) {
        let named = encoded
            .parts
            .into_iter()
            .map(|number| (format!("X{number}"), Object::from(parts[number])));
        let resources = dictionary! { "Font" => fonts, "XObject" => Dictionary::from_iter(named) };
        PageEntry { id, page, contents: encoded.stream, resources }.fill(&mut document, settings);
    }
    page_tree::split_if_too_long(&mut document, &ids);
    save(document, writer)
}

/// printpdf's own `save_writer` hides write errors.
fn save(mut document: Document, writer: impl Write) -> Result<(), Diagnostic> {
    let mut writer = BufWriter::with_capacity(WRITE_BUFFER_BYTES, writer);
    document.save_to(&mut writer).and_then(|()| writer.flush()).map_err(|cause| {
        Diagnostic::error("write", format!("cannot write the PDF: {cause}"))
            .advise("check that the disk has room")
    })
}

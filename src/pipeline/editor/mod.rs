//! What the web app needs beyond the public face. None of it is promised to other programs.

mod catalogue;
mod pictures;
mod regions;

use std::io::Write;

use super::{Edition, Options};
use crate::assets::Assets;
use crate::compose::art_pixels;
use crate::diagnostic::{Diagnostic, Error};
use crate::plan::Plan;
use crate::read::Taken;
use crate::read::list::ListFile;
use crate::role::Role;
use crate::spec;

pub use super::cache::PuzzleCache;
pub use super::notes::UploadForm;
pub use crate::diagnostic::Offer;
pub use catalogue::catalogue;
pub use pictures::{
    PictureEntry, PictureLibrary, SetEntry, picture_id, picture_library, picture_svg,
};
pub use regions::{Region, regions};

/// Returns the spec's schema without indentation, which would be three quarters of it.
pub fn schema() -> String {
    spec::schema::schema().to_string()
}

/// Lets a build use the puzzles of earlier ones, and keep its own.
pub fn with_cache(options: Options, cache: &PuzzleCache) -> Options {
    Options { cache: Some(cache.clone()), ..options }
}

/// Returns the change that the library suggests for a fault, if it has one as data.
pub fn offer(fault: &Diagnostic) -> Option<&Offer> {
    fault.offer()
}

/// Counts a book's pages without making any puzzle, even if its printer would refuse that many.
pub fn page_count(name: &str, text: &str, assets: &Assets) -> Option<usize> {
    let (spec, mut found) = spec::read(name, text, assets, &mut |_| Taken::default());
    if found.iter().any(Diagnostic::is_error) {
        return None;
    }
    Some(Plan::new(&spec?, &mut found)?.volumes[0].len())
}

/// Returns the width and height in pixels that finished art needs for one side of the cover.
pub fn cover_art_pixels(edition: &Edition<'_>) -> Option<[f64; 2]> {
    let size = art_pixels(edition.book.plan.cover.as_ref()?.front_with_bleed());
    Some([size.width, size.height])
}

/// Returns the name of each pupil in the order of the class list, whether or not they are printed.
pub fn pupils(edition: &Edition<'_>) -> Vec<String> {
    let pupils = edition.book.plan.sets.iter().filter_map(|set| set.pupil.as_ref());
    pupils.map(|pupil| pupil.name.clone()).collect()
}

/// Returns the index among [`pupils`] of each puzzle in the report.
pub fn sets(edition: &Edition<'_>) -> Vec<usize> {
    edition.book.plan.jobs.iter().map(|job| job.id.set).collect()
}

/// Returns the first puzzle of each week, as its index in the report and its title. There are none
/// unless the sheets are printed week by week.
pub fn weeks(edition: &Edition<'_>) -> Vec<(usize, String)> {
    let (spec, jobs) = (&edition.book.spec, &edition.book.plan.jobs);
    if spec.worksheet.as_ref().is_none_or(|sheet| sheet.order != spec::PrintOrder::Week) {
        return Vec::new();
    }
    let week = |index: &usize| spec.sections[jobs[*index].section].weeks.get(jobs[*index].id.place);
    let mut firsts = Vec::from_iter(0..jobs.len());
    firsts.dedup_by_key(|index| week(index));
    firsts.into_iter().map(|index| (index, edition.context().title(index))).collect()
}

/// Returns what the printer's upload form asks, if the book has a printer.
pub fn upload_form(edition: &Edition<'_>) -> Option<UploadForm> {
    edition.upload_form()
}

/// Writes a PDF, and calls `progress` with the number of pages that are done and their total.
pub fn write_pdf(
    edition: &Edition<'_>,
    role: Role,
    writer: impl Write,
    progress: &(dyn Fn(usize, usize) + Sync),
) -> Result<(), Error> {
    edition.write_pdf_with(role, writer, progress)
}

/// Says how each list is read, as `Book::lists` does. A sheet that has no reading is there too,
/// with its cells alone, so that its owner can say what they hold.
pub fn lists(name: &str, text: &str, assets: &Assets) -> Vec<ListFile> {
    spec::list_files(name, text, assets)
}

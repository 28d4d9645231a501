//! A book made with one seed: its puzzles and its checked pages.

use std::collections::HashSet;
use std::fmt;
use std::io::Write;
use std::marker::PhantomData;
use std::sync::Arc;

use super::codes::{codes, warn_of_displaced};
use super::making::{self, Generated};
use super::planned::Planned;
use super::printing::{File, Printing};
use super::{Options, pacing, repeats, series, word_count};
use crate::compose::{CalledGame, PageContext, Stages};
use crate::diagnostic::{Diagnostic, Error};
use crate::draw::Page;
use crate::output::pdf;
use crate::puzzles::GeneratedPuzzle;
use crate::role::Role;

/// A [`Book`](super::Book) made with one seed: proven puzzles on pages that passed preflight.
pub struct Edition<'a> {
    pub(super) book: Arc<Planned>,
    pub(super) seed: u64,
    date: i64,
    /// The puzzle of each job.
    pub(super) puzzles: Vec<Arc<dyn GeneratedPuzzle>>,
    pub(super) stages: Stages,
    pub(super) games: Vec<CalledGame>,
    pub(super) stars: Vec<usize>,
    /// The code of each set.
    pub(super) codes: Vec<String>,
    pub(super) printing: Printing,
    pub(super) warnings: Vec<Diagnostic>,
    borrowed: PhantomData<&'a Planned>,
}

impl fmt::Debug for Edition<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("Edition")
            .field("seed", &self.seed)
            .field("roles", &self.roles())
            .finish_non_exhaustive()
    }
}

/// Keeps the first of each message, since what is wrong with one page is often wrong with all.
fn without_duplicates(found: Vec<Diagnostic>) -> Vec<Diagnostic> {
    let mut seen = HashSet::new();
    let mut unique = Vec::new();
    for fault in found {
        if seen.insert((fault.message().to_owned(), fault.line())) {
            unique.push(fault);
        }
    }
    unique
}

impl Edition<'_> {
    pub(super) fn new(book: Arc<Planned>, options: &Options) -> Result<Self, Error> {
        let Planned { spec, plan, warnings, .. } = &*book;
        let seed = options.seed.or(spec.seed).unwrap_or(0);
        if seed > Options::MAX_SEED {
            let fault = Diagnostic::error("bad-value", format!("the seed {seed} is too large"));
            return Err(fault.advise(format!("use one from 0 to {}", Options::MAX_SEED)).into());
        }
        let progress = options.progress.as_deref().unwrap_or(&|_, _| ());
        let cache = options.cache.as_ref();
        if let Some(cache) = cache {
            cache.begin_build();
        }
        let avoided = series::avoided(&book, cache)?;
        let Generated {
            puzzles, whole_class, games, replacements, coded, warnings: mut found, ..
        } = making::make(spec, plan, seed, &avoided, cache, progress)?;

        found.extend(warn_of_displaced(plan, &replacements));
        found.extend(repeats::review(spec, plan, &puzzles, &avoided.fingerprints));
        found.extend(word_count::review(spec, plan, &puzzles, &avoided));
        found.extend(pacing::review(spec, plan, &puzzles));

        let stars = pacing::stars(spec, plan, &puzzles);
        let codes = codes(plan, seed, &coded);
        let year = options.date.and_then(pdf::year_of);
        let stages = Stages::new(spec, plan, &whole_class);
        let context = PageContext {
            spec,
            plan,
            puzzles: &puzzles,
            stages: &stages,
            games: &games,
            stars: &stars,
            codes: &codes,
            year,
        };
        let printing = Printing::new(&context, &mut found);

        let found = without_duplicates(found).into_iter().map(|fault| fault.at(&spec.location));
        let warnings = Error::unless_clean(warnings.iter().cloned().chain(found).collect())?;

        let date = options.date.unwrap_or(0);
        Ok(Self {
            book,
            seed,
            date,
            puzzles,
            stages,
            games,
            stars,
            codes,
            printing,
            warnings,
            borrowed: PhantomData,
        })
    }

    /// The files that this edition has, the book first.
    pub fn roles(&self) -> Vec<Role> {
        self.printing.files.iter().map(|file| file.role).collect()
    }

    /// The warnings from reading and building the book. The report has the same ones.
    pub fn warnings(&self) -> &[Diagnostic] {
        &self.warnings
    }

    pub(super) fn file(&self, role: Role) -> Result<&File, Diagnostic> {
        self.printing.files.iter().find(|file| file.role == role).ok_or_else(|| {
            Diagnostic::error("no-such-file", format!("this book has no {role:?} file"))
                .advise("see `Edition::roles`")
        })
    }

    /// Writes one of its files. The same version, spec, seed and date give the same bytes.
    ///
    /// # Errors
    ///
    /// If it has no such file, a font cannot be embedded, or `writer` fails.
    pub fn write_pdf(&self, role: Role, writer: impl Write) -> Result<(), Error> {
        self.write_pdf_with(role, writer, &|_, _| ())
    }

    pub(super) fn write_pdf_with(
        &self,
        role: Role,
        writer: impl Write,
        progress: pdf::Progress<'_>,
    ) -> Result<(), Error> {
        self.write_pages(&self.file(role)?.pages, writer, progress)
    }

    pub(super) fn write_pages(
        &self,
        pages: &[Page],
        writer: impl Write,
        progress: pdf::Progress<'_>,
    ) -> Result<(), Error> {
        let spec = &self.book.spec;
        let ink_limit = spec.print.printer().and_then(|printer| printer.ink_limit);
        let settings = pdf::Settings {
            // PDF/X must have a title.
            title: spec.title.as_deref().or(ink_limit.map(|_| spec.shown_title())),
            author: spec.author.as_deref(),
            language: spec.style.words.language,
            date: self.date,
            ink_limit,
            max_megabytes: spec.print.limits().megabytes,
        };
        Ok(pdf::write(pages, &settings, writer, progress)?)
    }
}

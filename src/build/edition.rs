//! A book made with one seed: its mazes and its checked pages.

use std::collections::HashSet;
use std::io::Write;
use std::path::{Path, PathBuf};

use rayon::prelude::*;
use serde::Serialize;

use super::{Book, Options, mazes};
use crate::compose::{Scene, with_guides};
use crate::diagnostic::{Diagnostic, Error};
use crate::draw::Page;
use crate::geometry::Affine;
use crate::maze::Maze;
use crate::output::pdf;
use crate::plan::{Content, Plan, Spot};
use crate::print::{Limits, Preflight, booklet};
use crate::random::Key;

/// One of the files of an [`Edition`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Role {
    /// The book or the worksheets.
    Book,
    /// The solutions, when they are a file of their own.
    Answers,
    /// Back, spine and front in one piece.
    Cover,
    /// The cover with its trim, fold and safe lines, for checking and not for printing.
    Proof,
}

impl Role {
    /// Every role.
    pub const ALL: &[Self] = &[Self::Book, Self::Answers, Self::Cover, Self::Proof];

    /// This file's path when the book's is `book`: `out.pdf` gives `out-cover.pdf`.
    pub fn path(self, book: &Path) -> PathBuf {
        let suffix = match self {
            Self::Book => return book.to_owned(),
            Self::Answers => "-answers.pdf",
            Self::Cover => "-cover.pdf",
            Self::Proof => "-cover-proof.pdf",
        };
        let is_pdf =
            book.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("pdf"));
        let mut name =
            if is_pdf { book.file_stem() } else { book.file_name() }.unwrap_or_default().to_owned();
        name.push(suffix);
        book.with_file_name(name)
    }
}

/// Where a puzzle or a solution stands in a finished file.
#[derive(Clone, Copy, Debug)]
pub(super) struct Placed {
    pub role: Role,
    pub page: usize,
    pub at: Affine,
}

/// A [`Book`] made with one seed: proven mazes on pages that passed preflight.
pub struct Edition<'a> {
    pub(super) book: &'a Book,
    pub(super) seed: u64,
    date: i64,
    pub(super) mazes: Vec<Maze>,
    pub(super) codes: Vec<String>,
    pub(super) files: Vec<(Role, Vec<Page>)>,
    /// For each maze.
    pub(super) puzzles: Vec<Placed>,
    pub(super) solutions: Vec<Placed>,
    pub(super) warnings: Vec<Diagnostic>,
}

impl std::fmt::Debug for Edition<'_> {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        out.debug_struct("Edition")
            .field("seed", &self.seed)
            .field("roles", &self.roles())
            .finish_non_exhaustive()
    }
}

impl<'a> Edition<'a> {
    pub(super) fn new(book: &'a Book, options: &Options) -> Result<Self, Error> {
        let Book { spec, plan, warnings } = book;
        let seed = options.seed.or(spec.seed).unwrap_or(0);
        if seed > Options::MAX_SEED {
            let fault = Diagnostic::error("bad-value", format!("the seed {seed} is too large"));
            return Err(fault.advise(format!("use one from 0 to {}", Options::MAX_SEED)).into());
        }
        let progress =
            |done| options.progress.iter().for_each(|report| report(done, plan.jobs.len()));
        let (mazes, mut found) = mazes::make(spec, plan, seed, &progress)?;
        let codes = codes(plan, seed);
        let scene = Scene {
            spec,
            plan,
            mazes: &mazes,
            codes: &codes,
            year: options.date.and_then(pdf::year_of),
        };
        let preflight = Preflight {
            printer: spec.print.printer().map_or("a printer", |printer| &printer.name),
            limits: spec.print.limits(),
            grey_only: !spec.style.colour,
            interactive: spec.print.for_screen,
        };
        let (mut files, mut puzzles, mut solutions) = (Vec::new(), Vec::new(), Vec::new());
        for (volume, (contents, role)) in
            plan.volumes.iter().zip([Role::Book, Role::Answers]).enumerate()
        {
            let composed =
                (0..contents.len()).into_par_iter().map(|page| scene.page(Spot { volume, page }));
            let mut pages = Vec::with_capacity(contents.len());
            for (page, composed) in composed.collect::<Vec<_>>().into_iter().enumerate() {
                let fold = |flip| booklet::position(page, contents.len(), composed.page.size, flip);
                let (side, moved) = spec.print.booklet.map_or((page, Affine::IDENTITY), fold);
                let placed = if matches!(contents[page], Content::Puzzles(_)) {
                    &mut puzzles
                } else {
                    &mut solutions
                };
                placed.extend(composed.placements.iter().map(|&at| Placed {
                    role,
                    page: side,
                    at: moved * at,
                }));
                found.extend(composed.faults);
                pages.push(composed.page);
            }
            // The answers are not bound, so they need no blank last page.
            let limits = Limits {
                last_page_blank: preflight.limits.last_page_blank && volume == 0,
                ..preflight.limits
            };
            let name = if volume == 0 { "book" } else { "answers" };
            // Pages that could not be laid out would only add faults that follow from that.
            if !found.iter().any(|fault| fault.code() == "no-room") {
                found.extend(
                    Preflight { limits, ..preflight }
                        .interior(name, &pages, |page| plan.sheet.live(page)),
                );
            }
            files.push((
                role,
                match spec.print.booklet {
                    Some(flip) => booklet::impose(pages, flip),
                    None => pages,
                },
            ));
        }
        if let Some((cover, wrap)) = spec.cover.as_ref().zip(plan.wrap.as_ref()) {
            let composed = scene.cover(cover, wrap);
            let limits = Limits { black_text: false, ..preflight.limits };
            found.extend(composed.faults);
            found.extend(
                Preflight { limits, grey_only: false, ..preflight }
                    .cover(&composed.page, &wrap.zones()),
            );
            let proof =
                cover.guides.then(|| (Role::Proof, vec![with_guides(&composed.page, wrap)]));
            files.extend([(Role::Cover, vec![composed.page])].into_iter().chain(proof));
        }
        // What is wrong with one page is often wrong with all.
        let mut said = HashSet::new();
        found.retain(|fault| said.insert(fault.message().to_owned()));
        let found =
            warnings.iter().cloned().chain(found.into_iter().map(|fault| fault.at(&spec.place)));
        let warnings = Error::unless_clean(found.collect())?;
        Ok(Self {
            book,
            seed,
            date: options.date.unwrap_or(0),
            mazes,
            codes,
            files,
            puzzles,
            solutions,
            warnings,
        })
    }

    /// The files that this edition has, the book first.
    pub fn roles(&self) -> Vec<Role> {
        self.files.iter().map(|(role, _)| *role).collect()
    }

    /// Writes one of its files. The same version, spec, seed and date give the same bytes.
    ///
    /// # Errors
    ///
    /// If it has no such file, a font cannot be embedded, or `writer` fails.
    pub fn write_pdf(&self, role: Role, writer: impl Write) -> Result<(), Error> {
        let spec = &self.book.spec;
        let (_, pages) = self.files.iter().find(|file| file.0 == role).ok_or_else(|| {
            Diagnostic::error("no-such-file", format!("this book has no {role:?} file"))
                .advise("see `Edition::roles`")
        })?;
        let ink_limit = spec.print.printer().and_then(|printer| printer.ink_limit);
        let settings = pdf::Settings {
            // PDF/X must have a title.
            title: spec.title.as_deref().or(ink_limit.map(|_| spec.words.get("title"))),
            author: spec.author.as_deref(),
            language: spec.words.language,
            date: self.date,
            ink_limit,
            most_megabytes: spec.print.limits().megabytes,
        };
        Ok(pdf::write(pages, &settings, writer)?)
    }
}

/// A short code for each set, of characters that are hard to mix up.
fn codes(plan: &Plan, seed: u64) -> Vec<String> {
    const LETTERS: &[u8] = b"ACDEFHJKLMNPRTUVWXY";
    const DIGITS: &[u8] = b"2345679";
    let mut sets = Vec::from_iter(plan.sets.iter().map(|set| set.key).zip(0..));
    sets.sort_unstable();
    let (mut codes, mut taken) = (vec![String::new(); sets.len()], HashSet::new());
    for (key, at) in sets {
        let mut stream = Key(seed).with(key.0).stream();
        while codes[at].is_empty() || !taken.insert(codes[at].clone()) {
            // The digit keeps a code from spelling a word.
            codes[at] = [LETTERS, LETTERS, DIGITS, LETTERS]
                .map(|from| char::from(*stream.pick(from)))
                .iter()
                .collect();
        }
    }
    codes
}

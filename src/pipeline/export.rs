//! Exports pages, bare puzzles and contact sheets as pictures, pupils' own files, and puzzles for
//! solving apps.

use super::printing::File;
use super::{Edition, pupil_files};
use crate::compose::{PageContext, bare};
use crate::diagnostic::{Diagnostic, Error};
use crate::draw::Page;
use crate::geometry::{Affine, scale_of};
use crate::output::{png, sheet, svg};
use crate::parallel;
use crate::puzzles::{Credits, KINDS, no_puzzle_for_apps};
use crate::role::Role;

/// Pictures are made this many at a time, which bounds memory.
const BATCH_SIZE: usize = 8;
/// The number in a file's name has at least this many digits.
const MIN_DIGITS: usize = 3;

/// What [`Edition::export`] makes pictures of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Export {
    /// Each page of each file.
    Pages,
    /// Each puzzle alone at its printed size, and its solution at the same size.
    Puzzles,
    /// All pages of the book on one sheet.
    Sheet,
    /// For a shop: the front cover if there is one, and up to four squares of puzzle pages.
    Listing,
    /// For a worksheet: all the sheets of each pupil or group, without answers. This needs [`Format::Pdf`].
    Pupils,
}

impl Export {
    /// Whether an export of this sort, of any book, could give a file this name.
    pub fn could_write(self, name: &str) -> bool {
        let starts_with = |stems: &[&str]| stems.iter().any(|stem| name.starts_with(stem));
        match self {
            Self::Pages => starts_with(&["page-", "answers-", "cover.", "cover-proof."]),
            Self::Puzzles => {
                KINDS.iter().any(|kind| name.starts_with(&format!("{}-", kind.name())))
            }
            Self::Sheet => starts_with(&["sheet."]),
            Self::Listing => starts_with(&["listing-"]),
            Self::Pupils => starts_with(&["pupil-"]),
        }
    }
}

/// What one picture shows.
#[derive(Clone, Copy)]
enum Subject {
    Page { file: usize, page: usize },
    Puzzle { job: usize, is_solved: bool },
    Sheet,
    Front,
    Samples(usize),
    Pupil { set: usize },
}

/// Returns the number for a file's name, padded so that the names sort as the numbers do.
fn padded(index: usize, count: usize) -> String {
    let digits = count.to_string().len().max(MIN_DIGITS);
    format!("{:0digits$}", index + 1)
}

/// The kind of picture file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// Plain paths in real-world units, with text as outlines.
    Svg,
    /// Pixels, this many to the inch.
    Png(u32),
    /// The same, as a JPEG.
    Jpeg(u32),
    /// Not a picture, but a crossword for a solving app. Whatever is asked for, [`Edition::export`]
    /// then gives a file for each crossword that has clues.
    Ipuz,
    /// A PDF for each picture, or for each pupil.
    Pdf,
}

impl Format {
    fn extension(self) -> &'static str {
        match self {
            Self::Svg => "svg",
            Self::Png(_) => "png",
            Self::Jpeg(_) => "jpg",
            Self::Ipuz => "ipuz",
            Self::Pdf => "pdf",
        }
    }
}

impl Edition<'_> {
    fn encode(&self, page: &Page, format: Format) -> Result<Vec<u8>, Error> {
        Ok(match format {
            Format::Svg => svg::page(page)?,
            Format::Png(dpi) => png::page(page, dpi.into())?,
            Format::Jpeg(dpi) => png::jpeg(page, dpi)?,
            Format::Pdf => self.pdf_of(std::slice::from_ref(page))?,
            Format::Ipuz => {
                let fault = Diagnostic::error("bad-value", "ipuz holds a puzzle, and not a page");
                return Err(fault.advise("use `Edition::export`").into());
            }
        })
    }

    fn pdf_of(&self, pages: &[Page]) -> Result<Vec<u8>, Error> {
        let mut bytes = Vec::new();
        self.write_pages(pages, &mut bytes, &|_, _| ())?;
        Ok(bytes)
    }

    fn pupil_file(&self, set: usize, format: Format) -> Result<Vec<u8>, Error> {
        let (cause, help) = match (&self.book.spec.worksheet, format) {
            (Some(_), Format::Pdf) => {
                return self.pdf_of(&pupil_files::pages(&self.context(), set));
            }
            (Some(_), _) => {
                ("a pupil's file has several pages, so it must be a PDF", "use --format pdf")
            }
            (None, _) => {
                ("this is a book, which has no pupils", "add a [worksheet] with a `roster`")
            }
        };
        Err(Diagnostic::error("bad-value", cause).advise(help).into())
    }

    /// Each picture's file name and bytes, made as they are asked for. Names hold no user's text, but
    /// for the letters and digits of a pupil's name.
    ///
    /// ```
    /// use puzzlebook::{Assets, Book, Export, Format, Options};
    ///
    /// let book = Book::parse("book.toml", "[[section]]\ncount = 1", &Assets::default())?;
    /// let edition = book.build(&Options::default().seed(7))?;
    /// let files: Vec<_> = edition.export(Export::Puzzles, Format::Svg).collect::<Result<_, _>>()?;
    /// assert_eq!([&files[0].0, &files[1].0], ["maze-001.svg", "maze-001-solution.svg"]);
    /// # Ok::<(), puzzlebook::Error>(())
    /// ```
    pub fn export(
        &self,
        what: Export,
        format: Format,
    ) -> impl Iterator<Item = Result<(String, Vec<u8>), Error>> + '_ {
        let subjects =
            if format == Format::Ipuz { self.subjects_for_apps() } else { self.subjects(what) };
        let batches: Vec<_> = subjects.chunks(BATCH_SIZE).map(<[Subject]>::to_vec).collect();
        batches
            .into_iter()
            .flat_map(move |batch| parallel::map(&batch, |&subject| self.picture(subject, format)))
    }

    /// The width and height in points of each page of one file. The list is empty if the edition
    /// has no such file.
    pub fn page_sizes(&self, role: Role) -> Vec<[f64; 2]> {
        let pages = self.file(role).into_iter().flat_map(|file| &file.pages);
        pages.map(|page| [page.size.width, page.size.height]).collect()
    }

    /// A picture of one page, counted from 1, without drawing any other.
    ///
    /// # Errors
    ///
    /// If there is no such page, or the picture would be too large.
    pub fn page(&self, role: Role, page: usize, format: Format) -> Result<Vec<u8>, Error> {
        let found = self.file(role)?.pages.get(page.wrapping_sub(1)).ok_or_else(|| {
            Diagnostic::error("no-such-page", format!("the {role:?} file has no page {page}"))
                .advise("see `Edition::page_sizes`")
        })?;
        self.encode(found, format)
    }

    pub(super) fn context(&self) -> PageContext<'_> {
        let Self { book, puzzles, stars, codes, .. } = self;
        PageContext {
            spec: &book.spec,
            plan: &book.plan,
            puzzles,
            stages: &self.stages,
            games: &self.games,
            stars,
            codes,
            year: None,
        }
    }

    fn subjects(&self, what: Export) -> Vec<Subject> {
        let mut subjects = Vec::new();
        match what {
            Export::Pages => {
                for (file, File { pages, .. }) in self.printing.files.iter().enumerate() {
                    subjects.extend((0..pages.len()).map(|page| Subject::Page { file, page }));
                }
            }
            Export::Puzzles => {
                for job in 0..self.puzzles.len() {
                    subjects.push(Subject::Puzzle { job, is_solved: false });
                    let kind = self.book.spec.sections[self.book.plan.jobs[job].section].kind;
                    if kind.has_solutions() || kind.is_game() {
                        subjects.push(Subject::Puzzle { job, is_solved: true });
                    }
                }
            }
            Export::Sheet => subjects.push(Subject::Sheet),
            Export::Pupils => {
                let sets =
                    self.book.spec.worksheet.as_ref().map_or(&[0][..], |sheet| &sheet.printed);
                subjects.extend(sets.iter().map(|&set| Subject::Pupil { set }));
            }
            Export::Listing => {
                if self.book.plan.cover.is_some() {
                    subjects.push(Subject::Front);
                }
                subjects.extend((0..self.context().sample_pages().len()).map(Subject::Samples));
            }
        }
        subjects
    }

    fn picture(&self, subject: Subject, format: Format) -> Result<(String, Vec<u8>), Error> {
        let name = format!("{}.{}", self.name(subject), format.extension());
        match (subject, format) {
            (Subject::Puzzle { job, .. }, Format::Ipuz) => Ok((name, self.ipuz(job)?)),
            (Subject::Pupil { set }, _) => Ok((name, self.pupil_file(set, format)?)),
            _ => Ok((name, self.encode(&self.draw(subject), format)?)),
        }
    }

    /// If apps can show no puzzle, this has the first, so that its error is given.
    fn subjects_for_apps(&self) -> Vec<Subject> {
        let mut jobs: Vec<_> =
            (0..self.puzzles.len()).filter(|&job| self.ipuz(job).is_ok()).collect();
        if jobs.is_empty() {
            jobs.push(0);
        }
        jobs.into_iter().map(|job| Subject::Puzzle { job, is_solved: false }).collect()
    }

    fn ipuz(&self, job: usize) -> Result<Vec<u8>, Diagnostic> {
        let spec = &self.book.spec;
        let context = self.context();
        let mut names = vec![context.label(job), context.title(job)];
        let heading = spec.worksheet.as_ref().and_then(|sheet| sheet.heading.as_ref());
        let heading = heading.filter(|heading| !heading.contains('{'));
        if let (Some(title), 1) = (heading.or(spec.title.as_ref()), self.puzzles.len()) {
            names[0].clone_from(title);
        }
        names.retain(|name| !name.is_empty());
        names.dedup();
        let title = names.join(": ");
        let credits = Credits { title, book: spec.title.clone(), author: spec.author.clone() };
        let document =
            self.puzzles[job].ipuz(&credits, &spec.style.words).ok_or_else(no_puzzle_for_apps)?;
        Ok(format!("{document}\n").into_bytes())
    }

    fn name(&self, subject: Subject) -> String {
        match subject {
            Subject::Sheet => "sheet".to_owned(),
            Subject::Pupil { set } => {
                let name = pupil_files::name_for_file(&self.context(), set);
                format!("pupil-{}{name}", padded(set, self.book.plan.sets.len()))
            }
            Subject::Front => "listing-front".to_owned(),
            Subject::Samples(index) => format!("listing-pages-{}", index + 1),
            Subject::Puzzle { job, is_solved } => {
                let kind = self.book.spec.sections[self.book.plan.jobs[job].section].kind.name();
                let suffix = if is_solved { "-solution" } else { "" };
                format!("{kind}-{}{suffix}", padded(job, self.puzzles.len()))
            }
            Subject::Page { file, page } => {
                let file = &self.printing.files[file];
                match file.role {
                    Role::Book => format!("page-{}", padded(page, file.pages.len())),
                    Role::Answers => format!("answers-{}", padded(page, file.pages.len())),
                    Role::Cover => "cover".to_owned(),
                    Role::Proof => "cover-proof".to_owned(),
                }
            }
        }
    }

    fn draw(&self, subject: Subject) -> Page {
        match subject {
            Subject::Front => self.front_cover(),
            Subject::Pupil { set } => {
                sheet::contact_sheet(&pupil_files::pages(&self.context(), set))
            }
            Subject::Samples(index) => {
                self.context().sample_picture(&self.context().sample_pages()[index])
            }
            Subject::Sheet => sheet::contact_sheet(&self.printing.files[0].pages),
            Subject::Puzzle { job, is_solved } => {
                let scale = scale_of(self.printing.puzzles[job].transform);
                bare(
                    &self.book.spec,
                    self.book.plan.jobs[job].section,
                    &*self.puzzles[job],
                    scale,
                    is_solved,
                )
            }
            Subject::Page { file, page } => self.printing.files[file].pages[page].clone(),
        }
    }

    /// Cuts the front panel out of the wraparound cover.
    fn front_cover(&self) -> Page {
        let front = self.book.plan.cover.as_ref().map(|layout| layout.front).unwrap_or_default();
        let to_origin = Affine::translate(-front.origin().to_vec2());
        let items = self.file(Role::Cover).into_iter().flat_map(|file| &file.pages[0].items);
        Page::new(front.size(), items.map(|item| item.transformed(to_origin)).collect())
    }
}

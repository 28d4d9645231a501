//! Pages, bare puzzles and contact sheets as SVG or PNG.

use rayon::prelude::*;

use super::edition::{Edition, Role};
use crate::compose::bare;
use crate::diagnostic::Error;
use crate::draw::Page;
use crate::geometry::scale_of;
use crate::output::{png, sheet, svg};

/// Pictures are made this many at a time, which bounds memory.
const BATCH: usize = 8;

/// What [`Edition::export`] makes pictures of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Export {
    /// Each page of each file.
    Pages,
    /// Each maze alone at its printed size, and its solution at the same size.
    Puzzles,
    /// All pages of the book on one sheet.
    Sheet,
}

/// The kind of picture file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// Plain paths in real-world units, with text as outlines.
    Svg,
    /// Pixels, this many to the inch.
    Png(u32),
}

impl Edition<'_> {
    /// Each picture's file name and bytes, made as they are asked for. Names hold no user's text.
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
        let count = match what {
            Export::Pages => self.files.iter().map(|(_, pages)| pages.len()).sum(),
            Export::Puzzles => 2 * self.mazes.len(),
            Export::Sheet => 1,
        };
        let one = move |at: usize| {
            let (name, page) = self.picture(what, at);
            Ok(match format {
                Format::Svg => (name + ".svg", svg::page(&page)?),
                Format::Png(dpi) => (name + ".png", png::page(&page, dpi.into())?),
            })
        };
        let batch = move |first: usize| {
            (first..count.min(first + BATCH)).into_par_iter().map(one).collect::<Vec<_>>()
        };
        (0..count).step_by(BATCH).flat_map(batch)
    }

    fn picture(&self, what: Export, mut at: usize) -> (String, Page) {
        // Padded, so that the names sort as the numbers do.
        let number =
            |at: usize, count: usize| format!("{:01$}", at + 1, count.to_string().len().max(3));
        match what {
            Export::Sheet => ("sheet".to_owned(), sheet::contact_sheet(&self.files[0].1)),
            Export::Puzzles => {
                let (maze, solved) = (at / 2, at % 2 == 1);
                let name = format!(
                    "maze-{}{}",
                    number(maze, self.mazes.len()),
                    if solved { "-solution" } else { "" }
                );
                (
                    name,
                    bare(
                        &self.book.spec,
                        &self.mazes[maze],
                        scale_of(self.puzzles[maze].at),
                        solved,
                    ),
                )
            }
            Export::Pages => {
                let mut files = self.files.iter().skip_while(|(_, pages)| {
                    at.checked_sub(pages.len()).inspect(|&rest| at = rest).is_some()
                });
                let (role, pages) = files.next().unwrap_or(&self.files[0]);
                let name = match role {
                    Role::Book => format!("page-{}", number(at, pages.len())),
                    Role::Answers => format!("answers-{}", number(at, pages.len())),
                    Role::Cover => "cover".to_owned(),
                    Role::Proof => "cover-proof".to_owned(),
                };
                (name, pages[at].clone())
            }
        }
    }
}

//! The files that one spec can give.

use std::path::{Path, PathBuf};

use serde::Serialize;

/// One of the files of an [`Edition`](crate::Edition).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Role {
    /// The book or the worksheets.
    Book,
    /// The solutions, when they are a file of their own.
    Answers,
    /// The cover: its back, spine and front in one piece.
    Cover,
    /// The cover with its trim, fold and safe lines, for checking and not for printing.
    Proof,
}

impl Role {
    /// Every role.
    pub const ALL: &[Self] = &[Self::Book, Self::Answers, Self::Cover, Self::Proof];

    /// Returns this file's path, given the book's. The cover of `out.pdf` is `out-cover.pdf`.
    pub fn path(self, book: &Path) -> PathBuf {
        let suffix = match self {
            Self::Book => return book.to_owned(),
            Self::Answers => "-answers.pdf",
            Self::Cover => "-cover.pdf",
            Self::Proof => "-cover-proof.pdf",
        };
        let is_pdf =
            book.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("pdf"));
        let stem = if is_pdf { book.file_stem() } else { book.file_name() };
        let mut name = stem.unwrap_or_default().to_owned();
        name.push(suffix);
        book.with_file_name(name)
    }
}

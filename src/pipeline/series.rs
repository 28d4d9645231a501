//! The other books of a series, whose puzzles this one must not have.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use super::{Planned, making};
use crate::assets::{Assets, joined};
use crate::diagnostic::{Diagnostic, Error, Location};
use crate::spec::SPEC_BYTES;

const MAX_BOOKS: usize = 100;

/// Reads each book of a series once.
pub struct Library<'a> {
    assets: &'a Assets,
    books: HashMap<String, Arc<Planned>>,
    /// The books whose own lists are being read, the outermost first.
    open: Vec<String>,
}

impl<'a> Library<'a> {
    pub fn new(assets: &'a Assets) -> Self {
        Self { assets, books: HashMap::new(), open: Vec::new() }
    }

    /// `typed` starts from the folder of the book that is being read.
    pub fn avoided(&mut self, typed: &str, at: &Location) -> Result<Arc<Planned>, Error> {
        let name = joined(self.open.last().map_or("", String::as_str), typed);
        if let Some(book) = self.books.get(&name) {
            return Ok(book.clone());
        }
        let refuse = |code, cause: String, help: &str| {
            Err(Diagnostic::error(code, cause).advise(help).at(at).into())
        };
        if let Some(first) = self.open.iter().position(|open| *open == name) {
            let ring = [&self.open[first..], &[name]].concat().join(" avoids ");
            return refuse(
                "conflict",
                format!("these books avoid each other in a ring: {ring}"),
                "let each volume avoid only earlier ones",
            );
        }
        if self.books.len() + self.open.len() >= MAX_BOOKS {
            return refuse(
                "limit",
                format!("a book can avoid at most {MAX_BOOKS} others"),
                "begin a new series",
            );
        }

        let text = self.assets.read_text(&name, SPEC_BYTES).map_err(|fault| fault.at(at))?;
        self.open.push(name.clone());
        let book = Planned::read(&name, &text, &self.assets.beside(&name), self);
        self.open.pop();
        let book = Arc::new(book?);
        if book.spec.seed.is_none() {
            return refuse(
                "conflict",
                format!("{name} has no seed, so its puzzles cannot be known"),
                "write the seed that it was built with under its [book]",
            );
        }
        self.books.insert(name, book.clone());
        Ok(book)
    }
}

/// The fingerprints in the books that one avoids, and in those that they avoid.
pub fn taken(book: &Planned) -> Result<HashSet<u64>, Error> {
    taken_with(book, &mut HashMap::new())
}

fn taken_with(
    book: &Planned,
    known: &mut HashMap<*const Planned, HashSet<u64>>,
) -> Result<HashSet<u64>, Error> {
    let mut all = HashSet::new();
    for other in &book.avoided {
        if !known.contains_key(&Arc::as_ptr(other)) {
            let mut own = taken_with(other, known)?;
            let puzzles = making::make(
                &other.spec,
                &other.plan,
                other.spec.seed.unwrap_or(0),
                &own,
                &|_, _| (),
            )?;
            own.extend(puzzles.made.iter().map(|made| made.fingerprint()));
            known.insert(Arc::as_ptr(other), own);
        }
        all.extend(&known[&Arc::as_ptr(other)]);
    }
    Ok(all)
}

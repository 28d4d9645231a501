//! Reads and plans a spec, and with it the other books of its series.

use std::collections::HashMap;
use std::sync::Arc;

use crate::assets::{Assets, joined};
use crate::diagnostic::{Diagnostic, Error, Location, sort_by_location};
use crate::plan::Plan;
use crate::read::Taken;
use crate::spec::{self, SPEC_BYTES, Spec};

#[derive(Debug)]
pub struct Planned {
    pub spec: Spec,
    pub plan: Plan,
    /// The books whose puzzles this one must not repeat.
    pub avoided: Vec<Arc<Planned>>,
    pub warnings: Vec<Diagnostic>,
}

impl Planned {
    pub fn read(
        name: &str,
        text: &str,
        assets: &Assets,
        library: &mut Library<'_>,
    ) -> Result<Self, Error> {
        let mut avoided = Ok(Vec::new());
        let (spec, mut found) = spec::read(name, text, assets, &mut |series| {
            avoided =
                series.avoid.iter().map(|(path, location)| library.load(path, location)).collect();
            let mut taken = Taken::default();
            for book in with_earlier(avoided.as_deref().unwrap_or_default()) {
                taken.add(&book.spec.taken);
            }
            taken
        });
        let plan = spec.as_ref().and_then(|spec| Plan::new(spec, &mut found));
        sort_by_location(&mut found);
        let warnings = Error::unless_clean(found)?;
        let (spec, plan) = spec
            .zip(plan)
            .ok_or_else(|| Diagnostic::error("syntax", format!("{name} cannot be read")))?;
        Ok(Self { spec, plan, avoided: avoided?, warnings })
    }
}

/// Lists these books and all that they avoid, each once.
pub fn with_earlier(books: &[Arc<Planned>]) -> Vec<&Arc<Planned>> {
    let mut all: Vec<&Arc<Planned>> = Vec::new();
    let mut waiting = Vec::from_iter(books);
    while let Some(book) = waiting.pop() {
        if !all.iter().any(|known| Arc::ptr_eq(known, book)) {
            all.push(book);
            waiting.extend(&book.avoided);
        }
    }
    all
}

const MAX_BOOKS: usize = 100;

/// Reads each book of a series once.
pub struct Library<'a> {
    assets: &'a Assets,
    books: HashMap<String, Arc<Planned>>,
    /// The books that are still being read, the outermost first.
    open: Vec<String>,
}

impl<'a> Library<'a> {
    pub fn new(assets: &'a Assets) -> Self {
        Self { assets, books: HashMap::new(), open: Vec::new() }
    }

    /// Returns an avoided book. `path` is relative to the folder of the book that is being read.
    pub fn load(&mut self, path: &str, location: &Location) -> Result<Arc<Planned>, Error> {
        let name = joined(self.open.last().map_or("", String::as_str), path);
        if let Some(book) = self.books.get(&name) {
            return Ok(book.clone());
        }
        let refuse = |code, cause: String, help: &str| {
            Err(Diagnostic::error(code, cause).advise(help).at(location).into())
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

        let text = self.assets.read_text(&name, SPEC_BYTES).map_err(|fault| fault.at(location))?;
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

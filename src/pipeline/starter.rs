//! Files for users to copy and change.

use crate::assets::Shelf;
use crate::diagnostic::{Diagnostic, Error, suggest};
use crate::sorting::Sort;

/// A built-in starter spec or theme.
#[derive(Clone, Copy, Debug)]
pub struct Starter {
    name: &'static str,
    text: &'static str,
}

impl Starter {
    /// The starter specs, the default first.
    pub fn books() -> Vec<Self> {
        let mut all = Self::on_shelf(Shelf::BOOKS);
        all.order_by_key(|starter| starter.name != "first");
        all
    }

    /// The themes.
    pub fn themes() -> Vec<Self> {
        Self::on_shelf(Shelf::THEMES)
    }

    fn on_shelf(shelf: Shelf) -> Vec<Self> {
        shelf
            .names()
            .into_iter()
            .filter_map(|name| Some(Self { name, text: shelf.get(name)? }))
            .collect()
    }

    /// Finds the starter among `choices` that has this name, in any letter case.
    ///
    /// # Errors
    ///
    /// If none has that name. The error suggests the nearest.
    pub fn find(choices: &[Self], name: &str) -> Result<Self, Error> {
        choices.iter().copied().find(|starter| starter.name.eq_ignore_ascii_case(name)).ok_or_else(
            || {
                let names: Vec<_> = choices.iter().map(|starter| starter.name).collect();
                Diagnostic::error("unknown-value", format!("there is no template \"{name}\""))
                    .advise(suggest(name, &names))
                    .into()
            },
        )
    }

    /// Its name.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// What it is for, in a line.
    pub fn about(&self) -> &'static str {
        self.text.lines().next().unwrap_or("").trim_start_matches("# ")
    }

    /// Its text. A spec gets `seed` as its seed.
    pub fn text(&self, seed: u64) -> String {
        self.text.replacen("\nseed = 1\n", &format!("\nseed = {seed}\n"), 1)
    }

    /// The names and texts of the files that it needs beside it.
    pub fn files(&self) -> Vec<(String, &'static str)> {
        let rosters = Self::on_shelf(Shelf::ROSTERS)
            .into_iter()
            .map(|roster| (format!("{}.csv", roster.name), roster.text));
        rosters.filter(|(name, _)| self.text.contains(&format!(" = \"{name}\""))).collect()
    }
}

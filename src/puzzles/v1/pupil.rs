//! Whom a set of puzzles is for.

use crate::needs::Needs;
use crate::read::fill;

/// The numbers enter seeds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Ability {
    Easier = 0,
    #[default]
    Normal = 1,
    Harder = 2,
}

/// One of a class. The default is a copy that has no name on it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Pupil {
    pub name: String,
    pub first_name: String,
    pub ability: Ability,
    /// These change their pages, and never their puzzles.
    pub needs: Needs,
}

impl Pupil {
    /// Puts the name into the blanks of `text`.
    pub fn personalise(&self, text: &str) -> String {
        fill(text, &[("name", &self.name), ("first_name", &self.first_name)])
    }
}

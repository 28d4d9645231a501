//! A school's own names for its groups of pupils, such as Red, Blue and Green.

use super::headings::{Meaning, simplified};
use super::keys::{ANY_WHOLE, Key, Type};

/// The keys of the abilities, in the order of their indices.
pub const ABILITIES: [&str; 3] = ["easier", "normal", "harder"];

const NAMES: Type = Type::Many(&Type::Either(&[Type::Text, ANY_WHOLE]));
const KEYS: &[Key] = &[
    Key::new("easier", "Groups with easier puzzles", NAMES)
        .sample("\"Red\"")
        .about("The names of the groups that get easier puzzles, such as Red."),
    Key::new("normal", "Groups with normal puzzles", NAMES)
        .sample("\"Blue\"")
        .about("The names of the groups in the middle, such as Blue."),
    Key::new("harder", "Groups with harder puzzles", NAMES)
        .sample("\"Green\"")
        .about("The names of the groups that get harder puzzles, such as Green."),
];

/// Each group's name with the index of its ability.
#[derive(Clone, Debug, Default)]
pub struct Groups(Vec<(String, usize)>);

impl Groups {
    pub const KEY: Key = Key::new("groups", "Your names for the groups", Type::Table(KEYS))
        .sample("{ easier = \"Red\", normal = \"Blue\", harder = \"Green\" }")
        .about(
            "If your class list or word list has a Group or Level column, say which of its groups \
         get easier, normal or harder puzzles.",
        );

    pub(super) fn add(&mut self, name: &str, ability: usize) {
        self.0.push((comparable(name), ability));
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Whether the spec gives some group the ability with this index.
    pub fn has(&self, ability: usize) -> bool {
        self.0.iter().any(|(_, own)| *own == ability)
    }

    /// Returns the index of the ability that the spec gives to a group.
    pub fn ability_of(&self, group: &str) -> Option<usize> {
        let group = comparable(group);
        self.0.iter().find(|(name, _)| *name == group).map(|(_, ability)| *ability)
    }

    /// Returns the index of the ability that a word such as "easier" names.
    pub fn ability_called(word: &str) -> Option<usize> {
        [Meaning::Easier, Meaning::Normal, Meaning::Harder].iter().position(|name| name.fits(word))
    }
}

/// Makes "Red group" and "red" alike. Signs are kept, since "B+" is not "B" and "**" is not "*".
fn comparable(name: &str) -> String {
    let words = name.split_whitespace().filter(|word| !Meaning::Group.fits(word));
    let name: String = words.collect();
    if name.chars().all(char::is_alphanumeric) { simplified(&name) } else { name.to_lowercase() }
}

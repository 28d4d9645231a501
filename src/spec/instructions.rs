//! The built-in instructions at the top of a worksheet.

use super::model::Spec;
use super::section::Section;
use crate::puzzles::words::Vocabulary;

impl Spec {
    /// Returns the built-in instructions of a worksheet's page, which has puzzles like this section's
    /// or several kinds.
    pub fn instructions(&self, like: Option<&Section>) -> String {
        let words = &self.style.words;
        let respells = |section: &Section| {
            like.is_none_or(|like| like.kind.name() == section.kind.name())
                && section.settings.vocabulary().is_some_and(Vocabulary::respells)
        };
        let instructions = match like {
            Some(like) => like.phrase(words, "instructions").to_owned(),
            None => self.mixed_instructions(),
        };
        match words.grid_spelling(self.sections.iter().any(respells)) {
            Some(note) => format!("{instructions} {note}"),
            None => instructions,
        }
    }

    /// Names and explains each kind that shares pages with others and needs its rules told.
    fn mixed_instructions(&self) -> String {
        let words = &self.style.words;
        let mut parts = Vec::new();
        for mixed in self.sections.chunk_by(|_, next| next.is_mixed).filter(|mixed| mixed.len() > 1)
        {
            for section in mixed.iter().filter(|one| one.kind.needs_rules() && one.per_page > 1) {
                let [heading, text] =
                    ["heading", "instructions"].map(|name| section.phrase(words, name));
                let part = format!("{heading}: {text}");
                if !parts.contains(&part) {
                    parts.push(part);
                }
            }
        }
        match words.changed("instructions") {
            None if !parts.is_empty() => parts.join(" "),
            _ => words.get("instructions").to_owned(),
        }
    }
}

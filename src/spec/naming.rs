//! What a puzzle is called on its page: its label, with its number and level, and its title.

use super::Section;
use crate::puzzles::{Level, Pupil};
use crate::read::{blanks, fill};
use crate::style::Style;

/// All that the name of one puzzle depends on.
#[derive(Clone, Copy)]
pub struct Naming<'a> {
    pub place: usize,
    pub number: usize,
    pub pupil: Option<&'a Pupil>,
    pub level: Option<Level>,
}

#[derive(Debug, PartialEq, Eq, Hash, Clone)]
pub struct Caption {
    /// Its kind and number, as in "Killer sudoku 12".
    pub label: String,
    /// The label with the level after it, if the page should name that.
    pub graded_label: Option<String>,
    /// This is empty if it has no title, or if the label holds it.
    pub title: String,
}

fn has_blank(text: &str, name: &str) -> bool {
    blanks(text).any(|blank| blank.eq_ignore_ascii_case(name))
}

/// Removes the marks that a blank with nothing in it has left at either end of a text.
fn trimmed(text: &str) -> String {
    text.replace("()", "").trim_matches([' ', ',', ':', '·', '-', '–']).to_owned()
}

impl Section {
    /// Returns the name of a puzzle's list of words.
    fn list_name(&self, naming: Naming<'_>) -> Option<&str> {
        let ability = naming.pupil.map(|pupil| pupil.ability).unwrap_or_default();
        self.settings.vocabulary()?.list(ability, naming.place).name.as_deref()
    }

    /// Returns the section's heading for a puzzle, or else the name of its list.
    pub fn title_of(&self, style: &Style, naming: Naming<'_>) -> String {
        let list_name = self.list_name(naming).unwrap_or("");
        let Some(heading) = self.heading(naming.place) else { return list_name.to_owned() };
        let mut title = heading.to_owned();
        if has_blank(heading, "level") || has_blank(heading, "title") {
            let level = level_name(style, naming.level);
            title = trimmed(&fill(heading, &[("level", &level), ("title", &list_name)]));
        }
        naming.pupil.map_or_else(|| title.clone(), |pupil| pupil.personalise(&title))
    }

    pub fn caption(&self, style: &Style, naming: Naming<'_>) -> Caption {
        let (phrase, is_own) =
            style.words.label(self.kind.name(), self.settings.variant(naming.place));
        let (label, title) = self.worded(phrase, style, naming);
        let level = level_name(style, naming.level);
        // A title needs the room, and where the stars are hidden the level is meant to be.
        let names_level = style.stars
            && self.kind.has_solutions()
            && !is_own
            && title.is_empty()
            && !level.is_empty();
        let graded = || style.words.with("with_level", &[("label", &label), ("level", &level)]);
        Caption { graded_label: names_level.then(graded), label, title }
    }

    /// Fills the blanks of a numbered phrase. Returns it with the title, unless it holds that itself.
    pub fn worded(&self, phrase: &str, style: &Style, naming: Naming<'_>) -> (String, String) {
        let title = self.title_of(style, naming);
        let level = level_name(style, naming.level);
        let text =
            fill(phrase, &[("number", &naming.number), ("level", &level), ("title", &title)]);
        match [has_blank(phrase, "title"), has_blank(phrase, "level")] {
            [true, _] => (trimmed(&text), String::new()),
            [false, true] => (trimmed(&text), title),
            [false, false] => (text, title),
        }
    }
}

fn level_name(style: &Style, level: Option<Level>) -> &str {
    level.map_or("", |level| style.words.get(&format!("level_{}", level.name())))
}

//! What each pupil needs: easier or harder puzzles, large print, and help with dyslexia.

use std::collections::HashSet;

use super::columns::Columns;
use super::error::bad_roster;
use super::vocabulary::{ability, bare, mentions};
use crate::diagnostic::{Diagnostic, Location, some_of};
use crate::needs;
use crate::puzzles::{Ability, Pupil};
use crate::read::list::Groups;
use crate::read::sheet::{MAX_NAMED, Row, most};

/// How the word for dyslexia begins in the built-in languages.
const DYSLEXIA: [&str; 4] = ["dysle", "disle", "legasth", "lrs"];
/// What else teachers write for a pupil who needs large print: whole words, and parts of them.
const SIGHT_WORDS: [&str; 3] = ["vi", "lp", "enlarged"];
const SIGHT_STEMS: [&str; 6] =
    ["sight", "visual", "vision", "sehbehind", "malvoyan", "slechtziend"];
const ABILITIES: [Ability; 3] = [Ability::Easier, Ability::Normal, Ability::Harder];

pub struct Needs<'a> {
    pub columns: &'a Columns,
    pub groups: &'a Groups,
    /// Whether "easier" and "harder" count in a Group column, which the second release passed over.
    pub reads_group_words: bool,
}

/// Reads a cell of the Print column, and says whether every part of it was understood.
fn read_print(cell: &str) -> (needs::Needs, bool) {
    let mut needs = needs::Needs::NONE;
    let mut is_understood = true;
    for part in cell.to_lowercase().replace(" and ", ",").split([',', ';', '+', '/', '&']) {
        let has_word = |words: &[&str]| part.split(' ').any(|word| words.contains(&&*bare(word)));
        let has_stem = |stems: &[&str]| stems.iter().any(|stem| bare(part).contains(stem));
        let is_large = mentions(part, "large") || has_word(&SIGHT_WORDS) || has_stem(&SIGHT_STEMS);
        let is_dyslexia = has_stem(&DYSLEXIA);
        let is_both = has_word(&["both"]);
        needs.has_large_print |= is_large || is_both;
        needs.has_dyslexia |= is_dyslexia || is_both;
        is_understood &=
            is_large || is_dyslexia || is_both || ability(part.trim()) == Some(Ability::Normal);
    }
    (needs, is_understood)
}

impl Needs<'_> {
    /// Gives each pupil what their row asks for. A cell that is not understood is never shown, since
    /// its column may be mislabelled.
    pub fn apply(
        &self,
        pupils: &mut [(Pupil, &Row)],
        warnings: &mut Vec<Diagnostic>,
    ) -> Result<(), Diagnostic> {
        let mut unknown = Vec::new();
        let mut with_other_print = Vec::new();
        for (pupil, row) in pupils.iter_mut() {
            match self.ability(row) {
                Some(ability) => pupil.ability = ability,
                None => unknown.push((pupil.name.clone(), &row.location)),
            }
            let is_understood;
            (pupil.needs, is_understood) = read_print(row.shown(self.columns.print));
            if !is_understood {
                with_other_print.push((pupil.name.clone(), &row.location));
            }
        }
        let cause = "the Print column has words other than large print or dyslexia, which are ignored, beside these pupils";
        warnings.extend(
            naming("print-ignored", cause, &with_other_print).map(|warning| {
                warning.advise("write large or dyslexia there, or both, or nothing")
            }),
        );
        let rows: Vec<_> = pupils.iter().map(|(_, row)| *row).collect();
        warnings.extend(self.explain_unknown(&rows, &unknown)?);
        Ok(())
    }

    /// Returns `None` if the row has a level or a group whose meaning is unknown.
    fn ability(&self, row: &Row) -> Option<Ability> {
        let [level, group] =
            [self.columns.level, self.columns.group].map(|column| row.shown(column));
        if let Some(index) = self.groups.ability_of(level).or(self.groups.ability_of(group)) {
            return Some(ABILITIES[index]);
        }
        // An empty level means the normal one. So does an empty group, unless the normal pupils have one.
        if self.groups.has(Ability::Normal as usize)
            && self.columns.level.is_none()
            && self.columns.group.is_some()
            && group.is_empty()
        {
            return None;
        }
        if !level.is_empty() || group.is_empty() {
            return ability(level);
        }
        ability(group).filter(|_| self.reads_group_words || !self.groups.is_empty())
    }

    fn explain_unknown<'l>(
        &self,
        rows: &[&Row],
        unknown: &[(String, &'l Location)],
    ) -> Result<Option<Diagnostic>, Diagnostic> {
        let Columns { level, group, .. } = *self.columns;
        let levels: Vec<_> =
            rows.iter().map(|row| row.shown(level)).filter(|cell| !cell.is_empty()).collect();
        // Among levels that are mostly ours, an unknown one is a slip of the pen.
        if most(&levels, |cell| ability(cell).is_some())
            && let Some(row) =
                rows.iter().find(|row| !row.shown(level).is_empty() && self.ability(row).is_none())
            && let Some((name, location)) =
                unknown.iter().find(|(_, location)| location.start() == row.location.start())
        {
            let help = "write easier or harder, or nothing; or give the column another heading";
            return Err(bad_roster(format!("{name} has an unknown level"), help, location));
        }
        if !self.groups.is_empty() {
            let with_group = |(name, location): &(String, &'l Location)| {
                let row = rows.iter().find(|row| row.location.start() == location.start());
                let cell = row.map_or("", |row| row.shown(group.or(level)));
                let name = if cell.is_empty() { name.clone() } else { format!("{name} ({cell})") };
                (name, *location)
            };
            let cause = "these pupils are in no known group, and get the normal puzzles";
            let help = "correct their groups in the class list, or say what those groups get, with `groups` under [worksheet]";
            let pupils = Vec::from_iter(unknown.iter().map(with_group));
            return Ok(naming("groups-unknown", cause, &pupils).map(|warning| warning.advise(help)));
        }
        // A column that is the same for all, or that stands beside our own levels, only names the class.
        let has_levels = !levels.is_empty();
        let column = if has_levels { level } else { group };
        let values: HashSet<_> = rows.iter().map(|row| row.shown(column)).collect();
        let is_said = if has_levels {
            levels.iter().any(|cell| ability(cell).is_none())
        } else {
            values.len() > 1
        };
        let Some((_, location)) = unknown.first().filter(|_| is_said) else { return Ok(None) };
        let cause = format!(
            "the meaning of the {} in the class list is not known, so they change no sheet",
            if has_levels { "levels" } else { "groups" }
        );
        let help =
            format!("say what each means under [worksheet], as in {}", Groups::KEY.example());
        Ok(Some(Diagnostic::warning("groups-unknown", cause).advise(help).at(location)))
    }
}

fn naming(code: &'static str, cause: &str, pupils: &[(String, &Location)]) -> Option<Diagnostic> {
    let (_, location) = pupils.first()?;
    let names: Vec<_> = pupils.iter().map(|(name, _)| name.clone()).collect();
    Some(Diagnostic::warning(code, format!("{cause}: {}", some_of(&names, MAX_NAMED))).at(location))
}

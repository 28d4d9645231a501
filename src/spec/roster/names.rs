//! A row's name, in speaking order.

use super::columns::Columns;
use super::vocabulary::bare;
use crate::read::sheet::{Row, most, unnumbered};

/// The words that may follow a comma in a name without being a first name.
const SUFFIXES: [&str; 5] = ["jr", "sr", "ii", "iii", "iv"];
const BETWEEN_NAMES: [&str; 7] = [" and ", " und ", " et ", "&", "+", "/", ";"];

pub struct Name {
    pub whole: String,
    pub first: String,
}

/// Whether two texts have the same words, in any order and however they are typed.
pub fn is_called(name: &str, typed: &str) -> bool {
    let words = |text: &str| {
        let mut words: Vec<_> =
            text.split([' ', ',']).map(bare).filter(|word| !word.is_empty()).collect();
        words.sort();
        words
    };
    words(name) == words(typed)
}

pub fn read_all(rows: &[&Row], columns: &Columns) -> Vec<Name> {
    let mut names: Vec<_> = rows.iter().map(|row| Name::in_row(row, columns)).collect();
    if columns.first.is_none() {
        reorder_surnames_in_capitals(&mut names);
    }
    names
}

/// Returns the indices of the rows that may hold several names, such as "Mia and Noah" or "Ben T, Ben K".
pub fn with_several(rows: &[&Row], columns: &Columns) -> Vec<usize> {
    let lines: Vec<_> = rows.iter().map(|row| whole_name(row, columns)).collect();
    // If most lines have commas, those stand after surnames or before middle names.
    let has_commas = most(&lines, |line| name_parts(line).len() > 1);
    let has_middle_names = most(&lines, |line| name_parts(line).len() > 2);
    let may_be_several = |line: &str| match name_parts(line)[..] {
        _ if BETWEEN_NAMES.iter().any(|mark| line.to_lowercase().contains(mark)) => true,
        [_, _] => !has_commas,
        [_, _, _, ..] => !has_middle_names,
        _ => false,
    };
    (0..lines.len()).filter(|&index| may_be_several(&lines[index])).collect()
}

fn name_parts(line: &str) -> Vec<&str> {
    line.split(',').filter(|part| !part.trim().is_empty() && !is_suffix(part)).collect()
}

fn whole_name(row: &Row, columns: &Columns) -> String {
    if !columns.is_single_column {
        return row.cell(columns.whole).to_owned();
    }
    let typed = row.rest(0).unwrap_or_else(|| row.cells.join(", "));
    typed.trim_matches([',', ' ']).to_owned()
}

/// Turns "REED Ada" into "Ada Reed", if most names are written so. "AJ Smith" looks the same, so
/// a first word of only two characters is no evidence.
fn reorder_surnames_in_capitals(names: &mut [Name]) {
    let reordered: Vec<_> =
        names.iter().map(|name| Name::with_surname_in_capitals(&name.whole)).collect();
    let has_long_first_word =
        |name: &Name| name.whole.split(' ').next().is_some_and(|word| word.chars().count() > 2);
    let count = names
        .iter()
        .zip(&reordered)
        .filter(|(name, reordered)| reordered.is_some() && has_long_first_word(name))
        .count();
    if 2 * count > names.len() {
        for (name, reordered) in names.iter_mut().zip(reordered) {
            if let Some(reordered) = reordered {
                *name = reordered;
            }
        }
    }
}

fn is_suffix(part: &str) -> bool {
    SUFFIXES.contains(&part.trim_matches([' ', '.']).to_lowercase().as_str())
}

fn is_initial(word: &str) -> bool {
    let mut letters = word.split('.').filter(|part| !part.is_empty());
    letters.all(|part| part.chars().count() == 1 && part.starts_with(char::is_uppercase))
}

/// Turns "Ada M." or "M. Ada" into "Ada".
fn without_initials(given: &str) -> String {
    let words: Vec<_> = given.split(' ').filter(|word| !is_initial(word)).collect();
    if words.is_empty() { given.to_owned() } else { words.join(" ") }
}

/// Turns "GARCÍA LÓPEZ" into "García López", and "O'NEIL" into "O'Neil".
fn capitalised(capitals: &str) -> String {
    let parts = capitals.split_inclusive(|letter: char| !letter.is_alphabetic());
    let capitalise = |part: &str| {
        let (first, rest) = part.split_at(part.ceil_char_boundary(1));
        first.to_owned() + &rest.to_lowercase()
    };
    parts.map(capitalise).collect()
}

impl Name {
    /// Returns what a message calls this name's row.
    pub fn shown(self) -> String {
        if self.whole.is_empty() { "a row".to_owned() } else { self.whole }
    }

    fn in_row(row: &Row, columns: &Columns) -> Self {
        let whole = &whole_name(row, columns)[..];
        let whole_includes = |part: &str| {
            whole != part && format!(" {} ", whole.replace(',', "")).contains(&format!(" {part} "))
        };
        // Beside "Vorname", a column "Name" holds the last name. Beside "Apellido", a column
        // "Nombre" holds the first name.
        match [columns.first, columns.last].map(|column| row.cell(column)) {
            ["", ""] => Self::from_whole(whole),
            [first, ""] if whole_includes(first) => {
                Self { first: first.to_owned(), ..Self::from_whole(whole) }
            }
            ["", last] if whole_includes(last) => Self::from_whole(whole),
            [first, ""] => Self::from_parts(first, whole),
            ["", last] => Self::from_parts(whole, last),
            [first, last] => Self::from_parts(first, last),
        }
    }

    fn from_parts(given: &str, last: &str) -> Self {
        let first = match (given, last) {
            // With no last name, an initial may be all that tells two pupils apart.
            ("", only) | (only, "") => only.to_owned(),
            _ => without_initials(given),
        };
        Self { whole: format!("{given} {last}").trim().to_owned(), first }
    }

    /// Parses "First Last" or "Last, First", perhaps with a suffix.
    fn from_whole(text: &str) -> Self {
        let text = unnumbered(text);
        let parts = text.split(',').map(str::trim).filter(|part| !part.is_empty());
        let (suffixes, mut parts): (Vec<_>, Vec<_>) = parts.partition(|part| is_suffix(part));
        if parts.len() >= 2 {
            parts.rotate_left(1);
            return Self {
                first: without_initials(parts[0]),
                whole: [parts, suffixes].concat().join(" "),
            };
        }
        let whole = text.trim_matches([',', ' ']);
        let given = without_initials(whole.rsplit_once(' ').map_or(whole, |(given, _)| given));
        Self { whole: whole.to_owned(), first: given.split(' ').next().unwrap_or("").to_owned() }
    }

    /// Reads "REED Ada" as "Ada Reed". Returns `None` for a name of any other form.
    fn with_surname_in_capitals(text: &str) -> Option<Self> {
        let words: Vec<_> = text.split(' ').collect();
        let is_capitals =
            |word: &&&str| word.contains(char::is_uppercase) && !word.contains(char::is_lowercase);
        let (last, given) = words.split_at(words.iter().take_while(is_capitals).count());
        let has_both = last.iter().any(|word| !is_initial(word))
            && given.first()?.starts_with(char::is_uppercase);
        has_both.then(|| Self::from_parts(&given.join(" "), &capitalised(&last.join(" "))))
    }
}

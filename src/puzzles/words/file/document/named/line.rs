//! What a line is, in a document of lists that each have a name.

use crate::puzzles::words::file::document::lines::line;
use crate::puzzles::words::file::document::reads_like_remark;
use crate::puzzles::words::file::layouts::{names_a_list, names_series, names_series_loosely};
use crate::puzzles::words::file::word_line::{
    MIN_LIST_PARTS, are_words, is_short, repeats_itself, words_in,
};
use crate::puzzles::words::sifting::LONGEST_TEXT;
use crate::read::list::{Case, Meaning, has_letters, is_heading};
use crate::read::sheet::{Row, has_label, joint, tidy, unnumbered};

/// What may stand between "Week 1" and its first word.
const AFTER_NUMBER: [char; 8] = [' ', ':', '.', ')', '-', '–', '—', '='];

pub enum Line {
    /// Such as "Week 2" or "Sea:".
    Name,
    /// Such as "Sea: crab, eel, cod".
    NamedList(String, Vec<String>),
    /// One word or phrase, or several.
    Words(Vec<String>),
    /// Such as "otter: A river hunter", or "Test: Friday".
    Clued,
    Remark,
}

impl Line {
    /// Returns `None` for a row of a table.
    pub fn of(row: &Row) -> Option<Self> {
        if let [label, word] = &row.cells[..]
            && has_label(label)
            && unnumbered(label).is_empty()
            && !row.is_typed()
        {
            return Some(Self::of_text(&format!("{label} {word}")));
        }
        if row.is_wide()
            && row.filled().filter(|cell| is_heading(cell)).count() > 1
            && !row.has_spaced_comma
        {
            return None;
        }
        Some(Self::of_text(&row.as_typed()?))
    }

    fn of_text(typed: &str) -> Self {
        if is_quotation(typed) {
            return Self::Words(vec![tidy(typed)]);
        }
        if let Some(line) = split_name(typed).and_then(|(name, rest)| Self::named(name, rest)) {
            return line;
        }
        let (text, words) = (tidy(typed), words_in(typed));
        let has_marks = words.len() > 1 && joint(&words[0]).is_none();
        if has_marks && are_words(&words) {
            Self::Words(words)
        } else if repeats_itself(&words) {
            Self::Words(vec![text])
        } else if is_name(&text) {
            Self::Name
        } else if joint(&text).is_some() {
            Self::Clued
        } else if words.iter().all(|word| is_short(word)) && !text.starts_with('(') {
            Self::Words(words)
        } else if has_marks && is_short(&words[0]) {
            Self::Clued
        } else if has_marks || reads_like_remark(&text) {
            Self::Remark
        } else {
            Self::Words(words)
        }
    }

    fn named(name: &str, rest: &str) -> Option<Self> {
        let (name, words) = (tidy(name), words_in(rest));
        if Meaning::Note.fits(&name) {
            Some(Self::Remark)
        } else if !are_words(&words) {
            None
        } else if Meaning::Word.fits(&name) {
            Some(Self::Words(words))
        } else {
            Some(Self::NamedList(name, words))
        }
    }

    pub fn words(&self) -> &[String] {
        match self {
            Self::NamedList(_, words) | Self::Words(words) => words,
            _ => &[],
        }
    }

    pub fn inline_name(&self) -> Option<&str> {
        match self {
            Self::NamedList(name, _) => Some(name),
            _ => None,
        }
    }

    pub fn is_list(&self) -> bool {
        self.words().len() >= MIN_LIST_PARTS
    }

    /// Whether it is split into cells as a table's row would be.
    pub fn is_in_cells(&self, row: &Row) -> bool {
        self.inline_name().is_none() && row.is_typed() && line(row).is_none()
    }
}

/// Whether a line is one saying in quotation marks, whose commas part nothing.
fn is_quotation(line: &str) -> bool {
    let inner = unnumbered(line.trim()).strip_prefix('“').and_then(|rest| rest.strip_suffix('”'));
    inner.is_some_and(|inner| !inner.contains('“') && inner.chars().count() <= LONGEST_TEXT)
}

fn is_name(text: &str) -> bool {
    let is_labelled = text.ends_with(':') && (Case::of(text).is_capital() || text.contains(' '));
    let series = joint(text).map_or(text, |mark| &text[..mark.start]);
    is_labelled
        || text
            .strip_prefix('#')
            .is_some_and(|rest| rest.starts_with(|next: char| next == '#' || next.is_ascii_digit()))
        || (names_series(series) && names_a_list(series))
        || names_series_loosely(series)
}

/// Splits a line before its first word, if a name may stand there.
fn split_name(line: &str) -> Option<(&str, &str)> {
    let head = line.split([',', ';']).next()?;
    // In "Week 1 - Short a: cat, map, hat", the second joint counts.
    let mark = joint(head).map(|first| match joint(&head[first.end..]).filter(|_| head != line) {
        Some(next) => first.end + next.start..first.end + next.end,
        None => first,
    });
    let Some(mark) = mark else {
        // The dash may cling to the first word, as in "Farm -cow, hen, pig".
        let at_dash =
            || line.split_once(" -").filter(|(name, _)| name.len() < head.len() && head != line);
        return split_after_number(line, head).or_else(at_dash);
    };
    let (name, rest) = (&line[..mark.start], &line[mark.end..]);
    // "crab - eel - cod" has no name.
    let is_list_mark = head == line && rest.contains(&line[mark]) && !names_series(name);
    (!is_list_mark).then_some((name, rest))
}

/// Splits a line such as "Week 1 cow, hen, pig" or "9/15 cow, hen, pig". `head` is the line up to its
/// first comma.
fn split_after_number<'a>(line: &'a str, head: &str) -> Option<(&'a str, &'a str)> {
    let end = head.rfind(|mark: char| mark.is_ascii_digit())? + 1;
    let has_word =
        head[end..].starts_with(AFTER_NUMBER) && head[end..].contains(char::is_alphabetic);
    let (name, rest) = line.split_at(end);
    let is_date = name.contains('/') && !has_letters(name);
    (has_word && (names_series(name) || is_date))
        .then(|| (name, rest.trim_start_matches(AFTER_NUMBER)))
}

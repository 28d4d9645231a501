//! What a file holds that is not used, and why.

use super::Row;
use crate::diagnostic::{Diagnostic, Location, some_of};

/// A message names at most this many of the things that are left out.
pub const MAX_NAMED: usize = 20;
const MAX_QUOTED: usize = 40;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Reason {
    /// A sentence, after which the omissions are listed.
    pub cause: &'static str,
    /// What to do about it. Without this it does no harm, and only `check` says it.
    pub help: Option<&'static str>,
}

impl Reason {
    pub const fn warning(cause: &'static str, help: &'static str) -> Self {
        Self { cause, help: Some(help) }
    }

    pub const fn remark(cause: &'static str) -> Self {
        Self { cause, help: None }
    }
}

/// Above a row of headings, a title cannot have been meant as an entry.
pub const TITLES: Reason = Reason::remark("titles were left out");

/// A cell, a row or a column that is left out.
#[derive(Clone, Debug)]
pub struct Omission {
    /// The row's number, or `None` for a column.
    pub row: Option<usize>,
    /// The column, counted from 0, or `None` for a row.
    pub column: Option<usize>,
    /// This is empty where the cells may be secret.
    pub text: String,
    pub reason: Reason,
    pub location: Location,
}

impl Omission {
    pub fn of_row(row: &Row, text: impl Into<String>, reason: Reason) -> Self {
        let location = row.location.clone();
        Self { row: Some(row.number), column: None, text: text.into(), reason, location }
    }

    fn describe(&self, row_noun: &str) -> String {
        let place = match self.row {
            Some(number) => format!("{row_noun} {number}"),
            None => format!("column {}", self.column.unwrap_or(0) + 1),
        };
        if self.text.is_empty() { place } else { format!("{} ({place})", quoted(&self.text)) }
    }

    /// Returns the warning that goes with a sentence of [`sentences`], if its reason earns one.
    pub fn warning(&self, sentence: &str) -> Option<Diagnostic> {
        let code = if self.row.is_some() { "row-skipped" } else { "column-unused" };
        Some(Diagnostic::warning(code, sentence).advise(self.reason.help?).at(&self.location))
    }
}

/// Puts a cell in quotes, and cuts a long one short.
pub fn quoted(text: &str) -> String {
    match text.char_indices().nth(MAX_QUOTED) {
        Some((end, _)) => format!("\"{}...\"", &text[..end]),
        None => format!("\"{text}\""),
    }
}

/// Writes a sentence for each reason. Each comes with the first omission that it names.
pub fn sentences<'a>(omissions: &'a [Omission], row_noun: &str) -> Vec<(&'a Omission, String)> {
    let mut groups: Vec<(&Omission, Vec<String>)> = Vec::new();
    for omission in omissions {
        match groups.iter_mut().find(|(first, _)| first.reason == omission.reason) {
            // The rest are only counted, so they need no description.
            Some((_, named)) if named.len() >= MAX_NAMED => named.push(String::new()),
            Some((_, named)) => named.push(omission.describe(row_noun)),
            None => groups.push((omission, vec![omission.describe(row_noun)])),
        }
    }
    let sentence = |(first, named): (&'a Omission, Vec<String>)| {
        (first, format!("{}: {}", first.reason.cause, some_of(&named, MAX_NAMED)))
    };
    groups.into_iter().map(sentence).collect()
}

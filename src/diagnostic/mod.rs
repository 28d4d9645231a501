//! Errors and warnings: a location, a cause and what to do.

mod counting;
mod suggestions;

use std::fmt;
use std::ops::Range;
use std::sync::Arc;

use crate::sorting::Sort;

pub(crate) use counting::{Noun, counted, numbered, some_of};
pub(crate) use suggestions::{nearest, suggest};

/// A quoted line shows at most this many characters before the fault, and from it onwards.
const MAX_QUOTED_BEFORE: usize = 60;
const MAX_QUOTED_AFTER: usize = 80;

/// Whether a [`Diagnostic`] stops the build.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Severity {
    /// No book is made.
    Error,
    /// The book is made, but may not be what was meant.
    Warning,
}

/// A text file that a user wrote.
#[derive(Debug)]
pub(crate) struct Source {
    pub name: String,
    pub text: String,
    /// Whether its lines may hold what no message should show, such as a pupil's password.
    is_private: bool,
    /// What messages call one of its lines.
    pub row_noun: &'static str,
}

impl Source {
    /// Turns every kind of line end into `\n`.
    pub fn new(name: &str, text: &str) -> Arc<Self> {
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        Arc::new(Self { name: name.to_owned(), text, is_private: false, row_noun: "line" })
    }

    /// Makes a source whose lines are never quoted.
    pub fn private(name: &str, text: &str) -> Arc<Self> {
        let text = Self::new(name, text).text.clone();
        Arc::new(Self { name: name.to_owned(), text, is_private: true, row_noun: "line" })
    }

    /// Makes a source with a line for each row of a workbook's sheet.
    pub fn of_sheet(name: &str, text: String, is_private: bool) -> Arc<Self> {
        Arc::new(Self { name: name.to_owned(), text, is_private, row_noun: "row" })
    }

    pub fn is_private(&self) -> bool {
        self.is_private
    }

    pub fn at(self: &Arc<Self>, span: Range<usize>) -> Location {
        Location { source: self.clone(), span: Some(span) }
    }

    /// Returns a location that stands for the file as a whole.
    pub fn whole(self: &Arc<Self>) -> Location {
        Location { source: self.clone(), span: None }
    }
}

#[derive(Clone)]
pub(crate) struct Location {
    source: Arc<Source>,
    span: Option<Range<usize>>,
}

/// The puzzle cache hashes settings through `Debug`, and a key that only moves changes no puzzle.
impl fmt::Debug for Location {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.source.name)
    }
}

impl Location {
    /// Returns the offset of its first byte.
    pub fn start(&self) -> usize {
        self.span.as_ref().map_or(0, |span| span.start)
    }

    pub fn line(&self) -> Option<usize> {
        self.split().map(|(line, ..)| line)
    }

    pub fn row_noun(&self) -> &'static str {
        self.source.row_noun
    }

    /// Returns the line's number, its text before the span, and its text from the span onwards.
    fn split(&self) -> Option<(usize, &str, &str)> {
        let text = &self.source.text;
        let (before, after) = text.split_at(text.floor_char_boundary(self.span.as_ref()?.start));
        let line_start = before.rfind('\n').map_or(0, |newline| newline + 1);
        let rest = after.lines().next().unwrap_or("");
        Some((before.matches('\n').count() + 1, &before[line_start..], rest))
    }
}

impl fmt::Display for Location {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "  --> {}", self.source.name)?;
        let (Some((line, before, after)), Some(span)) = (self.split(), &self.span) else {
            return Ok(());
        };
        if self.source.is_private {
            return write!(out, ":{line}");
        }
        let column = before.chars().count();
        let before: String =
            before.chars().skip(column.saturating_sub(MAX_QUOTED_BEFORE)).collect();
        let after: String = after.chars().take(MAX_QUOTED_AFTER).collect();
        let marked = after.char_indices().take_while(|(offset, _)| *offset < span.len()).count();
        let shown = format!("{before}{after}").replace(char::is_control, " ");
        let indent = " ".repeat(before.chars().count());
        let marks = "^".repeat(marked.max(1));
        write!(out, ":{line}:{}\n{line:>5} | {shown}\n      | {indent}{marks}", column + 1)
    }
}

/// A new value for one key of the spec, which should mend a fault.
#[derive(Clone, Debug)]
pub struct Offer {
    /// The key's path, such as "section.0.count".
    pub key: String,
    /// The value, in TOML.
    pub value: String,
}

/// One fault or warning. Printing it shows the line of the file and what to do.
#[derive(Clone, Debug)]
pub struct Diagnostic {
    severity: Severity,
    code: &'static str,
    message: String,
    /// Whether the line breaks in the message are ours, and not from a user's text.
    has_lines: bool,
    help: Option<Box<str>>,
    offer: Option<Box<Offer>>,
    location: Option<Location>,
}

impl Diagnostic {
    pub(crate) fn error(code: &'static str, message: impl Into<String>) -> Self {
        Self {
            severity: Severity::Error,
            code,
            message: message.into(),
            has_lines: false,
            help: None,
            offer: None,
            location: None,
        }
    }

    pub(crate) fn warning(code: &'static str, message: impl Into<String>) -> Self {
        Self { severity: Severity::Warning, ..Self::error(code, message) }
    }

    pub(crate) fn advise(mut self, help: impl Into<String>) -> Self {
        self.help = Some(help.into().into());
        self
    }

    /// Gives the advice as data too, for a fault whose cure only the library can work out.
    pub(crate) fn offering(mut self, key: impl Into<String>, value: impl Into<String>) -> Self {
        self.offer = Some(Box::new(Offer { key: key.into(), value: value.into() }));
        self
    }

    pub(crate) fn offer(&self) -> Option<&Offer> {
        self.offer.as_deref()
    }

    /// Adds lines under the message.
    pub(crate) fn with_lines(mut self, lines: &[String]) -> Self {
        self.message = self.message.replace(char::is_control, " ");
        for line in lines {
            self.message += &format!("\n  {}", line.replace(char::is_control, " "));
        }
        Self { has_lines: true, ..self }
    }

    /// Makes a warning of an error, and says in its first line what was `done` instead of failing.
    pub(crate) fn tolerated(mut self, done: &str) -> Self {
        let end_of_line = self.message.find('\n').unwrap_or(self.message.len());
        self.message.insert_str(end_of_line, &format!("; {done}"));
        Self { severity: Severity::Warning, ..self }
    }

    /// Says whose sheets it is about, unless `names` is empty.
    pub(crate) fn for_pupils(mut self, names: &str) -> Self {
        if !names.is_empty() {
            self.message = format!("for {names}, {}", self.message);
        }
        self
    }

    /// Sets the location, unless a more exact one is known already.
    pub(crate) fn at(mut self, location: &Location) -> Self {
        self.location.get_or_insert_with(|| location.clone());
        self
    }

    pub(crate) fn is_error(&self) -> bool {
        self.severity == Severity::Error
    }

    /// Whether this stops the build.
    pub fn severity(&self) -> Severity {
        self.severity
    }

    /// A short stable name for the kind of fault, such as `narrow-corridor`.
    pub fn code(&self) -> &str {
        self.code
    }

    /// The cause, in a sentence.
    pub fn message(&self) -> &str {
        &self.message
    }

    /// What to do about it.
    pub fn help(&self) -> Option<&str> {
        self.help.as_deref()
    }

    /// The name of the file at fault.
    pub fn file(&self) -> Option<&str> {
        self.location.as_ref().map(|location| location.source.name.as_str())
    }

    /// The line in that file, counted from 1.
    pub fn line(&self) -> Option<usize> {
        self.location.as_ref()?.line()
    }

    /// The bytes at fault in that file's text, counted with each line end as one `\n`.
    pub fn span(&self) -> Option<Range<usize>> {
        self.location.as_ref()?.span.clone()
    }
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let label = if self.is_error() { "error" } else { "warning" };
        // Messages quote users' text, which must not steer the terminal.
        let is_unsafe = |mark: char| mark.is_control() && !(mark == '\n' && self.has_lines);
        write!(out, "{label}: {}", self.message.replace(is_unsafe, " "))?;
        if let Some(location) = &self.location {
            write!(out, "\n{location}")?;
        }
        match &self.help {
            Some(help) => write!(out, "\n  help: {}", help.replace(char::is_control, " ")),
            None => Ok(()),
        }
    }
}

/// Why no book was made: every fault that was found, with any warnings.
#[derive(Clone, Debug)]
pub struct Error(Vec<Diagnostic>);

impl Error {
    /// Diagnostics beyond this many are counted but not printed.
    const MAX_SHOWN: usize = 100;

    /// Passes on the warnings, or fails if there is an error among them.
    pub(crate) fn unless_clean(found: Vec<Diagnostic>) -> Result<Vec<Diagnostic>, Self> {
        if found.iter().any(Diagnostic::is_error) { Err(Self(found)) } else { Ok(found) }
    }

    /// Every error and warning that was found. At least one is an error.
    pub fn diagnostics(&self) -> &[Diagnostic] {
        &self.0
    }
}

impl From<Diagnostic> for Error {
    fn from(diagnostic: Diagnostic) -> Self {
        Self(vec![diagnostic])
    }
}

impl fmt::Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let shown: Vec<_> = self.0.iter().take(Self::MAX_SHOWN).map(ToString::to_string).collect();
        write!(out, "{}", shown.join("\n\n"))?;
        match self.0.len().saturating_sub(Self::MAX_SHOWN) {
            0 => Ok(()),
            more => write!(out, "\n\n... and {more} more"),
        }
    }
}

impl std::error::Error for Error {}

/// Puts faults in the order of their lines.
pub(crate) fn sort_by_location(found: &mut [Diagnostic]) {
    found.order_by_key(|fault| fault.span().map(|span| span.start));
}

//! Explains lines that are not TOML, in words for someone who does not program.

use std::ops::Range;

use toml::de::DeTable;

use super::Reader;
use crate::diagnostic::Diagnostic;

const CURLY_QUOTES: [char; 8] = ['“', '”', '„', '‘', '’', '‚', '«', '»'];
/// A file with more broken lines than this is no spec at all.
const MAX_FAULTS: usize = 50;

impl Reader<'_> {
    /// Reports each line that is not TOML, and returns the text with those lines blank.
    pub fn mended(&self) -> Option<String> {
        let mut text = self.source.text.clone();
        for _ in 0..MAX_FAULTS {
            let Some(fault) = DeTable::parse(&text).err() else { return Some(text) };
            let span = fault.span().unwrap_or(0..0);
            let line = line_around(&text, span.start);
            let typed = text[line.clone()].trim().to_owned();
            self.report(explain(fault.message(), &typed).at(&self.source.at(span)));

            // Going on past a broken heading, or a value of several lines, would give false faults.
            let affects_later_lines =
                typed.starts_with('[') || typed.contains("\"\"\"") || typed.ends_with(['[', ',']);
            if typed.is_empty() || affects_later_lines {
                return None;
            }
            text.replace_range(line.clone(), &" ".repeat(line.len()));
        }
        None
    }
}

fn line_around(text: &str, byte: usize) -> Range<usize> {
    let offset = text.floor_char_boundary(byte);
    let start = text[..offset].rfind('\n').map_or(0, |newline| newline + 1);
    let end = text[offset..].find('\n').map_or(text.len(), |newline| offset + newline);
    start..end
}

fn explain(message: &str, line: &str) -> Diagnostic {
    let value = line.split_once('=').map_or("", |(_, value)| value.trim());
    let (cause, help) = if line.contains(CURLY_QUOTES) && value.matches('"').count() < 2 {
        (
            "this line has curly quotes, as a word processor makes them",
            "type straight quotes (\") instead, in a plain text editor",
        )
    } else if line.contains('\u{a0}') {
        (
            "this line has a no-break space, as web pages have them",
            "delete the spaces and type them again",
        )
    } else if message.contains("duplicate") {
        (
            "this is given twice",
            "keep one of the two; for several sections write [[section]], with two brackets",
        )
    } else if line.contains('\\') {
        (message, "write paths with / instead of \\")
    } else if value.starts_with(|c: char| c.is_ascii_digit()) && value.contains(',') {
        (message, "write a number with a point and no commas, like 0.5")
    } else {
        (
            message,
            "each line is a [heading] or key = value, with text in straight quotes: size = \"10x13\"",
        )
    };
    Diagnostic::error("syntax", cause).advise(help)
}

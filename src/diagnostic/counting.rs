//! Writes counts and lists of numbers for messages.

use std::fmt;

/// A word for something that messages count.
#[derive(Clone, Copy, Debug)]
pub struct Noun {
    singular: &'static str,
    /// The plural, unless it is the singular with an "s".
    plural: Option<&'static str>,
}

impl Noun {
    pub const fn new(singular: &'static str, plural: &'static str) -> Self {
        Self { singular, plural: Some(plural) }
    }

    pub fn plural(self) -> String {
        self.plural.map_or_else(|| format!("{}s", self.singular), str::to_owned)
    }

    fn for_count(self, count: usize) -> String {
        if count == 1 { self.singular.to_owned() } else { self.plural() }
    }
}

impl From<&'static str> for Noun {
    fn from(singular: &'static str) -> Self {
        Self { singular, plural: None }
    }
}

impl fmt::Display for Noun {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(self.singular)
    }
}

/// Writes numbers after their noun, with runs joined, as in "mazes 1-3, 7".
pub fn numbered(noun: impl Into<Noun>, numbers: impl IntoIterator<Item = usize>) -> String {
    write_numbered(noun.into(), numbers.into_iter().collect())
}

fn write_numbered(noun: Noun, mut numbers: Vec<usize>) -> String {
    const MAX_RUNS: usize = 200;
    numbers.sort_unstable();
    numbers.dedup();
    let runs: Vec<_> = numbers.chunk_by(|a, b| a + 1 == *b).collect();
    let write_run = |run: &&[usize]| match run {
        [first, .., last] => format!("{first}-{last}"),
        _ => run[0].to_string(),
    };
    let noun = noun.for_count(numbers.len());
    let shown: Vec<_> = runs.iter().take(MAX_RUNS).map(write_run).collect();
    let hidden = runs.iter().skip(MAX_RUNS).map(|run| run.len()).sum();
    format!("{noun} {}{}", shown.join(", "), and_more(hidden))
}

fn and_more(count: usize) -> String {
    if count == 0 { String::new() } else { format!(" and {count} more") }
}

/// Writes the first few items of a list, and how many more it has.
pub fn some_of(items: &[String], max_shown: usize) -> String {
    let shown = &items[..items.len().min(max_shown)];
    shown.join(", ") + &and_more(items.len() - shown.len())
}

/// Writes a count with its noun, as in "1 maze" or "2 mazes".
pub fn counted(count: usize, noun: impl Into<Noun>) -> String {
    format!("{count} {}", noun.into().for_count(count))
}

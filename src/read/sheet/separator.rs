//! What stands between the cells of a line.

use std::ops::Range;

/// What people type between a word and its clue.
const JOINTS: [&str; 7] = [": ", " - ", " – ", " — ", " = ", " → ", " -> "];
/// These count only in a line that has none of those, and only between letters.
const TIGHT_JOINTS: [&str; 5] = [":", "=", "—", "- ", "– "];

#[derive(Clone, Debug, PartialEq)]
pub enum Separator {
    /// Each line is one cell.
    None,
    Text(String),
    FirstSpace,
    /// Every run of two spaces or more.
    Gaps,
    /// The first mark such as a colon or a dash.
    Joint,
}

impl Separator {
    pub fn named(text: &str) -> Self {
        match text.to_lowercase().as_str() {
            "none" => Self::None,
            "space" => Self::FirstSpace,
            "gaps" => Self::Gaps,
            "tab" | "\\t" => Self::Text("\t".to_owned()),
            "comma" => Self::Text(",".to_owned()),
            "semicolon" => Self::Text(";".to_owned()),
            _ => Self::Text(text.to_owned()),
        }
    }

    /// Returns where each cell of a line stands in it.
    pub fn parts(&self, line: &str) -> Vec<Range<usize>> {
        let marks = match self {
            Self::None => Vec::new(),
            Self::Text(mark) => {
                line.match_indices(mark).map(|(start, _)| start..start + mark.len()).collect()
            }
            Self::FirstSpace => Vec::from_iter(first_space(line)),
            Self::Gaps => gaps(line),
            Self::Joint => Vec::from_iter(joint(line)),
        };
        let mut parts = Vec::new();
        let mut start = 0;
        for mark in marks {
            parts.push(start..mark.start);
            start = mark.end;
        }
        parts.push(start..line.len());
        parts
    }
}

fn gaps(line: &str) -> Vec<Range<usize>> {
    let mut gaps: Vec<Range<usize>> = Vec::new();
    for (start, _) in line.match_indices(' ') {
        match gaps.last_mut() {
            Some(gap) if gap.end == start => gap.end += 1,
            _ => gaps.push(start..start + 1),
        }
    }
    gaps.retain(|gap| gap.len() > 1);
    gaps
}

/// Finds the first space after the line's number, if it has one.
fn first_space(line: &str) -> Option<Range<usize>> {
    let label = line.trim_end().len() - super::unnumbered(line.trim_end()).len();
    let (offset, space) = line[label..].match_indices(char::is_whitespace).next()?;
    Some(label + offset..label + offset + space.len())
}

/// Finds the mark between a word and its clue, in a line such as "cat: a pet".
pub fn joint(line: &str) -> Option<Range<usize>> {
    let find = |joint: &&str| line.find(joint).map(|start| start..start + joint.len());
    let is_between_letters = |joint: &Range<usize>| {
        line[..joint.start].trim_end().ends_with(char::is_alphabetic)
            && line[joint.end..].trim_start().starts_with(char::is_alphabetic)
    };
    // In "der Lehrer, - – teacher", the first dash is a plural's ending.
    let is_ending = |joint: &Range<usize>| line[..joint.start].ends_with(',');
    let spaced = JOINTS.iter().filter_map(find).min_by_key(|joint| (is_ending(joint), joint.start));
    spaced.or_else(|| TIGHT_JOINTS.iter().filter_map(find).find(is_between_letters))
}

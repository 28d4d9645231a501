//! The version of the spec format, and the marks that tie built-in data to a version.
//!
//! A spec keeps its puzzles for ever, so the words that it draws on can never change. A line of
//! built-in data therefore ends in `{since 2}` if it came with format 2, and in `{until 1}` if
//! format 1 was the last to have it. A line without a mark belongs to every format.

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct SpecFormat(pub u8);

impl SpecFormat {
    /// The format of a spec that names none.
    pub const FIRST: Self = Self(1);
    pub const NEWEST: Self = Self(2);

    pub fn all() -> impl Iterator<Item = Self> {
        (Self::FIRST.0..=Self::NEWEST.0).map(Self)
    }

    /// Returns the lines that belong to this format, without their marks.
    pub fn lines(self, text: &str) -> impl Iterator<Item = &str> {
        text.lines().map(Marked::read).filter(move |line| line.is_in(self)).map(|line| line.text)
    }
}

/// A line of built-in data, with the first and the last format that have it.
#[derive(Clone, Copy, Debug)]
pub struct Marked<'a> {
    pub text: &'a str,
    since: SpecFormat,
    until: SpecFormat,
}

impl<'a> Marked<'a> {
    pub fn read(line: &'a str) -> Self {
        let (line, until) = split_mark(line, " {until ");
        let (text, since) = split_mark(line, " {since ");
        Self {
            text,
            since: since.unwrap_or(SpecFormat::FIRST),
            until: until.unwrap_or(SpecFormat(u8::MAX)),
        }
    }

    pub fn is_in(self, format: SpecFormat) -> bool {
        (self.since..=self.until).contains(&format)
    }

    /// Returns the format nearest to `wanted` that has this line.
    pub fn nearest(self, wanted: SpecFormat) -> SpecFormat {
        wanted.max(self.since).min(self.until)
    }
}

/// Takes a mark off the end of a line, if it is there.
fn split_mark<'a>(line: &'a str, opening: &str) -> (&'a str, Option<SpecFormat>) {
    if let Some(rest) = line.strip_suffix('}')
        && let Some((text, number)) = rest.rsplit_once(opening)
        && let Ok(number) = number.parse()
    {
        return (text, Some(SpecFormat(number)));
    }
    (line, None)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_format_sees_its_own_lines() {
        let text = "always\nold {until 1}\nnew {since 2}\nbrief {since 2} {until 2}";
        let lines = |format| Vec::from_iter(SpecFormat(format).lines(text));
        assert_eq!(lines(1), ["always", "old"]);
        assert_eq!(lines(2), ["always", "new", "brief"]);
        assert_eq!(lines(3), ["always", "new"]);
    }
}

//! The built-in topics. `templates/topics/README.md` describes their files.

use crate::assets::Shelf;
use crate::locale::Locale;
use crate::puzzles::words::v1::sound;
use crate::spec_format::{Marked, SpecFormat};

/// A line that begins with this gives its topic another title.
const RETITLE: &str = "title: ";
/// The format that these topics came with.
const FIRST_FORMAT: SpecFormat = SpecFormat(2);

/// Whom a topic was written for. Each group is a folder, and a set of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Group {
    Adults,
    Children,
    Holidays,
}

impl Group {
    pub const ALL: [Self; 3] = [Self::Adults, Self::Children, Self::Holidays];

    pub fn name(self) -> &'static str {
        match self {
            Self::Adults => "adults",
            Self::Children => "children",
            Self::Holidays => "holidays",
        }
    }
}

pub struct TopicWord {
    pub text: &'static str,
    pub clue: &'static str,
    /// The age at which most children know it. Words for adults have none.
    pub age: Option<u32>,
}

pub struct Topic {
    pub name: &'static str,
    /// The name of its file.
    pub set: &'static str,
    pub group: Group,
    /// Whether sets have it. Otherwise it is for another region or format, and comes only by name.
    pub is_listed: bool,
    first_title: &'static str,
    lines: &'static str,
    locale: Locale,
    format: SpecFormat,
}

impl Topic {
    fn lines(&self) -> impl Iterator<Item = &'static str> {
        self.format.lines(self.lines).filter_map(|line| self.locale.line(line))
    }

    /// Lists its titles in every format and region.
    fn later_titles(&self) -> impl Iterator<Item = &'static str> {
        let titles = self.lines.lines().map_while(|line| line.strip_prefix(RETITLE));
        titles.map(unmarked)
    }

    pub fn title(&self) -> &'static str {
        let later_titles = self.lines().map_while(|line| line.strip_prefix(RETITLE));
        later_titles.last().unwrap_or(self.first_title)
    }

    pub fn words(&self) -> Vec<TopicWord> {
        let word = |line: &'static str| {
            let mut parts = line.split('|');
            let (text, clue) = (parts.next()?, parts.next()?);
            Some(TopicWord { text, clue, age: parts.next().and_then(|age| age.parse().ok()) })
        };
        self.lines().filter_map(word).collect()
    }

    /// Whether this is the `sound` of its name, or of any title that it has had.
    pub fn is_called(&self, wanted: &str) -> bool {
        let mut names = [self.name, self.first_title].into_iter().chain(self.later_titles());
        names.any(|name| sound(name) == wanted)
    }

    /// Whether this is the `sound` of its set or its group, in the singular or the plural.
    pub fn is_in(&self, wanted: &str) -> bool {
        let is_meant = |name: &str| name == wanted || name.strip_suffix('s') == Some(wanted);
        is_meant(self.set) || is_meant(self.group.name())
    }
}

fn unmarked(line: &str) -> &str {
    line.split(" {").next().unwrap_or(line).trim()
}

/// A language's topics. Their words are read only when they are asked for.
pub struct Library(pub Vec<Topic>);

impl Library {
    pub fn new(locale: Locale, format: SpecFormat) -> Self {
        let format = format.max(FIRST_FORMAT);
        let mut topics = Vec::new();
        for group in Group::ALL {
            let folder = format!("{}/{}", locale.language, group.name());
            for (set, file) in Shelf::TOPICS.files_in(&folder) {
                for part in file.split("\n[").skip(1) {
                    let Some((name, rest)) = part.split_once("] ") else { continue };
                    let Some((heading, lines)) = rest.split_once('\n') else { continue };
                    let heading = Marked::read(heading.trim());
                    topics.push(Topic {
                        name,
                        set,
                        group,
                        is_listed: heading.is_in(format) && locale.line(heading.text).is_some(),
                        first_title: unmarked(heading.text),
                        lines,
                        locale,
                        format: heading.nearest(format),
                    });
                }
            }
        }
        Self(topics)
    }

    pub fn find(&self, wanted: &str) -> Option<&Topic> {
        self.0.iter().find(|topic| topic.is_called(wanted))
    }

    pub fn listed(&self) -> impl Iterator<Item = &Topic> {
        self.0.iter().filter(|topic| topic.is_listed)
    }

    /// Returns the topics of a set. One that only the other region has is borrowed from there.
    pub fn set(&self, wanted: &str) -> Vec<&Topic> {
        let mut topics: Vec<_> = self.0.iter().filter(|topic| topic.is_in(wanted)).collect();
        if topics.iter().any(|topic| topic.is_listed) {
            topics.retain(|topic| topic.is_listed);
        }
        topics
    }

    /// Lists the names of its sets, and then those of the groups.
    pub fn sets(&self) -> Vec<&'static str> {
        let mut sets = Vec::new();
        for topic in self.listed() {
            if !sets.contains(&topic.set) {
                sets.push(topic.set);
            }
        }
        sets.extend(Group::ALL.map(Group::name));
        sets
    }
}

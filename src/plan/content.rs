//! What each page holds, and where each puzzle is printed.

use std::ops::Range;

/// One answer, with all the jobs that have it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub jobs: Vec<usize>,
    pub lines: usize,
}

/// One page of a game's calls.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CallsPage {
    /// The game's printed cards.
    pub cards: Vec<usize>,
    pub calls: Range<usize>,
    pub columns: usize,
    pub rows: usize,
    /// How many lines of text each row has room for.
    pub lines: usize,
}

/// What a page holds. A range counts jobs, except that the table of contents counts its rows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Content {
    Blank,
    /// A ruled page, where a blank one among the puzzles would look like a misprint.
    Jottings,
    Title,
    Copyright,
    BelongsTo,
    /// A page of the rules of a kind. `kind` is an index into the book's kinds.
    HowToPlay {
        kind: usize,
        page: usize,
    },
    Contents(Range<usize>),
    Insert {
        index: usize,
        page: usize,
    },
    /// The page that opens the part with this index.
    Opener(usize),
    Puzzles(Range<usize>),
    /// A page of the lists of those puzzles, where they have pages of their own.
    Lists {
        jobs: Range<usize>,
        page: usize,
    },
    Tracker(Range<usize>),
    Certificate,
    SolutionsOpener,
    Solutions {
        jobs: Vec<usize>,
        per_page: usize,
    },
    /// A page of the written answer key.
    Key(Vec<Entry>),
    Calls(CallsPage),
}

impl Content {
    /// Returns the page's jobs, in the order in which they are placed.
    pub fn jobs(&self) -> Vec<usize> {
        match self {
            Self::Puzzles(jobs) => jobs.clone().collect(),
            Self::Solutions { jobs, .. } => jobs.clone(),
            Self::Key(entries) => entries.iter().flat_map(|entry| entry.jobs.clone()).collect(),
            Self::Calls(page) if page.calls.start == 0 => page.cards.clone(),
            _ => Vec::new(),
        }
    }

    /// Whether it has nothing that a solver needs to read.
    pub fn is_ornamental(&self) -> bool {
        matches!(
            self,
            Self::Title
                | Self::Copyright
                | Self::BelongsTo
                | Self::Opener(_)
                | Self::SolutionsOpener
                | Self::Certificate
        )
    }

    pub fn is_solutions(&self) -> bool {
        matches!(self, Self::Solutions { .. } | Self::Key(_) | Self::Calls(_))
    }
}

/// A page, counted from 0, of the book (volume 0) or of its answers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Spot {
    pub volume: usize,
    pub page: usize,
}

/// Where one job is printed.
#[derive(Clone, Copy, Debug, Default)]
pub struct Spots {
    pub puzzle: Spot,
    pub solution: Option<Spot>,
}

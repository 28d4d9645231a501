//! The texts to encode, and those that are built in.

use crate::assets::Shelf;
use crate::puzzles::words::{Speller, characters};

/// The file's topics, of which the last two are for children, and the name for all the others.
pub const TOPICS: [&str; 11] = [
    "facts",
    "animals",
    "nature",
    "space",
    "science",
    "food",
    "places",
    "history",
    "arts",
    "first-facts",
    "riddles",
];
const ADULT_FACTS: std::ops::Range<usize> = 1..9;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Quotation {
    pub text: String,
    pub author: Option<String>,
    /// This is printed as it is above the code, as a riddle's question is.
    pub clue: Option<String>,
}

pub fn is_letter(cell: &str) -> bool {
    cell.starts_with(char::is_alphabetic)
}

impl Quotation {
    /// Splits it into words, and those into small letters as a puzzle spells them, and signs.
    pub fn words(&self, speller: Speller) -> Vec<Vec<String>> {
        let cells = |word: &str| {
            let spelled =
                |cell: String| if is_letter(&cell) { speller.cells(&cell) } else { vec![cell] };
            characters(word).into_iter().flat_map(spelled).collect()
        };
        self.text.split_whitespace().map(cells).collect()
    }
}

/// Returns the texts of these topics. Without a key, a riddle's question is in code too, since its
/// answer alone is too short to solve.
pub fn built_in(topics: &[&str], has_key: bool) -> Vec<Quotation> {
    let is_wanted = |topic: &str| {
        topics.contains(&topic)
            || (topics.contains(&TOPICS[0]) && TOPICS[ADULT_FACTS].contains(&topic))
    };
    let mut texts = Vec::new();
    let mut topic = "";
    for line in Shelf::TEXTS.get("en").unwrap_or_default().lines() {
        if let Some(name) = line.strip_prefix('[') {
            topic = name.trim_end_matches(']');
        } else if is_wanted(topic) && !line.is_empty() {
            let line = line.replace('\'', "’");
            let (text, clue) = match line.split_once(" | ") {
                Some((question, answer)) if has_key => {
                    (answer.to_owned(), Some(question.to_owned()))
                }
                _ => (line.replace(" | ", " "), None),
            };
            texts.push(Quotation { text, author: None, clue });
        }
    }
    texts
}

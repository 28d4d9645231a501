//! What the book knows of a game in which one person calls and the others mark their cards.

/// What is read out, and what the players then mark if that is something else.
#[derive(Clone, Debug, PartialEq)]
pub struct Call {
    pub prompt: Option<String>,
    pub answer: String,
}

#[derive(Debug)]
pub struct CallList {
    pub calls: Vec<Call>,
    /// The index of the card that wins, among those that the list was made for.
    pub winner: usize,
    /// The number of the call at which it wins, from 1.
    pub winning_call: usize,
}

/// What is known of a game's calls before it is made.
#[derive(Clone, Copy, Debug, Default)]
pub struct CallsExtent {
    pub count: usize,
    /// The most characters in a prompt, and in an answer.
    pub prompt: usize,
    pub answer: usize,
}

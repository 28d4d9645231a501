//! Deals words from a longer list, so that each is used before any is used again.

use std::collections::VecDeque;

use crate::random::{Digest, Stream};

pub struct Deck {
    size: usize,
    /// The words that wait for their turn.
    waiting: VecDeque<usize>,
    stream: Stream,
}

impl Deck {
    pub fn new(size: usize, seed: Digest) -> Self {
        Self { size, waiting: VecDeque::new(), stream: seed.with_text("deck").stream() }
    }

    /// Adds all the words that are not waiting already, in a new random order.
    fn refill(&mut self) {
        let mut is_waiting = vec![false; self.size];
        for &word in &self.waiting {
            is_waiting[word] = true;
        }
        let mut round: Vec<_> = (0..self.size).filter(|&word| !is_waiting[word]).collect();
        self.stream.shuffle(&mut round);
        self.waiting.extend(round);
    }

    /// Takes words until `is_enough`, or until none is left that `suits` those taken so far. A word
    /// that is passed over stays first in line.
    pub fn deal(
        &mut self,
        is_enough: impl Fn(&[usize]) -> bool,
        suits: impl Fn(usize, &[usize]) -> bool,
    ) -> Vec<usize> {
        let mut hand = Vec::new();
        let mut has_refilled = false;
        while !is_enough(&hand) {
            match self.waiting.iter().position(|word| !hand.contains(word) && suits(*word, &hand)) {
                Some(index) => hand.extend(self.waiting.remove(index)),
                None if has_refilled => break,
                None => {
                    self.refill();
                    has_refilled = true;
                }
            }
        }
        hand
    }
}

//! Deals the words of all sections from the book's one deck.

use std::collections::HashSet;

use super::avoided::Avoided;
use crate::plan::Plan;
use crate::puzzles::words::{self, Hands};
use crate::spec::Spec;

/// Returns each section's hands.
pub fn deal(spec: &Spec, plan: &Plan, seed: u64, avoided: &Avoided) -> Vec<Hands> {
    let mut orders = Vec::new();
    for (section, planned) in spec.sections.iter().zip(&plan.sections) {
        orders.push((section.digest().with(seed), planned.word_orders()));
    }
    let mut used = avoided.dealt_words.clone();
    used.extend(spec.taken.words.iter().cloned());
    words::deal(&orders, &used)
}

/// Lists the words that a book took, whether or not they are printed.
pub fn dealt_words(spec: &Spec, plan: &Plan, hands: &[Hands]) -> HashSet<String> {
    let mut dealt = HashSet::from_iter(spec.taken.words.iter().cloned());
    for (planned, hands) in plan.sections.iter().zip(hands) {
        for order in planned.word_orders() {
            let hand = &hands[&(order.ability, order.place)];
            dealt.extend(hand.words.iter().map(|&word| order.list[word].key()));
        }
    }
    dealt
}

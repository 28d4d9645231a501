//! The short code on each pupil's sheets, by which a teacher finds their answers.

use std::collections::HashSet;

use crate::plan::Plan;
use crate::random::Digest;

/// Characters that are hard to mix up. The digit keeps a code from spelling a word.
const LETTERS: &[u8] = b"ACDEFHJKLMNPRTUVWXY";
const DIGITS: &[u8] = b"2345679";
const PATTERN: [&[u8]; 4] = [LETTERS, LETTERS, DIGITS, LETTERS];

/// A different one for each set.
pub fn codes(plan: &Plan, seed: u64) -> Vec<String> {
    // By name and not by row, so that a roster's order changes nothing.
    let mut order = Vec::from_iter(0..plan.sets.len());
    order.sort_by_key(|&set| plan.sets[set].digest);

    let mut codes = vec![String::new(); order.len()];
    let mut taken = HashSet::new();
    for set in order {
        let mut stream = Digest(seed).with(plan.sets[set].digest.0).stream();
        while codes[set].is_empty() || !taken.insert(codes[set].clone()) {
            codes[set] = PATTERN.iter().map(|from| char::from(*stream.pick(from))).collect();
        }
    }
    codes
}

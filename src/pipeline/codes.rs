//! The short code on each pupil's sheets, by which a teacher finds their answers.

use std::collections::HashSet;

use crate::diagnostic::{Diagnostic, some_of};
use crate::plan::Plan;
use crate::random::Digest;
use crate::sorting::Sort;

/// Characters that are hard to mix up. The digit keeps a code from spelling a word.
const LETTERS: &[u8] = b"ACDEFHJKLMNPRTUVWXY";
const DIGITS: &[u8] = b"2345679";
const PATTERN: [&[u8]; 4] = [LETTERS, LETTERS, DIGITS, LETTERS];

const MAX_PUPILS_NAMED: usize = 60;

/// Returns a different code for each set. It depends on the set's `fingerprints`, so that the key
/// of an earlier sheet does not seem to fit.
pub fn codes(plan: &Plan, seed: u64, fingerprints: &[Vec<u64>]) -> Vec<String> {
    // Sets go by name and not by row, so that a roster's order changes nothing.
    let mut order = Vec::from_iter(0..plan.sets.len());
    order.order_by_key(|&set| plan.sets[set].digest);

    let mut codes = vec![String::new(); order.len()];
    let mut taken = HashSet::new();
    for set in order {
        let digest = Digest(seed).with(plan.sets[set].digest.0);
        let mut stream = fingerprints[set].iter().copied().fold(digest, Digest::with).stream();
        codes[set] = loop {
            let code: String =
                PATTERN.iter().map(|choices| char::from(*stream.pick(choices))).collect();
            if taken.insert(code.clone()) {
                break code;
            }
        };
    }
    codes
}

/// Names the pupils whose sheets depend on who else is in the class.
pub fn warn_of_displaced(plan: &Plan, replacements: &[Vec<u64>]) -> Option<Diagnostic> {
    let mut names = Vec::new();
    for (set, replaced) in plan.sets.iter().zip(replacements) {
        if let Some(pupil) = &set.pupil
            && !pupil.name.is_empty()
            && !replaced.is_empty()
        {
            names.push(pupil.name.clone());
        }
    }
    if names.is_empty() || plan.sets.len() == 1 {
        return None;
    }
    let cause = format!(
        "these pupils got another puzzle because theirs was taken, so a change to the class list \
         can change their sheets and their codes: {}",
        some_of(&names, MAX_PUPILS_NAMED)
    );
    let help =
        "after such a change, print their sheets and the key again; larger puzzles avoid this";
    Some(Diagnostic::warning("sheet-displaced", cause).advise(help))
}

//! The mistakes that a learner is likely to make.

use super::Trail;

/// Letters that a learner mixes up, by sound or by shape.
const MIXED_UP: [&str; 20] = [
    "aeiouy",
    "bdp",
    "cksq",
    "fvw",
    "gjh",
    "lrt",
    "mn",
    "xz",
    "aáàâä",
    "eéèê",
    "iíî",
    "oóôö",
    "uúü",
    "nñ",
    "cç",
    "sß",
    "аоеиыуя",
    "бпдтвф",
    "жшщзсч",
    "αεηιουω",
];

/// Returns wrong tokens that could be mistaken for the one at `place`.
pub fn slips(trail: &Trail, answer: &[String], place: usize) -> Vec<String> {
    match *trail {
        Trail::Count { first, step, max_number: None, .. } => {
            miscounts(first, step, place).iter().map(i64::to_string).collect()
        }
        Trail::Count { first, step, max_number: Some(max), .. } => {
            let last = first + (answer.len() as i64 - 1) * step;
            let max = max.max(first).max(last);
            // A wrong branch may run on past the count's end.
            let mut numbers = miscounts(first, step, place.min(answer.len() - 1));
            numbers.retain(|&number| number <= max);
            numbers.iter().map(i64::to_string).collect()
        }
        Trail::Word(_) => misspellings(answer, place),
        Trail::Follow(..) | Trail::Quiz(_) => Vec::new(),
    }
}

fn miscounts(first: i64, step: i64, place: usize) -> Vec<i64> {
    let right = first + place as i64 * step;
    let is_by_ones = step.abs() == 1;
    let errors = if is_by_ones { [-3, -2, 2, 3] } else { [-2, -1, 1, 2] };
    let mut numbers = Vec::new();
    for error in errors {
        // Unless the count is by ones, a wrong number must not be one of the count's own.
        if is_by_ones || error % step != 0 {
            // A count that begins at zero or above gets no negative wrong numbers.
            let is_strange = first >= 0 && right + error < 0;
            numbers.push(if is_strange { right.abs() + 1 + step.abs() } else { right + error });
        }
    }
    numbers
}

/// Returns the letters that the right one is mixed up with, or else the answer's other letters.
fn misspellings(answer: &[String], place: usize) -> Vec<String> {
    let right = &answer[place % answer.len()];
    let lower = right.to_lowercase();
    let cased = |letter: char| {
        if *right == lower { letter.to_string() } else { letter.to_uppercase().collect() }
    };
    let mut others = match MIXED_UP.iter().find(|group| group.contains(&lower)) {
        Some(group) => group.chars().filter(|&letter| letter != 'ß').map(cased).collect(),
        None => answer.to_vec(),
    };
    others.retain(|other| other.to_lowercase() != lower);
    others
}

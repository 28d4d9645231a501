//! Measures drawn pages against the promise of `large_print`.

use crate::diagnostic::{Diagnostic, numbered};
use crate::draw::{Item, Page, leaves};
use crate::geometry::{decimal, scale_of};

/// The allowance for rounding when a size is compared with the promised one.
const EPSILON: f64 = 1e-6;
const POINT_WORDS: [&str; 3] = ["pt", "point", "punkt"];
/// A larger number before such a word is a score, and no size of type.
const MAX_CLAIMED: f64 = 72.0;
const QUOTED_CHARACTERS: usize = 30;

/// Warns if a cover's text names a larger size of type, such as "18 pt", than the book promises.
pub fn check_claims(promised: f64, cover: &Page) -> Option<Diagnostic> {
    let mut text = String::new();
    for item in leaves(&cover.items) {
        if let Item::Text(line) = item {
            text = format!("{text} {}", line.line.text.to_lowercase());
        }
    }
    let claimed = |(at, _)| {
        let before: &str = &text[..at];
        let before = before.trim_end_matches([' ', '\u{a0}', '-']);
        let digits = before.rsplit(|letter: char| !letter.is_ascii_digit()).next()?;
        digits.parse::<f64>().ok().filter(|&size| size > promised && size <= MAX_CLAIMED)
    };
    let size = POINT_WORDS.iter().flat_map(|word| text.match_indices(word)).find_map(claimed)?;
    let cause = format!("the cover says {size} pt, but `large_print` promises only {promised} pt");
    Some(
        Diagnostic::warning("size-claimed", cause).advise("change one of them, so that they agree"),
    )
}

/// Names each of these pages, which come with their indices, that has type under `promised` points.
pub fn check<'a>(
    promised: f64,
    file: &str,
    pages: impl Iterator<Item = (usize, &'a Page)>,
) -> Option<Diagnostic> {
    let mut numbers = Vec::new();
    let mut smallest = (promised, "");
    for (index, page) in pages {
        for item in leaves(&page.items) {
            let Item::Text(text) = item else { continue };
            let size = scale_of(text.transform);
            if size < promised - EPSILON {
                numbers.push(index + 1);
                if size < smallest.0 {
                    smallest = (size, &text.line.text);
                }
            }
        }
    }
    if numbers.is_empty() {
        return None;
    }
    let (size, text) = smallest;
    let quoted: String = text.chars().take(QUOTED_CHARACTERS).collect();
    let cause = format!(
        "{} of the {file}: \"{quoted}\" has type of {} pt, and `large_print` promises {promised} pt",
        numbered("page", numbers),
        decimal((10.0 * size).floor() / 10.0, 1)
    );
    let help =
        "use a larger page, fewer puzzles to a page, shorter texts, or a smaller `large_print`";
    Some(Diagnostic::error("large-print", cause).advise(help))
}

//! Recognises the names of lists that are counted, such as "Week 3".

use crate::read::list::{Meaning, has_digits};

const MAX_SERIES_DIGITS: usize = 3;
const NUMBERS: &str = "one two three four five six seven eight nine ten eleven twelve";

/// Whether a text is like "Week 3" or "Spellings for unit 2".
pub fn names_series(text: &str) -> bool {
    let words: Vec<_> = text.split([' ', ':', ',']).filter(|word| !word.is_empty()).collect();
    words.windows(2).any(|pair| {
        let digits = pair[1].trim_start_matches('#').bytes().take_while(u8::is_ascii_digit).count();
        (1..=MAX_SERIES_DIGITS).contains(&digits)
            && [Meaning::List, Meaning::Series, Meaning::Group]
                .iter()
                .any(|name| name.fits(pair[0]))
    })
}

/// Whether a text is like "Week 2", however that is written.
pub fn is_series(text: &str) -> bool {
    names_series(text) || names_series_loosely(text)
}

/// Whether a text is like "Week two", "Week of May 4", "Group B" or "wk1".
pub fn names_series_loosely(text: &str) -> bool {
    let mut words = text.split([' ', ':']).filter(|word| !word.is_empty());
    let Some(first) = words.next() else { return false };
    if let Some(digit) = first.find(|mark: char| mark.is_ascii_digit()) {
        return names_series(&format!("{} {}", &first[..digit], &first[digit..]));
    }
    let is_count = |word: &str| {
        matches!(word.as_bytes(), [b'A'..=b'Z'])
            || NUMBERS.split(' ').any(|number| number.eq_ignore_ascii_case(word))
    };
    let is_counted = match (words.next(), words.next()) {
        (Some(count), None) => is_count(count),
        (Some("of"), Some(_)) => has_digits(text),
        _ => false,
    };
    is_counted && (Meaning::List.fits(first) || Meaning::Group.fits(first))
}

//! Finds the ways in which English words could fill a cryptogram.

use crate::puzzles::words::dictionary;

/// What may follow an apostrophe, and the stems before one that are no words by themselves.
const ENDINGS: &str = "s t d m re ve ll";
const STEMS: &str =
    "ain aren couldn didn doesn hadn hasn isn mustn needn shan shouldn wasn weren wouldn";
/// A search tests at most this many words, and stops at this many readings.
const MAX_STEPS: usize = 400_000;
const MAX_READINGS: usize = 40;

/// For each true letter from a to z, the letter that it is read as, or 0.
pub type Reading = [u8; 26];

/// A word of the text, with the dictionary's words that repeat their letters as it does.
#[derive(Clone)]
pub struct Blank<'a> {
    pub word: &'a [u8],
    candidates: Vec<&'static [u8]>,
}

fn has_same_pattern(a: &[u8], b: &[u8]) -> bool {
    (1..a.len())
        .all(|later| (0..later).all(|earlier| (a[earlier] == a[later]) == (b[earlier] == b[later])))
}

/// Lists the text's words that the dictionary knows. Others, such as names, could be anything.
pub fn blanks(text: &str) -> Vec<Blank<'_>> {
    let mut blanks = Vec::new();
    for whole in text.split(|letter: char| !letter.is_alphabetic() && letter != '\'') {
        let parts: Vec<_> = whole.split('\'').filter(|part| !part.is_empty()).collect();
        for (index, word) in parts.iter().map(|part| part.as_bytes()).enumerate() {
            let (extra, known) = match index {
                0 => (if parts.len() > 1 { STEMS } else { "" }, dictionary(word.len())),
                _ => (ENDINGS, &[][..]),
            };
            // A stem that is also a word would give every reading twice.
            let extra = extra.split(' ').filter(|stem| !known.contains(stem));
            let all = extra.chain(known.iter().copied()).map(str::as_bytes);
            let candidates: Vec<_> = all
                .filter(|other| other.len() == word.len() && has_same_pattern(word, other))
                .collect();
            if candidates.contains(&word) {
                blanks.push(Blank { word, candidates });
            }
        }
    }
    blanks
}

pub struct Search {
    pub readings: Vec<Reading>,
    steps: usize,
}

impl Search {
    /// Finds readings that keep the given letters.
    pub fn new(blanks: &[Blank<'_>], given: Reading) -> Self {
        let mut search = Self { readings: Vec::new(), steps: 0 };
        search.extend(blanks, given);
        search
    }

    /// Whether it has seen that the true reading is the only one.
    pub fn has_only_one(&self) -> bool {
        self.readings.len() == 1 && self.steps <= MAX_STEPS
    }

    fn extend(&mut self, blanks: &[Blank<'_>], reading: Reading) {
        let used = reading
            .iter()
            .filter(|&&letter| letter > 0)
            .fold(0_u32, |used, letter| used | 1 << (letter - b'a'));
        let mut open = Vec::with_capacity(blanks.len());
        for &Blank { word, ref candidates } in blanks {
            let agrees = |(real, &letter): (&u8, &u8)| match reading[usize::from(real - b'a')] {
                0 => used & 1 << (letter - b'a') == 0,
                known => known == letter,
            };
            self.steps += candidates.len();
            let candidates: Vec<_> = candidates
                .iter()
                .copied()
                .filter(|other| word.iter().zip(*other).all(agrees))
                .collect();
            if candidates.is_empty() {
                return;
            }
            open.push(Blank { word, candidates });
        }
        let Some(tightest) = (0..open.len()).min_by_key(|&index| open[index].candidates.len())
        else {
            return self.readings.push(reading);
        };
        let Blank { word, candidates } = open.remove(tightest);
        for candidate in candidates {
            if self.steps > MAX_STEPS || self.readings.len() == MAX_READINGS {
                return;
            }
            let mut longer = reading;
            for (real, &letter) in word.iter().zip(candidate) {
                longer[usize::from(real - b'a')] = letter;
            }
            self.extend(&open, longer);
        }
    }
}

//! Proves a word search from its letters alone. It shares only the blocklist with the code that
//! hides the words, and finds them by reading every line of the grid as text.

use std::collections::{BTreeMap, BTreeSet};

use crate::puzzles::words::{Blocklist, Prefix, sound};

/// A grid as it will be printed, and what is claimed of it.
#[derive(Clone, Copy)]
pub struct Claim<'a> {
    pub width: usize,
    /// Row by row, and empty where there is no letter.
    pub cells: &'a [&'a str],
    pub words: &'a [Claimed<'a>],
    pub listed: usize,
    pub message: &'a [String],
    pub blocklist: &'a Blocklist,
}

#[derive(Clone)]
pub struct Claimed<'a> {
    pub letters: &'a [String],
    /// The numbers of its cells, from its first.
    pub cells: Vec<usize>,
}

#[derive(Debug, PartialEq, Eq)]
pub enum VerifyError {
    Missing,
    Repeated,
    RudeWord,
    WrongMessage,
}

/// The grid with a number in place of each letter, since numbers are quicker to compare.
struct NumberedGrid<'a> {
    letters: Vec<&'a str>,
    /// Each cell holds an index into `letters`.
    cells: Vec<usize>,
    lines: Vec<Vec<usize>>,
}

impl<'a> NumberedGrid<'a> {
    fn new(claim: Claim<'a>) -> Self {
        let mut letters = Vec::new();
        let mut numbers = BTreeMap::new();
        let mut cells = Vec::new();
        for &letter in claim.cells {
            cells.push(*numbers.entry(letter).or_insert_with(|| {
                letters.push(letter);
                letters.len() - 1
            }));
        }
        Self { letters, cells, lines: lines(claim.width, claim.cells.len() / claim.width) }
    }

    /// Returns every run of cells that spells these letters.
    fn runs_of(&self, letters: &[String]) -> Vec<&[usize]> {
        let number_of = |letter: &String| self.letters.iter().position(|known| known == letter);
        let Some(numbers) = letters.iter().map(number_of).collect::<Option<Vec<_>>>() else {
            return Vec::new();
        };
        let spells = |run: &&[usize]| {
            run.iter().zip(&numbers).all(|(&cell, &number)| self.cells[cell] == number)
        };
        self.lines.iter().flat_map(|line| line.windows(numbers.len())).filter(spells).collect()
    }
}

/// Lists every row, column and diagonal, both ways.
fn lines(width: usize, height: usize) -> Vec<Vec<usize>> {
    let mut lines = vec![Vec::new(); 3 * (width + height)];
    for row in 0..height {
        for column in 0..width {
            let diagonals =
                [width + height + row + column, 2 * (width + height) + row + width - column];
            for line in [row, height + column].into_iter().chain(diagonals) {
                lines[line].push(row * width + column);
            }
        }
    }
    let backwards: Vec<_> = lines.iter().map(|line| line.iter().rev().copied().collect()).collect();
    lines.extend(backwards);
    lines
}

fn lies_in(run: &[usize], word: &Claimed<'_>) -> bool {
    run.iter().all(|cell| word.cells.contains(cell))
}

pub fn prove(claim: Claim<'_>) -> Result<(), VerifyError> {
    if claim.words.len() != claim.listed {
        return Err(VerifyError::Missing);
    }
    let grid = NumberedGrid::new(claim);
    for word in claim.words {
        check_word(claim, &grid, word)?;
    }
    if spells_a_blocked_word(claim, &grid) {
        return Err(VerifyError::RudeWord);
    }
    if !claim.message.is_empty() && !leaves_the_message(claim) {
        return Err(VerifyError::WrongMessage);
    }
    Ok(())
}

/// Checks that a word stands where it is claimed, and nowhere else.
fn check_word(
    claim: Claim<'_>,
    grid: &NumberedGrid<'_>,
    word: &Claimed<'_>,
) -> Result<(), VerifyError> {
    let mut runs = grid.runs_of(word.letters);
    // A word within a longer one needs a place of its own.
    runs.retain(|run| {
        !claim.words.iter().any(|other| other.cells.len() > run.len() && lies_in(run, other))
    });
    if !runs.contains(&word.cells.as_slice()) {
        return Err(VerifyError::Missing);
    }
    // Twins such as "were" and "we're" have the same letters, and each needs a place of its own.
    let twins: Vec<_> = claim.words.iter().filter(|other| other.letters == word.letters).collect();
    if twins.iter().filter(|twin| lies_in(&word.cells, twin)).count() > 1 {
        return Err(VerifyError::Missing);
    }
    if !runs.iter().all(|run| twins.iter().any(|twin| lies_in(run, twin))) {
        return Err(VerifyError::Repeated);
    }
    Ok(())
}

/// A blocked word that lies wholly within a listed word does not count.
fn spells_a_blocked_word(claim: Claim<'_>, grid: &NumberedGrid<'_>) -> bool {
    let sounds: Vec<_> = grid.letters.iter().map(|letter| sound(letter)).collect();
    for rest in grid.lines.iter().flat_map(|line| (0..line.len()).map(|start| &line[start..])) {
        let mut prefix = Prefix::EMPTY;
        for (last, &cell) in rest.iter().enumerate() {
            if claim.cells[cell].is_empty() {
                break;
            }
            let Some(longer) = claim.blocklist.after(prefix, &sounds[grid.cells[cell]]) else {
                break;
            };
            prefix = longer;
            let is_listed = || claim.words.iter().any(|word| lies_in(&rest[..=last], word));
            if claim.blocklist.is_word(prefix) && !is_listed() {
                return true;
            }
        }
    }
    false
}

/// Returns whether the letters that no word uses spell the message.
fn leaves_the_message(claim: Claim<'_>) -> bool {
    let used = BTreeSet::from_iter(claim.words.iter().flat_map(|word| &word.cells));
    let unused =
        (0..claim.cells.len()).filter(|cell| !used.contains(cell)).map(|cell| claim.cells[cell]);
    unused.filter(|text| !text.is_empty()).eq(claim.message)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzles::words::Lexicon;

    fn check(rows: &str, words: &[(&str, &[usize])], message: &str) -> Result<(), VerifyError> {
        let split = |text: &str| {
            Vec::from_iter(text.chars().filter(|&letter| letter != ' ').map(String::from))
        };
        let cells = split(rows);
        let spelled: Vec<_> = words.iter().map(|word| split(word.0)).collect();
        let claimed = spelled
            .iter()
            .zip(words)
            .map(|(letters, word)| Claimed { letters, cells: word.1.to_vec() });
        prove(Claim {
            width: 5,
            cells: &Vec::from_iter(cells.iter().map(String::as_str)),
            words: &Vec::from_iter(claimed),
            listed: words.len(),
            message: &split(message),
            blocklist: Lexicon::newest("en").blocklist(),
        })
    }

    #[test]
    fn planted_faults_are_caught() {
        let words: [(&str, &[usize]); 2] = [("grass", &[0, 1, 2, 3, 4]), ("eye", &[5, 6, 7])];
        assert_eq!(check("grass eyemn mnmnm", &words, "mnmnmnm"), Ok(()));
        assert_eq!(check("grass eyemn mnmnm", &words, "mnmnmnn"), Err(VerifyError::WrongMessage));
        assert_eq!(check("grass eyomn mnmnm", &words, ""), Err(VerifyError::Missing));
        assert_eq!(check("grass eyemn mneye", &words, ""), Err(VerifyError::Repeated));
        assert_eq!(check("grass eyeen mnxnm", &words, ""), Err(VerifyError::RudeWord));
        let within: [(&str, &[usize]); 2] = [("grass", &[0, 1, 2, 3, 4]), ("ras", &[1, 2, 3])];
        assert_eq!(check("grass mnmnm", &within, ""), Err(VerifyError::Missing));
        let twins = |second: &'static [usize]| [("were", &[0, 1, 2, 3][..]), ("were", second)];
        assert_eq!(check("werem werem", &twins(&[5, 6, 7, 8]), ""), Ok(()));
        assert_eq!(check("werem mnmnm", &twins(&[0, 1, 2, 3]), ""), Err(VerifyError::Missing));
        assert_eq!(
            check("werem werem werem", &twins(&[5, 6, 7, 8]), ""),
            Err(VerifyError::Repeated)
        );
    }
}

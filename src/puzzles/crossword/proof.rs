//! Proves a crossword from its letters alone, sharing no code with the weaving.

use crate::sorting::Sort;

/// A grid as it will be printed, and what is claimed of it.
#[derive(Clone, Copy)]
pub struct Claim<'a> {
    pub width: usize,
    /// The letters, row by row, with an empty string where there is no cell.
    pub cells: &'a [String],
    pub words: &'a [&'a [String]],
    /// The cells whose letters are printed, if the puzzle is a fill-in.
    pub givens: Option<&'a [usize]>,
}

#[derive(Debug, PartialEq, Eq)]
pub enum VerifyError {
    /// A word is missing, or a run of letters is no word.
    WrongRuns,
    InPieces,
    SeveralFillings,
}

/// A run of two or more letters, as the grid shows it.
#[derive(Debug)]
pub struct Run {
    pub number: usize,
    pub is_down: bool,
    pub cells: Vec<usize>,
}

/// Returns the runs across and then the runs down, numbered in reading order.
fn runs(claim: Claim<'_>) -> Vec<Run> {
    let Claim { width, cells, .. } = claim;
    let mut runs = Vec::new();
    let mut number = 0;
    for first in (0..cells.len()).filter(|&cell| !cells[cell].is_empty()) {
        let runs_before = runs.len();
        let row_end = (first / width + 1) * width;
        for (is_down, step, end, is_at_edge) in
            [(false, 1, row_end, first % width == 0), (true, width, cells.len(), first < width)]
        {
            let run_cells: Vec<_> =
                (first..end).step_by(step).take_while(|&cell| !cells[cell].is_empty()).collect();
            if run_cells.len() > 1 && (is_at_edge || cells[first - step].is_empty()) {
                runs.push(Run { number: number + 1, is_down, cells: run_cells });
            }
        }
        if runs.len() > runs_before {
            number += 1;
        }
    }
    runs.order_by_key(|run| run.is_down);
    runs
}

/// Checks a claim, and returns the grid's runs.
pub fn prove(claim: Claim<'_>) -> Result<Vec<Run>, VerifyError> {
    let mut runs = runs(claim);
    let mut read: Vec<Vec<_>> = runs
        .iter()
        .map(|run| run.cells.iter().map(|&cell| claim.cells[cell].clone()).collect())
        .collect();
    let mut listed = claim.words.to_vec();
    read.sort();
    listed.sort();
    if read != listed {
        return Err(VerifyError::WrongRuns);
    }

    connect(&mut runs, claim.cells)?;

    if let Some(givens) = claim.givens {
        let words_for = |run: &Run| {
            listed.iter().copied().filter(|word| fits(word, run, claim.cells, givens)).collect()
        };
        let options = runs.iter().map(words_for).collect();
        if count_fillings(&Vec::from_iter(&runs), options) != 1 {
            return Err(VerifyError::SeveralFillings);
        }
    }
    runs.order_by_key(|run| (run.is_down, run.number));
    Ok(runs)
}

/// Checks that the runs form one piece that covers every letter. This reorders them, so that each
/// has at least as many crossings with those before it as any later run has.
fn connect(runs: &mut [Run], cells: &[String]) -> Result<(), VerifyError> {
    let mut reached = vec![false; cells.len()];
    for done in 0..runs.len() {
        let crossings =
            |index: &usize| runs[*index].cells.iter().filter(|&&cell| reached[cell]).count();
        let next = (done..runs.len()).max_by_key(crossings).ok_or(VerifyError::InPieces)?;
        if done > 0 && crossings(&next) == 0 {
            return Err(VerifyError::InPieces);
        }
        runs.swap(done, next);
        for &cell in &runs[done].cells {
            reached[cell] = true;
        }
    }
    if cells.iter().zip(&reached).any(|(text, is_reached)| !text.is_empty() && !is_reached) {
        return Err(VerifyError::InPieces);
    }
    Ok(())
}

/// Returns whether a word is as long as a run, and agrees with the letters that are given in it.
fn fits(word: &[String], run: &Run, cells: &[String], givens: &[usize]) -> bool {
    let agrees =
        |(cell, letter): (&usize, &String)| !givens.contains(cell) || cells[*cell] == *letter;
    word.len() == run.cells.len() && run.cells.iter().zip(word).all(agrees)
}

/// Returns the offsets in `first` and in `second` of the cell at which they cross.
fn crossing(first: &Run, second: &Run) -> Option<(usize, usize)> {
    for (first_offset, cell) in first.cells.iter().enumerate() {
        if let Some(second_offset) = second.cells.iter().position(|other| other == cell) {
            return Some((first_offset, second_offset));
        }
    }
    None
}

/// Counts the ways to fill the runs, but stops once it has found two. `options` has the words that
/// each run can still take.
fn count_fillings(runs: &[&Run], options: Vec<Vec<&[String]>>) -> usize {
    let Some(next) = (0..runs.len()).min_by_key(|&index| options[index].len()) else { return 1 };
    let others = || (0..runs.len()).filter(|&index| index != next);
    let mut count = 0;
    // Twins have the same letters, so they stand together and give the same fillings.
    for twins in options[next].chunk_by(|a, b| a == b) {
        let word = twins[0];
        let narrowed = |index: usize| {
            let shared = crossing(runs[index], runs[next]);
            let agrees = |other: &&[String]| {
                shared.is_none_or(|(in_other, in_word)| other[in_other] == word[in_word])
            };
            let mut left: Vec<_> = options[index].iter().copied().filter(agrees).collect();
            if let Some(used) = left.iter().position(|other| *other == word) {
                left.remove(used);
            }
            left
        };
        let other_runs = Vec::from_iter(others().map(|index| runs[index]));
        count += count_fillings(&other_runs, others().map(narrowed).collect());
        if count > 1 {
            break;
        }
    }
    count
}

#[cfg(test)]
mod tests {
    use super::*;

    fn check(rows: &str, words: &str, givens: Option<&[usize]>) -> Result<usize, VerifyError> {
        let split = |text: &str| {
            Vec::from_iter(text.chars().map(|letter| letter.to_string().replace('.', "")))
        };
        let words: Vec<_> = words.split(' ').map(split).collect();
        let words: Vec<_> = words.iter().map(Vec::as_slice).collect();
        prove(Claim { width: 3, cells: &split(&rows.replace(' ', "")), words: &words, givens })
            .map(|runs| runs.len())
    }

    #[test]
    fn planted_faults_are_caught() {
        assert_eq!(check("cat o.. w..", "cat cow", None), Ok(2));
        assert_eq!(check("cat o.. w..", "cat cow pig", None), Err(VerifyError::WrongRuns));
        assert_eq!(check("cat ox. w..", "cat cow ox", None), Err(VerifyError::WrongRuns));
        assert_eq!(check("cat ... cow", "cat cow", None), Err(VerifyError::InPieces));
        assert_eq!(check("cat o.. w.x", "cat cow", None), Err(VerifyError::InPieces));
        assert_eq!(check("cat o.. w..", "cat cow", Some(&[0])), Err(VerifyError::SeveralFillings));
        assert_eq!(check("cat o.. w..", "cat cow", Some(&[1])), Ok(2));
        assert_eq!(check("cat a.. t..", "cat cat", Some(&[])), Ok(2));
        assert_eq!(check("cat a.. t..", "cat", None), Err(VerifyError::WrongRuns));
    }
}

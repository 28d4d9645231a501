//! Proves a crossword from its letters alone, sharing no code with the weaving.

/// A grid as it will be printed, and what is claimed of it.
#[derive(Clone, Copy)]
pub struct Claim<'a> {
    pub width: usize,
    /// Row by row, and empty where there is no cell.
    pub cells: &'a [String],
    pub words: &'a [&'a [String]],
    /// For a fill-in, the cells that are written in.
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

/// Those across and then those down, numbered in reading order.
fn runs(claim: Claim<'_>) -> Vec<Run> {
    let Claim { width, cells, .. } = claim;
    let mut runs = Vec::new();
    let mut number = 0;
    for first in (0..cells.len()).filter(|&cell| !cells[cell].is_empty()) {
        let known = runs.len();
        let row_end = (first / width + 1) * width;
        for (is_down, step, end, is_at_edge) in
            [(false, 1, row_end, first % width == 0), (true, width, cells.len(), first < width)]
        {
            let own: Vec<_> =
                (first..end).step_by(step).take_while(|&cell| !cells[cell].is_empty()).collect();
            if own.len() > 1 && (is_at_edge || cells[first - step].is_empty()) {
                runs.push(Run { number: number + 1, is_down, cells: own });
            }
        }
        number += usize::from(runs.len() > known);
    }
    runs.sort_by_key(|run| run.is_down);
    runs
}

/// Returns the grid's runs.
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

    // From the first run on, each next one crosses as many of those before it as any does.
    let mut reached = vec![false; claim.cells.len()];
    for done in 0..runs.len() {
        let crossings = |at: &usize| runs[*at].cells.iter().filter(|&&cell| reached[cell]).count();
        let next = (done..runs.len())
            .max_by_key(crossings)
            .filter(|next| done == 0 || crossings(next) > 0);
        runs.swap(done, next.ok_or(VerifyError::InPieces)?);
        for &cell in &runs[done].cells {
            reached[cell] = true;
        }
    }
    if claim.cells.iter().zip(&reached).any(|(text, is_reached)| !text.is_empty() && !is_reached) {
        return Err(VerifyError::InPieces);
    }

    if let Some(givens) = claim.givens {
        let fits =
            |run: &Run, word: &[String]| {
                word.len() == run.cells.len()
                    && run.cells.iter().zip(word).all(|(cell, letter)| {
                        !givens.contains(cell) || claim.cells[*cell] == *letter
                    })
            };
        let options = runs
            .iter()
            .map(|run| listed.iter().copied().filter(|word| fits(run, word)).collect())
            .collect();
        if fillings(&Vec::from_iter(&runs), options) != 1 {
            return Err(VerifyError::SeveralFillings);
        }
    }
    runs.sort_by_key(|run| (run.is_down, run.number));
    Ok(runs)
}

/// Up to two. `options` has the words that each run can still take.
fn fillings(runs: &[&Run], options: Vec<Vec<&[String]>>) -> usize {
    let Some(next) = (0..runs.len()).min_by_key(|&at| options[at].len()) else { return 1 };
    let others = || (0..runs.len()).filter(|&at| at != next);
    let mut count = 0;
    for &word in &options[next] {
        let narrowed = |at: usize| {
            let shared = runs[at].cells.iter().enumerate().find_map(|(own, cell)| {
                Some((own, runs[next].cells.iter().position(|other| other == cell)?))
            });
            let agrees = |other: &&[String]| {
                *other != word && shared.is_none_or(|(own, its)| other[own] == word[its])
            };
            options[at].iter().copied().filter(agrees).collect()
        };
        count += fillings(
            &Vec::from_iter(others().map(|at| runs[at])),
            others().map(narrowed).collect(),
        );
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
    }
}

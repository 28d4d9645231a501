//! Proves a grid from its letters alone, sharing no code with the design or the filling.

use crate::puzzles::words::{Blocklist, sound};

const MIN_RUN: usize = 3;
/// An American grid has at most this many answers, at any size.
const MAX_AMERICAN_RUNS: usize = 84;
const ENDINGS: [&str; 6] = ["s", "es", "ed", "ing", "er", "ly"];

/// What is claimed of one answer.
pub struct Claimed<'a> {
    pub cells: &'a [String],
    pub text: &'a str,
    pub clue: Option<&'a str>,
    /// The user's own words are theirs to answer for.
    pub is_given: bool,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Fault {
    Lopsided,
    InPieces,
    ShortRun,
    UncrossedLetter,
    TooManyAnswers,
    /// A run is no answer, or an answer has no run.
    StrayRun,
    SameStem,
    ClueHoldsAnswer,
    BlockedWord,
}

/// Lists the cells of each stretch of letters across and down, even of one letter.
fn stretches(size: usize, cells: &[String]) -> Vec<Vec<usize>> {
    let mut found = Vec::new();
    for line in 0..size {
        let across = Vec::from_iter(line * size..(line + 1) * size);
        let down = Vec::from_iter((line..size * size).step_by(size));
        for line in [across, down] {
            let parts = line.split(|&cell| cells[cell].is_empty());
            found.extend(parts.filter(|part| !part.is_empty()).map(<[usize]>::to_vec));
        }
    }
    found
}

/// Lists the cells of each run. `cells` has the letters row by row, with an empty text for black.
pub fn runs_of(size: usize, cells: &[String]) -> Vec<Vec<usize>> {
    stretches(size, cells).into_iter().filter(|stretch| stretch.len() > 1).collect()
}

fn is_one_piece(size: usize, cells: &[String]) -> bool {
    let mut is_left: Vec<_> = cells.iter().map(|cell| !cell.is_empty()).collect();
    let mut waiting = Vec::from_iter(is_left.iter().position(|&is_white| is_white));
    while let Some(cell) = waiting.pop() {
        if std::mem::take(&mut is_left[cell]) {
            let (row, column) = (cell / size, cell % size);
            let beside = [
                (row.wrapping_sub(1), column),
                (row + 1, column),
                (row, column.wrapping_sub(1)),
                (row, column + 1),
            ];
            let within = beside.into_iter().filter(|&(row, column)| row < size && column < size);
            waiting.extend(within.map(|(row, column)| row * size + column));
        }
    }
    !is_left.contains(&true)
}

fn verify_pattern(size: usize, cells: &[String], is_american: bool) -> Result<(), Fault> {
    let stretches = stretches(size, cells);
    let has = |length: usize| stretches.iter().any(|stretch| stretch.len() == length);
    if cells.iter().zip(cells.iter().rev()).any(|(a, b)| a.is_empty() != b.is_empty()) {
        Err(Fault::Lopsided)
    } else if !is_one_piece(size, cells) {
        Err(Fault::InPieces)
    } else if has(MIN_RUN - 1) {
        Err(Fault::ShortRun)
    } else if is_american && has(1) {
        Err(Fault::UncrossedLetter)
    } else if is_american && stretches.len() > MAX_AMERICAN_RUNS {
        Err(Fault::TooManyAnswers)
    } else {
        Ok(())
    }
}

/// Whether `long` is `short` itself, or `short` with an ending.
fn grows_from(short: &str, long: &str) -> bool {
    let ending_after = |start: &str, endings: &[&str]| {
        long.strip_prefix(start).is_some_and(|rest| endings.contains(&rest))
    };
    short == long
        || short.len() >= MIN_RUN
            && (ending_after(short, &ENDINGS)
                || short
                    .strip_suffix('e')
                    .is_some_and(|start| ending_after(start, &["ed", "ing", "er"]))
                || short
                    .strip_suffix('y')
                    .is_some_and(|start| ending_after(start, &["ies", "ied"])))
}

fn verify_answers(answers: &[Claimed<'_>], blocklist: &Blocklist) -> Result<(), Fault> {
    let sounds: Vec<_> = answers.iter().map(|answer| sound(answer.text)).collect();
    for (index, answer) in answers.iter().enumerate() {
        if !answer.is_given && blocklist.contains(&sounds[index]) {
            return Err(Fault::BlockedWord);
        }
        let clue = answer.clue.unwrap_or("").split(|sign: char| !sign.is_alphanumeric());
        let clue: Vec<_> = clue.map(sound).collect();
        for (other, other_sound) in sounds.iter().enumerate() {
            if answer.is_given && answers[other].is_given {
                continue;
            }
            let is_twin =
                answer.cells == answers[other].cells || grows_from(&sounds[index], other_sound);
            if other != index && is_twin {
                return Err(Fault::SameStem);
            }
            if clue.contains(other_sound) {
                return Err(Fault::ClueHoldsAnswer);
            }
        }
    }
    Ok(())
}

/// Checks a square grid, whose `cells` are as for [`runs_of`], against the answers claimed for it.
pub fn verify(
    size: usize,
    cells: &[String],
    is_american: bool,
    answers: &[Claimed<'_>],
    blocklist: &Blocklist,
) -> Result<(), Fault> {
    verify_pattern(size, cells, is_american)?;
    let letters = |run: &Vec<usize>| Vec::from_iter(run.iter().map(|&cell| &cells[cell]));
    let mut read: Vec<_> = runs_of(size, cells).iter().map(letters).collect();
    let mut claimed: Vec<_> = answers.iter().map(|answer| Vec::from_iter(answer.cells)).collect();
    read.sort();
    claimed.sort();
    if read != claimed {
        return Err(Fault::StrayRun);
    }
    verify_answers(answers, blocklist)
}

//! Makes a sudoku of every size, variant and level.

use std::sync::Arc;
use std::time::Instant;

use rayon::prelude::*;

use super::puzzle::unique_solution;
use super::v1::{Grid, Layout, Params, SIZES, Variant, levels, variants};
use crate::random::Digest;

/// Returns the parameters of every size, variant and level, with the levels in rising order.
fn all_params() -> Vec<Params> {
    let mut all = Vec::new();
    for size in SIZES {
        for variant in variants(size) {
            let layout = Arc::new(Layout::regular(size, variant));
            for level in levels(size, variant) {
                all.push(Params { variant, level, layout: layout.clone(), lexicon: None });
            }
        }
    }
    all
}

#[test]
fn every_level_is_made_proven_symmetric_and_above_the_one_before() {
    let all = all_params();
    let puzzles: Vec<_> = all.par_iter().map(|params| params.make(Digest(7)).unwrap()).collect();
    for (params, (grid, grading)) in all.iter().zip(&puzzles) {
        assert_eq!(unique_solution(grid).unwrap(), grid.answer);
        assert!(grading.is_solved && grading.level == params.level);
        let is_given = || grid.givens.iter().map(|&digit| digit > 0);
        assert!(is_given().eq(is_given().rev()));
    }
    for ((_, before), (_, after)) in puzzles.iter().zip(&puzzles[1..]) {
        if before.level < after.level {
            assert!(before.score < after.score);
        }
    }
}

#[test]
fn a_turned_mirrored_and_relabelled_puzzle_is_the_same_one() {
    let params = all_params().into_iter().find(|params| params.layout.size == 9).unwrap();
    let (grid, _) = params.make(Digest(1)).unwrap();
    let changed = |from: fn(usize) -> usize| {
        let moved = |digits: &[u8]| (0..81).map(|cell| digits[from(cell)] * 7 % 10).collect();
        Grid::plain(Variant::Classic, grid.layout.clone(), moved(&grid.givens), moved(&grid.answer))
    };
    assert_eq!(changed(|cell| cell % 9 * 9 + 8 - cell / 9).fingerprint(), grid.fingerprint());
    assert_eq!(changed(|cell| cell / 9 * 9 + 8 - cell % 9).fingerprint(), grid.fingerprint());
    assert_ne!(params.make(Digest(2)).unwrap().0.fingerprint(), grid.fingerprint());
}

struct Sample {
    score: f64,
    givens: usize,
    milliseconds: f64,
}

/// Prints each level's scores, givens and time. The steps between levels were read from this.
#[test]
#[ignore = "a measurement"]
fn survey() {
    const COUNT: usize = 60;
    for params in all_params() {
        let measure = |seed: usize| {
            let began = Instant::now();
            let (grid, grading) = params.make(Digest(seed as u64))?;
            unique_solution(&grid).unwrap();
            let milliseconds = began.elapsed().as_secs_f64() * 1000.0;
            Some(Sample { score: grading.score, givens: grid.given_count(), milliseconds })
        };
        print!("{:2} {:7} {:8} ", params.layout.size, params.variant.name(), params.level.name());
        let samples: Option<Vec<_>> = (0..COUNT).into_par_iter().map(measure).collect();
        let Some(mut samples) = samples else {
            println!("none");
            continue;
        };
        samples.sort_by(|a, b| a.score.total_cmp(&b.score));
        let scores = [1, 3, 5, 7, 9].map(|tenth| samples[tenth * COUNT / 10].score);
        let givens = samples.iter().map(|sample| sample.givens).sum::<usize>() / COUNT;
        let times = || samples.iter().map(|sample| sample.milliseconds);
        let mean = times().sum::<f64>() / COUNT as f64;
        let max = times().fold(0.0, f64::max);
        println!("scores {scores:?}, {givens} givens, {mean:.1} ms, at most {max:.0}");
    }
}

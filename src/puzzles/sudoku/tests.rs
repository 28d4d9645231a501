//! Every size, variant and level.

use std::sync::Arc;
use std::time::Instant;

use rayon::prelude::*;

use super::puzzle::claim;
use super::v1::{Grid, Layout, Params, SIZES, Variant, levels, variants};
use crate::random::Digest;

fn orders() -> Vec<Params> {
    let mut orders = Vec::new();
    for (size, variant) in
        SIZES.into_iter().flat_map(|size| variants(size).into_iter().map(move |one| (size, one)))
    {
        let layout = Arc::new(Layout::regular(size, variant));
        let order = |level| Params { variant, level, layout: layout.clone(), lexicon: None };
        orders.extend(levels(size, variant).into_iter().map(order));
    }
    orders
}

#[test]
fn every_level_is_made_proven_symmetric_and_above_the_one_before() {
    let made: Vec<_> =
        orders().par_iter().map(|order| (order.level, order.make(Digest(7)).unwrap())).collect();
    for (level, (grid, grading)) in &made {
        assert_eq!(claim(grid).unwrap(), grid.answer);
        assert!(grading.is_solved && grading.level == *level);
        assert!(
            grid.givens.iter().map(|&digit| digit > 0).eq(grid
                .givens
                .iter()
                .rev()
                .map(|&digit| digit > 0))
        );
    }
    for pair in made.windows(2).filter(|pair| pair[0].0 < pair[1].0) {
        assert!(pair[0].1.1.score < pair[1].1.1.score);
    }
}

#[test]
fn a_turned_mirrored_and_relabelled_puzzle_is_the_same_one() {
    let order = orders().into_iter().find(|order| order.layout.size == 9).unwrap();
    let (grid, _) = order.make(Digest(1)).unwrap();
    let changed = |from: fn(usize) -> usize| {
        let moved = |digits: &[u8]| (0..81).map(|cell| digits[from(cell)] * 7 % 10).collect();
        Grid::plain(Variant::Classic, grid.layout.clone(), moved(&grid.givens), moved(&grid.answer))
    };
    assert_eq!(changed(|cell| cell % 9 * 9 + 8 - cell / 9).fingerprint(), grid.fingerprint());
    assert_eq!(changed(|cell| cell / 9 * 9 + 8 - cell % 9).fingerprint(), grid.fingerprint());
    assert_ne!(order.make(Digest(2)).unwrap().0.fingerprint(), grid.fingerprint());
}

/// Prints each level's scores, givens and time. The steps between levels were read from this.
#[test]
#[ignore = "a measurement"]
fn survey() {
    const COUNT: usize = 60;
    for order in orders() {
        let measure = |seed: usize| {
            let began = Instant::now();
            let (grid, grading) = order.make(Digest(seed as u64))?;
            claim(&grid).unwrap();
            Some((grading.score, grid.given_count(), began.elapsed().as_secs_f64() * 1000.0))
        };
        print!("{:2} {:7} {:8} ", order.layout.size, order.variant.name(), order.level.name());
        let Some(mut all) = (0..COUNT).into_par_iter().map(measure).collect::<Option<Vec<_>>>()
        else {
            println!("none");
            continue;
        };
        all.sort_by(|a, b| a.0.total_cmp(&b.0));
        let scores = [1, 3, 5, 7, 9].map(|tenth| all[tenth * COUNT / 10].0);
        let givens = all.iter().map(|one| one.1).sum::<usize>() / COUNT;
        let mean = all.iter().map(|one| one.2).sum::<f64>() / COUNT as f64;
        let most = all.iter().map(|one| one.2).fold(0.0, f64::max);
        println!("scores {scores:?}, {givens} givens, {mean:.1} ms, at most {most:.0}");
    }
}

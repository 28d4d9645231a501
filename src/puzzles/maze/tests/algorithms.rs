//! Each algorithm is the one that it claims to be.

use std::collections::HashMap;

use super::*;

fn dead_ends(board: &Board, open: &[bool]) -> usize {
    (0..board.graph.cells() as u32)
        .filter(|&cell| board.graph.passages(cell, open).count() == 1)
        .count()
}

/// The shares are from Walter Pullen's table at astrolog.org/labyrnth/algrithm.htm. Prim with a
/// wall list has a few points more than his 30%, and growing-tree lies between it and the
/// backtracker.
#[test]
fn dead_end_shares_match_the_published_ones() {
    let board = board(Grid::Square, 100, 100);
    let shares = [
        (Algorithm::Backtracker, 9.0..11.0),
        (Algorithm::HuntAndKill, 9.0..12.5),
        (Algorithm::Division, 21.0..25.0),
        (Algorithm::Wilson, 28.0..30.5),
        (Algorithm::Kruskal, 29.0..31.5),
        (Algorithm::Prim, 31.0..34.0),
        (Algorithm::GrowingTree, 12.0..25.0),
    ];
    for (algorithm, expected) in shares {
        let total: usize = (0..5)
            .map(|seed| dead_ends(&board, &unsteered(&board, method(algorithm), seed).open))
            .sum();
        // Five mazes of 10,000 cells have 500 cells to each per cent.
        let share = total as f64 / 500.0;
        assert!(expected.contains(&share), "{algorithm:?}: {share}%");
    }
}

#[test]
fn wilson_draws_all_192_mazes_equally_often_and_kruskal_does_not() {
    let board = board(Grid::Square, 3, 3);
    let chi_squared = |algorithm: Algorithm| {
        let mut counts = HashMap::new();
        let mut stream = Digest(1).stream();
        for _ in 0..192 * 400 {
            let mut open = board.uncarved();
            algorithm.carve(&board.graph, None, &mut open, &mut stream);
            *counts.entry(open).or_insert(0.0) += 1.0;
        }
        assert_eq!(counts.len(), 192);
        counts.values().map(|count: &f64| (count - 400.0) * (count - 400.0) / 400.0).sum::<f64>()
    };
    // With 191 degrees of freedom, a fair draw passes 257 once in a thousand.
    assert!(chi_squared(Algorithm::Wilson) < 257.0);
    assert!(chi_squared(Algorithm::Kruskal) > 257.0);
}

#[test]
fn straightness_straightens_on_every_grid() {
    for (_, grid) in Grid::ALL {
        let board = board(grid, 30, 30);
        // This is the mean square of how far four steps along the route lead.
        let stride = |straightness| {
            let method =
                Method { straightness: Some(straightness), ..method(Algorithm::Backtracker) };
            let routes = (0..6).map(|seed| unsteered(&board, method, seed).route);
            let centres: Vec<_> = routes.flatten().map(|cell| board.graph.centre(cell)).collect();
            centres.windows(5).map(|five| (five[4] - five[0]).hypot2().min(16.0)).sum::<f64>()
                / centres.len() as f64
        };
        assert!(stride(0.0) < stride(0.5) && stride(0.5) < stride(1.0), "{grid:?}");
    }
}

#[test]
fn braid_opens_its_share_of_dead_ends() {
    let board = board(Grid::Square, 40, 40);
    let dead_ends_left = |braid| {
        dead_ends(&board, &unsteered(&board, Method { braid, ..method(Algorithm::Prim) }, 3).open)
    };
    assert!(dead_ends_left(0.25).abs_diff(dead_ends_left(0.0) * 3 / 4) <= 2);
    assert_eq!(dead_ends_left(1.0), 0);
}

#[test]
fn the_random_stream_never_changes() {
    let mut stream = Digest(42).with_text("maze").stream();
    let mut items = [0, 1, 2, 3, 4, 5];
    let first = [stream.below(1000), stream.below(1000), stream.below(7)];
    stream.shuffle(&mut items);
    assert_eq!((first, items), ([283, 979, 6], [0, 2, 4, 1, 5, 3]));
}

//! Simulated solvers, which share no formula with the score, and the study of the two.

use rayon::prelude::*;

use super::super::v1::graph::Graph;
use super::*;
use crate::geometry::distance;
use crate::puzzles::{Difficulty, Level, Levels, PlanContext};
use crate::random::Stream;
use crate::shape::ShapeChoice;

#[derive(Clone, Copy)]
enum Solver {
    /// Takes the exit that ends nearest the goal, with a little noise.
    Greedy,
    Random,
}

/// What was measured of one maze.
struct Sample {
    /// The work that its score stands for.
    work: f64,
    /// The mean steps of the greedy and the random solver, each from the start and from the finish.
    costs: [[f64; 2]; 2],
}

/// Returns whether all that lies beyond a step ends within `sight` cells, short of the goal.
fn is_seen_to_fail(graph: &Graph, open: &[bool], [from, to, goal]: [u32; 3], sight: u32) -> bool {
    let mut onward = graph.passages(to, open).filter(|exit| exit.to != from);
    to != goal
        && sight > 0
        && onward.all(|exit| is_seen_to_fail(graph, open, [to, exit.to, goal], sight - 1))
}

/// Counts the steps of a pencil that backs out of dead ends and sees three cells ahead.
fn steps(
    solver: Solver,
    graph: &Graph,
    open: &[bool],
    [start, goal]: [u32; 2],
    stream: &mut Stream,
) -> usize {
    let mut way = vec![start];
    let mut seen = vec![false; graph.cells()];
    let mut steps = 0;
    while let Some(&cell) = way.last()
        && cell != goal
    {
        seen[cell as usize] = true;
        let is_worth_it =
            |&to: &u32| !seen[to as usize] && !is_seen_to_fail(graph, open, [cell, to, goal], 3);
        let choices =
            graph.passages(cell, open).map(|exit| exit.to).filter(is_worth_it).map(|to| {
                let pull = match solver {
                    Solver::Greedy => distance(graph.centre(to), graph.centre(goal)),
                    Solver::Random => 0.0,
                };
                (pull + stream.fraction(), to)
            });
        match choices.min_by(|a, b| a.0.total_cmp(&b.0)) {
            Some((_, to)) => way.push(to),
            None => {
                way.pop();
            }
        }
        steps += 1;
    }
    steps
}

/// Carves a maze, and has each solver solve it `runs` times from each end.
fn measure(board: &Board, method: Method, seed: u64, runs: usize) -> Sample {
    let carving = unsteered(board, method, seed);
    let mut stream = Digest(seed).with(1).stream();
    let ends = [carving.route[0], carving.route[carving.route.len() - 1]];
    let costs = [Solver::Greedy, Solver::Random].map(|solver| {
        [ends, [ends[1], ends[0]]].map(|ends| {
            let all =
                (0..runs).map(|_| steps(solver, &board.graph, &carving.open, ends, &mut stream));
            all.sum::<usize>() as f64 / runs as f64
        })
    });
    Sample { work: carving.score.work(), costs }
}

/// Returns ranks centred on zero: how many values are lower than each, less how many are higher.
fn ranks(values: &[f64]) -> Vec<f64> {
    let rank =
        |value: &f64| values.iter().map(|other| f64::from(other.total_cmp(value) as i8)).sum();
    values.iter().map(rank).collect()
}

/// Returns Spearman's correlation of the score with each solver's cost from the easier end.
fn correlations(samples: &[Sample]) -> [f64; 2] {
    let scores = ranks(&Vec::from_iter(samples.iter().map(|sample| sample.work)));
    [0, 1].map(|solver| {
        let costs = ranks(&Vec::from_iter(
            samples.iter().map(|sample| sample.costs[solver][0].min(sample.costs[solver][1])),
        ));
        let dot = |a: &[f64], b: &[f64]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f64>();
        dot(&scores, &costs) / (dot(&scores, &scores) * dot(&costs, &costs)).sqrt()
    })
}

/// Returns the correlations over mazes of random grids, sizes and algorithms.
fn mixed(count: u64, runs: usize) -> [f64; 2] {
    let sample = |seed: u64| {
        let mut stream = Digest(seed).with_text("mixed").stream();
        let grid = stream.pick(&Grid::ALL).1;
        let across = 6 + stream.below(35) as u32;
        let method = Method {
            braid: *stream.pick(&[0.0, 0.0, 0.3]),
            ..method(stream.pick(&Algorithm::ALL).1)
        };
        measure(&board(grid, across, across), method, seed, runs)
    };
    correlations(&(0..count).into_par_iter().map(sample).collect::<Vec<_>>())
}

fn at_one_size(algorithms: &[Algorithm], count: u64, runs: usize) -> Vec<Sample> {
    let board = board(Grid::Square, 20, 20);
    let sample = |seed: u64| {
        measure(&board, method(algorithms[seed as usize % algorithms.len()]), seed, runs)
    };
    (0..count).into_par_iter().map(sample).collect()
}

/// Returns the means of the four numbers in `Sample::costs`, in their order.
fn mean_costs(algorithm: Algorithm, count: u64, runs: usize) -> [f64; 4] {
    let samples = at_one_size(&[algorithm], count, runs);
    [(0, 0), (0, 1), (1, 0), (1, 1)].map(|(solver, end)| {
        samples.iter().map(|sample| sample.costs[solver][end]).sum::<f64>() / count as f64
    })
}

#[test]
fn the_score_ranks_mazes_as_the_solvers_do() {
    assert!(mixed(150, 10).iter().all(|&rho| rho > 0.8));
    let all = Algorithm::ALL.map(|(_, algorithm)| algorithm);
    assert!(correlations(&at_one_size(&all, 160, 20)).iter().all(|&rho| rho > 0.55));
}

#[test]
fn both_solvers_put_the_levels_in_order() {
    let shapes = [
        "heart", "fish", "cat", "star", "tree", "whale", "cake", "car", "apple", "ghost", "house",
        "egg",
    ];
    let costs = |level: Level| {
        let settings = Settings {
            count: 14,
            difficulty: Difficulty::Rising,
            sizing: Sizing::Default,
            levels: Some(Levels::only(level)),
            grids: Grid::ALL.map(|grid| grid.1).into(),
            algorithms: vec![Algorithm::Auto],
            shapes: shapes
                .map(|name| ShapeChoice::Fixed(Outline::built_in(name).unwrap().into()))
                .into(),
            reveals: Vec::new(),
            straightness: None,
            braid: 0.0,
            trails: Default::default(),
            lexicon: crate::puzzles::words::Lexicon::newest("en"),
            has_bank: false,
            has_clues: false,
            cap: None,
            large_print: None,
        };
        let context = PlanContext {
            page: (612.0, 792.0).into(),
            per_page: 1,
            pupils: [None].into(),
            numbers: Vec::new(),
        };
        let schedule = Schedule::new(&settings, &context).unwrap();
        let aims = schedule.aims();
        let cost = |params: &Params| {
            let terms = Terms {
                aim: aims.of(params),
                seed: Digest(1),
                taken: &Default::default(),
                token_room: &|_, _, _| 0.0,
            };
            let SizedDraft { board, draft: Draft { carving, .. }, .. } =
                params.draft(terms).unwrap();
            let ends = [carving.route[0], carving.route[carving.route.len() - 1]];
            let stream = &mut Digest(2).stream();
            [Solver::Greedy, Solver::Random].map(|solver| {
                (0..10)
                    .map(|_| steps(solver, &board.graph, &carving.open, ends, stream))
                    .sum::<usize>()
            })
        };
        schedule.all().par_iter().map(cost).reduce(|| [0; 2], |a, b| [a[0] + b[0], a[1] + b[1]])
    };
    let [easy, medium, hard] = [Level::Easy, Level::Medium, Level::Hard].map(costs);
    for solver in 0..2 {
        assert!(3 * easy[solver] < 2 * medium[solver] && 3 * medium[solver] < 2 * hard[solver]);
    }
}

#[test]
fn auto_costs_both_solvers_more_from_either_end() {
    let auto = mean_costs(Algorithm::Auto, 80, 10);
    for plain in [Algorithm::Backtracker, Algorithm::Prim] {
        assert!(
            auto.iter().zip(mean_costs(plain, 80, 10)).all(|(auto, plain)| *auto > plain),
            "{plain:?}"
        );
    }
}

#[test]
#[ignore = "prints the figures in docs/difficulty.md; run with `cargo study`"]
fn study() {
    println!("| mazes | goal-seeking | random |\n|---|---|---|");
    let all = Algorithm::ALL.map(|(_, algorithm)| algorithm);
    let rows = [
        ("all grids and algorithms, 6 to 40 across, a third braided", mixed(1000, 200)),
        ("20x20 square, all algorithms", correlations(&at_one_size(&all, 1000, 200))),
        (
            "20x20 square, backtracker",
            correlations(&at_one_size(&[Algorithm::Backtracker], 1000, 200)),
        ),
        ("20x20 square, prim", correlations(&at_one_size(&[Algorithm::Prim], 1000, 200))),
        ("20x20 square, auto", correlations(&at_one_size(&[Algorithm::Auto], 1000, 200))),
    ];
    for (name, [greedy, random]) in rows.iter() {
        println!("| {name} | {greedy:.2} | {random:.2} |");
    }
    println!(
        "\n| 20x20 square | goal-seeking, from start | from finish | random, from start | from finish |\n|---|---|---|---|---|"
    );
    for algorithm in [Algorithm::Auto, Algorithm::Backtracker, Algorithm::Prim] {
        println!(
            "| {} | {} |",
            algorithm.name(),
            mean_costs(algorithm, 1000, 50).map(|cost| format!("{cost:.0}")).join(" | ")
        );
    }
}

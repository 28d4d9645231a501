//! A maze for questions. Every fork has two ways on, each with a cell for its answer. Wrong ways
//! run deep and have questions of their own, and half the right ways head away from the finish, so
//! the eye alone gains little.

use super::super::board::Board;
use super::super::paths::ShortestPaths;
use super::super::{Carving, Score};
use super::tree::Tree;
use super::{Exercise, Forks, Quiz, Token, Trail};
use crate::geometry::distance;
use crate::random::{Digest, Stream};
use crate::sorting::Sort;

/// The route has a fork for every so many of the maze's cells.
const CELLS_PER_FORK: usize = 10;
/// A route that is asked for more forks still needs this many cells for each.
pub const MIN_CELLS_PER_FORK: usize = 6;
const MIN_FORKS: usize = 2;
/// A wrong way that leaves the route should run this many cells deep.
const WRONG_WAY_DEPTH: usize = 5;
/// Each way from a fork that is not on the route should run this many cells deep.
const SIDE_WAY_DEPTH: usize = 2;
/// The search tries this many rewirings for each of the maze's cells.
const MOVES_PER_CELL: usize = 40;
/// The cost of a fork that cannot carry a question. Every other fault costs less.
const UNUSABLE_COST: usize = 12;
/// The cost of each fork too many or too few on the route.
const FORK_COUNT_COST: usize = 5;
/// The same, if the spec or the list of questions says how many there should be.
const ASKED_FORK_COUNT_COST: usize = 9;
/// The cost of each tempting wrong way too many or too few. A wrong way is tempting if it starts
/// nearer to the finish than the right way does.
const TEMPTING_COST: usize = 2;
/// The chance that a move is kept although it raises the cost by one.
const UPHILL_CHANCE: f64 = 0.12;

/// What is wrong with a maze for questions.
struct Faults {
    /// How many forks cannot carry a question.
    unusable: usize,
    /// The total cost of all faults.
    cost: usize,
}

/// `to_finish` has each cell's straight distance from the finish.
fn faults(tree: &Tree<'_>, to_finish: &[f64], forks: Forks) -> Faults {
    let cells = to_finish.len();
    let mut unusable = tree.ways(tree.finish);
    let mut missing_depth = 0;
    let mut route_forks = 0_usize;
    let mut tempting = 0_usize;
    for cell in (0..cells as u32).filter(|&cell| tree.is_fork(cell)) {
        // A question has only two answers, and a cell that holds one has no room for a fork.
        unusable += tree.ways(cell) - 2;
        let right = tree.next_on_route(cell);
        route_forks += usize::from(right.is_some());
        for to in tree.onward(cell) {
            unusable += usize::from(tree.is_fork(to));
            match right {
                None => missing_depth += tree.missing_depth(to, SIDE_WAY_DEPTH),
                Some(right) if to != right => {
                    missing_depth += tree.missing_depth(to, WRONG_WAY_DEPTH);
                    tempting += usize::from(to_finish[to as usize] < to_finish[right as usize]);
                }
                Some(_) => {}
            }
        }
    }
    unusable += MIN_FORKS.saturating_sub(route_forks);
    let (wanted_forks, count_cost) = match forks {
        Forks::BySize => ((cells / CELLS_PER_FORK).max(MIN_FORKS), FORK_COUNT_COST),
        Forks::UpTo(count) => {
            (count.min(cells / MIN_CELLS_PER_FORK).max(MIN_FORKS), ASKED_FORK_COUNT_COST)
        }
        Forks::Exactly(count) => (count, ASKED_FORK_COUNT_COST),
    };
    let cost = UNUSABLE_COST * unusable
        + missing_depth
        + count_cost * route_forks.abs_diff(wanted_forks)
        + TEMPTING_COST * tempting.abs_diff(route_forks.div_ceil(2));
    let has_wrong_count = matches!(forks, Forks::Exactly(count) if count != route_forks);
    Faults { unusable: unusable + usize::from(has_wrong_count), cost }
}

/// Decides whether to keep a move. It must win one draw for each point that it adds to the cost.
fn accepts(cost: usize, next_cost: usize, stream: &mut Stream) -> bool {
    for _ in cost..next_cost {
        if !stream.chance(UPHILL_CHANCE) {
            return false;
        }
    }
    true
}

/// Rewires a maze until it suits questions. Returns `None` if it never does.
pub fn shape_for_questions(
    board: &Board,
    first: Carving,
    forks: Forks,
    seed: Digest,
) -> Option<Carving> {
    let stream = &mut seed.with_text("forks").stream();
    let ends = [*first.route.first()?, *first.route.last()?];
    let mut tree = Tree::new(&board.graph, first.open, ends);
    let mut next = tree.clone();
    let finish = board.graph.centre(ends[1]);
    let to_finish: Vec<_> =
        board.graph.centres.iter().map(|&centre| distance(centre, finish)).collect();
    let mut on_loop = Vec::new();
    let mut cost = usize::MAX;
    let mut best: Option<(usize, Vec<bool>)> = None;
    for _ in 0..MOVES_PER_CELL * board.graph.cells() {
        let Some(rewiring) = tree.pick_rewiring(&mut on_loop, stream) else { continue };
        next.set_rewired(&tree, rewiring);
        let Faults { unusable, cost: next_cost } = faults(&next, &to_finish, forks);
        if !accepts(cost, next_cost, stream) {
            continue;
        }
        std::mem::swap(&mut tree, &mut next);
        cost = next_cost;
        if unusable == 0 && best.as_ref().is_none_or(|(best_cost, _)| cost < *best_cost) {
            best = Some((cost, tree.open.clone()));
        }
        if cost == 0 {
            break;
        }
    }
    let (_, open) = best?;
    let paths = ShortestPaths::new(&board.graph, &open, ends[0]);
    let route = paths.route(ends[1]);
    let score = Score::of(paths.work(&board.graph, &route).easier());
    Some(Carving {
        fingerprint: Carving::fingerprint(board, &open, first.ends),
        open,
        route,
        score,
        ..first
    })
}

/// Puts a question at each fork, and an answer on each way on.
pub fn ask(quiz: &Quiz, board: &Board, carving: &Carving, seed: Digest) -> Exercise {
    let stream = &mut seed.with_text("questions").stream();
    let tree = Tree::new(
        &board.graph,
        carving.open.clone(),
        [carving.route[0], carving.route[carving.route.len() - 1]],
    );
    let mut forks = ShortestPaths::new(&board.graph, &carving.open, carving.route[0]).order;
    forks.retain(|&cell| tree.is_fork(cell));
    // The route's forks come first, in its order.
    forks.order_by_key(|&cell| tree.next_on_route(cell).is_none());

    let mut exercise = Exercise::new(Trail::Quiz(quiz.clone()), board.grid.corridor() / 2.0);
    exercise.forks.reserve_exact(forks.len());
    exercise.tokens.reserve_exact(2 * forks.len());
    for (&cell, mut question) in forks.iter().zip(quiz.deal(forks.len(), stream)) {
        let on_route = tree.next_on_route(cell);
        let ways: Vec<_> = tree.onward(cell).collect();
        // This is drawn even where the route makes it needless, since later draws depend on it.
        let random_way = *stream.pick(&ways);
        let right = on_route.unwrap_or(random_way);
        question.wrong = vec![stream.pick(&question.wrong).clone()];
        for to in ways {
            let text = if to == right { &question.answer } else { &question.wrong[0] };
            let is_right = Some(to) == on_route;
            exercise.tokens.push(Token {
                cell: to,
                centre: board.graph.centre(to),
                text: text.clone(),
                place: 0,
                is_right,
            });
        }
        if on_route.is_some() {
            exercise.answer.push(question.answer.clone());
        }
        exercise.forks.push(super::Fork { cell, centre: board.graph.centre(cell), question });
    }
    // Tokens go in reading order, so that selecting a page's text does not give the answer away.
    exercise.tokens.order_by_key(|token| token.cell);
    exercise
}

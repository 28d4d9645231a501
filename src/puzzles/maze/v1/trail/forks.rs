//! A maze for questions. Every fork has two ways on, each with a cell for its answer. Wrong ways
//! run deep and have questions of their own, and half the right ways head away from the finish, so
//! the eye alone gains little.

use super::super::board::Board;
use super::super::graph::Graph;
use super::super::paths::ShortestPaths;
use super::super::{Carving, Score};
use super::{Exercise, Forks, Quiz, Token, Trail};
use crate::geometry::distance;
use crate::random::{Digest, Stream};

/// The route has a fork for every so many of the maze's cells.
const CELLS_PER_FORK: usize = 10;
/// A route that is asked for more forks still needs this many cells for each.
pub const MIN_CELLS_PER_FORK: usize = 6;
const MIN_FORKS: usize = 2;
/// A wrong way that leaves the route should run this many cells deep.
const WRONG_WAY_DEPTH: u32 = 5;
/// Each way from a fork that is not on the route should run this many cells deep.
const SIDE_WAY_DEPTH: u32 = 2;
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

/// A maze without loops, seen from its start.
struct Tree<'a> {
    graph: &'a Graph,
    open: Vec<bool>,
    paths: ShortestPaths,
    route: Vec<u32>,
}

impl<'a> Tree<'a> {
    fn new(graph: &'a Graph, open: Vec<bool>, [start, finish]: [u32; 2]) -> Self {
        let paths = ShortestPaths::new(graph, &open, start);
        Self { graph, route: paths.route(finish), open, paths }
    }

    fn ends(&self) -> [u32; 2] {
        [self.route[0], self.route[self.route.len() - 1]]
    }

    /// Returns the cells that `cell` leads to, away from the start.
    fn onward(&self, cell: u32) -> impl Iterator<Item = u32> {
        let before = self.paths.before(cell);
        self.graph.passages(cell, &self.open).map(|exit| exit.to).filter(move |&to| to != before)
    }

    fn is_fork(&self, cell: u32) -> bool {
        self.onward(cell).nth(1).is_some()
    }

    /// Returns the cell after `cell` on the route, or `None` if it is the finish or off the route.
    fn next_on_route(&self, cell: u32) -> Option<u32> {
        let next_index = self.paths.length[cell as usize] as usize;
        let next = *self.route.get(next_index)?;
        if self.route[next_index - 1] == cell { Some(next) } else { None }
    }

    /// Returns how many forks cannot carry a question, and the total cost of all faults.
    fn faults(&self, forks: Forks) -> (usize, usize) {
        let finish = self.ends()[1];
        let to_finish = |cell| distance(self.graph.centre(cell), self.graph.centre(finish));
        let mut unusable = self.onward(finish).count();
        let mut missing_depth = 0;
        let mut route_forks = 0_usize;
        let mut tempting = 0_usize;
        for &cell in self.paths.order.iter().filter(|&&cell| self.is_fork(cell)) {
            // A question has only two answers, and a cell that holds one has no room for a fork.
            unusable += self.onward(cell).skip(2).count()
                + self.onward(cell).filter(|&to| self.is_fork(to)).count();
            let right = self.next_on_route(cell);
            let wanted_depth = if right.is_some() { WRONG_WAY_DEPTH } else { SIDE_WAY_DEPTH };
            for to in self.onward(cell).filter(|&to| Some(to) != right) {
                missing_depth +=
                    wanted_depth.saturating_sub(self.paths.depth[to as usize]) as usize;
                if right.is_some_and(|right| to_finish(to) < to_finish(right)) {
                    tempting += 1;
                }
            }
            if right.is_some() {
                route_forks += 1;
            }
        }
        unusable += MIN_FORKS.saturating_sub(route_forks);
        let cells = self.graph.cells();
        let by_size = (cells / CELLS_PER_FORK).max(MIN_FORKS);
        let (wanted_forks, count_cost) = match forks {
            Forks::BySize => (by_size, FORK_COUNT_COST),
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
        (unusable + usize::from(has_wrong_count), cost)
    }

    /// Opens a random wall, and closes a random passage on the loop that this makes. Returns `None`
    /// if the link that it picks is open already.
    fn rewired(&self, stream: &mut Stream) -> Option<Self> {
        let link = stream.below(self.open.len());
        if self.open[link] {
            return None;
        }
        // Walking back from both sides of the wall, until they meet, traces the loop.
        let mut ends = self.graph.links[link];
        let mut on_loop = Vec::new();
        while ends[0] != ends[1] {
            ends.sort_by_key(|&cell| self.paths.length[cell as usize]);
            on_loop.push(ends[1]);
            ends[1] = self.paths.before(ends[1]);
        }
        let cell = *on_loop.get(stream.below(on_loop.len()))?;
        let closed = self
            .graph
            .passages(cell, &self.open)
            .find(|exit| exit.to == self.paths.before(cell))?;
        let mut open = self.open.clone();
        open[link] = true;
        open[closed.link as usize] = false;
        Some(Self::new(self.graph, open, self.ends()))
    }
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
    let mut cost = usize::MAX;
    let mut best: Option<(usize, Vec<bool>)> = None;
    for _ in 0..MOVES_PER_CELL * board.graph.cells() {
        let Some(next) = tree.rewired(stream) else { continue };
        let (unusable, next_cost) = next.faults(forks);
        if !accepts(cost, next_cost, stream) {
            continue;
        }
        tree = next;
        cost = next_cost;
        if unusable == 0 && best.as_ref().is_none_or(|(best_cost, _)| cost < *best_cost) {
            best = Some((cost, tree.open.clone()));
        }
        if cost == 0 {
            break;
        }
    }
    let (_, best_open) = best?;
    let Tree { open, paths, route, .. } = Tree::new(&board.graph, best_open, ends);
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
    let mut forks: Vec<_> =
        tree.paths.order.iter().copied().filter(|&cell| tree.is_fork(cell)).collect();
    // The route's forks come first, in its order.
    forks.sort_by_key(|&cell| tree.next_on_route(cell).is_none());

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
    exercise.tokens.sort_by_key(|token| token.cell);
    exercise
}

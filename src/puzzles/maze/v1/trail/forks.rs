//! A maze for questions. Every fork has two ways on, each with a cell for its answer. Wrong ways
//! run deep and have questions of their own, and half the right ways head away from the finish, so
//! the eye alone gains little.

use super::super::board::Board;
use super::super::graph::Graph;
use super::super::paths::ShortestPaths;
use super::super::{Carving, Score};
use super::{Exercise, Quiz, Token, Trail};
use crate::geometry::distance;
use crate::random::{Digest, Stream};

/// The route has a fork for every so many of the maze's cells.
const CELLS_PER_FORK: usize = 10;
const MIN_FORKS: usize = 2;
/// A wrong way should run this many cells deep.
const DEPTH: u32 = 5;
const MOVES_PER_CELL: usize = 40;
/// What a fork that cannot carry a question costs. All else costs less.
const UNUSABLE: usize = 12;
/// The share of moves that are kept although they cost one more.
const RESTLESSNESS: f64 = 0.12;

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

    fn onward(&self, cell: u32) -> impl Iterator<Item = u32> {
        let before = self.paths.before(cell);
        self.graph.passages(cell, &self.open).map(|exit| exit.to).filter(move |&to| to != before)
    }

    fn is_fork(&self, cell: u32) -> bool {
        self.onward(cell).nth(1).is_some()
    }

    fn next_on_route(&self, cell: u32) -> Option<u32> {
        let place = self.paths.length[cell as usize] as usize;
        self.route.get(place).copied().filter(|_| self.route.get(place - 1) == Some(&cell))
    }

    /// How many forks cannot carry a question, and the cost of all that is amiss.
    fn faults(&self) -> (usize, usize) {
        let finish = self.ends()[1];
        let mut unusable = self.onward(finish).count();
        let mut cost = 0;
        let mut forks = 0_usize;
        let mut tempting = 0_usize;
        for &cell in self.paths.order.iter().filter(|&&cell| self.is_fork(cell)) {
            unusable += self.onward(cell).skip(2).count()
                + self.onward(cell).filter(|&to| self.is_fork(to)).count();
            let right = self.next_on_route(cell);
            let wanted = if right.is_some() { DEPTH } else { 2 };
            for to in self.onward(cell).filter(|&to| Some(to) != right) {
                cost += wanted.saturating_sub(self.paths.depth[to as usize]) as usize;
                let gap = |cell| distance(self.graph.centre(cell), self.graph.centre(finish));
                tempting += usize::from(right.is_some_and(|right| gap(to) < gap(right)));
            }
            forks += usize::from(right.is_some());
        }
        unusable += MIN_FORKS.saturating_sub(forks);
        let wanted = (self.graph.cells() / CELLS_PER_FORK).max(MIN_FORKS);
        (
            unusable,
            UNUSABLE * unusable
                + cost
                + 5 * forks.abs_diff(wanted)
                + 2 * tempting.abs_diff(forks.div_ceil(2)),
        )
    }

    /// Opens a wall, and closes a passage on the loop that this makes.
    fn rewired(&self, stream: &mut Stream) -> Option<Self> {
        let link = Some(stream.below(self.open.len())).filter(|&link| !self.open[link])?;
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

/// Rewires a maze until it suits questions. `None` if it never does.
pub fn shape_for_questions(board: &Board, first: Carving, seed: Digest) -> Option<Carving> {
    let stream = &mut seed.with_text("forks").stream();
    let ends = [*first.route.first()?, *first.route.last()?];
    let mut tree = Tree::new(&board.graph, first.open, ends);
    let mut cost = usize::MAX;
    let mut best: Option<(usize, Vec<bool>)> = None;
    for _ in 0..MOVES_PER_CELL * board.graph.cells() {
        let Some(next) = tree.rewired(stream) else { continue };
        let (unusable, own) = next.faults();
        if !(cost..own).all(|_| stream.chance(RESTLESSNESS)) {
            continue;
        }
        tree = next;
        cost = own;
        if unusable == 0 && best.as_ref().is_none_or(|best| cost < best.0) {
            best = Some((cost, tree.open.clone()));
        }
        if cost == 0 {
            break;
        }
    }
    let Tree { open, paths, route, .. } = Tree::new(&board.graph, best?.1, ends);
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
    forks.sort_by_key(|&cell| tree.next_on_route(cell).is_none());

    let mut exercise = Exercise::new(Trail::Quiz(quiz.clone()), board.grid.corridor() / 2.0);
    exercise.forks.reserve_exact(forks.len());
    exercise.tokens.reserve_exact(2 * forks.len());
    for (&cell, mut question) in forks.iter().zip(quiz.deal(forks.len(), stream)) {
        let on_route = tree.next_on_route(cell);
        let ways: Vec<_> = tree.onward(cell).collect();
        let right = on_route.unwrap_or(*stream.pick(&ways));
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
        exercise.answer.extend(on_route.map(|_| question.answer.clone()));
        exercise.forks.push(super::Fork { cell, centre: board.graph.centre(cell), question });
    }
    // In reading order, so that selecting a page's text does not give the answer away.
    exercise.tokens.sort_by_key(|token| token.cell);
    exercise
}

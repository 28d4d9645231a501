//! Proves a maze from its walls alone. It shares no code or tables with the carvers or the
//! solver, so that a fault in those cannot hide here.

mod forks;
mod spelling;

use super::v1::Exercise;
use super::v1::mesh::Edge;

pub use spelling::Letters;

/// A maze as it will be drawn, and what is claimed of it.
#[derive(Clone, Copy)]
pub struct Claim<'a> {
    pub cells: usize,
    pub edges: &'a [Edge],
    /// Whether a wall stands on each edge.
    pub walls: &'a [bool],
    pub route: &'a [u32],
    /// Whether the route ends inside the maze, with no gate.
    pub ends_inside: bool,
    pub may_loop: bool,
    pub letters: Option<Letters<'a>>,
    pub questions: Option<&'a Exercise>,
}

#[derive(Debug, PartialEq, Eq)]
pub enum VerifyError {
    Unreachable,
    Loop,
    WrongGates,
    BrokenRoute,
    NotShortest,
    RudeWord,
    WrongFork,
}

/// The edges that have no wall.
struct Openings {
    /// The cells that open to the outside.
    gates: Vec<u32>,
    /// The pairs of joined cells. Each is listed once, with the lower cell first.
    passages: Vec<[usize; 2]>,
}

/// Returns the indices of the edges that have no wall. The processor cannot predict whether a wall
/// stands, so this does not branch on it.
fn open_edges(claim: Claim<'_>) -> Vec<usize> {
    let mut open = vec![0; claim.walls.len()];
    let mut count = 0;
    for (edge, &stands) in claim.walls.iter().enumerate() {
        open[count] = edge;
        count += usize::from(!stands);
    }
    open.truncate(count);
    open
}

impl Openings {
    fn new(claim: Claim<'_>) -> Self {
        let mut gates = Vec::new();
        // A passage may be made of several edges. To spot repeats, each cell has a linked list of
        // its passages to higher cells: `latest` has the heads, and `earlier` has the links. All lists
        // end in a false first passage, so that an empty one is no special case.
        let mut passages = Vec::with_capacity(claim.cells + 1);
        let mut latest = vec![0; claim.cells];
        let mut earlier = Vec::with_capacity(claim.cells + 1);
        passages.push([usize::MAX; 2]);
        earlier.push(0);
        for edge in open_edges(claim) {
            let edge = &claim.edges[edge];
            let [a, b] = edge.cells;
            if edge.is_outline() {
                gates.push(a);
                continue;
            }
            let pair = [a.min(b) as usize, a.max(b) as usize];
            let mut known = latest[pair[0]];
            while earlier[known] != 0 && passages[known][1] != pair[1] {
                known = earlier[known];
            }
            if passages[known][1] != pair[1] {
                earlier.push(latest[pair[0]]);
                latest[pair[0]] = passages.len();
                passages.push(pair);
            }
        }
        passages.remove(0);
        gates.sort_unstable();
        gates.dedup();
        Self { gates, passages }
    }
}

/// Checks a claim, and returns the number of dead ends.
pub fn prove(claim: Claim<'_>) -> Result<usize, VerifyError> {
    let Openings { gates, passages } = Openings::new(claim);
    if !is_one_piece(claim.cells, &passages) {
        return Err(VerifyError::Unreachable);
    }
    if passages.len() >= claim.cells && !claim.may_loop {
        return Err(VerifyError::Loop);
    }

    let &[start, .., finish] = claim.route else { return Err(VerifyError::BrokenRoute) };
    let mut wanted = if claim.ends_inside { vec![start] } else { vec![start, finish] };
    wanted.sort_unstable();
    if gates != wanted {
        return Err(VerifyError::WrongGates);
    }
    let steps = steps_along(claim, &passages);
    if start == finish || steps + 1 != claim.route.len() {
        return Err(VerifyError::BrokenRoute);
    }
    if claim.may_loop && fewest_steps(claim.cells, &passages, start, finish) < steps {
        return Err(VerifyError::NotShortest);
    }
    if let Some(letters) = claim.letters
        && !letters.are_clean(&exits(claim.cells, &passages), claim.route)
    {
        return Err(VerifyError::RudeWord);
    }
    if let Some(exercise) = claim.questions
        && !forks::have_one_right_way(exercise, &exits(claim.cells, &passages), claim.route)
    {
        return Err(VerifyError::WrongFork);
    }
    Ok(dead_ends(claim.cells, &passages, start, finish))
}

/// Counts the cells that have only one exit. The start and the finish each count as an exit.
fn dead_ends(cells: usize, passages: &[[usize; 2]], start: u32, finish: u32) -> usize {
    let mut exit_counts = vec![0_u32; cells];
    for &cell in passages.as_flattened().iter().chain(&[start as usize, finish as usize]) {
        exit_counts[cell] += 1;
    }
    exit_counts.iter().filter(|&&count| count == 1).count()
}

/// Counts the route's steps that go through a passage. A cell that is visited twice keeps only its
/// later number, which leaves a step uncounted.
fn steps_along(claim: Claim<'_>, passages: &[[usize; 2]]) -> usize {
    // This is not within one of any step's number.
    const OFF_ROUTE: i64 = -2;
    let mut step_at = vec![OFF_ROUTE; claim.cells];
    for (step, &cell) in (0..).zip(claim.route) {
        step_at[cell as usize] = step;
    }
    passages.iter().filter(|[a, b]| (step_at[*a] - step_at[*b]).abs() == 1).count()
}

/// Returns the cells that each cell's passages lead to.
fn exits(cells: usize, passages: &[[usize; 2]]) -> Vec<Vec<usize>> {
    let mut exits = vec![Vec::new(); cells];
    for &[a, b] in passages {
        exits[a].push(b);
        exits[b].push(a);
    }
    exits
}

/// Returns whether the passages connect all the cells, by union-find.
fn is_one_piece(cells: usize, passages: &[[usize; 2]]) -> bool {
    let mut leader = Vec::from_iter(0..cells);
    let mut pieces = cells;
    for &[first, second] in passages {
        let a = find_root(&mut leader, first);
        let b = find_root(&mut leader, second);
        leader[a.max(b)] = a.min(b);
        pieces -= usize::from(a != b);
    }
    pieces == 1
}

/// Returns the cell that stands for the piece that holds `cell`, and shortens the way to it.
fn find_root(leader: &mut [usize], mut cell: usize) -> usize {
    // Most ways are this short, and a fixed number of steps needs no guess by the processor.
    let near = leader[leader[leader[cell]]];
    leader[cell] = near;
    cell = near;
    while leader[cell] != cell {
        leader[cell] = leader[leader[cell]];
        cell = leader[cell];
    }
    cell
}

/// Returns the steps of the shortest route, by breadth-first search.
fn fewest_steps(cells: usize, passages: &[[usize; 2]], start: u32, finish: u32) -> usize {
    let mut ways: Vec<_> = passages.iter().flat_map(|&[a, b]| [[a, b], [b, a]]).collect();
    ways.sort_unstable();
    let mut steps = vec![usize::MAX; cells];
    steps[start as usize] = 0;
    let mut waiting = std::collections::VecDeque::from([start as usize]);
    while let Some(cell) = waiting.pop_front() {
        let first_way = ways.partition_point(|way| way[0] < cell);
        for &[_, to] in ways[first_way..].iter().take_while(|way| way[0] == cell) {
            if steps[to] == usize::MAX {
                steps[to] = steps[cell] + 1;
                waiting.push_back(to);
            }
        }
    }
    steps[finish as usize]
}

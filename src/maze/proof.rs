//! Proves a maze from its walls alone. It shares no code or tables with the carvers or the
//! solver, so that a fault in those cannot hide here.

use super::mesh::Edge;

/// A maze as it will be drawn, and what is claimed of it.
#[derive(Clone, Copy)]
pub struct Claim<'a> {
    pub cells: usize,
    pub edges: &'a [Edge],
    /// For each edge, whether a wall stands on it.
    pub walls: &'a [bool],
    pub route: &'a [u32],
    /// Whether the route ends inside the maze, with no gate.
    pub ends_inside: bool,
    pub may_loop: bool,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Flaw {
    Unreachable,
    Loop,
    WrongGates,
    BrokenRoute,
    NotShortest,
}

/// Returns the number of dead ends.
pub fn prove(claim: Claim<'_>) -> Result<usize, Flaw> {
    let (mut gates, mut passages) = (Vec::new(), Vec::with_capacity(claim.cells));
    let mut exits = vec![0_u32; claim.cells];
    // A door may be made of several edges, so each cell remembers the doors it has.
    let (mut last_door, mut earlier_door) =
        (vec![usize::MAX; claim.cells], Vec::with_capacity(claim.cells));
    for (edge, _) in claim.edges.iter().zip(claim.walls).filter(|(_, wall)| !**wall) {
        let [a, b] = edge.cells;
        if edge.is_outline() {
            gates.push(a);
            continue;
        }
        let pair = [a.min(b) as usize, a.max(b) as usize];
        let mut door = last_door[pair[0]];
        while door != usize::MAX && passages[door] != pair {
            door = earlier_door[door];
        }
        if door == usize::MAX {
            earlier_door.push(std::mem::replace(&mut last_door[pair[0]], passages.len()));
            passages.push(pair);
            pair.iter().for_each(|&cell| exits[cell] += 1);
        }
    }
    if !is_one_piece(claim.cells, &passages) {
        return Err(Flaw::Unreachable);
    }
    if passages.len() >= claim.cells && !claim.may_loop {
        return Err(Flaw::Loop);
    }
    let (Some(&start), Some(&finish)) = (claim.route.first(), claim.route.last()) else {
        return Err(Flaw::BrokenRoute);
    };
    let mut wanted = if claim.ends_inside { vec![start] } else { vec![start, finish] };
    wanted.sort_unstable();
    gates.sort_unstable();
    gates.dedup();
    if gates != wanted {
        return Err(Flaw::WrongGates);
    }
    // A cell visited twice keeps only its later number, which leaves a step uncounted.
    let mut step_at = vec![-2_i64; claim.cells];
    claim.route.iter().zip(0..).for_each(|(&cell, step)| step_at[cell as usize] = step);
    let steps = passages.iter().filter(|[a, b]| (step_at[*a] - step_at[*b]).abs() == 1).count();
    if start == finish || steps + 1 != claim.route.len() {
        return Err(Flaw::BrokenRoute);
    }
    if claim.may_loop && fewest_steps(claim.cells, &passages, start, finish) < steps {
        return Err(Flaw::NotShortest);
    }
    exits[start as usize] += 1;
    exits[finish as usize] += 1;
    Ok(exits.iter().filter(|&&count| count == 1).count())
}

fn is_one_piece(cells: usize, passages: &[[usize; 2]]) -> bool {
    let (mut leader, mut pieces) = (Vec::from_iter(0..cells), cells);
    for pair in passages {
        let [a, b] = pair.map(|mut cell| {
            while leader[cell] != cell {
                leader[cell] = leader[leader[cell]];
                cell = leader[cell];
            }
            cell
        });
        leader[a.max(b)] = a.min(b);
        pieces -= usize::from(a != b);
    }
    pieces == 1
}

fn fewest_steps(cells: usize, passages: &[[usize; 2]], start: u32, finish: u32) -> usize {
    let mut ways: Vec<_> = passages.iter().flat_map(|&[a, b]| [[a, b], [b, a]]).collect();
    ways.sort_unstable();
    let mut steps = vec![usize::MAX; cells];
    steps[start as usize] = 0;
    let mut waiting = std::collections::VecDeque::from([start as usize]);
    while let Some(cell) = waiting.pop_front() {
        let own = &ways[ways.partition_point(|way| way[0] < cell)..];
        for &[_, to] in own.iter().take_while(|way| way[0] == cell) {
            if steps[to] == usize::MAX {
                steps[to] = steps[cell] + 1;
                waiting.push_back(to);
            }
        }
    }
    steps[finish as usize]
}

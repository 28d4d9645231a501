//! Counts a puzzle's solutions by search. It uses nothing that makes or grades a puzzle.

use crate::puzzles::simple::VerifyError;

/// The values that a cell may still have, in which value `v` is bit `v`.
pub type Options = u16;

/// A puzzle that would take more guesses than this counts as unproven.
const MAX_GUESSES: usize = 200_000;
const MAX_RULE_CELLS: usize = 30;

/// A clue, or a rule of the game, that binds some cells.
pub trait Rule {
    fn cells(&self) -> &[usize];

    /// Takes away options of its cells that cannot be right, and never one that can. If each cell
    /// has one option and they break the rule, it must leave some cell with none.
    fn narrow(&self, options: &mut [Options]);
}

#[derive(Clone)]
struct State {
    options: Vec<Options>,
    /// When each cell last changed, and when each rule was last used.
    changed: Vec<u32>,
    used: Vec<u32>,
    time: u32,
}

impl State {
    fn set(&mut self, cell: usize, options: Options) {
        self.time += 1;
        self.options[cell] = options;
        self.changed[cell] = self.time;
    }

    /// Uses the rules until they change nothing, and says whether every cell has an option left.
    fn settle(&mut self, rules: &[impl Rule]) -> bool {
        let mut buffer = [0; MAX_RULE_CELLS];
        loop {
            let start = self.time;
            for (index, rule) in rules.iter().enumerate() {
                let cells = rule.cells();
                if cells.iter().all(|&cell| self.changed[cell] <= self.used[index]) {
                    continue;
                }
                self.used[index] = self.time;
                for (own, &cell) in buffer.iter_mut().zip(cells) {
                    *own = self.options[cell];
                }
                rule.narrow(&mut buffer[..cells.len()]);
                for (&own, &cell) in buffer.iter().zip(cells) {
                    if own == 0 {
                        return false;
                    } else if own != self.options[cell] {
                        self.set(cell, own);
                    }
                }
            }
            if self.time == start {
                return true;
            }
        }
    }
}

/// Returns each cell's value, if exactly one way of filling them keeps all the rules.
pub fn only_solution(options: Vec<Options>, rules: &[impl Rule]) -> Result<Vec<u8>, VerifyError> {
    let first =
        State { changed: vec![1; options.len()], used: vec![0; rules.len()], time: 1, options };
    let mut waiting = vec![first];
    let mut solution = None;
    for _ in 0..MAX_GUESSES {
        let Some(mut state) = waiting.pop() else {
            return solution.ok_or(VerifyError("it has no solution"));
        };
        if !state.settle(rules) {
            continue;
        }
        let open = state.options.iter().enumerate().filter(|(_, own)| !own.is_power_of_two());
        let Some((cell, &own)) = open.min_by_key(|(_, own)| own.count_ones()) else {
            let values = state.options.iter().map(|own| own.trailing_zeros() as u8).collect();
            if solution.replace(values).is_some() {
                return Err(VerifyError("it has more than one solution"));
            }
            continue;
        };
        let guess = 1 << own.trailing_zeros();
        let mut otherwise = state.clone();
        otherwise.set(cell, own & !guess);
        state.set(cell, guess);
        waiting.extend([otherwise, state]);
    }
    Err(VerifyError("its solutions could not be counted"))
}

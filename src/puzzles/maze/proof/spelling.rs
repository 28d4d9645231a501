//! Proves that a trail's letters spell no blocked word, from the walls and the letters alone. It
//! shares only the blocklist with the code that lays them.

use crate::geometry::{distance, unit};
use crate::puzzles::maze::v1::Token;
use crate::puzzles::words::{Blocklist, Prefix, sound};
use crate::sorting::Sort;

/// Letters are neighbours within this distance of each other, in cells.
const NEIGHBOURS: f64 = 1.5;
/// A letter is in line with others if it is less than this far from their line, in cells.
const IN_LINE: f64 = 0.1;

#[derive(Clone, Copy)]
pub struct Letters<'a> {
    pub tokens: &'a [Token],
    pub blocklist: &'a Blocklist,
}

/// Letters that were read one after another, and could begin a blocked word.
struct Run {
    tokens: Vec<usize>,
    prefix: Prefix,
}

impl Letters<'_> {
    /// Returns whether no blocked word can be read, either on a walk through the maze or in a
    /// straight line. `exits` has the cells that each cell's passages lead to.
    pub fn are_clean(&self, exits: &[Vec<usize>], route: &[u32]) -> bool {
        let mut token_in = vec![None; exits.len()];
        for (index, token) in self.tokens.iter().enumerate() {
            token_in[token.cell as usize] = Some(index);
        }
        let answer: Vec<_> = route.iter().filter_map(|&cell| token_in[cell as usize]).collect();
        let walked = self.next_on_walks(exits, &token_in, route[0] as usize);
        let neighbours = self.neighbours();
        !self.spell_any(&answer, &|run| walked[run[run.len() - 1]].clone())
            && !self.spell_any(&answer, &|run| self.next_in_line(run, &neighbours))
    }

    /// Returns the neighbours of a run's last token that are in line with its first two.
    fn next_in_line(&self, run: &[usize], neighbours: &[Vec<usize>]) -> Vec<usize> {
        let mut next = neighbours[run[run.len() - 1]].clone();
        if let [first, second, ..] = *run {
            let [from, to] = [first, second].map(|token| self.tokens[token].centre);
            next.retain(|&token| {
                (self.tokens[token].centre - from).cross(unit(to - from)).abs() < IN_LINE
            });
        }
        next
    }

    /// Returns whether any run spells a blocked word, unless it is part of `answer`, read in either
    /// direction. `next` gives the tokens that can follow a run.
    fn spell_any(&self, answer: &[usize], next: &dyn Fn(&[usize]) -> Vec<usize>) -> bool {
        let sounds: Vec<_> = self.tokens.iter().map(|token| sound(&token.text)).collect();
        let extended = |run: &Run, token: usize| {
            let prefix = self.blocklist.after(run.prefix, &sounds[token])?;
            // A silent token, such as a hyphen, can neither start a run nor follow another.
            let is_pause = sounds[token].is_empty()
                && run.tokens.last().is_none_or(|&last| sounds[last].is_empty());
            if is_pause || run.tokens.contains(&token) {
                return None;
            }
            Some(Run { tokens: [&run.tokens[..], &[token]].concat(), prefix })
        };
        let empty = Run { tokens: Vec::new(), prefix: Prefix::EMPTY };
        let mut waiting: Vec<_> =
            (0..sounds.len()).filter_map(|token| extended(&empty, token)).collect();
        while let Some(run) = waiting.pop() {
            let is_run = |part: &[usize]| part == run.tokens || part.iter().rev().eq(&run.tokens);
            if self.blocklist.is_word(run.prefix) && !answer.windows(run.tokens.len()).any(is_run) {
                return true;
            }
            waiting.extend(next(&run.tokens).into_iter().filter_map(|token| extended(&run, token)));
        }
        false
    }

    /// Returns, for each token, those that a walk can meet next. In a maze without loops, a walk
    /// only leads away from the start.
    fn next_on_walks(
        &self,
        exits: &[Vec<usize>],
        token_in: &[Option<usize>],
        start: usize,
    ) -> Vec<Vec<usize>> {
        let mut next = vec![Vec::new(); self.tokens.len()];
        let is_tree = exits.iter().map(Vec::len).sum::<usize>() < 2 * exits.len();
        let origins: Vec<_> = if is_tree {
            vec![start]
        } else {
            self.tokens.iter().map(|token| token.cell as usize).collect()
        };
        let mut reached_from = vec![usize::MAX; exits.len()];
        for origin in origins {
            reached_from[origin] = origin;
            let mut waiting = vec![(origin, token_in[origin])];
            while let Some((cell, last)) = waiting.pop() {
                for &to in &exits[cell] {
                    if reached_from[to] == origin {
                        continue;
                    }
                    reached_from[to] = origin;
                    if let (Some(last), Some(met)) = (last, token_in[to]) {
                        next[last].push(met);
                    }
                    if is_tree || token_in[to].is_none() {
                        waiting.push((to, token_in[to].or(last)));
                    }
                }
            }
        }
        next
    }

    /// Returns, for each token, the others that are within `NEIGHBOURS` of it.
    fn neighbours(&self) -> Vec<Vec<usize>> {
        let centre = |token: usize| self.tokens[token].centre;
        let mut downward = Vec::from_iter(0..self.tokens.len());
        downward.order_by(|&a, &b| centre(a).y.total_cmp(&centre(b).y));
        let mut beside = vec![Vec::new(); self.tokens.len()];
        for (rank, &token) in downward.iter().enumerate() {
            let below = downward[rank + 1..]
                .iter()
                .take_while(|&&other| centre(other).y - centre(token).y <= NEIGHBOURS);
            for &other in
                below.filter(|&&other| distance(centre(token), centre(other)) <= NEIGHBOURS)
            {
                beside[token].push(other);
                beside[other].push(token);
            }
        }
        beside
    }
}

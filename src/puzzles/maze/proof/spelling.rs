//! Proves that a trail's letters spell no blocked word, from the walls and the letters alone. It
//! shares only the blocklist with the code that lays them.

use crate::geometry::{distance, unit};
use crate::puzzles::maze::v1::Token;
use crate::puzzles::words::{Blocklist, Prefix, sound};

/// In cells: letters are neighbours within this distance, and in line within the second.
const NEIGHBOURS: f64 = 1.5;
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
    /// `exits` has each cell's neighbours through its passages.
    pub fn are_clean(&self, exits: &[Vec<usize>], route: &[u32]) -> bool {
        let mut token_in = vec![None; exits.len()];
        for (at, token) in self.tokens.iter().enumerate() {
            token_in[token.cell as usize] = Some(at);
        }
        let word: Vec<_> = route.iter().filter_map(|&cell| token_in[cell as usize]).collect();
        let walked = self.next_on_walks(exits, &token_in, route[0] as usize);
        let beside = self.neighbours();
        let in_line = |run: &[usize]| {
            let mut next = beside[run[run.len() - 1]].clone();
            if let [first, second, ..] = *run {
                let [from, to] = [first, second].map(|at| self.tokens[at].centre);
                next.retain(|&at| {
                    (self.tokens[at].centre - from).cross(unit(to - from)).abs() < IN_LINE
                });
            }
            next
        };
        !self.spell_any(&word, &|run| walked[run[run.len() - 1]].clone())
            && !self.spell_any(&word, &in_line)
    }

    fn spell_any(&self, word: &[usize], next: &dyn Fn(&[usize]) -> Vec<usize>) -> bool {
        let sounds: Vec<_> = self.tokens.iter().map(|token| sound(&token.text)).collect();
        let longer = |run: &Run, at: usize| {
            let is_pause = sounds[at].is_empty()
                && run.tokens.last().is_none_or(|&last| sounds[last].is_empty());
            let prefix = self.blocklist.after(run.prefix, &sounds[at])?;
            (!is_pause && !run.tokens.contains(&at))
                .then(|| Run { tokens: [&run.tokens[..], &[at]].concat(), prefix })
        };
        let empty = Run { tokens: Vec::new(), prefix: Prefix::EMPTY };
        let mut waiting: Vec<_> = (0..sounds.len()).filter_map(|at| longer(&empty, at)).collect();
        while let Some(run) = waiting.pop() {
            let is_this = |part: &[usize]| part == run.tokens || part.iter().rev().eq(&run.tokens);
            if self.blocklist.is_word(run.prefix) && !word.windows(run.tokens.len()).any(is_this) {
                return true;
            }
            waiting.extend(next(&run.tokens).into_iter().filter_map(|at| longer(&run, at)));
        }
        false
    }

    /// For each token, those that a walk can meet next. Without loops, that is away from the start.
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
                    if std::mem::replace(&mut reached_from[to], origin) == origin {
                        continue;
                    }
                    if let Some((last, met)) = last.zip(token_in[to]) {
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

    fn neighbours(&self) -> Vec<Vec<usize>> {
        let centre = |at: usize| self.tokens[at].centre;
        let mut downward = Vec::from_iter(0..self.tokens.len());
        downward.sort_by(|&a, &b| centre(a).y.total_cmp(&centre(b).y));
        let mut beside = vec![Vec::new(); self.tokens.len()];
        for (rank, &one) in downward.iter().enumerate() {
            let below = downward[rank + 1..]
                .iter()
                .take_while(|&&at| centre(at).y - centre(one).y <= NEIGHBOURS);
            for &other in below.filter(|&&at| distance(centre(one), centre(at)) <= NEIGHBOURS) {
                beside[one].push(other);
                beside[other].push(one);
            }
        }
        beside
    }
}

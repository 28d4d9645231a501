//! Proves that every fork has a question with exactly one right way, and that those ways lead to
//! the finish. A sum is worked out afresh from its text.

use crate::puzzles::maze::v1::Exercise;
use crate::puzzles::questions::{Question, answers_sum};

fn is_answer(exercise: &Exercise, question: &Question, text: &str) -> bool {
    if exercise.has_user_questions() {
        text == question.answer
    } else {
        answers_sum(&question.text, text)
    }
}

/// Returns whether every fork has one right way, and those ways lead to the finish. `exits` has the
/// cells that each cell's passages lead to.
pub fn have_one_right_way(exercise: &Exercise, exits: &[Vec<usize>], route: &[u32]) -> bool {
    let text_in = |cell: usize| {
        exercise.tokens.iter().find(|token| token.cell as usize == cell).map(|token| &token.text)
    };
    // Each entry has a cell, the cell before it, and whether only right ways led there.
    let mut waiting = vec![(route[0] as usize, usize::MAX, true)];
    let mut arrives = false;
    while let Some((cell, before, is_all_right)) = waiting.pop() {
        arrives |= is_all_right && route.last() == Some(&(cell as u32));
        let ways: Vec<_> = exits[cell].iter().copied().filter(|&to| to != before).collect();
        let fork = exercise.forks.iter().find(|fork| fork.cell as usize == cell);
        let is_right = |to: usize| {
            let asked = fork.zip(text_in(to));
            ways.len() == 1
                || asked.is_some_and(|(fork, text)| is_answer(exercise, &fork.question, text))
        };
        let is_sound = ways.iter().all(|&to| text_in(to).is_some())
            && ways.iter().filter(|&&to| is_right(to)).count() == 1;
        if ways.len() > 1 && !is_sound {
            return false;
        }
        waiting.extend(ways.iter().map(|&to| (to, cell, is_all_right && is_right(to))));
    }
    arrives
}

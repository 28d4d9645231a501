//! Proves that every fork has a question with exactly one right way, and that those ways lead to
//! the finish. A sum is worked out afresh from its text.

use crate::puzzles::maze::v1::{Exercise, Question};

/// Works out a sum such as "3 + 4". Returns `None` if it is unreadable or has no whole answer.
fn evaluate(text: &str) -> Option<i64> {
    let [a, sign, b] = Vec::from_iter(text.split(' '))[..] else { return None };
    let a: i64 = a.parse().ok()?;
    let b: i64 = b.parse().ok()?;
    match sign {
        "+" => Some(a + b),
        "−" => Some(a - b),
        "×" => Some(a * b),
        _ => (a.checked_rem(b)? == 0).then(|| a / b),
    }
}

fn right_answer(exercise: &Exercise, question: &Question) -> Option<String> {
    if exercise.has_user_questions() {
        Some(question.answer.clone())
    } else {
        evaluate(&question.text).map(|answer| answer.to_string())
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
        let answer = fork.and_then(|fork| right_answer(exercise, &fork.question));
        let is_right =
            |to: usize| ways.len() == 1 || (answer.is_some() && text_in(to) == answer.as_ref());
        let is_sound = ways.iter().all(|&to| text_in(to).is_some())
            && ways.iter().filter(|&&to| is_right(to)).count() == 1;
        if ways.len() > 1 && !is_sound {
            return false;
        }
        waiting.extend(ways.iter().map(|&to| (to, cell, is_all_right && is_right(to))));
    }
    arrives
}

//! Checks a sum from its printed text alone.

/// A numerator and a denominator.
type Ratio = (i128, i128);

fn read(number: &str) -> Option<Ratio> {
    if let Some((above, below)) = number.split_once('/') {
        return Some((above.parse().ok()?, below.parse().ok()?));
    }
    let (whole, places) = number.split_once(['.', ',']).unwrap_or((number, ""));
    Some((format!("{whole}{places}").parse().ok()?, 10_i128.checked_pow(places.len() as u32)?))
}

fn is_true(equation: &str) -> Option<bool> {
    let [left, sign, right, "=", result] = Vec::from_iter(equation.split(' '))[..] else {
        return None;
    };
    let ((a, b), (c, d), (e, f)) = (read(left)?, read(right)?, read(result)?);
    let (above, below) = match sign {
        "+" => (a * d + c * b, b * d),
        "−" => (a * d - c * b, b * d),
        "×" => (a * c, b * d),
        "÷" => (a * d, b * c),
        _ => return None,
    };
    Some(below != 0 && above * f == e * below)
}

/// Whether a number is the answer to a sum such as "3 + 4" or "1/8 + ? = 1/2".
pub fn answers_sum(sum: &str, answer: &str) -> bool {
    let equation =
        if sum.contains('?') { sum.replace('?', answer) } else { format!("{sum} = {answer}") };
    is_true(&equation) == Some(true)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzles::questions::{Numbers, Operation, Sums, Task};
    use crate::random::Digest;

    #[test]
    fn planted_faults_are_caught() {
        for (sum, right, wrong) in [
            ("3 + 4", "7", "8"),
            ("1,5 × 4", "6", "0,6"),
            ("1/8 + ? = 1/2", "3/8", "3/4"),
            ("12 ÷ ? = 4", "3", "0"),
        ] {
            assert!(answers_sum(sum, right) && !answers_sum(sum, wrong), "{sum}");
        }
    }

    fn every_sort() -> Vec<Sums> {
        let mut all = Vec::new();
        for (_, operation) in Operation::ALL {
            for (_, numbers) in Numbers::ALL {
                for limit in [5, 10, 20, 100, 10_000] {
                    for (has_gap, is_advanced) in
                        [(false, false), (false, true), (true, false), (true, true)]
                    {
                        let task = Task::Operations(vec![operation], limit);
                        all.push(Sums {
                            task,
                            numbers,
                            has_gap,
                            is_advanced,
                            limits_slips: true,
                            decimal_mark: '.',
                        });
                    }
                }
            }
        }
        all
    }

    #[test]
    fn every_sort_of_sum_has_one_right_answer_and_keeps_to_its_limit() {
        for sums in every_sort() {
            let Task::Operations(_, limit) = sums.task else { unreachable!() };
            let mut stream = Digest(1).stream();
            for turn in 0..200 {
                let question = sums.question(turn, &mut stream);
                assert!(answers_sum(&question.text, &question.answer), "{question:?}");
                assert!(!question.wrong.is_empty(), "{question:?}");
                assert!(
                    !question.wrong.iter().any(|wrong| answers_sum(&question.text, wrong)),
                    "{question:?}"
                );
                let all =
                    format!("{} {} {}", question.text, question.answer, question.wrong.join(" "));
                let mut numbers = all.split(' ').filter_map(read);
                assert!(numbers.all(|(above, below)| above <= i128::from(limit) * below), "{all}");
            }
        }
    }
}

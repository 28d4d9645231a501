//! The teacher's own questions: a row for each, with its answer and perhaps wrong answers.

use std::sync::Arc;

use super::v1::Question;
use super::v1::sources::borrow_wrong_answers;
use crate::diagnostic::{Diagnostic, Source};
use crate::puzzles::words::sound;
use crate::read::rows::{self, Row};

const MAX_QUESTIONS: usize = 500;
const LONGEST_QUESTION: usize = 120;
const LONGEST_ANSWER: usize = 30;
/// Wrong answers may go on for this many columns after the last heading.
const UNHEADED: usize = 8;
const HELP: &str = "give each row a question, then its answer, then any wrong answers";

/// Headings in all languages, as they sound.
const QUESTION: &str = "question questions frage fragen pregunta domanda vraag pergunta";
const ANSWER: &str = "answer answers correct correctanswer rightanswer antwort respuesta reponse risposta antwoord resposta";
const WRONG: &str =
    "wrong incorrect false distractor option falsch incorrecta faux sbagliat fout errad";

/// The columns of the question, of its answer, and then of wrong answers.
fn headed(row: &Row) -> Option<Vec<usize>> {
    let find = |headings: &str| {
        row.cells.iter().position(|cell| headings.split(' ').any(|heading| heading == sound(cell)))
    };
    let main = [find(QUESTION)?, find(ANSWER)?];
    let is_wrong = |&at: &usize| match row.cell(Some(at)) {
        "" => at > main[0].max(main[1]),
        heading => WRONG.split(' ').any(|start| sound(heading).starts_with(start)),
    };
    let wrong = (0..row.cells.len() + UNHEADED).filter(is_wrong);
    Some(main.into_iter().chain(wrong).collect())
}

fn question(row: &Row, columns: &[usize]) -> Result<Question, Diagnostic> {
    let fault =
        |code, cause: String| Err(Diagnostic::error(code, cause).advise(HELP).at(&row.location));
    let cell = |column: &usize| row.cell(Some(*column)).to_owned();
    let text = rows::unnumbered(&cell(&columns[0])).to_owned();
    let answer = cell(&columns[1]);
    let wrong: Vec<_> = columns[2..].iter().map(cell).filter(|own| !own.is_empty()).collect();
    let is_long = |text: &String, most| text.chars().count() > most;
    if text.is_empty() || answer.is_empty() || row.is_unclosed {
        return fault("bad-question", "this row needs a question and its answer".to_owned());
    }
    if is_long(&text, LONGEST_QUESTION)
        || wrong.iter().chain([&answer]).any(|own| is_long(own, LONGEST_ANSWER))
    {
        return fault(
            "limit",
            format!(
                "a question can have at most {LONGEST_QUESTION} characters, and an answer {LONGEST_ANSWER}"
            ),
        );
    }
    if wrong.contains(&answer) {
        return fault("bad-question", format!("\"{answer}\" is both right and wrong here"));
    }
    Ok(Question { text, answer, wrong })
}

pub fn read(
    source: &Arc<Source>,
    warnings: &mut Vec<Diagnostic>,
) -> Result<Vec<Question>, Diagnostic> {
    let rows = rows::read(source, |_| false);
    let titles = rows.iter().take_while(|row| row.filled().count() == 1).count();
    let heading = rows.get(titles).and_then(headed);
    if heading.is_none() && titles < rows.len() {
        let skipped = |row: &Row| {
            Diagnostic::warning("row-skipped", "this row has no answer, and was read as a title")
                .advise(HELP)
                .at(&row.location)
        };
        warnings.extend(rows[..titles].iter().map(skipped));
    }
    let body = &rows[titles + usize::from(heading.is_some())..];
    let refuse =
        |code, cause: String| Diagnostic::error(code, cause).advise(HELP).at(&source.whole());
    if !(2..=MAX_QUESTIONS).contains(&body.len()) {
        return Err(refuse(
            "limit",
            format!(
                "{} must have from 2 to {MAX_QUESTIONS} questions, and has {}",
                source.name,
                body.len()
            ),
        ));
    }

    let columns = heading.unwrap_or_else(|| (0..10).collect());
    let mut all = body.iter().map(|row| question(row, &columns)).collect::<Result<Vec<_>, _>>()?;
    borrow_wrong_answers(&mut all);
    if all.iter().any(|question| question.wrong.is_empty()) {
        let cause = "all the answers are the same, so there is no wrong one";
        return Err(refuse("bad-question", cause.to_owned()));
    }
    Ok(all)
}

//! Reads a file of questions. Each row has a question, its answer and perhaps wrong answers.

use std::sync::Arc;

use super::v1::Question;
use super::v1::sources::borrow_wrong_answers;
use crate::diagnostic::{Diagnostic, Source};
use crate::puzzles::words::sound;
use crate::read::rows::{self, Row};

const MAX_QUESTIONS: usize = 500;
const MAX_QUESTION_LENGTH: usize = 120;
const MAX_ANSWER_LENGTH: usize = 30;
/// Wrong answers may go on for this many columns after the last heading.
const MAX_UNHEADED_COLUMNS: usize = 8;
/// This many columns are read from a file that has no headings.
const DEFAULT_COLUMNS: usize = 10;
const HELP: &str = "give each row a question, then its answer, then any wrong answers";

/// The headings in all languages, in the form that `sound` gives them.
const QUESTION: &str = "question questions frage fragen pregunta domanda vraag pergunta";
const ANSWER: &str = "answer answers correct correctanswer rightanswer antwort respuesta reponse risposta antwoord resposta";
const WRONG: &str =
    "wrong incorrect false distractor option falsch incorrecta faux sbagliat fout errad";

/// Reads a row as headings. Returns the columns of the question, of its answer, and then of the
/// wrong answers.
fn columns_from_headings(row: &Row) -> Option<Vec<usize>> {
    let find = |headings: &str| {
        row.cells.iter().position(|cell| headings.split(' ').any(|heading| heading == sound(cell)))
    };
    let question = find(QUESTION)?;
    let answer = find(ANSWER)?;
    let holds_wrong_answers = |&column: &usize| match row.cell(Some(column)) {
        "" => column > question.max(answer),
        heading => WRONG.split(' ').any(|start| sound(heading).starts_with(start)),
    };
    let mut columns = vec![question, answer];
    columns.extend((0..row.cells.len() + MAX_UNHEADED_COLUMNS).filter(holds_wrong_answers));
    Some(columns)
}

fn read_question(row: &Row, columns: &[usize]) -> Result<Question, Diagnostic> {
    let refuse =
        |code, cause: String| Err(Diagnostic::error(code, cause).advise(HELP).at(&row.location));
    let cell = |column: &usize| row.cell(Some(*column)).to_owned();
    let text = rows::unnumbered(&cell(&columns[0])).to_owned();
    let answer = cell(&columns[1]);
    let wrong: Vec<_> = columns[2..].iter().map(cell).filter(|text| !text.is_empty()).collect();
    if text.is_empty() || answer.is_empty() || row.is_unclosed {
        return refuse("bad-question", "this row needs a question and its answer".to_owned());
    }
    let has_long_answer =
        wrong.iter().chain([&answer]).any(|text| text.chars().count() > MAX_ANSWER_LENGTH);
    if text.chars().count() > MAX_QUESTION_LENGTH || has_long_answer {
        let cause = format!(
            "a question can have at most {MAX_QUESTION_LENGTH} characters, \
             and an answer {MAX_ANSWER_LENGTH}"
        );
        return refuse("limit", cause);
    }
    if wrong.contains(&answer) {
        return refuse("bad-question", format!("\"{answer}\" is both right and wrong here"));
    }
    Ok(Question { text, answer, wrong })
}

/// Skips the titles and the headings. Returns the columns to read, and the rows that are left.
fn columns_and_body<'a>(
    rows: &'a [Row],
    warnings: &mut Vec<Diagnostic>,
) -> (Vec<usize>, &'a [Row]) {
    let title_count = rows.iter().take_while(|row| row.filled().count() == 1).count();
    let (titles, body) = rows.split_at(title_count);
    if let Some(first) = body.first() {
        if let Some(columns) = columns_from_headings(first) {
            return (columns, &body[1..]);
        }
        // With no headings below it, a title may be a question that lacks its answer.
        for row in titles {
            let cause = "this row has no answer, and was read as a title";
            warnings.push(Diagnostic::warning("row-skipped", cause).advise(HELP).at(&row.location));
        }
    }
    ((0..DEFAULT_COLUMNS).collect(), body)
}

pub fn read(
    source: &Arc<Source>,
    warnings: &mut Vec<Diagnostic>,
) -> Result<Vec<Question>, Diagnostic> {
    let refuse =
        |code, cause: String| Err(Diagnostic::error(code, cause).advise(HELP).at(&source.whole()));
    let rows = rows::read(source, |_| false);
    let (columns, body) = columns_and_body(&rows, warnings);
    if !(2..=MAX_QUESTIONS).contains(&body.len()) {
        let cause = format!(
            "{} must have from 2 to {MAX_QUESTIONS} questions, and has {}",
            source.name,
            body.len()
        );
        return refuse("limit", cause);
    }

    let mut questions = Vec::with_capacity(body.len());
    for row in body {
        questions.push(read_question(row, &columns)?);
    }
    borrow_wrong_answers(&mut questions);
    if questions.iter().any(|question| question.wrong.is_empty()) {
        let cause = "all the answers are the same, so there is no wrong one";
        return refuse("bad-question", cause.to_owned());
    }
    Ok(questions)
}

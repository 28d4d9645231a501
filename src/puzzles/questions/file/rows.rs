//! Reads a sheet of questions in one layout. A row that could mark a right answer wrong is left out.

use super::forms::has_answers_among_options;
use super::key::{Form, without_letter};
use super::layout::{Choices, Layout};
use crate::puzzles::questions::v1::{Question, Value};
use crate::read::list::{Meaning, Role, has_digits};
use crate::read::sheet::{Ledger, Omission, Reason, Row, TITLES, has_label, most, unnumbered};

const MAX_QUESTION_LENGTH: usize = 120;
const MAX_ANSWER_LENGTH: usize = 30;
pub const HELP: &str = "give each row a question, then its answer, then any wrong answers";

const TITLE: Reason = Reason::warning("these rows have no answer, and were read as titles", HELP);
const INCOMPLETE: Reason =
    Reason::warning("these rows lack a question or its answer, and were left out", HELP);
const TOO_LONG: Reason = Reason::warning(
    "a question can have at most 120 characters and its answer 30, so these were left out",
    "shorten them",
);
const LONG_OPTION: Reason =
    Reason::warning("wrong answers of more than 30 characters were left out", "shorten them");
const NO_SUCH_OPTION: Reason = Reason::warning(
    "the answer to these questions is none of their options, so they were left out",
    "correct the answers; `answer_is` says whether they are texts, letters or numbers",
);
const ABOUT_OPTIONS: Reason = Reason::warning(
    "with an answer such as \"All of the above\" every way would be right, so these were left out",
    "give them one right answer",
);
const STRAY_COMMA: Reason = Reason::warning(
    "these rows seem to have a comma within a cell, and were left out",
    "put that cell between quotes (\")",
);
const RIGHT_AND_WRONG: Reason = Reason::warning(
    "these are given as both right and wrong, and count as right",
    "correct their rows",
);
const SAME_VALUE: Reason = Reason::warning(
    "these wrong answers are worth the same as the right one, but are printed as you gave them",
    "change them, unless the question asks for one way of writing it",
);
const PICTURE: Reason = Reason::warning(
    "these questions are printed without their pictures",
    "delete any that need the picture, or empty that cell",
);
const ALSO_RIGHT: Reason =
    Reason::remark("a fork has one right way, so these other right answers were left out");

/// A question, with any other answers that are right too.
pub type Read = (Question, Vec<String>);

struct RowReader<'a> {
    layout: &'a Layout<'a>,
    ledger: Ledger<'a>,
    options: Choices,
    wrong: Choices,
    /// Whether the options include the right answer, and are not all wrong.
    has_right_option: bool,
    is_numbered: bool,
    /// The column that links to a picture for each question.
    pictures: Option<usize>,
    /// How many cells a row has, if most have the same as the headings.
    usual_width: Option<usize>,
}

pub fn read(layout: &Layout<'_>) -> (Vec<Read>, Vec<Omission>) {
    let body = layout.body();
    let question = Role::Question.column(&layout.roles);
    let labelled = body.iter().map(|row| row.cell(question)).filter(|text| has_label(text));
    let width = layout.header().map(|header| header.cells.len());
    let mut reader = RowReader {
        layout,
        ledger: Ledger::new(layout.sheet),
        options: layout.choices(Role::Option),
        wrong: layout.choices(Role::Wrong),
        has_right_option: layout.form != Form::Text || has_answers_among_options(layout),
        // "3. Oktober" alone among the questions is not the third of a numbered list.
        is_numbered: labelled.enumerate().any(|(rank, text)| rank > 0 || text.starts_with("1.")),
        pictures: layout
            .header()
            .and_then(|header| header.cells.iter().position(|cell| Meaning::Picture.fits(cell))),
        usual_width: width.filter(|&width| !most(body, |row| row.cells.len() > width)),
    };
    let header = layout.header_index();
    for index in 0..header.unwrap_or(layout.start) {
        reader.ledger.omit_row(index, if header.is_some() { TITLES } else { TITLE });
    }
    let mut questions = Vec::new();
    for index in header.unwrap_or(layout.start)..layout.sheet.rows.len() {
        let row = &layout.sheet.rows[index];
        // A table of several pages repeats its headings.
        if layout.header().is_some_and(|header| header.cells == row.cells) {
            reader.ledger.take_row(index);
        } else if !reader.is_blank(row) {
            match reader.question(index) {
                Ok(read) => questions.push(read),
                Err(reason) => reader.ledger.omit_row(index, reason),
            }
        }
    }
    (questions, reader.ledger.close(header, |column| Role::why_unused(&layout.roles, column)))
}

impl RowReader<'_> {
    /// A template has rows with nothing but their number and a time limit.
    fn is_blank(&self, row: &Row) -> bool {
        let is_aside = |column: usize| self.layout.roles.get(column) == Some(&Role::Aside);
        row.cells.iter().enumerate().all(|(column, cell)| cell.is_empty() || is_aside(column))
    }

    fn question(&mut self, index: usize) -> Result<Read, Reason> {
        let row = self.ledger.row(index);
        let roles = &self.layout.roles;
        let text = row.cell(Role::Question.column(roles));
        let text = if self.is_numbered { unnumbered(text) } else { text };
        let (mut right, mut wrong) = self.answers(row)?;
        if text.is_empty() || right.is_empty() {
            return Err(INCOMPLETE);
        }
        if self.has_stray_comma(row, text) {
            return Err(STRAY_COMMA);
        }
        let answer = right.remove(0);
        if !wrong.is_empty() && is_about_options(&answer) {
            return Err(ABOUT_OPTIONS);
        }
        if text.chars().count() > MAX_QUESTION_LENGTH || answer.chars().count() > MAX_ANSWER_LENGTH
        {
            return Err(TOO_LONG);
        }

        let mut last = 0;
        for (column, role) in roles.iter().enumerate().take(row.cells.len()) {
            if matches!(role, Role::Question | Role::Answer) || self.is_choice(column) {
                self.ledger.take(index, column);
                last = column;
            }
        }
        for both in wrong.extract_if(.., |option| *option == answer || right.contains(option)) {
            self.ledger.omit(index, last, &both, RIGHT_AND_WRONG);
        }
        for long in wrong.extract_if(.., |option| option.chars().count() > MAX_ANSWER_LENGTH) {
            self.ledger.omit(index, last, &long, LONG_OPTION);
        }
        if let Some(column) = self.pictures.filter(|&column| !row.cell(column).is_empty()) {
            self.ledger.omit(index, column, text, PICTURE);
        }
        let value = Value::of(&answer);
        for option in
            wrong.iter().filter(|option| has_digits(option) && Value::of(option).equals(&value))
        {
            self.ledger.omit(index, last, &format!("{option} against {answer}"), SAME_VALUE);
        }
        for other in &right {
            self.ledger.omit(index, last, other, ALSO_RIGHT);
        }
        Ok((Question { text: text.to_owned(), answer, wrong }, right))
    }

    fn is_choice(&self, column: usize) -> bool {
        self.options.columns.contains(&column) || self.wrong.columns.contains(&column)
    }

    /// Returns a row's right answers and its wrong ones.
    fn answers(&self, row: &Row) -> Result<(Vec<String>, Vec<String>), Reason> {
        if self.layout.form == Form::Tick {
            return Ok(self.ticked(row));
        }
        let mut options = self.options.of(row);
        let has_options = options.iter().any(|option| !option.is_empty());
        let keys =
            Role::Answer.columns(&self.layout.roles).into_iter().map(|column| row.cell(column));
        let mut right = Vec::new();
        let mut chosen = Vec::new();
        for key in keys.filter(|key| !key.is_empty()) {
            let form = self.layout.form;
            if has_options && self.has_right_option {
                let by_text = || {
                    Form::Text
                        .resolve(key, &options)
                        .filter(|_| form == Form::Text || !form.could_be(key))
                };
                chosen.extend(form.resolve(key, &options).or_else(by_text).ok_or(NO_SUCH_OPTION)?);
            } else if form != Form::Text && form.could_be(key) && !self.layout.is_from_paragraphs {
                return Err(NO_SUCH_OPTION);
            } else {
                right.push(key.to_owned());
            }
        }
        let are_lettered = self.has_right_option
            && options.iter().all(|option| option.is_empty() || without_letter(option) != option);
        if are_lettered {
            options = options.iter().map(|option| without_letter(option).to_owned()).collect();
        }
        for index in chosen {
            right.push(std::mem::take(&mut options[index]));
        }
        options.extend(self.wrong.of(row));
        options.retain(|option| !option.is_empty());
        right.retain(|answer| !answer.is_empty());
        if !self.has_right_option && self.is_mistyped_option(&right, &options) {
            return Err(NO_SUCH_OPTION);
        }
        Ok((right, options))
    }

    /// Returns the headings of the columns that have a tick, and those of the others.
    fn ticked(&self, row: &Row) -> (Vec<String>, Vec<String>) {
        let (mut right, mut wrong) = (Vec::new(), Vec::new());
        for &column in &self.options.columns {
            let heading = self.layout.header().map(|header| header.cell(column).to_owned());
            let answers = if row.cell(column).is_empty() { &mut wrong } else { &mut right };
            answers.extend(heading.filter(|heading| !heading.is_empty()));
        }
        (right, wrong)
    }

    /// Where options come before their answer, one that is worth the same as it is no wrong answer.
    fn is_mistyped_option(&self, right: &[String], options: &[String]) -> bool {
        let answer = Role::Answer.column(&self.layout.roles);
        let is_equal = |option: &String| {
            right.iter().any(|right| right != option && Value::of(right).equals(&Value::of(option)))
        };
        self.options.columns.first().is_some_and(|&first| Some(first) < answer)
            && options.iter().any(is_equal)
    }

    /// Whether a comma in "What is 1,000 + 1?" seems to have moved the row's cells along.
    fn has_stray_comma(&self, row: &Row, question: &str) -> bool {
        let column = Role::Question.column(&self.layout.roles).unwrap_or(0);
        let later = &row.cells[column + 1..];
        let ends_later = !question.contains(['?', ':', '=', '.'])
            && later.iter().any(|cell| cell.ends_with('?') && cell.len() > 1);
        let is_thousands = |pair: &[String]| {
            let group = pair[1].bytes().take_while(u8::is_ascii_digit).count();
            pair[0].ends_with(|last: char| last.is_ascii_digit()) && group == 3
        };
        let is_too_wide = self
            .usual_width
            .is_some_and(|width| row.cells.iter().skip(width).any(|cell| !cell.is_empty()));
        let has_spaced_comma = row.has_spaced_comma
            && self.layout.header().is_some_and(|header| !header.has_spaced_comma);
        let is_cut = row.rest(column).is_some() && ends_later && later.len() > 1;
        is_cut
            || (row.is_typed()
                && is_too_wide
                && (has_spaced_comma || row.cells.windows(2).any(is_thousands)))
    }
}

fn is_about_options(answer: &str) -> bool {
    let names_two =
        |rest: &str| rest.split(' ').filter(|word| Form::Letter.could_be(word)).count() > 1;
    let is_only_letters = answer.split([' ', ',']).all(|word| word.len() < 2 || word == "and");
    answer.contains(' ')
        && (Meaning::AllOptions.fits(answer)
            || answer.to_lowercase().strip_prefix("both ").is_some_and(names_two)
            || (is_only_letters && answer.contains(" and ") && answer.starts_with(['A', 'B'])))
}

//! Reads a file of questions: it finds the plausible layouts, reads the sheet in each, and has one
//! chosen.

mod forms;
mod headed;
mod key;
mod layout;
mod layouts;
mod paragraphs;
mod rows;

use std::rc::Rc;

use super::v1::{Question, borrow_wrong_answers};
use crate::diagnostic::{Diagnostic, Location, Noun};
use crate::read::keys::{Absent, Key, Type, names};
use crate::read::list::keys::{self as list, NUMBER_OR_NAME};
use crate::read::list::{
    Candidate, Case, Content, ListInput, ReadList, Role, StatedColumns, is_heading,
};
use crate::read::sheet::{EXTENSIONS, Hints, Row, Sheet};
use crate::read::{Field, Table};
use crate::spec_format::SpecFormat;
use key::Form;
use layout::Layout;
use layouts::Stated;
use rows::{HELP, Read};

const MAX_QUESTIONS: usize = 500;
const OPPOSITES: [[&str; 2]; 2] = [["true", "false"], ["yes", "no"]];
const QUESTIONS: Content = Content {
    noun: Noun::new("question", "questions"),
    labels: ["answer:", "wrong:"],
    is_private: false,
    hints: Hints { is_tag: |_| false, is_heading },
};

const ROLES: [Role; 4] = [Role::Question, Role::Answer, Role::Option, Role::Wrong];
const SEVERAL: Type = Type::Many(&NUMBER_OR_NAME);
const COLUMN_KEYS: &[Key] = &[
    Key::new("question", "Column of questions", NUMBER_OR_NAME)
        .sample("1")
        .about("The column that holds the questions. Give its heading or its number."),
    Key::new("answer", "Column of right answers", SEVERAL).sample("\"Correct\"").about(
        "The column that holds the right answers. Each can be written out, or be the letter \
         or number of one of the choices.",
    ),
    Key::new("options", "Columns of answer choices", SEVERAL).sample("[3, 4, 5]").about(
        "The columns that hold the answers to choose from. Any choice that is not the right \
         answer counts as wrong.",
    ),
    Key::new("wrong", "Columns of wrong answers", SEVERAL)
        .sample("[3, 4]")
        .about("The columns that hold only wrong answers."),
];

pub const FILE: Key =
    Key::new("file", "File of questions", Type::File(EXTENSIONS)).sample("\"quiz.csv\"").about(
        "A spreadsheet or text file with a question and its answer in each row. A row can \
         also have other answers to choose from.",
    );
pub const COLUMNS: Key = Key::new("columns", "What each column holds", Type::Table(COLUMN_KEYS))
    .default(Absent::Rule("worked out from the headings"))
    .sample("{ question = 1, answer = 2 }")
    .about(
        "Say which column holds what, by its heading or its number. Any other columns are \
         ignored.",
    );
pub const ANSWER_IS: Key =
    Key::new("answer_is", "How answers are marked", Type::Word(|| names(&Form::ALL)))
        .default(Absent::Rule("worked out from the file"))
        .sample("\"letter\"")
        .about(
            "How your file shows the right answer: written out as text, as the letter or number \
         of a choice, or as a tick in that choice's column. Choose index if the choices are \
         numbered from 0.",
        );
pub const KEYS: &[Key] = &[
    FILE,
    COLUMNS,
    ANSWER_IS,
    list::SHEET,
    list::HEADER,
    list::SEPARATOR,
    list::HIDDEN_ROWS,
    list::SKIP_ROWS,
    list::ENCODING,
];

/// Reads questions for a maze, in which each needs a wrong answer.
pub fn read_with_wrong_answers(field: Field<'_>) -> Option<Vec<Question>> {
    let table = field.table()?;
    let file =
        table.get("file").or_else(|| field.refuse("bad-value", "`questions` needs a `file`"))?;
    let (mut read, location) = read(file, &table)?;
    if field.reader.format.get() > SpecFormat::FIRST {
        read.iter_mut().for_each(|(question, _)| add_opposite(question));
    }
    let (mut questions, also_right): (Vec<_>, Vec<_>) = read.into_iter().unzip();
    borrow_wrong_answers(&mut questions, &also_right);
    if questions.iter().any(|question| question.wrong.is_empty()) {
        let cause = "all the answers are the same, so there is no wrong one";
        field.reader.report(Diagnostic::error("bad-question", cause).advise(HELP).at(&location));
        return None;
    }
    Some(questions)
}

/// Returns each question with any other answers that are right, and the place of their file.
pub fn read<'a>(file: Field<'a>, table: &Table<'a>) -> Option<(Vec<Read>, Location)> {
    let columns = StatedColumns::read(table, &ROLES);
    let form = table.keyword("answer_is", &Form::ALL);
    let (input, mut sheet) = ListInput::open(file, table, &QUESTIONS)?;
    let stated = Stated { header: input.header, form, columns: &columns? };

    sheet.restore_comments(asks_for_a_number);
    input.settle_hidden_rows(&mut sheet);
    input.check_quotes(&sheet, "bad-question")?;
    let is_table = !stated.columns.is_empty() || input.separator.is_some();
    let document = if is_table { None } else { input.accept(paragraphs::as_table(&sheet))? };
    sheet.stack_tables(stated.columns.reach());
    let (sheet, roles) = match document {
        Some((table, roles)) => (Rc::new(table), Some(roles)),
        None => (Rc::new(sheet), None),
    };
    let layouts = match roles {
        Some(roles) => vec![Layout::of_paragraphs(&sheet, roles)],
        None => input.accept(layouts::find(&sheet, stated))?,
    };
    let mut candidates: Vec<_> = layouts.iter().map(|layout| candidate(&sheet, layout)).collect();
    if candidates.iter().any(|candidate| !candidate.content.is_empty()) {
        candidates.retain(|candidate| !candidate.content.is_empty());
    }
    let read =
        if candidates.is_empty() { Vec::new() } else { input.choose(candidates, PartialEq::eq)? };
    input.accept(check_count(read.len(), &sheet))?;
    for (question, _) in &read {
        let printed = [&question.text[..], &question.answer, &question.wrong.concat()].concat();
        file.reader.will_print(&printed, file.location());
    }
    Some((read, sheet.source.whole()))
}

/// "# of legs on a dog?" is a question, and not a comment.
fn asks_for_a_number(row: &Row) -> bool {
    row.is_wide() && row.cell(0).starts_with("# of ")
}

fn candidate(sheet: &Rc<Sheet>, layout: &Layout<'_>) -> Candidate<Vec<Read>> {
    let (questions, omissions) = rows::read(layout);
    let parts = |(question, _): &Read| {
        [&question.text, &question.answer].into_iter().chain(&question.wrong).cloned().collect()
    };
    Candidate {
        standing: layout.standing,
        sheet: sheet.clone(),
        header: layout.header().map(|row| row.number),
        roles: layout.roles.clone(),
        layout: layout.in_words(),
        keys: layout.keys(),
        lists: vec![ReadList {
            entries: questions.iter().map(parts).collect(),
            ..ReadList::default()
        }],
        content: questions,
        omissions,
    }
}

/// The only sensible wrong answer to "True" is "False".
fn add_opposite(question: &mut Question) {
    let answer = question.answer.to_lowercase();
    let Some(pair) = OPPOSITES.iter().find(|pair| pair.contains(&answer.as_str())) else { return };
    let opposite = if pair[0] == answer { pair[1] } else { pair[0] };
    if question.wrong.is_empty() {
        question.wrong.push(match Case::of(&question.answer) {
            Case::Upper => opposite.to_uppercase(),
            Case::Title => opposite[..1].to_uppercase() + &opposite[1..],
            _ => opposite.to_owned(),
        });
    }
}

fn check_count(count: usize, sheet: &Sheet) -> Result<(), Diagnostic> {
    let refuse = |code, cause: String, help: &str| {
        Err(Diagnostic::error(code, cause).advise(help).at(&sheet.source.whole()))
    };
    let name = &sheet.source.name;
    if count < 2 {
        let help =
            format!("{HELP}; if something else than commas or tabs parts them, add `separator`");
        return refuse(
            "bad-question",
            format!("{name} needs at least 2 questions that can be used, and has {count}"),
            &help,
        );
    }
    if count > MAX_QUESTIONS {
        let cause = format!("{name} has {count} questions, and the limit is {MAX_QUESTIONS}");
        return refuse("limit", cause, "split it into several files");
    }
    Ok(())
}

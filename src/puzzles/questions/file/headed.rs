//! The layouts that the headings of a sheet of questions settle.

use super::forms::has_key;
use super::key::Form;
use super::layout::Layout;
use crate::diagnostic::Diagnostic;
use crate::read::list::{
    Headings, Meaning, Role, count_words, has_letters, is_heading, is_sentence, simplified,
    without_number, without_remark,
};
use crate::read::sheet::{Row, Sheet, most};

/// Headings are looked for among this many first rows.
const HEADING_ROWS: usize = 20;
/// Wrong answers may go on for this many columns after the last heading.
const MAX_UNHEADED_COLUMNS: usize = 8;
/// This many columns are read where no headings say what they hold.
pub const DEFAULT_COLUMNS: usize = 10;
const MAX_WRONG_PREFIX: usize = 14;
const TICKS: [&str; 6] = ["x", "X", "×", "✓", "✔", "√"];

/// Reads a table such as one of statements, with a cross under either "true" or "false".
pub fn with_ticks(sheet: &Sheet, header: usize) -> Option<Layout<'_>> {
    let headings = &sheet.rows.get(header)?.cells;
    let base = Layout::new(sheet, header + 1, true);
    let body: Vec<_> = base.body().iter().filter(|row| row.is_wide()).collect();
    let is_tick = |cell: &str| TICKS.contains(&cell);
    let role = |column: usize| {
        let mut cells = body.iter().map(|row| row.cell(column)).filter(|cell| !cell.is_empty());
        let has_ticks = cells.next().is_some_and(is_tick) && cells.all(is_tick);
        match role_of(&headings[column]) {
            _ if has_ticks && has_letters(&headings[column]) => Role::Option,
            Role::Aside => Role::Aside,
            _ => Role::Unknown,
        }
    };
    let mut roles: Vec<_> = (0..headings.len().min(DEFAULT_COLUMNS)).map(role).collect();
    let options = Role::Option.columns(&roles);
    let has_one_tick =
        |row: &&Row| options.iter().filter(|&&column| is_tick(row.cell(column))).count() == 1;
    if options.len() < 2 || !most(&body, has_one_tick) {
        return None;
    }
    let question = wordiest(&base, &(0..options[0]).collect::<Vec<_>>())?;
    roles[question] = Role::Question;
    Some(Layout { form: Form::Tick, ..base.with(roles) })
}

/// Returns the first of the columns that have the most words.
fn wordiest(base: &Layout<'_>, columns: &[usize]) -> Option<usize> {
    let words = |column: &usize| {
        base.body().iter().map(|row| count_words(row.cell(*column))).sum::<usize>()
    };
    columns.iter().copied().take(DEFAULT_COLUMNS).rev().max_by_key(words)
}

/// Whether a row has the headings A, B and C, as options have.
fn has_lettered_headings(row: &Row) -> bool {
    row.cells.windows(3).any(|three| three.iter().map(|cell| simplified(cell)).eq(["a", "b", "c"]))
        && !row.filled().any(|cell| cell.ends_with('?'))
}

pub fn known_header(rows: &[Row]) -> Option<usize> {
    let is_header = |row: &Row| {
        let known = row.filled().filter(|cell| is_heading(cell)).count();
        let asks = row
            .filled()
            .any(|cell| Headings::RELEASED.means(without_remark(cell), Meaning::Question));
        let has_role =
            row.filled().any(|cell| matches!(role_of(cell), Role::Question | Role::Answer));
        let is_prose =
            row.filled().any(|cell| cell.ends_with('?') && is_sentence(cell) && cell.contains(' '));
        row.is_wide()
            && (asks || (has_role && known > 1 && !is_prose) || has_lettered_headings(row))
    };
    let index = rows.iter().take(HEADING_ROWS).position(is_header)?;
    let width = rows[index].filled().count();
    let is_title = |row: &Row| row.filled().count() < width || row.cell(0).ends_with(':');
    rows[..index].iter().all(is_title).then_some(index)
}

pub fn role_of(cell: &str) -> Role {
    let heading = without_remark(cell);
    let stem = without_number(heading);
    let plain = simplified(heading);
    let is_wrong = (1..=MAX_WRONG_PREFIX)
        .any(|end| plain.get(..end).is_some_and(|start| Meaning::Wrong.fits(start)));
    let is_aside = [Meaning::Number, Meaning::Aside, Meaning::List, Meaning::Level]
        .iter()
        .any(|meaning| meaning.fits(heading));
    let is_label = matches!(plain.as_bytes(), [b'a'..=b'h' | b'1'..=b'8']);
    let is_right =
        Meaning::Answer.fits(heading) || (Meaning::Answer.fits(stem) && plain.contains("correct"));
    if is_aside {
        Role::Aside
    } else if is_wrong {
        Role::Wrong
    } else if Meaning::Question.fits(heading) {
        Role::Question
    } else if is_right {
        Role::Answer
    } else if is_label || Meaning::Option.fits(stem) || Meaning::Answer.fits(stem) {
        Role::Option
    } else {
        Role::Unknown
    }
}

/// Keeps one column of a role, and prefers a heading that the second release knew.
fn keep_one(roles: &mut [Role], header: &Row, role: Role, meaning: Meaning) {
    let columns = role.columns(roles);
    let is_released = |column: &&usize| Headings::RELEASED.means(header.cell(**column), meaning);
    let kept = columns.iter().find(is_released).or(columns.first());
    for &column in columns.iter().filter(|&column| Some(column) != kept) {
        // "Correct answer 2" is another right answer.
        if without_number(without_remark(header.cell(column)))
            == without_remark(header.cell(column))
        {
            roles[column] = Role::Unknown;
        }
    }
}

pub fn width(rows: &[Row]) -> usize {
    let end =
        |row: &Row| row.cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1);
    rows.iter().map(end).max().unwrap_or(0)
}

/// Returns `None` if the headings say too little.
pub fn by_headings<'a>(base: &Layout<'a>) -> Result<Option<Layout<'a>>, Diagnostic> {
    let Some(header) = base.header() else { return Ok(None) };
    let mut roles: Vec<_> = header.cells.iter().map(|cell| role_of(cell)).collect();
    keep_one(&mut roles, header, Role::Question, Meaning::Question);
    keep_one(&mut roles, header, Role::Answer, Meaning::Answer);
    let unknown = |roles: &[Role]| {
        let mut columns = Role::Unknown.columns(roles);
        columns.retain(|&column| !header.cell(column).is_empty());
        columns
    };
    if !roles.contains(&Role::Question) && has_lettered_headings(header) {
        let before_options = Vec::from_iter(0..Role::Option.column(&roles).unwrap_or(0));
        let column = wordiest(base, &before_options);
        roles[column.ok_or_else(|| unclear(base, "no column holds the questions"))?] =
            Role::Question;
    } else if !roles.contains(&Role::Question)
        && roles.contains(&Role::Answer)
        && let Some(&first) = unknown(&roles).first()
    {
        roles[first] = Role::Question;
    }
    let Some(question) = Role::Question.column(&roles) else { return Ok(None) };
    if !roles.contains(&Role::Answer) {
        let spare = unknown(&roles);
        let Some(column) = unheaded_answer(base, &roles, &spare)? else { return Ok(None) };
        roles[column] = Role::Answer;
    }
    let last = Role::Answer.column(&roles).map_or(question, |answer| answer.max(question));
    roles.resize(
        width(base.body()).clamp(roles.len(), roles.len() + MAX_UNHEADED_COLUMNS),
        Role::Unknown,
    );
    let unheaded = if roles.contains(&Role::Wrong) { Role::Wrong } else { Role::Option };
    for (column, role) in roles.iter_mut().enumerate() {
        if header.cell(column).is_empty() {
            *role = if column > last { unheaded } else { Role::Aside };
        }
    }
    refuse_row_for_each_option(base, &roles, question)?;
    Ok(Some(base.with(roles)))
}

/// Finds the column of answers among those with `spare` headings.
fn unheaded_answer(
    base: &Layout<'_>,
    roles: &[Role],
    spare: &[usize],
) -> Result<Option<usize>, Diagnostic> {
    let is_key = |&column: &usize| {
        let mut roles = roles.to_vec();
        roles[column] = Role::Answer;
        has_key(&base.with(roles))
    };
    match (&Role::Option.columns(roles)[..], spare) {
        // Beside "Q", "A" is the answer.
        ([only], []) => Ok(Some(*only)),
        ([], [only]) => Ok(Some(*only)),
        ([], _) => Ok(None),
        _ => match spare.iter().take(DEFAULT_COLUMNS).copied().find(is_key) {
            Some(column) => Ok(Some(column)),
            None => Err(unclear(
                base,
                "no column says which answer is right, and colours or bold type are not read",
            )),
        },
    }
}

/// Some programs write a row for each option, with a column that says whether it is right.
fn refuse_row_for_each_option(
    base: &Layout<'_>,
    roles: &[Role],
    question: usize,
) -> Result<(), Diagnostic> {
    let Some(header) = base.header() else { return Ok(()) };
    let has_verdicts = Role::Unknown
        .columns(roles)
        .iter()
        .any(|&column| simplified(header.cell(column)).contains("correct"));
    let pairs: Vec<_> = base.body().windows(2).collect();
    let goes_on = |pair: &&&[Row]| {
        pair[1].cell(question).is_empty() || pair[0].cell(question) == pair[1].cell(question)
    };
    if has_verdicts && 3 * pairs.iter().filter(goes_on).count() > pairs.len() {
        return Err(unclear(base, "each option seems to have a row of its own"));
    }
    Ok(())
}

pub fn unclear(base: &Layout<'_>, why: &str) -> Diagnostic {
    let help = "give each question one row, and name its columns beside `file`, as in \
                columns = { question = 1, answer = 2, options = [3, 4, 5] }";
    let location =
        base.header().map_or_else(|| base.sheet.source.whole(), |row| row.location.clone());
    Diagnostic::error("no-column", format!("in {}, {why}", base.sheet.source.name))
        .advise(help)
        .at(&location)
}

//! Reads the user's quotations from a file, with their authors.

use std::rc::Rc;

use super::v1::Quotation;
use crate::diagnostic::{Diagnostic, Location, Noun, some_of};
use crate::read::keys::{Absent, Key, Type};
use crate::read::list::keys::NUMBER_OR_NAME;
use crate::read::list::{
    Candidate, Content, Meaning, NOTE_JOINT, Passages, ReadList, Standing, heads_source,
    is_heading, whole_line,
};
use crate::read::sheet::{EXTENSIONS, Hints, MAX_NAMED, Row, most, quoted};
use crate::read::{Field, Table};

/// An author's name has at most this many words, if only a dash or a line sets it off.
const MAX_AUTHOR_WORDS: usize = 7;
const DASHES: [char; 5] = ['—', '―', '–', '-', '~'];
const QUOTES: [[char; 2]; 5] = [['"', '"'], ['“', '”'], ['„', '“'], ['«', '»'], ['‘', '’']];
const ENDS: [char; 9] = ['.', '!', '?', '…', '"', '”', '“', '»', '’'];

const TEXTS: Content = Content {
    noun: Noun::new("text", "texts"),
    labels: ["by", "clue:"],
    is_private: false,
    hints: Hints { is_tag: |_| false, is_heading },
};
const COLUMN_KEYS: &[Key] = &[
    Key::new("text", "Column of texts", NUMBER_OR_NAME)
        .sample("\"Quote\"")
        .about("The column that holds the texts to put into code. Give its heading or its number."),
    Key::new("author", "Column of authors", NUMBER_OR_NAME)
        .sample("2")
        .about("The column that holds their authors."),
    Key::new("clue", "Column of clues", NUMBER_OR_NAME)
        .sample("3")
        .about("The column that holds a hint or a riddle's question for each text."),
];
pub const FILE: Key = Key::new("file", "File of texts", Type::File(EXTENSIONS))
    .sample("\"quotes.csv\"")
    .about("A spreadsheet or text file with one text on each row, and perhaps its author.");
pub const COLUMNS: Key = Key::new("columns", "What each column holds", Type::Table(COLUMN_KEYS))
    .default(Absent::Rule("worked out from the headings, or else the longest column is the text"))
    .sample("{ text = 1, author = 2 }")
    .about(
        "Say which column holds what, by its heading or its number. Any other columns are ignored.",
    );

#[derive(Clone, Copy)]
struct Columns {
    text: usize,
    author: Option<usize>,
    clue: Option<usize>,
}

/// Removes the marks such as `[3]` that come along from a web page.
fn without_footnotes(text: &str) -> String {
    let mut parts = text.split('[');
    let mut kept = parts.next().unwrap_or("").to_owned();
    for part in parts {
        match part.split_once(']') {
            Some((mark, rest)) if mark.parse::<u8>().is_ok() => kept += rest,
            _ => kept += &format!("[{part}"),
        }
    }
    kept
}

/// Returns a text without its footnotes, and the quotation marks around the whole of it.
pub fn unquoted(text: &str) -> String {
    let text = without_footnotes(text);
    let text = text.trim();
    let inner = |[open, close]: &[char; 2]| {
        text.strip_prefix(*open)?.strip_suffix(*close).filter(|inner| !inner.contains(*open))
    };
    Vec::from_iter(QUOTES.iter().find_map(inner).unwrap_or(text).split_whitespace()).join(" ")
}

fn could_be_author(text: &str) -> bool {
    let is_sentence = text.ends_with(['!', '?'])
        || text
            .split(' ')
            .next_back()
            .is_some_and(|last| last.ends_with('.') && last.starts_with(char::is_lowercase));
    text.starts_with(|first: char| first.is_uppercase() || first.is_numeric())
        && text.split(' ').count() <= MAX_AUTHOR_WORDS
        && !is_sentence
}

/// Tells "Chinese proverb" from a short saying such as "Go ask your mother".
fn is_name(text: &str) -> bool {
    let words: Vec<_> = text.split(' ').collect();
    !text.ends_with('.') && !most(&words, |word| word.starts_with(char::is_lowercase))
}

/// Splits a line such as `Less is more. — Robert Browning`.
pub fn with_author(line: &str) -> Quotation {
    let line = &without_footnotes(line);
    for (index, dash) in line.rmatch_indices(DASHES) {
        let (before, after) = (&line[..index], &line[index + dash.len()..]);
        let (text, author) = (before.trim_end_matches(DASHES).trim_end(), after.trim());
        let is_set_off = text.ends_with(ENDS) || (before.ends_with(' ') && !author.ends_with('.'));
        if is_set_off && could_be_author(author) {
            return Quotation { text: unquoted(text), author: Some(author.to_owned()), clue: None };
        }
    }
    Quotation { text: unquoted(line), ..Quotation::default() }
}

/// Joins the lines of a text that was wrapped, and an author who stands under it.
fn from_prose(rows: &[Row]) -> Vec<(Quotation, Location)> {
    let follows = |index: usize| rows[index].number == rows[index - 1].number + 1;
    // Lines may also be apart because one between them is skipped.
    let has_paragraphs = (1..rows.len()).any(|index| rows[index - 1].is_set_off);
    let mut lines: Vec<(String, Location)> = Vec::new();
    for (index, row) in rows.iter().enumerate() {
        let line = whole_line(row, NOTE_JOINT);
        let name = line.trim_start_matches(DASHES).trim_start();
        let is_in_paragraph = index > 0 && has_paragraphs && follows(index);
        let has_dash = name.len() < line.len() || (row.is_item && !rows[0].is_item);
        match lines.last_mut() {
            Some((last, _))
                if could_be_author(name)
                    && (has_dash || (is_in_paragraph && last.ends_with(ENDS) && is_name(name))) =>
            {
                *last += &format!("{NOTE_JOINT}{name}");
            }
            Some((last, _))
                if is_in_paragraph
                    && with_author(last).author.is_none()
                    && (!last.ends_with(ENDS) || line.starts_with(char::is_lowercase)) =>
            {
                *last += &format!(" {line}");
            }
            _ => lines.push((line, row.location.clone())),
        }
    }
    lines.into_iter().map(|(line, location)| (with_author(&line), location)).collect()
}

/// Among quotations that have authors, a line with no author and no end is a title or a page's clutter.
fn without_clutter(
    mut quotations: Vec<(Quotation, Location)>,
    passages: &Passages<'_>,
) -> Vec<(Quotation, Location)> {
    let signed = quotations.iter().filter(|(quotation, _)| quotation.author.is_some()).count();
    let is_collection = signed > 1 && 2 * signed >= quotations.len();
    let is_clutter = |(quotation, _): &mut (Quotation, Location)| {
        is_collection
            && quotation.author.is_none()
            && !quotation.text.contains(['.', '!', '?', '…'])
    };
    for (quotation, location) in quotations.extract_if(.., is_clutter) {
        let cause =
            format!("{} does not look like a quotation, and was left out", quoted(&quotation.text));
        let help = "delete it; or if it is one, end it with a full stop or give its author";
        passages.input.report(Diagnostic::warning("row-skipped", cause).advise(help).at(&location));
    }
    quotations
}

fn stated_columns(passages: &Passages<'_>, field: Field<'_>, table: &Table<'_>) -> Option<Columns> {
    let column = |name| table.get(name).and_then(|field| passages.find_column(field));
    if !table.has("text") {
        return field.refuse("bad-value", "`columns` needs a `text`");
    }
    Some(Columns { text: column("text")?, author: column("author"), clue: column("clue") })
}

/// Goes by the headings. Where they don't say, the longest column is the text and the next its author.
fn guessed_columns(passages: &Passages<'_>) -> Columns {
    let rows = passages.rows();
    let width = rows.iter().map(|row| row.cells.len()).max().unwrap_or(1);
    let mut free: Vec<_> = (0..width).filter(|&column| passages.has_text_in(column)).collect();
    let headings = passages.headings().filter(|row| row.is_wide());
    let mut take = |is_it: &dyn Fn(usize) -> bool| {
        let found = free.iter().position(|&column| is_it(column))?;
        Some(free.remove(found))
    };
    let heading = |column: usize| headings.map_or("", |row| row.cell(column));
    let asks = |column: usize| rows.iter().all(|row| row.cell(column).ends_with('?'));
    let author = take(&|column| heads_source(heading(column)));
    let text = take(&|column| {
        Meaning::Note.fits(heading(column)) || Meaning::Answer.fits(heading(column))
    });
    let clue = take(&|column| width > 1 && (Meaning::Clue.fits(heading(column)) || asks(column)));
    let length = |column: &usize| rows.iter().map(|row| row.cell(*column).len()).sum::<usize>();
    let Some(text) = text.or(free.iter().copied().max_by_key(length)) else {
        return Columns { text: clue.or(author).unwrap_or(0), author: None, clue: None };
    };
    free.retain(|&column| column != text);
    let is_unexplained = |&column: &usize| !is_heading(heading(column));
    let author = author.or(free.iter().copied().find(is_unexplained));
    free.retain(|&column| Some(column) != author);
    if let Some(row) = rows.first().filter(|_| !free.is_empty()) {
        let name = |&column: &usize| {
            if headings.is_some() { quoted(heading(column)) } else { (column + 1).to_string() }
        };
        let cause = format!(
            "these columns are not printed: {}",
            some_of(&Vec::from_iter(free.iter().map(name)), MAX_NAMED)
        );
        let help = "say what each column holds, with `columns` beside `file`";
        passages
            .input
            .report(Diagnostic::warning("column-unused", cause).advise(help).at(&row.location));
    }
    Columns { text, author, clue }
}

fn from_table(passages: &Passages<'_>, columns: Columns) -> Vec<(Quotation, Location)> {
    let mut quotations = Vec::new();
    for row in passages.rows() {
        let cell = |column: Option<usize>| {
            Some(row.cell(column).to_owned()).filter(|text| !text.is_empty())
        };
        let Some(text) = cell(Some(columns.text)) else {
            let warning =
                Diagnostic::warning("row-skipped", "this row has no text, and was left out");
            passages
                .input
                .report(warning.advise("add its text, or delete the row").at(&row.location));
            continue;
        };
        let quotation = match cell(columns.author) {
            Some(author) => Quotation {
                text: unquoted(&text),
                author: Some(author.trim_start_matches(DASHES).trim().to_owned()),
                clue: None,
            },
            None => with_author(&text),
        };
        quotations
            .push((Quotation { clue: cell(columns.clue), ..quotation }, row.location.clone()));
    }
    quotations
}

pub fn read<'a>(file: Field<'a>, table: &Table<'a>) -> Option<Vec<(Quotation, Location)>> {
    let stated = table.get(COLUMNS.name).and_then(|field| Some((field, field.table()?)));
    let names_heading = stated.iter().any(|(_, table)| {
        COLUMN_KEYS.iter().any(|key| table.get(key.name).is_some_and(|field| field.raw().is_str()))
    });
    let passages = Passages::open(file, table, &TEXTS, names_heading)?;
    let quotations = match &stated {
        Some((field, table)) => from_table(&passages, stated_columns(&passages, *field, table)?),
        None if passages.is_prose() => without_clutter(from_prose(passages.rows()), &passages),
        None => from_table(&passages, guessed_columns(&passages)),
    };
    let parts = |(Quotation { text, author, clue }, _): &(Quotation, Location)| {
        let author = author.clone().or(clue.as_ref().map(|_| String::new()));
        [Some(text.clone()), author, clue.clone()].into_iter().flatten().collect()
    };
    let reading = Candidate {
        standing: Standing::Plausible,
        sheet: Rc::new(passages.sheet.clone()),
        header: passages.headings().map(|row| row.number),
        roles: Vec::new(),
        layout: "a text on each row".to_owned(),
        keys: String::new(),
        lists: vec![ReadList {
            entries: quotations.iter().map(parts).collect(),
            ..ReadList::default()
        }],
        omissions: Vec::new(),
        content: quotations,
    };
    passages.input.choose(vec![reading], |_, _| true)
}

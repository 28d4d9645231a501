//! A file of words: a bare list, a table with a word in each row, or one with a list in each column.

use std::sync::Arc;

use super::v1::{Entry, WordList, sound};
use crate::diagnostic::{Diagnostic, Location, Source};
use crate::read::rows::{self, Row, unnumbered};

pub const LONGEST_TEXT: usize = 60;
pub const LONGEST_CLUE: usize = 300;
/// A heading is looked for among this many rows.
const HEADING_ROWS: usize = 8;
const MAX_COLUMNS: usize = 2000;

/// Headings in all languages, as they sound.
const WORD: &str = "word words spelling spellings spellingwords wordlist term terms vocabulary answer answers \
    wort worter begriff losung palabra palabras respuesta mot mots reponse parola parole risposta \
    woord woorden antwoord palavra palavras resposta";
const CLUE: &str = "clue clues hint hints definition definitions meaning question description hinweis frage \
    erklarung pista pistas definicion indice indices definizione indizio omschrijving aanwijzing dica definicao";
const TOPIC: &str = "topic topics theme category list puzzle week title thema kategorie woche tema categoria \
    semana sujet categorie semaine argomento settimana onderwerp";
/// What stands between a word and its clue on a line of text.
const JOINTS: [&str; 5] = [": ", " - ", " – ", " — ", " = "];

fn is_one_of(cell: &str, headings: &str) -> bool {
    cell.len() < 30 && headings.split_whitespace().any(|heading| heading == sound(cell))
}

/// Which columns hold what, in a table with a word in each row.
#[derive(Clone, Copy)]
struct Columns {
    word: usize,
    clue: Option<usize>,
    topic: Option<usize>,
    /// A row that is wider than this has separators in its last cell.
    width: usize,
}

pub fn read(
    source: &Arc<Source>,
    warnings: &mut Vec<Diagnostic>,
) -> Result<Vec<WordList>, Diagnostic> {
    let mut rows = rows::read(source, |_| false);
    if let Some(row) = rows.iter().find(|row| row.is_unclosed) {
        let fault = Diagnostic::error("bad-word", "this runs over several lines");
        return Err(fault.advise("look for a quote (\") that is never closed").at(&row.at));
    }
    let mut lists = match find_heading(&rows) {
        Some((at, columns)) => by_rows(&rows[at + 1..], Some(&rows[at]), columns, warnings),
        None => {
            drop_titles(&mut rows, warnings);
            without_heading(rows, warnings)
        }
    };
    for list in &mut lists {
        // A numbered line that was left blank.
        list.words.retain(|entry| !entry.text.is_empty() || entry.clue.is_some());
    }
    lists.retain(|list| !list.words.is_empty());
    if lists.is_empty() {
        let fault = Diagnostic::error("bad-word", format!("{} has no words", source.name));
        return Err(fault.advise("write one word on each line").at(&source.whole()));
    }
    lists.iter().flat_map(|list| &list.words).try_for_each(check_lengths)?;
    Ok(lists)
}

fn check_lengths(entry: &Entry) -> Result<(), Diagnostic> {
    if entry.text.is_empty() {
        let fault = Diagnostic::error("bad-word", "this clue has no word");
        return Err(fault.advise("write its word before it").at(&entry.at));
    }
    let is_longer = |text: &str, most| text.chars().count() > most;
    if is_longer(&entry.text, LONGEST_TEXT)
        || entry.clue.as_deref().is_some_and(|clue| is_longer(clue, LONGEST_CLUE))
    {
        let cause =
            format!("a word can have at most {LONGEST_TEXT} characters, and a clue {LONGEST_CLUE}");
        let help =
            "shorten it; if this is a word with its clue, put the headings word and clue on top";
        return Err(Diagnostic::error("limit", cause).advise(help).at(&entry.at));
    }
    Ok(())
}

/// In a bare list only the first row can be one, since "word" may be on a spelling list.
fn find_heading(rows: &[Row]) -> Option<(usize, Columns)> {
    for (at, row) in rows.iter().enumerate().take(HEADING_ROWS) {
        let find = |headings| row.cells.iter().position(|cell| is_one_of(cell, headings));
        let is_alone = row.filled().count() == 1;
        let is_below_titles = rows[..at]
            .iter()
            .all(|above| above.filled().count() == 1 && (!is_alone || is_title(above, rows)));
        let has_wider_below = is_alone
            && rows.get(at + 1).is_some_and(|next| {
                next.filled().filter(|cell| is_one_of(cell, WORD) || is_one_of(cell, CLUE)).count()
                    > 1
            });
        let has_body = rows.len() > at + 1 || find(CLUE).is_some();
        if let Some(word) = find(WORD).filter(|_| is_below_titles && !has_wider_below && has_body) {
            return Some((
                at,
                Columns { word, clue: find(CLUE), topic: find(TOPIC), width: row.cells.len() },
            ));
        }
    }
    None
}

/// "Week 3 spellings", "Ocean words:", or a line that alone has an empty one after it.
fn is_title(row: &Row, all: &[Row]) -> bool {
    let [text] = Vec::from_iter(row.filled())[..] else { return false };
    let text = unnumbered(text);
    let parts = || text.split(' ');
    let names_a_list =
        parts().count() > 1 && parts().any(|part| is_one_of(part, WORD) || is_one_of(part, TOPIC));
    let is_apart = row.is_set_off
        && all.len() > 3
        && !all[2..all.len() - 1].iter().any(|other| other.is_set_off);
    let is_over_table = all.len() > 2
        && all[all.len() / 2..].iter().filter(|other| other.filled().count() > 1).count()
            > all.len() / 4;
    text.ends_with(':') || (names_a_list && split_clue(text).is_none()) || is_apart || is_over_table
}

fn drop_titles(rows: &mut Vec<Row>, warnings: &mut Vec<Diagnostic>) {
    let titles = rows
        .iter()
        .take(HEADING_ROWS.min(rows.len().saturating_sub(1)))
        .take_while(|row| is_title(row, rows))
        .count();
    for title in rows.drain(..titles) {
        let cause = format!("\"{}\" was read as a title, not as a word", title.cells.concat());
        let help = "if it is a word, put a line that says \"word\" at the very top";
        warnings.push(Diagnostic::warning("row-skipped", cause).advise(help).at(&title.at));
    }
}

fn split_clue(line: &str) -> Option<(&str, &str)> {
    JOINTS.iter().filter_map(|joint| line.split_once(joint)).min_by_key(|(word, _)| word.len())
}

fn entry(text: &str, clue: &str, at: &Location) -> Entry {
    let clue = (!clue.is_empty()).then(|| clue.to_owned());
    Entry { text: unnumbered(text).to_owned(), clue, at: at.clone() }
}

fn unnamed(words: Vec<Entry>) -> Vec<WordList> {
    vec![WordList { name: None, words, topic: None }]
}

fn without_heading(mut rows: Vec<Row>, warnings: &mut Vec<Diagnostic>) -> Vec<WordList> {
    // An empty column, or one that numbers the rows, says nothing.
    let is_filler = |row: &Row| row.cells.len() > 1 && !row.cells[0].contains(char::is_alphabetic);
    for _ in 0..MAX_COLUMNS {
        if rows.len() < 2 || !rows.iter().all(is_filler) {
            break;
        }
        for row in &mut rows {
            row.cells.remove(0);
        }
    }
    if rows.is_empty() {
        return unnamed(Vec::new());
    }
    let most = |holds: &dyn Fn(&Row) -> bool| {
        2 * rows.iter().filter(|row| holds(row)).count() > rows.len()
    };

    if most(&|row| split_clue(&row.cells[0]).is_some()) {
        let read = |row: &Row| {
            let line = row.cells.join(", ");
            let (text, clue) = split_clue(&line).unwrap_or((&line, ""));
            entry(text, clue, &row.at)
        };
        return unnamed(rows.iter().map(read).collect());
    }
    let has_sentences = most(&|row| row.cells[1..].iter().take(2).any(|cell| spaces(cell) > 1));
    if has_sentences || has_short_clues(&rows) {
        return by_rows(
            &rows,
            None,
            Columns { word: 0, clue: Some(1), topic: None, width: 2 },
            warnings,
        );
    }
    let is_running =
        rows.len() == 1 || most(&|row| row.has_spaced_comma) && !has_heading_on_top(&rows);
    if is_running || rows[0].filled().count() == 1 {
        let cells = rows.iter().flat_map(|row| {
            row.filled().flat_map(|cell| cell.split(',')).map(move |text| (text.trim(), row))
        });
        return unnamed(
            cells
                .filter(|(text, _)| !text.is_empty())
                .map(|(text, row)| entry(text, "", &row.at))
                .collect(),
        );
    }
    if rows[0].filled().any(|cell| cell.starts_with(char::is_lowercase)) {
        let cause = "this row was read as headings, each with a list of words below it";
        let help = "if these are words and their clues, put the headings word and clue on top; \
            if they are headings, begin them with capitals";
        warnings.push(Diagnostic::warning("row-skipped", cause).advise(help).at(&rows[0].at));
    }
    by_columns(&rows)
}

fn spaces(cell: &str) -> usize {
    cell.matches(' ').count()
}

/// Two columns, with more words in the second in over three rows of four.
fn has_short_clues(rows: &[Row]) -> bool {
    let is_clued = |row: &&Row| {
        row.filled().count() == 2 && spaces(row.cell(Some(1))) > spaces(row.cell(Some(0)))
    };
    rows.len() > 2
        && !has_heading_on_top(rows)
        && 4 * rows.iter().filter(is_clued).count() > 3 * rows.len()
}

/// Whether the first row is as wide as any, and is written otherwise than the second.
fn has_heading_on_top(rows: &[Row]) -> bool {
    let has_capitals = |row: &Row| row.filled().all(|cell| cell.starts_with(char::is_uppercase));
    rows.iter().all(|row| row.cells.len() <= rows[0].cells.len())
        && has_capitals(&rows[0])
        && !has_capitals(&rows[1])
}

fn by_columns(rows: &[Row]) -> Vec<WordList> {
    let width = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0).min(MAX_COLUMNS);
    let mut lists = Vec::new();
    for column in 0..width {
        let name = Some(rows[0].cell(Some(column)).to_owned()).filter(|name| !name.is_empty());
        let filled =
            rows[1..].iter().filter(|row| row.cell(Some(column)).contains(char::is_alphabetic));
        let words = filled.map(|row| entry(&row.cells[column], "", &row.at)).collect();
        lists.push(WordList { name, words, topic: None });
    }
    lists
}

fn by_rows(
    rows: &[Row],
    heading: Option<&Row>,
    columns: Columns,
    warnings: &mut Vec<Diagnostic>,
) -> Vec<WordList> {
    let mut lists: Vec<WordList> = Vec::new();
    let mut topic = "";
    let mut numbers = std::collections::HashMap::new();
    // A table of several pages repeats its heading.
    let is_heading =
        |row: &Row| columns.width > 1 && heading.is_some_and(|heading| heading.cells == row.cells);
    for row in rows.iter().filter(|row| !is_heading(row)) {
        let cell = |column: Option<usize>| match column {
            Some(last) if last + 1 == columns.width => {
                Vec::from_iter(row.cells.iter().skip(last).filter(|cell| !cell.is_empty()).cloned())
                    .join(", ")
            }
            _ => row.cell(column).to_owned(),
        };
        let text = cell(Some(columns.word));
        // A topic is often written only beside its first word.
        topic = Some(row.cell(columns.topic)).filter(|own| !own.is_empty()).unwrap_or(topic);
        if text.is_empty() {
            if !row.cell(columns.clue).is_empty() {
                let warning = Diagnostic::warning("row-skipped", "this row has a clue but no word");
                warnings.push(warning.advise("add the word, or delete the row").at(&row.at));
            }
            continue;
        }
        let number = *numbers.entry(topic.to_lowercase()).or_insert(lists.len());
        if number == lists.len() {
            let name = (!topic.is_empty()).then(|| topic.to_owned());
            lists.push(WordList { name, words: Vec::new(), topic: None });
        }
        lists[number].words.push(entry(&text, &cell(columns.clue), &row.at));
    }
    lists
}

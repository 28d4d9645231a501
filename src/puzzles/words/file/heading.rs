//! Recognises the titles and the row of headings at the top of a file of words.

use super::lists::{Columns, split_clue};
use crate::diagnostic::Diagnostic;
use crate::puzzles::words::v1::sound;
use crate::read::rows::{Row, unnumbered};

/// Headings and titles are looked for among this many first rows.
const HEADING_ROWS: usize = 8;
/// A cell with more bytes than this is not a heading.
const MAX_HEADING_BYTES: usize = 29;

/// The headings of a column of words. Each of these lists covers all the languages, and is written
/// as `sound` would write it.
const WORD_HEADINGS: &str = "\
    word words spelling spellings spellingwords wordlist term terms vocabulary answer answers \
    wort worter begriff losung palabra palabras respuesta mot mots reponse parola parole risposta \
    woord woorden antwoord palavra palavras resposta";
/// The headings of a column of clues.
const CLUE_HEADINGS: &str = "\
    clue clues hint hints definition definitions meaning question description hinweis frage \
    erklarung pista pistas definicion indice indices definizione indizio omschrijving aanwijzing \
    dica definicao";
/// The headings of a column of topics.
const TOPIC_HEADINGS: &str = "\
    topic topics theme category list puzzle week title thema kategorie woche tema categoria \
    semana sujet categorie semaine argomento settimana onderwerp";

fn is_one_of(cell: &str, headings: &str) -> bool {
    cell.len() <= MAX_HEADING_BYTES
        && headings.split_whitespace().any(|heading| heading == sound(cell))
}

fn has_one_cell(row: &Row) -> bool {
    row.filled().count() == 1
}

/// Returns the index of the row of headings, and the columns that it names.
pub fn find(rows: &[Row]) -> Option<(usize, Columns)> {
    for (index, row) in rows.iter().enumerate().take(HEADING_ROWS) {
        let Some(columns) = named_columns(row) else { continue };
        // The last row of a file is a word, unless it also has a heading for clues.
        let has_body = index + 1 < rows.len() || columns.clue.is_some();
        if has_body && has_only_titles_above(rows, index) && !is_above_fuller_heading(rows, index) {
            return Some((index, columns));
        }
    }
    None
}

/// Reads a row as headings. Returns `None` if it has no heading for the words.
fn named_columns(row: &Row) -> Option<Columns> {
    let column = |headings| row.cells.iter().position(|cell| is_one_of(cell, headings));
    Some(Columns {
        word: column(WORD_HEADINGS)?,
        clue: column(CLUE_HEADINGS),
        topic: column(TOPIC_HEADINGS),
        width: row.cells.len(),
    })
}

/// Returns whether every row above `index` can be a title. Above several headings, any lone cell
/// can. Above a lone heading it must look like a title, since "word" may be on a spelling list.
fn has_only_titles_above(rows: &[Row], index: usize) -> bool {
    let is_lone_heading = has_one_cell(&rows[index]);
    rows[..index]
        .iter()
        .all(|above| has_one_cell(above) && (!is_lone_heading || is_title(above, rows)))
}

/// Returns whether the row at `index` is a lone cell, such as "Vocabulary", above a row that has
/// several headings for words or clues.
fn is_above_fuller_heading(rows: &[Row], index: usize) -> bool {
    let Some(next) = rows.get(index + 1) else { return false };
    let is_heading =
        |cell: &&String| is_one_of(cell, WORD_HEADINGS) || is_one_of(cell, CLUE_HEADINGS);
    has_one_cell(&rows[index]) && next.filled().filter(is_heading).count() > 1
}

/// Returns whether a row is a title: a lone cell that ends in a colon, names a list, is set apart,
/// or stands above a table.
fn is_title(row: &Row, rows: &[Row]) -> bool {
    let [text] = Vec::from_iter(row.filled())[..] else { return false };
    let text = unnumbered(text);
    text.ends_with(':') || names_a_list(text) || is_set_apart(row, rows) || is_table(rows)
}

/// Returns whether a text is like "Week 3 spellings", and is not a word with its clue.
fn names_a_list(text: &str) -> bool {
    let is_heading = |part: &str| is_one_of(part, WORD_HEADINGS) || is_one_of(part, TOPIC_HEADINGS);
    text.contains(' ') && text.split(' ').any(is_heading) && split_clue(text).is_none()
}

/// Returns whether an empty line follows this row, while none follows any row from the third to the
/// last but one.
fn is_set_apart(row: &Row, rows: &[Row]) -> bool {
    row.is_set_off
        && rows.len() > 3
        && !rows[2..rows.len() - 1].iter().any(|other| other.is_set_off)
}

/// Returns whether about half or more of the rows in the file's second half have several cells.
fn is_table(rows: &[Row]) -> bool {
    let wide_rows = rows[rows.len() / 2..].iter().filter(|row| row.filled().count() > 1);
    rows.len() > 2 && wide_rows.count() > rows.len() / 4
}

/// Removes the titles at the top, with a warning for each. The last row is always kept.
pub fn drop_titles(rows: &mut Vec<Row>, warnings: &mut Vec<Diagnostic>) {
    let titles = rows
        .iter()
        .take(HEADING_ROWS.min(rows.len().saturating_sub(1)))
        .take_while(|row| is_title(row, rows))
        .count();
    for title in rows.drain(..titles) {
        let cause = format!("\"{}\" was read as a title, not as a word", title.cells.concat());
        let help = "if it is a word, put a line that says \"word\" at the very top";
        warnings.push(Diagnostic::warning("row-skipped", cause).advise(help).at(&title.location));
    }
}

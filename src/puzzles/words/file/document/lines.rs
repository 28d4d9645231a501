//! Mends the lines of a document, so that each row holds one thing.

use std::collections::HashSet;

use crate::puzzles::words::file::layouts::list_parts;
use crate::puzzles::words::sifting::LONGEST_CLUE;
use crate::read::list::{Case, Meaning, count_words, is_heading};
use crate::read::sheet::{Row, joint, most};

/// A line with this many short parts is a list. If all lists have names, they may be words with
/// their clues instead, unless they have the second number of parts.
const MIN_LINE_PARTS: [usize; 2] = [5, 7];
/// A page breaks no line that is shorter than this many characters.
const MIN_BROKEN_LINE: usize = 45;

/// Returns a row as one text, unless it has cells that are really apart.
pub fn line(row: &Row) -> Option<String> {
    let is_prose = row.has_spaced_comma && row.filled().filter(|cell| is_heading(cell)).count() < 2;
    row.lone_cell().map(str::to_owned).or_else(|| row.rest(0).filter(|_| is_prose))
}

pub fn with_text(row: &Row, text: &str) -> Row {
    let mut new = Row::new(row.number, &[text], row.location.clone());
    (new.place, new.is_set_off, new.is_item) = (row.place, row.is_set_off, row.is_item);
    new
}

/// Joins the clues that run over a line's end, as in text from a PDF.
pub fn join_broken_clues(rows: &mut Vec<Row>) {
    let has_joint = |row: &Row| line(row).is_some_and(|text| joint(&text).is_some());
    if !most(rows, has_joint) {
        return;
    }
    let mut is_open = false;
    for row in std::mem::take(rows) {
        let text = line(&row).unwrap_or_default();
        let goes_on = is_open && !row.is_item && Case::of(&text) == Case::Lower && !has_joint(&row);
        is_open = (goes_on || has_joint(&row))
            && !row.is_set_off
            && text.chars().count() >= MIN_BROKEN_LINE
            && !text.ends_with(['.', '?', '!']);
        match rows.last_mut().filter(|_| goes_on) {
            Some(above) => {
                *above = with_text(above, &format!("{} {text}", line(above).unwrap_or_default()));
                above.is_set_off = row.is_set_off;
                is_open &= above.cell(0).len() < LONGEST_CLUE;
            }
            None => rows.push(row),
        }
    }
}

/// Splits lines such as "It moos (COW)", if most are like that.
pub fn split_off_answers(rows: &mut [Row]) {
    let split = |row: &Row| {
        let text = line(row)?;
        let (clue, answer) = text.strip_suffix(')')?.rsplit_once('(')?;
        let is_answer =
            Case::of(answer) == Case::Upper && count_words(clue) > count_words(answer) + 1;
        is_answer.then(|| Row::new(row.number, &[clue, answer], row.location.clone()))
    };
    if !most(rows, |row| split(row).is_some()) {
        return;
    }
    for row in rows {
        if let Some(mut new) = split(row) {
            (new.place, new.is_set_off) = (row.place, row.is_set_off);
            *row = new;
        }
    }
}

/// A line such as "Fruit: apple, pear, plum, fig, lime".
pub struct ListLine {
    name: Option<String>,
    list: String,
    parts: usize,
}

impl ListLine {
    /// A line that `goes_on` from the one above may be short.
    fn of(row: &Row, goes_on: bool) -> Option<Self> {
        let text = line(row)?;
        let mark = joint(&text).filter(|mark| {
            text[mark.end..].contains([',', ';']) || text[mark.clone()].contains(':')
        });
        let (name, list) = match mark.filter(|mark| !text[..mark.start].contains(',')) {
            Some(mark) if Meaning::Note.fits(&text[..mark.start]) => return None,
            Some(mark) if Meaning::Word.fits(&text[..mark.start]) => (None, &text[mark.end..]),
            Some(mark) => (Some(text[..mark.start].to_owned()), &text[mark.end..]),
            None => (None, &text[..]),
        };
        let parts = list_parts(list);
        let is_list = (goes_on || parts.len() >= MIN_LINE_PARTS[0])
            && most(&parts, |part| count_words(part) <= 2);
        is_list.then(|| Self { name, list: list.to_owned(), parts: parts.len() })
    }

    /// Finds the list in each row that has one, if the document is made of such lines.
    pub fn in_each(rows: &[Row]) -> Option<Vec<Option<Self>>> {
        let mut lists: Vec<Option<Self>> = Vec::new();
        for (index, row) in rows.iter().enumerate() {
            let is_open = |above: &Self| {
                above.list.ends_with(',')
                    || (!rows[index - 1].is_set_off && Case::of(row.cell(0)) == Case::Lower)
            };
            let goes_on = matches!(lists.last(), Some(Some(above)) if is_open(above));
            lists.push(Self::of(row, goes_on));
        }
        let is_name =
            |index: usize| lists[index].is_none() && Case::of(rows[index].cell(0)).is_capital();
        let under_names =
            (1..rows.len()).filter(|&index| lists[index].is_some() && is_name(index - 1)).count();
        let found: Vec<_> = lists.iter().flatten().collect();
        let named = found.iter().filter(|line| line.name.is_some()).count();
        let are_long = found.len() > 1 && found.iter().all(|line| line.parts >= MIN_LINE_PARTS[1]);
        let names: HashSet<_> = found.iter().filter_map(|line| line.name()).collect();
        let names_come_again = 2 * names.len() <= named;
        let others = rows.len() - found.len();
        let may_have_clue =
            |text: &str| joint(text).is_some_and(|mark| !Meaning::Note.fits(&text[..mark.start]));
        let with_joints = rows.iter().filter(|row| may_have_clue(row.cell(0))).count();
        let is_most = others <= MIN_LINE_PARTS[0] * found.len()
            && with_joints <= named + under_names + found.len();
        let are_lists = match named {
            0 => under_names > 1 && lists[0].is_none(),
            _ => named < found.len() || are_long || names_come_again,
        };
        (are_lists && is_most).then_some(lists)
    }

    pub fn name(&self) -> Option<&str> {
        self.name.as_deref()
    }

    /// Returns a row for its name, if it has one, and a row for its list.
    pub fn rows(&self, row: &Row) -> (Option<Row>, Row) {
        let mut list = with_text(row, &self.list);
        list.place.1 += 1;
        (self.name.as_ref().map(|name| with_text(row, name)), list)
    }
}

/// Gives each word a row, where one list under a heading is typed in a line and the others are not.
pub fn unfold_lone_lists(rows: &mut Vec<Row>) {
    let is_heading = |row: &Row| row.lone_cell().is_some_and(|text| text.ends_with(':'));
    let is_word = |row: &Row| row.lone_cell().is_some_and(|text| joint(text).is_none());
    if rows.iter().filter(|row| is_heading(row)).count() < 2 || !most(rows, is_word) {
        return;
    }
    for row in std::mem::take(rows) {
        let list = ListLine::of(&row, false).filter(|list| list.name.is_none());
        let Some(list) = list.filter(|_| rows.last().is_some_and(is_heading)) else {
            rows.push(row);
            continue;
        };
        for (index, word) in list_parts(&list.list).into_iter().enumerate() {
            let mut own = with_text(&row, word.trim());
            own.place.1 += index;
            own.is_set_off &= index + 1 == list.parts;
            rows.push(own);
        }
    }
}

//! A quiz as it is typed in a document: a question, its options on the lines under it, and its
//! answer either there or in a key at the foot. This makes a table of it.

use std::collections::{HashMap, VecDeque};

use crate::diagnostic::Diagnostic;
use crate::read::list::{Meaning, Role};
use crate::read::sheet::{Omission, Reason, Row, Sheet, has_label, most, unnumbered};

const LETTERS: &str = "abcdefgh";
/// What people put after the option that is right.
const RIGHT_MARKS: [&str; 6] = ["*", "✓", "✔", "✅", "(correct)", "(Correct)"];
const MAX_KEY_HEADING_WORDS: usize = 4;

const NOT_A_QUESTION: Reason = Reason::remark("titles and remarks were left out");
const UNUSED_ANSWER: Reason = Reason::warning(
    "these answers have no question, and were left out",
    "give each question one answer, under it or by its number in the key",
);

/// A line that may be a question, with what stands under it.
struct Item<'a> {
    row: &'a Row,
    text: String,
    options: Vec<String>,
    answer: Option<String>,
}

impl Item<'_> {
    /// Splits a line such as "What do cows drink? Water".
    fn answer_in_line(&self) -> Option<(String, String)> {
        let cells = self.row.filled().filter(|cell| !unnumbered(cell).is_empty()).count();
        let is_one_text = cells == 1 || self.row.has_spaced_comma;
        let (question, answer) = self.text.rsplit_once("? ").filter(|_| is_one_text)?;
        let is_alone = self.answer.is_none() && self.options.is_empty() && !answer.contains('?');
        let answer = answer.trim_start_matches(['-', '–', '=', ' ']);
        let answer =
            answer.strip_prefix('(').and_then(|inner| inner.strip_suffix(')')).unwrap_or(answer);
        is_alone.then(|| (format!("{question}?"), answer.to_owned()))
    }
}

#[derive(Default)]
struct Quiz<'a> {
    items: Vec<Item<'a>>,
    /// The indices of the items that have each number, since a quiz may count from 1 again.
    numbered: HashMap<String, VecDeque<usize>>,
    is_in_key: bool,
    omissions: Vec<Omission>,
}

fn text_of(row: &Row) -> String {
    row.rest(0).unwrap_or_else(|| Vec::from_iter(row.filled().map(String::as_str)).join(" "))
}

fn is_number_label(word: &str) -> bool {
    let digits = word.trim_end_matches(['.', ')', ':']);
    digits.len() < word.len() && digits.parse::<u16>().is_ok()
}

/// Returns 1 for a label such as "b)", "(b)" or "B.".
fn option_index(label: &str) -> Option<usize> {
    let letter: char = label.trim_start_matches('(').strip_suffix([')', '.'])?.parse().ok()?;
    LETTERS.find(letter.to_ascii_lowercase())
}

fn is_key_heading(line: &str) -> bool {
    let words: Vec<_> = line.split(' ').collect();
    words.len() <= MAX_KEY_HEADING_WORDS
        && !line.ends_with('?')
        && words.iter().any(|word| Meaning::AnswerKey.fits(word))
}

/// Splits a line at the words that are labels, and returns each label with the text after it. Returns
/// nothing unless it begins with one. `is_label` gets a word and the number of labels before it.
fn labelled(line: &str, is_label: impl Fn(&str, usize) -> bool) -> Vec<(&str, &str)> {
    let mut starts = Vec::new();
    let mut start = 0;
    for word in line.split(' ') {
        if is_label(word, starts.len()) {
            starts.push((start, word));
        } else if starts.is_empty() {
            break;
        }
        start += word.len() + 1;
    }
    let ends = starts.iter().skip(1).map(|(start, _)| *start).chain([line.len()]);
    let part = |(&(start, label), end): (&(usize, &'_ str), usize)| (start, label.len(), end);
    let spans = starts.iter().zip(ends).map(part);
    spans
        .map(|(start, length, end)| {
            (&line[start..start + length], line[start + length..end].trim_matches([' ', ',', ';']))
        })
        .collect()
}

impl<'a> Quiz<'a> {
    fn read(&mut self, row: &'a Row) {
        let line = text_of(row);
        if !(self.read_key(row, &line) || self.read_options(&line) || self.read_answer(row, &line))
        {
            self.read_other(row, &line);
        }
    }

    /// Reads "1. B  2. A", or under a heading such as "Answers", "1. Paris".
    fn read_key(&mut self, row: &Row, line: &str) -> bool {
        let headed = line.split_once(": ").filter(|(label, _)| is_key_heading(label));
        let pairs =
            labelled(headed.map_or(line, |(_, pairs)| pairs), |word, _| is_number_label(word));
        self.is_in_key |= headed.is_some() && pairs.len() > 1;
        let is_letter =
            |(_, key): &(&str, &str)| key.len() == 1 && LETTERS.contains(&key.to_lowercase());
        if pairs.is_empty() || !(self.is_in_key || pairs.iter().all(is_letter)) {
            return false;
        }
        for (label, key) in pairs {
            let index =
                self.numbered.get_mut(&label[..label.len() - 1]).and_then(VecDeque::pop_front);
            match index.map(|index| &mut self.items[index].answer) {
                Some(answer @ None) => *answer = Some(key.to_owned()),
                _ => self.omissions.push(Omission::of_row(row, key, UNUSED_ANSWER)),
            }
        }
        true
    }

    fn read_options(&mut self, line: &str) -> bool {
        let Some(item) =
            self.items.last_mut().filter(|item| item.answer.is_none() || !item.options.is_empty())
        else {
            return false;
        };
        // Options in two columns have a and c on one line, and b and d on the next.
        let is_free = |index: usize| item.options.get(index).is_none_or(String::is_empty);
        let first = (0..LETTERS.len()).find(|&index| is_free(index));
        let is_next = |word: &str, before: usize| match option_index(word) {
            index if before == 0 => index.is_some() && index == first,
            index => index > first && index.is_some_and(is_free),
        };
        let options = labelled(line, is_next);
        for (label, text) in &options {
            let marked = RIGHT_MARKS.iter().find_map(|mark| text.strip_suffix(mark));
            if marked.is_some() {
                *item.answer.get_or_insert_default() += &format!("{label} ");
            }
            let index = option_index(label).unwrap_or(0);
            item.options.resize(item.options.len().max(index + 1), String::new());
            marked.unwrap_or(text).trim().clone_into(&mut item.options[index]);
        }
        !options.is_empty()
    }

    /// Reads "Answer: Paris".
    fn read_answer(&mut self, row: &Row, line: &str) -> bool {
        let Some((label, key)) = line.split_once(':').filter(|(_, key)| !key.trim().is_empty())
        else {
            return false;
        };
        if label != "A" && !Meaning::Answer.fits(label) {
            return false;
        }
        match self.items.last_mut().map(|item| &mut item.answer) {
            Some(answer @ None) => *answer = Some(key.trim().to_owned()),
            _ => self.omissions.push(Omission::of_row(row, key.trim(), UNUSED_ANSWER)),
        }
        true
    }

    fn read_other(&mut self, row: &'a Row, line: &str) {
        if has_label(line) {
            let number = line.split(['.', ')']).next().unwrap_or("").to_owned();
            self.numbered.entry(number).or_default().push_back(self.items.len());
        } else if is_key_heading(line) && !self.numbered.is_empty() {
            self.is_in_key = true;
        } else if line.ends_with('?') || self.items.last().is_some_and(|item| item.answer.is_some())
        {
            self.is_in_key = false;
        }
        let is_label = |label: &str| {
            Meaning::Question.fits(label.trim_end_matches(|last: char| last.is_ascii_digit()))
        };
        let text = match line.split_once([':', '.']) {
            Some((label, text)) if is_label(label) && !text.trim().is_empty() => text.trim(),
            _ => unnumbered(line),
        };
        self.items.push(Item { row, text: text.to_owned(), options: Vec::new(), answer: None });
    }
}

/// Returns the quiz with a row for each question, and the roles of its columns. Returns `None` if the
/// sheet is no such document.
pub fn as_table(sheet: &Sheet) -> Result<Option<(Sheet, Vec<Role>)>, Diagnostic> {
    let mut quiz = Quiz::default();
    sheet.rows.iter().for_each(|row| quiz.read(row));
    let has_answer_in_line = |item: &Item<'_>| item.answer_in_line().is_some();
    if most(&quiz.items, has_answer_in_line) {
        for item in &mut quiz.items {
            if let Some((question, answer)) = item.answer_in_line() {
                (item.text, item.answer) = (question, Some(answer));
            }
        }
    }
    if quiz.items.iter().filter(|item| item.answer.is_some()).count() < 2 {
        let Some(item) = quiz.items.iter().filter(|item| item.options.len() > 1).nth(1) else {
            return Ok(None);
        };
        let cause = format!("{} has options, but does not say which are right", sheet.source.name);
        let help = "write a line such as \"Answer: b\" under each question, or a key such as \"1. b\" at the foot";
        return Err(Diagnostic::error("bad-question", cause).advise(help).at(&item.row.location));
    }
    let mut table = Sheet { rows: Vec::new(), ..sheet.clone() };
    table.omissions.extend(quiz.omissions);
    for Item { row, text, options, answer } in quiz.items {
        let is_question =
            row.is_item || text.ends_with('?') || answer.is_some() || !options.is_empty();
        if is_question {
            let cells = [vec![text, answer.unwrap_or_default()], options].concat();
            table.rows.push(Row::new(row.number, &cells, row.location.clone()));
        } else {
            table.omissions.push(Omission::of_row(row, text, NOT_A_QUESTION));
        }
    }
    let roles = [vec![Role::Question, Role::Answer], vec![Role::Option; LETTERS.len()]].concat();
    Ok(Some((table, roles)))
}

//! Reads `questions` for matching and bingo, and refuses lists in which two entries are alike.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use super::file;
use super::keys::{self, read_sums};
use super::v1::{Pairs, Question, Value};
use crate::diagnostic::{Diagnostic, Location, some_of};
use crate::puzzles::CommonKeys;
use crate::puzzles::words::{Entry, Stock, Vocabulary, Word, WordList};
use crate::read::keys::{Key, Type};
use crate::read::list::keys as list;
use crate::read::sheet::{MAX_NAMED, quoted};
use crate::read::{Field, Table};
use crate::sorting::Sort;

/// A clue that lists alternatives, as "glad, cheerful" does, has at most this many words in each.
const MAX_ALTERNATIVE_WORDS: usize = 2;

const KEYS: &[Key] = &[
    keys::SUMS,
    keys::UP_TO,
    keys::TIMES,
    keys::NUMBERS,
    keys::MISSING,
    file::FILE,
    file::COLUMNS,
    file::ANSWER_IS,
    list::SHEET,
    list::HEADER,
    list::SEPARATOR,
    list::HIDDEN_ROWS,
    list::SKIP_ROWS,
    list::ENCODING,
];
/// The keys that go with sums come first in `KEYS`.
const SUM_KEYS: usize = 5;

pub const KEY: Key = Key::new("questions", "Math problems or questions", Type::Table(KEYS))
    .sample("{ times = [2, 5, 10] }")
    .about("Use math problems, or a file of your own questions, instead of words.");

/// Returns `None` if the section has no `questions`, or if they are at fault.
pub fn read(section: &Table<'_>, common: &CommonKeys) -> Option<Pairs> {
    let field = section.get(KEY.name)?;
    if let Some(other) = section.get("words").or(section.get("without")) {
        let cause = format!("a section with `questions` takes no `{}`", other.name());
        other.fail("conflict", cause, "remove one of the two");
    }
    let table = field.table()?;
    let has_any = |keys: &[Key]| keys.iter().any(|key| table.has(key.name));
    let (of_sums, of_files) = KEYS.split_at(SUM_KEYS);
    match [keys::SUMS.name, keys::TIMES.name, file::FILE.name].map(|key| table.get(key)) {
        [Some(main), None, None] | [None, Some(main), None] if !has_any(of_files) => {
            Some(Pairs::of_sums(read_sums(main, &table, common)?))
        }
        [None, None, Some(file)] if !has_any(of_sums) => {
            let mut vocabulary = read_file(file, &table, common)?;
            vocabulary.per_puzzle = section.whole("words_per_puzzle").map(|count| count as usize);
            let shares = vocabulary.per_puzzle.map_or(1, |per_puzzle| {
                vocabulary.source.all().map(|list| list.words.len().div_ceil(per_puzzle)).fold(1, usize::max)
            });
            vocabulary.count = common.count.or(common.weeks).unwrap_or(shares);
            vocabulary.check_sizes(section);
            Some(Pairs::Listed(vocabulary))
        }
        _ => field.refuse(
            "bad-value",
            "`questions` has one of `sums`, `times` and `file`, and only the keys that go with that one",
        ),
    }
}

fn read_file<'a>(file: Field<'a>, table: &Table<'a>, common: &CommonKeys) -> Option<Vocabulary> {
    let (mut read, location) = file::read(file, table)?;
    // A row that is simply repeated does no harm.
    let mut seen = HashSet::new();
    read.retain(|(question, _)| seen.insert((question.text.clone(), question.answer.clone())));
    let answers = read.iter().map(|(question, others)| {
        let forms = others
            .iter()
            .chain([&question.answer])
            .flat_map(|answer| Value::of(answer).forms().to_vec());
        Meaning { name: &question.text, whole: forms.collect(), parts: Vec::new() }
    });
    let help = "change or remove one of each pair, so that every answer fits only one question";
    report_alike(file, answers.collect(), "these questions have the same answer", help, &location);
    let asked = read.iter().map(|(question, _)| Meaning {
        name: &question.answer,
        whole: vec![question.text.to_lowercase()],
        parts: Vec::new(),
    });
    report_alike(file, asked.collect(), "these answers have the same question", help, &location);

    let entry = |(question, _): &(Question, _)| Entry {
        picture: None,
        text: question.answer.clone(),
        clue: Some(question.text.clone()),
        location: location.clone(),
    };
    let list = WordList::own(None, read.iter().map(entry).collect(), None);
    Some(Vocabulary::of_lists(Stock::Questions, vec![list], common, file.location()))
}

fn report_alike(
    file: Field<'_>,
    meanings: Vec<Meaning<'_>>,
    cause: &str,
    help: &str,
    location: &Location,
) {
    if let Some(fault) = alike(&meanings, cause) {
        file.reader.report(fault.advise(help).at(location));
    }
}

/// What one entry means, in all the forms by which it could be taken for another.
struct Meaning<'a> {
    name: &'a str,
    whole: Vec<String>,
    /// The forms of each alternative that it lists.
    parts: Vec<String>,
}

impl<'a> Meaning<'a> {
    fn of_clue(word: &'a Word) -> Self {
        let clue = word.entry.clue.as_deref().unwrap_or("");
        let mut parts: Vec<_> = clue.split([',', ';', '/']).map(str::trim).collect();
        let is_list = !clue.contains(char::is_numeric)
            && parts.iter().all(|part| part.split(' ').count() <= MAX_ALTERNATIVE_WORDS);
        parts.retain(|_| is_list);
        Self {
            name: &word.entry.text,
            whole: Value::of(clue).forms().to_vec(),
            parts: parts.into_iter().flat_map(|part| Value::of(part).forms().to_vec()).collect(),
        }
    }
}

/// Lists the pairs of indices of the entries that mean the same, the earlier first.
fn twins(meanings: &[Meaning<'_>]) -> Vec<[usize; 2]> {
    let mut first_with = HashMap::new();
    for (index, meaning) in meanings.iter().enumerate() {
        for form in &meaning.whole {
            first_with.entry(form).or_insert(index);
        }
    }
    let mut twins = Vec::new();
    for (index, meaning) in meanings.iter().enumerate() {
        let firsts =
            meaning.whole.iter().chain(&meaning.parts).filter_map(|form| first_with.get(form));
        if let Some(&other) = firsts.into_iter().find(|&&other| other != index) {
            twins.push([other.min(index), other.max(index)]);
        }
    }
    twins
}

fn alike(meanings: &[Meaning<'_>], cause: &str) -> Option<Diagnostic> {
    let named = |pair: [usize; 2]| pair.map(|index| quoted(meanings[index].name)).join(" and ");
    let pairs: Vec<_> = twins(meanings).into_iter().map(named).collect();
    let cause = format!("{cause}: {}", some_of(&pairs, MAX_NAMED));
    (!pairs.is_empty()).then(|| Diagnostic::error("same-meaning", cause))
}

/// Says of each word whether it has a clue that no earlier word has.
pub fn have_own_clues(words: &[Arc<Word>]) -> Vec<bool> {
    let mut are_usable: Vec<_> = words.iter().map(|word| word.entry.clue.is_some()).collect();
    for [_, later] in twins(&Vec::from_iter(words.iter().map(|word| Meaning::of_clue(word)))) {
        are_usable[later] = false;
    }
    are_usable
}

/// Returns "in “Week 3”, " for a list that has a name.
pub fn in_list<T>(list: &WordList<T>) -> String {
    list.name.as_ref().map_or(String::new(), |name| format!("in {}, ", quoted(name)))
}

/// Names a list's words, for a message.
pub fn names(words: &[Arc<Word>]) -> String {
    some_of(&Vec::from_iter(words.iter().map(|word| quoted(&word.entry.text))), 3 * MAX_NAMED)
}

/// Refuses each of the user's lists that has words without clues, or two with the same.
pub fn check_clues(vocabulary: &Vocabulary, table: &Table<'_>, otherwise: &str) {
    let mut has_lack = false;
    for list in vocabulary.source.distinct().filter(|list| list.topic.is_none()) {
        let (clued, unclued): (Vec<_>, Vec<_>) =
            list.words.iter().cloned().partition(|word| word.entry.clue.is_some());
        if !unclued.is_empty() && !std::mem::replace(&mut has_lack, true) {
            let cause = format!("{}these words have no clue: {}", in_list(list), names(&unclued));
            let help = format!("give each word a meaning or a translation, or {otherwise}");
            table.reader.report(
                Diagnostic::error("no-clue", cause).advise(help).at(&unclued[0].entry.location),
            );
        }
        let meanings: Vec<_> = clued.iter().map(|word| Meaning::of_clue(word)).collect();
        let cause = format!("{}these words have the same meaning", in_list(list));
        if let Some((fault, [_, later])) = alike(&meanings, &cause).zip(twins(&meanings).first()) {
            let help = "change one clue of each pair so that it fits only its own word, or remove one word";
            table.reader.report(fault.advise(help).at(&clued[*later].entry.location));
        }
    }
}

/// Refuses sums that have fewer different answers than `what` needs.
pub fn check_answers(samples: &[Question], wanted: usize, what: &str, table: &Table<'_>) {
    if samples.len() >= wanted {
        return;
    }
    let mut answers: Vec<_> = samples.iter().map(|sum| sum.answer.clone()).collect();
    answers.order_by_key(|answer| (answer.len(), answer.clone()));
    let cause = format!(
        "{what} needs {wanted} different answers, and these problems have only {}: {}",
        answers.len(),
        some_of(&answers, 3 * MAX_NAMED)
    );
    let help = "raise `up_to`, or add more operations or times tables";
    table.reader.report(
        Diagnostic::error("too-few-words", cause).advise(help).at(&table.location_of(&[KEY.name])),
    );
}

//! Counts a book's words and titles, and warns when they repeat.

use std::collections::{BTreeMap, HashSet};
use std::sync::Arc;

use super::avoided::Avoided;
use crate::diagnostic::{Diagnostic, Location, counted, some_of};
use crate::plan::{Job, Plan};
use crate::puzzles::GeneratedPuzzle;
use crate::puzzles::words::{Origin, Stock, Word, WordList};
use crate::spec::Spec;
use crate::spec_format::SpecFormat;

/// A warning names at most this many words or titles.
const MAX_NAMED: usize = 8;

/// The words of one printed puzzle, and the list that they came from.
pub struct PrintedList<'a> {
    job: &'a Job,
    location: &'a Location,
    stock: Stock,
    pub list: &'a WordList<Arc<Word>>,
    pub words: Vec<&'a Word>,
}

pub fn printed_lists<'a>(
    spec: &'a Spec,
    plan: &'a Plan,
    puzzles: &'a [Arc<dyn GeneratedPuzzle>],
) -> impl Iterator<Item = PrintedList<'a>> {
    plan.jobs.iter().zip(puzzles).filter_map(|(job, puzzle)| {
        let vocabulary = spec.sections[job.section].settings.vocabulary()?;
        let ability = spec.pupil(job.id.set).map(|pupil| pupil.ability).unwrap_or_default();
        let list = vocabulary.list(ability, job.id.place);
        Some(PrintedList {
            job,
            location: &vocabulary.location,
            stock: vocabulary.stock,
            list,
            words: puzzle.words()?.words,
        })
    })
}

/// The words or the titles that one reader meets.
#[derive(Default)]
struct Tally<'a> {
    printed: usize,
    different: HashSet<String>,
    /// Those that come again in this book, each once.
    repeated: Vec<String>,
    /// Those that an earlier book has, each once.
    in_earlier_books: Vec<String>,
    /// The list with the first repeat.
    first_repeat: Option<&'a PrintedList<'a>>,
    noted: HashSet<String>,
}

impl<'a> Tally<'a> {
    /// A repeat that `is_meant` is counted, but earns no warning.
    fn add(
        &mut self,
        key: String,
        text: &str,
        earlier: &HashSet<String>,
        is_meant: bool,
        list: &'a PrintedList<'a>,
    ) {
        self.printed += 1;
        let is_in_earlier_book = earlier.contains(&key);
        let is_new = self.different.insert(key.clone());
        if is_meant || (is_new && !is_in_earlier_book) {
            return;
        }
        self.first_repeat.get_or_insert(list);
        if is_new {
            self.in_earlier_books.push(text.to_owned());
        } else if self.noted.insert(key) {
            self.repeated.push(text.to_owned());
        }
    }

    /// Gives the figures, as in "of the 90 words that are printed, 80 are different".
    fn describe(&self, noun: &'static str) -> Vec<String> {
        let mut parts = Vec::new();
        if !self.repeated.is_empty() {
            parts.push(format!(
                "{} are printed, but only {} different ones (repeated: {})",
                counted(self.printed, noun),
                self.different.len(),
                some_of(&self.repeated, MAX_NAMED)
            ));
        }
        if !self.in_earlier_books.is_empty() {
            parts.push(format!(
                "an earlier book already has {} of this one's {} ({})",
                self.in_earlier_books.len(),
                counted(self.different.len(), noun),
                some_of(&self.in_earlier_books, MAX_NAMED)
            ));
        }
        parts
    }
}

/// Counts one reader's words, and the titles of their lists.
fn tally<'a>(
    lists: &'a [PrintedList<'a>],
    is_worksheet: bool,
    avoided: &Avoided,
) -> [Tally<'a>; 2] {
    let [mut words, mut titles] = [Tally::default(), Tally::default()];
    for printed in lists {
        // A teacher sets one list in several ways on purpose.
        let is_meant = is_worksheet && printed.list.topic.is_none();
        for word in &printed.words {
            words.add(word.key(), &word.entry.text, &avoided.printed_words, is_meant, printed);
        }
        if let Some(title) = &printed.list.name {
            let is_meant = printed.list.origin != Origin::Drawn;
            titles.add(title.clone(), title, &avoided.printed_titles, is_meant, printed);
        }
    }
    [words, titles]
}

/// Returns each reader's lists. Pupils of one ability have the same, so one stands for them all.
fn by_reader<'a>(
    spec: &'a Spec,
    plan: &'a Plan,
    puzzles: &'a [Arc<dyn GeneratedPuzzle>],
    stock: Stock,
) -> Vec<Vec<PrintedList<'a>>> {
    let mut first_sets = BTreeMap::new();
    let mut by_set = BTreeMap::<_, Vec<_>>::new();
    for printed in printed_lists(spec, plan, puzzles).filter(|printed| printed.stock == stock) {
        let set = printed.job.id.set;
        if *first_sets.entry(spec.pupil(set).map(|pupil| pupil.ability)).or_insert(set) == set {
            by_set.entry(set).or_default().push(printed);
        }
    }
    by_set.into_values().collect()
}

/// Says how many different words and titles a book has, unless it has no puzzles of words.
pub fn summary(spec: &Spec, plan: &Plan, puzzles: &[Arc<dyn GeneratedPuzzle>]) -> Option<String> {
    let readers = by_reader(spec, plan, puzzles, Stock::Words);
    let [words, titles] = tally(readers.first()?, false, &Avoided::default());
    let mut line = format!("Words: {} printed, {} different", words.printed, words.different.len());
    if titles.printed > 0 {
        line += &format!("; {}", counted(titles.different.len(), "different title"));
    }
    Some(line)
}

/// Warns if a reader meets a word or a title twice. Format 1 has no deck that could avoid it.
pub fn review(
    spec: &Spec,
    plan: &Plan,
    puzzles: &[Arc<dyn GeneratedPuzzle>],
    avoided: &Avoided,
) -> Vec<Diagnostic> {
    let texts = review_texts(spec, plan, puzzles, avoided);
    let words =
        review_words(spec, plan, puzzles, avoided).filter(|_| spec.format > SpecFormat::FIRST);
    words.into_iter().chain(texts).collect()
}

fn review_texts(
    spec: &Spec,
    plan: &Plan,
    puzzles: &[Arc<dyn GeneratedPuzzle>],
    avoided: &Avoided,
) -> Option<Diagnostic> {
    by_reader(spec, plan, puzzles, Stock::Texts).iter().find_map(|lists| {
        let [texts, _] = tally(lists, false, avoided);
        let first = texts.first_repeat?;
        let fresh = texts.different.len() - texts.in_earlier_books.len();
        let cause = format!(
            "the texts run out at puzzle {}: {} are printed, but only {fresh} of them for the first time",
            first.job.number, texts.printed
        );
        let help = "add other topics or texts of your own, or use fewer puzzles";
        Some(Diagnostic::warning("words-repeated", cause).advise(help).at(first.location))
    })
}

fn review_words(
    spec: &Spec,
    plan: &Plan,
    puzzles: &[Arc<dyn GeneratedPuzzle>],
    avoided: &Avoided,
) -> Option<Diagnostic> {
    by_reader(spec, plan, puzzles, Stock::Words).iter().find_map(|lists| {
        let [words, titles] = tally(lists, spec.worksheet.is_some(), avoided);
        let first = words.first_repeat.or(titles.first_repeat)?;
        let figures = [words.describe("word"), titles.describe("title")].concat().join("; ");
        let (cause, help) = if first.list.topic.is_some() {
            (
                "the built-in words run out",
                "add other topics or sets, add lists of your own, or use fewer puzzles",
            )
        } else {
            (
                "your words come in more than one puzzle",
                "unless you meant that, add more words or lists, remove the repeats, or use fewer puzzles",
            )
        };
        let mut help = help.to_owned();
        let has_pictures = first.list.words.iter().any(|word| word.entry.picture.is_some());
        let lacking = titles.printed - titles.different.len() + titles.in_earlier_books.len();
        if lacking > 0 && first.list.topic.is_some() && !has_pictures {
            help += &format!("; the book is {} short", counted(lacking, "topic"));
        }
        let cause = format!("{cause} from puzzle {} on: {figures}", first.job.number);
        Some(Diagnostic::warning("words-repeated", cause).advise(help).at(first.location))
    })
}

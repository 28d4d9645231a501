//! Reads a section's `trail`, which says what stands along the route.

use std::collections::BTreeMap;

use super::v1::sources::{chosen_words, first_and_step};
use super::v1::{Asked, Forks, Quiz, Rule, Trail};
use crate::puzzles::questions::file;
use crate::puzzles::questions::keys::{self as sums, known_numbers, read_sums};
use crate::puzzles::words::{Rules, WORDS, Wording, bans_of, hidden_part, read_source, sound};
use crate::puzzles::{Ability, CommonKeys};
use crate::read::keys::{Absent, Key, Type};
use crate::read::{Field, Table, name_blanks};
use crate::spec_format::SpecFormat;

const MAX_WORD_LENGTH: usize = 40;
const MAX_COUNT_LENGTH: i64 = 30;
const MAX_FORKS: i64 = 15;

pub const KEYS: &[Key] = &[
    Key::new("word", "Word to spell", Type::Printed(MAX_WORD_LENGTH)).sample("\"ELEPHANT\"").about(
        "The word that the right path spells. With a class list, type {first_name} to give \
         each student their own name.",
    ),
    Key::new("words", "Spelling words", WORDS).sample("[\"because\", \"friend\"]").about(
        "Type a spelling list, or choose a file or a built-in topic. Each maze spells one of \
         the words.",
    ),
    Key::flag("word_bank", "Show a word bank", false)
        .about("Prints the whole word list under each maze."),
    Key::flag("clues", "Print the clues", false).about("Prints each word's clue under its maze."),
    Key::new("count_by", "Count in steps of", Type::Whole(-100_000, 100_000)).sample("3").about(
        "The correct path counts in steps of this number, so 3 gives 3, 6, 9 and so on. Use a \
         negative number to count down.",
    ),
    Key::new("start", "First number", Type::Whole(-1_000_000, 1_000_000))
        .default(Absent::Rule("the size of one step, or of ten steps when counting down"))
        .sample("12")
        .about("The number that the counting starts from."),
    Key::new("end", "Last number", Type::Whole(-1_000_000, 1_000_000))
        .default(Absent::Rule("as far as the path allows, up to ten numbers"))
        .sample("84")
        .about("The number that the counting ends on. It is the same for every student."),
    sums::SUMS,
    sums::UP_TO,
    sums::TIMES,
    sums::NUMBERS,
    sums::MISSING,
    Key::new(
        "follow",
        "Letter or numbers to follow",
        Type::Either(&[Type::Whole(2, 100), Type::Text]),
    )
    .sample("\"b\"")
    .about(
        "Students find the only way through by following one letter or one kind of number. \
         Type a letter from a to z, two or three letters such as sh, the word even or odd, or a \
         number to follow its multiples.",
    ),
    Key::new("questions", "Your own questions", Type::Table(file::KEYS))
        .sample("{ file = \"quiz.csv\" }")
        .about("Puts one of your own questions at each fork in the maze."),
    Key::new("forks", "Questions on the path", Type::Whole(2, MAX_FORKS))
        .default(Absent::Rule("as many as suit the maze, or up to ten of your own questions"))
        .sample("10")
        .about("How many questions or math problems stand on the right path. The maze grows to hold them."),
];

/// Each kind of trail, and then the keys that go with it.
const KINDS: [&[&str]; 7] = [
    &["word"],
    &["words", "word_bank", "clues"],
    &["count_by", "start", "end"],
    &["sums", "up_to", "numbers", "missing", "forks"],
    &["times", "numbers", "missing", "forks"],
    &["follow"],
    &["questions", "forks"],
];

#[derive(Debug, Default)]
pub struct Trails {
    /// Each ability has a list, whose trails are used in turn.
    pub lists: [Vec<Trail>; 3],
    pub has_bank: bool,
    /// The clue of each word. This is empty unless clues are printed.
    pub clues: BTreeMap<String, String>,
    /// How the word bank lists each word, with any part that the route does not spell.
    pub listed: BTreeMap<String, String>,
}

impl Trails {
    fn for_all(list: Vec<Trail>) -> Self {
        Self { lists: [list.clone(), list.clone(), list], ..Self::default() }
    }

    pub fn read(field: Field<'_>, common: &CommonKeys) -> Option<Self> {
        let table = field.table()?;
        let Some(main) = main_field(&table) else {
            let cause = "a trail has one of `word`, `words`, `count_by`, `sums`, `times`, `follow` \
                         and `questions`, and only the keys that go with that one";
            return field.refuse("bad-value", cause);
        };
        let trail = match main.name() {
            "words" => return read_words(main, &table, common),
            "word" => read_word(main, false, common)?,
            "count_by" => read_count(main, &table, common)?,
            "follow" => Trail::Follow(read_rule(main)?, known_numbers(common)),
            "questions" => quiz(Asked::Own(file::read_with_wrong_answers(main)?), &table, common),
            _ => quiz(Asked::Sums(read_sums(main, &table, common)?), &table, common),
        };
        Some(Self::for_all(vec![trail]))
    }
}

/// Returns the field that names the kind of trail, or `None` if the table mixes kinds or has none.
fn main_field<'a>(table: &Table<'a>) -> Option<Field<'a>> {
    let keys = KINDS.into_iter().find(|keys| table.has(keys[0]))?;
    let is_foreign = |key: &Key| table.has(key.name) && !keys.contains(&key.name);
    if KEYS.iter().any(is_foreign) { None } else { table.get(keys[0]) }
}

fn quiz(asked: Asked, table: &Table<'_>, common: &CommonKeys) -> Trail {
    let is_first_format = common.format == SpecFormat::FIRST;
    let max_own = if is_first_format { Quiz::FIRST_MAX_OWN } else { Quiz::MAX_OWN };
    let mut quiz = Quiz { asked, forks: Forks::BySize, max_own };
    if let Some(count) = table.whole("forks").map(|count| count as usize) {
        quiz.forks = Forks::Exactly(count);
        quiz.max_own = max_own.max(count);
        let own = quiz.own().len();
        if let Some(field) = table.get("forks").filter(|_| (1..count).contains(&own)) {
            let cause = format!("there are only {own} questions, so some come twice on the route");
            field.warn("too-few-words", cause, format!("add questions, or write forks = {own}"));
        }
    } else if quiz.is_own() && !is_first_format {
        quiz.forks = Forks::UpTo(quiz.listed());
    }
    Trail::Quiz(quiz)
}

fn read_words(list: Field<'_>, table: &Table<'_>, common: &CommonKeys) -> Option<Trails> {
    let wants_clues = table.is_on("clues");
    let trails = if list.items().any(|item| item.raw().is_table()) {
        read_word_source(list, wants_clues, common)?
    } else {
        read_typed_words(list, common)?
    };
    if wants_clues
        && trails.clues.is_empty()
        && let Some(field) = table.get("clues")
    {
        let help = "use a topic, or a file with a clue column";
        field.warn("unused-key", "these words have no clues", help);
    }
    Some(Trails { has_bank: table.is_on("word_bank"), ..trails })
}

fn read_typed_words(list: Field<'_>, common: &CommonKeys) -> Option<Trails> {
    let mut words = list.each(|item| read_word(item, list.raw().is_array(), common))?;
    let mut listed = BTreeMap::new();
    for trail in &mut words {
        if let Trail::Word(word) = trail {
            let whole = std::mem::take(word);
            *word = hidden_part(&whole);
            listed.insert(word.clone(), whole);
        }
    }
    Some(Trails { listed, ..Trails::for_all(words) })
}

/// Reads words from files or topics, which may give each ability different ones.
fn read_word_source(list: Field<'_>, wants_clues: bool, common: &CommonKeys) -> Option<Trails> {
    let wording = if wants_clues { Wording::WordsAndClues } else { Wording::Words };
    let book_bans = list.reader.word_use.borrow().bans.clone();
    let bans = bans_of(None, Some(list), common, &book_bans);
    let source = read_source(list, common, Rules { speller: None, wording }, &bans)?;
    if source.distinct().any(|list| list.note.is_some()) {
        let cause = "a maze spells one word, so the notes of its list are not printed";
        list.warn(
            "column-unused",
            cause,
            "name only the columns to use, with `columns` beside `file`",
        );
    }
    let mut trails = Trails::default();
    let mut word_use = list.reader.word_use.borrow_mut();
    for ability in [Ability::Easier, Ability::Normal, Ability::Harder] {
        for entry in chosen_words(source.lists(ability), common, &word_use) {
            let word = entry.hidden();
            trails.listed.insert(word.clone(), entry.text.clone());
            trails.lists[ability as usize].push(Trail::Word(word.clone()));
            if wants_clues && let Some(clue) = &entry.clue {
                trails.clues.insert(word.clone(), clue.clone());
            }
        }
    }
    word_use.own.words.extend(trails.listed.keys().map(|word| sound(word)));
    Some(trails)
}

fn read_word(field: Field<'_>, is_listed: bool, common: &CommonKeys) -> Option<Trail> {
    let word = field.printed()?;
    if word.is_empty() {
        return field.refuse("bad-value", "this word is empty");
    }
    if word.chars().count() > MAX_WORD_LENGTH {
        return field
            .refuse("limit", format!("a word can have at most {MAX_WORD_LENGTH} characters"));
    }
    field.refuse_file_name(&word, "trail.words")?;
    let parts: Vec<_> =
        word.split([',', ';']).map(str::trim).filter(|part| !part.is_empty()).collect();
    // A phrase may hold one comma. In a lone text under `words`, a comma suggests a list.
    let max_parts = if is_listed || field.name() == "word" { 2 } else { 1 };
    if parts.len() > max_parts {
        let help = format!("write each in its own quotes: words = [\"{}\"]", parts.join("\", \""));
        field.fail("bad-value", "this is one text, but looks like several words", help);
        return None;
    }
    field.allows_blanks(&word, name_blanks(common.has_roster)).then_some(Trail::Word(word))
}

fn read_count(step_field: Field<'_>, table: &Table<'_>, common: &CommonKeys) -> Option<Trail> {
    let start = table.whole("start");
    let step = step_field.whole()?;
    if step == 0 {
        return step_field.refuse("bad-value", "a count cannot go in steps of 0");
    }
    let end = table.whole("end");
    let max_number = known_numbers(common);
    let (mut first, step) = first_and_step(start, end, step);
    if let (Some(max), None, None, ..0) = (max_number, start, end, step) {
        // A small child's count down begins at a number that they know, and ends at its step.
        let length = (max / -step).clamp(3, 10);
        first = length * -step;
        if length < 10 {
            return Some(Trail::Count { first, step, length: Some(length as usize), max_number });
        }
    }
    let Some(field) = table.get("end") else {
        return Some(Trail::Count { first, step, length: None, max_number });
    };
    let span = end? - first;
    let steps = span / step;
    if span % step != 0 || !(2..MAX_COUNT_LENGTH).contains(&steps) {
        let cause = format!(
            "a count has from 3 to {MAX_COUNT_LENGTH} numbers, \
             and none from {first} in steps of {step} ends here"
        );
        let nearest_end = first + step * steps.clamp(2, MAX_COUNT_LENGTH - 1);
        field.fail("bad-value", cause, format!("write end = {nearest_end}, or change `start`"));
        return None;
    }
    Some(Trail::Count { first, step, length: Some(1 + steps as usize), max_number })
}

fn read_rule(field: Field<'_>) -> Option<Rule> {
    let text = field.text_or_whole()?;
    let rule = match (text.to_lowercase().as_str(), text.parse::<i64>()) {
        ("even", _) => Some(Rule::Even),
        ("odd", _) => Some(Rule::Odd),
        (_, Ok(step)) => (2..=100).contains(&step).then_some(Rule::MultiplesOf(step)),
        _ => Rule::of_letters(&text),
    };
    rule.or_else(|| {
        field.refuse(
            "bad-value",
            format!("\"{text}\" is not one to three letters from a to z, even, odd, or a number from 2 to 100"),
        )
    })
}

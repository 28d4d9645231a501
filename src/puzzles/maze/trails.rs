//! A section's `trail`: what stands along the route.

use std::collections::HashMap;

use super::questions;
use super::v1::sources::{DEFAULT_SUM_LIMIT, chosen_words, first_and_step};
use super::v1::{Operation, Quiz, Rule, Trail};
use crate::diagnostic::Source;
use crate::puzzles::words::{WORDS, Wording, read_source};
use crate::puzzles::{Ability, CommonKeys};
use crate::read::keys::{Absent, Key, Type, names};
use crate::read::{Field, Table, name_blanks, sheets};

const LONGEST_WORD: usize = 40;
const LONGEST_COUNT: i64 = 30;

const QUESTION_FILE: &[Key] = &[
    Key::new("file", "File of questions", Type::File(sheets::EXTENSIONS))
        .sample("\"quiz.csv\"")
        .about("Each row has a question, its answer, and perhaps wrong answers."),
    sheets::ENCODING,
];

pub const KEYS: &[Key] = &[
    Key::new("word", "Word", Type::Printed(LONGEST_WORD))
        .sample("\"ELEPHANT\"")
        .about("What the route spells. In a class set, `{first_name}` is each pupil's own."),
    Key::new("words", "Words", WORDS)
        .sample("[\"because\", \"friend\"]")
        .about("A spelling list, a file or a topic, with one word to a maze."),
    Key::flag("word_bank", "List the words", false).about("Prints the whole list under each maze."),
    Key::flag("clues", "Clues", false).about("Prints each word's clue under its maze."),
    Key::new("count_by", "Count in steps of", Type::Whole(-100_000, 100_000))
        .sample("3")
        .about("The step that the route counts in."),
    Key::new("start", "First number", Type::Whole(-1_000_000, 1_000_000))
        .default(Absent::Rule("the step; ten steps when counting down"))
        .sample("12")
        .about("The first number of a count."),
    Key::new("end", "Last number", Type::Whole(-1_000_000, 1_000_000))
        .default(Absent::Rule("as the route allows, up to ten numbers"))
        .sample("84")
        .about("Makes a count run to this number, for every pupil alike."),
    Key::new("sums", "Sums", Type::Many(&Type::Word(|| names(&Operation::ALL))))
        .sample("[\"+\", \"-\"]")
        .about("Puts a sum at each fork, with an answer on each way on."),
    Key::new("up_to", "Largest number", Type::Whole(5, 10_000))
        .default(Absent::Whole(DEFAULT_SUM_LIMIT))
        .sample("100")
        .about("No number in a sum, and no right answer, is larger."),
    Key::new("times", "Times tables", Type::Many(&Type::Whole(2, 25)))
        .sample("[2, 5, 10]")
        .about("Puts a product from these tables at each fork."),
    Key::new("follow", "Follow", Type::Either(&[Type::Whole(2, 100), Type::Text]))
        .sample("\"b\"")
        .about("The route is the only way over a letter from a to z, over `even` or `odd` numbers, or over a number's multiples."),
    Key::new("questions", "Your own questions", Type::Table(QUESTION_FILE))
        .sample("{ file = \"quiz.csv\" }")
        .about("Puts one of your questions at each fork."),
];

/// Each kind of trail, and then the keys that only it has.
const KINDS: [&[&str]; 7] = [
    &["word"],
    &["words", "word_bank", "clues"],
    &["count_by", "start", "end"],
    &["sums", "up_to"],
    &["times"],
    &["follow"],
    &["questions"],
];

#[derive(Debug, Default)]
pub struct Trails {
    /// For each ability, used in turn.
    pub lists: [Vec<Trail>; 3],
    pub has_bank: bool,
    /// By word. Empty unless they are printed.
    pub clues: HashMap<String, String>,
}

impl Trails {
    fn for_all(list: Vec<Trail>) -> Self {
        Self { lists: [list.clone(), list.clone(), list], ..Self::default() }
    }

    pub fn read(field: Field<'_>, common: &CommonKeys) -> Option<Self> {
        let table = field.table()?;
        let used: Vec<_> =
            KINDS.into_iter().filter(|keys| keys.iter().any(|key| table.has(key))).collect();
        let Some(main) =
            used.first().filter(|_| used.len() == 1).and_then(|keys| table.get(keys[0]))
        else {
            let cause = "a trail has one of `word`, `words`, `count_by`, `sums`, `times`, `follow` and `questions`, and only the keys that go with that one";
            return field.refuse("bad-value", cause);
        };
        let trail = match main.name() {
            "words" => return read_words(main, &table, common),
            "word" => read_word(main, false, common)?,
            "count_by" => read_count(main, &table)?,
            "sums" => Trail::Quiz(Quiz::Sums(
                main.each(read_operation)?,
                table.whole("up_to").unwrap_or(DEFAULT_SUM_LIMIT),
            )),
            "times" => Trail::Quiz(Quiz::Times(main.each(|one| one.whole())?)),
            "follow" => Trail::Follow(read_rule(main)?),
            _ => read_questions(main)?,
        };
        Some(Self::for_all(vec![trail]))
    }
}

fn read_words(list: Field<'_>, table: &Table<'_>, common: &CommonKeys) -> Option<Trails> {
    let wants_clues = table.is_on("clues");
    let mut trails = Trails::default();
    if list.items().all(|item| !item.raw().is_table()) {
        trails = Trails::for_all(list.each(|one| read_word(one, list.raw().is_array(), common))?);
    } else {
        let source = read_source(
            list,
            common,
            if wants_clues { Wording::WordsAndClues } else { Wording::Words },
        )?;
        for ability in [Ability::Easier, Ability::Normal, Ability::Harder] {
            let entries = chosen_words(source.lists(ability), common);
            if let Some(long) =
                entries.iter().find(|entry| entry.text.chars().count() > LONGEST_WORD)
            {
                return list.refuse(
                    "limit",
                    format!("\"{}\" has more than {LONGEST_WORD} characters", long.text),
                );
            }
            trails.lists[ability as usize] =
                entries.iter().map(|entry| Trail::Word(entry.text.clone())).collect();
            let clues =
                entries.iter().filter_map(|entry| Some((entry.text.clone(), entry.clue.clone()?)));
            trails.clues.extend(clues.filter(|_| wants_clues));
        }
    }
    if let Some(field) = table.get("clues").filter(|_| wants_clues && trails.clues.is_empty()) {
        field.warn(
            "unused-key",
            "these words have no clues",
            "use a topic, or a file with a clue column",
        );
    }
    Some(Trails { has_bank: table.is_on("word_bank"), ..trails })
}

fn read_word(field: Field<'_>, is_listed: bool, common: &CommonKeys) -> Option<Trail> {
    let word = field.printed()?;
    if word.is_empty() {
        return field.refuse("bad-value", "this word is empty");
    }
    if word.chars().count() > LONGEST_WORD {
        return field.refuse("limit", format!("a word can have at most {LONGEST_WORD} characters"));
    }
    if sheets::looks_like_file(&word) {
        let help = format!("write trail = {{ words = {{ file = \"{word}\" }} }}");
        field.fail("bad-value", format!("\"{word}\" looks like a file, and not like a word"), help);
        return None;
    }
    let parts: Vec<_> =
        word.split([',', ';']).map(str::trim).filter(|part| !part.is_empty()).collect();
    // One comma may stand in a phrase, but not in what is called a list.
    if parts.len() > if is_listed || field.name() == "word" { 2 } else { 1 } {
        let help = format!("write each in its own quotes: words = [\"{}\"]", parts.join("\", \""));
        field.fail("bad-value", "this is one text, but looks like several words", help);
        return None;
    }
    field.allows_blanks(&word, name_blanks(common.has_roster)).then_some(Trail::Word(word))
}

fn read_count(by: Field<'_>, table: &Table<'_>) -> Option<Trail> {
    let start = table.whole("start");
    let step = by.whole()?;
    if step == 0 {
        return by.refuse("bad-value", "a count cannot go in steps of 0");
    }
    let end = table.whole("end");
    let (first, step) = first_and_step(start, end, step);
    let Some(field) = table.get("end") else {
        return Some(Trail::Count { first, step, length: None });
    };
    let span = end? - first;
    if span % step != 0 || !(2..LONGEST_COUNT).contains(&(span / step)) {
        let cause = format!(
            "a count has from 3 to {LONGEST_COUNT} numbers, and none from {first} in steps of {step} ends here"
        );
        field.fail(
            "bad-value",
            cause,
            format!(
                "write end = {}, or change `start`",
                first + step * (span / step).clamp(2, LONGEST_COUNT - 1)
            ),
        );
        return None;
    }
    Some(Trail::Count { first, step, length: Some(1 + (span / step) as usize) })
}

fn read_operation(field: Field<'_>) -> Option<Operation> {
    match field.text()?.as_str() {
        "−" | "–" => Some(Operation::Subtract),
        "*" | "×" | "·" => Some(Operation::Multiply),
        "÷" | ":" => Some(Operation::Divide),
        _ => field.keyword(&Operation::ALL),
    }
}

fn read_rule(field: Field<'_>) -> Option<Rule> {
    let text = field.text_or_whole()?;
    let rule = match (text.to_lowercase().as_str(), text.parse::<i64>()) {
        ("even", _) => Some(Rule::Even),
        ("odd", _) => Some(Rule::Odd),
        (_, Ok(step)) => (2..=100).contains(&step).then_some(Rule::MultiplesOf(step)),
        _ => text.parse().ok().and_then(Rule::letter),
    };
    rule.or_else(|| {
        field.refuse(
            "bad-value",
            format!("\"{text}\" is not a letter from a to z, even, odd, or a number from 2 to 100"),
        )
    })
}

fn read_questions(field: Field<'_>) -> Option<Trail> {
    let table = field.table()?;
    let encoding = sheets::encoding(&table)?;
    let file =
        table.get("file").or_else(|| field.refuse("bad-value", "`questions` needs a `file`"))?;
    let all = file.load(|name, assets, warnings| {
        questions::read(
            &Source::new(name, &sheets::load(name, assets, encoding, warnings)?),
            warnings,
        )
    })?;
    for question in &all {
        field.reader.will_print(
            &[&question.text[..], &question.answer, &question.wrong.concat()].concat(),
            file.location(),
        );
    }
    Some(Trail::Quiz(Quiz::Own(all)))
}

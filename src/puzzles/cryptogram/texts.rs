//! Reads a section's `texts`: typed in, from a file, or built in.

use std::collections::{BTreeMap, BTreeSet};

use super::file::{self, unquoted, with_author};
use super::v1::{Quotation, TOPICS, built_in};
use crate::diagnostic::{Diagnostic, Location, counted};
use crate::puzzles::words::{
    Entry, Origin, Source, Stock, Vocabulary, WordList, bans_of, list_key, take_turns, without,
};
use crate::puzzles::{Ability, CommonKeys};
use crate::read::keys::{Absent, Key, Type};
use crate::read::list::keys as list;
use crate::read::{Field, Table};

pub const MAX_CHARACTERS: usize = 400;
const MAX_TEXTS: usize = 20_000;
const TEXT: Type = Type::Printed(MAX_CHARACTERS);
/// Children under this age get their own facts and riddles.
const MIN_FACTS_AGE: u32 = 11;

const TABLE_KEYS: &[Key] = &[
    Key::new("text", "Text", TEXT).sample("\"Well begun is half done.\"").about("The text to put into code."),
    Key::new("author", "Author", Type::Printed(120)).sample("\"Horace\"").about("This is printed under the code."),
    Key::new("clue", "Clue", Type::Printed(200))
        .sample("\"A proverb about work\"")
        .about("A hint or a riddle's question, which is printed above the code."),
    Key::new("topic", "Topic", Type::Many(&Type::Word(|| TOPICS.to_vec())))
        .sample("\"space\"")
        .about("Use built-in texts in English. The topic facts holds the eight topics for adults that follow it."),
    file::FILE,
    file::COLUMNS,
    list::SHEET,
    list::HEADER,
    list::SEPARATOR,
    list::HIDDEN_ROWS,
    list::SKIP_ROWS,
    list::ENCODING,
];

pub const KEY: Key = Key::new("texts", "Texts", Type::Many(&Type::Either(&[TEXT, Type::Table(TABLE_KEYS)])))
    .default(Absent::Rule("built-in facts, or short facts and riddles for children and with a key"))
    .sample("[\"A journey of a thousand miles begins with a single step. — Laozi\"]")
    .about("Type your own quotations, or choose a file or built-in topics. An author can follow a text after a dash.");

#[derive(Default)]
struct Given {
    own: Vec<(Quotation, Location)>,
    topics: Vec<&'static str>,
}

/// Returns the texts as lists to deal, and each quotation by its text.
pub fn read(
    table: &Table<'_>,
    common: &CommonKeys,
    has_key: bool,
) -> (Vocabulary, BTreeMap<String, Quotation>) {
    let location = table.location_of(&[KEY.name]);
    let errors = table.reader.errors();
    let Given { own, mut topics } = table.get(KEY.name).and_then(read_given).unwrap_or_default();
    if own.is_empty() && common.language != "en" && table.reader.errors() == errors {
        let help = format!(
            "give your own, as in {}; or texts = {{ file = \"quotes.csv\" }}",
            KEY.example()
        );
        table.reader.report(
            Diagnostic::error("no-texts", "the built-in texts are only in English")
                .advise(help)
                .at(&location),
        );
    }
    if topics.is_empty() {
        let is_for_children =
            has_key || common.ages.is_some_and(|[youngest, _]| youngest < MIN_FACTS_AGE);
        topics = if is_for_children { vec!["first-facts", "riddles"] } else { vec!["facts"] };
    }
    let is_own = !own.is_empty();
    let texts = if is_own {
        own
    } else {
        built_in(&topics, has_key).into_iter().map(|text| (text, location.clone())).collect()
    };
    let mut vocabulary = if is_own {
        own_lists(&texts, table, common)
    } else {
        built_in_list(&texts, table, common)
    };
    vocabulary.per_puzzle = Some(1);
    (
        vocabulary,
        texts.into_iter().map(|(quotation, _)| (quotation.text.clone(), quotation)).collect(),
    )
}

fn entry((quotation, location): &(Quotation, Location)) -> Entry {
    Entry {
        picture: None,
        text: quotation.text.clone(),
        clue: quotation.clue.clone(),
        location: location.clone(),
    }
}

/// Each of the user's texts is a list of its own, so that they keep their order.
fn own_lists(
    texts: &[(Quotation, Location)],
    table: &Table<'_>,
    common: &CommonKeys,
) -> Vocabulary {
    let count = common.count.unwrap_or(texts.len());
    let lists: Vec<_> =
        texts.iter().map(|text| WordList::own(None, vec![entry(text)], None)).collect();
    let location = table.location_of(&[KEY.name]);
    if let Some(field) = table.get("without") {
        field.warn(
            "unused-key",
            "`without` leaves out only built-in texts",
            "remove it, and delete any text that you don't want",
        );
    }
    let mut word_use = table.reader.word_use.borrow_mut();
    if count < texts.len() {
        let cause = format!("{} cannot use all {} texts", counted(count, "puzzle"), texts.len());
        let warning = Diagnostic::warning("unused-key", cause)
            .advise("remove `count`, to get a puzzle for each");
        word_use.unless_taken.push((lists.iter().map(list_key).collect(), warning.at(&location)));
    }
    let lists = take_turns(&Source::shared(lists), common, [count, 1], &mut word_use)
        .lists(Ability::Normal)
        .to_vec();
    Vocabulary { count, ..Vocabulary::of_lists(Stock::Texts, lists, common, location) }
}

fn built_in_list(
    texts: &[(Quotation, Location)],
    table: &Table<'_>,
    common: &CommonKeys,
) -> Vocabulary {
    let location = table.location_of(&[KEY.name]);
    let book_bans = table.reader.word_use.borrow().bans.clone();
    let bans = bans_of(table.get("without"), None, common, &book_bans);
    let all = WordList {
        name: None,
        words: texts.iter().map(entry).collect(),
        topic: Some("texts"),
        origin: Origin::Named,
        note: None,
    };
    let allowed = without(all.clone(), &bans, true).filter(|list| !list.words.is_empty());
    if allowed.is_none() {
        let fault = Diagnostic::error("bad-value", "`without` leaves no texts here");
        table.reader.report(fault.advise("ban fewer words, or choose other topics").at(&location));
    }
    Vocabulary::of_lists(Stock::Texts, vec![allowed.unwrap_or(all)], common, location)
}

fn read_given(field: Field<'_>) -> Option<Given> {
    if !field.has_at_most(MAX_TEXTS, "a section", "texts", "use fewer") {
        return None;
    }
    let mut given = Given::default();
    field.each(|item| read_item(item, &mut given))?;
    if given.own.is_empty() == given.topics.is_empty() {
        let cause = if given.own.is_empty() {
            "there are no texts here"
        } else {
            "a section takes your own texts or built-in topics, but not both"
        };
        return field.refuse("bad-value", cause);
    }
    if given.own.len() > MAX_TEXTS {
        field.fail("limit", format!("a section can have at most {MAX_TEXTS} texts"), "use fewer");
        return None;
    }
    let mut seen = BTreeSet::new();
    for (_, location) in
        given.own.extract_if(.., |(quotation, _)| !seen.insert(quotation.text.clone()))
    {
        let warning =
            Diagnostic::warning("row-skipped", "this text comes twice, and is used only once");
        field.reader.report(warning.advise("delete one of the two").at(&location));
    }
    for (Quotation { text, author, clue }, location) in &given.own {
        let printed = [Some(text), author.as_ref(), clue.as_ref()]
            .map(|part| part.map_or("", String::as_str));
        field.reader.will_print(&printed.join(" "), location.clone());
    }
    Some(given)
}

fn read_item(item: Field<'_>, given: &mut Given) -> Option<()> {
    if !item.raw().is_table() {
        let text = item.printed()?;
        item.refuse_file_name(&text, "texts")?;
        given.own.extend((!text.is_empty()).then(|| (with_author(&text), item.location())));
        return Some(());
    }
    let table = item.table()?;
    if !table.has(file::FILE.name) {
        list::refuse_without_file(&table, &[file::COLUMNS.name], "a `file`");
    }
    let has_details = table.has("author") || table.has("clue");
    match ["text", "file", "topic"].map(|key| table.get(key)) {
        [Some(text), None, None] => {
            let quotation = Quotation {
                text: unquoted(&text.printed()?),
                author: table.printed("author"),
                clue: table.printed("clue"),
            };
            given.own.push((quotation, text.location()));
        }
        [None, Some(file), None] if !has_details => given.own.extend(file::read(file, &table)?),
        [None, None, Some(topics)] if !has_details => {
            given.topics.extend(topics.each(|topic| topic.listed())?)
        }
        _ => {
            return item.refuse(
                "bad-value",
                "this takes a `text` and perhaps its `author` and `clue`, a `file`, or a `topic`",
            );
        }
    }
    Some(())
}

//! One deck of words serves a whole book, and the volumes that it avoids.

use std::collections::BTreeSet;

use puzzlebook::{Assets, Book, Options, Role, Topic};
use serde_json::Value;

use crate::support::{build, json};
use crate::topics::{holds, letters};

const SEARCH: &str = "[[section]]\nkind = \"wordsearch\"";
const CROSSWORD: &str = "[[section]]\nkind = \"crossword\"";

/// What a book's report says of its words.
struct Shelf {
    puzzles: Vec<Value>,
    warnings: Vec<String>,
    tally: Option<String>,
}

fn spec(book_keys: &str, rest: &str) -> String {
    format!("format = 2\n[book]\nseed = 1\n{book_keys}\n{rest}")
}

fn made_with(spec: &str, assets: &Assets) -> Shelf {
    let book = Book::parse("book.toml", spec, assets).unwrap_or_else(|error| panic!("{error}"));
    let edition = book.build(&Options::default()).unwrap_or_else(|error| panic!("{error}"));
    let report = edition.report("out.pdf");
    let warnings = edition.warnings().iter().map(ToString::to_string).collect();
    Shelf { puzzles: json(&report), warnings, tally: edition.word_tally() }
}

fn made(book_keys: &str, rest: &str) -> Shelf {
    made_with(&spec(book_keys, rest), &Assets::default())
}

fn texts<'a>(puzzle: &'a Value, field: &str) -> Vec<&'a str> {
    puzzle["words"].as_array().unwrap().iter().map(|word| word[field].as_str().unwrap()).collect()
}

impl Shelf {
    fn words(&self) -> Vec<String> {
        let all = self.puzzles.iter().flat_map(|puzzle| texts(puzzle, "text"));
        all.map(str::to_lowercase).collect()
    }

    /// Finds each puzzle's title from its words, since adults' topics share none.
    fn titles(&self, language: &str) -> Vec<&'static str> {
        let topics = Topic::all(language, None).unwrap();
        let title = |puzzle: &Value| {
            let has_all = |topic: &&Topic| {
                let has = |text: &&str| topic.words.iter().any(|word| word.text == *text);
                texts(puzzle, "text").iter().all(has)
            };
            topics.iter().find(has_all).unwrap().title
        };
        self.puzzles.iter().map(title).collect()
    }

    fn warning(&self, part: &str) -> &str {
        let found = self.warnings.iter().find(|warning| warning.contains(part));
        found.unwrap_or_else(|| panic!("{part} is not in {:#?}", self.warnings))
    }
}

fn repeats<T: Ord>(items: &[T]) -> usize {
    items.len() - BTreeSet::from_iter(items).len()
}

#[test]
fn two_volumes_in_large_print_share_no_title_and_no_word() {
    let pages = format!("[page]\nlarge_print = true\n{SEARCH}\ncount = 100\nage = \"adult\"");
    for language in ["en", "en-GB"] {
        let first = spec(&format!("language = \"{language}\""), &pages);
        let second = spec(&format!("language = \"{language}\"\navoid = \"1.toml\""), &pages);
        let assets = Assets::default().with_file("1.toml", first.clone());
        let volumes = [first, second].map(|spec| made_with(&spec, &assets));
        let words = volumes.each_ref().map(Shelf::words).concat();
        assert!(words.len() > 3600 && repeats(&words) == 0, "{language}");
        let titles = volumes.each_ref().map(|volume| volume.titles(language)).concat();
        assert_eq!((titles.len(), repeats(&titles)), (200, 0));
        assert!(volumes.iter().all(|volume| volume.warnings.is_empty()));
    }
}

#[test]
fn every_language_fills_a_book_without_a_repeat() {
    for (language, count) in
        [("de", 100), ("es", 100), ("fr", 100), ("it", 40), ("nl", 40), ("pt", 40)]
    {
        let book =
            made(&format!("language = \"{language}\""), &format!("{SEARCH}\ncount = {count}"));
        assert_eq!((repeats(&book.words()), repeats(&book.titles(language))), (0, 0), "{language}");
        assert_eq!(book.warnings, [""; 0]);
        let words = book.words().len();
        let tally = format!("Words: {words} printed, {words} different; {count} different titles");
        assert_eq!(book.tally, Some(tally));
    }
}

#[test]
fn kinds_share_the_deck_and_give_nothing_away() {
    let book = made(
        "",
        &format!("{SEARCH}\ncount = 30\n{CROSSWORD}\ncount = 30\nmix = true\nlevel = \"hard\""),
    );
    assert_eq!((repeats(&book.words()), repeats(&book.titles("en"))), (0, 0));
    assert_eq!(book.warnings, [""; 0]);
    for puzzle in book.puzzles.iter().filter(|puzzle| puzzle["kind"] == "crossword") {
        for clue in texts(puzzle, "clue") {
            assert!(!texts(puzzle, "text").iter().any(|answer| holds(clue, answer)), "{clue}");
        }
    }
}

#[test]
fn skip_and_reroll_change_no_other_puzzle() {
    let ocean = "words = { topic = \"ocean\" }\nlevel = \"beginner\"\ncount = 3";
    let sections = |edit: &str| {
        format!("{SEARCH}\n{ocean}\n{edit}\n{CROSSWORD}\n{ocean}\n{SEARCH}\ncount = 3")
    };
    let prints = |edit: &str| {
        let first = spec("", &sections(edit));
        let assets = Assets::default().with_file("1.toml", first.clone());
        let second = spec("avoid = \"1.toml\"", &sections(""));
        let puzzles = [first, second].map(|spec| made_with(&spec, &assets).puzzles).concat();
        Vec::from_iter(puzzles.iter().map(|puzzle| puzzle["fingerprint"].to_string()))
    };
    let mut plain = prints("");
    let mut rerolled = prints("reroll = [2]");
    assert_ne!(rerolled.remove(1), plain.remove(1));
    assert_eq!(rerolled, plain);
    assert_eq!(prints("skip = [2]"), plain);
}

#[test]
fn a_warning_gives_the_figures_when_words_run_out() {
    let book = made("", &format!("{SEARCH}\ncount = 12\nwords = {{ topic = \"valentines\" }}"));
    let words = book.words();
    let figures = format!(
        "{} words are printed, but only {} different",
        words.len(),
        words.len() - repeats(&words)
    );
    assert!(book.warning("the built-in words run out").contains(&figures));
    book.warning("12 titles are printed, but only 5 different");
}

#[test]
fn a_warning_names_the_words_that_the_users_lists_repeat() {
    let lists = "Farm,Pets\ncow,cat\nrabbit,rabbit\nhen,dog\npig,mouse\n";
    let assets = Assets::default().with_file("w.csv", lists);
    let section = format!("{SEARCH}\nwords = {{ file = \"w.csv\", layout = \"columns\" }}");
    let book = made_with(&spec("", &section), &assets);
    assert!(
        book.warning("your words come in more than one puzzle")
            .contains("only 7 different ones (repeated: rabbit)")
    );
    // A teacher sets the same words again on purpose.
    let sheets = made_with(&spec("[worksheet]", &format!("{section}\n{section}")), &assets);
    assert_eq!(sheets.warnings, [""; 0]);
}

#[test]
fn an_age_chooses_the_audience_of_a_set() {
    let known = Topic::all("en", Some("6")).unwrap();
    let known = BTreeSet::from_iter(
        known.iter().flat_map(|topic| &topic.words).map(|word| word.text.to_lowercase()),
    );
    for words in ["", "words = { topic = \"christmas\" }", "words = { topic = \"food\" }"] {
        let book = made("", &format!("{SEARCH}\ncount = 4\nage = 6\n{words}"));
        assert!(book.words().iter().all(|word| known.contains(word)), "{:?}", book.words());
    }
    let book = made("", &format!("{SEARCH}\nwords = {{ topic = \"Nostalgia\" }}"));
    let nostalgia =
        Topic::all("en", None).unwrap().into_iter().filter(|topic| topic.set == "nostalgia");
    assert_eq!(
        BTreeSet::from_iter(book.titles("en")),
        nostalgia.map(|topic| topic.title).collect()
    );
}

#[test]
fn children_get_no_topic_for_adults_unsaid() {
    made("", &format!("[style]\ntheme = \"kids\"\n{SEARCH}")).warning("has no `age`");
    made("", &format!("{SEARCH}\ncount = 1\nage = 7\nwords = {{ topic = \"faith\" }}"))
        .warning("written for adults");
}

#[test]
fn without_bans_a_word_or_a_set() {
    let section =
        format!("{SEARCH}\ncount = 6\nlevel = \"expert\"\nwords = {{ topic = \"halloween\" }}");
    let has = |book: &Shelf, banned: &str| book.words().iter().any(|word| holds(word, banned));
    let plain = made("", &section);
    assert!(has(&plain, "witch"));
    for book in [
        made("without = [\"Witch\", \"wine\"]", &section),
        made("", &format!("{section}\nwithout = \"witches, WINE\"")),
    ] {
        assert!(
            !has(&book, "witch") && !book.warnings.iter().any(|warning| warning.contains("bans"))
        );
    }
    let has_faith = |keys: &str| {
        let titles = made(keys, &format!("{SEARCH}\ncount = 60")).titles("en");
        let topics = Topic::all("en", None).unwrap();
        topics.iter().any(|topic| topic.set == "faith" && titles.contains(&topic.title))
    };
    assert!(has_faith(""));
    assert!(!has_faith("without = { topic = \"faith\" }") && !has_faith("without = \"Religion\""));
}

#[test]
fn a_subject_is_left_out_by_its_name() {
    let section =
        format!("{SEARCH}\ncount = 220\nwords_per_puzzle = 20\nsize = 20\nlevel = \"easy\"");
    let found = |keys: &str| {
        let words = made(keys, &section).words();
        let is_found = |banned: &&str| words.iter().any(|word| holds(word, banned));
        ["poker", "blackjack", "keg", "rum", "whisky", "speakeasy", "sommelier"]
            .into_iter()
            .filter(is_found)
            .count()
    };
    assert!(found("") >= 3);
    assert_eq!(found("without = [\"Alcohol\", \"gambling\"]"), 0);
}

#[test]
fn filler_does_not_spell_a_banned_word() {
    let rows_with_tea = |keys: &str| {
        let book = made(
            keys,
            &format!(
                "{SEARCH}\ncount = 60\nsize = 18\nwords = [\"otter\", \"antler\", \"rat\"]\nwords_per_puzzle = 1"
            ),
        );
        let rows = book.puzzles.iter().flat_map(|puzzle| puzzle["rows"].as_array().unwrap());
        rows.filter(|row| letters(&row.to_string()).contains("tea")).count()
    };
    assert!(rows_with_tea("") > 0);
    assert_eq!(rows_with_tea("without = \"tea\""), 0);
}

#[test]
fn instructions_suit_the_region_and_the_reader() {
    let rules = |format: u32, keys: &str, age: &str| {
        let built = build(&format!(
            "format = {format}\n[book]\n{keys}\n[matter]\nhow_to_play = true\ntitle_page = false\n{SEARCH}\ncount = 1\nage = \"{age}\"\nwords = [\"Bär\", \"Hund\"]"
        ));
        built.text(Role::Book, 1).replace('\n', " ")
    };
    assert!(rules(2, "", "8").contains("circle it"));
    for british in [rules(2, "language = \"en-GB\"", "8"), rules(1, "", "8")] {
        assert!(british.contains("tick"), "{british}");
    }
    let german = "language = \"de\"";
    assert!(
        rules(2, german, "adult").contains(" Sie ") && rules(2, german, "adult").contains("Ä = AE")
    );
    assert!(
        !rules(2, german, "8").contains(" Sie ") && !rules(1, german, "adult").contains(" Sie ")
    );
    assert!(rules(2, &format!("{german}\naddress = \"formal\""), "8").contains(" Sie "));
}

#[test]
fn topic_order_shuffles_the_topics_and_volumes_still_differ() {
    let topics = |keys: &str| {
        let spec =
            format!("format = 2\n[book]\n{keys}\n[[section]]\nkind = \"wordsearch\"\ncount = 20");
        let built = crate::support::build(&spec);
        let labels = |page| crate::page_text::labels(built.document(puzzlebook::Role::Book), page);
        let title = |page| {
            labels(page)
                .into_iter()
                .map(|label| label.text)
                .find(|text| !text.starts_with("Word search"))
        };
        Vec::from_iter((1..=20).filter_map(title))
    };
    let shared = |a: &[String], b: &[String]| a.iter().filter(|topic| b.contains(topic)).count();
    let first = topics("topic_order = 1");
    assert!(shared(&first, &topics("")) < 10 && shared(&first, &topics("topic_order = 2")) < 10);
    assert_eq!(shared(&first, &topics("topic_order = 1\nvolume = 2")), 0);
}

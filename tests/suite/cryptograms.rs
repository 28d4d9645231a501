//! Cryptograms: the page allows one reading, and the user's texts are read as they keep them.

use std::collections::{BTreeMap, HashSet};

use puzzlebook::{Assets, Role};

use crate::page_text::{Label, in_rows, joined, lines};
use crate::support::{DICTIONARY, build, build_with, json, refusal, report, root};

const KIND: &str = "format = 2\n[[section]]\nkind = \"cryptogram\"";
const TEXT: &str = "the little brown bird sat on a branch and sang until the morning came";

type Key = BTreeMap<char, char>;

/// Adds the readings of these words to `found`, until it has two.
fn solve(words: &[String], key: &Key, found: &mut Vec<Key>) {
    let Some((word, rest)) = words.split_first() else { return found.push(key.clone()) };
    for guess in DICTIONARY.iter().filter(|guess| guess.len() == word.len()) {
        let pairs = || word.chars().zip(guess.chars());
        if found.len() > 1
            || pairs()
                .any(|(symbol, letter)| key.get(&symbol).is_some_and(|known| *known != letter))
        {
            continue;
        }
        let mut longer = key.clone();
        let agrees =
            pairs().all(|(symbol, letter)| *longer.entry(symbol).or_insert(letter) == letter);
        if agrees && HashSet::<_>::from_iter(longer.values()).len() == longer.len() {
            solve(rest, &longer, found);
        }
    }
}

fn readings(words: &[String], key: &Key) -> Vec<String> {
    let mut longest_first = words.to_vec();
    longest_first.sort_by_key(|word| std::cmp::Reverse(word.len()));
    let mut found = Vec::new();
    solve(&longest_first, key, &mut found);
    found
        .iter()
        .map(|key| {
            words.join(" ").chars().map(|symbol| *key.get(&symbol).unwrap_or(&' ')).collect()
        })
        .collect()
}

fn assert_one_reading(seed: u64) {
    let keys = format!("texts = \"{TEXT}\"\nlevel = \"easy\"\n[book]\nseed = {seed}");
    let built = build(&format!("{KIND}\n{keys}"));
    let area = built.report.puzzles[0].puzzle.bounds;
    let mut blocks = lines(built.document(Role::Book), 1);
    blocks.retain(|block| block[0].is_within(area));
    let [_alphabet, given, symbols] = &blocks[..] else { panic!("{blocks:?}") };

    let mut words = Vec::new();
    for row in in_rows(symbols.clone()) {
        let is_same_word = |a: &Label, b: &Label| b.centre()[0] - a.centre()[0] < 1.9 * a.size;
        words.extend(row.chunk_by(is_same_word).map(joined));
    }
    let mut key = Key::new();
    for letter in given {
        let is_under = |symbol: &&Label| {
            (symbol.centre()[0] - letter.centre()[0]).abs() < 0.5 * symbol.size
                && symbol.baseline > letter.baseline
        };
        let symbol = symbols.iter().find(is_under).unwrap();
        key.insert(symbol.text.parse().unwrap(), letter.text.to_lowercase().parse().unwrap());
    }
    assert_eq!(readings(&words, &key), [TEXT]);
    assert!(
        words
            .join(" ")
            .to_lowercase()
            .chars()
            .zip(TEXT.chars())
            .all(|(symbol, letter)| symbol != letter || letter == ' ')
    );
    assert_eq!(
        built.text(Role::Book, 2).split_whitespace().filter(|word| TEXT.contains(word)).count(),
        14
    );

    words[1] = words[1].chars().rev().collect();
    assert_eq!(readings(&words, &key), [""; 0]);
}

#[test]
fn the_page_has_one_reading_and_a_planted_fault_is_caught() {
    assert_one_reading(1);
}

#[test]
#[ignore = "part of `cargo soak`"]
fn soak() {
    (2..50).for_each(assert_one_reading);
}

#[test]
fn a_child_can_read_the_message_with_the_printed_key() {
    let built = build(&format!("{KIND}\nage = 8\ntexts = \"Crabs walk sideways\""));
    let mut blocks = lines(built.document(Role::Book), 1);
    blocks.retain(|block| block[0].is_within(built.report.puzzles[0].puzzle.bounds));
    let [letters, numbers, message] = &blocks[..] else { panic!("{blocks:?}") };
    let read = |digits: &[Label]| {
        let rows = in_rows(digits.to_vec());
        Vec::from_iter(rows.iter().flat_map(|row| {
            row.chunk_by(|a, b| b.left - a.left - a.width < 0.05 * a.size).map(joined)
        }))
    };
    let key = BTreeMap::from_iter(read(numbers).into_iter().zip(joined(letters).chars()));
    assert_eq!(key.len(), 26);
    assert_eq!(
        String::from_iter(read(message).iter().map(|number| key[number])),
        "CRABSWALKSIDEWAYS"
    );
}

#[test]
fn every_riddle_has_room_for_its_question_in_large_print_answers() {
    for style in ["style = \"list\"", "large_print = true"] {
        for level in ["beginner", "expert"] {
            let spec = format!(
                "{KIND}\nkey = true\ncount = 40\nlevel = \"{level}\"\n[page]\nlarge_print = 18\n\
                 [solutions]\n{style}"
            );
            assert_eq!(report(&spec, 1).puzzles.len(), 40);
        }
    }
}

#[test]
fn no_key_spells_a_rude_word() {
    for puzzle in
        json(&report(&format!("{KIND}\nage = 9\ncount = 1500\n[solutions]\nplace = \"none\""), 1))
    {
        let code = puzzle["code"].as_object().unwrap().iter();
        let by_number = BTreeMap::from_iter(code.map(|(letter, number)| {
            (number.as_str().unwrap().parse::<u8>().unwrap(), letter.as_str())
        }));
        let key: String = by_number.into_values().collect();
        assert!(!["FAG", "CUM", "SEX", "FUK"].iter().any(|rude| key.contains(rude)), "{key}");
    }
}

#[test]
fn the_facts_come_once_each_and_higher_levels_give_fewer_letters() {
    let texts = std::fs::read_to_string(root().join("templates/texts/en.txt")).unwrap();
    assert_eq!(texts.lines().filter(|line| line.starts_with(char::is_alphabetic)).count(), 456);
    let section = |level: &str| {
        format!("[[section]]\nkind = \"cryptogram\"\ncount = 99\nlevel = \"{level}\"\n")
    };
    let book = format!("format = 2\n{}", ["beginner", "medium", "expert"].map(section).concat());
    let made = report(&book, 1);
    let puzzles = json(&made);
    assert!(made.warnings.is_empty());
    assert_eq!(
        HashSet::<_>::from_iter(puzzles.iter().map(|puzzle| puzzle["text"].as_str())).len(),
        297
    );
    let given = |section: &[serde_json::Value]| {
        section.iter().map(|puzzle| puzzle["given"].as_array().unwrap().len()).sum::<usize>()
    };
    assert!(puzzles.chunks(99).map(given).is_sorted_by(|a, b| a > b));
    let warnings = report(&format!("{KIND}\ncount = 50\ntexts.topic = \"space\""), 1).warnings;
    assert!(warnings[0].message().starts_with("the texts run out"));
}

#[test]
fn quotations_are_read_as_people_keep_them() {
    let [one, two] = [
        "Well begun is half done, and the rest will follow.",
        "Knowledge is a treasure, but practice is the key to it.",
    ];
    let files = [
        ("a.csv", format!("Quote,Author\n\"{one}\",Horace\n\"{two}\",Thomas Fuller")),
        (
            "b.csv",
            format!(
                "My favourites\nNo.;Author;Quotation\n1;Horace;{one}\n\n2;Thomas Fuller;{two}\n"
            ),
        ),
        ("c.csv", format!("Horace,\"{one}\"\nThomas Fuller,\"{two}\"")),
        ("d.txt", format!("{one} — Horace\n{two} - Thomas Fuller")),
        ("e.txt", format!("1. “{one}” –Horace\r\n2. \"{two}\" ~ Thomas Fuller\r\n")),
        ("f.txt", format!("{one}\n— Horace\n\n{two}\n- Thomas Fuller\n")),
        ("g.txt", format!("{}\nHorace\n\n{two}\nThomas Fuller\n", one.replace(", ", ",\n"))),
        (
            "web.txt",
            format!(
                "Quotes that I found on the web\n\n“{one}”[3] ― Horace\ntags: work, life\n120 likes\n\n“{two}”[12]\n― Thomas Fuller"
            ),
        ),
        ("h.txt", format!("{one}\tHorace\n{two}\tThomas Fuller")),
    ];
    for (name, text) in files {
        let built = build_with(
            &format!("{KIND}\ntexts.file = \"{name}\""),
            &Assets::default().with_file(name, text),
        );
        let read = json(&built.report)
            .into_iter()
            .map(|puzzle| format!("{} {}", puzzle["text"], puzzle["author"]));
        assert_eq!(
            Vec::from_iter(read),
            [format!("{one:?} \"Horace\""), format!("{two:?} \"Thomas Fuller\"")],
            "{name}"
        );
        assert!(built.text(Role::Book, 1).contains("Horace"), "{name}");
        let skipped = built.report.warnings.iter().filter(|one| one.message().contains("left out"));
        assert_eq!(skipped.count(), if name == "web.txt" { 2 } else { 0 }, "{name}");
    }
}

#[test]
fn a_saying_is_never_taken_for_an_author_or_a_heading() {
    let sayings = [
        "Measure twice, cut once",
        "Take a coat with you.",
        "I'm not sleeping, I'm just resting my eyes.",
        "Go ask your mother",
    ];
    let [first, second, third, last] = sayings;
    for (keys, text) in [
        ("", sayings.join("\n")),
        ("", format!("“{first}”\n{second}\n\n{third}\n{last}")),
        (", skip_rows = 2", format!("{first}\nA line to skip.\n{second}\n{third}\n{last}")),
    ] {
        let spec = format!("{KIND}\nsymbols = \"pictures\"\ntexts = {{ file = \"a.txt\"{keys} }}");
        let built = build_with(&spec, &Assets::default().with_file("a.txt", text.as_str()));
        let read = json(&built.report).into_iter().map(|puzzle| puzzle["text"].clone());
        assert_eq!(Vec::from_iter(read), sayings, "{text}");
    }
}

#[test]
fn every_contraction_can_be_put_into_code() {
    for word in "ain't shan't aren't can't don't won't isn't it's I'm we'll".split(' ') {
        build(&format!("{KIND}\ntexts = \"{TEXT} It {word} so.\""));
    }
}

#[test]
fn texts_that_cannot_serve_are_refused() {
    let code = |keys: &str| refusal(&format!("{KIND}\n{keys}"), &Assets::default()).0;
    assert_eq!(
        code("texts = \"Hi Zog\"\nsymbols = \"letters\"\n[book]\nlanguage = \"de\""),
        "text-too-short"
    );
    assert_eq!(code("texts = \"1 + 2\""), "bad-value");
    assert_eq!(code("[book]\nlanguage = \"fr\""), "no-texts");
    let crowded = format!(
        "{KIND}\nper_page = 4\ntexts = [\n\"{TEXT}\",\n\"{}\"]\n[page]\nsize = \"6x9in\"",
        "all good things ".repeat(24)
    );
    let fault = puzzlebook::Book::parse("a.toml", crowded, &Assets::default())
        .and_then(|book| book.into_edition(&puzzlebook::Options::default()));
    assert!(fault.err().unwrap().to_string().contains("a.toml:7:1"));
    let longest = "all good things ".repeat(25);
    build(&format!("{KIND}\ntexts = \"{}.\"", longest.trim()));
    assert_eq!(code(&format!("texts = \"{longest}.\"")), "limit");
}

#[test]
fn the_pdf_holds_each_picture_of_a_code_once() {
    let forms = |count: usize| {
        let built = build(&format!("{KIND}\nage = 5\ncount = {count}"));
        let is_form = |object: &&lopdf::Object| {
            object.as_stream().is_ok_and(|stream| stream.dict.has(b"BBox"))
        };
        built.document(Role::Book).objects.values().filter(is_form).count()
    };
    assert!((26..=3 * 32).contains(&forms(30)), "{}", forms(30));
}

#[test]
fn a_listed_key_in_large_print_has_room_for_any_riddle() {
    let head = "format = 2\n[page]\nlarge_print = 18\nmargin = { inside = \"0.75in\" }\n\
                [style]\nfont = \"quicksand\"\n[solutions]\nstyle = \"list\"";
    report(&format!("{head}\n[[section]]\nkind = \"cryptogram\"\nkey = true\ncount = 150"), 1);
}

//! The built-in topics themselves. `.ci/check_spelling.py` checks their spelling.

use std::collections::{BTreeMap, BTreeSet};

use puzzlebook::Topic;
use unicode_normalization::UnicodeNormalization;

use crate::blocked_words::{blocked_words, plain};
use crate::support::{files_in, fingerprints, report, root};

/// Each edition, with the fewest topics for adults, and words in a topic, that it must have.
const EDITIONS: [(&str, usize, usize); 8] = [
    ("en-US", 200, 24),
    ("en-GB", 200, 24),
    ("de", 100, 20),
    ("es", 100, 20),
    ("fr", 100, 20),
    ("it", 40, 20),
    ("nl", 40, 20),
    ("pt", 40, 20),
];

fn topics(edition: &str) -> Vec<Topic> {
    Topic::all(edition, None).unwrap()
}

/// Returns a text in small letters, without spaces or signs. Only ñ keeps its accent.
pub fn letters(text: &str) -> String {
    let lower = text.to_lowercase().replace('ñ', "9");
    lower.nfd().filter(char::is_ascii_alphanumeric).collect()
}

/// Whether a clue has the answer as a whole word or phrase, or with another plural ending.
pub fn holds(clue: &str, answer: &str) -> bool {
    let answer = letters(answer);
    let singular = answer.strip_suffix('s').filter(|singular| singular.len() > 2);
    let words: Vec<_> = clue.split(|sign: char| !sign.is_alphanumeric()).map(letters).collect();
    (1..=words.len()).flat_map(|length| words.windows(length)).any(|run| {
        let run = run.concat();
        Some(&*run) == singular || matches!(run.strip_prefix(&answer), Some("" | "s" | "es"))
    })
}

#[test]
fn a_planted_answer_is_found_in_a_clue() {
    assert!(holds("It eats ice creams", "Ice cream") && holds("One shoe", "shoes"));
    assert!(!holds("A scatter of cattle", "cat"));
}

#[test]
fn every_edition_has_enough_topics_and_adults_meet_no_word_twice() {
    for (edition, min_topics, min_words) in EDITIONS {
        let all = topics(edition);
        let mut homes = BTreeMap::new();
        for topic in &all {
            assert!(topic.words.len() >= min_words, "{edition} {}", topic.name);
            for word in &topic.words {
                assert_eq!(word.age.is_none(), topic.group == "adults", "{edition} {}", word.text);
                assert!(!word.clue.is_empty() && !word.clue.contains('{'), "{}", word.text);
                if topic.group == "adults" {
                    let other = homes.insert(word.text.to_lowercase(), topic.name);
                    assert_eq!(other, None, "{edition} {} in {}", word.text, topic.name);
                }
            }
        }
        assert!(all.iter().filter(|topic| topic.group == "adults").count() >= min_topics);
        for name in [|topic: &Topic| topic.name, |topic: &Topic| topic.title] {
            let different = BTreeSet::from_iter(all.iter().map(|topic| letters(name(topic))));
            assert_eq!(different.len(), all.len(), "{edition}");
        }
    }
}

#[test]
fn english_has_a_shelf_of_words_and_every_holiday() {
    let all = topics("en");
    let words = all.iter().flat_map(|topic| &topic.words).map(|word| letters(word.text));
    assert!(all.len() >= 280 && BTreeSet::from_iter(words).len() >= 6000);
    let count = |set: &str| all.iter().filter(|topic| topic.set == set).count();
    assert!(count("christmas") >= 12);
    for set in ["halloween", "easter", "thanksgiving", "valentines", "birthdays"] {
        assert!(count(set) >= 4, "{set}");
    }
}

/// This is why no clue can hold an answer of its own grid, whichever words are dealt.
#[test]
fn no_clue_holds_a_word_of_its_topic() {
    let mut faults = Vec::new();
    for (edition, ..) in EDITIONS {
        for topic in topics(edition) {
            // One text for the whole topic is far quicker than each clue against each word.
            let clues = String::from_iter(topic.words.iter().map(|word| letters(word.clue)));
            for answer in &topic.words {
                if clues.contains(letters(answer.text).trim_end_matches('s')) {
                    let holders = topic.words.iter().filter(|word| holds(word.clue, answer.text));
                    faults.extend(holders.map(|word| (edition, answer.text, word.clue)));
                }
            }
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn no_word_of_a_topic_is_blocked() {
    for (edition, ..) in EDITIONS {
        let blocked = blocked_words(&edition[..2], 2);
        assert!(blocked.contains("crap"));
        for word in topics(edition).iter().flat_map(|topic| &topic.words) {
            assert!(!blocked.contains(&plain(word.text)), "{edition} {}", word.text);
        }
    }
}

#[test]
fn a_topics_name_is_no_sets_name() {
    for (edition, ..) in EDITIONS {
        let all = topics(edition);
        for topic in &all {
            let is_taken = |other: &Topic| [other.set, other.group].contains(&topic.name);
            assert!(!all.iter().any(is_taken), "{edition} {}", topic.name);
        }
    }
}

#[test]
fn every_line_of_the_files_is_read() {
    for path in files_in("templates/topics", "txt") {
        let depth = path.strip_prefix(root().join("templates/topics")).unwrap().iter().count();
        let bars = if depth == 1 || path.parent().unwrap().ends_with("adults") { 1 } else { 2 };
        for line in std::fs::read_to_string(&path).unwrap().lines() {
            let is_other =
                line.is_empty() || line.starts_with(['#', '[']) || line.starts_with("title: ");
            assert!(is_other || line.matches('|').count() == bars, "{}: {line}", path.display());
        }
    }
}

#[test]
fn each_region_has_its_own_words() {
    let has = |edition: &str, text: &str| {
        topics(edition).iter().flat_map(|topic| &topic.words).any(|word| word.text == text)
    };
    for (american, british) in [("flashlight", "aubergine"), ("eggplant", "lorry")] {
        assert!(has("en", american) && has("en-US", american) && !has("en-GB", american));
        assert!(has("en-GB", british) && !has("en", british));
    }
}

#[test]
fn an_age_keeps_to_the_words_that_it_knows() {
    let young = Topic::all("en", Some("6")).unwrap();
    assert!(young.len() >= 50 && young.iter().all(|topic| topic.group != "adults"));
    assert!(young.iter().flat_map(|topic| &topic.words).all(|word| word.age.unwrap() <= 6));
    assert!(Topic::all("en", Some("old")).is_err() && Topic::all("xx", None).is_err());
}

#[test]
fn a_banned_subject_takes_its_shapes_out_of_a_set() {
    let mazes = |head: &str, shape: &str| {
        let spec = format!("format = 2\n[book]\n{head}\n[[section]]\ncount = 6\nshape = {shape}");
        fingerprints(&report(&spec, 1))
    };
    let banned = mazes("without = \"magic\"", "\"halloween\"");
    assert_eq!(banned, mazes("", "[\"pumpkin\", \"cat\", \"moon\", \"bat\"]"));
    assert_ne!(banned, mazes("", "\"halloween\""));
}

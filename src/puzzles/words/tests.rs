//! Word files as people have them, letters by language, and the built-in topics.

use super::v1::{Accents, Lexicon, Speller};
use super::{file, topics};
use crate::assets::Shelf;
use crate::diagnostic::Source;
use crate::puzzles::Ability;

/// Reads a word file, and returns each list as "name: word=clue/word=clue".
fn read(text: &str) -> Vec<String> {
    let lists = file::read(&Source::new("words.csv", text), &mut Vec::new())
        .unwrap_or_else(|fault| panic!("{text}\n{fault}"));
    let shown = |entry: &super::Entry| {
        entry.text.clone() + &entry.clue.as_ref().map_or(String::new(), |clue| format!("={clue}"))
    };
    let line = |list: &super::WordList| {
        let name = list.name.as_ref().map_or(String::new(), |name| format!("{name}: "));
        name + &Vec::from_iter(list.words.iter().map(shown)).join("/")
    };
    lists.iter().map(line).collect()
}

#[test]
fn every_usual_form_of_a_bare_list_gives_the_same_words() {
    for form in [
        "crab\nice cream\nT-shirt\nword",
        "Word\n\n crab \nice  cream\n\nT-shirt\nword\n",
        "1. crab\n2. ice cream\n3) T-shirt\n4. word",
        "• crab\n- ice cream\n* T-shirt\n•\tword",
        "crab, ice cream, T-shirt, word",
        "crab,ice cream,T-shirt,word\n",
        "crab, ice cream,\nT-shirt, word",
        "crab;\nice cream;\nT-shirt;\nword;",
        "1\tcrab\n2\tice cream\n3\tT-shirt\n4\tword",
        "Week 3 spellings\ncrab\nice cream\nT-shirt\nword",
        "At the beach:\ncrab\nice cream\nT-shirt\nword",
        "At the beach\n\ncrab\nice cream\nT-shirt\nword",
        "No.;WORDS;Seen\n1;crab;x\n2;ice cream;\n;;\n3;T-shirt;\n4;word;x",
    ] {
        assert_eq!(read(form), ["crab/ice cream/T-shirt/word"], "{form}");
    }
}

#[test]
fn every_usual_form_of_clues_gives_the_same() {
    for form in [
        "word,clue\ncow,\"It moos, and gives milk\"\nhen,She lays eggs",
        "word,clue\ncow,It moos, and gives milk\nhen,She lays eggs",
        "Farm quiz;\n\nDefinition;Term\nIt moos, and gives milk;cow\nShe lays eggs;hen",
        "cow\tIt moos, and gives milk\nhen\tShe lays eggs",
        "cow,It moos, and gives milk\nhen,She lays eggs",
        "cow: It moos, and gives milk\nhen - She lays eggs",
        "Wort;Hinweis\ncow;It moos, and gives milk\nWort;Hinweis\nhen;She lays eggs",
    ] {
        assert_eq!(read(form), ["cow=It moos, and gives milk/hen=She lays eggs"], "{form}");
    }
}

#[test]
fn two_columns_without_headings_are_clues_or_are_said_to_be_lists() {
    let short = "cow\tIt moos\nhen\tShe lays eggs\npig\tIt oinks";
    assert_eq!(read(short), ["cow=It moos/hen=She lays eggs/pig=It oinks"]);
    assert_eq!(read("Farm,The Sea\ncow,sea bass\nhen,sea lion").len(), 2);
    for (text, warning_count) in [("cow,moos\nhen,clucks", 1), ("Farm,Sea\ncow,crab", 0)] {
        let mut warnings = Vec::new();
        assert_eq!(file::read(&Source::new("words.csv", text), &mut warnings).unwrap().len(), 2);
        assert_eq!(warnings.len(), warning_count, "{text}");
    }
}

#[test]
fn columns_and_topics_make_a_list_each() {
    for form in [
        "Farm,Sea\ncow,crab\nhen,eel\npig,",
        "My puzzles\nFarm\tSea\ncow\tcrab\nhen\teel\npig\t",
        "topic,word\nFarm,cow\nSea,crab\nfarm,hen\nSea,eel\nFarm,pig",
        "Theme;Word\nFarm;cow\n;hen\n;pig\nSea;crab\n;eel",
    ] {
        assert_eq!(read(form), ["Farm: cow/hen/pig", "Sea: crab/eel"], "{form}");
    }
}

#[test]
fn letters_follow_each_languages_custom() {
    let cases = [
        ("en", Accents::Custom, "crêpe o'clock", "C R E P E O C L O C K"),
        ("es", Accents::Custom, "Añejo pingüino", "A Ñ E J O P I N G U I N O"),
        ("es", Accents::Fold, "niño", "N I N O"),
        ("de", Accents::Custom, "Größe Bär", "G R O E S S E B A E R"),
        ("de", Accents::Keep, "Größe", "G R Ö ẞ E"),
        ("fr", Accents::Custom, "œuf garçon", "O E U F G A R C O N"),
        ("nl", Accents::Custom, "IJsbeer Fiji ski-jas", "IJ S B E E R F I J I S K I J A S"),
        ("en", Accents::Custom, "ήλιος чай", "Η Λ Ι Ο Σ Ч А Й"),
    ];
    for (language, accents, text, wanted) in cases {
        let speller = Speller { language, accents, is_lower: false };
        let cells =
            text.split(' ').flat_map(|word| speller.cells(word)).map(|cell| speller.shown(&cell));
        assert_eq!(Vec::from_iter(cells).join(" "), wanted);
    }
}

#[test]
fn every_language_has_full_topics_whose_clues_keep_their_secret() {
    for language in Shelf::LANGUAGES.names() {
        let speller = Speller { language, accents: Accents::Custom, is_lower: false };
        let source =
            topics::all(Lexicon::newest(language), &Source::new("", "").whole()).spelled(speller);
        let lists = source.lists(Ability::Normal);
        let min_topics = if language == "en" { 24 } else { 8 };
        assert!(lists.len() >= min_topics, "{language}");
        for list in lists {
            assert!(
                list.words.len() >= 38 && topics::names().contains(&list.topic.unwrap()),
                "{language} {:?}",
                list.name
            );
            for word in &list.words {
                let clue = word.entry.clue.as_ref().unwrap().to_lowercase();
                assert!(
                    !clue.split(' ').any(|part| part == word.entry.text.to_lowercase()),
                    "{clue}"
                );
            }
        }
    }
}

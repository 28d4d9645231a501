//! Letters by language, and the built-in topics.

use super::topics;
use super::v1::{Accents, Lexicon, Speller};
use crate::assets::Shelf;
use crate::diagnostic::Source;
use crate::puzzles::Ability;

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
        let speller = Speller::new(language, accents, false);
        let cells =
            text.split(' ').flat_map(|word| speller.cells(word)).map(|cell| speller.shown(&cell));
        assert_eq!(Vec::from_iter(cells).join(" "), wanted);
    }
}

#[test]
fn every_language_has_full_topics_whose_clues_keep_their_secret() {
    for language in Shelf::LANGUAGES.names() {
        let speller = Speller::new(language, Accents::Custom, false);
        let source = topics::all(
            Lexicon::newest(language),
            super::Wording::Words,
            &Source::new("", "").whole(),
        )
        .spelled(speller);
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

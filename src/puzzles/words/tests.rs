//! Letters by language.

use super::v1::{Accents, Speller};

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

//! What other scripts need of a grid, and the refusal where it cannot be given.

use unicode_bidi::{BidiClass, bidi_class};

use super::v1::{Accents, Entry, Source, Vocabulary};
use crate::diagnostic::Diagnostic;
use crate::read::Table;
use crate::spec_format::SpecFormat;

/// Of the languages that are written in Latin letters, only Turkish and its kin have these.
const TURKISH_LETTERS: [char; 4] = ['ı', 'İ', 'ğ', 'Ğ'];
/// A list is Turkish if one word in so many has one, and not for one name such as İzmir.
const WORDS_PER_TURKISH_ONE: usize = 8;

pub fn is_right_to_left(text: &str) -> bool {
    let first = text.chars().find(|letter| letter.is_alphabetic());
    first.is_some_and(|letter| matches!(bidi_class(letter), BidiClass::R | BidiClass::AL))
}

/// If accents are to be kept, one ı is enough.
pub fn is_turkish(source: &Source, accents: Accents) -> bool {
    let words = || source.distinct().flat_map(|list| &list.words);
    let turkish = words().filter(|entry| entry.text.contains(TURKISH_LETTERS)).count();
    let keeps_dotless_i = accents == Accents::Keep && words().any(|entry| entry.text.contains('ı'));
    keeps_dotless_i || (turkish > 1 && WORDS_PER_TURKISH_ONE * turkish >= words().count())
}

impl Vocabulary {
    /// Finds the first of the user's words that passes a test.
    pub fn find_own(&self, test: impl Fn(&str) -> bool) -> Option<&Entry> {
        let lists = self.source.distinct().filter(|list| list.topic.is_none());
        lists.flat_map(|list| &list.words).map(|word| &word.entry).find(|entry| test(&entry.text))
    }

    /// Refuses words that are read from right to left, for a kind that would print them backwards.
    pub fn refuse_right_to_left(&self, table: &Table<'_>) {
        if let Some(entry) = self.find_own(is_right_to_left) {
            let cause = format!(
                "\"{}\" is read from right to left, and would be printed backwards",
                entry.text
            );
            let help = "use a word search or a spelling maze for these words";
            table
                .reader
                .report(Diagnostic::error("script", cause).advise(help).at(&entry.location));
        }
    }

    pub(super) fn check_script(&self, table: &Table<'_>) {
        let speller = self.speller;
        if speller.is_turkish && !speller.is_lower {
            table.reader.will_print("İ", self.location.clone());
        }
        let loses_tilde =
            speller.accents == Accents::Custom && speller.cells("ñ") == speller.cells("n");
        // Without its tilde, "año" is a rude word.
        if loses_tilde
            && let Some(entry) = self.find_own(|text| text.to_lowercase().contains("año"))
        {
            let cause = format!(
                "the grid has N for the Ñ of \"{}\", which changes its meaning",
                entry.text
            );
            let help = "add accents = \"keep\" to the section, or language = \"es\" under [book]";
            table
                .reader
                .report(Diagnostic::warning("script", cause).advise(help).at(&entry.location));
        }
        let has_small_cells = speller.is_lower && speller.accents != Accents::AsWritten;
        let ends_in_sigma = |text: &str| text.to_lowercase().contains('ς');
        if has_small_cells && let Some(entry) = self.find_own(ends_in_sigma) {
            let cause = format!(
                "in small letters \"{}\" must end in σ instead of ς, since words share cells",
                entry.text
            );
            let fault = Diagnostic::error("script", cause)
                .advise("remove `letters`, to get capitals")
                .at(&entry.location);
            let is_released = table.reader.format.get() == SpecFormat::FIRST;
            table.reader.report(if is_released {
                fault.tolerated("it is printed so")
            } else {
                fault
            });
        }
    }
}

//! Checks that a section's puzzles and the user's lists come out even.

use super::v1::{Source, WordList};
use super::v2::list_key;
use crate::diagnostic::{Diagnostic, counted};
use crate::puzzles::{Ability, CommonKeys};
use crate::read::Table;
use crate::spec_format::SpecFormat;

/// Warns if the user's lists are more or fewer than the puzzles, or if a few words are left over.
pub fn check_lists(
    source: &Source,
    common: &CommonKeys,
    count: usize,
    per_puzzle: Option<usize>,
    table: &Table<'_>,
) {
    let lists = source.lists(Ability::Normal);
    if lists[0].topic.is_some() {
        return;
    }
    let location = table.location_of(&["words"]);
    let shares_one_deck = common.format > SpecFormat::FIRST && !common.is_worksheet;
    if count < lists.len() {
        let cause = format!("{} cannot use all {} lists", counted(count, "puzzle"), lists.len());
        let help = "remove `count`, to get a puzzle for each; or choose some with `lists`";
        let warning = Diagnostic::warning("unused-key", cause).advise(help).at(&location);
        if shares_one_deck {
            // Other sections may take the rest.
            let keys = lists.iter().map(list_key).collect();
            table.reader.word_use.borrow_mut().unless_taken.push((keys, warning));
        } else {
            table.reader.report(warning);
        }
    }
    // A book with one deck gets its figures once all its words are dealt.
    if !shares_one_deck && per_puzzle.is_none() && (2..count).contains(&lists.len()) {
        let cause =
            format!("there are {} lists for {count} puzzles, so lists are used again", lists.len());
        let help = "add more lists; or remove `count`, to get one puzzle for each";
        table
            .reader
            .report(Diagnostic::warning("lists-repeated", cause).advise(help).at(&location));
    }
    if let Some(share) = per_puzzle
        && common.is_worksheet
        && common.format > SpecFormat::FIRST
        && let Some(warning) = left_over(lists, count, share)
    {
        table.reader.report(warning.at(&table.location_of(&["words_per_puzzle"])));
    }
}

/// A teacher who deals out most of a list expects all of it. One who takes a few words does not.
fn left_over(lists: &[WordList], count: usize, share: usize) -> Option<Diagnostic> {
    let puzzles_of = |index: usize| count.saturating_sub(index).div_ceil(lists.len());
    let (index, list) = lists.iter().enumerate().find(|(index, list)| {
        let used = puzzles_of(*index) * share;
        used < list.words.len() && 2 * used > list.words.len()
    })?;
    let (puzzles, words) = (puzzles_of(index), list.words.len());
    let name = list_name(list);
    let cause =
        format!("this section uses only {} of the {words} words in {name}", puzzles * share);
    let help =
        format!("write words_per_puzzle = {}, or make more puzzles", words.div_ceil(puzzles));
    Some(Diagnostic::warning("words-left-over", cause).advise(help))
}

/// Returns what a message calls a list.
pub fn list_name<T>(list: &WordList<T>) -> String {
    list.name.as_ref().map_or("this list".to_owned(), |name| format!("\"{name}\""))
}

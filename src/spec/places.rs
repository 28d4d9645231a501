//! Reads `skip` and `reroll`, which are lists of places within a section.

use std::ops::RangeInclusive;

use super::RunningOrder;
use super::class::sets_called;
use crate::diagnostic::{Noun, counted, numbered};
use crate::puzzles::Pupil;
use crate::read::Field;

/// The most items in a list of places.
pub const MAX_PLACE_ITEMS: usize = 1000;

/// One place or a run of them, counted from 1. It may lie past the section's end.
pub struct Run<'a> {
    field: Field<'a>,
    places: RangeInclusive<u64>,
}

/// A place, counted from 0, that gets another puzzle.
#[derive(Clone, Copy, Debug)]
pub struct Reroll {
    pub place: usize,
    /// The one set in which it does, or `None` for all of them.
    pub set: Option<usize>,
}

/// Returns each item's place, with the set that it is for unless it is for all. `pupils` is `None`
/// in a book, and while the class list is at fault.
pub fn read_rerolls<'a>(
    list: Field<'a>,
    pupils: Option<&[Pupil]>,
) -> Vec<(Run<'a>, Option<usize>)> {
    if !list.has_at_most(MAX_PLACE_ITEMS, "a section", "rerolls", "change the seed instead") {
        return Vec::new();
    }
    let mut rerolls = Vec::new();
    for item in list.items() {
        if item.raw().is_table() {
            rerolls.extend(read_own_reroll(item, pupils.unwrap_or_default()));
        } else if let Some(run) = read_place(item) {
            rerolls.push((run, None));
        }
    }
    rerolls
}

fn read_own_reroll<'a>(item: Field<'a>, pupils: &[Pupil]) -> Option<(Run<'a>, Option<usize>)> {
    let table = item.table()?;
    let (Some(place), Some(pupil)) = (table.get("place"), table.get("pupil")) else {
        return item.refuse("missing-key", "this needs both a `place` and a `pupil`");
    };
    let run = Run { field: item, ..read_place(place)? };
    let typed = pupil.text_or_whole()?;
    let sets = match typed.parse::<usize>() {
        Ok(number) if pupil.raw().is_integer() => Vec::from_iter((0..pupils.len()).nth(number - 1)),
        _ => sets_called(&typed, pupils),
    };
    match sets[..] {
        [set] => return Some((run, Some(set))),
        [] => {
            let cause = format!("the class has no pupil \"{typed}\", so no puzzle is replaced");
            item.warn("unused-key", cause, "write the whole name as it is on their sheet");
        }
        _ => {
            let help = format!("write \"{typed} #1\" for the first of them, and so on");
            item.fail("bad-value", format!("several pupils are called \"{typed}\""), help);
        }
    }
    None
}

pub fn read_skips(list: Field<'_>) -> Vec<Run<'_>> {
    if !list.has_at_most(MAX_PLACE_ITEMS, "`skip`", "items", "write runs like \"15-20\"") {
        return Vec::new();
    }
    let read = |item| if Field::raw(&item).is_str() { read_run(item) } else { read_place(item) };
    list.items().filter_map(read).collect()
}

fn read_place(field: Field<'_>) -> Option<Run<'_>> {
    let place = field.whole()? as u64;
    Some(Run { field, places: place..=place })
}

/// Reads a text such as "7", "15-20" or "15 to 20".
fn read_run(field: Field<'_>) -> Option<Run<'_>> {
    let typed = field.text()?;
    let text = typed.to_lowercase().replace("to", "-").replace(['–', '—'], "-");
    let (first, last) = text.split_once('-').unwrap_or((&text, &text));
    match [first, last].map(|end| end.trim().parse::<u64>()) {
        [Ok(first), Ok(last)] if (1..=last).contains(&first) => {
            Some(Run { field, places: first..=last })
        }
        _ => field.refuse("bad-value", format!("\"{typed}\" is not a place or a run of places")),
    }
}

impl Run<'_> {
    /// Returns those of its places that a section of `count` puzzles has, counted from 0.
    pub fn within(&self, count: usize) -> impl Iterator<Item = usize> + use<> {
        let last = (*self.places.end()).min(count as u64);
        (*self.places.start()..=last).map(|place| place as usize - 1)
    }

    /// Checks that a section of `count` puzzles has all of its places. If not, the user most likely
    /// gave a printed number, so the help translates that.
    pub fn check_fits(
        &self,
        count: usize,
        noun: Noun,
        section: usize,
        order: &RunningOrder,
    ) -> bool {
        let number = *self.places.end();
        if number <= count as u64 {
            return true;
        }
        let key = self.field.name();
        let meant = usize::try_from(number - 1).ok().and_then(|index| order.slots.get(index));
        let help = match meant.filter(|slot| slot.section == section) {
            Some(slot) => {
                let place = slot.place + 1;
                format!(
                    "the {noun} printed as number {number} is in place {place}: \
                     write {key} = [{place}]"
                )
            }
            None if order.slots.is_empty() => format!("use places from 1 to {count}"),
            None => {
                let slots = (1..).zip(&order.slots).filter(|(_, slot)| slot.section == section);
                let printed = numbered(noun, slots.map(|(number, _)| number));
                format!("places 1 to {count} here are printed as {printed}")
            }
        };
        let cause =
            format!("`{key}` counts within its section, which has only {}", counted(count, noun));
        self.field.fail("bad-value", cause, help);
        false
    }
}

//! Chooses the sheets of a workbook that are read.

use super::Groups;
use crate::diagnostic::{Diagnostic, some_of};
use crate::read::Field;
use crate::read::sheet::{MAX_NAMED, Tab, quoted};

fn visible(tabs: &[Tab]) -> impl Iterator<Item = &Tab> {
    tabs.iter().filter(|tab| !tab.is_hidden)
}

pub fn names(tabs: &[Tab]) -> Vec<String> {
    visible(tabs).map(|tab| tab.name.clone()).collect()
}

fn listed<'a>(tabs: impl Iterator<Item = &'a Tab>) -> String {
    some_of(&Vec::from_iter(tabs.map(|tab| quoted(&tab.name))), MAX_NAMED)
}

/// Finds the sheet that an item of `sheet` names. Numbers count the tabs that the user sees.
pub fn stated<'a>(item: Field<'_>, file: &str, tabs: &'a [Tab]) -> Option<&'a Tab> {
    let name = item.text_or_whole()?;
    let mut found = None;
    if item.raw().is_integer() {
        found = visible(tabs).nth(item.whole()? as usize - 1);
    }
    let wanted = name.to_lowercase();
    found = found.or_else(|| tabs.iter().find(|tab| tab.name.trim().to_lowercase() == wanted));
    if found.is_none() {
        let help = format!("its sheets are {}", listed(visible(tabs)));
        item.fail("no-sheet", format!("{file} has no sheet {}", quoted(&name)), help);
    }
    found
}

/// Returns the sheets that are named after groups of pupils, or else the first that holds anything.
/// If that leaves any unread, there is a warning too.
pub fn usual<'a>(
    file: &str,
    tabs: &'a [Tab],
    groups: Option<&Groups>,
) -> (Vec<&'a Tab>, Option<Diagnostic>) {
    let filled: Vec<_> = visible(tabs).filter(|tab| !tab.is_empty()).collect();
    let is_for_group =
        |tab: &&Tab| groups.is_some_and(|groups| groups.ability_of(&tab.name).is_some());
    let (for_groups, others): (Vec<_>, Vec<_>) = filled.iter().copied().partition(is_for_group);
    if !for_groups.is_empty() {
        let cause = format!("these sheets of {file} are not in `groups`, and were not read");
        let warning = Diagnostic::warning(
            "sheets-ignored",
            format!("{cause}: {}", listed(others.iter().copied())),
        )
        .advise("add them to `groups`, or say which sheets to read with `sheet`");
        return (for_groups, (!others.is_empty()).then_some(warning));
    }
    let [first, _, ..] = filled[..] else { return (filled, None) };
    let name = |tab: &Tab| format!("{:?}", tab.name);
    let cause = format!(
        "{file} has {} sheets ({}), and the spec does not say which to read",
        filled.len(),
        listed(filled.iter().copied())
    );
    let mut help = format!("add sheet = {} beside the file's name", name(first));
    if groups.is_some() {
        help += &format!(
            "; or read several, with sheet = [{}, {}]; or, if each is for a group of pupils, \
             name them in `groups` under [worksheet]",
            name(first),
            name(filled[1])
        );
    }
    (vec![first], Some(Diagnostic::error("sheets-ignored", cause).advise(help)))
}

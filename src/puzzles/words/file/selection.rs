//! Picks the lists of a file that a spec asks for, and says which pupils each is for.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use super::lists::FileList;
use crate::diagnostic::{Diagnostic, counted, some_of};
use crate::puzzles::Ability;
use crate::read::Field;
use crate::read::list::{ABILITIES, Groups, ListInput, simplified};
use crate::read::sheet::{MAX_NAMED, quoted};
use crate::sorting::Sort;
use crate::spec_format::SpecFormat;

const MAX_WANTED: usize = 500;

/// Makes a sheet's name the name of its lists if they have none, or else their group.
pub fn label_with_sheet(lists: &mut [FileList], sheet: &str, groups: &Groups) {
    let is_name =
        groups.ability_of(sheet).is_none() && lists.iter().all(|list| list.name.is_none());
    for list in lists {
        let label = if is_name { &mut list.name } else { &mut list.group };
        label.get_or_insert_with(|| sheet.to_owned());
    }
}

/// Returns the groups that have lists with names.
pub fn groups_of(lists: &[FileList]) -> BTreeSet<String> {
    lists.iter().filter(|list| list.name.is_some()).filter_map(|list| list.group.clone()).collect()
}

/// Returns a warning if a group has fewer lists than another, and so gets that one's words.
pub fn gaps(lists: &[FileList], groups: &BTreeSet<String>) -> Option<Diagnostic> {
    let mut names: BTreeMap<_, Vec<_>> = groups.iter().map(|group| (group, Vec::new())).collect();
    for list in lists.iter().filter(|list| list.name.is_some()) {
        names.get_mut(list.group.as_ref()?)?.extend(&list.name);
    }
    let (short, own) = names.iter().min_by_key(|(_, names)| names.len())?;
    let (long, all) = names.iter().max_by_key(|(_, names)| names.len())?;
    let known: HashSet<_> = own.iter().collect();
    let missing =
        all.iter().find(|name| !known.contains(name)).filter(|_| own.len() < all.len())?;
    let cause =
        format!("{} has a list {}, but {} has none", quoted(long), quoted(missing), quoted(short));
    let help = "give each list the same name in every group; until then, some pupils get another group's words";
    Some(Diagnostic::warning("list-missing", cause).advise(help))
}

/// Keeps the lists that `wanted` names, in its order. A list keeps all its groups.
pub fn named(lists: Vec<FileList>, wanted: Field<'_>) -> Option<Vec<FileList>> {
    if !wanted.has_at_most(MAX_WANTED, "`lists`", "names", "leave it out, to use all") {
        return None;
    }
    let mut seen = HashSet::new();
    let names: Vec<_> = lists
        .iter()
        .map(|list| list.name.as_deref().unwrap_or(""))
        .filter(|name| seen.insert(*name))
        .collect();
    let chosen = wanted.each(|item| find(item, &names))?;
    let mut seen = HashSet::new();
    let mut kept = Vec::new();
    for name in chosen.into_iter().filter(|name| seen.insert(*name)) {
        kept.extend(
            lists.iter().filter(|list| list.name.as_deref().unwrap_or("") == name).cloned(),
        );
    }
    Some(kept)
}

/// Finds the name that an item of `lists` gives or numbers.
fn find<'a>(item: Field<'_>, names: &[&'a str]) -> Option<&'a str> {
    let typed = item.text_or_whole()?;
    let found = if item.raw().is_integer() {
        names.get(item.whole()? as usize - 1)
    } else {
        let exact = names.iter().find(|name| **name == typed);
        exact.or_else(|| names.iter().find(|name| simplified(name) == simplified(&typed)))
    };
    if found.is_none() {
        let help = if names == [""] {
            "this file was read as one list; say how it is parted, with `layout` or `columns`"
                .to_owned()
        } else {
            let quoted: Vec<_> = names.iter().map(|name| quoted(name)).collect();
            format!("it has {}: {}", counted(names.len(), "list"), some_of(&quoted, MAX_NAMED))
        };
        item.fail("unknown-value", format!("the file has no list {}", quoted(&typed)), help);
    }
    found.copied()
}

/// A list without a group may be named after one, as a column headed "Red" is.
fn label(list: &FileList) -> Option<&str> {
    list.group.as_deref().or(list.name.as_deref())
}

/// A column that is headed by a group goes to that group's pupils, whatever `columns` calls it.
pub fn stated_ability(list: &FileList, groups: &Groups) -> Option<usize> {
    let by_group = list.group.as_deref().and_then(|group| groups.ability_of(group));
    by_group.or(list.ability).or_else(|| groups.ability_of(label(list)?))
}

/// Gives each list the ability of its group. If no group has one, each gets a list of its own.
pub fn with_abilities(
    mut lists: Vec<FileList>,
    groups: &Groups,
    has_roster: bool,
    input: &ListInput<'_>,
) -> Vec<FileList> {
    let knows_level_words = has_roster && input.format() > SpecFormat::FIRST;
    for list in &mut lists {
        let by_word = label(list).and_then(Groups::ability_called).filter(|_| knows_level_words);
        let ability = stated_ability(list, groups).or(by_word);
        if ability.is_some() && list.ability.is_none() && list.group.is_none() {
            list.group = list.name.take();
        }
        list.ability = ability;
    }
    if lists.iter().any(|list| list.ability.is_some()) {
        if let Some(fault) = shared_ability(&lists, input.format()) {
            input.report(with_guess(fault, &lists));
        }
        drop_other_groups(&mut lists, input);
        return lists;
    }

    let names = BTreeSet::from_iter(lists.iter().filter_map(|list| list.group.clone()));
    if names.len() > 1 {
        for list in &mut lists {
            let parts: Vec<_> = list.name.iter().chain(&list.group).map(String::as_str).collect();
            list.name = (!parts.is_empty()).then(|| parts.join(": "));
        }
        if has_roster {
            let names: Vec<_> = names.iter().map(|name| quoted(name)).collect();
            let cause = format!(
                "every pupil gets the words of all these groups: {}",
                some_of(&names, MAX_NAMED)
            );
            let help = format!(
                "say what each group means under [worksheet], as in {}",
                Groups::KEY.example()
            );
            let warning = Diagnostic::warning("groups-unknown", cause).advise(help);
            input.report(with_guess(warning, &lists));
        }
    }
    lists
}

/// Words go to pupils by their level, so two groups at one level would get each other's.
fn shared_ability(lists: &[FileList], format: SpecFormat) -> Option<Diagnostic> {
    let mut owners = BTreeMap::new();
    for list in lists.iter().filter(|list| list.name.is_some()) {
        let (Some(group), Some(ability)) = (&list.group, list.ability) else { continue };
        let other = *owners.entry((&list.name, ability)).or_insert(group);
        if simplified(other) != simplified(group) {
            let cause = format!(
                "{} and {} have the same level, so each would get the other's words too",
                quoted(other),
                quoted(group)
            );
            let help = "give each group another level in `groups`; for more than three groups, make a second worksheet";
            let fault = if format > SpecFormat::FIRST {
                Diagnostic::error("groups-unknown", cause)
            } else {
                Diagnostic::warning("groups-unknown", cause)
            };
            return Some(fault.advise(help));
        }
    }
    None
}

/// Offers to rank two or three groups by the length of their words.
fn with_guess(fault: Diagnostic, lists: &[FileList]) -> Diagnostic {
    let mut lengths = BTreeMap::<&str, Vec<usize>>::new();
    for list in lists {
        let Some(group) = &list.group else { continue };
        lengths.entry(group).or_default().extend(list.words.iter().map(|word| word.text.len()));
    }
    let mut groups = Vec::from_iter(lengths);
    groups.order_by_key(|(_, lengths)| 100 * lengths.iter().sum::<usize>() / lengths.len().max(1));
    let Some(unused) = ABILITIES.len().checked_sub(groups.len()) else { return fault };
    let keys = ABILITIES[unused..].iter().zip(groups);
    let keys =
        keys.map(|(ability, (group, _))| format!("{ability} = {}", serde_json::json!(group)));
    fault.offering("worksheet.groups", format!("{{ {} }}", Vec::from_iter(keys).join(", ")))
}

/// Words without a group are for the pupils in the middle, and those of an unknown group for none.
fn drop_other_groups(lists: &mut Vec<FileList>, input: &ListInput<'_>) {
    let is_unknown = |list: &mut FileList| list.ability.is_none() && list.group.is_some();
    let unknown =
        BTreeSet::from_iter(lists.extract_if(.., is_unknown).filter_map(|list| list.group));
    if !unknown.is_empty() {
        let names: Vec<_> = unknown.iter().map(|name| quoted(name)).collect();
        let cause =
            format!("the words of these groups were left out: {}", some_of(&names, MAX_NAMED));
        input.report(
            Diagnostic::warning("groups-unknown", cause)
                .advise("add them to `groups` under [worksheet]"),
        );
    }
    for list in lists {
        list.ability.get_or_insert(Ability::Normal as usize);
    }
}

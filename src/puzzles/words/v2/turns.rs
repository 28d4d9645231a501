//! Chooses the lists of a section, so that none comes twice in a book while fresh ones remain.

use std::collections::{BTreeSet, HashMap};

use super::library::Library;
use crate::puzzles::CommonKeys;
use crate::puzzles::words::v1::{Origin, Source, WordList, sound};
use crate::random::Digest;
use crate::read::WordUse;
use crate::sorting::Sort;
use crate::spec_format::SpecFormat;

/// Each volume begins this many topics after the one before, so that books of a hundred puzzles differ
/// even if they don't avoid each other. No set's size divides it.
const TOPICS_PER_VOLUME: usize = 101;
/// Puzzles with one topic are kept up to this many places apart.
const NEAR: usize = 5;

/// Tells lists apart: topics by their titles, and a user's lists by their words too.
pub fn list_key(list: &WordList) -> Digest {
    let mut key = Digest(0).with_text(list.name.as_deref().unwrap_or(""));
    if list.topic.is_none() {
        for entry in &list.words {
            key = key.with_text(&entry.text);
        }
    }
    key
}

/// How much some section of the book wants a topic. Other sections take it last.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
enum Claim {
    #[default]
    None,
    BySet,
    ByName,
}

struct Chooser<'a> {
    word_use: &'a WordUse,
    /// The claim on each title.
    claims: HashMap<&'static str, Claim>,
    count: usize,
    per_puzzle: usize,
}

/// Returns the lists that a section's puzzles take in turn, and notes that they are taken.
pub fn take_turns(
    source: &Source,
    common: &CommonKeys,
    [count, per_puzzle]: [usize; 2],
    word_use: &mut WordUse,
) -> Source {
    let claims = claims(common, &word_use.named);
    let chooser = Chooser { word_use, claims, count, per_puzzle };
    let chosen = source.map(|lists| {
        // A teacher sets the same lists in several ways on purpose.
        let is_teachers = common.is_worksheet && lists.iter().all(|list| list.topic.is_none());
        if common.format == SpecFormat::FIRST || is_teachers {
            return lists.into();
        }
        chooser.choose(lists).into_iter().cloned().collect()
    });
    let mut noted = BTreeSet::new();
    for lists in &chosen.0 {
        let keys: Vec<_> = lists.iter().take(count).map(list_key).collect();
        for (index, &key) in keys.iter().enumerate() {
            if noted.insert(key) {
                *word_use.own.lists.entry(key).or_default() += (count - index).div_ceil(keys.len());
            }
        }
        // A topic with the title of one of the user's lists then comes last, here and in later volumes.
        let own = lists.iter().take(count).filter(|list| list.topic.is_none());
        for title in own.filter_map(|list| list.name.as_deref()) {
            word_use.own.lists.entry(Digest(0).with_text(title)).or_insert(1);
        }
        word_use.latest = keys;
    }
    chosen
}

fn claims(common: &CommonKeys, named: &BTreeSet<String>) -> HashMap<&'static str, Claim> {
    let mut claims = HashMap::new();
    if named.is_empty() {
        return claims;
    }
    for topic in &Library::new(common.locale(), common.format).0 {
        if named.contains(&sound(topic.name)) || named.contains(&sound(topic.title())) {
            claims.insert(topic.title(), Claim::ByName);
        } else if named.iter().any(|name| topic.is_in(name)) {
            claims.insert(topic.title(), Claim::BySet);
        }
    }
    claims
}

impl Chooser<'_> {
    fn choose<'l>(&self, lists: &'l [WordList]) -> Vec<&'l WordList> {
        let is_drawn = lists.iter().all(|list| list.origin == Origin::Drawn);
        let mut order = Vec::from_iter(0..lists.len());
        if is_drawn {
            if let Some(number) = self.word_use.topic_order {
                order.order_by_key(|&index| list_key(&lists[index]).with(number).0);
            }
            order.rotate_left(self.word_use.volume * TOPICS_PER_VOLUME % lists.len());
        }
        order.order_by_key(|&index| self.rank(&lists[index]));
        order.truncate(self.count);
        if is_drawn {
            let keys: Vec<_> = order.iter().map(|&index| list_key(&lists[index])).collect();
            order.rotate_left(first_apart(&keys, &self.word_use.latest, self.count));
        } else {
            // Headings and notes go round with the lists, so the user's order stays.
            order.sort_unstable();
        }
        order.into_iter().map(|index| &lists[index]).collect()
    }

    /// The list with the lowest rank is taken first.
    fn rank(&self, list: &WordList) -> (usize, bool, Claim) {
        let uses = self.word_use.uses(list_key(list));
        if list.origin != Origin::Drawn {
            return (uses, false, Claim::None);
        }
        let claim = self.claims.get(list.name.as_deref().unwrap_or("")).copied();
        (uses, list.words.len() < self.per_puzzle, claim.unwrap_or_default())
    }
}

/// Returns the list to begin with, so that fewest puzzles have the topic of one nearby if their
/// section is mixed with the one before.
fn first_apart(lists: &[Digest], before: &[Digest], count: usize) -> usize {
    if !lists.iter().any(|list| before.contains(list)) {
        return 0;
    }
    let clashes = |first: &usize| {
        let mut clashes = 0;
        for place in 0..count.min(2 * lists.len()) {
            let list = lists[(first + place) % lists.len()];
            for distance in 0..NEAR {
                let others = [place.checked_sub(distance), Some(place + 1 + distance)];
                let is_same = |other: &usize| before[other % before.len()] == list;
                clashes +=
                    others.into_iter().flatten().filter(is_same).count() << (2 * (NEAR - distance));
            }
        }
        clashes
    };
    (0..lists.len()).min_by_key(clashes).unwrap_or(0)
}

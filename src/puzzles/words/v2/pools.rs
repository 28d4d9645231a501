//! Joins topics that are too small for a game.

use crate::puzzles::words::v1::{Origin, WordList, sound};

/// Joins each drawn topic that has fewer than `min_words` to the next such, until they have enough.
pub fn joined(lists: &[WordList], min_words: usize) -> Vec<WordList> {
    let mut pools = Vec::new();
    let mut open: Option<WordList> = None;
    for list in lists {
        if list.origin != Origin::Drawn || list.words.len() >= min_words {
            pools.push(list.clone());
            continue;
        }
        let Some(mut pool) = open.take() else {
            open = Some(list.clone());
            continue;
        };
        let known: Vec<_> = pool.words.iter().map(|entry| sound(&entry.text)).collect();
        pool.words.extend(
            list.words.iter().filter(|entry| !known.contains(&sound(&entry.text))).cloned(),
        );
        pool.name =
            pool.name.zip(list.name.as_ref()).map(|(first, next)| format!("{first} · {next}"));
        if pool.words.len() >= min_words {
            pools.push(pool);
        } else {
            open = Some(pool);
        }
    }
    if pools.is_empty() {
        pools.extend(open);
    }
    pools
}

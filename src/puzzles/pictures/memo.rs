//! Remembers what was worked out from a picture. The web app reads its spec at every key.

use std::collections::BTreeMap;
use std::sync::{Mutex, PoisonError};

use crate::random::Digest;

pub struct Memo<T> {
    /// This many results are kept. One more makes room by forgetting them all.
    capacity: usize,
    known: Mutex<BTreeMap<Digest, T>>,
}

/// What it holds follows from other things, and so must not enter the key of kept puzzles.
impl<T> std::fmt::Debug for Memo<T> {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        out.write_str("Memo")
    }
}

impl<T: Clone> Memo<T> {
    pub const fn new(capacity: usize) -> Self {
        Self { capacity, known: Mutex::new(BTreeMap::new()) }
    }

    /// `key` must hold all that the result depends on.
    pub fn get(&self, key: Digest, work: impl FnOnce() -> T) -> T {
        let known = || self.known.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(result) = known().get(&key) {
            return result.clone();
        }
        let result = work();
        let mut known = known();
        if known.len() >= self.capacity {
            known.clear();
        }
        known.insert(key, result.clone());
        result
    }
}

//! Remembers what was worked out from a user's drawing. The web app reads its spec at every key.

use std::collections::BTreeMap;
use std::sync::{Mutex, PoisonError};

use crate::random::Digest;

/// This many results are kept. One more makes room by forgetting them all.
const CAPACITY: usize = 400;

pub struct Memo<T>(Mutex<BTreeMap<Digest, T>>);

impl<T: Clone> Memo<T> {
    pub const fn new() -> Self {
        Self(Mutex::new(BTreeMap::new()))
    }

    /// `key` must hold all that the result depends on.
    pub fn get(&self, key: Digest, work: impl FnOnce() -> T) -> T {
        let known = || self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(result) = known().get(&key) {
            return result.clone();
        }
        let result = work();
        let mut known = known();
        if known.len() >= CAPACITY {
            known.clear();
        }
        known.insert(key, result.clone());
        result
    }
}

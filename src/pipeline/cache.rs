//! Keeps puzzles from one build to the next, so that only what changed is made again.

use std::collections::HashMap;
use std::fmt::{self, Write};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use crate::plan::Plan;
use crate::puzzles::{Dealt, GeneratedPuzzle};
use crate::random::Digest;
use crate::spec::Spec;

/// A section is kept until this many builds in a row have not used it.
const KEPT_BUILDS: u64 = 3;

/// A section's puzzles as they are before repeats and rerolls are settled.
type FirstTries = Vec<Arc<dyn GeneratedPuzzle>>;

struct Kept {
    puzzles: FirstTries,
    last_build: u64,
}

#[derive(Default)]
struct Shelves {
    sections: HashMap<Digest, Kept>,
    build: u64,
}

/// The puzzles of the last few builds. Its clones share them.
#[derive(Clone, Default)]
pub struct PuzzleCache(Arc<Mutex<Shelves>>);

impl fmt::Debug for PuzzleCache {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str("PuzzleCache")
    }
}

impl PuzzleCache {
    fn shelves(&self) -> MutexGuard<'_, Shelves> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn begin_build(&self) {
        let mut shelves = self.shelves();
        let build = shelves.build + 1;
        shelves.build = build;
        shelves.sections.retain(|_, kept| build - kept.last_build <= KEPT_BUILDS);
    }

    pub(super) fn get(&self, key: Digest) -> Option<FirstTries> {
        let mut shelves = self.shelves();
        let build = shelves.build;
        let kept = shelves.sections.get_mut(&key)?;
        kept.last_build = build;
        Some(kept.puzzles.clone())
    }

    pub(super) fn insert(&self, key: Digest, puzzles: FirstTries) {
        let mut shelves = self.shelves();
        let last_build = shelves.build;
        shelves.sections.insert(key, Kept { puzzles, last_build });
    }
}

struct Hasher(Digest);

impl Write for Hasher {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.0 = self.0.with_text(text);
        Ok(())
    }
}

/// Hashes all that a section's first tries depend on. Its seed leaves out what only changes their
/// look, such as clues, so the settings are hashed through `Debug`, which cannot miss a new field.
pub fn key(spec: &Spec, plan: &Plan, index: usize, seed: u64, dealt: &Dealt) -> Digest {
    let section = &spec.sections[index];
    let inputs = (
        section.kind.name(),
        &section.settings,
        section.per_page,
        spec.page.sized_for,
        &plan.sets,
        plan.sections[index].fitting(),
        dealt,
    );
    let mut hasher = Hasher(section.digest().with(seed));
    // Neither the hasher nor a derived `Debug` can fail.
    let _ = write!(hasher, "{inputs:?}");
    hasher.0
}

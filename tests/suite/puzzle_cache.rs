//! Puzzles that are kept between builds are those that a fresh build would make.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use puzzlebook::editor::{PuzzleCache, with_cache};
use puzzlebook::{Assets, Book, Options, Role};
use rayon::prelude::*;

use crate::reference::key_tables;
use crate::support::kinds;

/// Returns the book's PDF, or `None` if the spec is refused.
fn pdf(spec: &str, assets: &Assets, options: &Options) -> Option<Vec<u8>> {
    let edition = Book::parse("book.toml", spec, assets).ok()?.into_edition(options).ok()?;
    let mut bytes = Vec::new();
    edition.write_pdf(Role::Book, &mut bytes).unwrap();
    Some(bytes)
}

fn kept_in(cache: &PuzzleCache) -> Options {
    with_cache(Options::default(), cache)
}

/// Counts the puzzles that `second` makes after `first`.
fn made_again(first: &str, second: &str) -> usize {
    let cache = PuzzleCache::default();
    pdf(first, &Assets::default(), &kept_in(&cache)).unwrap();
    let count = Arc::new(AtomicUsize::new(usize::MAX));
    let counter = count.clone();
    let options = kept_in(&cache).progress(move |_, total| counter.store(total, Ordering::Relaxed));
    pdf(second, &Assets::default(), &options).unwrap();
    count.load(Ordering::Relaxed)
}

#[test]
fn no_key_leaves_a_stale_puzzle() {
    let mut pairs = Vec::new();
    for kind in kinds() {
        let base = format!("[[section]]\nkind = \"{kind}\"\ncount = 2\n");
        for table in key_tables() {
            let heading = match table.path.as_str() {
                "book" | "page" | "style" | "worksheet" => format!("[{}]\n", table.path),
                path if path == "section" || path == format!("section.{kind}") => String::new(),
                _ => continue,
            };
            for (_, key) in table.keys() {
                let example = key["x-example"].as_str().unwrap();
                pairs.push((base.clone(), format!("{base}{heading}{example}")));
            }
        }
    }
    let assets = Assets::default();
    let compare = |(base, changed): &(String, String)| {
        let fresh = pdf(changed, &assets, &Options::default())?;
        let options = kept_in(&PuzzleCache::default());
        pdf(base, &assets, &options);
        assert!(pdf(changed, &assets, &options) == Some(fresh), "{changed}");
        Some(())
    };
    assert!(pairs.par_iter().filter_map(compare).count() > 150);
}

#[test]
fn a_new_clue_in_a_file_is_printed() {
    let spec = "[[section]]\nkind = \"crossword\"\nwords = { file = \"a.csv\" }";
    let list = |clue| {
        Assets::default().with_file("a.csv", format!("word,clue\notter,{clue}\ntrout,A fish"))
    };
    let options = kept_in(&PuzzleCache::default());
    pdf(spec, &list("A swimmer"), &options).unwrap();
    assert!(
        pdf(spec, &list("A hunter"), &options) == pdf(spec, &list("A hunter"), &Options::default())
    );
}

#[test]
fn a_tight_trail_follows_its_page() {
    let spec = |margin| {
        format!(
            "[page]\nsize = \"a5\"\nmargin = \"{margin}\"\n[[section]]\ncount = 4\nper_page = 2\ntrail.count_by = 125"
        )
    };
    assert_eq!(made_again(&spec("0.5in"), &spec("0.9in")), 4);
}

#[test]
fn only_the_section_that_changed_is_made_again() {
    for kind in kinds() {
        let spec = |top: &str, last: &str| {
            format!(
                "{top}\n[[section]]\nkind = \"{kind}\"\ncount = 3\n[[section]]\nkind = \"{kind}\"\ncount = 2\n{last}"
            )
        };
        let plain = spec("", "");
        let restyled =
            spec("[book]\ntitle = \"A\"\n[style]\ncolour = true\ntheme = \"kids\"", "skip = [1]");
        assert_eq!(made_again(&plain, &restyled), 0, "{kind}");
        assert_eq!(made_again(&plain, &spec("", "seed = 2")), 2, "{kind}");
    }
}

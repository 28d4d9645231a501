//! Each stated limit holds just under, and just over it the spec is refused or the row is left out.

use puzzlebook::{Assets, Book};
use rayon::prelude::*;

use crate::lists::workbooks::xlsx;
use crate::support::try_build;

const MEGABYTE: usize = 1 << 20;

/// A spec of some size, with the text of its one file.
type Sized = fn(usize) -> (String, String);

/// Words of consonants alone, which all differ, and can cross.
fn word(at: usize) -> String {
    let letter = |place: u32| char::from(b"bdhlmrvw"[at / 8_usize.pow(place) % 8]);
    (0..5).map(letter).collect()
}

fn words(count: usize) -> String {
    (0..count).map(|at| word(at * 7919 % 32_768) + "\n").collect()
}

fn with_file(keys: &str, text: String) -> (String, String) {
    (format!("[[section]]\ncount = 1\n{keys}"), text)
}

fn section(keys: String) -> (String, String) {
    with_file(&keys, String::new())
}

fn search(text: String) -> (String, String) {
    with_file("kind = \"wordsearch\"\nwords.file = \"a.txt\"", text)
}

fn questions(text: String) -> (String, String) {
    with_file("trail.questions.file = \"a.txt\"", text)
}

fn markdown(text: String) -> (String, String) {
    with_file("[[insert]]\nmarkdown.file = \"a.txt\"", text)
}

/// These would take too long to build here; the benchmark builds the largest.
#[test]
fn the_largest_books_are_read_and_larger_ones_refused() {
    let poster = "[page]\nsize = \"200x200in\"\n[[section]]\n";
    let pairs: [(&dyn Fn(usize) -> String, usize); 8] = [
        (&|count| format!("[[section]]\ncount = {count}"), 20_000),
        (&|side| format!("{poster}count = 1\nsize = \"2x{side}\""), 2000),
        (&|side| format!("{poster}count = 1\nsize = \"2000x{side}\""), 1000),
        (&|count| format!("{poster}count = {count}\nsize = \"1000x1000\""), 40),
        (&|inches| format!("[page]\nsize = \"9x{inches}in\"\n[[section]]\nsize = \"9x9\""), 200),
        (&|bytes| "#".repeat(bytes), Book::MAX_SPEC_BYTES),
        (&|copies| format!("[worksheet]\ncopies = {copies}"), 2000),
        (&|seed| format!("[book]\nseed = {seed}"), (1 << 53) - 1),
    ];
    for (spec, limit) in pairs {
        assert!(Book::parse("", spec(limit), &Assets::default()).is_ok(), "{limit}");
        assert!(Book::parse("", spec(limit + 1), &Assets::default()).is_err(), "{limit}");
    }
}

#[test]
fn lists_and_texts_at_their_limits_are_built() {
    let limits: [(Sized, usize); 17] = [
        (|rows| search(words(4) + &"# a note\n".repeat(rows - 4)), 200_000),
        (
            |count| {
                with_file(
                    "kind = \"wordsearch\"\nwords.file = \"a.txt\"\nwords_per_puzzle = 9",
                    words(count),
                )
            },
            20_000,
        ),
        (|count| search(words(count)), 100),
        (
            |count| {
                with_file(
                    "kind = \"crossword\"\nwords.file = \"a.txt\"\n[page]\nsize = \"a2\"",
                    words(count),
                )
            },
            100,
        ),
        (|letters| search(words(3) + &"bdhlmrvw".repeat(9)[..letters]), 40),
        (|bytes| search(words(4) + &"\n".repeat(bytes - words(4).len())), 4 * MEGABYTE),
        (
            |length| {
                with_file(
                    "kind = \"crossword\"\nwords.file = \"a.txt\"",
                    format!(
                        "word,clue\ncat,Pet\ncow,{}",
                        &"word,".replace(',', " ").repeat(99)[1..=length]
                    ),
                )
            },
            300,
        ),
        (|side| section(format!("kind = \"wordsearch\"\nsize = {side}")), 50),
        (
            |count| questions((0..count).map(|at| format!("Half of {}?,{at}\n", 2 * at)).collect()),
            500,
        ),
        (|length| questions(format!("One?,1\n{},2", &"two words".repeat(20)[1..=length])), 120),
        (|length| questions(format!("One?,1\nTwo?,{}", &"wide word ".repeat(9)[1..=length])), 30),
        (
            |side| {
                section(format!("trail.times = 3\nsize = \"{side}x{side}\"\n[page]\nsize = \"a2\""))
            },
            20,
        ),
        (|end| section(format!("trail = {{ count_by = 1, end = {end} }}")), 30),
        (|length| markdown("word ".repeat(30_000)[..length].to_owned()), 100_000),
        (|depth| markdown("- ".repeat(depth) + "deep"), 6),
        (|count| section("[[insert]]\ntext = \"A\"\n".repeat(count)), 500),
        (
            |count| {
                section(format!(
                    "[book]\navoid = {:?}",
                    Vec::from_iter((0..count).map(|at| format!("{at}.toml")))
                ))
            },
            100,
        ),
    ];
    let other_book = |assets: Assets, at: usize| {
        let spec = format!("[book]\nseed = {at}\n[[section]]\ncount = 1");
        assets.with_file(&format!("{at}.toml"), spec.into_bytes())
    };
    limits.par_iter().for_each(|&(sized, limit)| {
        let fault = |size| {
            let (spec, text) = sized(size);
            let assets = Assets::default().with_file("a.txt", text.into_bytes());
            let assets = (0..=100).fold(assets, other_book);
            match try_build(&spec, &assets) {
                Ok(built) => {
                    let mut warnings = built.report.warnings.iter();
                    warnings.find(|one| one.code() == "row-skipped").map(ToString::to_string)
                }
                Err(error) => Some(error.to_string()),
            }
        };
        assert_eq!(fault(limit), None, "{limit}");
        let named = if limit > MEGABYTE { limit / MEGABYTE } else { limit };
        let over = fault(limit + 1).unwrap_or_default();
        assert!(over.replace(',', "").contains(&named.to_string()), "{limit}: {over}");
    });
}

#[test]
fn a_workbook_at_its_limits_is_read() {
    let is_read = |more: String| {
        let spec = "[[section]]\nkind = \"crossword\"\nwords.file = \"a.xlsx\"";
        Book::parse("", spec, &Assets::default().with_file("a.xlsx", xlsx(&more))).is_ok()
    };
    let padded = |bytes: usize| is_read(" ".repeat(bytes));
    assert!(padded(40 * MEGABYTE - 2000) && !padded(40 * MEGABYTE));
    let reaching = |row: usize| {
        is_read(format!(
            "<row><c r=\"A{row}\" t=\"str\"><v>ewe</v></c><c r=\"B{row}\" t=\"str\"><v>Dam</v></c></row>"
        ))
    };
    assert!(reaching(1_000_000) && !reaching(1_000_001));
}

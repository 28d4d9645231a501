//! British and American crosswords, read off their pages, and what a whole book of them promises.

use std::collections::{BTreeMap, BTreeSet};

use puzzlebook::{Assets, Book, Details, Export, Format, Options, Puzzle, Report, Role};
use rayon::prelude::*;

use crate::blocked_words::plain;
use crate::clue_bank::clues_by_answer;
use crate::page_text::{Label, labels};
use crate::printed_grid::PrintedGrid;
use crate::support::{Built, build, build_with, fingerprints, report, root, try_build};

const LEVELS: &str = "level = { from = \"beginner\", to = \"expert\" }";

pub fn section(style: &str, keys: &str) -> String {
    format!("[[section]]\nkind = \"crossword\"\nstyle = \"{style}\"\n{keys}\n")
}

fn size(puzzle: &Puzzle) -> usize {
    let Some(Details::Crossword { rows, .. }) = &puzzle.details else { panic!() };
    rows.len()
}

/// Lists each answer, in small letters, with its clue.
pub fn answers(puzzle: &Puzzle) -> Vec<(String, String)> {
    let Some(Details::Crossword { words, .. }) = &puzzle.details else { panic!() };
    words.iter().map(|word| (plain(&word.text), word.clue.clone().unwrap())).collect()
}

/// Each clue, by whether it runs down and by its number.
type Clues = BTreeMap<(bool, usize), String>;

/// A clue's number is painted after it, on the baseline of its first line.
fn printed_clues(built: &Built, puzzle: &Puzzle) -> Clues {
    let place = &puzzle.puzzle;
    let mut lines = labels(built.document(Role::Book), place.page);
    lines.retain(|line| !line.is_within(place.bounds));
    if !lines.iter().any(|line| line.text == "Across") {
        lines.splice(0..0, labels(built.document(Role::Book), place.page - 1));
    }
    let mut clues = Clues::new();
    let mut is_down = false;
    let mut pending: Vec<Label> = Vec::new();
    for line in lines {
        let gap = |text: &Label| text.left - (line.left + line.width);
        let is_beside = |text: &Label| {
            (text.baseline - line.baseline).abs() < 1.0 && (0.0..line.size).contains(&gap(text))
        };
        if let Ok(number) = line.text.parse()
            && let Some(first) = pending.iter().rposition(is_beside)
        {
            clues.insert((is_down, number), pending.drain(first..).map(|line| line.text).collect());
        } else if ["Across", "Down"].contains(&line.text.as_str()) {
            is_down = line.text == "Down";
        } else {
            pending.push(line);
        }
    }
    clues
}

/// Works from the pages and the bank's files alone.
fn check(grid: &PrintedGrid, clues: &Clues, is_american: bool) -> Result<(), &'static str> {
    grid.check_pattern()?;
    let runs = grid.runs();
    let bank = clues_by_answer(false);
    if runs.iter().any(|run| !bank.contains_key(&grid.word(run))) {
        return Err("a run is no answer");
    }
    let starts = BTreeSet::from_iter(runs.iter().map(|run| run.cells[0]));
    let numbers = BTreeMap::from_iter(starts.into_iter().zip(1..));
    if (0..grid.cells.len()).any(|cell| grid.cells[cell].number != numbers.get(&cell).copied()) {
        return Err("a number is wrong");
    }
    for run in &runs {
        let printed =
            clues.get(&(run.is_down, numbers[&run.cells[0]])).ok_or("a run has no clue")?;
        let is_printed = |clue: &String| plain(printed).starts_with(&plain(clue));
        if !bank[&grid.word(run)].iter().any(is_printed) {
            return Err("a clue is not its answer's");
        }
        let lengths = printed.rsplit('(').next().unwrap().split([',', '-', ')']);
        let length: usize = lengths.filter_map(|part| part.trim().parse::<usize>().ok()).sum();
        if !is_american && length != run.cells.len() {
            return Err("a length is wrong");
        }
    }
    let white = grid.cells.iter().filter(|cell| !cell.is_black).count();
    let crossed = runs.iter().map(|run| run.cells.len()).sum::<usize>() - white;
    if (crossed == white) != is_american {
        return Err("it has the other style");
    }
    if clues.len() == runs.len() { Ok(()) } else { Err("a clue has no run") }
}

fn assert_read(head: &str, style: &str, keys: &str) {
    let built = build(&format!("format = 2\n{head}\n{}", section(style, keys)));
    for puzzle in &built.report.puzzles {
        let grid = PrintedGrid::read(&built, puzzle, size(puzzle));
        let clues = printed_clues(&built, puzzle);
        assert_eq!(check(&grid, &clues, style == "american"), Ok(()), "{keys}\n{clues:?}");
    }
}

#[test]
fn every_run_on_the_page_is_a_numbered_answer_to_its_printed_clue() {
    let cases = [
        ("", "british", format!("count = 5\n{LEVELS}")),
        ("", "american", format!("count = 5\n{LEVELS}")),
        ("", "american", "count = 2\nsize = 5".to_owned()),
        ("", "british", "count = 2\nsize = 12".to_owned()),
        ("[page]\nlarge_print = 16", "british", "count = 2\nsize = 13".to_owned()),
        // These clues fill the facing page, and go on under the grid.
        ("[page]\nlarge_print = 16", "american", "count = 2\nsize = 13".to_owned()),
    ];
    cases.par_iter().for_each(|(head, style, keys)| assert_read(head, style, keys));
}

#[test]
#[ignore = "part of `cargo soak`"]
fn soak() {
    let keys = format!("count = 200\n{LEVELS}");
    ["british", "american"].par_iter().for_each(|style| assert_read("", style, &keys));
}

#[test]
fn a_planted_stray_run_wrong_number_or_wrong_clue_is_caught() {
    for style in ["british", "american"] {
        let built = build(&format!("format = 2\n{}", section(style, "count = 1\nsize = 11")));
        let puzzle = &built.report.puzzles[0];
        let (grid, clues) = (PrintedGrid::read(&built, puzzle, 11), printed_clues(&built, puzzle));
        let check = |grid: &PrintedGrid, clues: &Clues| check(grid, clues, style == "american");
        assert_eq!(check(&grid, &clues), Ok(()));
        assert_eq!(check(&grid.with_stray_run(), &clues), Err("a run is no answer"));

        let mut renumbered = grid.clone();
        renumbered.cells.iter_mut().find(|cell| cell.number == Some(5)).unwrap().number = Some(6);
        assert_eq!(check(&renumbered, &clues), Err("a number is wrong"));

        let mut miscopied = clues.clone();
        *miscopied.values_mut().next().unwrap() = clues.values().last().unwrap().clone();
        assert_eq!(check(&grid, &miscopied), Err("a clue is not its answer's"));
    }
}

fn places_of<'a>(texts: impl Iterator<Item = (usize, &'a String)>) -> Vec<Vec<usize>> {
    let mut places = BTreeMap::<_, Vec<_>>::new();
    for (place, text) in texts {
        places.entry(text).or_default().push(place);
    }
    places.into_values().collect()
}

/// Checks the limits on clues, and returns the places of each different answer.
fn answer_places(report: &Report) -> Vec<Vec<usize>> {
    assert!(report.warnings.is_empty(), "{}", report.warnings[0]);
    let all: Vec<_> = report.puzzles.iter().map(answers).collect();
    let placed =
        || (0..).zip(&all).flat_map(|(place, own)| own.iter().map(move |one| (place, one)));
    for places in places_of(placed().map(|(place, (_, clue))| (place, clue))) {
        assert!(places.len() <= 3 && places.windows(2).all(|pair| pair[1] - pair[0] >= 10));
    }
    places_of(placed().map(|(place, (answer, _))| (place, answer)))
}

fn patterns(report: &Report) -> BTreeSet<Vec<bool>> {
    let pattern = |puzzle: &Puzzle| {
        let Some(Details::Crossword { rows, .. }) = &puzzle.details else { panic!() };
        rows.iter().flatten().map(String::is_empty).collect()
    };
    report.puzzles.iter().map(pattern).collect()
}

#[test]
fn a_hundred_british_puzzles_repeat_at_most_one_answer_in_twenty() {
    ["size = 15", "size = 15\nlevel = \"easy\"", "size = 9\nlevel = \"beginner\""]
        .par_iter()
        .for_each(|keys| {
            let report = report(&section("british", &format!("count = 100\n{keys}")), 1);
            let places = answer_places(&report);
            let all: usize = places.iter().map(Vec::len).sum();
            assert!(20 * (all - places.len()) <= all, "{keys}: {} of {all}", places.len());
            assert!(patterns(&report).len() >= 50, "{keys}: {}", patterns(&report).len());
        });
}

#[test]
fn a_hundred_american_puzzles_have_no_answer_over_twelve_times_and_mostly_78_answers() {
    let report = report(&section("american", "count = 100\nsize = 15"), 1);
    assert!(answer_places(&report).iter().all(|places| places.len() <= 12));
    let counts: Vec<_> = report.puzzles.iter().map(|puzzle| answers(puzzle).len()).collect();
    assert!(counts.iter().all(|&count| count <= 84));
    assert!(counts.iter().filter(|&&count| count <= 78).count() >= 80, "{counts:?}");
    assert_eq!(patterns(&report).len(), 100);
}

#[test]
fn every_size_of_each_style_can_be_made() {
    let sizes =
        (7..=15).map(|size| ("british", size)).chain((5..=15).map(|size| ("american", size)));
    Vec::from_iter(sizes).into_par_iter().for_each(|(style, side)| {
        let report = report(&section(style, &format!("count = 2\nsize = {side}\n{LEVELS}")), 1);
        assert!(report.puzzles.iter().all(|puzzle| size(puzzle) == side));
    });
}

#[test]
fn skip_and_reroll_change_no_other_puzzle_and_bring_no_repeats() {
    for style in ["british", "american"] {
        let book = |keys: &str| {
            let first = section(style, &format!("count = 6\nsize = 9\n{keys}"));
            report(&(first + &section(style, "count = 4\nsize = 11")), 2)
        };
        let mut plain = fingerprints(&book(""));
        let rerolled = book("reroll = 3");
        answer_places(&rerolled);
        let is_changed = |&index: &usize| rerolled.puzzles[index].fingerprint != plain[index];
        assert_eq!(Vec::from_iter((0..10).filter(is_changed)), [2]);
        plain.remove(1);
        assert_eq!(fingerprints(&book("skip = 2")), plain);
    }
}

#[test]
fn a_second_volume_has_fresh_clues_whatever_the_first_rerolls() {
    let clues = |report: &Report| -> Vec<_> { report.puzzles.iter().flat_map(answers).collect() };
    for style in ["british", "american"] {
        let first = |keys| section(style, &format!("count = 20\nsize = 11\n{keys}"));
        let second = |head: &str, first_keys| {
            let assets = Assets::default()
                .with_file("1.toml", format!("[book]\nseed = 1\n{}", first(first_keys)));
            clues(
                &build_with(&format!("[book]\nvolume = 2\n{head}\n{}", first("")), &assets).report,
            )
        };
        let earlier = BTreeSet::from_iter(clues(&report(&first(""), 1)));
        let repeats = |later: &[_]| later.iter().filter(|one| earlier.contains(*one)).count();
        let avoiding = second("avoid = \"1.toml\"", "");
        let (few, many) = (repeats(&avoiding), repeats(&second("", "")));
        assert!(2 * few < many, "{style}: {few} and {many}");
        assert_eq!(second("avoid = \"1.toml\"", "reroll = 3"), avoiding);
    }
}

#[test]
fn spelling_follows_the_region_and_a_banned_word_is_in_no_answer_or_clue() {
    for (language, is_british) in [("en-US", false), ("en-GB", true)] {
        let head = format!("format = 2\n[book]\nlanguage = \"{language}\"\nwithout = \"water\"\n");
        let report = report(&(head + &section("british", "count = 30")), 1);
        for (answer, clue) in report.puzzles.iter().flat_map(answers) {
            assert!(clues_by_answer(is_british)[&answer].contains(&clue), "{answer}: {clue}");
            assert!(answer != "water" && !clue.split(' ').any(|word| plain(word) == "water"));
        }
    }
}

const WEDDING: [&str; 4] = ["Margaret", "Tobias", "St Ives", "honeymoon"];

fn own_words(words: &[&str]) -> String {
    let word = |(index, word)| format!("{{ word = \"{word}\", clue = \"Secret no. {index}\" }}");
    format!("words = [{}]", Vec::from_iter(words.iter().enumerate().map(word)).join(", "))
}

#[test]
fn the_users_words_are_all_built_in_with_their_clues() {
    for (style, seed) in [("british", 1), ("british", 2), ("american", 1), ("american", 2)] {
        let found = answers(&report(&section(style, &own_words(&WEDDING)), seed).puzzles[0]);
        for (index, word) in WEDDING.iter().enumerate() {
            assert!(found.contains(&(plain(word), format!("Secret no. {index}"))), "{word}");
        }
    }
}

#[test]
fn a_gift_has_no_sour_words_and_its_title_page_gives_nothing_away() {
    let bank = std::fs::read_to_string(root().join("templates/clues/words.txt")).unwrap();
    let sour_words = |keys: &str| {
        let is_sour = |answer: &String| {
            (1..=3).any(|familiarity| bank.contains(&format!("\n{answer}|{familiarity}-|")))
        };
        let spec = section("british", &format!("count = 1\nsize = 15\n{keys}"));
        let all = (1..=8).flat_map(|seed| answers(&report(&spec, seed).puzzles[0]));
        all.filter(|(answer, _)| is_sour(answer)).count()
    };
    assert!(sour_words("") > 3);
    assert_eq!(sour_words(&own_words(&WEDDING)), 0);

    let keys = format!("count = 1\n{}", own_words(&WEDDING));
    let built = build(&format!("[book]\ntitle = \"Ours\"\n{}", section("british", &keys)));
    assert_eq!(built.text(Role::Book, 1).trim(), "Ours");
}

#[test]
fn a_grid_that_is_too_fine_for_large_print_is_refused_with_a_size_that_builds() {
    let spec =
        "[page]\nlarge_print = 18\n".to_owned() + &section("american", "count = 1\nsize = 15");
    let error = try_build(&spec, &Assets::default()).err().unwrap();
    assert!(error.diagnostics()[0].help().unwrap().starts_with("write size = 11,"));
    build(&spec.replace("size = 15", "size = 11"));
}

#[test]
fn a_word_that_will_not_fit_is_named_with_a_size_at_which_it_does() {
    let words = own_words(&["Barbara", "Quentin", "Suzanne", "Jeffrey"]);
    for (style, keys) in [
        ("american", format!("size = 7\n{words}")),
        ("british", format!("size = 7\n{}", own_words(&WEDDING[3..]))),
    ] {
        let spec = section(style, &keys);
        let error = try_build(&spec, &Assets::default()).err().unwrap();
        let fault = &error.diagnostics()[0];
        assert!(fault.code() == "words-do-not-fit" && fault.message().starts_with('"'), "{fault}");
        let size = fault.help().unwrap().rsplit("size = ").next().unwrap();
        build(&spec.replace("size = 7", &format!("size = {size}")));
    }
}

#[test]
fn ipuz_has_the_grid_and_keeps_a_users_text_as_text() {
    let words = "words = [{ word = \"cheese\", clue = \"<b>Mac</b> & \\\"this\\\"\" }]";
    let spec = section("british", words) + "[[section]]\nkind = \"sudoku\"\ncount = 1";
    let edition = |spec: &str| {
        Book::parse("", spec, &Assets::default())
            .unwrap()
            .into_edition(&Options::default())
            .unwrap()
    };
    let files: Vec<_> =
        edition(&spec).export(Export::Puzzles, Format::Ipuz).map(Result::unwrap).collect();
    let [(name, bytes)] = &files[..] else { panic!() };
    assert_eq!(name, "crossword-001.ipuz");
    let document: serde_json::Value = serde_json::from_slice(bytes).unwrap();
    assert!(
        document["clues"].to_string().contains("&lt;b&gt;Mac&lt;/b&gt; &amp; \\\"this\\\" (6)")
    );
    assert!(
        edition("[[section]]\ncount = 1")
            .export(Export::Puzzles, Format::Ipuz)
            .all(|file| file.is_err())
    );
}

#[test]
fn across_and_down_each_get_a_column_on_a_facing_page() {
    let keys = "count = 6\nsize = 11\nlevel = \"easy\"\nfacing = true";
    let built =
        build(&format!("format = 2\n[page]\nsize = \"6x9in\"\n{}", section("american", keys)));
    let is_parted = |puzzle: &&Puzzle| {
        let all = labels(built.document(Role::Book), puzzle.puzzle.page - 1);
        let baseline = |text: &str| all.iter().find(|label| label.text == text).unwrap().baseline;
        baseline("Across") == baseline("Down")
    };
    // The others need three columns.
    assert!(built.report.puzzles.iter().filter(is_parted).count() >= 4);
}

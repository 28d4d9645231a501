//! Reads word searches back off their pages and solves them, with nothing from the generator.

use std::collections::{BTreeMap, BTreeSet};

use puzzlebook::{Assets, Details, Puzzle, Role};
use rayon::prelude::*;

use crate::blocked_words::{blocked_words, plain};
use crate::page_text::{cells, labels};
use crate::support::{Built, build, build_with, json, report, root, try_build, with_list};

const SEARCH: &str = "[book]\nseed = 3\n[[section]]\nkind = \"wordsearch\"\n";
const STEPS: [[isize; 2]; 8] =
    [[0, 1], [1, 0], [1, 1], [-1, 1], [0, -1], [-1, 0], [-1, -1], [1, -1]];

type Place = [usize; 2];

#[derive(Clone)]
struct Sheet {
    rows: Vec<Vec<String>>,
    words: Vec<String>,
}

/// In Spanish, Ñ is a letter of its own.
fn letters(text: &str, language: &str) -> String {
    let text = text.to_lowercase().replace('œ', "oe");
    Vec::from_iter(text.split('ñ').map(plain)).join(if language == "es" { "ñ" } else { "n" })
}

impl Sheet {
    fn read(built: &Built, puzzle: &Puzzle, language: &str) -> Self {
        let spell = |word: &str| match language {
            "de" => word.to_lowercase().replace('ä', "ae").replace('ö', "oe").replace('ü', "ue"),
            _ => word.to_owned(),
        };
        let letters = |text: &str| letters(text, language);
        let Some(Details::WordSearch { rows, words, .. }) = &puzzle.details else { panic!() };
        let document = built.document(Role::Book);
        let read = cells(document, puzzle.puzzle.page, puzzle.puzzle.bounds, rows[0].len());
        let text =
            |cell: &Vec<_>| cell.iter().map(|one: &crate::page_text::Label| &*one.text).collect();
        let read: Vec<Vec<String>> =
            read.iter().map(|row| row.iter().map(text).collect()).collect();
        assert_eq!(&read, rows);

        let page: String =
            labels(document, puzzle.puzzle.page).into_iter().map(|line| line.text).collect();
        assert!(words.iter().all(|word| letters(&page).contains(&letters(&word.text))));
        Self {
            rows: read.iter().map(|row| row.iter().map(|cell| letters(cell)).collect()).collect(),
            words: words.iter().map(|word| letters(&spell(&word.text))).collect(),
        }
    }

    /// Every straight run of letters, with the sets of cells that spell it.
    fn readings(&self) -> BTreeMap<String, BTreeSet<BTreeSet<Place>>> {
        let mut found: BTreeMap<_, BTreeSet<_>> = BTreeMap::new();
        let starts = (0..self.rows.len())
            .flat_map(|row| (0..self.rows[0].len()).map(move |column| [row, column]));
        for (mut at, step) in starts.flat_map(|start| STEPS.map(|step| (start, step))) {
            let mut text = String::new();
            let mut run = BTreeSet::new();
            while let Some(cell) =
                self.rows.get(at[0]).and_then(|row| row.get(at[1])).filter(|cell| !cell.is_empty())
            {
                text += cell;
                run.insert(at);
                found.entry(text.clone()).or_default().insert(run.clone());
                at = [0, 1].map(|axis| at[axis].wrapping_add_signed(step[axis]));
            }
        }
        found
    }

    /// Each word's cells.
    fn solve(&self, language: &str) -> Result<Vec<BTreeSet<Place>>, String> {
        let readings = self.readings();
        let runs = |word: &String| readings.get(word).into_iter().flatten();
        let listed: Vec<_> = self.words.iter().flat_map(runs).collect();
        let mut found = Vec::new();
        for word in &self.words {
            // A word within a longer word does not count as found there.
            let is_own = |run: &&BTreeSet<Place>| {
                !listed.iter().any(|other| run.len() < other.len() && run.is_subset(other))
            };
            match Vec::from_iter(runs(word).filter(is_own))[..] {
                [run] => found.push(run.clone()),
                ref all => return Err(format!("{word} {} times", all.len())),
            }
        }
        let blocked = blocked_words(language, 1);
        for (text, runs) in &readings {
            let is_excused = |run: &BTreeSet<Place>| found.iter().any(|own| run.is_subset(own));
            if blocked.contains(&text.replace('ñ', "n")) && !runs.iter().all(is_excused) {
                return Err(format!("rude: {text}"));
            }
        }
        Ok(found)
    }
}

fn solve_all(built: &Built, language: &str) -> Vec<Vec<BTreeSet<Place>>> {
    let solve = |puzzle| Sheet::read(built, puzzle, language).solve(language).unwrap();
    built.report.puzzles.par_iter().map(solve).collect()
}

#[test]
fn every_level_and_language_is_solvable_as_printed() {
    let levels = "level = { from = \"beginner\", to = \"hard\" }\ncount = 4";
    for language in ["en", "de", "fr", "es", "it", "nl", "pt"] {
        let spec = SEARCH.replace("seed", &format!("language = \"{language}\"\nseed"));
        assert_eq!(solve_all(&build(&(spec + levels)), language).len(), 4);
    }
    solve_all(
        &build(&format!("{SEARCH}shape = [\"heart\", \"cat\"]\nletters = \"lower\"\ncount = 2")),
        "en",
    );
}

#[test]
fn palindromes_phrases_and_words_within_words_are_there_once() {
    let spec = format!("{SEARCH}words = {{ file = \"words.csv\" }}\nlevel = \"hard\"\ncount = 6");
    for list in ["awkward.csv", "short.csv"] {
        solve_all(&build_with(&spec, &with_list(list)), "en");
    }
    let own = "words = [\"level\", \"sun\", \"sunflower\", \"flow\", \"ice cream\", \"class\"]\ncount = 9";
    solve_all(&build(&format!("{SEARCH}{own}")), "en");
}

#[test]
fn a_planted_repeat_missing_word_and_rude_word_are_caught() {
    let built = build(&format!("{SEARCH}words = [\"crab\", \"whale\"]\nsize = 12"));
    let sheet = Sheet::read(&built, &built.report.puzzles[0], "en");
    let found = sheet.solve("en").unwrap();
    let free = (0..12).find(|&row| found.iter().flatten().all(|place| place[0] != row));
    let with = |text: &str| {
        let mut planted = sheet.clone();
        for (column, letter) in text.chars().enumerate() {
            planted.rows[free.unwrap()][column] = letter.to_string();
        }
        planted.solve("en").unwrap_err()
    };
    assert_eq!(with("barc"), "crab 2 times");
    assert!(with("tihs").starts_with("rude"));

    let mut planted = sheet.clone();
    let [row, column] = *found[0].first().unwrap();
    planted.rows[row][column] = "x".to_owned();
    assert_eq!(planted.solve("en").unwrap_err(), "crab 0 times");
}

#[test]
fn the_unused_letters_spell_the_message() {
    let built = build(&format!(
        "{SEARCH}words = {{ topic = \"ocean\" }}\nmessage = \"Well done, diver!\"\ncount = 3"
    ));
    for puzzle in &built.report.puzzles {
        let mut sheet = Sheet::read(&built, puzzle, "en");
        for [row, column] in sheet.solve("en").unwrap().into_iter().flatten() {
            sheet.rows[row][column].clear();
        }
        assert_eq!(sheet.rows.concat().concat(), "welldonediver");
    }
}

#[test]
fn topics_fill_any_given_size_around_a_message() {
    for size in [8, 12, 16] {
        let built = build(&format!("{SEARCH}size = {size}\nmessage = \"Well done\"\ncount = 4"));
        assert_eq!(solve_all(&built, "en").len(), 4);
    }
}

#[test]
fn a_thin_shape_holds_a_message_on_every_seed() {
    // On these seeds, the snowman cannot hold the message with any part of its first deal.
    let keys = "size = 15\nshape = \"christmas\"\ndirections = \"down-right\"\n\
                message = \"tortoise\"\ncount = 3";
    for (format, seed) in [(1, 93), (1, 106), (1, 110), (2, 1)] {
        let spec = format!("format = {format}\n{SEARCH}{keys}");
        let built = build(&spec.replace("seed = 3", &format!("seed = {seed}")));
        assert_eq!(solve_all(&built, "en").len(), 3);
    }
}

#[test]
fn too_few_grids_are_blamed_on_the_one_picture() {
    let spec = format!(
        "{SEARCH}count = 2\nmessage = \"tortoise\"\ndirections = \"up-right\"\n\
         shape = \"templates/shapes/cat.svg\"\npicture = \"teapot\""
    );
    let error = try_build(&spec, &Assets::in_folder(root())).err().unwrap();
    let fault = &error.diagnostics()[0];
    assert_eq!((fault.code(), fault.line()), ("too-few-puzzles", Some(spec.lines().count())));
}

#[test]
fn nine_in_ten_expert_words_cross() {
    for words in solve_all(&build(&format!("{SEARCH}level = \"expert\"\ncount = 6")), "en") {
        let crosses = |own: &&BTreeSet<Place>| {
            words.iter().filter(|other| !own.is_disjoint(other)).count() > 1
        };
        assert!(10 * words.iter().filter(crosses).count() >= 9 * words.len());
    }
}

#[test]
fn scores_rise_and_directions_are_even() {
    let book = report(
        &format!("{SEARCH}level = {{ from = \"beginner\", to = \"expert\" }}\ncount = 40"),
        8,
    );
    assert!(book.puzzles.is_sorted_by_key(|puzzle| puzzle.difficulty));
    for puzzle in json(&book) {
        let mut uses = BTreeMap::<_, usize>::new();
        for word in puzzle["words"].as_array().unwrap() {
            *uses.entry(word["direction"].as_str().unwrap()).or_default() += 1;
        }
        let allowed = [2, 2, 4, 8, 8][puzzle["stars"].as_u64().unwrap() as usize - 1];
        assert_eq!(uses.len(), allowed);
        assert!(uses.values().max().unwrap() - uses.values().min().unwrap() <= 1, "{uses:?}");
    }
}

#[test]
fn the_size_that_an_error_advises_builds() {
    let assets = with_list("science.csv");
    let spec = format!("{SEARCH}words = {{ file = \"words.csv\" }}\n");
    let error = try_build(&format!("{spec}size = 9"), &assets).err().unwrap().to_string();
    let size = error.split("size = \"").nth(1).unwrap().split('"').next().unwrap();
    let built = build_with(&format!("{spec}size = \"{size}\""), &assets);
    assert_eq!(solve_all(&built, "en")[0].len(), 25);
}

#[test]
fn pupils_get_their_own_grids_of_the_same_words() {
    for kind in ["wordsearch", "crossword"] {
        let spec = format!(
            "[worksheet]\ncopies = 6\n[[section]]\nkind = \"{kind}\"\nwords = {{ topic = \"farm\" }}"
        );
        let puzzles = json(&report(&spec, 2));
        let words = |puzzle: &serde_json::Value| {
            Vec::from_iter(BTreeSet::from_iter(
                puzzle["words"].as_array().unwrap().iter().map(|word| word["text"].to_string()),
            ))
        };
        assert_eq!(BTreeSet::from_iter(puzzles.iter().map(words)).len(), 1);
        assert_eq!(BTreeSet::from_iter(puzzles.iter().map(|one| one["rows"].to_string())).len(), 6);
    }
}

#[test]
fn large_print_is_large_in_the_answers_too() {
    let spec = "[style]\ntheme = \"large-print\"\n[[section]]\nkind = \"wordsearch\"\ncount = 4";
    let built = build_with(spec, &Assets::default());
    let document = built.document(Role::Book);
    for puzzle in &built.report.puzzles {
        for place in [&puzzle.puzzle, puzzle.solution.as_ref().unwrap()] {
            let glyphs = cells(document, place.page, place.bounds, 1).concat().concat();
            assert!(glyphs.len() > 100 && glyphs.iter().all(|glyph| glyph.size >= 18.0));
        }
    }
}

#[test]
#[ignore = "takes minutes; run with `cargo soak`"]
fn soak() {
    let mut solved = 0;
    for language in ["en", "de", "fr", "es", "it", "nl", "pt"] {
        for keys in ["", "shape = [\"heart\", \"star\", \"fish\"]", "message = \"Bravo\""] {
            let spec = SEARCH.replace("seed", &format!("language = \"{language}\"\nseed"));
            let levels = "level = { from = \"beginner\", to = \"expert\" }\ncount = 100";
            solved += solve_all(&build(&format!("{spec}{levels}\n{keys}")), language).len();
        }
    }
    println!("{solved} word searches were solved from their pages");
    assert_eq!(solved, 2100);
}

#[test]
fn a_grid_that_is_mostly_stars_earns_a_warning() {
    let warns = |longest: &str| {
        let words = format!("['Galway', 'Leeds', 'Whitby', 'Dublin', 'Ilkley', '{longest}']");
        let built = build(&format!("{SEARCH}words = {words}\nmessage = 'Happy birthday'"));
        built.report.warnings.iter().any(|warning| warning.code() == "many-stars")
    };
    assert!(warns("Llanfairpwllgwyngyll") && !warns("Malaga"));
}

#[test]
fn a_list_that_is_shared_out_makes_no_more_puzzles_than_it_needs_from_format_2() {
    let words = "words = ['cow', 'hen', 'pig', 'goat', 'duck', 'horse', 'sheep']";
    let count = |format: u32, keys: &str| {
        let spec = format!("format = {format}\n{SEARCH}{words}\nwords_per_puzzle = 3\n{keys}");
        report(&spec, 1).puzzles.len()
    };
    assert_eq!([count(1, ""), count(2, ""), count(2, "count = 5")], [20, 3, 5]);
}

#[test]
fn an_ampersand_that_the_grid_leaves_out_earns_a_warning() {
    let warnings = |word: &str| {
        let built = build(&format!("format = 2\n{SEARCH}words = ['darts', 'cricket', '{word}']"));
        Vec::from_iter(built.report.warnings.iter().map(|warning| warning.code().to_owned()))
    };
    assert_eq!(warnings("fish & chips"), ["sign-left-out"]);
    assert!(warnings("fish and chips").is_empty());
}

use std::collections::BTreeSet;

use puzzlebook::{Assets, Puzzle, Role};
use rayon::prelude::*;

use super::{ALL_LEVELS, Printed, complaint, puzzles, spec};
use crate::page_text::{Label, lines};
use crate::support::{Built, build, build_with, json, png, refusal, report};

type Line = Vec<Option<bool>>;

#[derive(Clone)]
struct Sheet {
    rows: Vec<Vec<usize>>,
    columns: Vec<Vec<usize>>,
}

/// Digits that touch are one number.
fn numbers(mut glyphs: Vec<&Label>) -> Vec<usize> {
    glyphs.sort_by_key(|glyph| (glyph.baseline as usize, glyph.left as usize));
    let touch = |a: &&Label, b: &&Label| {
        a.baseline == b.baseline && b.left - a.left - a.width < 0.25 * a.size
    };
    let number = |digits: &[&Label]| {
        String::from_iter(digits.iter().map(|digit| &*digit.text)).parse().unwrap()
    };
    glyphs.chunk_by(touch).map(number).filter(|&number| number > 0).collect()
}

fn read(built: &Built, puzzle: &Puzzle, [columns, rows]: [usize; 2]) -> Sheet {
    let [left, top, right, _] = puzzle.puzzle.bounds;
    let cell = (right - left) / columns as f64;
    let mut glyphs = lines(built.document(Role::Book), puzzle.puzzle.page).concat();
    // The heading may happen to be as large as the clues. The other texts are in other sizes.
    let heading = glyphs.iter().map(|glyph| glyph.baseline).fold(f64::MAX, f64::min);
    glyphs.retain(|glyph| glyph.baseline > heading);
    let nearest = |glyph: &&Label| {
        (glyph.left - left).abs() as usize + (glyph.baseline - top - cell).abs() as usize
    };
    let clue_size = glyphs.iter().min_by_key(nearest).unwrap().size;
    glyphs.retain(|glyph| glyph.size == clue_size);
    let within =
        |area: [f64; 4]| numbers(glyphs.iter().filter(|glyph| glyph.is_within(area)).collect());
    let edge = |start: f64, index: usize| start + index as f64 * cell;
    Sheet {
        rows: (0..rows)
            .map(|row| within([0.0, edge(top, row), left, edge(top, row + 1)]))
            .collect(),
        columns: (0..columns)
            .map(|at| within([edge(left, at), 0.0, edge(left, at + 1), top]))
            .collect(),
    }
}

/// Whether the blocks fit a line from some cell on. `failed` remembers where they did not.
fn fits(clue: &[usize], line: &[Option<bool>], failed: &mut BTreeSet<(usize, usize)>) -> bool {
    let Some((&block, rest)) = clue.split_first() else { return !line.contains(&Some(true)) };
    if line.len() < block || !failed.insert((clue.len(), line.len())) {
        return false;
    }
    let may_begin = !line[..block].contains(&Some(false)) && line.get(block) != Some(&Some(true));
    (may_begin && fits(rest, &line[line.len().min(block + 1)..], failed))
        || (line[0] != Some(true) && fits(clue, &line[1..], failed))
}

/// Fills in each cell that only one colour fits, and returns the grid when no line tells any more.
fn by_line_logic(sheet: &Sheet, mut grid: Line) -> Option<Line> {
    let width = sheet.columns.len();
    let rows = sheet
        .rows
        .iter()
        .enumerate()
        .map(|(row, clue)| (clue, Vec::from_iter(row * width..(row + 1) * width)));
    let columns = sheet
        .columns
        .iter()
        .enumerate()
        .map(|(at, clue)| (clue, (at..grid.len()).step_by(width).collect()));
    let lines = Vec::from_iter(rows.chain(columns));
    loop {
        let before = grid.clone();
        for (clue, cells) in &lines {
            let works = |grid: &Line| {
                fits(
                    clue,
                    &Vec::from_iter(cells.iter().map(|&cell| grid[cell])),
                    &mut BTreeSet::new(),
                )
            };
            if !works(&grid) {
                return None;
            }
            for &cell in cells.iter().filter(|&&cell| before[cell].is_none()) {
                for colour in [true, false] {
                    let known = grid[cell].replace(colour);
                    grid[cell] = known.or(if works(&grid) { None } else { Some(!colour) });
                }
            }
        }
        if grid == before {
            return Some(grid);
        }
    }
}

fn count_solutions(sheet: &Sheet, grid: Line) -> usize {
    let Some(grid) = by_line_logic(sheet, grid) else { return 0 };
    let Some(open) = grid.iter().position(Option::is_none) else { return 1 };
    let guess = |colour| {
        count_solutions(sheet, [&grid[..open], &[Some(colour)], &grid[open + 1..]].concat())
    };
    guess(true) + guess(false)
}

fn check_pages(built: &Built) {
    built.report.puzzles.par_iter().zip(json(&built.report)).for_each(|(puzzle, fields)| {
        let [columns, rows] =
            ["column_clues", "row_clues"].map(|name| fields[name].as_array().unwrap().len());
        let printed = Printed::new(built, puzzle.solution.as_ref().unwrap(), columns);
        let is_black = |cell: usize| {
            printed.shade((cell % columns) as f64 + 0.5, (cell / columns) as f64 + 0.5) < 100
        };
        let found =
            by_line_logic(&read(built, puzzle, [columns, rows]), vec![None; columns * rows]);
        assert_eq!(
            found,
            Some((0..columns * rows).map(|cell| Some(is_black(cell))).collect()),
            "{}",
            fields["picture"]
        );
    });
}

#[test]
fn line_logic_finds_each_printed_solution_from_the_printed_clues() {
    check_pages(&build(&spec("nonogram", &format!("count = 10\n{ALL_LEVELS}"))));
    check_pages(&build(&spec("nonogram", "count = 2\nsize = '18x12'")));
}

#[test]
#[ignore = "part of `cargo soak`"]
fn soak() {
    check_pages(&build(&spec("nonogram", &format!("count = 400\n{ALL_LEVELS}"))));
}

#[test]
fn a_planted_second_solution_is_caught() {
    let built = build(&spec("nonogram", "count = 1\nsize = 5"));
    let mut sheet = read(&built, &built.report.puzzles[0], [5, 5]);
    assert_eq!(count_solutions(&sheet, vec![None; 25]), 1);
    // Two lone cells beyond its corner can lie on either diagonal.
    for clues in [&mut sheet.rows, &mut sheet.columns] {
        clues.extend([vec![], vec![1], vec![1]]);
    }
    assert!(count_solutions(&sheet, vec![None; 64]) > 1);
}

#[test]
fn the_title_is_printed_only_with_the_solution() {
    let built = build(&spec(
        "nonogram",
        "picture = 'elephant'\n[matter]\ncontents = true\nhow_to_play = true",
    ));
    let pages = (1..=built.report.files[0].pages)
        .filter(|&page| built.text(Role::Book, page).to_lowercase().contains("elephant"));
    assert_eq!(Vec::from_iter(pages), [built.report.puzzles[0].solution.as_ref().unwrap().page]);
}

fn pictures(puzzles: &[serde_json::Value]) -> BTreeSet<&str> {
    puzzles.iter().map(|puzzle| puzzle["picture"].as_str().unwrap()).collect()
}

#[test]
fn no_picture_comes_twice_while_fresh_ones_remain() {
    assert_eq!(pictures(&puzzles("nonogram", "count = 150\nsize = 25")).len(), 150);
    assert_eq!(pictures(&puzzles("nonogram", &format!("count = 100\n{ALL_LEVELS}"))).len(), 100);
    let few = report(&spec("nonogram", "count = 30\npicture = 'sea'"), 1);
    assert!(few.warnings.iter().any(|warning| warning.code() == "pictures-repeated"));
}

#[test]
fn each_pupil_has_pictures_of_their_own() {
    let class = "count = 3\nlevel = 'medium'\n[worksheet]\npupils = ['Ada', 'Ben', 'Cleo', 'Dev']";
    let puzzles = puzzles("nonogram", class);
    assert!(puzzles.chunks(3).all(|own| pictures(own).len() == 3));
    assert!(pictures(&puzzles).len() >= 10);
    for chosen in ["'christmas'", "['owl', 'cat', 'bell', 'gift', 'house']"] {
        let keys = format!("count = 1\nage = 7\npicture = {chosen}\n[worksheet]\ncopies = 24");
        assert!(pictures(&super::puzzles("nonogram", &keys)).len() >= 4, "{chosen}");
    }
}

#[test]
fn a_picture_that_cannot_have_its_level_or_its_size_says_so() {
    let built = report(&spec("nonogram", "picture = 'window'\nlevel = 'expert'"), 1);
    assert_eq!(
        Vec::from_iter(built.warnings.iter().map(|warning| warning.code())),
        ["other-level"]
    );
    assert_eq!(json(&built)[0]["level"], "beginner");
    let text = complaint(&spec("nonogram", "picture = 'window'\nsize = 20"));
    assert!(text.contains("its sizes: 5, 7"), "{text}");
}

#[test]
fn a_small_child_may_have_a_picture_that_was_only_drawn_large() {
    for picture in ["lion", "thanksgiving"] {
        let puzzles = puzzles("nonogram", &format!("count = 1\nage = 4\npicture = '{picture}'"));
        assert!(puzzles[0]["answer"].as_array().unwrap().len() <= 15, "{picture}");
    }
}

#[test]
fn large_print_on_a_small_page_and_a_second_volume_say_what_they_cannot_have() {
    let keys = "count = 21\nlevel = { from = 'easy', to = 'hard' }\n[page]\nsize = '6x9in'\nlarge_print = 16";
    let second = report(&spec("nonogram", keys).replace("[book]", "[book]\nvolume = 2"), 1);
    let codes = BTreeSet::from_iter(second.warnings.iter().map(|warning| warning.code()));
    assert_eq!(codes, ["other-level", "volume-repeats"].into());
    assert_eq!(pictures(&json(&second)).len(), 21);
}

#[test]
fn a_users_drawing_or_photo_becomes_a_puzzle_that_is_like_it() {
    let is_in_disc = |x: f64, y: f64| (x - 0.5) * (x - 0.5) + (y - 0.5) * (y - 0.5) < 0.16;
    let photo = png(300, 300, |x, y| {
        let ground = (120.0 + 130.0 * x * y + 60.0 * (1.0 - x) * (1.0 - y)) as u8;
        if is_in_disc(x, y) {
            [30, 20, 25, 255]
        } else {
            [ground, (110.0 + 140.0 * x) as u8, 120, 255]
        }
    });
    let ring = "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 100 100'>\
                <circle cx='50' cy='50' r='45' fill='none' stroke='black'/></svg>";
    let assets = Assets::default().with_file("photo.png", photo).with_file("ring.svg", ring);
    let built =
        build_with(&spec("nonogram", "size = 20\npicture = ['photo.png', 'ring.svg']"), &assets);
    check_pages(&built);
    assert_eq!(
        Vec::from_iter(built.report.warnings.iter().map(|warning| warning.code())),
        ["picture-doubtful"]
    );
    for (puzzle, share) in json(&built.report).iter().zip([0.5, 0.785]) {
        let cells =
            puzzle["answer"].as_array().unwrap().iter().flat_map(|row| row.as_array().unwrap());
        let black = cells.filter(|cell| **cell == 1).count() as f64 / 400.0;
        assert!((black - share).abs() < 0.06 && puzzle["answer"][10][10] == 1, "{black}");
        assert!(puzzle["changed_cells"].as_u64().unwrap() <= 2);
    }

    let plural =
        build_with(&spec("nonogram", "size = 10\npictures = { file = 'ring.svg' }"), &assets);
    assert_eq!(json(&plural.report)[0]["picture"], "ring.svg");
    assert_eq!(refusal(&spec("nonogram", "pictures = { finish = 'dog' }"), &assets).0, "bad-value");

    let blank = Assets::default().with_file("blank.png", png(50, 50, |_, _| [255; 4]));
    let (code, text) = refusal(&spec("nonogram", "picture = 'blank.png'"), &blank);
    assert!(code == "unsuitable-picture" && text.contains("it is blank"), "{text}");
}

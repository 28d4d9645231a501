//! Works the sums from a page's own text, and walks the answers through its pixels.

use puzzlebook::{Assets, Puzzle, Role};

use crate::page_text::{cells, labels};
use crate::support::{Built, Picture, build, build_with, json, report};

struct Sheet<'a> {
    puzzle: &'a Puzzle,
    page: Picture,
    columns: usize,
    texts: Vec<String>,
}

impl<'a> Sheet<'a> {
    fn read(built: &Built, puzzle: &'a Puzzle) -> Self {
        let place = &puzzle.puzzle;
        let columns = ((place.bounds[2] - place.bounds[0]) / place.corridor).round() as usize;
        let glyphs = cells(built.document(Role::Book), place.page, place.bounds, columns).concat();
        let texts = glyphs
            .iter()
            .map(|cell| cell.iter().map(|glyph| glyph.text.trim()).collect())
            .collect();
        Self { puzzle, page: built.render(Role::Book, place.page, 2.0), columns, texts }
    }

    fn cell_at(&self, point: [f64; 2]) -> usize {
        let place = &self.puzzle.puzzle;
        let [x, y] =
            [0, 1].map(|axis| ((point[axis] - place.bounds[axis]) / place.corridor) as usize);
        y * self.columns + x
    }

    fn exits(&self, cell: usize) -> Vec<usize> {
        let place = &self.puzzle.puzzle;
        let across = self.columns;
        let is_open = |&other: &usize| {
            let at = |axis: usize, sum: usize| {
                (2.0 * (place.bounds[axis] + place.corridor * (sum + 1) as f64 / 2.0)) as usize
            };
            (cell / across).abs_diff(other / across) + (cell % across).abs_diff(other % across) == 1
                && self.page.shades[at(1, cell / across + other / across) * self.page.width
                    + at(0, cell % across + other % across)]
                    > 128
        };
        (0..self.texts.len()).filter(is_open).collect()
    }

    /// The number of forks, if the ways that `is_right` picks lead to the finish. It gets a fork's
    /// text and a way's.
    fn walk(&self, is_right: impl Fn(&str, &str) -> bool) -> Option<usize> {
        let mut way = vec![self.cell_at(self.puzzle.puzzle.start)];
        let mut forks = 0;
        while let Some(&cell) =
            way.last().filter(|&&cell| cell != self.cell_at(self.puzzle.puzzle.finish))
        {
            let mut ways = self.exits(cell);
            ways.retain(|next| !way.contains(next));
            if ways.len() > 1 {
                forks += 1;
                ways.retain(|&next| is_right(&self.texts[cell], &self.texts[next]));
                assert_eq!(ways.len(), 1, "at {}", self.texts[cell]);
            }
            way.push(*ways.first()?);
        }
        Some(forks)
    }
}

fn worked(sum: &str) -> String {
    let sign = sum.chars().find(|sign| !sign.is_ascii_digit()).unwrap();
    let (a, b) = sum.split_once(sign).unwrap();
    let [a, b] = [a, b].map(|number| number.parse::<f64>().unwrap());
    [a + b, a - b, a * b, a / b]["+−×÷".chars().position(|known| known == sign).unwrap()]
        .to_string()
}

fn walk_sums(count: usize) {
    for trail in [
        "sums = [\"+\", \"-\", \"x\", \"/\"], up_to = 100",
        "sums = \"-\", up_to = 5",
        "times = [7, 12]",
    ] {
        let built = build(&format!(
            "[[section]]\ncount = {count}\nlevel = {{ from = \"beginner\", to = \"expert\" }}\ntrail = {{ {trail} }}"
        ));
        for (puzzle, entry) in built.report.puzzles.iter().zip(json(&built.report)) {
            let sheet = Sheet::read(&built, puzzle);
            let forks = sheet.walk(|sum, answer| worked(sum) == answer).unwrap();
            assert!(forks >= 3 && forks == entry["questions"].as_array().unwrap().len());
            assert_eq!(sheet.walk(|sum, answer| worked(sum) != answer), None);
        }
    }
}

#[test]
fn right_answers_lead_to_the_finish_and_wrong_ones_do_not() {
    walk_sums(5);
}

#[test]
#[ignore = "takes minutes; run with `cargo soak`"]
fn soak() {
    walk_sums(200);
}

#[test]
fn heading_for_the_finish_is_no_better_than_a_coin() {
    let built = build("[[section]]\ncount = 12\ntrail = { times = 7 }");
    let mut nearer = Vec::new();
    for puzzle in &built.report.puzzles {
        let sheet = Sheet::read(&built, puzzle);
        let finish = sheet.cell_at(puzzle.puzzle.finish);
        let gap = |cell: usize| {
            (cell / sheet.columns).abs_diff(finish / sheet.columns).pow(2)
                + (cell % sheet.columns).abs_diff(finish % sheet.columns).pow(2)
        };
        for fork in (0..sheet.texts.len()).filter(|&cell| sheet.texts[cell].contains('×')) {
            let best = sheet
                .exits(fork)
                .into_iter()
                .filter(|&way| !sheet.texts[way].is_empty())
                .min_by_key(|&way| gap(way));
            nearer.push(sheet.texts[best.unwrap()] == worked(&sheet.texts[fork]));
        }
    }
    assert!(10 * nearer.iter().filter(|&&is_right| is_right).count() < 6 * nearer.len());
}

#[test]
fn the_teachers_questions_are_read_in_any_form_and_lead_to_the_finish() {
    let pairs = [
        ("Capital of Peru?", "Lima"),
        ("Capital of Italy?", "Rome"),
        ("Capital of Norway?", "Oslo"),
    ];
    let rows = |row: fn(&(&str, &str)) -> String| String::from_iter(pairs.iter().map(row));
    for file in [
        rows(|(a, b)| format!("{a},{b}\n")),
        "Quiz\r\n\r\nAnswer;Question;Wrong 1\r\n".to_owned()
            + &rows(|(a, b)| format!("{b};{a};Bern\r\n")),
    ] {
        let spec = "[[section]]\ncount = 1\ntrail = { questions = { file = \"q.csv\" } }";
        let built = build_with(spec, &Assets::default().with_file("q.csv", file));
        let lines = labels(built.document(Role::Book), 1);
        let answer = |letter: &str| {
            let line =
                lines.iter().find(|line| line.text.starts_with(&format!("{letter}. "))).unwrap();
            pairs.iter().find(|pair| line.text.ends_with(pair.0)).unwrap().1
        };
        assert!(
            Sheet::read(&built, &built.report.puzzles[0])
                .walk(|letter, way| answer(letter) == way)
                .is_some()
        );
    }
}

#[test]
fn wrong_answers_may_stand_in_the_first_column() {
    let spec = "[[section]]\ncount = 1\ntrail = { questions = { file = \"q.csv\" } }";
    let file = "Wrong,Answer,Question\nBern,Lima,Peru?\nBern,Rome,Italy?";
    let built = build_with(spec, &Assets::default().with_file("q.csv", file));
    assert_eq!(json(&built.report)[0]["questions"][0]["wrong"][0], "Bern");
}

#[test]
fn a_rule_holds_on_the_route_and_nowhere_else() {
    let is_even: fn(&str) -> bool = |text| text.parse::<u32>().unwrap() % 2 == 0;
    let rules = [
        ("\"even\"", is_even),
        ("\"b\"", |text| text == "b"),
        ("7", |text| text.parse::<u32>().unwrap() % 7 == 0),
    ];
    for (rule, keeps) in rules {
        let built = build(&format!("[[section]]\ncount = 1\ntrail = {{ follow = {rule} }}"));
        let sheet = Sheet::read(&built, &built.report.puzzles[0]);
        assert!(sheet.walk(|_, way| keeps(way)).is_some());
        assert_eq!(
            sheet.texts.iter().filter(|text| keeps(text)).count(),
            sheet.puzzle.solution_cells
        );
    }
    for letter in ('a'..='z').chain('A'..='Z') {
        report(
            &format!(
                "[book]\nlanguage = \"es\"\n[[section]]\ncount = 1\ntrail = {{ follow = \"{letter}\" }}"
            ),
            1,
        );
    }
}

#[test]
fn a_count_runs_to_its_end_for_every_pupil_either_way() {
    let table: Vec<_> = (1..=12).map(|times| (7 * times).to_string()).collect();
    for (keys, is_down) in [("end = 84", false), ("start = 84, end = 7", true)] {
        for maze in report(
            &format!(
                "[worksheet]\ncopies = 5\n[[section]]\nage = 5\ntrail = {{ count_by = 7, {keys} }}"
            ),
            1,
        )
        .puzzles
        {
            let mut trail = maze.trail.unwrap();
            if is_down {
                trail.reverse();
            }
            assert_eq!(trail, table);
        }
    }
}

#[test]
fn no_wrong_path_spells_another_word_of_the_list() {
    let words = ["pat", "pet", "pin", "pen", "bat", "bet"];
    let built = build(&format!(
        "[worksheet]\ncopies = 6\n[[section]]\nsize = 5\nper_page = 6\ntrail = {{ words = {words:?} }}"
    ));
    for puzzle in &built.report.puzzles {
        let sheet = Sheet::read(&built, puzzle);
        let mut walks = vec![(sheet.cell_at(puzzle.puzzle.start), usize::MAX, String::new())];
        while let Some((cell, before, text)) = walks.pop() {
            let text = text + &sheet.texts[cell];
            assert!(!words.contains(&&*text) || text == words[puzzle.number - 1], "{text}");
            walks.extend(
                sheet
                    .exits(cell)
                    .into_iter()
                    .filter(|&next| next != before)
                    .map(|next| (next, cell, text.clone())),
            );
        }
    }
}

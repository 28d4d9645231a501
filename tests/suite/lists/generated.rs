//! Generated tables in every layout. What their owner meant is always among the readings, the keys of
//! a reading choose it, and no reading lets a cell vanish.

use puzzlebook::Reading;
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};
use rayon::prelude::*;

use super::Trial;
use crate::support::pick;

const LAYOUTS: [fn(&mut Maker); 11] = [
    Maker::bare,
    Maker::with_clues,
    Maker::long_table,
    Maker::columns,
    Maker::rows,
    Maker::under_headings,
    Maker::in_one_cell,
    Maker::answers,
    Maker::keyed_options,
    Maker::pupils,
    Maker::noise,
];

#[derive(Clone, Copy, PartialEq)]
enum Content {
    Words,
    Questions,
    Pupils,
}

/// Writes a table in which every cell has a made-up word of its own, so that each can be traced.
struct Maker {
    rng: ChaCha8Rng,
    content: Content,
    rows: Vec<Vec<String>>,
    tracers: Vec<String>,
    /// The entries of each list. There are none if the table means nothing.
    meant: Vec<Vec<Vec<String>>>,
}

fn texts(cells: &[&str]) -> Vec<String> {
    cells.iter().map(|cell| (*cell).to_owned()).collect()
}

impl Maker {
    fn chance(&mut self) -> bool {
        self.rng.random_bool(0.4)
    }

    fn word(&mut self) -> String {
        let number = 37 * self.tracers.len();
        let syllable = |place: u32| {
            ["ba", "do", "hi", "lu", "mo", "re", "vi", "wa"][number / 8_usize.pow(place) % 8]
        };
        self.tracers.push((0..4).map(syllable).collect());
        self.tracers[self.tracers.len() - 1].clone()
    }

    fn name(&mut self) -> String {
        let word = self.word();
        word[..1].to_uppercase() + &word[1..]
    }

    fn sentence(&mut self) -> String {
        let form =
            *pick(&mut self.rng, &["It is a {}", "Small, {} and red", "A \"{}\" at 1,000 feet"]);
        form.replace("{}", &self.word())
    }

    fn count(&mut self) -> usize {
        self.rng.random_range(4..8)
    }

    /// Makes the words of a new list.
    fn list(&mut self) -> Vec<String> {
        let words: Vec<_> = (0..self.count()).map(|_| self.word()).collect();
        self.meant.push(words.iter().map(|word| vec![word.clone()]).collect());
        words
    }

    fn title(&mut self) {
        if self.chance() {
            let title = format!("Our {} list:", self.word());
            self.rows.push(vec![title]);
        }
    }

    fn bare(&mut self) {
        self.title();
        if self.chance() {
            self.rows.push(texts(&["Words"]));
        }
        let is_numbered = self.chance();
        for (number, word) in (1..).zip(self.list()) {
            self.rows.push(vec![if is_numbered { format!("{number}. {word}") } else { word }]);
        }
        if self.chance() {
            let too_long = self.word().repeat(9);
            self.rows.push(vec![too_long]);
        }
    }

    fn with_clues(&mut self) {
        self.title();
        let [has_header, is_clue_first, has_more] = [(); 3].map(|()| self.chance());
        let mut rows = Vec::from_iter(has_header.then(|| texts(&["Word", "Clue"])));
        let mut entries = Vec::new();
        for _ in 0..self.count() {
            entries.push(vec![self.word(), self.sentence()]);
        }
        rows.extend(entries.clone());
        for mut row in rows {
            if is_clue_first {
                row.reverse();
            }
            if has_header && has_more {
                row.push(self.name());
            }
            self.rows.push(row);
        }
        self.meant.push(entries);
    }

    fn long_table(&mut self) {
        self.title();
        self.rows.push(texts(&["Topic", "Word", "Fact"]));
        let is_sparse = self.chance();
        for _ in 0..3 {
            let (name, fact) = (self.name(), self.sentence());
            for (index, word) in self.list().into_iter().enumerate() {
                let row = [&name[..], &word, &fact];
                self.rows.push(texts(&if is_sparse && index > 0 { ["", &word, ""] } else { row }));
            }
        }
    }

    fn columns(&mut self) {
        self.title();
        let lists: Vec<_> = (0..3).map(|_| [vec![self.name()], self.list()].concat()).collect();
        for index in 0..lists.iter().map(Vec::len).max().unwrap() {
            self.rows.push(
                lists.iter().map(|list| list.get(index).cloned().unwrap_or_default()).collect(),
            );
        }
    }

    fn list_name(&mut self, is_week: bool) -> String {
        if is_week { format!("Week {}", self.meant.len() + 1) } else { self.name() }
    }

    fn rows(&mut self) {
        self.title();
        let is_week = self.chance();
        for _ in 0..self.count() {
            let row = [vec![self.list_name(is_week)], self.list()].concat();
            self.rows.push(row);
        }
    }

    fn under_headings(&mut self) {
        let is_week = self.chance();
        for _ in 0..3 {
            let lines = [vec![self.list_name(is_week)], self.list(), vec![String::new()]].concat();
            self.rows.extend(lines.into_iter().map(|line| vec![line]));
        }
    }

    fn in_one_cell(&mut self) {
        self.title();
        if self.chance() {
            self.rows.push(texts(&["Title", "Words"]));
        }
        let mark = *pick(&mut self.rng, &[", ", "\n", ","]);
        for _ in 0..self.count() {
            let row = vec![self.name(), self.list().join(mark)];
            self.rows.push(row);
        }
    }

    fn question(&mut self) -> Vec<String> {
        self.content = Content::Questions;
        vec![self.sentence() + "?", self.word(), self.word(), self.word()]
    }

    fn answers(&mut self) {
        self.title();
        if self.chance() {
            self.rows.push(texts(&["Question", "Answer", "Wrong 1", "Wrong 2"]));
        }
        let questions: Vec<_> = (0..self.count()).map(|_| self.question()).collect();
        self.rows.extend(questions.clone());
        self.meant.push(questions);
        if self.chance() {
            let unanswered = self.sentence();
            self.rows.push(vec![unanswered]);
        }
    }

    fn keyed_options(&mut self) {
        self.title();
        if self.chance() {
            self.rows.push(texts(&["Question", "Choice A", "Choice B", "Choice C", "Correct"]));
        }
        let form = self.rng.random_range(0..3);
        let questions: Vec<_> = (0..self.count()).map(|_| self.question()).collect();
        for question in &questions {
            let place = self.rng.random_range(0..3);
            let mut row = question.clone();
            let answer = row.remove(1);
            row.insert(1 + place, answer.clone());
            row.push(
                [answer, (place + 1).to_string(), ["A", "B", "C"][place].to_owned()][form].clone(),
            );
            self.rows.push(row);
        }
        self.meant.push(questions);
    }

    fn pupils(&mut self) {
        self.content = Content::Pupils;
        self.title();
        self.rows.push(texts(&["Name", "Login"]));
        let names: Vec<_> =
            (0..self.count()).map(|_| format!("{} {}", self.name(), self.name())).collect();
        for name in &names {
            let login = self.word();
            self.rows.push(vec![name.clone(), login]);
        }
        self.rows.push(vec!["Total".to_owned(), names.len().to_string()]);
        self.meant.push(names.into_iter().map(|name| vec![name]).collect());
    }

    /// Fills a table with anything, since no cell may vanish however the file is misread.
    fn noise(&mut self) {
        self.content = *pick(&mut self.rng, &[Content::Words, Content::Words, Content::Questions]);
        let known =
            ["Word", "Clue", "Week", "Group", "Note", "Question", "Answer", "Week 2", "B", "3"];
        let width = self.rng.random_range(1..6);
        for _ in 0..self.count() {
            let mut row = Vec::new();
            for _ in 0..width {
                row.push(match self.rng.random_range(0..9) {
                    0 => String::new(),
                    1 => (*pick(&mut self.rng, &known)).to_owned(),
                    2 => self.name(),
                    3 => self.sentence(),
                    4 => format!("{}: {}", self.word(), self.sentence()),
                    _ => self.word(),
                });
            }
            self.rows.push(row);
        }
    }

    /// Saves the table as a spreadsheet program would.
    fn saved(&mut self) -> String {
        let separator = *pick(&mut self.rng, &[",", ";", "\t"]);
        let line_end = *pick(&mut self.rng, &["\n", "\r\n"]);
        let width = if self.chance() { self.rows.iter().map(Vec::len).max().unwrap() } else { 0 };
        let field = |cell: &String| {
            let needs_quotes = cell.contains(separator) || cell.contains(['"', '\n']);
            if needs_quotes { format!("\"{}\"", cell.replace('"', "\"\"")) } else { cell.clone() }
        };
        let line = |row: &Vec<String>| {
            let mut fields: Vec<_> = row.iter().map(field).collect();
            fields.resize(width.max(row.len()), String::new());
            fields.join(separator) + line_end
        };
        self.rows.iter().map(line).collect()
    }

    fn trial(&self, format: u32, keys: &str, text: &str) -> Trial {
        match self.content {
            Content::Words => Trial::words(format, keys, text),
            Content::Questions => Trial::questions(format, keys, text),
            Content::Pupils => Trial {
                spec: format!("format = {format}\n[worksheet]\nroster = \"list\"\n{keys}"),
                ..Trial::words(format, "", text)
            },
        }
    }
}

fn entries(reading: &Reading) -> Vec<Vec<Vec<String>>> {
    reading.lists.iter().map(|list| list.entries.clone()).collect()
}

/// Whether the cell that holds `tracer` is used, heads a column, or is named as left out.
fn is_accounted_for(tracer: &str, reading: &Reading) -> bool {
    let has = |text: &String| text.to_lowercase().contains(tracer);
    let is_used = reading.lists.iter().any(|list| {
        let labels = list.name.iter().chain(&list.group).chain(&list.note);
        labels.chain(list.entries.iter().flatten()).any(has)
    });
    let place =
        reading.rows.iter().find_map(|row| Some((row.number, row.cells.iter().position(has)? + 1)));
    let is_heading = place.is_some_and(|(row, _)| reading.header == Some(row));
    let is_named = reading.left_out.iter().any(|left| match (place, left.row, left.column) {
        _ if has(&left.text) => true,
        (Some((_, column)), None, named) => named == Some(column),
        (Some((row, _)), named, None) => named == Some(row) && left.text.is_empty(),
        // A clue is left out with its word.
        (Some((row, column)), named, Some(_)) => {
            named == Some(row) && reading.columns.get(column - 1).is_none_or(|role| *role == "clue")
        }
        _ => false,
    });
    is_used || is_heading || is_named
}

fn check(seed: u64) -> Result<(), String> {
    let mut maker = Maker {
        rng: ChaCha8Rng::seed_from_u64(seed),
        content: Content::Words,
        rows: Vec::new(),
        tracers: Vec::new(),
        meant: Vec::new(),
    };
    LAYOUTS[seed as usize % LAYOUTS.len()](&mut maker);
    let text = maker.saved();
    let format = maker.rng.random_range(1..=2);
    let fail = |what: String| Err(format!("seed {seed}, format {format}: {what}\n{text}"));

    let trial = maker.trial(format, "", &text);
    let readings = trial.readings();
    if readings.is_empty() && trial.errors().is_empty() {
        return fail("it was neither read nor refused".to_owned());
    }
    if !maker.meant.is_empty() && !readings.iter().any(|reading| entries(reading) == maker.meant) {
        return fail(format!(
            "misread as {:?}",
            Vec::from_iter(readings.iter().map(super::written))
        ));
    }
    for reading in &readings {
        if let Some(lost) = maker.tracers.iter().find(|tracer| !is_accounted_for(tracer, reading)) {
            return fail(format!("{lost} vanished with {}", reading.keys));
        }
        let stated = maker.trial(format, &reading.keys, &text).readings();
        let is_same = |stated| maker.meant.is_empty() || entries(stated) == entries(reading);
        if readings.len() > 1 && !matches!(&stated[..], [only] if is_same(only)) {
            return fail(format!("{} do not choose their reading", reading.keys));
        }
    }
    Ok(())
}

fn check_all(seeds: std::ops::Range<u64>) {
    let faults: Vec<_> = seeds.into_par_iter().filter_map(|seed| check(seed).err()).collect();
    assert!(
        faults.is_empty(),
        "{} faults:\n{}",
        faults.len(),
        faults[..faults.len().min(12)].join("\n")
    );
}

#[test]
fn every_table_is_read_as_meant_and_no_cell_vanishes() {
    check_all(0..1500);
}

#[test]
#[ignore = "takes minutes; run with `cargo soak`"]
fn soak_generated_tables() {
    check_all(1500..40_000);
}

#[test]
fn a_cell_that_vanishes_would_be_noticed() {
    let mut reading =
        Trial::words(2, "", "Word,Clue,Odd\nbado,It is a hilu,more\nvire,It flies,wawa")
            .readings()
            .remove(0);
    assert!(["bado", "hilu", "wawa"].iter().all(|tracer| is_accounted_for(tracer, &reading)));
    reading.lists[0].entries.remove(0);
    reading.left_out.clear();
    assert!(!["bado", "hilu", "wawa"].iter().any(|tracer| is_accounted_for(tracer, &reading)));
}

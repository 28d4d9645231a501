//! Reads trails off their pages, walls and letters alike, and looks for blocked words.

use std::collections::{BTreeMap, BTreeSet};

use puzzlebook::{Puzzle, Role};
use rayon::prelude::*;
use unicode_normalization::UnicodeNormalization;

use crate::frozen_data::unmarked;
use crate::page_text::{Label, labels};
use crate::support::{Picture, build, root};

/// Short everyday words, many of them a slip away from a rude one.
const WORDS: [(&str, &str); 7] = [
    ("en", "shirt sheet duck count cook pass bat dock walk six tap fig peas crop bun can't"),
    ("de", "Fisch Kuchen Hose Puppe Tinte Sack Kissen Kette Arzt Nase Fuß Tür Möwe Pizza"),
    ("es", "pato pelo cola casa pino niño moto pata piso cama mar taza polo árbol"),
    ("fr", "coq col bête pâte merle pipe case cou fête chien pot été sac peur"),
    ("it", "casa cielo fico sole pepe tetto cane seta pino topo mano città pera"),
    ("nl", "kat lol pak poes hoek kant riet pet kok boek tent heel pijl teen"),
    ("pt", "céu pato fada cama pão mesa pé bola pena rato pote cubo cacho"),
];

type Cell = (i32, i32);

pub fn plain(text: &str) -> String {
    text.to_lowercase().replace('ß', "ss").nfd().filter(char::is_ascii_alphabetic).collect()
}

/// Returns the words that a spec format blocks.
pub fn blocked_words(language: &str, format: u32) -> BTreeSet<String> {
    let read = |name| {
        std::fs::read_to_string(root().join(format!("templates/blocklists/{name}.txt"))).unwrap()
    };
    let text = read("en") + &read(language);
    let lines = text.lines().filter(|line| !line.starts_with('#'));
    let lines = lines.filter_map(|line| unmarked(line, format));
    lines.flat_map(str::split_whitespace).map(plain).collect()
}

/// A square maze as a reader sees it.
struct Seen<'a> {
    puzzle: &'a Puzzle,
    page: &'a Picture,
    letters: BTreeMap<Cell, String>,
}

impl<'a> Seen<'a> {
    fn new(puzzle: &'a Puzzle, page: &'a Picture, labels: &[Label]) -> Self {
        let mut seen = Self { puzzle, page, letters: BTreeMap::new() };
        for label in labels.iter().filter(|label| label.is_within(puzzle.puzzle.bounds)) {
            seen.letters.insert(seen.cell_at(label.centre()), label.text.clone());
        }
        seen
    }

    fn cell_at(&self, point: [f64; 2]) -> Cell {
        let place = &self.puzzle.puzzle;
        [0, 1]
            .map(|axis| ((point[axis] - place.bounds[axis]) / place.corridor).floor() as i32)
            .into()
    }

    fn is_open(&self, from: Cell, to: Cell) -> bool {
        let place = &self.puzzle.puzzle;
        let middle =
            |axis: usize, sum: i32| place.bounds[axis] + f64::from(sum + 1) / 2.0 * place.corridor;
        let [x, y] = [middle(0, from.0 + to.0), middle(1, from.1 + to.1)]
            .map(|part| (part * self.page.zoom) as usize);
        let last = self.cell_at([place.bounds[2] - 1.0, place.bounds[3] - 1.0]);
        (0..=last.0).contains(&to.0)
            && (0..=last.1).contains(&to.1)
            && self.page.shades[y * self.page.width + x] > 200
    }

    fn spelled(&self, cells: impl Iterator<Item = Cell>) -> Vec<Cell> {
        cells.filter(|cell| self.letters.contains_key(cell)).collect()
    }

    /// The lettered cells of every walk from the start and of every straight line, and of the route.
    fn readings(&self) -> (Vec<Vec<Cell>>, Vec<Cell>) {
        let mut all = Vec::new();
        let mut route = Vec::new();
        let mut waiting = vec![vec![self.cell_at(self.puzzle.puzzle.start)]];
        while let Some(walk) = waiting.pop() {
            let (x, y) = walk[walk.len() - 1];
            let before = waiting.len();
            for to in [(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)] {
                if !walk.contains(&to) && self.is_open((x, y), to) {
                    waiting.push([&walk[..], &[to]].concat());
                }
            }
            if (x, y) == self.cell_at(self.puzzle.puzzle.finish) {
                route = self.spelled(walk.iter().copied());
            }
            if waiting.len() == before {
                all.push(self.spelled(walk.into_iter()));
            }
        }
        for &(x, y) in self.letters.keys() {
            for way in (0..9).filter(|&way| way != 4) {
                all.push(self.spelled(
                    (0..12).map(|step| (x + step * (way % 3 - 1), y + step * (way / 3 - 1))),
                ));
            }
        }
        (all, route)
    }

    fn rude_words(&self, blocked: &BTreeSet<String>) -> Vec<String> {
        let (readings, route) = self.readings();
        let text = |cells: &[Cell]| {
            String::from_iter(cells.iter().map(|cell| self.letters[cell].as_str()))
        };
        assert_eq!(route.len(), self.puzzle.trail.as_ref().unwrap().len());
        let mut found = Vec::new();
        for cells in &readings {
            for run in (1..=cells.len()).flat_map(|length| cells.windows(length)) {
                let is_own =
                    route.windows(run.len()).any(|own| own == run || own.iter().rev().eq(run));
                if !is_own && blocked.contains(&plain(&text(run))) {
                    found.push(text(run));
                }
            }
        }
        found
    }
}

/// Returns how many mazes were read.
fn check(language: &str, words: &str, copies: usize, seed: u64) -> usize {
    let format = if seed.is_multiple_of(3) { 2 } else { 1 };
    let words = Vec::from_iter(words.split(' ').map(|word| format!("{word:?}"))).join(", ");
    let size = ["7x6", "5x5", "6x7", "8x8"][seed as usize % 4];
    let built = build(&format!(
        "format = {format}\n[book]\nseed = {seed}\nlanguage = \"{language}\"\n[worksheet]\ncopies = {copies}\nduplex = false\n\
         [[section]]\nsize = \"{size}\"\nper_page = 4\ntrail = {{ words = [{words}] }}\n[solutions]\nplace = \"none\""
    ));
    let blocked = blocked_words(language, format);
    let document = built.document(Role::Book);
    for puzzles in built.report.puzzles.chunk_by(|a, b| a.puzzle.page == b.puzzle.page) {
        let page = built.render(Role::Book, puzzles[0].puzzle.page, 1.5);
        let labels = labels(document, puzzles[0].puzzle.page);
        for puzzle in puzzles {
            let mut seen = Seen::new(puzzle, &page, &labels);
            assert_eq!(
                seen.rude_words(&blocked),
                [""; 0],
                "{language}, seed {seed}, {:?}",
                puzzle.trail
            );

            // The same check finds a planted word.
            let (_, route) = seen.readings();
            if let Some(&stray) = seen.letters.keys().find(|cell| !route.contains(cell)) {
                seen.letters.insert(stray, "xx".to_owned());
                assert!(!seen.rude_words(&blocked).is_empty());
            }
        }
    }
    built.report.puzzles.len()
}

#[test]
fn no_trail_spells_a_blocked_word() {
    let read: usize = WORDS.par_iter().map(|(language, words)| check(language, words, 3, 0)).sum();
    assert!(read > 250);
}

#[test]
#[ignore = "takes minutes; run with `cargo soak`"]
fn soak() {
    let of_seed = |seed| {
        WORDS.iter().map(|(language, words)| check(language, words, 10, seed)).sum::<usize>()
    };
    let read: usize = (0..22).into_par_iter().map(of_seed).sum();
    println!("{read} trails hold no blocked word");
    assert!(read >= 20_000);
}

/// In such a maze every letter can follow every other.
#[test]
fn among_many_loops_a_word_is_laid_unless_its_own_letters_are_rude() {
    let fault = |word: &str| {
        let keys = "count = 1\nsize = 30\nbraid = 1\nalgorithm = \"prim\"\ndifficulty = \"any\"";
        let spec = format!("[[section]]\n{keys}\ntrail.word = \"{word}\"");
        let error = crate::support::try_build(&spec, &Default::default()).err();
        error.map(|error| error.diagnostics()[0].code().to_owned())
    };
    assert_eq!(fault("rat"), None);
    assert_eq!(fault("classroom").as_deref(), Some("too-many-loops"));
}

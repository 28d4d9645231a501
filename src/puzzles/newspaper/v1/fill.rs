//! Fills a pattern from a bank: arc consistency, the run with the fewest answers for its past
//! failures first, and restarts.

use std::cmp::Reverse;

use super::bank::{Answer, BLOCK, Bank, MAX_LENGTH};
use super::domains::{Block, DeadEnd, Domains};
use super::kinship::Company;
use super::pattern::{Pattern, Run};
use crate::puzzles::v1::bits;
use crate::random::Stream;
use crate::sorting::Sort;

/// A search starts afresh after this many dead ends, and then after a tenth more each time.
const FIRST_FAILURES: u32 = 100;
/// About this many of a run's answers are compared.
const SAMPLE: usize = 100;
/// The unit of an answer's worth.
const POINT: i32 = 256;
/// What a run with one answer left counts against a place for one of the user's words.
const SCARCE: i32 = 1000;

/// What a grid may take from its bank.
pub struct Allowance {
    /// For each length, the answers that may be used.
    blocks: Vec<Vec<Block>>,
    terms: Vec<Terms>,
}

/// The terms on which one answer may be used.
#[derive(Clone, Copy)]
pub struct Terms {
    /// A point counts as much as halving what one crossing run can take.
    pub cost: u8,
    /// A bit for each clue that it may have, or none if clues are not printed.
    pub clues: u8,
    /// The clue to try first.
    pub first_clue: u8,
}

impl Allowance {
    /// `terms` gives those of an answer by its index in the bank, or `None` if it may not be used.
    pub fn new(bank: &Bank, terms: impl Fn(usize, &Answer) -> Option<Terms>) -> Self {
        let mut all = vec![Terms { cost: 0, clues: 0, first_clue: 0 }; bank.answers.len()];
        let mut blocks = Vec::new();
        for shelf in &bank.shelves {
            let mut own: Vec<Block> = Vec::new();
            for (index, answer) in shelf.answers.clone().enumerate() {
                let Some(terms) = terms(answer, &bank.answers[answer]) else { continue };
                all[answer] = terms;
                let (number, bit) = ((index / BLOCK) as u32, 1 << (index % BLOCK));
                match own.last_mut() {
                    Some(last) if last.number == number => last.answers |= bit,
                    _ => own.push(Block { number, answers: bit }),
                }
            }
            blocks.push(own);
        }
        Self { blocks, terms: all }
    }

    /// Counts the answers of each length.
    pub fn supply(&self) -> [usize; MAX_LENGTH + 1] {
        let count = |block: &Block| block.answers.count_ones() as usize;
        std::array::from_fn(|length| self.blocks[length].iter().map(count).sum())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    /// An answer by its index in the bank, and the number of its clue.
    Bank { answer: usize, clue: usize },
    /// One of the user's words, by its index.
    Given(usize),
}

#[derive(Clone, Debug)]
pub struct Filling {
    pub size: usize,
    pub entries: Vec<(Run, Choice)>,
}

impl Filling {
    /// Returns each cell's letter, row by row, and an empty text for a black cell. `answers` has
    /// the letters of each entry.
    pub fn cells<'a>(&self, answers: impl Iterator<Item = &'a [String]>) -> Vec<String> {
        let mut cells = vec![String::new(); self.size * self.size];
        for ((run, _), answer) in self.entries.iter().zip(answers) {
            for (cell, letter) in run.cells().zip(answer) {
                cells[cell].clone_from(letter);
            }
        }
        cells
    }
}

pub struct Task<'a> {
    pub bank: &'a Bank,
    pub allowance: &'a Allowance,
    /// These must all be in the grid.
    pub given: &'a [Answer],
    /// And so must these letters.
    pub wanted_letters: u64,
}

/// Why a search ended without a filling.
enum Stop {
    Impossible,
    Restart,
}

struct Search<'a> {
    task: &'a Task<'a>,
    runs: &'a [Run],
    domains: Domains<'a>,
    company: Company,
    choices: Vec<Option<Choice>>,
    /// How often each run was part of a dead end.
    weights: Vec<u32>,
    failures_left: u32,
    stream: &'a mut Stream,
}

/// Returns about the logarithm to base two, in `POINT`s.
fn log(count: u32) -> i32 {
    ((count as f32).to_bits() >> 15) as i32 - (127 << 8)
}

impl Task<'_> {
    /// Searches for at most about `max_steps`, and adds the steps that it took to `spent`.
    pub fn fill(
        &self,
        pattern: &Pattern,
        max_steps: u64,
        spent: &mut u64,
        stream: &mut Stream,
    ) -> Option<Filling> {
        let runs = pattern.runs();
        let cells = pattern.size * pattern.size;
        let mut search = Search {
            task: self,
            runs: &runs,
            domains: Domains::new(self.bank, &runs, cells, &self.allowance.blocks),
            company: Company::default(),
            choices: vec![None; runs.len()],
            weights: vec![1; runs.len()],
            failures_left: 0,
            stream,
        };
        let is_filled = search.place_given().is_some() && search.run(max_steps);
        *spent += search.domains.steps;
        let choices = search.choices.into_iter().flatten();
        is_filled.then(|| Filling {
            size: pattern.size,
            entries: runs.iter().copied().zip(choices).collect(),
        })
    }
}

impl Search<'_> {
    /// Puts each of the user's words, from the longest, in the run where it leaves the most freedom.
    fn place_given(&mut self) -> Option<()> {
        let given = self.task.given;
        let mut order = Vec::from_iter(0..given.len());
        order.order_by_key(|&index| Reverse(given[index].letters.len()));
        for index in order {
            let word = &given[index];
            let mut best = None;
            for run in 0..self.runs.len() {
                if self.choices[run].is_none() && self.runs[run].length == word.letters.len() {
                    best = best.max(self.freedom_after(run, word).map(|freedom| (freedom, run)));
                }
            }
            let (_, run) = best?;
            self.domains.give(run, &word.letters).ok()?;
            self.choices[run] = Some(Choice::Given(index));
            self.company.add(word.kinship(), (!word.clues.is_empty()).then_some(0));
        }
        self.domains.start().ok()
    }

    fn freedom_after(&mut self, run: usize, word: &Answer) -> Option<i32> {
        let mark = self.domains.mark();
        let freedom = self.domains.give(run, &word.letters).ok().map(|()| {
            let open =
                (0..self.runs.len()).filter(|&other| other != run && self.choices[other].is_none());
            // A run that is left few answers counts far more than one that is left many.
            open.map(|other| -(SCARCE / self.domains.of_run[other].count.max(1).isqrt() as i32))
                .sum::<i32>()
        });
        self.domains.go_back_to(mark);
        freedom
    }

    fn run(&mut self, max_steps: u64) -> bool {
        let start = (self.domains.mark(), self.company.mark(), self.choices.clone());
        let mut failures = FIRST_FAILURES;
        while self.domains.steps < max_steps {
            self.failures_left = failures;
            match self.descend() {
                Ok(()) => return true,
                Err(Stop::Impossible) => return false,
                Err(Stop::Restart) => failures += failures / 10,
            }
            self.domains.go_back_to(start.0);
            self.company.go_back_to(start.1);
            self.choices.clone_from(&start.2);
        }
        false
    }

    fn descend(&mut self) -> Result<(), Stop> {
        loop {
            let missing = self.missing_letters()?;
            let Some(run) = self.next_run() else { return Ok(()) };
            let number = self.best_answer(run, missing);
            let marks = (self.domains.mark(), self.company.mark());
            match self.place(run, number) {
                Ok(()) => match self.descend() {
                    Err(Stop::Impossible) => {}
                    outcome => return outcome,
                },
                Err(dead_end) => self.note(dead_end)?,
            }
            self.domains.go_back_to(marks.0);
            self.company.go_back_to(marks.1);
            self.choices[run] = None;
            if let Err(dead_end) = self.domains.refuse(run, number) {
                self.note(dead_end)?;
                return Err(Stop::Impossible);
            }
        }
    }

    fn note(&mut self, DeadEnd(run): DeadEnd) -> Result<(), Stop> {
        self.weights[run] += 1;
        self.failures_left = self.failures_left.checked_sub(1).ok_or(Stop::Restart)?;
        Ok(())
    }

    /// Returns the wanted letters that no cell is sure to hold, if each still has a cell that could.
    fn missing_letters(&mut self) -> Result<u64, Stop> {
        if self.task.wanted_letters == 0 {
            return Ok(0);
        }
        let [mut held, mut possible] = [0; 2];
        for cell in self.runs.iter().flat_map(|run| run.cells()) {
            let letters = self.domains.letters[cell];
            possible |= letters;
            if letters.is_power_of_two() {
                held |= letters;
            }
        }
        if self.task.wanted_letters & !possible != 0 {
            self.failures_left = self.failures_left.checked_sub(1).ok_or(Stop::Restart)?;
            return Err(Stop::Impossible);
        }
        Ok(self.task.wanted_letters & !held)
    }

    fn next_run(&self) -> Option<usize> {
        let urgency = |&run: &usize| {
            let count = self.domains.of_run[run].count;
            if count == 1 {
                return u64::MAX;
            }
            let mut weight = 1;
            for crossing in self.domains.crossings[run].iter().flatten() {
                if self.choices[crossing.run].is_none() {
                    weight += self.weights[crossing.run] + self.weights[run];
                }
            }
            (u64::from(weight) << 24) / u64::from(count.max(1))
        };
        (0..self.runs.len()).filter(|&run| self.choices[run].is_none()).max_by_key(urgency)
    }

    /// Looks at some of a run's answers, and returns the number of the one that leaves the crossing
    /// runs the most for what it costs. Answers with `missing` letters gain by how scarce those are.
    fn best_answer(&mut self, run: usize, missing: u64) -> usize {
        let Task { bank, allowance, .. } = self.task;
        let shelf = self.domains.shelf(run);
        let count = self.domains.of_run[run].count as usize;
        let stride = if missing == 0 { count.div_ceil(SAMPLE) } else { 1 };
        let mut crossings = self.domains.crossings[run].clone();
        for crossing in &mut crossings {
            crossing.take_if(|crossing| self.choices[crossing.run].is_some());
        }
        let mut freedoms = [[None; BLOCK]; MAX_LENGTH];
        let mut best = (i32::MIN, 0);
        let mut steps = self.runs.len();
        for number in self.domains.numbers(run).skip(self.stream.below(stride)).step_by(stride) {
            let mut worth = self.stream.below(POINT as usize) as i32;
            worth -= POINT * i32::from(allowance.terms[shelf.answers.start + number].cost);
            let mut letters = 0;
            for (position, &letter) in shelf.letters_of(number).iter().enumerate() {
                letters |= 1 << letter;
                let Some(crossing) = crossings[position] else { continue };
                worth += *freedoms[position][usize::from(letter)].get_or_insert_with(|| {
                    steps += self.domains.blocks(crossing.run).len();
                    log(self.domains.support(crossing, letter.into()))
                });
            }
            worth +=
                POINT * bits(letters & missing).map(|letter| bank.scarcity[letter]).sum::<i32>();
            best = best.max((worth, number));
            steps += crossings.len();
        }
        self.domains.steps += steps as u64;
        best.1
    }

    fn place(&mut self, run: usize, number: usize) -> Result<(), DeadEnd> {
        let answer = self.domains.shelf(run).answers.start + number;
        let kinship = self.task.bank.answers[answer].kinship();
        let Terms { clues, first_clue, .. } = self.task.allowance.terms[answer];
        if !self.company.admits(kinship) {
            return Err(DeadEnd(run));
        }
        let mut clue = None;
        if clues != 0 {
            let mut choices = [usize::from(first_clue)].into_iter().chain(bits(clues));
            clue = Some(
                choices
                    .find(|&clue| self.company.admits_clue(kinship, clue))
                    .ok_or(DeadEnd(run))?,
            );
        }
        self.company.add(kinship, clue);
        self.choices[run] = Some(Choice::Bank { answer, clue: clue.unwrap_or(0) });
        self.domains.choose(run, number)
    }
}

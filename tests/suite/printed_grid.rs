//! Reads a square grid with black cells off its pages, as a solver sees it.

use puzzlebook::{Placement, Puzzle, Role};

use crate::page_text::cells;
use crate::support::Built;

/// A cell's colour is looked at this far into it, where neither its number nor a letter reaches.
const BARE_SPOT: [f64; 2] = [0.12, 0.86];

#[derive(Clone, Debug)]
pub struct Cell {
    pub is_black: bool,
    pub number: Option<usize>,
    /// The letter that the puzzle gives, and the one that the solution has.
    pub given: Option<char>,
    pub solved: Option<char>,
}

#[derive(Clone, Debug)]
pub struct PrintedGrid {
    pub size: usize,
    /// Row by row.
    pub cells: Vec<Cell>,
}

pub struct Run {
    pub is_down: bool,
    pub cells: Vec<usize>,
}

fn texts(built: &Built, place: &Placement, size: usize) -> Vec<String> {
    let rows = cells(built.document(Role::Book), place.page, place.bounds, size);
    let text = |glyphs: &Vec<crate::page_text::Label>| {
        String::from_iter(glyphs.iter().map(|glyph| glyph.text.as_str()))
    };
    rows.iter().flatten().map(text).collect()
}

impl PrintedGrid {
    pub fn read(built: &Built, puzzle: &Puzzle, size: usize) -> Self {
        let picture = built.render(Role::Book, puzzle.puzzle.page, 1.5);
        let [left, top, right, _] = puzzle.puzzle.bounds;
        let side = (right - left) / size as f64;
        let printed = texts(built, &puzzle.puzzle, size);
        let solved = texts(built, puzzle.solution.as_ref().unwrap(), size);
        let letter = |text: &str| text.to_lowercase().chars().find(|sign| sign.is_alphabetic());
        let cell = |index: usize| {
            let x = left + side * ((index % size) as f64 + BARE_SPOT[0]);
            let y = top + side * ((index / size) as f64 + BARE_SPOT[1]);
            let pixel = (y * picture.zoom) as usize * picture.width + (x * picture.zoom) as usize;
            Cell {
                is_black: picture.shades[pixel] < 110,
                number: printed[index].replace(char::is_alphabetic, "").parse().ok(),
                given: letter(&printed[index]),
                solved: letter(&solved[index]),
            }
        };
        Self { size, cells: (0..size * size).map(cell).collect() }
    }

    /// Lists the runs of two or more white cells, in the order of their first cells.
    pub fn runs(&self) -> Vec<Run> {
        let size = self.size;
        let is_white = |row: usize, column: usize| {
            row < size && column < size && !self.cells[row * size + column].is_black
        };
        let mut runs = Vec::new();
        for first in 0..size * size {
            let (row, column) = (first / size, first % size);
            for [down, right] in [[0, 1], [1, 0]] {
                let ahead = (0..).map(|step| (row + step * down, column + step * right));
                let white = ahead.take_while(|&(row, column)| is_white(row, column));
                let cells: Vec<_> = white.map(|(row, column)| row * size + column).collect();
                if cells.len() > 1 && !is_white(row.wrapping_sub(down), column.wrapping_sub(right))
                {
                    runs.push(Run { is_down: down == 1, cells });
                }
            }
        }
        runs
    }

    pub fn word(&self, run: &Run) -> String {
        run.cells.iter().filter_map(|&cell| self.cells[cell].solved).collect()
    }

    /// Checks what every newspaper grid must be.
    pub fn check_pattern(&self) -> Result<(), &'static str> {
        let runs = self.runs();
        let mut reached = runs[0].cells.clone();
        let mut next = 0;
        while let Some(&cell) = reached.get(next) {
            let through = runs.iter().filter(|run| run.cells.contains(&cell));
            let beside = through.flat_map(|run| &run.cells);
            let fresh: Vec<_> = beside.filter(|cell| !reached.contains(cell)).collect();
            reached.extend(fresh);
            next += 1;
        }
        let blacks: Vec<_> = self.cells.iter().map(|cell| cell.is_black).collect();
        if self.cells.iter().any(|cell| cell.is_black == cell.solved.is_some()) {
            Err("the solution has another pattern")
        } else if !blacks.iter().eq(blacks.iter().rev()) {
            Err("it is not symmetric")
        } else if reached.len() != blacks.iter().filter(|is_black| !**is_black).count() {
            Err("it is in pieces")
        } else if runs.iter().any(|run| run.cells.len() < 3) {
            Err("a run is too short")
        } else {
            Ok(())
        }
    }

    /// Returns the grid with a black cell and the one opposite turned into letters, so that a
    /// run comes about that was never meant. Its pattern is still a good one.
    pub fn with_stray_run(&self) -> Self {
        let opened = |cell: usize| {
            let mut grid = self.clone();
            for cell in [cell, self.cells.len() - 1 - cell] {
                grid.cells[cell] = Cell { is_black: false, solved: Some('q'), ..self.cells[cell] };
            }
            grid
        };
        let black = (0..self.cells.len()).filter(|&cell| self.cells[cell].is_black);
        black.map(opened).find(|grid| grid.check_pattern().is_ok()).unwrap()
    }
}

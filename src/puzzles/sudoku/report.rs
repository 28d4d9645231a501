//! What the report, `check`, a hint and a key in words say of a sudoku.

use super::draw::symbol;
use super::puzzle::Sudoku;
use super::v1::{Cage, Symbols};
use crate::geometry::{MM, decimal};
use crate::puzzles::Measure;
use crate::puzzles::details::{self, Details};
use crate::style::Words;

pub fn details(Sudoku { grid, grading, .. }: &Sudoku) -> Details {
    let size = grid.size();
    let rows = |cells: &[u8]| cells.chunks(size).map(<[u8]>::to_vec).collect();
    let cage = |cage: &Cage| details::Cage {
        sum: cage.sum,
        cells: cage
            .cells
            .iter()
            .map(|&cell| [usize::from(cell) / size, usize::from(cell) % size])
            .collect(),
    };
    Details::Sudoku {
        variant: grid.variant.name(),
        givens: rows(&grid.givens),
        answer: rows(&grid.answer),
        regions: rows(&grid.layout.regions),
        cages: grid.cages.list.iter().map(cage).collect(),
        techniques: grading.techniques.iter().map(|technique| technique.rung().name).collect(),
        rating: grading.rating,
        open_moves: (100.0 * grading.open_moves).round() / 100.0,
    }
}

pub fn measures(sudoku: &Sudoku, scale: f64) -> Vec<Measure> {
    vec![
        Measure { before: ", size ", value: sudoku.grid.size().to_string(), after: "" },
        Measure { before: ", ", value: sudoku.grid.given_count().to_string(), after: " givens" },
        Measure { before: ", cells of ", value: decimal(scale / MM, 1), after: " mm" },
    ]
}

pub fn hint(sudoku: &Sudoku, words: &Words) -> Option<String> {
    let (technique, cell) = sudoku.grading.hardest?;
    let name = technique.indirect().unwrap_or(technique).rung().name;
    let step = words.get(&format!("step_{}", name.replace('-', "_")));
    let [row, column] = [cell / sudoku.grid.size() + 1, cell % sudoku.grid.size() + 1];
    Some(words.with("sudoku_hint", &[("step", &step), ("row", &row), ("column", &column)]))
}

/// Row by row. Pictures have no answer in words.
pub fn answer(Sudoku { grid, look, .. }: &Sudoku) -> Option<String> {
    let gap = if grid.size() > 9 && look.symbols == Symbols::Digits { " " } else { "" };
    let row =
        |row: &[u8]| Vec::from_iter(row.iter().map(|&digit| symbol(digit, look.symbols))).join(gap);
    (look.symbols != Symbols::Pictures)
        .then(|| Vec::from_iter(grid.answer.chunks(grid.size()).map(row)).join(" / "))
}

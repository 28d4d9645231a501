//! Sudoku. All that decides which puzzle comes out is in `v1`, and is frozen.

mod draw;
mod generator;
mod given;
mod lessons;
mod made;
mod orders;
mod proof;
mod report;
mod spec;
mod tiles;
mod v1;

#[cfg(test)]
mod tests;

use std::collections::BTreeSet;
use std::sync::Arc;

use super::figure::pattern;
use super::{Brief, Kind, Made, Recipe};
use crate::geometry::{Rect, Size};
use crate::read::Table;
use crate::read::keys::Key;
use crate::shape::Shapes;
use crate::style::{Canvas, Scale, Style};

const NAME: &str = "sudoku";
const NOUN: &str = NAME;

#[derive(Debug)]
pub struct Sudokus;

impl Kind for Sudokus {
    fn name(&self) -> &'static str {
        NAME
    }

    fn noun(&self) -> &'static str {
        NOUN
    }

    fn most_solutions(&self) -> usize {
        12
    }

    fn keys(&self) -> &'static [Key] {
        spec::KEYS
    }

    fn read(&self, table: &Table<'_>, brief: &Brief, _: &mut Shapes) -> Arc<dyn Recipe> {
        Arc::new(spec::SudokuRecipe::read(table, brief))
    }

    fn motif(&self, _: &Style) -> Option<Box<dyn Made>> {
        Some(Box::new(generator::example(9, v1::Variant::Classic, spec::Symbols::Digits)?))
    }

    fn draw_pattern(&self, canvas: &mut Canvas<'_>, spine: Rect, panel: Size, unit: f64) {
        pattern(canvas, spine, panel, 96.0 * unit, draw::cover_mark);
    }

    fn lesson_pages(&self, features: &BTreeSet<&str>) -> usize {
        lessons::page_count(features)
    }

    fn teach(
        &self,
        canvas: &mut Canvas<'_>,
        room: Rect,
        scale: Scale,
        features: &BTreeSet<&str>,
        page: usize,
    ) {
        lessons::draw_page(canvas, room, scale, features, page);
    }
}

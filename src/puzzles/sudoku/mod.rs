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
use super::{CommonKeys, GeneratedPuzzle, Kind, SectionSpec};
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

    fn max_solutions(&self) -> usize {
        12
    }

    fn keys(&self) -> &'static [Key] {
        spec::KEYS
    }

    fn read(&self, table: &Table<'_>, common: &CommonKeys, _: &mut Shapes) -> Arc<dyn SectionSpec> {
        Arc::new(spec::SudokuSpec::read(table, common))
    }

    fn motif(&self, _: &Style) -> Option<Box<dyn GeneratedPuzzle>> {
        Some(Box::new(generator::example(9, v1::Variant::Classic, spec::Symbols::Digits)?))
    }

    fn draw_pattern(&self, canvas: &mut Canvas<'_>, spine: Rect, panel: Size, unit: f64) {
        pattern(canvas, spine, panel, 96.0 * unit, draw::cover_mark);
    }

    fn rules_pages(&self, features: &BTreeSet<&str>) -> usize {
        lessons::page_count(features)
    }

    fn draw_rules(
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

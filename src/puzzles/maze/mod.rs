//! Mazes. All that decides which maze comes out is in `v1`, and is frozen; the keys' wording, the
//! proof, the advice and the drawing are here, and may improve.

mod advice;
mod draw;
mod fitting;
mod generator;
mod legibility;
mod made;
mod orders;
mod proof;
mod questions;
mod report;
mod review;
mod spec;
mod trails;
mod v1;

#[cfg(test)]
mod tests;

use std::collections::BTreeSet;
use std::sync::Arc;

use super::{CommonKeys, GeneratedPuzzle, Kind, SectionSpec};
use crate::diagnostic::Diagnostic;
use crate::geometry::{Rect, Size};
use crate::read::Table;
use crate::read::keys::{Key, names};
use crate::shape::Shapes;
use crate::style::{Canvas, Scale, Style, Theme};
use v1::Grid;

pub const NAME: &str = "maze";

#[derive(Debug)]
pub struct Mazes;

impl Kind for Mazes {
    fn name(&self) -> &'static str {
        NAME
    }

    fn noun(&self) -> &'static str {
        NAME
    }

    fn places_pictures(&self) -> bool {
        true
    }

    fn keys(&self) -> &'static [Key] {
        spec::KEYS
    }

    fn read(
        &self,
        table: &Table<'_>,
        common: &CommonKeys,
        shapes: &mut Shapes,
    ) -> Arc<dyn SectionSpec> {
        Arc::new(spec::MazeSpec::read(table, common, shapes))
    }

    fn check_theme(&self, theme: &Theme) -> Result<(), Diagnostic> {
        theme.check_name(&theme.motif_grid, &names(&Grid::ALL))
    }

    fn motif(&self, style: &Style) -> Option<Box<dyn GeneratedPuzzle>> {
        Some(Box::new(draw::ornament::motif(&style.theme)?))
    }

    fn draw_pattern(&self, canvas: &mut Canvas<'_>, spine: Rect, panel: Size, unit: f64) {
        draw::ornament::pattern(canvas, spine, panel, unit);
    }

    fn draw_rules(
        &self,
        canvas: &mut Canvas<'_>,
        room: Rect,
        scale: Scale,
        features: &BTreeSet<&str>,
        _: usize,
    ) {
        draw::ornament::rules(canvas, room, scale, features.contains(Grid::Weave.name()));
    }
}

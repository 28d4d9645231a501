//! Crosswords and fill-ins. All that decides which grid comes out is in `v1`, and is frozen.

mod draw;
mod generator;
mod made;
mod orders;
mod proof;
mod report;
mod spec;
mod v1;

use std::collections::BTreeSet;
use std::sync::Arc;

use super::figure::pattern;
use super::{CommonKeys, GeneratedPuzzle, Kind, SectionSpec};
use crate::geometry::{Rect, Size};
use crate::read::Table;
use crate::read::keys::Key;
use crate::shape::Shapes;
use crate::style::{Canvas, Scale, Style};

const NAME: &str = "crossword";

#[derive(Debug)]
pub struct Crosswords;

impl Kind for Crosswords {
    fn name(&self) -> &'static str {
        NAME
    }

    fn noun(&self) -> &'static str {
        NAME
    }

    fn keys(&self) -> &'static [Key] {
        spec::KEYS
    }

    fn read(&self, table: &Table<'_>, common: &CommonKeys, _: &mut Shapes) -> Arc<dyn SectionSpec> {
        Arc::new(spec::CrosswordSpec::read(table, common))
    }

    fn motif(&self, style: &Style) -> Option<Box<dyn GeneratedPuzzle>> {
        Some(Box::new(generator::example(style.words.language, 7)?))
    }

    fn draw_pattern(&self, canvas: &mut Canvas<'_>, spine: Rect, panel: Size, unit: f64) {
        pattern(canvas, spine, panel, 72.0 * unit, draw::cover_mark);
    }

    fn draw_rules(
        &self,
        canvas: &mut Canvas<'_>,
        room: Rect,
        scale: Scale,
        features: &BTreeSet<&str>,
        _: usize,
    ) {
        draw::rules(canvas, room, scale, features);
    }
}

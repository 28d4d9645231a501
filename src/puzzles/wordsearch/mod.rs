//! Word searches. All that decides which grid comes out is in `v1`, and is frozen.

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

const NAME: &str = "wordsearch";
const NOUN: &str = "word search";

#[derive(Debug)]
pub struct WordSearches;

impl Kind for WordSearches {
    fn name(&self) -> &'static str {
        NAME
    }

    fn noun(&self) -> &'static str {
        NOUN
    }

    fn max_solutions(&self) -> usize {
        6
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
        Arc::new(spec::SearchSpec::read(table, common, shapes))
    }

    fn motif(&self, style: &Style) -> Option<Box<dyn GeneratedPuzzle>> {
        Some(Box::new(generator::example(style.words.language, 8, 6, 4)?))
    }

    fn draw_pattern(&self, canvas: &mut Canvas<'_>, spine: Rect, panel: Size, unit: f64) {
        pattern(canvas, spine, panel, 96.0 * unit, draw::cover_mark);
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

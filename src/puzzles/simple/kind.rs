//! A simple kind as the list of kinds holds it, with its pattern for covers.

use std::marker::PhantomData;
use std::sync::Arc;

use super::SimpleKind;
use super::plan::SimpleSpec;
use crate::diagnostic::Noun;
use crate::draw::Path;
use crate::geometry::{Affine, Point, Rect, Size, Vec2, direction};
use crate::puzzles::drawing::pattern;
use crate::puzzles::{CommonKeys, Kind, SectionSpec};
use crate::random::Stream;
use crate::read::Table;
use crate::read::keys::Key;
use crate::shape::Shapes;
use crate::style::Canvas;

#[derive(Debug)]
pub struct Simple<K>(PhantomData<K>);

impl<K> Simple<K> {
    pub const KIND: Self = Self(PhantomData);
}

impl<K: SimpleKind> Kind for Simple<K> {
    fn name(&self) -> &'static str {
        K::INFO.name
    }

    fn noun(&self) -> Noun {
        K::INFO.noun
    }

    fn is_english_only(&self) -> bool {
        K::INFO.is_english_only
    }

    fn max_solutions(&self) -> usize {
        K::MAX_SOLUTIONS
    }

    fn is_picture(&self) -> bool {
        K::HAS_POOL
    }

    fn needs_rules(&self) -> bool {
        K::NEEDS_RULES
    }

    fn has_fixed_stock(&self) -> bool {
        K::HAS_POOL && !K::IS_PICTURE
    }

    fn is_game(&self) -> bool {
        K::IS_GAME
    }

    fn has_solutions(&self) -> bool {
        K::HAS_SOLUTIONS
    }

    fn keys(&self) -> &'static [Key] {
        K::INFO.keys
    }

    fn read(&self, table: &Table<'_>, common: &CommonKeys, _: &mut Shapes) -> Arc<dyn SectionSpec> {
        Arc::new(SimpleSpec::<K>::read(table, common))
    }

    fn draw_pattern(&self, canvas: &mut Canvas<'_>, spine: Rect, panel: Size, unit: f64) {
        pattern(canvas, spine, panel, 96.0 * unit, cover_mark);
    }
}

/// Returns a square tile of any size that lies at any angle, as if spilled from a box.
fn cover_mark(middle: Point, side: f64, stream: &mut Stream) -> Path {
    let tile = side * (0.24 + 0.04 * stream.below(5) as f64);
    let Vec2 { x: cos, y: sin } = direction(stream.below(12) as f64 / 48.0);
    let square = Path::rounded_rect(Rect::from_center_size(Point::ZERO, (tile, tile)), 0.15 * tile);
    square.transformed(Affine::new([cos, sin, -sin, cos, middle.x, middle.y]))
}

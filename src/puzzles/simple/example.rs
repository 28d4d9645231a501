//! The small puzzle that a simple kind's `example` keys make.

use std::marker::PhantomData;

use toml::de::DeTable;

use super::SimpleKind;
use super::plan::SimpleSpec;
use super::puzzle::SimplePuzzle;
use crate::assets::Assets;
use crate::diagnostic::Source;
use crate::geometry::Size;
use crate::puzzles::{CommonKeys, Level, Levels, PlanContext, PuzzleId};
use crate::random::Digest;
use crate::read::keys::{Key, TAG, Type, Variant};
use crate::read::{Reader, Table};

/// An example is sized for this page, which leaves it a room that is about square.
const PAGE: Size = Size::new(432.0, 504.0);
/// A kind may ask where these stand, to place a message there.
const COMMON_KEYS: &[Key] = &[
    Key::new(TAG, "", Type::Text),
    Key::new("count", "", Type::Text),
    Key::new("level", "", Type::Text),
    Key::new("age", "", Type::Text),
    Key::new("per_page", "", Type::Text),
];

/// The keys of a document that holds one section of this kind.
struct Document<K>(PhantomData<K>);

impl<K: SimpleKind> Document<K> {
    const KEYS: &'static [Key] =
        &[Key::new("section", "", Type::Tagged(COMMON_KEYS, Self::variants))];

    fn variants() -> Vec<Variant> {
        vec![Variant { name: K::INFO.name, keys: K::INFO.keys }]
    }
}

/// Makes the example, which is the same in every book of a language.
pub fn example<K: SimpleKind>(language: &'static str) -> Option<SimplePuzzle<K>> {
    let source = Source::new("example", &format!("[section]\n{}", K::INFO.example));
    let assets = Assets::default();
    let reader = Reader::new(&source, &assets, Document::<K>::KEYS);
    let document = DeTable::parse(&source.text).ok()?;
    let levels = Some(Levels::only(Level::Easy));
    let common = CommonKeys { count: Some(1), levels, ..CommonKeys::unset(language) };
    let table = Table::root(&reader, document.get_ref()).table("section");
    let spec = SimpleSpec::<K>::read(&table, &common);
    if reader.errors() > 0 {
        return None;
    }

    let context =
        PlanContext { page: PAGE, per_page: 1, pupils: [None].into(), numbers: vec![Some(1)] };
    let schedule = spec.schedule(context);
    let hands = schedule.deal(Digest(0));
    let slot = schedule.slot(PuzzleId { set: 0, place: 0 }, Some(&hands));
    SimplePuzzle::new(&spec.settings, &slot, Digest(0)).ok()
}

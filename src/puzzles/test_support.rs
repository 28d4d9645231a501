//! A section without a book around it, for the tests of each kind.

use std::collections::HashSet;

use toml::de::DeTable;

use super::pictures::{self, SectionOrders};
use super::words::deal;
use super::{
    CommonKeys, Dealt, Difficulty, GeneratedPuzzle, Kind, Outcome, PlanContext, PuzzleId, Request,
};
use crate::assets::Assets;
use crate::diagnostic::Source;
use crate::geometry::{Rect, Size};
use crate::random::Digest;
use crate::read::keys::{ANY_WHOLE, Absent, Key, Type};
use crate::read::{Reader, Table};
use crate::shape::Shapes;
use crate::style::{self, Canvas, Medium, Scale, Style, Tile, Words};

const LETTER: Size = Size::new(612.0, 792.0);

pub struct TestSection {
    keys: String,
    style: Style,
}

impl TestSection {
    /// `keys` are the section's lines.
    pub fn new(keys: &str) -> Self {
        const BOOK: &[Key] = &[Key::new("language", "", Type::Text).default(Absent::Word("en"))];
        const ROOT: &[Key] = &[
            Key::new("book", "", Type::Table(BOOK)),
            Key::new("words", "", Type::Phrases),
            Key::new("style", "", Type::Table(style::KEYS)),
        ];
        let style = with_table("", ROOT, |root| {
            let words = Words::read(&root.table("book"), &root.table("words"), false);
            Style::read(&root.table("style"), words, false)
        });
        Self { keys: keys.to_owned(), style }
    }

    pub fn canvas(&self) -> Canvas<'_> {
        let medium = Medium {
            black_text: false,
            min_tint: 0.0,
            for_copier: false,
            for_screen: false,
            needs_sharp_photos: false,
        };
        Canvas::new(&self.style, medium, &Source::new("", "").whole())
    }

    /// Makes the section's puzzles, with their difficulty left to chance.
    pub fn make(&self, kind: &dyn Kind, seed: u64) -> Vec<Box<dyn GeneratedPuzzle>> {
        let common = CommonKeys { difficulty: Difficulty::Any, ..CommonKeys::unset("en") };
        self.outcomes(kind, &common, seed).into_iter().map(Result::unwrap).collect()
    }

    pub fn outcomes(&self, kind: &dyn Kind, common: &CommonKeys, seed: u64) -> Vec<Outcome> {
        let shared =
            ["count", "age", "per_page", "level"].map(|name| Key::new(name, "", ANY_WHOLE));
        let spec = with_table(&self.keys, [&shared, kind.keys()].concat().leak(), |table| {
            let count = table.whole("count").map(|count| count as usize);
            let common = CommonKeys { count, ..*common };
            kind.read(table, &common, &mut Shapes::new(false, common.locale()))
        });
        let count = spec.count();
        let numbers = (1..=count).map(Some).collect();
        let context = PlanContext { page: LETTER, per_page: 1, pupils: [None].into(), numbers };
        let plan = spec.plan(context).unwrap();
        let request = |id: PuzzleId| Request {
            set_seed: Digest(0),
            id,
            seed: Digest(seed).with(id.place as u64),
            is_hurried: false,
            rerolls: 0,
        };
        let requests: Vec<_> = PuzzleId::all(1, count).map(request).collect();
        let hands = deal(&[(Digest(seed), plan.word_orders())], &HashSet::new());
        let orders = plan.picture_orders().map(|(pool, orders)| SectionOrders {
            kind: kind.name(),
            seed: Digest(seed),
            pool,
            orders,
            rerolled: Vec::new(),
        });
        let pictures = pictures::deal(&[orders], &HashSet::new()).remove(0);
        let dealt = Dealt { hands: hands[0].clone(), pictures, turn: None };
        plan.generator(Digest(seed), &dealt).make(&requests, &|| ())
    }
}

fn with_table<T>(text: &str, keys: &'static [Key], read: impl FnOnce(&Table<'_>) -> T) -> T {
    let source = Source::new("section", text);
    let assets = Assets::default();
    let reader = Reader::new(&source, &assets, keys);
    let document = DeTable::parse(text).unwrap();
    let value = read(&Table::root(&reader, document.get_ref()));
    assert_eq!(reader.errors(), 0, "{:?}", reader.finish());
    value
}

pub fn tile() -> Tile {
    Tile {
        prompt: Rect::new(0.0, 0.0, 540.0, 30.0),
        stage: Rect::new(0.0, 30.0, 540.0, 660.0),
        boxes: Rect::new(0.0, 660.0, 540.0, 700.0),
        ..Tile::bare(Rect::ZERO, Scale { length: 1.0, text: 1.0, least: 7.0 })
    }
}

//! The small puzzle that shows a simple kind's rules, and stands in for its puzzles as an ornament.

use std::sync::Arc;

use super::puzzle::SimplePuzzle;
use super::{Novelty, Portion, SimpleKind, Slot};
use crate::geometry::{Rect, Size, scale_of, tiles};
use crate::puzzles::drawing::{Figure, View};
use crate::puzzles::words::{Lexicon, WordList};
use crate::puzzles::{Ability, Grade, Level, RulesPage};
use crate::random::Digest;
use crate::style::{Canvas, Words};

/// An example is sized for this room, in points.
const ROOM: Size = Size::new(360.0, 360.0);
const EXAMPLE_WORDS: usize = 4;
/// The gap between the example and its solution on a letter page, in points.
const EXAMPLE_GAP: f64 = 30.0;

/// Makes an easy puzzle with a section's own settings, and a few words.
pub fn example<K: SimpleKind>(settings: &Arc<K>, phrases: &Words) -> Option<SimplePuzzle<K>> {
    let settings = &settings.example_settings().map_or_else(|| settings.clone(), Arc::new);
    let vocabulary = settings.vocabulary();
    let list = vocabulary.map(|own| {
        let all = usize::MAX;
        let words = if K::IS_GAME { own.samples(all) } else { own.stand_ins(phrases, all) };
        WordList { words, ..own.source.list(Ability::Normal, 0).clone() }
    });
    let mut words = Vec::new();
    if let Some(list) = &list {
        let marked = list.words.iter().zip(settings.usable(list));
        words.extend(marked.filter(|(_, is_usable)| *is_usable).map(|(word, _)| word.clone()));
    }
    let grade = Grade { level: Level::Easy, progress: 0.0 };
    let portion = settings.portion(
        Portion { words: EXAMPLE_WORDS, min_words: EXAMPLE_WORDS, max_length: 0 },
        grade,
        ROOM,
    );
    words.truncate(portion.words);
    let words = settings.example_words(phrases).unwrap_or(words);
    let slot = Slot {
        place: 0,
        grade,
        pupil: None,
        lexicon: Lexicon::newest(phrases.language),
        room: ROOM,
        promised_type: None,
        words: &words,
        rivals: &[],
        largest: &words,
        capacity: EXAMPLE_WORDS,
        is_example: true,
        game_seed: Digest(0),
        list: list.as_ref(),
        pictures: &[],
        novelty: Novelty::New,
    };
    if let Some(puzzle) = settings.example() {
        return Some(SimplePuzzle::of(settings, &slot, puzzle));
    }
    let pictures =
        settings.pool().map(|pool| pool.example(&settings.wanted(&slot))).unwrap_or_default();
    SimplePuzzle::new(settings, &Slot { pictures: &pictures, ..slot }, Digest(0)).ok()
}

pub fn draw_rules<K: SimpleKind>(canvas: &mut Canvas<'_>, settings: &Arc<K>, page: RulesPage<'_>) {
    if let Some(index) = page.index.checked_sub(1) {
        if let Some(draw) = settings.more_rules(canvas.style, page).get(index) {
            draw(canvas, page.room);
        }
        return;
    }
    let words = canvas.words;
    let name = K::INFO.name;
    let rules = words.of_variant(name, settings.variant(), "rules");
    let stage = if !K::HAS_SOLUTIONS {
        canvas.plain_rules(rules, page.room, page.scale)
    } else {
        canvas.rules(name, &[rules], page.room, page.scale)
    };
    if let Some(example) = example(settings, words) {
        draw_example(canvas, &example, stage, page, K::HAS_SOLUTIONS || K::IS_GAME);
    }
}

/// The example stands beside or above its solution, whichever makes it larger.
fn draw_example(
    canvas: &mut Canvas<'_>,
    example: &dyn Figure,
    stage: Rect,
    page: RulesPage<'_>,
    has_solution: bool,
) {
    let [beside, above] = [(2, 1), (1, 2)]
        .map(|(columns, rows)| tiles(stage, columns, rows, EXAMPLE_GAP * page.scale.length));
    let cell = |places: &[Rect]| scale_of(example.fitted(places[0], View::Puzzle));
    let places = if cell(&beside) > cell(&above) { beside } else { above };
    let is_legible = |room: Rect, view: View| {
        let cell = scale_of(example.fitted(room, view));
        stage.height() > 0.0 && example.type_size(cell, view, canvas.style) >= canvas.min_type
    };
    let alone = if has_solution { View::Showpiece } else { View::Puzzle };
    if has_solution && is_legible(places[0], View::Puzzle) && is_legible(places[1], View::Solution)
    {
        example.paint_within(canvas, places[0], View::Puzzle);
        example.paint_within(canvas, places[1], View::Solution);
    } else if is_legible(stage, View::Puzzle) && is_legible(stage, alone) {
        example.paint_within(canvas, stage, alone);
    }
}

use std::collections::{HashMap, HashSet};

use super::{ClipArt, PictureSet, Quest, Usage, rows};
use crate::assets::Shelf;
use crate::draw::{Colour, Shape, raster};
use crate::geometry::Affine;
use crate::locale::Locale;

fn locales() -> Vec<Locale> {
    let usual =
        Shelf::LANGUAGES.names().into_iter().map(|language| Locale { language, is_british: false });
    usual.chain([Locale { language: "en", is_british: true }]).collect()
}

fn count(usage: Usage) -> usize {
    ClipArt::all().iter().filter(|art| art.suits(usage)).count()
}

#[test]
fn there_are_enough_pictures_and_each_has_the_drawings_for_its_uses() {
    assert!(
        ClipArt::all().len() >= 400 && count(Usage::Dots) >= 120 && count(Usage::Colouring) >= 120
    );
    assert!(ClipArt::all().iter().filter(|art| art.pixels().count() >= 4).count() >= 150);
    for art in ClipArt::all() {
        assert_eq!(art.pixels().count() > 0, art.suits(Usage::Nonogram), "{art:?}");
        let side = art.picture().bounds.size().max_side();
        assert!((side - 1000.0).abs() < 6.0, "{art:?} is {side} wide");
        assert_eq!(art.line_art().is_some(), art.suits(Usage::Colouring), "{art:?}");
        assert_eq!(
            art.sketch().is_some(),
            art.suits(Usage::Dots) || art.suits(Usage::Shape),
            "{art:?}"
        );
        assert_eq!(art.dots().is_some(), art.suits(Usage::Dots), "{art:?}");
        assert!(art.sets().all(|set| PictureSet::with_id(set).is_some()), "{art:?}");
        assert!(PictureSet::with_id(art.id).is_none(), "{art:?} is also a set");
    }
}

#[test]
fn everything_has_its_words_in_every_language() {
    for locale in locales() {
        assert!(ClipArt::all().iter().all(|art| !art.name(locale).is_empty()), "{locale:?}");
        assert!(PictureSet::all().iter().all(|set| !set.title(locale).is_empty()), "{locale:?}");
        for (start, _) in rows("pairs") {
            let quest = Quest::starting_with(ClipArt::with_id(start).unwrap()).expect(start);
            assert!(!quest.prompt(locale).is_empty(), "{start} {locale:?}");
        }
    }
}

/// Otherwise a matching puzzle or a bingo card would have two right answers.
#[test]
fn no_two_pictures_that_stand_for_words_have_one_name() {
    let mut clashes = Vec::new();
    for locale in locales() {
        let mut seen = HashMap::new();
        for art in ClipArt::all().iter().filter(|art| art.suits(Usage::Word)) {
            if let Some(other) = seen.insert(art.name(locale).to_lowercase(), art) {
                clashes.push(format!(
                    "{} {}: {other:?} {art:?}",
                    locale.language,
                    art.name(locale)
                ));
            }
        }
    }
    assert_eq!(clashes, [""; 0]);
}

#[test]
fn ornaments_can_be_coloured_and_look_alikes_counted() {
    for (_, rest) in rows("sets") {
        for id in rest.split('|').next().unwrap().split_terminator([' ', '/']) {
            assert!(ClipArt::with_id(id).is_some_and(|art| art.suits(Usage::Colouring)), "{id}");
        }
    }
    let mut seen = HashSet::new();
    let related = || ClipArt::all().iter().filter(|art| !art.family.is_empty());
    let twice: HashSet<_> =
        related().map(|art| art.family).filter(|family| !seen.insert(*family)).collect();
    for art in related() {
        assert!(twice.contains(art.family) && art.suits(Usage::Counting), "{art:?}");
    }
}

/// Returns whether a drawing of 1000 units has a black square with a side of 50.
fn has_solid_black(shapes: Vec<Shape>) -> bool {
    const SIDE: usize = 100;
    let items: Vec<_> = shapes.into_iter().map(Into::into).collect();
    let pixels = raster::render(&items, Affine::scale(0.1), [SIDE; 2], true);
    let is_black = |x: usize, y: usize| pixels.rgba[y * SIDE + x][0] < 40;
    (0..SIDE - 5)
        .any(|y| (0..SIDE - 5).any(|x| (0..25).all(|step| is_black(x + step % 5, y + step / 5))))
}

#[test]
fn no_picture_to_colour_has_solid_black() {
    for art in ClipArt::all() {
        let Some(lines) = art.line_art() else { continue };
        let strokes = Shape::new(lines.strokes.clone()).stroked(Colour::BLACK, 10.0);
        assert!(
            !has_solid_black(vec![strokes, Shape::new(lines.fills.clone()).filled(Colour::BLACK)]),
            "{art:?}"
        );
    }
    let mane = rows("ink").find(|(id, _)| *id == "lion").unwrap().1;
    assert!(has_solid_black(vec![Shape::new(super::path_of(mane)).filled(Colour::BLACK)]));
}

//! The library's pictures serve every kind that takes them, and come once each.

use std::collections::HashSet;

use lopdf::{Document, Object};
use puzzlebook::editor::picture_library;
use puzzlebook::{Assets, Role};
use rayon::prelude::*;

use super::{pictures, spec, stamps};
use crate::page_text::labels;
use crate::support::{build, build_with, json, refusal, report};

fn forms(document: &Document) -> usize {
    let is_form = |object: &&Object| {
        let subtype = object.as_stream().and_then(|stream| stream.dict.get(b"Subtype"));
        subtype.and_then(Object::as_name).is_ok_and(|name| name == b"Form")
    };
    document.objects.values().filter(is_form).count()
}

#[test]
fn a_picture_is_stored_once() {
    let book = |kind: &str, keys: &str, count: usize| {
        build(&spec(kind, &format!("{keys}\ncount = {count}")))
    };
    let three = book(
        "look-and-find",
        "pictures = [\"cow\", \"owl\", \"bus\"]\nlevel = { from = \"beginner\", to = \"hard\" }",
        12,
    );
    assert_eq!(forms(three.document(Role::Book)), 3);
    for kind in ["dot-to-dot", "colouring"] {
        let keys = "picture = \"castle\"\nlevel = \"beginner\"";
        assert_eq!(forms(book(kind, keys, 12).document(Role::Book)), 1, "{kind}");
    }
}

#[test]
fn no_picture_comes_twice_in_a_kind_while_fresh_ones_remain() {
    for (kind, key, count) in [
        ("dot-to-dot", "picture", 45),
        ("colouring", "picture", 45),
        ("look-and-find", "pictures", 8),
    ] {
        let section = |keys: &str| {
            format!("[[section]]\nkind = \"{kind}\"\ncount = {count}\nlevel = \"medium\"\n{keys}\n")
        };
        let named =
            format!("[[section]]\nkind = \"{kind}\"\ncount = 1\n{key} = [\"owl\", \"cow\"]\n");
        let volume = |book: &str, first: &str| {
            format!(
                "format = 2\n[book]\nseed = 1\n{book}\n{}{}",
                section(first),
                section("seed = 2")
            )
        };
        let assets = Assets::default().with_file("1.toml", volume("", "") + &named);
        let made = |spec: String| pictures(&json(&build_with(&spec, &assets).report));

        let first = made(volume("", "") + &named);
        let rerolled = made(volume("", "reroll = [2, 3, 3]") + &named);
        let second = made(volume("avoid = \"1.toml\"", ""));
        let all: Vec<_> = first.iter().chain(&second).collect();
        assert_eq!(HashSet::<&&String>::from_iter(&all).len(), all.len(), "{kind}");
        let new = rerolled.iter().filter(|picture| !first.contains(picture));
        let changed = rerolled.iter().zip(&first).filter(|(now, then)| now != then);
        assert!(changed.count() >= 2 && new.count() >= 2, "{kind}");
        assert_eq!(HashSet::<&String>::from_iter(&rerolled).len(), rerolled.len(), "{kind}");
    }
}

#[test]
fn the_pictures_that_a_spec_names_come_in_its_order() {
    for kind in ["dot-to-dot", "colouring"] {
        let made = report(
            &spec(kind, "picture = [\"lion\", \"star\", \"owl\", \"heart\"]\nreroll = [2]"),
            1,
        );
        assert_eq!(pictures(&json(&made)), ["lion", "star", "owl", "heart"]);
    }
}

#[test]
fn a_small_set_is_used_up_before_it_comes_again_and_that_is_said() {
    let made = report(&spec("colouring", "picture = \"dinosaurs\""), 1);
    assert!(made.warnings.is_empty());
    let size = made.puzzles.len();
    let twice =
        report(&spec("colouring", &format!("picture = \"dinosaurs\"\ncount = {}", 2 * size)), 1);
    assert_eq!(twice.warnings[0].code(), "pictures-repeated");
    for half in pictures(&json(&twice)).chunks(size) {
        assert_eq!(HashSet::<&String>::from_iter(half).len(), size);
    }
}

#[test]
fn colouring_pages_have_their_names_no_solutions_and_blank_backs_on_request() {
    let keys = "picture = [\"Igel\", \"owl\"]\nblank_back = true";
    let built = build(&spec("colouring", keys).replace("seed = 1", "seed = 1\nlanguage = \"de\""));
    let document = built.document(Role::Book);
    assert_eq!(document.get_pages().len(), 4);
    assert!(
        built.text(Role::Book, 1).contains("Igel") && built.text(Role::Book, 3).contains("Eule")
    );
    assert!(
        labels(document, 2).is_empty()
            && built.report.puzzles.iter().all(|page| page.solution.is_none())
    );

    let mixed = build(
        &(spec("colouring", "count = 1") + "[[section]]\ncount = 1\n[matter]\ncontents = true"),
    );
    let solutions =
        Vec::from_iter(mixed.report.puzzles.iter().map(|puzzle| puzzle.solution.is_some()));
    assert_eq!(solutions, [false, true]);
}

#[test]
fn every_set_serves_wherever_it_has_pictures_for_a_use() {
    let library = picture_library("en").unwrap();
    library.sets.par_iter().for_each(|set| {
        let count = |usage: &str| {
            library.pictures.iter().filter(|picture| picture.sets.contains(&set.id) && picture.uses.contains(&usage)).count()
        };
        let id = set.id;
        let mut text = format!("format = 2\n[page]\nframe = \"{id}\"\n[[section]]\ncount = 1\nsize = 6\npictures = \"{id}\"\n");
        for (usage, needed, keys) in [
            ("dots", 1, "kind = \"dot-to-dot\"\nage = 4\npicture"),
            ("colouring", 1, "kind = \"colouring\"\npicture"),
            ("counting", 2, "kind = \"look-and-find\"\nlevel = \"expert\"\npictures"),
            ("word", 4, "kind = \"match\"\npicture"),
            ("word", 4, "kind = \"wordsearch\"\nage = 6\npicture"),
            ("word", 4, "kind = \"crossword\"\nage = 7\npicture"),
            ("word", 9, "kind = \"bingo\"\npicture"),
            ("word", 4, "kind = \"sudoku\"\nsize = 4\nsymbols = \"pictures\"\npictures"),
            ("shape", 1, "size = 18\nshape"),
        ] {
            if count(usage) >= needed {
                text += &format!("[[section]]\ncount = 1\n{keys} = \"{id}\"\n");
            }
        }
        report(&text, 1);
    });
}

#[test]
fn every_shape_of_the_library_holds_a_maze() {
    let library = picture_library("en").unwrap();
    let shapes = library.pictures.iter().filter(|picture| picture.uses.contains(&"shape"));
    let ids: Vec<_> = shapes.map(|picture| picture.id).collect();
    let made = report(
        &format!("format = 2\n[[section]]\nsize = 20\ncount = {}\nshape = {ids:?}", ids.len()),
        1,
    );
    assert!(ids.len() >= 80 && made.puzzles.iter().all(|maze| maze.cells >= 40));
}

#[test]
fn words_get_their_pictures_and_those_without_one_are_named() {
    let words = "words = [\"cats\", \"Ice cream\", \"rocket\", { word = \"Rex\", clue = \"dog\" }, \"justice\"]";
    let built = build(&spec("wordsearch", &format!("{words}\nlist = \"pictures\"")));
    assert_eq!(stamps(built.document(Role::Book), 1).len(), 4);
    let text = built.text(Role::Book, 1);
    assert!(
        text.contains("justice") && !text.contains("rocket") && text.contains("(3,5)"),
        "{text}"
    );
    assert!(built.report.warnings[0].message().ends_with("printed as words: justice"));
    for keys in ["match\"\nmatch_to", "crossword\"\nclues"] {
        let spec = spec(&format!("{keys} = \"pictures"), words);
        assert_eq!(refusal(&spec, &Assets::default()).1, "these words have no picture: justice");
    }

    let crossword = build(&spec("crossword", "count = 1\nage = 7\npicture = \"zoo\""));
    let answers = json(&crossword.report)[0]["words"].as_array().unwrap().len();
    assert_eq!(stamps(crossword.document(Role::Book), 1).len(), answers);
    let card =
        build(&spec("bingo", "count = 1\nsize = 3\npicture = \"farm\"\nsquares = \"pictures\""));
    assert_eq!(stamps(card.document(Role::Book), 1).len(), 9);
}

#[test]
fn banned_words_leave_their_pictures_out() {
    let made = report(&spec("colouring", "picture = \"farm\"\nwithout = \"pig\""), 1);
    let all = pictures(&json(&made));
    assert!(all.len() == 20 && !all.iter().any(|id| id.starts_with("pig")), "{all:?}");
}

#[test]
fn pictures_may_be_chosen_in_the_plural_and_a_folder_is_explained() {
    for kind in ["dot-to-dot", "colouring"] {
        let made = report(&spec(kind, "pictures = [\"owl\", \"tractor\"]"), 1);
        assert_eq!(pictures(&json(&made)), ["owl", "tractor"]);
        for name in ["art/*.png", "art/"] {
            let (_, cause) =
                refusal(&spec(kind, &format!("picture = '{name}'")), &Assets::default());
            assert_eq!(cause, "this names a folder or a pattern, and not a picture");
        }
    }
}

#[test]
fn one_line_of_a_list_may_name_its_picture() {
    let assets =
        Assets::default().with_file("farm.txt", "cow\npig\nfarmer: tractor\nduck\nhorse\nsheep\n");
    let keys = "words = { file = \"farm.txt\" }\nlist = \"both\"";
    let built = build_with(&spec("wordsearch", keys), &assets);
    assert_eq!(stamps(built.document(Role::Book), 1).len(), 6);
    assert!(!built.text(Role::Book, 1).to_lowercase().contains("tractor"));
    assert!(built.report.warnings.is_empty(), "{:?}", built.report.warnings);
}

#[test]
fn the_big_activity_book_has_the_hundred_pages_that_it_promises() {
    let built = build(include_str!("../../../templates/books/big-activity.toml"));
    assert_eq!(built.document(Role::Book).get_pages().len(), 100);
}

#[test]
fn a_mistyped_ban_is_pointed_out_and_other_words_are_not() {
    let warnings = |word: &str| {
        let made = report(&spec("colouring", &format!("count = 1\nwithout = \"{word}\"")), 1);
        Vec::from_iter(made.warnings.iter().map(|warning| warning.message().to_owned()))
    };
    assert_eq!(warnings("shrak"), ["\"shrak\" does not leave out the picture \"shark\""]);
    assert_eq!(warnings("shark, sharks, witch, grave, beer"), [""; 0]);
}

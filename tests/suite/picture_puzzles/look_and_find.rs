//! Look-and-finds are counted from their pages.

use std::collections::{BTreeMap, HashSet};

use puzzlebook::{Puzzle, Role};
use rayon::prelude::*;
use serde_json::Value;

use super::{
    ALL_LEVELS, Point, ZOOM, blobs, deep_ink, distance, dot_labels, pictures, spec, stamps,
};
use crate::page_text::Label;
use crate::support::{Built, build, json, report};

/// Counts the pictures of the field that are like each one under it, and compares that with the key.
fn agrees_with_key(built: &Built, puzzle: &Puzzle, shown: &[(Vec<u8>, Point)]) -> bool {
    let (field, boxes): (Vec<_>, Vec<_>) =
        shown.iter().partition(|(_, [_, y])| *y < puzzle.puzzle.bounds[3]);
    let count = |name: &Vec<u8>| field.iter().filter(|(other, _)| other == name).count();
    let counted: BTreeMap<_, _> =
        boxes.iter().map(|(name, _)| (name.clone(), count(name).to_string())).collect();

    let solution = puzzle.solution.as_ref().unwrap();
    let document = built.document(Role::Book);
    let numbers = dot_labels(document, &{
        let mut solved = puzzle.clone();
        solved.puzzle = solution.clone();
        solved
    });
    let is_here = |[x, y]: Point| {
        Label { left: x, baseline: y, ..Label::default() }.is_within(solution.bounds)
    };
    let mut key = BTreeMap::new();
    for (name, middle) in
        stamps(document, solution.page).into_iter().filter(|(_, middle)| is_here(*middle))
    {
        let to_the_right = numbers.iter().filter(|number| number.left > middle[0]);
        key.insert(
            name,
            to_the_right
                .min_by_key(|number| distance(number.centre(), middle) as u64)
                .unwrap()
                .text
                .clone(),
        );
    }
    counted == key && field.iter().all(|(name, _)| key.contains_key(name))
}

fn assert_counted(count: usize) {
    let built = build(&spec("look-and-find", &format!("count = {count}\n{ALL_LEVELS}")));
    built.report.puzzles.par_iter().zip(json(&built.report)).for_each(|(puzzle, entry)| {
        let shown = stamps(built.document(Role::Book), puzzle.puzzle.page);
        let counts = entry["counts"].as_object().unwrap();
        let total: u64 = counts.values().filter_map(Value::as_u64).sum();
        assert_eq!(shown.len(), total as usize + counts.len());
        assert!(agrees_with_key(&built, puzzle, &shown), "{}", puzzle.number);
        assert!(!agrees_with_key(&built, puzzle, &shown[1..]));
    });
}

#[test]
fn the_pictures_are_counted_from_the_page_and_a_missing_one_is_caught() {
    assert_counted(15);
}

#[test]
#[ignore = "part of `cargo soak`"]
fn soak() {
    assert_counted(500);
}

#[test]
fn no_two_pictures_touch_on_the_page() {
    // Each of these is one piece of ink, so any two that touched would count as one.
    let keys = "count = 5\nlevel = { from = \"beginner\", to = \"expert\" }\n\
                pictures = [\"star\", \"heart\", \"moon\", \"bone\", \"lightning\", \"puzzle-piece\", \"leaf\", \"envelope\"]";
    let built = build(&spec("look-and-find", keys));
    for puzzle in &built.report.puzzles {
        let page = built.render(Role::Book, puzzle.puzzle.page, ZOOM);
        let [x0, y0, x1, y1] = puzzle.puzzle.bounds;
        let pieces = blobs(deep_ink(&page, [x0 - 2.0, y0 - 2.0, x1 + 2.0, y1 + 2.0], 0.0)).len();
        // The field's frame is one more.
        assert_eq!(pieces, puzzle.difficulty as usize + 1, "{}", puzzle.number);
    }
}

#[test]
fn look_alikes_come_only_at_the_higher_levels() {
    let catalogue =
        std::fs::read_to_string(crate::support::root().join("templates/pictures/catalogue.txt"))
            .unwrap();
    let family = |id: &String| {
        let line = catalogue.lines().find(|line| line.starts_with(&format!("{id}|")))?;
        line.split('|').nth(3).filter(|family| !family.is_empty())
    };
    for (level, pairs) in [("beginner", 0), ("easy", 0), ("medium", 1), ("hard", 2), ("expert", 4)]
    {
        for entry in
            json(&report(&spec("look-and-find", &format!("count = 12\nlevel = \"{level}\"")), 1))
        {
            let families: Vec<_> = pictures(&[entry]).iter().filter_map(family).collect();
            assert_eq!(
                families.len() - HashSet::<&&str>::from_iter(&families).len(),
                pairs,
                "{level}"
            );
        }
    }
}

use rayon::prelude::*;

use super::proof::verify;
use super::v1::{Labelling, Puzzle, Settings, tolerance};
use crate::clipart::ClipArt;
use crate::diagnostic::Source;
use crate::geometry::{Point, Rect};
use crate::puzzles::pictures::Pool;
use crate::random::Digest;

fn settings(labelling: Labelling) -> Settings {
    let pool =
        Pool { subjects: Vec::new(), digest: Digest(0), location: Source::new("", "").whole() };
    Settings { pool, models: Vec::new(), dots: None, labelling }
}

fn puzzle(art: &'static ClipArt, dots: usize, labelling: Labelling) -> Option<Puzzle> {
    settings(labelling).sure_puzzle(art.sketch()?, dots)
}

/// Lists the pictures that cannot have every `stride`th number of dots that the catalogue allows them.
fn failures(stride: usize) -> Vec<String> {
    let failing = |(index, art): (usize, &'static ClipArt)| {
        let range = art.dots()?;
        let ends = [*range.start(), *range.end()];
        let tried = range.skip(index % stride).step_by(stride).chain(ends);
        let is_sound = |&dots: &usize| {
            puzzle(art, dots, Labelling::Numbers(1))
                .is_some_and(|puzzle| verify(&puzzle, tolerance(dots)).is_ok())
        };
        let failed: Vec<_> = tried.filter(|dots| !is_sound(dots)).collect();
        (!failed.is_empty()).then(|| format!("{} {failed:?}", art.id))
    };
    ClipArt::all().par_iter().enumerate().filter_map(failing).collect()
}

#[test]
fn each_picture_can_have_the_dots_that_the_catalogue_gives_it() {
    assert_eq!(failures(30), [""; 0]);
}

#[test]
#[ignore = "part of `cargo soak`"]
fn soak_each_picture_with_each_number_of_dots() {
    assert_eq!(failures(1), [""; 0]);
}

#[test]
fn nearly_every_picture_takes_letters_and_wide_numbers_too() {
    for labelling in [
        Labelling::Letters { is_lower: true },
        Labelling::Letters { is_lower: false },
        Labelling::Numbers(10),
    ] {
        let suited: Vec<_> = ClipArt::all()
            .iter()
            .filter(|art| art.dots().is_some_and(|dots| dots.contains(&26)))
            .collect();
        let failed: Vec<_> =
            suited.par_iter().filter(|art| puzzle(art, 26, labelling).is_none()).collect();
        assert!(25 * failed.len() <= suited.len(), "{labelling:?}: {failed:?}");
    }
}

fn fault_after(plant: impl FnOnce(&mut Puzzle)) -> Option<&'static str> {
    let mut turtle =
        puzzle(ClipArt::with_id("turtle").unwrap(), 40, Labelling::Numbers(1)).unwrap();
    plant(&mut turtle);
    verify(&turtle, tolerance(40)).err().map(|error| error.0)
}

fn moved(label: Rect, middle: Point) -> Rect {
    Rect::from_center_size(middle, label.size())
}

#[test]
fn planted_faults_are_caught() {
    assert_eq!(fault_after(|_| ()), None);
    assert_eq!(fault_after(|turtle| turtle.dots.swap(5, 20)), Some("the line crosses itself"));
    let cut_corner = |turtle: &mut Puzzle| {
        turtle.dots.drain(10..18);
        turtle.labels.truncate(32);
        turtle.boxes.drain(10..18);
    };
    assert_eq!(fault_after(cut_corner), Some("the line strays from the drawing"));
    assert_eq!(fault_after(|turtle| turtle.boxes[7] = turtle.boxes[6]), Some("two labels touch"));
    let on_line = |turtle: &mut Puzzle| {
        turtle.boxes[0] = moved(turtle.boxes[0], turtle.dots[0].midpoint(turtle.dots[1]))
    };
    assert_eq!(fault_after(on_line), Some("a label touches a line"));
    let on_detail = |turtle: &mut Puzzle| {
        turtle.boxes[0] =
            moved(turtle.boxes[0], turtle.sketch.details.fills.points().next().unwrap())
    };
    assert_eq!(fault_after(on_detail), Some("a label touches a line"));
    assert_eq!(
        fault_after(|turtle| turtle.boxes.swap(3, 4)),
        Some("a label is nearer to another dot than to its own")
    );
}

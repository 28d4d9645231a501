//! Trails as they are drawn.

use super::*;
use crate::draw::Item;
use crate::geometry::{Point, distance, distance_squared_to};
use crate::puzzles::test_support::tile;

/// Returns each text that a drawing holds, with its middle.
fn texts(items: &[Item]) -> Vec<(String, Point)> {
    let text = |item: &Item| match item {
        Item::Text(text) => Some((text.line.text.clone(), item.ink()?.center())),
        _ => None,
    };
    items.iter().filter_map(text).collect()
}

/// Returns the tokens that a route passes, in its order.
fn passed_by(route: &[Point], tokens: &[(String, Point)]) -> Vec<String> {
    let mut read = Vec::new();
    for pair in route.windows(2) {
        let is_near = |point: Point| distance_squared_to([pair[0], pair[1]], point) < 1.0;
        let mut passed: Vec<_> = tokens.iter().filter(|token| is_near(token.1)).collect();
        passed.sort_by(|a, b| distance(pair[0], a.1).total_cmp(&distance(pair[0], b.1)));
        read.extend(passed);
    }
    read.dedup();
    read.into_iter().map(|token| token.0.clone()).collect()
}

#[test]
fn each_trail_reads_back_off_the_drawn_route() {
    let trails = [
        ("word = \"ÉLÉPHANT\"", "É L É P H A N T"),
        ("count_by = 3, start = 12", "12 15 18 21 24 27 30 33 36 39"),
    ];
    for (grid, _) in Grid::ALL {
        for (trail, answer) in trails {
            let section = TestSection::new(&format!(
                "count = 3\nsize = 14\ngrid = \"{grid}\"\nshape = [\"none\", \"heart\"]\n\
                 trail = {{ {trail} }}"
            ));
            for puzzle in section.make(&Mazes, 5) {
                let drawing = &puzzle.downcast::<Maze>().unwrap().drawing;
                let mut canvas = section.canvas();
                let transform = puzzle.draw_puzzle(&mut canvas, &tile(), None);
                let area = transform.transform_rect_bbox(drawing.bounds);
                let mut tokens = texts(&canvas.finish().0);
                tokens.retain(|(text, middle)| area.contains(*middle) && text.chars().count() < 4);

                let read = passed_by(
                    &drawing.route.transformed(transform).flattened(1.0).concat(),
                    &tokens,
                );
                assert_eq!(read.join(" "), answer, "{grid}");
                assert!(tokens.len() >= read.len() + 3, "{grid}: too few wrong tokens");

                let mut canvas = section.canvas();
                puzzle.draw_answer(&mut canvas, tile().boxes);
                let boxed =
                    Vec::from_iter(texts(&canvas.finish().0).into_iter().map(|text| text.0));
                assert_eq!(boxed, read);
            }
        }
    }
}

/// Returns whether letters at these cells of a 5x5 maze pass the proof.
fn is_clean(board: &Board, carving: &Carving, cells: &[u32], word: &str) -> bool {
    let token = |(&cell, letter): (&u32, char)| Token {
        cell,
        centre: board.graph.centre(cell),
        text: letter.into(),
        place: 0,
        is_right: false,
    };
    let tokens: Vec<_> = cells.iter().zip(word.chars()).map(token).collect();
    let trail = Trail::Word(word.to_owned());
    let exercise =
        Some(Exercise { forks: Vec::new(), trail, answer: Vec::new(), tokens, room: 0.5 });
    let params = Params::plain(layout(Grid::Square, 5, 5), method(Algorithm::Auto));
    Maze::new(&params, &params.layout, board, Draft { carving: carving.clone(), exercise }).is_ok()
}

#[test]
fn the_proof_catches_a_planted_rude_word() {
    let board = board(Grid::Square, 5, 5);
    let carving = unsteered(&board, method(Algorithm::Auto), 3);
    let route = &carving.route;
    let paths = paths::ShortestPaths::new(&board.graph, &carving.open, route[0]);
    let is_astray = |cell: &&u32| !route.contains(cell) && paths.length[**cell as usize] > 6;
    let astray = paths.route(*paths.order.iter().find(is_astray).unwrap());
    let walk = [astray[1], astray[3], astray[4], astray[astray.len() - 1]];

    let row = (0..5).map(|y| [0, 1, 2, 3].map(|x| 5 * y + x)).find(|row| !route.contains(&row[1]));
    for cells in [walk, row.unwrap(), [0, 6, 12, 18], [20, 16, 12, 8]] {
        assert!(is_clean(&board, &carving, &cells, "CHAP"), "{cells:?}");
        assert!(!is_clean(&board, &carving, &cells, "CRÁP"), "{cells:?}");
    }
    assert!(is_clean(&board, &carving, &route[1..6], "SCRAP"));
}

#[test]
fn a_fork_with_no_right_way_or_two_is_caught() {
    use super::super::v1::{Asked, Draft, Forks, Quiz, Terms};
    use crate::puzzles::questions::{Numbers, Operation, Sums, Task};
    let asked = Asked::Sums(Sums {
        task: Task::Operations(vec![Operation::Add], 20),
        numbers: Numbers::Whole,
        has_gap: false,
        is_advanced: false,
        limits_slips: true,
        decimal_mark: '.',
    });
    let trail = Some(Trail::Quiz(Quiz { asked, forks: Forks::BySize, max_own: 0 }));
    let params =
        Params { trail, ..Params::plain(layout(Grid::Square, 8, 8), method(Algorithm::Auto)) };
    let prove = |plant: fn(&mut Exercise)| {
        let terms = Terms {
            aim: &Aim::default(),
            seed: Digest(1),
            taken: &Default::default(),
            token_room: &|_, _, _| 0.0,
        };
        let SizedDraft { layout, board, draft: Draft { carving, mut exercise } } =
            params.draft(terms).unwrap();
        plant(exercise.as_mut().unwrap());
        Maze::new(&params, &layout, &board, Draft { carving, exercise }).is_ok()
    };
    assert!(prove(|_| ()));
    assert!(!prove(|exercise| exercise.forks[0].question.text = "90 + 9".to_owned()));
    assert!(!prove(|exercise| {
        for token in &mut exercise.tokens {
            token.text = exercise.answer[0].clone();
        }
    }));
    assert!(!prove(|exercise| _ = exercise.forks.pop()));
}

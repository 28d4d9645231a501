//! What holds for every grid, algorithm, shape and size.

use std::sync::Arc;

use rayon::prelude::*;

use super::super::proof::{Claim, VerifyError, prove};
use super::super::v1::board::Crossing;
use super::pencil::assert_pencil_fits;
use super::*;
use crate::assets::{Assets, Shelf};
use crate::geometry::{Point, Rect, Vec2, distance, distance_squared_to};

fn make(board: &Board, method: Method, seed: u64) -> Maze {
    let params = Params::plain(layout(board.grid, 2, 2), method);
    let draft = Draft { carving: unsteered(board, method, seed), exercise: None };
    Maze::new(&params, &params.layout, board, draft).unwrap()
}

#[test]
fn plain_mazes_are_proven_at_every_small_size() {
    let sizes = [(2, 2), (2, 3), (3, 2), (3, 3), (2, 17), (40, 2), (5, 4), (9, 12)];
    for (name, grid) in Grid::ALL {
        for (across, down) in sizes {
            for variant in 0..6 {
                let board = Board::new(&Layout { variant, ..layout(grid, across, down) }).unwrap();
                assert_pencil_fits(&board, name);
                if matches!(grid, Grid::Square | Grid::Hex | Grid::Triangle) {
                    assert_eq!(board.graph.cells(), (across * down) as usize);
                }
                for (_, algorithm) in Algorithm::ALL {
                    let braid = f64::from(variant % 3) / 2.0;
                    let maze = make(&board, Method { braid, ..method(algorithm) }, variant.into());
                    assert!(maze.route_cells >= 2);
                }
            }
        }
    }
}

#[test]
fn every_shape_holds_on_every_grid_with_every_algorithm() {
    let shapes = Shelf::SHAPES
        .names()
        .into_iter()
        .map(|name| (Stencil::new(Outline::built_in(name).unwrap()), [12, 19, 33]));
    let words = ["MIA", "Bob", "2027", "ZOË", "Jo Ann"].map(word).map(|outline| {
        let ems = outline.lettering.as_ref().unwrap().ems;
        (outline, [7.0, 9.0, 13.0].map(|em| (em * ems) as u32))
    });
    let cases: Vec<(Arc<Stencil>, _)> = shapes.chain(words).collect();
    assert!(cases.len() >= 16 + 5);
    cases.par_iter().for_each(|(outline, sizes)| {
        for ((name, grid), across) in
            Grid::ALL.into_iter().flat_map(|grid| sizes.map(|size| (grid, size)))
        {
            let name = format!("{} on {name} at {across}", outline.name);
            let board = Board::new(&Layout {
                shape: Some(outline.clone()),
                ..layout(grid, across, across)
            });
            let board = board.unwrap_or_else(|| panic!("{name} is lost"));
            assert_pencil_fits(&board, &name);
            for (_, algorithm) in Algorithm::ALL {
                let drawing = make(&board, method(algorithm), across.into()).drawing;
                let apart = distance(drawing.start.centre, drawing.finish.centre);
                assert!(
                    apart > 0.35 * drawing.bounds.size().max_side(),
                    "{name}: the ends are {apart} apart"
                );
            }
        }
    });
}

#[test]
fn outlines_follow_the_curve() {
    for (name, grid) in Grid::ALL {
        let shape = Outline::built_in("circle").map(Stencil::new);
        let board = Board::new(&Layout { shape, ..layout(grid, 20, 20) }).unwrap();
        for edge in board.mesh.edges.iter().filter(|edge| edge.is_outline()) {
            let radius = distance(board.mesh.segment(edge)[0], board.bounds.center());
            assert!((radius - 10.0).abs() < 0.04, "{name}");
        }
    }
}

#[test]
fn gates_leave_the_tips_of_a_shape_whole() {
    for (name, grid) in Grid::ALL {
        let shape = Outline::built_in("diamond").map(Stencil::new);
        let board = Board::new(&Layout { shape, ..layout(grid, 13, 13) }).unwrap();
        let Rect { y0, y1, .. } = board.bounds;
        for end in board.starts.iter().chain(&board.finishes) {
            let gate = end.chord(&board.mesh).unwrap();
            assert!(gate.iter().all(|post| (y0 + 0.3..y1 - 0.3).contains(&post.y)), "{name}");
        }
    }
}

#[test]
fn letters_keep_their_holes_and_run_from_first_to_last() {
    for (name, grid) in Grid::ALL {
        let board =
            Board::new(&Layout { shape: Some(word("BOB")), ..layout(grid, 24, 24) }).unwrap();
        let outer = (0..).zip(&board.mesh.edges).filter(|(_, edge)| edge.is_outline());
        let outline = lines::trace(&board.mesh, &Vec::from_iter(outer.map(|(number, _)| number)));
        assert_eq!(outline.flattened(1.0).len(), 1 + 5, "{name}");
        let drawing = make(&board, method(Algorithm::Auto), 1).drawing;
        let share = |point: Point| (point.x - drawing.bounds.x0) / drawing.bounds.width();
        assert!(share(drawing.start.centre) < 0.3 && share(drawing.finish.centre) > 0.7, "{name}");
    }
}

#[test]
fn separate_parts_are_bridged_and_specks_are_reported() {
    let svg = r#"<svg xmlns="http://www.w3.org/2000/svg"><circle cx="30" cy="30" r="30"/>
        <circle cx="110" cy="70" r="30"/><circle cx="10" cy="95" r="1"/></svg>"#;
    let mut warnings = Vec::new();
    let outline = Outline::from_file(
        "a.svg",
        None,
        &Assets::default().with_file("a.svg", svg),
        &mut warnings,
    )
    .unwrap();
    assert_eq!(warnings[0].code(), "specks-dropped");
    let board =
        Board::new(&Layout { shape: Some(Stencil::new(outline)), ..layout(Grid::Hex, 28, 28) })
            .unwrap();
    assert!(board.bounds.width() > 27.5);
    assert!(make(&board, method(Algorithm::Wilson), 1).cells > 230);
}

#[test]
fn circles_have_cells_of_about_one_size_and_end_in_the_middle() {
    let board = board(Grid::Circle, 60, 60);
    let steps = board.graph.links.iter().filter(|link| !link.contains(&0));
    for &[a, b] in steps {
        assert!((0.7..1.7).contains(&distance(board.graph.centre(a), board.graph.centre(b))));
    }
    let drawing = make(&board, method(Algorithm::Prim), 1).drawing;
    assert!(drawing.finish.centre == Point::ZERO && drawing.finish.gate.is_none());
    assert!(drawing.inner_walls.steps().any(|step| matches!(step, crate::draw::Step::Curve(..))));
}

fn crossing_at(drawing: &MazeDrawing, point: Point) -> Option<&Crossing> {
    drawing.crossings.as_ref()?.iter().find(|crossing| crossing.centre == point)
}

/// Walks a weave from its drawing alone: walls block, and at a crossing one can only go straight.
/// Returns how many cells were reached, not counting crossings. Panics if there is a loop.
fn walk_drawn_weave(drawing: &MazeDrawing) -> usize {
    let lines = drawing.inner_walls.flattened(1.0);
    let walls: Vec<_> =
        lines.iter().flat_map(|line| line.windows(2)).map(|pair| [pair[0], pair[1]]).collect();
    let is_open = |from: Point, to: Point| {
        drawing.bounds.contains(to)
            && walls.iter().all(|&wall| distance_squared_to(wall, from.midpoint(to)) > 0.01)
    };
    let mut seen = vec![drawing.start.centre];
    let mut waiting = vec![(drawing.start.centre, None)];
    while let Some((position, last_step)) = waiting.pop() {
        for step in [(1.0, 0.0), (-1.0, 0.0), (0.0, 1.0), (0.0, -1.0)].map(Vec2::from) {
            if Some(-step) == last_step || !is_open(position, position + step) {
                continue;
            }
            let cells = if crossing_at(drawing, position + step).is_some() { 2.0 } else { 1.0 };
            let next = position + step * cells;
            assert!(
                is_open(next - step, next) && !seen.contains(&next),
                "a loop or a blocked crossing"
            );
            seen.push(next);
            waiting.push((next, Some(step)));
        }
    }
    seen.len()
}

#[test]
fn a_weave_is_solvable_as_drawn_and_its_route_dips_under() {
    let mut dips = 0;
    for (seed, (_, algorithm)) in (0..).zip(Algorithm::ALL) {
        let board = Board::new(&Layout { variant: seed, ..layout(Grid::Weave, 12, 12) }).unwrap();
        let drawing = make(&board, method(algorithm), seed.into()).drawing;
        let crossings = drawing.crossings.as_ref().unwrap();
        assert!(crossings.len() >= 6);
        assert_eq!(walk_drawn_weave(&drawing) + crossings.len(), 12 * 12);
        let parts = drawing.route.flattened(1.0);
        for pair in parts.windows(2) {
            let down = pair[0][pair[0].len() - 1];
            let up = pair[1][0];
            let middle =
                Point::new(down.midpoint(up).x.floor() + 0.5, down.midpoint(up).y.floor() + 0.5);
            assert!(crossing_at(&drawing, middle).unwrap().over.dot(up - down).abs() < 1e-6);
            dips += 1;
        }
    }
    assert!(dips > 4);
}

#[test]
fn the_proof_catches_planted_faults() {
    let board = board(Grid::Square, 8, 8);
    let carving = unsteered(&board, method(Algorithm::Auto), 1);
    let edges = &board.mesh.edges;
    let walls = lines::walls(&board, &carving);
    let route = &carving.route;
    let claim = Claim {
        questions: None,
        cells: 64,
        edges,
        walls: &walls,
        route,
        ends_inside: false,
        may_loop: false,
        letters: None,
    };
    assert!(prove(claim).is_ok());
    let mut shortcuts = 0;
    for (at, edge) in edges.iter().enumerate() {
        let mut changed = walls.clone();
        changed[at] = !walls[at];
        let error = match (edge.is_outline(), walls[at]) {
            // A second gate in the start's or the finish's cell leaves the puzzle as it is.
            (true, true) if [route[0], route[route.len() - 1]].contains(&edge.cells[0]) => continue,
            (true, _) => VerifyError::WrongGates,
            (false, true) => VerifyError::Loop,
            (false, false) => VerifyError::Unreachable,
        };
        assert_eq!(prove(Claim { walls: &changed, ..claim }), Err(error));
        let with_loops = prove(Claim { walls: &changed, may_loop: true, ..claim });
        if with_loops == Err(VerifyError::NotShortest) {
            shortcuts += 1;
        }
    }
    assert!(shortcuts > 0);
    let skipping = [&route[..3], &route[4..]].concat();
    let doubling = [&route[..4], &route[2..]].concat();
    for route in [&skipping, &doubling] {
        assert_eq!(prove(Claim { route, ..claim }), Err(VerifyError::BrokenRoute));
    }
}

#[test]
fn auto_routes_are_long_and_spread_and_keep_off_the_edge() {
    let board = board(Grid::Square, 24, 24);
    for seed in 0..60 {
        let route = unsteered(&board, method(Algorithm::Auto), seed).route;
        let area = crate::geometry::bounds(route.iter().map(|&cell| board.graph.centre(cell)));
        let on_rim = route.iter().filter(|&&cell| board.rim[cell as usize]).count();
        assert!(
            route.len() > 576 / 3 && area.width() >= 17.0 && 4 * on_rim < route.len(),
            "seed {seed}"
        );
    }
}

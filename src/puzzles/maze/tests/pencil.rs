//! Tests that a pencil fits in a board, measuring from its edges alone.

use std::collections::BinaryHeap;
use std::sync::Arc;

use rayon::prelude::*;

use super::super::v1::mesh::Edge;
use super::*;
use crate::assets::{Assets, Shelf};
use crate::geometry::{
    Point, Segment, Vec2, area, bounds, distance_squared_to, is_within, surrounds,
};

/// The pencil's radius, in corridors.
const RADIUS: f64 = 0.235;
/// The distance between the points at which room is measured, in corridors.
const STEP: f64 = 0.05;
/// Room is measured in whole thousandths of a corridor, so that a heap can order it.
const UNITS_PER_CORRIDOR: f64 = 1000.0;

/// Asserts that a pencil passes from each cell's centre through each of its doors without touching
/// a wall, and that no part of a cell lies behind a gap that is too narrow for it.
pub fn assert_pencil_fits(board: &Board, name: &str) {
    let cells = board.graph.cells();
    let corridor = board.grid.corridor();
    let mut edges: Vec<Vec<&Edge>> = vec![Vec::new(); cells + 1];
    for edge in &board.mesh.edges {
        for &cell in edge.cells.iter() {
            edges[cells.min(cell as usize)].push(edge);
        }
    }
    for (&[from, to], link) in board.graph.links.iter().zip(0..) {
        let ends = [from, to].map(|cell| board.graph.centre(cell));
        let way =
            Vec::from_iter([ends[0]].into_iter().chain(board.way(from, link)).chain([ends[1]]));
        let walls = edges[from as usize].iter().chain(&edges[to as usize]);
        for wall in walls.filter(|edge| edge.link != link).map(|edge| board.mesh.segment(edge)) {
            let touches = |leg: &[Point]| is_within([leg[0], leg[1]], wall, RADIUS * corridor);
            assert!(!way.windows(2).any(touches), "{name}: {wall:?} stands in the way {way:?}");
        }
    }
    for cell in (0..cells).filter(|&cell| board.rim[cell]) {
        let walls = Vec::from_iter(edges[cell].iter().map(|edge| board.mesh.segment(edge)));
        assert_eq!(nook(&walls, board.graph.centres[cell], corridor), None, "{name}: a nook");
    }
}

/// Finds a nook: a point in a cell that lies behind a gap too narrow for a pencil, and that has
/// more room than the gap.
fn nook(walls: &[Segment], centre: Point, corridor: f64) -> Option<Point> {
    let area = bounds(walls.iter().flatten().copied()).inflate(corridor / 4.0, corridor / 4.0);
    let step = STEP * corridor;
    let columns = (area.width() / step) as usize + 1;
    let place = |index: usize| {
        area.origin() + Vec2::new((index % columns) as f64, (index / columns) as f64) * step
    };
    let room = |point: Point| {
        let gaps = walls.iter().map(|&wall| distance_squared_to(wall, point));
        (UNITS_PER_CORRIDOR * gaps.fold(f64::MAX, f64::min).sqrt() / corridor) as u32
    };
    let from = (centre - area.origin()) / step;
    let first = from.y.round() as usize * columns + from.x.round() as usize;
    let mut is_seen = vec![false; columns * (2 + (area.height() / step) as usize)];
    // The search always goes on from the point that the widest way leads to.
    let mut waiting = BinaryHeap::from([(room(place(first)), first)]);
    while let Some((narrowest, index)) = waiting.pop() {
        for middle in [index - columns, index, index + columns] {
            for next in [middle - 1, middle, middle + 1] {
                if is_seen[next] {
                    continue;
                }
                is_seen[next] = true;
                if !surrounds(walls.iter().copied(), place(next)) {
                    continue;
                }
                let next_room = room(place(next));
                let is_behind_gap = f64::from(narrowest) < UNITS_PER_CORRIDOR * RADIUS;
                let widens =
                    f64::from(next_room) > f64::from(narrowest) + UNITS_PER_CORRIDOR * STEP;
                if is_behind_gap && widens {
                    return Some(place(next));
                }
                waiting.push((next_room.min(narrowest), next));
            }
        }
    }
    None
}

#[test]
fn a_planted_nook_is_found() {
    let notched = |depth: f64| {
        let corners =
            [(0.0, 0.0), (1.0, 0.0), (1.2, depth), (1.4, 0.0), (2.0, 0.0), (2.0, 1.0), (0.0, 1.0)];
        let walls = Vec::from_iter(crate::geometry::sides(&corners.map(Point::from)));
        nook(&walls, Point::new(0.5, 0.5), 1.0)
    };
    assert_eq!(notched(0.45), None);
    assert!(notched(0.7).is_some_and(|place| place.x > 1.2));
}

/// Asserts that a pencil fits, and returns whether the outline is the shape's own, without bumps.
fn check(shape: &Arc<Stencil>, grid: Grid, across: u32) -> bool {
    let name = format!("{} on {} at {across}", shape.name, grid.name());
    let layout =
        Layout { shape: Some(shape.clone()), variant: across, ..layout(grid, across, across) };
    let board = Board::new(&layout).unwrap_or_else(|| panic!("{name} is lost"));
    assert_pencil_fits(&board, &name);
    let region = shape.smoothed(grid, across).unwrap().region;

    let outline = board.mesh.edges.iter().filter(|edge| edge.is_outline());
    let swept =
        outline.map(|edge| board.mesh.segment(edge)).map(|[a, b]| a.to_vec2().cross(b.to_vec2()));
    let extra = swept.sum::<f64>() / 2.0 - region.area();
    // A hole that fits in one cell is lost.
    let holes =
        region.contours().map(|contour| -area(contour)).filter(|area| (0.0..1.0).contains(area));
    extra < 0.01 + holes.sum::<f64>()
}

#[test]
fn notches_and_tips_leave_no_nooks_and_no_bumps() {
    let cases = [
        ("pumpkin", Grid::Circle, 19),
        ("snowman", Grid::Hex, 15),
        ("bell", Grid::Hex, 25),
        ("butterfly", Grid::Hex, 17),
        ("tree", Grid::Octagon, 17),
        ("house", Grid::Octagon, 21),
        ("star", Grid::Square, 20),
        ("ghost", Grid::Octagon, 13),
        ("pumpkin", Grid::Triangle, 21),
    ];
    cases.par_iter().for_each(|&(name, grid, across)| {
        assert!(check(&Stencil::new(Outline::built_in(name).unwrap()), grid, across), "{name}")
    });
}

#[test]
fn bridges_leave_no_pinholes_and_no_bumps() {
    assert!(check(&word("ZOË"), Grid::Organic, 17) && check(&word("Bob"), Grid::Circle, 29));
}

#[test]
fn a_hundred_bridges_hold_on_every_grid() {
    let dot =
        |index: u32| format!("<circle cx='{}' cy='{}' r='3.7'/>", index % 10 * 10, index / 10 * 10);
    let svg = format!(
        "<svg xmlns='http://www.w3.org/2000/svg'>{}</svg>",
        String::from_iter((0..100).map(dot))
    );
    let dots = Outline::from_file(
        "a.svg",
        None,
        &Assets::default().with_file("a.svg", svg),
        &mut Vec::new(),
    )
    .map(Stencil::new)
    .unwrap();
    let are_smooth: Vec<_> =
        Grid::ALL.par_iter().map(|&(_, grid)| check(&dots, grid, 43)).collect();
    assert!(are_smooth[Grid::Square as usize]);
}

#[test]
#[ignore = "takes minutes; run with `cargo soak`"]
fn soak() {
    let shapes = Shelf::SHAPES
        .names()
        .into_iter()
        .map(|name| (Stencil::new(Outline::built_in(name).unwrap()), 12));
    let words =
        ["MIA", "Bob", "2027", "ZOË", "Jo Ann", "WXYZ", "Quagga"].map(word).map(|outline| {
            let min_across = 7.0 * outline.lettering.as_ref().unwrap().ems;
            (outline, min_across as u32)
        });
    let cases: Vec<(Arc<Stencil>, u32)> = shapes.chain(words).collect();
    let checked = cases.par_iter().flat_map_iter(|(shape, min_across)| {
        let sizes = move |(_, grid)| {
            (*min_across..min_across + 40).map(move |across| check(shape, grid, across))
        };
        Grid::ALL.into_iter().flat_map(sizes)
    });
    let are_smooth: Vec<_> = checked.collect();
    let all = are_smooth.len();
    let bumpy = are_smooth.iter().filter(|smooth| !**smooth).count();
    println!("boards that a pencil fits in: {all}, of which {bumpy} had to be widened");
    assert!(1000 * bumpy < all);
}

/// Checks a random, self-crossing polygon on every grid, and counts the grids that hold it.
fn check_scribble(seed: u64) -> usize {
    let mut stream = Digest(seed).stream();
    let points =
        String::from_iter((0..6 + 2 * stream.below(9)).map(|_| format!("{} ", stream.below(40))));
    let svg = format!("<svg xmlns='http://www.w3.org/2000/svg'><polygon points='{points}'/></svg>");
    let outline = Outline::from_file(
        "a.svg",
        None,
        &Assets::default().with_file("a.svg", svg),
        &mut Vec::new(),
    );
    let shape = match outline {
        Ok(outline) if outline.height < 3.0 => Stencil::new(outline),
        _ => return 0,
    };
    let mut held = 0;
    for (name, grid) in Grid::ALL {
        let across = 10 + stream.below(30) as u32;
        let layout = Layout { shape: Some(shape.clone()), ..layout(grid, across, across) };
        if let Some(board) = Board::new(&layout) {
            assert_pencil_fits(&board, &format!("scribble {seed} on {name} at {across}"));
            held += 1;
        }
    }
    held
}

#[test]
fn spikes_behind_narrow_necks_and_small_holes_leave_no_nooks() {
    assert!(
        [21, 100, 122, 162, 442, 585, 1216]
            .into_par_iter()
            .map(check_scribble)
            .all(|held| held > 0)
    );
}

#[test]
#[ignore = "takes minutes; run with `cargo soak`"]
fn soak_with_scribbles() {
    let held: usize = (0..2000).into_par_iter().map(check_scribble).sum();
    println!("scribbled boards that a pencil fits in: {held}");
    assert!(held > 10_000);
}

//! Mazes by level, names that fill the page, and routes that draw a picture.

use puzzlebook::{Assets, Role};

use crate::support::{build, build_with, png, report, try_build};

#[test]
fn three_levels_over_all_grids_and_a_dozen_shapes_never_step_down() {
    let keys = "count = 14\nshape = [\"sea\", \"birthday\"]\n\
        grid = [\"square\", \"hex\", \"triangle\", \"circle\", \"octagon\", \"organic\", \"weave\"]";
    let spec = ["easy", "medium", "hard"]
        .map(|level| format!("[[section]]\nlevel = \"{level}\"\n{keys}\n"));
    for seed in 0..2 {
        let book = report(&(spec.concat() + "[style]\nstars = \"book\""), seed);
        assert!(book.puzzles.is_sorted_by_key(|maze| maze.difficulty), "{seed}");
        assert!(book.warnings.is_empty(), "{:?}", book.warnings);
        for stars in 1..=5 {
            assert!(
                (7..=10).contains(&book.puzzles.iter().filter(|maze| maze.stars == stars).count())
            );
        }
    }
}

#[test]
fn an_ages_levels_keep_its_corridors_and_no_route_is_a_drop() {
    let book = report("[[section]]\nage = 4\nlevel = { from = \"beginner\", to = \"expert\" }", 1);
    assert!(book.puzzles.is_sorted_by_key(|maze| maze.difficulty));
    for maze in &book.puzzles {
        let rows = (maze.puzzle.bounds[3] - maze.puzzle.bounds[1]) / maze.puzzle.corridor;
        assert!(
            maze.puzzle.corridor >= 36.0 && rows > 2.5 && maze.solution_cells as f64 > 1.3 * rows
        );
    }
}

#[test]
fn a_level_that_the_page_cannot_hold_names_one_that_it_can() {
    let spec = |level: &str| {
        format!("[[section]]\nper_page = 4\nshape = \"star\"\ncount = 4\nlevel = \"{level}\"")
    };
    let error = try_build(&spec("expert"), &Assets::default()).err().unwrap();
    let advised = error.diagnostics()[0].help().unwrap().split('"').nth(1).unwrap();
    assert_eq!(build(&spec(advised)).report.puzzles[3].level, Some(advised));
}

#[test]
fn names_fill_the_page_and_the_route_winds_through_them() {
    for name in ["BO", "MIA", "ALEXANDRINAS"] {
        let book = report(
            &format!(
                "[[section]]\ncount = 1\nage = 7\nshape = {{ text = \"{name}\", fill = true }}"
            ),
            1,
        );
        let maze = &book.puzzles[0];
        let [x0, y0, x1, y1] = maze.puzzle.bounds;
        assert!(
            (x1 - x0) * (y1 - y0) > 0.65 * 540.0 * 620.0 && maze.puzzle.corridor >= 0.3 * 72.0,
            "{name}"
        );
        // To and fro through three rows.
        assert!(
            name.len() < 12 || maze.solution_cells as f64 * maze.puzzle.corridor > 3.0 * (x1 - x0)
        );
    }
}

#[test]
fn the_route_read_from_the_pixels_shades_the_picture() {
    const SIDE: usize = 40;
    let is_ring = |x: f64, y: f64| (0.2..0.5).contains(&libm::hypot(x - 0.5, y - 0.5));
    let picture = png(200, 200, |x, y| if is_ring(x, y) { [0, 0, 0, 255] } else { [255; 4] });
    let assets = Assets::default().with_file("ring.png", picture);
    let built =
        build_with("[[section]]\ncount = 1\nsize = \"40x40\"\nreveal = \"ring.png\"", &assets);
    let place = &built.report.puzzles[0].puzzle;
    let page = built.render(Role::Book, place.page, 3.0);
    let is_walled = |a: usize, b: usize| {
        let at = |axis: usize, sum: usize| {
            (3.0 * (place.bounds[axis] + place.corridor * (sum + 1) as f64 / 2.0)) as usize
        };
        page.shades[at(1, a / SIDE + b / SIDE) * page.width + at(0, a % SIDE + b % SIDE)] < 128
    };
    let beside = |cell: usize| {
        (0..SIDE * SIDE).filter(move |other| {
            (cell / SIDE).abs_diff(other / SIDE) + (cell % SIDE).abs_diff(other % SIDE) == 1
        })
    };
    let cell_at = |point: [f64; 2]| {
        let [x, y] =
            [0, 1].map(|axis| ((point[axis] - place.bounds[axis]) / place.corridor) as usize);
        y * SIDE + x
    };

    let mut route = vec![cell_at(place.start)];
    let mut is_seen = [false; SIDE * SIDE];
    while let Some(&cell) = route.last().filter(|&&cell| cell != cell_at(place.finish)) {
        is_seen[cell] = true;
        match beside(cell).find(|&next| !is_seen[next] && !is_walled(cell, next)) {
            Some(next) => route.push(next),
            None => _ = route.pop(),
        }
    }
    // The picture leaves two cells all round.
    let is_dark = |cell: usize| {
        is_ring(((cell % SIDE) as f64 - 1.5) / 36.0, ((cell / SIDE) as f64 - 1.5) / 36.0)
    };
    let overlap = |is_dark: &dyn Fn(usize) -> bool| {
        let either = (0..SIDE * SIDE).filter(|cell| is_dark(*cell) || route.contains(cell)).count();
        route.iter().filter(|&&cell| is_dark(cell)).count() as f64 / either as f64
    };
    assert!(overlap(&is_dark) > 0.85, "{}", overlap(&is_dark));
    assert!(overlap(&|cell| is_dark((cell + 6) % (SIDE * SIDE))) < 0.7);

    // Half of all edges are walls, and the picture's outline must not stand out from that.
    let outline: Vec<_> = route
        .iter()
        .flat_map(|&cell| {
            beside(cell).filter(|next| !route.contains(next)).map(move |next| (cell, next))
        })
        .collect();
    let walled = outline.iter().filter(|(cell, next)| is_walled(*cell, *next)).count();
    assert!((walled as f64) < 0.72 * outline.len() as f64, "{walled} of {}", outline.len());
}

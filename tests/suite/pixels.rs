//! Finished PDFs, solved from their pixels.

use rayon::prelude::*;

use crate::solver::{Fault, Sheet};
use crate::support::{build, build_with, files_in, png, report};

const GRIDS: [&str; 6] = ["square", "hex", "triangle", "circle", "octagon", "organic"];
const ALGORITHMS: &str = r#"["auto", "backtracker", "prim", "kruskal", "wilson", "hunt-and-kill", "growing-tree", "division"]"#;

fn spec(grid: &str, shape: &str, size: &str, count: usize, seed: u64) -> String {
    format!(
        "[book]\nseed = {seed}\n[solutions]\nper_page = 1\n[[section]]\ncount = {count}\ngrid = \"{grid}\"\nshape = {shape}\n\
         size = {size}\nalgorithm = {ALGORITHMS}\ndifficulty = \"any\""
    )
}

/// Returns how many there were.
fn solve_all(spec: &str, assets: &puzzlebook::Assets, holes: usize) -> usize {
    let built = build_with(spec, assets);
    for puzzle in &built.report.puzzles {
        // At a rare zoom, hayro breaks a straight line that poppler and MuPDF draw whole.
        let outcome = match Sheet::of(&built, puzzle).solve(holes) {
            Err(Fault::Leak) => Sheet::enlarged(&built, puzzle, 1.1).solve(holes),
            outcome => outcome,
        };
        assert_eq!(outcome, Ok(()), "maze {} of\n{spec}", puzzle.number);
    }
    built.report.puzzles.len()
}

#[test]
fn every_grid_is_solvable_as_printed_with_and_without_a_shape() {
    let shapes = [
        ("\"none\"", "{ from = 5, to = 22 }", 0),
        ("[\"heart\", \"star\", \"tree\", \"moon\"]", "{ from = 12, to = 24 }", 0),
        ("[\"cat\", \"pumpkin\", \"butterfly\", \"ghost\"]", "{ from = 14, to = 24 }", 3),
        ("{ text = \"BO\" }", "{ from = 14, to = 24 }", 3),
    ];
    let cases: Vec<_> = GRIDS.iter().flat_map(|grid| shapes.map(|shape| (grid, shape))).collect();
    cases.par_iter().for_each(|(grid, (shape, size, holes))| {
        solve_all(&spec(grid, shape, size, 4, 1), &Default::default(), *holes);
    });
}

#[test]
fn gates_in_notches_still_get_their_arrows() {
    for (grid, shape, seed) in [
        ("square", "snowman", 126),
        ("circle", "snowman", 129),
        ("organic", "snowman", 131),
        ("hex", "tree", 148),
    ] {
        assert_eq!(
            report(&spec(grid, &format!("{shape:?}"), "{ from = 12, to = 28 }", 16, seed), seed)
                .puzzles
                .len(),
            16
        );
    }
}

#[test]
fn users_own_shapes_are_solvable_and_alike_in_every_form() {
    let is_in =
        |x: f64, y: f64| (0.04..0.2).contains(&((x - 0.5) * (x - 0.5) + (y - 0.5) * (y - 0.5)));
    let row = |y: u8| {
        String::from_iter(
            (0..40_u8)
                .map(|x| if is_in(f64::from(x) / 39.0, f64::from(y) / 39.0) { '#' } else { '.' }),
        )
    };
    let files = [
        ("dark.png", png(300, 300, |x, y| if is_in(x, y) { [20, 30, 90, 255] } else { [235, 235, 225, 255] })),
        ("opaque.PNG", png(2000, 2000, |x, y| [255, 255, 255, if is_in(x, y) { 255 } else { 0 }])),
        ("ring.txt", Vec::from_iter((0..40).map(row)).join("\r\n").into_bytes()),
        ("ring.svg", br##"<svg xmlns="http://www.w3.org/2000/svg"><rect width="100" height="100" fill="#fff"/>
            <circle cx="50" cy="50" r="32.4" fill="none" stroke="red" stroke-width="24.7"/></svg>"##.to_vec()),
    ];
    for (name, bytes) in files {
        let (spec, assets) = (
            spec("square", &format!("{{ file = \"{name}\" }}"), "20", 1, 1),
            puzzlebook::Assets::default().with_file(name, bytes),
        );
        solve_all(&spec, &assets, 1);
        // The ring covers 251 cells; some at its edges are merged.
        let cells = build_with(&spec, &assets).report.puzzles[0].cells;
        assert!((215..270).contains(&cells), "{name}: {cells}");
    }
}

#[test]
fn planted_faults_are_caught() {
    let built = build(&(spec("square", "\"none\"", "\"8x8\"", 2, 1) + "\n[page]\nsize = \"a6\""));
    let sheet = Sheet::of(&built, &built.report.puzzles[0]);
    assert_eq!(sheet.solve(0), Ok(()));
    // The middle of each upright wall that could stand, 24 pixels to a cell.
    let doors =
        (1..8).flat_map(|x| (0..8).map(move |y| (9 + 24 * y + 12) * sheet.width + 9 + 24 * x));
    let mut caught = Vec::new();
    for door in doors {
        let (mut changed, was_wall) = (sheet.clone(), sheet.is_wall[door]);
        for step in 0..=if was_wall { 10 } else { 24 } {
            let at = door + step * sheet.width - if was_wall { 5 } else { 12 } * sheet.width;
            Sheet::blot(
                sheet.width,
                &mut changed.is_wall,
                at,
                if was_wall { 3.0 } else { 1.0 },
                !was_wall,
            );
        }
        let fault = changed.solve(0).unwrap_err();
        assert!(
            if was_wall {
                fault == Fault::Loop
            } else {
                [Fault::NoWayThrough, Fault::SealedRoom].contains(&fault)
            },
            "{fault:?}"
        );
        caught.push(fault);
    }
    assert!(
        [Fault::Loop, Fault::NoWayThrough, Fault::SealedRoom]
            .iter()
            .all(|fault| caught.contains(fault))
    );

    let mut changed = sheet.clone();
    changed.is_route = Sheet::of(&built, &built.report.puzzles[1]).is_route;
    assert_eq!(changed.solve(0), Err(Fault::RouteCrossesWall));
    changed.is_route = sheet.is_route.clone();
    changed.is_route[100 * sheet.width..104 * sheet.width].fill(false);
    assert_eq!(changed.solve(0), Err(Fault::RouteBroken));

    let mut changed = sheet.clone();
    Sheet::blot(sheet.width, &mut changed.is_wall, 70 * sheet.width + 9, 5.0, false);
    assert_eq!(changed.solve(0), Err(Fault::Leak));

    let mut changed = sheet.clone();
    let door = (1..8)
        .map(|x| (9 + 24 * 3 + 12) * sheet.width + 9 + 24 * x)
        .find(|&at| !sheet.is_wall[at])
        .unwrap();
    [door - 9 * sheet.width, door + 9 * sheet.width]
        .into_iter()
        .for_each(|at| Sheet::blot(sheet.width, &mut changed.is_wall, at, 6.0, true));
    assert_eq!(changed.solve(0), Err(Fault::TooNarrow));
}

#[test]
#[ignore = "takes minutes; run with `cargo soak`"]
fn soak() {
    let names = files_in("templates/shapes", "svg")
        .into_iter()
        .map(|path| format!("{:?}", path.file_stem().unwrap()));
    let shapes: Vec<_> = names
        .chain(["{ text = \"BO\" }".to_owned()])
        .chain(vec!["\"none\"".to_owned(); 8])
        .collect();
    let grids = [&GRIDS[..], &["weave"]].concat();
    let book = |round: usize| (grids[round % 7], &shapes[round / 7 % shapes.len()], round as u64);
    let prove = |round: usize| {
        // A quarter have shapes, which take far longer to make.
        let (grid, shape, seed) = book(round / 4);
        let (shape, seed) = (
            if round.is_multiple_of(4) { shape.as_str() } else { "\"none\"" },
            seed + 1000 * round as u64,
        );
        // Thinner letters have fewer than a thousand different mazes.
        let size = match shape {
            "\"none\"" => "{ from = 5, to = 16 }",
            text if text.contains("text") => "{ from = 20, to = 24 }",
            _ => "{ from = 12, to = 16 }",
        };
        let spec = spec(grid, shape, size, 1000, seed).replace("per_page = 1", "place = \"none\"");
        report(&format!("{spec}\nbraid = {}", [0.0, 0.0, 0.4][round % 3]), seed).puzzles.len()
    };
    let solve = |round: usize| {
        let (grid, shape, seed) = book(round);
        let spec = spec(grid, shape, "{ from = 12, to = 28 }", 16, seed);
        solve_all(&spec, &Default::default(), if shape == "\"none\"" { 0 } else { 3 })
    };
    let drawn = (0..7 * shapes.len()).into_par_iter().filter(|&round| book(round).0 != "weave");
    println!("solved from pixels: {}", drawn.map(solve).sum::<usize>());
    println!("proven: {}", (0..1000).map(prove).sum::<usize>());
}

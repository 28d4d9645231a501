//! Layers depend one way, and only `puzzles` knows the kinds.

use std::path::Path;

use crate::support::{files_in, kinds, root};

/// Each may use only those before it.
const LAYERS: [&str; 23] = [
    "sorting",
    "parallel",
    "geometry",
    "random",
    "diagnostic",
    "assets",
    "role",
    "spec_format",
    "locale",
    "needs",
    "draw",
    "clipart",
    "text",
    "output",
    "print",
    "read",
    "style",
    "shape",
    "puzzles",
    "spec",
    "plan",
    "compose",
    "pipeline",
];
/// What a layer must not use although it comes before it.
const BLIND: [(&str, &str); 5] = [
    ("puzzles", "output"),
    ("puzzles", "print"),
    ("spec", "output"),
    ("plan", "output"),
    ("compose", "output"),
];
/// The layers that make the book around the puzzles.
const KINDLESS: [&str; 4] = ["spec", "plan", "compose", "pipeline"];
/// What decides puzzles is apart from their wording and drawing.
const NOT_IN_FROZEN: [&str; 6] =
    ["Colour", "crate::style", "super::draw", "::drawing", ".advise(", "Diagnostic::"];

/// What is wrong with a file, whose path starts from `src`.
fn faults(path: &Path, text: &str) -> Vec<String> {
    let layer = path.iter().next().unwrap().to_str().unwrap().trim_end_matches(".rs");
    let Some(own) = LAYERS.iter().position(|known| *known == layer) else {
        let is_on_top = ["lib", "cli"].contains(&layer);
        return if is_on_top { Vec::new() } else { vec!["is in no layer".to_owned()] };
    };
    let code: String = text.lines().filter(|line| !line.trim_start().starts_with("///")).collect();
    let mut faults = Vec::new();
    for rest in code.split("crate::").skip(1) {
        let used = rest.split(|c: char| !c.is_alphanumeric() && c != '_').next().unwrap();
        if !LAYERS[..=own].contains(&used) || BLIND.contains(&(layer, used)) {
            faults.push(format!("uses {used}"));
        }
    }

    let mut banned = Vec::new();
    if layer != "output" {
        banned.extend(["printpdf::", "lopdf::"]);
    }
    if KINDLESS.contains(&layer) && !path.iter().any(|part| part == "tests" || part == "tests.rs") {
        // One kind is named like a keyword of Rust, and so is looked for in quotes.
        banned.extend(
            kinds().into_iter().map(|kind| if kind == "match" { "\"match\"" } else { kind }),
        );
    }
    if layer == "puzzles" && path.iter().any(|part| part == "v1" || part == "v1.rs" || part == "v2")
    {
        banned.extend(NOT_IN_FROZEN);
    }
    // A kind may also be named with a space or an underscore, or in any letter case.
    let squeezed = |text: &str| text.to_lowercase().replace([' ', '_', '-'], "");
    let squeezed_code = squeezed(&code);
    banned.retain(|word| {
        code.contains(word) || (kinds().contains(word) && squeezed_code.contains(&squeezed(word)))
    });
    faults.extend(banned.iter().map(|word| format!("says {word}")));
    faults
}

#[test]
fn every_file_keeps_to_its_layer() {
    let files = files_in("src", "rs");
    assert!(files.len() > 100);
    for path in files {
        let text = std::fs::read_to_string(&path).unwrap();
        let path = path.strip_prefix(root().join("src")).unwrap();
        assert_eq!(faults(path, &text), [""; 0], "{}", path.display());
    }
}

#[test]
fn planted_faults_are_caught() {
    for (path, text) in [
        ("read/a.rs", "use crate::spec::Spec;"),
        ("plan/a.rs", "let MAZES = 1;"),
        ("puzzles/maze/v1/a.rs", "use crate::style::Canvas;"),
        ("compose/a.rs", "use crate::output::pdf;"),
        ("stray.rs", ""),
    ] {
        assert_eq!(faults(Path::new(path), text).len(), 1, "{path}");
    }
}

#[test]
fn every_kind_has_the_same_parts() {
    for kind in kinds() {
        // `match` is a keyword of Rust.
        let name = if kind == "match" { "matching".to_owned() } else { kind.replace('-', "_") };
        let folder = root().join("src/puzzles").join(name);
        for part in ["mod", "v1", "proof", "draw"] {
            let path = folder.join(part);
            assert!(path.is_dir() || path.with_extension("rs").is_file(), "{kind} lacks {part}");
        }
    }
}

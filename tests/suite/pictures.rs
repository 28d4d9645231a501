//! Users' pictures on the page, beside resvg's rendering, and as shapes.

use std::path::Path;

use puzzlebook::{Assets, Book, Role};
use rayon::prelude::*;
use resvg::tiny_skia::{Color, Pixmap, Transform};

use crate::support::{Built, Picture, build_with, files_in, png, root, try_build};

/// Pictures are compared in this many squares each way, each of about this many pixels.
const SQUARES: usize = 24;
const SIDE: u32 = 600;

fn cases() -> Assets {
    Assets::in_folder(root().join("tests/cases/pictures"))
}

fn insert(name: &str) -> String {
    format!(
        "[page]\nsize = \"4x4in\"\nnumbers = false\n[style]\ncolour = true\n[[insert]]\npicture = \"{name}\"\n\
         [[section]]\ncount = 1\nsize = 3\n[solutions]\nplace = \"none\""
    )
}

/// The mean shade of each square of a picture's ink.
fn squares(picture: &Picture) -> Option<Vec<f64>> {
    let [x0, y0, x1, y1] = picture.ink()?.map(|side| (side * picture.zoom).round() as usize);
    let mut sums = vec![(0.0, 0.0); SQUARES * SQUARES];
    for y in y0..y1 {
        for x in x0..x1 {
            let sum = &mut sums
                [(y - y0) * SQUARES / (y1 - y0) * SQUARES + (x - x0) * SQUARES / (x1 - x0)];
            *sum = (sum.0 + f64::from(picture.shades[y * picture.width + x]), sum.1 + 1.0);
        }
    }
    Some(sums.iter().map(|(sum, count)| sum / f64::max(*count, 1.0)).collect())
}

fn by_resvg(svg: &[u8]) -> Option<Picture> {
    let xml = roxmltree::ParsingOptions { allow_dtd: true, ..Default::default() };
    let xml = roxmltree::Document::parse_with_options(str::from_utf8(svg).ok()?, xml).ok()?;
    let tree = usvg::Tree::from_xmltree(&xml, &Default::default(), &Default::default()).ok()?;
    let scale = SIDE as f32 / tree.size().width().max(tree.size().height());
    let size = tree.size().to_int_size().scale_by(scale)?;
    let mut canvas = Pixmap::new(size.width(), size.height())?;
    canvas.fill(Color::WHITE);
    resvg::render(&tree, Transform::from_scale(scale, scale), &mut canvas.as_mut());
    let shades = canvas.pixels().iter().map(|pixel| pixel.green()).collect();
    Some(Picture { width: size.width() as usize, shades, zoom: 1.0 })
}

/// Whether a page shows `ours` as resvg shows `theirs`. `None` if resvg shows nothing.
fn looks_like(ours: &[u8], theirs: &[u8]) -> Option<bool> {
    let wanted = squares(&by_resvg(theirs)?)?;
    let built = try_build(&insert("a.svg"), &Assets::default().with_file("a.svg", ours));
    let Some(shown) = built.ok().and_then(|built| squares(&built.render(Role::Book, 1, 3.0)))
    else {
        return Some(false);
    };
    let gaps: Vec<_> = wanted.iter().zip(&shown).map(|(a, b)| (a - b).abs()).collect();
    let mean = gaps.iter().sum::<f64>() / gaps.len() as f64;
    Some(mean < 5.0 && gaps.iter().filter(|&&gap| gap > 45.0).count() <= 2)
}

fn matches(path: &Path) -> Option<bool> {
    let svg = std::fs::read(path).ok()?;
    looks_like(&svg, &svg)
}

fn images(built: &Built) -> usize {
    let is_image =
        |object: &&lopdf::Object| object.as_stream().is_ok_and(|stream| stream.dict.has(b"Width"));
    built.document(Role::Book).objects.values().filter(is_image).count()
}

#[test]
fn drawings_look_as_resvg_draws_them_and_plain_ones_stay_vectors() {
    for path in files_in("tests/cases/pictures", "svg") {
        let name = path.file_name().unwrap().to_str().unwrap();
        assert_eq!(matches(&path), Some(true), "{name}");
        let is_flattened = ["shadow.svg", "gloss.svg", "clipped.svg"].contains(&name);
        assert_eq!(
            images(&build_with(&insert(name), &cases())),
            usize::from(is_flattened),
            "{name}"
        );
    }
    let svg = |keys: &str| {
        format!(
            "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 100 100'>\
             <path d='M20 20H80V80H20Z' fill='#8f8' stroke='#000' stroke-width='30' {keys}/></svg>"
        )
    };
    for keys in
        ["paint-order='stroke'", "stroke-dasharray='20'", "stroke-linejoin='bevel'", "opacity='.5'"]
    {
        assert_eq!(looks_like(svg(keys).as_bytes(), svg(keys).as_bytes()), Some(true), "{keys}");
        assert_eq!(looks_like(svg("").as_bytes(), svg(keys).as_bytes()), Some(false), "{keys}");
    }
}

#[test]
#[ignore = "needs Debian's icon themes; .ci/run installs them"]
fn icons_from_debian_look_as_resvg_draws_them() {
    compare_icons(40);
}

#[test]
#[ignore = "needs Debian's icon themes; run with `cargo soak`"]
fn soak_icons() {
    compare_icons(200);
}

fn compare_icons(per_theme: usize) {
    let mut paths = Vec::new();
    for theme in ["Adwaita", "breeze", "Tango"] {
        let mut all = files_in(&format!("/usr/share/icons/{theme}"), "svg");
        all.retain(|path| !path.is_symlink());
        paths.extend(all.iter().step_by((all.len() / per_theme).max(1)).take(per_theme).cloned());
    }
    let verdicts: Vec<_> =
        paths.par_iter().filter_map(|path| Some((path, matches(path)?))).collect();
    let wrong: Vec<_> = verdicts.iter().filter(|verdict| !verdict.1).collect();
    println!("{} of {} differ: {wrong:?}", wrong.len(), verdicts.len());
    assert!(verdicts.len() >= 5 * per_theme / 2, "too few icons were found or read");
    assert!(100 * wrong.len() <= verdicts.len());
}

#[test]
fn photos_stand_upright_and_a_jpeg_goes_in_as_it_is() {
    for name in ["turned.png", "turned.jpg"] {
        let page = build_with(&insert(name), &cases()).render(Role::Book, 1, 1.0);
        let dark: Vec<_> = squares(&page).unwrap().iter().map(|shade| 255.0 - shade).collect();
        let [top, bottom] =
            [&dark[..dark.len() / 2], &dark[dark.len() / 2..]].map(|half| half.iter().sum::<f64>());
        assert!(top > 1.2 * bottom, "{name}: the arrow's head is not at the top");
    }
    let jpeg = std::fs::read(root().join("tests/cases/pictures/plain.jpg")).unwrap();
    let pdf = &build_with(&insert("plain.jpg"), &cases()).files[0].1;
    assert!(pdf.windows(jpeg.len()).any(|part| part == jpeg));
    let cut = Assets::default().with_file("a.jpg", &jpeg[..jpeg.len() / 2]);
    assert_eq!(
        Book::parse("", insert("a.jpg"), &cut).unwrap_err().diagnostics()[0].code(),
        "bad-picture"
    );
}

#[test]
fn a_picture_is_stored_once_and_all_together_have_a_limit() {
    for name in ["turned.png", "shadow.svg"] {
        let inserts = format!("[[insert]]\npicture = \"{name}\"\n").repeat(40);
        assert_eq!(images(&build_with(&inserts, &cases())), 1);
    }
    let mut header = Vec::new();
    drop(png::Encoder::new(&mut header, 8000, 5000).write_header());
    let assets = (0..26)
        .fold(Assets::default(), |all, at| all.with_file(&format!("{at}.png"), header.clone()));
    let spec = String::from_iter((0..26).map(|at| format!("[[insert]]\npicture = \"{at}.png\"\n")));
    let error = Book::parse("", spec, &assets).unwrap_err();
    assert!(error.diagnostics().len() == 1 && error.to_string().contains("with 25.png"), "{error}");
}

#[test]
fn a_covers_ground_shows_through_a_picture() {
    let half_clear = png(600, 600, |x, _| [255, 255, 255, if x < 0.5 { 0 } else { 255 }]);
    let assets = Assets::default().with_file("a.png", half_clear);
    let cover = build_with("[cover]\npicture = \"a.png\"\n[[section]]\ncount = 1", &assets).render(
        Role::Cover,
        1,
        1.0,
    );
    let shade = |x: usize| cover.shades[480 * cover.width + cover.width - 315 + x - 100];
    assert!(shade(0) < 150 && shade(200) == 255);
}

/// A shape's warnings and its maze's cells.
fn as_shape(name: &str, keys: &str) -> (String, usize) {
    let spec = format!("[[section]]\ncount = 1\nsize = 30\nshape = {{ file = \"{name}\"{keys} }}");
    let found = try_build(&spec, &cases())
        .map(|built| (built.report.warnings, built.report.puzzles[0].cells));
    let (said, cells) = found.unwrap_or_else(|error| (error.diagnostics().to_vec(), 0));
    (said.iter().map(ToString::to_string).collect(), cells)
}

#[test]
fn a_shape_is_what_the_eye_sees_or_a_warning_says_how_to_get_that() {
    // A disc 30 cells across has about 707 cells, and a diamond 450.
    for (name, cells) in [
        ("shadow.svg", 660..720),
        ("clipped.svg", 670..730),
        ("outside-viewbox.svg", 670..730),
        ("gloss.svg", 420..500),
    ] {
        let (said, found) = as_shape(name, "");
        assert!(said.is_empty() && cells.contains(&found), "{name}: {found} cells, {said}");
    }
    let doubtful = [
        ("pale-body.svg", "silhouette", 350),
        ("open-line.svg", "silhouette", 220),
        ("diagonals.txt", "silhouette", 220),
        ("x-is-empty.txt", "light", 450),
    ];
    for (name, better, least) in doubtful {
        let keys = format!(", use = \"{better}\"");
        assert!(as_shape(name, "").0.contains(&keys), "{name}");
        let (said, cells) = as_shape(name, &keys);
        assert!(said.is_empty() && cells > least, "{name}: {cells} cells, {said}");
    }
}

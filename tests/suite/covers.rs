//! Layouts, colours, finished art, hardcovers, barcodes and the shop's pictures.

use puzzlebook::{Assets, Book, Export, Format, Options, Role};
use rayon::prelude::*;

use crate::page_text::labels;
use crate::support::{Picture, build, build_with, kinds, page_box, png, try_build};

const SMALL_KDP: &str =
    "[page]\nsize = \"4x6in\"\n[print]\nprinter = \"kdp\"\n[[section]]\ncount = 24\nsize = 5\n";

fn refusal(spec: &str, assets: &Assets) -> String {
    try_build(spec, assets).err().expect("it is refused").to_string()
}

fn sections(kinds: &[&str], count: usize) -> String {
    kinds.iter().map(|kind| format!("[[section]]\nkind = \"{kind}\"\ncount = {count}\n")).collect()
}

#[test]
fn every_layout_suits_every_kind_and_passes_the_printers_checks() {
    let all = kinds();
    let books = all.chunks(1).chain([&all[..2], &all[..]]).collect::<Vec<_>>();
    books.par_iter().for_each(|kinds| {
        let mut fronts: Vec<Vec<u8>> = Vec::new();
        for layout in ["panel", "bold", "full", "quiet"] {
            let built = build(&format!(
                "[book]\ntitle = \"Rainy Days\"\nsubtitle = \"Fun\"\nseries = \"Indoors\"\nvolume = 12\n\
                 [page]\nsize = \"6x9in\"\nsingle_sided = true\n[print]\nprinter = \"kdp\"\n\
                 [cover]\nlayout = \"{layout}\"\nbadge = \"Ages 4-8\"\n{}",
                sections(kinds, 12_usize.div_ceil(kinds.len()))
            ));
            let text = built.text(Role::Cover, 1);
            assert!(text.contains("Indoors · Volume 12") && text.contains("Ages"), "{layout}: {text}");
            let shades = built.render(Role::Cover, 1, 0.25).shades;
            for other in &fronts {
                let differing = shades.iter().zip(other).filter(|(a, b)| a.abs_diff(**b) > 24).count();
                assert!(differing > shades.len() / 12, "{layout} for {kinds:?}");
            }
            fronts.push(shades);
        }
    });
}

#[test]
fn lettering_follows_the_ground_or_is_refused() {
    let spec = |colours: &str| {
        format!(
            "[book]\ntitle = \"Snow\"\n[[section]]\ncount = 1\n[cover]\ncolours = {{ {colours} }}"
        )
    };
    let picture = build(&spec("ground = \"#fafafa\"")).render(Role::Cover, 1, 0.5);
    let title =
        picture.shades.chunks(picture.width).take(110).flat_map(|row| &row[picture.width / 2..]);
    assert!(title.filter(|&&shade| shade < 40).count() > 500);
    let fault = refusal(&spec("ground = \"#fafafa\", title = \"#ffff00\""), &Assets::default());
    assert!(fault.contains("hard to read") && fault.contains("#000000"), "{fault}");
}

#[test]
fn finished_art_fills_its_side_and_colours_the_spine() {
    let spec = format!(
        "[book]\ntitle = \"Hidden\"\n{SMALL_KDP}[cover]\nfront = \"a.png\"\nback = \"a.png\""
    );
    let art = |width, height| {
        Assets::default().with_file("a.png", png(width, height, |_, _| [200, 90, 0, 255]))
    };
    let built = build_with(&spec, &art(1238, 1875));
    assert!(labels(built.document(Role::Cover), 1).is_empty());
    let picture = built.render(Role::Cover, 1, 1.0);
    let rows = picture.shades.chunks(picture.width).take(449);
    assert!(rows.flat_map(|row| &row[..picture.width - 1]).all(|shade| shade.abs_diff(90) < 3));
    for (wrong, cause) in
        [(art(619, 938), "too few pixels"), (art(1875, 1875), "other proportions")]
    {
        let fault = refusal(&spec, &wrong);
        assert!(fault.contains(cause) && fault.contains("1238 x 1875 pixels"), "{fault}");
    }
}

fn hardcover(printer: &str, size: &str, paper: &str, pages: usize) -> String {
    format!(
        "[page]\nsize = \"{size}\"\n[print]\nprinter = \"{printer}\"\npaper = \"{paper}\"\nbinding = \"hardcover\"\n\
         [solutions]\nplace = \"none\"\n[[section]]\ncount = {pages}\nsize = 7\n[cover]"
    )
}

/// Readings of the printers' own calculators.
#[test]
fn hardcovers_match_the_worked_examples() {
    for (spec, inches) in [
        (hardcover("kdp", "6x9in", "white", 76), [13.935, 10.417]),
        (hardcover("kdp", "6x9in", "cream", 200), [14.264, 10.417]),
        (hardcover("lulu", "letter", "white", 30), [19.0, 12.75]),
    ] {
        let [_, _, width, height] = page_box(build(&spec).document(Role::Cover), 1, "MediaBox");
        assert!(
            (width / 72.0 - inches[0]).abs() < 6e-4 && (height / 72.0 - inches[1]).abs() < 6e-4,
            "{spec}"
        );
    }
    for (spec, cause) in [
        (hardcover("kdp", "letter", "white", 76), "8.25x11in"),
        (hardcover("kdp", "6x9in", "white", 74), "needs 76 pages"),
        (hardcover("kdp", "6x9in", "groundwood", 76), "no paper"),
        (hardcover("ingram", "6x9in", "white", 76), "hardcovers"),
    ] {
        assert!(refusal(&spec, &Assets::default()).contains(cause), "{spec}");
    }
}

/// As a scanner does: from the widths of the bars and spaces along any row.
fn scan(picture: &Picture) -> Option<String> {
    const WIDTHS: [&str; 10] =
        ["3211", "2221", "2122", "1411", "1132", "1231", "1114", "1312", "1213", "3112"];
    let decode = |runs: &[usize]| {
        let module = runs.iter().sum::<usize>() as f64 / 95.0;
        let widths = |at: usize| {
            String::from_iter(
                runs[at..at + 4].iter().map(|&run| (run as f64 / module).round().to_string()),
            )
        };
        let (mut digits, mut sets) = (String::new(), String::new());
        for at in (3..27).step_by(4).chain((32..56).step_by(4)) {
            let [forward, backward] = [widths(at), widths(at).chars().rev().collect()]
                .map(|own| WIDTHS.iter().position(|known| *known == own));
            digits += &forward.or(backward)?.to_string();
            sets.push(if forward.is_some() { 'A' } else { 'B' });
        }
        (sets == "ABBABAAAAAAA").then(|| format!("9{digits}"))
    };
    picture.shades.chunks(picture.width).step_by(40).find_map(|row| {
        let runs: Vec<_> = row.chunk_by(|a, b| (*a < 128) == (*b < 128)).map(<[u8]>::len).collect();
        runs.windows(59).find_map(decode)
    })
}

#[test]
fn an_isbn_is_checked_printed_and_scanned() {
    let spec = |isbn: &str, printer: &str| {
        format!(
            "[book]\nisbn = \"{isbn}\"\n{}[cover]",
            SMALL_KDP.replace("kdp", printer).replace("4x6", "6x9").replace("24", "32")
        )
    };
    for isbn in ["978-0-306-40615-7", "ISBN 979-8-12-345678-1"] {
        let built = build(&spec(isbn, "lulu"));
        assert_eq!(
            scan(&built.render(Role::Cover, 1, 4.0)).unwrap(),
            isbn.replace(|c: char| !c.is_ascii_digit(), "")
        );
        assert!(built.text(Role::Book, 1).contains(isbn));
        assert!(built.report.warnings.iter().all(|warning| warning.code() != "no-barcode"));
    }
    assert_eq!(scan(&build(&spec("9780306406157", "kdp")).render(Role::Cover, 1, 4.0)), None);
    assert!(refusal(&spec("978-0-306-40651-7", "kdp"), &Assets::default()).contains("check digit"));
    assert!(refusal(&spec("0-306-40615-2", "kdp"), &Assets::default()).contains("13 digits"));
}

#[test]
fn a_listing_has_the_front_and_squares_that_do_not_depend_on_the_answers() {
    let pictures = |more: &str, format| {
        let spec =
            format!("[page]\nnumbers = false\n{}[cover]\n[style]\n{more}", sections(&["maze"], 3));
        let book = Book::parse("book.toml", spec, &Assets::default()).unwrap();
        let edition = book.build(&Options::default()).unwrap();
        edition.export(Export::Listing, format).collect::<Result<Vec<_>, _>>().unwrap()
    };
    let solid = pictures("solution = \"solid\"", Format::Png(40));
    assert_eq!(
        Vec::from_iter(solid.iter().map(|file| &file.0)),
        ["listing-front.png", "listing-pages-1.png", "listing-pages-2.png"]
    );
    let size = |file: &[u8]| {
        png::Decoder::new(std::io::Cursor::new(file)).read_info().unwrap().info().size()
    };
    assert_eq!([size(&solid[0].1), size(&solid[1].1)], [(340, 440), (280, 280)]);
    assert!(solid[1..] == pictures("solution = \"dashed\"", Format::Png(40))[1..]);

    // The program's own reader of pictures takes the JPEG.
    let assets = Assets::default().with_file("a.jpg", pictures("", Format::Jpeg(40)).remove(0).1);
    let shown = build_with("[[insert]]\npicture = \"a.jpg\"\n[[section]]\ncount = 1", &assets);
    assert!(shown.report.warnings[0].to_string().contains("340 x 440"));
}

#[test]
fn the_count_in_a_text_follows_the_puzzles() {
    let built = build(
        "[book]\ntitle = \"{count} Mazes\"\nsubtitle = \"All {count}\"\n[[section]]\ncount = 30\n\
         skip = [2, 3]\n[cover]\nbadge = \"{count} new\"\nblurb = \"Try **{count}** today\"",
    );
    let cover = built.text(Role::Cover, 1).split_whitespace().collect::<Vec<_>>().join(" ");
    for text in ["28 Mazes", "All 28", "28 new", "Try 28 today"] {
        assert!(cover.contains(text), "{text} in {cover}");
    }
    assert!(built.text(Role::Book, 1).contains("28 Mazes"));
}

#[test]
fn the_back_can_go_without_samples() {
    for blurb in ["", "blurb = \"For Dad\""] {
        let has_sample = |samples: bool| {
            let spec = format!("[[section]]\ncount = 30\n[cover]\nsamples = {samples}\n{blurb}");
            let text = build(&spec).text(Role::Cover, 1);
            assert_eq!(text.contains("For Dad"), !blurb.is_empty());
            text.contains("Maze 1")
        };
        assert_eq!([has_sample(true), has_sample(false)], [true, false]);
    }
}

#[test]
fn a_spine_that_is_not_the_printers_earns_a_warning() {
    let is_questioned = |printer: &str, spine: &str| {
        let built = build(&format!(
            "[print]\nprinter = \"{printer}\"\n[[section]]\ncount = 24\nsize = 8\n[cover]\nspine = \"{spine}\""
        ));
        built.report.warnings.iter().any(|warning| warning.code() == "spine")
    };
    assert!(is_questioned("kdp", "0.27in"));
    assert!(!is_questioned("kdp", "0.06in") && !is_questioned("ingram", "0.27in"));
}

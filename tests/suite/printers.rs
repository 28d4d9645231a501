//! Printers' rules, measured from saved files. The figures are typed here again on purpose.

use printpdf::preflight::{Finding, PreflightProfile, Severity};
use puzzlebook::{Assets, Role};
use rayon::prelude::*;

use crate::support::{Built, build, build_with, operations, page_box, png, try_build};

/// A 6 x 9 book of exactly `pages` pages, whose mazes fill their pages' width.
fn book(printer: &str, pages: usize, page: &str, more: &str) -> String {
    format!(
        "[page]\nsize = \"6x9in\"\n{page}\n[solutions]\nplace = \"none\"\n[[section]]\ncount = {}\nsize = \"7x6\"\n\
         difficulty = \"any\"\n[print]\nprinter = \"{printer}\"\n{more}",
        pages - 1
    )
}

/// The inside, outside, top and bottom margins of a page in inches, from its pixels.
fn margins(built: &Built, page: usize) -> [f64; 4] {
    let document = built.document(Role::Book);
    let (ink, trim) =
        (built.render(Role::Book, page, 4.0).ink().unwrap(), page_box(document, page, "TrimBox"));
    let [left, right] = [ink[0] - trim[0], trim[2] - ink[2]];
    let [inside, outside] = if page % 2 == 1 { [left, right] } else { [right, left] };
    [inside, outside, ink[1] - trim[1], trim[3] - ink[3]].map(|points| points / 72.0)
}

fn assert_near<const N: usize>(found: [f64; N], inches: [f64; N]) {
    assert!(
        found.iter().zip(inches).all(|(found, inches)| (found - 72.0 * inches).abs() < 0.01),
        "{found:?}"
    );
}

#[test]
fn margins_hold_on_both_sides_of_each_gutter_step() {
    let kdp = [
        (24, 0.375),
        (150, 0.375),
        (152, 0.5),
        (300, 0.5),
        (302, 0.625),
        (500, 0.625),
        (502, 0.75),
        (700, 0.75),
        (702, 0.875),
        (828, 0.875),
    ];
    let lulu = [
        (58, 0.5),
        (60, 0.625),
        (148, 0.625),
        (150, 1.0),
        (398, 1.0),
        (400, 1.125),
        (598, 1.125),
        (600, 1.25),
    ];
    let mut cases = Vec::from_iter(kdp.map(|step| ("kdp", 0.25, step)));
    cases.extend(
        lulu.map(|step| ("lulu", 0.5, step))
            .into_iter()
            .chain([("ingram", 0.5, (18, 0.5)), ("ingram", 0.5, (1200, 0.5))]),
    );
    cases.par_iter().for_each(|&(printer, outer, (pages, gutter))| {
        let set = |inside: f64| format!("margin = {{ inside = \"{inside}in\", outside = \"{outer}in\", top = \"{outer}in\", bottom = \"{outer}in\" }}");
        for (margin, is_tight) in [(String::new(), false), (set(gutter), true)] {
            let built = build(&book(printer, pages, &margin, ""));
            assert_eq!(built.report.files[0].pages, pages);
            for found in [1, 2].map(|page| margins(&built, page)) {
                assert!(found[0] >= gutter && found[1..].iter().all(|&side| side >= outer), "{printer} {pages}: {found:?}");
                assert!(found[0] < gutter + if is_tight { 0.02 } else { 0.27 }, "{printer} {pages}: {found:?}");
            }
        }
        let error = try_build(&book(printer, pages, &set(gutter - 0.01), ""), &Assets::default()).err().unwrap();
        assert_eq!(error.diagnostics()[0].code(), "margin");
    });
}

#[test]
fn bleed_gives_each_printer_its_boxes_on_left_and_right_pages() {
    for (printer, width, right_page_inset) in
        [("kdp", 6.125, 0.0), ("ingram", 6.125, 0.0), ("lulu", 6.25, 0.125)]
    {
        let built = build(&book(printer, 32, "", "bleed = true"));
        let document = built.document(Role::Book);
        for (page, inset) in [(1, right_page_inset), (2, 0.125)] {
            assert_near(page_box(document, page, "MediaBox"), [0.0, 0.0, width, 9.25]);
            assert_near(page_box(document, page, "BleedBox"), [0.0, 0.0, width, 9.25]);
            assert_near(page_box(document, page, "TrimBox"), [inset, 0.125, inset + 6.0, 9.125]);
            assert!(margins(&built, page).iter().all(|&side| side >= 0.5));
        }
    }
}

#[test]
fn covers_are_sized_from_the_page_count_and_the_paper() {
    let cases = [
        ("kdp", 120, "paper = \"white\"\n[cover]", 120.0 * 0.002252, true),
        ("kdp", 78, "paper = \"cream\"\n[cover]", 78.0 * 0.0025, false),
        ("kdp", 120, "[style]\ncolour = true\n[cover]", 120.0 * 0.002347, true),
        ("lulu", 222, "[cover]", 0.56, true),
        ("lulu", 80, "[cover]", 80.0 / 444.0 + 0.06, false),
        ("ingram", 120, "[cover]\nspine = \"0.3in\"", 0.3, true),
        ("ingram", 46, "[cover]\nspine = \"0.3in\"", 0.3, false),
    ];
    for (printer, pages, more, spine, has_spine_text) in cases {
        let built = build(&book(
            printer,
            pages,
            "",
            &format!(
                "{more}\nguides = true\n[book]\ntitle = \"Amazed\"\n[matter]\ntitle_page = false"
            ),
        ));
        let document = built.document(Role::Cover);
        assert_near(page_box(document, 1, "MediaBox"), [0.0, 0.0, 12.25 + spine, 9.25]);
        assert_near(page_box(document, 1, "TrimBox"), [0.125, 0.125, 12.125 + spine, 9.125]);
        let is_turned = |one: &(String, Vec<f32>)| one.0 == "Tm" && one.1[0] == 0.0;
        assert_eq!(operations(document).iter().any(is_turned), has_spine_text, "{printer} {pages}");
        let [cover, proof] = [Role::Cover, Role::Proof].map(|role| built.render(role, 1, 1.0));
        let (across, down) =
            if printer == "lulu" { (146..404, 532..620) } else { (280..422, 554..638) };
        let mut barcode = across.flat_map(|x| down.clone().map(move |y| y * cover.width + x));
        // Lulu adds no barcode, so a white box would stay empty.
        assert_eq!(barcode.all(|at| cover.shades[at] == 255), printer != "lulu");
        assert!(cover.shades != proof.shades);
    }
}

#[test]
fn the_advice_on_page_counts_is_right() {
    for (printer, count, least) in
        [("kdp", 9, 24), ("lulu", 3, 32), ("ingram", 2, 18), ("kdp", 700, 590)]
    {
        let spec = |count: i64| {
            format!(
                "[print]\nprinter = \"{printer}\"\n[[section]]\ncount = {count}\nsize = 6\ndifficulty = \"any\""
            )
        };
        let error = try_build(&spec(count), &Assets::default()).err().unwrap();
        let words: Vec<_> = error.diagnostics().last().unwrap().message().rsplit(' ').collect();
        let way = if words[2] == "add" { 1 } else { -1 };
        let change = way * words[1].parse::<i64>().unwrap();
        assert_eq!(build(&spec(count + change)).report.files[0].pages, least);
        assert!(try_build(&spec(count + change - way), &Assets::default()).is_err());
    }
}

/// Lists what printpdf's own check of PDF/X-1a finds.
fn pdf_x_errors(bytes: &[u8]) -> Vec<String> {
    let report = printpdf::preflight_bytes(bytes, PreflightProfile::PdfX1a_2001);
    // ISO 15930-1 gives the version as "PDF/X-1:2001", and printpdf wants "PDF/X-1a:2001" there.
    let is_error = |finding: &Finding| {
        finding.severity == Severity::Error && finding.rule != "pdfx-version-mismatch"
    };
    report.findings.into_iter().filter(is_error).map(|finding| finding.message).collect()
}

#[test]
fn ingram_files_are_pdf_x_1a_clause_by_clause() {
    let more = "[style]\ntheme = \"kids\"\ncolour = true\n[[insert]]\npicture = \"dark.png\"\n[cover]\nspine = \"0.1in\"";
    let assets = Assets::default()
        .with_file("dark.png", png(1500, 20, |x, _| [0, 0, (90.0 * x) as u8, 255]));
    let built = build_with(&book("ingram", 18, "", more), &assets);
    for role in [Role::Book, Role::Cover] {
        let (document, bytes) = (built.document(role), built.bytes(role));
        assert!(
            bytes.starts_with(b"%PDF-1.3") && bytes.windows(6).any(|found| found == b"\nxref\n")
        );
        assert_eq!(pdf_x_errors(bytes), [""; 0]);
        assert_ne!(pdf_x_errors(build("[[section]]\ncount = 1").bytes(Role::Book)), [""; 0]);
        assert!(document.trailer.has(b"ID") && !document.trailer.has(b"Encrypt"));
        let info = document
            .get_dictionary(document.trailer.get(b"Info").unwrap().as_reference().unwrap())
            .unwrap();
        let text = |entry: &lopdf::Dictionary, key: &str| {
            lopdf::decode_text_string(entry.get(key.as_bytes()).unwrap()).unwrap()
        };
        assert_eq!(
            [text(info, "GTS_PDFXVersion"), text(info, "GTS_PDFXConformance")],
            ["PDF/X-1:2001", "PDF/X-1a:2001"]
        );
        assert!(["Title", "CreationDate", "ModDate"].iter().all(|key| !text(info, key).is_empty()));
        assert_eq!(info.get(b"Trapped").unwrap().as_name().unwrap(), b"False");
        let [intent] =
            &document.catalog().unwrap().get(b"OutputIntents").unwrap().as_array().unwrap()[..]
        else {
            panic!()
        };
        let intent = intent.as_dict().unwrap();
        assert_eq!(intent.get(b"S").unwrap().as_name().unwrap(), b"GTS_PDFX");
        assert!(
            text(intent, "OutputConditionIdentifier") == "CGATS TR 001"
                && intent.has(b"RegistryName")
        );
        assert!(
            document.page_iter().all(|page| document.get_dictionary(page).unwrap().has(b"TrimBox"))
        );
        for object in document.objects.values() {
            let Ok(entry) = object.as_dict().or(object.as_stream().map(|stream| &stream.dict))
            else {
                continue;
            };
            assert!(
                ["Annots", "SMask", "Group", "ExtGState", "Outlines", "ArtBox"]
                    .iter()
                    .all(|key| !entry.has(key.as_bytes()))
            );
            assert_eq!(entry.has(b"FontName"), entry.has(b"FontFile2") || entry.has(b"FontFile3"));
            if let Ok(space) = entry.get(b"ColorSpace") {
                assert_eq!(space.as_name().unwrap(), b"DeviceCMYK");
                let inks = object.as_stream().unwrap().decompressed_content().unwrap();
                assert!(inks.chunks(4).all(|pixel| {
                    pixel.iter().map(|&ink| f64::from(ink)).sum::<f64>() <= 2.4 * 255.0
                }));
            }
        }
        let operations = operations(document);
        assert!(
            operations.iter().any(|one| one.0 == "k")
                && operations.iter().any(|one| *one == ("g".into(), vec![0.0]))
        );
        for (operator, inks) in operations {
            assert!(!["rg", "RG", "cs", "CS", "gs"].contains(&operator.as_str()));
            assert!(!operator.eq_ignore_ascii_case("k") || inks.iter().sum::<f32>() <= 2.4);
        }
    }
    assert_eq!(built.render(Role::Book, built.report.files[0].pages, 0.5).ink(), None);
}

/// Prints the sheets on both sides, folds the stack, and reads the page numbers from front to back.
#[test]
fn a_folded_booklet_reads_in_order() {
    for (flip, size, turns_about_fold) in
        [("short", "a5", true), ("long", "a5", false), ("long", "3x9in", true)]
    {
        let built = build(&format!(
            "[page]\nsize = \"{size}\"\n[print]\nbooklet = true\nflip = \"{flip}\"\n[solutions]\nplace = \"none\"\n[[section]]\ncount = 10\nsize = 5"
        ));
        let sides = built.report.files[0].pages;
        let [_, _, width, height] = page_box(built.document(Role::Book), 1, "MediaBox");
        // Each side's left and right half as the reader sees it, with the sheet the right way up.
        let mut halves = vec![[0; 2]; sides];
        for puzzle in &built.report.puzzles {
            let (place, is_turned) =
                (&puzzle.puzzle, puzzle.puzzle.page % 2 == 0 && !turns_about_fold);
            let label = format!("Maze {}", puzzle.number);
            assert!(built.text(Role::Book, place.page).lines().any(|line| line.trim() == label));
            assert_eq!(place.start[1] > place.finish[1], is_turned);
            let picture = built.render(Role::Book, place.page, 2.0);
            assert!(
                picture.shades[(place.bounds[1] + place.bounds[3]) as usize * picture.width
                    + (2.0 * place.bounds[0]) as usize]
                    < 99
            );
            assert!(place.bounds[3] < height);
            halves[place.page - 1][usize::from((place.start[0] > width / 2.0) != is_turned)] =
                puzzle.number;
        }
        let inward = halves.chunks(2).flat_map(|sheet| [sheet[0][1], sheet[1][0]]);
        let outward = halves.chunks(2).rev().flat_map(|sheet| [sheet[1][1], sheet[0][0]]);
        assert_eq!(
            Vec::from_iter(inward.chain(outward)),
            [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 0, 0],
            "{flip} {size}"
        );
    }
}

#[test]
fn single_sided_leaves_each_puzzle_an_empty_back_and_parts_open_on_the_right() {
    let built = build(
        "[book]\ntitle = \"A\"\n[page]\nsingle_sided = true\n[print]\nprinter = \"kdp\"\n[matter]\nsection_openers = true\n[[section]]\ncount = 6\n[[section]]\ncount = 6",
    );
    for page in built.report.puzzles.iter().map(|puzzle| puzzle.puzzle.page) {
        assert!(page % 2 == 1 && built.render(Role::Book, page + 1, 0.5).ink().is_none());
    }
    assert!(
        built.text(Role::Book, 3).contains("Part 1")
            && built.text(Role::Book, 17).contains("Part 2")
    );
}

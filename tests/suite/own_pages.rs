//! Text that flows, Markdown, QR codes, pages among the puzzles, and frames.

use puzzlebook::{Assets, Role};

use crate::page_text::labels;
use crate::support::{Built, build, build_with, fingerprints, png, try_build};

const PUZZLES: &str = "[[section]]\ncount = 4\nsize = 6\n";

fn with_markdown(text: &[u8]) -> Result<Built, puzzlebook::Error> {
    let spec =
        format!("[page]\nsize = \"a5\"\n[[insert]]\nmarkdown = {{ file = \"a.md\" }}\n{PUZZLES}");
    try_build(&spec, &Assets::default().with_file("a.md", text))
}

#[test]
fn a_long_text_flows_whole_and_at_reading_size() {
    let words = Vec::from_iter((0..1500).map(|at| format!("w{at}")));
    let built = build(&format!(
        "[page]\nsize = \"6x9in\"\nnumbers = false\n[style]\ntheme = \"elegant\"\n[[insert]]\ntext = \"{}\"\n{PUZZLES}",
        words.join(" ")
    ));
    let document = built.document(Role::Book);
    let pages = 1..built.report.puzzles[0].puzzle.page;
    assert!(pages.len() > 2);
    let lines: Vec<_> = pages.flat_map(|page| labels(document, page)).collect();
    assert!(lines.iter().all(|line| line.size >= 11.0));
    assert!(lines.iter().flat_map(|line| line.text.split(' ')).eq(&words));
}

#[test]
fn no_heading_is_left_at_the_foot_of_a_page() {
    let text =
        String::from_iter((0..60).map(|at| {
            format!("## Heading\n\n{}\n\n", "Some words here. ".repeat(1 + at * 7 % 23))
        }));
    let built = with_markdown(text.as_bytes()).unwrap();
    let document = built.document(Role::Book);
    assert!(built.report.puzzles[0].puzzle.page > 10);
    for page in 1..built.report.puzzles[0].puzzle.page {
        let lines = labels(document, page);
        assert_ne!(lines[lines.len() - 2].text, "Heading", "page {page}");
    }
}

#[test]
fn markdown_prints_no_marks_however_it_is_saved() {
    let clean = "# Hello\n\nBe **bold** and *kind*, [here](https://example.org).\n\n3. one\n4. two\n\n- café\n";
    let text = |saved: &[u8]| with_markdown(saved).unwrap().text(Role::Book, 1);
    let printed = text(clean.as_bytes());
    assert!(!printed.contains(['#', '*', '[', '-']), "{printed}");
    assert!(
        ["Hello", "bold", "(https://example.org)", "4.", "•", "café"]
            .iter()
            .all(|part| printed.contains(part))
    );
    let wide = "\u{feff}".encode_utf16().chain(clean.encode_utf16()).flat_map(u16::to_le_bytes);
    assert_eq!(text(&Vec::from_iter(wide)), printed);
    let indented = String::from_iter(clean.lines().map(|line| format!("    {line}\n")));
    for saved in [
        format!("\u{feff}{}", clean.replace('\n', "\r\n")),
        clean.replace("é", "e\u{301}"),
        indented,
        clean.replace('\n', "\r"),
    ] {
        assert_eq!(text(saved.as_bytes()), printed, "{saved:?}");
    }
}

#[test]
fn markdown_that_cannot_be_printed_is_named_with_its_line() {
    for (text, cause) in [
        ("Hi\n\n| a | b |\n|---|---|\n| 1 | 2 |", "line 3 of a.md: a table"),
        ("Hi\n\n```\ncode\n```", "line 3 of a.md: a code block"),
        ("a <b>c</b>", "HTML"),
        ("~~no~~", "strikethrough"),
        (&format!("{} deep", ">".repeat(5000)), "nested"),
        ("![](lost.png)", "lost.png"),
        (&"a ".repeat(50_001), "100000 characters"),
    ] {
        let fault = with_markdown(text.as_bytes()).err().unwrap().to_string();
        assert!(fault.contains(cause), "{fault}");
    }
}

/// The first release printed any blurb as it was typed.
#[test]
fn a_blurb_that_is_no_markdown_still_builds() {
    let built = build(&format!("{PUZZLES}[cover]\nblurb = \"For <Robin>\\nfrom us\""));
    assert!(built.text(Role::Cover, 1).contains("<Robin>"));
    assert!(built.report.warnings[0].to_string().contains("HTML"));
}

#[test]
fn a_qr_code_is_read_from_the_page() {
    for (address, width) in
        [("https://example.org/review", ""), ("https://example.org/é?a=1&b=2", "width = \"0.8in\"")]
    {
        let picture = build(&format!(
            "[[insert]]\ntext = \"Scan me\"\nqr = \"{address}\"\n{width}\n{PUZZLES}"
        ))
        .render(Role::Book, 1, 2.5);
        let shade = |x, y| picture.shades[y * picture.width + x];
        let mut image = rqrr::PreparedImage::prepare_from_greyscale(
            picture.width,
            picture.shades.len() / picture.width,
            shade,
        );
        assert_eq!(image.detect_grids()[0].decode().unwrap().1, address.replace('é', "%C3%A9"));
    }
}

#[test]
fn a_picture_stands_after_its_puzzle_at_its_width_and_in_the_contents() {
    let assets = Assets::default().with_file("a.png", png(875, 1125, |_, _| [0, 0, 0, 255]));
    let spec = |keys: &str| {
        format!(
            "[print]\nbleed = true\n[page]\nnumbers = false\n[matter]\ncontents = true\n[[insert]]\npicture = \"a.png\"\n{keys}\n{PUZZLES}"
        )
    };
    let whole = build_with(
        &spec("title = \"Colour me\"\nwidth = \"page\"\nplace = { after = 2 }"),
        &assets,
    );
    assert_eq!(
        Vec::from_iter(whole.report.puzzles.iter().map(|one| one.puzzle.page)),
        [2, 3, 5, 6]
    );
    assert_eq!(whole.render(Role::Book, 4, 1.0).ink(), Some([0.0, 0.0, 621.0, 810.0]));
    let contents = whole.text(Role::Book, 1);
    assert!(contents.contains("4 \nColour me"), "{contents}");
    assert_eq!(fingerprints(&whole.report), fingerprints(&build(PUZZLES).report));

    let [left, _, right, _] =
        build_with(&spec("width = \"2in\""), &assets).render(Role::Book, 2, 2.0).ink().unwrap();
    assert!((right - left - 144.0).abs() <= 1.0);
    for (keys, cause) in
        [("place = { after = 5 }", "no maze 5"), ("width = \"9in\"", "does not fit")]
    {
        assert!(try_build(&spec(keys), &assets).err().unwrap().to_string().contains(cause));
    }
}

#[test]
fn frames_keep_the_puzzles_and_pass_the_printers_checks() {
    let spec = |frame: &str| {
        format!(
            "[page]\nsize = \"6x9in\"\n{frame}\n[print]\nprinter = \"kdp\"\n[[section]]\ncount = 24\nsize = 6"
        )
    };
    let plain = build(&spec(""));
    for name in "snow stars hearts christmas halloween easter birthday dinosaurs sea space vehicles"
        .split(' ')
    {
        let framed = build(&spec(&format!("frame = \"{name}\"")));
        assert_eq!(fingerprints(&framed.report), fingerprints(&plain.report));
        // A column of bare paper parts the frame from the puzzle.
        let [left, top, _, foot] = framed.report.puzzles[0].puzzle.bounds;
        let picture = framed.render(Role::Book, 1, 1.0);
        let beside = left as usize - 5;
        let is_bare = |x: usize| {
            (top as usize..foot as usize).all(|y| picture.shades[y * picture.width + x] == 255)
        };
        assert!(is_bare(beside) && !(0..beside).all(is_bare), "{name}");
    }
}

#[test]
fn a_puzzle_stays_inside_the_users_own_frame() {
    let spec = format!("[page]\nframe = \"a.png\"\n{PUZZLES}");
    let border = |left: f64| {
        let is_ink = move |x: f64, y: f64| x < left || x > 0.95 || !(0.05..0.95).contains(&y);
        Assets::default()
            .with_file("a.png", png(850, 1100, |x, y| [0, 0, 0, 255 * u8::from(is_ink(x, y))]))
    };
    let built = build_with(&spec, &border(0.3));
    let [left, _, right, _] = built.render(Role::Book, 1, 1.0).ink().unwrap();
    assert!(built.report.puzzles[0].puzzle.bounds[0] > left + 0.3 * (right - left));
    assert!(try_build(&spec, &border(0.6)).err().unwrap().to_string().contains("too little room"));
}

#[test]
fn short_lines_keep_their_breaks_and_wrapped_ones_do_not() {
    let lines = |text: &str| {
        let built = crate::support::build(&format!(
            "[[insert]]\nmarkdown = {text:?}\n[[section]]\ncount = 1"
        ));
        let labels = crate::page_text::labels(built.document(Role::Book), 1);
        let baseline =
            |word| labels.iter().find(|label| label.text.contains(word)).unwrap().baseline;
        if baseline("love") == baseline("Tom") { 1 } else { 2 }
    };
    assert_eq!(lines("With all our love,\nTom"), 2);
    assert_eq!(lines("It is with all of our very best wishes, as ever, and our love\nTom"), 1);
}

//! What users are told when something is wrong, and what is forgiven.

use puzzlebook::{Assets, Book};

use crate::support::{build, build_with, fingerprints, png, root, try_build};

fn assets() -> Assets {
    let font = std::fs::read(root().join("fonts/Quicksand-Bold.ttf")).unwrap();
    let table = |tag: &[u8]| font.windows(4).position(|found| found == tag).unwrap();
    let (mut variable, mut restricted) = (font.clone(), font.clone());
    variable[table(b"gasp")..][..4].copy_from_slice(b"fvar");
    let os2 = u32::from_be_bytes(font[table(b"OS/2") + 8..][..4].try_into().unwrap());
    restricted[os2 as usize + 9] = 2;
    let svg = |body: &str| format!("<svg xmlns=\"http://www.w3.org/2000/svg\">{body}</svg>");
    let doubling = (1..30).map(|at| {
        format!("<g id=\"g{at}\"><use href=\"#g{0}\"/><use href=\"#g{0}\"/></g>", at - 1)
    });
    let mut huge = Vec::new();
    drop(png::Encoder::new(&mut huge, 30_000, 30_000).write_header());
    Assets::default()
        .with_file("variable.ttf", variable)
        .with_file("restricted.ttf", restricted)
        .with_file("cut.ttf", &font[..5000])
        .with_file("blank.txt", " . .\n")
        .with_file("white.png", png(9, 9, |_, _| [255; 4]))
        .with_file("small.png", png(40, 40, |x, _| [(255.0 * x) as u8, 0, 0, 255]))
        .with_file("huge.png", huge)
        .with_file("text.png", "not a picture")
        .with_file("line.svg", svg("<path d=\"M0 0L100 100\" stroke=\"#000\"/>"))
        .with_file("deep.svg", svg(&("<g>".repeat(50_000) + &"</g>".repeat(50_000))))
        .with_file(
            "bomb.svg",
            svg(&format!(
                "<rect id=\"g0\" width=\"1\" height=\"1\"/>{}",
                String::from_iter(doubling)
            )),
        )
        .with_file(
            "link.svg",
            svg(&format!(
                "<image href=\"{}\" width=\"9\" height=\"9\"/>",
                root().join("templates/shapes/star.svg").display()
            )),
        )
        .with_file("theme.toml", "heading_font = \"andika\"\nbody_fnot = \"andika\"")
        .with_file("latin.csv", b"Name\nJos\xe9\n".as_slice())
        .with_file("two.csv", "Berg,Zoe\nWit,Tom\n")
}

#[test]
fn messages() {
    let cases = [
        (
            "many_at_once",
            "[book]\ntitel = \"A\"\nauthor = “B”\n[page]\nsize = \"leter\"\ncount = 3\n[[section]]\ncount = 0\nalgorithm = \"prims\"\n[[section]]\ncount = \"ten\"\nsize = \"1x9\"\nbraid = 2\n[solutions]\nper_page = 3",
        ),
        ("newer_format", "format = 3\n[future]"),
        ("no_room", "[page]\nmargin = \"4in\""),
        ("too_fine", "[[section]]\ncount = -1\n[[section]]\ncount = 2\nsize = \"400x400\""),
        ("limits", "[[section]]\ncount = 20001\n[[section]]\nsize = \"2000x1001\""),
        ("missing_character", "[book]\ntitle = \"迷路\""),
        ("reroll", "[[section]]\ncount = 10\n[[section]]\ncount = 5\nreroll = [12]"),
        (
            "fonts",
            "[style]\nfont = \"variable.ttf\"\nheading_font = \"restricted.ttf\"\n[[section]]\nshape = [{ text = \"A\", font = \"cut.ttf\" }, { text = \"A\", font = \"gone.ttf\" }]",
        ),
        (
            "shapes",
            "[[section]]\nshape = [\n\"blank.txt\",\n\"white.png\",\n\"huge.png\",\n\"text.png\",\n\"deep.svg\",\n\"bomb.svg\",\n\"link.svg\",\n\"hart\"]",
        ),
        (
            "shape_lost",
            "[[section]]\ncount = 1\nsize = 10\nshape = { text = \"ELEPHANT\" }\n[[section]]\ncount = 1\nsize = 9\nshape = \"line.svg\"",
        ),
        ("theme", "[style]\ntheme = \"theme.toml\""),
        ("trail", "[[section]]\ncount = 1\nsize = \"3x3\"\ntrail = { word = \"ELEPHANT\" }"),
        (
            "kdp_short",
            "[print]\nprinter = \"kdp\"\n[[section]]\ncount = 14\n[solutions]\nper_page = 4",
        ),
        (
            "kdp_rules",
            "[page]\nsize = \"9x12in\"\nmargin = { inside = \"0.3in\" }\n[print]\nprinter = \"kdp\"\npaper = \"creem\"",
        ),
        ("kdp_picture", "[print]\nprinter = \"kdp\"\n[[insert]]\npicture = \"small.png\""),
        ("ingram_spine", "[print]\nprinter = \"ingram\"\n[cover]"),
        ("roster_encoding", "[worksheet]\nroster = \"latin.csv\""),
        ("roster_column", "[worksheet]\nroster = \"two.csv\""),
    ];
    let assets = assets();
    for (name, spec) in cases {
        insta::assert_snapshot!(
            name,
            try_build(spec, &assets).err().unwrap_or_else(|| panic!("{name} was built"))
        );
    }
}

#[test]
fn specs_are_read_as_people_type_and_save_them() {
    let clean = build(
        "[page]\nsize = \"a4\"\n[[section]]\ncount = 2\nsize = \"10x13\"\nalgorithm = \"hunt-and-kill\"\n",
    );
    let typed = "\u{feff}[Page]\r\nSize = \" A4 \"\r\n\r\n[section]\rCOUNT = 2\nsize = \"10 × 13\"\r\nalgorithm = \"Hunt and Kill\"";
    assert_eq!(build(typed).files, clean.files);
    let utf16: Vec<_> = typed.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let book = Book::parse("book.toml", utf16, &Assets::default()).unwrap();
    assert_eq!(
        fingerprints(&book.build(&Default::default()).unwrap().report("")),
        fingerprints(&clean.report)
    );
}

#[test]
fn masks_are_read_as_people_type_and_save_them() {
    let masks = [
        "######\n##..##\n##..##\n######",
        "\r\n   XXXXXX  \r\n   XX  XX\r\n   XX  XX\r\n   XXXXXX\r\n\r\n",
        "111111\r110011\r110011\r111111\r",
        "x;x;x;x;x;x\nx;x;;;x;x\nx;x;;;x;x\nx;x;x;x;x;x\n",
    ];
    let maze = |mask| {
        let assets = Assets::default().with_file("m.txt", mask);
        fingerprints(
            &build_with("[[section]]\ncount = 1\nshape = { file = \"m.txt\" }", &assets).report,
        )
    };
    assert!(masks.iter().all(|&mask| maze(mask) == maze(masks[0])));
}

#[test]
fn a_long_thin_shape_on_rings_counts_all_the_rings() {
    let assets = Assets::default().with_file("rod.txt", "#\n".repeat(300));
    let spec = "[page]\nsize = \"200x200in\"\n[[section]]\ncount = 1\ngrid = \"circle\"\nsize = 20\nshape = \"rod.txt\"";
    assert_eq!(Book::parse("", spec, &assets).unwrap_err().diagnostics()[0].code(), "limit");
}

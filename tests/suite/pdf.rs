//! What is in the saved files, and in exported pictures.

use puzzlebook::{Assets, Book, Export, Format, Options, Role};

use crate::support::{build, build_with, operations, png, root};

#[test]
fn an_empty_spec_is_a_book_of_twenty_and_the_same_bytes_each_time() {
    let built = build("");
    assert_eq!((built.report.puzzles.len(), built.report.warnings.len()), (20, 0));
    assert_eq!(built.files, build("").files);
    assert_ne!(built.files, build("[book]\nseed = 2").files);
}

#[test]
fn solutions_stand_where_they_are_asked_and_puzzles_say_where() {
    let places = |keys: &str| {
        let built = build(&format!("[[section]]\ncount = 5\nper_page = 2\n[solutions]\n{keys}"));
        let pages = built.report.puzzles.iter().map(|puzzle| {
            let Some(solution) = &puzzle.solution else { return (puzzle.puzzle.page, 0) };
            assert!(
                built
                    .text(solution.file, solution.page)
                    .contains(&format!("Solution {}", puzzle.number))
            );
            assert!(
                built
                    .text(Role::Book, puzzle.puzzle.page)
                    .contains(&format!("page {}", solution.page))
            );
            (puzzle.puzzle.page, solution.page)
        });
        (Vec::from_iter(pages), built.files.len())
    };
    assert_eq!(places("per_page = 4"), (vec![(1, 4), (1, 4), (2, 4), (2, 5), (3, 5)], 1));
    assert_eq!(places("place = \"next\""), (vec![(1, 2), (1, 2), (3, 4), (3, 4), (5, 6)], 1));
    assert_eq!(
        places("place = \"separate\"\nper_page = 9"),
        (vec![(1, 1), (1, 1), (2, 1), (2, 1), (3, 1)], 2)
    );
    assert_eq!(places("place = \"none\""), (vec![(1, 0), (1, 0), (2, 0), (2, 0), (3, 0)], 1));
    let solution_pages = |size: u32| {
        build(&format!("[[section]]\ncount = 18\nsize = {size}\ndifficulty = \"any\"")).report.files
            [0]
        .pages
            - 18
    };
    assert_eq!([10, 46, 80].map(solution_pages), [2, 5, 18]);
}

#[test]
fn text_stays_text_in_pages_and_metadata() {
    let title = "Λαβύρινθοι (лабиринт) \\ <office> Été";
    let built =
        build(&format!("[book]\ntitle = '{title}'\nauthor = 'A) >> B'\n[[section]]\ncount = 1"));
    let squeezed = |text: &str| text.replace(char::is_whitespace, "");
    assert!(squeezed(&built.text(Role::Book, 1)).contains(&squeezed(title)));
    let document = built.document(Role::Book);
    let info = document
        .get_dictionary(document.trailer.get(b"Info").unwrap().as_reference().unwrap())
        .unwrap();
    let entry = |key: &[u8]| lopdf::decode_text_string(info.get(key).unwrap()).unwrap();
    assert_eq!([entry(b"Title"), entry(b"Author")], [title, "A) >> B"]);
    assert!(entry(b"CreationDate").starts_with("D:20270115") && !info.has(b"GTS_PDFXVersion"));
}

#[test]
fn fonts_are_subset_kerned_and_fall_back_by_character() {
    let font = std::fs::read(root().join("fonts/EBGaramond12-Regular.otf")).unwrap();
    let spec = "[book]\ntitle = \"AVATAR ₿\"\n[style]\nfont = \"mine.otf\"\n[[section]]\ncount = 1";
    let built = build_with(spec, &Assets::default().with_file("mine.otf", font));
    let document = built.document(Role::Book);
    let descriptors = document
        .objects
        .values()
        .filter_map(|object| object.as_dict().ok())
        .filter(|entry| entry.has(b"FontName"));
    let fonts: Vec<_> = descriptors
        .map(|entry| {
            (
                entry.get(b"FontName").unwrap().as_name().unwrap()[6..].to_vec(),
                entry.has(b"FontFile3"),
            )
        })
        .collect();
    assert_eq!(
        fonts,
        [(b"+EBGaramond12-Regular".to_vec(), true), (b"+NotoSans-Bold".to_vec(), false)]
    );
    assert!(built.bytes(Role::Book).len() < 20_000);
    let content = document.get_and_decode_page_content(document.get_pages()[&1]).unwrap();
    let title = content.operations.iter().find(|one| one.operator == "TJ").unwrap().operands[0]
        .as_array()
        .unwrap();
    assert!(title[1].as_float().unwrap() > 50.0, "V is drawn toward A");
}

#[test]
fn only_a_screen_gets_links_and_bookmarks() {
    for (printer, is_linked) in [("screen", true), ("home", false)] {
        let built = build(&format!("[print]\nprinter = \"{printer}\"\n[[section]]\ncount = 3"));
        let document = built.document(Role::Book);
        let pages = document.get_pages();
        let targets = document.get_page_annotations(pages[&2]).unwrap_or_default().into_iter();
        let targets = targets.map(|link| {
            let border = link.get(b"Border").unwrap().as_array().unwrap();
            assert_eq!(border[2].as_float().unwrap(), 0.0);
            let action = link.get(b"A").unwrap().as_dict().unwrap();
            action.get(b"D").unwrap().as_array().unwrap()[0].as_reference().unwrap()
        });
        assert_eq!(Vec::from_iter(targets), Vec::from_iter(is_linked.then_some(pages[&4])));
        assert_eq!(document.catalog().unwrap().has(b"Outlines"), is_linked);
        assert!(document.catalog().unwrap().get(b"PageMode").unwrap().as_name().is_ok());
    }
}

#[test]
fn a_black_and_white_book_holds_only_grey_with_users_pictures_too() {
    let assets = Assets::default()
        .with_file("a.png", png(400, 400, |x, y| [(255.0 * x) as u8, 40, 200, (255.0 * y) as u8]))
        .with_file(
            "b.svg",
            "<svg xmlns='http://www.w3.org/2000/svg'><circle r='9' fill='red' opacity='.5'/></svg>",
        );
    for colour in [false, true] {
        let spec = format!(
            "[style]\ntheme = \"kids\"\ncolour = {colour}\npictures = [{{ start = \"a.png\", finish = \"b.svg\", prompt = \"Go\" }}]"
        );
        let built = build_with(&spec, &assets);
        let has = |word: &str| {
            built.bytes(Role::Book).windows(word.len()).any(|found| found == word.as_bytes())
        };
        assert_eq!((has("DeviceRGB"), has("DeviceGray"), has("SMask")), (colour, !colour, false));
        assert_eq!(operations(built.document(Role::Book)).iter().any(|one| one.0 == "rg"), colour);
    }
}

#[test]
fn a_failing_writer_is_an_error() {
    let book = Book::parse("", "", &Assets::default()).unwrap();
    let error = book
        .build(&Options::default())
        .unwrap()
        .write_pdf(Role::Book, &mut [0; 2000][..])
        .unwrap_err();
    assert_eq!(error.diagnostics()[0].code(), "write");
}

#[test]
fn exports_show_what_the_pdf_shows() {
    let spec = "[book]\ntitle = \"<b> & co\"\n[page]\nsize = \"a5\"\n[style]\ntheme = \"kids\"\n[[section]]\ncount = 2\ngrid = \"circle\"";
    let (built, book) = (build(spec), Book::parse("", spec, &Assets::default()).unwrap());
    let edition = book.build(&Options::default()).unwrap();
    let export = |what, format| Vec::from_iter(edition.export(what, format).map(Result::unwrap));
    let difference = |file: &[u8], page: usize| {
        let mut reader = png::Decoder::new(std::io::Cursor::new(file)).read_info().unwrap();
        let mut shades = vec![0; reader.output_buffer_size().unwrap()];
        let width = reader.next_frame(&mut shades).unwrap().width as usize;
        let pdf = built.render(Role::Book, page, 2.0);
        let rows = shades.chunks(width).zip(pdf.shades.chunks(pdf.width));
        rows.flat_map(|(a, b)| a.iter().zip(b)).filter(|(a, b)| a.abs_diff(**b) > 128).count()
    };
    let pages = export(Export::Pages, Format::Png(144));
    assert_eq!(pages.len(), built.report.files[0].pages);
    let differences =
        Vec::from_iter((1..).zip(&pages).map(|(page, file)| difference(&file.1, page)));
    // Not the title page: the two renderers space its dashes differently.
    assert!(differences[1..].iter().all(|&pixels| pixels < 200), "{differences:?}");
    assert!(difference(&pages[1].1, 3) > 5000);
    for (name, file) in [Export::Pages, Export::Puzzles, Export::Sheet]
        .into_iter()
        .flat_map(|what| export(what, Format::Svg))
    {
        let text = String::from_utf8(file).unwrap();
        let tree = usvg::roxmltree::Document::parse(&text).unwrap();
        assert!(
            tree.descendants()
                .all(|node| ["", "svg", "g", "path"].contains(&node.tag_name().name())),
            "{name}"
        );
        assert!(
            !name.starts_with("page") || tree.root_element().attribute("width") == Some("148mm")
        );
    }
}

/// Needs Debian's fonts-noto-core and fonts-wqy-microhei, which `.ci/run` installs.
#[test]
#[ignore = "needs system fonts"]
fn scripts_that_join_reorder_or_have_no_spaces() {
    let glyphs = |font: &str, title: &str| {
        let assets = Assets::in_folder("/usr/share/fonts/truetype");
        let built = build_with(
            &format!(
                "[book]\ntitle = \"{title}\"\n[style]\nfont = \"{font}\"\n[[section]]\ncount = 1"
            ),
            &assets,
        );
        let document = built.document(Role::Book);
        let content =
            document.get_and_decode_page_content(document.get_pages()[&1]).unwrap().operations;
        let shown = content
            .iter()
            .filter(|one| one.operator == "TJ")
            .flat_map(|one| one.operands[0].as_array().unwrap());
        let codes: Vec<_> =
            shown.filter_map(|part| part.as_str().ok().map(<[u8]>::to_vec)).collect();
        let count = |operator: &str| content.iter().filter(|one| one.operator == operator).count();
        (codes, count("BT"), count("BDC"), built.text(Role::Book, 1))
    };
    // One letter three times takes its final, middle and initial forms.
    let (codes, ..) = glyphs("noto/NotoNaskhArabic-Regular.ttf", "ععع");
    assert!(codes[0] != codes[1] && codes[1] != codes[2] && codes[0] != codes[2]);
    assert!(glyphs("noto/NotoSansHebrew-Regular.ttf", "אבג 12").3.starts_with("12"));
    assert_eq!(glyphs("noto/NotoSansDevanagari-Regular.ttf", "कि").2, 1);
    assert!(glyphs("wqy/wqy-microhei.ttc", &"聪明孩子的迷宫".repeat(3)).1 >= 2);
}

//! Every spec that users are shown builds.

use puzzlebook::{Assets, Book, Starter};

use crate::support::{build_with, files_in, png, root};

const SEEDS: u64 = 6;

fn read(path: impl AsRef<std::path::Path>) -> String {
    std::fs::read_to_string(root().join(path)).unwrap()
}

fn assets() -> Assets {
    Assets::in_folder(root().join("templates/books"))
        .with_file(
            "fonts/MyFont.ttf",
            std::fs::read(root().join("fonts/Andika-Regular.ttf")).unwrap(),
        )
        .with_file("cat.svg", read("templates/shapes/cat.svg"))
        .with_file("logo.png", png(2400, 600, |x, _| [(200.0 * x) as u8, 0, 0, 255]))
        .with_file("spanish.csv", "Spanish,English\nperro,dog\ncerdo,pig\nconejo,rabbit")
        .with_file("groups.csv", "Name,Group\nAda,Red\nBen,Blue")
        .with_file("weeks.csv", "Week,Group,Word\n2,Red,cat\n2,Red,dog\n2,Blue,horse\n2,Blue,sheep")
        .with_file("quiz.csv", "1 + 1?,3,2,1,2\n2 + 1?,3,2,1,1\n3 - 2?,2,3,1,3")
        .with_file("theme.toml", Starter::themes()[0].text(0))
}

fn assert_builds_cleanly(spec: &str) {
    let warnings = build_with(spec, &assets()).report.warnings;
    assert!(warnings.is_empty(), "{spec}\n{}", warnings[0]);
}

#[test]
fn templates_build_without_a_warning() {
    for (seed, starter) in (0..SEEDS).cycle().zip(Starter::books()) {
        assert!(starter.text(77).contains("\nseed = 77\n"));
        assert_builds_cleanly(&starter.text(seed));
    }
}

#[test]
#[ignore = "takes minutes; run with `cargo soak`"]
fn soak_templates_with_many_seeds() {
    for starter in Starter::books() {
        (0..SEEDS).for_each(|seed| assert_builds_cleanly(&starter.text(seed)));
    }
}

#[test]
fn the_manual_shows_what_check_says_of_a_list() {
    let list =
        "Year 3 spellings\nWeek,Word\n1,friend\n1,school\n1,house\n2,I\n2,water\n2,plant\n2,chair";
    let assets = Assets::default().with_file("spellings.csv", list);
    let spec = "[[section]]\nkind = \"wordsearch\"\nwords.file = \"spellings.csv\"";
    let said = Book::lists("book.toml", spec, &assets)[0].to_string();
    assert!(read("docs/lists.md").contains(&said), "{said}");
}

#[test]
fn examples_and_specs_in_the_docs_build() {
    let pages = files_in("docs", "md").into_iter().chain([root().join("README.md")]).map(read);
    let blocks = |page: String| {
        Vec::from_iter(
            page.split("```toml\n")
                .skip(1)
                .map(|rest| rest.split("```").next().unwrap().to_owned()),
        )
    };
    let specs: Vec<_> =
        pages.flat_map(blocks).chain(files_in("examples", "toml").into_iter().map(read)).collect();
    assert!(specs.len() >= 8);
    specs.iter().for_each(|spec| assert_builds_cleanly(spec));
}

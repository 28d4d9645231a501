//! The files and crates that decide puzzles. No few specs could meet every word, outline and glyph,
//! so the files themselves are held, as each spec format sees them.

use std::fs;
use std::path::{Path, PathBuf};

use crate::support::{checksum, files_in, files_under, record, root};

const NEWEST_FORMAT: u32 = 2;
/// No puzzle depends on the files in these folders. Every other file needs a checksum.
const FREE_FOLDERS: [&str; 6] = ["books", "icons", "languages", "phrases", "printers", "themes"];

fn data_files() -> Vec<PathBuf> {
    let is_free = |path: &PathBuf| {
        let folder = root().join("templates");
        path.ends_with("README.md")
            || FREE_FOLDERS.iter().any(|free| path.starts_with(folder.join(free)))
    };
    let templates = files_under("templates").into_iter().filter(|path| !is_free(path));
    templates.chain(files_in("fonts", "ttf")).chain(files_in("fonts", "otf")).collect()
}

/// Returns a line without its marks, if the format has it.
pub fn unmarked(line: &str, format: u32) -> Option<&str> {
    let mark =
        |name: &str| line.split_once(&format!("{{{name} "))?.1.split('}').next()?.parse().ok();
    let formats = mark("since").unwrap_or(1)..=mark("until").unwrap_or(u32::MAX);
    let first_mark = [" {since ", " {until "].iter().filter_map(|mark| line.find(mark)).min();
    formats.contains(&format).then(|| &line[..first_mark.unwrap_or(line.len())])
}

/// Returns the lines of a list that a format can reach. A spec may name a topic that its format has
/// dropped, so such a topic still counts, as its last format had it.
fn as_of(format: u32, text: &str) -> Vec<&str> {
    let mut lines = Vec::new();
    let mut topic_format = Some(format);
    for line in text.lines().filter(|line| !line.starts_with('#')) {
        if line.starts_with('[') {
            topic_format = (1..=format).rev().find(|&format| unmarked(line, format).is_some());
        }
        lines.extend(topic_format.and_then(|format| unmarked(line, format)));
    }
    while lines.pop_if(|line| line.is_empty()).is_some() {}
    lines
}

/// `kept` picks the part of each line of a list that counts.
fn sum_line(path: &Path, format: u32, kept: fn(&str) -> &str) -> String {
    let mut bytes = fs::read(path).unwrap();
    if path.extension().is_some_and(|extension| extension == "txt") {
        let text = String::from_utf8(bytes).unwrap();
        bytes = as_of(format, &text)
            .iter()
            .flat_map(|line| [kept(line), "\n"])
            .collect::<String>()
            .into();
    }
    let name = path.strip_prefix(root()).unwrap().to_string_lossy().replace('\\', "/");
    format!("{name} {:08x}\n", checksum(&bytes))
}

fn sums(format: u32, kept: fn(&str) -> &str) -> String {
    data_files().iter().map(|path| sum_line(path, format, kept)).collect()
}

fn assert_all_kept(then: &str, now: &str) {
    for line in then.lines() {
        assert!(now.lines().any(|kept| kept == line), "changed: {line}");
    }
}

/// Titles and clues count too: a title is a key to its topic, and a longer clue can fail a build.
#[test]
fn each_format_keeps_its_data() {
    for format in 1..=NEWEST_FORMAT {
        let now = sums(format, |line| line);
        let then = record(&root().join(format!("tests/frozen/data-{format}.txt")), || now.clone());
        assert_all_kept(&then, &now);
        if format == NEWEST_FORMAT {
            assert_eq!(now, then, "a new file needs its line in data-{format}.txt");
        }
    }
    let words_alone = sums(1, |line| line.split(['|', ']']).next().unwrap());
    assert_all_kept(
        &fs::read_to_string(root().join("tests/frozen/data.txt")).unwrap(),
        &words_alone,
    );

    let too_new = format!("format = {}", NEWEST_FORMAT + 1);
    assert!(puzzlebook::Book::parse("", too_new, &Default::default()).is_err());
}

#[test]
fn a_marked_line_changes_only_its_own_formats() {
    let before = "[pets] Pets\ncat|It purrs\nbudgie|A bird\n";
    let after = "[pets] Pets\ncat|It purrs\nbudgie|A bird {until 1}\nparakeet|A bird {since 2}\n\n\
                 [soccer] Soccer {since 2}\ngoal|It wins games\n";
    assert_eq!(as_of(1, after), as_of(1, before));
    assert_eq!(as_of(2, after).len(), 6);
    assert_ne!(as_of(1, &before.replace("purrs", "purrs loudly")), as_of(1, before));
}

/// An SVG reader makes arcs, circles and turns with the platform's own trigonometry.
#[test]
fn built_in_shapes_hold_only_lines_and_curves() {
    let is_plain = |svg: &str| {
        let mut tags = svg.split('<').skip(1);
        let mut outlines = svg.split(" d=\"").skip(1).map(|rest| rest.split('"').next().unwrap());
        tags.all(|tag| ["svg ", "path ", "/svg>"].iter().any(|name| tag.starts_with(name)))
            && !svg.contains("transform")
            && !outlines.any(|outline| outline.contains(['a', 'A']))
    };
    for path in files_in("templates/shapes", "svg") {
        assert!(is_plain(&fs::read_to_string(&path).unwrap()), "{}", path.display());
    }
    assert!(!is_plain("<svg ><circle r=\"1\"/></svg>") && !is_plain("<path d=\"M0 0A1 1\"/>"));
}

/// A library user's lock file is their own, so only a pin holds a crate still for them.
#[test]
fn crates_that_decide_puzzles_are_pinned() {
    let manifest: toml::Table =
        fs::read_to_string(root().join("Cargo.toml")).unwrap().parse().unwrap();
    let deciding = "font-types harfrust i_float i_key_sort i_overlay i_shape i_tree kurbo libm \
                    read-fonts resvg skrifa svgtypes tiny-skia tiny-skia-path unicode-bidi \
                    unicode-normalization unicode-script usvg zune-jpeg";
    for name in deciding.split(' ') {
        let entry = &manifest["dependencies"][name];
        let version = entry.get("version").unwrap_or(entry).as_str().unwrap();
        assert!(version.starts_with('='), "{name}");
    }
}

//! Seeded runs over mangled input. Each must end in a book or a message, never in a panic or
//! in a puzzle that fails its proof.

use puzzlebook::Assets;
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};
use rayon::prelude::*;

use crate::lists::workbooks::{ods, xlsx};
use crate::support::{SCHEMA, files_in, kinds, pick, png, root, share_built, try_build};

const VALUES: &str = r##"0|1|-1|2|3|7|40|9223372036854775807|0.5|1.0|nan|-0.0|true|false|""|" "|"x"|"2x2"|"2x60"|"60x2"|"0in"|"1.4in"|"2x2in"|"3x9in"|"9x2.5in"|"a6"|"adult"|"2-3"|[]|[[1]]|{}|{ from = 2, to = "3x9" }|"none"|"next"|"separate"|"kdp"|"lulu"|"ingram"|"screen"|"kids"|"elegant"|"large-print"|"de"|"weave"|["circle", "organic"]|"triangle"|"octagon"|"division"|"even"|"star"|{ text = "i.j é" }|{ text = "-" }|{ word = "A" }|{ count_by = -7 }|"{name}{"|"a\nb\n\nc"|"\u200f\u0301"|"WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW"|"wordsearch"|"sudoku"|"crossword"|"beginner"|"expert"|"bold"|"full"|"quiet"|"snow"|"sea"|"hardcover"|"9780306406157"|{ ground = "#fff000" }|{ after = 1 }|"- a\n  1. **b** *c*\n# d"|2027-01-01|“a”"##;
const TABLES: &str = "book page page print style matter words section section section solutions worksheet cover insert";
const ROSTER_PARTS: &str =
    "Name|Vorname|Level|Mia|de Wit|Zoe\u{308}|easier|7|,|,|;|\t|\"|\n|\n|\r| |Jr.|\u{feff}|Class:";
const LIST_PARTS: &str = "Word|Clue|Topic|Question|Answer|otter|tree|rat|sea star|Zoe\u{308}|straße|ΘΕΑ|a|-|1. |• |7|,|,|;|\t|: |\"|\n|\n|\n|\n|\r| |\u{feff}";
const PASSAGE_PARTS: &str = "Quote|Author|Note|Source|All is well|that ends well.|Who am I?|Zoe\u{308}|ΘΕΑ|1. |7| — | - |,|,|;|\t|\"|“|”|\n|\n|\n| |\u{feff}";
const MARKDOWN_PARTS: &str = "# |## |**|*|_|- |1. |> |  |\n|\n\n|---|`|[|]|(|)|![](a.png)|[a](b)|<b>|&amp;|\\|word |é |WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW|\u{200f}|\t";
const SUDOKU_PARTS: &str = ".|0|1|9|A|,| |\n|-|+|;|\t";
const SUDOKU: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
/// Markup that a workbook may have after its rows.
const XLSX_PARTS: &str = r#"<row>|</row>|<row r="9">|<c>|<c t="s">|<c t="d">|<c t="b">|<c r="B0">|<c r="ZZZZZZZZ1">|<c s="9">|</c>|<v>1e308</v>|<v>7</v>|<v>-1</v>|<f>A1</f>|<row><c t="str"><v>ewe</v></c></row>"#;
const ODS_PARTS: &str = r#"<table:table-row>|<table:table-row table:number-rows-repeated="99999999">|</table:table-row>|<table:table-cell office:value-type="string">|<table:table-cell office:value-type="date" office:date-value="x"/>|<table:table-cell table:number-columns-repeated="999999"/>|</table:table-cell>|<text:p>ewe</text:p>|<text:s text:c="99"/>"#;
const MAKERS: [Maker; 18] = [
    odd_keys,
    template,
    roster,
    mask,
    outline,
    outline,
    picture,
    font,
    words,
    questions,
    sudoku,
    markdown,
    workbook,
    dense_words,
    passages,
    term,
    theme,
    earlier_book,
];

/// A spec and its files.
type Case = (String, Assets);
type Maker = fn(&mut ChaCha8Rng) -> Case;

fn file(name: &str, bytes: impl Into<Vec<u8>>) -> Assets {
    Assets::default().with_file(name, bytes.into())
}

fn jumble(rng: &mut ChaCha8Rng, parts: &str, most: usize) -> String {
    let parts: Vec<_> = parts.split('|').collect();
    (0..rng.random_range(0..most)).map(|_| *pick(rng, &parts)).collect()
}

fn damaged(rng: &mut ChaCha8Rng, mut bytes: Vec<u8>) -> Vec<u8> {
    let reach = *pick(rng, &[400, 4000, usize::MAX]);
    for _ in 0..rng.random_range(1..30) {
        let at = rng.random_range(0..bytes.len().min(reach));
        bytes[at] = rng.random();
    }
    bytes
}

/// Random keys of the schema with random values; those that are refused are dropped again, so
/// that odd but valid specs reach the later layers.
fn odd_keys(rng: &mut ChaCha8Rng) -> Case {
    let values: Vec<_> = VALUES.split('|').collect();
    let kind = pick(rng, SCHEMA["properties"]["section"]["items"]["allOf"].as_array().unwrap());
    let section = format!("count = 2\nkind = {}", kind["if"]["properties"]["kind"]["const"]);
    let mut tables = std::collections::BTreeMap::from([("section", vec![section])]);
    let text = |tables: &std::collections::BTreeMap<&str, Vec<String>>| {
        String::from_iter(
            tables.iter().map(|(name, lines)| format!("[{name}]\n{}\n", lines.join("\n"))),
        )
    };
    for _ in 0..150 {
        let name = *pick(rng, &Vec::from_iter(TABLES.split(' ')));
        let is_kinds_key = name == "section" && rng.random();
        let table = if is_kinds_key { &kind["then"] } else { &SCHEMA["properties"][name] };
        let keys: Vec<_> =
            table.get("items").unwrap_or(table)["properties"].as_object().unwrap().keys().collect();
        let mut tried = tables.clone();
        tried.entry(name).or_default().push(format!(
            "{} = {}",
            pick(rng, &keys),
            pick(rng, &values)
        ));
        if !text(&tried).contains("copies = 40")
            && puzzlebook::Book::parse("", text(&tried), &Assets::default()).is_ok()
        {
            tables = tried;
        }
    }
    (text(&tables), Assets::default())
}

fn template(rng: &mut ChaCha8Rng) -> Case {
    let template = std::fs::read(pick(rng, &files_in("templates/books", "toml"))).unwrap();
    (String::from_utf8_lossy(&damaged(rng, template)).into_owned(), Assets::default())
}

fn roster(rng: &mut ChaCha8Rng) -> Case {
    let spec = "[worksheet]\nroster = \"a.csv\"\n[[section]]\nshape = { text = \"{first_name}\" }";
    (spec.into(), file("a.csv", jumble(rng, ROSTER_PARTS, 40)))
}

fn shaped(rng: &mut ChaCha8Rng, name: &str) -> String {
    let grid = pick(rng, &["square", "hex", "triangle", "circle", "octagon", "organic", "weave"]);
    let size = rng.random_range(2..36);
    let keys = match rng.random_range(0..8) {
        0 => "kind = \"wordsearch\"\nshape".to_owned(),
        1 => "reveal".to_owned(),
        2 if !name.ends_with("txt") => {
            format!("kind = \"{}\"\npicture", pick(rng, &["dot-to-dot", "colouring"]))
        }
        3 if !name.ends_with("txt") => {
            format!("kind = \"{}\"\npicture", pick(rng, &["nonogram", "look-and-find"]))
        }
        _ => format!("grid = \"{grid}\"\nsize = {size}\nshape"),
    };
    format!("[[section]]\ncount = 1\n{keys} = \"{name}\"")
}

fn mask(rng: &mut ChaCha8Rng) -> Case {
    let mask = jumble(rng, "#|#|#|#|█| |.|\n", 200);
    (shaped(rng, "a.txt"), file("a.txt", mask))
}

fn outline(rng: &mut ChaCha8Rng) -> Case {
    let numbers = (0..2 * rng.random_range(3..12)).map(|_| rng.random_range(0..8).to_string());
    let points = Vec::from_iter(numbers).join(" ");
    let rule = pick(rng, &["evenodd", "nonzero"]);
    let svg = format!(
        "<svg xmlns='http://www.w3.org/2000/svg'><polygon fill-rule='{rule}' points='{points}'/></svg>"
    );
    (shaped(rng, "a.svg"), file("a.svg", svg))
}

fn picture(rng: &mut ChaCha8Rng) -> Case {
    let (name, bytes) = match rng.random_range(0..3) {
        0 => ("a.png", png(30, 20, |x, y| [0, 0, 0, (255.0 * x * y) as u8])),
        1 => ("a.svg", std::fs::read(root().join("templates/icons/bee.svg")).unwrap()),
        _ => {
            let mut jpeg = Vec::new();
            let shades: Vec<u8> = (0..=255).cycle().take(3 * 32 * 32).collect();
            let encoder = jpeg_encoder::Encoder::new(&mut jpeg, 80);
            encoder.encode(&shades, 32, 32, jpeg_encoder::ColorType::Rgb).unwrap();
            ("a.jpg", jpeg)
        }
    };
    let key = pick(rng, &["[[insert]]\npicture", "[page]\nframe", "[cover]\npicture"]);
    (format!("{}\n{key} = \"{name}\"", shaped(rng, name)), file(name, damaged(rng, bytes)))
}

fn font(rng: &mut ChaCha8Rng) -> Case {
    let name = pick(rng, &["fonts/Quicksand-Bold.ttf", "fonts/EBGaramond12-Italic.otf"]);
    let font = std::fs::read(root().join(name)).unwrap();
    let spec = "[style]\nfont = \"a.ttf\"\n[[section]]\ncount = 1\nshape = { text = \"Bo\", font = \"a.ttf\" }";
    (spec.into(), file("a.ttf", damaged(rng, font)))
}

fn words(rng: &mut ChaCha8Rng) -> Case {
    let keys = [
        "kind = \"wordsearch\"\nwords",
        "kind = \"crossword\"\nwords",
        "kind = \"missing-letters\"\nwords",
        "kind = \"scramble\"\nwords",
        "kind = \"match\"\nwords",
        "kind = \"bingo\"\nwords",
        "kind = \"cryptogram\"\ntexts",
        "trail.words",
    ];
    let spec = format!("[[section]]\n{} = {{ file = \"a.csv\" }}", pick(rng, &keys));
    (spec, file("a.csv", jumble(rng, LIST_PARTS, 30)))
}

fn dense_words(rng: &mut ChaCha8Rng) -> Case {
    let keys = [
        "kind = \"crossword\"\nstyle = \"british\"\nwords",
        "kind = \"crossword\"\nstyle = \"american\"\nsize = 5\nbank",
        "kind = \"codeword\"\nbank",
    ];
    let spec = format!("[[section]]\ncount = 1\n{} = {{ file = \"a.csv\" }}", pick(rng, &keys));
    (spec, file("a.csv", jumble(rng, LIST_PARTS, 30)))
}

fn questions(rng: &mut ChaCha8Rng) -> Case {
    let mut cell = || jumble(rng, LIST_PARTS, 2) + &rng.random_range(0..9).to_string();
    let rows: String = (0..4).map(|_| format!("{},{}\n", cell(), cell())).collect();
    let key = pick(rng, &["trail.", "trail.", "kind = \"match\"\n", "kind = \"bingo\"\n"]);
    (format!("[[section]]\ncount = 1\n{key}questions.file = \"a.csv\""), file("a.csv", rows))
}

fn passages(rng: &mut ChaCha8Rng) -> Case {
    let key = pick(rng, &["note", "kind = \"cryptogram\"\ntexts", "kind = \"scramble\"\nwithout"]);
    let spec = format!("format = 2\n[[section]]\ncount = 2\n{key}.file = \"a.csv\"");
    (spec, file("a.csv", jumble(rng, PASSAGE_PARTS, 30)))
}

fn term(rng: &mut ChaCha8Rng) -> Case {
    let mut words = std::fs::read_to_string(root().join("templates/books/term.csv")).unwrap();
    for _ in 0..rng.random_range(1..6) {
        words.insert_str(rng.random_range(0..words.len()), &jumble(rng, LIST_PARTS, 3));
        words.retain(|sign| sign.is_ascii());
    }
    let class = format!("Name,Group\nAda,Red\n{}", jumble(rng, ROSTER_PARTS, 6));
    let spec = std::fs::read_to_string(root().join("templates/books/term.toml")).unwrap();
    let spec = spec.replace("activities = 2", "activities = 1\nroster = \"a.csv\"");
    (spec, file("a.csv", class).with_file("term.csv", words))
}

/// Gives some of the keys in a TOML file other values.
fn with_odd_values(rng: &mut ChaCha8Rng, text: &str) -> String {
    let values: Vec<_> = VALUES.split('|').collect();
    let mut lines: Vec<_> = text.lines().map(str::to_owned).collect();
    for _ in 0..rng.random_range(1..4) {
        let index = rng.random_range(0..lines.len());
        if let Some((key, _)) = lines[index].split_once(" = ") {
            lines[index] = format!("{key} = {}", pick(rng, &values));
        }
    }
    lines.join("\n")
}

fn theme(rng: &mut ChaCha8Rng) -> Case {
    let theme = std::fs::read_to_string(pick(rng, &files_in("templates/themes", "toml"))).unwrap();
    let kind = *pick(rng, &kinds());
    let spec = format!("[style]\ntheme = \"a.toml\"\n[[section]]\ncount = 1\nkind = \"{kind}\"");
    (spec, file("a.toml", with_odd_values(rng, &theme)))
}

fn earlier_book(rng: &mut ChaCha8Rng) -> Case {
    let section = format!("[[section]]\ncount = 2\nkind = \"{}\"", pick(rng, &kinds()));
    let earlier = format!("format = 2\n[book]\nseed = 1\nvolume = 1\n{section}\nlevel = \"easy\"");
    let spec = format!("format = 2\n[book]\navoid = \"a.toml\"\n{section}");
    (spec, file("a.toml", with_odd_values(rng, &earlier)))
}

fn sudoku(rng: &mut ChaCha8Rng) -> Case {
    let mut puzzle = SUDOKU.to_owned();
    for _ in 0..rng.random_range(1..5) {
        let at = rng.random_range(0..puzzle.len());
        let end = at + rng.random_range(0..2);
        puzzle.replace_range(at..end, &jumble(rng, SUDOKU_PARTS, 3));
    }
    ("[[section]]\nkind = \"sudoku\"\ngiven.file = \"a.txt\"".into(), file("a.txt", puzzle))
}

fn markdown(rng: &mut ChaCha8Rng) -> Case {
    let key = pick(rng, &["[[insert]]\nmarkdown", "[cover]\nblurb"]);
    let size = pick(rng, &["letter", "a6"]);
    let spec = format!("[page]\nsize = \"{size}\"\n{key}.file = \"a.md\"\n[[section]]\ncount = 1");
    let assets = file("a.md", jumble(rng, MARKDOWN_PARTS, 60));
    (spec, assets.with_file("a.png", png(900, 600, |_, _| [0, 0, 0, 255])))
}

fn workbook(rng: &mut ChaCha8Rng) -> Case {
    let (name, bytes) = match rng.random() {
        true => ("a.xlsx", xlsx(&jumble(rng, XLSX_PARTS, 8))),
        false => ("a.ods", ods(&jumble(rng, ODS_PARTS, 8))),
    };
    let bytes = if rng.random_ratio(1, 3) { damaged(rng, bytes) } else { bytes };
    (format!("[[section]]\nkind = \"crossword\"\nwords.file = \"{name}\""), file(name, bytes))
}

fn in_turn(seeds: std::ops::Range<u64>) -> Vec<(Maker, u64)> {
    seeds.map(|seed| (MAKERS[seed as usize % MAKERS.len()], seed)).collect()
}

fn run(cases: Vec<(Maker, u64)>) {
    let outcome = |(maker, seed): (Maker, u64)| {
        let (spec, assets) = maker(&mut ChaCha8Rng::seed_from_u64(seed));
        let result = std::panic::catch_unwind(|| try_build(&spec, &assets).err());
        let error = result.map_err(|_| format!("seed {seed} panics:\n{spec}"))?;
        // Layout must never break its own margins, unless a damaged font lies about its letters.
        let is_ours =
            |code: &str| code == "unproven" || (code == "ink-in-margin" && !spec.contains("a.ttf"));
        let mut faults = error.iter().flat_map(|error| error.diagnostics());
        match faults.find(|fault| is_ours(fault.code()) || fault.help().is_none()) {
            Some(fault) => Err(format!("seed {seed}: {fault}\n{spec}")),
            None => Ok(error.is_none()),
        }
    };
    assert!(share_built(cases.into_par_iter().map(outcome).collect()) > 0.25);
}

#[test]
fn mangled_input_is_built_or_refused() {
    let mut cases = in_turn(0..108);
    // These give outlines on which a merged cell touches itself.
    cases.extend([(font as Maker, 9415), (mask, 15715)]);
    // This gives a list with a word of no letters.
    cases.push((words, 801));
    run(cases);
}

#[test]
#[ignore = "takes minutes; run with `cargo mangle`"]
fn mangled_at_length() {
    run(in_turn(108..26_000));
}

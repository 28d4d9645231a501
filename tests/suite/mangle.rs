//! Seeded runs over mangled input. Each must end in a book or a message, never in a panic or
//! in a maze that fails its proof.

use puzzlebook::Assets;
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};
use rayon::prelude::*;

use crate::support::{files_in, png, root, try_build};

const VALUES: &str = r##"0|1|-1|2|3|7|40|9223372036854775807|0.5|1.0|nan|-0.0|true|false|""|" "|"x"|"2x2"|"2x60"|"60x2"|"0in"|"1.4in"|"2x2in"|"3x9in"|"9x2.5in"|"a6"|"adult"|"2-3"|[]|[[1]]|{}|{ from = 2, to = "3x9" }|"none"|"next"|"separate"|"kdp"|"lulu"|"ingram"|"screen"|"kids"|"elegant"|"large-print"|"de"|"weave"|["circle", "organic"]|"triangle"|"octagon"|"division"|"even"|"star"|{ text = "i.j é" }|{ text = "-" }|{ word = "A" }|{ count_by = -7 }|"{name}{"|"a\nb\n\nc"|"\u200f\u0301"|"WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW"|"wordsearch"|"sudoku"|"crossword"|"beginner"|"expert"|"bold"|"full"|"quiet"|"snow"|"sea"|"hardcover"|"9780306406157"|{ ground = "#fff000" }|{ after = 1 }|"- a\n  1. **b** *c*\n# d"|2027-01-01|“a”"##;
const ROSTER_PARTS: [&str; 20] = [
    "Name",
    "Vorname",
    "Level",
    "Mia",
    "de Wit",
    "Zoe\u{308}",
    "easier",
    "7",
    ",",
    ",",
    ";",
    "\t",
    "\"",
    "\n",
    "\n",
    "\r",
    " ",
    "Jr.",
    "\u{feff}",
    "Class:",
];

fn pick<'a, T>(rng: &mut ChaCha8Rng, items: &'a [T]) -> &'a T {
    &items[rng.random_range(0..items.len())]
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
fn spec(rng: &mut ChaCha8Rng, schema: &serde_json::Value) -> String {
    let values: Vec<_> = VALUES.split('|').collect();
    let mut tables = std::collections::BTreeMap::from([("section", vec!["count = 2".to_owned()])]);
    let text = |tables: &std::collections::BTreeMap<&str, Vec<String>>| {
        String::from_iter(
            tables.iter().map(|(name, lines)| format!("[{name}]\n{}\n", lines.join("\n"))),
        )
    };
    for _ in 0..150 {
        let name = *pick(
            rng,
            &[
                "book",
                "page",
                "page",
                "print",
                "style",
                "matter",
                "words",
                "section",
                "section",
                "section",
                "solutions",
                "worksheet",
                "cover",
                "insert",
            ],
        );
        let table = &schema["properties"][name];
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
    text(&tables)
}

fn case(seed: u64, schema: &serde_json::Value) -> (String, Assets) {
    let rng = &mut ChaCha8Rng::seed_from_u64(seed);
    let file = |name: &str, bytes: Vec<u8>| Assets::default().with_file(name, bytes);
    let shaped = |rng: &mut ChaCha8Rng, name: &str| {
        let grid =
            pick(rng, &["square", "hex", "triangle", "circle", "octagon", "organic", "weave"]);
        format!(
            "[[section]]\ncount = 1\ngrid = \"{grid}\"\nsize = {}\nshape = \"{name}\"",
            rng.random_range(2..36)
        )
    };
    match seed % 8 {
        0 => (spec(rng, schema), Assets::default()),
        1 => {
            let template = std::fs::read(pick(rng, &files_in("templates/books", "toml"))).unwrap();
            (String::from_utf8_lossy(&damaged(rng, template)).into_owned(), Assets::default())
        }
        2 => {
            let roster =
                String::from_iter((0..rng.random_range(0..40)).map(|_| *pick(rng, &ROSTER_PARTS)));
            (
                "[worksheet]\nroster = \"a.csv\"\n[[section]]\nshape = { text = \"{first_name}\" }"
                    .into(),
                file("a.csv", roster.into()),
            )
        }
        3 => {
            let mask = String::from_iter(
                (0..rng.random_range(0..200))
                    .map(|_| *pick(rng, &['#', '#', '#', '#', '█', ' ', '.', '\n'])),
            );
            (shaped(rng, "a.txt"), file("a.txt", mask.into()))
        }
        4 | 5 => {
            let points = Vec::from_iter(
                (0..2 * rng.random_range(3..12)).map(|_| rng.random_range(0..8).to_string()),
            )
            .join(" ");
            let svg = format!(
                "<svg xmlns='http://www.w3.org/2000/svg'><polygon fill-rule='{}' points='{points}'/></svg>",
                pick(rng, &["evenodd", "nonzero"])
            );
            (shaped(rng, "a.svg"), file("a.svg", svg.into()))
        }
        6 => {
            let (name, bytes) = match rng.random() {
                true => ("a.png", png(30, 20, |x, y| [0, 0, 0, (255.0 * x * y) as u8])),
                false => ("a.svg", std::fs::read(root().join("templates/icons/bee.svg")).unwrap()),
            };
            (
                format!("{}\n[[insert]]\npicture = \"{name}\"", shaped(rng, name)),
                file(name, damaged(rng, bytes)),
            )
        }
        _ => {
            let font =
                std::fs::read(root().join(pick(
                    rng,
                    &["fonts/Quicksand-Bold.ttf", "fonts/EBGaramond12-Italic.otf"],
                )))
                .unwrap();
            let spec = "[style]\nfont = \"a.ttf\"\n[[section]]\ncount = 1\nshape = { text = \"Bo\", font = \"a.ttf\" }";
            (spec.into(), file("a.ttf", damaged(rng, font)))
        }
    }
}

fn run(seeds: impl Iterator<Item = u64>) {
    let schema = serde_json::from_str(&puzzlebook::schema()).unwrap();
    let outcome = |seed: u64| {
        let (spec, assets) = case(seed, &schema);
        let result = std::panic::catch_unwind(|| try_build(&spec, &assets).err());
        let error = result.map_err(|_| format!("seed {seed} panics:\n{spec}"))?;
        // Layout must never break its own margins, unless a damaged font lies about its letters.
        let is_ours = |code: &str| code == "unproven" || (code == "ink-in-margin" && seed % 8 != 7);
        let mut faults = error.iter().flat_map(|error| error.diagnostics());
        match faults.find(|fault| is_ours(fault.code()) || fault.help().is_none()) {
            Some(fault) => Err(format!("seed {seed}: {fault}\n{spec}")),
            None => Ok(error.is_none()),
        }
    };
    let outcomes: Vec<_> = Vec::from_iter(seeds).into_par_iter().map(outcome).collect();
    let findings: Vec<_> = outcomes.iter().cloned().filter_map(Result::err).collect();
    assert!(findings.is_empty(), "{}", findings.join("\n\n"));
    let built = outcomes.iter().filter(|outcome| **outcome == Ok(true)).count();
    println!("{built} of {} were built, and the rest refused", outcomes.len());
    assert!(built > outcomes.len() / 4);
}

#[test]
fn mangled_input_is_built_or_refused() {
    // The two large seeds give outlines on which a merged cell touches itself.
    run((0..96).chain([9415, 15715]));
}

#[test]
#[ignore = "takes minutes; run with `cargo mangle`"]
fn mangled_at_length() {
    run(96..20_000);
}

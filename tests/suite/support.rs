//! Builds specs in memory and renders their pages.

use std::path::{Path, PathBuf};
use std::sync::{LazyLock, OnceLock};

use hayro::hayro_syntax::Pdf;
use hayro::vello_cpu::color::palette::css::WHITE;
use puzzlebook::{Assets, Book, Error, Options, Report, Role};
use rand::RngExt;
use rand::rngs::ChaCha8Rng;

pub static SCHEMA: LazyLock<serde_json::Value> =
    LazyLock::new(|| serde_json::from_str(&puzzlebook::schema()).unwrap());

pub struct Built {
    pub report: Report,
    pub files: Vec<(Role, Vec<u8>)>,
    /// Each file, parsed when it is first asked for.
    documents: Vec<OnceLock<lopdf::Document>>,
}

pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

/// Lists the files in a folder of the project and in those below it, sorted.
pub fn files_under(folder: &str) -> Vec<PathBuf> {
    let (mut waiting, mut found) = (vec![root().join(folder)], Vec::new());
    while let Some(path) = waiting.pop() {
        match path.read_dir() {
            Ok(entries) => waiting.extend(entries.map(|entry| entry.unwrap().path())),
            Err(_) => found.push(path),
        }
    }
    found.sort();
    found
}

/// Lists those of a folder's files that have this extension.
pub fn files_in(folder: &str, extension: &str) -> Vec<PathBuf> {
    let mut files = files_under(folder);
    files.retain(|path| path.extension().is_some_and(|found| found == extension));
    files
}

pub fn pick<'a, T>(rng: &mut ChaCha8Rng, items: &'a [T]) -> &'a T {
    &items[rng.random_range(0..items.len())]
}

pub fn try_build(spec: &str, assets: &Assets) -> Result<Built, Error> {
    let book = Book::parse("book.toml", spec, assets)?;
    let edition = book.build(&Options::default().date(1_800_000_000))?;
    let mut files = Vec::new();
    for role in edition.roles() {
        let mut bytes = Vec::new();
        edition.write_pdf(role, &mut bytes)?;
        files.push((role, bytes));
    }
    let documents = vec![OnceLock::new(); files.len()];
    Ok(Built { report: edition.report("out.pdf"), files, documents })
}

pub fn build_with(spec: &str, assets: &Assets) -> Built {
    try_build(spec, assets).unwrap_or_else(|error| panic!("{spec}\n{error}"))
}

pub fn build(spec: &str) -> Built {
    build_with(spec, &Assets::default())
}

/// Each outcome says whether a spec was built, or what was wrong with how it failed.
pub fn share_built(outcomes: Vec<Result<bool, String>>) -> f64 {
    let findings: Vec<_> = outcomes.iter().cloned().filter_map(Result::err).collect();
    assert!(findings.is_empty(), "{}", findings.join("\n\n"));
    let built = outcomes.iter().filter(|outcome| **outcome == Ok(true)).count();
    println!("{built} of {} were built, and the rest refused", outcomes.len());
    built as f64 / outcomes.len() as f64
}

/// The report alone, which is quicker.
pub fn report(spec: &str, seed: u64) -> Report {
    let made = Book::parse("book.toml", spec, &Assets::default())
        .and_then(|book| Ok(book.build(&Options::default().seed(seed))?.report("out.pdf")));
    made.unwrap_or_else(|error| panic!("{spec}\nseed {seed}\n{error}"))
}

/// The report as scripts get it.
pub fn json(report: &Report) -> Vec<serde_json::Value> {
    serde_json::to_value(report).unwrap()["puzzles"].as_array().unwrap().clone()
}

/// One of the benchmark's word lists, under the name `words.csv`.
pub fn with_list(name: &str) -> Assets {
    let list = std::fs::read(root().join("benches/lists").join(name)).unwrap();
    Assets::default().with_file("words.csv", list)
}

pub fn fingerprints(report: &Report) -> Vec<String> {
    report.puzzles.iter().map(|puzzle| puzzle.fingerprint.clone()).collect()
}

/// A PNG whose pixels `paint` gives as red, green, blue and opacity.
pub fn png(width: u32, height: u32, paint: impl Fn(f64, f64) -> [u8; 4]) -> Vec<u8> {
    let share = |at: u32, of: u32| (f64::from(at) + 0.5) / f64::from(of);
    let data: Vec<_> = (0..width * height)
        .flat_map(|at| paint(share(at % width, width), share(at / width, height)))
        .collect();
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, width, height);
    encoder.set_color(png::ColorType::Rgba);
    encoder.write_header().unwrap().write_image_data(&data).unwrap();
    file
}

/// A rendered page in shades from black (0) to white.
#[derive(Clone)]
pub struct Picture {
    pub width: usize,
    pub shades: Vec<u8>,
    /// Pixels to the point.
    pub zoom: f64,
}

impl Picture {
    /// The bounds of all ink, in points.
    pub fn ink(&self) -> Option<[f64; 4]> {
        let inked = self.shades.iter().enumerate().filter(|(_, shade)| **shade < 250);
        let boxes = inked.map(|(at, _)| {
            [at % self.width, at / self.width, at % self.width + 1, at / self.width + 1]
        });
        let all =
            boxes.reduce(|a, b| [a[0].min(b[0]), a[1].min(b[1]), a[2].max(b[2]), a[3].max(b[3])]);
        all.map(|sides| sides.map(|side| side as f64 / self.zoom))
    }
}

impl Built {
    pub fn bytes(&self, role: Role) -> &[u8] {
        &self.files.iter().find(|file| file.0 == role).unwrap().1
    }

    pub fn document(&self, role: Role) -> &lopdf::Document {
        let at = self.files.iter().position(|file| file.0 == role).unwrap();
        self.documents[at].get_or_init(|| lopdf::Document::load_mem(self.bytes(role)).unwrap())
    }

    /// A page's text as a reader would copy it. Pages count from 1.
    pub fn text(&self, role: Role, page: usize) -> String {
        self.document(role).extract_text(&[page as u32]).unwrap()
    }

    pub fn render(&self, role: Role, page: usize, zoom: f64) -> Picture {
        let pdf = Pdf::new(self.bytes(role).to_vec()).unwrap();
        let size =
            hayro::PixmapSettings { x_scale: zoom as f32, y_scale: zoom as f32, bg_color: WHITE };
        let cache = hayro::RenderCache::new();
        let pixmap = hayro::render(
            &pdf.pages()[page - 1],
            &cache,
            &Default::default(),
            &Default::default(),
            &size,
        );
        Picture {
            width: pixmap.width().into(),
            shades: pixmap.data().iter().map(|pixel| pixel.g).collect(),
            zoom,
        }
    }
}

/// One of a page's boxes.
pub fn page_box(document: &lopdf::Document, page: usize, name: &str) -> [f64; 4] {
    let entry = document.get_dictionary(document.get_pages()[&(page as u32)]).unwrap();
    let sides = entry.get(name.as_bytes()).unwrap().as_array().unwrap();
    [0, 1, 2, 3].map(|side| f64::from(sides[side].as_float().unwrap()))
}

/// Every operation on every page, with its numbers.
pub fn operations(document: &lopdf::Document) -> Vec<(String, Vec<f32>)> {
    let pages = document.page_iter().map(|id| document.get_and_decode_page_content(id).unwrap());
    let all = pages.flat_map(|content| content.operations);
    all.map(|one| {
        (one.operator, one.operands.iter().filter_map(|number| number.as_float().ok()).collect())
    })
    .collect()
}

pub fn checksum(bytes: &[u8]) -> u32 {
    let mut sum = flate2::Crc::new();
    sum.update(bytes);
    sum.sum()
}

/// Returns the text of a frozen record. A missing one is written, and fails the test.
pub fn record(path: &Path, now: impl FnOnce() -> String) -> String {
    std::fs::read_to_string(path).unwrap_or_else(|_| {
        std::fs::write(path, now()).unwrap();
        panic!("wrote {}: look at what it holds, and run the tests again", path.display())
    })
}

/// Lists the names of all kinds of puzzle.
pub fn kinds() -> Vec<&'static str> {
    let names = &SCHEMA["properties"]["section"]["items"]["properties"]["kind"]["enum"];
    names.as_array().unwrap().iter().map(|name| name.as_str().unwrap()).collect()
}

/// The words of the large dictionary.
pub static DICTIONARY: LazyLock<Vec<String>> = LazyLock::new(|| {
    let text = std::fs::read_to_string(root().join("templates/dictionary/en.txt")).unwrap();
    let short =
        "a i an as at be by do go he if in is it me my no of on or so to up us we".split(' ');
    text.lines().filter(|line| !line.starts_with('#')).chain(short).map(str::to_owned).collect()
});

/// The code and the message of the first error in a spec.
pub fn refusal(spec: &str, assets: &Assets) -> (String, String) {
    let error = try_build(spec, assets).err().unwrap_or_else(|| panic!("this builds:\n{spec}"));
    let first = error
        .diagnostics()
        .iter()
        .find(|fault| fault.severity() == puzzlebook::Severity::Error)
        .unwrap();
    (first.code().to_owned(), first.message().to_owned())
}

/// Works out a sum such as "1/2 + 0.25", or a number alone.
pub fn worth(sum: &str) -> f64 {
    let number = |text: &str| match text.split_once('/') {
        Some((above, below)) => above.parse::<f64>().unwrap() / below.parse::<f64>().unwrap(),
        None => text.replace(',', ".").parse().unwrap(),
    };
    let value = match Vec::from_iter(sum.split_whitespace())[..] {
        [only] => number(only),
        [a, "+", b] => number(a) + number(b),
        [a, "−", b] => number(a) - number(b),
        [a, "×", b] => number(a) * number(b),
        [a, "÷", b] => number(a) / number(b),
        _ => panic!("{sum}"),
    };
    (value * 1e6).round() / 1e6
}

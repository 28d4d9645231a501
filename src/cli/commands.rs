//! The commands `build`, `check` and `export`.

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};
use std::io::Read;
use std::path::{Path, PathBuf};
use std::time::{SystemTime, UNIX_EPOCH};

use puzzlebook::{Assets, Book, Edition, Export, Format, Options, Role};

use crate::args::{BuildArgs, ExportArgs, FileFormat, Seed, What};
use crate::failure::Failure;
use crate::files::{Staging, cannot_write, check_is_pdf};
use crate::terminal::{self, counted, say};

/// The last second of the year 9999, which is as far as a PDF's dates go.
const LAST_DATE: i64 = 253_402_300_799;

/// Returns a random seed that is short enough to copy by hand.
pub fn fresh_seed() -> u64 {
    RandomState::new().hash_one(SystemTime::now()) % 1_000_000_000
}

pub fn assets_for(spec: &Path) -> Assets {
    Assets::in_folder(spec.parent().unwrap_or(Path::new("")))
}

/// Returns the build's date in seconds since 1970: `SOURCE_DATE_EPOCH`, or else the present.
fn date() -> Result<i64, Failure> {
    let text = std::env::var_os("SOURCE_DATE_EPOCH").unwrap_or_default();
    if text.is_empty() {
        let elapsed = SystemTime::now().duration_since(UNIX_EPOCH);
        return Ok(elapsed.map_or(0, |elapsed| elapsed.as_secs() as i64));
    }
    match text.to_string_lossy().trim().parse::<i64>() {
        Ok(seconds) if (0..=LAST_DATE).contains(&seconds) => Ok(seconds),
        _ => Err(Failure::new(
            "SOURCE_DATE_EPOCH is not a date",
            "set it to whole seconds since 1970, or unset it",
        )),
    }
}

fn bytes_of(spec: &Path) -> Result<Vec<u8>, Failure> {
    let mut bytes = Vec::new();
    let read = std::fs::File::open(spec)
        .and_then(|file| file.take(Book::MAX_SPEC_BYTES as u64 + 1).read_to_end(&mut bytes));
    read.map_err(|cause| {
        Failure::new(
            format!("cannot read {}: {cause}", spec.display()),
            "check the name, or make a spec with `puzzlebook init`",
        )
    })?;
    Ok(bytes)
}

fn read(spec: &Path, assets: &Assets) -> Result<Book, Failure> {
    Ok(Book::parse(&spec.to_string_lossy(), bytes_of(spec)?, assets)?)
}

/// Builds with a progress bar, and prints the warnings.
fn make(book: &Book, seed: u64, is_quiet: bool) -> Result<Edition<'_>, Failure> {
    let (bar, progress) = terminal::progress(is_quiet);
    let edition = book.build(&Options::default().seed(seed).date(date()?).progress(progress));
    bar.finish_and_clear();
    let edition = edition?;
    for warning in edition.warnings() {
        say(&format!("{warning}\n"));
    }
    Ok(edition)
}

fn pages(edition: &Edition<'_>, role: Role) -> String {
    counted(edition.page_sizes(role).len(), "page")
}

pub fn inputs(spec: &Path, assets: &Assets) -> Vec<PathBuf> {
    [assets.paths(), vec![spec.to_owned()]].concat()
}

/// Builds and writes a book. `fallback_seed` is used if neither the command nor the spec gives one.
pub fn build(args: &BuildArgs, assets: &Assets, fallback_seed: u64) -> Result<(), Failure> {
    let book = read(&args.spec, assets)?;
    let output = args.output.clone().unwrap_or_else(|| args.spec.with_extension("pdf"));
    let given_seed = args.seed.seed.or(book.seed());
    let seed = given_seed.unwrap_or(fallback_seed);
    let edition = make(&book, seed, args.quiet)?;
    write(&edition, &output, args.report.as_deref(), inputs(&args.spec, assets))?;

    let others = Role::ALL.iter().filter(|role| !edition.roles().contains(role));
    for stale in others.map(|role| role.path(&output)).filter(|path| path.exists()) {
        say(&format!(
            "warning: {} is from another build, and does not belong to this book\n  help: delete it\n",
            stale.display()
        ));
    }
    if !args.quiet {
        for note in edition.notes().iter() {
            say(note);
        }
        let file =
            |role: Role| format!("{} ({})", role.path(&output).display(), pages(&edition, role));
        let files = Vec::from_iter(edition.roles().into_iter().map(file)).join(", ");
        let advice = if given_seed.is_none() {
            " (put it under [book] to get the same puzzles again)"
        } else {
            ""
        };
        say(&format!("Wrote {files}: {}, seed {seed}{advice}", edition.tally()));
    }
    if !args.watch {
        // The process ends here, which frees a large book sooner than taking it apart would.
        std::mem::forget(edition);
    }
    Ok(())
}

/// Writes all the files or none. A report named `-` is printed.
fn write(
    edition: &Edition<'_>,
    output: &Path,
    report: Option<&Path>,
    inputs: Vec<PathBuf>,
) -> Result<(), Failure> {
    let mut staging = Staging::new(inputs);
    for role in edition.roles() {
        let path = role.path(output);
        check_is_pdf(&path)?;
        staging.add_with(&path, |file| {
            edition
                .write_pdf(role, file)
                .map_err(|error| Failure(format!("{error}\n  --> {}", path.display())))
        })?;
    }
    let Some(path) = report else { return staging.commit() };

    // The report is made last, so that it reuses the memory that writing the PDF has freed.
    let json = edition.report(output).to_json();
    if path == Path::new("-") {
        staging.commit()?;
        return terminal::print(&json);
    }
    staging.add(path, json.as_bytes())?;
    staging.commit()
}

pub fn check(spec: &Path, Seed { seed }: Seed) -> Result<(), Failure> {
    let (name, bytes, assets) = (spec.to_string_lossy(), bytes_of(spec)?, assets_for(spec));
    let book = Book::parse(&name, &bytes, &assets)?;
    // A list that was misread is a likely cause of whatever fails next.
    for file in Book::lists(&name, &bytes, &assets) {
        say(&format!("{file}\n"));
    }
    let edition = make(&book, seed.or(book.seed()).unwrap_or(0), false)?;
    // Only writing shows that the fonts can be embedded and that the file is not too large.
    for role in edition.roles() {
        edition.write_pdf(role, std::io::sink())?;
    }
    let words = Vec::from_iter(edition.word_tally());
    for line in [edition.sections(), words, edition.roster(), edition.notes()].concat() {
        say(&line);
    }
    let pages = pages(&edition, Role::Book);
    let warnings = counted(edition.warnings().len(), "warning");
    say(&format!("{} is ready to build: {pages}, {}, {warnings}", spec.display(), edition.tally()));
    Ok(())
}

pub fn export(args: &ExportArgs) -> Result<(), Failure> {
    let assets = assets_for(&args.spec);
    let book = read(&args.spec, &assets)?;
    let seed = args.seed.seed.or(book.seed()).unwrap_or_else(fresh_seed);
    let edition = make(&book, seed, args.quiet)?;
    let folder = args.output.clone().unwrap_or_else(|| {
        let mut name = args.spec.with_extension("").into_os_string();
        name.push("-export");
        name.into()
    });
    let what = match args.what {
        _ if matches!(args.format, FileFormat::Ipuz) => Export::Puzzles,
        What::Pages => Export::Pages,
        What::Puzzles => Export::Puzzles,
        What::Sheet => Export::Sheet,
        What::Listing => Export::Listing,
        What::Pupils => Export::Pupils,
    };
    let format = match args.format {
        FileFormat::Svg => Format::Svg,
        FileFormat::Png => Format::Png(args.dpi),
        FileFormat::Jpg => Format::Jpeg(args.dpi),
        FileFormat::Ipuz => Format::Ipuz,
        FileFormat::Pdf => Format::Pdf,
    };
    let mut staging = Staging::new(inputs(&args.spec, &assets));
    let mut names = HashSet::new();
    for file in edition.export(what, format) {
        let (name, bytes) = file?;
        std::fs::create_dir_all(&folder).map_err(|cause| cannot_write(&folder, &cause))?;
        staging.add(&folder.join(&name), &bytes)?;
        names.insert(name);
    }
    staging.commit()?;
    let stale = left_over(&folder, what, &names);
    if let Some(first) = stale.iter().min() {
        let folder = folder.display();
        let count = counted(stale.len(), "file");
        say(&format!(
            "warning: {folder} also holds {count} from another export, such as {first}\n  help: delete what is left over, or export to an empty folder\n"
        ));
    }
    if !args.quiet {
        say(&format!(
            "Wrote {} to {}: seed {seed}",
            counted(names.len(), "file"),
            folder.display()
        ));
        if matches!(what, Export::Pupils) {
            let spec = args.spec.display();
            say(&format!(
                "They hold no answers. For the key, run: puzzlebook build {spec} --seed {seed}"
            ));
        }
    }
    Ok(())
}

/// Returns the other files in `folder` that could be mistaken for part of this export.
fn left_over(folder: &Path, what: Export, written: &HashSet<String>) -> Vec<String> {
    let extension = written.iter().next().and_then(|name| Path::new(name).extension());
    let is_alike =
        |name: &String| Path::new(name).extension() == extension && what.could_write(name);
    let files = folder.read_dir().into_iter().flatten().flatten();
    let names = files.filter_map(|file| file.file_name().into_string().ok());
    names.filter(|name| is_alike(name) && !written.contains(name)).collect()
}

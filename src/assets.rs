//! The files that a book uses: those built in, and the user's own.

use std::collections::BTreeMap;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use encoding_rs::Encoding;
use include_dir::{Dir, include_dir};

use crate::diagnostic::Diagnostic;

pub(crate) const MEGABYTE: usize = 1 << 20;

/// Where a spec's fonts, pictures, themes and rosters come from.
///
/// The default holds no files and never touches the disk.
#[derive(Debug, Default)]
pub struct Assets {
    folder: Option<PathBuf>,
    given: BTreeMap<String, Arc<[u8]>>,
    asked: Arc<Mutex<Vec<PathBuf>>>,
    /// The file that names start beside, if it is not the spec that was given.
    beside: String,
}

impl Assets {
    /// Reads files from the disk, relative to `folder`.
    pub fn in_folder(folder: impl Into<PathBuf>) -> Self {
        Self { folder: Some(folder.into()), ..Self::default() }
    }

    /// Adds a file from memory, under the name that the spec uses for it.
    #[must_use]
    pub fn with_file(mut self, name: &str, bytes: impl Into<Vec<u8>>) -> Self {
        self.given.insert(name.to_owned(), bytes.into().into());
        self
    }

    /// Every file on the disk that a spec has asked for, whether or not it was there.
    pub fn paths(&self) -> Vec<PathBuf> {
        self.asked.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }

    /// The same files, as another spec among them names them.
    pub(crate) fn beside(&self, spec: &str) -> Self {
        Self {
            folder: self.folder.clone(),
            given: self.given.clone(),
            asked: self.asked.clone(),
            beside: spec.to_owned(),
        }
    }

    pub(crate) fn read(&self, name: &str, limit: usize) -> Result<Vec<u8>, Diagnostic> {
        let name =
            &if self.beside.is_empty() { name.to_owned() } else { joined(&self.beside, name) };
        let bytes = match (self.given.get(name), &self.folder) {
            (Some(bytes), _) => Ok(bytes.to_vec()),
            (None, Some(folder)) => {
                // A spec written on Windows must build anywhere.
                let path = folder.join(name.replace('\\', "/"));
                self.asked.lock().unwrap_or_else(PoisonError::into_inner).push(path.clone());
                read_file(&path, limit)
            }
            (None, None) => Err(io::Error::other("there is no such file")),
        };
        let bytes = bytes.map_err(|cause| {
            // TOML turns the \t of "art\tree.png" into a tab.
            let help = if name.contains(char::is_control) {
                "write paths with / instead of \\: between double quotes, a backslash changes the next letter"
            } else {
                "check the file's name; paths in a spec start from the spec's own folder"
            };
            let name = name.replace('\t', "\\t").replace('\n', "\\n").replace('\r', "\\r");
            Diagnostic::error("unreadable-file", format!("cannot read {name}: {cause}")).advise(help)
        })?;
        within_limit(name, bytes.len(), limit).map(|()| bytes)
    }

    pub(crate) fn read_text(&self, name: &str, limit: usize) -> Result<String, Diagnostic> {
        decode(name, &self.read(name, limit)?, encoding_rs::UTF_8)
    }
}

/// The path of a file that `spec` names, without any steps that cancel out.
pub(crate) fn joined(spec: &str, name: &str) -> String {
    let mut steps: Vec<_> = spec.split('/').filter(|_| !Path::new(name).is_absolute()).collect();
    steps.pop();
    for step in name.split(['/', '\\']).filter(|&step| step != ".") {
        if step != ".." || steps.pop_if(|last| *last != "..").is_none() {
            steps.push(step);
        }
    }
    steps.join("/")
}

/// Reads at most one byte more than `limit`.
fn read_file(path: &Path, limit: usize) -> io::Result<Vec<u8>> {
    // Opening a pipe would wait for ever.
    if !std::fs::metadata(path)?.is_file() {
        return Err(io::Error::other("it is not an ordinary file"));
    }
    let mut bytes = Vec::new();
    std::fs::File::open(path)?.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

pub(crate) fn within_limit(name: &str, size: usize, limit: usize) -> Result<(), Diagnostic> {
    if size <= limit {
        return Ok(());
    }
    let message = format!("{name} is larger than the limit of {} MB", limit / MEGABYTE);
    Err(Diagnostic::error("limit", message)
        .advise("check that it is the right file, or make it smaller"))
}

/// Bytes to text. A byte-order mark overrides `encoding`.
pub(crate) fn decode(
    name: &str,
    bytes: &[u8],
    encoding: &'static Encoding,
) -> Result<String, Diagnostic> {
    let (text, used, damaged) = encoding.decode(bytes);
    match text.find(|letter| letter == '\0' || (damaged && letter == '\u{fffd}')) {
        None => Ok(text.into_owned()),
        Some(at) => {
            let line = text[..at].matches('\n').count() + 1;
            let message = format!("{name} is not valid {} text (line {line})", used.name());
            Err(Diagnostic::error("encoding", message)
                .advise("save it again as plain text, with UTF-8 as the encoding"))
        }
    }
}

/// The extension of a file's name, in lower case.
pub(crate) fn extension(name: &str) -> Option<String> {
    Some(Path::new(name).extension()?.to_str()?.to_lowercase())
}

static TEMPLATES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/templates");

/// A folder in `templates/`, and the extension of its files.
#[derive(Clone, Copy)]
pub(crate) struct Shelf(&'static str, &'static str);

impl Shelf {
    pub const BLOCKLISTS: Self = Self("blocklists", "txt");
    pub const BOOKS: Self = Self("books", "toml");
    pub const ROSTERS: Self = Self("books", "csv");
    pub const DATA: Self = Self("data", "toml");
    pub const ICONS: Self = Self("icons", "svg");
    pub const LANGUAGES: Self = Self("languages", "toml");
    pub const PHRASES: Self = Self("phrases", "toml");
    pub const PRINTERS: Self = Self("printers", "toml");
    pub const SHAPES: Self = Self("shapes", "svg");
    pub const TOPICS: Self = Self("topics", "txt");
    pub const THEMES: Self = Self("themes", "toml");

    pub fn get(self, name: &str) -> Option<&'static str> {
        TEMPLATES.get_file(format!("{}/{name}.{}", self.0, self.1))?.contents_utf8()
    }

    pub fn names(self) -> Vec<&'static str> {
        let files = TEMPLATES.get_dir(self.0).into_iter().flat_map(Dir::files);
        let mut names: Vec<_> = files
            .filter(|file| file.path().extension().is_some_and(|found| found == self.1))
            .filter_map(|file| file.path().file_stem()?.to_str())
            .collect();
        names.sort_unstable();
        names
    }
}

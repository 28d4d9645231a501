//! The files that a book uses: those built in, and the user's own.

use std::collections::BTreeMap;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use encoding_rs::Encoding;
use include_dir::{Dir, DirEntry, include_dir};
use unicode_normalization::UnicodeNormalization;

use crate::diagnostic::Diagnostic;

pub(crate) const MEGABYTE: usize = 1 << 20;

/// Where a spec's fonts, pictures, themes and rosters come from.
///
/// The default holds no files and never touches the disk.
#[derive(Debug, Default)]
pub struct Assets {
    folder: Option<PathBuf>,
    in_memory: BTreeMap<String, Arc<[u8]>>,
    /// Every path on the disk that a spec has asked for.
    requested: Arc<Mutex<Vec<PathBuf>>>,
    /// The path of the spec that names are relative to. This is empty for the main spec.
    spec_path: String,
}

impl Assets {
    /// Reads files from the disk, relative to `folder`.
    pub fn in_folder(folder: impl Into<PathBuf>) -> Self {
        Self { folder: Some(folder.into()), ..Self::default() }
    }

    /// Adds a file from memory, under the name that the spec uses for it.
    #[must_use]
    pub fn with_file(mut self, name: &str, bytes: impl Into<Vec<u8>>) -> Self {
        self.in_memory.insert(comparable(name), bytes.into().into());
        self
    }

    /// Every file on the disk that a spec has asked for, whether or not it was there.
    pub fn paths(&self) -> Vec<PathBuf> {
        self.requested.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }

    /// Returns the same files, with names that are relative to another spec among them.
    pub(crate) fn beside(&self, spec: &str) -> Self {
        Self {
            folder: self.folder.clone(),
            in_memory: self.in_memory.clone(),
            requested: self.requested.clone(),
            spec_path: spec.to_owned(),
        }
    }

    pub(crate) fn read(&self, name: &str, limit: usize) -> Result<Vec<u8>, Diagnostic> {
        let name = &if self.spec_path.is_empty() {
            name.to_owned()
        } else {
            joined(&self.spec_path, name)
        };
        let bytes = match (self.in_memory.get(&comparable(name)), &self.folder) {
            (Some(bytes), _) => Ok(bytes.to_vec()),
            (None, Some(folder)) => {
                // A spec written on Windows must build anywhere.
                let path = folder.join(name.replace('\\', "/"));
                self.requested.lock().unwrap_or_else(PoisonError::into_inner).push(path.clone());
                read_file(&path, limit)
            }
            (None, None) => Err(io::Error::other("there is no such file")),
        };
        let bytes = bytes.map_err(|cause| unreadable(name, &cause))?;
        within_limit(name, bytes.len(), limit)?;
        Ok(bytes)
    }

    pub(crate) fn read_text(&self, name: &str, limit: usize) -> Result<String, Diagnostic> {
        decode(name, &self.read(name, limit)?, encoding_rs::UTF_8)
    }
}

/// Makes the ways to write one path alike, as a disk would: "./art\café.png" is "art/café.png".
fn comparable(name: &str) -> String {
    joined("", name).nfc().collect()
}

fn unreadable(name: &str, cause: &io::Error) -> Diagnostic {
    // TOML turns the \t of "art\tree.png" into a tab.
    let help = if name.contains(char::is_control) {
        "write paths with / instead of \\: between double quotes, a backslash changes the next letter"
    } else {
        "check the file's name; paths in a spec start from the spec's own folder"
    };
    let name = name.replace('\t', "\\t").replace('\n', "\\n").replace('\r', "\\r");
    Diagnostic::error("unreadable-file", format!("cannot read {name}: {cause}")).advise(help)
}

/// Returns the path of a file that `spec` names, without any steps that cancel out.
pub(crate) fn joined(spec: &str, name: &str) -> String {
    let mut steps = Vec::new();
    if !Path::new(name).is_absolute() {
        // A relative name starts from the spec's folder.
        steps.extend(spec.split('/'));
        steps.pop();
    }
    for step in name.split(['/', '\\']) {
        match step {
            "." => {}
            ".." if steps.last().is_some_and(|&last| last != "..") => {
                steps.pop();
            }
            _ => steps.push(step),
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

/// Decodes bytes as text. A byte-order mark overrides `encoding`.
pub(crate) fn decode(
    name: &str,
    bytes: &[u8],
    encoding: &'static Encoding,
) -> Result<String, Diagnostic> {
    let (text, used, damaged) = encoding.decode(bytes);
    match text.find(|letter| letter == '\0' || (damaged && letter == '\u{fffd}')) {
        None => Ok(text.into_owned()),
        Some(offset) => {
            let line = text[..offset].matches('\n').count() + 1;
            let message = format!("{name} is not valid {} text (line {line})", used.name());
            Err(Diagnostic::error("encoding", message)
                .advise("save it again as plain text, with UTF-8 as the encoding"))
        }
    }
}

/// Returns the extension of a file's name, in lower case.
pub(crate) fn extension(name: &str) -> Option<String> {
    Some(Path::new(name).extension()?.to_str()?.to_lowercase())
}

static TEMPLATES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/templates");

/// A folder in `templates/`, and the extension of its files.
#[derive(Clone, Copy)]
pub(crate) struct Shelf {
    folder: &'static str,
    extension: &'static str,
}

/// `Dir::get_entry` would look through every folder, which is a good part of a small book's time.
fn built_in(folder: &'static Dir<'static>, path: &str) -> Option<&'static DirEntry<'static>> {
    for entry in folder.entries() {
        match path.strip_prefix(entry.path().to_str()?) {
            Some("") => return Some(entry),
            Some(rest) if rest.starts_with('/') => return built_in(entry.as_dir()?, path),
            _ => {}
        }
    }
    None
}

impl Shelf {
    pub const BLOCKLISTS: Self = Self::new("blocklists", "txt");
    pub const BOOKS: Self = Self::new("books", "toml");
    pub const ROSTERS: Self = Self::new("books", "csv");
    pub const CLUES: Self = Self::new("clues", "txt");
    pub const DICTIONARY: Self = Self::new("dictionary", "txt");
    pub const DATA: Self = Self::new("data", "toml");
    pub const HEADINGS: Self = Self::new("data", "txt");
    pub const ICONS: Self = Self::new("icons", "svg");
    pub const LANGUAGES: Self = Self::new("languages", "toml");
    pub const PHRASES: Self = Self::new("phrases", "toml");
    pub const PICTURES: Self = Self::new("pictures", "txt");
    pub const PRINTERS: Self = Self::new("printers", "toml");
    pub const SHAPES: Self = Self::new("shapes", "svg");
    pub const TEXTS: Self = Self::new("texts", "txt");
    pub const TOPICS: Self = Self::new("topics", "txt");
    pub const THEMES: Self = Self::new("themes", "toml");

    const fn new(folder: &'static str, extension: &'static str) -> Self {
        Self { folder, extension }
    }

    pub fn get(self, name: &str) -> Option<&'static str> {
        let path = format!("{}/{name}.{}", self.folder, self.extension);
        built_in(&TEMPLATES, &path)?.as_file()?.contents_utf8()
    }

    /// Returns the name and the text of each file in one of its folders, in alphabetical order.
    pub fn files_in(self, folder: &str) -> Vec<(&'static str, &'static str)> {
        let folder =
            built_in(&TEMPLATES, &format!("{}/{folder}", self.folder)).and_then(DirEntry::as_dir);
        let mut files = Vec::new();
        for file in folder.into_iter().flat_map(Dir::files) {
            let name = file.path().file_stem().and_then(|name| name.to_str());
            files.extend(name.zip(file.contents_utf8()));
        }
        files.sort_unstable_by_key(|&(name, _)| name);
        files
    }

    pub fn names(self) -> Vec<&'static str> {
        let folder = built_in(&TEMPLATES, self.folder).and_then(DirEntry::as_dir);
        let files = folder.into_iter().flat_map(Dir::files);
        let mut names: Vec<_> = files
            .filter(|file| file.path().extension().is_some_and(|found| found == self.extension))
            .filter_map(|file| file.path().file_stem()?.to_str())
            .collect();
        names.sort_unstable();
        names
    }
}

//! Lists in files: words, questions, sudoku and pupils.

mod cases;
mod documents;
mod generated;
mod hurried;
mod jumbled;
mod questions;
mod released;
mod words;
pub mod workbooks;

use puzzlebook::{Assets, Book, Diagnostic, ListFile, ReadList, Reading};

/// A spec that names one list, in a file called `list`.
pub struct Trial {
    spec: String,
    assets: Assets,
}

impl Trial {
    /// `keys` stand beside the file's name.
    fn new(format: u32, section: &str, keys: &str, file: impl Into<Vec<u8>>) -> Self {
        let comma = if keys.is_empty() { "" } else { "," };
        Self {
            spec: format!(
                "format = {format}\n[[section]]\n{section} = {{ file = \"list\"{comma} {keys} }}\n"
            ),
            assets: Assets::default().with_file("list", file),
        }
    }

    fn words(format: u32, keys: &str, file: impl Into<Vec<u8>>) -> Self {
        Self::new(format, "kind = \"missing-letters\"\nwords", keys, file)
    }

    fn questions(format: u32, keys: &str, file: impl Into<Vec<u8>>) -> Self {
        Self::new(format, "trail.questions", keys, file)
    }

    fn file(&self) -> Option<ListFile> {
        Book::lists("book.toml", &self.spec, &self.assets).pop()
    }

    fn readings(&self) -> Vec<Reading> {
        self.file().map(|file| file.readings).unwrap_or_default()
    }

    fn errors(&self) -> Vec<Diagnostic> {
        let error = Book::parse("book.toml", &self.spec, &self.assets).err();
        error.map(|error| error.diagnostics().to_vec()).unwrap_or_default()
    }

    /// Returns the lists of its only reading.
    #[track_caller]
    fn lists(&self) -> Vec<String> {
        let readings = self.readings();
        let said = || String::from_iter(self.errors().iter().map(ToString::to_string));
        assert_eq!(readings.len(), 1, "{}\n{}", self.spec, said());
        written(&readings[0])
    }
}

/// Writes each list as "name [group]: word=clue/word=clue (note)".
fn written(reading: &Reading) -> Vec<String> {
    let write = |list: &ReadList| {
        let entries: Vec<_> = list.entries.iter().map(|parts| parts.join("=")).collect();
        let mut label = list.name.clone().unwrap_or_default();
        label.extend(list.group.iter().map(|group| format!(" [{group}]")));
        let note = list.note.as_ref().map_or(String::new(), |note| format!(" ({note})"));
        let colon = if label.is_empty() { "" } else { ": " };
        format!("{label}{colon}{}{note}", entries.join("/"))
    };
    reading.lists.iter().map(write).collect()
}

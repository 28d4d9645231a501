//! Opens a workbook within its limits, and says what a file is if it is not one.

use std::collections::HashMap;
use std::io::{Cursor, Read};

use super::tab::{MAX_CELLS, MAX_UNPACKED, WorkbookError, damaged};
use super::{Sheet, Tab, ods, xlsx};
use crate::assets::MEGABYTE;
use crate::diagnostic::Diagnostic;

const SAVE_AGAIN: &str = "save the list as .xlsx, .ods or .csv, or paste it into a .txt file";

pub fn other_kind(name: &str, kind: &str) -> Diagnostic {
    Diagnostic::error("bad-file", format!("{name} is {kind}, and not a list that can be read"))
        .advise(SAVE_AGAIN)
}

fn explain(name: &str, error: WorkbookError) -> Diagnostic {
    match error {
        WorkbookError::Damaged(cause) => {
            Diagnostic::error("bad-file", format!("the workbook {name} is damaged: {cause}"))
                .advise(SAVE_AGAIN)
        }
        WorkbookError::TooLarge => {
            let limits = format!("{} MB unpacked and {MAX_CELLS} cells", MAX_UNPACKED / MEGABYTE);
            Diagnostic::error("limit", format!("{name} passes the limits of {limits}"))
                .advise("copy the list alone into a new workbook")
        }
    }
}

/// Returns the text of each file in an archive, by its name in lower case. Every file is unpacked,
/// since the sizes that an archive states may be untrue.
fn unpack(bytes: &[u8]) -> Result<HashMap<String, String>, WorkbookError> {
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    let mut parts = HashMap::new();
    let mut bytes_left = MAX_UNPACKED;
    for index in 0..archive.len() {
        let file = archive.by_index(index).map_err(damaged)?;
        let name = String::from_utf8_lossy(file.name_raw()).to_lowercase().replace('\\', "/");
        let mut unpacked = Vec::new();
        file.take(bytes_left as u64 + 1).read_to_end(&mut unpacked).map_err(damaged)?;
        bytes_left = bytes_left.checked_sub(unpacked.len()).ok_or(WorkbookError::TooLarge)?;
        // A picture is not text, and is not needed.
        parts.insert(name, String::from_utf8(unpacked).unwrap_or_default());
    }
    Ok(parts)
}

pub fn read(name: &str, bytes: &[u8]) -> Result<Vec<Tab>, Diagnostic> {
    let parts = unpack(bytes).map_err(|error| explain(name, error))?;
    let has = |part: &str| parts.contains_key(part);
    let part = |name: &str| parts.get(name).map_or("", String::as_str);
    let tabs = if has("xl/workbook.xml") {
        xlsx::read(bytes, &parts)
    } else if part("mimetype").starts_with("application/vnd.oasis.opendocument.spreadsheet") {
        ods::read(part("content.xml"))
    } else if has("word/document.xml") || has("content.xml") {
        return Err(other_kind(name, "a word processor's document"));
    } else if has("index/document.iwa") {
        return Err(other_kind(name, "a Numbers or Pages file"));
    } else {
        return Err(other_kind(name, "a ZIP archive"));
    };
    tabs.map_err(|error| explain(name, error))
}

impl Tab {
    /// Returns its rows, if it is within the limits. `file` is the workbook's name.
    pub fn open(&self, file: &str, is_private: bool) -> Result<Sheet, Diagnostic> {
        if self.is_too_large() {
            return Err(explain(file, WorkbookError::TooLarge));
        }
        Ok(self.sheet(file, is_private))
    }
}

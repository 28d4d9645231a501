//! Loads a user's list, which is either text or a workbook.

use encoding_rs::Encoding;

use super::tab::MAX_BYTES;
use super::{Tab, workbook};
use crate::assets::{Assets, decode, extension};
use crate::diagnostic::Diagnostic;

pub const EXTENSIONS: &[&str] = &["csv", "tsv", "txt", "xlsx", "ods"];
const OTHER_ENCODING: &str = "save it as \"CSV UTF-8\", or name its encoding beside it: \
    encoding = \"windows-1252\" suits most files from Excel in Western Europe and the Americas";

/// The first bytes of files that hold no list, and what messages call each kind.
const OTHER_KINDS: [(&[u8], &str); 6] = [
    (b"%PDF", "a PDF"),
    (b"\xd0\xcf\x11\xe0", "an old Office file (.xls or .doc), or one with a password"),
    (b"{\\rtf", "a rich text document"),
    (b"\x89PNG", "a picture"),
    (b"\xff\xd8\xff", "a picture"),
    (b"<!DOCTYPE html", "a web page"),
];

pub enum Contents {
    Text(String),
    Workbook(Vec<Tab>),
}

pub fn looks_like_file(text: &str) -> bool {
    extension(text).is_some_and(|kind| EXTENSIONS.contains(&kind.as_str()))
}

pub fn load(
    name: &str,
    assets: &Assets,
    encoding: &'static Encoding,
) -> Result<Contents, Diagnostic> {
    let bytes = assets.read(name, MAX_BYTES)?;
    if let Some((_, kind)) = OTHER_KINDS.iter().find(|(mark, _)| bytes.starts_with(mark)) {
        return Err(workbook::other_kind(name, kind));
    }
    if bytes.starts_with(b"PK\x03\x04") {
        return workbook::read(name, &bytes).map(Contents::Workbook);
    }
    decode(name, &bytes, encoding).map(Contents::Text).map_err(|fault| fault.advise(OTHER_ENCODING))
}

//! A user's list or table, from a text file or a workbook, as text to split into rows.

use std::io::{Cursor, Read};

use calamine::{Data, Ods, Reader as _, Xlsx};
use encoding_rs::Encoding;

use super::keys::{Absent, Key, Type};
use super::{Field, Table};
use crate::assets::{Assets, MEGABYTE, decode, extension};
use crate::diagnostic::Diagnostic;

pub const EXTENSIONS: &[&str] = &["csv", "tsv", "txt", "xlsx", "ods"];
pub const ENCODING: Key = Key::new("encoding", "Encoding of the file", Type::Text)
    .default(Absent::Word("utf-8"))
    .sample("\"windows-1252\"")
    .about("The encoding of a text file. A byte-order mark overrides it.");

const MAX_BYTES: usize = 4 * MEGABYTE;
const MAX_ROWS: usize = 200_000;
const MAX_UNPACKED: usize = 40 * MEGABYTE;
/// The limit on a sheet's cells, counted from its first cell to the last that holds anything.
const MAX_CELLS: u64 = 2_000_000;
const OTHER_ENCODING: &str = "save it as \"CSV UTF-8\", or name its encoding beside it: \
    encoding = \"windows-1252\" suits most files from Excel in Western Europe and the Americas";
const SAVE_AGAIN: &str = "save the list as .xlsx, .ods or .csv, or paste it into a .txt file";

/// The first bytes of files that hold no list, and what messages call each kind.
const OTHER_KINDS: [(&[u8], &str); 6] = [
    (b"%PDF", "a PDF"),
    (b"\xd0\xcf\x11\xe0", "an old Office file (.xls or .doc), or one with a password"),
    (b"{\\rtf", "a rich text document"),
    (b"\x89PNG", "a picture"),
    (b"\xff\xd8\xff", "a picture"),
    (b"<!DOCTYPE html", "a web page"),
];

/// Reads the table's `encoding`, which is UTF-8 by default. Returns `None` if it is at fault.
pub fn encoding(table: &Table<'_>) -> Option<&'static Encoding> {
    table.get(ENCODING.name).map_or(Some(encoding_rs::UTF_8), read_encoding)
}

fn read_encoding(field: Field<'_>) -> Option<&'static Encoding> {
    let label = field.text()?.replace("latin-", "latin").replace("macroman", "macintosh");
    let encoding = Encoding::for_label_no_replacement(label.as_bytes());
    encoding.or_else(|| field.refuse("unknown-value", format!("unknown encoding \"{label}\"")))
}

pub fn looks_like_file(text: &str) -> bool {
    extension(text).is_some_and(|kind| EXTENSIONS.contains(&kind.as_str()))
}

/// Loads a text file or a workbook as text. A workbook's row n becomes line n.
pub fn load(
    name: &str,
    assets: &Assets,
    encoding: &'static Encoding,
    warnings: &mut Vec<Diagnostic>,
) -> Result<String, Diagnostic> {
    let bytes = assets.read(name, MAX_BYTES)?;
    if let Some((_, kind)) = OTHER_KINDS.iter().find(|(mark, _)| bytes.starts_with(mark)) {
        return Err(other_kind(name, kind));
    }
    let is_zip = bytes.starts_with(b"PK\x03\x04");
    let text = if is_zip {
        Workbook { name, bytes: &bytes }.text(warnings)?
    } else {
        decode(name, &bytes, encoding).map_err(|fault| fault.advise(OTHER_ENCODING))?
    };
    if text.lines().filter(|line| line.contains(char::is_alphanumeric)).count() > MAX_ROWS {
        let cause = format!("{name} has more than {MAX_ROWS} rows");
        return Err(Diagnostic::error("limit", cause).advise("split it into several files"));
    }
    Ok(text)
}

fn other_kind(name: &str, kind: &str) -> Diagnostic {
    Diagnostic::error("bad-file", format!("{name} is {kind}, and not a list that can be read"))
        .advise(SAVE_AGAIN)
}

struct Workbook<'a> {
    name: &'a str,
    bytes: &'a [u8],
}

enum WorkbookFormat {
    Xlsx,
    Ods,
}

/// The cells of a sheet that hold anything, in reading order, each with its row and column.
type Cells = Vec<((u32, u32), String)>;

impl Workbook<'_> {
    fn damaged(&self, cause: impl std::fmt::Display) -> Diagnostic {
        Diagnostic::error("bad-file", format!("the workbook {} is damaged: {cause}", self.name))
            .advise(SAVE_AGAIN)
    }

    fn too_large(&self) -> Diagnostic {
        let limits = format!("{} MB unpacked and {MAX_CELLS} cells", MAX_UNPACKED / MEGABYTE);
        Diagnostic::error("limit", format!("{} passes the limits of {limits}", self.name))
            .advise("copy the list alone into a new workbook")
    }

    /// Checks the workbook's size and finds its format. Every file is unpacked once, since the
    /// sizes that an archive states may be untrue.
    fn inspect(&self) -> Result<WorkbookFormat, Diagnostic> {
        let mut archive =
            zip::ZipArchive::new(Cursor::new(self.bytes)).map_err(|cause| self.damaged(cause))?;
        let mut bytes_left = MAX_UNPACKED;
        let mut is_ods = false;
        for index in 0..archive.len() {
            let file = archive.by_index(index).map_err(|cause| self.damaged(cause))?;
            let mut unpacked = Vec::new();
            file.take(bytes_left as u64 + 1)
                .read_to_end(&mut unpacked)
                .map_err(|cause| self.damaged(cause))?;
            bytes_left = bytes_left.checked_sub(unpacked.len()).ok_or_else(|| self.too_large())?;
            is_ods |= unpacked.starts_with(b"application/vnd.oasis.opendocument.spreadsheet");
            if repeats_too_much(&unpacked) {
                return Err(self.too_large());
            }
        }
        let has = |part| archive.index_for_name(part).is_some();
        if has("xl/workbook.xml") {
            Ok(WorkbookFormat::Xlsx)
        } else if is_ods {
            Ok(WorkbookFormat::Ods)
        } else if has("word/document.xml") || has("content.xml") {
            Err(other_kind(self.name, "a word processor's document"))
        } else if has("Index/Document.iwa") {
            Err(other_kind(self.name, "a Numbers or Pages file"))
        } else {
            Err(other_kind(self.name, "a ZIP archive"))
        }
    }

    /// Reads cell by cell, since one stray cell far away would make a whole range vast.
    fn xlsx_sheets(&self) -> Result<Vec<(String, Cells)>, Diagnostic> {
        let mut book = Xlsx::new(Cursor::new(self.bytes)).map_err(|cause| self.damaged(cause))?;
        let mut sheets = Vec::new();
        for name in visible_names(book.sheets_metadata()) {
            let Ok(mut reader) = book.worksheet_cells_reader(&name) else { continue };
            let mut cells = Vec::new();
            let mut bytes = 0;
            while let Some(cell) = reader.next_cell().map_err(|cause| self.damaged(cause))? {
                let text = cell_text(&cell.get_value().clone().into());
                bytes += text.len();
                if bytes > MAX_BYTES {
                    return Err(self.too_large());
                }
                cells.push((cell.get_position(), text));
            }
            sheets.push((name, cells));
        }
        Ok(sheets)
    }

    fn ods_sheets(&self) -> Result<Vec<(String, Cells)>, Diagnostic> {
        let mut book = Ods::new(Cursor::new(self.bytes)).map_err(|cause| self.damaged(cause))?;
        let mut sheets = Vec::new();
        for name in visible_names(book.sheets_metadata()) {
            let range = book.worksheet_range(&name).map_err(|cause| self.damaged(cause))?;
            let (top, left) = range.start().unwrap_or_default();
            let placed =
                |(row, column, data)| ((top + row as u32, left + column as u32), cell_text(data));
            sheets.push((name, range.used_cells().map(placed).collect()));
        }
        Ok(sheets)
    }

    /// Returns the visible sheets that hold anything, each with its name.
    fn sheets(&self) -> Result<Vec<(String, Cells)>, Diagnostic> {
        let mut sheets = match self.inspect()? {
            WorkbookFormat::Xlsx => self.xlsx_sheets()?,
            WorkbookFormat::Ods => self.ods_sheets()?,
        };
        for (_, cells) in &mut sheets {
            cells.retain(|(_, text)| !text.trim().is_empty());
            cells.sort();
        }
        sheets.retain(|(_, cells)| !cells.is_empty());
        Ok(sheets)
    }

    /// Returns the first sheet as lines of tab-separated cells.
    fn text(&self, warnings: &mut Vec<Diagnostic>) -> Result<String, Diagnostic> {
        let sheets = self.sheets()?;
        let Some((first, cells)) = sheets.first() else { return Ok(String::new()) };
        if sheets.len() > 1 {
            let cause =
                format!("{} has {} sheets, and only \"{first}\" was read", self.name, sheets.len());
            warnings.push(
                Diagnostic::warning("sheets-ignored", cause)
                    .advise("put the sheet that you want first"),
            );
        }
        let last_row = cells.last().map_or(0, |((row, _), _)| *row);
        let width = cells.iter().map(|((_, column), _)| *column + 1).max().unwrap_or(0);
        if (u64::from(last_row) + 1) * u64::from(width) > MAX_CELLS {
            return Err(self.too_large());
        }

        // Every line has a tab, so that commas within cells never count as separators.
        let mut lines = vec![vec![String::new(); width.max(2) as usize]; last_row as usize + 1];
        for ((row, column), text) in cells {
            let text = text.replace(char::is_control, " ");
            lines[*row as usize][*column as usize] = if text.contains('"') {
                format!("\"{}\"", text.replace('"', "\"\""))
            } else {
                text
            };
        }
        let line = |cells: &Vec<String>| {
            if cells.iter().all(String::is_empty) {
                "\n".to_owned()
            } else {
                cells.join("\t") + "\n"
            }
        };
        Ok(lines.iter().map(line).collect())
    }
}

fn visible_names(sheets: &[calamine::Sheet]) -> Vec<String> {
    let visible = sheets.iter().filter(|sheet| sheet.visible == calamine::SheetVisible::Visible);
    visible.map(|sheet| sheet.name.clone()).collect()
}

fn cell_text(data: &Data) -> String {
    match data {
        Data::DateTime(time) => {
            let (year, month, day, ..) = time.to_ymd_hms_milli();
            format!("{year}-{month:02}-{day:02}")
        }
        Data::Error(_) => String::new(),
        _ => data.to_string(),
    }
}

/// Whether an OpenDocument sheet would unfold into too many cells. It can say in a few bytes that a
/// cell, a row or a space repeats a billion times.
fn repeats_too_much(xml: &[u8]) -> bool {
    let text = str::from_utf8(xml).unwrap_or("");
    if !text.contains("office:spreadsheet") {
        return false;
    }
    let Ok(document) = roxmltree::Document::parse(text) else { return false };
    let repeats = |node: roxmltree::Node<'_, '_>| {
        // A run of spaces has its count in the attribute `c`.
        let count = node
            .attributes()
            .find(|attribute| attribute.name().ends_with("-repeated") || attribute.name() == "c");
        count.map_or(1.0, |count| count.value().parse().unwrap_or(f64::MAX))
    };
    let mut rows = 0.0;
    let mut used_rows = 0.0;
    let mut used_columns: f64 = 0.0;
    let mut bytes = 0.0;
    for row in document.descendants().filter(|node| node.tag_name().name() == "table-row") {
        rows += repeats(row);
        let mut columns = 0.0;
        for cell in row.children().filter(roxmltree::Node::is_element) {
            columns += repeats(cell);
            let has_value = cell.attributes().any(|attribute| attribute.name() == "value-type");
            if cell.has_children() || has_value {
                used_rows = rows;
                used_columns = columns.max(used_columns);
                let length: f64 = cell
                    .descendants()
                    .skip(1)
                    .map(|node| node.text().map_or(repeats(node), |text| text.len() as f64))
                    .sum();
                bytes += length * repeats(row) * repeats(cell);
            }
        }
    }
    used_rows * used_columns > MAX_CELLS as f64 || bytes > MAX_UNPACKED as f64
}

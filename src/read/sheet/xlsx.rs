//! Reads an Excel workbook. It stores numbers bare, so each is put into the format of its cell.

use std::collections::{BTreeSet, HashMap};
use std::io::Cursor;

use calamine::{DataRef, Reader as _, SheetVisible, Style, Xlsx};
use ssfmt::{DateSystem, FormatOptions, NumberFormat};

use super::tab::{Budget, Tab, WorkbookError, damaged};
use super::xml::{attribute, each_element};

/// Built-in formats that follow the reader's own settings, which the file does not hold. These
/// cannot be misread in any country.
const LOCAL_FORMATS: [(u32, &str); 2] = [(14, DATE), (22, "yyyy-mm-dd h:mm")];
const DATE: &str = "yyyy-mm-dd";
const GENERAL: &str = "General";
/// This is the most that Excel allows.
const MAX_CODE_BYTES: usize = 255;
/// Larger numbers are beyond any format that a list would use.
const MAX_FORMATTED: f64 = 1e15;

/// `parts` has the text of each file in the archive, by its name in lower case.
pub fn read(bytes: &[u8], parts: &HashMap<String, String>) -> Result<Vec<Tab>, WorkbookError> {
    let mut book = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
    let mut formats = Formats::new(book.has_1904_epoch());
    let mut for_xml = Budget::default();
    let mut for_text = Budget::default();
    let mut tabs = Vec::new();
    let sheets = book.sheets_metadata().to_vec();
    for (sheet, xml) in sheets.into_iter().zip(sheet_parts(parts)?) {
        let is_hidden = sheet.visible != SheetVisible::Visible;
        let mut tab = Tab { name: sheet.name, is_hidden, ..Tab::default() };
        // Many sheets could share one part.
        for_xml.spend(xml, 1)?;
        // A chart has no cells.
        if let Ok(mut reader) = book.worksheet_cells_reader(&tab.name) {
            while let Some((cell, style)) = reader.next_cell_with_style_id().map_err(damaged)? {
                let text = formats.shown(cell.get_value(), code_of(reader.styles().get(style)));
                if !text.trim().is_empty() {
                    for_text.spend(&text, 1)?;
                    let (row, column) = cell.get_position();
                    tab.cells.push((row as usize, column as usize, text));
                }
            }
        }
        for merge in book.merge_cells_by_sheet_name(&tab.name).unwrap_or_default() {
            tab.merges
                .push((merge.start.1 as usize, merge.start.0 as usize..=merge.end.0 as usize));
        }
        tab.hidden_rows = hidden_rows(xml)?;
        tabs.push(tab);
    }
    Ok(tabs)
}

/// Returns the XML of each sheet, in the workbook's order. calamine does not say which rows are
/// hidden, nor where it found a sheet.
fn sheet_parts(parts: &HashMap<String, String>) -> Result<Vec<&str>, WorkbookError> {
    let part = |name: &str| parts.get(name).map_or("", String::as_str);
    let mut targets = HashMap::new();
    each_element(part("xl/_rels/workbook.xml.rels"), "Relationship", |link| {
        targets.extend(attribute(link, "Id").zip(attribute(link, "Target")));
    })?;
    let mut sheets = Vec::new();
    each_element(part("xl/workbook.xml"), "sheet", |sheet| {
        let target = attribute(sheet, "id").and_then(|id| targets.get(&id));
        let target = target.map_or(String::new(), |target| target.to_lowercase());
        sheets.push(part(&format!(
            "xl/{}",
            target.trim_start_matches('/').trim_start_matches("xl/")
        )));
    })?;
    Ok(sheets)
}

fn hidden_rows(xml: &str) -> Result<BTreeSet<usize>, WorkbookError> {
    let mut hidden = BTreeSet::new();
    let mut number = 0_usize;
    each_element(xml, "row", |row| {
        let stated = attribute(row, "r").and_then(|stated| stated.parse().ok());
        number = stated.unwrap_or(number.saturating_add(1));
        if matches!(attribute(row, "hidden").as_deref(), Some("1" | "true")) {
            hidden.extend(number.checked_sub(1));
        }
    })?;
    Ok(hidden)
}

fn code_of(style: Option<&Style>) -> &str {
    let Some(format) = style.and_then(|style| style.number_format.as_ref()) else { return GENERAL };
    match LOCAL_FORMATS.iter().find(|(id, _)| Some(*id) == format.format_id) {
        Some((_, code)) => code,
        None if format.format_code.len() > MAX_CODE_BYTES => GENERAL,
        None => &format.format_code,
    }
}

/// The number formats of a workbook.
struct Formats {
    parsed: HashMap<String, Option<NumberFormat>>,
    options: FormatOptions,
}

impl Formats {
    fn new(counts_from_1904: bool) -> Self {
        let date_system =
            if counts_from_1904 { DateSystem::Date1904 } else { DateSystem::Date1900 };
        Self {
            parsed: HashMap::new(),
            options: FormatOptions { date_system, ..FormatOptions::default() },
        }
    }

    fn shown(&mut self, value: &DataRef<'_>, code: &str) -> String {
        let is_general = code.eq_ignore_ascii_case(GENERAL) || code == "@";
        match value {
            DataRef::Int(number) => self.shown(&DataRef::Float(*number as f64), code),
            // A narrow column may show a long number rounded, but its owner means every digit.
            DataRef::Float(number) if is_general && number.fract() == 0.0 => number.to_string(),
            DataRef::Float(number) if is_general => self.formatted(*number, GENERAL),
            DataRef::Float(number) => self.formatted(*number, code),
            DataRef::DateTime(time) if is_general => self.formatted(time.as_f64(), DATE),
            DataRef::DateTime(time) => self.formatted(time.as_f64(), code),
            DataRef::Bool(flag) => flag.to_string().to_uppercase(),
            other => calamine::Data::from(other.clone()).to_string(),
        }
    }

    fn formatted(&mut self, number: f64, code: &str) -> String {
        match self
            .parsed
            .entry(code.to_owned())
            .or_insert_with_key(|code| NumberFormat::parse(code).ok())
        {
            Some(format) if number.abs() < MAX_FORMATTED => format.format(number, &self.options),
            _ => number.to_string(),
        }
    }
}

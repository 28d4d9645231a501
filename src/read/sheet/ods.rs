//! Reads an OpenDocument spreadsheet. It stores each cell's text as it is shown, which calamine
//! passes over for the bare value.

use std::collections::HashSet;

use quick_xml::Reader;
use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event};

use super::tab::{Budget, Tab, WorkbookError, damaged};
use super::xml::attribute;

/// These hold text that is not the cell's own, such as a comment.
const ASIDES: [&str; 4] = ["annotation", "frame", "custom-shape", "shapes"];
/// A program may write no shown text, but only one of these attributes.
const VALUES: [&str; 5] = ["string-value", "value", "date-value", "time-value", "boolean-value"];

#[derive(Default)]
struct Cell {
    repeats: usize,
    rows_spanned: usize,
    value: Option<String>,
    paragraphs: Vec<String>,
    is_in_paragraph: bool,
}

#[derive(Default)]
struct Builder {
    tabs: Vec<Tab>,
    budget: Budget,
    /// The style that is being read, and those that hide a sheet.
    style: String,
    hiding_styles: HashSet<String>,
    row: usize,
    row_repeats: usize,
    is_row_hidden: bool,
    column: usize,
    cell: Cell,
}

pub fn read(xml: &str) -> Result<Vec<Tab>, WorkbookError> {
    let mut reader = Reader::from_str(xml);
    reader.config_mut().expand_empty_elements = true;
    let mut builder = Builder::default();
    loop {
        match reader.read_event().map_err(damaged)? {
            Event::Start(element) if ASIDES.contains(&element.local_name().as_ref()) => {
                reader.read_to_end(element.name()).map_err(damaged)?;
            }
            Event::Start(element) => builder.open(&element),
            Event::End(element) => builder.close(element.local_name().as_ref())?,
            Event::Text(text) => builder.write(&text),
            Event::GeneralRef(name) => {
                builder.write(&unescape(&format!("&{};", &*name)).map_err(damaged)?);
            }
            Event::Eof => return Ok(builder.tabs),
            _ => {}
        }
    }
}

fn count(element: &BytesStart<'_>, name: &str) -> usize {
    attribute(element, name).map_or(1, |count| count.parse().unwrap_or(usize::MAX).max(1))
}

impl Builder {
    fn open(&mut self, element: &BytesStart<'_>) {
        let text = |name| attribute(element, name).unwrap_or_default();
        match element.local_name().as_ref() {
            "style" => self.style = text("name"),
            "table-properties" if text("display") == "false" => {
                self.hiding_styles.insert(self.style.clone());
            }
            "table" => {
                let is_hidden = self.hiding_styles.contains(&text("style-name"));
                self.tabs.push(Tab { name: text("name"), is_hidden, ..Tab::default() });
                self.row = 0;
            }
            "table-row" => {
                self.row_repeats = count(element, "number-rows-repeated");
                self.is_row_hidden = matches!(text("visibility").as_str(), "collapse" | "filter");
                self.column = 0;
            }
            "table-cell" | "covered-table-cell" => {
                self.cell = Cell {
                    repeats: count(element, "number-columns-repeated"),
                    rows_spanned: count(element, "number-rows-spanned"),
                    value: VALUES.iter().find_map(|name| attribute(element, name)),
                    ..Cell::default()
                };
            }
            "p" | "h" => {
                self.cell.paragraphs.push(String::new());
                self.cell.is_in_paragraph = true;
            }
            "s" | "tab" => self.write(" "),
            "line-break" => self.write("\n"),
            _ => {}
        }
    }

    fn write(&mut self, text: &str) {
        if self.cell.is_in_paragraph
            && let Some(paragraph) = self.cell.paragraphs.last_mut()
        {
            *paragraph += text;
        }
    }

    fn close(&mut self, name: &str) -> Result<(), WorkbookError> {
        match name {
            "p" | "h" => self.cell.is_in_paragraph = false,
            "table-row" => self.row = self.row.saturating_add(self.row_repeats),
            "table-cell" | "covered-table-cell" => {
                let cell = std::mem::take(&mut self.cell);
                // What a merged cell covers is not seen.
                if name == "table-cell" {
                    self.add(&cell)?;
                }
                self.column = self.column.saturating_add(cell.repeats);
            }
            _ => {}
        }
        Ok(())
    }

    fn add(&mut self, cell: &Cell) -> Result<(), WorkbookError> {
        let text = match &cell.value {
            Some(value) if cell.paragraphs.is_empty() => value.clone(),
            _ => cell.paragraphs.join("\n"),
        };
        let Some(tab) = self.tabs.last_mut().filter(|_| !text.trim().is_empty()) else {
            return Ok(());
        };
        self.budget.spend(&text, self.row_repeats.saturating_mul(cell.repeats))?;
        for row in self.row..self.row.saturating_add(self.row_repeats) {
            for column in self.column..self.column.saturating_add(cell.repeats) {
                tab.cells.push((row, column, text.clone()));
            }
            if self.is_row_hidden {
                tab.hidden_rows.insert(row);
            }
        }
        if cell.rows_spanned > 1 {
            tab.merges
                .push((self.column, self.row..=self.row.saturating_add(cell.rows_spanned - 1)));
        }
        Ok(())
    }
}

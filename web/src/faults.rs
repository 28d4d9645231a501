//! Finds the field that a fault belongs to.

use puzzlebook::{Diagnostic, Severity};
use serde_json::{Value, json};
use toml_edit::{Document, Item, TableLike};

use crate::document::plain;

pub const SPEC_NAME: &str = "book.toml";

/// A heading or a key of the spec.
struct Field {
    path: Vec<Value>,
    /// The byte offset at which it begins.
    start: usize,
    /// The value of a key within a table, as it is typed. It is empty for anything else.
    text: String,
}

pub struct Fields(Vec<Field>);

impl Fields {
    pub fn new(spec: &str) -> Self {
        let mut fields = Self(Vec::new());
        let Ok(document) = Document::parse(spec) else { return fields };
        for (name, item) in document.iter() {
            let top = json!(plain(name));
            match item {
                Item::ArrayOfTables(list) => {
                    for (index, table) in list.iter().enumerate() {
                        fields.add_table(
                            spec,
                            vec![top.clone(), json!(index)],
                            table,
                            table.span(),
                        );
                    }
                }
                Item::Table(table) => fields.add_table(spec, vec![top], table, table.span()),
                _ => fields.add(vec![top], document.key(name).and_then(|key| key.span()), ""),
            }
        }
        fields.0.sort_by_key(|field| field.start);
        fields
    }

    fn add(&mut self, path: Vec<Value>, span: Option<std::ops::Range<usize>>, text: &str) {
        if let Some(span) = span {
            self.0.push(Field { path, start: span.start, text: text.to_owned() });
        }
    }

    fn add_table(
        &mut self,
        spec: &str,
        path: Vec<Value>,
        table: &dyn TableLike,
        span: Option<std::ops::Range<usize>>,
    ) {
        for (name, item) in table.iter() {
            let text = item.span().and_then(|span| spec.get(span)).unwrap_or("");
            self.add(
                [&path[..], &[json!(plain(name))]].concat(),
                table.key(name).and_then(|key| key.span()),
                text,
            );
        }
        self.add(path, span, "");
    }

    /// Finds a fault's field. A fault in another file belongs to the field that names that file.
    fn find(&self, fault: &Diagnostic) -> Option<&Field> {
        match fault.file()? {
            SPEC_NAME => {
                fault.span().and_then(|span| self.0.iter().rfind(|field| field.start <= span.start))
            }
            file => self.0.iter().find(|field| field.text.contains(file)),
        }
    }

    pub fn describe(&self, fault: &Diagnostic) -> Value {
        json!({
            "isError": fault.severity() == Severity::Error,
            "message": fault.message(),
            "help": fault.help(),
            "file": fault.file().filter(|&file| file != SPEC_NAME),
            "line": fault.line(),
            "path": self.find(fault).map_or(&[][..], |field| &field.path),
        })
    }
}

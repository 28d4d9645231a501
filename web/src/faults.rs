//! Finds the key that a fault belongs to.

use std::ops::Range;

use puzzlebook::{Diagnostic, Severity, editor};
use serde_json::{Value, json};
use toml_edit::{Document, Item};

use crate::convert;
use crate::path::{self, Step, plain};

pub const SPEC_NAME: &str = "book.toml";

/// A table, a key or an item of a list.
struct Field {
    path: Vec<Step>,
    /// Its bytes in the spec, from its key to the end of its value.
    span: Range<usize>,
    text: Option<String>,
}

pub struct Fields(Vec<Field>);

impl Fields {
    pub fn new(spec: &str) -> Self {
        let mut fields = Self(Vec::new());
        if let Ok(document) = Document::parse(spec) {
            fields.add_inner(&[], document.as_item());
        }
        fields
    }

    fn add_inner(&mut self, path: &[Step], item: &Item) {
        if let Some(table) = item.as_table_like() {
            for (name, inner) in table.iter() {
                let key = table.key(name).and_then(|key| key.span());
                self.add([path, &[Step::Key(plain(name))]].concat(), key, inner);
            }
            return;
        }
        for (index, inner) in (0..).map_while(|index| item.get(index)).enumerate() {
            self.add([path, &[Step::Index(index)]].concat(), None, inner);
        }
    }

    fn add(&mut self, path: Vec<Step>, key: Option<Range<usize>>, item: &Item) {
        self.add_inner(&path, item);
        let span = match (key, item.span()) {
            (Some(key), Some(value)) => key.start.min(value.start)..key.end.max(value.end),
            (Some(only), None) | (None, Some(only)) => only,
            (None, None) => return,
        };
        self.0.push(Field { path, span, text: item.as_str().map(str::to_owned) });
    }

    /// Finds the innermost field of a fault. One in another file belongs to the field that names it.
    fn find(&self, fault: &Diagnostic) -> Option<&Field> {
        let file = fault.file()?;
        if file != SPEC_NAME {
            return self.0.iter().find(|field| field.text.as_deref() == Some(file));
        }
        let start = fault.span()?.start;
        let around = self.0.iter().filter(|field| field.span.contains(&start));
        around.max_by_key(|field| field.path.len())
    }

    pub fn describe(&self, fault: &Diagnostic) -> Value {
        let offer = editor::offer(fault).and_then(|offer| {
            let value = convert::from_value(&offer.value.parse().ok()?);
            Some(json!({ "path": path::parse(&offer.key), "value": value }))
        });
        json!({
            "isError": fault.severity() == Severity::Error,
            "code": fault.code(),
            "message": fault.message(),
            "help": fault.help(),
            "file": fault.file().filter(|&file| file != SPEC_NAME),
            "line": fault.line(),
            "path": self.find(fault).map_or(&[][..], |field| &field.path),
            "offer": offer,
        })
    }
}

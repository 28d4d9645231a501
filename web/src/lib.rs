//! The library's public API, for JavaScript. Anything with structure is passed as JSON.

mod document;
mod faults;
mod making;

use puzzlebook::Starter;
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;

use document::Spec;

#[wasm_bindgen]
pub fn schema() -> String {
    puzzlebook::schema()
}

/// Returns the starter specs with this seed, and their files.
#[wasm_bindgen]
pub fn starters(seed: u32) -> String {
    let describe = |starter: &Starter| {
        json!({
            "name": starter.name(),
            "about": starter.about(),
            "spec": starter.text(seed.into()),
            "files": starter.files(),
        })
    };
    Value::from_iter(Starter::books().iter().map(describe)).to_string()
}

/// Returns the spec's values, or `None` if it is not TOML.
#[wasm_bindgen]
pub fn values(spec: &str) -> Option<String> {
    Some(Spec::parse(spec)?.values().to_string())
}

/// Returns the spec with the value at `path` replaced, or removed if the value is null.
#[wasm_bindgen]
pub fn edit(spec: &str, path: &str, value: &str) -> Option<String> {
    let mut spec = Spec::parse(spec)?;
    let path: Vec<Value> = serde_json::from_str(path).ok()?;
    spec.set(&path, &serde_json::from_str(value).ok()?)?;
    Some(spec.to_string())
}

/// Returns the spec with one table of a list, such as a section, moved to another index.
#[wasm_bindgen]
pub fn reorder(spec: &str, list: &str, from: usize, to: usize) -> Option<String> {
    let mut spec = Spec::parse(spec)?;
    spec.reorder(list, from, to)?;
    Some(spec.to_string())
}

//! The library's public face, for JavaScript. Anything with structure crosses as JSON.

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

/// The starter specs with this seed, and their files.
#[wasm_bindgen]
pub fn starters(seed: u32) -> String {
    let describe = |one: &Starter| json!({ "name": one.name(), "about": one.about(), "spec": one.text(seed.into()), "files": one.files() });
    Value::from_iter(Starter::books().iter().map(describe)).to_string()
}

/// The spec's values. `None` if it is not TOML.
#[wasm_bindgen]
pub fn values(spec: &str) -> Option<String> {
    Some(Spec::parse(spec)?.values().to_string())
}

/// The spec with the value at `path` replaced, or removed if the value is null.
#[wasm_bindgen]
pub fn edit(spec: &str, path: &str, value: &str) -> Option<String> {
    let mut spec = Spec::parse(spec)?;
    let path: Vec<Value> = serde_json::from_str(path).ok()?;
    spec.set(&path, &serde_json::from_str(value).ok()?)?;
    Some(spec.to_string())
}

/// The spec with one table of a list, such as a section, in another place.
#[wasm_bindgen]
pub fn reorder(spec: &str, list: &str, from: usize, to: usize) -> Option<String> {
    let mut spec = Spec::parse(spec)?;
    spec.reorder(list, from, to)?;
    Some(spec.to_string())
}

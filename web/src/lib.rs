//! The library, for JavaScript. Anything with structure is passed as JSON.

mod comments;
mod convert;
mod document;
mod faults;
mod making;
mod outline;
mod path;

use puzzlebook::{Starter, Topic, editor};
use serde_json::{Value, json};
use toml_edit::DocumentMut;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn schema() -> String {
    editor::schema()
}

#[wasm_bindgen]
pub fn catalogue() -> String {
    editor::catalogue()
}

/// Returns a language's topics with their words, or none if the language or the age cannot be read.
#[wasm_bindgen]
pub fn topics(language: &str, age: Option<String>) -> String {
    json!(Topic::all(language, age.as_deref()).unwrap_or_default()).to_string()
}

/// Returns the built-in pictures, in English if the language cannot be read.
#[wasm_bindgen]
pub fn picture_library(language: &str) -> String {
    json!(editor::picture_library(language).or_else(|| editor::picture_library("en"))).to_string()
}

#[wasm_bindgen]
pub fn picture_id(typed: &str, language: &str) -> Option<String> {
    editor::picture_id(typed, language).map(str::to_owned)
}

#[wasm_bindgen]
pub fn picture_svg(id: &str) -> String {
    editor::picture_svg(id).unwrap_or_default()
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
    let document: DocumentMut = spec.parse().ok()?;
    Some(convert::from_table(document.as_table()).to_string())
}

/// Returns the spec after a list of edits, or `None` if any of them cannot be made.
#[wasm_bindgen]
pub fn edit(spec: &str, edits: &str) -> Option<String> {
    document::edited(spec, &serde_json::from_str::<Vec<_>>(edits).ok()?)
}

//! The spec's JSON Schema, for help in editors.

use serde_json::{Map, Value, json};

use super::keys::{Key, Kind, ROOT};
use super::words::Language;

pub fn schema() -> String {
    let mut root = object(ROOT);
    root["$schema"] = json!("http://json-schema.org/draft-07/schema#");
    root["title"] = json!("puzzlebook spec");
    format!("{root:#}")
}

fn closed(properties: Map<String, Value>) -> Value {
    json!({ "type": "object", "properties": properties, "additionalProperties": false })
}

fn object(keys: &[Key]) -> Value {
    let mut properties = Map::new();
    for key in keys {
        let mut property = describe(key.kind);
        property["description"] = json!(key.about);
        if key.name == "colour" {
            properties.insert("color".to_owned(), property.clone());
        }
        properties.insert(key.name.to_owned(), property);
    }
    closed(properties)
}

fn describe(kind: Kind) -> Value {
    match kind {
        Kind::Flag => json!({ "type": "boolean" }),
        Kind::Whole => json!({ "type": "integer" }),
        Kind::Share => json!({ "type": "number", "minimum": 0, "maximum": 1 }),
        Kind::Text => json!({ "type": "string" }),
        Kind::Word(names) => json!({ "type": "string", "enum": names() }),
        Kind::Table(keys) => object(keys),
        Kind::Phrases => {
            let phrase = |(name, english): (String, String)| {
                (name, json!({ "type": "string", "description": format!("In English: {english}") }))
            };
            closed(Language::named("en").words.into_iter().map(phrase).collect())
        }
        Kind::Many(table @ Kind::Table(_)) => json!({ "type": "array", "items": describe(*table) }),
        Kind::Many(one) => {
            json!({ "anyOf": [describe(*one), { "type": "array", "items": describe(*one) }] })
        }
        Kind::Either(kinds) => {
            json!({ "anyOf": Vec::from_iter(kinds.iter().copied().map(describe)) })
        }
    }
}

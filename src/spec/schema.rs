//! The spec's JSON Schema. Editors take help from it, and the reference and the web app's form
//! are made from it, so it holds all that a key declares.
//!
//! What JSON Schema has no word for starts with `x-`.

use serde_json::{Map, Value, json};

use super::root_keys::ROOT;
use crate::locale::Locale;
use crate::read::keys::{Absent, Key, TAG, Type, Variant};
use crate::style::Language;

pub fn schema() -> Value {
    let mut root = object(ROOT);
    root["$schema"] = json!("http://json-schema.org/draft-07/schema#");
    root["title"] = json!("puzzlebook spec");
    root
}

/// Adds a part to a description. `json!` would copy the part, and again at each level above it.
fn with_part(mut whole: Value, name: &str, part: impl Into<Value>) -> Value {
    whole[name] = part.into();
    whole
}

fn array_of(item: Value) -> Value {
    with_part(json!({ "type": "array" }), "items", item)
}

fn any_of(forms: Vec<Value>) -> Value {
    with_part(json!({}), "anyOf", forms)
}

/// Describes an object that allows no other properties.
fn closed_object(properties: Map<String, Value>) -> Value {
    let object = with_part(json!({ "type": "object" }), "properties", properties);
    with_part(object, "additionalProperties", false)
}

fn object<'a>(keys: impl IntoIterator<Item = &'a Key>) -> Value {
    let mut properties = Map::new();
    let mut order = Vec::new();
    for key in keys {
        let mut property = property(key);
        if let Some(alias) = key.alias {
            properties.insert(alias.to_owned(), property.clone());
            property["x-alias"] = json!(alias);
        }
        properties.insert(key.name.to_owned(), property);
        order.push(key.name);
    }
    let mut object = closed_object(properties);
    object["x-order"] = json!(order);
    object
}

fn property(key: &Key) -> Value {
    let mut property = describe(key.value);
    property["title"] = json!(key.label);
    property["description"] = json!(key.about);
    property["x-example"] = json!(key.example());
    if let Some(unit) = key.unit {
        property["x-unit"] = json!(unit);
    }
    match key.default {
        Absent::Nothing => {}
        Absent::Flag(flag) => property["default"] = json!(flag),
        Absent::Whole(number) => property["default"] = json!(number),
        Absent::Word(word) => property["default"] = json!(word),
        Absent::Rule(rule) => property["x-default"] = json!(rule),
    }
    property
}

/// Describes a tagged table. It allows the keys of any variant, and a rule for each variant
/// narrows them.
fn tagged(common: &[Key], variants: &[Variant]) -> Value {
    let mut table = object(common);
    let mut rules = Vec::new();
    for (index, variant) in variants.iter().enumerate() {
        let mut variant_schema = object(variant.keys);
        for key in variant.keys {
            let described = json!({ "title": key.label, "description": key.about });
            if table["properties"].get(key.name).is_none() {
                table["properties"][key.name] = described;
            }
        }
        for key in common {
            if variant.keys.iter().any(|own| own.name == key.name) {
                // The variant's own key of this name takes other values.
                let own = variant_schema["properties"][key.name].clone();
                let forms = table["properties"][key.name]["anyOf"].as_array_mut();
                forms.into_iter().for_each(|forms| {
                    forms.push(json!({ "allOf": [own], "x-variant": variant.name }))
                });
            } else {
                variant_schema["properties"][key.name] = json!(true);
            }
        }
        // The first variant is the default, so its rule also holds without a tag.
        let required = if index == 0 { vec![] } else { vec![TAG] };
        let condition =
            json!({ "properties": { TAG: { "const": variant.name } }, "required": required });
        rules.push(with_part(json!({ "if": condition }), "then", variant_schema));
    }
    with_part(table, "allOf", rules)
}

fn whole(min: i64, max: i64) -> Value {
    let mut number = json!({ "type": "integer" });
    if min > i64::MIN {
        number["minimum"] = json!(min);
    }
    if max < i64::MAX {
        number["maximum"] = json!(max);
    }
    number
}

fn phrases() -> Value {
    let mut properties = Map::new();
    for (name, english) in Language::phrases(Locale { language: "en", is_british: false }, false) {
        let description = format!("In English: {english}");
        properties.insert(name, json!({ "type": "string", "description": description }));
    }
    closed_object(properties)
}

fn describe(value: Type) -> Value {
    match value {
        Type::Flag => json!({ "type": "boolean" }),
        Type::Whole(min, max) => whole(min, max),
        Type::OneOf(numbers) => json!({ "type": "integer", "enum": numbers }),
        Type::Share => json!({ "type": "number", "minimum": 0, "maximum": 1 }),
        Type::Text => json!({ "type": "string" }),
        Type::Printed(max) => json!({ "type": "string", "maxLength": max }),
        Type::Length => json!({ "type": "string", "x-length": true }),
        Type::File(extensions) => json!({ "type": "string", "x-file": extensions }),
        Type::Word(names) => json!({ "type": "string", "enum": names() }),
        Type::ClipArt => json!({ "type": "string", "x-picture": true }),
        Type::Table(keys) => object(keys),
        Type::Tagged(common, variants) => tagged(common, &variants()),
        Type::Phrases => phrases(),
        Type::Many(table @ (Type::Table(_) | Type::Tagged(..))) => array_of(describe(*table)),
        Type::Many(item) => any_of(vec![describe(*item), array_of(describe(*item))]),
        Type::Either(forms) => any_of(forms.iter().copied().map(describe).collect()),
    }
}

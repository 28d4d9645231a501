//! Converts between a spec's values and JSON.

use serde_json::{Map, Value as Json};
use toml_edit::{Array, InlineTable, Item, Table, TableLike, Value};

use crate::path::plain;

pub fn from_table(table: &dyn TableLike) -> Json {
    Json::Object(Map::from_iter(table.iter().map(|(key, item)| (plain(key), from_item(item)))))
}

fn from_item(item: &Item) -> Json {
    match item {
        Item::None => Json::Null,
        Item::Value(value) => from_value(value),
        Item::Table(table) => from_table(table),
        Item::ArrayOfTables(tables) => tables.iter().map(|table| from_table(table)).collect(),
    }
}

pub fn from_value(value: &Value) -> Json {
    match value {
        Value::String(text) => text.value().as_str().into(),
        Value::Integer(number) => (*number.value()).into(),
        Value::Float(number) => (*number.value()).into(),
        Value::Boolean(flag) => (*flag.value()).into(),
        Value::Datetime(date) => date.value().to_string().into(),
        Value::Array(items) => items.iter().map(from_value).collect(),
        Value::InlineTable(table) => from_table(table),
    }
}

pub fn to_value(json: &Json) -> Option<Value> {
    Some(match json {
        Json::Null => return None,
        Json::Bool(flag) => (*flag).into(),
        Json::Number(number) => match number.as_i64() {
            Some(whole) => Value::from(whole),
            None => Value::from(number.as_f64()?),
        },
        Json::String(text) => text.into(),
        Json::Array(items) => Array::from_iter(items.iter().filter_map(to_value)).into(),
        Json::Object(fields) => InlineTable::from_iter(
            fields.iter().filter_map(|(key, field)| Some((key, to_value(field)?))),
        )
        .into(),
    })
}

pub fn to_table(json: &Json) -> Option<Table> {
    Item::from(to_value(json)?).into_table().ok()
}

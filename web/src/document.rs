//! A spec as a document that can be changed and keeps its comments.

use std::fmt;

use serde_json::{Map, Value as Json};
use toml_edit::{Array, ArrayOfTables, DocumentMut, InlineTable, Item, Table, TableLike, Value};

pub struct Spec(DocumentMut);

/// Returns a key as the schema spells it. Specs may use other cases and separators.
pub fn plain(key: &str) -> String {
    key.to_lowercase().replace(['-', ' '], "_").replace("color", "colour")
}

/// Returns a key as this table spells it, or as it is given if the table lacks it.
fn spelling(table: &dyn TableLike, key: &str) -> String {
    table.iter().map(|(typed, _)| typed).find(|typed| plain(typed) == key).unwrap_or(key).to_owned()
}

fn table_to_json(table: &dyn TableLike) -> Json {
    Json::Object(Map::from_iter(table.iter().map(|(key, item)| (plain(key), item_to_json(item)))))
}

fn item_to_json(item: &Item) -> Json {
    match item {
        Item::None => Json::Null,
        Item::Value(value) => value_to_json(value),
        Item::Table(table) => table_to_json(table),
        Item::ArrayOfTables(tables) => tables.iter().map(|table| table_to_json(table)).collect(),
    }
}

fn value_to_json(value: &Value) -> Json {
    match value {
        Value::String(text) => text.value().as_str().into(),
        Value::Integer(number) => (*number.value()).into(),
        Value::Float(number) => (*number.value()).into(),
        Value::Boolean(flag) => (*flag.value()).into(),
        Value::Datetime(date) => date.value().to_string().into(),
        Value::Array(items) => items.iter().map(value_to_json).collect(),
        Value::InlineTable(table) => table_to_json(table),
    }
}

fn to_value(json: &Json) -> Option<Value> {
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

fn to_table(json: &Json) -> Option<Table> {
    Item::from(to_value(json)?).into_table().ok()
}

/// Sets a key, and keeps the comments before it and after its value. Null removes the key.
fn set_key(table: &mut dyn TableLike, key: &str, json: &Json) {
    let key = spelling(table, key);
    match (to_value(json), table.get_mut(&key).and_then(Item::as_value_mut)) {
        (Some(mut new), Some(old)) => {
            *new.decor_mut() = old.decor().clone();
            *old = new;
        }
        (new, _) => {
            table.remove(&key);
            if let Some(new) = new {
                table.insert(&key, new.into());
            }
        }
    }
}

/// Clears each table's position in the file, so that tables come in the order of their lists.
fn forget_positions(table: &mut Table) {
    table.set_position(None);
    for (_, item) in table.iter_mut() {
        match item {
            Item::Table(inner) => forget_positions(inner),
            Item::ArrayOfTables(list) => {
                for inner in list.iter_mut() {
                    forget_positions(inner);
                }
            }
            _ => {}
        }
    }
}

impl Spec {
    pub fn parse(text: &str) -> Option<Self> {
        text.parse().ok().map(Self)
    }

    pub fn values(&self) -> Json {
        table_to_json(self.0.as_table())
    }

    fn entry(&mut self, name: &str, new: Item) -> &mut Item {
        let name = spelling(self.0.as_table(), name);
        self.0.entry(&name).or_insert(new)
    }

    /// Returns the list of tables with this name, and converts any other form of it to such a list.
    fn list(&mut self, name: &str) -> Option<&mut ArrayOfTables> {
        let item = self.entry(name, ArrayOfTables::new().into());
        *item = match std::mem::take(item).into_array_of_tables() {
            Ok(list) => list.into(),
            Err(other) => ArrayOfTables::from_iter(other.into_table().ok()).into(),
        };
        item.as_array_of_tables_mut()
    }

    /// Sets the value at `path`, which is a top key, perhaps an index into its list, and perhaps a
    /// key of that table.
    pub fn set(&mut self, path: &[Json], json: &Json) -> Option<()> {
        let top = path.first()?.as_str()?;
        let index = path.get(1).and_then(Json::as_u64).map(|index| index as usize);
        let key = if path.len() > 1 { path.last()?.as_str() } else { None };
        match (index, key) {
            (None, None) if json.is_object() => _ = self.entry(top, to_table(json)?.into()),
            (None, None) => set_key(self.0.as_table_mut(), top, json),
            (None, Some(key)) => {
                set_key(self.entry(top, Table::new().into()).as_table_like_mut()?, key, json)
            }
            (Some(index), None) => {
                let list = self.list(top)?;
                match to_table(json) {
                    Some(table) => list.push(table),
                    None if index < list.len() => _ = list.remove(index),
                    None => {}
                }
            }
            (Some(index), Some(key)) => {
                let list = self.list(top)?;
                if index == list.len() {
                    list.push(Table::new());
                }
                set_key(list.get_mut(index)?, key, json);
            }
        }
        Some(())
    }

    pub fn reorder(&mut self, name: &str, from: usize, to: usize) -> Option<()> {
        let list = self.list(name)?;
        let mut tables: Vec<_> = list.iter().cloned().collect();
        if from.max(to) >= tables.len() {
            return None;
        }
        let moved = tables.remove(from);
        tables.insert(to, moved);
        *list = tables.into_iter().collect();
        forget_positions(self.0.as_table_mut());
        Some(())
    }
}

impl fmt::Display for Spec {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(out)
    }
}

//! A spec as a document that can be changed and keeps its comments.

use serde::Deserialize;
use serde_json::Value as Json;
use toml_edit::{Array, ArrayOfTables, DocumentMut, InlineTable, Item, Table, TableLike, Value};

use crate::comments;
use crate::convert::{to_table, to_value};
use crate::path::{Step, spelling};

#[derive(Deserialize)]
#[serde(untagged)]
pub enum Edit {
    /// Moves an item of a list to another index.
    Move { path: Vec<Step>, to: usize },
    /// Adds an item to a list, before the index that the path ends in.
    Insert { path: Vec<Step>, insert: Json },
    /// Sets a value, or removes it if there is none.
    Set { path: Vec<Step>, value: Option<Json> },
}

/// Returns the spec after all of the edits, or `None` if it is not TOML or one of them cannot be made.
pub fn edited(spec: &str, edits: &[Edit]) -> Option<String> {
    let mut text = spec.to_owned();
    for edit in edits {
        text = match edit {
            Edit::Set { path, value: None } => match comments::without_value(&text, path) {
                Some(marked) => marked,
                None => changed(&text, |root| remove(root, path))?,
            },
            Edit::Set { path, value: Some(value) } => {
                let text = comments::with_key_restored(&text, path).unwrap_or(text);
                changed(&text, |root| set(root, path, value))?
            }
            Edit::Insert { path, insert: value } => {
                changed(&text, |root| insert(root, path, value))?
            }
            Edit::Move { path, to } => changed(&text, |root| move_item(root, path, *to))?,
        };
    }
    Some(text)
}

fn changed(text: &str, change: impl FnOnce(&mut Item) -> Option<()>) -> Option<String> {
    let mut document: DocumentMut = text.parse().ok()?;
    change(document.as_item_mut())?;
    Some(document.to_string())
}

/// Makes a list of an item, with the item as its only one if it was something else. Only the lists
/// at the top of a spec have tables with headings.
fn make_list(item: &mut Item, is_top: bool) {
    *item = match std::mem::take(item) {
        list if list.is_array_of_tables() => list,
        other if is_top => match other.into_array_of_tables() {
            Ok(list) => list.into(),
            Err(other) => ArrayOfTables::from_iter(other.into_table().ok()).into(),
        },
        list if list.is_array() => list,
        other => Value::from(Array::from_iter(other.into_value().ok())).into(),
    };
}

/// Returns the table or the list that holds the path's last step, and makes whatever is missing.
fn holder<'a>(root: &'a mut Item, path: &[Step]) -> Option<&'a mut Item> {
    let mut item = root;
    for (depth, steps) in path.windows(2).enumerate() {
        item = match &steps[0] {
            Step::Key(key) => {
                let table = item.as_table_like_mut()?;
                let key = spelling(table, key);
                let empty = if depth == 0 {
                    Table::new().into()
                } else {
                    Value::from(InlineTable::new()).into()
                };
                let is_missing = !table.contains_key(&key);
                let inner = table.entry(&key).or_insert(empty);
                if is_missing && matches!(steps[1], Step::Index(_)) {
                    *inner = Item::None;
                }
                inner
            }
            Step::Index(index) => {
                match item {
                    Item::ArrayOfTables(list) if *index == list.len() => list.push(Table::new()),
                    Item::Value(Value::Array(list)) if *index == list.len() => {
                        list.push(InlineTable::new())
                    }
                    _ => {}
                }
                item.get_mut(*index)?
            }
        };
        match steps[1] {
            Step::Index(_) => make_list(item, depth == 0),
            Step::Key(_) if !item.is_table_like() => *item = Value::from(InlineTable::new()).into(),
            Step::Key(_) => {}
        }
    }
    Some(item)
}

fn set(root: &mut Item, path: &[Step], json: &Json) -> Option<()> {
    let holder = holder(root, path)?;
    let Step::Key(key) = path.last()? else {
        remove(root, path)?;
        return insert(root, path, json);
    };
    let table = holder.as_table_like_mut()?;
    let key = spelling(table, key);
    if path.len() == 1 && json.is_object() {
        table.insert(&key, to_table(json)?.into());
    } else {
        set_value(table, &key, to_value(json)?);
    }
    if let Some(inline) = holder.as_inline_table_mut() {
        // The space before its closing brace would otherwise stand before a new comma.
        inline.fmt();
    }
    Some(())
}

/// Keeps the comments before the key and after its value.
fn set_value(table: &mut dyn TableLike, key: &str, mut new: Value) {
    if let Some(old) = table.get_mut(key).and_then(Item::as_value_mut) {
        *new.decor_mut() = old.decor().clone();
        *old = new;
    } else {
        table.remove(key);
        table.insert(key, new.into());
    }
}

fn remove(root: &mut Item, path: &[Step]) -> Option<()> {
    if crate::path::find(root, path).is_none() {
        return Some(());
    }
    match (holder(root, path)?, path.last()?) {
        (Item::ArrayOfTables(list), Step::Index(index)) => _ = list.remove(*index),
        (list, Step::Index(index)) => _ = list.as_array_mut()?.remove(*index),
        (table, Step::Key(key)) => {
            let table = table.as_table_like_mut()?;
            table.remove(&spelling(table, key));
        }
    }
    Some(())
}

fn insert(root: &mut Item, path: &[Step], json: &Json) -> Option<()> {
    let Step::Index(index) = *path.last()? else { return None };
    match holder(root, path)? {
        Item::ArrayOfTables(list) => {
            let mut tables: Vec<_> = list.iter().cloned().collect();
            tables.insert(index.min(tables.len()), to_table(json)?);
            *list = tables.into_iter().collect();
        }
        list => {
            let list = list.as_array_mut()?;
            list.insert(index.min(list.len()), to_value(json)?);
        }
    }
    forget_positions(root.as_table_mut()?);
    Some(())
}

fn move_item(root: &mut Item, path: &[Step], to: usize) -> Option<()> {
    let Step::Index(from) = *path.last()? else { return None };
    crate::path::find(root, path)?;
    match holder(root, path)? {
        Item::ArrayOfTables(list) => {
            let mut tables: Vec<_> = list.iter().cloned().collect();
            let moved = tables.remove(from);
            tables.insert(to.min(tables.len()), moved);
            *list = tables.into_iter().collect();
        }
        list => {
            let list = list.as_array_mut()?;
            let moved = list.remove(from);
            list.insert(to.min(list.len()), moved);
        }
    }
    forget_positions(root.as_table_mut()?);
    Some(())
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

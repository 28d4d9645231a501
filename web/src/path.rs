//! The way from the top of a spec to one of its values.

use serde::{Deserialize, Serialize};
use toml_edit::{Item, TableLike};

#[derive(Clone, Deserialize, Serialize)]
#[serde(untagged)]
pub enum Step {
    Index(usize),
    Key(String),
}

/// Returns a key as the schema spells it. Specs may use other cases and separators.
pub fn plain(key: &str) -> String {
    key.to_lowercase().replace(['-', ' '], "_").replace("color", "colour")
}

/// Returns a key as this table spells it, or as it is given if the table lacks it.
pub fn spelling(table: &dyn TableLike, key: &str) -> String {
    table.iter().map(|(typed, _)| typed).find(|typed| plain(typed) == key).unwrap_or(key).to_owned()
}

/// Reads a path such as "section.0.count".
pub fn parse(dotted: &str) -> Vec<Step> {
    let step = |name: &str| name.parse().map_or_else(|_| Step::Key(name.to_owned()), Step::Index);
    dotted.split('.').map(step).collect()
}

/// A value that is not a list counts as a list of one, as it does in a spec.
pub fn find<'a>(root: &'a Item, path: &[Step]) -> Option<&'a Item> {
    let mut item = root;
    for step in path {
        item = match step {
            Step::Key(key) => item.get(spelling(item.as_table_like()?, key))?,
            Step::Index(0) if !item.is_array() && !item.is_array_of_tables() => item,
            Step::Index(index) => item.get(*index)?,
        };
    }
    Some(item)
}

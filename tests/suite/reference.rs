//! The spec reference's tables are made from the keys' declarations, through the schema.

use serde_json::Value;

use crate::support::root;

const OPENING: &str = "<!-- keys: ";
const CLOSING: &str = "<!-- end -->";
/// A longer list of choices is left to the text around the table.
const MAX_LISTED: usize = 16;

/// One table of keys, wherever it stands in a spec.
pub struct KeyTable {
    /// Such as `section.maze.trail`.
    pub path: String,
    pub node: Value,
}

impl KeyTable {
    pub fn keys(&self) -> Vec<(&str, &Value)> {
        let names = self.node["x-order"].as_array().unwrap().iter();
        let names = names.map(|name| name.as_str().unwrap());
        names.map(|name| (name, &self.node["properties"][name])).collect()
    }

    fn markdown(&self) -> String {
        let mut text = "| Key | Takes | Default | Meaning |\n|---|---|---|---|\n".to_owned();
        for (name, key) in self.keys() {
            let alias = key["x-alias"].as_str().map(|alias| format!(" or `{alias}`"));
            let unit = key["x-unit"].as_str().map(|unit| format!(" ({unit})"));
            text += &format!(
                "| `{name}`{} | {}{} | {} | {} |\n",
                alias.unwrap_or_default(),
                takes(key),
                unit.unwrap_or_default(),
                default(key),
                key["description"].as_str().unwrap()
            );
        }
        text
    }
}

fn default(key: &Value) -> String {
    match (&key["default"], key["x-default"].as_str()) {
        (Value::Null, rule) => rule.unwrap_or("").to_owned(),
        (Value::String(word), _) => format!("`{word}`"),
        (other, _) => other.to_string(),
    }
}

/// The forms that a value may take, but for lists of them.
fn forms(node: &Value) -> Vec<&Value> {
    match node["anyOf"].as_array() {
        // A form that only one kind has is described with that kind.
        Some(all) => {
            all.iter().filter(|form| form.get("x-variant").is_none()).flat_map(forms).collect()
        }
        None => vec![node],
    }
}

fn takes(key: &Value) -> String {
    let mut all: Vec<_> = forms(key).into_iter().map(form_in_words).collect();
    all.dedup();
    all.join("; ")
}

fn form_in_words(form: &Value) -> String {
    let quoted = |one: &Value| one.as_str().map_or(one.to_string(), |word| format!("`{word}`"));
    let listed = |all: &Vec<Value>| Vec::from_iter(all.iter().map(quoted)).join(", ");
    if let Some(all) = form["enum"].as_array() {
        return if all.len() > MAX_LISTED { "a built-in name".to_owned() } else { listed(all) };
    }
    if let Some(extensions) = form["x-file"].as_array() {
        return format!("a file ({})", listed(extensions).replace('`', ""));
    }
    match (form["type"].as_str().unwrap(), &form["minimum"], &form["maximum"]) {
        ("boolean", ..) => "true or false".to_owned(),
        ("object", ..) => "a table".to_owned(),
        ("array", ..) => "a list".to_owned(),
        ("string", ..) if form["x-picture"] == true => {
            "a [picture or a set](pictures.md#the-library)".to_owned()
        }
        ("string", ..) if form["x-length"] == true => "a length".to_owned(),
        ("string", ..) => match &form["maxLength"] {
            Value::Null => "text".to_owned(),
            most => format!("text of up to {most} characters"),
        },
        (_, Value::Null, _) => "a whole number".to_owned(),
        (_, least, Value::Null) => format!("from {least}"),
        (_, least, most) => format!("{least} to {most}"),
    }
}

/// Every table, each once, under the first path that leads to it.
pub fn key_tables() -> Vec<KeyTable> {
    let mut tables = Vec::new();
    gather("top", &serde_json::from_str(&puzzlebook::schema()).unwrap(), &mut tables);
    tables
}

fn gather(path: &str, node: &Value, tables: &mut Vec<KeyTable>) {
    for form in forms(node) {
        if let Some(items) = form.get("items") {
            gather(path, items, tables);
        }
        let is_known = tables.iter().any(|table| table.node["properties"] == form["properties"]);
        if form.get("x-order").is_none() || is_known {
            continue;
        }
        let table = KeyTable { path: path.to_owned(), node: form.clone() };
        let keys: Vec<_> =
            table.keys().into_iter().map(|(name, key)| (name.to_owned(), key.clone())).collect();
        tables.push(table);
        for (name, key) in keys {
            gather(format!("{path}.{name}").trim_start_matches("top."), &key, tables);
        }
        for rule in form["allOf"].as_array().into_iter().flatten() {
            let kind = rule["if"]["properties"]["kind"]["const"].as_str().unwrap();
            gather(&format!("{path}.{kind}"), &rule["then"], tables);
        }
    }
}

/// The reference with each marked table written afresh.
fn refreshed(reference: &str) -> String {
    let mut tables = key_tables();
    let mut parts = reference.split(OPENING);
    let mut text = parts.next().unwrap().to_owned();
    for part in parts {
        let (path, rest) = part.split_once(" -->").unwrap();
        let at = tables.iter().position(|table| table.path == path);
        let table = tables.remove(at.unwrap_or_else(|| panic!("there is no table {path}")));
        let after = rest.split_once(CLOSING).unwrap().1;
        text += &format!("{OPENING}{path} -->\n{}{CLOSING}{after}", table.markdown());
    }
    let missing: Vec<_> = tables.iter().map(|table| &table.path).collect();
    assert!(missing.is_empty(), "docs/spec.md lacks the tables {missing:?}");
    text
}

#[test]
fn the_reference_has_every_table_as_it_is_declared() {
    let path = root().join("docs/spec.md");
    if std::env::var_os("UPDATE_DOCS").is_some() {
        std::fs::write(&path, refreshed(&std::fs::read_to_string(&path).unwrap())).unwrap();
    }
    let reference = std::fs::read_to_string(path).unwrap();
    assert!(refreshed(&reference) == reference, "run the tests with UPDATE_DOCS=1");

    let stale = reference.replace("| `letter` |", "| `a4` |");
    assert!(refreshed(&stale) != stale);
}

#[test]
fn every_key_has_a_label_a_description_and_an_example() {
    for table in key_tables() {
        for (name, key) in table.keys() {
            let text = |part: &str| key[part].as_str().unwrap();
            assert!(text("title").starts_with(|c: char| !c.is_lowercase()), "{name}");
            assert!(text("description").ends_with('.'), "{name}");
            assert!(text("x-example").parse::<toml::Table>().is_ok(), "{name}");
        }
    }
}

/// A key that is declared but never read would take anything.
#[test]
fn every_key_of_a_heading_refuses_a_date() {
    for table in key_tables() {
        let heading = match table.path.split_once('.') {
            None if table.path == "top" => String::new(),
            None => format!("[{}]", table.path),
            Some(("section", kind)) if table.node["properties"]["kind"] == true => {
                format!("[[section]]\nkind = \"{kind}\"")
            }
            Some(_) => continue,
        };
        for (name, _) in table.keys() {
            let spec = format!("{heading}\n{name} = 2027-01-01");
            let error = puzzlebook::Book::parse("", &spec, &Default::default()).err();
            let lines = error.iter().flat_map(|error| error.diagnostics()).map(|one| one.line());
            assert!(Vec::from_iter(lines).contains(&Some(spec.split('\n').count())), "{spec}");
        }
    }
}

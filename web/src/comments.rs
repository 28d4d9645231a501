//! Keeps the comments of a key while it has no value. Its line becomes `# key =` meanwhile.

use toml_edit::{Document, RawString};

use crate::path::{Step, find, plain, spelling};

/// Returns the spec with a key turned into a comment, if the key has comments to keep.
pub fn without_value(spec: &str, path: &[Step]) -> Option<String> {
    let (Step::Key(name), parent) = path.split_last()? else { return None };
    let document = Document::parse(spec).ok()?;
    let table = find(document.as_item(), parent)?.as_table().filter(|table| !table.is_dotted())?;
    let (key, item) = table.get_key_value(&spelling(table, name))?;
    let value = item.as_value()?;
    let has_comment = |decor: Option<&RawString>| {
        decor.and_then(RawString::span).is_some_and(|span| spec[span].contains('#'))
    };
    if !has_comment(key.leaf_decor().prefix()) && !has_comment(value.decor().suffix()) {
        return None;
    }
    let (key_span, value_span) = (key.span()?, value.span()?);
    let [before, key, after] = [&spec[..key_span.start], &spec[key_span], &spec[value_span.end..]];
    Some(format!("{before}# {key} ={after}"))
}

/// Returns the spec with such a comment turned into its key again, if it has one for this path.
pub fn with_key_restored(spec: &str, path: &[Step]) -> Option<String> {
    let Step::Key(name) = path.last()? else { return None };
    if has(spec, path) {
        return None;
    }
    let mut start = 0;
    for line in spec.split_inclusive('\n') {
        let (before, after) = (&spec[..start], &spec[start + line.len()..]);
        start += line.len();
        let Some((indent, comment)) = line.split_once("# ") else { continue };
        let Some((key, rest)) = comment.split_once(" =") else { continue };
        let has_no_value = rest.trim().is_empty() || rest.trim_start().starts_with('#');
        if indent.trim().is_empty() && plain(key) == *name && has_no_value {
            // The same key may wait in another table, so each line is tried.
            let restored = format!("{before}{indent}{key} = 0{rest}{after}");
            if has(&restored, path) {
                return Some(restored);
            }
        }
    }
    None
}

fn has(spec: &str, path: &[Step]) -> bool {
    Document::parse(spec).is_ok_and(|document| find(document.as_item(), path).is_some())
}

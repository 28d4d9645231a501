//! The promise to readers: a released spec and seed give the same mazes in every later version.
//! Files in `tests/frozen` may be added, and never changed.

use puzzlebook::Assets;
use serde_json::Value;

use crate::support::{build_with, files_in, root};

/// Lengths on the page and wording may change; what a maze is, and the report's shape, may not.
fn assert_still_holds(then: &Value, now: &Value, path: &str) {
    match then {
        Value::Object(fields) => {
            fields.iter().for_each(|(name, field)| {
                assert_still_holds(field, &now[name], &format!("{path}.{name}"))
            });
        }
        Value::Array(items) => {
            assert_eq!(Some(items.len()), now.as_array().map(Vec::len), "{path}");
            items.iter().enumerate().for_each(|(at, item)| {
                assert_still_holds(item, &now[at], &format!("{path}[{at}]"))
            });
        }
        Value::Number(_)
            if [".puzzle.", ".solution.", ".pages"].iter().any(|part| path.contains(part)) =>
        {
            assert!(now.is_number(), "{path}")
        }
        Value::String(_) if path.ends_with(".message") => assert!(now.is_string(), "{path}"),
        _ => assert_eq!(then, now, "{path}"),
    }
}

#[test]
fn released_specs_give_their_released_mazes() {
    let specs = files_in("tests/frozen", "toml");
    assert!(specs.len() >= 5);
    for path in specs {
        let built = build_with(
            &std::fs::read_to_string(&path).unwrap(),
            &Assets::in_folder(root().join("tests/frozen")),
        );
        let then =
            serde_json::from_slice(&std::fs::read(path.with_extension("json")).unwrap()).unwrap();
        assert_still_holds(
            &then,
            &serde_json::from_str(&built.report.to_json()).unwrap(),
            &path.to_string_lossy(),
        );
    }
}

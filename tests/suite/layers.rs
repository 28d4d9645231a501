//! Layers depend one way.

use crate::support::{files_in, root};

/// Each may use only those before it.
const LAYERS: [&str; 13] = [
    "geometry",
    "random",
    "diagnostic",
    "assets",
    "draw",
    "text",
    "output",
    "print",
    "maze",
    "spec",
    "plan",
    "compose",
    "build",
];
/// What a layer must not use although it comes before it.
const BLIND: [(&str, &str); 5] = [
    ("maze", "output"),
    ("maze", "print"),
    ("spec", "output"),
    ("plan", "output"),
    ("compose", "output"),
];

#[test]
fn imports_go_one_way() {
    let mut imports = 0;
    for path in files_in("src", "rs") {
        let folder = path
            .strip_prefix(root().join("src"))
            .unwrap()
            .iter()
            .next()
            .unwrap()
            .to_str()
            .unwrap()
            .trim_end_matches(".rs");
        let Some(own) = LAYERS.iter().position(|layer| *layer == folder) else { continue };
        let text = std::fs::read_to_string(&path).unwrap();
        for used in text
            .split("crate::")
            .skip(1)
            .map(|rest| rest.split(|c: char| !c.is_alphanumeric()).next().unwrap())
        {
            assert!(
                LAYERS[..=own].contains(&used) && !BLIND.contains(&(folder, used)),
                "{} uses {used}",
                path.display()
            );
            imports += 1;
        }
        assert!(
            folder == "output" || !["printpdf::", "lopdf::"].iter().any(|name| text.contains(name)),
            "{}",
            path.display()
        );
    }
    assert!(imports > 100);
}

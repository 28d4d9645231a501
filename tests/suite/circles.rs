//! No folder's files import each other in a circle.
//!
//! A file imports another if it names an item that is defined there. A subfolder counts as one file,
//! and a line that only passes an item on, such as `pub use`, counts for those who use the item.

use std::collections::{BTreeMap, BTreeSet};

use crate::support::{files_in, root};

type Module = Vec<String>;

struct File {
    /// The paths in its `use` lines, each with whether the line is `pub`.
    uses: Vec<(Vec<String>, bool)>,
    /// The rest of its code.
    code: String,
}

/// Expands `a::{b, c::d}` to `a::b` and `a::c::d`.
fn expand(tree: &str) -> Vec<String> {
    let Some((stem, branches)) = tree.trim().split_once('{') else {
        return tree.split_whitespace().take(1).map(str::to_owned).collect();
    };
    let mut depth = 0;
    let is_top_comma = |letter| {
        depth += i32::from(letter == '{') - i32::from(letter == '}');
        letter == ',' && depth == 0
    };
    let leaves = branches[..branches.len() - 1].split(is_top_comma).flat_map(expand);
    leaves.map(|leaf| format!("{stem}{leaf}").replace("::self", "")).collect()
}

fn segments(path: &str) -> Vec<String> {
    path.split("::").map(str::to_owned).collect()
}

fn parse(text: &str) -> File {
    let text = text.split("#[cfg(test)]\nmod tests {").next().unwrap();
    let mut lines = text.lines().map(|line| line.split("//").next().unwrap().trim());
    let mut file = File { uses: Vec::new(), code: String::new() };
    while let Some(line) = lines.next() {
        let Some(tree) = line.strip_prefix("use ").or(line.strip_prefix("pub use ")) else {
            file.code += &format!("{line}\n");
            continue;
        };
        let mut tree = tree.to_owned();
        while !tree.ends_with(';') {
            tree += lines.next().unwrap();
        }
        let paths = expand(tree.trim_end_matches(';'));
        file.uses.extend(paths.iter().map(|path| (segments(path), line.starts_with("pub"))));
    }
    file
}

/// Finds the module that defines what a path names, unless that is outside the crate.
fn resolve(files: &BTreeMap<Module, File>, from: &Module, path: &[String]) -> Option<Module> {
    let mut module = from.clone();
    for (index, name) in path.iter().enumerate() {
        let child = [&module[..], std::slice::from_ref(name)].concat();
        match name.as_str() {
            // The command is a crate of its own.
            "crate" => module.truncate(usize::from(from.first().is_some_and(|top| top == "cli"))),
            "super" => _ = module.pop(),
            _ if files.contains_key(&child) => module = child,
            _ => {
                let uses = files[&module].uses.iter().map(|(used, _)| used);
                return match uses
                    .into_iter()
                    .find(|used| used.len() > 1 && used.last() == Some(name) && used[0] != *name)
                {
                    Some(used) => resolve(files, &module, &[used, &path[index + 1..]].concat()),
                    None => (index > 0).then_some(module),
                };
            }
        }
    }
    Some(module)
}

fn imports(files: &BTreeMap<Module, File>, module: &Module) -> BTreeSet<Module> {
    let file = &files[module];
    let is_in_path = |letter: char| letter.is_alphanumeric() || "_:".contains(letter);
    let named: Vec<_> = file.code.split(|letter| !is_in_path(letter)).map(segments).collect();
    let private = file.uses.iter().filter(|(_, is_public)| !is_public).map(|(path, _)| path);
    // A lone word counts only if a `use` line brought it in, and not if it is a local's name.
    let is_path = |path: &&Vec<String>| path.len() > 1 || path[0].starts_with(char::is_uppercase);
    let is_used = |path: &&Vec<String>| named.iter().any(|word| word.first() == path.last());
    let paths = named.iter().filter(is_path).chain(private.filter(is_used));
    paths.filter_map(|path| resolve(files, module, path)).collect()
}

/// Lists the files and folders that lie on a circle.
fn circles(sources: impl Iterator<Item = (String, String)>) -> Vec<String> {
    let mut files = BTreeMap::new();
    for (path, text) in sources {
        let mut module: Module =
            path.trim_end_matches(".rs").split('/').map(str::to_owned).collect();
        module.pop_if(|last| ["mod", "lib", "main"].contains(&last.as_str()));
        if !module.iter().any(|name| name.starts_with("test")) {
            files.insert(module, parse(&text));
        }
    }

    // An import joins the two members of the deepest folder that holds both of its ends.
    let mut edges = BTreeMap::<String, BTreeSet<String>>::new();
    for from in files.keys() {
        for to in imports(&files, from).iter().filter(|to| *to != from) {
            let depth = from.iter().zip(to).take_while(|(a, b)| a == b).count();
            let member = |module: &Module| match module.get(..=depth) {
                Some(path) => path.join("/"),
                None => module.join("/") + "/mod",
            };
            edges.entry(member(from)).or_default().insert(member(to));
        }
    }
    let returns_to = |start: &&String| {
        let mut reached = BTreeSet::new();
        let mut waiting = vec![*start];
        while let Some(member) = waiting.pop() {
            for next in edges.get(member).into_iter().flatten() {
                if reached.insert(next) {
                    waiting.push(next);
                }
            }
        }
        reached.contains(start)
    };
    edges.keys().filter(returns_to).cloned().collect()
}

#[test]
fn no_folder_has_a_circle() {
    let source = |path: std::path::PathBuf| {
        let name =
            path.strip_prefix(root().join("src")).unwrap().to_string_lossy().replace('\\', "/");
        (name, std::fs::read_to_string(&path).unwrap())
    };
    assert_eq!(circles(files_in("src", "rs").into_iter().map(source)), [""; 0]);
}

#[test]
fn planted_circles_are_caught() {
    let found = |top: &str, plan: &str, spec: &str| {
        let files =
            [("lib.rs", ""), ("kind/mod.rs", top), ("kind/plan.rs", plan), ("kind/spec.rs", spec)];
        circles(files.into_iter().map(|(path, text)| (path.to_owned(), text.to_owned())))
    };
    let plan = "use super::{Spec, spec::{self, read}};\nstruct Plan(Spec);";
    assert_eq!(found("pub use spec::Spec;", plan, "struct Spec;"), [""; 0]);
    assert_eq!(
        found("pub use spec::Spec;", plan, "struct Spec(crate::kind::plan::Plan);"),
        ["kind/plan", "kind/spec"]
    );
    assert_eq!(
        found("const KEYS: u8 = spec::KEYS;", "", "use super::NAME;\nconst KEYS: u8 = NAME;"),
        ["kind/mod", "kind/spec"]
    );
}

//! The rules of `docs/architecture.md` about which file may import which.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

/// Each folder may use only those on later lines, and itself. The tables, in the other folders of
/// `app`, come straight after the first line.
const LAYERS: &[&[&str]] = &[
    &["app/launch", "app/games", "cli"],
    &["app/duel", "app/realtime"],
    &["app/solo"],
    &["app/shell"],
    &["app/layout", "app/platform"],
    &["online"],
    &["store"],
    &["games"],
    &["play"],
    &["settings"],
    &["words"],
];

/// A module's path, such as `["store", "disk"]`.
type Module = Vec<String>;

#[derive(Default)]
struct Imports {
    used: Vec<Module>,
    /// By `pub use`, which only passes a name on.
    passed_on: Vec<Module>,
}

/// The paths in `a::{b, c::{d, e}}`.
fn paths_in(tree: &str) -> Vec<Module> {
    let (mut paths, mut stems, mut path) = (Vec::new(), vec![Module::new()], Module::new());
    for piece in format!("{tree},").split_inclusive(['{', '}', ',']) {
        let (names, mark) = piece.split_at(piece.len() - 1);
        let names: Vec<&str> =
            names.split(" as ").next().unwrap().split("::").map(str::trim).collect();
        path.extend(names.iter().filter(|name| !name.is_empty()).map(|name| name.to_string()));
        if mark == "{" {
            stems.push(path.clone());
            continue;
        }
        paths.extend((names != [""]).then_some(path));
        if mark == "}" {
            stems.pop();
        }
        path = stems.last().unwrap().clone();
    }
    paths
}

fn read_sources(path: &Path, module: Module, found: &mut BTreeMap<Module, Imports>) {
    if path.is_dir() {
        for entry in path.read_dir().unwrap().map(|entry| entry.unwrap().path()) {
            match entry.file_stem().unwrap().to_str().unwrap() {
                "tests" | "bin" => {}
                "mod" | "lib" => read_sources(&entry, module.clone(), found),
                name => read_sources(&entry, [module.clone(), vec![name.into()]].concat(), found),
            }
        }
    } else if path.extension().is_some_and(|ending| ending == "rs") {
        let source = fs::read_to_string(path).unwrap();
        let source = source.split("\n#[cfg(test)]\nmod tests {").next().unwrap();
        let code: String =
            source.lines().map(|line| format!(" {}", line.split("//").next().unwrap())).collect();
        let imports = found.entry(module).or_default();
        for statement in code.split(';') {
            match statement.split_once(" use ") {
                Some((before, tree)) if before.contains("pub") && !before.contains('{') => {
                    imports.passed_on.extend(paths_in(tree))
                }
                Some((_, tree)) if !statement.contains('"') => imports.used.extend(paths_in(tree)),
                _ => {
                    let words =
                        statement.split(|c: char| !c.is_alphanumeric() && !"_:$".contains(c));
                    let spelt_out = words
                        .filter(|word| word.starts_with("crate::") || word.starts_with("super::"));
                    imports.used.extend(spelt_out.flat_map(paths_in));
                }
            }
        }
    }
}

/// The module that defines what `path` names in `from`. `None` if that is in another crate.
fn defining_module(
    from: &Module,
    path: &[String],
    all: &BTreeMap<Module, Imports>,
) -> Option<Module> {
    let mut module = from.clone();
    for (index, name) in path.iter().enumerate() {
        let child = [module.clone(), vec![name.clone()]].concat();
        match name.as_str() {
            "crate" => module.clear(),
            "super" => drop(module.pop()),
            "self" => {}
            _ if all.contains_key(&child) => module = child,
            _ if index == 0 => return None,
            _ => {
                let mut known = all[&module].passed_on.iter().chain(&all[&module].used);
                return match known.find(|other| other.last() == Some(name) && *other != path) {
                    Some(other) => defining_module(&module, other, all),
                    None => Some(module),
                };
            }
        }
    }
    Some(module)
}

/// What each file imports, by paths such as `store/disk`.
fn import_graph() -> BTreeMap<String, BTreeSet<String>> {
    let mut all = BTreeMap::new();
    read_sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), Module::new(), &mut all);
    let imported_by = |module: &Module| {
        let targets =
            all[module].used.iter().filter_map(|path| defining_module(module, path, &all));
        // `app/mod.rs` only gives the generated crate its short name.
        targets
            .filter(|target| target != module && *target != ["app"])
            .map(|target| target.join("/"))
            .collect()
    };
    all.keys().map(|module| (module.join("/"), imported_by(module))).collect()
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    let mut graph = import_graph();
    assert!(graph["store/session"].contains("play/record"), "imports are followed to their files");
    while let Some(leaf) =
        graph.iter().find(|(_, targets)| targets.is_empty()).map(|(file, _)| file.clone())
    {
        graph.remove(&leaf);
        graph.values_mut().for_each(|targets| targets.retain(|target| *target != leaf));
    }
    assert!(graph.is_empty(), "these are in a circle, or lead to one: {graph:#?}");
}

#[test]
fn each_layer_uses_only_those_under_it() {
    let depth = |file: &str| {
        let is_in = |folder: &&str| format!("{file}/").starts_with(&format!("{folder}/"));
        LAYERS.iter().position(|layer| layer.iter().any(is_in)).map_or(1, |line| 2 * line)
    };
    let table = |file: &str| file.split('/').nth(1).map(str::to_owned);
    for (file, targets) in import_graph() {
        for target in targets {
            let is_other_table =
                depth(&file) == 1 && depth(&target) == 1 && table(&file) != table(&target);
            let store_names_a_game = file.starts_with("store") && target.starts_with("games");
            assert!(
                depth(&target) >= depth(&file) && !is_other_table && !store_names_a_game,
                "{file} uses {target}"
            );
        }
    }
}

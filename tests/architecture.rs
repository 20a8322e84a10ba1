//! The rules of `docs/architecture.md` about which file may import which.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

/// Each module of `src/` may use only those on later lines, and itself. The games' tables, in the
/// other folders, come straight after the first line. The compiler keeps the crates apart.
const WINDOW_LAYERS: &[&[&str]] =
    &[&["launch", "games"], &["duel", "realtime"], &["solo"], &["shell"], &["layout", "platform"]];
const CORE_LAYERS: &[&[&str]] = &[&["play"], &["settings"], &["words"]];

/// The one crate that may use Slint's private and unstable interfaces.
const SLINT_SUPPORT: &str = "crates/slint-support";

/// A module's path, such as `["shell", "window"]`.
type Module = Vec<String>;

#[derive(Default)]
struct Imports {
    used: Vec<Module>,
    /// The paths in `pub use`, which only passes a name on.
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
                "mod" | "lib" | "main" => read_sources(&entry, module.clone(), found),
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

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

/// The folder of each package of the workspace.
fn packages() -> Vec<PathBuf> {
    let crates = root().join("crates").read_dir().unwrap().map(|entry| entry.unwrap().path());
    crates.chain([root().into(), root().join("ui")]).collect()
}

/// What each file of a package imports from that package, by paths such as `shell/window`.
fn import_graph(package: &Path) -> BTreeMap<String, BTreeSet<String>> {
    let mut all = BTreeMap::new();
    read_sources(&package.join("src"), Module::new(), &mut all);
    let imported_by = |module: &Module| {
        let targets =
            all[module].used.iter().filter_map(|path| defining_module(module, path, &all));
        targets.filter(|target| target != module).map(|target| target.join("/")).collect()
    };
    all.keys().map(|module| (module.join("/"), imported_by(module))).collect()
}

#[test]
fn imports_are_followed_to_the_files_that_define_them() {
    assert!(import_graph(root())["launch"].contains("layout/choice"));
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    for package in packages() {
        let mut graph = import_graph(&package);
        while let Some(leaf) =
            graph.iter().find(|(_, targets)| targets.is_empty()).map(|(file, _)| file.clone())
        {
            graph.remove(&leaf);
            graph.values_mut().for_each(|targets| targets.retain(|target| *target != leaf));
        }
        assert!(
            graph.is_empty(),
            "in {package:?}, these are in a circle or lead to one: {graph:#?}"
        );
    }
}

#[test]
fn each_layer_uses_only_those_under_it() {
    let top_module = |file: &str| file.split('/').next().unwrap().to_owned();
    for (package, layers) in [(root(), WINDOW_LAYERS), (&root().join("crates/core"), CORE_LAYERS)] {
        let depth = |module: &str| {
            layers.iter().position(|layer| layer.contains(&module)).map_or(1, |line| 2 * line)
        };
        // The crate's root, whose path is empty, is in no layer. Macros and `ui` are reached by it.
        for (file, targets) in import_graph(package).iter().filter(|(file, _)| !file.is_empty()) {
            for target in targets.iter().filter(|target| !target.is_empty()) {
                let (user, used) = (top_module(file), top_module(target));
                let is_other_table = depth(&user) == 1 && depth(&used) == 1 && user != used;
                assert!(depth(&used) >= depth(&user) && !is_other_table, "{file} uses {target}");
            }
        }
    }
}

/// A package's `Cargo.toml`, without the parts that speak for the whole workspace.
fn manifest_of(package: &Path) -> String {
    let text = fs::read_to_string(package.join("Cargo.toml")).unwrap();
    let mut manifest: toml_edit::DocumentMut = text.parse().unwrap();
    manifest.retain(|key, _| !["workspace", "profile"].contains(&key));
    manifest.to_string()
}

#[test]
fn only_slint_support_depends_on_slints_private_crates_and_features() {
    for package in packages() {
        let manifest = manifest_of(&package);
        for word in ["i-slint-", "unstable-", "internal\""] {
            assert_eq!(
                manifest.contains(word),
                package.ends_with(SLINT_SUPPORT),
                "{package:?}: {word}"
            );
        }
    }
}

/// Cargo joins the features of all packages, so the compiler would let any of them use these modules.
#[test]
fn only_slint_support_names_slints_unstable_modules() {
    let others = packages().into_iter().filter(|package| !package.ends_with(SLINT_SUPPORT));
    for entry in others.flat_map(|package| walkdir::WalkDir::new(package.join("src"))) {
        let path = entry.unwrap().into_path();
        if path.extension().is_some_and(|ending| ending == "rs") {
            let source = fs::read_to_string(&path).unwrap();
            for name in ["winit_0", "fontique_0", "private_unstable_api"] {
                assert!(!source.contains(name), "{path:?} uses {name}");
            }
        }
    }
}

/// Otherwise a change to a game would rebuild the layout's generated code.
#[test]
fn the_layout_depends_on_no_crate_of_ours_but_slint_support() {
    for package in ["ui", SLINT_SUPPORT] {
        let manifest = manifest_of(&root().join(package));
        let mut ours = manifest.lines().filter(|line| line.starts_with("brav-"));
        assert_eq!(ours.find(|line| !line.starts_with("brav-slint-support")), None, "{package}");
    }
}

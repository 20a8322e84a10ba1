use std::fs::{self, read_to_string};
use std::path::Path;

use brav_store::layout::{BuiltIn, LayoutFolder};
use brav_ui::FILES;
use serde_json::{Value, json};

static BUILT_IN: BuiltIn = BuiltIn { files: FILES, is_interpreted: false };
const SAMPLE: &str = include_str!("samples/exported-1.json");

fn built_in(name: &str) -> &'static str {
    str::from_utf8(FILES.iter().find(|(other, _)| *other == name).unwrap().1).unwrap()
}

fn exported() -> (tempfile::TempDir, LayoutFolder) {
    let home = tempfile::tempdir().unwrap();
    let folder = LayoutFolder::new(home.path(), BUILT_IN);
    assert_eq!(folder.export().unwrap().written.len(), FILES.len());
    (home, folder)
}

/// Makes it seem that an earlier release wrote this text to the file.
fn backdate(home: &Path, name: &str, text: &str) {
    let record = home.join(".exported.json");
    let mut originals: Value = serde_json::from_slice(&fs::read(&record).unwrap()).unwrap();
    originals["files"][name] = json!({ "sha1": sha1_smol::Sha1::from(text).digest().to_string() });
    fs::write(record, originals.to_string()).unwrap();
    fs::write(home.join(name), text).unwrap();
}

#[test]
fn a_second_export_restores_a_missing_file_and_keeps_an_edited_one() {
    let (home, folder) = exported();
    fs::write(home.path().join("theme.slint"), "mine").unwrap();
    fs::remove_file(home.path().join("domino/table.slint")).unwrap();
    let export = folder.export().unwrap();
    assert_eq!((export.written, export.kept), (vec!["domino/table.slint"], vec!["theme.slint"]));
    assert_eq!(read_to_string(home.path().join("theme.slint")).unwrap(), "mine");
}

#[test]
fn an_upgrade_renews_only_the_files_that_were_never_changed() {
    let (home, folder) = exported();
    for name in ["app.slint", "theme.slint"] {
        backdate(home.path(), name, "old");
    }
    fs::write(home.path().join("theme.slint"), "mine").unwrap();
    for _ in 0..2 {
        folder.upgrade().unwrap();
        assert_eq!(read_to_string(home.path().join("app.slint")).unwrap(), built_in("app.slint"));
        assert_eq!(read_to_string(home.path().join("theme.slint")).unwrap(), "mine");
    }
    assert_eq!(Vec::from_iter(folder.changes().unwrap().sources.keys()), ["theme.slint"]);
}

#[test]
fn an_upgrade_leaves_a_folder_alone_that_the_program_did_not_write() {
    let home = tempfile::tempdir().unwrap();
    LayoutFolder::new(home.path(), BUILT_IN).upgrade().unwrap();
    assert_eq!(home.path().read_dir().unwrap().count(), 0);
}

#[test]
fn the_format_1_record_opens_and_its_promised_files_have_only_gained() {
    let home = tempfile::tempdir().unwrap();
    fs::write(home.path().join(".exported.json"), SAMPLE).unwrap();
    assert!(LayoutFolder::new(home.path(), BUILT_IN).changes().unwrap().is_empty());

    let sample: Value = serde_json::from_str(SAMPLE).unwrap();
    let mut checked = 0;
    let files = sample["files"].as_object().unwrap().iter();
    for (name, original) in files
        .filter(|(name, _)| !name.ends_with("shell.slint") && !name.ends_with("settings.slint"))
    {
        let lines = original["text"].as_str().unwrap_or_default().lines().map(str::trim);
        for line in lines.filter(|line| {
            ["in ", "out ", "in-out ", "callback ", "public "]
                .iter()
                .any(|start| line.starts_with(start))
        }) {
            let ending = if line.contains('(') && !line.contains('<') { ')' } else { ':' };
            let declaration = line.split([ending, ';']).next().unwrap();
            assert!(built_in(name).contains(declaration), "{name} has lost “{declaration}”");
            checked += 1;
        }
    }
    assert!(checked > 300, "{checked}");
}

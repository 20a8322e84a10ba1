//! Compiling, checking and merging layouts.

use std::path::Path;

use super::{OBSOLETE, labels, show};
use crate::interpreter::accessibility::label_keepers;
use crate::interpreter::{Cause, Definition, Fault, Folder, Requirements, merge, syntax};
use crate::testing::TestPlatform;

pub const SAMPLE: &str = include_str!("sample.slint");

pub static REQUIREMENTS: Requirements = Requirements {
    main_file: "sample.slint",
    window: "Sample",
    members: include!(concat!(env!("OUT_DIR"), "/members.rs")),
    harmless: &["Adapter.row-built"],
};

pub fn compile(text: &str) -> Result<Definition, Fault> {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in [("sample.slint", text), ("bad.png", "?")] {
        std::fs::write(folder.path().join(name), text).unwrap();
    }
    Definition::compile(&Folder(folder.path()), &REQUIREMENTS)
}

fn fault_after(old: &str, new: &str) -> (Option<usize>, Cause) {
    let fault = compile(&SAMPLE.replace(old, new)).err().unwrap();
    (fault.line, fault.cause)
}

#[test]
fn a_label_on_a_component_inside_another_is_kept() {
    let _platform = TestPlatform::install();
    // Slint inlines a component that is used only once.
    let text = r#"
        component Inner { accessible-role: text; Rectangle { background: red; } }
        component Outer { Inner { accessible-label: "A"; } Inner { accessible-label: "B"; } }
        export component Test inherits Window { Outer {} Outer {} }"#;
    assert!(labels(&show(text)).is_empty(), "{OBSOLETE}");
    let mended = syntax::edited(text, label_keepers(&syntax::parse(text).unwrap()));
    assert_eq!(labels(&show(&mended)), ["A", "B", "A", "B"]);
    assert_eq!(mended.lines().count(), text.lines().count());
}

#[test]
fn a_member_or_a_type_that_has_changed_is_named_with_its_line() {
    let changed = |old, new| match fault_after(old, new) {
        (Some(line), Cause::Changed { name, declaration }) => {
            format!("{line} {name}: {declaration}")
        }
        other => panic!("{other:?}"),
    };
    assert_eq!(changed("<int> score", "<float> score"), "7 Adapter.score: in property <int>");
    assert_eq!(changed("name: string", "name: int"), "3 Row: { name: string }");
}

#[test]
fn a_picture_that_is_missing_or_damaged_is_refused() {
    let _platform = TestPlatform::install();
    let image = |name| format!("Image {{ source: @image-url(\"{name}\"); }} init");
    let missing = fault_after("init", &image("none.png"));
    assert!(
        matches!(&missing, (Some(15), Cause::Missing(path)) if path == "none.png"),
        "{missing:?}"
    );
    assert!(matches!(fault_after("init", &image("bad.png")), (None, Cause::NotAPicture)));

    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("none.png").display().to_string();
    let accepted = show(&SAMPLE.replace("init", &image(&path.replace('\\', "/"))));
    assert_eq!(accepted.definition().name(), "Sample", "{OBSOLETE}");
}

fn squeezed(text: &str) -> String {
    text.split_whitespace().collect()
}

#[test]
fn a_merge_keeps_an_edit_and_takes_what_a_release_has_added_changed_or_dropped() {
    let global = |values: &[&str]| {
        let members = values.iter().map(|value| format!("out property <int> {value};\n"));
        format!("export global Theme {{\n{}}}", String::from_iter(members))
    };
    let original = global(&["a: 1", "c: 3", "d: 4"]);
    let edited = global(&["a: 5", "c: 3", "d: 4", "e: 9"]);
    let release = global(&["a: 1", "b: 2", "c: 7"]);
    let merged = merge(Some(&original), &edited, &release).unwrap();
    assert_eq!(squeezed(&merged.text), squeezed(&global(&["a: 5", "b: 2", "c: 7", "e: 9"])));
    assert_eq!((merged.added, merged.taken), (vec![(5, "e".into())], vec!["b".into()]));
    assert!(merged.text.lines().nth(4).unwrap().contains("e: 9"));
    assert!(merge(Some(&original), "export global {", &release).is_none());
}

#[test]
fn a_file_with_one_component_takes_the_rest_in_an_order_that_compiles() {
    let release = r#"import { Palette } from "std-widgets.slint";
        // A comment, which must not swallow the line.
        component Dot inherits Rectangle { background: Palette.foreground; accessible-role: text; accessible-label: "\{1 + 1} //"; }
        component Mark inherits Rectangle { }
        export component Test inherits Window { Mark { } }"#;
    let _platform = TestPlatform::install();
    let merged = merge(None, "component Mark inherits Dot { }", release).unwrap();
    assert_eq!(
        (labels(&show(&merged.text)), merged.text.lines().count()),
        (vec!["2 //".into()], 1)
    );
}

#[test]
fn a_call_is_refused_only_if_the_layout_can_make_it_by_itself() {
    let with_handler = |element: &str| SAMPLE.replace("init => { Adapter.row-built(); }", element);
    let strict = Requirements { harmless: &[], ..REQUIREMENTS };
    let cause = |element: &str| {
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(folder.path().join("sample.slint"), with_handler(element)).unwrap();
        Definition::compile(&Folder(folder.path()), &strict).err().map(|fault| fault.cause)
    };
    for attended in [
        "TouchArea { clicked => { @ } }",
        "accessible-role: button; accessible-action-default => { @ }",
    ] {
        assert_eq!(cause(&attended.replace('@', "Adapter.row-built();")), None, "{attended}");
    }
    let unattended = [
        "Flickable { flicked => { @ } }",
        "t := TouchArea { clicked => { @ } } init => { t.clicked(); }",
        "accessible-role: button; accessible-action-default => { @ } init => { self.accessible-action-default(); }",
        "PopupWindow { init => { @ } }",
        "function f() { @ } if true: Rectangle { Timer { interval: 1s; triggered => { f(); } } }",
    ];
    for element in unattended {
        let refusal = cause(&element.replace('@', "Adapter.row-built();"));
        assert_eq!(refusal, Some(Cause::ActsByItself("Adapter.row-built".into())), "{element}");
    }
}

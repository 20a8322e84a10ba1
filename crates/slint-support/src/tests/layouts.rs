//! Compiling, checking and merging layouts.

use std::path::Path;

use super::{OBSOLETE, labels, show};
use crate::interpreter::accessibility::keep_labels;
use crate::interpreter::{Cause, Definition, Fault, Requirements, merge};
use crate::testing::TestPlatform;

pub const SAMPLE: &str = include_str!("sample.slint");

pub static REQUIREMENTS: Requirements = Requirements {
    main_file: "sample.slint",
    window: "Sample",
    members: include!(concat!(env!("OUT_DIR"), "/members.rs")),
};

pub fn compile(text: &str) -> Result<Definition, Fault> {
    Definition::unpack(&[("sample.slint", text.as_bytes()), ("bad.png", b"?")], &REQUIREMENTS)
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
    let mended = keep_labels(text.into());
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
        matches!(&missing, (Some(15), Cause::MissingPicture(path)) if path.ends_with("none.png")),
        "{missing:?}"
    );
    assert!(matches!(fault_after("init", &image("bad.png")), (None, Cause::NotAPicture)));

    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("none.png").display().to_string();
    let accepted = show(&SAMPLE.replace("init", &image(&path.replace('\\', "/"))));
    assert_eq!(accepted.definition().name(), "Sample", "{OBSOLETE}");
}

#[test]
fn a_merge_keeps_an_edit_next_to_what_a_release_has_added() {
    let global = |members: &str| format!("export global Theme {{ {members} }}");
    let original = global("out property <int> a: 1;");
    let edited = global("out property <int> a: 5;");
    let release = global("out property <int> a: 1; out property <int> b: 2;");
    let merged = global("out property <int> a: 5; out property <int> b: 2;");
    assert_eq!(merge(&original, &edited, &release), Some(merged));
    assert_eq!(merge(&original, "export global {", &release), None);
}

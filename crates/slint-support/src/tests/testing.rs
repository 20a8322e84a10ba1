//! The helpers for a window's tests.

use std::thread;

use slint::ComponentHandle;

use super::generated::types::Sample;
use super::layouts::REQUIREMENTS;
use super::{OBSOLETE, install_font, show};
use crate::testing::{LayoutPool, TestPlatform, clipped_texts};

#[test]
fn a_text_that_is_cut_or_sticks_out_of_its_button_is_found() {
    let _platform = TestPlatform::install();
    install_font();
    let window = show(
        r#"export component Test inherits Window {
            Text { text: "fits"; }
            Text { text: "elided"; width: 9px; overflow: elide; }
            Text { text: "hidden"; width: 9px; visible: false; }
            Rectangle { accessible-role: button; width: 9px; Text { text: "sticks out"; } }
        }"#,
    );
    assert_eq!(clipped_texts(window.window()), ["elided", "sticks out"]);
}

#[test]
fn the_system_is_taken_for_linux() {
    let _platform = TestPlatform::install();
    let text = "export component Test inherits Window {
        out property <bool> is-linux: Platform.os == OperatingSystemType.linux;
    }";
    let window = show(text);
    assert_eq!(window.get_property("is-linux"), Ok(true.into()));
    i_slint_core::OPERATING_SYSTEM_OVERRIDE
        .set(Some(i_slint_core::items::OperatingSystemType::Macos));
    assert_eq!(show(text).get_property("is-linux"), Ok(false.into()));
}

#[test]
fn a_window_that_is_showing_is_freed_with_the_platform() {
    let platform = TestPlatform::install();
    let window = show("export component Test inherits Window {}").as_weak();
    assert!(window.upgrade().is_some(), "{OBSOLETE}");
    drop(platform);
    assert!(window.upgrade().is_none());
}

#[test]
fn a_layout_is_passed_on_only_when_nothing_of_its_thread_uses_it() {
    const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/src/tests");
    static POOL: LayoutPool = LayoutPool::new(FOLDER, &REQUIREMENTS);
    // Runs a thread that shows the layout, and gives the layout's address.
    let address = |leak: fn(&crate::interpreter::Definition)| {
        let test = move || {
            let platform = TestPlatform::install();
            let layout = POOL.lend(&platform);
            Sample::with_layout(layout.clone()).unwrap().show().unwrap();
            leak(&layout);
            std::ptr::from_ref(layout.window()).addr()
        };
        thread::spawn(test).join().unwrap()
    };
    let first = address(|_| {});
    assert_eq!(POOL.idle_count(), 1);
    assert_eq!(address(|layout| std::mem::forget(layout.window().create().unwrap())), first);
    assert_eq!(POOL.idle_count(), 0, "an instance must hold the platform");
    address(|layout| std::mem::forget(layout.clone()));
    assert_eq!(POOL.idle_count(), 0);
}

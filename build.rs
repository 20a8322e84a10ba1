//! Gives the programs for Windows their icon and a larger stack.

use std::env;

fn main() {
    println!("cargo::rerun-if-changed=packaging/icons/brav.ico");
    if env::var("CARGO_CFG_TARGET_OS").is_ok_and(|system| system == "windows") {
        add_windows_resources();
        enlarge_windows_stack();
    }
}

/// A game without its icon still plays, so a missing
/// resource compiler is only a warning.
fn add_windows_resources() {
    let mut resources = winresource::WindowsResource::new();
    resources.set("ProductName", "Dominó BRAV").set("FileDescription", "Dominó BRAV");
    resources.set("LegalCopyright", "The Dominó BRAV authors; MIT or Apache 2.0");
    if let Err(error) = resources.set_icon("packaging/icons/brav.ico").compile() {
        println!("cargo::warning=the icon and version details are left out: {error}");
    }
}

/// Slint's compiler recurses deeply, and Windows gives a program an eighth of the others' stack.
fn enlarge_windows_stack() {
    let is_msvc = env::var("CARGO_CFG_TARGET_ENV").is_ok_and(|toolchain| toolchain == "msvc");
    let flag = if is_msvc { "/STACK:" } else { "-Wl,--stack," };
    println!("cargo::rustc-link-arg-bins={flag}{}", 8 << 20);
}

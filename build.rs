//! Compiles the `.slint` files, with their translations, into the program, and on Windows its icon.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    #[cfg(feature = "gui")]
    compile_ui();
    if std::env::var("CARGO_CFG_TARGET_OS").is_ok_and(|system| system == "windows") {
        add_windows_resources();
    }
}

/// A game without its icon still plays, so a missing
/// resource compiler is only a warning.
fn add_windows_resources() {
    println!("cargo::rerun-if-changed=packaging/icons/brav.ico");
    let mut resources = winresource::WindowsResource::new();
    resources.set("ProductName", "Dominó BRAV").set("FileDescription", "Dominó BRAV");
    resources.set("LegalCopyright", "The Dominó BRAV authors; MIT or Apache 2.0");
    if let Err(error) = resources.set_icon("packaging/icons/brav.ico").compile() {
        println!("cargo::warning=the icon and version details are left out: {error}");
    }
}

#[cfg(feature = "gui")]
fn compile_ui() {
    println!("cargo::rerun-if-changed=lang");
    let config = slint_build::CompilerConfiguration::new()
        .with_style("fluent".into())
        .with_bundled_translations("lang")
        .with_default_translation_context(slint_build::DefaultTranslationContext::None)
        // The UI tests need this to find elements by label.
        .with_debug_info(true);
    if let Err(error) = slint_build::compile_with_config("ui/app.slint", config) {
        panic!("{error}");
    }
}

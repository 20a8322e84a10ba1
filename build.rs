//! Compiles the `.slint` files, with their translations, into the program.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    #[cfg(feature = "gui")]
    compile_ui();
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

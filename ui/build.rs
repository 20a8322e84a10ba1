//! Compiles `app.slint` and all that it imports.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    #[cfg(feature = "compiled")]
    compile();
}

#[cfg(feature = "compiled")]
fn compile() {
    let config = slint_build::CompilerConfiguration::new()
        .with_style("fluent".into())
        .with_default_translation_context(slint_build::DefaultTranslationContext::None)
        // The UI tests need this to find elements by label.
        .with_debug_info(true);
    if let Err(error) = slint_build::compile_with_config("app.slint", config) {
        panic!("{error}");
    }
}

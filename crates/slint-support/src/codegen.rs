//! Generates Rust types for a `.slint` file that is interpreted, with the API of compiled ones.
//!
//! Slint's live preview generates such types, but its runtime panics on a mistake in a layout. So
//! this module takes the generated code and points it at our `interpreter` module instead.

use std::error::Error;
use std::path::{self, PathBuf};
use std::{env, fs};

use i_slint_compiler::diagnostics::BuildDiagnostics;
use i_slint_compiler::generator::{OutputFormat, rust_live_preview};
use i_slint_compiler::llr::lower_to_item_tree::lower_to_item_tree;
use i_slint_compiler::{CompilerConfiguration, compile_syntax_node, parser};

use crate::interface;

const REPLACEMENTS: [(&str, &str); 2] = [
    ("sp :: live_preview", "brav_slint_support :: interpreter"),
    // Setters pass their values on unconverted, so that each can be compared with the last one.
    (", :: core :: convert :: From :: from (value))", ", value)"),
];

/// The window's `new` reads a path of the machine that built the program. The code from the first
/// of these marks up to the second is replaced by [`LAYOUT_METHODS`].
const CONSTRUCTOR: [&str; 2] = ["pub fn new ()", "let window_adapter ="];

/// The rest of Slint's `new` completes the second method.
const LAYOUT_METHODS: &str = "
    /// Swaps the layout. Do not call this from one of the layout's own callbacks.
    pub fn replace_layout(
        &self,
        definition: brav_slint_support::interpreter::Definition,
    ) -> sp::Result<(), slint::PlatformError> {
        brav_slint_support::interpreter::LiveReloadingComponent::replace(&self.0, definition)
    }

    pub fn with_layout(
        definition: brav_slint_support::interpreter::Definition,
    ) -> sp::Result<Self, slint::PlatformError> {
        let instance = brav_slint_support::interpreter::LiveReloadingComponent::new(definition)?;
";

/// For a build script. Writes two files to `OUT_DIR`:
///
/// - The types, for `slint::include_modules!`. The window has `with_layout` and `replace_layout`,
///   and no `new`.
/// - `members.rs`, an expression for the `members` of `interpreter::Requirements`.
///
/// # Errors
///
/// If `main_file` does not compile, or Slint no longer generates the code that is replaced here.
pub fn generate(main_file: &str) -> Result<(), Box<dyn Error>> {
    let mut config = CompilerConfiguration::new(OutputFormat::Rust);
    config.style = Some("fluent".into());
    let mut diagnostics = BuildDiagnostics::default();
    let syntax = parser::parse_file(path::absolute(main_file)?, &mut diagnostics);
    let syntax = syntax.ok_or_else(|| format!("{main_file} cannot be read"))?;
    let (document, diagnostics, loader) =
        spin_on::spin_on(compile_syntax_node(syntax, diagnostics, config));
    if diagnostics.has_errors() {
        return Err(diagnostics.to_string_vec().join("\n").into());
    }

    let output = PathBuf::from(env::var("OUT_DIR")?);
    let code = rust_live_preview::generate(&document, &loader.compiler_config)?.to_string();
    let types = output.join("types.rs");
    fs::write(&types, use_our_runtime(code)?)?;
    println!("cargo::rustc-env=SLINT_INCLUDE_GENERATED={}", types.display());

    let members = interface::of(&lower_to_item_tree(&document, &loader.compiler_config));
    Ok(fs::write(output.join("members.rs"), format!("&{:?}", Vec::from_iter(members)))?)
}

fn use_our_runtime(mut code: String) -> Result<String, String> {
    let find = |code: &str, text: &str| {
        code.find(text).ok_or_else(|| format!("Slint no longer generates “{text}”"))
    };
    let start = find(&code, CONSTRUCTOR[0])?;
    let end = start + find(&code[start..], CONSTRUCTOR[1])?;
    code.replace_range(start..end, LAYOUT_METHODS);
    for (old, new) in REPLACEMENTS {
        find(&code, old)?;
        code = code.replace(old, new);
    }
    Ok(code)
}

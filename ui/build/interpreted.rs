//! Slint's live preview has the same typed API as its compiled code. This takes that API, and
//! points it at `src/interpreter`, because Slint's own runtime panics on a player's mistake.

use std::error::Error;
use std::fs;
use std::path::Path;

use i_slint_compiler::diagnostics::BuildDiagnostics;
use i_slint_compiler::generator::{OutputFormat, rust_live_preview};
use i_slint_compiler::llr::lower_to_item_tree::lower_to_item_tree;
use i_slint_compiler::{CompilerConfiguration, compile_syntax_node, parser};

use crate::interface;

const REPLACEMENTS: [(&str, &str); 4] = [
    ("sp :: live_preview", "crate :: interpreter"),
    // Setters pass their values on as they are, so that they can be compared with the last.
    (", :: core :: convert :: From :: from (value))", ", value)"),
    // `interpreter/component.rs` makes a window from any layout, and swaps it.
    ("pub struct r#AppWindow (", "pub struct r#AppWindow (pub(crate) "),
    (", sp :: Rc < dyn sp :: WindowAdapter >)", ", pub(crate) sp::Rc<dyn sp::WindowAdapter>)"),
];

pub fn generate(output: &Path) -> Result<(), Box<dyn Error>> {
    let mut config = CompilerConfiguration::new(OutputFormat::Rust);
    config.style = Some("fluent".into());
    let mut diagnostics = BuildDiagnostics::default();
    let syntax = parser::parse_file(std::path::absolute("app.slint")?, &mut diagnostics);
    let syntax = syntax.ok_or("app.slint cannot be read")?;
    let (document, diagnostics, loader) =
        spin_on::spin_on(compile_syntax_node(syntax, diagnostics, config));
    if diagnostics.has_errors() {
        return Err(diagnostics.to_string_vec().join("\n").into());
    }

    let mut code = rust_live_preview::generate(&document, &loader.compiler_config)?.to_string();
    for (old, new) in REPLACEMENTS {
        if !code.contains(old) {
            return Err(format!("Slint no longer generates “{old}”").into());
        }
        code = code.replace(old, new);
    }
    let path = output.join("app.rs");
    fs::write(&path, code)?;
    println!("cargo::rustc-env=SLINT_INCLUDE_GENERATED={}", path.display());

    let members = interface::of(&lower_to_item_tree(&document, &loader.compiler_config));
    Ok(fs::write(output.join("interface.rs"), format!("&{:?}", Vec::from_iter(members)))?)
}

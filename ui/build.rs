//! Turns the `.slint` files into Rust, and lists them so that a player can be given a copy.

use std::error::Error;
use std::path::{Path, PathBuf};
use std::{env, fs};

use pulldown_cmark::{Options, Parser, html};
use walkdir::WalkDir;

const PAGE_HEAD: &str = "<!doctype html><html lang=en><meta charset=utf-8><title>Dominó BRAV</title><style>\
    body { max-width: 50em; margin: 2em auto; padding: 0 1em; font: 17px/1.5 sans-serif }\
    pre { padding: .6em; background: #f0e9da; overflow-x: auto } td, th { padding-right: 1em; text-align: left }\
    img { max-width: 100% }</style>\n";

fn main() -> Result<(), Box<dyn Error>> {
    let output = PathBuf::from(env::var("OUT_DIR")?);
    list_files(&output)?;
    #[cfg(feature = "interpreted")]
    brav_slint_support::codegen::generate("app.slint")?;
    #[cfg(feature = "compiled")]
    if !cfg!(feature = "interpreted") {
        compile()?;
    }
    Ok(())
}

fn list_files(output: &Path) -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=.");
    let mut page = String::from(PAGE_HEAD);
    let guide = fs::read_to_string("README.md")?;
    html::push_html(&mut page, Parser::new_ext(&guide, Options::ENABLE_TABLES));
    let mut list = format!("(\"README.html\", {page:?}.as_bytes()),");

    let root = env::current_dir()?;
    for entry in WalkDir::new(&root).sort_by_file_name() {
        let path = entry?.into_path();
        let kind = path.extension().unwrap_or_default();
        if ["slint", "svg", "png", "md"].iter().any(|wanted| kind == *wanted) {
            let name = path.strip_prefix(&root)?.to_string_lossy().replace('\\', "/");
            list += &format!("({name:?}, include_bytes!({path:?})),");
        }
    }
    Ok(fs::write(output.join("files.rs"), format!("&[{list}]"))?)
}

#[cfg(feature = "compiled")]
fn compile() -> Result<(), slint_build::CompileError> {
    let config = slint_build::CompilerConfiguration::new()
        .with_style("fluent".into())
        .with_default_translation_context(slint_build::DefaultTranslationContext::None);
    slint_build::compile_with_config("app.slint", config)
}

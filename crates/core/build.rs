//! Builds the translations into the program.

use std::error::Error;
use std::path::{Path, PathBuf};
use std::{env, fs};

use rspolib::{AsBytes, MOFile};

/// Compiles and lists each `lang/CODE.po`, so that a new language is only its file.
fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=../../lang");
    let output = PathBuf::from(env::var_os("OUT_DIR").unwrap_or_default());
    let mut sources: Vec<PathBuf> = Vec::new();
    for file in fs::read_dir("../../lang")? {
        sources.push(file?.path());
    }
    sources.retain(|path| path.extension().is_some_and(|extension| extension == "po"));
    sources.sort();
    let mut list = String::new();
    for source in sources {
        let code = source.file_stem().unwrap_or_default();
        let compiled = output.join(code).with_extension("mo");
        fs::write(&compiled, compile_catalogue(&source)?.as_bytes())?;
        list += &format!("({code:?}, include_bytes!({compiled:?})),");
    }
    Ok(fs::write(output.join("catalogues.rs"), format!("&[{list}]"))?)
}

fn compile_catalogue(source: &Path) -> Result<MOFile, String> {
    let mut catalogue = rspolib::pofile(source).map_err(|error| error.to_string())?;
    // `tr` overlooks the plural rule if a space stands before it.
    if let Some(forms) = catalogue.metadata.get_mut("Plural-Forms") {
        *forms = forms.replace("; plural=", ";plural=");
    }
    let mut compiled = MOFile::from(&catalogue);
    // `rspolib` reads a text and its context back in each other's place.
    for entry in &mut compiled.entries {
        if let Some(context) = &mut entry.msgctxt {
            std::mem::swap(context, &mut entry.msgid);
        }
    }
    Ok(compiled)
}

//! Generates the Rust types of `src/tests/sample.slint`, so that the tests can try generated code.

#[cfg(feature = "interpreter")]
#[path = "src/codegen.rs"]
mod codegen;
#[cfg(feature = "interpreter")]
#[path = "src/interface.rs"]
mod interface;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    const SAMPLE: &str = "src/tests/sample.slint";
    println!("cargo::rerun-if-changed={SAMPLE}");
    #[cfg(feature = "interpreter")]
    codegen::generate(SAMPLE)?;
    Ok(())
}

//! The command-line program, which needs no display.

use brav_store::layout::BuiltIn;

fn main() -> std::process::ExitCode {
    brav_cli::run(BuiltIn { files: brav_ui::FILES, is_interpreted: cfg!(feature = "interpreter") })
}

//! The command-line program, which needs no display.

fn main() -> std::process::ExitCode {
    domino_brav::run_cli()
}

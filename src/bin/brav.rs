//! The window.

#![windows_subsystem = "windows"]

fn main() -> std::process::ExitCode {
    domino_brav::run_window()
}

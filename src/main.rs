//! The window. `docs/architecture.md` explains how its parts fit.

#![windows_subsystem = "windows"]

mod blocks;
mod domino;
mod duel;
mod games;
mod launch;
mod layout;
mod mines;
mod platform;
mod realtime;
mod reversi;
mod shell;
mod snake;
mod solo;
#[cfg(test)]
mod tests;

use brav_ui as ui;

fn main() -> std::process::ExitCode {
    launch::run_window()
}

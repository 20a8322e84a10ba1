//! `brav-cli`: the rules and the settings without a window.

mod blocks;
mod domino;
mod duel;
mod manual;
mod mines;
mod reversi;
mod settings;
mod snake;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::{Parser, Subcommand};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use serde_json::Value;

/// Dominó BRAV on the command line.
#[derive(Parser)]
#[command(name = "brav-cli", version)]
struct Arguments {
    /// Print JSON instead of text for people
    #[arg(long, global = true)]
    json: bool,
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Work with games of Dominó BRAV
    #[command(subcommand)]
    Domino(domino::Command),
    /// Work with games of Reversi
    #[command(subcommand)]
    Reversi(reversi::Command),
    /// Work with boards and positions of Mines
    #[command(subcommand)]
    Mines(mines::Command),
    /// Work with games of Blocks
    #[command(subcommand)]
    Blocks(blocks::Command),
    /// Work with mazes and games of Snake
    #[command(subcommand)]
    Snake(snake::Command),
    /// Show or change the settings
    Settings(settings::Arguments),
    /// Print the completions for a shell
    Completions { shell: clap_complete::Shell },
    /// Print the manual page
    Man,
}

/// A command's answer, in both of its forms.
struct Report {
    text: String,
    json: Value,
}

/// A bar on standard error, drawn only if that is a terminal, and cleared when it is dropped.
fn progress(length: usize, unit: &'static str) -> ProgressBar {
    let style = ProgressStyle::with_template("{wide_bar} {pos} of {len} {msg}, {eta} left");
    let bar = ProgressBar::new(length as u64).with_finish(ProgressFinish::AndClear);
    bar.with_style(style.expect("the template is valid")).with_message(unit)
}

/// For long work whose end cannot be foreseen.
fn spinner(what: &'static str) -> ProgressBar {
    let style = ProgressStyle::with_template("{spinner} {msg}, {elapsed}");
    let spinner = ProgressBar::new_spinner().with_finish(ProgressFinish::AndClear);
    spinner.set_style(style.expect("the template is valid"));
    spinner.enable_steady_tick(std::time::Duration::from_millis(120));
    spinner.with_message(what)
}

/// Runs `brav-cli` with the process's arguments.
/// The status is 1 for bad input and 2 for bad usage.
pub fn run_cli() -> ExitCode {
    let arguments = Arguments::parse();
    let report = match arguments.command {
        Command::Domino(command) => domino::run(command),
        Command::Reversi(reversi::Command::Gtp(options)) => return reversi::gtp::serve(&options),
        Command::Reversi(reversi::Command::Reported(command)) => reversi::run(command),
        Command::Mines(command) => mines::run(command),
        Command::Blocks(command) => blocks::run(command),
        Command::Snake(command) => snake::run(command),
        Command::Settings(arguments) => settings::run(arguments),
        Command::Completions { shell } => Ok(manual::completions(shell)),
        Command::Man => manual::page(),
    };
    let printed = report.and_then(|Report { text, json }| {
        let output = if arguments.json { json.to_string() } else { text };
        match writeln!(io::stdout(), "{}", output.trim_end()) {
            // A reader such as `head` has had enough, which is no failure.
            Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.into()),
            _ => Ok(()),
        }
    });
    match printed {
        Ok(()) => ExitCode::SUCCESS,
        Err(problem) => {
            eprintln!("error: {problem}");
            ExitCode::FAILURE
        }
    }
}

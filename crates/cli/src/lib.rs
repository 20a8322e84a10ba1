//! `brav-cli`: the rules and the settings without a window.

mod analysis;
mod blocks;
mod domino;
mod duel;
mod layout;
mod manual;
mod mines;
mod online;
mod players;
mod puzzles;
mod report;
mod reversi;
mod settings;
mod snake;
mod statistics;
mod training;
mod versus;

use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;

use brav_core::words::{parse_arguments, print_error, printable};
use brav_store::layout::BuiltIn;
use clap::{CommandFactory, Parser, Subcommand};
use report::Report;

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
    /// List the players, or add one
    #[command(subcommand)]
    Players(players::Command),
    /// Show or change the settings
    Settings(settings::Arguments),
    /// Get a copy of the window's layout to edit, or pack yours to share
    Layout(layout::Arguments),
    /// Print the completions for a shell
    Completions { shell: clap_complete::Shell },
    /// Print the manual page
    Man,
}

/// Runs `brav-cli` with the process's arguments.
/// The status is 1 for bad input and 2 for bad usage.
pub fn run(layout: BuiltIn) -> ExitCode {
    let arguments = parse_arguments::<Arguments>();
    let report = match arguments.command {
        Command::Domino(command) => domino::run(command, arguments.json),
        Command::Reversi(reversi::Command::Gtp(options)) => return reversi::gtp::serve(&options),
        Command::Reversi(reversi::Command::Reported(command)) => {
            reversi::run(command, arguments.json)
        }
        Command::Mines(command) => mines::run(command),
        Command::Blocks(command) => blocks::run(command),
        Command::Snake(command) => snake::run(command),
        Command::Players(command) => players::run(command),
        Command::Settings(arguments) => settings::run(arguments),
        Command::Layout(arguments) => layout::run(arguments, layout),
        Command::Completions { shell } => Ok(manual::completions(shell, Arguments::command())),
        Command::Man => manual::page(Arguments::command()),
    };
    let printed = report.and_then(|Report { text, json }| {
        let output = if arguments.json { json.to_string() } else { text };
        let output = if io::stdout().is_terminal() { printable(&output) } else { output };
        match writeln!(io::stdout(), "{}", output.trim_end()) {
            // A closed pipe is no failure: a reader such as `head` has had enough.
            Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.into()),
            _ => Ok(()),
        }
    });
    match printed {
        Ok(()) => ExitCode::SUCCESS,
        Err(problem) => {
            print_error(&format!("error: {problem}"));
            ExitCode::FAILURE
        }
    }
}

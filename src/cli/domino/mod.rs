//! `brav-cli domino …`

mod drawing;
mod replay;

use clap::Subcommand;

use super::Report;
use crate::words::Result;

#[derive(Subcommand)]
pub enum Command {
    /// Score a game, from a saved file or from a deal and its moves
    Replay(replay::Source),
}

pub fn run(command: Command) -> Result<Report> {
    match command {
        Command::Replay(source) => replay::run(&source),
    }
}

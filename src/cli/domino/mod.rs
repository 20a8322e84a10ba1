//! `brav-cli domino …`

mod drawing;
mod replay;
mod search;

use clap::Subcommand;

use super::analysis::analyse;
use super::duel::{Machine, Match, Strength};
use crate::cli::report::Report;
use crate::games::domino::{Domino, Setup};
use crate::play::{DealCode, Game};
use crate::words::Result;

#[derive(Subcommand)]
pub enum Command {
    /// Score a game, from a saved file or from a deal and its moves
    Replay(replay::Source),
    /// Choose a move
    Best {
        #[command(flatten)]
        strength: Strength,
        #[command(flatten)]
        machine: Machine,
        #[command(flatten)]
        position: search::Written,
    },
    /// Find perfect play, with one card or none in the deck
    Solve {
        #[command(flatten)]
        machine: Machine,
        #[command(flatten)]
        position: search::Written,
    },
    /// Judge each move of a game, and show better ones
    Analyse {
        #[command(flatten)]
        source: replay::Source,
        #[command(flatten)]
        machine: Machine,
    },
    /// Play two levels or time limits against each other
    Match(Match),
}

pub fn run(command: Command) -> Result<Report> {
    match command {
        Command::Replay(source) => replay::run(&source),
        Command::Best { strength, machine, position } => {
            search::best(&position.read()?, strength.effort(), &machine.search_context())
        }
        Command::Solve { machine, position } => {
            search::solve(&position.read()?, &machine.search_context())
        }
        Command::Analyse { source, machine } => analyse(&source.record()?, &machine),
        Command::Match(contest) => {
            contest.run(|seed| Domino::begin(&Setup::from_code(DealCode::from_bits(seed))))
        }
    }
}

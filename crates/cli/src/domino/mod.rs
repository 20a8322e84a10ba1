//! `brav-cli domino …`

mod drawing;
mod replay;
mod search;

use std::path::PathBuf;

use brav_core::play::{Conditions, DealCode, Game, Puzzle, Theme};
use brav_core::words::{Choice, Result, joined};
use brav_games::domino::{Domino, Setup, Side, engine};
use clap::Subcommand;

use super::analysis::analyse;
use super::duel::{Machine, Match, Strength};
use super::puzzles::{Request, Shown};
use super::{online, statistics, training};
use crate::report::Report;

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
    Match {
        #[command(flatten)]
        contest: Match,
        /// The moves that each seat has, from 5 to 17 [default: 17]
        #[arg(long, value_name = "N")]
        length: Option<u8>,
    },
    /// Make endings in which the best move is not the one that scores most, or puzzles of one move
    Puzzles {
        /// What the puzzles ask
        #[arg(long, value_name = "most|leave|spoil|prepare|ending", default_value = "ending", value_parser = Theme::from_name)]
        theme: Theme,
        /// The cards still to be laid; in an ending from 2 to 10 [default: any, and up to 6 in an ending]
        #[arg(long = "cards", value_name = "N")]
        moves_left: Option<u32>,
        #[command(flatten)]
        request: Request,
    },
    /// Learn the network's weights by self-play
    Train {
        /// Where to write the weights
        output: PathBuf,
        /// How many thousands of games to play
        #[arg(long, default_value_t = 300)]
        thousands: usize,
        #[command(flatten)]
        machine: Machine,
    },
    /// Count a player's games, and give their rating
    Statistics(statistics::Whose),
    #[command(flatten)]
    Online(online::Command),
}

pub fn run(command: Command, is_json: bool) -> Result<Report> {
    match command {
        Command::Statistics(whose) => whose.with_rating::<Domino>(),
        Command::Replay(source) => Ok(replay::report(&source.record()?)),
        Command::Online(command) => Ok(replay::report(&command.run(is_json)?)),
        Command::Best { strength, machine, position } => {
            search::best(&position.read()?, strength.effort(), &machine.search_context())
        }
        Command::Solve { machine, position } => {
            search::solve(&position.read()?, &machine.search_context())
        }
        Command::Analyse { source, machine } => analyse(&source.record()?, &machine),
        Command::Match { contest, length } => {
            let conditions =
                Setup::ALLOWANCE.check(Conditions { length, ..Conditions::default() })?;
            contest.run(|seed| {
                Domino::begin(&Setup::from_code(DealCode::from_bits(seed)).on(conditions))
            })
        }
        Command::Train { output, thousands, machine } => {
            training::run(&output, thousands, |done| {
                engine::training::train(thousands, &machine.search_context(), done)
            })
        }
        Command::Puzzles { theme, moves_left, request } => {
            request.run(theme, moves_left, show_puzzle)
        }
    }
}

fn show_puzzle(puzzle: &Puzzle<Domino>) -> Shown {
    let position = puzzle.scene.now().position();
    let hands = Side::BOTH.map(|side| {
        let (score, hand) = (position.score(side), joined(position.hand(side), " "));
        format!("{} has {score} points and holds {hand}", side.name())
    });
    Shown {
        position: position.to_string(),
        value: puzzle.margin - position.lead(position.turn()),
        drawing: format!("{}\n{}", drawing::draw(position.board()).trim_end(), hands.join("\n")),
        mover: position.turn().name(),
    }
}

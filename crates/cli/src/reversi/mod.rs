//! `brav-cli reversi …`

mod drawing;
pub mod gtp;

use std::path::{Path, PathBuf};

use brav_core::play::{BySeat, Database, DealCode, Duel, Game, Puzzle, Record, Skipped, Theme};
use brav_core::words::{Choice, Message, Result, joined, msg, print_error};
use brav_games::reversi::engine::training::Course;
use brav_games::reversi::engine::{self, Solution};
use brav_games::reversi::records::transcript;
use brav_games::reversi::{Reversi, Setup};
use brav_store::Source;
use clap::{Args, Subcommand, value_parser};
use drawing::draw;
use serde_json::{Value, json};

use super::analysis::analyse;
use super::duel::{Machine, Match, Strength};
use super::puzzles::{Request, Shown};
use super::{online, statistics, training};
use crate::report::{Report, spinner, warn_of};

#[derive(Subcommand)]
pub enum Command {
    #[command(flatten)]
    Reported(Reported),
    /// Speak GTP on standard input and output, so that other programs can play
    Gtp(gtp::Options),
}

#[derive(Subcommand)]
pub enum Reported {
    /// Play through the games in a save, a transcript, a PGN, GGF, SGF, JSON or WTHOR file, or a folder of them
    Replay { file: PathBuf },
    /// Choose a move
    Best {
        #[command(flatten)]
        strength: Strength,
        #[command(flatten)]
        machine: Machine,
        #[command(flatten)]
        position: Written,
    },
    /// Find perfect play; each empty square past 24 about triples the time
    Solve {
        #[command(flatten)]
        machine: Machine,
        #[command(flatten)]
        position: Written,
    },
    /// Judge each move of a game, and show better ones
    Analyse {
        file: PathBuf,
        /// Which of the file's games
        #[arg(long, default_value_t = 1)]
        game: usize,
        #[command(flatten)]
        machine: Machine,
    },
    /// Play two levels or time limits against each other
    Match(Match),
    /// Make endings in which the best move is not the one that turns most discs
    Puzzles {
        /// The empty squares, from 2 to 24 [default: any up to 16]
        #[arg(long = "empties", value_name = "N")]
        moves_left: Option<u32>,
        #[command(flatten)]
        request: Request,
    },
    /// Count a player's games, and give their rating
    Statistics(statistics::Whose),
    #[command(flatten)]
    Online(online::Command),
    /// Count the lines of play from the start
    Perft {
        #[arg(value_parser = value_parser!(u32).range(..=20))]
        depth: u32,
    },
    /// Learn the network's weights by self-play
    Train {
        /// Where to write the weights
        output: PathBuf,
        /// How many thousands of games to play
        #[arg(long, default_value_t = 300)]
        thousands: usize,
        /// How many plies to search each move
        #[arg(long, default_value_t = 7, value_parser = value_parser!(u32).range(1..=20))]
        depth: u32,
        /// Start from nothing, and not from the built-in network
        #[arg(long)]
        afresh: bool,
        #[command(flatten)]
        machine: Machine,
    },
}

#[derive(Args)]
pub struct Written {
    /// 64 squares by rows from a1 (X black, O white, - empty), then who moves; put -- before it
    #[arg(value_name = "POSITION", required = true)]
    fields: Vec<String>,
}

impl Written {
    fn read(&self) -> Result<Reversi> {
        let text = self.fields.join(" ");
        if let Some((_, rest)) = text.split_once(';').filter(|(_, rest)| !rest.trim().is_empty()) {
            let mut skipped = Skipped::default();
            skipped.push_text(rest, Message::verbatim("POSITION"));
            warn_of(&skipped);
        }
        text.parse()
    }
}

pub fn run(command: Reported, is_json: bool) -> Result<Report> {
    match command {
        Reported::Statistics(whose) => whose.with_rating::<Reversi>(),
        Reported::Replay { file } => Ok(replay(games_in(&file)?)),
        Reported::Online(command) => Ok(replay(vec![command.run(is_json)?])),
        Reported::Best { strength, machine, position } => {
            let game = position.read()?;
            if game.is_over() {
                return Err(msg!("the game is already over"));
            }
            let best =
                Reversi::choose(&game, strength.effort(), &machine.search_context())?.to_string();
            Ok(Report { json: json!({ "move": best }), text: best })
        }
        Reported::Solve { machine, position } => {
            let game = position.read()?;
            let _spinner = spinner("solving");
            let Solution { best, value, nodes } = engine::solve(&game, &machine.search_context())?;
            Ok(Report {
                text: format!(
                    "{best} gives {} a final margin of {value:+} ({nodes} nodes)",
                    game.turn().name()
                ),
                json: json!({ "move": best.to_string(), "value": value, "nodes": nodes }),
            })
        }
        Reported::Analyse { file, game, machine } => {
            let games: Vec<Record<Reversi>> = games_in(&file)?;
            let missing =
                || msg!("there is no game {}, since the file holds {}", game, games.len());
            let record = games.get(game.wrapping_sub(1)).ok_or_else(missing)?;
            analyse(record, &machine)
        }
        Reported::Match(contest) => {
            contest.run(|seed| Setup::from_code(DealCode::from_bits(seed)).position)
        }
        Reported::Puzzles { moves_left, request } => {
            request.run(Theme::Ending, moves_left, show_puzzle)
        }
        Reported::Perft { depth } => {
            let _spinner = spinner("counting");
            let leaves = engine::perft(&Reversi::START, depth);
            Ok(Report { text: leaves.to_string(), json: json!({ "leaves": leaves }) })
        }
        Reported::Train { output, thousands, depth, afresh, machine } => {
            let course = Course { batches: thousands, depth, is_afresh: afresh };
            training::run(&output, thousands, |done| {
                engine::training::train(course, &machine.search_context(), done)
            })
        }
    }
}

fn games_in(file: &Path) -> Result<Vec<Record<Reversi>>> {
    let Database { games, left_out, skipped, .. } = Source::File(file).games()?;
    left_out.iter().for_each(|cause| print_error(&format!("warning: {cause}; it is skipped")));
    warn_of(&skipped);
    Ok(games.into_iter().map(|game| game.record).collect())
}

fn show_puzzle(puzzle: &Puzzle<Reversi>) -> Shown {
    let game = puzzle.scene.now();
    Shown {
        position: game.to_string(),
        value: puzzle.margin,
        drawing: draw(game),
        mover: game.turn().name(),
    }
}

fn replay(games: Vec<Record<Reversi>>) -> Report {
    let mut text = if let [only] = &games[..] { draw(only.now()) + "\n" } else { String::new() };
    let mut results: Vec<Value> = Vec::new();
    for (number, record) in (1..).zip(games) {
        let (game, BySeat([black, white])) = (record.now(), record.now().scores());
        let state = match record.resigned {
            _ if !record.is_over() => format!("{} to move", game.turn().name()),
            Some(seat) => format!("{} resigned", Reversi::SEATS[seat as usize].1),
            None => format!("over, {}", joined(record.shown_scores().0, "–")),
        };
        text += &format!("game {number}: black {black}, white {white}, {state}\n");
        results.push(json!({
            "black": black, "white": white, "over": record.is_over(),
            "transcript": transcript(&record), "position": game.to_string(),
        }));
    }
    // `json!` would copy every result, which takes too much memory for a whole database.
    Report { text, json: Value::from_iter([("games", results)]) }
}

//! `brav-cli blocks match`

use std::time::{Duration, Instant};

use brav_core::play::{DealCode, Dealt, Level, Pilot, RealTime, Rival};
use brav_core::words::{Result, excerpt, msg};
use brav_games::blocks::engine::{self, Observation};
use brav_games::blocks::pilot::KeyPresser;
use brav_games::blocks::{Blocks, Mode, Playfield, Rules, Setup};
use clap::{Args, value_parser};
use serde_json::json;

use super::tbp::TbpPlanner;
use crate::report::Report;
use crate::versus::Games;

#[derive(Clone)]
enum Player {
    Level(Level),
    Bot(String),
}

#[derive(Args)]
pub struct Match {
    /// A level from 1 to 6, or tbp:COMMAND for a bot, which presses keys at its opponent's pace
    #[arg(value_parser = parse_player)]
    player: Player,
    /// The other player, given in the same way
    #[arg(value_parser = parse_player)]
    opponent: Player,
    /// A bot's time for each piece [default: what level 6 takes on this machine]
    #[arg(long, value_name = "T", value_parser = value_parser!(u64).range(..=60_000))]
    time_ms: Option<u64>,
    #[command(flatten)]
    games: Games,
}

fn parse_player(text: &str) -> Result<Player> {
    let bot = text.strip_prefix("tbp:").filter(|command| !command.trim().is_empty());
    let player =
        bot.map(|command| Player::Bot(command.into())).or(text.parse().ok().map(Player::Level));
    player.ok_or_else(|| msg!("“{}” is neither a level from 1 to 6 nor tbp:COMMAND", excerpt(text)))
}

fn start(_: usize, dealt: Dealt) -> Setup {
    Setup::new(Rules::Modern, Mode::Versus(Rival::Person), dealt)
}

/// The mean time that the strongest level takes for a piece, over the first pieces of a game.
fn strongest_levels_time() -> Duration {
    const PIECES: u32 = 50;
    let (mut field, began) =
        (Playfield::new(start(0, DealCode::from_bits(0).into())), Instant::now());
    for _ in 0..PIECES {
        let place = engine::choose(&Observation::of(&field), Level::STRONGEST, 0);
        place.into_iter().for_each(|place| field.place(place));
    }
    began.elapsed() / PIECES
}

impl Match {
    pub fn run(&self) -> Result<Report> {
        let players = [&self.player, &self.opponent];
        let has_bot = players.iter().any(|player| matches!(player, Player::Bot(_)));
        let time =
            has_bot.then(|| self.time_ms.map_or_else(strongest_levels_time, Duration::from_millis));
        let pilot = |index: usize, seed: u64| -> Result<Box<dyn Pilot<Blocks>>> {
            let pace = if let Player::Level(level) = players[1 - index] {
                *level
            } else {
                Level::STRONGEST
            };
            Ok(match players[index] {
                Player::Level(level) => Blocks::pilot(*level, seed, Duration::MAX),
                Player::Bot(command) => Box::new(KeyPresser::new(
                    pace,
                    TbpPlanner::start(command, time.unwrap_or_default())?,
                )),
            })
        };
        // A bot is timed by the clock, so other games must not take its core.
        let context =
            if has_bot { self.games.context().single_threaded() } else { self.games.context() };
        let mut report = self.games.play::<Blocks>(&context, start, pilot)?;
        if let Some(milliseconds) = time.map(|time| 1000.0 * time.as_secs_f64()) {
            report.text += &format!(", at {milliseconds:.1} ms a piece");
            report.json["time_ms"] = json!(milliseconds);
        }
        Ok(report)
    }
}

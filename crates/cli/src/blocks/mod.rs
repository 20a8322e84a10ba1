//! `brav-cli blocks …`

mod bot;
mod family;
mod matches;
mod tbp;

use std::path::PathBuf;

use brav_core::play::DealCode;
use brav_core::words::{Choice, Message, Result, items, joined, msg};
use brav_games::blocks::{Blocks, Input, Kind, Mode, Playfield, Rules, Setup, Well, player};
use brav_store::{Source, save};
use clap::{Subcommand, value_parser};
use serde_json::{Value, json};

use super::duel::Machine;
use super::report::{Report, progress};
use super::statistics;

#[derive(Subcommand)]
pub enum Command {
    /// Play keys under the modern rules from level 1, with no gravity or lock timer
    Run {
        /// Rows of # and ., top first, or a fumen [default: an empty field]
        #[arg(long, value_name = "FILE")]
        field: Option<PathBuf>,
        /// The pieces in the order in which they come, such as TIO
        #[arg(long)]
        pieces: String,
        /// Any of left, right, cw, ccw, half, down, drop and hold
        #[arg(long, default_value = "")]
        keys: String,
    },
    /// Play a saved game's inputs again
    Replay { file: PathBuf },
    /// Let the one-piece player play
    Autoplay {
        #[arg(long, value_name = "classic|modern", value_parser = Rules::from_name)]
        rules: Rules,
        #[arg(long, value_parser = value_parser!(u32).range(1..=100_000))]
        games: u32,
        #[arg(long, value_name = "L", value_parser = value_parser!(u32).range(..=1_000_000_000))]
        max_lines: u32,
        #[command(flatten)]
        machine: Machine,
    },
    /// Play levels, or programs that speak the bot protocol TBP, against each other
    Match(matches::Match),
    /// Count a player's games
    Statistics(statistics::Whose),
}

fn timeless(rules: Rules, seed: u64) -> Setup {
    Setup::new(rules, Mode::Practice, DealCode::from_bits(seed).into())
}

pub fn run(command: Command) -> Result<Report> {
    match command {
        Command::Statistics(whose) => whose.count::<Blocks>(),
        Command::Run { field, pieces, keys } => {
            let well = field.map_or(Ok(Well::EMPTY), |file| Source::File(&file).parsed())?;
            let pieces =
                items(&pieces).flat_map(str::chars).map(Kind::from_letter).collect::<Result<_>>();
            let pieces = pieces.map_err(|cause| cause.at(Message::verbatim("--pieces")))?;
            let mut game = Playfield::with_pieces(timeless(Rules::Modern, 0), well, pieces);
            for (index, key) in items(&keys).enumerate() {
                game.input(
                    Input::from_name(key).map_err(|cause| cause.at(msg!("key {}", index + 1)))?,
                );
            }
            Ok(report(&game))
        }
        Command::Replay { file } => Ok(report(save::read::<Blocks>(&file)?.now().own())),
        Command::Match(options) => options.run(),
        Command::Autoplay { rules, games, max_lines, machine } => {
            let (context, bar) = (machine.search_context(), progress(games as usize, "games"));
            let games = context.map(games as usize, |number| {
                let mut game = Playfield::new(timeless(rules, context.numbered(number).seed));
                player::autoplay(&mut game, max_lines);
                bar.inc(1);
                Ok((game.lines, game.is_over()))
            })?;
            let line = |(lines, over): &(u32, bool)| {
                format!("{lines} lines, {}", if *over { "over" } else { "still going" })
            };
            let results: Vec<Value> =
                games.iter().map(|(lines, over)| json!({ "lines": lines, "over": over })).collect();
            Ok(Report {
                text: joined(games.iter().map(line), "\n"),
                json: json!({ "games": results }),
            })
        }
    }
}

fn report(game: &Playfield) -> Report {
    let (field, score, lines) = (game.well.written(), game.score, game.lines);
    Report {
        text: format!("{}\n\nscore {score}, lines {lines}", field.join("\n"))
            .trim_start()
            .to_owned(),
        json: json!({ "field": field, "score": score, "lines": lines }),
    }
}

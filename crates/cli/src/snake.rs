//! `brav-cli snake …`

use std::path::PathBuf;
use std::time::Duration;

use brav_core::play::{DealCode, Dealt, Game, Level, RealTime, Rival};
use brav_core::words::{Message, Result, excerpt, joined, msg, parse_pair};
use brav_games::snake::autopilot::{Autopilot, benchmark};
use brav_games::snake::{Body, End, Maze, STRONGEST_RIVAL, Setup, Snake, Steps, builtin_mazes};
use brav_store::{Source, save};
use clap::{Subcommand, value_parser};
use serde_json::{Value, json};

use super::duel::Machine;
use super::report::{Report, progress};
use super::statistics;
use super::versus::Games;

#[derive(Subcommand)]
pub enum Command {
    /// Take steps in a maze, with listed food and no bonuses
    Run {
        /// A .lab file
        #[arg(long, value_name = "FILE")]
        maze: PathBuf,
        /// The cells in which food appears, such as "5,5 20,20"
        #[arg(long, default_value = "")]
        food: String,
        /// U, R, D or L for a turn, and . for a step straight on
        #[arg(long, default_value = "")]
        steps: String,
    },
    /// Play a saved game's steps again
    Replay { file: PathBuf },
    /// Let the autopilot fill a field with solid edges
    Autoplay {
        #[arg(long, value_name = "WxH", value_parser = parse_pair)]
        size: [usize; 2],
        #[arg(long, value_parser = value_parser!(u32).range(1..=100_000))]
        games: u32,
        /// Give each game's start, food and path too
        #[arg(long)]
        trace: bool,
        #[command(flatten)]
        machine: Machine,
    },
    /// Play two levels against each other, in each built-in maze by turns
    Match {
        /// A level from 1 to 3
        #[arg(value_parser = parse_level)]
        player: Level,
        /// The other player's level
        #[arg(value_parser = parse_level)]
        opponent: Level,
        #[command(flatten)]
        games: Games,
    },
    /// Count a player's games
    Statistics(statistics::Whose),
}

fn parse_level(text: &str) -> Result<Level> {
    let level = text.parse().ok().filter(|level| *level <= STRONGEST_RIVAL);
    level.ok_or_else(|| msg!("“{}” is not a level from 1 to 3", excerpt(text)))
}

/// Each maze has two games in a row, one from each seat.
fn match_start(game: usize, dealt: Dealt) -> Setup {
    let (_, maze) = &builtin_mazes()[game / 2 % builtin_mazes().len()];
    Setup {
        rival: Some(Rival::Person),
        ..Setup::new(maze.clone().into(), Setup::USUAL_SPEED, dealt)
    }
}

pub fn run(command: Command) -> Result<Report> {
    match command {
        Command::Statistics(whose) => whose.count::<Snake>(),
        Command::Run { maze, food, steps } => {
            let maze: Maze = Source::File(&maze).parsed()?;
            let food: Result<Vec<usize>> =
                food.split_whitespace().map(|place| maze.field.at(parse_pair(place)?)).collect();
            let mut game = Snake::with_food(
                maze,
                &food.map_err(|cause| cause.at(Message::verbatim("--food")))?,
            );
            steps.parse::<Steps>()?.0.iter().for_each(|turn| game.step([*turn, None]));
            Ok(report(&game))
        }
        Command::Replay { file } => Ok(report(save::read::<Snake>(&file)?.now())),
        Command::Match { player, opponent, games } => {
            let pilot = |index: usize, seed: u64| {
                Ok(Snake::pilot([player, opponent][index], seed, Duration::MAX))
            };
            games.play::<Snake>(&games.context(), match_start, pilot)
        }
        Command::Autoplay { size, games, trace, machine } => {
            let (context, bar) = (machine.search_context(), progress(games as usize, "games"));
            let results = context.map(games as usize, |number| {
                let game = benchmark(size, DealCode::from_bits(context.numbered(number).seed));
                bar.inc(1);
                Ok(game.map(|game| autoplay(game, trace)))
            });
            let results: Vec<Value> = results?.into_iter().collect::<Result<_>>()?;
            let filled = results.iter().filter(|game| game["filled"] == true).count();
            let mean = results.iter().filter_map(|game| game["steps"].as_u64()).sum::<u64>()
                / u64::from(games);
            Ok(Report {
                text: format!(
                    "{filled} of {games} games filled the field, in {mean} steps on average"
                ),
                json: json!({ "games": results }),
            })
        }
    }
}

fn autoplay(mut game: Snake, trace: bool) -> Value {
    let (field, start) = (game.maze.field, game.own().head());
    let (mut pilot, mut food, mut path) = (Autopilot::new(field), Vec::new(), String::new());
    while !game.is_over() {
        food.extend(game.food[0].filter(|cell| food.last() != Some(cell)));
        game.step([pilot.steer(&game), None]);
        path.push(game.own().direction.letter());
    }
    let mut result = json!({ "filled": game.end == Some(End::Filled), "steps": path.len() });
    if trace {
        result["start"] = json!(field.place(start));
        result["food"] = food.into_iter().map(|cell| json!(field.place(cell))).collect();
        result["path"] = path.into();
    }
    result
}

fn report(game: &Snake) -> Report {
    let field = game.maze.field;
    let symbol = |cell: usize| match (game.maze.walls[cell], game.is_taken(cell)) {
        (true, _) => '#',
        (_, true) if game.bodies.iter().map(Body::head).any(|head| head == cell) => '@',
        (_, true) => 'o',
        _ if game.food.contains(&Some(cell)) => '*',
        _ => '.',
    };
    let cells: Vec<char> = field.cells().map(symbol).collect();
    let rows = joined(cells.chunks(field.width).map(|row| joined(row, " ")), "\n");
    let body: Vec<[usize; 2]> = game.own().cells().map(|cell| field.place(cell)).collect();
    Report {
        text: format!(
            "{rows}\n\nscore {}{}",
            game.own().score,
            if game.is_over() { ", over" } else { "" }
        ),
        json: json!({ "body": body, "score": game.own().score, "over": game.is_over() }),
    }
}

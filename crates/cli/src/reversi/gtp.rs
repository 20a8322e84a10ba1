//! The Go Text Protocol, version 2, as Reversi programs speak it.

use std::io::{self, BufRead, Read, Write};
use std::process::ExitCode;
use std::time::Duration;

use brav_core::play::{BySeat, Duel, Effort, Game, Level};
use brav_core::words::{Choice, print_error};
use brav_games::reversi::{Move, Reversi, Side};
use clap::Args;

use super::drawing::draw;
use crate::duel::{Machine, Strength};

const COMMANDS: [&str; 19] = [
    "protocol_version",
    "name",
    "version",
    "known_command",
    "list_commands",
    "quit",
    "boardsize",
    "clear_board",
    "komi",
    "play",
    "genmove",
    "undo",
    "showboard",
    "final_score",
    "list_games",
    "set_game",
    "time_settings",
    "time_left",
    "reg_genmove",
];
/// Board programs call the game by either name.
const GAMES: [&str; 2] = ["Othello", "Reversi"];
const LONGEST_LINE: u64 = 4096;
/// With this much time for a move, the strongest level can search to its full depth.
const AMPLE: Duration = Duration::from_secs(5);

#[derive(Args)]
pub struct Options {
    #[command(flatten)]
    strength: Strength,
    #[command(flatten)]
    machine: Machine,
}

struct Server<'a> {
    options: &'a Options,
    game: Reversi,
    earlier: Vec<Reversi>,
    /// This count gives each move a seed of its own, so that games differ.
    moves_made: usize,
    clocks: BySeat<Option<Clock>>,
}

/// The time that is left for `moves` moves. If `moves` is 0, the time is for the rest of the game.
#[derive(Clone, Copy)]
struct Clock {
    seconds: f32,
    moves: u32,
}

impl Clock {
    fn read(seconds: &str, moves: &str) -> Result<Self, &'static str> {
        let seconds = seconds.parse::<f32>().ok().filter(|seconds| (0.0..1e9).contains(seconds));
        seconds
            .zip(moves.parse().ok())
            .map(|(seconds, moves)| Self { seconds, moves })
            .ok_or("syntax error")
    }

    /// The time for the next move. One move's share is held back, so that the clock never runs out.
    fn share(self, game: &Reversi) -> Duration {
        let moves =
            if self.moves > 0 { self.moves as usize } else { (60 - game.moves_made(0)) / 2 };
        Duration::from_secs_f32(self.seconds / (moves as f32 + 1.0))
    }
}

pub fn serve(options: &Options) -> ExitCode {
    let mut server = Server {
        options,
        game: Reversi::START,
        earlier: Vec::new(),
        moves_made: 0,
        clocks: BySeat::default(),
    };
    let (mut input, mut bytes) = (io::stdin().lock(), Vec::new());
    while input.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut bytes).is_ok_and(|read| read > 0)
    {
        if bytes.len() as u64 == LONGEST_LINE {
            print_error(&format!("error: a line is longer than {LONGEST_LINE} bytes"));
            return ExitCode::FAILURE;
        }
        let line = String::from_utf8_lossy(&std::mem::take(&mut bytes)).to_lowercase();
        let words: Vec<&str> =
            line.split('#').next().unwrap_or_default().split_whitespace().collect();
        let (id, words) = match &words[..] {
            [] => continue,
            [id, rest @ ..] if id.parse::<u64>().is_ok() => (*id, rest),
            all => ("", all),
        };
        let (sign, text) =
            server.answer(words).map_or_else(|cause| ('?', cause.to_owned()), |text| ('=', text));
        if write!(io::stdout(), "{sign}{id} {text}\n\n").is_err() || words == ["quit"] {
            break;
        }
    }
    ExitCode::SUCCESS
}

impl Server<'_> {
    fn answer(&mut self, words: &[&str]) -> Result<String, &'static str> {
        match words {
            ["protocol_version"] => return Ok("2".into()),
            ["name"] => return Ok("BRAV".into()),
            ["version"] => return Ok(env!("CARGO_PKG_VERSION").into()),
            ["known_command", name] => return Ok(COMMANDS.contains(name).to_string()),
            ["list_commands"] => return Ok(COMMANDS.join("\n")),
            ["showboard"] => return Ok(format!("\n{}", draw(&self.game))),
            ["final_score"] => return self.final_score(),
            ["list_games"] => return Ok(GAMES.join("\n")),
            ["reg_genmove", side] => return Ok(self.choose(&self.turn_of(side)?)?.to_string()),
            ["genmove", side] => return self.generate(side),
            ["set_game", name] if GAMES.iter().any(|game| game.eq_ignore_ascii_case(name)) => {}
            ["set_game", _, ..] => return Err("unsupported game"),
            ["time_settings", main, extra, moves] => {
                let (main, extra) = (Clock::read(main, "0")?, Clock::read(extra, moves)?);
                // In GTP, overtime for zero moves means that there is no time limit.
                let is_limited = extra.seconds == 0.0 || extra.moves > 0;
                let first =
                    [main, extra].into_iter().find(|clock| is_limited && clock.seconds > 0.0);
                self.clocks = BySeat([first; 2]);
            }
            ["time_left", side, seconds, moves] => {
                let side = Side::from_name(side).or(Err("syntax error"))?;
                self.clocks[side.seat()] = Some(Clock::read(seconds, moves)?);
            }
            ["quit"] | ["komi", _] => {}
            ["boardsize", "8"] | ["clear_board"] => {
                (self.game, self.earlier) = (Reversi::START, Vec::new())
            }
            ["boardsize", _] => return Err("unacceptable size"),
            ["undo"] => self.game = self.earlier.pop().ok_or("cannot undo")?,
            ["play", side, written] => {
                self.play(self.turn_of(side)?, written.parse().or(Err("syntax error"))?)?
            }
            [name, ..] if COMMANDS.contains(name) => return Err("syntax error"),
            _ => return Err("unknown command"),
        }
        Ok(String::new())
    }

    /// The game with `side` to move. Some programs leave passes out, so one is made if need be.
    fn turn_of(&self, side: &str) -> Result<Reversi, &'static str> {
        let side = Side::from_name(side).or(Err("syntax error"))?;
        match side == self.game.turn() || self.game.is_over() {
            true => Ok(self.game),
            false => self.game.after(Move::Pass).or(Err("illegal move")),
        }
    }

    /// Plays a move. A pass after the end is accepted, since some referees wait for one from each
    /// side.
    fn play(&mut self, game: Reversi, played: Move) -> Result<(), &'static str> {
        let next = match played {
            Move::Pass if game.is_over() => game,
            _ => game.after(played).or(Err("illegal move"))?,
        };
        self.earlier.push(std::mem::replace(&mut self.game, next));
        Ok(())
    }

    /// Only the strongest level is limited by the clock, since the others move almost at once.
    fn choose(&self, game: &Reversi) -> Result<Move, &'static str> {
        let share = self.clocks[game.turn().seat()].map(|clock| clock.share(game));
        let effort = match (self.options.strength.effort(), share) {
            (Effort::Level(Level::STRONGEST), Some(share)) if share < AMPLE => Effort::Time(share),
            (Effort::Time(time), Some(share)) => Effort::Time(time.min(share)),
            (effort, _) => effort,
        };
        let context = self.options.machine.search_context().numbered(self.moves_made + 1);
        Reversi::choose(game, effort, &context).or(Err("stopped"))
    }

    fn generate(&mut self, side: &str) -> Result<String, &'static str> {
        let game = self.turn_of(side)?;
        let best = self.choose(&game)?;
        self.moves_made += 1;
        self.play(game, best).map(|()| best.to_string())
    }

    fn final_score(&self) -> Result<String, &'static str> {
        match self.game.margin() {
            _ if !self.game.is_over() => Err("cannot score"),
            0 => Ok("0".into()),
            margin @ 1.. => Ok(format!("B+{margin}")),
            margin => Ok(format!("W+{}", -margin)),
        }
    }
}

//! The `puzzles` command, which the games for two share.

use std::collections::HashSet;

use brav_core::play::{Puzzle, PuzzleSource, Theme};
use brav_core::words::{Choice, Result, joined, msg};
use clap::{Args, value_parser};
use serde_json::{Value, json};

use super::duel::Machine;
use super::report::{Report, progress};

/// The search gives up once it has made this many puzzles for each that was asked for.
const MOST_REPEATS: usize = 4;

#[derive(Args)]
pub struct Request {
    /// How many puzzles to make
    #[arg(long, value_name = "K", default_value_t = 1, value_parser = value_parser!(u32).range(1..=10_000))]
    count: u32,
    /// Make them near this rating, from about 600 to 2400, instead of choosing their length
    #[arg(long, value_name = "R", conflicts_with = "moves_left")]
    rating: Option<i32>,
    #[command(flatten)]
    machine: Machine,
}

/// What differs between the games in how a puzzle is written.
pub struct Shown {
    /// The position in the form that `solve` reads.
    pub position: String,
    /// The value that `solve` gives for the position.
    pub value: i32,
    pub drawing: String,
    pub mover: &'static str,
}

impl Request {
    pub fn run<G: PuzzleSource>(
        &self,
        theme: Theme,
        moves_left: Option<u32>,
        show: impl Fn(&Puzzle<G>) -> Shown,
    ) -> Result<Report> {
        let (mut texts, mut puzzles): (Vec<String>, Vec<Value>) = Default::default();
        for (number, puzzle) in (1..).zip(self.distinct(theme, moves_left, &show)?) {
            let Shown { position, value, drawing, mover } = show(&puzzle);
            let Puzzle { solutions, margin, rating, riddle, .. } = puzzle;
            let task = riddle
                .as_ref()
                .map_or(format!(" and win by {margin}"), |riddle| format!(". {}", riddle.question));
            let solutions: Vec<String> = solutions.iter().map(ToString::to_string).collect();
            texts.push(format!(
                "Puzzle {number}, rated {rating}: {mover} to play{task}\n\
                 {drawing}\nPosition: {position}\nSolution: {}",
                joined(&solutions, " or ")
            ));
            let mut written = json!({
                "position": position, "solutions": solutions, "value": value, "rating": rating,
                "theme": theme.name(),
            });
            if let Some(riddle) = riddle {
                (written["value"], written["then"]) = (json!(riddle.points), json!(riddle.then));
            }
            puzzles.push(written);
        }
        Ok(Report { text: texts.join("\n\n"), json: json!({ "puzzles": puzzles }) })
    }

    fn distinct<G: PuzzleSource>(
        &self,
        theme: Theme,
        moves_left: Option<u32>,
        show: impl Fn(&Puzzle<G>) -> Shown,
    ) -> Result<Vec<Puzzle<G>>> {
        let (count, context) = (self.count as usize, self.machine.search_context());
        let bar = progress(count, "puzzles");
        let (mut puzzles, mut positions, mut made) = (Vec::new(), HashSet::new(), 0);
        while puzzles.len() < count {
            if made >= MOST_REPEATS * count {
                return Err(msg!("only {} different puzzles were found", puzzles.len()));
            }
            let missing = count - puzzles.len();
            // Threads share the puzzles if there are enough, and otherwise the work on each.
            let each =
                if missing < context.threads { context.clone() } else { context.single_threaded() };
            let batch = context.map(missing, |index| {
                let context = each.numbered(made + index);
                let puzzle = Puzzle::on(theme, moves_left, self.rating, &context);
                bar.inc(1);
                Ok(puzzle)
            })?;
            made += missing;
            for puzzle in batch {
                let puzzle = puzzle?;
                if positions.insert(show(&puzzle).position) {
                    puzzles.push(puzzle);
                }
            }
            bar.set_position(puzzles.len() as u64);
        }
        Ok(puzzles)
    }
}

//! The options and reports that the games for two share.

use std::num::NonZero;
use std::time::Duration;

use brav_core::play::{Duel, Effort, Level, MatchResult, SearchContext, play_match};
use brav_core::words::{Result, excerpt, msg};
use clap::{Args, value_parser};
use serde_json::json;

use super::report::{Report, progress};

const LONGEST_TIME_MS: u64 = 3_600_000;

#[derive(Args)]
pub struct Machine {
    /// How many threads to use [default: one for each core]
    #[arg(long, value_name = "N")]
    threads: Option<NonZero<usize>>,
    /// The same seed and level give the same moves
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

impl Machine {
    pub fn search_context(&self) -> SearchContext {
        SearchContext::new(self.threads.map(usize::from), self.seed)
    }
}

#[derive(Args)]
pub struct Strength {
    /// From 1 to 6
    #[arg(long, default_value = "6")]
    level: Level,
    /// Think for this long, instead of at a level
    #[arg(long, value_name = "T", conflicts_with = "level", value_parser = value_parser!(u64).range(..=LONGEST_TIME_MS))]
    time_ms: Option<u64>,
}

impl Strength {
    pub fn effort(&self) -> Effort {
        self.time_ms
            .map_or(Effort::Level(self.level), |time| Effort::Time(Duration::from_millis(time)))
    }
}

#[derive(Args)]
pub struct Match {
    /// A level from 1 to 6, or a time for each move such as 250ms
    #[arg(value_parser = parse_player)]
    player: Effort,
    /// The other player, given in the same way
    #[arg(value_parser = parse_player)]
    opponent: Effort,
    /// How many openings to play, each from both seats
    #[arg(long, default_value_t = 50, value_parser = value_parser!(u32).range(2..=100_000))]
    pairs: u32,
    #[command(flatten)]
    machine: Machine,
}

fn parse_player(text: &str) -> Result<Effort> {
    let time = text.strip_suffix("ms").and_then(|time| time.parse().ok());
    let time = time.filter(|time| *time <= LONGEST_TIME_MS).map(Duration::from_millis);
    let effort = time.map(Effort::Time).or(text.parse().ok().map(Effort::Level));
    effort.ok_or_else(|| {
        msg!("“{}” is neither a level from 1 to 6 nor a time like 250ms", excerpt(text))
    })
}

impl Match {
    /// `opening` makes a game out of a seed.
    pub fn run<G: Duel>(&self, opening: impl Fn(u64) -> G) -> Result<Report> {
        let context = self.machine.search_context();
        let openings: Vec<G> =
            (0..self.pairs as usize).map(|pair| opening(context.numbered(pair).seed)).collect();
        let bar = progress(2 * openings.len(), "games");
        let MatchResult { games, score, error, margin } =
            play_match(&openings, [self.player, self.opponent], &context, || bar.inc(1))?;
        Ok(Report {
            text: format!(
                "{games} games: score {score:.1}% ± {error:.1}, mean margin {margin:+.2}"
            ),
            json: json!({ "games": games, "score": score, "error": error, "margin": margin }),
        })
    }
}

//! Matches between computer players in the real-time games.

use std::sync::OnceLock;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

use brav_core::play::{
    BySeat, DealCode, Dealt, MatchResult, Pilot, RealTime, SearchContext, Seat, Stopped, TickLoop,
};
use brav_core::words::{Message, Result, msg, print_error};
use clap::{Args, value_parser};
use serde_json::json;

use super::duel::Machine;
use super::report::{Report, progress};

#[derive(Args)]
pub struct Games {
    /// How many games to play; each has its own deal, and the players take turns in the seats
    #[arg(long, default_value_t = 100, value_parser = value_parser!(u32).range(1..=100_000))]
    games: u32,
    #[command(flatten)]
    machine: Machine,
}

impl Games {
    pub fn context(&self) -> SearchContext {
        self.machine.search_context()
    }

    /// `pilot` makes player 0 or 1 for one game, from a seed.
    pub fn play<G: RealTime>(
        &self,
        context: &SearchContext,
        start: impl Fn(usize, Dealt) -> G::Start + Sync,
        pilot: impl Fn(usize, u64) -> Result<Box<dyn Pilot<G>>> + Sync,
    ) -> Result<Report> {
        let bar = progress(self.games as usize, "games");
        let forfeits = AtomicUsize::new(0);
        let margin = |number: usize| {
            let (context, seat) = (context.numbered(number), Seat::BOTH[number % 2]);
            let mut pilots = BySeat([None, None]);
            pilots[seat] = Some(pilot(0, context.numbered(0).seed)?);
            pilots[seat.other()] = Some(pilot(1, context.numbered(1).seed)?);
            let ticks = TickLoop::<G>::play_out(
                &start(number, DealCode::from_bits(context.seed).into()),
                pilots,
            )?;
            bar.inc(1);
            if let Some((loser, cause)) = ticks.forfeit() {
                bar.suspend(|| print_error(&format!("game {} is forfeited: {cause}", number + 1)));
                forfeits.fetch_add(1, Relaxed);
                return Ok([if loser == seat { -1 } else { 1 }]);
            }
            Ok([ticks.game().decision().map_or(0, |decision| decision.margin_for(seat))])
        };
        let failure = OnceLock::new();
        let margins = context.map(self.games as usize, |number| {
            margin(number).map_err(|cause: Message| {
                failure.get_or_init(|| cause.at(msg!("game {}", number + 1)));
                Stopped
            })
        });
        let margins = margins.map_err(|stopped| failure.into_inner().unwrap_or(stopped.into()))?;
        let MatchResult { games, score, error, .. } = MatchResult::of(&margins);
        let draws = margins.iter().filter(|margin| **margin == [0]).count();
        let forfeits = forfeits.into_inner();
        let forfeited =
            if forfeits == 0 { String::new() } else { format!(" and {forfeits} forfeited") };
        Ok(Report {
            text: format!(
                "{games} games: score {score:.1}% ± {error:.1}, with {draws} drawn{forfeited}"
            ),
            json: json!({ "games": games, "score": score, "error": error, "draws": draws, "forfeits": forfeits }),
        })
    }
}

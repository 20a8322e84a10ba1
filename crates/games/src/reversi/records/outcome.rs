//! The result that a record states, in the ways that each form writes it.

use brav_core::play::{Entry, Seat, Skipped};
use brav_core::words::{Message, excerpt, msg};

use crate::reversi::Reversi;

pub struct Outcome {
    written: String,
    /// The winner, or `None` for a draw.
    winner: Option<Seat>,
    /// The loser resigned, ran out of time or left.
    is_forfeit: bool,
}

impl Outcome {
    pub fn forfeit(written: &str, loser: Seat) -> Self {
        Self { written: written.to_owned(), winner: Some(loser.other()), is_forfeit: true }
    }

    fn of_margin(written: &str, blacks_margin: f32, is_forfeit: bool) -> Self {
        let leader = if blacks_margin > 0.0 { Seat::First } else { Seat::Second };
        let winner = (blacks_margin != 0.0).then_some(leader);
        Self { written: written.to_owned(), winner, is_forfeit }
    }

    /// SGF writes `B+12`, or `W+R` for a resignation. GGF writes Black's margin, as in `-12.00`,
    /// and adds `:r` for a resignation or `:t` for a loss on time.
    pub fn of_sgf(written: &str) -> Option<Self> {
        let lower = written.to_lowercase();
        let (margin, cause) = match lower.split_once('+') {
            Some(("b", cause)) => (1.0, cause),
            Some(("w", cause)) => (-1.0, cause),
            _ if lower == "draw" => (0.0, ""),
            _ => {
                let (margin, cause) = lower.split_once(':').unwrap_or((&lower, ""));
                (margin.trim().parse().ok()?, cause)
            }
        };
        Some(Self::of_margin(written, margin, cause.starts_with(['r', 't', 'f'])))
    }

    /// PGN writes Black's discs and then White's, and the cause of an early end in another tag.
    pub fn of_pgn(written: &str, termination: &str) -> Option<Self> {
        let (black, white) = written.split_once('-')?;
        let [black, white] = [black, white].map(|discs| discs.trim().parse::<u8>().ok());
        let causes = ["resign", "time", "forfeit", "abandon"];
        let is_forfeit = causes.iter().any(|cause| termination.to_lowercase().contains(cause));
        Some(Self::of_margin(written, f32::from(black?) - f32::from(white?), is_forfeit))
    }

    /// Othello Quest writes `LOSE:RESIGN` or `WIN:TIMEUP` of the player whose turn it is.
    pub fn of_quest(written: &str, mover: Seat) -> Option<Self> {
        match written.split_once(':')?.0 {
            "LOSE" => Some(Self::forfeit(written, mover)),
            "WIN" => Some(Self::forfeit(written, mover.other())),
            _ => None,
        }
    }

    /// Applies the result to a game. A forfeit ends it. Any other result that the moves do not give
    /// counts in the explorer, but the game cannot hold it.
    pub fn conclude(self, entry: &mut Entry<Reversi>, place: Message, skipped: &mut Skipped) {
        if let Some(winner) = self.winner.filter(|_| self.is_forfeit) {
            entry.record.resign(winner.other());
        }
        // Programs write a margin of 0 for a game that is still going on.
        let is_placeholder = self.winner.is_none() && !entry.record.is_over();
        if !is_placeholder && entry.result() != Some(self.winner) {
            entry.awarded = Some(self.winner);
            let result = excerpt(&self.written);
            skipped.push(msg!("the moves do not lead to its result, “{}”", result).at(place));
        }
    }
}

//! How the two players of a game slip, and what that does to their chances.
//!
//! The constants were fitted to games between levels 3 to 5; see `docs/engines/study.md`.

use super::{Chances, Seat};

/// What the moves so far say of the players weighs as much as this many moves of an even game.
const EVEN_MOVES: f32 = 8.0;
/// What it costs to have one choice more in the ending, in mean slips.
const EXTRA_CHOICE: f32 = 1.4;
/// The variance that a choice adds, in variances of a slip: by itself, and through doubt of the pace.
const SPREAD: [f32; 2] = [0.83, 0.68];
/// Slips come in lumps, so where they would cost less than about this in all, there is mostly none.
const LUMP: f32 = 1.13;
/// The chance of a slip is at least this, so that it can be divided by.
const LEAST_RISK: f32 = 0.001;

/// The default is for two players who never slip.
#[derive(Clone, Debug, Default)]
pub struct Slips {
    /// The mean and the variance of what a move of this game has cost.
    mean: f32,
    variance: f32,
    /// After each move, how much less the first seat's moves have cost than the second's.
    surpluses: Vec<f32>,
}

/// What an engine expects of a position, if nobody slips.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Prospect {
    /// The first seat's margin.
    pub margin: f32,
    pub variance: f32,
    pub mover: Seat,
    pub moves_left: u32,
}

fn sign(seat: Seat) -> f32 {
    if seat == Seat::First { 1.0 } else { -1.0 }
}

impl Slips {
    /// `moves` has each move's seat and cost, or `None` where it is not yet judged.
    pub fn of(moves: &[Option<(Seat, f32)>]) -> Self {
        let mut costs: Vec<f32> = moves.iter().flatten().map(|(_, cost)| *cost).collect();
        // One or two moves say little of the rest, so they are weighed among moves with no slip.
        costs.resize(costs.len().max(EVEN_MOVES as usize), 0.0);
        let count = costs.len() as f32;
        let mean = costs.iter().sum::<f32>() / count;
        let surpluses = moves.iter().scan(0.0, |surplus, judged| {
            *surplus -= judged.map_or(0.0, |(seat, cost)| sign(seat) * cost);
            Some(*surplus)
        });
        Self {
            mean,
            variance: costs.iter().map(|cost| (cost - mean).powi(2)).sum::<f32>() / count,
            surpluses: surpluses.collect(),
        }
    }

    /// The first seat's chances after so many `moves`. Only those moves say who plays better, so
    /// that the chances do not know the result in advance.
    pub fn chances(&self, prospect: Prospect, moves: usize) -> Chances {
        let Prospect { margin, variance, mover, moves_left } = prospect;
        let surplus = self.surpluses.iter().take(moves).next_back().unwrap_or(&0.0);
        let choices = moves_left as f32;
        let pace = choices / (moves as f32 + EVEN_MOVES);
        let has_extra_choice = moves_left > 1 && moves_left % 2 == 1;
        let burden = if has_extra_choice { EXTRA_CHOICE * self.mean } else { 0.0 };
        let drift = surplus * pace - sign(mover) * burden;
        let spread = self.variance * choices * (SPREAD[0] + SPREAD[1] * pace);
        // Either nobody slips again, or the whole of the drift and the spread comes of those who do.
        let flawless = libm::expf(-(self.mean * choices / LUMP).powi(4));
        let risk = (1.0 - flawless).max(LEAST_RISK);
        Chances::around(margin, variance)
            .mixed(flawless, Chances::around(margin + drift / risk, variance + spread / risk))
    }
}

//! The moves that a search chooses among, and what it has found of each.

use brav_core::play::seeded_rng;
use fearless_simd::{Simd, dispatch};
use fearless_simd_macros::simd;
use rand::seq::SliceRandom;

use super::foresight::{self, Foresight};
use super::lanes::{Lanes, Play};
use super::lookahead;
use super::network::Network;
use crate::domino::{Move, Position};
use crate::simd::vectors;

#[derive(Clone, Copy, Debug)]
pub struct Candidate {
    pub played: Move,
    pub play: Play,
    /// The sums over the futures of the points that the move gains, and of what the search aims at.
    /// Before the first future, they hold a guess.
    pub points: f32,
    pub merit: f32,
    pub futures: usize,
}

impl Candidate {
    /// The points that the mover gains on the opponent, as far as the search looked.
    pub fn value(&self) -> f32 {
        self.points / self.futures.max(1) as f32
    }
}

pub fn sort(candidates: &mut [Candidate]) {
    candidates.sort_by(|a, b| b.merit.total_cmp(&a.merit));
}

/// Every move, the likeliest first by the answer that it allows. Moves that seem equal are in an
/// order that `seed` gives.
pub fn first_look(position: &Position, seed: u64) -> Vec<Candidate> {
    look(position, seed, false)
}

/// The same, in the order that the network gives.
pub fn learnt_look(position: &Position, seed: u64) -> Vec<Candidate> {
    look(position, seed, true)
}

fn look(position: &Position, seed: u64, is_learnt: bool) -> Vec<Candidate> {
    let mut candidates = dispatch!(vectors(), simd => guess_all(simd, position, is_learnt));
    candidates.shuffle(&mut seeded_rng(seed));
    sort(&mut candidates);
    candidates
}

#[simd]
fn guess_all<S: Simd>(simd: S, position: &Position, is_learnt: bool) -> Vec<Candidate> {
    let lanes = Lanes::new(position, &[]);
    let mut foresight = Foresight::new(simd, Network::trained(), position, &lanes);
    let (tops, mut plays, mut candidates) =
        (foresight.lookahead.grid.tops(), Vec::new(), Vec::new());
    foresight.lookahead.grid.list(lanes.hands.mine, 0, &mut plays);
    for play in plays {
        let points = match is_learnt {
            true => foresight.glance(lanes.hands, play) as f32 / foresight::POINT as f32,
            false => {
                foresight.lookahead.guess(tops, lanes.hands, play).value() as f32
                    / lookahead::POINT as f32
            }
        };
        let played = foresight.lookahead.grid.move_of(lanes.hands.mine, play);
        candidates.push(Candidate { played, play, points, merit: points, futures: 0 });
    }
    candidates
}

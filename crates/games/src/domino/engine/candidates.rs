//! The moves that a search chooses among, and what it has found of each.

use brav_core::play::seeded_rng;
use fearless_simd::{Simd, dispatch};
use fearless_simd_macros::simd;
use rand::seq::SliceRandom;

use super::foresight::{self, Foresight};
use super::lanes::{Lanes, Play};
use super::lookahead::{self, Lookahead};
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
    fn guessed(played: Move, play: Play, points: f32) -> Self {
        Self { played, play, points, merit: points, futures: 0 }
    }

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
    ordered(dispatch!(vectors(), simd => guess_all(simd, position)), seed)
}

/// The same, in the order that the network gives.
pub fn learnt_look(position: &Position, seed: u64) -> Vec<Candidate> {
    ordered(dispatch!(vectors(), simd => glance_at_all(simd, position)), seed)
}

fn ordered(mut candidates: Vec<Candidate>, seed: u64) -> Vec<Candidate> {
    candidates.shuffle(&mut seeded_rng(seed));
    sort(&mut candidates);
    candidates
}

#[simd]
fn guess_all<S: Simd>(simd: S, position: &Position) -> Vec<Candidate> {
    let lanes = Lanes::new(position, &[]);
    let search = Lookahead::new(simd, position.board(), &lanes, position.cards_in_deck());
    let (tops, mut plays, mut candidates) = (search.grid.tops(), Vec::new(), Vec::new());
    search.grid.list(lanes.hands.mine, 0, &mut plays);
    for play in plays {
        let points = search.guess(tops, lanes.hands, play).value() as f32 / lookahead::POINT as f32;
        candidates.push(Candidate::guessed(
            search.grid.move_of(lanes.hands.mine, play),
            play,
            points,
        ));
    }
    candidates
}

#[simd]
fn glance_at_all<S: Simd>(simd: S, position: &Position) -> Vec<Candidate> {
    let lanes = Lanes::new(position, &[]);
    let mut search = Foresight::new(simd, Network::trained(), position, &lanes);
    let (mut plays, mut candidates) = (Vec::new(), Vec::new());
    search.lookahead.grid.list(lanes.hands.mine, 0, &mut plays);
    for play in plays {
        let points = search.glance(lanes.hands, play) as f32 / foresight::POINT as f32;
        let played = search.lookahead.grid.move_of(lanes.hands.mine, play);
        candidates.push(Candidate::guessed(played, play, points));
    }
    candidates
}

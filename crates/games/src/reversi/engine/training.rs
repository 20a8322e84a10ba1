//! Learns the network's weights by self-play, starting from nothing.
//!
//! Games are played in batches by a shallow search, and solved near the end. Each position is
//! labelled with a blend of the values found later in its game. After each batch the network learns
//! from positions drawn among those of the latest games.

use std::collections::VecDeque;

use brav_core::play::{SearchContext, SearchResult, seeded_rng};
use fearless_simd::{Simd, dispatch};
use rand::RngExt;
use rand::seq::IteratorRandom;

use super::learner::{Example, Learner};
use super::network::{DISC, Network};
use super::search::{Search, Shared, WIDEST};
use crate::reversi::Squares;
use crate::reversi::board::Board;
use crate::simd::vectors;

const BATCH: usize = 1000;
const DEPTH: u32 = 3;
const SOLVED: u32 = 12;
/// The share of a label that comes from the next position's label, not from its own search.
const CARRIED: f32 = 0.75;
/// Random moves show the network what bad play leads to.
const SLIPS: f64 = 0.04;
/// How many times a position is learnt from, on average.
const LESSONS: usize = 3;
/// The share of all the positions so far that is forgotten, since a weaker network labelled it.
const FORGOTTEN: f32 = 0.7;

/// Trains a network, and returns the contents of `weights.bin`. The same seed gives the same
/// weights, on any number of threads.
pub fn train(
    batches: usize,
    context: &SearchContext,
    batch_done: impl Fn(),
) -> SearchResult<Vec<u8>> {
    let mut rng = seeded_rng(context.seed);
    let (mut learner, mut latest) = (Learner::new(&mut rng), VecDeque::<Example>::new());
    for batch in 0..batches {
        let (weights, context) = (learner.weights(), context.numbered(batch));
        let games = context.map(BATCH, |game| {
            let context = context.numbered(game).single_threaded();
            dispatch!(vectors(), simd => self_play(simd, Network::new(&weights), &context))
        })?;
        let fresh: Vec<Example> = games.concat();
        latest.extend(&fresh);
        latest.drain(..(FORGOTTEN * fresh.len() as f32) as usize);
        let drawn: Vec<Example> =
            (0..LESSONS * fresh.len()).map(|_| latest[rng.random_range(..latest.len())]).collect();
        let pace = 1.0 - batch as f32 / batches as f32;
        dispatch!(vectors(), simd => learner.learn(simd, &drawn, pace));
        batch_done();
    }
    Ok(learner.weights())
}

fn self_play<S: Simd>(
    simd: S,
    network: Network,
    context: &SearchContext,
) -> SearchResult<Vec<Example>> {
    let (shared, mut rng) = (Shared::new(12, network), seeded_rng(context.seed));
    let mut search = Search::new(simd, &shared, context.clone());
    let opening: usize = rng.random_range(2..14);
    // Each board has its value, and whether the game went on as the search wanted.
    let (mut board, mut steps) = (Board::START, Vec::<(Board, i32, bool)>::new());
    while board.moves(simd) | board.passed().moves(simd) != 0 {
        let Some(any) = Squares(board.moves(simd)).choose(&mut rng) else {
            steps.push((board, search.value(simd, board, DEPTH, WIDEST[0], WIDEST[1])?, true));
            board = board.passed();
            continue;
        };
        let (best, value) = match board.empties() <= SOLVED {
            true => {
                // The margin is most often the one that was found a move earlier.
                let guess = steps.last().map_or(0, |(_, value, _)| -value);
                search.prove(board, (any, guess)).map(|(best, margin)| (best, DISC * margin))?
            }
            false => search.best(simd, board, DEPTH, WIDEST, None)?,
        };
        let played = if steps.len() < opening || rng.random_bool(SLIPS) { any } else { best };
        steps.push((board, value, played == best && board.empties() > SOLVED));
        board = board.after(simd, played);
    }
    let mut label = (DISC * board.margin()) as f32;
    let labelled = steps.into_iter().rev().map(|(board, value, went_on)| {
        let carried = if went_on { CARRIED } else { 0.0 };
        label = (1.0 - carried) * value as f32 - carried * label;
        (board, label)
    });
    Ok(labelled.collect())
}

//! Learns the evaluation's weights by self-play, starting from nothing.
//!
//! Games are played in batches by a shallow search, and solved near the end. Each position is
//! labelled with a blend of the values found later in its game, and the weights step toward that.

use fearless_simd::{Simd, dispatch};
use rand::RngExt;
use rand::seq::{IteratorRandom, SliceRandom};

use super::patterns::{DISC, FEATURES, PATTERNS, STAGES};
use super::search::{Search, Shared, UNBEATABLE};
use crate::games::reversi::Squares;
use crate::games::reversi::board::Board;
use crate::games::simd::vectors;
use crate::play::{SearchContext, SearchResult, seeded_rng};

pub const BATCH: usize = 1000;
const DEPTH: u32 = 3;
const SOLVED: u32 = 11;
/// The share of a label that comes from the next position's label, not from its own search.
const CARRIED: f32 = 0.75;
/// Random moves show the weights what bad play leads to.
const SLIPS: f64 = 0.04;

type Example = (Board, f32);

/// A weight is a part that all stages share, which rare patterns soon learn, and its stage's own.
struct Learner {
    twins: Vec<u32>,
    common: Vec<f32>,
    staged: Vec<Vec<f32>>,
}

impl Learner {
    fn learn<S: Simd>(&mut self, simd: S, (board, label): Example, rate: f32) {
        let (stage, features) = PATTERNS.features(simd, board);
        let features: [usize; FEATURES] = features.map(|index| self.twins[index as usize] as usize);
        let value: f32 =
            features.iter().map(|index| self.common[*index] + self.staged[stage][*index]).sum();
        let step = rate * (label - value);
        for index in features {
            self.common[index] += step / 2.0;
            self.staged[stage][index] += step;
        }
    }

    fn weights(&self) -> Vec<u8> {
        let byte =
            |own: &[f32], index: usize| (self.common[index] + own[index]).round() as i8 as u8;
        self.staged
            .iter()
            .flat_map(|own| self.twins.iter().map(|twin| byte(own, *twin as usize)))
            .collect()
    }
}

/// The contents of `weights.bin`. The same seed gives the same weights, on any number of threads.
pub fn train(
    batches: usize,
    context: &SearchContext,
    batch_done: impl Fn(),
) -> SearchResult<Vec<u8>> {
    let zeros = vec![0.0; PATTERNS.weights_a_stage];
    let mut learner =
        Learner { twins: PATTERNS.twins(), common: zeros.clone(), staged: vec![zeros; STAGES] };
    for batch in 0..batches {
        let (weights, context) = (learner.weights(), context.numbered(batch));
        let games = context.map(BATCH, |game| {
            dispatch!(vectors(), simd => self_play(simd, &weights, &context.numbered(game).single_threaded()))
        })?;
        let mut examples: Vec<Example> = games.concat();
        examples.shuffle(&mut seeded_rng(context.seed));
        let rate = 0.0003 + 0.008 * (1.0 - batch as f32 / batches as f32);
        dispatch!(vectors(), simd => for example in &examples { learner.learn(simd, *example, rate) });
        batch_done();
    }
    Ok(learner.weights())
}

fn self_play<S: Simd>(
    simd: S,
    weights: &[u8],
    context: &SearchContext,
) -> SearchResult<Vec<Example>> {
    let (shared, mut rng) = (Shared::new(11, weights), seeded_rng(context.seed));
    let mut search = Search::new(simd, &shared, context.clone());
    let opening: usize = rng.random_range(4..16);
    // Each board has its value, and whether the game went on as the search wanted.
    let (mut board, mut steps) = (Board::START, Vec::new());
    while board.moves(simd) | board.passed().moves(simd) != 0 {
        let Some(any) = Squares(board.moves(simd)).choose(&mut rng) else {
            steps.push((board, search.value(simd, board, DEPTH, -UNBEATABLE, UNBEATABLE)?, true));
            board = board.passed();
            continue;
        };
        let (best, value) = match board.empties() <= SOLVED {
            true => search.solve(board).map(|(best, margin)| (best, DISC * margin))?,
            false => search.best(simd, board, DEPTH, [-UNBEATABLE, UNBEATABLE], None)?,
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

//! Learns the network's weights by self-play.
//!
//! Games are played in rounds, by a search that solves their endings. Each position is labelled with
//! a blend of the values found later in its game. After each round the network learns from positions
//! drawn among those of all the games so far.

use brav_core::play::{SearchContext, SearchResult, seeded_rng};
use fearless_simd::{Simd, dispatch};
use rand::seq::IteratorRandom;
use rand::{Rng, RngExt};

use super::learner::{Example, Learner};
use super::network::{DISC, Network};
use super::search::{Search, Shared, WIDEST};
use crate::reversi::Squares;
use crate::reversi::board::{Board, CORNERS};
use crate::simd::vectors;

/// Games are played, and progress is told, this many at a time.
const BATCH: usize = 1000;
const BATCHES_A_ROUND: usize = 100;
const SOLVED: u32 = 14;
/// The share of a label that comes from the next position's label, not from its own search.
const CARRIED: f32 = 0.65;
/// Random moves show the network what bad play leads to.
const SLIPS: f64 = 0.05;
/// The share of games in which a player is given corners, as in a game with a head start.
const HEAD_STARTS: f64 = 0.04;
/// How many times a position is learnt from in a round, on average.
const LESSONS: usize = 3;
/// So many positions are drawn at a time.
const DRAWN: usize = 200_000;

#[derive(Clone, Copy)]
pub struct Course {
    /// How many thousands of games to play.
    pub batches: usize,
    /// How many plies each move is searched.
    pub depth: u32,
    /// Whether to start from nothing, and not from the built-in network.
    pub is_afresh: bool,
}

/// Trains a network, and returns the contents of `weights.bin`. The same seed gives the same
/// weights, on any number of threads.
pub fn train(
    course: Course,
    context: &SearchContext,
    batch_done: impl Fn(),
) -> SearchResult<Vec<u8>> {
    let mut rng = seeded_rng(context.seed);
    let mut learner =
        if course.is_afresh { Learner::new(&mut rng) } else { Learner::after(Network::trained()) };
    let mut examples = Vec::<Example>::new();
    for first in (0..course.batches).step_by(BATCHES_A_ROUND) {
        let weights = learner.weights();
        for batch in first..course.batches.min(first + BATCHES_A_ROUND) {
            let games = context.map(BATCH, |game| {
                let context = context.numbered(BATCH * batch + game).single_threaded();
                dispatch!(vectors(), simd => self_play(simd, Network::new(&weights), course.depth, &context))
            })?;
            examples.extend(games.into_iter().flatten());
            batch_done();
        }
        study(&mut learner, &examples, &mut rng);
    }
    Ok(learner.weights())
}

fn study(learner: &mut Learner, examples: &[Example], rng: &mut impl Rng) {
    let mut draw = || -> Vec<Example> {
        (0..DRAWN).map(|_| examples[rng.random_range(..examples.len())]).collect()
    };
    dispatch!(vectors(), simd => learner.survey(simd, &draw()));
    let steps = (LESSONS * examples.len()).div_ceil(DRAWN);
    for step in 0..steps {
        dispatch!(vectors(), simd => learner.learn(simd, &draw(), 1.0 - step as f32 / steps as f32));
    }
}

fn first_board(rng: &mut impl Rng) -> Board {
    if !rng.random_bool(HEAD_STARTS) {
        return Board::START;
    }
    let given = CORNERS & (rng.random::<u64>() | rng.random::<u64>());
    let board = Board { own: Board::START.own | given, ..Board::START };
    if rng.random() { board } else { board.passed() }
}

fn self_play<S: Simd>(
    simd: S,
    network: Network,
    depth: u32,
    context: &SearchContext,
) -> SearchResult<Vec<Example>> {
    let (shared, mut rng) = (Shared::new(14, network), seeded_rng(context.seed));
    let mut search = Search::new(simd, &shared, context.clone());
    let opening: usize = rng.random_range(2..16);
    // Each board has its value, and whether the game went on as the search wanted.
    let (mut board, mut steps) = (first_board(&mut rng), Vec::<(Board, i32, bool)>::new());
    while board.moves(simd) | board.passed().moves(simd) != 0 {
        let Some(any) = Squares(board.moves(simd)).choose(&mut rng) else {
            steps.push((board, search.value(simd, board, depth, WIDEST[0], WIDEST[1])?, true));
            board = board.passed();
            continue;
        };
        // The value is most often the one that was found a move earlier.
        let mut best = (any, steps.last().map_or(0, |(_, value, _)| -value));
        if board.empties() <= SOLVED {
            best = search.prove(board, best).map(|(best, margin)| (best, DISC * margin))?;
        } else {
            for depth in [depth.saturating_sub(2).max(1), depth] {
                search.improve(board, depth, &mut best)?;
            }
        }
        let played = if steps.len() < opening || rng.random_bool(SLIPS) { any } else { best.0 };
        steps.push((board, best.1, played == best.0 && board.empties() > SOLVED));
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

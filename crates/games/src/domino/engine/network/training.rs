//! Learns the network's weights by self-play, starting from nothing.
//!
//! At each move a few plays are labelled with what the best reply to them is worth. The one that is
//! made also takes in the labels from later in its game.

use std::cmp::Reverse;

use brav_core::play::{Conditions, DealCode, Game, SearchContext, SearchResult, seeded_rng};
use fearless_simd::{Simd, dispatch};
use fearless_simd_macros::simd;
use rand::seq::SliceRandom;
use rand::{Rng, RngExt};

use super::Network;
use super::learner::{Example, Learner};
use crate::domino::engine::foresight::{Foresight, POINT, Width};
use crate::domino::engine::lanes::{Hands, Lanes, Play};
use crate::domino::engine::lookahead::Guess;
use crate::domino::{Domino, Setup};
use crate::simd::vectors;

const BATCH: usize = 1000;
const REPLIES: [Width; 1] = [Width::new(12, 0)];
/// How many plays the network values at each move.
const VALUED: usize = 24;
/// The share of a label that comes from the next position's label, not from its own search.
const CARRIED: f32 = 0.5;
/// How often any play at all is labelled, and how often the game goes on with one that is not the
/// best. They show the network what bad play leads to.
const WHIMS: f64 = 0.15;
const SLIPS: f64 = 0.06;
const SHORT_GAMES: f64 = 0.15;

/// Trains a network, and returns the contents of `weights.bin`. The same seed gives the same
/// weights, on any number of threads.
pub fn train(
    batches: usize,
    context: &SearchContext,
    batch_done: impl Fn(),
) -> SearchResult<Vec<u8>> {
    let mut rng = seeded_rng(context.seed);
    let mut learner = Learner::new(&mut rng);
    for batch in 0..batches {
        let (weights, context) = (learner.weights(), context.numbered(batch));
        let games = context.map(BATCH, |game| {
            let (network, seed) = (Network::new(&weights), context.numbered(game).seed);
            Ok(dispatch!(vectors(), simd => self_play(simd, network, seed)))
        })?;
        let mut examples: Vec<Example> = games.into_iter().flatten().collect();
        examples.shuffle(&mut rng);
        let pace = 1.0 - batch as f32 / batches as f32;
        dispatch!(vectors(), simd => learner.learn(simd, &examples, pace));
        batch_done();
    }
    Ok(learner.weights())
}

/// A play that was made.
struct Step {
    /// The index of its example.
    example: usize,
    points: i32,
    is_best: bool,
}

#[simd]
fn self_play<S: Simd>(simd: S, network: Network, seed: u64) -> Vec<Example> {
    let mut rng = seeded_rng(seed);
    let length = rng.random_bool(SHORT_GAMES).then(|| rng.random_range(5..17));
    let setup = Setup::from_code(DealCode::from_bits(rng.random()));
    let mut game = Domino::begin(&setup.on(Conditions { length, ..Conditions::default() }));
    let (mut examples, mut steps) = (Vec::<Example>::new(), Vec::new());
    while game.position().cards_to_come() > 1 {
        let (position, mut deck) = (game.position(), game.position().drawable());
        deck.shuffle(&mut rng);
        let lanes = Lanes::new(position, &deck[..position.cards_in_deck()]);
        let mut foresight = Foresight::new(simd, network, position, &lanes);
        let (plays, mut merits) = (worth_labelling(&mut foresight, lanes.hands, &mut rng), vec![]);
        for guess in &plays {
            let (play, cards) = (guess.play(), position.cards_to_come() - 1);
            let value = foresight.value_of(lanes.hands, play, &REPLIES);
            let label = value as f32 / POINT as f32 - play.points() as f32;
            let mut example = Example { features: Vec::with_capacity(64), cards, label };
            foresight.describe(lanes.hands, play, &mut example);
            examples.push(example);
            // The search has seen only one of the possible draws, so the glance still counts.
            merits.push(2 * value + guess.value());
        }
        let best = (0..plays.len()).max_by_key(|index| merits[*index]).unwrap_or_default();
        let made = if rng.random_bool(SLIPS) { rng.random_range(..plays.len()) } else { best };
        let (play, example) = (plays[made].play(), examples.len() - plays.len() + made);
        steps.push(Step { example, points: play.points(), is_best: made == best });
        let played = foresight.lookahead.grid.move_of(lanes.hands.mine, play);
        game = game.after(played).expect("the grid lists legal plays");
    }
    for [step, next] in steps.array_windows().rev().filter(|[_, next]| next.is_best) {
        let later = -(next.points as f32 + examples[next.example].label);
        let label = &mut examples[step.example].label;
        *label += CARRIED * (later - *label);
    }
    examples
}

/// The two best plays at a glance, one other likely play, and now and then any play at all.
#[inline(always)]
fn worth_labelling<S: Simd>(
    foresight: &mut Foresight<S>,
    hands: Hands,
    rng: &mut impl Rng,
) -> Vec<Guess> {
    let (tops, mut all) = (foresight.lookahead.grid.tops(), Vec::<Play>::new());
    foresight.lookahead.grid.list(hands.mine, 0, &mut all);
    let least = (hands.mine.best(tops.first).points() - 1).min(2);
    let mut plays = Vec::new();
    for play in all.iter().filter(|play| play.points() >= least) {
        plays.push(foresight.lookahead.guess(tops, hands, *play));
    }
    plays.sort_unstable_by_key(|guess| Reverse(*guess));
    plays.truncate(VALUED);
    let whim = rng.random_bool(WHIMS).then(|| Guess::new(0, all[rng.random_range(..all.len())]));
    plays.extend(whim);
    for guess in &mut plays {
        *guess = Guess::new(foresight.glance(hands, guess.play()), guess.play());
    }
    let whim = whim.and_then(|_| plays.pop());
    plays.sort_unstable_by_key(|guess| Reverse(*guess));
    let other = (plays.len() > 2).then(|| plays[rng.random_range(2..plays.len())]);
    plays.into_iter().take(2).chain(other).chain(whim).collect()
}

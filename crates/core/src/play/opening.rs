//! An opening that players know by name, and the choice of an answer when one is drilled.

use rand::seq::IndexedRandom;

use super::{Continuation, Game, SearchContext, SearchResult, Solvable, seeded_rng};
use crate::words::Message;

#[derive(Clone)]
pub struct Opening<G: Game> {
    pub name: Message,
    /// The moves from the usual start.
    pub line: Vec<G::Move>,
}

/// One of the moves that a database has, each as often as it was played there. Where it has none,
/// one of those that lose less than half of what a marked move does.
pub fn drill_answer<G: Solvable>(
    game: &G,
    known: &[Continuation<G::Move>],
    context: &SearchContext,
) -> SearchResult<G::Move> {
    let mut random = seeded_rng(context.seed);
    if let Ok(popular) = known.choose_weighted(&mut random, |continuation| continuation.games) {
        return Ok(popular.played);
    }
    let moves = game.estimate(1, context)?;
    let good = moves.partition_point(|rated| moves[0].margin - rated.margin < G::COSTLY / 2.0);
    Ok(moves[..good].choose(&mut random).unwrap_or(&moves[0]).played)
}

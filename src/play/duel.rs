//! Games for two that a computer can play and judge.

use std::time::Duration;

use super::{Game, Level, Player, Thinker, Thought};

/// How hard an engine works on a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effort {
    /// A fixed amount of work, which gives the same move on any machine.
    Level(Level),
    Time(Duration),
}

/// A move that was played, beside the best that the engine found.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Judgement<M> {
    pub best: M,
    /// The margin by which the mover can expect to win after the played move.
    pub margin: f32,
    /// How much wider the best move makes that margin.
    pub loss: f32,
    /// The game was solved from here, so neither figure is an estimate.
    pub is_exact: bool,
}

/// Seats are numbered 0 and 1, in the order of [`Duel::players`].
pub trait Duel: Game<Move: Send, Start: Sync> + Send + Sync + 'static {
    /// All that a player can see, and so all that the engine is given.
    type Sight: Copy + Send + Sync;
    /// The loss from which a review points a move out.
    const COSTLY: f32;
    /// The rating of each level, from matches between them.
    const RATINGS: [i32; 6];

    fn sight(&self) -> Self::Sight;
    fn mover(&self) -> usize;
    fn scores(&self) -> [u32; 2];
    fn players(start: &Self::Start) -> &[Player; 2];
    fn with_players(start: Self::Start, players: [Player; 2]) -> Self::Start;

    /// A move for a game that is not over.
    fn choose(sight: &Self::Sight, effort: Effort, thinker: &Thinker) -> Thought<Self::Move>;
    fn judge(
        sight: &Self::Sight,
        played: Self::Move,
        thinker: &Thinker,
    ) -> Thought<Judgement<Self::Move>>;
}

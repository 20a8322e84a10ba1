//! Games for two that a computer can play and judge.

use std::time::Duration;

use super::{Game, Level, Player, Record, Thinker, Thought};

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
pub trait Duel: Game<Move: Copy + Send> {
    /// All that a player can see, and so all that the engine is given.
    type Sight: Copy + Send + Sync;
    /// The loss from which a review points a move out.
    const COSTLY: f32;
    /// The rating of each level, from matches between them.
    const RATINGS: [i32; 6];

    fn sight(&self) -> Self::Sight;
    fn mover(&self) -> usize;
    fn scores(&self) -> [u32; 2];
    /// A move that leaves the player nothing to decide, such as a pass, and so is made for them.
    fn forced(&self) -> Option<Self::Move> {
        None
    }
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

impl<G: Duel> Record<G> {
    /// The level that plays the next move after `played` of them, if the computer does.
    pub fn level_to_move(&self, played: usize) -> Option<Level> {
        let game = &self.states()[played];
        G::players(self.start())[game.mover()].level.filter(|_| !game.is_over())
    }

    /// Whether the game waits for a person, or for nobody, after `played` moves.
    pub fn rests_at(&self, played: usize) -> bool {
        self.level_to_move(played).is_none() && self.states()[played].forced().is_none()
    }

    /// Back to where a person last had the move.
    pub fn undo_target(&self) -> Option<usize> {
        (0..self.played().len()).rev().find(|played| self.rests_at(*played))
    }

    /// On to where a person next has the move, or as far as the line goes.
    pub fn redo_target(&self) -> Option<usize> {
        let mut later = self.played().len() + 1..=self.line().len();
        later.find(|played| *played == self.line().len() || self.rests_at(*played))
    }

    pub fn has_moved(&self, seat: usize) -> bool {
        self.states()[..self.line().len()].iter().any(|game| game.mover() == seat)
    }

    /// The same game with a seat given to another level, or to a person. If that seat has moved,
    /// the result is no longer one player's own.
    pub fn reseated(&self, seat: usize, level: Option<Level>) -> Self {
        let mut players = G::players(self.start()).clone();
        let is_assisted = self.has_moved(seat) && players[seat].level != level;
        players[seat].level = level;
        let start = G::with_players(self.start().clone(), players);
        let mut record = self.with_start(start).expect("the rules do not depend on who plays");
        record.assisted |= is_assisted;
        record
    }
}

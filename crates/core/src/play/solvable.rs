//! What the analysis board, lessons and puzzles need of a game for two.

use super::{Duel, SearchContext, SearchResult};
use crate::words::Message;

/// A move, and the margin by which its player wins the game after it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rated<M> {
    pub played: M,
    pub margin: f32,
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

/// What is wrong with a move, in words that the rules bear out.
#[derive(Clone, Debug, PartialEq)]
pub struct Fault<G: Duel> {
    pub words: Message,
    /// The move that the words speak of, and the state in which it scores what they say.
    pub witness: Option<(G, G::Move)>,
    /// A sentence that names the kind of fault, as the one that cost a player most in a game.
    pub habit: Option<Message>,
}

impl<G: Duel> Fault<G> {
    pub fn shown_by(words: Message, game: G, witness: G::Move) -> Self {
        Self { words, witness: Some((game, witness)), habit: None }
    }
}

impl<G: Duel> From<Message> for Fault<G> {
    fn from(words: Message) -> Self {
        Self { words, witness: None, habit: None }
    }
}

/// A game whose ending can be solved. No value depends on the order of cards still hidden.
pub trait Solvable: Duel {
    /// The loss from which a review points a move out.
    const COSTLY: f32;
    /// A costly move is pointed out only if `fault` can say why. Where that finds nearly all, what is left is an
    /// estimate that nothing on the table bears out.
    const MARKS_NEED_FAULTS: bool = false;
    /// Whether chance has a part in the game, so that `luck_of_deal` and `luck_after` mean something.
    const HAS_LUCK: bool = false;
    /// The greatest depth for `estimate`. Depth 0 takes a moment, and each further one a few times as long.
    const DEEPEST: u32;

    /// How many moves ahead an estimate of this depth looks, where the player may ask for one beyond `DEEPEST`.
    fn horizon(_depth: u32) -> Option<u32> {
        None
    }

    /// The cards that are still to be laid, or the empty squares.
    fn moves_left(&self) -> u32;

    /// Whether solving takes only a moment.
    fn is_quickly_solved(&self) -> bool;

    /// Whether solving takes seconds at most.
    fn is_slowly_solved(&self) -> bool;
    /// A forced pass is one of them.
    fn legal_moves(&self) -> Vec<Self::Move>;
    /// The points that a move scores, or the discs that it turns.
    fn gain(&self, played: Self::Move) -> u32;
    /// The mover's margin if the game ended here.
    fn final_margin(&self) -> i32;
    /// The name of a move's cell or square.
    fn place(played: Self::Move) -> String;
    /// Whether two moves lay the same piece, however it is turned.
    fn is_same_piece(_one: Self::Move, _other: Self::Move) -> bool {
        true
    }
    /// What is plainly wrong with the first move of one line, beside that of a better line.
    fn fault(&self, played: &[Self::Move], better: &[Self::Move]) -> Option<Fault<Self>>;

    fn judge(
        seen: &Self::Observation,
        played: Self::Move,
        context: &SearchContext,
    ) -> SearchResult<Judgement<Self::Move>>;

    /// The variance of the final margin around an estimate, between strong players. Only a game
    /// with luck has one, and so has chances.
    fn variance(&self) -> Option<f32> {
        None
    }

    /// The points that the first hands add to the mover's margin, in a game that has not begun.
    fn luck_of_deal(&self, _context: &SearchContext) -> SearchResult<f32> {
        Ok(0.0)
    }

    /// The points that the card drawn after `played` adds to the mover's margin, beside the mean of
    /// those that could have come.
    fn luck_after(&self, _played: Self::Move, _context: &SearchContext) -> SearchResult<f32> {
        Ok(0.0)
    }

    /// Perfect play, in a game that is not over.
    fn solve(&self, context: &SearchContext) -> SearchResult<Rated<Self::Move>>;
    /// The likeliest moves of a game that is not over, the best first, with the margins to expect.
    fn estimate(&self, depth: u32, context: &SearchContext)
    -> SearchResult<Vec<Rated<Self::Move>>>;

    /// The mover's final margin after `played`, with perfect play from there on.
    fn solve_after(&self, played: Self::Move, context: &SearchContext) -> SearchResult<f32> {
        let next = self.after(played).expect("only legal moves are solved");
        let theirs = match next.is_over() {
            true => next.final_margin() as f32,
            false => next.solve(context)?.margin,
        };
        // Subtracting gives no negative zero, as negating would.
        Ok(0.0 - theirs)
    }
}

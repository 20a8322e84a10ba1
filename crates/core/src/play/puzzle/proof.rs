//! Finds every best move of an ending, and whether they make a puzzle.
//!
//! No answer here depends on which of several equal moves the solver gives.

use std::cmp::Reverse;

use super::source::PuzzleSource;
use crate::play::{SearchContext, SearchResult};

const MOST_SOLUTIONS: usize = 3;

pub struct Proof<G: PuzzleSource> {
    pub solutions: Vec<G::Move>,
    pub margin: i32,
}

impl<G: PuzzleSource> Proof<G> {
    pub fn of(game: &G, context: &SearchContext) -> SearchResult<Self> {
        let margin = game.solve(context)?.margin as i32;
        let (mut moves, mut solutions) = (Untried::new(game), Vec::new());
        while let Some(played) = moves.next_to_reach(margin, context)? {
            solutions.push(played);
        }
        Ok(Self { solutions, margin })
    }

    /// Proves an ending to be a puzzle. Returns `None` unless the mover wins, the best moves are
    /// few, none of them takes the most at once, and every other move is a costly one.
    pub fn of_puzzle(game: &G, context: &SearchContext) -> SearchResult<Option<Self>> {
        let Some(most) = game.legal_moves().into_iter().map(|played| game.gain(played)).max()
        else {
            return Ok(None);
        };
        let best = game.solve(context)?;
        let margin = best.margin as i32;
        if margin <= 0 || game.gain(best.played) == most {
            return Ok(None);
        }
        let close = margin - G::COSTLY as i32 + 1;
        let (mut moves, mut solutions) = (Untried::new(game), Vec::new());
        while let Some(played) = moves.next_to_reach(close, context)? {
            let is_best = close == margin || game.reaches(played, margin, context)?;
            if !is_best || game.gain(played) == most || solutions.len() == MOST_SOLUTIONS {
                return Ok(None);
            }
            solutions.push(played);
        }
        Ok(Some(Self { solutions, margin }))
    }

    /// Whether only the solutions win.
    pub fn is_decisive(&self, game: &G, context: &SearchContext) -> SearchResult<bool> {
        if self.margin <= 1 {
            return Ok(self.margin == 1);
        }
        let mut others = Untried::new(game);
        others.moves.retain(|played| !self.solutions.contains(played));
        Ok(others.next_to_reach(1, context)?.is_none())
    }
}

/// The moves that remain to be tried. Those that take the most come first, since they are the
/// likeliest to spoil a puzzle.
struct Untried<'a, G: PuzzleSource> {
    game: &'a G,
    moves: Vec<G::Move>,
}

impl<'a, G: PuzzleSource> Untried<'a, G> {
    fn new(game: &'a G) -> Self {
        let mut moves = game.legal_moves();
        moves.sort_by_key(|played| Reverse(game.gain(*played)));
        Self { game, moves }
    }

    fn next_to_reach(
        &mut self,
        margin: i32,
        context: &SearchContext,
    ) -> SearchResult<Option<G::Move>> {
        let found = context.find(
            self.moves.len(),
            || context.single_threaded(),
            |context, index| {
                context.check()?;
                self.game.reaches(self.moves[index], margin, context)
            },
        )?;
        Ok(found.and_then(|index| self.moves.drain(..=index).next_back()))
    }
}

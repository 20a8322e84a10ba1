//! How each level chooses a move.

use std::time::Instant;

use brav_core::play::{Effort, SearchContext, SearchResult, seeded_rng};
use fearless_simd::{Simd, dispatch};
use rand::RngExt;

use super::network::Network;
use super::search::{BOLD, Search, Shared};
use super::{SearchLimits, rate_moves, solve};
use crate::reversi::board::Board;
use crate::reversi::{Move, Reversi, Square, Squares};
use crate::simd::vectors;

/// How far each level below 6 looks, and by how many discs it may misjudge a move.
/// Matches between the levels set these values; see `docs/engines/reversi.md`.
const CASUAL: [(SearchLimits, f32); 5] = [
    (SearchLimits { depth: 1, solves: 0 }, 62.0),
    (SearchLimits { depth: 1, solves: 0 }, 32.5),
    (SearchLimits { depth: 2, solves: 4 }, 18.6),
    (SearchLimits { depth: 3, solves: 10 }, 10.9),
    (SearchLimits { depth: 4, solves: 14 }, 4.3),
];
/// Level 6 searches this many nodes, or solves this many empty squares.
const FULL_BUDGET: u64 = 8_000_000;
const FULL_SOLVES: u32 = 22;
/// A larger table takes longer to clear than it saves in one move.
const TABLE_BITS: u32 = 18;
/// How often a search that has reached the end of the game is repeated with wider margins.
const WIDENINGS: u32 = 4;
/// While this many squares are empty, any move within three discs of the best may be played.
const OPENING: u32 = 53;
const VARIETY: f32 = 3.0;

pub fn choose(game: &Reversi, effort: Effort, context: &SearchContext) -> SearchResult<Move> {
    let (moves, empties) = (game.moves(), game.board.empties());
    if moves.count() < 2 {
        return Ok({ moves }.next().map_or(Move::Pass, Move::Place));
    }
    let level = match effort {
        Effort::Level(level) => level,
        Effort::Time(time) => {
            let best = deepen(game.board, u64::MAX, &context.until(Instant::now() + time));
            return context.check().and(Ok(best));
        }
    };
    let (limits, blur) = match CASUAL.get(level.index()) {
        Some(&(limits, blur)) if empties >= OPENING => (limits, blur.max(VARIETY)),
        Some(&style) => style,
        None if empties >= OPENING => (SearchLimits { depth: 10, solves: 0 }, VARIETY),
        None if empties <= FULL_SOLVES => return Ok(solve(game, context)?.best),
        None => {
            let best = deepen(game.board, FULL_BUDGET, context);
            return context.check().and(Ok(best));
        }
    };
    let mut rng = seeded_rng(context.seed);
    // The weakest level is also drawn to turning many discs, as beginners are.
    let greed = if level.index() == 0 { 10.0 } else { 0.0 };
    let seeming = rate_moves(game, limits, context)?.into_iter().map(|(square, value)| {
        (value + blur * rng.random::<f32>() + greed * game.flips(square).count() as f32, square)
    });
    Ok(seeming
        .max_by(|a, b| a.0.total_cmp(&b.0))
        .map_or(Move::Pass, |(_, square)| Move::Place(square)))
}

/// The best move that is found within the budget and the context's time.
fn deepen(board: Board, budget: u64, context: &SearchContext) -> Move {
    let mut shared = Shared::new(TABLE_BITS, Network::trained());
    shared.budget = budget;
    Move::Place(
        dispatch!(vectors(), simd => deepen_with(Search::new(simd, &shared, context.clone()), board)),
    )
}

/// Deepens the search step by step. Once it has reached the end of the game, it drops fewer lines
/// at each step, and any time that is left then goes to a proof.
fn deepen_with<S: Simd>(mut search: Search<S>, board: Board) -> Square {
    let mut best = (Squares(board.moves(search.simd)).next().unwrap_or_default(), 0);
    (search.finishes, search.caution) = (true, BOLD);
    let mut depths = 1..=Search::<S>::last_depth(board) + WIDENINGS;
    let searched = depths.try_for_each(|depth| search.improve(board, depth, &mut best));
    search.finishes = false;
    searched.and_then(|()| search.prove(board, best)).unwrap_or(best).0
}

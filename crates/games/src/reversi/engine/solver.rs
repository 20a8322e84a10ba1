//! Perfect play. Every search here asks one thing: is the mover's margin above `alpha`?
//! The answer is a bound on that margin, in discs, on the same side of `alpha`.

use brav_core::play::SearchResult;
use fearless_simd::Simd;
use fearless_simd_macros::simd;

use super::last::{self, NO_MOVE};
use super::network::DISC;
use super::order::Children;
use super::search::Search;
use super::table::Table;
use crate::reversi::board::Board;
use crate::reversi::{Square, Squares};

/// A solved entry's depth is this number plus its empty squares, so that it outranks any estimate.
const EXACT: u32 = 64;
/// The numbers of empty squares from which each step repays its cost, found by timing.
const ORDERED: u32 = 7;
const REMEMBERED: u32 = 8;
const SPREAD: u32 = 12;
const FORESEEN: u32 = 13;
const EVALUATED: u32 = 13;
const SHARED: u32 = 16;
/// How much a move is marked down for each answer that it leaves, beside its value.
const ANSWER_COST: i32 = 3 * DISC;

impl<S: Simd> Search<'_, S> {
    /// The best move and the final margin, for a player who has a move.
    pub fn solve(&mut self, board: Board) -> SearchResult<(Square, i32)> {
        // A selective search to the end gives a first guess, and leaves good moves in the table.
        let mut best = (Square::default(), 0);
        let deepest = Self::last_depth(board);
        self.finishes = true;
        for depth in (2 - deepest % 2..=deepest).step_by(2) {
            self.improve(board, depth, &mut best)?;
        }
        self.finishes = false;
        self.prove(board, best)
    }

    /// Like `solve`, but starts from a guess at the best move and its value.
    pub fn prove(&mut self, board: Board, mut best: (Square, i32)) -> SearchResult<(Square, i32)> {
        let (mut low, mut high, mut guess) =
            (NO_MOVE, 64, 2 * (best.1 + DISC).div_euclid(2 * DISC));
        while low < high {
            let alpha = guess.clamp(low + 2, high) - 1;
            let (square, bound) = self.best_exact(self.simd, board, alpha, Some(best.0))?;
            if bound > alpha {
                (best.0, low) = (square, bound);
            } else {
                high = bound;
            }
            guess = bound;
        }
        Ok((best.0, low))
    }

    #[simd]
    pub fn exact(&mut self, simd: S, board: Board, alpha: i32) -> SearchResult<i32> {
        let empties = board.empties();
        if empties < ORDERED {
            return Ok(self.shallow(simd, board, alpha));
        }
        self.nodes += 1;
        if let Some(bound) = self.stability_cut(board, alpha) {
            return Ok(bound);
        }
        let mut hint = None;
        if empties >= REMEMBERED {
            self.check()?;
            if let Some(entry) = self.table(empties).get(board) {
                let (low, high) = (i32::from(entry.low) / DISC, i32::from(entry.high) / DISC);
                if u32::from(entry.depth) >= EXACT && (low > alpha || high <= alpha) {
                    return Ok(if low > alpha { low } else { high });
                }
                hint = Some(entry.best);
            }
        }
        if board.moves(simd) == 0 {
            return match board.passed().moves(simd) {
                0 => Ok(board.margin()),
                _ => Ok(-self.exact(simd, board.passed(), -alpha - 1)?),
            };
        }
        Ok(self.best_exact(simd, board, alpha, hint)?.1)
    }

    /// Small endings are many and soon forgotten, so their table fits in a processor's cache.
    #[inline(always)]
    fn table(&self, empties: u32) -> &Table {
        if empties < SPREAD { &self.shared.endings } else { &self.shared.table }
    }

    /// The mover's ceiling, if the opponent's stable discs already hold it to `alpha`.
    #[inline(always)]
    fn stability_cut(&self, board: Board, alpha: i32) -> Option<i32> {
        let ceiling = |discs: u64| 64 - 2 * discs.count_ones() as i32;
        if alpha < ceiling(board.other).max(2 * board.empties() as i32 - 8) {
            return None;
        }
        Some(ceiling(board.stable_others(self.simd))).filter(|ceiling| *ceiling <= alpha)
    }

    #[simd]
    fn best_exact(
        &mut self,
        simd: S,
        board: Board,
        alpha: i32,
        hint: Option<Square>,
    ) -> SearchResult<(Square, i32)> {
        let (empties, target) = (board.empties(), -DISC * alpha);
        let look = (empties >= EVALUATED).then_some(empties.saturating_sub(16) / 3);
        if empties >= FORESEEN
            && let Some(known) = self.known_to_win(board, alpha)
        {
            return Ok(known);
        }
        let mut children = Children::new(board.moves(simd), hint, ANSWER_COST);
        let mut best = (Square::default(), NO_MOVE);
        while let Some((square, next)) = children.next(self, board, look, target)? {
            let (value, is_first) = (-self.exact(simd, next, -alpha - 1)?, best.1 == NO_MOVE);
            if value > best.1 {
                best = (square, value);
            }
            if value > alpha {
                break;
            }
            if is_first && empties >= SHARED && self.context.threads > 1 {
                // The threads only fill the table, from which this loop then reads their results.
                let rest = children.clone().rest(self, board, look, target)?;
                self.context.find(
                    rest.len(),
                    || self.helper(),
                    |helper, index| Ok(-helper.exact(simd, rest[index], -alpha - 1)? > alpha),
                )?;
            }
        }
        if empties >= REMEMBERED {
            let window = [DISC * alpha, DISC * (alpha + 1)];
            self.table(empties).put(board, (EXACT + empties) as u8, window, DISC * best.1, best.0);
        }
        Ok(best)
    }

    /// A move that the table already shows to beat `alpha`.
    #[inline(always)]
    fn known_to_win(&self, board: Board, alpha: i32) -> Option<(Square, i32)> {
        for square in Squares(board.moves(self.simd)) {
            if let Some(entry) = self.shared.table.get(board.after(self.simd, square))
                && u32::from(entry.depth) >= EXACT
                && -i32::from(entry.high) / DISC > alpha
            {
                return Some((square, -i32::from(entry.high) / DISC));
            }
        }
        None
    }

    /// Solves the last few squares, whose moves are not worth sorting.
    #[simd]
    fn shallow(&mut self, simd: S, board: Board, alpha: i32) -> i32 {
        self.nodes += 1;
        if let Some(bound) = self.stability_cut(board, alpha) {
            return bound;
        }
        let has_four = board.empties() == 4;
        last::with_passes(
            board,
            alpha,
            #[inline(always)]
            |board, alpha| {
                let (mut moves, mut best) = (board.moves(simd), NO_MOVE);
                while best <= alpha
                    && let Some(square) = last::likeliest(board, moves)
                {
                    let next = board.after(simd, square);
                    best = best.max(-match has_four {
                        true => last::three(simd, next, -alpha - 1),
                        false => self.shallow(simd, next, -alpha - 1),
                    });
                    moves &= !square.bit();
                }
                best
            },
        )
    }
}

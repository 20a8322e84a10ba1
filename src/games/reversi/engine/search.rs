//! The search before the ending: alpha-beta to a depth, with the evaluation at its leaves.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use fearless_simd::Simd;
use fearless_simd_macros::simd;

use super::order::{Children, Evaluator};
use super::patterns::{DISC, PATTERNS, Patterns};
use super::table::Table;
use crate::games::reversi::board::Board;
use crate::games::reversi::{Square, Squares};
use crate::play::{SearchContext, SearchResult, Stopped};

pub const UNBEATABLE: i32 = 65 * DISC;
/// From this depth a node is worth sharing among threads.
const SHARED: u32 = 9;

/// What the threads of one search have in common.
pub struct Shared<'a> {
    pub table: Table,
    pub weights: &'a [u8],
    pub nodes: AtomicU64,
    /// The search stops once it has seen this many nodes.
    pub budget: u64,
}

impl<'a> Shared<'a> {
    pub fn new(table_bits: u32, weights: &'a [u8]) -> Self {
        Self { table: Table::new(table_bits), weights, nodes: AtomicU64::new(0), budget: u64::MAX }
    }
}

/// One thread's part in a search.
pub struct Search<'a, S: Simd> {
    pub simd: S,
    pub shared: &'a Shared<'a>,
    pub context: SearchContext,
    /// Those not yet added to the shared count.
    pub nodes: u64,
    pub answer_cost: i32,
    patterns: &'static Patterns,
}

impl<S: Simd> Drop for Search<'_, S> {
    fn drop(&mut self) {
        self.shared.nodes.fetch_add(self.nodes, Relaxed);
    }
}

impl<S: Simd> Evaluator<S> for Search<'_, S> {
    #[inline(always)]
    fn simd(&self) -> S {
        self.simd
    }

    #[inline(always)]
    fn answer_cost(&self) -> i32 {
        self.answer_cost
    }

    #[inline(always)]
    fn static_value(&mut self, board: Board) -> i32 {
        self.evaluate(board)
    }

    #[inline(always)]
    fn value_below(&mut self, board: Board, depth: u32, beta: i32) -> SearchResult<i32> {
        self.value(self.simd, board, depth, -UNBEATABLE, beta)
    }
}

impl<'a, S: Simd> Search<'a, S> {
    pub fn new(simd: S, shared: &'a Shared<'a>, context: SearchContext) -> Self {
        Self { simd, shared, context, nodes: 0, answer_cost: DISC / 2, patterns: &PATTERNS }
    }

    pub fn helper(&self) -> Self {
        Self { context: self.context.single_threaded(), nodes: 0, ..*self }
    }

    /// Looks at the clock and the budget every so many nodes.
    #[inline(always)]
    pub fn check(&mut self) -> SearchResult<()> {
        if self.nodes < 20_000 {
            return Ok(());
        }
        let seen = self.shared.nodes.fetch_add(std::mem::take(&mut self.nodes), Relaxed);
        if seen > self.shared.budget { Err(Stopped) } else { self.context.check() }
    }

    #[inline(always)]
    pub fn evaluate(&mut self, board: Board) -> i32 {
        self.nodes += 1;
        self.patterns.evaluate(self.simd, self.shared.weights, board)
    }

    /// The mover's value. Outside `alpha` and `beta` it is only a bound.
    #[simd]
    pub fn value(
        &mut self,
        simd: S,
        board: Board,
        depth: u32,
        alpha: i32,
        beta: i32,
    ) -> SearchResult<i32> {
        let moves = board.moves(simd);
        if moves == 0 {
            return match board.passed().moves(simd) {
                0 => Ok(DISC * board.margin()),
                _ => Ok(-self.value(simd, board.passed(), depth, -beta, -alpha)?),
            };
        }
        if depth == 0 {
            return Ok(self.evaluate(board));
        }
        self.nodes += 1;
        if depth == 1 {
            let mut best = -UNBEATABLE;
            for square in Squares(moves) {
                let next = board.after(simd, square);
                let is_end = next.own == 0 || next.empty() == 0;
                best = best.max(if is_end { -DISC * next.margin() } else { -self.evaluate(next) });
                if best >= beta {
                    break;
                }
            }
            return Ok(best);
        }
        self.check()?;
        let entry = self.shared.table.get(board);
        if let Some(entry) = entry.filter(|entry| u32::from(entry.depth) >= depth) {
            let (low, high) = (i32::from(entry.low), i32::from(entry.high));
            if low >= beta || high <= alpha || low == high {
                return Ok(if high <= alpha { high } else { low });
            }
        }
        if beta - alpha == 1
            && depth >= 3
            && let Some(bound) = self.probable_cut(board, depth, beta)?
        {
            return Ok(bound);
        }
        Ok(self.best(simd, board, depth, [alpha, beta], entry.map(|entry| entry.best))?.1)
    }

    /// Gives up a line that a much shallower search puts far outside the window. The margin grows
    /// with the depth that is skipped, and as the board fills.
    #[inline(always)]
    fn probable_cut(&mut self, board: Board, depth: u32, beta: i32) -> SearchResult<Option<i32>> {
        let shallow = 2 * (depth / 4) + depth % 2;
        let margin = 3 * DISC + 3 * (depth - shallow) as i32 + (60 - board.empties() as i32) / 3;
        let (guess, high, low) = (self.evaluate(board), beta + margin, beta - margin);
        if guess >= beta
            && high < 64 * DISC
            && self.value(self.simd, board, shallow, high - 1, high)? >= high
        {
            return Ok(Some(beta));
        }
        if guess < beta
            && low > -64 * DISC
            && self.value(self.simd, board, shallow, low - 1, low)? < low
        {
            return Ok(Some(beta - 1));
        }
        Ok(None)
    }

    /// The best move and its value, for a player who has one. `hint` is tried first.
    #[simd]
    pub fn best(
        &mut self,
        simd: S,
        board: Board,
        depth: u32,
        window: [i32; 2],
        hint: Option<Square>,
    ) -> SearchResult<(Square, i32)> {
        let [mut alpha, beta] = window;
        let mut children = Children::new(board.moves(simd), hint);
        let mut best = (Square::default(), -UNBEATABLE);
        let look = (depth >= 3).then_some(depth.saturating_sub(5) / 3);
        while let Some((square, next)) = children.next(self, board, look, -alpha)? {
            let is_first = best.1 == -UNBEATABLE;
            let mut value = beta;
            if !is_first {
                value = -self.value(simd, next, depth - 1, -alpha - 1, -alpha)?;
            }
            if is_first || (alpha < value && value < beta) {
                value = -self.value(simd, next, depth - 1, -beta, -alpha)?;
            }
            if value > best.1 {
                (best, alpha) = ((square, value), alpha.max(value));
            }
            if alpha >= beta {
                break;
            }
            if is_first && depth >= SHARED && self.context.threads > 1 {
                // The threads only fill the table, from which this loop then reads their results.
                let rest = children.clone().rest(self, board, look, -alpha)?;
                self.context.find(
                    rest.len(),
                    || self.helper(),
                    |helper, index| {
                        Ok(-helper.value(simd, rest[index], depth - 1, -alpha - 1, -alpha)? > alpha)
                    },
                )?;
            }
        }
        self.shared.table.put(board, depth as u8, window, best.1, best.0);
        Ok(best)
    }
}

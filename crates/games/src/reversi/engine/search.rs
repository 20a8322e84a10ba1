//! The search before the ending: alpha-beta to a depth, with the evaluation at its leaves.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use brav_core::play::{SearchContext, SearchResult, Stopped};
use fearless_simd::Simd;
use fearless_simd_macros::simd;

use super::cache::Cache;
use super::network::{DISC, Network};
use super::order::{Children, Evaluator};
use super::patterns::{PATTERNS, Patterns};
use super::probcut::{deviation, shallow_depth};
use super::table::Table;
use crate::reversi::board::{Board, CORNERS};
use crate::reversi::{Square, Squares};

pub const UNBEATABLE: i32 = 65 * DISC;
pub const WIDEST: [i32; 2] = [-UNBEATABLE, UNBEATABLE];
/// The squares beside a corner.
const RISKY: u64 = 0x42c3_0000_0000_c342;
/// From this depth a node is worth sharing among threads.
const SHARED: u32 = 9;
/// How far the first window reaches on each side of the last value.
const ASPIRATION: i32 = 3 * DISC / 2;
/// A search that `finishes` stops `SHORTFALL` plies before the end, and solves from `SOLVED` empty
/// squares.
const SHORTFALL: u32 = 6;
const SOLVED: u32 = 11;
/// From this depth a node may be cut by a shallower search, and its moves are ordered by their values.
const SELECTIVE: u32 = 3;
/// How many deviations a shallow search must lie outside the window to cut a node. A search to a
/// fixed depth is careful. One against the clock gains more from the depth that boldness buys.
const CAREFUL: f32 = 1.5;
pub const BOLD: f32 = 1.0;
/// The network's own value must lie this many times as far: in the place of a shallow search, and
/// next to the leaves.
const STATIC_CUT: f32 = 2.1;
const FUTILITY: f32 = 1.5;
/// Each depth beyond the one that reaches the end of the game widens the margins by this share.
const WIDENING: f32 = 0.5;

/// The bound that a guess gives for a narrow window below `beta`, if it is `far` from that.
#[inline(always)]
fn far_bound(guess: i32, beta: i32, far: i32) -> Option<i32> {
    (guess >= beta + far).then_some(beta).or((guess < beta - far).then_some(beta - 1))
}

/// What the threads of one search have in common.
pub struct Shared<'a> {
    pub table: Table,
    pub endings: Table,
    cache: Cache,
    network: Network<'a>,
    pub nodes: AtomicU64,
    /// The search stops once it has seen this many nodes.
    pub budget: u64,
}

impl<'a> Shared<'a> {
    pub fn new(table_bits: u32, network: Network<'a>) -> Self {
        let (table, cache) = (Table::new(table_bits), Cache::new(table_bits));
        let endings = Table::new(table_bits.min(15));
        Self { table, endings, cache, network, nodes: AtomicU64::new(0), budget: u64::MAX }
    }
}

/// One thread's part in a search.
pub struct Search<'a, S: Simd> {
    pub simd: S,
    pub shared: &'a Shared<'a>,
    pub context: SearchContext,
    /// The nodes that are not yet added to the shared count.
    pub nodes: u64,
    /// Whether a line that nearly reaches the end of the game is solved instead.
    pub finishes: bool,
    pub caution: f32,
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
    fn static_value(&mut self, board: Board) -> i32 {
        self.evaluate(self.simd, board)
    }

    #[inline(always)]
    fn value_below(&mut self, board: Board, depth: u32, beta: i32) -> SearchResult<i32> {
        self.value(self.simd, board, depth, -UNBEATABLE, beta)
    }
}

impl<'a, S: Simd> Search<'a, S> {
    pub fn new(simd: S, shared: &'a Shared<'a>, context: SearchContext) -> Self {
        Self {
            simd,
            shared,
            context,
            nodes: 0,
            finishes: false,
            caution: CAREFUL,
            patterns: &PATTERNS,
        }
    }

    pub fn helper(&self) -> Self {
        Self { context: self.context.single_threaded(), nodes: 0, ..*self }
    }

    /// Checks the clock and the budget, but only once in many nodes.
    #[inline(always)]
    pub fn check(&mut self) -> SearchResult<()> {
        if self.nodes < 20_000 {
            return Ok(());
        }
        let seen = self.shared.nodes.fetch_add(std::mem::take(&mut self.nodes), Relaxed);
        if seen > self.shared.budget { Err(Stopped) } else { self.context.check() }
    }

    #[simd]
    fn evaluate(&mut self, simd: S, board: Board) -> i32 {
        self.nodes += 1;
        match self.shared.cache.get(board) {
            Ok(value) => value,
            Err(gap) => gap.fill(self.shared.network.evaluate(simd, self.patterns, board)),
        }
    }

    /// Searches to a depth in a narrow window round the value of `best`, and widens it as needed.
    /// If the search is stopped, `best` is still the best that is known.
    pub fn improve(
        &mut self,
        board: Board,
        depth: u32,
        best: &mut (Square, i32),
    ) -> SearchResult<()> {
        let mut reach = if depth < 5 { 2 * UNBEATABLE } else { ASPIRATION };
        loop {
            let window = [(best.1 - reach).max(-UNBEATABLE), (best.1 + reach).min(UNBEATABLE)];
            let hint = Some(best.0).filter(|_| depth > 2);
            let value = self.best_noting(self.simd, board, depth, window, hint, &mut best.0)?.1;
            (best.1, reach) = (value, 2 * reach);
            if window[0] < value && value < window[1] {
                return Ok(());
            }
        }
    }

    /// The depth from which a search that `finishes` follows every line to the end.
    pub fn last_depth(board: Board) -> u32 {
        board.empties().saturating_sub(SHORTFALL).max(1)
    }

    /// The mover's value. Outside `alpha` and `beta` the value is only a bound.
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
            return Ok(self.evaluate(simd, board));
        }
        let (empties, is_narrow) = (board.empties(), beta - alpha == 1);
        let ends = self.finishes && depth >= Self::last_depth(board);
        if ends && is_narrow && empties <= SOLVED {
            return Ok(DISC * self.exact(simd, board, alpha.div_euclid(DISC))?);
        }
        let depth = if ends { depth.max(2) } else { depth };
        self.nodes += 1;
        if is_narrow
            && depth < SELECTIVE
            && !ends
            && let Some(bound) = far_bound(
                self.evaluate(simd, board),
                beta,
                (FUTILITY * self.caution * deviation(empties, 0, depth)) as i32,
            )
        {
            return Ok(bound);
        }
        if depth == 1 {
            return Ok(self.best_leaf(board, moves, beta));
        }
        self.check()?;
        let entry = self.shared.table.get(board);
        if let Some(entry) = entry.filter(|entry| u32::from(entry.depth) >= depth) {
            let (low, high) = (i32::from(entry.low), i32::from(entry.high));
            if low >= beta || high <= alpha || low == high {
                return Ok(if high <= alpha { high } else { low });
            }
        }
        if is_narrow
            && depth >= SELECTIVE
            && let Some(bound) = self.probable_cut(board, depth, beta)?
        {
            return Ok(bound);
        }
        Ok(self.best(simd, board, depth, [alpha, beta], entry.map(|entry| entry.best))?.1)
    }

    #[inline(always)]
    fn best_leaf(&mut self, board: Board, moves: u64, beta: i32) -> i32 {
        let mut best = -UNBEATABLE;
        for likely_first in [CORNERS, !CORNERS & !RISKY, RISKY] {
            for square in Squares(moves & likely_first) {
                let next = board.after(self.simd, square);
                let is_end = next.own == 0 || next.empty() == 0;
                let value =
                    if is_end { DISC * next.margin() } else { self.evaluate(self.simd, next) };
                best = best.max(-value);
                if best >= beta {
                    return best;
                }
            }
        }
        best
    }

    /// Gives up a line that a much shallower search puts far outside the window.
    #[inline(always)]
    fn probable_cut(&mut self, board: Board, depth: u32, beta: i32) -> SearchResult<Option<i32>> {
        let beyond = if self.finishes { depth.saturating_sub(Self::last_depth(board)) } else { 0 };
        let (depth, caution) = (depth - beyond, self.caution * (1.0 + WIDENING * beyond as f32));
        let far = |shallow: u32| caution * deviation(board.empties(), shallow, depth);
        let (guess, shallow) = (self.evaluate(self.simd, board), shallow_depth(depth));
        if let Some(bound) = far_bound(guess, beta, (STATIC_CUT * far(0)) as i32) {
            return Ok(Some(bound));
        }
        let (high, low) = (beta + far(shallow) as i32, beta - far(shallow) as i32);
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
    #[inline(always)]
    pub fn best(
        &mut self,
        simd: S,
        board: Board,
        depth: u32,
        window: [i32; 2],
        hint: Option<Square>,
    ) -> SearchResult<(Square, i32)> {
        self.best_noting(simd, board, depth, window, hint, &mut Square::default())
    }

    /// Like `best`, and sets `leader` to each move that proves better than those before it.
    #[simd]
    fn best_noting(
        &mut self,
        simd: S,
        board: Board,
        depth: u32,
        window: [i32; 2],
        hint: Option<Square>,
        leader: &mut Square,
    ) -> SearchResult<(Square, i32)> {
        let [mut alpha, beta] = window;
        let mut children = Children::new(board.moves(simd), hint, DISC / 2);
        let mut best = (Square::default(), -UNBEATABLE);
        let look = (depth >= SELECTIVE).then_some(depth.saturating_sub(10) / 3);
        while let Some((square, next)) = children.next(self, board, look, -alpha)? {
            let is_first = best.1 == -UNBEATABLE;
            let mut value = beta;
            if !is_first {
                value = -self.value(simd, next, depth - 1, -alpha - 1, -alpha)?;
                if value > alpha {
                    *leader = square;
                }
            }
            if is_first || (alpha < value && value < beta) {
                value = -self.value(simd, next, depth - 1, -beta, -alpha)?;
            }
            if value > alpha {
                (*leader, alpha) = (square, value);
            }
            if value > best.1 {
                best = (square, value);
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

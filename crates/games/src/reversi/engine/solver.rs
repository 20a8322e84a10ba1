//! Perfect play. Every search here asks one thing: is the mover's margin above `alpha`?
//! The answer is a bound on that margin, in discs, on the same side of `alpha`.

use brav_core::play::SearchResult;
use fearless_simd::Simd;
use fearless_simd_macros::simd;

use super::network::DISC;
use super::order::Children;
use super::search::Search;
use crate::reversi::board::Board;
use crate::reversi::{Square, Squares};

/// A solved entry's depth is this number plus its empty squares, so that it outranks any estimate.
const EXACT: u32 = 64;
/// The numbers of empty squares from which each step repays its cost, found by timing.
const ORDERED: u32 = 7;
const REMEMBERED: u32 = 8;
const FORESEEN: u32 = 12;
const EVALUATED: u32 = 13;
const SHARED: u32 = 16;
/// How much a move is marked down for each answer that it leaves, beside its value.
const ANSWER_COST: i32 = 3 * DISC;

const QUARTERS: [u64; 4] = [0x0f0f_0f0f, 0xf0f0_f0f0, 0x0f0f_0f0f << 32, 0xf0f0_f0f0 << 32];

/// The quarters with an odd number of empty squares, where the mover can expect the last move.
#[inline(always)]
fn odd_quarters(empty: u64) -> u64 {
    let mut odd = 0;
    for quarter in QUARTERS {
        odd |= quarter * u64::from((empty & quarter).count_ones() % 2);
    }
    odd
}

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
        let (mut low, mut high, mut guess) = (-66, 64, 2 * (best.1 + DISC).div_euclid(2 * DISC));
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
            if let Some(entry) = self.shared.table.get(board) {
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
        let mut best = (Square::default(), -66);
        while let Some((square, next)) = children.next(self, board, look, target)? {
            let (value, is_first) = (-self.exact(simd, next, -alpha - 1)?, best.1 == -66);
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
            self.shared.table.put(board, (EXACT + empties) as u8, window, DISC * best.1, best.0);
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

    /// Solves the last few squares, where ordering by parity alone is quickest.
    #[simd]
    fn shallow(&mut self, simd: S, board: Board, alpha: i32) -> i32 {
        self.nodes += 1;
        let (moves, empties) = (board.moves(simd), board.empties());
        if moves == 0 {
            return match board.passed().moves(simd) {
                0 => board.margin(),
                _ => -self.shallow(simd, board.passed(), -alpha - 1),
            };
        }
        if empties >= 4
            && let Some(bound) = self.stability_cut(board, alpha)
        {
            return bound;
        }
        let (odd, mut best) = (odd_quarters(board.empty()), -66);
        for moves in [moves & odd, moves & !odd] {
            for square in Squares(moves) {
                let next = board.after(simd, square);
                best = best.max(-match empties {
                    3 => self.last_two(next, -alpha - 1),
                    _ => self.shallow(simd, next, -alpha - 1),
                });
                if best > alpha {
                    return best;
                }
            }
        }
        best
    }

    #[inline(always)]
    fn last_two(&mut self, board: Board, alpha: i32) -> i32 {
        let mut empty = Squares(board.empty());
        let squares = [empty.next().unwrap_or_default(), empty.next().unwrap_or_default()];
        match self.last_two_moving(board, squares, alpha) {
            Some(value) => value,
            None => match self.last_two_moving(board.passed(), squares, -alpha - 1) {
                Some(value) => -value,
                None => board.margin(),
            },
        }
    }

    /// Solves the last two squares, or returns `None` if the mover must pass.
    #[inline(always)]
    fn last_two_moving(&mut self, board: Board, [a, b]: [Square; 2], alpha: i32) -> Option<i32> {
        self.nodes += 1;
        let (on_a, on_b) = (board.flips(self.simd, a), board.flips(self.simd, b));
        let mut best = None;
        if on_a != 0 {
            best = Some(-self.last_one(board.flipped(a, on_a), b));
        }
        if on_b != 0 && best <= Some(alpha) {
            best = best.max(Some(-self.last_one(board.flipped(b, on_b), a)));
        }
        best
    }

    #[inline(always)]
    fn last_one(&mut self, board: Board, square: Square) -> i32 {
        self.nodes += 1;
        let lead = 2 * board.own.count_ones() as i32 - 63;
        let gain = |flips: u64| 2 * flips.count_ones() as i32 + 1;
        match board.flips(self.simd, square) {
            0 => match board.passed().flips(self.simd, square) {
                0 => lead + lead.signum(),
                flips => lead - gain(flips),
            },
            flips => lead + gain(flips),
        }
    }
}

//! Solves the last few squares, where no table or sorting repays its cost.
//!
//! As in the solver, an answer is a bound on the mover's margin, on the same side of `alpha`.

use std::hint::select_unpredictable;

use fearless_simd::Simd;

use crate::reversi::board::{Board, beside, odd_quarters};
use crate::reversi::{Square, Squares};

/// This is below every margin.
pub const NO_MOVE: i32 = -66;
/// Multiplying by this adds up the rows in the last.
const FIRST_COLUMN: u64 = 0x0101_0101_0101_0101;
/// Multiplying the first column by this lays it along the last row.
const COLUMN_TO_ROW: u64 = 0x0102_0408_1020_4080;

/// The two diagonals through each square.
static DIAGONALS: [[u64; 2]; 64] = {
    let (mut diagonals, mut index) = ([[0; 2]; 64], 0);
    while index < 64 * 64 {
        let (square, other) = (index / 64, index % 64);
        diagonals[square][0] |=
            ((square / 8 + other % 8 == other / 8 + square % 8) as u64) << other;
        diagonals[square][1] |=
            ((square / 8 + square % 8 == other / 8 + other % 8) as u64) << other;
        index += 1;
    }
    diagonals
};

/// How many discs a move turns in a line that it fills, by its place and the mover's discs there.
static TURNED: [[u8; 256]; 8] = {
    let (mut turned, mut index) = ([[0; 256]; 8], 0);
    while index < 8 * 256 {
        let (place, own) = (index / 256, index % 256);
        let (higher, lower) = (own >> (place + 1), own & ((1_usize << place) - 1));
        let upward = if higher == 0 { 0 } else { higher.trailing_zeros() };
        let downward = if lower == 0 { 0 } else { place as u32 - 1 - lower.ilog2() };
        turned[place][own] = (upward + downward) as u8;
        index += 1;
    }
    turned
};

/// The move to try next: one that fills a hole by itself, or else one in a quarter with an odd
/// number of empty squares.
#[inline(always)]
pub fn likeliest(board: Board, mut moves: u64) -> Option<Square> {
    for preferred in [!beside(board.empty()), odd_quarters(board.empty())] {
        moves = select_unpredictable(moves & preferred == 0, moves, moves & preferred);
    }
    Squares(moves).next()
}

/// Solves a board with `moving`, which gives `NO_MOVE` for a player who must pass.
#[inline(always)]
pub fn with_passes(board: Board, alpha: i32, mut moving: impl FnMut(Board, i32) -> i32) -> i32 {
    for (board, alpha, sign) in [(board, alpha, 1), (board.passed(), -alpha - 1, -1)] {
        match moving(board, alpha) {
            NO_MOVE => {}
            value => return sign * value,
        }
    }
    board.margin()
}

/// Solves a board with three empty squares.
#[inline(always)]
pub fn three<S: Simd>(simd: S, board: Board, alpha: i32) -> i32 {
    let first = Squares(board.empty() & odd_quarters(board.empty())).next().unwrap_or_default();
    let [second, third] = pair(board.empty() & !first.bit());
    let squares = [first, second, third];
    with_passes(
        board,
        alpha,
        #[inline(always)]
        |board, alpha| {
            // The processor works out all three at once, which is sooner than listing the moves first.
            let flips =
                [board.flips(simd, first), board.flips(simd, second), board.flips(simd, third)];
            let mut legal = (0..3).map(|index| u32::from(flips[index] != 0) << index).sum::<u32>();
            let mut best = NO_MOVE;
            while legal != 0 && best <= alpha {
                let index = (legal.trailing_zeros() as usize).min(2);
                best =
                    best.max(-two(simd, board.flipped(squares[index], flips[index]), -alpha - 1));
                legal &= legal - 1;
            }
            best
        },
    )
}

#[inline(always)]
fn pair(bits: u64) -> [Square; 2] {
    let mut squares = Squares(bits);
    [squares.next().unwrap_or_default(), squares.next().unwrap_or_default()]
}

#[inline(always)]
fn two<S: Simd>(simd: S, board: Board, alpha: i32) -> i32 {
    let [a, b] = pair(board.empty());
    with_passes(
        board,
        alpha,
        #[inline(always)]
        |board, alpha| {
            let (on_a, on_b, mut best) = (board.flips(simd, a), board.flips(simd, b), NO_MOVE);
            if on_a != 0 {
                best = -one(board.flipped(a, on_a), b);
            }
            if on_b != 0 && best <= alpha {
                best = best.max(-one(board.flipped(b, on_b), a));
            }
            best
        },
    )
}

#[inline(always)]
fn one(board: Board, square: Square) -> i32 {
    let lead = 2 * board.own.count_ones() as i32 - 63;
    match turned_at_last(board.own, square) {
        0 => match turned_at_last(board.other, square) {
            0 => lead + lead.signum(),
            turned => lead - 2 * turned - 1,
        },
        turned => lead + 2 * turned + 1,
    }
}

/// How many discs the owner of `own` would turn by a move on the last empty square.
#[inline(always)]
fn turned_at_last(own: u64, square: Square) -> i32 {
    let ([falling, rising], column, row) =
        (DIAGONALS[square.index()], square.column(), square.row());
    let along = |place: usize, line: u64| i32::from(TURNED[place][line as usize % 256]);
    along(column, own >> (8 * row))
        + along(row, (own >> column & FIRST_COLUMN).wrapping_mul(COLUMN_TO_ROW) >> 56)
        + along(column, (own & falling).wrapping_mul(FIRST_COLUMN) >> 56)
        + along(column, (own & rising).wrapping_mul(FIRST_COLUMN) >> 56)
}

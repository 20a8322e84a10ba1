//! What the network is told of a board: the discs along each line and in each corner, and who can
//! move on each edge.

use std::sync::LazyLock;

use fearless_simd::prelude::*;
use fearless_simd::{Simd, u16x16};

use crate::reversi::board::Board;
use crate::reversi::{Square, Symmetry};

/// The squares of each pattern, as they lie in one of the board's eight symmetries.
const DISC_SHAPES: [&[u8]; 10] = [
    &[0, 1, 2, 3, 4, 5, 6, 7, 9, 14], // an edge, with its two X-squares
    &[2, 3, 4, 5, 10, 11, 12, 13],    // the middle of that edge, two deep
    &[0, 1, 2, 8, 9, 10, 16, 17, 18], // a corner, 3 by 3
    &[8, 9, 10, 11, 12, 13, 14, 15],  // the inner rows
    &[16, 17, 18, 19, 20, 21, 22, 23],
    &[24, 25, 26, 27, 28, 29, 30, 31],
    &[0, 9, 18, 27, 36, 45, 54, 63], // the diagonals
    &[1, 10, 19, 28, 37, 46, 55],
    &[2, 11, 20, 29, 38, 47],
    &[3, 10, 17, 24, 4, 11, 18, 25, 32],
];
/// In these shapes, a square tells which players could move on it. That depends on discs far
/// outside any shape.
const MOVE_SHAPES: [&[u8]; 2] = [
    &[0, 1, 2, 3, 9, 10, 11],  // half an edge, two deep
    &[0, 1, 2, 3, 4, 5, 6, 7], // an edge
];
/// A square holds either player's disc or none, but may be open to both.
const DISC_STATES: u16 = 3;
const MOVE_STATES: u16 = 4;
const SHAPES: usize = DISC_SHAPES.len() + MOVE_SHAPES.len();
/// The network has three counts: the empty squares, and the moves that each player has.
const COUNTS: usize = 3;
const DISC_LANES: usize = Symmetry::COUNT * DISC_SHAPES.len();
const MOVE_LANES: usize = Symmetry::COUNT * MOVE_SHAPES.len();

/// Where the features of each shape start, and then those of the counts.
const STARTS: [usize; SHAPES + 1] = {
    let (mut starts, mut shape) = ([0; SHAPES + 1], 0);
    while shape < SHAPES {
        let (states, squares) = match shape.checked_sub(DISC_SHAPES.len()) {
            None => (DISC_STATES, DISC_SHAPES[shape]),
            Some(index) => (MOVE_STATES, MOVE_SHAPES[index]),
        };
        starts[shape + 1] = starts[shape] + (states as usize).pow(squares.len() as u32);
        shape += 1;
    }
    starts
};
/// There is a feature for each way to fill each shape, and one for each value of each count.
pub const FEATURES: usize = STARTS[SHAPES] + COUNTS * 64;

pub static PATTERNS: LazyLock<Patterns> = LazyLock::new(|| Patterns {
    discs: Numbering::new(&DISC_SHAPES, DISC_STATES),
    moves: Numbering::new(&MOVE_SHAPES, MOVE_STATES),
});

pub struct Patterns {
    discs: Numbering<DISC_LANES>,
    moves: Numbering<MOVE_LANES>,
}

/// The features that one board has.
pub struct Features {
    discs: [u16; DISC_LANES],
    moves: [u16; MOVE_LANES],
    pub counts: [usize; COUNTS],
}

impl Features {
    /// The feature of each shape, with the board seen under one symmetry.
    #[inline(always)]
    pub fn of_view(&self, view: usize) -> [usize; SHAPES] {
        let mut features = [0; SHAPES];
        for (shape, feature) in features.iter_mut().enumerate() {
            let number = match shape.checked_sub(DISC_SHAPES.len()) {
                None => self.discs[view * DISC_SHAPES.len() + shape],
                Some(index) => self.moves[view * MOVE_SHAPES.len() + index],
            };
            *feature = STARTS[shape] + usize::from(number);
        }
        features
    }
}

impl Patterns {
    #[inline(always)]
    pub fn features<S: Simd>(&self, simd: S, board: Board) -> Features {
        let moves = [board.moves(simd), board.passed().moves(simd)];
        let (sets, mut counts) = ([board.empty(), moves[0], moves[1]], [STARTS[SHAPES]; COUNTS]);
        for (index, count) in counts.iter_mut().enumerate() {
            *count += 64 * index + sets[index].count_ones().min(63) as usize;
        }
        Features {
            discs: self.discs.numbers(simd, [board.own, board.other]),
            moves: self.moves.numbers(simd, moves),
            counts,
        }
    }
}

/// Each pattern has a number, with a digit for each of its squares. This holds what a row adds to
/// every such number, by the row and its bits.
struct Numbering<const LANES: usize>(Box<[[u16; LANES]; 8 * 256]>);

impl<const LANES: usize> Numbering<LANES> {
    fn new(shapes: &[&[u8]], base: u16) -> Self {
        let mut rows = vec![[0; LANES]; 8 * 256];
        let lanes =
            Symmetry::all().flat_map(|symmetry| shapes.iter().map(move |shape| (symmetry, shape)));
        for (lane, (symmetry, shape)) in lanes.enumerate() {
            let squares = shape.iter().filter_map(|index| Square::from_index(usize::from(*index)));
            for (digit, square) in squares.map(|square| symmetry.square(square)).enumerate() {
                for bits in (0..256).filter(|bits| (bits >> square.column()) & 1 == 1) {
                    rows[256 * square.row() + bits][lane] += base.pow(digit as u32);
                }
            }
        }
        Self(rows.try_into().expect("there is an entry for each row and its bits"))
    }

    /// A digit is 1 for a square of the first set, and 2 more for one of the second.
    #[inline(always)]
    fn numbers<S: Simd>(&self, simd: S, sets: [u64; 2]) -> [u16; LANES] {
        let mut numbers = [0; LANES];
        for start in (0..LANES).step_by(16) {
            let mut sum = u16x16::splat(simd, 0);
            for set in [sets[1], sets[0]] {
                sum += sum;
                for (row, bits) in set.to_le_bytes().into_iter().enumerate() {
                    sum += u16x16::from_slice(
                        simd,
                        &self.0[256 * row + usize::from(bits)][start..][..16],
                    );
                }
            }
            sum.store_slice(&mut numbers[start..][..16]);
        }
        numbers
    }
}

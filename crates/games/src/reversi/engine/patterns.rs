//! What the network is told of a board: the discs along each line and in each corner.

use std::sync::LazyLock;

use fearless_simd::prelude::*;
use fearless_simd::{Simd, u16x16};

use crate::reversi::board::Board;
use crate::reversi::{Square, Symmetry};

/// The squares of each pattern, as they lie in one of the board's eight symmetries.
const SHAPES: [&[u8]; 10] = [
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
/// The network has three counts: the empty squares, and the moves that each player has.
const COUNTS: usize = 3;
const LANES: usize = Symmetry::COUNT * SHAPES.len();

/// Where the features of each shape start, and then those of the counts.
const STARTS: [usize; SHAPES.len() + 1] = {
    let (mut starts, mut shape) = ([0; SHAPES.len() + 1], 0);
    while shape < SHAPES.len() {
        starts[shape + 1] = starts[shape] + 3_usize.pow(SHAPES[shape].len() as u32);
        shape += 1;
    }
    starts
};
/// There is a feature for each way to fill each shape, and one for each value of each count.
pub const FEATURES: usize = STARTS[SHAPES.len()] + COUNTS * 64;

pub static PATTERNS: LazyLock<Patterns> = LazyLock::new(Patterns::new);

/// What the discs of a row add to each pattern's number in base 3, indexed by the row and its bits.
pub struct Patterns(Vec<[u16; LANES]>);

/// The features that one board has.
pub struct Features {
    numbers: [u16; LANES],
    pub counts: [usize; COUNTS],
}

impl Features {
    /// The feature of each shape, with the board seen under one symmetry.
    #[inline(always)]
    pub fn of_view(&self, view: usize) -> [usize; SHAPES.len()] {
        let mut features = [0; SHAPES.len()];
        for (shape, feature) in features.iter_mut().enumerate() {
            *feature = STARTS[shape] + usize::from(self.numbers[view * SHAPES.len() + shape]);
        }
        features
    }
}

impl Patterns {
    fn new() -> Self {
        let mut rows = vec![[0; LANES]; 8 * 256];
        let lanes = Symmetry::all().flat_map(|symmetry| SHAPES.map(|shape| (symmetry, shape)));
        for (lane, (symmetry, shape)) in lanes.enumerate() {
            let squares = shape.iter().filter_map(|index| Square::from_index(usize::from(*index)));
            for (digit, square) in squares.map(|square| symmetry.square(square)).enumerate() {
                for bits in (0..256).filter(|bits| (bits >> square.column()) & 1 == 1) {
                    rows[256 * square.row() + bits][lane] += 3_u16.pow(digit as u32);
                }
            }
        }
        Self(rows)
    }

    #[inline(always)]
    pub fn features<S: Simd>(&self, simd: S, board: Board) -> Features {
        let mut sums = [u16x16::splat(simd, 0); LANES / 16];
        for discs in [board.other, board.own] {
            for sum in &mut sums {
                *sum = *sum + *sum;
            }
            for (row, bits) in discs.to_le_bytes().into_iter().enumerate() {
                let parts = self.0[256 * row + usize::from(bits)].chunks_exact(16);
                for (sum, part) in sums.iter_mut().zip(parts) {
                    *sum += u16x16::from_slice(simd, part);
                }
            }
        }
        let mut numbers = [0; LANES];
        for (sum, part) in sums.iter().zip(numbers.chunks_exact_mut(16)) {
            sum.store_slice(part);
        }
        let sets = [board.empty(), board.moves(simd), board.passed().moves(simd)];
        let mut counts = [STARTS[SHAPES.len()]; COUNTS];
        for (index, count) in counts.iter_mut().enumerate() {
            *count += 64 * index + sets[index].count_ones().min(63) as usize;
        }
        Features { numbers, counts }
    }
}

//! The evaluation: a sum of weights, one for each pattern of discs along a line or in a corner.

use std::sync::LazyLock;

use fearless_simd::{Simd, prelude::*, u16x16};

use crate::games::reversi::board::Board;

/// Values are in eighths of a disc.
pub const DISC: i32 = 8;
/// Each stage of the game has its own weights, and lasts five moves.
pub const STAGES: usize = 11;
/// 46 patterns, then the number of moves that each player has.
pub const FEATURES: usize = 48;
const MOBILITY_WEIGHTS: usize = 5 * 32;

/// Each shape also counts turned and mirrored.
const SHAPES: [&[u8]; 11] = [
    &[0, 1, 2, 3, 4, 5, 6, 7, 9, 14], // an edge, with its two X-squares
    &[0, 1, 2, 3, 4, 8, 9, 10, 11, 12], // a corner, 5 by 2
    &[0, 1, 2, 8, 9, 10, 16, 17, 18], // a corner, 3 by 3
    &[8, 9, 10, 11, 12, 13, 14, 15],  // the inner rows
    &[16, 17, 18, 19, 20, 21, 22, 23],
    &[24, 25, 26, 27, 28, 29, 30, 31],
    &[0, 9, 18, 27, 36, 45, 54, 63], // the diagonals
    &[1, 10, 19, 28, 37, 46, 55],
    &[2, 11, 20, 29, 38, 47],
    &[3, 12, 21, 30, 39],
    &[4, 13, 22, 31],
];

/// By stage, a signed byte for each weight. `brav-cli reversi train` makes the file.
pub static TRAINED: &[u8] = include_bytes!("weights.bin");
pub static PATTERNS: LazyLock<Patterns> = LazyLock::new(Patterns::new);

pub struct Patterns {
    /// By row and its bits: what those discs add to each pattern's number, which is in base 3.
    rows: Vec<[u16; FEATURES]>,
    /// Where each feature's weights start within a stage.
    offsets: [u32; FEATURES],
    pub weights_a_stage: usize,
}

/// The shape under each of the eight symmetries of the board.
fn images(shape: &[u8]) -> impl Iterator<Item = Vec<u8>> {
    (0..8).map(move |symmetry| {
        let image = |square: &u8| {
            let square = if symmetry & 4 == 0 { *square } else { square % 8 * 8 + square / 8 };
            square ^ [0, 7, 56, 63][symmetry % 4]
        };
        shape.iter().map(image).collect()
    })
}

fn same_squares(a: &[u8], b: &[u8]) -> bool {
    a.iter().all(|square| b.contains(square))
}

impl Patterns {
    fn new() -> Self {
        let mut patterns =
            Self { rows: vec![[0; FEATURES]; 8 * 256], offsets: [0; FEATURES], weights_a_stage: 0 };
        let mut seen: Vec<Vec<u8>> = Vec::new();
        for shape in SHAPES {
            let first = seen.len();
            for image in images(shape) {
                if !seen[first..].iter().any(|earlier| same_squares(earlier, &image)) {
                    patterns.add(seen.len(), &image);
                    seen.push(image);
                }
            }
            patterns.weights_a_stage += 3_usize.pow(shape.len() as u32);
        }
        for feature in seen.len()..FEATURES {
            patterns.offsets[feature] = patterns.weights_a_stage as u32;
            patterns.weights_a_stage += MOBILITY_WEIGHTS;
        }
        patterns
    }

    fn add(&mut self, feature: usize, squares: &[u8]) {
        self.offsets[feature] = self.weights_a_stage as u32;
        for (digit, square) in squares.iter().enumerate() {
            for bits in (0..256).filter(|bits| (bits >> (square % 8)) & 1 == 1) {
                self.rows[usize::from(square / 8) * 256 + bits][feature] += 3_u16.pow(digit as u32);
            }
        }
    }

    /// For each weight of a stage, the lower-numbered of itself and its mirror image.
    /// Training ties the two together.
    pub fn twins(&self) -> Vec<u32> {
        let mut twins: Vec<u32> = Vec::new();
        for shape in SHAPES {
            let mirror = images(shape).find(|image| image != shape && same_squares(image, shape));
            let power = |square: &u8| {
                3_u32.pow(shape.iter().take_while(|other| *other != square).count() as u32)
            };
            let powers: Vec<u32> = mirror.as_deref().unwrap_or(shape).iter().map(power).collect();
            let offset = twins.len() as u32;
            twins.extend((0..3_u32.pow(shape.len() as u32)).map(|number| {
                let digits = (0..).map(|digit| number / 3_u32.pow(digit) % 3);
                offset
                    + number
                        .min(powers.iter().zip(digits).map(|(power, digit)| power * digit).sum())
            }));
        }
        twins.extend(twins.len() as u32..self.weights_a_stage as u32);
        twins
    }

    /// The stage, and which of its weights count.
    #[inline(always)]
    pub fn features<S: Simd>(&self, simd: S, board: Board) -> (usize, [u32; FEATURES]) {
        let mut sums = [u16x16::splat(simd, 0); FEATURES / 16];
        for discs in [board.other, board.own] {
            for sum in &mut sums {
                *sum = *sum + *sum;
            }
            for (row, bits) in discs.to_le_bytes().into_iter().enumerate() {
                let parts = self.rows[256 * row + usize::from(bits)].chunks_exact(16);
                for (sum, part) in sums.iter_mut().zip(parts) {
                    *sum += u16x16::from_slice(simd, part);
                }
            }
        }
        let (mut features, empties) = (self.offsets, board.empties().max(1) - 1);
        for (index, feature) in features.iter_mut().enumerate() {
            *feature += u32::from(sums[index / 16][index % 16]);
        }
        // Counting by the empty squares too lets these weigh who will move last.
        features[FEATURES - 2] += empties % 5 * 32 + board.moves(simd).count_ones().min(31);
        features[FEATURES - 1] +=
            empties % 5 * 32 + board.passed().moves(simd).count_ones().min(31);
        ((empties as usize / 5).min(STAGES - 1), features)
    }

    /// The mover's expected margin, which is short of the widest that a finished game can have.
    #[inline(always)]
    pub fn evaluate<S: Simd>(&self, simd: S, weights: &[u8], board: Board) -> i32 {
        let (stage, features) = self.features(simd, board);
        let (weights, mut sum) = (&weights[stage * self.weights_a_stage..], 0);
        for feature in features {
            sum += i32::from(weights[feature as usize] as i8);
        }
        sum.clamp(1 - 64 * DISC, 64 * DISC - 1)
    }
}

//! The eight ways to turn and mirror the board.

use super::board::Board;
use super::{Square, Squares};

/// A symmetry's bits say whether to swap rows with columns, then left with right, and then top with
/// bottom.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Symmetry(u8);

impl Symmetry {
    pub const COUNT: usize = 8;

    pub fn all() -> impl Iterator<Item = Self> {
        (0..Self::COUNT as u8).map(Self)
    }

    pub fn square(self, square: Square) -> Square {
        let image = self.squares(square.bit()).trailing_zeros();
        Square::from_index(image as usize).unwrap_or_default()
    }

    /// The square that this symmetry takes to `image`.
    pub fn original(self, image: Square) -> Square {
        let mut all = Squares::ALL;
        all.find(|square| self.square(*square) == image).unwrap_or_default()
    }

    pub(super) fn board(self, board: Board) -> Board {
        Board { own: self.squares(board.own), other: self.squares(board.other) }
    }

    fn squares(self, mut bits: u64) -> u64 {
        if self.0 & 1 != 0 {
            bits = transposed(bits);
        }
        if self.0 & 2 != 0 {
            bits = bits.reverse_bits().swap_bytes();
        }
        if self.0 & 4 != 0 { bits.swap_bytes() } else { bits }
    }
}

/// Swaps squares across the long diagonal: within blocks of two, then of four, then of eight.
fn transposed(bits: u64) -> u64 {
    let swaps = [(7, 0x00aa_00aa_00aa_00aa), (14, 0x0000_cccc_0000_cccc), (28, 0xf0f0_f0f0)];
    swaps.into_iter().fold(bits, |bits, (distance, mask): (u32, u64)| {
        let differing = (bits ^ (bits >> distance)) & mask;
        bits ^ differing ^ (differing << distance)
    })
}

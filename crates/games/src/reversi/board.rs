//! The discs as two sets of bits. A vector's four lanes follow the four lines through a square.

use fearless_simd::prelude::*;
use fearless_simd::{Simd, u64x4};

use super::Square;

pub const CORNERS: u64 = 0x8100_0000_0000_0081;
const QUARTERS: [u64; 4] = [0x0f0f_0f0f, 0xf0f0_f0f0, 0x0f0f_0f0f << 32, 0xf0f0_f0f0 << 32];
/// How far a bit shifts for one step across, down, and along each diagonal.
const STEPS: [u64; 4] = [1, 8, 7, 9];
/// The squares that have a neighbour both ways along each line.
const INNER: [u64; 4] =
    [0x7e7e_7e7e_7e7e_7e7e, 0x00ff_ffff_ffff_ff00, 0x007e_7e7e_7e7e_7e00, 0x007e_7e7e_7e7e_7e00];

/// For each square, the squares beyond it on each line: toward higher bits, then toward lower.
static RAYS: [[[u64; 4]; 2]; 64] = {
    let directions: [(i32, i32); 4] = [(1, 0), (0, 1), (-1, 1), (1, 1)];
    let mut rays = [[[0; 4]; 2]; 64];
    let mut index = 0;
    while index < 64 * 8 {
        let (square, way, line) = (index / 8, index / 4 % 2, index % 4);
        let (right, down) = directions[line];
        let (right, down) = if way == 0 { (right, down) } else { (-right, -down) };
        let (mut column, mut row) = (square as i32 % 8 + right, square as i32 / 8 + down);
        while 0 <= column && column < 8 && 0 <= row && row < 8 {
            rays[square][way][line] |= 1 << (8 * row + column);
            (column, row) = (column + right, row + down);
        }
        index += 1;
    }
    rays
};

/// The discs as the player to move sees them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Board {
    pub own: u64,
    pub other: u64,
}

#[inline(always)]
fn union<S: Simd>(lanes: u64x4<S>) -> u64 {
    let (low, high) = lanes.split();
    let both = low | high;
    both[0] | both[1]
}

/// The squares that touch any of these.
#[inline(always)]
pub fn beside(squares: u64) -> u64 {
    let across =
        ((squares & 0x7f7f_7f7f_7f7f_7f7f) << 1) | ((squares >> 1) & 0x7f7f_7f7f_7f7f_7f7f);
    across | ((across | squares) << 8) | ((across | squares) >> 8)
}

/// The quarters with an odd number of empty squares, where the mover can expect the last move.
#[inline(always)]
pub fn odd_quarters(empty: u64) -> u64 {
    let mut odd = 0;
    for quarter in QUARTERS {
        odd |= quarter * u64::from((empty & quarter).count_ones() % 2);
    }
    odd
}

impl Board {
    pub const START: Self = Self { own: 0x0000_0008_1000_0000, other: 0x0000_0010_0800_0000 };

    #[inline(always)]
    pub fn empty(self) -> u64 {
        !(self.own | self.other)
    }

    #[inline(always)]
    pub fn empties(self) -> u32 {
        self.empty().count_ones()
    }

    #[inline(always)]
    pub fn passed(self) -> Self {
        Self { own: self.other, other: self.own }
    }

    #[inline(always)]
    pub fn flipped(self, square: Square, flips: u64) -> Self {
        Self { own: self.other ^ flips, other: self.own | flips | square.bit() }
    }

    #[inline(always)]
    pub fn after<S: Simd>(self, simd: S, square: Square) -> Self {
        self.flipped(square, self.flips(simd, square))
    }

    /// The mover's margin if the game ended here. Empty squares go to the winner.
    #[inline(always)]
    pub fn margin(self) -> i32 {
        let lead = self.own.count_ones() as i32 - self.other.count_ones() as i32;
        lead + lead.signum() * self.empties() as i32
    }

    #[inline(always)]
    pub fn moves<S: Simd>(self, simd: S) -> u64 {
        let (own, step) = (u64x4::splat(simd, self.own), u64x4::simd_from(simd, STEPS));
        let (between, stride) = (u64x4::simd_from(simd, INNER) & self.other, step + step);
        let (mut up, mut down) = (between & (own << step), between & (own >> step));
        up |= between & (up << step);
        down |= between & (down >> step);
        // Two more rounds of two steps each reach the longest run, which is six.
        let pairs = between & (between << step);
        for _ in 0..2 {
            up |= pairs & (up << stride);
            down |= (pairs >> step) & (down >> stride);
        }
        union((up << step) | (down >> step)) & self.empty()
    }

    /// The discs that a move on an empty square would turn.
    #[inline(always)]
    pub fn flips<S: Simd>(self, simd: S, square: Square) -> u64 {
        let [up, down] = RAYS[square.index()];
        let (up, down) = (u64x4::simd_from(simd, up), u64x4::simd_from(simd, down));
        let (step, zero) = (u64x4::simd_from(simd, STEPS), u64x4::splat(simd, 0));

        // Upward, the run ends at the lowest square of the ray that is not the opponent's.
        let stops = up & !self.other;
        let end = stops & (zero - stops) & self.own;
        let upward = end.simd_eq(zero).select(zero, (end - 1) & up);

        // Downward, the run ends at the highest such square, found by covering all that lies below
        // any stop.
        let stops = down & !self.other;
        let mut beyond = (stops >> step) | (stops >> (step + step));
        beyond |= beyond >> (step + step);
        beyond |= beyond >> (step << 2);
        let reached = down & !beyond;
        let downward = (reached & self.own).simd_eq(zero).select(zero, reached & self.other);
        union(upward | downward)
    }

    /// Some of the opponent's discs that can never be turned: on each line such a disc is on the
    /// rim, or beside another one, or the line is full.
    #[inline(always)]
    pub fn stable_others<S: Simd>(self, simd: S) -> u64 {
        let (step, inner) = (u64x4::simd_from(simd, STEPS), u64x4::simd_from(simd, INNER));
        let mut up = u64x4::splat(simd, self.empty());
        let (mut down, mut stride, mut up_through, mut down_through) = (up, step, inner, inner);
        for _ in 0..3 {
            up |= up_through & (up << stride);
            down |= down_through & (down >> stride);
            up_through &= up_through << stride;
            down_through &= down_through >> stride;
            stride = stride + stride;
        }
        let exposed = (up | down) & inner;
        let mut stable = 0;
        loop {
            let beside = u64x4::splat(simd, stable);
            let more = self.other & !union(exposed & !((beside << step) | (beside >> step)));
            if more == stable {
                return stable;
            }
            stable = more;
        }
    }
}

//! What the cards on the table ask of each free cell, whoever holds which card.

use crate::domino::Board;
use crate::domino::engine::score_grid::{Edges, SPOTS, Spots, edges_of, neighbours, spot_of};

/// A gap's kind tells how many cards are beside it, and how many of its quadrants they ask for two
/// colours at once.
pub const KINDS: usize = 7;
/// A gap's surroundings tell what a card laid in it would open up: how many gaps beside it would
/// come to touch two cards, and how many three or more.
pub const SURROUNDINGS: usize = 12;

/// The weight in `Gaps::depths` of a gap beside one card, and of one beside more.
const SHALLOW: u8 = 1;
const DEEP: u8 = 8;

#[derive(Clone, Copy)]
pub struct Gaps {
    /// Four bits for each quadrant, one for each colour that would score there. Above them is the
    /// number of cards beside the gap.
    wants: [u32; SPOTS],
    depths: [u8; SPOTS],
}

impl Gaps {
    #[inline(always)]
    pub fn new(board: &Board, free: Spots) -> Self {
        let mut gaps = Self { wants: [0; SPOTS], depths: [0; SPOTS] };
        for (cell, face) in board.cards() {
            gaps.lay(edges_of(face), spot_of(cell), free);
        }
        gaps
    }

    #[inline(always)]
    pub fn lay(&mut self, edges: Edges, spot: usize, free: Spots) {
        self.depths[spot % SPOTS] = 0;
        for (side, gap) in neighbours(spot).into_iter().enumerate() {
            // The two sides that touch run opposite ways.
            let (first, second) = (u32::from(edges[side] / 4), u32::from(edges[side] % 4));
            let colours = 1 << (4 * ((side as u32 + 3) % 4) + first)
                | 1 << (4 * ((side as u32 + 2) % 4) + second);
            let depth = if self.wants[gap] == 0 { SHALLOW } else { DEEP };
            self.depths[gap] = depth * u8::from(free.has(gap));
            self.wants[gap] = (self.wants[gap] | colours) + (1 << 16);
        }
    }

    #[inline(always)]
    pub fn kind(&self, spot: usize) -> usize {
        // The rows are for the cards beside the gap, and the columns for the colours asked for.
        const KIND: [[u8; 16]; 8] = {
            let mut kinds = [[6; 16]; 8];
            (kinds[1][2], kinds[2][3], kinds[2][4]) = (0, 1, 2);
            (kinds[3][4], kinds[3][5], kinds[3][6]) = (3, 4, 5);
            kinds
        };
        let wants = self.wants[spot % SPOTS];
        KIND[(wants >> 16) as usize % 8][(wants as u16).count_ones() as usize % 16].into()
    }

    #[inline(always)]
    pub fn surroundings(&self, spot: usize) -> usize {
        let [a, b, c, d] = neighbours(spot);
        let sum = self.depths[a] + self.depths[b] + self.depths[c] + self.depths[d];
        usize::from((sum % DEEP).min(3) + 4 * (sum / DEEP).min(2))
    }
}
